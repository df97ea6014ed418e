"""Figures from simulations, each with its 95% interval."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import hypot, inf, nan, sqrt
from typing import Literal

from dcode.arguments import plain_arguments

Z = 1.959964  # 95% of a normal curve lies within this many standard deviations of its middle


@plain_arguments
@dataclass(frozen=True, repr=False)
class Estimate:
    """A figure, and an interval that catches the true value in about 95 experiments out of 100.

    `0.25 in estimate` asks whether the interval holds 0.25. `a - b` compares two separate experiments.
    """

    value: float
    low: float
    high: float
    unit: Literal["", "%", " points"] = ""

    @plain_arguments
    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high

    def __sub__(self, other: "Estimate") -> "Estimate":
        if not isinstance(other, Estimate):
            return NotImplemented
        # Independent errors add like the sides of a right-angled triangle (Newcombe's method).
        gap = self.value - other.value
        below = hypot(self.value - self.low, other.high - other.value)
        above = hypot(self.high - self.value, other.value - other.low)
        return Estimate(gap, gap - below, gap + above, " points" if self.unit else "")

    @plain_arguments
    def written(self, number: float) -> str:
        """A number in this figure's unit."""
        digits = f"{100 * number:.1f}" if self.unit else f"{number:.2f}"
        return digits.replace("-", "−") + self.unit

    def __repr__(self) -> str:
        if self.high - self.low == inf:
            return f"{self.written(self.value)} (too few games for an interval)"
        value, low, high = map(self.written, (self.value, self.low, self.high))
        return f"{value} (95% interval {low.removesuffix(' points')} to {high})"


def share(hits: float, trials: int) -> Estimate:
    """Wilson's interval, which stays honest for few trials and for shares near 0 or 1."""
    if not trials:
        return Estimate(nan, 0, 1, "%")
    value, pull = hits / trials, Z * Z / trials
    middle = (value + pull / 2) / (1 + pull)
    half = sqrt(pull * value * (1 - value) + pull * pull / 4) / (1 + pull)
    return Estimate(value, max(0, min(value, middle - half)), min(1, max(value, middle + half)), "%")


def mean(tally: Mapping[int, int]) -> Estimate:
    """The mean of a tally of counts, with Student's interval. It stops at 0, as counts do."""
    trials = sum(tally.values())
    value = sum(number * times for number, times in tally.items()) / trials
    if trials < 2:
        return Estimate(value, 0, inf)
    squares = sum(number * number * times for number, times in tally.items())
    half = _student(trials - 1) * sqrt(max(0, squares - trials * value * value) / (trials - 1) / trials)
    return Estimate(value, max(0.0, value - half), value + half)


def _student(freedom: int) -> float:
    """What replaces Z when the spread is itself estimated. Fisher's series is within 1% from 6 up."""
    if freedom < 6:
        return (12.706, 4.303, 3.182, 2.776, 2.571)[freedom - 1]
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
