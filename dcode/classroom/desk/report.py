"""The class view: what a folder of progress files says about a class."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from dcode.classroom.desk import findings, set_work
from dcode.classroom.desk.attendance import Attendance, take_attendance
from dcode.classroom.desk.findings import Finding
from dcode.classroom.desk.open_answers import OpenAnswers, open_answers
from dcode.classroom.desk.set_work import CARDS, Column, GivenLesson, SetLesson
from dcode.classroom.desk.statuses import SIGNS, WAY_SIGNS, Effort, effort, how_solved, is_stuck, status_of
from dcode.classroom.desk.teachers_marks import TeachersMarks
from dcode.classroom.leading.roster import kept
from dcode.classroom.lessons.exercises import Guess
from dcode.core.puzzle.card import Card
from dcode.dice.board.ways import FoundWays
from dcode.errors import BadInput
from dcode.files.folders import read_folder
from dcode.files.progress import home
from dcode.files.records import PROOF, Progress
from dcode.files.text import as_path


class PupilRow(NamedTuple):
    name: str
    statuses: dict[str, str]  # by a card's text or an exercise's id


class Stuck(NamedTuple):
    """One pupil, on one thing."""

    id: str  # the same whether or not the names are hidden
    pupil: str
    key: str
    effort: Effort


class Headcount(NamedTuple):
    """What the report keeps of the attendance. It holds no hidden name."""

    people: dict[str, set[str]]  # everyone who is expected, and the rows that hold their work
    tries: int
    left_out: list[str]
    unlisted: int


@dataclass(frozen=True)
class Report:
    columns: list[Column]
    rows: list[PupilRow]
    sticking: dict[str, list[Stuck]]  # by the title of what they are stuck on
    slips: list[Finding]
    teach: list[Finding]
    guesses: list[Finding]
    problems: list[str]
    facts: list[Finding]  # missed in the treasure game
    hows: dict[tuple[str, str], str]  # by a pupil's name and a card's text
    open_answers: list[OpenAnswers]
    found: dict[tuple[str, str], tuple[int, int]]  # as for `hows`: the ways found, and all the ways
    proving: set[tuple[str, str]]  # as for `hows`: a proof has been begun
    begun: dict[str, set[str]]  # by the title of each lesson that is shown: the rows that have begun it
    latest: str  # the group that most pupils last worked in
    headcount: Headcount
    everything: bool  # nothing is left out

    @property
    def groups(self) -> list[str]:
        """The lessons, and then the work outside them."""
        return list(dict.fromkeys([*self.begun, *(column.group for column in self.columns)]))

    @cached_property
    def columns_of(self) -> dict[str, list[Column]]:
        return {group: [one for one in self.columns if one.group == group] for group in self.groups}

    @cached_property
    def stuck(self) -> list[Finding]:
        names = {(title, ""): [one.pupil for one in stuck] for title, stuck in self.sticking.items()}
        return findings.commonest_first(names)

    def status(self, row: PupilRow, column: Column) -> str:
        """Empty for work that is not begun. Solving a card does not begin its proof."""
        if row.name not in self.begun.get(column.group, [row.name]):
            return ""
        status, where = row.statuses.get(column.saved_as, ""), (row.name, column.saved_as)
        if column.kind != "proof" or self.hows.get(where) == PROOF:
            return status
        if where in self.proving:
            return "stuck" if status == "stuck" else "started"
        set_to_solve = column.saved_as in (one.key for one in self.columns_of[column.group])
        return "" if set_to_solve or status.startswith("solved") else status

    def sign(self, row: PupilRow, column: Column) -> str:
        """What stands for a pupil's work in a grid: how the card was solved, or else its status."""
        status = self.status(row, column)
        how = self.hows.get((row.name, column.saved_as), "") if status.startswith("solved") else ""
        return WAY_SIGNS.get(how) or SIGNS.get(status, " ")

    def solved(self, row: PupilRow, *, cards: bool) -> int:
        """How many cards, or how many exercises, a pupil has solved."""
        keys = {column.saved_as for column in self.columns if (column.kind != "exercise") == cards}
        return sum(row.statuses.get(key, "").startswith("solved") for key in keys)

    def done(self, row: PupilRow, lesson: str) -> str:
        """Such as "2 of 5", or nothing if the pupil has not begun the lesson."""
        if row.name not in self.begun.get(lesson, ()):
            return ""
        columns = [column for column in self.columns_of[lesson] if column.counts]
        solved = sum(self.status(row, column).startswith("solved") for column in columns)
        return f"{solved} of {len(columns)}" if columns else "begun"

    def not_begun(self, lesson: str) -> list[str]:
        """Those who have begun it neither alone nor in a pair."""
        people = self.headcount.people if lesson in self.begun else {}
        return [name for name, rows in people.items() if rows.isdisjoint(self.begun[lesson])]


