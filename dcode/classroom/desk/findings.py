"""What is true of several pupils: their slips, what they need next, facts missed, and their guesses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from dcode.classroom.desk.set_work import SetLesson, skill_of
from dcode.classroom.desk.statuses import STUCK_ANSWERS, STUCK_SLIPS
from dcode.classroom.lessons.exercises import Guess, as_worded_today, readings, written
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.statements import USUAL_SIDES
from dcode.errors import BadInput
from dcode.files.records import Progress, Work
from dcode.language.slips import KINDS

RECENT_CARDS = 10  # older slips say little about what a pupil needs now

# For each kind of slip on a card: what to teach, and the lesson that does.
REMEDIES = {
    "backwards": ("The order of − and ÷", "01"),
    "remainder": ("Division with nothing left over", "01"),
    "zero": ("Division with nothing left over", "01"),
    "sign": ("Telling the four signs apart", "01"),
    "arithmetic": ("Number facts with 1 to 6", "01"),
    "more-less": ("Reading < and >", "01"),
    "compare": ("Reading < and >", "01"),
}
BIGGER_FACTS = ("Number facts beyond 6", "")
CHECKING = ("Checking every clue", "02")


class Finding(NamedTuple):
    """Something that is true of some pupils."""

    what: str
    detail: str
    pupils: tuple[str, ...]


def commonest_slips(pupils: list[Progress], lessons: Sequence[SetLesson]) -> list[Finding]:
    known = {
        (one.id, saved): (f"{name}: answering {written(slip.answer)}", slip.feedback)
        for lesson in lessons
        for one, name in lesson.marked()
        for slip in one.slips
        for saved in (written(slip.answer), *(old for old, today in one.was if today == slip.answer))
    }
    found = defaultdict(list)
    for pupil in pupils:
        made = [
            (f"On cards: {KINDS[kind]}", "") for kind in _card_slips(pupil.cards.values()) if kind in KINDS
        ]
        made += [
            known[key, slip]
            for key, work in pupil.exercises.items()
            for slip in work.slips
            if (key, slip) in known
        ]
        for slip in dict.fromkeys(made):
            found[slip].append(pupil.name)
    return commonest_first(found)


def to_teach(pupils: list[Progress], lessons: Sequence[SetLesson]) -> list[Finding]:
    """The skills of exercises that were missed, and those behind slips that keep coming back on cards."""
    skills = {one.id: (skill_of(one), each.number) for each in lessons for one, _ in each.marked()}
    found = defaultdict(list)
    for pupil in pupils:
        recent = dict(list(pupil.cards.items())[-RECENT_CARDS:])
        needs = [
            _remedy(kind, recent)
            for kind, count in _card_slips(recent.values()).items()
            if count >= STUCK_SLIPS
        ]
        needs += [
            skills[key]
            for key, work in pupil.exercises.items()
            if key in skills and (work.revealed or work.tries >= (STUCK_ANSWERS if work.solved else 1))
        ]
        for skill, number in dict.fromkeys(needs):
            found[skill, f"See lesson {number}." if number else ""].append(pupil.name)
    return commonest_first(found)


def missed_facts(pupils: list[Progress]) -> list[Finding]:
    found = defaultdict(list)
    for pupil in pupils:
        for fact in pupil.facts:
            found[fact, ""].append(pupil.name)
    return commonest_first(found)


def guesses_made(pupils: list[Progress], lessons: Sequence[SetLesson]) -> list[Finding]:
    """How the class guessed. Only choices and numbers are shown, since this may be on the projector."""
    found = []
    questions = ((lesson.name, one) for lesson in lessons for one in lesson.questions)
    for called, guess in ((called, one) for called, one in questions if isinstance(one, Guess)):
        works = ((pupil.name, pupil.exercises.get(guess.id)) for pupil in pupils)
        made = {name: as_worded_today(guess, work.answer) for name, work in works if work and work.answer}
        tally = Counter(
            answer
            if answer in guess.choices or (readings(answer) and not any(map(str.isalpha, answer)))
            else "something else"
            for answer in made.values()
        )
        if made:
            detail = " · ".join(f"{count} said {answer}" for answer, count in tally.most_common(6))
            found.append(Finding(f"{called}: {guess.question}", detail, tuple(made)))
    return found


def _remedy(kind: str, cards: dict[str, Work]) -> tuple[str, str]:
    for text, work in cards.items():
        with suppress(BadInput):  # a file may hold anything
            if kind == "arithmetic" and kind in work.slips and Card.parse(text).sides > USUAL_SIDES:
                return BIGGER_FACTS
    return REMEDIES.get(kind, CHECKING)


def _card_slips(works: Iterable[Work]) -> Counter[str]:
    kinds: Counter[str] = Counter()
    for work in works:
        if work.slips:
            kinds.update(work.slips)
    return kinds


def commonest_first(found: dict[tuple[str, str], list[str]]) -> list[Finding]:
    findings = [Finding(what, detail, tuple(names)) for (what, detail), names in found.items()]
    return sorted(findings, key=lambda finding: (-len(finding.pupils), finding.what))
