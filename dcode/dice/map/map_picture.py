"""The map of a card's placements: numbers across, colours and signs down, and the survivors alight."""

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING

import numpy as np

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.statements import SIGNS, USUAL_SIDES
from dcode.dice.draw.pieces import ink_on
from dcode.dice.map import map_words
from dcode.dice.map.grid import Address, Counts, Grid, Mask, Masks, buildable
from dcode.phrases import SIGN
from dcode.ui.kit.sheet import MARGIN, WIDTH, Box, Sheet, distance, swatch
from dcode.ui.kit.svg import DICE, GOLD, HAZE, STARLIGHT, circle, rect, sideways, stroke, tag, text
from dcode.words import say

if TYPE_CHECKING:
    from dcode.language.explanation import Candidates

DARK, EMBER, SOME, ALL = "#090c26", "#3d3583", "#e8952f", "#ffe9a3"
HEIGHT = 96  # for each square
MOST_RINGS = 24


class Map:
    """Draws the `left` placements on a sheet. Those in `before` as well glow faintly, as just removed."""

    def __init__(
        self, grid: Grid, left: Masks, before: Masks | None = None, width: float = WIDTH, tallest: float = inf
    ) -> None:
        self.grid, self.left = grid, left
        self.counts: Counts = grid.patches(left)
        self.sheet = sheet = Sheet(width, dark=True, alt=say(map_words.MAP))
        sheet.headline(map_words.left(int(self.counts.sum()), grid.card.placements))
        squares = len(grid.card.squares)
        self.x = MARGIN + 16 + squares * 14 + (16 if squares < 4 and grid.card.circles else 2)
        self.wide, self.tall = width - MARGIN - self.x, min(HEIGHT * max(squares, 3), grid.down * 48, tallest)
        # The second square's numbers are written too, if there is room for them all.
        roomy = not sheet.narrow and self.wide >= 9 * grid.card.sides**2
        self._named = grid.card.squares[: 2 if roomy and grid.card.sides < 10 else 1]
        self.y = round(sheet.y) + (58 if len(self._named) > 1 else 44)
        gone = (grid.patches(before) > 0) & (self.counts == 0) if before else self.counts < 0
        self._patches(gone)
        self._across()
        self._down()
        self._rings()
        sheet.y = self.y + self.tall + 8
        size, means = grid.patch[0] * grid.patch[1], map_words.meanings()
        lit = [(ALL, "all"), (SOME, "some")] if size > 1 else [(ALL, "left")]
        lit += [(EMBER, "just out")] if gone.any() else []
        key = [(swatch(colour), means[what]) for colour, what in lit]
        sheet.key([*key, (swatch(DARK, stroke=HAZE), means["out"])])
        scale = map_words.map_scale(size, squares == 4 and grid.card.circles > 0)
        sheet.note(f"{scale} {map_words.letters(grid.card.colours)}".strip())
        if grid.card.sides != USUAL_SIDES:
            sheet.note(map_words.left_out(grid.card, len(self._named), size))

    def _patches(self, gone: Mask) -> None:
        grid, counts = self.grid, self.counts
        full = counts == grid.patch[0] * grid.patch[1]
        layers = ((gone, EMBER), ((counts > 0) & ~full, SOME), (full, ALL))
        # On a phone a patch is a pixel wide, so when few are alight they are drawn twice as wide.
        faint = self.wide < 1.5 * grid.across and np.count_nonzero(counts) < counts.size / 20
        paths = (
            tag("path", d=_runs(mask), stroke=colour, stroke_linecap="square" if faint else None)
            for mask, colour in layers
            if mask.any()
        )
        move = f"translate({self.x} {self.y}) scale({self.wide / grid.across:.4f} {self.tall / grid.down:g})"
        self.sheet.add(
            rect(self.x, self.y, self.wide, self.tall, DARK),
            tag("g", *paths, transform=move, fill="none", shape_rendering="crispEdges"),
        )

    def _across(self) -> None:
        squares, x, y, wide = self.grid.card.squares, self.x, self.y, self.wide
        add, named, sides = self.sheet.add, self._named, self.grid.card.sides
        add(text(x + wide / 2, self.sheet.y + 12, map_words.numbers_axis(squares), 13, HAZE))
        for level, square in enumerate(named):
            parts, line = sides ** (level + 1), y - 10 - 16 * (len(named) - 1 - level)
            size, colour = (10, HAZE) if level else (14, STARLIGHT)
            xs = [x + wide * (part + 0.5) / parts for part in range(parts)]
            add(_numbers(self.grid.card.numbers * (parts // sides), xs, line, size, colour))
            add(text(x - 4, line, square, 11, HAZE, anchor="end"))
        if len(named) > 1:
            fine = "".join(f"M{x + wide * part / sides**2:.1f} {y}v{self.tall}" for part in range(sides**2))
            add(stroke(fine, "#5a63a8", 0.6, opacity=0.25))
        lines = "".join(
            f"M{x + wide * part / sides:.1f} {y - 16 * len(named)}V{y + self.tall}"
            for part in range(sides + 1)
        )
        add(stroke(lines, "#5a63a8", 1))

    def _down(self) -> None:
        card, orders, add = self.grid.card, self.grid.space.orders, self.sheet.add
        band, left = self.tall / len(orders), MARGIN + 14
        add(sideways(14, self.y + self.tall / 2, map_words.colours_axis(card), 13, HAZE))
        for column in range(len(card.squares)):
            for colour, name in enumerate(card.colours):
                x = left + 14 * column
                ys = [self.y + band * (i + 0.5) for i, order in enumerate(orders) if order[column] == colour]
                add(tag("path", d="".join(f"M{x} {y - 6.5:g}h13v13h-13z" for y in ys), fill=DICE[name]))
                add(*(text(x + 6.5, y, map_words.letter(name), 10, ink_on(name)) for y in ys))
        if card.circles and band >= 48:
            for part in range(len(orders) * len(SIGNS)):
                sign = SIGN[SIGNS[part % len(SIGNS)]]
                add(text(self.x - 9, self.y + band * (part + 0.5) / len(SIGNS), sign, 14, STARLIGHT))
        lines = [f"M{left} {self.y + band * i:g}H{self.x + self.wide:g}" for i in range(len(orders) + 1)]
        add(stroke("".join(lines), "#5a63a8", 0.8, opacity=0.4))
        add(stroke("".join(lines[:: len(orders) // len(card.squares)]), "#5a63a8", 1))

    def _last_few(self) -> list[list[int]]:
        """The patches that hold survivors, once there are few enough to ring."""
        return np.argwhere(self.counts).tolist() if np.count_nonzero(self.counts) <= MOST_RINGS else []

    def _rings(self) -> None:
        """One placement in eight million is a speck, so the last few are ringed."""
        lit = self._last_few() if len(self.grid.card.squares) > 1 else []
        for down, across in lit:
            left, top, wide, tall = self._patch(across, down)
            x, y = left + wide / 2, top + tall / 2
            if len(lit) == 1:
                guides = (
                    f"M{self.x} {y:.1f}H{max(self.x, x - 11):.1f}M{x:.1f} {self.y}V{max(self.y, y - 11):.1f}"
                )
                self.sheet.add(
                    stroke(guides, GOLD, 1, stroke_dasharray="2 4"), circle(x, y, 20, GOLD, opacity=0.2)
                )
            self.sheet.add(circle(x, y, 10, "none", stroke=GOLD, stroke_width=2), circle(x, y, 2.5, ALL))

    def _patch(self, across: int, down: int) -> Box:
        wide, tall = self.wide / self.grid.across, self.tall / self.grid.down
        return self.x + across * wide, self.y + down * tall, wide, tall

    def box(self, address: Address) -> Box:
        return self._patch(address[0] // self.grid.patch[0], address[1] // self.grid.patch[1])

    def step(self, address: Address, across: int, down: int, far: bool) -> Address:
        """The next placement in a direction, or one a long way off, wrapping round at the edges."""
        grid = self.grid
        wide, tall = (max(grid.columns // grid.card.sides**2, 1), max(grid.lines // 24, 1)) if far else (1, 1)
        return (address[0] + across * wide) % grid.columns, (address[1] + down * tall) % grid.lines

    def address(self, x: float, y: float) -> Address:
        """The placement at a point. A survivor in the same patch, or in a ring nearby, is preferred."""
        grid = self.grid
        column = min(max(int((x - self.x) / self.wide * grid.columns), 0), grid.columns - 1)
        line = min(max(int((y - self.y) / self.tall * grid.lines), 0), grid.lines - 1)
        across, down = column // grid.patch[0], line // grid.patch[1]
        if self.left.has((column, line)):
            return column, line
        if lit := self._last_few():
            gap, a, d = min((distance(self._patch(a, d), x, y), a, d) for d, a in lit)
            across, down = (a, d) if gap <= 10 else (across, down)
        return grid.first_in_patch(self.left, across, down) or (column, line)


def _numbers(numbers: Sequence[int], xs: Sequence[float], y: float, size: float, colour: str) -> str:
    """A row of numbers. Single digits can share one element, which keeps the picture small."""
    if max(numbers) > 9:
        return "".join(text(x, y, number, size - 2, colour) for number, x in zip(numbers, xs, strict=True))
    digits, at = "".join(map(str, numbers)), " ".join(f"{x:.1f}" for x in xs)
    return tag("text", digits, x=at, y=y + size * 0.35, font_size=size, fill=colour, text_anchor="middle")


def _runs(mask: Mask) -> str:
    """A path, one unit thick, through each run of true cells."""
    edges = np.diff(mask, axis=1, prepend=False, append=False)
    path, last_line, pen = [], -1, 0
    lines, columns = (axis.tolist() for axis in np.nonzero(edges))
    for line, start, end in zip(lines[::2], columns[::2], columns[1::2], strict=True):
        path.append(
            f"m{start - pen} 0h{end - start}" if line == last_line else f"M{start} {line}.5h{end - start}"
        )
        last_line, pen = line, end
    return "".join(path)


def survivors_map(
    card: Card, now: "Candidates", before: "Candidates | None" = None, width: float = 640
) -> Sheet:
    """The placements that can still be built from a step's candidates."""
    grid = Grid(card)

    def built_from(candidates: "Candidates") -> Masks:
        return grid.masks(buildable(grid.sieve, candidates.squares, candidates.circles))

    return Map(grid, built_from(now), built_from(before) if before else None, width).sheet
