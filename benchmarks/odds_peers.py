"""Our exact odds beside icepool's: the fractions must be equal, and ours should come sooner.

Each question is put to icepool in several ways, and its fastest counts. icepool remembers its results, so
every timing, ours too, is the first call in a new process, after the imports.
"""

import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from multiprocessing import get_context
from statistics import median
from time import perf_counter

import icepool
from measure import report

from dcode import odds
from dcode.core.treasure.decks import ASSUMED as BOX

CODES = sorted(set(BOX.codes))
SIZES = (3, 4)
COUNTED = ("stone", "pirate", "rum", "pearl", "shell")
TARGET = 8
REPEATS = 5


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def products(hand):
    return {a * b for a, b in combinations(hand, 2)}


# Every code, from three cards and from four.


def our_codes():
    return [Fraction(odds.opens(code, cards=size, decks=BOX)) for size in SIZES for code in CODES]


def codes_from_all_hands():
    found = []
    for size in SIZES:
        hands = icepool.Deck(BOX.cards).deal(size).expand()
        ways = Counter()
        for hand, count in hands.items():
            ways.update(dict.fromkeys(products(hand), count))
        found += [Fraction(ways[code], hands.denominator()) for code in CODES]
    return found


def codes_from_a_small_deck():
    """Cards that cannot help are all alike, which leaves icepool few outcomes to walk through."""

    def chance(code, size):
        useful = {a for a in range(1, 11) if code % a == 0 and code // a <= 10}
        hands = icepool.Deck([card if card in useful else 0 for card in BOX.cards]).deal(size).expand()
        return hands.map(lambda hand: code in products(hand), star=False).probability(True)

    return [chance(code, size) for size in SIZES for code in CODES]


def codes_from_multisets():
    def chance(code, deal):
        pairs = [[a, code // a] for a in range(1, 11) if code % a == 0 and a <= code // a <= 10]

        @icepool.multiset_function
        def holds(hand):
            return tuple(hand.issuperset(pair) for pair in pairs)

        return holds(deal).map(any, star=False).probability(True)

    deals = [icepool.Deck(BOX.cards).deal(size) for size in SIZES]
    return [chance(code, deal) for deal in deals for code in CODES]


# Any of the ten chests on show.


def our_any():
    return [Fraction(odds.opens(cards=size, decks=BOX)) for size in SIZES]


def any_from_two_deals():
    chests = Counter(BOX.codes)

    def shown(openable):
        return icepool.Deck({1: openable, 0: len(BOX.codes) - openable}).deal(10).sum() > 0

    hands = (icepool.Deck(BOX.cards).deal(size).expand() for size in SIZES)
    openable = (
        die.map(lambda hand: sum(chests[code] for code in products(hand)), star=False) for die in hands
    )
    return [die.map(shown).probability(True) for die in openable]


# The lone player's chests, with every surprise.


def our_lone():
    return dict(odds.chests_to_win(decks=BOX))


def draws_to_win(left):
    """A Markov chain. A state is (draws, stones, rums, what is left), and nothing is left once it has won."""

    def step(draws, stones, rums, left):
        if not left:
            return draws, stones, rums, left
        following = Counter()
        for kind, count in enumerate(left):
            if count:
                rest = (*left[:kind], count - 1, *left[kind + 1 :])
                paired = (kind == 3 and rest[4] <= rest[3]) or (kind == 4 and rest[3] <= rest[4])
                held = stones + (kind == 0 or paired) - (kind == 1 and not rums)
                spare = rums + (kind == 2) - (kind == 1 and rums > 0)
                following[(draws + 1, 0, 0, ()) if held == TARGET else (draws + 1, held, spare, rest)] += (
                    count
                )
        return icepool.Die(following)

    most = TARGET + sum(left[1:]) + left[1]
    return icepool.Die([(0, 0, 0, left)]).map(step, repeat=most, star=True).marginals[0]


def lone_as_one_chain():
    left = [BOX.contents.count(thing) for thing in COUNTED]
    return chances(draws_to_win((*left, len(BOX.contents) - sum(left))))


def lone_without_the_blanks():
    """Our own short cut, lent to icepool: leave the idle chests out, and shuffle them back in afterwards."""
    left = tuple(BOX.contents.count(thing) for thing in COUNTED)
    chests, matter = len(BOX.contents), sum(left)

    def place(turn):
        places = range(turn, chests - matter + turn + 1)
        return icepool.Die({n: comb(n - 1, turn - 1) * comb(chests - n, matter - turn) for n in places})

    return chances(draws_to_win(left).map(place))


QUESTIONS = {
    "All 42 codes": (our_codes, [codes_from_all_hands, codes_from_a_small_deck, codes_from_multisets]),
    "Any of the ten on show": (our_any, [any_from_two_deals]),
    "The lone player": (our_lone, [lone_as_one_chain, lone_without_the_blanks]),
}


def timed(model):
    start = perf_counter()
    answer = model()
    ms = 1000 * (perf_counter() - start)
    return ms, {key: Fraction(value) for key, value in answer.items()} if isinstance(answer, dict) else answer


def measure(model):
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        runs = pool.map(timed, [model] * REPEATS, chunksize=1)
    return median(ms for ms, _ in runs), runs[0][1]


def main():
    print(f"icepool {icepool.__version__}. {BOX.note}")
    for question, (ours, models) in QUESTIONS.items():
        our_ms, answer = measure(ours)
        report(f"{question}: ours", our_ms, "ms")
        times = []
        for model in models:
            ms, theirs = measure(model)
            if theirs != answer:
                sys.exit(f"{question}: {model.__name__} gives different fractions.")
            report(f"{question}: icepool, {model.__name__.partition('_')[2].replace('_', ' ')}", ms, "ms")
            times.append(ms)
        report(f"{question}: equal fractions, and ours is faster by", min(times) / our_ms, "times", over=1)


if __name__ == "__main__":
    main()
