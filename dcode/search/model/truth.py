"""A statement's truth table, read off the solver's sets.

A *case* gives a value to each fact that the statement reads. Cases are numbered in dictionary order, and a
set of them is one integer, as in `space.py`.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import prod
from typing import Any, NamedTuple

import numpy as np

from dcode.core.puzzle.card import Die, circle_places
from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.space import union
from dcode.core.puzzle.statements import COLOURS, NUMBERS, SIGNS, ColouredSquare, Comparison, Statement
from dcode.dice.map.grid import Mask, Masks, pack, unpack
from dcode.search.model.places import Choice

VALUES: dict[str, Sequence[Any]] = {"number": NUMBERS, "colour": sorted(COLOURS), "sign": sorted(SIGNS)}


class Fact(NamedTuple):
    """One thing that a statement reads: the number on A1, the number on red, the colour on A1, or a sign."""

    kind: str  # "number", "colour" or "sign"
    of: str  # a place, or a colour

    def read(self, place: str, choice: Choice) -> Any:
        """What this choice would make the fact, or None if it has no bearing on it."""
        if not isinstance(choice, Die):
            return choice if place == self.of else None
        return getattr(choice, self.kind) if self.of in (place, choice.colour) else None


@cache
def _cases_with(kinds: tuple[str, ...]) -> list[dict[Any, int]]:
    """For each fact, the cases in which it has each value."""
    sizes = [len(VALUES[kind]) for kind in kinds]
    return [
        {
            value: pack(np.tile(np.repeat(np.arange(sizes[i]) == n, prod(sizes[i + 1 :])), prod(sizes[:i])))
            for n, value in enumerate(VALUES[kind])
        }
        for i, kind in enumerate(kinds)
    ]


class Truth:
    """`true` is the set of cases in which the statement can hold, whatever the facts that are not given."""

    def __init__(self, sieve: Sieve, statement: Statement, facts: list[Fact]) -> None:
        self.facts = facts
        self.true = pack(_table(sieve, statement, facts))
        self._with = _cases_with(tuple([fact.kind for fact in facts]))

    def among(self, values: Sequence[Iterable[Any]]) -> int:
        """The cases in which each fact has one of its values."""
        cases = -1 if self.facts else 1
        for cases_with, some in zip(self._with, values, strict=True):
            cases &= union([cases_with[value] for value in some])
        return cases

    def case(self, bit: int) -> list[Any]:
        """The values in a set's only case."""
        number, values = bit.bit_length() - 1, list[Any]()
        for fact in reversed(self.facts):
            number, index = divmod(number, len(VALUES[fact.kind]))
            values.insert(0, VALUES[fact.kind][index])
        return values


def _table(sieve: Sieve, statement: Statement, facts: list[Fact]) -> Mask:
    """An axis for each fact."""
    card, space, allowed = sieve.card, sieve.space, sieve.allowed(statement)
    if isinstance(statement, ColouredSquare):
        return np.array([colour == statement.colour for colour in VALUES["colour"]])
    if isinstance(statement, Comparison):
        # In the first order of the colours, each colour's number is that of the square with its index.
        axes = [Fact("number", colour) for colour in card.colours]
        table = unpack(allowed.dice & space.all_rows, space.block)
    else:
        axes = [Fact("sign", circle) for circle in circle_places(card)]
        axes += [Fact("number", square) for square in card.squares]
        table = Masks.of(space, allowed).sums[_in_dictionary_order(tuple(space.signs))]
    table = table.reshape([len(VALUES[axis.kind]) for axis in axes])
    read = [axes.index(fact) for fact in facts]
    for unread in (axis for axis in range(len(axes)) if axis not in read):
        table = np.logical_or.reduce(table, axis=unread, keepdims=True)
    return np.moveaxis(table, read, range(len(read)))


@cache
def _in_dictionary_order(signs: tuple[tuple[str, ...], ...]) -> list[int]:
    return sorted(range(len(signs)), key=signs.__getitem__)
