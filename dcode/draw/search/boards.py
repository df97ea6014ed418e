"""Two dice and a sign, every way: a 6 × 6 table of tiny boards for each sign and order of colours."""

from collections.abc import Callable
from itertools import product

from dcode.draw.dice import ink_on
from dcode.draw.search import map as big_map
from dcode.draw.search.parts import MARGIN, WIDTH, Box, Sheet, swatch
from dcode.draw.svg import DICE, DUSK, GOLD, HAZE, INK, NIGHT, tag, text
from dcode.puzzle.card import Card
from dcode.puzzle.search import words
from dcode.puzzle.search.grid import Address, Grid, Masks
from dcode.puzzle.statements import NUMBERS, SIGNS
from dcode.puzzle.words import SIGN, capital

CELL = (48, 31)  # one board, before scaling
TABLE = (6 * CELL[0] + 12, 6 * CELL[1] + 30)
LIT = "#fff6d9"
ADDRESSES = list(product(range(36), range(8)))


def suits(card: Card) -> bool:
    return len(card.squares) == 2 and card.circles == 1


class Tables:
    """Lays the 288 boards out on a sheet, and finds them again."""

    def __init__(self, sheet: Sheet, colours: tuple[str, ...]) -> None:
        self.sheet, self.colours, self.top = sheet, colours, sheet.y
        across, down = (2, 4) if sheet.narrow else (4, 2)
        self.left = MARGIN // (2 if sheet.narrow else 1)
        self.scale = round((sheet.width - 2 * self.left) / (across * TABLE[0] - 12), 3)
        sheet.y += down * TABLE[1] * self.scale + 6

    def corner(self, address: Address) -> tuple[int, int]:
        (first, second), (order, sign) = divmod(address[0], 6), divmod(address[1], 4)
        across, down = (order, sign) if self.sheet.narrow else (sign, order)
        return across * TABLE[0] + second * CELL[0], down * TABLE[1] + 28 + first * CELL[1]

    def box(self, address: Address) -> Box:
        x, y = self.corner(address)
        return (
            self.left + x * self.scale,
            self.top + y * self.scale,
            CELL[0] * self.scale,
            CELL[1] * self.scale,
        )

    def address(self, x: float, y: float) -> Address:
        def distance(address: Address) -> float:
            left, top, wide, tall = self.box(address)
            return abs(complex(left + wide / 2 - x, top + tall / 2 - y))

        return min(ADDRESSES, key=distance)

    def step(self, address: Address, across: int, down: int, far: bool) -> Address:
        """The next board in a direction, or the same board in the next table."""
        left, top, wide, tall = self.box(address)
        reach = (TABLE[0] / CELL[0], TABLE[1] / CELL[1]) if far else (1.3, 1.49)
        return self.address(left + wide * (0.5 + across * reach[0]), top + tall * (0.5 + down * reach[1]))

    def draw(self, *parts: str) -> None:
        self.sheet.add(tag("g", *parts, transform=f"translate({self.left} {self.top:g}) scale({self.scale})"))

    def cells(self, which: Callable[[Address], bool], inset: float, **attributes: object) -> str:
        size = f"h{CELL[0] - 2 * inset:g}v{CELL[1] - 2 * inset:g}h{2 * inset - CELL[0]:g}z"
        corners = (self.corner(address) for address in ADDRESSES if which(address))
        path = "".join(f"M{x + inset:g} {y + inset:g}{size}" for x, y in corners)
        return tag("path", d=path, stroke_linejoin="round", **attributes) if path else ""

    def boards(self, shown: Callable[[Address], bool] = lambda _: True) -> str:
        """One path for a table's dice and one text for a row's digits keep the picture small."""
        parts = [self.cells(shown, 5, fill=LIT, stroke=LIT, stroke_width=4.5)]
        for line in (line for line in range(8) if shown((0, line))):
            colours, sign = self.colours[:: -1 if line >= 4 else 1], SIGN[SIGNS[line % 4]]
            x, y = self.corner((0, line))
            parts.append(text(x + 3 * CELL[0], y - 13, capital(f" {sign} ".join(colours)), 16, HAZE))
            here = [
                (divmod(column, 6), *self.corner((column, line)))
                for column in range(36)
                if shown((column, line))
            ]
            for side, colour in enumerate(colours):
                path = "".join(f"M{x + 7 + 26 * side} {y + 8}h8v15h-8z" for _, x, y in here)
                parts.append(tag("path", d=path, fill=DICE[colour], stroke=DICE[colour], stroke_width=4))
            for row in sorted({y for _, _, y in here}):
                boards = [(first + 1, second + 1, x) for (first, second), x, y in here if y == row]
                for offset, ink, letters in (
                    (11, ink_on(colours[0]), "".join(str(first) for first, _, _ in boards)),
                    (24, INK, sign * len(boards)),
                    (37, ink_on(colours[1]), "".join(str(second) for _, second, _ in boards)),
                ):
                    xs = " ".join(f"{x + offset:g}" for _, _, x in boards)
                    parts.append(tag("text", letters, x=xs, y=row + 20.5, fill=ink))
        return tag("g", *parts, font_size=14, font_weight=700, text_anchor="middle", stroke_linejoin="round")


