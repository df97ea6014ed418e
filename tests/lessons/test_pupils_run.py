import json
import subprocess
import sys

import pytest

from dcode.classroom.lessons import copies, course

# Runs a notebook's cells as a kernel would, drawing each result, with some modules made unavailable.
RUN = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
sys.modules.update(dict.fromkeys(json.loads(sys.argv[2])))
shell = InteractiveShell.instance()
shell.display_formatter.active_types = shell.display_formatter.format_types
shell.showtraceback = lambda *_, **__: (__import__("traceback").print_exc(), __import__("os")._exit(1))
for cell in json.load(open(sys.argv[1], encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        shell.run_cell("".join(cell["source"])).raise_error()
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pupils")
    copies.write_copy(folder)
    return folder


@pytest.mark.parametrize("lesson", course.lessons(), ids=lambda lesson: lesson.number)
def test_the_pupils_copy_runs_with_only_what_the_site_has(folder, lesson):
    absent = ["typst", "pypdf", "python_calamine", *([] if lesson.charts else ["matplotlib"])]
    command = [sys.executable, "-X", "utf8", "-c", RUN, lesson.notebook, json.dumps(absent)]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
