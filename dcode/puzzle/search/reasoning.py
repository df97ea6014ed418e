"""Reason first: cross off each choice that some statement cannot use, until no more will go.

This is arc consistency. It tries small boards against one statement, and each such try is counted.
"""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any, NamedTuple

from dcode.puzzle.card import Board, Card, Die
from dcode.puzzle.checker import holds
from dcode.puzzle.search.puzzle import Choice, circle_places, every_choice
from dcode.puzzle.statements import (
    AllOperations,
    Calculation,
    ColouredSquare,
    Comparison,
    No,
    Signs,
    Statement,
    Use,
)


class Fact(NamedTuple):
    """One thing that a statement reads: the number on A1, the number on red, the colour on A1, or a sign."""

    kind: str  # "number", "colour" or "sign"
    of: str  # a place, or a colour

    def read(self, place: str, choice: Choice) -> Any:
        """What this choice would make the fact, or None if it has no bearing on it."""
        if isinstance(choice, str):
            return choice if place == self.of else None
        return getattr(choice, self.kind) if self.of in (place, choice.colour) else None


def links(clue: Comparison) -> list[Comparison]:
    return [Comparison((left, right), (relation,)) for left, relation, right in clue.links]


def _parts(card: Card) -> Iterator[tuple[Statement, list[Fact]]]:
    """The statements, split as small as they go, each with the facts that it reads."""
    numbers = [Fact("number", square) for square in card.squares]
    signs = [Fact("sign", circle) for circle in circle_places(card)]
    for statement in card.statements:
        match statement:
            case Calculation():
                on_squares = [Fact("number", square) for square in statement.squares]
                yield statement, on_squares + [signs[circle] for circle in statement.circles]
            case Comparison():
                yield from ((link, [Fact("number", c) for c in link.colours]) for link in links(statement))
            case ColouredSquare(square):
                yield statement, [Fact("colour", square)]
            case Use():
                yield statement, numbers
            case No():
                yield from ((statement, [fact]) for fact in numbers)
            case AllOperations():
                yield statement, signs
            case Signs():
                yield from ((statement, [fact]) for fact in signs)


class Reasoning:
    """The `choices` that are left for each place, and the `tries` that it took to cross the others off."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.choices = every_choice(card)
        self._parts = list(_parts(card))
        self._verdicts: dict[tuple[int, tuple[Any, ...]], bool] = {}  # nothing is ever tried twice
        settled: dict[int, list[list[Any]]] = {}  # for each part, the values that it last left
        while all(self.choices.values()):
            values = {fact: self._values(fact) for _, facts in self._parts for fact in facts}
            now = [[values[fact] for fact in facts] for _, facts in self._parts]
            waiting = [
                (prod(map(len, some)), part) for part, some in enumerate(now) if settled.get(part) != some
            ]
            if not waiting:
                break
            _, part = min(waiting)  # the cheapest first
            settled[part] = self._revise(part, now[part])
            self._one_die_of_each_colour()
        if not all(self.choices.values()):
            self.choices = {place: [] for place in self.choices}
        self.tries = len(self._verdicts)

    def _values(self, fact: Fact) -> list[Any]:
        found = {fact.read(place, choice) for place, choices in self.choices.items() for choice in choices}
        return sorted(found - {None})

    def _revise(self, part: int, values: list[list[Any]]) -> list[list[Any]]:
        """Keep the values that make this part true in at least one way."""
        useful: list[set[Any]] = [set() for _ in values]
        possible = False
        for case in product(*values):
            nothing_new = possible and all(value in seen for value, seen in zip(case, useful, strict=True))
            if not nothing_new and self._try(part, case):
                possible = True
                for value, seen in zip(case, useful, strict=True):
                    seen.add(value)
        for fact, seen in zip(self._parts[part][1], useful, strict=True):
            for place, choices in self.choices.items():
                self.choices[place] = [c for c in choices if fact.read(place, c) in (None, *seen)]
        if not possible:
            self.choices = {place: [] for place in self.choices}
        return [sorted(seen) for seen in useful]

    def _try(self, part: int, case: tuple[Any, ...]) -> bool:
        if (part, case) not in self._verdicts:
            statement, facts = self._parts[part]
            known = dict(zip(facts, case, strict=True))
            # The statement reads nothing but these facts, so the rest of each die can be anything.
            dice = {
                fact.of: Die(value, 0) if fact.kind == "colour" else Die(fact.of, value)
                for fact, value in known.items()
                if fact.kind != "sign"
            }
            signs = tuple([known.get(Fact("sign", circle)) for circle in circle_places(self.card)])
            self._verdicts[part, case] = holds(self.card, statement, Board(dice, signs)) is not False
        return self._verdicts[part, case]

    def _one_die_of_each_colour(self) -> None:
        """A square that is down to one colour keeps it from the others. No method pays for knowing this."""
        for square in self.card.squares * len(self.card.squares):
            colours = {die[0] for die in self.choices[square]}
            for other in self.card.squares if len(colours) == 1 else ():
                if other != square:
                    self.choices[other] = [die for die in self.choices[other] if die[0] not in colours]
