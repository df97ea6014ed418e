"""Lesson 13's numbers and answers, and that its words fit what its simulations find."""

import re
from fractions import Fraction
from math import comb

import pytest

from dcode import island
from dcode.classroom.lessons import course
from dcode.island.model.estimates import share


def at_least(wins, games):
    return sum(comb(games, k) * Fraction(3 ** (games - k), 4**games) for k in range(wins, games + 1))


def test_how_often_luck_alone_looks_like_an_edge():
    assert round(10 * at_least(8, 20)) == 1  # "about one time in ten"
    assert round(100 * at_least(4, 10)) == 22


def test_the_exercises():
    figure = share(30, 100)
    assert (round(100 * figure.low), round(100 * figure.high), 0.25 in figure) == (22, 40, True)
    assert course.exercise("13-read-an-interval").answer == "There is no clear difference"
    games = int(course.exercise("13-narrower").answer)
    widths = [share(n / 4, n).high - share(n / 4, n).low for n in (100, games)]
    assert widths[0] / widths[1] == pytest.approx(16 / 2, rel=0.02)
    assert course.exercise("13-false-alarms").answer == 200 * Fraction(5, 100)
    assert course.exercise("13-fair-share").answer == (1 - Fraction(55, 100)) / 3


def test_the_words_fit_the_saved_results(saved_output):
    assert saved_output("13", "n in (0, 3)").startswith("Clearly above a fair share: “3 free stones”. 0")
    assert int(re.search(r"(\d+) of 20", saved_output("13", "caught = "))[1]) < 10
    alarms = saved_output("13", "range(1, 21)").splitlines()
    assert len(alarms) == 2 and alarms[0].startswith("Class 4 ")
    again = saved_output("13", "800 fresh games")
    assert again.startswith("Clearly above a fair share: “Class 4”. ")
    assert alarms[0].partition("won ")[2] in again
    assert saved_output("13", "me = ").startswith("Mine wins clearly less")


@pytest.mark.slow
def test_a_quick_player_breaks_even_near_one_slip_in_ten():
    me = island.Player(seconds=3, accuracy=0.9)
    assert 0.25 in island.tournament([me, *[island.eager] * 3], games=1000).shares[0]


@pytest.mark.slow
def test_a_quick_and_careful_player_is_ahead_but_loses_most_games():
    wins = island.tournament([island.Player(seconds=3), *[island.eager] * 3], games=400).shares[0]
    assert 1 / 4 < wins.low < wins.high < 1 / 2


@pytest.mark.slow
def test_going_in_order_shows_no_clear_edge():
    assert 0.25 in island.simulate(games=1600, take_turns=True).shares[0]
