"""The solutions that a pupil has found of a card with several, and whether they are all of them."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from math import factorial
from typing import Any

from dcode.core.puzzle import solver
from dcode.core.puzzle.card import Board, Card, colours_in
from dcode.core.puzzle.checker import judge
from dcode.dice.board import board_words as says
from dcode.errors import BadInput
from dcode.files.records import MOST_FOUND
from dcode.language.hints import Hint
from dcode.words import say

MOST_TO_LIST = 40  # nobody is urged to find more ways than this

# The number on each square, the sign in each circle, and each square's colour ("" where that is no matter).
Way = tuple[tuple[int, ...], tuple[str | None, ...], tuple[str, ...]]
Remarked = tuple[str, dict[str, int]]  # one of the alien's sentences, still to be said, and its numbers


class FoundWays:
    """Two solutions are one way if they differ only in colours that the card never names.

    So `A1 + B1 = 7` has 12 solutions, but the six ways that a child would count.
    """

    def __init__(self, card: Card, saved: Iterable[Any] = (), *, told_all: bool = False) -> None:
        self.card = card
        self._named = {colour for statement in card.statements for colour in colours_in(statement)}
        self.found: dict[Way, Board] = {}  # in the order of finding
        self._answers = 0  # since the last find
        self._sorted = False
        self.include(saved)
        self.told_all = told_all and bool(self.found) and self._missing == 0

    @cached_property
    def total(self) -> int:
        """Any order of the unnamed colours is a solution if one is, so they divide out exactly."""
        return solver.count(self.card) // factorial(len(self.card.colours) - len(self._named))

    @property
    def sought(self) -> bool:
        """Whether to ask if these are all. Before a first find, the question would give something away."""
        return bool(self.found) and not self.told_all

    def way(self, board: Board) -> Way:
        dice = [board.squares[square] for square in self.card.squares]
        colours = tuple(die.colour if die.colour in self._named else "" for die in dice)
        return tuple(die.number for die in dice), board.circles, colours

    def lacks(self, solution: Board) -> bool:
        return self.total > 1 and self.way(solution) not in self.found

    def include(self, saved: Iterable[Any]) -> None:
        """Takes in saved boards, passing over any that is not a solution."""
        for dice in saved:
            with suppress(BadInput):
                board = Board.from_json(self.card, dice)
                if board.fills(self.card) and all(judge(self.card, board)):
                    self.add(board)

    def add(self, solution: Board) -> str:
        """Collects a solution, and gives what the alien says of it: nothing, if the card has just one way."""
        if self.total < 2:
            return ""
        if (twin := self.found.get(self.way(solution))) is not None:
            return says.REPEAT if twin == solution else says.REPEAT_IN_OTHER_COLOURS
        if len(self.found) >= MOST_FOUND:
            return says.LIST_FULL
        self.found[self.way(solution)], self._answers = solution, 0
        return says.NEW_WAY if len(self.found) > 1 else says.FIRST_WAY

    def answer(self, has_all: bool) -> Remarked:
        """The truth about "Have you got them all?" A second answer with no new find gets more help."""
        self._answers += 1
        self._sorted = True
        if not self._missing:
            self.told_all = True
            return says.ALL_FOUND if has_all else says.ALL_FOUND_AFTER_ALL, {"count": self.total}
        if self.total > MOST_TO_LIST:
            return says.TOO_MANY if self._answers == 1 else says.HOW_MANY, {"count": self.total}
        if self._answers > 1:
            return self._gap()
        if len(self.found) == 1:
            return says.MORE_THAN_ONE if has_all else says.RIGHT_MORE_THAN_ONE, {}
        return says.NOT_ALL if has_all else says.RIGHT_NOT_ALL, {}

    def hints(self) -> Callable[[], list[Hint]]:
        """Towards a way that is still to find, since the card's own hints might lead to a repeat."""
        what, numbers = self._gap() if self._missing else (says.NO_GAP, {})
        return lambda: [
            Hint(
                say(says.LOOK_AT_WAYS),
                say(says.GO_IN_ORDER),
                say(what, **numbers),
                squares=(self.first_square,),
            )
        ]

    @property
    def first_square(self) -> str:
        return self.card.calculations[0].squares[0]

    def listed(self) -> list[Way]:
        """As they were found; or, once the pupil has answered, sorted so that a gap shows."""
        if self._sorted or self.told_all:
            return sorted(self.found, key=lambda way: (self._start(way), way))
        return list(self.found)

    @property
    def _missing(self) -> int:
        return self.total - len(self.found)

    def _start(self, way: Way) -> int:
        return way[0][self.card.squares.index(self.first_square)]

    def _gap(self) -> Remarked:
        starts = [self._start(way) for way in self.found]
        number = next(n for n, ways in self._by_start.items() if starts.count(n) < ways)
        return says.ANOTHER_START if number in starts else says.NEW_START, {"number": number}

    @cached_property
    def _by_start(self) -> dict[int, int]:
        """How many ways start with each number. They are counted, as there may be millions."""
        sieve = solver.Sieve(self.card)
        shows = sieve.space.square_shows[self.card.squares.index(self.first_square)]
        left, repeats = sieve.survivors(self.card.statements), solver.count(self.card) // self.total
        return {n: sieve.space.count(left & sieve.only(rows=shows[n])) // repeats for n in self.card.numbers}