def gather(
    folder: str | os.PathLike[str] | None = None,
    *,
    hide_names: bool = False,
    lesson: GivenLesson | None = None,
    class_name: str | None = None,
    everything: bool = False,
) -> Report:
    """Read every progress file in or below a folder, which is this computer's own unless given.

    `lesson` narrows it to one notebook's work, and `class_name` to one of the kept class lists.
    `everything` takes in the teacher's own tries, and the names that they have left out.
    """
    top = home() if folder is None else as_path(folder)
    files, problems = ({}, []) if folder is None and not top.exists() else read_folder(top, with_tries=True)
    if hide_names and problems:  # a file is named after its pupil
        problems = [f"Files that could not be read: {len(problems)}. Show the names to see which."]
    marks, lists = TeachersMarks.on(top), kept(home())
    # The lists say nothing of another folder, which may be another teacher's, until one is chosen.
    chosen = [roster for title, roster in lists.items() if title == class_name]
    attendance = take_attendance(
        files,
        top,
        chosen or (list(lists.values()) if top.resolve() == home().resolve() else []),
        only_listed=bool(chosen),
        leave_out=marks.left_out,
        everything=everything,
        hide=hide_names,
    )
    pupils = attendance.pupils
    if lesson:
        lessons = [set_work.given_lesson(*lesson)]
    else:
        lessons = [*set_work.our_lessons(), set_work.own_questions_in(pupils)]
    begun = set_work.who_has_begun(lessons, pupils, given=bool(lesson))
    if lesson:
        pupils = [_within(lessons[0], pupil, begun) for pupil in pupils]

    questions = (one for each in lessons for one in each.questions)
    aside = {one.id for one in questions if isinstance(one, Guess) or one.is_open}  # never marked
    asked = [replace(p, exercises={k: w for k, w in p.exercises.items() if k not in aside}) for p in pupils]
    columns = _columns(asked, lessons, begun, given=bool(lesson))
    stuck = [one for pupil in asked for one in _stuck_on(pupil, attendance, marks)]
    cards = {(pupil.name, text): work for pupil in pupils for text, work in pupil.cards.items()}
    left_out = [""] * len(attendance.left_out) if hide_names else attendance.left_out
    return Report(
        columns=columns,
        rows=[_row(pupil, {one.key for one in stuck if one.pupil == pupil.name}) for pupil in asked],
        sticking=_by_title(stuck, columns, begun),
        slips=findings.commonest_slips(asked, lessons),
        teach=findings.to_teach(asked, lessons),
        guesses=findings.guesses_made(pupils, lessons),
        problems=problems,
        facts=findings.missed_facts(pupils),
        hows={where: how_solved(work) for where, work in cards.items() if work.solved and work.how},
        open_answers=open_answers(pupils, lessons, hidden=attendance.private if hide_names else ()),
        found=_ways_found(pupils),
        proving={where for where, work in cards.items() if work.proof},
        begun={title: names for title, names in begun.items() if names or lesson},
        latest=_latest(asked, columns, begun),
        headcount=Headcount(attendance.people, attendance.tries, left_out, attendance.unlisted),
        everything=everything,
    )


