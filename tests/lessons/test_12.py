"""Lesson 12's numbers, worked out again by listing wherever a list is short enough."""

from fractions import Fraction
from itertools import combinations

from dcode import odds
from dcode.classroom.lessons import course


def chance_of(found, stones, chests):
    """The share of all pairs of chests that hold this many stones."""
    pairs = list(combinations([1] * stones + [0] * (chests - stones), 2))
    return Fraction(sum(sum(pair) == found for pair in pairs), len(pairs))


def test_two_chests():
    assert chance_of(2, 30, 50) == Fraction(30, 50) * Fraction(29, 49) == Fraction(87, 245)
    assert chance_of(2, 4, 6) == Fraction(6, 15) == Fraction(4, 6) * Fraction(3, 5) == Fraction(2, 5)
    assert len(list(combinations(range(50), 2))) == 1225
    assert max((chance_of(1, stones, 6), stones) for stones in range(7)) == (Fraction(9, 15), 3)


def test_the_exercises():
    assert course.exercise("12-trouble").answer == Fraction(3 + 3, 50)
    assert course.exercise("12-both").answer == chance_of(2, 5, 10)
    assert course.exercise("12-exactly-one").answer == chance_of(1, 4, 6)
    assert course.exercise("12-next").answer == Fraction(30 - 8, 50 - 10)


def test_the_whole_game():
    assert round(float(odds.chests_to_win().mean), 1) == 13.8
    assert 3.75 < odds.chests_to_win(target=16).mean / odds.chests_to_win(target=4).mean < 4
