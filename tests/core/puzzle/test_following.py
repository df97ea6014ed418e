"""`follows` against trying every placement, and what it makes of its arguments."""

from collections import Counter
from itertools import permutations, product
from random import Random

import numpy as np
import pytest

import dcode
from dcode import BadInput, Board
from dcode.core.puzzle.card import Die
from dcode.core.puzzle.checker import holds
from dcode.core.puzzle.proof.claims import read_claim
from dcode.core.puzzle.statements import Signs

EXAMPLE = "A1 ? B1 = 30; B1 ? B2 = 2; blue > green > red; use 3"


def every_board(card):
    dice = len(card.squares)
    for colours, numbers in product(permutations(card.colours), product(range(1, 7), repeat=dice)):
        squares = dict(zip(card.squares, map(Die, colours, numbers), strict=True))
        yield from (Board(squares, signs) for signs in product("+-*/", repeat=card.circles))


def any_claim(card, random):
    """A claim's text, and a test of it that shares nothing with the judge."""
    square, colour = random.choice(card.squares), random.choice(card.colours)
    forms = [
        (square, range(1, 7), lambda board: board.squares[square].number),
        (square, card.colours, lambda board: board.squares[square].colour),
        (colour, range(1, 7), lambda board: board.numbers[colour]),
        *((f"sign {n + 1}", "+-*/", lambda board, n=n: board.circles[n]) for n in range(card.circles)),
    ]
    place, options, read = random.choice(forms)
    values, negated = random.choices(options, k=random.choice([1, 1, 2])), random.random() < 0.6
    text = f"{place} is {'not ' * negated}{' or '.join(map(str, values))}"
    return text, lambda board: (read(board) in values) != negated


def fits(card, board, using, known):
    given = [s for index, s in enumerate(card.statements) if index in using or isinstance(s, Signs)]
    return all(true(board) for _, true in known) and all(holds(card, s, board) for s in given)


@pytest.mark.slow
def test_the_judge_agrees_with_trying_every_placement(random_cards):
    random, seen = Random(14), Counter()
    cards = [card for card in random_cards(90, seed=14, most_squares=3) if card.placements < 6000]
    for card in [*cards, dcode.challenge(30)]:
        boards = list(every_board(card))
        for _ in range(3):
            using = [index for index in range(len(card.statements)) if random.random() < 0.5]
            known = [any_claim(card, random) for _ in range(random.randrange(3))]
            fitting = [board for board in boards if fits(card, board, using, known)]
            for claim, true in (any_claim(card, random) for _ in range(6)):
                found = dcode.follows(card, claim, using=using, known=[text for text, _ in known])
                assert bool(found) == all(map(true, fitting)), (card, claim, using)
                assert found.vacuous == (not fitting)
                assert found.example is None if found else found.example in fitting
                assert found or not true(found.example)
                seen[bool(found), found.vacuous] += 1
    assert len(seen) == 3 and min(seen.values()) > 50


def test_on_eight_dice_an_example_fits_and_the_whole_card_gives_its_solution():
    random = Random(15)
    for card in map(dcode.challenge, range(54, 97, 3)):
        everything, [answer] = range(len(card.statements)), dcode.solve(card).solutions()
        for claim, true in (any_claim(card, random) for _ in range(6)):
            assert dcode.follows(card, claim, using=everything).example == (None if true(answer) else answer)
            using, known = random.sample(everything, 2), [any_claim(card, random)]
            if not (found := dcode.follows(card, claim, using=using, known=[known[0][0]])):
                assert found.example.fills(card) and fits(card, found.example, using, known)
                assert not true(found.example)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("a1 IS  Not 3", "A1 is not 3"),
        (" B2 is RED. ", "B2 is red"),
        ("Red is not 2", "red is not 2"),
        ("A1 is 6, 4 or 5", "A1 is 4 or 5 or 6"),
        ("Sign 1 is ×", "sign 1 is *"),
        ("sign2 is not ÷", "sign 2 is not /"),
        ("sign 2 is − or X", "sign 2 is - or *"),
        ("sign 1 is+", "sign 1 is +"),
    ],
)
def test_a_claim_is_read_loosely_and_its_text_parses_back(typed, clean):
    card = dcode.Card.parse(EXAMPLE)
    claim = read_claim(card, typed)
    assert str(claim) == clean and read_claim(card, clean) == claim


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"claim": "A1 = 3"}, "reads like"),
        ({"claim": 3}, "reads like"),
        ({"claim": "A1 is not"}, "A1"),
        ({"claim": "C1 is 3"}, "no C1"),
        ({"claim": "yellow is 3"}, "no yellow"),
        ({"claim": "A1 is yellow"}, "cannot be 'yellow'"),
        ({"claim": "A1 is 7"}, "cannot be '7'"),
        ({"claim": "red is blue"}, "cannot be 'blue'"),
        ({"claim": "A1 is 3 or red"}, "a claim for each"),
        ({"claim": "sign 0 is +"}, "sign 1, sign 2"),
        ({"claim": "sign 3 is +"}, "no sign 3"),
        ({"claim": "A1 is 5 and B1 is 6"}, "cannot be"),
        *(({"using": [index]}, "0 to 3") for index in (4, -1, 1.0, True, "0", None)),
        ({"using": None}, "must be a list"),
        ({"known": ["A1 is big"]}, "cannot be 'big'"),
        ({"known": {"A1": 3}}, "must be a list"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(BadInput, match=message):
        dcode.follows(EXAMPLE, **{"claim": "A1 is 5", "using": [0]} | arguments)


def test_a_lone_claim_a_lone_index_and_numpy_have_their_obvious_readings():
    assert not dcode.follows(EXAMPLE, "B1 is 5", using=[0])
    for using in (0, np.int64(0), np.array([0, 0]), iter([0]), {0}):
        assert dcode.follows(EXAMPLE, "B1 is 5", using=using, known="A1 is 6")


def test_the_signs_and_one_die_of_each_colour_need_no_citing():
    assert dcode.follows("A1 ? B1 = 4; signs + -", "sign 1 is not *", using=[])
    assert dcode.follows("A1 ? B1 = 4", "B1 is blue", using=[], known=["A1 is red"])
    assert not dcode.follows("A1 ? B1 = 4; A1 is red", "A1 is red", using=[0])


def test_anything_follows_from_a_contradiction_and_the_result_says_so():
    found = dcode.follows(EXAMPLE, "B2 is 1", using=[0], known=["A1 is 1"])
    assert found and found.vacuous and "no placement fits" in repr(found)


def test_the_example_knows_nothing_of_the_clues_that_were_not_cited():
    cards = [f"A1 + B1 = 7; A1 is red; red = {number}" for number in range(1, 7)]
    assert len({dcode.follows(card, "B1 is 1", using=[0]).example for card in cards}) == 1


def test_any_fitting_board_may_be_the_example():
    cards = [f"A1 + B1 = 7; red != {number}" for number in range(7, 247)]
    drawn = Counter(dcode.follows(card, "B1 is 1", using=[0, 1]).example for card in cards)
    assert len(drawn) == 10 and max(drawn.values()) < 40
