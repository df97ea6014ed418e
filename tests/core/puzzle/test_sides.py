"""Dice of 2 to 12 sides: read, counted, made and explained."""

import json
import re
from fractions import Fraction
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest

import dcode
from dcode import BadInput, Card
from dcode.cli import main
from dcode.core.puzzle import long_clues
from dcode.core.puzzle.generator import another_like
from dcode.core.puzzle.memory import remembered
from dcode.core.puzzle.solver import count
from dcode.core.puzzle.space import members, space_for
from dcode.language.english.naming_en import a
from dcode.language.reasons.dice_words import either

LINES = (Path(__file__).parents[2] / "support" / "variant_cards.jsonl").read_text("utf-8").splitlines()
SEVENS = "A1 ? B1 = 63; sides 10; red is odd; blue > red; A1 is red"


def plain(board):
    return tuple(board.squares.values()), board.circles


@pytest.mark.parametrize("case", [*map(json.loads, LINES)], ids=lambda case: case["card"])
def test_reference_cards(case):
    card = Card.parse(case["card"])
    result, steps = dcode.solve(card), dcode.explain(card)
    assert (str(card), card.placements, result.count) == (case["card"], case["placements"], case["count"])
    assert [count(card, card.statements[:n]) for n in range(len(card.statements) + 1)] == case["funnel"]
    assert all(dcode.check(card, board).solved for board in result.solutions())
    assert steps.start.remaining == card.placements and not steps.cut_short
    assert result.count > 1 or steps[-1].after.board() == result.solutions()[0]


@pytest.mark.slow
@pytest.mark.parametrize("sides", [2, 3, 5, 7, 10, 12])
def test_against_trying_every_placement(random_cards, slow, sides):
    for card in random_cards(25, seed=sides, most_squares=3 if sides < 4 else 2, sides=sides):
        expected, steps = slow(card), dcode.explain(card)
        assert sorted(map(plain, dcode.solve(card).solutions(None))) == sorted(expected), card
        for step in steps:
            assert not any(str(card.statements[index]).startswith("sides") for index in step.uses)
            if step.technique != "clash":
                assert {*slow(card, step.uses, step.before)} <= {*slow(card, [], step.after)}, (card, step)


@pytest.mark.slow
def test_four_big_dice_against_trying_every_roll():
    clues = {
        "green / blue = red - yellow": lambda r, b, g, y: Fraction(g, b) == r - y,
        "yellow - red > 4": lambda r, b, g, y: y - r > 4,
        "green * 2 + blue <= 9 < red + green": lambda r, b, g, y: g * 2 + b <= 9 < r + g,
        "blue != yellow": lambda r, b, g, y: b != y,
        "2 + 2 = 4": lambda r, b, g, y: True,
    }
    rows = [row for row in product(range(1, 10), repeat=4) if row[0] + row[1] == 11 and row[2] - row[3] == 2]
    for clue, true in clues.items():
        expected = sum(true(*roll) for row in rows for roll in permutations(row))
        assert dcode.solve(f"A1 + B1 = 11; A2 - B2 = 2; sides 9; {clue}").count == expected > 0


def test_verdicts_on_any_colours_land_on_the_right_placements():
    random, space = Random(1), space_for(3, 0, 4)
    for colours in [(), (1,), (2, 0), (0, 1), (1, 2, 0)]:
        true = {roll: random.random() < 0.5 for roll in product(space.numbers, repeat=len(colours))}
        placements = enumerate(product(space.orders, space.rows))
        expected = [i for i, (order, row) in placements if true[tuple(row[order.index(c)] for c in colours)]]
        assert [*members(long_clues.where([*true.values()], colours, space))] == expected


def test_big_things_are_soon_forgotten():
    calls = []
    recall = remembered(usual=None, big=1)(calls.append)
    small, big, other = space_for(2, 1, 12), space_for(4, 0, 7), space_for(4, 1, 7)
    for space in (small, big, big, other, small, big):
        recall(space)
    assert calls == [small, big, other, big]


def test_it_is_a_statement_that_is_never_spare_or_to_blame():
    card = Card.parse("sides 6; A1 ? B1 = 30; no 1")
    assert (card.sides, len(card.statements), [*map(str, dcode.solve(card).spare)]) == (6, 3, ["no 1"])
    assert dcode.solve("sides 4; A1 ? B1 = 30").clash == (1,)
    assert dcode.check(SEVENS, {}).marks == (None, True, None, None, None)


