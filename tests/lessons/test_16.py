"""Lesson 16's numbers, worked out again by listing."""

import re
from fractions import Fraction
from itertools import permutations

from dcode.classroom.lessons import course

STONES = set("ABCD")
DEALS = list(permutations("ABCDEF", 2))


def given(news, event, deals=DEALS):
    fit = list(filter(news, deals))
    return Fraction(sum(map(event, fit)), len(fit))


def both(deal):
    return set(deal) <= STONES


def at_least_one(deal):
    return bool(set(deal) & STONES)


def test_news_about_six_chests(saved_output):
    assert course.exercise("16-at-least-one").answer == given(at_least_one, both) == Fraction(6, 14)
    first = given(lambda deal: deal[0] in STONES, both)
    assert course.exercise("16-first-is-stone").answer == first == Fraction(3, 5)
    assert saved_output("16", "fit = ").strip().endswith(f"P(two stones | news) = {first}")
    assert given(both, at_least_one) == 1
    assert given(lambda deal: "A" in deal, both) == Fraction(3, 5)


def test_news_about_the_whole_box():
    deals = list(permutations([1] * 30 + [0] * 20, 2))
    assert given(lambda _: True, lambda deal: deal[1], deals) == Fraction(60, 100)
    backwards = given(lambda deal: deal[1], lambda deal: deal[0], deals)
    assert course.exercise("14-backwards").answer == backwards == given(lambda d: d[0], lambda d: d[1], deals)
    assert course.exercise("12-next").answer == Fraction(30 - 8, 50 - 10)


def test_the_halfway_leader(saved_output):
    low, high = map(float, re.findall(r"([\d.]+)% to ([\d.]+)%", saved_output("16", "games.halfway"))[0])
    assert 45 < low < 55 < high < 65
