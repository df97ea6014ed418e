"""A step's cases as little rows of dice, with the failed ones struck out: for screens and for paper."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from dcode.core.puzzle.reasoning.glyphs import CaseRow, Glyph
from dcode.dice.draw import pieces
from dcode.dice.draw.pieces import BLACK, WHITE
from dcode.language.naming import sign_name
from dcode.language.phrasebook import shown
from dcode.phrases import school
from dcode.ui.kit import svg
from dcode.ui.kit.svg import at, circle, rect, stroke, text
from dcode.words import colour_name, say, to_say

LINE, GAP = 36, 5  # the height of a line of dice, and the space between cases
EDGE, BETWEEN, MARK = 4, 16, 24  # room at a case's left, between its parts, and for its tick or cross
FITS, FAILS = to_say("Fits: {case}."), to_say("Struck out: {case}.")
BLANKS = {"die": to_say("a die"), "sign": to_say("a sign")}

Part = tuple[Glyph, ...]


def case_rows_svg(rows: Sequence[CaseRow], *, width: float = 420, mono: bool = False) -> str:
    """The cases in reading order, as many abreast as fit `width`. With no cases there is no picture.

    Each case brings its own ground, so it reads the same in both themes. `mono` is for a photocopier.
    """
    drawn, wide, tall = case_rows_drawing(rows, width=width, mono=mono)
    return drawn and svg.picture(wide, tall, drawn, alt=case_rows_alt(rows), class_="dc-case-rows")


def case_rows_drawing(
    rows: Sequence[CaseRow], *, width: float, mono: bool = False
) -> tuple[str, float, float]:
    """The same, to be put inside another picture; and its width and height."""
    if not (rows := [row for row in rows if row.parts]):
        return "", 0, 0
    cases, wide, tall, across = _arranged(rows, width, mono)
    drawn = (
        at(
            1 + (wide + GAP) * (n % across),
            1 + (tall + GAP) * (n // across),
            _case(lines, row.fits, wide, tall, mono),
        )
        for n, (row, lines) in enumerate(zip(rows, cases, strict=True))
    )
    return "".join(drawn), *_size(len(rows), wide, tall, across)


def best_width(rows: Sequence[CaseRow], room: tuple[float, float]) -> float:
    """The width to ask for, so that the dice are biggest once the picture is scaled to fit `room`."""
    rows = [row for row in rows if row.parts]

    def scale(width: float) -> float:
        wide, tall = _size(len(rows), *_arranged(rows, width, mono=False)[1:])
        return min(room[0] / wide, room[1] / tall)

    return max((room[0] * share for share in (0.7, 0.85, 1, 1.25, 1.5)), key=scale) if rows else room[0]


def case_rows_alt(rows: Sequence[CaseRow]) -> str:
    """The cases in words, for a screen reader."""
    return " ".join(
        say(FITS if row.fits else FAILS, case="; ".join(" ".join(map(_said, part)) for part in row.parts))
        for row in rows
        if row.parts
    )


def _arranged(
    rows: Sequence[CaseRow], width: float, mono: bool
) -> tuple[list[list[list[Part]]], float, float, int]:
    """Each case's lines, the width and height that every case takes, and how many stand abreast."""
    cases = [_lines(row.parts, width - EDGE - MARK, mono) for row in rows]
    wide = EDGE + MARK + max(_length(line, mono) for lines in cases for line in lines)
    down = ceil(len(rows) / max(1, (width + GAP) // (wide + GAP)))
    return cases, wide, LINE * max(map(len, cases)), ceil(len(rows) / down)


def _size(cases: int, wide: float, tall: float, across: int) -> tuple[float, float]:
    return (wide + GAP) * across - GAP + 2, (tall + GAP) * ceil(cases / across) - GAP + 2


def _said(glyph: Glyph) -> str:
    if glyph.value is None:
        return colour_name(glyph.colour) if glyph.colour else say(BLANKS[glyph.kind])
    if glyph.colour:
        return shown((glyph.colour, glyph.value))
    return school(glyph.value) if glyph.kind in ("die", "number") else sign_name(str(glyph.value))


def _width(glyph: Glyph, mono: bool) -> float:
    if glyph.kind == "die":  # with no colour to go by, its shape must be big enough to copy
        return (44 if mono and glyph.colour else 32) + _second_digit(glyph)
    if glyph.kind == "number":
        return 4 + 12 * len(str(glyph.value))
    return 28 if glyph.kind == "sign" else 10 if glyph.value in ("(", ")") else 19


def _second_digit(die: Glyph) -> int:
    """The extra room that a die needs to show 10, 11 or 12."""
    return (12 if die.colour else 4) * (isinstance(die.value, int) and die.value > 9)


def _length(line: Sequence[Part], mono: bool) -> float:
    return sum(_width(glyph, mono) for part in line for glyph in part) + BETWEEN * (len(line) - 1)


def _lines(parts: Sequence[Part], room: float, mono: bool) -> list[list[Part]]:
    """A case that is too long goes on to another line, but never in the middle of a statement."""
    lines = [[parts[0]]]
    for part in parts[1:]:
        if _length([*lines[-1], part], mono) > room:
            lines.append([])
        lines[-1].append(part)
    return lines


def _case(lines: Sequence[Sequence[Part]], fits: bool, wide: float, tall: float, mono: bool) -> str:
    ground, edge = (WHITE, "#777777") if mono else (WHITE, "#a9afd6") if fits else ("#ffeef0", "#e9a3ac")
    parts = [rect(0, 0, wide, tall, ground, 9, stroke=edge, stroke_dasharray=None if fits else "4 3")]
    signs = []  # they stand in front of the stroke, which would turn = into ≠
    for down, line in enumerate(lines):
        x, y = float(EDGE), LINE * (down + 0.5)
        for nth, part in enumerate(line):
            if nth:
                parts.append(stroke(f"M{x + BETWEEN / 2:g} {y - 12:g}v24", edge, 1.5))
                x += BETWEEN
            for glyph in part:
                middle, drawn = x + _width(glyph, mono) / 2, _glyph(glyph, mono)
                if glyph.kind in ("die", "number"):
                    parts.append(at(middle, y, drawn))
                else:
                    clearing = "" if fits else circle(0, 0, min(8, _width(glyph, mono) / 2), ground)
                    signs.append(at(middle, y, clearing, drawn))
                x += _width(glyph, mono)
    if not fits:
        bar = f"M4 {tall - 5:g}L{wide - MARK:g} 5"
        parts.append(stroke(bar, edge if mono else svg.BAD, 1.6 if mono else 2, opacity=0.8))
    return "".join(parts + signs) + at(wide - MARK / 2 - 1, tall / 2, pieces.mark(fits, mono), scale=0.75)


@lru_cache(maxsize=512)
def _glyph(glyph: Glyph, mono: bool) -> str:
    ink = BLACK if mono else svg.INK
    if glyph.kind == "die":
        return _die(glyph, mono)
    if glyph.kind == "number":
        return text(0, 0, school(str(glyph.value)), 20, ink, bold=True)
    if glyph.value is None:
        face = text(0, 0, "?", 16, ink, bold=True)
    else:
        face = at(0, 0, pieces.sign(str(glyph.value), ink), scale=0.66)
    return (circle(0, 0, 12, WHITE, stroke=ink, stroke_width=1.3) if glyph.kind == "sign" else "") + face


def _die(glyph: Glyph, mono: bool) -> str:
    """Too small for its colour's name, a die keeps its colour's shape."""
    colour, wide = glyph.colour, _width(glyph, mono) - 3
    ink = BLACK if mono else pieces.ink_on(colour)
    paint = WHITE if mono else svg.DICE[colour] if colour else "#5d638c"
    body = rect(-wide / 2, -14.5, wide, 29, paint, 7, stroke=BLACK if mono else None, stroke_width=1.5)
    face = "?" if glyph.value is None else glyph.value
    if not colour:
        return body + text(0, 0, face, 21, ink, bold=True)
    x, y, scale = (9.5, 0, 0.75) if mono else (8, -7.5, 0.44)
    shape = at(x + _second_digit(glyph) / 2, y, pieces.shape(colour, ink), scale=scale)
    return (
        body
        + text(-9 if mono else -3 - _second_digit(glyph) // 6, 0 if mono else 1, face, 21, ink, bold=True)
        + shape
    )
