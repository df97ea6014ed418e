"""The race between searches: lanes for one card, and a column of marks for each of many."""

from collections.abc import Sequence
from math import log10

from dcode.core.puzzle.card import Card
from dcode.phrases import school
from dcode.search.model import captions
from dcode.search.model.race import Run
from dcode.ui.kit.sheet import MARGIN, WIDTH, Sheet, decades, marker, power, shortened
from dcode.ui.kit.svg import ACCENT, GOOD, INK, LINE, PAPER, SOFT, STARLIGHT, rect, sideways, stroke, text

COLOURS = ("#6b7094", ACCENT, GOOD, "#c2410c", "#b0247c", "#0b7285")
LANE = 54


def _mark(x: float, y: float, lane: int, size: float) -> str:
    return marker(x, y, lane, COLOURS[lane % len(COLOURS)], size)


def lanes(runs: Sequence[Run], *, log: bool = True, width: float = WIDTH, card: Card | None = None) -> Sheet:
    count, most = runs[0].found, max(run.tried for run in runs)
    sheet = Sheet(width, alt=" ".join(f"{run.name}: {captions.outcome(run, count)}." for run in runs))
    sheet.headline(captions.winner(runs))
    if card:
        sheet.note(shortened(school(card), 4 * width, 13))
    left, right, top = MARGIN + 4, width - MARGIN - 14, sheet.y + 44
    span, lane = decades(most), LANE + 16 * sheet.narrow

    def x(tried: float) -> float:
        return left + (right - left) * (log10(max(tried, 1)) / span if log else tried / most)

    step = int(10 ** (span - 1)) * (2 if sheet.narrow else 1)
    every = 1 if span <= 8 else 2  # nine powers of ten are too many to name
    ticks = [(10**e, power(e, short=sheet.narrow) * (e % every == 0)) for e in range(span + 1)]
    if not log:
        step //= 2 if most < 3 * step and step > 1 else 1
        ticks = [(n, captions.short(n)) for n in range(0, most + 1, step)]
    sheet.add(
        text(width / 2, top - 32, f"Tries ({'log' if log else 'true'} scale): shorter is better", 13, SOFT)
    )
    for value, label in ticks:
        anchor = "end" if x(value) > right - 20 and not sheet.narrow else "middle"
        sheet.add(text(x(value) + 12 * (anchor == "end"), top - 12, label, 12, SOFT, anchor=anchor))
        behind_bars = (f"M{x(value):.1f} {top + lane * (i + 1) - 29:.1f}v28" for i in range(len(runs)))
        sheet.add(stroke(f"M{x(value):.1f} {top - 3:.1f}v6" + "".join(behind_bars), "#a9afd6", 1))
    for i, run in enumerate(runs):
        y = top + lane * (i + 1) - 16
        name, told = shortened(run.name, 230, 15), captions.outcome(run, count)
        sheet.add(
            _mark(left + 10, y - lane + 31, i, 6),
            text(left + 24, y - lane + 31, name, 15, anchor="start", bold=True),
        )
        start = left + (24 if sheet.narrow else 270)
        size = 13 if sheet.narrow else 15
        sheet.add(text(start, y - 22, shortened(told, (width - start) * 1.12, size), size, anchor="start"))
        sheet.add(
            rect(
                left,
                y - 10,
                max(x(run.tried) - left, 1.5),
                20,
                COLOURS[i % len(COLOURS)],
                3,
                class_="dc-lane",
                style=f"--share:{(x(run.tried) - left) / (right - left):.2f}",
            )
        )
    sheet.y = top + lane * len(runs) + 6
    sheet.note(f"{captions.UNIT} This card has {captions.solutions(count)}.")
    return sheet


def season(cards: Sequence[Card], races: Sequence[Sequence[Run]], width: float = WIDTH) -> Sheet:
    sheet = Sheet(width, alt=captions.SEASON)
    sheet.headline(captions.champion(races))
    sheet.key((_mark(0, 0, i, 5), run.name) for i, run in enumerate(races[0]))
    left, wide, top, tall = MARGIN + 52, width - 2 * MARGIN - 52, sheet.y + 10, 230
    span, pitch = decades(max(run.tried for runs in races for run in runs)), wide / len(cards)
    ours = [card.number for card in cards] == list(range(1, 97))
    for level in range(4) if ours else ():
        sheet.add(rect(left + wide * level / 4, top, wide / 4, tall, STARLIGHT if level % 2 else PAPER))
        sheet.add(text(left + wide * (level + 0.5) / 4, top + tall - 12, f"Level {level + 1}", 12, SOFT))
    for exponent in range(span + 1):
        y = top + tall * (1 - exponent / span)
        sheet.add(stroke(f"M{left} {y:.1f}h{wide}", LINE, 1))
        sheet.add(text(left - 6, y, power(exponent, short=True), 12, SOFT, anchor="end"))
    sheet.add(sideways(18, round(top + tall / 2), "Tries (log scale)", 13, SOFT))
    every = 24 if ours else 1 + int(34 / pitch)
    for i, (card, runs) in enumerate(zip(cards, races, strict=True)):
        x = left + pitch * (i + 0.5)
        sheet.boxes[i] = (x - pitch / 2, top, pitch, tall)
        if i == 0 or (i + 1) % every == 0:
            sheet.add(text(x, top + tall + 12, card.number or i + 1, 12, INK))
        for lane, run in enumerate(runs):
            y = top + tall * (1 - log10(max(run.tried, 1)) / span)
            sheet.add(_mark(x, y, lane, min(max(pitch * 0.42, 2), 6)))
    axis = captions.OUR_CARDS if all(card.number for card in cards) else "Card"
    sheet.add(text(left + wide / 2, top + tall + 30, axis, 12 if sheet.narrow else 13, SOFT))
    sheet.y = top + tall + 34
    return sheet
