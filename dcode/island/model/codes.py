"""Codes and their factor pairs: which two digits open which chest."""

from collections.abc import Iterable
from itertools import combinations_with_replacement

Pair = tuple[int, int]

DIGITS = range(1, 11)


def factor_pairs(code: int, digits: Iterable[int] = DIGITS) -> tuple[Pair, ...]:
    """The pairs of digits whose product is the code, smaller digit first: 24 has (3, 8) and (4, 6)."""
    have = set(digits)
    return tuple(
        (a, code // a) for a in sorted(have) if a * a <= code and code % a == 0 and code // a in have
    )


def code_map(digits: Iterable[int] = DIGITS) -> dict[int, tuple[Pair, ...]]:
    """Every code that two of the digits can make, smallest first, with its factor pairs."""
    pairs: dict[int, tuple[Pair, ...]] = {}
    for a, b in combinations_with_replacement(sorted(set(digits)), 2):
        pairs[a * b] = (*pairs.get(a * b, ()), (a, b))
    return dict(sorted(pairs.items()))
