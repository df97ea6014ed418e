"""Every placement has an address: its numbers give the column; its colours, then signs, the line."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dcode.core.puzzle.card import Board, Card, Die
from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.space import Placements, Space, union

Mask = NDArray[np.bool_]
Counts = NDArray[np.int64]
Address = tuple[int, int]  # column, line

MOST_PATCHES = (216, 96)  # across and down: each patch of a map is still big enough to see


def unpack(bits: int, length: int) -> Mask:
    packed = np.frombuffer(bits.to_bytes(-(-length // 8), "little"), np.uint8)
    return np.unpackbits(packed, count=length, bitorder="little").view(bool)


def pack(mask: Mask) -> int:
    return int.from_bytes(np.packbits(mask, axis=None, bitorder="little").tobytes(), "little")


def signs_and_rows(placements: Placements) -> tuple[int, int]:
    """The signs that go with some row, and the rows that go with some signs."""
    sums = [(signs, rows) for signs, rows in placements.sums if signs and rows]
    return union([signs for signs, _ in sums]), union([rows for _, rows in sums])


class Masks(NamedTuple):
    """A set of placements as two tables, each with a column for every row of numbers."""

    dice: Mask  # a line for each order of the colours
    sums: Mask  # a line for each choice of signs

    @staticmethod
    def of(space: Space, placements: Placements, columns: slice | Counts = slice(None)) -> "Masks":
        """Whole tables take 6 MB with twelve sides, so ask for only the `columns` that you need."""
        dice = unpack(placements.dice, space.block * len(space.orders)).reshape(-1, space.block)[:, columns]
        sums = np.zeros((len(space.signs), dice.shape[1]), bool)
        for signs, rows in placements.sums:
            sums[unpack(signs, len(space.signs))] |= unpack(rows, space.block)[columns]
        return Masks(dice, sums)

    def has(self, address: Address) -> bool:
        column, line = address
        order, signs = divmod(line, len(self.sums))
        return bool(self.dice[order, column] and self.sums[signs, column])

    def column(self, column: int) -> Mask:
        return np.outer(self.dice[:, column], self.sums[:, column]).ravel()


def buildable(
    sieve: Sieve, squares: Mapping[str, Iterable[Die]], circles: Sequence[Iterable[str]]
) -> Placements:
    """The placements that use only these dice on each square, and these signs on each circle."""
    card, space = sieve.card, sieve.space
    dice, signs = space.all_dice, space.all_signs
    for square, holds in zip(card.squares, space.square_holds, strict=True):
        dice &= sum(holds[card.colours.index(colour)][number] for colour, number in squares[square])
    for shows, faces in zip(space.circle_shows, circles, strict=True):
        signs &= sum(shows[face] for face in faces)
    return sieve.only(signs=signs, dice=dice)


def _across(card: Card) -> int:
    """As many patches as can be seen. Each holds one number on the first squares, and a run on the next."""
    across = 1
    for _ in card.squares:
        runs = max(n for n in card.numbers if card.sides % n == 0 and across * n <= MOST_PATCHES[0])
        across *= runs
        if runs < card.sides:
            break
    return across


class Grid:
    """A card's placements laid out by address, and gathered into patches where they are too many to see."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.sieve = Sieve(card)
        self.space = space = self.sieve.space
        self.columns, self.lines = space.block, len(space.orders) * len(space.signs)
        self.across, self.down = _across(card), self.lines
        while self.down > MOST_PATCHES[1]:
            self.down //= 4
        self.patch = (self.columns // self.across, self.lines // self.down)

    def masks(self, placements: Placements) -> Masks:
        return Masks.of(self.space, placements)

    def holds(self, placements: Placements, address: Address) -> bool:
        column, line = address
        order, choice = divmod(line, len(self.space.signs))
        summed = any(signs >> choice & 1 and rows >> column & 1 for signs, rows in placements.sums)
        return summed and bool(placements.dice >> order * self.columns + column & 1)

    def patches(self, masks: Masks) -> Counts:
        """How many of these placements lie in each patch, by line and then column."""
        wide, tall = self.patch
        sums = masks.sums.reshape(-1, tall, self.columns).sum(axis=1, dtype=np.int16)
        counts: Counts = (masks.dice[:, None, :] * sums).reshape(self.down, self.across, wide).sum(axis=2)
        return counts

    def board(self, address: Address) -> Board:
        column, line = address
        card, space = self.card, self.space
        order, signs = divmod(line, len(space.signs))
        dice = zip(card.squares, space.orders[order], space.rows[column], strict=True)
        return Board({square: Die(card.colours[c], number) for square, c, number in dice}, space.signs[signs])

    def first_in_patch(self, masks: Masks, across: int, down: int) -> Address | None:
        wide, tall = self.patch
        columns, lines = range(across * wide, (across + 1) * wide), range(down * tall, (down + 1) * tall)
        return next(((x, y) for x in columns for y in lines if masks.has((x, y))), None)

    def after(self, masks: Masks, address: Address) -> Address | None:
        """The next of these placements, down each column in turn and round to the start."""
        columns = np.flatnonzero(masks.dice.any(axis=0) & masks.sums.any(axis=0)).tolist()
        for column in (column for column in columns if column >= address[0]):
            for line in np.flatnonzero(masks.column(column)).tolist():
                if (column, line) > address:
                    return column, line
        return (columns[0], int(masks.column(columns[0]).argmax())) if columns else None
