"""Pencil marks: the values that each unknown on a card may still take."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from dcode.core.puzzle.card import Board, Card, Die, unknowns
from dcode.core.puzzle.memory import remembered
from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.space import Placements, Space, union
from dcode.core.puzzle.statements import (
    SIGNS,
    SOME,
    Calculation,
    Comparison,
    Statement,
    Unknown,
    mentions,
    speaks_of,
)

MOST_COUNTED = 16  # past this many cases, all deductions are equally hard
MOST_REMEMBERED = 100  # sets of notes, for one card
MOST_WORK = 750_000  # for one plan; see `Notebook.work`
# The same reasoning takes far longer on four big dice, and each set takes far more room.
BIG_WORK, BIG_MEMORY = 4, 40


class OutOfWork(Exception):
    """Reasoning has done all the work that one card is allowed."""


Facts = dict[Unknown, tuple[Any, ...]]  # each unknown is one of these values
Case = dict[Unknown, Any]  # each unknown is exactly this value
Choices = list[tuple[Unknown, Mapping[Any, int]]]  # unknowns, and where each takes each value
Sums = list[tuple[int, int]]


class Notes(NamedTuple):
    """What is known so far, and the sets of signs and of dice that can be built from it."""

    values: Facts
    signs: int
    dice: int
    rows: int  # of numbers, that go with those dice

    @property
    def remaining(self) -> int:
        return self.signs.bit_count() * self.dice.bit_count()

    def emptied(self) -> "Notes":
        """The notes after a clash."""
        return Notes(dict.fromkeys(self.values, ()), 0, 0, 0)

    def settled(self, kind: str, name: Any) -> Any:
        """The one value left, or None."""
        values = self.values[kind, name]  # type: ignore[index]  # a plain tuple is much quicker to make
        return values[0] if len(values) == 1 else None


def _sifting(statement: Statement, sides: int) -> float:
    """The work of finding what a statement allows."""
    work = 0.0
    if isinstance(statement, Calculation):
        work = len(statement.operands) * len(SIGNS) ** len(statement.circles)
    elif isinstance(statement, Comparison) and statement.has_arithmetic:
        work = len(mentions(*statement.sides)) * sides ** len(statement.colours) / 2
    return work


@remembered(usual=64, big=1)
def _sets(
    space: Space, squares: tuple[str, ...], colours: tuple[str, ...]
) -> Mapping[Unknown, Mapping[Any, int]]:
    """Where each unknown takes each value."""
    sets: dict[Unknown, Mapping[Any, int]] = {}
    for circle, shows in enumerate(space.circle_shows):
        sets[Unknown("sign", circle)] = shows
    for i, square in enumerate(squares):
        sets[Unknown("number", square)] = space.square_shows[i]
        sets[Unknown("colour", square)] = dict(zip(colours, space.square_has[i], strict=True))
    for colour, numbers in zip(colours, space.colour_shows, strict=True):
        sets[Unknown("shows", colour)] = numbers
    for square, holds in zip(squares, space.square_holds, strict=True):
        pairs = zip(colours, holds, strict=True)
        sets[Unknown("die", square)] = {Die(c, n): dice for c, ns in pairs for n, dice in ns.items()}
    return sets


class Notebook:
    """Keeps the notes for one card."""

    def __init__(self, card: Card) -> None:
        self.card, self.sieve = card, Sieve(card)
        self.space = space = self.sieve.space
        self.is_big = space.is_big
        self.allowed = [self.sieve.allowed(statement) for statement in card.statements]
        self.sets = _sets(space, card.squares, card.colours)
        values = {unknown: tuple(sets) for unknown, sets in self.sets.items() if unknown.kind != "die"}
        self.blank = Notes(values, space.all_signs, space.all_dice, space.all_rows)
        self.views = [self._view(statement) for statement in card.statements]
        # Most steps leave most statements' unknowns as they were, so much is asked for again.
        self._readings: dict[object, Placements] = {}
        self._counts: dict[object, int] = {}
        self._learnt: dict[tuple[int, int], Notes] = {}
        self._opening: Notes | None = None
        self._dice_in, self._dice = self.blank, Facts()  # the whole dice left in the notes last asked about
        # Roughly the microseconds spent so far. It is counted, not timed, to be the same on every computer.
        self.work = sum(_sifting(statement, card.sides) for statement in card.statements)
        self._wide = self.space.all_dice.bit_length() / 40_000  # the work of one `&` on sets of dice

    def spend(self, work: float) -> None:
        """Count some work, at a point where reasoning can stop if there has been too much."""
        self.work += work
        if self.work > MOST_WORK * (BIG_WORK if self.is_big else 1):
            raise OutOfWork

    def _make_room(self, memory: dict[Any, Any], most: int | None = None) -> None:
        if len(memory) == (BIG_MEMORY if self.is_big else most):
            del memory[next(iter(memory))]

    def every(self, kind: str) -> list[Unknown]:
        return [unknown for unknown in self.sets if unknown.kind == kind]

    def _view(self, statement: Statement) -> tuple[Unknown, ...]:
        """The unknowns to look at. A number that some die must show may be found by square or by colour."""
        by_colour = self.every("shows") if Unknown("number", SOME) in speaks_of(statement) else []
        return tuple(dict.fromkeys(unknowns(self.card, statement) + by_colour))

    def fitting(self, notes: Notes, uses: Iterable[int] = ()) -> Placements:
        """The placements that fit the notes and these statements. Its `dice` is 0 if there are none."""
        left = Placements([(notes.signs, notes.rows)] if notes.signs and notes.rows else [], notes.dice)
        for index in uses:
            self.work += 1 + len(left.sums) * len(self.allowed[index].sums) / 4
            left &= self.allowed[index]
        return self._trim(left, notes)

    def _trim(self, placements: Placements, within: Notes) -> Placements:
        """Like `Space.trim`, for some of the notes' placements. A part that is still whole cuts nothing."""
        sums, dice = placements
        self.work += 8 + 40 * self._wide + len(sums) / 4
        whole = dice == within.dice
        if (rows := union([rows for _, rows in sums])) != within.rows:
            dice &= self.space.spread(rows)
        if not whole:
            rows = self.space.gather(dice)
            sums = [(signs, some & rows) for signs, some in sums if some & rows]
        return Placements(sums, dice)

    def rules_out(self, notes: Notes, index: int) -> bool:
        """Whether a statement is false of any placement that the notes allow."""
        sums, dice = self.fitting(notes, [index])
        pairs = sum([signs.bit_count() * rows.bit_count() for signs, rows in sums])
        return dice != notes.dice or pairs < notes.signs.bit_count() * notes.rows.bit_count()

    def survey(self, fitting: Placements, among: Facts) -> Facts:
        """Which of these values appear in at least one placement."""
        signs = union([signs for signs, _ in fitting.sums])
        rows = union([rows for _, rows in fitting.sums])
        found = {}
        self.work += 8 + 2 * len(among) + len(fitting.sums) / 4
        for unknown, values in among.items():
            if len(values) > 1 or not rows:
                self.work += len(values) * (0.1 if unknown.kind in ("sign", "number") else 0.1 + self._wide)
                seen = signs if unknown.kind == "sign" else rows if unknown.kind == "number" else fitting.dice
                sets = self.sets[unknown]
                values = tuple([value for value in values if seen & sets[value]])
            found[unknown] = values
        return found

    def options(self, notes: Notes, unknowns: Iterable[Unknown]) -> Facts:
        """The values left for these unknowns. Whole dice are rarely wanted, so the notes do not list them."""
        return {u: notes.values[u] if u in notes.values else self._whole_dice(notes, u) for u in unknowns}

    def _whole_dice(self, notes: Notes, square: Unknown) -> tuple[Die, ...]:
        if notes is not self._dice_in:
            self._dice_in, self._dice = notes, {}
        if square not in self._dice:
            self._dice[square] = tuple(
                [die for die, where in self.sets[square].items() if where & notes.dice]
            )
        return self._dice[square]

    def _restrict(self, notes: Notes, facts: Facts) -> tuple[int, int, int]:
        signs, rows, dice = notes.signs, notes.rows, notes.dice
        for unknown, values in facts.items():
            where = union([self.sets[unknown][value] for value in values])
            if unknown.kind == "sign":
                signs &= where
            elif unknown.kind == "number":
                rows &= where
            else:
                dice &= where
        return signs, rows, dice

    def learn(self, notes: Notes, facts: Facts) -> Notes:
        """The notes with these facts added, and whatever follows from there being one die of each colour."""
        signs, rows, dice = self._restrict(notes, facts)
        left = self._trim(Placements([(signs, rows)] if signs and rows else [], dice), notes)
        if (key := (signs, left.dice)) not in self._learnt:
            self._make_room(self._learnt, MOST_REMEMBERED)
            rows = union([rows for _, rows in left.sums])
            self._learnt[key] = Notes(self.survey(left, notes.values), *key, rows)
        return self._learnt[key]

    def reading(self, notes: Notes, index: int) -> Placements:
        """The placements that fit one statement, and what is known of its own unknowns alone."""
        facts = {unknown: notes.values[unknown] for unknown in self.views[index]}
        if (key := (index, *facts.values())) not in self._readings:
            self._make_room(self._readings)
            signs, rows, dice = self._restrict(self.blank, facts)
            known = Placements([(signs, rows)] if signs and rows else [], dice)
            self._readings[key] = self._trim(known & self.allowed[index], self.blank)
        return self._readings[key]

    def cases(self, fitting: Placements, unknowns: Sequence[Unknown]) -> Iterator[Case]:
        """The different ways in which the placements fill these unknowns."""
        return self._cases(fitting, {unknown: self.sets[unknown] for unknown in unknowns})

    def _cases(self, fitting: Placements, sets: Mapping[Unknown, Mapping[Any, int]]) -> Iterator[Case]:
        small = [each for each in sets.items() if each[0].kind in ("sign", "number")]
        large = [each for each in sets.items() if each[0].kind not in ("sign", "number")]
        for sums, case in self._by_sums(fitting.sums, small, {}) if fitting.dice else ():
            self.work += 2 + bool(large) * 20 * self._wide
            if large:
                rows = union([rows for _, rows in sums])
                yield from self._by_dice(fitting.dice & self.space.spread(rows), large, case)
            else:
                yield case

    def _by_sums(self, sums: Sums, left: Choices, case: Case) -> Iterator[tuple[Sums, Case]]:
        if not left:
            yield sums, case
            return
        unknown, sets = left[0]
        self.work += 6 + len(sums) / 2
        for value, where in sets.items():
            if unknown.kind == "sign":
                part = [(signs & where, rows) for signs, rows in sums if signs & where]
            else:
                part = [(signs, rows & where) for signs, rows in sums if rows & where]
            if part:
                yield from self._by_sums(part, left[1:], {**case, unknown: value})

    def _by_dice(self, dice: int, left: Choices, case: Case) -> Iterator[Case]:
        if not left:
            yield case
            return
        unknown, sets = left[0]
        self.work += 3 + len(sets) * (0.1 + self._wide)
        for value, where in sets.items():
            if part := dice & where:
                yield from self._by_dice(part, left[1:], {**case, unknown: value})
                if part == dice:
                    return

    def count_cases(self, fitting: Placements, among: Facts) -> int:
        """How many cases there are of these unknowns, given every value that each can have in them."""
        open_ = {unknown: values for unknown, values in among.items() if len(values) > 1}
        if (key := (fitting.dice, *fitting.sums, *open_)) not in self._counts:
            self._make_room(self._counts)
            sets = {u: {value: self.sets[u][value] for value in values} for u, values in open_.items()}
            self._counts[key] = len(list(islice(self._cases(fitting, sets), MOST_COUNTED)))
        return self._counts[key]

    def opening(self) -> Notes:
        """Nothing known but the faces of the white dice."""
        self._opening = self._opening or self.learn(
            self.blank, dict.fromkeys(self.every("sign"), self.card.faces)
        )
        return self._opening

    def facts_on(self, board: Board) -> Facts:
        dice: Facts = {Unknown("die", square): (die,) for square, die in board.squares.items()}
        return dice | {Unknown("sign", circle): (sign,) for circle, sign in enumerate(board.circles) if sign}

    def board(self, notes: Notes) -> Board:
        """The dice that the notes have settled."""
        dice = {sq: Die(notes.settled("colour", sq), notes.settled("number", sq)) for sq in self.card.squares}
        signs = tuple(notes.settled("sign", circle) for circle in range(self.card.circles))
        return Board({square: die for square, die in dice.items() if None not in die}, signs)
