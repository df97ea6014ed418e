"""A card solved one reason at a time, as data that the walkthrough, the keys and the commands all read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from math import prod
from typing import Any, overload

from dcode import words
from dcode.arguments import index_into
from dcode.core.puzzle.card import Board, Card, Die
from dcode.core.puzzle.reasoning.evidence import case_rows
from dcode.core.puzzle.reasoning.glyphs import CaseRow
from dcode.core.puzzle.reasoning.grounds import Reason
from dcode.core.puzzle.reasoning.notes import Notebook, Notes
from dcode.core.puzzle.reasoning.plans import Plan, plan, whole_plan
from dcode.core.puzzle.reasoning.telling import tell, whole_telling
from dcode.core.puzzle.solver import solve
from dcode.core.puzzle.statements import COLOURS, Signs
from dcode.errors import BadInput
from dcode.language.cases import Table, table_of
from dcode.language.naming import board_text, title
from dcode.language.sentences import as_placed, say_blame, say_ending, say_reason, say_tally

MOST_OPEN = 3  # things that are named, when several solutions are left


@dataclass(frozen=True)
class Candidates:
    """The dice still possible on each square, and the signs still possible on each circle."""

    squares: Mapping[str, tuple[Die, ...]]
    circles: tuple[tuple[str, ...], ...]

    def numbers(self, square: str) -> tuple[int, ...]:
        return tuple(sorted({die.number for die in self.squares[square]}))

    def colours(self, square: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(die.colour for die in self.squares[square]))

    @property
    def remaining(self) -> int:
        """How many placements can be built from these, with each colour used once."""
        colours = [[die.colour for die in dice] for dice in self.squares.values()]
        orders = permutations(COLOURS, len(colours))
        dice = sum(prod(here.count(c) for here, c in zip(colours, order, strict=True)) for order in orders)
        return dice * prod(map(len, self.circles))

    def board(self) -> Board:
        """Whatever has only one candidate left."""
        dice = {square: dice[0] for square, dice in self.squares.items() if len(dice) == 1}
        return Board(dice, tuple(signs[0] if len(signs) == 1 else None for signs in self.circles))


@dataclass(frozen=True, repr=False)
class Step:
    """One reason. `uses` has the indices of the statements that it cites."""

    why: str
    what: str
    technique: str
    uses: tuple[int, ...]
    before: Candidates
    after: Candidates
    table: Table | None
    cases: tuple[CaseRow, ...] = ()

    @property
    def text(self) -> str:
        return f"{self.why} {self.what}"

    @property
    def remaining(self) -> int:
        return self.after.remaining

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "technique": self.technique,
            "uses": list(self.uses),
            "squares": {square: [list(die) for die in dice] for square, dice in self.after.squares.items()},
            "circles": [list(signs) for signs in self.after.circles],
            "remaining": self.remaining,
            "table": self.table and self.table._asdict(),
        }

    def __repr__(self) -> str:
        return f"<{self.technique}: {self.text}>"


@dataclass(frozen=True, repr=False)
class Explanation(Sequence[Step]):
    """The steps, and how they end: with `one` solution, `none` or `several`."""

    card: Card
    start: Candidates
    steps: tuple[Step, ...]
    outcome: str
    ending: str
    checks: tuple[str, ...]  # every statement, verified on the one solution
    solutions: tuple[Board, ...]  # the one, or two that differ
    cut_short: bool = False  # the steps stop early. The outcome is counted, so it still holds.
    language: str = field(default_factory=words.current)  # that it was made in, and keeps to

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | Sequence[Step]:
        if not isinstance(index, slice):
            return self.steps[index_into(len(self), index, "step")]
        try:
            return self.steps[index]
        except (TypeError, ValueError):
            raise BadInput("A slice of steps takes whole numbers, as in steps[1:3].") from None

    def __len__(self) -> int:
        return len(self.steps)

    def columns(self) -> dict[str, list[int | str]]:
        """A row for each step, with the placements that are left before it and after it."""
        statements = self.card.statements
        return {
            "step": [*range(1, len(self) + 1)],
            "technique": [step.technique for step in self.steps],
            "uses": ["; ".join(str(statements[index]) for index in step.uses) for step in self.steps],
            "before": [step.before.remaining for step in self.steps],
            "remaining": [step.remaining for step in self.steps],
            "text": [step.text for step in self.steps],
        }

    def lines(self, *, counts: bool = False) -> Iterator[str]:
        """The steps as plain text. On two dice the placements left are counted only if `counts` asks."""
        with words.speaking(self.language):
            return iter([*self._lines(counts or len(self.card.squares) > 2)])

    def _lines(self, counts: bool) -> Iterator[str]:
        for number, step in enumerate(self.steps, 1):
            yield f"{number:>2}. {step.text} {say_tally(step.technique, step.remaining if counts else None)}"
            if step.table and counts:
                rows = [step.table.header, *step.table.rows]
                widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
                yield from (("      " + "   ".join(map(str.ljust, row, widths))).rstrip() for row in rows)
        yield self.ending
        yield from (f"  ✓ {check}" for check in self.checks)
        if self.outcome == "several" or self.cut_short:
            yield from (f"  {board_text(self.card, board)}" for board in self.solutions)

    def __repr__(self) -> str:
        with words.speaking(self.language):
            return "\n".join(filter(None, [title(self.card), *self.lines()]))


def explain(card: Card) -> Explanation:
    result = solve(card)
    book, planned = whole_plan(card) if result.count else _plan_for_clash(card, result.clash)
    reasons = whole_telling(card) if result.count else tell(book, book.blank, planned)
    finished = planned.finished
    start = before = _candidates(book, book.blank)
    steps = []
    for reason in reasons:
        steps.append(_step(book, reason, before, result.clash))
        before = steps[-1].after
    solutions = tuple(result.solutions(2))
    marks = (reasons[-1].after if reasons else book.blank).values
    open_ = sorted((u for u in marks if len(marks[u]) > 1 and u.kind != "shows"), key=lambda u: len(marks[u]))
    ending = say_ending(card, result.count, {u: marks[u] for u in open_[:MOST_OPEN]}, cut_short=not finished)
    checked = card.statements if finished and result.count == 1 else ()
    checks = tuple(as_placed(card, statement, solutions[0]) for statement in checked)
    outcome = {0: "none", 1: "one"}.get(result.count, "several")
    return Explanation(card, start, tuple(steps), outcome, ending, checks, solutions, not finished)


def _plan_for_clash(card: Card, clash: tuple[int, ...]) -> tuple[Notebook, Plan]:
    # A pupil who was told of only + and − must not hear of ×, even on a card that clashes.
    faces = [index for index, statement in enumerate(card.statements) if isinstance(statement, Signs)]
    book = Notebook(card)
    return book, plan(book, book.blank, sorted({*clash, *faces}))


def _candidates(book: Notebook, notes: Notes) -> Candidates:
    dice = book.options(notes, book.every("die"))
    signs = tuple(notes.values[unknown] for unknown in book.every("sign"))
    return Candidates({unknown.name: options for unknown, options in dice.items()}, signs)


def _step(book: Notebook, reason: Reason, before: Candidates, clash: tuple[int, ...]) -> Step:
    (why, what), uses = say_reason(book.card, reason), reason.uses
    if not reason.after.dice:
        uses = tuple(sorted({*uses, *clash}))
        what = say_blame(book.card, uses)
    after = _candidates(book, reason.after)
    return Step(
        why, what, reason.technique, uses, before, after, table_of(book, reason), case_rows(book, reason)
    )
