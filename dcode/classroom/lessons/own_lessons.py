"""A teacher's own notebook, made ready for pupils."""

import copy
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons import course, overlay, prose
from dcode.classroom.lessons.copies import DESK
from dcode.classroom.lessons.lesson_file import Lesson
from dcode.classroom.lessons.outline import LessonScreen, outline
from dcode.classroom.lessons.own_cells import embed_pictures, named_files, read_cells
from dcode.classroom.lessons.trial_run import rehearse
from dcode.classroom.notebooks import Cell, Notebook
from dcode.errors import BadInput
from dcode.files.deck_file import read_decks
from dcode.files.text import as_path, fetch, whole_characters

DECKS = "data/decks.csv"
WHO = "# Who is playing?\nfrom dcode.lesson import who\n\nwho()"
ASKS_WHO = re.compile(r"^[^#\n]*\bwho\(\)", re.MULTILINE)
ASKS = re.compile(r"\blesson\.ask\b|\bask\s*\(.*\banswer\s*=", re.DOTALL)
USES_THE_DESK = re.compile(
    r"^\s*(?:from dcode import .*\bteacher\b|(?:from|import) dcode\.teacher)", re.MULTILINE
)


@dataclass(frozen=True)
class OwnLesson:
    title: str
    name: str  # of the pupils' file
    notebook: Notebook  # the pupils' copy, with the still pictures of a trial run
    rehearsed: Notebook  # the same, but its items hold the answers too, so it is only for the teacher
    files: dict[str, bytes]  # that its code names
    edited: dict[str, bytes]  # the working folder's decks and lesson files, with which it was tried

    @property
    def screens(self) -> list[LessonScreen]:
        return outline(self.rehearsed)

    @property
    def page(self) -> Notebook:
        """The pupils' copy for one of our pages, which have no Start button, and which trust Markdown."""
        page = notebooks.without_start_line(self.notebook)
        for cell in page["cells"]:
            if cell["cell_type"] == "markdown":
                cell["source"] = prose.safe_html(cell["source"])
        return page


def chosen(lesson: str) -> Lesson | OwnLesson:
    """What `--lesson` names: one of ours by its number, or a notebook by its path."""
    return course.lesson(lesson) if course.is_number(lesson) else read_own(as_path(lesson))


def read_own(path: Path) -> OwnLesson:
    """Make the pupils' copy and run it once. BadInput names the first cell that fails."""
    found = read_cells(path)
    if not found:
        raise BadInput(f"{path.name} has no cells for pupils.")
    if path.name == DESK:
        raise BadInput(f"{path.name} is your desk, which is not for pupils.")
    for where, cell in found:
        if _uses_the_desk(cell):
            raise BadInput(f"{where} would show pupils your desk. Give the cell the tag `teacher`.")
    cells, called = [cell for _, cell in found], {cell["id"]: where for where, cell in found}
    title, folder = _title(cells, path), path.absolute().parent
    for cell in cells:
        embed_pictures(cell, folder)
        if ASKS.search(cell["source"]):  # it holds an answer, so it is not to be typed in
            cell["metadata"].pop("tags", None)
    files, edited = named_files(cells, folder), _edited(folder)
    _add_who(cells)
    notebook = notebooks.new_notebook(cells, title=title)
    rehearsed = rehearse(notebooks.for_pupils(notebook), edited | files, called | {"who": "The name box"})
    _check_ids(rehearsed, called)
    for cell in rehearsed["cells"]:
        _fold(cell)
    return OwnLesson(title, _file_name(path), _without_answers(rehearsed), rehearsed, files, edited)


def in_folder(folder: Path) -> list[tuple[Path, str]]:
    """The path and title of each notebook there that the teacher has written or changed. Nothing is run."""
    own = []
    for path in sorted(folder.glob("[!.]*.ipynb"), key=lambda path: path.name.casefold()):
        with suppress(BadInput):
            cells = [cell for _, cell in read_cells(path)]
            desk = path.name == DESK or any(map(_uses_the_desk, cells))
            if cells and not desk and not _is_untouched(path.name, cells):
                own.append((path, _title(cells, path)))
    return own


