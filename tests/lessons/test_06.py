"""Lesson 06's numbers, counted without the library."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import factorial

from dcode.classroom.lessons import course
from dcode.search.model.counting import results

DIE = range(1, 7)
MADE = Counter(r for a, b in product(DIE, DIE) for r in (a + b, a - b, a * b, Fraction(a, b)))
WHOLE = {result: ways for result, ways in MADE.items() if result == int(result)}


def answer(name):
    return course.exercise(f"06-{name}").answer


def ways(dice, white):
    return factorial(dice) * 6**dice * 4**white


def test_the_product_rule():
    assert len(list(product(DIE, DIE, "+-*/", permutations("rb")))) == ways(2, 1) == 288
    assert len(list(product(DIE, DIE, "+-", permutations("rb")))) == answer("two-signs")
    assert [len(list(permutations(dice))) for dice in ("rbg", "rbgy")] == [6, answer("four-colours")]
    assert ways(3, 2) / ways(3, 1) == answer("one-more")
    assert [ways(dice + 1, 4) // ways(dice, 4) for dice in (1, 2, 3, 4)] == [12, 18, 24, 30]


def test_the_aliens_sum_and_the_boards_that_can_be_skipped():
    assert f"That is {6 + 6 + 4 + 2} ways" in course.exercise("06-how-do-you-know").question
    made = {(a, b): (a + b, a - b, a * b, a / b) for a, b in product(DIE, DIE)}
    thirty = [(a, "+-*/"[some.index(30)], b) for (a, b), some in made.items() if 30 in some]
    assert thirty == [(5, "*", 6), (6, "*", 5)]
    assert ways(2, 1) * 3 / 4 == 6 * 36 == 216


def test_trying_all_eight_dice():
    assert ways(4, 4) == 7_962_624
    assert [round(ways(4, 4) / 86_400 / people) for people in (1, 30)] == [92, 3]


def test_what_two_dice_make():
    assert {result: len(some) for result, some in results().items()} == WHOLE
    assert (MADE.total(), sum(WHOLE.values()), len(WHOLE), WHOLE[30]) == (144, 122, 26, 2)
    assert sorted(result for result in WHOLE if WHOLE[result] == 1) == [-5, *answer("only-one-way")]
    assert [result for result in range(21) if result not in WHOLE] == [13, 14, 17, 19]
