"""Pictures of factor pairs: coins in rows, the times table, and a race between codes."""

from collections.abc import Collection, Mapping, Sequence

from dcode.island.draw.code_map import EDGE
from dcode.island.draw.table_picture import chest, digit_card
from dcode.island.draw.things import thing
from dcode.island.model.codes import Pair
from dcode.odds.draw.toy_parts import FAINT, on_paper
from dcode.odds.model.code_words import left_over
from dcode.ui.kit import svg
from dcode.ui.kit.sheet import Drawing
from dcode.words import numeral, say, say_count

COIN_EDGE = "#a9700a"
MOST_WRITTEN = 12  # past this size, a table's squares are too small for their numbers


def coins_drawing(code: int, rows: int, each: int, *, opened: bool) -> Drawing:
    """The code's coins on a tray, in `rows` rows of `each`. The others lie beside it, under the chest."""
    step, left, top = 31, 36, 36
    parts, boxes = [], [(4, top + step * n, left + 10 * step, step) for n in range(10)]
    if rows * each:
        wash = "#dcf6e7" if opened else "#fff"
        edge = svg.GOOD if opened else EDGE
        parts.append(svg.rect(left, top, each * step, rows * step, wash, 10, stroke=edge, stroke_width=2))
    for n in range(10):
        middle = step * (n + 0.5)
        for x, y, on in ((left + middle, 19, n + 1 == each), (18, top + middle, n + 1 == rows)):
            parts.append(svg.text(x, y, n + 1, 20 if on else 13, svg.INK if on else svg.SOFT, bold=on))
        for column in range(10):
            x, y = left + step * (column + 0.5), top + middle
            parts.append(_coin(x, y, 12) if n < rows and column < each else svg.circle(x, y, 2.5, FAINT))
        parts.append(svg.tag("g", svg.rect(*boxes[n], "transparent", 10)))
    lid = thing("open chest") + svg.text(50, 68, code, 30, "#fff", bold=True) if opened else chest(code)
    parts.append(svg.at(362, 14, lid, scale=1.1))
    if spare := code - rows * each:
        parts.append(svg.text(417, 140, left_over(spare) if rows else _coins(spare), 16, bold=True))
        across, gap = (5, 21) if spare <= 45 else (9, 12)
        for n in range(spare):
            x = 417 + gap * (n % across - (min(spare, across) - 1) / 2)
            parts.append(_coin(x, 166 + gap * (n // across), gap * 0.42))
    alt = say_count(
        "{count} row of {coins}, with {spare} more beside them.",
        "{count} rows of {coins}, with {spare} more beside them.",
        rows,
        coins=_coins(each),
        spare=spare,
    )
    return on_paper(486, 358, *parts, alt=alt, boxes=boxes)


def _coins(count: int) -> str:
    return say_count("{count} coin", "{count} coins", count)


def _coin(x: float, y: float, radius: float) -> str:
    return svg.circle(x, y, radius, svg.GOLD, stroke=COIN_EDGE, stroke_width=1.5)


def table_drawing(
    size: int,
    *,
    lit: Collection[Pair] = (),
    gone: Collection[Pair] = (),
    blank: Collection[Pair] = (),
    crossed: Collection[Pair] = (),
    touch: bool = False,
) -> Drawing:
    """The times table. `lit` squares stand out, `gone` ones fade away, and `blank` ones hide their number."""
    side, margin = 440, 36
    step = (side - margin - 8) / size
    letters = min(40, round(step * 0.44))
    parts, boxes = [svg.text(19, 19, "×", 17, bold=True)], []
    for a in range(1, size + 1):
        start = margin + step * (a - 1)
        if size <= 20 or a % 5 == 0:
            parts.append(
                svg.text(start + step / 2, 19, a, 13 if size > MOST_WRITTEN else 17, svg.ACCENT, bold=True)
            )
            parts.append(
                svg.text(19, start + step / 2, a, 13 if size > MOST_WRITTEN else 17, svg.ACCENT, bold=True)
            )
        for b in range(1, size + 1):
            x, on, off = margin + step * (b - 1), (a, b) in lit, (a, b) in gone
            fill, edge = (svg.ACCENT, svg.ACCENT) if on else ("none", FAINT) if off else ("#fff", EDGE)
            boxes.append((x + 1, start + 1, step - 2, step - 2))
            square = svg.rect(*boxes[-1], fill, step / 6, stroke=edge)
            if size <= MOST_WRITTEN and not off and (a, b) not in blank:
                ink = "#fff" if on else svg.INK
                square += svg.text(x + step / 2, start + step / 2, a * b, letters, ink, bold=on)
            if (a, b) in crossed:
                square += svg.rect(*boxes[-1], FAINT, step / 6, opacity=0.6)
                slash = (
                    f"M{x + step * 0.18:.1f} {start + step * 0.82:.1f}l{step * 0.64:.1f} {-step * 0.64:.1f}"
                )
                square += svg.stroke(slash, svg.BAD, 3)
            parts.append(svg.tag("g", square) if touch else square)
    filled = size * size - len(gone) - len(blank)
    alt = say_count(
        "The times table up to {size} times {size}, with {count} square filled.",
        "The times table up to {size} times {size}, with {count} squares filled.",
        filled,
        size=size,
    )
    return on_paper(side, side, *parts, alt=alt, boxes=boxes)


def race_drawing(hand: Sequence[int], opened: Mapping[int, int]) -> Drawing:
    """The hand just dealt, over a bar for each code: how many hands have opened it."""
    parts = []
    for n in range(3):
        empty = svg.rect(0, 0, 126, 176, "none", 13, stroke=EDGE, stroke_width=2, stroke_dasharray="8 8")
        parts.append(svg.at(100 + 78 * n, 14, digit_card(hand[n]) if hand else empty, scale=0.55))
    longest = max(10, *opened.values())
    for row, (code, count) in enumerate(opened.items()):
        y, length = 122 + 62 * row, 270 * count / longest
        parts.append(svg.at(12, y, chest(code), scale=0.6))
        parts.append(svg.rect(82, y + 14, max(2, length), 34, svg.ACCENT, 4))
        parts.append(svg.text(92 + length, y + 31, numeral(count), 19, anchor="start", bold=True))
    bottom = 138 + 62 * len(opened)
    axis = say("Hands that opened each chest")
    parts.append(svg.text(212, bottom, axis, 16, svg.SOFT))
    scores = ", ".join(say("{code}: {hands}", code=code, hands=count) for code, count in opened.items())
    return on_paper(424, bottom + 22, *parts, alt=f"{axis}. {scores}.")