def _is_untouched(name: str, cells: list[Cell]) -> bool:
    """Whether pupils would get just what they get from our notebook of that name, in some language."""

    def seen(cells: list[Cell]) -> list[object]:
        return [(cell["cell_type"], cell["source"].strip(), cell["metadata"]) for cell in cells]

    original = notebooks.bundled_path(name)
    ours = {"cells": [cell for _, cell in read_cells(original)] if original.is_file() else []}
    for code in words.codes():
        with words.speaking(code):
            if seen(cells) == seen(overlay.told_notebook(ours)["cells"]):
                return True
    return False


def _uses_the_desk(cell: Cell) -> bool:
    return cell["cell_type"] == "code" and bool(USES_THE_DESK.search(cell["source"]))


def _title(cells: list[Cell], path: Path) -> str:
    headings = (prose.first_heading(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    return (next(filter(None, headings), "") or whole_characters(path.stem))[:120]


def _file_name(path: Path) -> str:
    """Ours begin with a number. It stays the same when the lesson is edited, so pupils keep their place."""
    letters = unicodedata.normalize("NFKD", path.stem).encode("ascii", "ignore").decode().lower()
    return f"own-{'-'.join(re.findall('[a-z0-9]+', letters))[:50].strip('-') or 'lesson'}.ipynb"


def _edited(folder: Path) -> dict[str, bytes]:
    """In Jupyter a notebook's working folder is its own, so that one has the last word."""
    files: dict[str, bytes] = {}
    for working in (Path(), folder):
        files |= course.edited_files(working)
        if (working / DECKS).is_file():
            read_decks(working / DECKS)
            files[DECKS] = fetch(working / DECKS).data
    return files


def _add_who(cells: list[Cell]) -> None:
    """Without the name box, a pupil on the site could neither give a name nor hand work in."""
    if any(cell["cell_type"] == "code" and ASKS_WHO.search(cell["source"]) for cell in cells):
        return
    who = {"cell_type": "code", "id": "who", "metadata": {}, "source": WHO}
    place = int(cells[0]["cell_type"] == "markdown")
    if not place and cells[0]["metadata"].get("slideshow", {}).get("slide_type") != "skip":
        cells[0]["metadata"].pop("slideshow", None)  # or the name box would have a screen to itself
    cells.insert(place, who | {"outputs": [], "execution_count": None})


def _check_ids(rehearsed: Notebook, called: dict[str, str]) -> None:
    """Two questions under one key would share a pupil's answer."""
    asked = [item for screen in outline(rehearsed) for item in screen.items if "asked" in item.about]
    for item in asked:
        first = next(other for other in asked if other.key == item.key)
        if (first.about["asked"], first.about["whole"].get("answer")) != (
            item.about["asked"],
            item.about["whole"].get("answer"),
        ):
            raise BadInput(f"{called[item.cell]} has the same id as another question.\n{called[first.cell]}")


def _fold(cell: Cell) -> None:
    """Code may hold an answer, so pupils see it only if it is tagged, or is code that our lessons show."""
    if cell["cell_type"] != "code":
        return
    code = cell["source"]
    asks = ASKS.search(code) or any(
        "asked" in one.get("metadata", {}).get("dcode", {}) for one in cell["outputs"]
    )
    if not asks and ({"type-here", "show-code"} & set(notebooks.tags(cell)) or code in _code_that_we_show()):
        return
    cell["metadata"]["jupyter"] = {"source_hidden": True}
    # JupyterLab shows the first line of a folded cell.
    if not code.lstrip().startswith("%%") and (asks or not code.startswith("#")):
        cell["source"] = f"# {'A question' if asks else 'Part of the lesson'}\n{code}"


@cache
def _code_that_we_show() -> frozenset[str]:
    ours = (notebooks.bundled_notebook(lesson.notebook) for lesson in course.our_lessons())
    return frozenset(
        notebooks.source(cell)
        for notebook in ours
        for cell in notebook["cells"]
        if cell["cell_type"] == "code" and not notebooks.is_folded(cell)
    )


def _without_answers(rehearsed: Notebook) -> Notebook:
    notebook = copy.deepcopy(rehearsed)
    for cell in notebook["cells"]:
        for output in cell.get("outputs", ()):
            output.get("metadata", {}).get("dcode", {}).pop("whole", None)
    return notebook
