"""Lesson 14's numbers, worked out again without the library."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

from dcode import odds
from dcode.classroom.lessons import course
from dcode.island.model.estimates import share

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


def test_each_step_of_the_derivation(saved_output):
    hands = list(map(set, combinations(DECK, 3)))
    counts = {
        "14-all-hands": len(hands),
        "14-no-three": sum(3 not in hand for hand in hands),
        "14-neither": sum(not hand & {3, 8} for hand in hands),
        "14-one-pair": sum({3, 8} <= hand for hand in hands),
        "14-both-pairs": Fraction(sum({3, 8} <= hand or {4, 6} <= hand for hand in hands), len(hands)),
    }
    assert {id: course.exercise(id).answer for id in counts} == counts
    every, no_3, neither, one_pair, chance = counts.values()
    assert (every - 2 * no_3, chance * every) == (-2664, 522)
    assert f"{every} − {no_3} − {no_3} + {neither} = {one_pair}" in saved_output("14", "one_pair = ")
    assert f"{chance}, or about 9.57%" in saved_output("14", "good = ")
    assert 3 * 3 * 31 - one_pair == hands.count({3, 8}) == 18
    assert sum({3, 8, 0} <= hand for hand in hands) == every - 3 * no_3 + 3 * neither - 2024 == 27
    assert odds.opens(36) * every == one_pair + 91 == 352


def test_ten_thousand_deals_often_fit_both_counts():
    right, wrong = 522 / 5456, 2 * 279 / 5456
    assert (round(100 * right, 2), round(100 * wrong, 2)) == (9.57, 10.23)
    fits = [k for k in range(800, 1200) if right in share(k, 10_000) and wrong in share(k, 10_000)]
    often = sum(comb(10_000, k) * 522**k * (5456 - 522) ** (10_000 - k) for k in fits) / 5456**10_000
    assert 1 / 3 < often < 1 / 2
    assert round(100 * (share(957, 10_000).high - right), 1) == 0.6
