"""Lesson 18's numbers, counted without the library."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import log2

from dcode.classroom.lessons import course

DIE = range(1, 7)
PLACEMENTS = list(product(DIE, DIE, (True, False), "+-*/"))  # red, blue, whether red is first, the sign


def answer(name):
    return course.exercise(f"18-{name}").answer


def result(first, sign, second):
    return (first + second, first - second, first * second, Fraction(first, second))["+-*/".index(sign)]


def left(*clues):
    return sum(all(clue(*placement) for clue in clues) for placement in PLACEMENTS)


def bits(*clues):
    return log2(len(PLACEMENTS) / left(*clues))


@cache
def fewest_questions(count):
    """Tries every size of question, against the worse of its answers."""
    return 0 if count == 1 else 1 + min(fewest_questions(max(n, count - n)) for n in range(1, count))


def test_the_fewest_questions():
    assert [fewest_questions(count) for count in (36, 18, 9, 5, 3, 2, 1)] == [6, 5, 4, 3, 2, 1, 0]
    assert fewest_questions(2**5) == 5 < fewest_questions(2**5 + 1)
    assert fewest_questions(256) == course.exercise("07-halvings").answer
    assert 3**3 == 27 < 36 < 3**4 == 81


def test_eight_dice():
    assert 2 ** (answer("eight-dice") - 1) == 4_194_304 < 24 * 6**4 * 4**4 == 7_962_624
    assert 7_962_624 == 2 * 3_981_312 < 2 ** answer("eight-dice") == 8_388_608
    assert (2**10, 2**20) == (1024, 1_048_576)


def test_the_bits_of_a_result():
    made = Counter(result(*way) for way in product(DIE, "+-*/", DIE))
    worth = {number: log2(144 / ways) for number, ways in made.items() if number == int(number)}
    assert (made.total(), made[3], worth[3]) == (144, 9, answer("makes-three"))
    assert sorted(number for number in worth if 3 < worth[number] < 4) == [1, 2, 6]
    assert sorted(number for number in worth if 7 < worth[number] < 7.2) == [-5, 16, 25, 36]
    assert max(worth.values()) == worth[36]


def test_two_clues_of_one_bit():
    big_red, big_blue = (lambda red, *_: red > 3), (lambda red, blue, *_: blue > 3)
    odd_red, red_first = (lambda red, *_: red % 2), (lambda red, blue, first, _: first)
    assert {bits(clue) for clue in (big_red, big_blue, odd_red, red_first)} == {1}
    assert (left(big_red, big_blue), bits(big_red, big_blue), bits(big_blue, odd_red)) == (72, 2, 2)
    assert left(big_red, odd_red) == 48 == 288 / 6
    assert log2(4 * 8) == answer("independent") == log2(4) + log2(8)
    assert [log2(share) for share in (2, 4, 8, 32, 1024)] == [1, 2, 3, 5, 10]


def test_the_whole_card():
    *others, use_four = statements = (
        lambda red, blue, first, sign: red < blue,
        lambda red, blue, first, sign: not first,
        lambda red, blue, first, sign: (result(red, sign, blue) if first else result(blue, sign, red)) == 12,
        lambda red, blue, first, sign: 4 in (red, blue),
    )
    assert (left(*statements), round(bits(*statements), 2)) == (1, 8.17)
    assert round(sum(round(bits(one), 2) for one in statements), 2) == 8.82
    assert (round(bits(use_four), 2), left(*others)) == (1.71, 2)


def test_a_long_shot():
    yes, no = log2(36), log2(36 / 35)
    assert [round(amount, 2) for amount in (yes, no, (yes + 35 * no) / 36)] == [5.17, 0.04, 0.18]
