"""What is kept in a saved lesson, and what is left out of the pupils' copy."""

import copy
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dcode import words
from dcode.files.bundled import bundled
from dcode.ui import LIVE_VIEW

Notebook = dict[str, Any]
Cell = dict[str, Any]

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
TEACHERS_LINKS = "teachers-links"  # the id of the cell that heads the teacher's copy

# Start is on the toolbar. A button in the text would do, but JupyterLab greets its click with a warning.
START_LINE = (
    "Press **Start** at the top to bring the pictures to life. "
    "(No Start? Choose *Run*, then *Run All Cells*.)"
)


def bundled_path(name: str) -> Path:
    return bundled("notebooks") / name


def bundled_notebook(name: str) -> Notebook:
    return dict(json.loads(bundled_path(name).read_bytes()))


def write_files(scratch: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (scratch / name).parent.mkdir(parents=True, exist_ok=True)
        (scratch / name).write_bytes(data)


def to_bytes(notebook: Notebook) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def markdown(id: str, text: str) -> Cell:
    return {"cell_type": "markdown", "id": id, "metadata": {}, "source": text}


def folded(code: str) -> Cell:
    metadata = {"jupyter": {"source_hidden": True}}
    return {"cell_type": "code", "execution_count": None, "metadata": metadata, "outputs": [], "source": code}


def new_notebook(cells: list[Cell], **metadata: object) -> Notebook:
    return {"cells": cells, "metadata": METADATA | metadata, "nbformat": 4, "nbformat_minor": 5}


def source(cell: Cell) -> str:
    return "".join(cell["source"])


def tags(cell: Cell) -> list[str]:
    return list(cell["metadata"].get("tags", []))


def is_folded(cell: Cell) -> bool:
    return bool(cell["metadata"].get("jupyter", {}).get("source_hidden"))


def is_fixed(cell: Cell) -> bool:
    """True of every cell that nobody is asked to type in."""
    return "type-here" not in tags(cell)


def keep_still_pictures(notebook: Notebook) -> None:
    """Drop each widget's live entry, which would reopen as "model not found" and hide its picture."""
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(LIVE_VIEW, None)


def before_save(model: dict[str, Any], **_: object) -> None:
    """Jupyter's `pre_save_hook`."""
    if model.get("type") == "notebook" and model.get("content"):
        keep_still_pictures(model["content"])


def without_start_line(notebook: Notebook) -> Notebook:
    """A copy for a page that has no Start button."""
    page = copy.deepcopy(notebook)
    first = page["cells"][0]
    for code in words.codes():  # a teacher's lesson may have begun as a translated one
        with words.speaking(code):
            first["source"] = (
                source(first).replace(words.looked_up(START_LINE, "", words.LESSONS), "").strip()
            )
    return page


def for_pupils(notebook: Notebook) -> Notebook:
    """A copy without the teacher's cells, whose own cells a plain Jupyter will not cut or change."""
    pupils = copy.deepcopy(notebook)
    pupils["cells"] = [cell for cell in pupils["cells"] if "teacher" not in tags(cell)]
    for cell in pupils["cells"]:
        cell["metadata"]["deletable"] = False
        if is_fixed(cell):
            cell["metadata"]["editable"] = False
        else:  # Run All Cells goes on past a mistake in a cell with this tag
            cell["metadata"]["tags"] = [*tags(cell), "raises-exception"]
    for count, cell in enumerate((cell for cell in pupils["cells"] if cell["cell_type"] == "code"), 1):
        for numbered in (cell, *cell["outputs"]):
            if numbered.get("execution_count"):
                numbered["execution_count"] = count
    return pupils
