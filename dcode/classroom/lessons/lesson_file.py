"""What one file of data/lessons/ holds, and how it is read."""

import re
import tomllib
from dataclasses import MISSING, dataclass, fields
from fractions import Fraction
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

from dcode.classroom.lessons.exercises import Answer, Exercise, Guess, LikelySlip
from dcode.errors import BadInput
from dcode.files.bundled import bundled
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


def read_lesson(path: Path) -> Lesson:
    """Read one lesson's file, or say what is wrong with it."""
    return parse_lesson(fetch(path))


def parse_lesson(file: Upload) -> Lesson:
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
