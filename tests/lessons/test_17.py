"""Lesson 17's numbers, worked out again without the library."""

from fractions import Fraction
from functools import cache
from math import comb

from dcode import odds
from dcode.classroom.lessons import course


@cache
def mean_wait(needed, good, bad):
    if not needed:
        return 0
    after_bad = bad and bad * mean_wait(needed, good, bad - 1)
    return 1 + Fraction(good * mean_wait(needed - 1, good - 1, bad) + after_bad, good + bad)


def test_means_by_symmetry():
    assert mean_wait(8, 30, 20) == 8 * Fraction(51, 31)
    assert round(float(mean_wait(8, 30, 20)), 2) == 13.16
    assert course.exercise("14-wait").answer == mean_wait(1, 6, 24)


@cache
def mean_game(stones=30, pirates=3, rums=2, pearls=2, shells=2, idle=11, warded=0):
    """The chests still to open, from what is left of each kind and how many pirates rum has sent away."""
    if (30 - stones) + min(2 - pearls, 2 - shells) - (3 - pirates - warded) == 8:
        return 0
    left, total = [stones, pirates, rums, pearls, shells, idle], 0
    for kind, count in enumerate(left):
        if count:
            rest = [n - (index == kind) for index, n in enumerate(left)]
            total += count * mean_game(*rest, warded + (kind == 1 and 2 - rums > warded))
    return 1 + Fraction(total, sum(left))


def test_the_surprises():
    assert round(float(mean_game()), 2) == 13.78
    assert mean_game() == odds.chests_to_win().mean
    assert 3.75 < odds.chests_to_win(target=16).mean / odds.chests_to_win(target=4).mean < 4
    worth = odds.surprise_worth()
    assert round(worth["rum"] / -worth["pirate"], 1) == Fraction(1, 2)
    assert odds.chests_to_win(seen=["rum", "pirate"]).mean < odds.chests_to_win(seen=["pirate", "rum"]).mean


def test_each_step_of_the_short_way(saved_output):
    gap = course.exercise("17-one-gap").answer
    assert [mean_wait(k, 30, 20) for k in range(1, 31)] == [k * (gap + 1) for k in range(1, 31)]
    assert mean_wait(30, 30, 20) == 50 - gap
    assert course.exercise("17-eighth").answer == mean_wait(8, 30, 20)
    assert "408/31 by gaps, and 408/31 by the long sum" in saved_output("17", "by_gaps = ")


def test_putting_each_chest_back_takes_longer():
    assert 8 + 20 * Fraction(8, 31) == mean_wait(8, 30, 20) < 8 + 20 * Fraction(8, 30) == 8 / Fraction("0.6")
    assert round(8 / 0.6, 2) == 13.33


def test_the_pirates_met_in_eight_chests():
    mean = sum(Fraction(k * comb(3, k) * comb(47, 8 - k), comb(50, 8)) for k in range(4))
    assert course.exercise("15-pirates-met").answer == mean == Fraction("0.48")
