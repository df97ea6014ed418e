"""Simulated figures side by side: a dot for each, and a line for its 95% interval."""

import textwrap
from collections.abc import Mapping, Sequence
from math import isfinite

from dcode.island.model.estimates import Estimate
from dcode.ui.kit.charts import Chart, chart
from dcode.ui.kit.svg import ACCENT, INK, SOFT

NARROW = 1 / 8  # of the axis


def intervals_chart(
    title: str, rows: Mapping[str, Estimate], axis: str, note: str, *, fair: float | None = None
) -> Chart:
    """One row an estimate. A dashed line marks the `fair` share."""
    alt = " ".join([f"{title}.", *(f"{label}: {figure}." for label, figure in rows.items()), *note.split()])
    figures = list(rows.values())
    close_up = _close_up(figures, fair)
    across = _literal(f"{axis}, with 95% intervals", 46)
    across += "\nClose-up: this axis does not start at 0" if close_up else ""
    scale = 100 if figures[0].unit else 1
    with chart(alt, size=(6.4, 2.2 + 0.2 * bool(close_up) + 0.42 * len(rows))) as (drawn, ax):
        for row, figure in enumerate(figures):
            if isfinite(figure.low):
                ends = [scale * figure.low, scale * figure.high]
                ax.plot(ends, [row, row], "|-", color=ACCENT, lw=3, ms=14, mew=1.5, solid_capstyle="butt")
            ax.plot(scale * figure.value, row, "o", color=INK, markersize=6)
        if fair is not None:
            ax.axvline(scale * fair, color=SOFT, linestyle="--", linewidth=1.4, zorder=1)
            label = f"fair share, {fair:.0%}"
            ax.annotate(
                label, (scale * fair, -0.75), (5, -3), textcoords="offset points", color=SOFT, size=9.5
            )
        if figures[0].unit:
            ax.set_xlim(*(100 * end for end in close_up or (0, _far_end(figures, fair))))
        ax.set_yticks(range(len(rows)), [_literal(label, 18) for label in rows], color=INK)
        ax.set(ylim=(len(rows) - 0.5, -0.5 if fair is None else -1), xlabel=across)
        ax.figure.get_layout_engine().set(w_pad=0.14, h_pad=0.08)
        ax.grid(False, axis="y")
        ax.grid(True, axis="x")
        values = ax.secondary_yaxis("right")
        places = range(len(rows))
        values.set_yticks(
            places, [f.written(f.value) for f in figures], weight="bold", color=INK, va="bottom"
        )
        values.set_yticks([row + 0.04 for row in places], [*map(_ends, figures)], minor=True)
        for small_print in values.get_yticklabels(minor=True):
            small_print.set(size=9.5, color=SOFT, va="top")
        values.tick_params(which="both", length=0, pad=8)
        values.spines["right"].set_visible(False)
        ax.figure.suptitle(_literal(title, 50), x=0.02, ha="left", size=13, weight="bold")
        ax.figure.supxlabel(note, x=0.02, ha="left", size=9, color=SOFT)
    return drawn


def _far_end(figures: Sequence[Estimate], fair: float | None) -> float:
    return min(1, max(0.01, 1.2 * max(figure.high for figure in figures), 1.6 * (fair or 0)))


def _close_up(figures: Sequence[Estimate], fair: float | None) -> tuple[float, float] | None:
    """Shares are drawn from zero, so that a small difference looks small, unless that hides the intervals."""
    widest = max(figure.high - figure.low for figure in figures)
    if not figures[0].unit or widest > NARROW * _far_end(figures, fair):
        return None
    ends = [end for figure in figures for end in (figure.low, figure.high, fair or figure.low)]
    margin = 0.12 * (max(ends) - min(ends))
    return (min(ends) - margin, min(1, max(ends) + margin)) if min(ends) > margin else None


def _ends(figure: Estimate) -> str:
    if not isfinite(figure.low):
        return ""
    return f"{figure.written(figure.low).removesuffix('%')} to {figure.written(figure.high)}"


def _literal(words: str, width: int) -> str:
    """Matplotlib would read a pupil's $ as the start of a formula."""
    printable = "".join(c if c.isprintable() else " " for c in words)
    return textwrap.fill(printable, width, max_lines=3, placeholder="…").replace("$", r"\$")
