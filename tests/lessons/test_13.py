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
    assert "Seat 1 wins clearly more" in saved_output("13", "games=400, head_start=3")
    assert int(saved_output("13", "classes = ").split()[0]) < 20
    assert "Seat 1 wins clearly less" in saved_output("13", "real = ")
    assert "no clear difference" in saved_output("13", "games=6000, seed=1")
    skill = saved_output("13", "[quick, careless, both]")
    assert skill.startswith("Clearly above a fair share: “Quick”. Clearly below: “Careless” and “Quick and")
    assert float(re.search(r"Quick: ([\d.]+)%", skill)[1]) < 50


@pytest.mark.slow
def test_a_quick_player_breaks_even_near_one_slip_in_ten():
    me = island.Player(seconds=3, accuracy=0.9)
    assert 0.25 in island.tournament([me, *[island.eager] * 3], games=1000).shares[0]


def test_with_two_players_the_halfway_leader_wins_about_three_times_in_four():
    assert island.simulate(2, games=1000).halfway.value == pytest.approx(0.75, abs=0.04)
