"""The class view: what a folder of progress files says about a class."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple

from dcode.classroom.desk.open_answers import OpenAnswers, open_answers
from dcode.classroom.lessons import course
from dcode.classroom.lessons.exercises import Exercise, Guess, as_worded_today, readings, written
from dcode.core.puzzle.card import Card
from dcode.dice.board.ways import FoundWays
from dcode.errors import BadInput
from dcode.files.folders import read_folder
from dcode.files.progress import home
from dcode.files.records import FIRST_CHECK, HINTS, HOWS, TRIAL, Progress, Work, same_name
from dcode.language.slips import KINDS

# Unsolved work is stuck once it has had this many of any one of these.
STUCK_ANSWERS, STUCK_MOVES, STUCK_SLIPS, STUCK_HINTS = 3, 60, 3, 6
RECENT_CARDS = 10  # older slips say little about what a pupil needs now

STATUSES = ("solved", "solved with help", "saw the answer", "stuck", "started")
SIGNS = dict(zip(STATUSES, "✓+a!·", strict=True))
# How a card was solved, where its file says.
WAYS = dict(zip(HOWS, ("at the first Check", "by trial", "with hints", "by proof"), strict=True))
WAY_SIGNS = dict(zip(HOWS, "1th★", strict=True))
CARDS = "Cards"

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
CHECKING = ("Checking every clue", "02")


class Column(NamedTuple):
    key: str  # a card's text or an exercise's id
    group: str  # CARDS, or a lesson's number and title
    short: str
    title: str


class PupilRow(NamedTuple):
    name: str
    statuses: dict[str, str]  # by the column's key


class Finding(NamedTuple):
    """Something that is true of some pupils."""

    what: str
    detail: str
    pupils: tuple[str, ...]


@dataclass(frozen=True)
class Report:
    columns: list[Column]
    rows: list[PupilRow]
    stuck: list[Finding]
    slips: list[Finding]
    teach: list[Finding]
    guesses: list[Finding]
    problems: list[str]
    facts: list[Finding]  # missed in the treasure game
    hows: dict[tuple[str, str], str]  # by a pupil's name and a card's text
    open_answers: list[OpenAnswers]
    found: dict[tuple[str, str], tuple[int, int]]  # as for `hows`: the ways found, and all the ways

    def sign(self, row: PupilRow, column: Column) -> str:
        """What stands for a pupil's work in a grid: how the card was solved, or else its status."""
        how = self.hows.get((row.name, column.key), "")
        return WAY_SIGNS.get(how) or SIGNS.get(row.statuses.get(column.key, ""), " ")

    def solved(self, row: PupilRow, *, cards: bool) -> int:
        """How many cards, or how many exercises, a pupil has solved."""
        keys = (column.key for column in self.columns if (column.group == CARDS) == cards)
        return sum(row.statuses.get(key, "").startswith("solved") for key in keys)


def gather(folder: str | os.PathLike[str] | None = None, *, hide_names: bool = False) -> Report:
    """Read every progress file in or below a folder, which is this computer's own unless given."""
    nothing_saved = folder is None and not home().exists()
    files, problems = ({}, []) if nothing_saved else read_folder(home() if folder is None else folder)
    played = (file for file in files.values() if file.name or file.cards or file.exercises or file.facts)
    joined = _spellings_joined(_without_old_copies(played))
    pupils = _named(joined, hide_names)
    if hide_names and problems:  # a file is named after its pupil
        problems = [f"Files that could not be read: {len(problems)}. Show the names to see which."]
    questions = (one for lesson in course.lessons() for one in lesson.questions)
    aside = {one.id for one in questions if isinstance(one, Guess) or one.is_open}  # never marked
    asked = [replace(p, exercises={k: w for k, w in p.exercises.items() if k not in aside}) for p in pupils]
    columns = [*_card_columns(asked), *_exercise_columns(asked)]
    rows = [PupilRow(pupil.name, {key: status for key, _, status in _works(pupil)}) for pupil in asked]
    findings = _stuck(asked, columns), _slips(asked), _teach(asked), _guesses(pupils)
    hows = {(p.name, key): _how(w) for p in pupils for key, w in p.cards.items() if w.solved and w.how}
    writing = open_answers(pupils, hidden=[pupil.name for pupil in joined if hide_names])
    return Report(columns, rows, *findings, problems, _facts(pupils), hows, writing, _ways_found(pupils))


