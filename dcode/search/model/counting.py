"""Counting without a card: the product rule, and what two dice can make."""

from functools import cache
from itertools import product

from dcode.core.puzzle.statements import SIGNS, USUAL_SIDES, apply

Way = tuple[int, str, int]


def factors(dice: int, white: int, sides: int) -> dict[str, list[int]]:
    """How many options there are at each choice. Their product is the number of placements."""
    return {
        "numbers": [sides] * dice,
        "signs": [len(SIGNS)] * white,
        "colours": list(range(dice, 0, -1)),
    }


@cache
def results(sides: int = USUAL_SIDES) -> dict[int, list[Way]]:
    """Each whole number that two dice and a sign can make, smallest first, with the ways to make it."""
    ways: dict[int, list[Way]] = {}
    numbers = range(1, sides + 1)
    for sign, first, second in product(SIGNS, numbers, numbers):
        if isinstance(result := apply(first, sign, second), int):
            ways.setdefault(result, []).append((first, sign, second))
    return dict(sorted(ways.items()))
