"""Each exact answer against a plain list of every deal, on decks small enough to list."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from random import Random

import pytest

from dcode import odds
from dcode.core.treasure.decks import ASSUMED, Decks
from dcode.core.treasure.loot import Loot
from dcode.errors import BadInput
from dcode.island.model.codes import code_map

SURPRISES = ["stone", "stone", "pirate", "rum", "pearl", "shell", "ghost", "eggs"]


def products(hand):
    return {a * b for a, b in combinations(hand, 2)}


def spread(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def chance(outcomes):
    return spread(map(bool, outcomes)).get(True, 0)


def small_digits(seed):
    rng = Random(seed)
    digits = rng.choices([1, 2, 2, 3, 4, 4, 6, 8, 12], k=rng.randint(5, 7))
    codes = rng.choices(sorted(products(digits)), k=rng.choice([4, 11, 12]))
    return Decks(digits=digits, keys=rng.randint(0, 2), codes=codes, contents=["stone"] * len(codes))


def chests(contents):
    return Decks(digits=[1, 2, 3, 4], codes=[2] * len(contents), contents=contents)


def small_chests(seed):
    return chests(["stone", "stone", *Random(seed).choices(SURPRISES, k=5)])


def opened_to_win(order, target):
    """By the game's own rules for what is found, which share no code with the count."""
    loot = Loot(1, [])
    for opened, thing in enumerate(order, 1):
        if thing != "pirate":
            loot.find(0, thing)
        elif not loot.ward_off(0):
            loot.rob(0, None)
        if loot.stones[0] >= target:
            return opened
    return len(order)


@pytest.mark.parametrize(
    ("code", "hand", "with_flip"),
    [(24, "261/2728", "2413/13640"), (7, "261/5456", "61/682"), (49, "91/5456", "89/2728")],
)
def test_the_known_figures(code, hand, with_flip):
    assert (str(odds.opens(code)), str(odds.opens(code, cards=4))) == (hand, with_flip)


def test_factor_pairs_and_the_code_map_agree_with_the_table():
    for size in (1, 4, 10, 12):
        facts = [(a, b) for a in range(1, size + 1) for b in range(a, size + 1)]
        for code in range(1, 150):
            pairs = [(a, b) for a, b in facts if a * b == code]
            assert odds.factor_pairs(code, up_to=size) == pairs
            assert list(code_map(range(1, size + 1)).get(code, ())) == pairs


@pytest.mark.parametrize("size", [3, 4])
def test_every_code_against_every_real_hand(size):
    hands = list(combinations(ASSUMED.cards, size))
    counts = Counter(code for hand in hands for code in products(hand))
    for code in range(1, 101):
        assert odds.opens(code, cards=size, decks=ASSUMED) == Fraction(counts[code], len(hands))


@pytest.mark.parametrize("seed", range(12))
def test_hands_against_every_deal(seed):
    decks = small_digits(seed)
    shows = [set(show) for show in combinations(decks.codes, min(10, len(decks.codes)))]
    codes = set(decks.codes[::3])
    for size in range(6):
        hands = [(products(hand), 0 in hand) for hand in combinations(decks.cards, size)]
        assert odds.key_chance(cards=size, decks=decks) == chance(key for _, key in hands)
        for keys in (False, True):
            named = chance(made & codes or (keys and key) for made, key in hands)
            assert odds.opens(codes, cards=size, keys=keys, decks=decks) == named
            dealt = chance(made & show or (keys and key) for made, key in hands for show in shows)
            assert odds.opens(cards=size, keys=keys, decks=decks) == dealt
    deals = list(permutations(decks.cards, 2))
    for digit in set(decks.digits):
        made = [held * turned for held, turned in deals if held == digit]
        assert odds.digit_worth(codes, decks=decks)[digit] == chance(code in codes for code in made)
        assert odds.digit_worth(decks=decks)[digit] == chance(code in show for code in made for show in shows)


@pytest.mark.parametrize("seed", range(12))
def test_the_wait_against_every_order(seed):
    decks = small_digits(seed)
    first, second, gone, *pile = decks.cards
    codes = [first * pile[0], second * gone]
    waits = (
        next(n for n, card in enumerate(order, 1) if first * card in codes or second * card in codes)
        for order in permutations(pile)
    )
    assert odds.wait([first, second], codes, seen=[gone], decks=decks) == spread(waits)


