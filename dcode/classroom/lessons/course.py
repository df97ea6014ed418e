"""The course: what data/lessons/NN.toml says of each lesson. A file in the working folder replaces ours."""

import os
import re
import tomllib
from collections.abc import Iterator
from dataclasses import MISSING, dataclass, fields, replace
from difflib import get_close_matches
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

from dcode.classroom.lessons.exercises import Answer, Exercise, Guess, LikelySlip
from dcode.errors import BadInput
from dcode.files.bundled import bundled
from dcode.files.challenges import as_card
from dcode.files.text import Upload, decode, fetch
from dcode.words import to_say

VERSION = 1
TOPICS = {
    "dice": to_say("The dice puzzle"),
    "search": to_say("Counting and searching"),
    "treasure": to_say("The treasure game"),
    "investigation": to_say("Investigations"),
}

MARKING = ("skill", "answer", "hints", "worked", "slips")  # an exercise has all of these keys, or is open

T = TypeVar("T")
Question = TypeVar("Question", Exercise, Guess)


@dataclass(frozen=True)
class Guide:
    """The teacher's page. `plan` pairs minutes with what happens in them."""

    aim: str
    curriculum: tuple[str, ...]
    prepare: str
    project: str
    plan: tuple[tuple[int, str], ...]
    ask: tuple[str, ...]
    slips: tuple[str, ...]
    support: str
    extension: str
    closing: str
    answers: tuple[str, ...]
    paper: str
    pauses: tuple[tuple[int, str], ...] = ()  # a screen's number, and what to put on the wall there


@dataclass(frozen=True)
class Task:
    """One numbered item of a paper worksheet. `space` is the height of an empty box, in centimetres."""

    text: str
    answer: str
    cards: tuple[str | int, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    lines: int = 0
    space: float = 0
    code_map: str = ""


@dataclass(frozen=True)
class Lesson:
    """One lesson. `ages` is the youngest; `typing` says if it needs typed code.

    The `retired` questions are not among its `exercises` and `guesses`: only older copies ask them.
    """

    number: str
    title: str
    question: str
    ages: int
    minutes: int
    topic: str
    typing: bool
    guide: Guide
    exercises: tuple[Exercise, ...]
    guesses: tuple[Guess, ...]
    worksheet: tuple[Task, ...]
    retired: tuple[Exercise | Guess, ...] = ()

    @property
    def questions(self) -> tuple[Exercise | Guess, ...]:
        """All that the file holds."""
        return (*self.exercises, *self.guesses, *self.retired)

    @property
    def labels(self) -> bool:
        """Whether its cards show names such as A1. The youngest pupils read "the top die" instead."""
        return self.ages >= 9

    @property
    def is_investigation(self) -> bool:
        """Whether it is a page of code to read and change, with charts by matplotlib."""
        return self.topic == "investigation"

    @property
    def byline(self) -> str:
        return f"Ages {self.ages} and up · {self.minutes} minutes"

    @property
    def notebook(self) -> str:
        """The name of the lesson's notebook."""
        for path in sorted(bundled("notebooks").glob(f"{self.number}-*.ipynb")):
            return path.name
        raise BadInput(f"Lesson {self.number} has no notebook.")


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


def read_lesson(path: Path) -> Lesson:
    """Read one lesson's file, or say what is wrong with it."""
    return _parse(fetch(path))


def _parse(file: Upload) -> Lesson:
    try:
        table = tomllib.loads(decode(file))
        if table.pop("version", None) != VERSION:
            raise BadInput(f"it must start with `version = {VERSION}`")
        table.pop("charts", None)  # some files say if they need matplotlib, which the site finds for itself
        exercises = [_exercise(item) for item in table.pop("exercise", ())]
        guesses = [_question(Guess, item) for item in table.pop("guess", ())]
        parts = {
            "guide": _build(Guide, table.pop("guide", {})),
            "exercises": tuple(one for one in exercises if not one.retired),
            "guesses": tuple(one for one in guesses if not one.retired),
            "retired": tuple(one for one in exercises + guesses if one.retired),
            "worksheet": tuple(_build(Task, item) for item in table.pop("worksheet", ())),
        }
        if table.get("topic", "dice") not in list(TOPICS):
            raise BadInput(f"the topic is one of {', '.join(TOPICS)}")
        return _build(Lesson, table | parts | {"number": Path(file.name).stem})
    except (ValueError, TypeError, AttributeError, ZeroDivisionError, RecursionError) as error:
        raise BadInput(f"{file.name} cannot be read: {error}") from error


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
    edited = _parse(file)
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


def _exercise(table: dict[str, Any]) -> Exercise:
    def answer(value: Any) -> Answer:
        if "choices" in table:
            return str(value)
        if isinstance(value, list):
            if not value or any(type(number) is not int for number in value):
                raise BadInput(f"the answer `{value}` is not a list of whole numbers")
            return tuple(value)
        if not re.fullmatch(r"-?[\d./]+", str(value)):
            raise BadInput(f"the answer `{value}` is not a number, and there are no `choices`")
        return Fraction(str(value))

    slips = [LikelySlip(**slip) for slip in table.get("slips", ())]
    read: dict[str, Any] = {"slips": tuple(LikelySlip(answer(s.answer), str(s.feedback)) for s in slips)}
    if "answer" in table:
        read["answer"] = answer(table["answer"])
    built = _question(Exercise, {"skill": ""} | table | read)
    # An exercise whose answer was forgotten must not pass for an open one.
    if table.keys() & {*MARKING[1:], "choices", "places", "ordered"}:
        if missing := [key for key in MARKING if key not in table]:
            raise BadInput(f"the exercise {built.id} needs `{missing[0]}`")
        if built.starters:
            raise BadInput(f"the exercise {built.id} has an answer, so it cannot have `starters`")
    return built


def _question(kind: type[Question], table: dict[str, Any]) -> Question:
    was = table.get("was", {})
    built = _build(kind, table | {"was": tuple(was.items()) if isinstance(was, dict) else None})
    for _, today in built.was:
        if today not in built.choices:
            raise BadInput(f"the `was` of {built.id} leads to `{today}`, which is not one of its choices")
    return built


def _build(kind: type[T], table: dict[str, Any]) -> T:
    """A dataclass from a TOML table, with no key missing, unknown or of the wrong kind."""
    known = {field.name: field for field in fields(kind)}  # type: ignore[arg-type]
    where = f"{kind.__name__.lower()} {table.get('id', '')}".strip()
    values = {key: _frozen(value) for key, value in table.items()}
    for key, value in values.items():
        if key not in known:
            raise BadInput(f"the {where} has an unknown key, `{key}`")
        if not _fits(value, known[key].type):
            raise BadInput(f"the {where} has the wrong kind of value for `{key}`")
    for key, field in known.items():
        if field.default is MISSING and key not in values:
            raise BadInput(f"the {where} needs `{key}`")
    return kind(**values)


def _fits(value: Any, kind: Any) -> bool:
    """Whether a value is what a field's annotation says."""
    parts = get_args(kind)
    if isinstance(kind, UnionType):
        return any(_fits(value, part) for part in parts)
    if get_origin(kind) is tuple and isinstance(value, tuple):
        parts = parts[:1] * len(value) if parts[-1] is ... else parts
        return len(parts) == len(value) and all(map(_fits, value, parts))
    return type(value) in ((int, float) if kind is float else (kind,))


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
