"""What each lesson sets, as the class view's columns, and who has begun it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from string import ascii_lowercase
from typing import NamedTuple

from dcode.classroom.lessons import course
from dcode.classroom.lessons.exercises import Exercise, Guess
from dcode.classroom.lessons.outline import LessonScreen, outline_of
from dcode.classroom.lessons.own_questions import from_pupils_file, is_own
from dcode.files.challenges import challenge
from dcode.files.records import Progress

CARDS = "Cards"
OTHER_EXERCISES = "Other exercises"
OWN = "Your own questions"
PROOF_OF = "proof of "  # a card may be set twice: to solve, and then to prove

GivenLesson = tuple[str, Sequence[LessonScreen]]  # a title, and its screens


class Column(NamedTuple):
    key: str  # a card's text, that after PROOF_OF, or an exercise's id
    group: str  # CARDS, or a lesson's title
    short: str  # in a lesson, the screen's number
    title: str
    kind: str = "card"  # or proof, or exercise
    heading: str = ""  # of its screen
    counts: bool = True  # towards "2 of 5"

    @property
    def saved_as(self) -> str:
        return self.key.removeprefix(PROOF_OF) if self.kind == "proof" else self.key


@dataclass(frozen=True)
class SetLesson:
    """One lesson's work. Its `columns` are in the order of its screens."""

    title: str  # such as "01 First dice"
    name: str  # such as "Lesson 01"
    number: str  # empty unless it is one of ours
    questions: Sequence[Exercise | Guess]
    columns: list[Column]
    has_the_96: bool  # in a room

    @property
    def cards(self) -> set[str]:
        return {column.saved_as for column in self.columns if column.kind != "exercise"}

    def marked(self) -> Iterator[tuple[Exercise, str]]:
        return _marked(self.name, self.questions)


def our_lessons() -> list[SetLesson]:
    return [
        _set_lesson(f"{one.number} {one.title}", one.number, one.questions, outline_of(one.number))
        for one in course.lessons()
    ]


def given_lesson(title: str, screens: Sequence[LessonScreen]) -> SetLesson:
    """Any notebook's work. A question or a card that it shows twice is set once."""
    items = (item for screen in screens for item in screen.items if item.kind in ("exercise", "guess"))
    return _set_lesson(title, "", list({item.key: item.asked for item in items}.values()), screens)


def own_questions_in(pupils: Sequence[Progress]) -> SetLesson:
    """What `lesson.ask` has asked, as far as pupils' files tell, in the order in which it was answered."""
    works = [(id, work) for pupil in pupils for id, work in pupil.exercises.items() if is_own(id)]
    found: dict[str, Exercise | Guess] = {}
    for id, work in sorted(works, key=lambda pair: pair[1].updated):
        if asked := from_pupils_file(id, work.asked):
            # The latest wording wins, but each file knows only the slips that its pupil made.
            if isinstance(asked, Exercise) and isinstance(before := found.get(id), Exercise):
                asked = replace(asked, slips=tuple(dict.fromkeys((*before.slips, *asked.slips))))
            found[id] = asked
    questions = list(found.values())
    columns = [
        Column(one.id, OWN, f"q{n}", f"{called}: {skill_of(one)}", "exercise")
        for n, (one, called) in enumerate(_marked(OWN, questions), 1)
    ]
    return SetLesson(OWN, OWN, "", questions, columns, has_the_96=False)


def who_has_begun(
    lessons: Sequence[SetLesson], pupils: Sequence[Progress], *, given: bool
) -> dict[str, set[str]]:
    """The pupils' names, by the lesson's title.

    A card that is also in another lesson, or among the 96, does not show where it was played. It begins
    only a lesson that was `given`, and only for a pupil who has not begun one of ours that has it too.
    """
    ours = our_lessons() if given else lessons
    uses = Counter(card for lesson in ours for card in lesson.cards) + Counter(the_96())
    signs = {
        lesson.title: {one.id for one in lesson.questions} | {c for c in lesson.cards if uses[c] == 1}
        for lesson in ours
    }
    touched = {pupil.name: pupil.cards.keys() | pupil.exercises.keys() for pupil in pupils}
    if not given:
        return {title: {name for name, keys in touched.items() if keys & own} for title, own in signs.items()}

    def has_begun(lesson: SetLesson, keys: set[str]) -> bool:
        cards = lesson.cards | (the_96() if lesson.has_the_96 else set())
        here = cards | {one.id for one in lesson.questions}
        elsewhere = (other.cards for other in ours if keys & signs[other.title] - here)
        return bool((keys & here).difference(*elsewhere))

    return {one.title: {name for name, keys in touched.items() if has_begun(one, keys)} for one in lessons}


