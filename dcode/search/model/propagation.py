"""Reason first: cross off each choice that some statement cannot use, until no more will go.

This is arc consistency. It tries small boards against one statement, and each such try is counted.
A statement can take millions of tries, so they are kept as sets. The tests make them one by one.
"""

from collections.abc import Iterator
from math import prod
from typing import Any

from dcode.core.puzzle.card import Card, Die, circle_places, unknowns
from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.statements import EACH, Comparison, Sides, Statement, Unknown, speaks_of
from dcode.search.model.places import Choice, every_choice
from dcode.search.model.truth import Truth


def _parts(card: Card) -> Iterator[tuple[Statement, list[Unknown]]]:
    """The statements, split as small as they go, each with its unknowns. Dice are tried before signs."""
    for statement in card.statements:
        if isinstance(statement, Sides):  # it gives the choices, so there is nothing to try
            continue
        for part in statement.parts if isinstance(statement, Comparison) else [statement]:
            read = sorted(unknowns(card, part), key=lambda unknown: unknown.kind == "sign")
            singly = any(name == EACH for _, name in speaks_of(part))
            yield from [(part, [unknown]) for unknown in read] if singly else [(part, read)]


class Reasoning:
    """The `choices` that are left for each place, and the `tries` that it took to cross the others off."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.choices = every_choice(card)
        sieve = Sieve(card)
        self._parts = [Truth(sieve, statement, read) for statement, read in _parts(card)]
        self._tried = [0] * len(self._parts)  # each part's set of cases: nothing is ever tried twice
        self._settled: dict[int, list[list[Any]]] = {}  # for each part, the values that it last left
        while all(self.choices.values()) and self._cross_some_off():
            self._one_die_of_each_colour()
        if not all(self.choices.values()):
            self.choices = {place: [] for place in self.choices}
        self.tries = sum(cases.bit_count() for cases in self._tried)

    def _cross_some_off(self) -> bool:
        """Revise the parts that have news, the cheapest first, until one of them crosses something off."""
        values = {u: self._values(u) for u in {u for part in self._parts for u in part.unknowns}}
        now = [[values[unknown] for unknown in part.unknowns] for part in self._parts]
        waiting = [part for part, some in enumerate(now) if self._settled.get(part) != some]
        for part in sorted(waiting, key=lambda part: prod(map(len, now[part]))):
            useful = self._revise(part, now[part])
            if useful is None:
                self.choices = {place: [] for place in self.choices}
                return False
            self._settled[part] = useful
            if useful != now[part]:
                for unknown, kept in zip(self._parts[part].unknowns, useful, strict=True):
                    for place, choices in self.choices.items():
                        self.choices[place] = [
                            c for c in choices if self._read(unknown, place, c) in (None, *kept)
                        ]
                return True
        return False

    def _read(self, unknown: Unknown, place: str, choice: Choice) -> Any:
        """What this choice would make the unknown, or None if it has no bearing on it."""
        kind, name = unknown
        if not isinstance(choice, Die):
            return choice if kind == "sign" and place == circle_places(self.card)[name] else None
        if name not in (place, choice.colour):
            return None
        return choice.colour if kind == "colour" else choice.number

    def _values(self, unknown: Unknown) -> list[Any]:
        found = {self._read(unknown, place, c) for place, choices in self.choices.items() for c in choices}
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
