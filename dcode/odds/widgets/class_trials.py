"""A chart's guesses, tallies and trials, gathered from the work of several pupils."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import isfinite

from dcode.files.records import Progress, Work
from dcode.odds.model.trials import ClassTrials, TrialTally
from dcode.odds.widgets.tallies import read_results
from dcode.ui.kept import Kept


def kept_trials(key: str) -> Kept:
    """All the runs that a pupil has finished on one chart, added up."""
    return Kept(f"trials {key}")


def saved_guess(key: str, saved: Progress) -> float | None:
    with suppress(ValueError):
        guess = float(saved.exercises.get(f"{key}-guess", Work()).answer or "")
        return guess if isfinite(guess) else None
    return None


def saved_tally(key: str, saved: Progress) -> list[tuple[int, int]]:
    """Each result and its count, where a name is known by its place. A long one is kept as a screen."""
    short = (saved.exercises.get(f"{key}-tally", Work()).answer or "").strip()
    with suppress(ValueError):
        return read_results(short or str(Kept(f"{key}-tally").read(saved).get("results", "")))
    return []


def pool_trials(key: str, names: Sequence[str], pupils: Iterable[Progress]) -> ClassTrials:
    guesses, by_hand, by_computer, count = [], TrialTally(), TrialTally(), 0
    for saved in pupils:
        before = by_hand.trials + by_computer.trials
        if (guess := saved_guess(key, saved)) is not None:
            guesses.append(guess)
        for value, times in saved_tally(key, saved):
            if times and (not names or 0 <= value < len(names)):
                by_hand.add({names[value] if names else value: 1}, times)
        by_computer.join(TrialTally.from_json(kept_trials(key).read(saved), names))
        count += by_hand.trials + by_computer.trials > before
    return ClassTrials(guesses, by_hand, by_computer, count)
