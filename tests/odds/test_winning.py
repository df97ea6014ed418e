"""Who wins from a score: the published figures, a slow twin, and refusals."""

import copy
import pickle
from fractions import Fraction
from math import comb
from random import Random

import numpy as np
import pytest

from dcode import island, odds
from dcode.core.treasure.loot import Loot
from dcode.core.treasure.moves import View
from dcode.errors import BadInput
from dcode.island.model.stones_alone import StonesAlone
from dcode.odds.model import winning


def box(**counts):
    return island.decks().change(
        codes=[6] * sum(counts.values()), contents=[thing for thing, n in counts.items() for _ in range(n)]
    )


def slowly(loot, chests, target):
    """Every chest that could come next, opened by every player, under the game's own rules."""
    stones, players = loot.stones, len(loot.stones)
    if max(stones) >= target or not chests:
        return [Fraction(held == max(stones), stones.count(max(stones))) for held in stones]
    shares = [0] * players
    for thing in set(chests):
        rest = list(chests)
        rest.remove(thing)
        for seat in range(players):
            after = pickle.loads(pickle.dumps(loot))
            if thing != "pirate":
                after.find(seat, thing)
            elif not after.ward_off(seat):
                view = View(seat, (None,) * players, None, (), tuple(stones), (), target)
                after.rob(seat, island.to_last(view))
            chance = Fraction(chests.count(thing), len(chests) * players)
            shares = [a + chance * b for a, b in zip(shares, slowly(after, rest, target), strict=True)]
    return shares


def twin(score, target, **left):
    loot = Loot(len(score), [])
    loot.stones[:] = score
    return tuple(slowly(loot, [thing for thing, n in left.items() for _ in range(n)], target))


def test_the_known_figures():
    assert odds.win_chances((7, 6), surprises=False) == (Fraction(3, 4), Fraction(1, 4))
    assert odds.win_chances((6, 4), surprises=False) == (Fraction(13, 16), Fraction(3, 16))
    assert odds.win_chances((7, 6))[0] == Fraction(15391271891, 20996976000)
    assert f"{odds.win_chances((6, 4))[0]:.5f} {odds.win_chances((3, 0))[0]:.1%}" == "0.78437 77.7%"


@pytest.mark.parametrize(
    ("score", "target", "left"),
    [
        ((1, 0), 2, {"stone": 2, "pirate": 2, "rum": 1}),
        ((1, 0), 3, {"stone": 1, "pirate": 1, "pearl": 1, "shell": 1, "ghost": 1}),
        ((0, 1), 2, {"pirate": 1, "pearl": 2, "shell": 2}),
        ((2, 0), 3, {"stone": 2, "pirate": 3}),
        ((1, 0, 0), 2, {"stone": 2, "pirate": 2}),
        ((0, 1, 1), 3, {"pirate": 1, "pearl": 2, "shell": 1}),
        ((2, 0, 1), 3, {"stone": 1, "pirate": 2, "rum": 1}),
        ((1, 0, 1, 0), 2, {"pirate": 1, "pearl": 1, "shell": 1}),
        ((1, 1, 0, 2, 0), 3, {"stone": 2, "pirate": 1}),
        ((1, 0), 2, {"stone": 2, "rum": 1, "pearl": 1}),
    ],
)
def test_surprises_follow_the_rules_of_the_game(score, target, left):
    decks = box(**left | {"stone": left.get("stone", 0) + sum(score)})
    assert odds.win_chances(score, target=target, decks=decks) == twin(score, target, **left)


def test_stones_alone_against_every_way_to_hand_them_out():
    rng, ran_out = Random(0), 0
    for _ in range(60):
        players, target = rng.randint(2, 5), rng.randint(1, 5)
        score, left = tuple(rng.randrange(target) for _ in range(players)), rng.randint(1, 9 - players)
        decks = box(stone=sum(score) + left, pirate=2, pearl=1, shell=1)
        found = odds.win_chances(score, target=target, surprises=False, decks=decks)
        assert found == twin(score, target, stone=left)
        ran_out += sum(score) + left <= players * (target - 1)
    assert ran_out > 10


def test_a_long_race_is_fermats_sum():
    chance = odds.win_chances((0, 998), target=1000, decks=box(stone=1000))
    assert chance == (0, 1)  # two stones are left
    chance = odds.win_chances((0, 60), target=120, decks=box(stone=1000))[0]
    assert chance == Fraction(sum(comb(179, won) for won in range(120, 180)), 2**179)


def test_games_that_are_settled():
    assert odds.win_chances((8, 3)) == (1, 0) and odds.win_chances([2]) == (1,)
    assert odds.win_chances((2, 2, 1), decks=box(stone=5, eggs=1)) == (Fraction(1, 2), Fraction(1, 2), 0)


def test_the_limits_that_the_manual_gives():
    chests = winning.surprises_that_count(island.decks())

    def fits(score, target=8):
        return winning._steps(score, 30 - sum(score), chests, target) <= winning.MOST_STEPS

    assert fits((0, 0), 1000) and fits((3, 3, 3)) and fits((6, 6, 6, 6)) and not fits((2, 3, 3))
    assert StonesAlone(1000).can_count((0,) * 5, 30)


@pytest.mark.parametrize(
    ("score", "options", "advice"),
    [
        ((0, 0, 0), {}, "surprises=False"),
        ((0,) * 5, {}, "surprises=False"),
        ((0, 0), {"decks": box(stone=200, pirate=200, rum=200, pearl=200, shell=200)}, "surprises=False"),
        ((0,) * 5, {"decks": box(stone=1000), "target": 200}, "lower target"),
        ((0, 0), {"decks": box(stone=999, pirate=1), "target": 1000}, "lower target"),
    ],
)
def test_what_is_too_big_is_refused_before_any_counting(score, options, advice, monkeypatch):
    monkeypatch.delattr(winning, "_with_surprises")
    monkeypatch.delattr(StonesAlone, "chances")
    with pytest.raises(BadInput, match=advice):
        odds.win_chances(score, **options)


@pytest.mark.parametrize(
    "score", [6, "64", None, (), (1,) * 6, (9, 0), (-1, 0), (8, 8), (1.5, 0), (True, 0), {6, 4}, (7,) * 5]
)
def test_bad_scores(score):
    with pytest.raises(BadInput):
        odds.win_chances(score, surprises=False)


@pytest.mark.parametrize("options", [{"target": 0}, {"target": "8"}, {"surprises": "no"}, {"decks": 3}])
def test_bad_options(options):
    with pytest.raises(BadInput):
        odds.win_chances((0, 0), **options)


def test_the_answer_is_a_tuple_of_fractions_that_names_its_model():
    answer = odds.win_chances(np.array([7, 6, 7]), target=np.int64(8), surprises=np.True_)
    assert isinstance(answer, tuple) and all(isinstance(chance, Fraction) for chance in answer)
    assert sum(answer) == 1 and hash(answer) == hash(tuple(answer))
    assert all(words in repr(answer) for words in ("equal chance", "the fewest", "assumed mix"))
    for same in (copy.deepcopy(answer), pickle.loads(pickle.dumps(answer))):
        assert same == answer and same.columns() == answer.columns()
