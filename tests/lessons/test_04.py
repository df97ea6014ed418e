"""Lesson 04's numbers, worked out without the library."""

from itertools import permutations, product
from operator import add, mul, sub, truediv
from types import SimpleNamespace

import dcode
from dcode.classroom.lessons import course

CLUES = {
    "use 3": lambda way: 3 in (way.red, way.blue),
    "use 5": lambda way: 5 in (way.red, way.blue),
    "red = 5": lambda way: way.red == 5,
    "red > blue": lambda way: way.red > way.blue,
    "red < blue": lambda way: way.red < way.blue,
    "A1 is red": lambda way: way.first == "red",
    "A1 is blue": lambda way: way.first == "blue",
}


def solutions(result, *clues):
    ways = [
        SimpleNamespace(first=first, **{first: a, second: b})
        for a, b, sign in product(range(1, 7), range(1, 7), (add, sub, mul, truediv))
        for first, second in permutations(("red", "blue"))
        if sign(a, b) == result
    ]
    return [(way.first, way.red, way.blue) for way in ways if all(CLUES[clue](way) for clue in clues)]


def test_counting():
    assert len(solutions(20)) == 4
    assert len(solutions(24)) == course.exercise("04-count-them").answer
    assert sorted(solutions(20, "red > blue")) == [("blue", 5, 4), ("red", 5, 4)]


def test_the_clues_that_leave_two():
    assert [len(solutions(20, clue)) for clue in ("red > blue", "red = 5", "A1 is red")] == [2, 2, 2]


def test_only_one_clue_keeps_just_the_first():
    exercise = course.exercise("04-best-clue")
    keeping = [clue for clue in exercise.choices if solutions(20, "red > blue", clue) == [("red", 5, 4)]]
    assert keeping == [exercise.answer]


def test_spare_clues():
    exercise = course.exercise("04-spare")
    spare = [clue for clue in exercise.choices if len(solutions(15, *{*exercise.choices} - {clue})) == 1]
    assert spare == [exercise.answer]
    assert [len(solutions(20, "A1 is red", clue)) for clue in ("red > blue", "red = 5")] == [1, 1]
    assert len(solutions(20, "A1 is red")) == course.exercise("04-two-spares").answer


def test_the_worksheet_and_the_notes():
    assert len(solutions(18)) == 4
    assert solutions(18, "A1 is red", "red > blue") == [("red", 6, 3)]
    assert len(solutions(36, "A1 is red")) == 1
    assert all(len(solutions(result, "use 3")) % 2 == 0 for result in range(37))
    assert dcode.solve("A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3").count == 1