def _how(work: Work) -> str:
    """A card with several ways is solved by the first, but a hint towards any other counts too."""
    return HINTS if work.found and work.hints else work.how


def _ways_found(pupils: list[Progress]) -> dict[tuple[str, str], tuple[int, int]]:
    counts = {}
    for pupil in pupils:
        for text, work in pupil.cards.items():
            with suppress(BadInput):
                if work.found and (ways := FoundWays(Card.parse(text), work.found)).found:
                    counts[pupil.name, text] = len(ways.found), ways.total
    return counts


def _works(pupil: Progress) -> Iterator[tuple[str, Work, str]]:
    for works, most_tries in ((pupil.cards, STUCK_MOVES), (pupil.exercises, STUCK_ANSWERS)):
        for key, work in works.items():
            if work.solved:
                hinted = work.hints and _how(work) not in (FIRST_CHECK, TRIAL)  # and not just afterwards
                status = "solved with help" if hinted or work.revealed else "solved"
            elif work.revealed:
                status = "saw the answer"
            else:
                slipping = sum(work.slips.values()) >= STUCK_SLIPS
                stuck = slipping or work.tries >= most_tries or work.hints >= STUCK_HINTS
                status = "stuck" if stuck else "started"
            yield key, work, status


def _without_old_copies(files: Iterable[Progress]) -> list[Progress]:
    """A pupil may hand in two downloads, but two pupils may share a name. Only a copy adds nothing."""

    def within(old: Progress, new: Progress) -> bool:
        return all(
            (later := news.get(key))
            and work.tries <= later.tries
            and work.updated <= later.updated
            and work.solved <= later.solved
            for olds, news in old.paired(new)
            for key, work in olds.items()
        )

    by_name: dict[str, list[Progress]] = defaultdict(list)
    for file in files:
        kept = by_name[same_name(file.name)]
        if not any(within(file, other) for other in kept):
            kept[:] = [*(other for other in kept if not within(other, file)), file]
    return [file for kept in by_name.values() for file in kept]


def _spellings_joined(files: list[Progress]) -> list[Progress]:
    """O’Neil and O'Neil are one pupil. Two files under the very same spelling are namesakes."""
    pupils: dict[str, list[tuple[Progress, set[str]]]] = defaultdict(list)
    for file in files:
        alike, spelling = pupils[same_name(file.name)], file.name.casefold()
        for pupil, spellings in alike:
            if spelling not in spellings:
                pupil.join(file)
                spellings.add(spelling)
                break
        else:
            alike.append((file, {spelling}))
    return [pupil for alike in pupils.values() for pupil, _ in alike]


def _named(pupils: list[Progress], hide: bool) -> list[Progress]:
    """In order of name, each name different. Hidden names are shuffled, or the register would tell."""
    if hide:
        pupils = sorted(pupils, key=lambda pupil: sha256(pupil.name.encode()).digest())
        return [replace(pupil, name=f"Pupil {n}") for n, pupil in enumerate(pupils, 1)]
    seen: Counter[str] = Counter()
    named = []
    for pupil in sorted(pupils, key=lambda p: re.sub(r"\d+", lambda n: n[0].zfill(9), p.name.casefold())):
        name = pupil.name or "Guest"
        seen[name] += 1
        named.append(replace(pupil, name=name if seen[name] == 1 else f"{name} ({seen[name]})"))
    return named


def _card_columns(pupils: list[Progress]) -> list[Column]:
    numbers = {text: 0 for pupil in pupils for text in pupil.cards}
    numbers |= {text: work.number for pupil in pupils for text, work in pupil.cards.items() if work.number}
    ours = sorted((number, text) for text, number in numbers.items() if number)
    others = sorted(text for text, number in numbers.items() if not number)
    return [
        *(Column(text, CARDS, str(number), f"dcode's own card {number}") for number, text in ours),
        *(Column(text, CARDS, f"c{n}", f"Card {text}") for n, text in enumerate(others, 1)),
    ]


