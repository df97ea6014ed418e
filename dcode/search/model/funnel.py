"""How many placements are left after each statement, in any order; and so what each statement is worth."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from math import inf, log2
from typing import NamedTuple

import numpy as np

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.space import Placements
from dcode.core.puzzle.statements import Sides
from dcode.dice.map.grid import Counts, Mask, Masks

Order = tuple[int, ...]  # statements' indices

MOST_TO_ORDER_EXACTLY = 12  # the exact search counts every subset of the statements
STRIP = 1296  # columns counted at once, so that bigger dice take no more memory


class Cut(NamedTuple):
    """A statement met so many placements, and left so many."""

    met: int
    left: int

    @property
    def share(self) -> Fraction | None:
        """The share removed, or None if there was nothing to remove."""
        return Fraction(self.met - self.left, self.met) if self.met else None

    @property
    def bits(self) -> float | None:
        """How many halvings that is."""
        return None if not self.met else log2(self.met / self.left) if self.left else inf


def _passes(tables: Sequence[Mask]) -> tuple[Counts, Counts]:
    """Each subset of the tables that some cell is in, and in no others; and its cells in each column."""
    subset = np.zeros(tables[0].shape, np.int16)
    for index, table in enumerate(tables):
        subset |= table * np.int16(1 << index)
    found, columns = np.bincount(subset.ravel()) > 0, len(tables[0][0])
    cells = (found.cumsum() - 1)[subset] * columns + np.arange(columns)
    return np.flatnonzero(found), np.bincount(cells.ravel(), minlength=found.sum() * columns).reshape(
        -1, columns
    )


class Funnel:
    def __init__(self, card: Card) -> None:
        sieve = Sieve(card)
        self.card = card
        self.space = sieve.space
        self.allowed = [sieve.allowed(statement) for statement in card.statements]
        self.written: Order = tuple(range(len(self.allowed)))
        self._is_checked = [not isinstance(statement, Sides) for statement in card.statements]
        self.exact = len(self.allowed) <= MOST_TO_ORDER_EXACTLY  # whether `best` and `worst` are proved

    def survivors(self, indices: Iterable[int]) -> Placements:
        left = self.space.everything
        for index in indices:
            left &= self.allowed[index]
        return left

    def count(self, indices: Iterable[int]) -> int:
        return self.space.count(self.survivors(indices))

    def counts(self, order: Sequence[int] | None = None) -> list[int]:
        """The placements left after 0, 1, 2... statements."""
        left, counts = self.space.everything, [self.card.placements]
        for index in self.written if order is None else order:
            left &= self.allowed[index]
            counts.append(self.space.count(left))
        return counts

    def checks(self, order: Sequence[int]) -> int:
        """An order's cost: each statement must be checked against every placement that reaches it."""
        return sum(met * self._is_checked[i] for i, met in zip(order, self.counts(order), strict=False))

    def alone(self, index: int) -> Cut:
        return Cut(self.card.placements, self.count([index]))

    def last(self, index: int) -> Cut:
        """What a statement does after all the others."""
        return Cut(self.count(other for other in self.written if other != index), self.count(self.written))

    @cached_property
    def best(self) -> Order:
        return self._cheapest(1) if self.exact else self._greedy(1)

    @cached_property
    def worst(self) -> Order:
        return self._cheapest(-1) if self.exact else self._greedy(-1)

    @cached_property
    def _subsets(self) -> list[int]:
        """The count for every subset of the statements, indexed by its bits."""
        # First the placements that pass exactly each subset; then add on those that pass one statement more.
        counts = np.zeros(2 ** len(self.allowed), np.int64)
        for start in range(0, self.space.block, STRIP):
            masks = [Masks.of(self.space, allowed, slice(start, start + STRIP)) for allowed in self.allowed]
            by_sums, signs = _passes([mask.sums for mask in masks])
            by_dice, orders = _passes([mask.dice for mask in masks])
            np.add.at(counts, by_sums[:, None] & by_dice, signs @ orders.T)
        for index in self.written:
            without, with_ = counts.reshape(-1, 2, 1 << index).swapaxes(0, 1)
            without += with_
        return list(map(int, counts))

    def _cheapest(self, sign: int) -> Order:
        # What is left depends on which statements came before, not on their order: so solve each subset once.
        ways: list[tuple[int, Order]] = [(0, ())]
        for subset in range(1, len(self._subsets)):
            endings = [(index, subset ^ 1 << index) for index in self.written if subset >> index & 1]
            costs = [(sign * self._subsets[rest] * self._is_checked[i], i, ways[rest]) for i, rest in endings]
            ways.append(min((before + cost, (*order, i)) for cost, i, (before, order) in costs))
        return ways[-1][1]

    def _greedy(self, sign: int) -> Order:
        order: list[int] = []
        left = self.space.everything
        for _ in self.written:
            others = [index for index in self.written if index not in order]
            order.append(min((sign * self.space.count(left & self.allowed[i]), i) for i in others)[1])
            left &= self.allowed[order[-1]]
        return tuple(order)