@pytest.mark.parametrize("typed", ["sides 10", "Sides: 10", "SIDES=10", "sides10", "(sides 10)", "sides 10."])
def test_loose_spellings(typed):
    assert str(Card.parse(f"use 10\n{typed}\nA1 ? B1 = 4")) == "use 10; sides 10; A1 ? B1 = 4"


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        *((f"sides {n}", "from 2 to 12") for n in ("", 0, 1, 13, -3)),
        *((text, "Write `sides 10`") for text in ("10 sides", "10-sided dice", "d10", "sides 1 to 10")),
        ("sides 8; sides 10", "alike, and the card says `sides 8`"),
        ("red has 10 sides", "alike"),
        ("sides 8.5", "whole numbers"),
        ("use 9", "from 1 to 6.*add `sides 9`"),
        ("no 9; sides 8", "from 1 to 8"),
        ("use 13; sides 12", "from 1 to 12"),
        ("sides 2; use 3", "from 1 to 2, such as `use 2`"),
        ("sides 12; use 11 and 12", "`use 11; use 12`"),
        ("A2 ? B2 = 1; sides 7; red" + " + blue" * 160 + " > 1", "160 colours and numbers"),
    ],
)
def test_mistakes(typed, advice):
    with pytest.raises(BadInput, match=advice):
        Card.parse(f"A1 ? B1 = 4; {typed}")


def test_boards_hints_and_claims_reach_the_biggest_number():
    assert dcode.check(SEVENS, {"A1": ("red", 7), "B1": ("blue", 9), "sign 1": "*"}).solved
    assert dcode.hint(SEVENS, {"A1": ("red", 10)}).mistake
    assert dcode.check(SEVENS, {"A1": ("red", 10)}).slips[0].text.endswith("are 1, 3, 5, 7 and 9.")
    assert dcode.follows(SEVENS, "A1 is not 10", using=[0])
    assert dcode.follows(SEVENS, "A1 is 7", using=[0]).example.squares["A1"].number == 9
    for card, number in ((SEVENS, 11), ("A1 ? B1 = 4; sides 4", 5)):
        with pytest.raises(BadInput, match=f"shows 1 to {number - 1}, not"):
            dcode.check(card, {"A1": ("red", number)})
        with pytest.raises(BadInput, match="cannot be"):
            dcode.follows(card, f"A1 is {number}", using=[0])


@pytest.mark.slow
@pytest.mark.parametrize(("sides", "level"), [*product([2, 4, 8], [1, 2, 3, 4]), (12, 1), (12, 2), (12, 3)])
def test_made_cards_are_fair_and_their_reasons_are_english(sides, level):
    for card in dcode.make(level, count=30 if level < 3 and sides > 4 else 2, seed=1, sides=sides):
        result = dcode.solve(str(card))
        assert (card.sides, result.count, result.spare, dcode.grade(card).level) == (sides, 1, (), level)
        assert not re.search(r"\b[aA] (8|11)\b|\b[aA]n (?!8|11)\d", repr(dcode.explain(card)))
    assert another_like(card, seed=2).sides == sides


def test_every_table_is_practised_on_the_dice_themselves():
    for table in range(7, 13):
        for card in dcode.make(1, count=3, seed=1, sides=12, table=table, without="arithmetic"):
            [board] = dcode.solve(card).solutions()
            assert table in board.numbers.values() and board.circles[0] in "*/"


def test_the_command(capsys):
    assert main(["make", "--sides", "10", "--seed", "1"]) == 0
    assert Card.parse(capsys.readouterr().out).sides == 10
    assert main(["make", "--sides", "13"]) == 2 and "2 to 12 sides" in capsys.readouterr().err
    assert dcode.make(2, seed=1, sides=6) == dcode.make(2, seed=1)


def test_words_for_big_numbers():
    assert [a(n) for n in (1, 8, 11, 12, "8 or 9")] == ["a 1", "an 8", "an 11", "a 12", "an 8 or 9"]
    assert either([1, 2, 3, 7, 8, 9, 10]) == "1, 2, 3 or 7 to 10"
    assert either([2, 3, 4, 5]) == "2, 3, 4 or 5"
