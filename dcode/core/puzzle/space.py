"""Sets of placements, small enough to count eight million of them in a blink.

A placement is three choices: a *row* of numbers for the squares, an *order* of the colours, and a sign for
each circle. Number the ways of making a choice, and a set of them is one Python integer, with a bit for
each member. `&` then means "and", and `|` means "or".

No statement ties signs to colours. So a set of placements needs only two small parts:

- `sums`: which signs go with which rows, as a list of (set of signs, set of rows) that do not overlap;
- `dice`: which orders go with which rows, as one set with a block of rows for each order.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache, lru_cache, reduce
from itertools import permutations, product
from operator import and_, or_
from typing import NamedTuple, TypeVar

from dcode.core.puzzle.memory import remembered
from dcode.core.puzzle.statements import COLOURS, SIGNS, USUAL_SIDES

T = TypeVar("T")

DIGITS = 9  # in binary, of the most choices of signs that can go with a row: 256
FEW = 3  # sums


class AllSums(list[tuple[int, int]]):
    """Any signs with any row."""


class Placements(NamedTuple):
    sums: list[tuple[int, int]]
    dice: int

    def __and__(self, other: "Placements") -> "Placements":
        # Most statements leave one part whole, and then there is nothing to compare.
        dice = self.dice if self.dice is other.dice else self.dice & other.dice
        if isinstance(other.sums, AllSums):
            return Placements(self.sums, dice)
        sums = [
            (signs, rows)
            for my_signs, my_rows in self.sums
            for your_signs, your_rows in other.sums
            if (rows := my_rows & your_rows) and (signs := my_signs & your_signs)
        ]
        return Placements(sums, dice)


def union(sets: list[int]) -> int:
    return reduce(or_, sets) if sets else 0


def members(bits: int) -> Iterator[int]:
    """The positions of the bits that are set, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


@lru_cache(maxsize=4)  # one clue after another is often tried on the same sums
def _in_binary(*sums: tuple[int, int]) -> list[tuple[int, int]]:
    """How many choices of signs go with each row: the rows whose count has a 1, a 2, a 4 and so on."""
    digits = [0] * DIGITS
    for signs, rows in sums:
        for digit in members(signs.bit_count()):
            carry = rows
            while carry:
                digits[digit], carry = digits[digit] ^ carry, digits[digit] & carry
                digit += 1
    return [(1 << digit, rows) for digit, rows in enumerate(digits) if rows]


def _index(choices: Sequence[Sequence[T]], place: int, values: Sequence[T]) -> dict[T, int]:
    """For each value, the set of the choices that have it in this place."""
    found = dict.fromkeys(values, 0)
    for i, choice in enumerate(choices):
        found[choice[place]] |= 1 << i
    return found


def is_big(squares: int, sides: int) -> bool:
    """Whether sets of dice are longer than on any card with the usual dice."""
    return squares == len(COLOURS) and sides > USUAL_SIDES


class Space:
    """Every placement on so many squares and circles. Squares, circles and colours are counted from 0."""

    def __init__(self, squares: int, sides: int) -> None:
        self.bare = self  # the space with no circles
        self.numbers = numbers = tuple(range(1, sides + 1))
        self.is_big = is_big(squares, sides)
        self.rows = list(product(numbers, repeat=squares))
        self.orders = list(permutations(range(squares)))
        self.block = len(self.rows)
        self.all_rows = (1 << self.block) - 1
        self.all_dice = (1 << self.block * len(self.orders)) - 1
        self._set_circles(0)
        each = range(squares)
        # A set of rows for [square][number].
        self.square_shows = [_index(self.rows, square, numbers) for square in each]
        # A set of dice for [square][colour], and for [colour][number].
        self.square_has = [[self._blocks(square, colour) for colour in each] for square in each]
        self.colour_shows = [
            {n: sum(self._holds(square, colour, n) for square in each) for n in numbers} for colour in each
        ]

    def _set_circles(self, circles: int) -> None:
        self.signs = list(product(SIGNS, repeat=circles))
        self.all_signs = (1 << len(self.signs)) - 1
        self.everything = Placements(AllSums([(self.all_signs, self.all_rows)]), self.all_dice)
        # A set of signs for [circle][sign].
        self.circle_shows = [_index(self.signs, circle, SIGNS) for circle in range(circles)]

    def with_circles(self, circles: int) -> "Space":
        """The same dice, whose sets are shared, with so many circles."""
        space = copy(self)
        space._set_circles(circles)
        return space

    def _holds(self, square: int, colour: int, number: int) -> int:
        return self.square_has[square][colour] & self.spread(self.square_shows[square][number])

    @property
    def square_holds(self) -> list[list[dict[int, int]]]:
        """A set of dice for [square][colour][number]. Counting does without these."""
        return self.bare._every_hold()

    @remembered(usual=None, big=1)
    def _every_hold(self) -> list[list[dict[int, int]]]:
        each = range(len(self.square_shows))
        return [[{n: self._holds(sq, colour, n) for n in self.numbers} for colour in each] for sq in each]

    def _blocks(self, square: int, colour: int) -> int:
        return sum(self.all_rows << self.block * i for i, o in enumerate(self.orders) if o[square] == colour)

    def spread(self, rows: int) -> int:
        """These rows, with the colours in every order."""
        blocks = 1
        while blocks < len(self.orders):
            rows |= rows << self.block * blocks
            blocks *= 2
        return rows & self.all_dice

    def gather(self, dice: int) -> int:
        """The rows that go with at least one order."""
        blocks = len(self.orders)
        while blocks > 1:
            blocks = (blocks + 1) // 2
            dice |= dice >> self.block * blocks
        return dice & self.all_rows

    def common(self, sets: Sequence[Placements]) -> Placements:
        """The placements that are in all of these sets."""
        return reduce(and_, sets) if sets else self.everything

    def trim(self, placements: Placements) -> Placements:
        """The same set, with each part cut down to what the other part allows."""
        dice = placements.dice & self.spread(union([rows for _, rows in placements.sums]))
        rows = self.gather(dice)
        return Placements([(signs, some & rows) for signs, some in placements.sums if some & rows], dice)

    def count(self, placements: Placements) -> int:
        sums, dice = placements
        if dice is self.all_dice:
            return len(self.orders) * sum([signs.bit_count() * rows.bit_count() for signs, rows in sums])
        # Spreading is slow, so with many sums it is done only once for each binary digit.
        weighted = _in_binary(*sums) if len(sums) > FEW else [(s.bit_count(), rows) for s, rows in sums]
        return sum([weight * (self.spread(rows) & dice).bit_count() for weight, rows in weighted])

    def listing(
        self, placements: Placements
    ) -> Iterator[tuple[tuple[int, ...], tuple[int, ...], tuple[str, ...]]]:
        """Each placement as (numbers, colours, signs), in that order of importance."""
        sums, dice = self.trim(placements)
        data = dice.to_bytes(self.block * len(self.orders) // 8 + 1, "little")  # a shift would copy it all
        for row in members(self.gather(dice)):
            fitting = sum(signs for signs, rows in sums if rows >> row & 1)
            for i, order in enumerate(self.orders):
                byte, bit = divmod(self.block * i + row, 8)
                if data[byte] >> bit & 1:
                    for signs in members(fitting):
                        yield self.rows[row], order, self.signs[signs]


@cache
def space_for(squares: int, circles: int, sides: int) -> Space:
    return space_for(squares, 0, sides).with_circles(circles) if circles else Space(squares, sides)
