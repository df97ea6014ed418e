"""Solve a card exactly. Each statement allows a set of placements; the solutions are in all of them."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, reduce
from itertools import combinations, groupby, islice, permutations, product
from operator import and_
from warnings import warn

from dcode.arguments import how_many
from dcode.core.puzzle import long_clues
from dcode.core.puzzle.card import Board, Card, Die, circle_places
from dcode.core.puzzle.checker import value
from dcode.core.puzzle.memory import remembered
from dcode.core.puzzle.space import Placements, Space, space_for, union
from dcode.core.puzzle.statements import (
    RELATIONS,
    SIGNS,
    Calculation,
    ColouredSquare,
    Comparison,
    Expression,
    No,
    Operation,
    Parity,
    Sides,
    Signs,
    Statement,
    Use,
    Value,
    size,
)
from dcode.core.puzzle.values import Stage, Values, combine, sums, where

SHORT = 4  # terms: no card of ours has a longer calculation or comparison
MOST_ROWS = 100_000  # of solutions, unless more are asked for


def _stages(calculation: Calculation) -> Iterator[tuple[str | int, str | Value]]:
    """Each sign with what follows it. A long printed stretch, such as `+ 1 / 3 - 2`, is only a × and a +."""
    stages = zip(calculation.signs, calculation.operands[1:], strict=True)
    for printed, run in groupby(stages, lambda stage: stage[0] in SIGNS and isinstance(stage[1], int)):
        stretch = list(run)
        if not printed or len(stretch) <= 2:
            yield from stretch
            continue
        signs, numbers = zip(*stretch, strict=True)
        at_0, at_1 = (value(Operation((start, *numbers), signs), {}) for start in (0, 1))
        yield from [("/", 0)] if at_0 is None or at_1 is None else [("*", at_1 - at_0), ("+", at_0)]


@cache
def _arithmetic_table(space: Space) -> dict[tuple[int, int, Value], list[tuple[str, int]]]:
    """For two squares and a result: each sign that can make it, with the rows in which it does."""
    table: dict[tuple[int, int, Value], list[tuple[str, int]]] = {}
    for (i, first), (j, second) in combinations(enumerate(space.square_shows), 2):
        for sign in SIGNS:
            for result, rows in combine(first, sign, second).items():
                table.setdefault((i, j, result), []).append((sign, rows))
    return table


@cache
def _comparison_table(
    space: Space, colours: tuple[str, ...]
) -> dict[tuple[Expression, str, Expression], int]:
    """Where each die is more than, less than or equal to each other die, and each number on the dice."""
    dice: dict[Expression, Values] = dict(zip(colours, space.colour_shows, strict=True))
    sides = dice | {number: {number: space.all_dice} for number in space.numbers}
    return {
        (left, relation, right): where(dice[left], relation, sides[right])
        for left, relation, right in product(dice, RELATIONS, sides)
    }


@cache
def _clue_table(space: Space, colours: tuple[str, ...]) -> dict[Expression, Values]:
    """The values of each two dice with a sign between them."""
    dice = dict(zip(colours, space.colour_shows, strict=True))
    return {
        Operation((left, right), (sign,)): combine(dice[left], sign, dice[right])
        for (left, right), sign in product(permutations(colours, 2), SIGNS)
    }


def _term(space: Space, squares: tuple[str, ...], term: str | Value) -> Values:
    return space.square_shows[squares.index(term)] if isinstance(term, str) else {term: space.all_rows}


def _worked(space: Space, squares: tuple[str, ...], calculation: Calculation) -> list[tuple[int, int]]:
    stages = [
        Stage(
            space.circle_shows[slot] if isinstance(slot, int) else {slot: -1}, _term(space, squares, operand)
        )
        for slot, operand in _stages(calculation)
    ]
    first, result = _term(space, squares, calculation.operands[0]), _term(space, squares, calculation.result)
    return [(signs & space.all_signs, rows) for signs, rows in sums(first, stages, result)]


# A card is sifted several times over as it is solved, explained and drawn, so long statements are remembered.
_long_calculation = remembered(usual=64, big=4)(_worked)


@remembered(usual=256, big=80)
def _long_link(space: Space, colours: tuple[str, ...], link: Comparison) -> int:
    verdicts = long_clues.verdicts(link, len(space.numbers))
    return long_clues.where(verdicts, [*map(colours.index, link.colours)], space)


class Sieve:
    """Finds the placements that a statement allows, with one card's dice."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.space = space_for(len(card.squares), card.circles, card.sides)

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
        card, space = self.card, self.space
        if isinstance(statement, Calculation):
            return Placements(self._sums(statement), space.all_dice)
        if isinstance(statement, Comparison):
            return Placements(space.everything.sums, reduce(and_, map(self._link, statement.links)))
        if isinstance(statement, ColouredSquare):
            square, colour = card.squares.index(statement.square), card.colours.index(statement.colour)
            return Placements(space.everything.sums, space.square_has[square][colour])
        if isinstance(statement, (Use, No)):
            somewhere = union([shows.get(statement.number, 0) for shows in space.square_shows])
            return self.only(rows=somewhere if isinstance(statement, Use) else ~somewhere)
        if isinstance(statement, Parity):
            die = space.colour_shows[card.colours.index(statement.colour)]
            return Placements(space.everything.sums, union([die[n] for n in statement.among(space.numbers)]))
        if isinstance(statement, Sides):
            return space.everything
        if isinstance(statement, Signs):
            needs = [union([shows[face] for face in statement.faces]) for shows in space.circle_shows]
        else:  # all operations
            missing = [sign for sign in SIGNS if sign not in card.printed_signs]
            needs = [union([shows[sign] for shows in space.circle_shows]) for sign in missing]
        return self.only(signs=reduce(and_, needs, space.all_signs))

    def _sums(self, calculation: Calculation) -> list[tuple[int, int]]:
        squares, run = self.card.squares, calculation.squares
        slot, result = calculation.signs[0], calculation.result
        # Nearly every calculation is like `A1 ? B1 = 30`, and can be looked up.
        if len(run) == 2 and run == calculation.operands and type(slot) is type(result) is int:
            ways = _arithmetic_table(self.space.bare).get(
                (squares.index(run[0]), squares.index(run[1]), result), ()
            )
            shows = self.space.circle_shows[slot]
            return [(shows[sign], rows) for sign, rows in ways]
        work = _long_calculation if len(calculation.operands) > SHORT else _worked
        return work(self.space, squares, calculation)

    def _link(self, link: tuple[Expression, str, Expression]) -> int:
        space, colours, (left, relation, right) = self.space, self.card.colours, link
        # On big dice, a set for each value that `red / blue` can take would need too much room.
        if not space.is_big and (known := _comparison_table(space.bare, colours).get(link)) is not None:
            return known
        if size(left) + size(right) <= (2 if space.is_big else SHORT):
            return where(self._values(left), relation, self._values(right))
        return _long_link(space.bare, colours, Comparison((left, right), (relation,)))

    def _values(self, expression: Expression) -> Values:
        if isinstance(expression, int):
            return {expression: self.space.all_dice}
        if isinstance(expression, str):
            return self.space.colour_shows[self.card.colours.index(expression)]
        if known := _clue_table(self.space.bare, self.card.colours).get(expression):
            return known
        values = self._values(expression.terms[0])
        for sign, term in zip(expression.signs, expression.terms[1:], strict=True):
            values = combine(values, sign, self._values(term))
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

    def __init__(self, card: Card, only: Iterable[int] | None = None) -> None:
        """With `only`, the solutions need fit just those statements, but they still use all the dice."""
        self.card = card
        self._sieve = Sieve(card)
        self._allowed = allowed = [*map(self._sieve.allowed, card.statements)]
        self._solutions = self._sieve.space.common(allowed if only is None else [allowed[i] for i in only])
        self.count = self._sieve.space.count(self._solutions)

    def _count(self, indices: Iterable[int]) -> int:
        space = self._sieve.space
        return space.count(space.common([self._allowed[index] for index in indices]))

    def solutions(self, limit: int | None = 20) -> list[Board]:
        """The first few solutions, or all of them if the limit is None."""
        limit = None if limit is None else how_many(limit, "The number of solutions to list")
        return self._sieve.boards(self._solutions, limit)

    def columns(self, limit: int | None = None) -> dict[str, list[int | str]]:
        """A row for each solution: each square's number and colour, each colour's number, and each sign."""
        if limit is not None:
            limit = how_many(limit, "The number of solutions to list")
        elif self.count > MOST_ROWS:
            limit = MOST_ROWS
            warn(
                f"These are the first {limit:,} of {self.count:,} solutions. For more, give a limit.",
                stacklevel=2,
            )
        card, found = self.card, list(islice(self._sieve.space.listing(self._solutions), limit))
        table: dict[str, list[int | str]] = {}
        for i, square in enumerate(card.squares):
            table[square] = [row[i] for row, _, _ in found]
            table[f"{square} colour"] = [card.colours[order[i]] for _, order, _ in found]
        for i, colour in enumerate(card.colours):
            table[colour] = [row[order.index(i)] for row, order, _ in found]
        for i, circle in enumerate(circle_places(card)):
            table[circle] = [signs[i] for _, _, signs in found]
        return table

    @cached_property
    def spare(self) -> tuple[Statement, ...]:
        """Each clue that could go, by itself, and leave the count as it is."""
        indices = range(len(self._allowed))
        return tuple(
            statement
            for index, statement in enumerate(self.card.statements)
            if self.count
            and not isinstance(statement, Calculation | Signs | Sides)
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
