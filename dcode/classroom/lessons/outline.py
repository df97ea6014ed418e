"""A notebook's screens, and the work that each sets, as the outputs of its widgets tell."""

import html
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from dcode.classroom import notebooks
from dcode.classroom.lessons import course, own_questions
from dcode.classroom.lessons.exercises import Exercise, Guess
from dcode.classroom.notebooks import Cell, Notebook

BEGINS = ("slide", "subslide")  # as in screens.js
TAG = "</?[a-z][^<>]*>"


class Item(NamedTuple):
    """One piece of work: a `card`, `proof`, `room`, `exercise`, `guess` or `chart`."""

    kind: str
    key: str  # that a pupil's work on it is saved under
    cell: str  # the id of the cell that shows it
    about: dict[str, Any]  # all that the widget's `item` gave

    @property
    def asked(self) -> Exercise | Guess:
        """The question of an exercise or a guess. A teacher's own has its answer only from a trial run."""
        if "whole" in self.about:
            return own_questions.own_question(**self.about["whole"])
        if own := own_questions.from_pupils_file(self.key, self.about.get("asked")):
            return own
        return course.guess(self.key) if self.kind == "guess" else course.exercise(self.key)


class LessonScreen(NamedTuple):
    number: int  # from 1
    heading: str
    cells: list[Cell]
    items: list[Item]


def outline(notebook: Notebook) -> list[LessonScreen]:
    """The screens of a pupils' copy that has been run."""
    groups: list[list[Cell]] = []
    for cell in notebook["cells"]:
        if not groups or cell["metadata"].get("slideshow", {}).get("slide_type") in BEGINS:
            groups.append([])
        groups[-1].append(cell)
    return [
        LessonScreen(number, _heading(cells), cells, list(_items(cells)))
        for number, cells in enumerate(groups, 1)
    ]


@cache
def outline_of(number: str) -> list[LessonScreen]:
    """The screens of one of our lessons."""
    return outline(notebooks.for_pupils(notebooks.bundled_notebook(course.lesson(number).notebook)))


def _heading(cells: list[Cell]) -> str:
    texts = (notebooks.source(cell).strip() for cell in cells if cell["cell_type"] == "markdown")
    return next(
        (
            html.unescape(re.sub(TAG, "", found[1]).strip())
            for text in texts
            if (found := re.match("##? +(.*)", text))
        ),
        "",
    )


def _items(cells: list[Cell]) -> Iterator[Item]:
    for cell in cells:
        for output in cell.get("outputs", ()):
            if about := output.get("metadata", {}).get("dcode"):
                yield Item(about["kind"], about["key"], cell.get("id", ""), about)
