"""A statement's truth table, read off the solver's sets.

A *case* gives a value to each unknown that the statement reads. Cases are numbered in dictionary order, and a
set of them is one integer, as in `space.py`.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import prod
from typing import Any

import numpy as np

from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.space import union
from dcode.core.puzzle.statements import COLOURS, NUMBERS, SIGNS, Comparison, Statement, Unknown
from dcode.dice.map.grid import Mask, Masks, pack, unpack

VALUES: dict[str, Sequence[Any]] = {
    "number": NUMBERS,
    "shows": NUMBERS,
    "colour": sorted(COLOURS),
    "sign": sorted(SIGNS),
}


@cache
def _cases_with(kinds: tuple[str, ...]) -> list[dict[Any, int]]:
    """For each unknown, the cases in which it has each value."""
    sizes = [len(VALUES[kind]) for kind in kinds]
    return [
        {
            value: pack(np.tile(np.repeat(np.arange(sizes[i]) == n, prod(sizes[i + 1 :])), prod(sizes[:i])))
            for n, value in enumerate(VALUES[kind])
        }
        for i, kind in enumerate(kinds)
    ]


class Truth:
    """`true` is the set of cases in which the statement can hold, whatever the other unknowns are."""

    def __init__(self, sieve: Sieve, statement: Statement, unknowns: list[Unknown]) -> None:
        self.unknowns = unknowns
        self.true = pack(_table(sieve, statement, unknowns))
        self._with = _cases_with(tuple([unknown.kind for unknown in unknowns]))

    def among(self, values: Sequence[Iterable[Any]]) -> int:
        """The cases in which each unknown has one of its values."""
        cases = -1 if self.unknowns else 1
        for cases_with, some in zip(self._with, values, strict=True):
            cases &= union([cases_with[value] for value in some])
        return cases

    def case(self, bit: int) -> list[Any]:
        """The values in a set's only case."""
        number, values = bit.bit_length() - 1, list[Any]()
        for unknown in reversed(self.unknowns):
            number, index = divmod(number, len(VALUES[unknown.kind]))
            values.insert(0, VALUES[unknown.kind][index])
        return values


def _table(sieve: Sieve, statement: Statement, unknowns: list[Unknown]) -> Mask:
    """An axis for each unknown."""
    card, space, allowed = sieve.card, sieve.space, sieve.allowed(statement)
    kinds = {unknown.kind for unknown in unknowns}
    if "colour" in kinds:
        [(_, square)] = unknowns
        has = dict(zip(card.colours, space.square_has[card.squares.index(square)], strict=True))
        return np.array([bool(allowed.dice & has.get(colour, 0)) for colour in VALUES["colour"]])
    if "shows" in kinds or isinstance(statement, Comparison):
        # In the first order of the colours, each colour's number is that of the square with its index.
        axes = [Unknown("shows", colour) for colour in card.colours]
        table = unpack(allowed.dice & space.all_rows, space.block)
    else:
        axes = [Unknown("sign", circle) for circle in range(card.circles)]
        axes += [Unknown("number", square) for square in card.squares]
        table = Masks.of(space, allowed).sums[_in_dictionary_order(tuple(space.signs))]
    table = table.reshape([len(VALUES[axis.kind]) for axis in axes])
    read = [axes.index(unknown) for unknown in unknowns]
    for unread in (axis for axis in range(len(axes)) if axis not in read):
        table = np.logical_or.reduce(table, axis=unread, keepdims=True)
    return np.moveaxis(table, read, range(len(read)))


@cache
def _in_dictionary_order(signs: tuple[tuple[str, ...], ...]) -> list[int]:
    return sorted(range(len(signs)), key=signs.__getitem__)