def _marked(lesson: course.Lesson) -> Iterator[tuple[Exercise, str, str]]:
    """Each exercise that has an answer, with its short name and its long one. The numbers are the guide's."""
    for among, letter, kind in (
        (lesson.exercises, "", "exercise"),
        (lesson.retired, "e", "earlier exercise"),
    ):
        for n, one in enumerate((one for one in among if isinstance(one, Exercise)), 1):
            if not one.is_open:
                yield one, f"{letter}{n}", f"Lesson {lesson.number}, {kind} {n}"


def _exercise_columns(pupils: list[Progress]) -> list[Column]:
    """A started lesson's exercises, and any retired ones that were tried. Then any that are unknown."""
    tried = {key for pupil in pupils for key in pupil.exercises}
    columns = [
        Column(one.id, f"{lesson.number} {lesson.title}", short, f"{name}: {one.skill}")
        for lesson in course.lessons()
        if any(one.id in tried for one in lesson.questions)
        for one, short, name in _marked(lesson)
        if one.id in tried or not one.retired
    ]
    numbers = tuple(f"{lesson.number}-" for lesson in course.lessons())
    unknown = sorted(key for key in tried - {column.key for column in columns} if key.startswith(numbers))
    return columns + [Column(key, "Other exercises", str(n), key) for n, key in enumerate(unknown, 1)]


def _stuck(pupils: list[Progress], columns: list[Column]) -> list[Finding]:
    """Where each pupil last stuck, unless they have solved something since."""
    titles = {column.key: column.title for column in columns}
    found = defaultdict(list)
    for pupil in pupils:
        works = [
            (w.updated, status == "stuck", key)
            for key, w, status in _works(pupil)
            if key in titles and (w.solved or status == "stuck")
        ]
        if works and max(works)[1]:
            found[titles[max(works)[2]], ""].append(pupil.name)
    return _commonest(found)


def _slips(pupils: list[Progress]) -> list[Finding]:
    known = {
        (one.id, saved): (f"{name}: answering {written(slip.answer)}", slip.feedback)
        for lesson in course.lessons()
        for one, _, name in _marked(lesson)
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
    return _commonest(found)


def _teach(pupils: list[Progress]) -> list[Finding]:
    """The skills of exercises that were missed, and those behind slips that keep coming back on cards."""
    skills = {one.id: (one.skill, each.number) for each in course.lessons() for one, *_ in _marked(each)}
    found = defaultdict(list)
    for pupil in pupils:
        needs = [
            REMEDIES.get(kind, CHECKING)
            for kind, count in _card_slips(list(pupil.cards.values())[-RECENT_CARDS:]).items()
            if count >= STUCK_SLIPS
        ]
        needs += [
            skills[key]
            for key, work in pupil.exercises.items()
            if key in skills and (work.revealed or work.tries >= (STUCK_ANSWERS if work.solved else 1))
        ]
        for skill, number in dict.fromkeys(needs):
            found[skill, f"See lesson {number}."].append(pupil.name)
    return _commonest(found)


def _facts(pupils: list[Progress]) -> list[Finding]:
    found = defaultdict(list)
    for pupil in pupils:
        for fact in pupil.facts:
            found[fact, ""].append(pupil.name)
    return _commonest(found)


def _guesses(pupils: list[Progress]) -> list[Finding]:
    """How the class guessed. Only choices and numbers are shown, since this may be on the projector."""
    found = []
    questions = ((lesson.number, one) for lesson in course.lessons() for one in lesson.questions)
    for number, guess in ((number, one) for number, one in questions if isinstance(one, Guess)):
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
            found.append(Finding(f"Lesson {number}: {guess.question}", detail, tuple(made)))
    return found


def _card_slips(works: Iterable[Work]) -> Counter[str]:
    kinds: Counter[str] = Counter()
    for work in works:
        if work.slips:
            kinds.update(work.slips)
    return kinds


def _commonest(found: dict[tuple[str, str], list[str]]) -> list[Finding]:
    findings = [Finding(what, detail, tuple(names)) for (what, detail), names in found.items()]
    return sorted(findings, key=lambda finding: (-len(finding.pupils), finding.what))
