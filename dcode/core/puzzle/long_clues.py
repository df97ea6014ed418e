"""Judge a long clue for every roll of its dice at once.

A clue can hold a thousand signs, and four dice can land in thousands of ways. `Fraction` would spend seconds
on cancelling, so a value here is a plain (top, bottom), never cancelled. Length limits its digits.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product

from dcode.core.puzzle.space import Space
from dcode.core.puzzle.statements import RELATIONS, Comparison, Expression, mentions

Column = list[tuple[int, int]]  # a value for each roll; its bottom is never negative

DIGIT = bytes.maketrans(bytes([False, True]), b"01")
UNDEFINED = (0, 0)  # what dividing by zero gives. Any arithmetic on it gives it again.


def verdicts(link: Comparison, sides: int) -> list[bool]:
    """Whether a comparison of two sides is true, for each roll of its colours: (1, 1), (1, 2) and so on."""
    colours, holds = link.colours, RELATIONS[link.relations[0]]
    mine, yours = ([*dict.fromkeys(mentions(side))] for side in link.sides)
    pairs: Iterable[tuple[tuple[int, int], ...]]
    if (*mine, *yours) == colours:  # no die is on both sides, so each side has far fewer rolls of its own
        pairs = product(_rolled(link.sides[0], mine, sides), _rolled(link.sides[1], yours, sides))
    else:
        pairs = zip(*(_rolled(side, colours, sides) for side in link.sides), strict=True)
    return [b > 0 and d > 0 and holds(a * d, c * b) for (a, b), (c, d) in pairs]


def _rolled(expression: Expression, colours: Sequence[str], sides: int) -> Column:
    dice = dict(zip(colours, _dice(len(colours), sides), strict=True))
    return _column(expression, dice, sides ** len(colours))


@lru_cache(maxsize=4)
def _dice(count: int, sides: int) -> list[Column]:
    rolls = product([(number, 1) for number in range(1, sides + 1)], repeat=count)
    return [list(die) for die in zip(*rolls, strict=True)]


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


def where(true: Sequence[bool], colours: Sequence[int], space: Space) -> int:
    """Turn the verdicts on some colours into a set of dice. It is written out as 0s and 1s, and then read.

    Each order's block is the same table with its axes in another order. Two moves reach every order:
    bringing the last axis to the front, and swapping the first two.
    """
    sides = len(space.numbers)
    unnamed = [colour for colour in space.orders[0] if colour not in colours]
    first = (*unnamed, *colours)
    blocks, reached = {first: bytes(true).translate(DIGIT) * sides ** len(unnamed)}, [first]
    size = space.block // sides**2  # of a stretch in which the first two dice stay the same
    starts = [(a * sides + b) * size for b in range(sides) for a in range(sides)]
    for order in reached:
        block = blocks[order]
        if (turned := (order[-1], *order[:-1])) not in blocks:
            blocks[turned] = b"".join([block[n::sides] for n in range(sides)])
            reached.append(turned)
        if (swapped := (*order[1::-1], *order[2:])) not in blocks:
            blocks[swapped] = b"".join([block[start : start + size] for start in starts])
            reached.append(swapped)
    return int(b"".join([blocks[order] for order in space.orders])[::-1], 2)
