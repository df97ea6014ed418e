"""The orders of three colours that a pupil has found, and the pairs that their questions have left."""

from collections.abc import Collection, Sequence
from itertools import product

from dcode.core.puzzle.card import Die
from dcode.core.puzzle.statements import COLOURS, NUMBERS
from dcode.dice.draw.pieces import die
from dcode.search.draw.parts import tile
from dcode.search.model import counting_words as words
from dcode.ui.kit.sheet import MARGIN, Box, Sheet
from dcode.ui.kit.svg import DUSK, GOLD, HAZE, NIGHT, at, rect, tag, text
from dcode.words import say

Colours = tuple[str, ...]
Pair = tuple[int, int]  # red, blue

THREE = COLOURS[:3]
PAIRS = list(product(NUMBERS, NUMBERS))
EDGE = 0  # in place of a number: the row or column of dice that head the table


def orders_sheet(
    placed: Colours, found: Sequence[Colours], ringed: Colours, finished: bool, width: float
) -> Sheet:
    """`boxes` are the dice in the tray. No space is marked out for an order, which would count them."""
    sheet = Sheet(width, dark=True, alt=words.orders_listed(found))
    sheet.headline(words.orders_so_far(len(found), finished))
    wide = width - 2 * MARGIN if sheet.narrow else (width - 3 * MARGIN) / 2
    top, pitch = sheet.y + 8, min(wide / 3.4, 112)
    tall, middle = 52 + 2 * pitch, MARGIN + wide / 2
    sheet.add(rect(MARGIN, top, wide, tall, DUSK, 12), text(middle, top + 20, say(words.TRAY), 15, HAZE))
    for i, colour in enumerate(THREE):
        x, y, side = middle + pitch * (i - 1), top + 36 + pitch / 2, pitch * 0.9
        sheet.boxes[i] = (x - side / 2, y - side / 2, side, side)
        sheet.add(at(x, y, die(colour, None), scale=pitch / 92, opacity=0.15 if colour in placed else None))
        y += pitch + 6
        sheet.add(
            rect(x - side / 2, y - side / 2, side, side, NIGHT, 12, stroke=HAZE, stroke_dasharray="5 5")
        )
        sheet.add(at(x, y, die(placed[i], None), scale=pitch / 92) if i < len(placed) else "")

    left, top = (MARGIN, top + tall + 8) if sheet.narrow else (2 * MARGIN + wide, top)
    sheet.add(text(left + wide / 2, top + 20, say(words.FOUND), 15, HAZE))
    pitch = min(wide / 7, 62)
    for i, order in enumerate(found):
        x, y = left + wide * (1 + i % 2 * 2) / 4, top + 44 + pitch / 2 + (pitch + 16) * (i // 2)
        frame = (x - pitch * 1.5 - 4, y - pitch / 2 - 4, pitch * 3 + 8, pitch + 8)
        sheet.add(rect(*frame, DUSK, 10, stroke=GOLD if order == ringed else None, stroke_width=3))
        sheet.add(*(at(x + pitch * (j - 1), y, die(c, None), scale=pitch / 84) for j, c in enumerate(order)))
    sheet.y = top + max(44 + 3 * (pitch + 16), 0 if sheet.narrow else tall)
    return sheet


def pairs_sheet(
    left: Collection[Pair], picked: Collection[Pair], counts: Sequence[int], width: float
) -> tuple[Sheet, dict[Pair, Box]]:
    """The table, and where each pair is in it. A die at its edge has `EDGE` for its other number."""
    sheet = Sheet(width, dark=True, alt=words.PAIRS)
    sheet.headline(words.pairs_left(counts))
    wide, tall = min((width - 8) / 7, 100), 44
    start, size = (width - 7 * wide) / 2, min(wide / 2 - 3, 30)
    boxes: dict[Pair, Box] = {}
    for red, blue in product((EDGE, *NUMBERS), repeat=2):
        x, y = start + wide * blue, sheet.y + 2 + tall * red
        boxes[red, blue] = (x, y, wide, tall)
        middle = (x + wide / 2, y + tall / 2)
        if red == blue == EDGE:
            sheet.add(text(*middle, words.ALL, 15, HAZE, bold=True))
            continue
        if EDGE in (red, blue):
            sheet.add(tile(*middle, Die("red", red) if red else Die("blue", blue), 34))
            continue
        parts = (
            rect(x + 1, y + 2, wide - 2, tall - 4, GOLD if (red, blue) in picked else DUSK, 8),
            tile(middle[0] - size / 2 - 1, middle[1], Die("red", red), size),
            tile(middle[0] + size / 2 + 1, middle[1], Die("blue", blue), size),
        )
        sheet.add(tag("g", *parts, opacity=None if (red, blue) in left else 0.1))
    sheet.y += 7 * tall + 6
    sheet.note(" → ".join(map(str, counts)) if len(counts) > 1 else "")
    return sheet, boxes
