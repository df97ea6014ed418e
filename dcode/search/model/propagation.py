"""Reason first: cross off each choice that some statement cannot use, until no more will go.

This is arc consistency. It tries small boards against one statement, and each such try is counted.
A statement can take 300,000 tries, so they are kept as sets. The tests make them one by one.
"""

from collections.abc import Iterator
from math import prod
from typing import Any

from dcode.core.puzzle.card import Card, circle_places
from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.statements import (
    AllOperations,
    Calculation,
    ColouredSquare,
    Comparison,
    No,
    Signs,
    Statement,
    Use,
)
from dcode.search.model.places import every_choice
from dcode.search.model.truth import Fact, Truth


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
                yield from ((link, [Fact("number", c) for c in link.colours]) for link in statement.parts)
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
        sieve = Sieve(card)
        self._parts = [Truth(sieve, statement, facts) for statement, facts in _parts(card)]
        self._tried = [0] * len(self._parts)  # each part's set of cases: nothing is ever tried twice
        self._settled: dict[int, list[list[Any]]] = {}  # for each part, the values that it last left
        while all(self.choices.values()) and self._cross_some_off():
            self._one_die_of_each_colour()
        if not all(self.choices.values()):
            self.choices = {place: [] for place in self.choices}
        self.tries = sum(cases.bit_count() for cases in self._tried)

    def _cross_some_off(self) -> bool:
        """Revise the parts that have news, the cheapest first, until one of them crosses something off."""
        values = {fact: self._values(fact) for fact in {fact for part in self._parts for fact in part.facts}}
        now = [[values[fact] for fact in part.facts] for part in self._parts]
        waiting = [part for part, some in enumerate(now) if self._settled.get(part) != some]
        for part in sorted(waiting, key=lambda part: prod(map(len, now[part]))):
            useful = self._revise(part, now[part])
            if useful is None:
                self.choices = {place: [] for place in self.choices}
                return False
            self._settled[part] = useful
            if useful != now[part]:
                for fact, kept in zip(self._parts[part].facts, useful, strict=True):
                    for place, choices in self.choices.items():
                        self.choices[place] = [c for c in choices if fact.read(place, c) in (None, *kept)]
                return True
        return False

    def _values(self, fact: Fact) -> list[Any]:
        found = {fact.read(place, choice) for place, choices in self.choices.items() for choice in choices}
        return sorted(found - {None})

    def _revise(self, part: int, values: list[list[Any]]) -> list[list[Any]] | None:
        """The values that make this part true in at least one way; None if it cannot be true.

        Cases are tried in order, but one whose values are all known to be useful is passed over.
        """
        truth, useful = self._parts[part], list[set[Any]](set() for _ in values)
        waiting = truth.among(values)
        possible = waiting & truth.true
        while true := waiting & truth.true:
            first = true & -true
            self._tried[part] |= waiting & (2 * first - 1)
            for value, seen in zip(truth.case(first), useful, strict=True):
                seen.add(value)
            waiting &= -first & ~truth.among(useful)
        self._tried[part] |= waiting
        return [sorted(seen) for seen in useful] if possible else None

    def _one_die_of_each_colour(self) -> None:
        """A square that is down to one colour keeps it from the others. No method pays for knowing this."""
        for square in self.card.squares * len(self.card.squares):
            colours = {die[0] for die in self.choices[square]}
            for other in self.card.squares if len(colours) == 1 else ():
                if other != square:
                    self.choices[other] = [die for die in self.choices[other] if die[0] not in colours]
