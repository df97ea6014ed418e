"""What is kept in a saved lesson, and what is left out of the pupils' copy."""

import copy
from typing import Any

Notebook = dict[str, Any]
Cell = dict[str, Any]

LIVE_VIEW = "application/vnd.jupyter.widget-view+json"

# Start is on the toolbar. A button in the text would do, but JupyterLab greets its click with a warning.
START_LINE = (
    "Press **Start** at the top to bring the pictures to life. (No Start? Choose *Run*, then *Run All Cells*.)"
)


def source(cell: Cell) -> str:
    return "".join(cell["source"])


def tags(cell: Cell) -> list[str]:
    return list(cell["metadata"].get("tags", []))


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


def for_pupils(notebook: Notebook) -> Notebook:
    """A copy without the teacher's cells."""
    pupils = copy.deepcopy(notebook)
    pupils["cells"] = [cell for cell in pupils["cells"] if "teacher" not in tags(cell)]
    return pupils
