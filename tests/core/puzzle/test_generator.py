import os
import subprocess
import sys

import pytest

import dcode
from dcode import BadInput, Card
from dcode.core.puzzle import generator
from dcode.core.puzzle.checker import value
from dcode.core.puzzle.clues import KINDS, kind_of
from dcode.core.puzzle.generator import another_like, likeness
from dcode.core.puzzle.reasoning.deductions import considered
from dcode.core.puzzle.reasoning.notes import MOST_COUNTED, Notebook
from dcode.core.puzzle.reasoning.plans import one_at_a_time, whole_plan
from dcode.core.puzzle.statements import Comparison


def answer(card):
    [board] = dcode.solve(card).solutions()
    return board


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_every_card_is_fair(level):
    cards = dcode.make(level, count=60 // level**2 + 5, seed=1)
    assert len({likeness(card) for card in cards}) == len(cards)
    for card in cards:
        assert Card.parse(str(card)) == card
        assert not dcode.solve(card).spare
        assert dcode.grade(card).level == level
        assert "suppose" not in [step.technique for step in dcode.explain(card)]
        sides = [side for clue in card.statements if isinstance(clue, Comparison) for side in clue.sides]
        results = [value(side, answer(card).numbers) for side in sides] + [
            c.result for c in card.calculations
        ]
        assert all(isinstance(result, int) and result >= 0 for result in results)
        if level > 2:
            assert one_at_a_time(Notebook(card)) == (level == 3)


def test_only_plus_and_minus():
    for card in dcode.make(2, count=15, seed=2, signs="+ −"):
        assert "signs + -" in str(card) and not {"*", "/"} & {*str(card), *answer(card).circles}


def test_must_divide_on_a_chosen_layout():
    for card in dcode.make(2, count=5, seed=3, must_use="÷", layout="triangle"):
        assert "/" in answer(card).circles and card.calculations[2].direction == "diagonal"


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_with_and_without_each_kind_of_clue(kind):
    assert kind in map(kind_of, dcode.make(3, seed=4, clues=kind)[0].statements)
    assert all(
        kind not in map(kind_of, card.statements) for card in dcode.make(2, count=8, seed=4, without=[kind])
    )


def test_a_table_to_practise():
    for card in dcode.make(1, count=8, seed=5, table=4):
        assert 4 in answer(card).numbers.values() and answer(card).circles[0] in "*/"
    assert all("; 7 * " in str(card) for card in dcode.make(2, count=5, seed=5, table=7))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ({"level": 5}, "no level 5"),
        ({"count": 0}, "from 1"),
        ({"layout": "square"}, "row or column"),
        ({"signs": "+", "must_use": "/"}, "cannot use ÷"),
        ({"signs": "%"}, "not a sign"),
        ({"signs": "+-", "table": 3}, "needs × or ÷"),
        ({"table": 13}, "1 to 12"),
        ({"clues": "riddle"}, "not a kind of clue"),
        ({"must_use": "+-"}, "200 tries.*could not fit the signs"),
        ({"without": KINDS}, "200 tries.*more than one solution"),
        (
            {"count": 500, "table": 5, "clues": "chain", "layout": "row"},
            r"Only \d+ such cards.*repeated a card",
        ),
    ],
)
def test_a_request_that_cannot_be_met_ends_with_the_reason(request_, reason, monkeypatch):
    monkeypatch.setattr(generator, "MOST_TRIES", 200)
    with pytest.raises(BadInput, match=reason):
        dcode.make(**{"level": 1, "seed": 6, **request_})


def test_a_seed_gives_the_same_cards_in_another_process():
    command = [sys.executable, "-m", "dcode", "make", "--level", "3", "--count", "4", "--seed", "7"]
    printed = subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": "123"}, text=True)
    assert printed.splitlines() == [str(card) for card in dcode.make(3, count=4, seed=7)]
    assert dcode.make(3, seed=8) != dcode.make(3, seed=7)


def test_cards_are_alike_when_only_the_colours_are_renamed():
    first, renamed, other = (
        likeness(Card.parse(f"A1 ? B1 = 24; {clues}"))
        for clues in ("A1 is red; red > blue", "red < blue; A1 is blue", "A1 is red; red < blue")
    )
    assert first == renamed != other


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 6, 24, 44, 50])
def test_another_like_this(number):
    card = dcode.challenge(number)
    other = another_like(card, seed=1)
    assert likeness(other) != likeness(card) and other.number is None
    assert (other.placements, other.faces) == (card.placements, card.faces)
    assert dcode.grade(other).level == dcode.grade(card).level


def test_only_a_unique_card_has_a_grade():
    assert dcode.grade("A1 ? B1 = 6") is None
    assert dcode.grade("A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3").score == 2.305


@pytest.mark.parametrize("number", [20, 45, 70, 96])
def test_counting_a_steps_cases_against_listing_them(number):
    book, plan = whole_plan(dcode.challenge(number))
    for step in plan.steps:
        fitting = considered(book, step.before, step.method, step.uses)
        left = book.survey(fitting, book.options(step.before, step.view))
        assert book.count_cases(fitting, left) == min(MOST_COUNTED, len([*book.cases(fitting, step.view)]))
