"""Lesson 09's census, taken again without the library."""

import operator
from collections import Counter
from fractions import Fraction
from functools import reduce
from itertools import combinations, product

import pytest

from dcode import search
from dcode.classroom.lessons import course

DIE = range(1, 7)
RELATIONS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, ">": operator.gt}
SOLUTIONS = {}  # for each whole result: red's number, blue's number, and the colour on A1
for a, b in product(DIE, DIE):
    for result in (a + b, a - b, a * b, Fraction(a, b)):
        if result == int(result):
            SOLUTIONS.setdefault(int(result), []).extend([(a, b, "red"), (b, a, "blue")])


def answer(name):
    return course.exercise(f"09-{name}").answer


def obeys(clue, red, blue, first):
    match clue.split():
        case ["A1", "is", colour]:
            return first == colour
        case [word, number]:
            return (int(number) in (red, blue)) == (word == "use")
        case [left, relation, right]:
            numbers = {"red": red, "blue": blue}
            return RELATIONS[relation](numbers[left], numbers.get(right) or int(right))


def counts(result, clues, taken):
    keeps = [sum(obeys(clue, *one) << i for i, one in enumerate(SOLUTIONS[result])) for clue in clues]
    everything = 2 ** len(SOLUTIONS[result]) - 1
    return [reduce(operator.and_, some, everything).bit_count() for some in combinations(keeps, taken)]


@pytest.mark.slow
def test_the_whole_census(saved_output):
    clues, tallies = search.clues(), search.census().tallies
    assert (len(SOLUTIONS), len(set(clues)), len(list(combinations(clues, 2)))) == (26, 62, answer("pairs"))
    for taken, tally in enumerate(tallies):
        found = Counter(count for result in SOLUTIONS for count in counts(result, clues, taken))
        assert tally == (found[0], found[1], found.total() - found[0] - found[1])
    size = sum(map(sum, tallies))
    assert (round(size / 1e6, 1), round(size / sum(tally.one for tally in tallies))) == (1, 12)
    good = sum(tally.one for tally in tallies)
    assert saved_output("09", "tally.one") == f"{good:,} of {size:,} is about 1 in 12.\n"
    assert tallies[3].one / sum(tallies[3]) <= tallies[2].one / sum(tallies[2])


def test_the_fewest_clues():
    clues = search.clues()
    for result, solutions in SOLUTIONS.items():
        assert len(solutions) > 1
        assert 1 in counts(result, clues, 2)
        lone = [(red, blue) for red, blue, _ in solutions if [one[0] for one in solutions].count(red) == 1]
        by_subtraction = any(abs(red - blue) == abs(result) for red, blue in lone)
        assert (1 in counts(result, clues, 1)) == (result in (-5, 16, 25, 36) or by_subtraction)
    choices = course.exercise("09-double").choices
    assert [clue for clue in choices if counts(25, [clue], 1) == [1]] == [answer("double")]


def test_symmetry():
    plain = [clue for clue in search.clues() if clue.startswith(("use", "no"))]
    assert all(count % 2 == 0 for result in SOLUTIONS for count in counts(result, [*plain, "red != blue"], 4))
    assert [choice for choice in course.exercise("09-multiple").choices if int(choice) % 6 == 0] == [
        answer("multiple")
    ]
    assert counts(2, ["red = 5"], 1) == [1]


def test_without_coloured_squares_only_a_subtraction_can_be_a_good_puzzle():
    lonely = {result for result, all in SOLUTIONS.items() if 1 in Counter(one[:2] for one in all).values()}
    assert lonely == set(range(-5, 6)) - {0}


def test_the_counts_that_pupils_see_are_the_true_ones(saved_output):
    plain = [clue for clue in search.clues() if clue.startswith(("use", "no"))]
    shown = [int(line.split()[-1]) for line in saved_output("09", "for clue in plain").splitlines()]
    assert shown == counts(6, plain, 1) and len(set(shown)) > 2
    assert [int(saved_output("09", "red != blue"))] == counts(2, ["red != blue"], 1)


def test_no_card_of_the_atlas_does_without_a_colour():
    assert all("red" in str(card) or "blue" in str(card) for card in search.census(most=2).examples)
