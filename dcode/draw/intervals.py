"""Simulated figures side by side: a dot for each, and a line for its 95% interval."""

import textwrap
from collections.abc import Mapping
from math import isfinite

from dcode.draw.charts import Chart, chart
from dcode.draw.svg import ACCENT, INK, SOFT
from dcode.treasure.estimates import Estimate


def intervals_chart(
    title: str, rows: Mapping[str, Estimate], axis: str, note: str, *, fair: float | None = None
) -> Chart:
    """One row an estimate. A dashed line marks the `fair` share."""
    alt = " ".join([f"{title}.", *(f"{label}: {figure}." for label, figure in rows.items()), *note.split()])
    across = _literal(f"{axis}, with 95% intervals", 46)
    figures = list(rows.values())
    scale = 100 if figures[0].unit else 1
    with chart(alt, size=(5.8, 2.2 + 0.36 * len(rows))) as (drawn, ax):
        for row, figure in enumerate(figures):
            if isfinite(figure.low):
                ends = [scale * figure.low, scale * figure.high]
                ax.plot(ends, [row, row], color=ACCENT, linewidth=3, marker="|", markersize=14, mew=2)
            ax.plot(scale * figure.value, row, "o", color=INK, markersize=6)
        if fair is not None:
            ax.axvline(scale * fair, color=SOFT, linestyle="--", linewidth=1.4, zorder=1)
            label = f"fair share, {fair:.0%}"
            ax.annotate(
                label, (scale * fair, -0.75), (5, -3), textcoords="offset points", color=SOFT, size=9.5
            )
        if figures[0].unit:  # from zero, so that a small difference looks small
            ax.set_xlim(0, min(100, max(1.15 * ax.get_xlim()[1], 160 * (fair or 0))))
        ax.set_yticks(range(len(rows)), [_literal(label, 18) for label in rows], color=INK)
        ax.set(ylim=(len(rows) - 0.5, -0.5 if fair is None else -1), xlabel=across)
        ax.figure.get_layout_engine().set(w_pad=0.14, h_pad=0.08)
        ax.grid(False, axis="y")
        ax.grid(True, axis="x")
        values = ax.secondary_yaxis("right")
        values.set_yticks(range(len(rows)), [f.written(f.value) for f in figures], weight="bold", color=INK)
        values.tick_params(length=0)
        values.spines["right"].set_visible(False)
        ax.figure.suptitle(_literal(title, 50), x=0.02, ha="left", size=13, weight="bold")
        ax.figure.supxlabel(note, x=0.02, ha="left", size=9, color=SOFT)
    return drawn


def _literal(words: str, width: int) -> str:
    """Matplotlib would read a pupil's $ as the start of a formula."""
    printable = "".join(c if c.isprintable() else " " for c in words)
    return textwrap.fill(printable, width, max_lines=3, placeholder="…").replace("$", r"\$")
