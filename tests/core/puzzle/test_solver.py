from fractions import Fraction
from itertools import product
from random import Random

import pytest

import dcode
from dcode import Board, Card
from dcode.core.puzzle.card import Die
from dcode.core.puzzle.checker import judge
from dcode.core.puzzle.solver import count
from dcode.core.puzzle.statements import RELATIONS
from dcode.core.puzzle.values import where


def plain(board):
    return tuple(board.squares.values()), board.circles


def test_reference_cards(case):
    card = Card.parse(case["card"])
    result = dcode.solve(card)
    assert (str(card), card.placements, result.count) == (case["card"], case["placements"], case["count"])
    assert [count(card, card.statements[:n]) for n in range(len(card.statements) + 1)] == case["funnel"]
    if "solution" in case:
        assert [board.to_json() for board in result.solutions()] == [case["solution"]]


@pytest.mark.slow
def test_against_trying_every_placement(random_cards, slow):
    cards = random_cards(150, seed=3, most_squares=2) + random_cards(25, seed=4, most_squares=3)
    cards.append(Card.parse("A1 + B1 = 7; A2 ? B2 = 2; A1 - A2 = 1; green / blue >= red - yellow; no 5"))
    cards += map(Card.parse, ["A1 + 1 / 3 * 6 - 2 ? B1 - 1 - 1 * 2 = 4", "A1 ? B1 + 1 / 0 + 1 = 1"])
    for card in cards:
        result, expected = dcode.solve(card), slow(card)
        assert result.count == len(expected), card
        assert sorted(map(plain, result.solutions(None))) == sorted(expected), card


def test_spare_clues_and_clashes_against_trying_every_placement(random_cards, slow):
    for card in random_cards(100, seed=5, most_squares=2):
        result, every = dcode.solve(card), range(len(card.statements))
        spare = [
            clue
            for index, clue in enumerate(card.statements)
            if result.count
            and clue not in card.calculations
            and not str(clue).startswith("signs")
            and len(slow(card, [i for i in every if i != index])) == result.count
        ]
        assert list(result.spare) == spare, card
        assert bool(result.clash) == (result.count == 0)
        if result.clash:
            assert not slow(card, result.clash)
            assert all(slow(card, [i for i in result.clash if i != idle]) for idle in result.clash)


@pytest.mark.slow
def test_the_checker_passes_exactly_the_solutions(random_cards, slow):
    for card in random_cards(40, seed=6, most_squares=2):
        solutions = set(slow(card))
        for dice, signs in slow(card, uses=[]):
            board = Board(dict(zip(card.squares, (Die(*die) for die in dice), strict=True)), signs)
            assert dcode.check(card, board).solved == ((dice, signs) in solutions)


def test_a_mark_on_a_part_filled_board_never_changes_as_it_fills(random_cards):
    random, seen = Random(7), set()
    for card in random_cards(600, seed=7):
        colours = random.sample(card.colours, len(card.colours))
        dice = {
            square: Die(colour, random.randint(1, 6))
            for square, colour in zip(card.squares, colours, strict=True)
        }
        signs = tuple(random.choices("+-*/", k=card.circles))
        part = Board(
            {square: die for square, die in dice.items() if random.random() < 0.7},
            tuple(sign if random.random() < 0.7 else None for sign in signs),
        )
        for early, final in zip(judge(card, part), judge(card, Board(dice, signs)), strict=True):
            assert final is not None and early in (None, final)
            seen.add(early)
    assert seen == {True, False, None}


def test_arithmetic_is_exact():
    assert dcode.solve("5 / A1 = 2").count == 0
    assert dcode.solve("A1 / 10 * 3 * 10 = 3").count == 1
    assert dcode.solve("A1 + B1 = 4; red / (blue - 2) != 99; red = 2").count == 0


@pytest.mark.parametrize("relation", RELATIONS)
def test_comparing_all_values_at_once_against_comparing_each_pair(relation):
    random, values = Random(relation), [-2, Fraction(-1, 2), 0, Fraction(1, 3), 1, 2, 5]
    for _ in range(50):
        left, right = (
            {value: random.getrandbits(40) for value in random.sample(values, random.randrange(7))}
            for _ in range(2)
        )
        expected = 0
        for first, second in product(left, right):
            if RELATIONS[relation](first, second):
                expected |= left[first] & right[second]
        assert where(left, relation, right) == expected


def test_a_card_works_out_its_squares_once_and_is_still_frozen():
    card = Card.parse("A2 ? B2 = 1; B1 ? B2 = 2")
    assert card.squares == ("B1", "A2", "B2") and card.squares is card.squares
    with pytest.raises(AttributeError):
        card.squares = ()
