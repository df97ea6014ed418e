"""Two dice and a sign, every way: a 6 × 6 table of tiny boards for each sign and order of colours."""

from collections.abc import Callable, Sequence
from itertools import product

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.statements import COLOURS, NUMBERS, SIGNS
from dcode.dice.draw.pieces import ink_on
from dcode.dice.map import map_picture as big_map
from dcode.dice.map import map_words
from dcode.dice.map.grid import Address, Grid, Masks
from dcode.phrases import SIGN
from dcode.search.model import counting_words, space_words
from dcode.ui.kit.sheet import MARGIN, WIDTH, Box, Sheet, distance, swatch
from dcode.ui.kit.svg import DICE, DUSK, GOLD, HAZE, INK, NIGHT, at, tag, text, text_width
from dcode.words import say

CELL = (48, 31)  # one board, before scaling
TABLE_WIDTH = 6 * CELL[0] + 12  # with the gap after it
TALLEST = 326  # so that the tables, their buttons and a heading share the screen of a tablet
KEY_WIDTH = 340  # at least
LONGEST_NAME = 14  # the letters that fit over a small table at full size
LIT = "#fff6d9"
ADDRESSES = list(product(range(36), range(8)))
SOUGHT = 6  # the table of blue × red, in which the builder ends by asking for a board


def suits(card: Card) -> bool:
    return len(card.squares) == 2 and card.circles == 1


def cramped(sheet: Sheet) -> bool:
    """Whether all 288 boards would be too small to read."""
    return sheet.width < 720


class Tables:
    """Lays out some of the eight tables, four to a row, as large as the sheet and `tallest` allow."""

    def __init__(
        self,
        sheet: Sheet,
        colours: tuple[str, ...],
        lines: Sequence[int] = range(8),
        tallest: float = TALLEST,
    ) -> None:
        self.sheet, self.colours, self.lines, self.top = sheet, colours, lines, sheet.y
        self.addresses = [address for address in ADDRESSES if address[1] in lines]
        across, down = min(len(lines), 4), 1 + (len(lines) > 4)
        self.small = cramped(sheet) and len(lines) > 1  # then each board is just a light
        self.head = 68 if self.small else 28
        self.row = self.head + 6 * CELL[1] + 2
        wide = across * TABLE_WIDTH - 12
        margin = MARGIN // (2 if sheet.narrow else 1)
        self.scale = round(min((sheet.width - 2 * margin) / wide, tallest / (down * self.row)), 3)
        self.left = round(sheet.width - wide * self.scale) // 2
        sheet.y += down * self.row * self.scale + 6

    def corner(self, address: Address) -> tuple[int, int]:
        (first, second), (down, across) = divmod(address[0], 6), divmod(self.lines.index(address[1]), 4)
        return across * TABLE_WIDTH + second * CELL[0], down * self.row + self.head + first * CELL[1]

    def box(self, address: Address) -> Box:
        (x, y), scale = self.corner(address), self.scale
        return self.left + x * scale, self.top + y * scale, CELL[0] * scale, CELL[1] * scale

    def draw(self, *parts: str) -> None:
        self.sheet.add(tag("g", *parts, transform=f"translate({self.left} {self.top:g}) scale({self.scale})"))

    def cells(self, which: Callable[[Address], bool], inset: float, **attributes: object) -> str:
        size = f"h{CELL[0] - 2 * inset:g}v{CELL[1] - 2 * inset:g}h{2 * inset - CELL[0]:g}z"
        corners = (self.corner(address) for address in self.addresses if which(address))
        path = "".join(f"M{x + inset:g} {y + inset:g}{size}" for x, y in corners)
        return tag("path", d=path, stroke_linejoin="round", **attributes) if path else ""

    def boards(self, shown: Callable[[Address], bool] = lambda _: True) -> str:
        parts = [self.cells(shown, 5, fill=LIT, stroke=LIT, stroke_width=4.5)]
        for line in (line for line in self.lines if shown((0, line))):
            colours, sign = self.colours[:: -1 if line >= 4 else 1], SIGN[SIGNS[line % 4]]
            x, y = self.corner((0, line))
            name = space_words.table_name(colours, SIGNS[line % 4])
            size = 42 * LONGEST_NAME // max(len(name), LONGEST_NAME) if self.small else 16
            parts.append(text(x + 3 * CELL[0], y - self.head / 2 + 1, name, size, HAZE))
            if not self.small:
                parts += self._dice([(c, line) for c in range(36) if shown((c, line))], colours, sign)
        return tag("g", *parts, font_size=14, font_weight=700, text_anchor="middle", stroke_linejoin="round")

    def _dice(self, table: list[Address], colours: tuple[str, ...], sign: str) -> list[str]:
        """One path for a table's dice and one text for a row's digits keep the picture small."""
        here, parts = [(divmod(address[0], 6), *self.corner(address)) for address in table], []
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
        return parts


