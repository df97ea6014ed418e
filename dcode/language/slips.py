"""A board checked as a teacher would: not only that a statement is false, but what the slip was."""

from dataclasses import dataclass

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.checker import judge
from dcode.core.puzzle.faults import faults
from dcode.language.sentences import KINDS, say_fault

__all__ = ["KINDS", "Slip", "Verdict", "check"]


@dataclass(frozen=True)
class Slip:
    kind: str
    text: str
    statement: int


@dataclass(frozen=True)
class Verdict:
    """A mark for each statement (True, False, or None while it is open), and the slips behind the crosses."""

    marks: tuple[bool | None, ...]
    solved: bool
    slips: tuple[Slip, ...]


def check(card: Card, board: Board) -> Verdict:
    marks = judge(card, board)
    slips = (
        Slip(fault.kind, say_fault(card, fault), fault.statement) for fault in faults(card, board, marks)
    )
    return Verdict(marks, board.fills(card) and all(marks), tuple(slips))
