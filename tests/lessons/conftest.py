import json
import subprocess
import sys

import nbformat
import pytest

from dcode.files.bundled import bundled

# Runs a notebook's cells as a kernel would, drawing each result, with some modules made unavailable.
RUN = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
sys.modules.update(dict.fromkeys(json.loads(sys.argv[2])))
shell = InteractiveShell.instance()
shell.display_formatter.active_types = shell.display_formatter.format_types
shell.showtraceback = lambda *_, **__: (__import__("traceback").print_exc(), __import__("os")._exit(1))
if sys.argv[3] == "True":
    from dcode.classroom.lessons.saved_charts import WithoutMatplotlib, our_charts
    shell.input_transformers_post.append(WithoutMatplotlib(dict(our_charts())))
for cell in json.load(open(sys.argv[1], encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        shell.run_cell("".join(cell["source"])).raise_error()
"""


@pytest.fixture
def saved_output():
    """The text saved under the one cell of a lesson that holds some code. `--nbval` keeps that text true."""

    def saved_output(number, code):
        (path,) = bundled("notebooks").glob(f"{number}-*.ipynb")
        (cell,) = (c for c in nbformat.read(path, 4).cells if c.cell_type == "code" and code in c.source)
        return "".join(output.get("text") or output.data["text/plain"] for output in cell.outputs)

    return saved_output


@pytest.fixture
def run_notebook():
    def run_notebook(notebook, folder, absent=(), *, saved_charts=False):
        command = [sys.executable, "-X", "utf8", "-c", RUN, notebook, json.dumps(absent), str(saved_charts)]
        return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")

    return run_notebook