def _views(sheet: Sheet, colours: tuple[str, ...], large: int) -> list[Tables]:
    """All eight tables. A cramped sheet shows one of them again, large enough to read."""
    whole = Tables(sheet, colours)
    return [whole, Tables(sheet, colours, [large], 260)] if cramped(sheet) else [whole]


class Boards:
    """The whole space of a two-dice card. It answers the same questions as the big map."""

    def __init__(
        self, grid: Grid, left: Masks, before: Masks | None = None, width: float = WIDTH, large: int = 0
    ) -> None:
        self.sheet = sheet = Sheet(width, dark=True, alt=say(space_words.BOARDS))
        count = sum(map(left.has, ADDRESSES))
        sheet.headline(map_words.left(count, len(ADDRESSES)))
        just_gone = {a for a in ADDRESSES if before is not None and before.has(a) and not left.has(a)}
        self._views = _views(sheet, grid.card.colours, large)
        for view in self._views:
            rings = view.cells(left.has, 1.5, fill="none", stroke=GOLD, stroke_width=2.5)
            view.draw(
                view.boards(),
                view.cells(lambda address: not left.has(address), 0, fill=NIGHT, opacity=0.88),
                view.cells(just_gone.__contains__, 1, fill=big_map.EMBER, opacity=0.6),
                rings if count <= big_map.MOST_RINGS else "",
            )
        means = map_words.meanings()
        gone = [(swatch(big_map.EMBER), means["just out"])] if just_gone else []
        key = [(swatch(LIT), means["left"]), *gone, (swatch(NIGHT, stroke=HAZE), means["out"])]
        wide = max(KEY_WIDTH, round(MARGIN + sum(40 + text_width(words, 13) for _, words in key)))
        if cramped(sheet) or MARGIN + text_width(sheet.findings[0], 19) > width - wide:
            sheet.key(key)
            sheet.note(say(space_words.ENLARGE) if cramped(sheet) else "")
        else:  # beside the headline, which saves a line of a tablet's screen
            corner = Sheet(wide, dark=True, y=14)
            corner.key(key)
            sheet.add(at(width - wide, 0, *corner.parts))
            sheet.y -= 6

    def box(self, address: Address) -> Box:
        return next(view for view in reversed(self._views) if address[1] in view.lines).box(address)

    def address(self, x: float, y: float) -> Address:
        boxes = ((view.box(address), address) for view in self._views for address in view.addresses)
        return min((distance(box, x, y), address) for box, address in boxes)[1]

    def step(self, address: Address, across: int, down: int, far: bool) -> Address:
        """The next board in a direction, or the same board in the next table."""
        (first, second), (order, sign) = divmod(address[0], 6), divmod(address[1], 4)
        reach = 6 if far else 1
        sign, second = divmod(min(max(6 * sign + second + reach * across, 0), 23), 6)
        order, first = divmod(min(max(6 * order + first + reach * down, 0), 11), 6)
        return 6 * first + second, 4 * order + sign


def built(sizes: tuple[int, ...], width: float = WIDTH) -> Sheet:
    """The boards so far, with so many second numbers, first numbers, signs and orders of the colours."""
    seconds, firsts, signs, orders = sizes
    sheet = Sheet(width, dark=True, alt=say(space_words.BOARDS))
    total = seconds * firsts * signs * orders
    used = max((i + 1 for i, size in enumerate(sizes) if size > 1), default=1)
    sheet.headline(counting_words.built_so_far(sizes[:used], total, total == len(ADDRESSES)))

    def shown(address: Address) -> bool:
        (first, second), (order, sign) = divmod(address[0], len(NUMBERS)), divmod(address[1], len(SIGNS))
        return second < seconds and first < firsts and sign < signs and order < orders

    if signs == orders == 1:  # one table has the whole sheet, until there is a second
        views = [Tables(sheet, COLOURS[:2], [0], 330)]
        views[0].draw(views[0].cells(lambda address: not shown(address), 2.5, fill="none", stroke=DUSK))
    else:
        views = _views(sheet, COLOURS[:2], signs - 1 if orders == 1 else SOUGHT)
    for view in views:
        view.draw(view.boards(shown))
    return sheet
