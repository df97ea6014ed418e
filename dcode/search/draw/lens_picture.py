"""A close-up of the map of placements, which shows what ruled each out."""

from collections.abc import Callable

from dcode.dice.map.grid import Address, Grid
from dcode.search.draw.parts import badge
from dcode.search.model import space_words
from dcode.ui.kit.sheet import MARGIN, Sheet, star
from dcode.ui.kit.svg import NIGHT, STARLIGHT, rect
from dcode.words import say

LENS = (12, 4)  # the most placements across and down


def _size(grid: Grid) -> tuple[int, int]:
    """The lens holds whole runs of the last square's numbers."""
    return LENS[0] - LENS[0] % grid.card.sides, LENS[1]


def lens_window(grid: Grid, address: Address) -> list[Address]:
    """The placements that the lens shows round this one."""
    (left, right), (top, bottom) = (
        (here // size * size, min(here // size * size + size, end))
        for here, size, end in zip(address, _size(grid), (grid.columns, grid.lines), strict=True)
    )
    return [(column, line) for line in range(top, bottom) for column in range(left, right)]


def lens(grid: Grid, address: Address, cause: Callable[[Address], int | None], width: float) -> Sheet:
    """A close-up of the map, with a mark for each placement: a star, or the statement that ruled it out."""
    sheet = Sheet(width, dark=True, alt=say(space_words.LENS))
    sheet.note(say(space_words.LENS))
    window = lens_window(grid, address)
    cell, (left, top) = (width - 2 * MARGIN) / _size(grid)[0], window[0]
    for index, here in enumerate(window):
        x, y = MARGIN + (here[0] - left) * cell, sheet.y + 4 + (here[1] - top) * cell
        sheet.boxes[index] = (x, y, cell, cell)
        if here == address:
            sheet.add(rect(x, y, cell, cell, NIGHT, 4, stroke=STARLIGHT, stroke_width=2))
        why, x, y = cause(here), x + cell / 2, y + cell / 2
        sheet.add(star(x, y, cell * 0.46) if why is None else badge(x, y, why, round(cell * 0.4, 1)))
    sheet.y += 4 + cell * (window[-1][1] - top + 1)
    return sheet
