"""Two dice with any number of sides, and a sign: eight tables of lights, laid out like times tables."""

from itertools import product

from dcode.core.puzzle.statements import SIGNS
from dcode.dice.draw.pieces import ink_on
from dcode.dice.map import map_words
from dcode.dice.map.grid import Address, Grid, Masks
from dcode.dice.map.map_picture import ALL, DARK, EMBER
from dcode.search.model import space_words
from dcode.ui.kit.sheet import MARGIN, WIDTH, Box, Sheet, distance, swatch
from dcode.ui.kit.svg import DICE, HAZE, rect, tag, text
from dcode.words import say

GAP = 12  # between tables
HEAD = 24  # for a table's name
BIGGEST = (36, 208)  # a light, and a table with its numbers


class Lights:
    """The whole space of a two-dice card. It answers the same questions as the big map."""

    def __init__(self, grid: Grid, left: Masks, before: Masks | None = None, width: float = WIDTH) -> None:
        self.sheet = sheet = Sheet(width, dark=True, alt=say(space_words.TABLES))
        self._sides = sides = grid.card.sides
        self._addresses = list(product(range(grid.columns), range(grid.lines)))
        lit = {address for address in self._addresses if left.has(address)}
        gone = {address for address in self._addresses if before and before.has(address)} - lit
        sheet.headline(map_words.left(len(lit), len(self._addresses)))
        self._abreast = 2 if sheet.narrow else 4
        self._pitch = (width - 2 * MARGIN + GAP) / self._abreast
        self._cell = min(BIGGEST[0], min(BIGGEST[1], self._pitch - GAP) / (sides + 1))
        self._top, self._row = sheet.y, HEAD + self._cell * (sides + 1) + GAP / 2
        for line in range(grid.lines):
            self._edges(line, grid.card.colours)
        for colour, cells in ((DARK, {*self._addresses} - lit - gone), (EMBER, gone), (ALL, lit)):
            size = f"{self._cell - 1.5:.1f}"
            corners = (self.box(address)[:2] for address in sorted(cells))
            path = "".join(f"M{x + 0.75:.1f} {y + 0.75:.1f}h{size}v{size}h-{size}z" for x, y in corners)
            sheet.add(tag("path", d=path, fill=colour) if path else "")
        sheet.y += self._row * grid.lines / self._abreast
        means = map_words.meanings()
        embers = [(swatch(EMBER), means["just out"])] if gone else []
        sheet.key([(swatch(ALL), means["left"]), *embers, (swatch(DARK, stroke=HAZE), means["out"])])
        sheet.note(space_words.tables_axes(grid.card))

    def _edges(self, line: int, colours: tuple[str, ...]) -> None:
        """A table's name, with the first die's numbers down its side and the second's along its top."""
        order, sign = divmod(line, len(SIGNS))
        first, second = colours[:: -1 if order else 1]
        (x, y, cell, _), add = self.box((0, line)), self.sheet.add
        length, size = cell * self._sides, round(min(cell * 0.72, 16), 1)
        name = space_words.table_name((first, second), SIGNS[sign])
        add(text(x + length / 2, y - cell - HEAD / 2, name, 14, HAZE, bold=True))
        add(rect(x - cell, y, cell - 1, length, DICE[first], 3))
        add(rect(x, y - cell, length, cell - 1, DICE[second], 3))
        for i in range(self._sides):
            add(text(x - cell / 2, y + cell * (i + 0.5), i + 1, size, ink_on(first)))
            add(text(x + cell * (i + 0.5), y - cell / 2, i + 1, size, ink_on(second)))

    def box(self, address: Address) -> Box:
        (first, second), (down, across) = divmod(address[0], self._sides), divmod(address[1], self._abreast)
        cell = self._cell
        x = MARGIN + self._pitch * across + (self._pitch - GAP - cell * (self._sides + 1)) / 2
        return x + cell * (second + 1), self._top + self._row * down + HEAD + cell * (first + 1), cell, cell

    def address(self, x: float, y: float) -> Address:
        return min((distance(self.box(address), x, y), address) for address in self._addresses)[1]

    def step(self, address: Address, across: int, down: int, far: bool) -> Address:
        """The next light in a direction, or the same light in the next table."""
        sides, abreast = self._sides, self._abreast
        (first, second), (row, table) = divmod(address[0], sides), divmod(address[1], abreast)
        reach, rows = sides if far else 1, 2 * len(SIGNS) // abreast
        table, second = divmod(
            min(max(sides * table + second + reach * across, 0), sides * abreast - 1), sides
        )
        row, first = divmod(min(max(sides * row + first + reach * down, 0), sides * rows - 1), sides)
        return sides * first + second, abreast * row + table
