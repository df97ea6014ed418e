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


def test_the_list_and_the_tree_agree():
    assert [chance_of(found, 4, 6) for found in (2, 1, 0)] == [Fraction(n, 30) for n in (12, 8 + 8, 2)]
    assert odds.next_chest(["eggs", "ghost", "pirate"])["stone"] == Fraction(30, 47)
    listed = course.lesson(12).worksheet[0].answer.rstrip(".").split(", ")
    assert listed == ["".join(pair) for pair in combinations("ABCDEF", 2)]
