"""Where the data and the lessons that come with dcode are."""

from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).resolve().parent.parent


def bundled(folder: Literal["data", "notebooks"]) -> Path:
    """A wheel carries the folder inside the package; a checkout has it beside the package."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


def data_file(name: str) -> Path:
    """A teacher's own `data/NAME` in the working folder if there is one, else ours."""
    edited = Path("data", name)
    return edited.resolve() if edited.is_file() else bundled("data") / name
