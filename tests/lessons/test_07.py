"""Lesson 07's numbers, counted without the library."""

from fractions import Fraction
from itertools import combinations, product

from dcode import solve
from dcode.classroom.lessons import course

DIE = range(1, 7)


def answer(name):
    return course.exercise(f"07-{name}").answer


def left(clue):
    """Of the 288, given a test of red's number, blue's number and whether red is first."""
    return sum(bool(clue(*dice)) for dice in product(DIE, DIE, (True, False)) for _ in "+-*/")


def test_each_clue_alone():
    assert left(lambda red, blue, _: 4 in (red, blue)) == 88
    assert left(lambda red, blue, _: red < blue) == 120
    assert left(lambda red, blue, first: not first) == 144
    assert 2 * sum([a + b, a - b, a * b, a / b].count(12) for a, b in product(DIE, DIE)) == 10
    assert left(lambda red, blue, _: 4 not in (red, blue)) == answer("no-four")


def test_two_clues_together():
    assert left(lambda red, *_: red > 3) == left(lambda red, *_: red < 4) == 144
    assert left(lambda red, blue, _: red > 3 and blue > 3) == 72
    assert left(lambda red, *_: red > 3 and red > 4) == answer("overlap") == 288 / 3
    assert left(lambda red, *_: red != 5) == 288 * 5 / 6
    assert left(lambda red, blue, _: red > 4 and 6 not in (red, blue) and red != 5) == 0


def test_the_amounts_that_two_halves_leave():
    halves = (
        lambda red, blue, first: red > 3,
        lambda red, blue, first: blue > 3,
        lambda red, blue, first: red < 4,
        lambda red, blue, first: first,  # A1 is red
        lambda red, blue, first: first,  # B1 is blue
    )
    assert {left(clue) for clue in halves} == {144}
    both = [left(lambda *dice, a=a, b=b: a(*dice) and b(*dice)) for a, b in combinations(halves, 2)]
    assert both == [72, 0, *[72] * 7, 144]


def test_independent_clues():
    assert left(lambda red, blue, _: red > 3 and blue > 4) == answer("independent") == 288 / 2 / 3
    assert left(lambda red, blue, _: red > 3 and red == blue) * 2 == left(lambda red, blue, _: red == blue)


def test_a_clue_first_and_last():
    others = "red < blue; B1 is red; A1 ? B1 = 12"
    assert left(lambda red, blue, _: 4 not in (red, blue)) == 200
    assert (solve(others).count, solve(others + "; use 4").count) == (2, 1)
    assert Fraction(72 - 12, 72) == answer("share")


def test_one_statement_is_worth_more_at_the_end():
    others = "A1 ? B1 = 2; A2 ? B2 = 3; A1 ? A2 = 11; B1 ? B2 = 1; A2 is yellow; red - green = blue"
    assert (solve(others).count, solve(others + "; blue > 2").count) == (2, 1)
    assert left(lambda red, blue, _: blue <= 2) == 288 / 3


def test_the_worksheet():
    boxes = [
        [r < b, 4 in (r, b), 4 not in (r, b), r == b, r + b > 7, r + b > 7 and r > 3, r > 3, r > 3 and b > 3]
        for r, b in product(DIE, DIE)
    ]
    assert [sum(clue) for clue in zip(*boxes, strict=True)] == [15, 11, 25, 6, 15, 12, 18, 9]