class Boards(Tables):
    """The whole space of a two-dice card. It answers the same questions as the big map."""

    def __init__(self, grid: Grid, left: Masks, before: Masks | None = None, width: float = WIDTH) -> None:
        sheet = Sheet(width, dark=True, alt=words.BOARDS)
        count = sum(map(left.has, ADDRESSES))
        sheet.headline(words.left(count, len(ADDRESSES)))
        super().__init__(sheet, grid.card.colours)

        def just_gone(address: Address) -> bool:
            return before is not None and before.has(address) and not left.has(address)

        embers = self.cells(just_gone, 1, fill=big_map.EMBER, opacity=0.6)
        rings = self.cells(left.has, 1.5, fill="none", stroke=GOLD, stroke_width=2.5)
        self.draw(
            self.boards(),
            self.cells(lambda address: not left.has(address), 0, fill=NIGHT, opacity=0.88),
            embers,
            rings if count <= big_map.MOST_RINGS else "",
        )
        gone = [(swatch(big_map.EMBER), "just ruled out")] if embers else []
        sheet.key([(swatch(LIT), "left"), *gone, (swatch(NIGHT, stroke=HAZE), "ruled out")])


def built(sizes: tuple[int, ...], width: float = WIDTH) -> Sheet:
    """The boards so far, with so many second numbers, first numbers, signs and orders of the colours."""
    seconds, firsts, signs, orders = sizes
    sheet = Sheet(width, dark=True, alt=words.BOARDS)
    total = seconds * firsts * signs * orders
    used = max((i + 1 for i, size in enumerate(sizes) if size > 1), default=1)
    product = " × ".join(map(str, sizes[:used])) + " = " if used > 1 else ""
    sheet.headline(f"{product}{words.counted(total, 'way')}{' so far' * (total < len(ADDRESSES))}.")
    tables = Tables(sheet, ("red", "blue"))

    def shown(address: Address) -> bool:
        (first, second), (order, sign) = divmod(address[0], len(NUMBERS)), divmod(address[1], len(SIGNS))
        return second < seconds and first < firsts and sign < signs and order < orders

    if signs == orders == 1:  # one table has the whole sheet, until there is a second
        room = sheet.y - tables.top - 6
        tables.scale = round(min(room / TABLE[1], (width - 2 * MARGIN) / (TABLE[0] - 12)), 3)
        tables.left = round(width - (TABLE[0] - 12) * tables.scale) // 2
        sheet.y = tables.top + TABLE[1] * tables.scale + 6
        tables.draw(tables.cells(lambda a: a[1] == 0 and not shown(a), 2.5, fill="none", stroke=DUSK))
    tables.draw(tables.boards(shown))
    return sheet
