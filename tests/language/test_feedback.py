"""Slips, hints, and advice on a card in the making."""

from random import Random

import pytest

import dcode
from dcode import BadInput, Board, Card
from dcode.core.puzzle.card import Die
from dcode.dice.workshop.advice import clues_to_finish
from dcode.language.hints import hints
from dcode.language.slips import KINDS

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"


def board(dice, signs=""):
    placed = [die.split() for die in dice.split(", ") if die]
    return {"squares": {square: [colour, int(n)] for square, colour, n in placed}, "circles": list(signs)}


@pytest.mark.parametrize(
    ("card", "dice", "signs", "kind", "words"),
    [
        (
            "A1 ? A2 = 2",
            "A1 red 3, A2 blue 5",
            "-",
            "backwards",
            "3 − 5 is not 2. Read a column from the top down.",
        ),
        ("A1 ? B1 = 2", "A1 red 3, B1 blue 6", "/", "backwards", "left to right"),
        ("A1 ? B1 = 2", "A1 red 5, B1 blue 2", "/", "remainder", "5 ÷ 2 leaves a remainder"),
        ("A1 ? B1 = 6", "A1 red 3, B1 blue 2", "+", "sign", "3 + 2 is 5, not 6"),
        ("A1 ? B1 = 9", "A1 red 4, B1 blue 4", "+", "arithmetic", "4 + 4 is 8, not 9"),
        ("A1 ? B1 = 9; red > blue", "A1 red 1, B1 blue 4", "", "more-less", "wide end"),
        ("A1 ? B1 = 9; red > blue", "A1 red 4, B1 blue 4", "", "compare", "red is 4 and blue is 4"),
        ("A1 ? B1 = 9; 1 / (red - 1) > 0", "A1 red 1", "", "zero", "divides by zero"),
        ("A1 ? B1 = 9; A1 is red", "B1 red 1", "", "square", "the red die goes there"),
        ("A1 ? B1 = 9; use 3", "A1 red 4, B1 blue 5", "+", "use", "no die shows 3"),
        ("A1 ? B1 = 9; no 4", "A1 red 4", "", "no", "your red die shows 4"),
        ("A1 ? B1 = 9; red is even", "B1 red 3", "", "even-or-odd", "3. The even numbers are 2, 4 and 6."),
        ("A1 ? B1 = 9; signs + -", "", "*", "signs", "only + or −"),
        (EXAMPLE, "A1 green 6, B1 blue 5, B2 red 3", "*", "colours", "numbers are right"),
    ],
)
def test_feedback_names_the_slip(card, dice, signs, kind, words):
    verdict = dcode.check(card, board(dice, signs))
    assert not verdict.solved
    assert verdict.slips[0].kind == kind and kind in KINDS
    assert words in verdict.slips[0].text


def test_marks_are_true_false_or_open():
    assert dcode.check(EXAMPLE, board("B1 red 5, B2 green 3")).marks == (None, True, False, True)


@pytest.mark.parametrize(
    "bad",
    [
        board("C3 red 1"),
        board("A1 pink 1"),
        board("A1 red 7"),
        board("A1 red 1, B1 red 2"),
        board("", "%"),
        5,
    ],
)
def test_a_board_that_the_card_cannot_hold_is_refused(bad):
    with pytest.raises(BadInput):
        dcode.check(EXAMPLE, bad)


def test_a_hint_starts_from_the_board_as_it_stands():
    assert dcode.hint(EXAMPLE).where == "Look at the top row."
    later = dcode.hint(EXAMPLE, board("A1 blue 6, B1 green 5", "*"))
    assert not later.mistake and later.squares == ("B2",) and "red 3" in later.what


def test_a_hint_points_first_to_a_mistake_that_no_cross_shows():
    dice = board("A1 blue 5")
    assert False not in dcode.check(EXAMPLE, dice).marks
    hint = dcode.hint(EXAMPLE, dice)
    assert (
        hint.mistake
        and hint.squares == ("A1",)
        and hint.why.startswith("Suppose the left-hand die is blue 5.")
    )


def test_a_right_number_on_the_wrong_colour_may_stay():
    assert "A 6 can stay on the left" in dcode.hint(EXAMPLE, board("A1 red 6")).what


def test_hints_blame_a_wrong_die_and_never_a_right_one():
    random = Random(10)
    for number in range(1, 97):
        card = dcode.challenge(number)
        [answer] = dcode.solve(card).solutions()
        dice = {square: die for square, die in answer.squares.items() if random.random() < 0.6}
        empty = (None,) * card.circles
        assert not any(hint.mistake for hint in hints(card, Board(dice, empty)))
        square = random.choice(card.squares)
        colour, shown = answer.squares[square]
        hint = dcode.hint(card, Board({**dice, square: Die(colour, shown % 6 + 1)}, empty))
        assert hint.mistake and hint.squares == (square,)


def test_there_is_a_hint_for_any_board_of_any_card(random_cards):
    random = Random(11)
    for card in random_cards(200, seed=11):
        dice = zip(card.squares, random.sample(card.colours, len(card.colours)), strict=True)
        placed = {
            square: Die(colour, random.randint(1, 6)) for square, colour in dice if random.random() < 0.4
        }
        signs = tuple(random.choice([None, None, None, *card.faces]) for _ in range(card.circles))
        assert all(hint.where and hint.why and hint.what for hint in hints(card, Board(placed, signs)))


def test_advice_makes_a_card_unique(random_cards):
    advised = 0
    for card in random_cards(60, seed=12):
        for idea in clues_to_finish(card):
            assert dcode.solve("; ".join(map(str, [card, *idea]))).count == 1
            advised += 1
    assert advised > 20


def test_advice_keeps_the_answer_that_the_pupil_chose():
    card = Card.parse("A1 ? B1 = 6")
    answer = Board.from_json(card, board("A1 blue 2, B1 red 3", "*"))
    ideas = clues_to_finish(card, answer)
    assert ideas and all(dcode.solve(Card(card.statements + idea)).solutions() == [answer] for idea in ideas)
