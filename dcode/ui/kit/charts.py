"""What charts share: an axis with round ticks, and a picture that shows itself in a notebook."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil, floor, log10
from pathlib import Path
from typing import NamedTuple

from dcode.ui.kit import svg
from dcode.ui.kit.export import FileName, save_picture

SLACK = 1e-9  # so that a float's last digit neither adds a tick nor drops one


@dataclass
class Chart:
    """A chart that draws itself in a notebook. `alt` says in words what it shows."""

    alt: str
    svg: str = ""
    _narrow: Callable[[], "Chart"] | None = field(default=None, kw_only=True, compare=False)

    def save(self, file: FileName) -> Path:
        """Save the chart as an .svg, .png or .pdf file."""
        return save_picture(self.svg, file)

    def _for_a_phone(self) -> str:
        """Another layout, if shrinking this one would leave its words too small to read."""
        return self._narrow().svg if self._narrow else ""

    def __repr__(self) -> str:
        return self.alt

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return svg.still(self.svg, self.alt)


class Scale(NamedTuple):
    """An axis, with a tick at each multiple of `step`."""

    low: float
    high: float
    step: float
    percent: bool = False

    @classmethod
    def of_chances(cls, high: float = 1) -> "Scale":
        step = 0.25 if high > 0.8 else round_step(high / 4)
        return cls(0, ceil(high / step - SLACK) * step, step, True)

    @classmethod
    def round(cls, low: int, high: int) -> "Scale":
        """An axis with round ends, which holds these numbers and 0."""
        low, high = min(low, 0), max(high, 1)
        step = round_step((high - low) / 5)
        return cls(floor(low / step) * step, ceil(high / step) * step, step)

    def place(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 100."""
        return round(max(0, min(100, 100 * (value - self.low) / (self.high - self.low))), 2)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """Each tick's place and label."""
        steps = range(ceil(self.low / self.step - SLACK), floor(self.high / self.step + SLACK) + 1)
        values = [n * self.step for n in steps]
        return [(self.place(v), f"{100 * v:g}%" if self.percent else f"{v:,.7g}") for v in values]


def round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20 and so on, or of their tenths and hundredths, to reach `least`."""
    power = 10.0 ** floor(log10(least))
    return next(size * power for size in (1, 2, 5, 10) if size * power >= least * (1 - SLACK))
