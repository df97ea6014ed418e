"""Lesson 02's cards and answers, worked out without the library's solver."""

from fractions import Fraction
from itertools import permutations, product

import dcode
from dcode.classroom.lessons import course

NUMBERS = range(1, 7)
PAIRS = list(product(NUMBERS, repeat=2))


def signs(a, b, result):
    made = {"+": a + b, "-": a - b, "*": a * b, "/": Fraction(a, b)}
    return "".join(sign for sign, value in made.items() if value == result)


def chained(dice, fits):
    """A strict chain through every colour needs different numbers, and then settles the colours."""
    return [numbers for numbers in permutations(NUMBERS, dice) if fits(*numbers)]


def test_each_card_has_the_one_answer_in_the_guide():
    assert chained(3, lambda a, b, c: signs(a, b, 30) and b - c == 2 and 3 in (a, b, c)) == [(6, 5, 3)]
    assert chained(3, lambda a, b, c: signs(a, b, 20) and signs(b, c, 10) and c != 2) == [(5, 4, 6)]

    def big(a, b, c, d):
        return [signs(a, b, 24), signs(c, d, 1), signs(a, c, 3), signs(b, d, 5)]

    assert chained(4, lambda *dice: all(big(*dice))) == [(6, 4, 2, 1)]
    assert big(6, 4, 2, 1) == ["*", "-", "/", "+"]


def test_the_worksheet():
    assert chained(3, lambda a, b, c: signs(a, b, 24) and b - c == 3 and 1 in (a, b, c)) == [(6, 4, 1)]
    assert [(a, b) for a, b in PAIRS if signs(a, b, 24)] == [(4, 6), (6, 4)]
    assert chained(3, lambda a, b, c: signs(a, b, 15) and signs(a, c, 11)) == [(5, 3, 6)]


def test_the_exercises():
    choice = course.exercise("02-fewest-ways")
    ways = {result: [pair for pair in PAIRS if signs(*pair, int(result))] for result in choice.choices}
    assert min(ways, key=lambda result: len(ways[result])) == choice.answer
    assert ways[choice.answer] == [(5, 5)]
    assert course.exercise("02-chain").answer == sorted([2, 4, 5])[1]
    assert list(course.exercise("02-candidates").answer) == [a for a, b in PAIRS if a * b == 12]
    assert {b for a, b in PAIRS if a * b == 12} & {b for b, c in PAIRS if b + c == 11} == {6}
    assert {b for b, c in PAIRS if b + c == 11} == {5, 6}
    shared = {b for a, b in PAIRS for c in NUMBERS if a * b == 18 and b - c == 4}
    assert shared == {course.exercise("02-shared-die").answer}


def test_the_notebook_shows_those_cards_and_a_wrong_answer(harness):
    names = {}
    for cell in harness.read_lesson("02")[1].cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    found = [dcode.solve(names[card]).solutions() for card in ("example", "small", "alone", "big")]
    numbers = [[die.number for die in board.squares.values()] for [board] in found]
    assert numbers == [[6, 5, 3], [1, 2], [5, 4, 6], [6, 4, 2, 1]]
    assert dcode.check(names["example"], names["wrong"]).marks == (True, True, False, True)
