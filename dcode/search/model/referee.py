"""Which statement a board breaks first. It agrees with the checker, but a long card does not slow it."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import Any

from dcode.core.puzzle.card import Board, Card, unknowns
from dcode.core.puzzle.checker import holds
from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.space import members
from dcode.core.puzzle.statements import Calculation, Comparison, Statement


class Referee:
    """Looks arithmetic up in the solver's sets, and remembers each verdict under the dice that it read."""

    def __init__(self, card: Card) -> None:
        self.card, self._sieve = card, Sieve(card)
        self._row = {row: index for index, row in enumerate(self._sieve.space.rows)}
        self._memories: list[tuple[Callable[[Any], Any], dict[object, bool]]] = [
            (itemgetter("nothing", *self._reads(statement)), {}) for statement in card.statements
        ]
        self._blank = dict.fromkeys(["nothing", "colours", *card.squares, *card.colours])
        self._rows_by_signs, self._rows_by_colours = cache(self._calculation), cache(self._comparison)
        self._links = cache(self._links_by_colours)

    def _reads(self, statement: Statement) -> list[str | int]:
        # A square cannot have a colour that stands elsewhere, so its colour is read with all the others.
        return ["colours" if kind == "colour" else name for kind, name in unknowns(self.card, statement)]

    def first_broken(self, board: Board) -> int | None:
        numbers = board.numbers
        seen: dict[Any, Any] = {**self._blank, **numbers}
        seen.update(enumerate(board.circles))
        seen["colours"] = tuple([(square, die.colour) for square, die in board.squares.items()])
        for index, (read, verdicts) in enumerate(self._memories):
            if (broken := verdicts.get(key := read(seen))) is None:
                broken = verdicts[key] = self._breaks(index, board, numbers, key)
            if broken:
                return index
        return None

    def _breaks(self, index: int, board: Board, numbers: dict[str, int], read: Any) -> bool:
        card, statement = self.card, self.card.statements[index]
        if isinstance(statement, Calculation):
            if None in read[1:]:
                return False
            rows, names = self._rows_by_signs(index)[tuple([s or "+" for s in board.circles])], card.squares
        elif isinstance(statement, Comparison):
            rows, names = (
                self._rows_by_colours(index, frozenset(numbers).intersection(card.colours)),
                card.colours,
            )
        else:
            return holds(card, statement, board) is False
        # A die that is missing is not read, so it may as well show 1.
        return not rows >> self._row[tuple([numbers.get(name, 1) for name in names])] & 1

    def _calculation(self, index: int) -> dict[tuple[str, ...], int]:
        """The rows that a calculation allows with each choice of signs."""
        choices, allowed = self._sieve.space.signs, self._sieve.allowed(self.card.statements[index])
        found = {choices[choice]: rows for signs, rows in allowed.sums for choice in members(signs)}
        return dict.fromkeys(choices, 0) | found

    def _comparison(self, index: int, placed: frozenset[str]) -> int:
        """The colours' numbers, as rows, that break no link between the colours placed."""
        rows = self._sieve.space.all_rows
        for colours, dice in self._links(index):
            rows &= dice if placed.issuperset(colours) else -1
        return rows

    def _links_by_colours(self, index: int) -> list[tuple[tuple[str, ...], int]]:
        clue = self.card.statements[index]
        assert isinstance(clue, Comparison)
        return [(link.colours, self._sieve.allowed(link).dice) for link in clue.parts]
