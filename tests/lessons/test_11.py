"""Lesson 11's numbers, worked out again without the library."""

from collections import Counter
from itertools import combinations

from dcode.classroom.lessons import course
from dcode.phrases import listed

CARDS = range(1, 11)


def codes(cards):
    return {a * b for a in cards for b in cards}


def pairs(code):
    return [(a, b) for a in CARDS for b in CARDS if a <= b and a * b == code]


def is_prime(number):
    return sum(number % n == 0 for n in range(1, number + 1)) == 2


def test_100_facts_fold_to_42_codes():
    assert sum(a > b for a in CARDS for b in CARDS) == 45
    assert sum(len(pairs(code)) - 1 for code in codes(CARDS)) == 13
    assert len(codes(CARDS)) == 42
    facts = Counter(a * b for a in CARDS for b in CARDS)
    assert [facts[code] for code in (24, 35, 36, 49, 12, 16)] == [4, 2, 3, 1, 4, 3]
    assert course.exercise("11-turn-arounds").answer == sum(a <= b for a in CARDS for b in CARDS)
    twice = listed([code for code in sorted(facts) if len(pairs(code)) == 2])
    assert f"The last repeats: {twice}." in course.lesson(11).guide.answers


def test_the_race():
    hands = combinations([*CARDS, 0] * 3, 3)
    opened = Counter(code for hand in hands for code in {a * b for a, b in combinations(hand, 2)})
    assert opened[24] == 2 * opened[7]
    assert 5.5 < opened[24] / opened[49] < 6
    assert course.exercise("11-easiest").answer == str(max([25, 30, 35], key=opened.get))


def test_bigger_tables():
    assert round(len(codes(range(1, 21))), -1) == 150
    assert len(codes([*CARDS, 11]) - codes(CARDS)) == 11
    assert codes([*CARDS, 12]) - codes(CARDS) == {84, 96, 108, 120, 144}
    for n in range(2, 21):
        assert (len(codes(range(1, n + 1)) - codes(range(1, n))) == n) == is_prime(n)


def test_the_exercises_and_the_worksheet():
    assert sorted(course.exercise("11-open-18").answer) == sorted(card for pair in pairs(18) for card in pair)
    assert course.exercise("11-small-game").answer == len(codes([1, 2, 3, 4]))
    assert [course.exercise("11-prime").answer] == [str(n) for n in (21, 23, 25, 27) if is_prime(n)]
    missing = [n for n in range(1, 30) if not pairs(n)]
    assert missing[:5] == [11, 13, 17, 19, 22]
    for code in (12, 20, 36, 49):
        assert ", ".join(f"{a} × {b}" for a, b in pairs(code)) in course.lesson(11).worksheet[0].answer
