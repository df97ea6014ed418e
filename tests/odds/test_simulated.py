"""Each exact answer against seeded deals of the real decks, and against the game's own engine."""

from collections import Counter
from itertools import combinations
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from dcode import island, odds
from dcode.core.treasure.decks import ASSUMED as BOX
from dcode.core.treasure.game import Game, Rules
from dcode.core.treasure.moves import right_moves
from dcode.core.treasure.simulation import Setting, seat_players, step
from dcode.odds.model.chests import Haul

TRIALS = 8000


def assert_mean(values, exact):
    values = [float(value) for value in values]
    assert abs(fmean(values) - exact) <= 4 * stdev(values) / sqrt(len(values))


def assert_spread(values, exact):
    """No outcome is impossible, and none is more than four standard errors from its chance."""
    counts = Counter(values)
    assert set(counts) <= set(exact)
    for outcome, chance in exact.items():
        expected = counts.total() * chance
        assert abs(counts[outcome] - expected) <= 4 * sqrt(expected * (1 - chance)) + 1, outcome


def opened_to_win(order):
    haul = Haul()
    return next(n for n, thing in enumerate(order, 1) if (haul := haul.after(thing)).stones == 8)


@pytest.mark.slow
def test_hands_as_the_engine_deals_them():
    rng = Random(1)
    games = [Game(BOX, 1, Rules(), rng) for _ in range(TRIALS)]
    for size in (3, 4):
        hands = [(*game.hands[0], game.draw_pile[-1])[:size] for game in games]
        made = [{a * b for a, b in combinations(hand, 2)} for hand in hands]
        for codes in ([24], [7], [49], [12, 24, 36, 81]):
            assert_mean((bool(products & set(codes)) for products in made), odds.opens(codes, cards=size))
        shown = (bool(products & set(game.codes)) for products, game in zip(made, games, strict=True))
        assert_mean(shown, odds.opens(cards=size))
        assert_mean((0 in hand for hand in hands), odds.key_chance(cards=size))
    assert_mean((bool(right_moves(game.hands[0], None, game.codes)) for game in games), odds.opens(keys=True))
    for digit, worth in odds.digit_worth().items():
        assert_mean((digit * g.draw_pile[-1] in g.codes for g in games if g.hands[0][0] == digit), worth)


def test_the_wait():
    rng, pile = Random(2), list((Counter(BOX.cards) - Counter([3, 4, 7])).elements())
    orders = (rng.sample(pile, len(pile)) for _ in range(TRIALS))
    waits = [next(n for n, card in enumerate(order, 1) if card in (6, 8)) for order in orders]
    assert_spread(waits, odds.wait([3, 4, 7], [24]))


@pytest.mark.slow
def test_shuffled_chests():
    rng = Random(3)
    orders = [rng.sample(BOX.contents, 50) for _ in range(TRIALS)]
    after_two = (order[2] for order in orders if order[:2] == ["stone", "stone"])
    assert_spread(after_two, odds.next_chest(seen=["stone", "stone"]))
    assert_spread((order[:10].count("stone") for order in orders), odds.stones_in(10))
    eighth = ([n for n, thing in enumerate(order, 1) if thing == "stone"][7] for order in orders)
    assert_spread(eighth, odds.chests_to_win(surprises=False))
    for thing, worth in odds.surprise_worth().items():
        others = list((Counter(BOX.contents) - Counter([thing])).elements())
        rests = [rng.sample(others, 49) for _ in range(1500)]
        assert_mean((opened_to_win(["eggs", *rest]) - opened_to_win([thing, *rest]) for rest in rests), worth)


@pytest.mark.slow
def test_the_lone_player_against_whole_games():
    rng = Random(4)
    lengths = [island.play(1, seed=rng, decks=BOX).chests for _ in range(4000)]
    assert_spread(lengths, odds.chests_to_win())
    assert_mean(lengths, odds.chests_to_win().mean)


def test_the_engine_ends_each_game_at_the_very_chest_that_the_count_does():
    rng, setting = Random(5), Setting(seat_players(1), BOX, Rules())
    for _ in range(500):
        game = Game(BOX, 1, Rules(), rng)
        while not game.winners:
            step(game, setting)
        assert opened_to_win(game.found) == len(game.found)
