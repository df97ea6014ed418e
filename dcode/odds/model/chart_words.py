"""The sentences of the one chart."""

from collections.abc import Sequence
from fractions import Fraction

from dcode.island.model.estimates import Estimate
from dcode.odds.model.exact import SHORT
from dcode.odds.model.trials import TrialTally
from dcode.phrases import percent

EXACT = "Exact answer"
FAIR = "If it were fair"


def chart_alt(question: str, note: str) -> str:
    return f"{question} A chart for your guess, your class's tally and the computer's trials. {note}".strip()


def amount(value: float, chance: bool) -> str:
    """A chance as a percentage, or a mean, with no more digits than the eye can use."""
    return percent(value, 1) if chance else f"{round(value, 2):,.10g}"


def about(figure: Fraction, chance: bool = True) -> str:
    """An exact figure as an amount, which says so if it has been rounded."""
    whole = (figure * (1000 if chance else 100)).denominator == 1
    return ("" if whole else "about ") + amount(float(figure), chance)


def small_print(note: str, *, brackets: bool, rings: bool) -> str:
    bracket = "A bracket shows where the true answer probably lies (a 95% interval). "
    return (bracket * brackets + "Small rings mark earlier runs. " * rings + note).strip()


def measure(names: Sequence[str], axis: str) -> str:
    return f"How often: {names[0]}" if names else f"{axis}, on average" if axis else "The mean"


def far_out(value: int, low: int, high: int) -> str:
    seen = f"from {low:,} to {high:,}" if low < high else f"always {low:,}"
    mend = "Is a space missing?" if value > high else "Check it, and type it again."
    return f"{value} does not look right: the computer's results are {seen}. {mend}".replace("-", "−")


def result(found: Estimate, tally: TrialTally, names: Sequence[str], sure: bool) -> tuple[str, str]:
    """What a run came to, and the small print under it."""
    chance = bool(names)
    if tally.trials == 1:
        if not chance:
            return amount(found.value, chance), ""
        # The bar follows the first name, which need not be the one that came up.
        came_up = " and ".join(name for name, part in tally.counts.items() if part)
        return came_up, f"{names[0]}: {amount(found.value, chance)}"
    if chance:
        return amount(
            found.value, True
        ), f"{round(tally.counts.get(names[0], 0), 1):,.10g} of {tally.trials:,}"
    interval = f"{amount(found.low, False)} to {amount(found.high, False)}"
    return amount(found.value, False), interval if sure else f"mean of {tally.trials}"


def exactly(figure: Fraction, found: Estimate | None, chance: bool, many: str) -> str:
    plain = figure.denominator >= SHORT or (figure.denominator == 1 and not chance)
    answer = about(figure, chance) if plain else f"{figure}, which is {about(figure, chance)}"
    trial = f" {many} gave {amount(found.value, chance)}." if found else ""
    return f"The exact {'chance' if chance else 'mean'} is {answer}.{trial}"


def fairness(figure: Fraction, found: Estimate | None, chance: bool, many: str) -> str:
    if found is None:
        return ""
    fair = amount(float(figure), chance)
    if found.low <= figure <= found.high:
        return (
            f"No clear difference: {many} point to {_between(found, chance)}, which includes the fair {fair}."
        )
    return (
        f"It looks unfair: {many} point to {_between(found, chance)}, which misses the fair {fair}. "
        "A fair game does that about 1 time in 20."
    )


def no_exact(found: Estimate | None, chance: bool, many: str) -> str:
    return f"We have no exact answer here. {many} point to {_between(found, chance)}." if found else ""


def pooled(found: Estimate, chance: bool) -> str:
    return f"Together, our trials point to {_between(found, chance)} (a 95% interval)."


def _between(found: Estimate, chance: bool) -> str:
    return f"between {amount(found.low, chance)} and {amount(found.high, chance)}"
