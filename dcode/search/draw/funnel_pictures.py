"""The funnel of placements left after each statement, and bars for what each statement is worth."""

from collections.abc import Sequence
from math import inf, log10

from dcode.language.naming import pretty
from dcode.phrases import percent
from dcode.search.draw.parts import labelled, tint
from dcode.search.model import captions, space_words
from dcode.search.model.funnel import Cut, Funnel
from dcode.ui.kit.sheet import MARGIN, WIDTH, Sheet, decades, power, swatch
from dcode.ui.kit.svg import (
    ACCENT,
    BAD,
    GOLD,
    GOOD,
    INK,
    LINE,
    PAPER,
    SOFT,
    STARLIGHT,
    rect,
    stroke,
    tag,
    text,
)
from dcode.words import numeral, say

ROW = 50
NECK = 3  # half the width of a single placement, since log 1 is 0
HANDLES = 84  # room for the buttons that move a statement


def funnel_sheet(
    funnel: Funnel,
    order: Sequence[int],
    *,
    extremes: bool = False,
    handles: bool = False,
    width: float = WIDTH,
) -> Sheet:
    counts = funnel.counts(order)
    sheet = Sheet(width, alt=space_words.stages(counts))
    sheet.headline(space_words.narrowed(counts, funnel.checks(order)))
    narrow, row = sheet.narrow, ROW + 22 * sheet.narrow
    left = MARGIN + 4 if narrow else 350
    pill = max(102, 12 + 10 * len(numeral(counts[0])))  # the width of a count
    right = width - MARGIN - (4 + HANDLES * handles if narrow else pill + 8)
    middle, top, span = (left + right) / 2, sheet.y + 52, decades(counts[0])

    def half(count: float) -> float:
        return NECK + log10(count) / span * ((right - left) / 2 - NECK) if count else 0

    def side(counts: Sequence[int], way: int) -> list[str]:
        return [f"{middle + way * half(count):.1f} {top + row * i:.1f}" for i, count in enumerate(counts)]

    def outline(counts: Sequence[int]) -> str:
        until_closed = counts[: sum(map(bool, counts)) + 1]
        return "".join("M" + " ".join(side(until_closed, way)) for way in (-1, 1))

    bottom = top + row * len(order)
    sheet.add(text(middle, top - 40, say("Placements left (log scale)"), 13, SOFT))
    for i in range(len(order)):
        sheet.boxes[i] = (MARGIN - 6, top + row * i + 2, width - 2 * MARGIN + 12, row - 4)
        sheet.add(rect(*sheet.boxes[i], PAPER, 10))
    widest = 7 * len(power(5, short=True))  # of the labels on the grid lines
    every = 1 + int(widest * span / ((right - left) / 2))
    for exponent in range(span + 1):
        for x in sorted({middle + way * half(10**exponent) * bool(exponent) for way in (-1, 1)}):
            sheet.add(stroke(f"M{x:.1f} {top - 12:.1f}V{bottom + 6:.1f}", LINE, 1))
            if exponent % every == 0 and exponent < 9:  # "1,000m" would run off a phone
                sheet.add(text(x, top - 21, power(exponent, short=True), 11, SOFT))
    lefts, rights = side(counts, -1), side(counts, 1)
    for i, index in enumerate(order):
        slope = f"M{lefts[i]}L{rights[i]} {rights[i + 1]} {lefts[i + 1]}z"
        sheet.add(tag("path", d=slope, fill=tint(index), fill_opacity=0.85, stroke=STARLIGHT))
    sheet.add(stroke(outline(counts), INK, 2))
    marks = []
    for name, other, colour, dashes in _extremes(funnel) if extremes else ():
        sheet.add(stroke(outline(funnel.counts(other)), colour, 2.5, stroke_dasharray=dashes))
        marks.append(
            (
                stroke("M-9 0H11", colour, 2.5, stroke_dasharray=dashes),
                space_words.cost(name, funnel.checks(other)),
            )
        )
    for i, count in enumerate(counts):
        y = top + row * i
        if not narrow:
            sheet.add(
                rect(right + 10, y - 13, pill, 26, GOLD if i == len(order) else STARLIGHT, 13, stroke=LINE)
            )
            sheet.add(text(right + pill, y, numeral(count), 16, anchor="end", bold=True))
        else:
            size = 14 + 8.5 * len(numeral(count))
            sheet.add(
                rect(
                    middle - size / 2,
                    y - 10,
                    size,
                    20,
                    GOLD if i == len(order) else STARLIGHT,
                    10,
                    stroke=LINE,
                )
            )
            sheet.add(text(middle, y, numeral(count), 14, bold=True))
    for i, index in enumerate(order):
        x, y = MARGIN + (0 if narrow else HANDLES * handles), top + row * (i + 0.5)
        room = (right if narrow else left - 8) - x
        if narrow:
            sheet.add(
                rect(
                    x - 2,
                    y - 13,
                    min(room, 34 + 8 * len(pretty(funnel.card.statements[index]))),
                    26,
                    STARLIGHT,
                    13,
                    opacity=0.85,
                )
            )
        sheet.add(labelled(x, y, index, funnel.card.statements[index], room, 14 if narrow else 16))
    sheet.y = bottom + 18
    if marks:
        sheet.key(marks)
    sheet.note(say(space_words.LOG_SCALE))
    sheet.note(space_words.sides_note(funnel.card))
    return sheet


