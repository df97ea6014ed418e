"""Lesson 14's numbers, worked out again without the library."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations
from math import comb

from dcode import odds
from dcode.classroom.lessons import course

DECK = [*range(11)] * 3  # 0 is a key


def test_three_cards():
    hands = list(combinations(DECK, 3))
    assert len(hands) == 5456
    assert sum({3, 8} <= set(hand) for hand in hands) == 261 == comb(33, 3) - 2 * comb(30, 3) + comb(27, 3)
    assert course.exercise("14-square").answer == sum(hand.count(7) >= 2 for hand in hands)


def test_four_cards():
    kinds = Counter(({3, 8} <= set(hand), {4, 6} <= set(hand)) for hand in combinations(DECK, 4))
    assert (kinds.total(), kinds[True, True], kinds[True, False] + kinds[True, True]) == (40_920, 81, 3660)
    assert course.exercise("14-four-cards").answer == kinds.total() - kinds[False, False]
    assert course.exercise("14-four-cards").answer / 40_920 == Fraction(2413, 13640)


def test_what_each_digit_is_worth():
    chests = Counter({a * b for a in range(1, 11) for b in range(1, 11)})
    chests.update([6, 8, 12, 18, 20, 24, 30, 40])
    for digit, worth in odds.digit_worth().items():
        turned = Counter(DECK) - Counter([digit])
        on_show = {card: 1 - Fraction(comb(50 - chests[card * digit], 10), comb(50, 10)) for card in turned}
        assert worth == sum(on_show[card] * copies for card, copies in turned.items()) / 32


def test_conditioning_backwards():
    firsts = [first for first, second in permutations([1] * 30 + [0] * 20, 2) if second]
    assert course.exercise("14-backwards").answer == Fraction(sum(firsts), len(firsts))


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
    worth = odds.surprise_worth()
    assert round(worth["rum"] / -worth["pirate"], 1) == Fraction(1, 2)
    assert odds.chests_to_win(seen=["rum", "pirate"]).mean < odds.chests_to_win(seen=["pirate", "rum"]).mean