def card_columns(numbers: dict[str, int | None]) -> list[Column]:
    """Cards outside any lesson, given each one's text and its number among the 96."""
    ours = sorted((number, text) for text, number in numbers.items() if number)
    others = sorted(text for text, number in numbers.items() if not number)
    return [
        *(Column(text, CARDS, str(number), f"dcode's own card {number}") for number, text in ours),
        *(Column(text, CARDS, _tag(text), f"Card {text}") for text in others),
    ]


def unknown_columns(ids: Iterable[str]) -> list[Column]:
    """Exercises that seem to be ours, though no lesson has them."""
    numbers = tuple(f"{lesson.number}-" for lesson in course.lessons())
    unknown = sorted(key for key in ids if key.startswith(numbers))
    return [Column(key, OTHER_EXERCISES, _tag(key), key, "exercise") for key in unknown]


@cache
def the_96() -> set[str]:
    return {str(challenge(number)) for number in range(1, 97)}


def _tag(text: str) -> str:
    """Such as k3x. It comes from the text alone, so it stays the same whatever else arrives."""
    first, middle, last = sha256(ascii(text).encode()).digest()[:3]
    return f"{ascii_lowercase[first % 26]}{middle % 10}{ascii_lowercase[last % 26]}"


def _marked(name: str, questions: Sequence[Exercise | Guess]) -> Iterator[tuple[Exercise, str]]:
    """Each exercise that has an answer, and what it is called. The numbers are the guide's."""
    for retired, kind in ((False, "exercise"), (True, "earlier exercise")):
        among = (one for one in questions if isinstance(one, Exercise) and one.retired == retired)
        yield from ((one, f"{name}, {kind} {n}") for n, one in enumerate(among, 1) if not one.is_open)


def skill_of(exercise: Exercise) -> str:
    """A teacher's own question names no skill, so it stands for itself."""
    return exercise.skill or " ".join(exercise.question.split())


def _set_lesson(
    title: str, number: str, questions: Sequence[Exercise | Guess], screens: Sequence[LessonScreen]
) -> SetLesson:
    name = f"Lesson {number}" if number else title
    unplaced = {
        one.id: Column(one.id, title, "", f"{called}: {skill_of(one)}", "exercise", counts=not one.retired)
        for one, called in _marked(name, questions)
    }
    placed: dict[str, Column] = {}
    for screen in screens:
        here = {c.key: c for c in _on_screen(screen, title, unplaced) if c.key not in placed}
        for n, (key, column) in enumerate(here.items()):
            letter = "" if len(here) == 1 else ascii_lowercase[n] if len(here) <= 26 else f".{n + 1}"
            short = f"{screen.number}{letter}"
            called = column.title or f"{name}, screen {short}: {screen.heading}".removesuffix(": ")
            placed[key] = column._replace(short=short, title=called, heading=screen.heading)
    rest = [column for key, column in unplaced.items() if key not in placed]
    earlier = [c._replace(short=f"e{n}", heading="Earlier exercise") for n, c in enumerate(rest, 1)]
    rooms = (item for screen in screens for item in screen.items if item.kind == "room")
    has_the_96 = any(not room.about.get("cards") for room in rooms)
    return SetLesson(title, name, number, questions, [*placed.values(), *earlier], has_the_96)


def _on_screen(screen: LessonScreen, group: str, exercises: dict[str, Column]) -> Iterator[Column]:
    for item in screen.items:
        if item.kind == "exercise" and item.key in exercises:
            yield exercises[item.key]
        elif item.kind == "card":  # one whose dice are given is there to be looked at
            yield Column(item.key, group, "", "", counts=not item.about.get("given"))
        elif item.kind == "proof":
            yield Column(PROOF_OF + item.key, group, "", "", "proof")
        elif item.kind == "room":
            yield from (Column(text, group, "", "") for text in item.about.get("cards", ()))
