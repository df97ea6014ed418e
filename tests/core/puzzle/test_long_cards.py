"""Cards at the limits: the quick arithmetic is exact, and reasoning that runs out of work says so."""

import json
from itertools import product
from random import Random

import pytest

import dcode
from dcode import BadInput, Card
from dcode.cli import main
from dcode.core.puzzle.checker import compare
from dcode.core.puzzle.generator import another_like
from dcode.core.puzzle.long_clues import verdicts
from dcode.core.puzzle.reasoning import notes, plans
from dcode.core.puzzle.solver import Sieve
from dcode.dice.workshop.appraisal import verdict_on
from dcode.dice.workshop.draft import Draft
from dcode.language.hints import hints

NEEDS_A_GUESS = "A1 ? B1 = 5; A2 ? B2 = 3; A1 ? A2 = 0; B1 ? B2 = 0; A2 is blue; B1 is red; blue = yellow"
TOO_HARD = (
    "A1?B1?C1?D1?7=4; red!=yellow; yellow<=red; B1 is green; blue!=yellow; red<=blue; blue+yellow!=red+1; "
    "green+5>red*yellow; green!=yellow; red+blue>green+yellow; yellow-green!=red-blue; red<=green; "
    "green<=red; A1 is blue; red+green!=yellow+5; red+6>yellow*blue; red+green>blue+yellow; "
    "red/green+blue/yellow!=red+2; green*red!=blue+yellow+4; blue<=green; red*blue!=green+yellow+1; "
    "blue/red+green/yellow!=blue+1"
)
HUGE = 10**40 + 1  # a float cannot tell it from its neighbours


def expression(random, depth):
    if not depth or random.random() < 0.25:
        return str(random.choice(["red", "blue", "red", "blue", 0, 1, 2, -3, 7, HUGE]))
    terms = [expression(random, depth - 1) for _ in range(random.randint(2, 4))]
    return "(" + terms[0] + "".join(f" {random.choice('+-*/')} {term}" for term in terms[1:]) + ")"


def test_long_clues_against_the_checker():
    random, seen = Random(1), set()
    for _ in range(200):
        relation = random.choice(["=", "!=", "<", ">", "<=", ">="])
        clue = Card.parse(
            f"A1 + B1 = 7; {expression(random, 2)} {relation} {expression(random, 1)}"
        ).statements[1]
        rolls = product(range(1, 7), repeat=len(clue.colours))
        expected = [compare(*clue.links[0], dict(zip(clue.colours, roll, strict=True))) for roll in rolls]
        assert verdicts(clue, 6) == expected, clue
        seen.add(frozenset(expected))
    assert len(seen) == 3  # always true, never true, and sometimes


def test_long_lines_against_trying_every_placement(slow):
    random, counts = Random(2), set()
    for _ in range(80):
        terms = [str(random.choice([0, 0, 1, 2, 3, -2, HUGE])) for _ in range(random.randint(2, 7))]
        terms[random.randrange(len(terms))] = "A1"
        signs = random.choices("+-*/", k=len(terms) - 1)
        for _ in range(2):
            signs[random.randrange(len(signs))] = "?"
        line = "".join(f"{term} {sign} " for term, sign in zip(terms, [*signs, "="], strict=True))
        card = Card.parse(line + random.choice(["0", "0", "2", "B1"]))
        found = [(tuple(b.squares.values()), b.circles) for b in dcode.solve(card).solutions(None)]
        assert sorted(found) == sorted(slow(card)), card
        counts.add(len(found))
    assert 0 in counts and len(counts) > 10


def test_counting_many_sums_against_trying_every_placement(slow):
    card = Card.parse("A1 ? B1 ? 2 ? 1 ? 3 = 6; red * 2 + 1 / 3 > blue - 1")
    assert len(Sieve(card).survivors(card.statements).sums) > 9
    assert dcode.solve(card).count == len(slow(card))


@pytest.fixture
def most_work(monkeypatch):
    def allow(work):
        monkeypatch.setattr(notes, "MOST_WORK", work)
        plans.whole_plan.cache_clear()

    yield allow
    plans.whole_plan.cache_clear()


@pytest.mark.slow
def test_a_card_that_is_too_hard_is_still_solved_and_the_rest_is_cut_short(capsys):
    explanation, [answer] = dcode.explain(TOO_HARD), dcode.solve(TOO_HARD).solutions()
    assert explanation.cut_short and "cut short" in explanation.ending
    assert (explanation.outcome, explanation.solutions, explanation.checks) == ("one", (answer,), ())
    with pytest.raises(BadInput, match="cut short"):
        dcode.grade(TOO_HARD)
    for command in ("solve", "explain"):
        assert main([command, TOO_HARD]) == main([command, "--json", TOO_HARD]) == 0
        *said, data = capsys.readouterr().out.splitlines()
        assert json.loads(data)["cut_short"] in said
    assert verdict_on(Draft.of(explanation.card), stuck=False)[1].headline.endswith("too hard to grade")
    assert dcode.walk(TOO_HARD).state["stops"][-1]["title"] == "Cut short"
    assert dcode.solve(another_like(explanation.card, seed=1)).count == 1


def test_our_hardest_cards_take_a_small_part_of_the_work_allowed():
    for card in map(dcode.challenge, range(89, 97)):
        book = notes.Notebook(card)
        assert plans.plan(book, book.blank, list(range(len(card.statements)))).tidied
        assert 0 < book.work < notes.MOST_WORK / 5


def test_wherever_the_work_runs_out_the_steps_are_the_first_steps(most_work):
    earlier, lengths = (), set()
    for work in (0, 5_000, 10_000, 20_000):
        most_work(work)
        explanation = dcode.explain(NEEDS_A_GUESS)
        assert explanation.cut_short and explanation.steps[: len(earlier)] == earlier
        earlier = explanation.steps
        lengths.add(len(earlier))
    assert len(lengths) > 2


def test_steps_that_were_not_tidied_explain_a_card_but_do_not_grade_it(most_work):
    card = dcode.challenge(96)
    book = notes.Notebook(card)
    plans.plan(book, book.blank, list(range(len(card.statements))))
    most_work(book.work - 2_000)
    assert not dcode.explain(card).cut_short and dcode.explain(card)[-1].remaining == 1
    with pytest.raises(BadInput, match="cut short"):
        dcode.grade(card)


@pytest.mark.parametrize(
    ("card", "outcome", "found"),
    [("A1 ? B1 = 30; no 5", "none", "no solution"), ("A1 ? B1 = 30", "several", "4 solutions")],
)
def test_an_explanation_that_is_cut_short_still_has_the_count(most_work, card, outcome, found):
    most_work(0)
    explanation = dcode.explain(card)
    assert (
        explanation.outcome == outcome and "cut short" in explanation.ending and found in explanation.ending
    )
    assert dcode.walk(card).state["stops"][-1]["title"] == "Cut short"


def test_a_hint_that_is_cut_short_says_so_and_is_still_right(most_work):
    most_work(0)
    card = Card.parse(NEEDS_A_GUESS)
    [answer] = dcode.solve(card).solutions()
    [hint] = hints(card, dcode.Board.empty(card))
    colour, number = answer.squares["A1"]
    assert "cut short" in hint.why and hint.what == f"Try {colour} {number} there."
    hint = dcode.hint(card, {"squares": {"A1": [colour, number % 6 + 1]}})
    assert hint.mistake and "cut short" in hint.why and hint.squares == ("A1",)
