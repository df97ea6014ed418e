"""An experiment: a trial that can be run again and again, and the tally of how it came out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Integral, Real
from random import Random
from typing import Any, NamedTuple

from dcode.arguments import plain
from dcode.errors import BadInput, their_code
from dcode.island.model.estimates import Estimate, mean, share

Trial = Callable[[Random], Any]
Answer = Fraction | float | Mapping[Any, Fraction] | Mapping[Any, float]
BIGGEST = 10**6
MOST_NAMES = 12
ENOUGH = 30  # with fewer trials, an interval for a mean cannot be trusted


@dataclass
class TrialTally:
    """How often each outcome came up. A shared win adds a part to each winner."""

    counts: dict[Any, float] = field(default_factory=lambda: defaultdict(int))
    trials: int = 0

    def add(self, outcome: Mapping[Any, float], times: int = 1) -> None:
        for name, part in outcome.items():
            self.counts[name] += part * times
        self.trials += times

    def join(self, other: "TrialTally") -> None:
        for name, count in other.counts.items():
            self.counts[name] += count
        self.trials += other.trials

    def to_json(self) -> dict[str, Any]:
        return {"counts": [[name, float(count)] for name, count in self.counts.items()]}

    @staticmethod
    def from_json(data: Any, names: Sequence[str]) -> "TrialTally":
        """Empty unless it is a tally of these names or, with none, of whole numbers."""
        with suppress(LookupError, TypeError, ValueError, OverflowError):
            counts = {name: float(count) for name, count in data["counts"]}
            known = all(
                name in names if names else type(name) is int and abs(name) <= BIGGEST for name in counts
            )
            if known and all(count >= 0 and (names or count == int(count)) for count in counts.values()):
                return TrialTally(defaultdict(int, counts), round(sum(counts.values())))
        return TrialTally()


class ClassTrials(NamedTuple):
    guesses: list[float]
    by_hand: TrialTally
    by_computer: TrialTally
    pupils: int  # who gave a tally or a run

    @property
    def whole(self) -> TrialTally:
        whole = TrialTally()
        whole.join(self.by_hand)
        whole.join(self.by_computer)
        return whole


def estimate(tally: TrialTally, names: Sequence[str]) -> Estimate:
    """The chance of the first name or, with no names, the mean."""
    if names:
        return share(tally.counts.get(names[0], 0), tally.trials)
    return mean({value: int(count) for value, count in tally.counts.items()})


def tally_columns(tallies: Sequence[tuple[str, TrialTally]], names: Sequence[str]) -> dict[str, list[Any]]:
    """Every named tally gets a row for every outcome, even one that it never met, so that they line up."""
    outcomes: Sequence[Any] = names or sorted({number for _, tally in tallies for number in tally.counts})
    rows = [(source, tally, outcome) for source, tally in tallies if tally.trials for outcome in outcomes]
    counts = [float(tally.counts.get(outcome, 0)) for _, tally, outcome in rows]
    return {
        "source": [source for source, _, _ in rows],
        "trials": [tally.trials for _, tally, _ in rows],
        "outcome": [outcome for _, _, outcome in rows],
        "times": list(map(int, counts)) if all(count.is_integer() for count in counts) else counts,
        "share": [count / tally.trials for count, (_, tally, _) in zip(counts, rows, strict=True)],
    }


class Experiment:
    """A trial gives True or False, a name, or a whole number. One trial is run to find out which.

    The figure to estimate is the chance of the first name (or of True), or the mean of the numbers.
    """

    def __init__(self, trial: Trial, outcomes: Iterable[str] | None, known: Answer | None) -> None:
        if not callable(trial):
            raise BadInput("The trial must be a function. Write its name, with no brackets after it.")
        self.trial = trial
        with their_code():
            first = plain(trial(Random(0)))
        self.yes_or_no = isinstance(first, bool)
        self.names: tuple[str, ...] = ()
        if self.yes_or_no:
            self.names = _names(outcomes or ("Yes", "No"))
            if len(self.names) != 2:
                raise BadInput("This trial gives True or False, so name two outcomes: one for each.")
        elif isinstance(first, str | Mapping):
            self.names = _names(outcomes or (known if isinstance(known, Mapping) else ()))
        self._read(first)

    def run(self, rng: Random) -> Mapping[Any, float]:
        """One more trial."""
        with their_code():
            return self._read(plain(self.trial(rng)))

    def estimate(self, tally: TrialTally) -> Estimate:
        return estimate(tally, self.names)

    def chances(self, answer: Answer) -> dict[Any, Fraction]:
        """An exact answer as the chance of each outcome."""
        if self.yes_or_no and isinstance(answer, Real):
            return {self.names[0]: _chance(answer), self.names[1]: 1 - _chance(answer)}
        if not isinstance(answer, Mapping):
            wanted = "one chance, such as 0.6" if self.yes_or_no else "a dict: the chance of each outcome"
            raise BadInput(f"For this trial the exact answer must be {wanted}.")
        chances = {next(iter(self._read(outcome))): _chance(chance) for outcome, chance in answer.items()}
        if abs(float(sum(chances.values())) - 1) > 1e-9:
            raise BadInput(f"The chances must add up to 1. These add up to {float(sum(chances.values())):g}.")
        return chances

    def figure(self, chances: Mapping[Any, Fraction]) -> Fraction:
        """The exact value of what `estimate` estimates."""
        if self.names:
            return chances.get(self.names[0], Fraction())
        return sum((value * chance for value, chance in chances.items()), Fraction())

    def _read(self, outcome: Any) -> Mapping[Any, float]:
        if outcome is None:
            raise BadInput("The trial gave nothing back. Does its last line start with `return`?")
        if self.yes_or_no and isinstance(outcome, bool):
            return {self.names[0 if outcome else 1]: 1}
        if not self.names:
            if (
                isinstance(outcome, Integral)
                and not isinstance(outcome, bool)
                and abs(int(outcome)) <= BIGGEST
            ):
                return {int(outcome): 1}
            raise BadInput(
                f"The trial gave {outcome!r}. It must always give the same kind of thing: "
                f"True or False, a name, or a whole number up to {BIGGEST:,}."
            )
        parts = {outcome: 1} if isinstance(outcome, str) else outcome
        if not isinstance(parts, Mapping) or any(name not in self.names for name in parts):
            wanted = "True or False" if self.yes_or_no else f"one of: {', '.join(self.names)}"
            raise BadInput(f"The outcome {outcome!r} is not {wanted}.")
        if abs(float(sum(map(_chance, parts.values()))) - 1) > 1e-9:
            raise BadInput(f"The parts of a shared outcome must add up to 1, unlike {outcome!r}.")
        return parts


def _names(outcomes: Iterable[str]) -> tuple[str, ...]:
    names = tuple(outcomes) if isinstance(outcomes, Iterable) and not isinstance(outcomes, str) else ()
    if not all(isinstance(n, str) for n in names) or not 1 <= len(set(names)) == len(names) <= MOST_NAMES:
        raise BadInput(f'List up to {MOST_NAMES} different outcomes by name: outcomes=["Stone", "No stone"].')
    return names


def _chance(value: Any) -> Fraction:
    if not isinstance(value, Real) or not 0 <= float(value) <= 1:
        raise BadInput(f"A chance is a number from 0 to 1, not {value!r}.")
    return (
        Fraction(value) if isinstance(value, Fraction) else Fraction(float(value)).limit_denominator(10**12)
    )
