"""How often each outcome came up, as the heights of the one chart's columns."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from math import ceil
from typing import Any

from dcode.odds.model.trials import TrialTally
from dcode.ui.kit.charts import Scale, round_step

MOST_COLUMNS = 36
MOST_LABELS = 12


def columns(
    outcomes: Collection[Any], simulated: TrialTally, ours: TrialTally, exact: Mapping[Any, Fraction] | None
) -> dict[str, Any]:
    """A column for each name, or for each number or band of numbers, with the share that each got."""
    bands: list[tuple[str, Collection[Any]]]
    if isinstance(outcomes, tuple):
        bands, every = [(name, [name]) for name in outcomes], 1
    else:
        low, high = min(outcomes), max(outcomes)
        width = max(1, int(round_step((high - low + 1) / MOST_COLUMNS)))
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
        "ticks": scale.ticks,
        "named": isinstance(outcomes, tuple),
        "bars": [
            {"name": name, "labelled": index % every == 0}
            | {key: [scale.place(values[index]), f"{values[index]:.1%}"] for key, values in series.items()}
            for index, (name, _) in enumerate(bands)
        ],
    }
