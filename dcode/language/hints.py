"""Help from the board as it stands, in three depths: where to look, why, and what follows."""

from collections.abc import Iterable
from dataclasses import dataclass

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.reasoning.evidence import case_rows
from dcode.core.puzzle.reasoning.glyphs import CaseRow
from dcode.core.puzzle.reasoning.grounds import Reason
from dcode.core.puzzle.reasoning.notes import Notebook
from dcode.core.puzzle.reasoning.nudges import FromAnAnswer, Nudge, Unsolvable, WrongDie, nudges
from dcode.core.puzzle.statements import Unknown
from dcode.language.cases import Table, table_of
from dcode.language.sentences import say_chain, say_nudge


@dataclass(frozen=True)
class HintStep:
    """One short step on the way from a wrong die to what it breaks."""

    text: str
    uses: tuple[int, ...] = ()
    cases: tuple[CaseRow, ...] = ()


@dataclass(frozen=True)
class Hint:
    """`uses`, `squares` and `circles` say what to light up. `mistake` is true if a placed die is wrong."""

    where: str
    why: str
    what: str
    uses: tuple[int, ...] = ()
    squares: tuple[str, ...] = ()
    circles: tuple[int, ...] = ()
    mistake: bool = False
    table: Table | None = None
    cases: tuple[CaseRow, ...] = ()  # to draw beside `why`
    steps: tuple[HintStep, ...] = ()  # for a mistake, `why` one step at a time


def hint(card: Card, board: Board) -> Hint:
    book = Notebook(card)
    return _hint(book, nudges(book, board)[0])


def hints(card: Card, board: Board) -> list[Hint]:
    """The hints from this board up to the first that lets a die be placed. A mistake comes first."""
    book = Notebook(card)
    return [_hint(book, nudge) for nudge in nudges(book, board)]


def _hint(book: Notebook, nudge: Nudge) -> Hint:
    words = say_nudge(book.card, nudge)
    match nudge:
        case Reason():
            placed = [Unknown("die", die.square) for die in nudge.placed + nudge.left_over]
            spots = _spots(book.card, [*nudge.finds, *placed])
            return Hint(*words, nudge.uses, *spots, table=table_of(book, nudge), cases=case_rows(book, nudge))
        case Unsolvable(clash):
            return Hint(*words, clash)
        case FromAnAnswer(unknown):
            return Hint(*words, (), *_spots(book.card, [unknown]))
        case WrongDie(unknown):
            steps = _steps(book, nudge)
            uses = tuple(sorted({index for step in steps for index in step.uses}))
            return Hint(*words, uses, *_spots(book.card, [unknown]), mistake=True, steps=steps)
    return Hint(*words)


def _steps(book: Notebook, wrong: WrongDie) -> tuple[HintStep, ...]:
    first, *texts = say_chain(book.card, wrong)
    steps = [HintStep(first, (wrong.fault.statement,) if wrong.fault else ())]
    for text, link in zip(texts, wrong.chain, strict=True):
        unexplained = wrong.skips and link is wrong.chain[-1]  # its dice would come from nowhere
        steps.append(HintStep(text, link.uses, () if unexplained else case_rows(book, link)))
    return tuple(steps)


def _spots(card: Card, unknowns: Iterable[Unknown]) -> tuple[tuple[str, ...], tuple[int, ...]]:
    names = [unknown.name for unknown in unknowns]
    return tuple(sq for sq in card.squares if sq in names), tuple(n for n in names if isinstance(n, int))
