"""The notebooks and data that a class link serves."""

from pathlib import Path

from dcode.classroom import notebooks
from dcode.classroom.lessons import course, own_lessons
from dcode.classroom.lessons.lesson_file import Lesson
from dcode.classroom.lessons.own_lessons import OwnLesson
from dcode.classroom.routes import pages
from dcode.files.bundled import data_file
from dcode.files.cards import read_cards
from dcode.files.deck_file import read_decks
from dcode.words import to_say

TODAYS_CARDS = "todays-cards.ipynb"
CARDS_TITLE = to_say("Today's cards")
REHEARSED = "rehearsed.ipynb"  # beside the served folder: a teacher's own notebook, with its outputs


def prepare(folder: Path, lesson: str | None, cards: Path | None) -> str | None:
    """Fill `folder` with what may be served, and return the name of today's notebook."""
    served = {one.notebook: to_serve(one) for one in course.lessons()}
    wanted = None if lesson is None else own_lessons.chosen(lesson)
    (folder / "data").mkdir(parents=True)
    read_decks()  # a fault in the teacher's own decks is better found now than by the class
    (folder / "data" / "decks.csv").write_bytes(data_file("decks.csv").read_bytes())
    notebooks.write_files(folder, course.edited_files())
    if isinstance(wanted, OwnLesson):
        today: str | None = wanted.name
        served[wanted.name] = to_serve(wanted)
        notebooks.write_files(folder, wanted.edited | wanted.files)
        (folder.parent / REHEARSED).write_bytes(notebooks.to_bytes(wanted.rehearsed))
    else:
        today = wanted.notebook if wanted else None
    if cards:
        for problem in read_cards(cards).problems:
            print(f"Left out: {problem}")
        copy = folder / "data" / f"todays-cards{cards.suffix}"
        copy.write_bytes(cards.read_bytes())
        today, served[TODAYS_CARDS] = TODAYS_CARDS, cards_notebook(copy)
    for name, notebook in served.items():
        (folder / name).write_bytes(notebooks.to_bytes(notebook))
    return today


def to_serve(lesson: Lesson | OwnLesson) -> notebooks.Notebook:
    notebook = lesson.page if isinstance(lesson, OwnLesson) else pages.pupils_page(lesson)
    cells = [cell | {"outputs": []} if "outputs" in cell else cell for cell in notebook["cells"]]
    if isinstance(lesson, Lesson) and lesson.is_investigation:
        # The page says where such a cell can be changed. Here that is every cell, and once is enough.
        for cell in [cell for cell in cells if not notebooks.is_fixed(cell)][1:]:
            cell["metadata"]["tags"].remove("type-here")
    return notebook | {"cells": cells, "metadata": notebook["metadata"] | {"title": lesson.title}}


def cards_notebook(cards: Path) -> notebooks.Notebook:
    code = f"import dcode\ndcode.room({cards.parent.name + '/' + cards.name!r})"
    cells = [notebooks.markdown("title", f"# {CARDS_TITLE}"), notebooks.folded(code) | {"id": "room"}]
    return notebooks.new_notebook(cells, title=CARDS_TITLE)
