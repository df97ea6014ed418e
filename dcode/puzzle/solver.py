"""Solve a card exactly. Each statement allows a set of placements; the solutions are in all of them."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from itertools import islice, product
from typing import Any

from dcode.puzzle.card import Board, Card, Die
from dcode.puzzle.checker import compare
from dcode.puzzle.space import Placements, space_for, union
from dcode.puzzle.statements import (
    NUMBERS,
    RELATIONS,
    SIGNS,
    AllOperations,
    Calculation,
    ColouredSquare,
    Comparison,
    Expression,
    No,
    Signs,
    Statement,
    Use,
    Value,
    apply,
    mentions,
)

Values = Mapping[Any, int]  # each value that something can take, with the set in which it takes it


@cache
def _ways_from(number: int) -> dict[Value | None, list[tuple[str, int]]]:
    """The arithmetic tables: for each result, the signs and second dice that make it from this die."""
    ways: dict[Value | None, list[tuple[str, int]]] = {}
    for sign, second in product(SIGNS, NUMBERS):
        ways.setdefault(apply(number, sign, second), []).append((sign, second))
    return ways


def _combine(left: Values, sign: str, right: Values) -> Values:
    results: dict[Value, int] = {}
    for first, here in left.items():
        for second, there in right.items():
            if (both := here & there) and (result := apply(first, sign, second)) is not None:
                results[result] = results.get(result, 0) | both
    return results


def _where(left: Values, relation: str, right: Values) -> int:
    found, holds = 0, RELATIONS[relation]
    for first, here in left.items():
        if fitting := [there for second, there in right.items() if holds(first, second)]:
            found |= here & union(fitting)
    return found


class Sieve:
    """Finds the placements that a statement allows, with one card's dice."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.space = space_for(len(card.squares), card.circles)
        self.square_shows = dict(zip(card.squares, self.space.square_shows, strict=True))
        self.colour_shows = dict(zip(card.colours, self.space.colour_shows, strict=True))

    def only(self, *, signs: int = -1, rows: int = -1, dice: int | None = None) -> Placements:
        space = self.space
        sums = [(signs & space.all_signs, rows & space.all_rows)] if signs and rows else []
        return Placements(sums, space.all_dice if dice is None else dice)

    def survivors(self, statements: Iterable[Statement]) -> Placements:
        left = self.space.everything
        for statement in statements:
            left &= self.allowed(statement)
        return left

    def allowed(self, statement: Statement) -> Placements:
        space = self.space
        match statement:
            case Calculation():
                return Placements(self._sums(statement), space.all_dice)
            case Comparison():
                dice, *others = (self._link(*link) for link in statement.links)
                for other in others:
                    dice &= other
                return self.only(dice=dice)
            case ColouredSquare(square, colour):
                card = self.card
                return self.only(
                    dice=space.square_has[card.squares.index(square)][card.colours.index(colour)]
                )
            case Use(number):
                return self.only(rows=union([shows[number] for shows in space.square_shows]))
            case No(number):
                return self.only(rows=~union([shows[number] for shows in space.square_shows]))
            case AllOperations():
                signs = space.all_signs
                for sign in set(SIGNS) - self.card.printed_signs:
                    signs &= union([shows[sign] for shows in space.circle_shows])
                return self.only(signs=signs)
            case Signs(faces):
                signs = space.all_signs
                for shows in space.circle_shows:
                    signs &= union([shows[face] for face in faces])
                return self.only(signs=signs)

    def _sums(self, calculation: Calculation) -> list[tuple[int, int]]:
        match calculation:
            case Calculation((str(first), str(second)), (int(circle),), int(result)):
                # Nearly every calculation is like `A1 ? B1 = 30`, and can be looked up in the tables.
                rows = dict.fromkeys(SIGNS, 0)
                for number, here in self.square_shows[first].items():
                    for sign, other in _ways_from(number).get(result, ()):
                        rows[sign] |= here & self.square_shows[second][other]
                return [(self.space.circle_shows[circle][sign], some) for sign, some in rows.items() if some]
        first_values, *operands = (self._term(operand) for operand in calculation.operands)
        branches = [(self.space.all_signs, first_values)]
        for slot, operand in zip(calculation.signs, operands, strict=True):
            choices = self.space.circle_shows[slot] if isinstance(slot, int) else {slot: -1}
            branches = [
                (signs & where, _combine(so_far, sign, operand))
                for signs, so_far in branches
                for sign, where in choices.items()
            ]
        wanted = self._term(calculation.result)
        return [(signs, some) for signs, values in branches if (some := _where(values, "=", wanted))]

    def _term(self, term: str | int) -> Values:
        return self.square_shows[term] if isinstance(term, str) else {term: self.space.all_rows}

    def _link(self, left: Expression, relation: str, right: Expression) -> int:
        named = mentions(left, right)
        if len(named) <= len(self.card.colours):
            return _where(self._values(left), relation, self._values(right))
        # Pairing the values of two long sides could take minutes, so try the dice's few numbers instead.
        cases: list[tuple[dict[str, int], int]] = [({}, self.space.all_dice)]
        for colour in dict.fromkeys(named):
            shows = self.colour_shows[colour]
            cases = [({**numbers, colour: n}, dice & shows[n]) for numbers, dice in cases for n in NUMBERS]
        return union([dice for numbers, dice in cases if compare(left, relation, right, numbers)])

    def _values(self, expression: Expression) -> Values:
        if isinstance(expression, int):
            return {expression: self.space.all_dice}
        if isinstance(expression, str):
            return self.colour_shows[expression]
        values = self._values(expression.terms[0])
        for sign, term in zip(expression.signs, expression.terms[1:], strict=True):
            values = _combine(values, sign, self._values(term))
        return values

    def boards(self, placements: Placements, limit: int | None) -> list[Board]:
        card = self.card
        return [
            Board(
                {sq: Die(card.colours[c], n) for sq, c, n in zip(card.squares, order, row, strict=True)},
                signs,
            )
            for row, order, signs in islice(self.space.listing(placements), limit)
        ]


