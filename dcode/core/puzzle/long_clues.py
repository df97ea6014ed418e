"""Judge a long clue for every roll of its dice at once.

A clue can hold a thousand signs, and four dice can land in 1,296 ways. `Fraction` would spend seconds on
cancelling, so a value here is a plain (top, bottom), never cancelled. The clue's length limits its digits.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product

from dcode.core.puzzle.statements import RELATIONS, Comparison, Expression, mentions

Column = list[tuple[int, int]]  # a value for each roll; its bottom is never negative

UNDEFINED = (0, 0)  # what dividing by zero gives. Any arithmetic on it gives it again.


def verdicts(link: Comparison, sides: int) -> list[bool]:
    """Whether a comparison of two sides is true, for each roll of its colours: (1, 1), (1, 2) and so on."""
    colours, holds = link.colours, RELATIONS[link.relations[0]]
    dice = dict(zip(colours, _dice(len(colours), sides), strict=True))
    left, right = (_column(side, dice, sides ** len(colours)) for side in link.sides)
    return [b > 0 and d > 0 and holds(a * d, c * b) for (a, b), (c, d) in zip(left, right, strict=True)]


@cache
def _dice(count: int, sides: int) -> list[Column]:
    return [[(roll[die], 1) for roll in product(range(1, sides + 1), repeat=count)] for die in range(count)]


def _column(expression: Expression, dice: Mapping[str, Column], rolls: int) -> Column:
    if isinstance(expression, int):
        return [(expression, 1)] * rolls
    if isinstance(expression, str):
        return dice[expression]
    total = _column(expression.terms[0], dice, rolls)
    # The signs are of equal rank, so the terms that name no colour can be gathered up and applied once.
    join, nothing = ("+", [(0, 1)]) if expression.signs[0] in "+-" else ("*", [(1, 1)])
    printed = nothing
    for sign, term in zip(expression.signs, expression.terms[1:], strict=True):
        if mentions(term):
            total = _apply(total, sign, _column(term, dice, rolls))
        else:
            printed = _apply(printed, sign, _column(term, dice, 1))
    return total if printed is nothing else _apply(total, join, printed * rolls)


def _apply(left: Column, sign: str, right: Column) -> Column:
    pairs = zip(left, right, strict=True)
    if sign == "+":
        return [(a * d + c * b, b * d) for (a, b), (c, d) in pairs]
    if sign == "-":
        return [(a * d - c * b, b * d) for (a, b), (c, d) in pairs]
    if sign == "*":
        return [(a * c, b * d) for (a, b), (c, d) in pairs]
    return [(a * d, b * c) if c > 0 else (-a * d, -b * c) if c else UNDEFINED for (a, b), (c, d) in pairs]


def where(true: Sequence[bool], shows: Sequence[Mapping[int, int]], everywhere: int) -> int:
    """Turn verdicts into a set, given the set in which each colour shows each number."""
    if all(true) or not any(true):
        return everywhere if true[0] else 0
    found, size = 0, len(true) // len(shows[0])
    for i, number in enumerate(shows[0]):
        if any(part := true[i * size : (i + 1) * size]):
            found |= where(part, shows[1:], everywhere & shows[0][number])
    return found
