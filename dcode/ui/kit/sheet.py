"""A picture with a headline, notes and a key, laid out for the width that it is given."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil, hypot, log10

from dcode.ui.kit import svg
from dcode.ui.kit.svg import GOLD, HAZE, INK, LINE, NIGHT, PAPER, SOFT, STARLIGHT, rect, text
from dcode.words import say_as

Box = tuple[float, float, float, float]  # left, top, width, height
WIDTH = 900
NARROW = 560
MARGIN = 16


@dataclass
class Sheet:
    """A picture, drawn from the top down. The next part goes at `y`; `boxes` say where things are."""

    width: float
    dark: bool = False
    alt: str = ""
    y: float = 12
    parts: list[str] = field(default_factory=list)
    findings: list[str] = field(default_factory=list)
    boxes: dict[int, Box] = field(default_factory=dict)

    @property
    def narrow(self) -> bool:
        return self.width < NARROW

    @property
    def height(self) -> float:
        return round(self.y + 12)

    def add(self, *parts: str) -> None:
        self.parts += parts

    def headline(self, words: str) -> None:
        """The finding, which is also the start of the text for a screen reader."""
        self.findings.append(words)
        self._write(words, 16 if self.narrow else 19, GOLD if self.dark else INK, bold=True)

    def note(self, words: str) -> None:
        self._write(words, 13, HAZE if self.dark else SOFT)

    def _write(self, words: str, size: float, colour: str, bold: bool = False) -> None:
        drawn, height = svg.paragraph(MARGIN, self.y, words, self.width - 2 * MARGIN, size, colour, bold=bold)
        self.add(drawn)
        self.y += height

    def key(self, entries: Iterable[tuple[str, str]]) -> None:
        """A row of (mark, meaning), wrapped to fit. Each mark is centred on the origin."""
        x: float = MARGIN
        for mark, meaning in entries:
            lines = _two_lines(meaning, self.width - 2 * MARGIN - 26, 13)
            room = 26 + svg.text_width(meaning, 13) * 0.95 if len(lines) == 1 else self.width
            if x > MARGIN and x + room > self.width - MARGIN:
                x, self.y = MARGIN, self.y + 22
            self.add(svg.at(x + 9, self.y + 11, mark))
            for number, line in enumerate(lines):
                self.y += 16 * number
                self.add(text(x + 24, self.y + 11, line, 13, HAZE if self.dark else SOFT, anchor="start"))
            x += room + 12
        self.y += 22

    @property
    def words(self) -> str:
        """The picture, for someone who cannot see it."""
        return " ".join([*self.findings, self.alt]).strip()

    @property
    def drawing(self) -> list[str]:
        ground = rect(0, 0, self.width, self.height, NIGHT, 14)
        if not self.dark:
            ground = rect(0.5, 0.5, self.width - 1, self.height - 1, STARLIGHT, 14, stroke=LINE)
        return [ground, *self.parts]

    @property
    def svg(self) -> str:
        return svg.picture(self.width, self.height, *self.drawing, alt=self.words)


@dataclass
class Drawing:
    """A whole picture of a size of its own, with no headline. `boxes` say where things are."""

    svg: str
    boxes: list[Box] = field(default_factory=list)


def captioned(drawing: Drawing, label: str, title: str, caption: str, note: str) -> svg.Bundle:
    """One still picture, from a drawing and the words beside it."""
    width, height = map(float, re.findall(r'viewBox="0 0 (\S+) (\S+)"', drawing.svg)[0])
    parts, y = [], 16.0
    for words, size, bold in ((title, 19, True), (caption, 16, False), (note, 12, False)):
        drawn, taken = svg.paragraph(width + 32, y, words, 250, size, bold=bold)
        parts.append(drawn)
        y += taken + 10
    alt = f"{label}. {title} {caption} {note}".strip()
    width, height = width + 300, max(height + 24, y)
    ground = rect(1, 1, width - 2, height - 2, PAPER, 16, stroke=LINE)
    inner = re.sub(r' (role|aria-\w+)="[^"]*"', "", drawing.svg)  # the whole has the one description
    return svg.still(svg.picture(width, height, ground, svg.at(12, 12, inner), *parts, alt=alt), alt)


def stacked(sheets: Sequence[Sheet]) -> svg.Bundle:
    """One still picture, from sheets of one width."""
    parts, y = [], 0.0
    for sheet in sheets:
        parts.append(svg.at(0, y, *sheet.drawing))
        y += sheet.height + 6
    alt = " ".join(sheet.words for sheet in sheets)
    return svg.still(svg.picture(sheets[0].width, y - 6, *parts, alt=alt), alt)


def distance(box: Box, x: float, y: float) -> float:
    """From a point to the middle of a box."""
    left, top, wide, tall = box
    return hypot(left + wide / 2 - x, top + tall / 2 - y)


def shortened(words: str, width: float, size: float) -> str:
    if svg.text_width(words, size) <= width:
        return words
    words = words[: int(width / size * 3)]
    while words and svg.text_width(words + "…", size) > width:
        words = words[:-1]
    return words.rstrip() + "…"


def _two_lines(words: str, width: float, size: float) -> list[str]:
    """One line, if that will do."""
    if (first := shortened(words, width, size)) == words or " " not in first.strip():
        return [first]
    first = first.rpartition(" ")[0]
    return [first, shortened(words[len(first) :].strip(), width, size)]


def swatch(colour: str, **attributes: object) -> str:
    return rect(-7, -7, 14, 14, colour, 3, **attributes)


def star(x: float, y: float, size: float = 9) -> str:
    points = "M0-10 2.9-3.9 9.5-3.1 4.7 1.5 5.9 8.1 0 4.9-5.9 8.1-4.7 1.5-9.5-3.1-2.9-3.9z"
    return svg.at(x, y, svg.tag("path", d=points, fill=GOLD, stroke=NIGHT), scale=size / 10)


def decades(most: float) -> int:
    """How many powers of ten a log axis needs to reach this number."""
    return max(1, ceil(log10(max(most, 1))))


def power(exponent: int, *, short: bool = False) -> str:
    """A tick on a log axis."""
    if short and exponent >= 6:
        return say_as("millions, on an axis", "{number:,}m", number=10 ** (exponent - 6))
    if short and exponent >= 3:
        return say_as("thousands, on an axis", "{number}k", number=10 ** (exponent - 3))
    return f"{10 ** (exponent - 6):,} million" if exponent >= 6 else f"{10**exponent:,g}"


def marker(x: float, y: float, kind: int, colour: str, size: float) -> str:
    """A mark for a series on a chart: its shape says as much as its colour."""
    shapes = (
        "M-1-1H1V1H-1z",
        "M-1 0A1 1 0 1 0 1 0A1 1 0 1 0-1 0",
        "M0-1.3 1.3 1H-1.3z",
        "M0-1.4 1.4 0 0 1.4-1.4 0z",
        "M0 1.3 1.3-1H-1.3z",
        "M-.4-1.3H.4V-.4H1.3V.4H.4V1.3H-.4V.4H-1.3V-.4H-.4z",
    )
    move = f"translate({x:.1f} {y:.1f})scale({size:.2g})"
    return svg.tag("path", d=shapes[kind % len(shapes)], fill=colour, transform=move)
