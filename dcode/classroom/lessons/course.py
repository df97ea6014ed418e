"""The course: what data/lessons/NN.toml says of each lesson. A file in the working folder replaces ours."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path

from dcode.classroom.lessons.exercises import Exercise, Guess
from dcode.classroom.lessons.lesson_file import Lesson, Question, parse_lesson, read_lesson
from dcode.errors import BadInput
from dcode.files.bundled import bundled
from dcode.files.challenges import as_card
from dcode.files.text import Upload, fetch


def lessons() -> tuple[Lesson, ...]:
    """Every lesson, in order."""
    return tuple(lesson(number) for number in _numbers())


def our_lessons() -> tuple[Lesson, ...]:
    """The same, whatever the working folder holds."""
    return tuple(map(_bundled_lesson, _numbers()))


def lessons_in(folder: Path) -> Iterator[Lesson]:
    """Those of another working folder. Ours stands in for a broken file, which must not keep Jupyter shut."""
    for ours in our_lessons():
        try:
            edited = _edited_file(ours.number, folder)
            yield _edited_lesson(edited) if edited else ours
        except BadInput:
            yield ours


def lesson(number: str | int) -> Lesson:
    """The lesson with this number, such as 3 or "03"."""
    name, numbers = str(number).zfill(2), _numbers()
    if name not in numbers:
        raise BadInput(f"There is no lesson {number}. They run from {numbers[0]} to {numbers[-1]}.")
    edited = _edited_file(name, Path())
    return _edited_lesson(edited) if edited else _bundled_lesson(name)


def is_number(text: str) -> bool:
    """Whether `--lesson` means one of ours. Any other text is the path of a notebook."""
    return bool(re.fullmatch(r"[-+]?\d*", text)) or not (Path(text).suffix or os.path.lexists(text))


def edited_files(folder: Path = Path()) -> dict[str, bytes]:
    """A working folder's lesson files that differ from ours, by their paths in it. Each is known to work."""
    files = [file for number in _numbers() if (file := _edited_file(number, folder))]
    return {file.name: file.data for file in files if _edited_lesson(file)}


def exercise(id: str) -> Exercise:
    """The exercise with this id."""
    return find(Exercise, id)[1]


def guess(id: str) -> Guess:
    """The guess with this id."""
    return find(Guess, id)[1]


def find(kind: type[Question], id: str) -> tuple[Lesson, Question]:
    """A question, and the lesson whose file holds it. One that has moved keeps its first id."""
    born_in, known = lesson(str(id)[:2]).number, []
    for home in map(lesson, sorted(_numbers(), key=lambda number: number != born_in)):
        for one in home.questions:
            if isinstance(one, kind):
                if one.id == id:
                    return home, one
                known.append(one.id)
    near = get_close_matches(str(id), known, n=1)
    advice = f" Did you mean {near[0]}?" if near else ""
    raise BadInput(f"There is no {kind.__name__.lower()} called {id}.{advice}")


def _numbers() -> list[str]:
    return sorted(path.stem for path in (bundled("data") / "lessons").glob("[0-9][0-9].toml"))


@cache
def _bundled_lesson(number: str) -> Lesson:
    return read_lesson(bundled("data") / "lessons" / f"{number}.toml")


def _edited_file(number: str, folder: Path) -> Upload | None:
    name = f"lessons/{number}.toml"
    if not (folder / "data" / name).is_file():
        return None
    data = fetch(folder / "data" / name).data
    return None if data == (bundled("data") / name).read_bytes() else Upload(f"data/{name}", data)


@lru_cache(maxsize=64)  # by the file's contents, so an edit shows at once
def _edited_lesson(file: Upload) -> Lesson:
    """Pupils' notebooks may ask for a question that the file has lost, so ours stand behind it."""
    edited = parse_lesson(file)
    try:
        _check(edited)
    except BadInput as error:
        raise BadInput(f"{file.name} cannot be read: {error}") from error
    has = {(type(one), one.id) for one in edited.questions}
    lost = [one for one in _bundled_lesson(edited.number).questions if (type(one), one.id) not in has]
    return replace(edited, retired=(*edited.retired, *lost))


def _check(edited: Lesson) -> None:
    """For our own files, the tests see to these."""
    ids = [one.id for one in edited.questions]
    for one in edited.questions:
        if one.id[:2] not in _numbers():
            raise BadInput(f"the id {one.id} must begin with the lesson's number, {edited.number}")
        if ids.count(one.id) > 1:
            raise BadInput(f"two questions have the id {one.id}")
        if isinstance(one, Exercise) and one.choices and one.answer not in one.choices:
            raise BadInput(f"the answer of {one.id} is not one of its choices")
    for card in [*(one.card for one in edited.questions), *(c for t in edited.worksheet for c in t.cards)]:
        if card is not None:
            as_card(card)
    if any(len(row) != len(task.table[0]) or not row for task in edited.worksheet for row in task.table):
        raise BadInput("the rows of a worksheet's `table` must be equally long")
