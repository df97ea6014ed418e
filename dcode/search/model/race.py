"""Three ways to find every solution, and the work that each takes.

The unit is the *try*: one board, full or part-filled, held against the card. Millions of tries would take
minutes to make one by one, so they are counted with the solver's sets. The tests make them one by one.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from math import factorial, prod
from typing import Any, NamedTuple

import numpy as np

from dcode.core.puzzle.card import Card, Die, circle_places, unknowns
from dcode.core.puzzle.solver import Sieve, count
from dcode.core.puzzle.space import Placements
from dcode.core.puzzle.statements import SIGNS, Calculation, Comparison, Sides, Statement
from dcode.dice.map.grid import Mask, buildable, pack, signs_and_rows, unpack
from dcode.errors import BadInput
from dcode.search.model.places import Choices, Search, every_choice, order_of_places, run
from dcode.search.model.propagation import Reasoning
from dcode.search.model.referee import Referee

METHODS = {"brute": "Try everything", "backtrack": "Backtrack", "propagate": "Reason, then try"}
MOST_TRIES = 100_000  # for a pupil's own search, which really makes them


class Run(NamedTuple):
    name: str
    tried: int
    found: int  # solutions
    reasoning: int = 0  # how many of the tries went on reasoning
    stopped: bool = False  # at MOST_TRIES
    wrong: int = 0  # answers that are no solution, or are repeats


def race(card: Card, order: Iterable[str] | None = None) -> dict[str, Run]:
    places = order_of_places(card, order)
    return {method: work(card, method, places) for method in METHODS}


def work(card: Card, method: str, order: Iterable[str] | None = None) -> Run:
    if not isinstance(method, str) or method not in METHODS:
        raise BadInput(f"The methods are 'brute', 'backtrack' and 'propagate', not {method!r}.")
    places = order_of_places(card, order)
    if method == "brute":
        return Run(METHODS[method], card.placements, count(card))
    reasoning = Reasoning(card) if method == "propagate" else None
    tried, found = _Levels(card).backtrack(places, reasoning.choices if reasoning else every_choice(card))
    thought = reasoning.tries if reasoning else 0
    return Run(METHODS[method], thought + tried, found, thought)


def entrants(mine: Search | Mapping[str, Search] | Sequence[Search] | None) -> dict[str, Search]:
    """Pupils' own searches, by name."""
    if isinstance(mine, Mapping):
        return {str(name): search for name, search in mine.items()}
    searches: Sequence[Any] = [] if mine is None else mine if isinstance(mine, list | tuple) else [mine]
    names = [f"{getattr(search, '__name__', 'search').strip('<>')} (yours)" for search in searches]
    return {
        name + f" ({i + 1})" * (names.count(name) > 1): search
        for i, (name, search) in enumerate(zip(names, searches, strict=True))
    }


def enter(name: str, search: Search, card: Card, order: Iterable[str] | None = None) -> Run:
    """Run a pupil's own search, and check its answers."""
    tried, answers, stopped = run(search, card, MOST_TRIES, order)
    referee = Referee(card)
    right = {board for board in answers if board.fills(card) and referee.first_broken(board) is None}
    return Run(name, tried, len(right), stopped=stopped, wrong=len(answers) - len(right))


def winners(runs: Sequence[Run]) -> list[Run]:
    """Only a search that ends with every solution, and nothing else, can win. The first run is ours."""
    sound = [run for run in runs if not run.stopped and not run.wrong and run.found == runs[0].found]
    return [run for run in sound if run.tried == min(other.tried for other in sound)]


class _Levels:
    """Counts a backtracking search a whole level at a time.

    A part-filled board stands for all the placements that complete it, and every board on a level has equally
    many. So a level's boards are counted by counting placements, and dividing.
    """

    def __init__(self, card: Card) -> None:
        self.card = card
        self.sieve = Sieve(card)
        self.space = self.sieve.space
        self.circles = circle_places(card)
        parts = (p for s in card.statements for p in (s.parts if isinstance(s, Comparison) else [s]))
        self.allowed: dict[Statement, Placements] = {
            part: self.sieve.allowed(part) for part in parts if not isinstance(part, Sides)
        }

    def backtrack(self, places: Sequence[str], choices: Choices) -> tuple[int, int]:
        """The tries, and the solutions."""
        left, tried, every = self.space.everything, 0, every_choice(self.card)
        for depth, place in enumerate(places, 1):
            offered = {**every, place: choices[place]}
            dice = {sq: [die for die in offered[sq] if isinstance(die, Die)] for sq in self.card.squares}
            left &= buildable(self.sieve, dice, [map(str, offered[circle]) for circle in self.circles])
            tried += self.space.count(left) // self._completions(places[depth:])
            for part in self.allowed:
                left &= self._unbroken(part, places[:depth])
        return tried, self.space.count(left)

    def _completions(self, empty: Sequence[str]) -> int:
        dice = sum(place in self.card.squares for place in empty)
        return int(factorial(dice) * self.card.sides**dice * len(SIGNS) ** (len(empty) - dice))

    def _unbroken(self, part: Statement, filled: Sequence[str]) -> Placements:
        """The placements that the checker cannot yet fault, when it sees only the filled places."""
        card, space, allowed = self.card, self.space, self.allowed[part]
        squares = [i for i, square in enumerate(card.squares) if square in filled]
        if isinstance(part, Calculation):
            needs = [*part.squares, *(self.circles[circle] for circle in part.circles)]
            return allowed if all(place in filled for place in needs) else space.everything
        colours = [name for kind, name in unknowns(card, part) if kind == "shows"]
        if colours or isinstance(part, Comparison):
            ready = space.all_dice
            for colour in colours:
                ready &= sum(space.square_has[square][card.colours.index(colour)] for square in squares)
            return Placements(allowed.sums, allowed.dice | space.all_dice & ~ready)
        # Any other clue reads only colours, only numbers or only signs, and breaks when nothing can save it.
        signs, rows = signs_and_rows(allowed)
        orders = [bool(allowed.dice >> space.block * i & space.all_rows) for i in range(len(space.orders))]
        circles = [i for i, circle in enumerate(self.circles) if circle in filled]
        return self.sieve.only(
            signs=_savable(signs, [len(SIGNS)] * card.circles, circles),
            rows=_savable(rows, [card.sides] * len(card.squares), squares),
            dice=pack(np.repeat(_savable_orders(orders, space.orders, squares), space.block)),
        )


def _savable(good: int, sizes: Sequence[int], seen: Sequence[int]) -> int:
    """The set of rows, or of signs, that look the same as a good one in the positions that can be seen."""
    if good.bit_count() == prod(sizes):
        return good
    unseen = tuple(i for i in range(len(sizes)) if i not in seen)
    hopeful = unpack(good, prod(sizes)).reshape(sizes).any(axis=unseen, keepdims=True)
    return pack(np.broadcast_to(hopeful, sizes))


def _savable_orders(good: Sequence[bool], orders: Sequence[Sequence[int]], seen: Sequence[int]) -> Mask:
    looks = [tuple([order[i] for i in seen]) for order in orders]
    hopeful = set(compress(looks, good))
    return np.array([look in hopeful for look in looks])