class Result:
    """What solving a card found: its `count`, its `solutions()`, its `spare` clues and any `clash`."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self._sieve = Sieve(card)
        self._allowed = [self._sieve.allowed(statement) for statement in card.statements]
        self.count = self._count(range(len(card.statements)))

    def _survivors(self, indices: Iterable[int]) -> Placements:
        left = self._sieve.space.everything
        for index in indices:
            left &= self._allowed[index]
        return left

    def _count(self, indices: Iterable[int]) -> int:
        return self._sieve.space.count(self._survivors(indices))

    def solutions(self, limit: int | None = 20) -> list[Board]:
        """The first few solutions, or all of them if the limit is None."""
        return self._sieve.boards(self._survivors(range(len(self._allowed))), limit)

    @cached_property
    def spare(self) -> tuple[Statement, ...]:
        """Each clue that could go, by itself, and leave the count as it is."""
        indices = range(len(self._allowed))
        return tuple(
            statement
            for index, statement in enumerate(self.card.statements)
            if self.count
            and not isinstance(statement, Calculation | Signs)
            and self._count(other for other in indices if other != index) == self.count
        )

    @cached_property
    def clash(self) -> tuple[int, ...]:
        """The indices of statements that cannot all be true, none idle. Empty if there is a solution."""
        if self.count:
            return ()
        kept = list(range(len(self._allowed)))
        for index in reversed(range(len(kept))):
            fewer = [other for other in kept if other != index]
            if not self._count(fewer):
                kept = fewer
        return tuple(kept)

    @property
    def summary(self) -> str:
        found = {0: "no solution", 1: "1 solution"}.get(self.count, f"{self.count:,} solutions")
        return f"{found} among {self.card.placements:,} placements"

    def __repr__(self) -> str:
        return f"<{self.summary}>"


def solve(card: Card) -> Result:
    return Result(card)


def count(card: Card, statements: Iterable[Statement] | None = None) -> int:
    """How many placements of the card's dice fit its statements, or the ones given."""
    sieve = Sieve(card)
    return sieve.space.count(sieve.survivors(card.statements if statements is None else statements))
