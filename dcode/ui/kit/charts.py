"""The look that every matplotlib chart shares. Matplotlib is loaded only when a chart is drawn."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from dcode.errors import BadInput
from dcode.ui.kit import svg

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Neighbours differ in lightness as well as hue. Give each series a label, marker or hatch too.
SERIES = (svg.ACCENT, "#f09a1a", "#0b7f78", "#ee7fa5", "#1b1f45", "#7db7f5")

_STYLE: dict[Any, Any] = {
    "figure.facecolor": "white",
    "axes.facecolor": "white",
    "font.size": 11,
    "text.color": svg.INK,
    "axes.titlesize": 13,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.titlepad": 12,
    "axes.labelcolor": svg.INK,
    "axes.edgecolor": svg.SOFT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "grid.color": "#e4e6f4",
    "xtick.color": svg.SOFT,
    "ytick.color": svg.SOFT,
    "lines.linewidth": 2.2,
    "legend.frameon": False,
    "svg.fonttype": "none",  # text stays text, so saved notebooks stay small
    "svg.hashsalt": "dcode",  # the same chart gives the same bytes
}


@dataclass
class Chart:
    """A chart that draws itself in a notebook. `alt` says in words what it shows."""

    alt: str
    svg: str = ""

    def __repr__(self) -> str:
        return self.alt

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return svg.still(self.svg, self.alt)


@contextmanager
def chart(alt: str, size: tuple[float, float] = (7.2, 3.8), **subplots: Any) -> Iterator[tuple[Chart, Any]]:
    """Axes to draw on, and the Chart that holds the picture once the block ends.

    The figure never meets pyplot, which would keep it for ever.
    """
    try:
        import matplotlib.rcsetup
        import matplotlib.style
        from matplotlib.figure import Figure
    except ImportError:
        raise BadInput("This chart needs matplotlib, which is not installed here.") from None

    cycle = {"axes.prop_cycle": matplotlib.rcsetup.cycler(color=SERIES)}
    with matplotlib.style.context(["default", _STYLE | cycle]):
        figure = Figure(figsize=size, layout="constrained")
        drawn = Chart(alt)
        yield drawn, figure.subplots(**subplots)
        drawn.svg = _as_svg(figure, drawn.alt)


def _as_svg(figure: "Figure", alt: str) -> str:
    out = io.StringIO()
    figure.savefig(out, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    source = out.getvalue()
    source = source[source.index("<svg") :].replace(
        "<svg", f'<svg role="img" aria-label="{svg.plain(alt)}"', 1
    )
    # Matplotlib's rule for "*" would reach the whole page once the picture stands in a widget.
    source = re.sub(r"<style.*?</style>", "", source, count=1, flags=re.DOTALL)
    source = re.sub(r"'DejaVu Sans', [^;\"]*sans-serif", "'DejaVu Sans', Verdana, sans-serif", source)
    return re.sub(r"\s*\n\s*", " ", source).replace("<svg", '<svg stroke-linejoin="round"', 1)
