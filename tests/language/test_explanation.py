from itertools import combinations
from math import prod

import pytest

import dcode
from dcode import Card
from dcode.core.puzzle.reasoning.techniques import RANK

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
NEEDS_A_GUESS = "A1 ? B1 = 5; A2 ? B2 = 3; A1 ? A2 = 0; B1 ? B2 = 0; A2 is blue; B1 is red; blue = yellow"


def within(card, placement, candidates):
    dice, signs = placement
    return all(
        die in candidates.squares[square] for square, die in zip(card.squares, dice, strict=True)
    ) and all(sign in options for sign, options in zip(signs, candidates.circles, strict=True))


def check_form(card):
    """What holds of every explanation, whatever the card."""
    explanation, result = dcode.explain(card), dcode.solve(card)
    before = explanation.start
    assert before.remaining == card.placements
    for step in explanation:
        assert step.before == before and step.remaining < before.remaining
        assert step.technique in RANK and step.uses
        if step.technique not in ("suppose", "clash", "read the clues"):
            assert len(step.uses) <= 3
            assert step.text.count(".") in (2, 3, 4) and len(step.text.split()) <= 40, step.text
        assert step.technique != "read the clues" or step is explanation[0]
        assert "table" not in step.text
        before = step.after
    for board in result.solutions():
        assert within(card, (board.squares.values(), board.circles), before)
    assert explanation.outcome == {0: "none", 1: "one"}.get(result.count, "several")
    assert result.count > 1 or before.remaining == result.count
    assert len(explanation.checks) == (len(card.statements) if result.count == 1 else 0)
    return explanation


def test_the_rulebook_example_goes_in_the_rulebook_order():
    explanation = dcode.explain(EXAMPLE)
    assert [step.uses for step in explanation] == [(0,), (3,), (1,), (0,), (2,)]
    assert explanation[0].text == "Only 5 × 6 makes 30, either way round. So the top row has 5 and 6."
    numbers = [[step.after.numbers(square) for square in ("A1", "B1", "B2")] for step in explanation[1:4]]
    assert numbers == [[(5, 6), (5, 6), (3,)], [(5, 6), (5,), (3,)], [(6,), (5,), (3,)]]
    assert explanation.checks == (
        "6 × 5 = 30",
        "5 − 3 = 2",
        "blue > green > red: 6 > 5 > 3",
        "use 3: the red die shows 3",
    )


def test_reference_cards(case):
    check_form(Card.parse(case["card"]))


@pytest.mark.slow
def test_random_cards(random_cards):
    assert {check_form(card).outcome for card in random_cards(250, seed=8)} == {"none", "one", "several"}


@pytest.mark.slow
def test_each_step_follows_from_what_it_cites_and_from_no_less(random_cards, slow):
    cards = random_cards(80, seed=9, most_squares=3) + [dcode.challenge(n) for n in range(1, 97, 2)]
    checked = set()
    for card in [*cards, Card.parse(NEEDS_A_GUESS)]:
        for step in dcode.explain(card):
            if step.before.remaining > 4000 and (
                step.technique != "suppose" or step.before.remaining > 20000
            ):
                continue
            assert all(within(card, fit, step.after) for fit in slow(card, step.uses, step.before)), (
                card,
                step,
            )
            assert step.remaining == len(slow(card, [], step.after))
            if step.technique not in ("suppose", "clash"):
                for fewer in combinations(step.uses, len(step.uses) - 1):
                    assert not all(within(card, fit, step.after) for fit in slow(card, fewer, step.before))
            checked.add(step.technique)
    assert checked >= {"shared die", "two together", "suppose", "clash", "biggest and smallest"}


def test_a_guess_is_shown_to_end_in_a_contradiction():
    guess = next(step for step in dcode.explain(NEEDS_A_GUESS) if step.technique == "suppose")
    assert guess.why.startswith("Suppose") and "cannot make" in guess.why
    assert guess.what.startswith("That cannot be, so")


def test_a_guess_comes_only_when_no_three_statements_will_do(slow):
    card = Card.parse(NEEDS_A_GUESS)
    before = [step.before for step in dcode.explain(card) if step.technique == "suppose"][-1]
    for uses in combinations(range(len(card.statements)), 3):
        dice, signs = zip(*slow(card, uses, before), strict=True)
        assert [set(seen) for seen in zip(*dice, strict=True)] == [
            set(left) for left in before.squares.values()
        ]
        assert [set(seen) for seen in zip(*signs, strict=True)] == [set(left) for left in before.circles]


def test_a_clash_names_only_the_statements_to_blame():
    last = dcode.explain("A1 ? B1 = 30; red > blue; no 5")[-1]
    assert (last.technique, last.uses, last.remaining) == ("clash", (0, 2), 0)
    assert last.what == "So the calculation and “no 5” cannot both be true."


def test_with_two_solutions_it_says_where_they_differ():
    explanation = dcode.explain(EXAMPLE.replace("-", "?"))
    assert "2 solutions" in explanation.ending and "the right-hand sign is − or ÷" in explanation.ending
    assert prod(map(len, explanation[-1].after.circles)) == 2
    assert {board.circles[1] for board in explanation.solutions} == {"-", "/"}


@pytest.mark.parametrize("clues", ["A1 is red; red = 5", "use 2", "red = 6; blue = 6", "no 1; no 2"])
def test_no_other_sign_is_mentioned_to_a_pupil_who_has_only_two(clues):
    card = f"A1 ? B1 = 6; {clues}; signs + -"
    assert not {"×", "÷"} & {*repr(dcode.explain(card)), *repr(dcode.hint(card))}
