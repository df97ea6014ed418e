"""What one pupil has done on the card that is on a board: how they solved it, and the ways they found."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.statements import ColouredSquare, Sides, Signs
from dcode.dice.board.ways import FoundWays
from dcode.files import progress
from dcode.files.records import FIRST_CHECK, PROOF, TRIAL, Progress, Work


class Reaction(NamedTuple):
    """How the alien takes a solution, or an answer to its question. It lasts until the next move."""

    remark: str = ""  # about the ways of a card that has several; it is translated when it is said
    cheer: str = ""  # "big", "small" or none
    praised: bool = False  # for a solve at the first Check
    numbers: Mapping[str, int] = {}  # in the remark


class CardRecord:
    """The pupil's file has the last word, since the same card may be on another board or in another tab."""

    def __init__(self, card: Card, saved: Progress, *, saves: bool) -> None:
        self.card, self.saves = card, saves
        self.work = work = saved.cards.get(str(card), Work())
        self.ways = FoundWays(card, work.found if saves else (), told_all=work.found_all)
        self.helped = False  # by this board's marks or hints
        self._how = TRIAL

    def solve(self, board: Board, *, live: bool) -> Reaction:
        self.catch_up()
        self._how = TRIAL if live or self.helped else FIRST_CHECK
        first, new = not self.work.solved, self.ways.lacks(board)
        self.work = self.work.then(Work(solved=True, how=self._how))
        remark = self.ways.add(board)
        cheer = "big" if not remark else "small" if new else ""
        return Reaction(remark, cheer, first and self.work.how == FIRST_CHECK)

    def prove(self) -> None:
        """The proof board has saved its own work."""
        self.work = self.work.then(Work(solved=True, how=PROOF))

    def answer(self, has_all: bool) -> Reaction:
        self.catch_up()
        remark, numbers = self.ways.answer(has_all)
        return Reaction(remark, "big" if self.ways.told_all else "", numbers=numbers)

    def save(self, **work: Any) -> str:
        """Returns a notice to show, usually empty."""
        found, found_all = self.ways.found.values(), self.ways.told_all
        return progress.save_card(self.card, how=self._how, found=found, found_all=found_all, **work)

    def catch_up(self) -> None:
        if self.saves:
            self.work = progress.current().cards.get(str(self.card), Work())
            self.ways.include(self.work.found)


def are_news(card: Card, marks: tuple[bool | None, ...]) -> bool:
    """Whether marks tell the pupil anything. The board itself keeps to a card's colours, signs and sides."""
    return any(
        mark is False or (mark and not isinstance(statement, ColouredSquare | Signs | Sides))
        for statement, mark in zip(card.statements, marks, strict=True)
    )
