"""Lesson 15's numbers and answers, and that its words fit what its simulations find."""

import re

import pytest

from dcode import island
from dcode.classroom.lessons import course

RIVALS = [island.eager] * 3


def test_the_longest_game_when_every_chest_holds_a_stone():
    decks = island.decks().change(contents=["stone"] * 50)

    def polite(view):
        """Waits while anyone has fewer stones, which drags the game out as far as it can go."""
        return island.eager(view) if view.stones[view.seat] == min(view.stones) else None

    tables = ([polite] * 4, [island.eager] * 4)
    longest = max(island.play(table, seed=seed, decks=decks).chests for table in tables for seed in range(50))
    assert course.exercise("15-all-stones").answer == longest


def test_the_words_fit_the_saved_results(saved_output):
    assert saved_output("15", "[hoarder, *rivals]").startswith("Clearly below a fair share: “Hoarder”. ")
    assert "no clear difference" in saved_output("15", "def mine")
    assert float(re.search(r"interval ([\d.]+)%", saved_output("15", "duel = "))[1]) > 50
    assert float(re.search(r"Mine: ([\d.]+)", saved_output("15", 'by="chests"'))[1]) > 20  # the pupil's to do


@pytest.mark.slow
def test_the_teachers_designs_work():
    assert island.simulate(games=400, target=5).chests.high < 20
    table = [island.Player(accuracy=0.8), *RIVALS]
    short = island.tournament(table, games=3000, target=3).shares[0]
    keys = island.tournament(table, games=3000, decks=island.decks().change(keys=10)).shares[0]
    assert (short - keys).low > 0
