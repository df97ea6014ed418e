"""Many cards at once: a census as bars and as an atlas of tiles, and any two measures plotted together."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil, floor, log10

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.statements import Sides
from dcode.language.naming import pretty
from dcode.phrases import counted
from dcode.search.draw.race_pictures import COLOURS
from dcode.search.model import captions
from dcode.search.model.census import Entry, Tally, rank_correlation, totals
from dcode.ui.kit import svg
from dcode.ui.kit.charts import round_step
from dcode.ui.kit.sheet import MARGIN, WIDTH, Sheet, marker, shortened, swatch
from dcode.ui.kit.svg import ACCENT, GOLD, INK, LINE, PAPER, SOFT, STARLIGHT, rect, stroke, text, text_width

KINDS = (("no solution", "#9ba0c4"), ("one solution", GOLD), ("many solutions", ACCENT))
BY_FEWEST = ("#ffffff", GOLD, "#b9b0f5", "#7fe3c1", "#ff9ecb", "#7fd6ff", "#ffb380")


def census_sheet(entries: Sequence[Entry], clues: int, width: float = WIDTH) -> Sheet:
    rows = totals(entries)
    sheet = Sheet(width, alt=" ".join(f"{counted(k, 'clue')}: {_spelt(t)}." for k, t in enumerate(rows)))
    size, unique = sum(map(sum, rows)), sum(tally.one for tally in rows)
    some = counted(unique, "has", "have") if unique else "none has"
    sheet.headline(f"Of {counted(size, 'card')}, {some} exactly one solution.")
    sheet.key((swatch(colour), name) for name, colour in KINDS)
    left, wide = MARGIN + 70, width - 2 * MARGIN - 70
    for taken, tally in enumerate(rows):
        if not sum(tally):
            continue
        x, y = float(left), sheet.y + 10
        sheet.add(text(left - 10, y + 15, counted(taken, "clue"), 15, anchor="end", bold=True))
        for count, (_, colour) in zip(tally, KINDS, strict=True):
            length = wide * count / sum(tally)
            share = f"{100 * count / sum(tally):.0f}%" if length > 34 else ""
            sheet.add(
                rect(x, y, length, 30, colour),
                text(x + length / 2, y + 15, share, 14, STARLIGHT if colour == ACCENT else INK),
            )
            x += length
        sheet.add(text(left, y + 42, _spelt(tally), 12 if sheet.narrow else 13, SOFT, anchor="start"))
        sheet.y = y + 48
    sheet.y += 8
    sheet.note(captions.bounds(entries, clues, len(rows) - 1))
    return sheet


def _spelt(tally: Tally) -> str:
    return f"none: {tally.none:,} · one: {tally.one:,} · many: {tally.many:,}"


def atlas_sheet(entries: Sequence[Entry], width: float = WIDTH) -> Sheet:
    most = len(entries[0].tallies) - 1
    dice = captions.shared_sides(entries)  # said once, not on every tile
    shown = ([s for s in entry.card.statements if not (dice and isinstance(s, Sides))] for entry in entries)
    names = ["; ".join(map(pretty, statements)) for statements in shown]
    sheet = Sheet(
        width,
        alt=" ".join(f"{n}: {captions.needs(e.fewest, most)}." for n, e in zip(names, entries, strict=True)),
    )
    sheet.headline(captions.fewest(Counter(entry.fewest for entry in entries), most))
    sheet.note(dice)
    inside = width - 2 * MARGIN + 6
    across = max(1, int(inside // (max(text_width(name, 13) for name in names) * 0.95 + 22)))
    pitch, top = inside / across, sheet.y + 8
    for i, (name, entry) in enumerate(zip(names, entries, strict=True)):
        x, y = MARGIN + pitch * (i % across), top + 58 * (i // across)
        sheet.boxes[i] = (x, y, pitch - 6, 52)
        colour = PAPER if entry.fewest is None else BY_FEWEST[entry.fewest]
        sheet.add(rect(*sheet.boxes[i], colour, 10, stroke=LINE))
        sheet.add(text(x + pitch / 2 - 3, y + 15, shortened(name, pitch * 1.05, 13), 13))
        sheet.add(
            text(
                x + pitch / 2 - 3,
                y + 36,
                captions.needs(entry.fewest, most),
                15,
                bold=entry.fewest is not None,
            )
        )
        sheet.y = y + 54
    return sheet


def _axis(values: Sequence[float]) -> tuple[Callable[[float], float], list[float], bool]:
    """Where a value lies, from 0 to 1; round ticks; and whether it took a log scale to show them all."""
    low, high = min(values), max(values)
    if low > 0 and high / low > 100:
        first, last = floor(log10(low)), ceil(log10(high))
        ticks = [10.0**e for e in range(first, last + 1, 1 + (last - first) // 8)]
        return lambda value: (log10(value) - first) / (last - first), ticks, True
    low = min(low, 0)
    reach = high - low or 1
    step = round_step(reach / 6)
    first, last = floor(low / step), ceil((low + reach) / step)
    return (
        lambda value: (value / step - first) / (last - first),
        [step * i for i in range(first, last + 1)],
        False,
    )


def plot_sheet(
    cards: Sequence[Card], names: tuple[str, str], points: Sequence[tuple[float, float]], width: float = WIDTH
) -> Sheet:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    sheet = Sheet(width, alt=f"A mark for each of {counted(len(cards), 'card')}.")
    sheet.headline(captions.together(*names, rank_correlation(xs, ys)))
    levels = [(card.number - 1) // 24 + 1 if card.number else 0 for card in cards]
    kinds = ["Your card", *(f"Level {level}" for level in range(1, 5))]
    sheet.key((marker(0, 0, level, COLOURS[level], 5), kinds[level]) for level in sorted(set(levels)))
    left, wide, top, tall = MARGIN + 54, width - 2 * MARGIN - 66, sheet.y + 14, 280
    (across, x_ticks, x_log), (up, y_ticks, y_log) = _axis(xs), _axis(ys)
    for tick in x_ticks:
        x = left + wide * across(tick)
        sheet.add(
            stroke(f"M{x:.1f} {top:.1f}v{tall}", LINE, 1),
            text(x, top + tall + 14, captions.short(tick), 12, SOFT),
        )
    for tick in y_ticks:
        y = top + tall * (1 - up(tick))
        sheet.add(
            stroke(f"M{left} {y:.1f}h{wide}", LINE, 1),
            text(left - 8, y, captions.short(tick), 12, SOFT, anchor="end"),
        )
    x_name, y_name = (
        shortened(n, 190, 13) + " (log scale)" * log for n, log in zip(names, (x_log, y_log), strict=True)
    )
    sheet.add(text(left + wide / 2, top + tall + 34, x_name, 13, SOFT))
    sheet.add(svg.sideways(18, round(top + tall / 2), y_name, 13, SOFT))
    piles, placed = Counter(points), Counter[tuple[float, float]]()
    for i, (point, level) in enumerate(zip(points, levels, strict=True)):
        aside = (placed[point] - (piles[point] - 1) / 2) * min(6, wide / 16 / piles[point])
        placed[point] += 1
        x, y = left + wide * across(point[0]) + aside, top + tall * (1 - up(point[1]))
        sheet.boxes[i] = (x - 9, y - 9, 18, 18)
        sheet.add(marker(x, y, level, COLOURS[level] + "cc", 3.5 if sheet.narrow else 5))
    sheet.y = top + tall + 46
    notes = [captions.OUR_CARDS + "."] * any(levels) + ["Cards on one point are fanned out sideways."] * (
        len(piles) < len(points)
    )
    sheet.note(" ".join(notes))
    return sheet