@pytest.mark.parametrize("seed", range(12))
def test_chests_against_every_order(seed):
    decks = small_chests(seed)
    orders = sorted(set(permutations(decks.contents)))
    seen = Random(seed).choice(orders)[:2]
    matching = [order for order in orders if order[:2] == seen]
    possible = {thing: p for thing, p in odds.next_chest(seen=seen, decks=decks).items() if p}
    assert possible == spread(order[2] for order in matching)
    for opened in range(8):
        assert odds.stones_in(opened, decks=decks) == spread(o[:opened].count("stone") for o in orders)
    for target in (1, 2, 3):
        assert odds.chests_to_win(target=target, decks=decks) == spread(
            opened_to_win(o, target) for o in orders
        )
        plain = ([thing if thing == "stone" else "eggs" for thing in order] for order in orders)
        stones_only = odds.chests_to_win(target=target, surprises=False, decks=decks)
        assert stones_only == spread(opened_to_win(order, target) for order in plain)
        more = spread(max(0, opened_to_win(order, target) - 2) for order in matching)
        assert odds.chests_to_win(target=target, seen=seen, decks=decks) == more


@pytest.mark.parametrize(
    "contents",
    [
        ["stone", "stone", "stone", "pirate", "rum", "pearl", "shell", "ghost"],
        ["stone", "pirate", "pirate", "rum", "pearl", "pearl", "shell", "shell"],
    ],
)
def test_each_surprise_against_every_order(contents):
    orders = sorted(set(permutations(contents)))
    worth = odds.surprise_worth(target=2, decks=chests(contents))
    assert set(worth) == set(contents)
    for thing in worth:
        saved = [opened_to_win(("eggs", *o[1:]), 2) - opened_to_win(o, 2) for o in orders if o[0] == thing]
        assert worth[thing] == Fraction(sum(saved), len(saved))


def test_running_out_of_chests_is_reported():
    lengths = odds.chests_to_win(target=2, decks=chests(["stone", "stone", "pirate"]))
    assert lengths == {2: Fraction(1, 3), 3: Fraction(2, 3)}
    assert "run out before a win with chance 0.667" in repr(lengths)


def test_every_figure_names_its_mix():
    for figure in (
        odds.opens(24),
        odds.opens(),
        odds.key_chance(),
        odds.digit_worth(),
        odds.digit_worth()[7],
        odds.wait([3, 4, 7], 24),
        odds.next_chest(),
        odds.stones_in(2),
        odds.chests_to_win().mean,
        odds.surprise_worth(),
    ):
        assert "our assumed mix" in repr(figure)
    assert "your own mix" in repr(odds.opens(2, decks=small_chests(0)))


def test_a_figure_is_an_ordinary_fraction():
    figure = odds.opens(24)
    assert repr(figure).startswith("261/2728 (about 0.0957)")
    assert (f"{figure}", f"{figure:.1%}", 2 * figure) == ("261/2728", "9.6%", Fraction(261, 1364))


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: odds.opens("24"), "A code must be a whole number"),
        (lambda: odds.opens(24, cards=34), "from 0 to 33"),
        (lambda: odds.opens(cards=7), "from 0 to 6"),
        (lambda: odds.factor_pairs(0), "A code must be"),
        (lambda: odds.wait([7, 7, 7], 49), "No card left"),
        (lambda: odds.wait([7, 7, 7], 14, seen=[7]), "has 3 cards that show 7"),
        (lambda: odds.next_chest(seen=["gold"]), "No chest holds 'gold'"),
        (lambda: odds.next_chest(seen=["rum"] * 3), "hold only 2"),
        (lambda: odds.next_chest(seen={"rum": 2}), "one chest at a time"),
        (lambda: odds.next_chest(seen=ASSUMED.contents), "no next one"),
        (lambda: odds.stones_in(51), "from 0 to 50"),
        (lambda: odds.chests_to_win(target=0), "stones to win"),
    ],
)
def test_a_bad_question_is_refused_in_words(ask, message):
    with pytest.raises(BadInput, match=message):
        ask()
