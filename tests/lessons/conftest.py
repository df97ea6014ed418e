import nbformat
import pytest

from dcode.files.bundled import bundled


@pytest.fixture
def saved_output():
    """The text saved under the one cell of a lesson that holds some code. `--nbval` keeps that text true."""

    def saved_output(number, code):
        (path,) = bundled("notebooks").glob(f"{number}-*.ipynb")
        (cell,) = (c for c in nbformat.read(path, 4).cells if c.cell_type == "code" and code in c.source)
        return "".join(output.get("text") or output.data["text/plain"] for output in cell.outputs)

    return saved_output
