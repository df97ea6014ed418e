"""The one chart's axes and columns, and its still picture."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from math import ceil, floor, log10
from typing import Any, NamedTuple

from dcode.odds.model.trials import TrialTally
from dcode.ui.kit import svg

MOST_COLUMNS = 36
MOST_LABELS = 12


class Scale(NamedTuple):
    """An axis with round ends."""

    low: float
    high: float
    step: float
    percent: bool = False

    @classmethod
    def of_chances(cls, high: float = 1) -> "Scale":
        step = 0.25 if high > 0.8 else _round_step(high / 4)
        return cls(0, ceil(high / step - 1e-9) * step, step, True)

    @classmethod
    def round(cls, low: int, high: int) -> "Scale":
        low, high = min(low, 0), max(high, 1)
        step = _round_step((high - low) / 5)
        return cls(floor(low / step) * step, ceil(high / step) * step, step)

    def place(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 100."""
        return round(max(0, min(100, 100 * (value - self.low) / (self.high - self.low))), 2)

    def to_json(self) -> dict[str, Any]:
        values = [self.low + n * self.step for n in range(round((self.high - self.low) / self.step) + 1)]
        ticks = [[self.place(v), f"{100 * v:g}%" if self.percent else f"{v:,.7g}"] for v in values]
        nudge = 0.01 if self.percent else _round_step((self.high - self.low) / 100)
        return {"low": self.low, "high": self.high, "nudge": nudge, "ticks": ticks}


def _round_step(least: float) -> float:
    power = 10.0 ** floor(log10(least))
    return next(size * power for size in (1, 2, 5, 10) if size * power >= least * (1 - 1e-9))


def columns(
    outcomes: Collection[Any], simulated: TrialTally, ours: TrialTally, exact: Mapping[Any, Fraction] | None
) -> dict[str, Any]:
    """A column for each name, or for each number or band of numbers, with the share that each got."""
    bands: list[tuple[str, Collection[Any]]]
    if isinstance(outcomes, tuple):
        bands, every = [(name, [name]) for name in outcomes], 1
    else:
        low, high = min(outcomes), max(outcomes)
        width = max(1, int(_round_step((high - low + 1) / MOST_COLUMNS)))
        bands = [
            (str(first) if width == 1 else f"{first}–{first + width - 1}", range(first, first + width))
            for first in range(low - low % width, high + 1, width)
        ]
        every = ceil(len(bands) * (1 if width == 1 else 3) / MOST_LABELS)

    def shares(counts: Mapping[Any, Any], total: float) -> list[float]:
        return [
            float(sum(count for key, count in counts.items() if key in band) / total) if total else 0
            for _, band in bands
        ]

    series = {
        "simulated": shares(simulated.counts, simulated.trials),
        "ours": shares(ours.counts, ours.trials),
        "exact": shares(exact or {}, 1),
    }
    scale = Scale.of_chances(max(max(values) for values in series.values()) or 1)
    return {
        "ticks": scale.to_json()["ticks"],
        "bars": [
            {"name": name, "labelled": index % every == 0}
            | {key: [scale.place(values[index]), f"{values[index]:.1%}"] for key, values in series.items()}
            for index, (name, _) in enumerate(bands)
        ],
    }


def chart_svg(view: Mapping[str, Any], alt: str) -> str:
    """The chart as it starts."""
    width, left, length, step = 640, 156, 380, 38
    title, top = svg.paragraph(20, 14, view["question"], width - 40, 18, bold=True)
    rows: list[dict[str, Any]] = [{"name": "Your guess", "at": None}, view["class"], *view["rows"]]
    top += 26
    bottom = top + step * len(rows)
    parts = [title]
    for index, row in enumerate(rows):
        y = top + step * index
        parts += [
            svg.text(left - 12, y + 14, row["name"], 15, anchor="end", bold=True),
            svg.rect(left, y, length, 28, "#fff", 6, stroke=svg.LINE),
        ]
        if row["at"] is not None:
            parts.append(svg.rect(left, y + 5, length * row["at"] / 100, 18, svg.ACCENT))
        parts.append(svg.text(left + length + 12, y + 14, row.get("words") or "?", 15, anchor="start"))
    for place, label in view["scale"]["ticks"]:
        parts.append(svg.text(left + length * place / 100, bottom + 4, label, 13, svg.SOFT))
    if view["exact"] is not None:
        x = left + length * view["exact"] / 100
        parts.append(svg.stroke(f"M{x:g} {top - 4:g}V{bottom - 6:g}", svg.INK, 2, stroke_dasharray="5 5"))
    parts.append(svg.text(left + length / 2, bottom + 26, view["measure"], 14, svg.SOFT))
    note, extra = svg.paragraph(20, bottom + 42, view["note"], width - 40, 12, svg.SOFT)
    height = bottom + 54 + extra
    ground = svg.rect(1, 1, width - 2, height - 2, svg.PAPER, 16, stroke=svg.LINE)
    return svg.picture(width, height, ground, *parts, note, alt=alt)
