"""Code that is written a second time for speed, held against the plain version.

`first_move` is held against `eager` in treasure/test_properties.py.
"""

from dataclasses import dataclass
from functools import cached_property
from random import Random

import pytest

import dcode
from dcode.core.puzzle.memory import kept_property
from dcode.core.puzzle.reasoning.notes import Notebook
from dcode.core.puzzle.reasoning.plans import plan
from dcode.core.treasure.decks import ASSUMED
from dcode.core.treasure.game import Game, Rules
from dcode.core.treasure.players import Player, reaction
from dcode.core.treasure.simulation import Setting, step


def test_a_notebook_trims_as_its_space_does():
    agreed = []

    class Checked(Notebook):
        def _trim(self, placements, within):
            trimmed = super()._trim(placements, within)
            agreed.append(trimmed == self.space.trim(placements))
            return trimmed

    clash = dcode.Card.parse("A1 ? B1 = 30; red > blue; blue > red")
    for card in [clash, *map(dcode.challenge, range(6, 97, 10))]:
        book = Checked(card)
        plan(book, book.blank, list(range(len(card.statements))))
    assert len(agreed) > 1000 and all(agreed)


def test_simulated_players_look_in_the_order_of_their_reactions():
    looked, copy = [], Random()
    players = tuple(Player(strategy=lambda view: looked.append(view.seat), seconds=s) for s in (3, 4, 4, 6))
    for seed in range(200):
        game = Game(ASSUMED, len(players), Rules(), Random(seed))
        copy.setstate(game.rng.getstate())
        times = [reaction(player, copy) for player in players]
        looked.clear()
        step(game, Setting(players, ASSUMED, Rules()))
        assert looked == sorted(range(len(players)), key=times.__getitem__)


@pytest.mark.parametrize("keep", [cached_property, kept_property])
def test_a_kept_property_is_worked_out_once_for_each_owner(keep):
    asked = []

    @dataclass(frozen=True)
    class Square:
        side: int

        @keep
        def area(self):
            """The side, squared."""
            asked.append(self.side)
            return self.side**2

    small, big = Square(2), Square(3)
    assert [small.area, big.area, small.area, big.area] == [4, 9, 4, 9] and asked == [2, 3]
    assert small == Square(2) and Square.area.__doc__ == "The side, squared."
