"""A statement's truth table, read off the solver's sets.

A *case* gives a value to each unknown that the statement reads. Cases are numbered in dictionary order, and a
set of them is one integer, as in `space.py`.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np

from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.space import union
from dcode.core.puzzle.statements import COLOURS, SIGNS, Comparison, Statement, Unknown
from dcode.dice.map.grid import Mask, Masks, pack, signs_and_rows, unpack

NAMED = {"colour": sorted(COLOURS), "sign": sorted(SIGNS)}  # every other unknown is a number


class Truth:
    """`true` is the set of cases in which the statement can hold, whatever the other unknowns are."""

    def __init__(self, sieve: Sieve, statement: Statement, unknowns: list[Unknown]) -> None:
        self.unknowns = unknowns
        self.true = pack(_table(sieve, statement, unknowns))
        # For each unknown, the last first: its values, and how far along the cases each one starts.
        self._starts: list[dict[Any, int]] = []
        size = 1
        for unknown in reversed(unknowns):
            values = NAMED.get(unknown.kind, sieve.space.numbers)
            self._starts.append({value: i * size for i, value in enumerate(values)})
            size *= len(values)

    def among(self, values: Sequence[Iterable[Any]]) -> int:
        """The cases in which each unknown has one of its values."""
        cases = 1
        for starts, some in zip(self._starts, reversed(values), strict=True):
            cases = union([cases << starts[value] for value in some])
        return cases

    def case(self, bit: int) -> list[Any]:
        """The values in a set's only case."""
        number, values = bit.bit_length() - 1, list[Any]()
        for starts in self._starts:
            number, index = divmod(number, len(starts))
            values.insert(0, [*starts][index])
        return values


def _table(sieve: Sieve, statement: Statement, unknowns: list[Unknown]) -> Mask:
    """An axis for each unknown."""
    card, space, allowed = sieve.card, sieve.space, sieve.allowed(statement)
    kinds = {unknown.kind for unknown in unknowns}
    if "colour" in kinds:
        [(_, square)] = unknowns
        has = dict(zip(card.colours, space.square_has[card.squares.index(square)], strict=True))
        return np.array([bool(allowed.dice & has.get(colour, 0)) for colour in NAMED["colour"]])
    if "shows" in kinds or isinstance(statement, Comparison):
        # In the first order of the colours, each colour's number is that of the square with its index.
        axes = [Unknown("shows", colour) for colour in card.colours]
        table = unpack(allowed.dice & space.all_rows, space.block)
    elif "sign" not in kinds:
        axes = [Unknown("number", square) for square in card.squares]
        table = unpack(signs_and_rows(allowed)[1], space.block)
    elif "number" not in kinds:
        axes = [Unknown("sign", circle) for circle in range(card.circles)]
        table = unpack(signs_and_rows(allowed)[0], len(space.signs))[_in_dictionary_order(tuple(space.signs))]
    else:
        axes = [Unknown("sign", circle) for circle in range(card.circles)]
        axes += [Unknown("number", square) for square in card.squares]
        table = Masks.of(space, allowed).sums[_in_dictionary_order(tuple(space.signs))]
    table = table.reshape([len(NAMED.get(axis.kind, space.numbers)) for axis in axes])
    read = [axes.index(unknown) for unknown in unknowns]
    for unread in (axis for axis in range(len(axes)) if axis not in read):
        table = np.logical_or.reduce(table, axis=unread, keepdims=True)
    return np.moveaxis(table, read, range(len(read)))


@cache
def _in_dictionary_order(signs: tuple[tuple[str, ...], ...]) -> list[int]:
    return sorted(range(len(signs)), key=signs.__getitem__)
