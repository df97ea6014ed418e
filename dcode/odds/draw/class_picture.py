"""The one chart, with a whole class's guesses, tallies and trials on it."""

from collections.abc import Sequence
from statistics import median

from dcode.odds.draw.chart_picture import ladder_svg
from dcode.odds.model import chart_words
from dcode.odds.model.trials import ENOUGH, ClassTrials, estimate
from dcode.ui.kit.charts import Scale


def class_svg(pooled: ClassTrials, names: Sequence[str], axis: str) -> str:
    whole, chance = pooled.whole, bool(names)
    numbers = [0, *([] if chance else whole.counts), *map(round, pooled.guesses)]
    scale = Scale.of_chances() if chance else Scale.round(min(numbers), max(numbers))
    values = {"Middle guess": median(pooled.guesses) if pooled.guesses else None}
    for name, tally in ("By hand", pooled.by_hand), ("By computer", pooled.by_computer), ("Our class", whole):
        values[name] = estimate(tally, names).value if tally.trials else None
    rows = [
        {"name": name, "at": None}
        if value is None
        else {"name": name, "at": scale.place(value), "words": chart_words.amount(value, chance)}
        for name, value in values.items()
    ]
    note = chart_words.pooled(estimate(whole, names), chance) if whole.trials >= ENOUGH else ""
    view = {"question": "", "scale": {"ticks": scale.ticks}, "exact": None, "note": note}
    alt = " ".join(f"{row['name']}: {row.get('words', 'none yet')}." for row in rows)
    return ladder_svg(view | {"measure": chart_words.measure(names, axis)}, rows, alt)


def tally_words(pooled: ClassTrials, names: Sequence[str]) -> tuple[str, ...]:
    """One pupil's results, in a line each."""
    lines = [f"Guess: {chart_words.amount(guess, bool(names))}" for guess in pooled.guesses]
    for name, tally in ("By hand", pooled.by_hand), ("By computer", pooled.by_computer):
        if tally.trials:
            amount = chart_words.amount(estimate(tally, names).value, bool(names))
            lines.append(f"{name}: {amount} from {tally.trials:,}")
    return tuple(lines)