def _within(lesson: SetLesson, pupil: Progress, begun: dict[str, set[str]]) -> Progress:
    """Only this lesson's work."""
    if pupil.name not in begun[lesson.title]:
        return Progress(pupil.name)
    texts, ids = lesson.cards, {one.id for one in lesson.questions}
    cards = {text: w for text, w in pupil.cards.items() if text in texts or (lesson.has_the_96 and w.number)}
    return Progress(pupil.name, cards, {id: work for id, work in pupil.exercises.items() if id in ids})


def _columns(
    pupils: list[Progress], lessons: Sequence[SetLesson], begun: dict[str, set[str]], *, given: bool
) -> list[Column]:
    """Each begun lesson's work, then the 96 and any card that no lesson accounts for, then the unknown."""
    columns: list[Column] = []
    placed: dict[str, set[str]] = defaultdict(set)  # by the pupil's name
    for lesson in lessons:
        among = [pupil for pupil in pupils if pupil.name in begun[lesson.title]]
        columns += [c for c in lesson.columns if (among or given) and (c.counts or _tried(c.key, among))]
        for pupil in among:
            placed[pupil.name] |= lesson.cards
    numbers: dict[str, int | None] = {}
    for pupil in pupils:
        for text, work in pupil.cards.items():
            if text not in placed[pupil.name] or (work.number and not given):
                numbers[text] = work.number or numbers.get(text)
    unknown = {id for pupil in pupils for id in pupil.exercises} - {column.key for column in columns}
    return [*columns, *set_work.card_columns(numbers), *set_work.unknown_columns(unknown)]


def _tried(key: str, pupils: list[Progress]) -> bool:
    return any(key in pupil.cards or key in pupil.exercises for pupil in pupils)


def _stuck_on(pupil: Progress, attendance: Attendance, marks: TeachersMarks) -> Iterator[Stuck]:
    for works, card in ((pupil.cards, True), (pupil.exercises, False)):
        for key, work in works.items():
            if not work.solved:
                id = sha256(ascii((attendance.real[pupil.name].casefold(), key)).encode()).hexdigest()[:16]
                if is_stuck(work, card=card, cleared=marks.cleared.get(id, (0, 0, 0))):
                    yield Stuck(id, pupil.name, key, effort(work))


def _row(pupil: Progress, stuck: set[str]) -> PupilRow:
    works = pupil.cards | pupil.exercises
    return PupilRow(pupil.name, {key: status_of(work, stuck=key in stuck) for key, work in works.items()})


def _by_title(
    stuck: list[Stuck], columns: list[Column], begun: dict[str, set[str]]
) -> dict[str, list[Stuck]]:
    found = defaultdict(list)
    for one in stuck:
        if column := _place(one.pupil, one.key, columns, begun):
            found[column.title].append(one)
    return dict(found)


def _place(pupil: str, key: str, columns: list[Column], begun: dict[str, set[str]]) -> Column | None:
    """A card belongs to a lesson only for those who have begun it, and to the last such lesson."""
    places = [c for c in columns if c.saved_as == key and pupil in begun.get(c.group, [pupil])]
    groups = [column.group for column in places if column.group != CARDS] or [CARDS]
    return next((column for column in places if column.group == groups[-1]), None)


def _latest(pupils: list[Progress], columns: list[Column], begun: dict[str, set[str]]) -> str:
    groups: Counter[str] = Counter()
    for pupil in pupils:
        if works := pupil.cards | pupil.exercises:
            _, key = max((work.updated, key) for key, work in works.items())
            if column := _place(pupil.name, key, columns, begun):
                groups[column.group] += 1
    return max(groups, key=groups.__getitem__, default="")


def _ways_found(pupils: list[Progress]) -> dict[tuple[str, str], tuple[int, int]]:
    counts = {}
    for pupil in pupils:
        for text, work in pupil.cards.items():
            with suppress(BadInput):
                if work.found and (ways := FoundWays(Card.parse(text), work.found)).found:
                    counts[pupil.name, text] = len(ways.found), ways.total
    return counts
