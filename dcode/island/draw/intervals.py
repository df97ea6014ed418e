"""Simulated figures side by side: a dot for each, and a line for its 95% interval."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import isfinite

from dcode.island.model.estimates import Estimate
from dcode.phrases import percent
from dcode.ui.kit.charts import Chart, Scale, round_step
from dcode.ui.kit.sheet import MARGIN, Sheet, shortened
from dcode.ui.kit.svg import (
    ACCENT,
    INK,
    LINE,
    SOFT,
    STARLIGHT,
    circle,
    picture,
    rect,
    stroke,
    text,
    text_width,
)

WIDTH, PHONE, ROW = 580, 320, 50
NAME_WIDTH, NAME_SIZE = 150, 15
NARROW = 1 / 8  # of the axis


@dataclass(repr=False)
class Intervals(Chart):
    """A chart of estimates, which keeps its figures."""

    _rows: Mapping[str, Estimate] = field(default_factory=dict, compare=False)

    def columns(self) -> dict[str, list[str] | list[float]]:
        """A row for each row of the chart: its `name`, its `value`, and its interval's `low` and `high`."""
        figures = self._rows.values()
        ends = {key: [float(getattr(figure, key)) for figure in figures] for key in ("value", "low", "high")}
        return {"name": list(self._rows), **ends}


def intervals_chart(
    title: str,
    rows: Mapping[str, Estimate],
    axis: str,
    note: str,
    *,
    fair: float | None = None,
    width: int = WIDTH,
) -> Intervals:
    """One row an estimate. A dashed line marks the `fair` share. On a phone, each name is above its row."""
    alt = " ".join([f"{title}.", *(f"{label}: {figure}." for label, figure in rows.items()), *note.split()])
    sheet, figures = Sheet(width), list(rows.values())
    names = [[] if sheet.narrow else _lines(name) for name in rows]
    scale, height = _scale(figures, fair, 4 if sheet.narrow else 6), ROW + 14 * sheet.narrow
    left = MARGIN + 14 + max((text_width(line, NAME_SIZE) for name in names for line in name), default=0)
    right = width - MARGIN - 14 - max(56, *(text_width(_ends(figure), 13) for figure in figures))

    def x(place: float) -> float:
        return round(left + (right - left) * place / 100, 1)

    sheet.headline(title)
    top = round(sheet.y + (8 if fair is None else 28))
    bottom = top + height * len(rows)
    for place, label in scale.ticks:
        sheet.add(stroke(f"M{x(place)} {top}V{bottom + 4}", LINE, 1))
        sheet.add(text(x(place), bottom + 16, label.replace("-", "−"), 14, SOFT))
    sheet.add(stroke(f"M{x(0)} {bottom}H{x(100)}", SOFT, 1))
    if fair is not None:
        line = x(scale.place(fair))
        sheet.add(stroke(f"M{line} {top}V{bottom}", SOFT, 1.8, stroke_dasharray="5 6"))
        sheet.add(text(max(line, 68 * sheet.narrow), top - 12, f"fair share, {percent(fair)}", 14, SOFT))
    for row, (name, (whole_name, figure)) in enumerate(zip(names, rows.items(), strict=True)):
        y = top + height * (row + 1) - ROW // 2
        if sheet.narrow:
            words = shortened(whole_name, width - MARGIN, NAME_SIZE)
            sheet.add(rect(MARGIN, y - 35, 0.9 * text_width(words, NAME_SIZE), 18, STARLIGHT))
            sheet.add(text(MARGIN, y - 26, words, NAME_SIZE, anchor="start"))
        for number, words in enumerate(name):
            sheet.add(text(left - 14, y + 16 * number - 8 * (len(name) - 1), words, NAME_SIZE, anchor="end"))
        if isfinite(figure.high):
            low, high = x(scale.place(figure.low)), x(scale.place(figure.high))
            sheet.add(stroke(f"M{low} {y - 9}v18m0-9H{high}m0-9v18", ACCENT, 3))
        if known := isfinite(figure.value):
            sheet.add(circle(x(scale.place(figure.value)), y, 5, INK))
        value = figure.written(figure.value) if known else "?"
        sheet.add(text(right + 14, y - 8, value, 16, anchor="start", bold=True))
        sheet.add(text(right + 14, y + 10, _ends(figure), 13, SOFT, anchor="start"))
    sheet.y = bottom + 40
    captions = _lines(f"{axis}, with 95% intervals", width - 4 * MARGIN)
    for words in captions + ["Close-up: this axis does not start at 0"] * (scale.low > 0):
        sheet.add(text(width / 2, sheet.y, words, NAME_SIZE - sheet.narrow))
        sheet.y += 20
    sheet.note(note)
    narrow = partial(intervals_chart, title, dict(rows), axis, note, fair=fair, width=PHONE)
    return Intervals(alt, picture(width, sheet.height, *sheet.drawing, alt=alt), dict(rows), _narrow=narrow)


def _scale(figures: Sequence[Estimate], fair: float | None, ticks: int) -> Scale:
    """Shares are drawn from zero, so that a small difference looks small, unless that hides the intervals."""
    ends = [end for f in figures for end in (f.low, f.value, f.high, fair or f.value) if isfinite(end)]
    margin = 0.12 * (max(ends) - min(ends)) or 1
    low, high = max(0, min(ends) - margin), max(ends) + margin
    if shares := bool(figures[0].unit):
        far = min(1, max(0.01, 1.2 * max(figure.high for figure in figures), 1.6 * (fair or 0)))
        close_up = low > 0 and all(figure.high - figure.low <= NARROW * far for figure in figures)
        low, high = (low, min(1, high)) if close_up else (0, far)
    return Scale(low, high, round_step((high - low) / ticks), shares)


def _ends(figure: Estimate) -> str:
    if not isfinite(figure.high):
        return "too few games"
    return f"{figure.written(figure.low).removesuffix('%')} to {figure.written(figure.high)}"


def _lines(words: str, width: float = NAME_WIDTH) -> list[str]:
    """Up to three lines, none wider than `width`."""
    letters = int(len(words) * width / (text_width(words, NAME_SIZE) or 1))
    lines = textwrap.wrap(words, max(2, letters))
    return [shortened(line, width + 10, NAME_SIZE) for line in (*lines[:2], " ".join(lines[2:])) if line]
