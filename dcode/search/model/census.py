"""An exact census: give each calculation every small set of clues, and count each card's solutions."""

from collections.abc import Iterable, Sequence
from math import comb
from statistics import correlation
from typing import NamedTuple

import numpy as np

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.statements import USUAL_SIDES, Calculation, Sides, Statement
from dcode.dice.map.grid import Masks, pack, unpack
from dcode.errors import BadInput
from dcode.search.model.counting import results

MOST_CARDS = 25_000_000
MOST_CALCULATIONS = 200
MOST_SOLUTIONS = 5_000  # of a calculation with no clues: each is one bit, for every card counted


class Tally(NamedTuple):
    """How many cards have no solution, one, and more than one."""

    none: int
    one: int
    many: int


class Entry(NamedTuple):
    """One calculation's part of a census."""

    card: Card  # with no clues
    solutions: int
    tallies: list[Tally]  # with 0, 1, 2... clues
    example: Card | None  # with one solution, and as few clues as can be

    @property
    def fewest(self) -> int | None:
        return next((clues for clues, tally in enumerate(self.tallies) if tally.one), None)


def usual_calculations(sides: int = USUAL_SIDES) -> list[str]:
    return [f"A1 ? B1 = {result}" for result in results(sides)]


def usual_clues(sides: int = USUAL_SIDES) -> list[str]:
    """The simple clues about a red and a blue die, leaving out any that is always true or never."""
    numbers = range(1, sides + 1)
    bounds = {"=": numbers, "!=": numbers, "<": numbers[1:], ">": numbers[:-1]}
    return [
        "A1 is red",
        "A1 is blue",
        *(f"{word} {number}" for word in ("use", "no") for number in numbers),
        *(f"red {relation} blue" for relation in bounds),
        *(f"{c} {relation} {n}" for c in ("red", "blue") for relation, some in bounds.items() for n in some),
    ]


def _texts(given: Iterable[str] | str, what: str) -> list[str]:
    texts = [given] if isinstance(given, str) or not isinstance(given, Iterable) else list(given)
    if not all(isinstance(text, str) for text in texts):
        raise BadInput(f"Give the {what} as a list of texts.")
    return texts


def _with_sides(card: Card, sides: int | None) -> Card:
    if sides is None or sides == card.sides:
        return card
    if any(isinstance(statement, Sides) for statement in card.statements):
        raise BadInput(f"This census is of dice with {sides} sides, and {card} has others.")
    return Card((*card.statements, Sides(sides)))


def take_census(
    calculations: Iterable[str] | None, clues: Iterable[str] | None, most: int, sides: int | None = None
) -> tuple[list[Entry], int]:
    """An entry for each calculation, and how many different clues there were to choose from."""
    if isinstance(most, bool) or not isinstance(most, int) or not 0 <= most <= 6:
        raise BadInput(f"The most clues on a card must be a whole number from 0 to 6, not {most!r}.")
    starts = usual_calculations(sides or USUAL_SIDES) if calculations is None else calculations
    cards = list(dict.fromkeys(_with_sides(Card.parse(t), sides) for t in _texts(starts, "calculations")))
    if not 1 <= len(cards) <= MOST_CALCULATIONS:
        raise BadInput(f"A census takes from 1 to {MOST_CALCULATIONS} calculations, not {len(cards):,}.")
    if clues is None and len({card.sides for card in cards}) > 1:
        raise BadInput("These calculations have dice of different sizes, so list the clues that they share.")
    texts = list(dict.fromkeys(_texts(usual_clues(cards[0].sides) if clues is None else clues, "clues")))
    size = len(cards) * sum(comb(len(texts), taken) for taken in range(most + 1))
    if size > MOST_CARDS:
        raise BadInput(f"That is {size:,} cards, and a census stops at {MOST_CARDS:,}. Allow fewer clues.")
    choices = [list(dict.fromkeys(_clue(card, text) for text in texts)) for card in cards]
    return [_entry(card, some, most) for card, some in zip(cards, choices, strict=True)], len(choices[0])


def _clue(card: Card, text: str) -> Statement:
    longer = Card.parse(f"{card}; {text}")
    added = longer.statements[len(card.statements) :]
    if len(added) != 1 or isinstance(added[0], Calculation | Sides):
        raise BadInput(f"Each entry in the list of clues must be one clue, and “{text}” is not.")
    if longer.colours != card.colours:
        raise BadInput(f"The clue “{text}” needs other dice than {card} has: {', '.join(card.colours)}.")
    return added[0]


def _entry(card: Card, clues: Sequence[Statement], most: int) -> Entry:
    sieve = Sieve(card)
    space, start = sieve.space, sieve.survivors(card.statements)
    if (total := space.count(start)) > MOST_SOLUTIONS:
        raise BadInput(f"{card} has {total:,} solutions, and a census can start from {MOST_SOLUTIONS:,}.")
    columns = np.flatnonzero(unpack(space.gather(space.trim(start).dice), space.block))
    dice, sums = Masks.of(space, start, columns)
    signs, rows = np.nonzero(sums)
    orders, pairs = np.nonzero(dice[:, rows])
    signs, rows = signs[pairs], rows[pairs]
    # For each clue, one bit for each of the calculation's own solutions: set if the clue allows it.
    masks = (Masks.of(space, sieve.allowed(clue), columns) for clue in clues)
    keeps = [pack(mask.dice[orders, rows] & mask.sums[signs, rows]) for mask in masks]
    ones, manys = [0] * (most + 1), [0] * (most + 1)
    examples: dict[int, tuple[int, ...]] = {}

    def visit(chosen: tuple[int, ...], left: int) -> None:
        taken = len(chosen)
        if left & (left - 1):
            manys[taken] += 1
        else:
            ones[taken] += 1
            examples.setdefault(taken, chosen)
        first = chosen[-1] + 1 if chosen else 0
        if taken + 1 == most and most in examples:  # most cards have the most clues, so count those at once
            counts = [(left & keep).bit_count() for keep in keeps[first:]]
            ones[most] += counts.count(1)
            manys[most] += len(counts) - counts.count(0) - counts.count(1)
            return
        for clue in range(first, len(keeps)) if taken < most else ():
            if fewer := left & keeps[clue]:  # more clues never bring a solution back
                visit((*chosen, clue), fewer)

    if total:
        visit((), (1 << total) - 1)
    tallies = [Tally(comb(len(clues), k) - ones[k] - manys[k], ones[k], manys[k]) for k in range(most + 1)]
    example = Card((*card.statements, *(clues[i] for i in examples[min(examples)]))) if examples else None
    return Entry(card, total, tallies, example)


def totals(entries: Sequence[Entry]) -> list[Tally]:
    """The whole census, with 0, 1, 2... clues."""
    by_size = zip(*(entry.tallies for entry in entries), strict=True)
    return [Tally(*map(sum, zip(*tallies, strict=True))) for tallies in by_size]


def rank_correlation(xs: Sequence[float], ys: Sequence[float]) -> float | None:
    """Spearman's coefficient, with ties sharing a rank. None if either measure never varies."""
    if len(set(xs)) < 2 or len(set(ys)) < 2:
        return None
    ranks = ([sum((other < v) + (other <= v) for other in values) for v in values] for values in (xs, ys))
    return correlation(next(ranks), next(ranks))
