"""The numbers behind each picture, as columns for a table or a chart. One that does not exist is `nan`."""

from collections.abc import Iterable, Sequence
from math import nan
from typing import Any
from warnings import warn

from dcode.core.puzzle.card import Card, Die
from dcode.search.model.census import Entry, totals
from dcode.search.model.funnel import Cut, Funnel
from dcode.search.model.race import METHODS, Run
from dcode.search.model.recording import Recording

Columns = dict[str, list[Any]]


def table(keys: str, rows: Iterable[Sequence[object]]) -> Columns:
    columns: Columns = {key: [] for key in keys.split()}
    for row in rows:
        for column, value in zip(columns.values(), row, strict=True):
            column.append(nan if value is None else value)
    return columns


def of_funnel(funnel: Funnel, order: Sequence[int]) -> Columns:
    counts = funnel.counts(order)
    statements = ["start", *(str(funnel.card.statements[index]) for index in order)]
    rows = ((i, statements[i], left, counts[max(i - 1, 0)] - left) for i, left in enumerate(counts))
    return table("stage statement left removed", rows)


def of_worth(funnel: Funnel) -> Columns:
    def measures(cut: Cut) -> tuple[object, ...]:
        return cut.met, cut.left, None if cut.share is None else float(cut.share), cut.bits

    rows = (
        (i + 1, str(statement), *measures(funnel.alone(i)), *measures(funnel.last(i)))
        for i, statement in enumerate(funnel.card.statements)
    )
    keys = "met_alone left_alone share_alone bits_alone met_last left_last share_last bits_last"
    return table(f"number statement {keys}", rows)


def of_races(cards: Sequence[Card], races: Sequence[Sequence[Run]]) -> Columns:
    methods = {name: method for method, name in METHODS.items()}
    rows = (
        (card.number or i, str(card), methods.get(name, name), tried, reasoning, found, wrong, int(stopped))
        for i, (card, runs) in enumerate(zip(cards, races, strict=True), 1)
        for name, tried, found, reasoning, stopped, wrong in runs
    )
    return table("number card method tries reasoning solutions wrong stopped", rows)


def of_tree(recording: Recording) -> Columns:
    if recording.stopped:
        warn(f"These are only the first {recording.length:,} tries: the recording was cut.", stacklevel=3)
    rows = (
        (
            number,
            len(node.path),
            node.place,
            "{} {}".format(*node.choice) if isinstance(node.choice, Die) else node.choice,
            0 if node.cause is None else node.cause + 1,
            int(node.solution),
        )
        for number, node in enumerate(recording.tries[1:], 1)
    )
    return table("number depth place choice broken solution", rows)


def of_census(entries: Sequence[Entry]) -> Columns:
    rows = ((clues, sum(tally), *tally) for clues, tally in enumerate(totals(entries)))
    return table("clues cards none one many", rows)


def of_atlas(entries: Sequence[Entry]) -> Columns:
    rows = ((str(entry.card), entry.solutions, entry.fewest, str(entry.example or "")) for entry in entries)
    return table("calculation solutions fewest example", rows)


def of_plot(cards: Sequence[Card], points: Sequence[tuple[float, float]]) -> Columns:
    numbered = enumerate(zip(cards, points, strict=True), 1)
    return table("number card across up", ((card.number or i, str(card), *at) for i, (card, at) in numbered))