def _extremes(funnel: Funnel) -> list[tuple[str, Sequence[int], str, str]]:
    best, worst = space_words.EXTREMES[funnel.exact]
    return [(best, funnel.best, GOOD, "7 5"), (worst, funnel.worst, BAD, "0.5 5")]


def worth_sheet(funnel: Funnel, *, bits: bool = False, width: float = WIDTH) -> Sheet:
    statements = funnel.card.statements
    cuts = [(funnel.alone(index), funnel.last(index)) for index in funnel.written]
    sheet = Sheet(width, alt=" ".join(captions.worth(funnel.card, i, *pair) for i, pair in enumerate(cuts)))
    least = min(alone.left for alone, _ in cuts)
    sheet.headline(captions.strongest([i for i, (alone, _) in enumerate(cuts) if alone.left == least]))
    pale = "#b9b0f5"
    sheet.key([(swatch(ACCENT), "upper bar: alone"), (swatch(pale), "lower bar: after all the others")])
    finite = [cut.bits for pair in cuts for cut in pair if cut.bits is not None and cut.bits != inf]
    most = int(max(finite, default=0)) + 1 if bits else 100
    left, right = MARGIN + 4 if sheet.narrow else 280, width - MARGIN - 66
    row, top = ROW + 26 * sheet.narrow, sheet.y + 46
    axis = "Bits: how many times it halves what is left" if bits else "Share of the placements removed"
    sheet.add(text((left + width - MARGIN) / 2, top - 32, axis, 13, SOFT))
    for tick in range(0, most + 1, 1 + most // 12 if bits else 25):
        x = left + (right - left) * tick / most
        sheet.add(text(x, top - 12, f"{tick}{'%' * (not bits)}", 12, SOFT))
        sheet.add(stroke(f"M{x:.1f} {top:.1f}v{row * len(cuts)}", LINE, 1))

    def bar(y: float, cut: Cut, colour: str) -> str:
        if cut.share is None or cut.bits is None:
            return text(left + 6, y, "nothing is left to remove", 13, SOFT, anchor="start")
        length = (right - left) * min((cut.bits if bits else float(100 * cut.share)) / most, 1)
        label = captions.bits(cut.bits) if bits else percent(cut.share)
        return rect(left, y - 8, max(length, 1.5), 16, colour, 3) + text(
            left + length + 6, y, label, 13, anchor="start"
        )

    for index, (alone, last) in enumerate(cuts):
        y = top + row * (index + 1) - 26
        sheet.boxes[index] = (MARGIN - 6, top + row * index, width - 2 * MARGIN + 12, row - 2)
        room = (width - MARGIN if sheet.narrow else left - 8) - MARGIN
        sheet.add(labelled(MARGIN, y - 33 * sheet.narrow, index, statements[index], room, 16))
        sheet.add(bar(y - 9, alone, ACCENT), bar(y + 9, last, pale))
    sheet.y = top + row * len(cuts)
    sheet.note(space_words.sides_note(funnel.card))
    return sheet
