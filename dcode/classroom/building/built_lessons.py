"""The notebooks that the form has made in a folder. It opens and writes no others."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from dcode.classroom import notebooks
from dcode.classroom.building.form_screens import KEY, FormScreen
from dcode.classroom.lessons.outline import BEGINS
from dcode.classroom.notebooks import Cell, Notebook
from dcode.errors import BadInput
from dcode.files import saving
from dcode.files.bundled import bundled

VERSION = 1


class BuiltLesson:
    """A notebook as a list of screens. Whatever the form does not know of is carried along untouched."""

    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self.screens: list[FormScreen] = []
        ids: set[str] = set()
        for cell in notebook["cells"]:
            if not _is_cell(cell):
                raise ValueError("not a cell")
            if not isinstance(cell.get("id"), str) or cell["id"] in ids:
                cell["id"] = next(id for n in count() if (id := f"cell-{n}") not in ids)
            ids.add(cell["id"])
            if not self.screens or cell["metadata"].get("slideshow", {}).get("slide_type") in BEGINS:
                self.screens.append(FormScreen([]))
            self.screens[-1].cells.append(cell)
        if not self.screens:
            self.screens.append(FormScreen.new("title"))

    @property
    def title(self) -> str:
        return self.screens[self.fixed - 1].heading

    @property
    def fixed(self) -> int:
        """How many screens stay at the start: the title's cell imports what the others use."""
        return next((n for n, screen in enumerate(self.screens, 1) if screen.kind == "title"), 1)

    def place_of(self, id: str) -> int | None:
        return next((place for place, screen in enumerate(self.screens) if screen.id == id), None)

    def insert(self, place: int, screen: FormScreen) -> None:
        self.screens.insert(max(place, self.fixed), screen)

    def to_bytes(self) -> bytes:
        cells = [cell for screen in self.screens for cell in screen.cells]
        lined = [cell | {"source": notebooks.source(cell).splitlines(keepends=True)} for cell in cells]
        text = json.dumps(self._notebook | {"cells": lined}, indent=1, ensure_ascii=False) + "\n"
        return text.encode(errors="backslashreplace")  # which is also how JSON spells half of an emoji


def built_in(folder: Path) -> dict[str, str]:
    """The title of each lesson that the form can reopen, by its file's name, the newest first."""
    found = []
    for path in folder.glob("*.ipynb"):
        with suppress(BadInput, OSError):
            found.append((-path.stat().st_mtime, path.name, read_built(folder, path.name).title))
    return {name: title for _, name, title in sorted(found)}


def read_built(folder: Path, name: str) -> BuiltLesson:
    if not name:  # a tap can arrive just after "All my lessons"
        raise BadInput("No lesson is open. Choose one, or start a new one.")
    foreign = BadInput(f"{name} was not made by this form, so the form will not change it.")
    if Path(name).name != name or not name.endswith(".ipynb") or (bundled("notebooks") / name).exists():
        raise foreign
    try:
        notebook = json.loads((folder / name).read_bytes())
        version = notebook["metadata"][KEY]["version"]
        lesson = BuiltLesson(notebook) if version == VERSION else None
    except OSError as error:
        raise BadInput(f"{name} cannot be opened: {error.strerror}.") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise foreign from None
    if lesson is None:
        raise BadInput(f"{name} was made by a newer dcode. Update dcode to change it here.")
    return lesson


def create(folder: Path, title: str) -> str:
    """Start a lesson, and give its file's name. With `my-` first, that is never ours, nor a device's."""
    cells = FormScreen.new("title", heading=title).cells
    lesson = BuiltLesson(notebooks.new_notebook(cells, **{KEY: {"version": VERSION}}))
    words = re.findall(r"[^\W_]+", lesson.title.lower().removeprefix("my "))
    stem = f"my-{'-'.join(words)[:40].strip('-') or 'lesson'}"
    with _saving(folder):
        taken = {path.name.lower() for path in folder.iterdir()}
        names = (f"{stem}{f'-{n}' if n > 1 else ''}.ipynb" for n in count(1))
        name = next(name for name in names if name not in taken and not (folder / name).exists())
        saving.write(folder / name, lesson.to_bytes())
    return name


@contextmanager
def changing(folder: Path, name: str) -> Iterator[BuiltLesson]:
    """The lesson is read afresh for each change, since it may be open in Jupyter or at another desk."""
    with _saving(folder):
        lesson = read_built(folder, name)
        before = lesson.to_bytes()
        yield lesson
        if (after := lesson.to_bytes()) != before:
            saving.write(folder / name, after)


@contextmanager
def _saving(folder: Path) -> Iterator[None]:
    try:
        with saving.locked(folder / "my-lessons"):
            yield
    except OSError as error:
        raise BadInput(f"The lesson could not be saved in {folder}: {error.strerror}.") from error


def _is_cell(cell: Cell) -> bool:
    return isinstance(cell["cell_type"], str) and isinstance(notebooks.source(cell), str)
