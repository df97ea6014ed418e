"""The funnel, the map's grid and the census, each held against a slow and obvious count."""

import json
from fractions import Fraction
from itertools import combinations, permutations, product
from math import inf
from pathlib import Path

import pytest

import dcode
from dcode import BadInput, Card
from dcode.core.puzzle.checker import judge
from dcode.dice.map.grid import Grid, buildable
from dcode.phrases import percent
from dcode.search.model import census
from dcode.search.model.funnel import Cut, Funnel

LINES = (Path(__file__).parents[1] / "support" / "cards.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
EIGHT = Card.parse(CASES[-1]["card"])
EXAMPLE = Card.parse(CASES[0]["card"])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["card"])
def test_funnels_agree_with_the_reference_cards(case):
    assert Funnel(Card.parse(case["card"])).counts() == case["funnel"]


@pytest.mark.parametrize("case", [case for case in CASES if len(case["funnel"]) in (5, 6)][:8])
def test_no_order_beats_the_best_or_the_worst(case):
    funnel = Funnel(Card.parse(case["card"]))
    costs = [funnel.checks(order) for order in permutations(funnel.written)]
    assert (funnel.checks(funnel.best), funnel.checks(funnel.worst)) == (min(costs), max(costs))
    assert {funnel.counts(order)[-1] for order in permutations(funnel.written)} == {case["count"]}


def test_a_long_card_is_ordered_greedily_and_says_so():
    clues = [f"{colour} != {n}" for colour in ("red", "blue") for n in range(1, 7)]
    assert Funnel(Card.parse("; ".join([*clues[1:], "A1 ? B1 = 2"]))).exact
    funnel = Funnel(Card.parse("; ".join([*clues, "A1 ? B1 = 2"])))
    assert not funnel.exact
    assert sorted(funnel.best) == sorted(funnel.worst) == list(range(13))
    assert funnel.best[0] == 12 != funnel.worst[0]


def test_worth_alone_and_last():
    funnel = Funnel(Card.parse("A1 ? B1 = 2; A1 is red; B1 is blue"))
    assert (funnel.alone(1).share, funnel.alone(1).bits) == (Fraction(1, 2), 1)
    assert funnel.last(1) == Cut(10, 10)
    assert (Cut(8, 0).share, Cut(8, 0).bits) == (1, inf)
    assert (Cut(0, 0).share, Cut(0, 0).bits) == (None, None)


def test_a_share_is_never_rounded_to_all_or_nothing():
    shares = [Fraction(0), Fraction(1, 3000), Fraction(1, 2), Fraction(999, 1000), Fraction(1)]
    assert [percent(share) for share in shares] == ["0%", "0.03%", "50%", "99.9%", "100%"]


def test_every_address_holds_a_different_board_and_the_checker_agrees():
    grid, funnel = Grid(EXAMPLE), Funnel(EXAMPLE)
    masks = [grid.masks(allowed) for allowed in funnel.allowed]
    boards = {here: grid.board(here) for here in product(range(grid.columns), range(grid.lines))}
    assert len(set(boards.values())) == EXAMPLE.placements
    for here, board in boards.items():
        assert tuple(mask.has(here) for mask in masks) == judge(EXAMPLE, board)


def test_the_last_survivor_in_eight_million_lights_its_own_patch():
    grid, funnel = Grid(EIGHT), Funnel(EIGHT)
    for taken, count in enumerate(CASES[-1]["funnel"]):
        left = grid.masks(funnel.survivors(range(taken)))
        assert grid.patches(left).sum() == count
    column, line = grid.after(left, (0, 0))
    assert grid.board((column, line)).to_json() == CASES[-1]["solution"]
    assert grid.patches(left)[line // grid.patch[1], column // grid.patch[0]] == 1
    assert grid.after(left, (column, line)) == (column, line)


def test_the_map_of_each_step_holds_what_the_step_leaves():
    grid = Grid(EXAMPLE)
    for step in dcode.explain(EXAMPLE):
        left = buildable(grid.sieve, step.after.squares, step.after.circles)
        assert grid.patches(grid.masks(left)).sum() == step.remaining


@pytest.mark.parametrize("start", ["A1 ? B1 = 6", "A1 ? B1 = 35", "A1 ? B1 = 30; B1 ? B2 = 2"])
def test_a_census_agrees_with_solving_each_card(start):
    clues = census.usual_clues()[::5]
    (entry,), size = census.take_census([start], clues + [clues[0].upper()], 3)
    assert size == len(clues)
    for taken, tally in enumerate(entry.tallies):
        counts = [dcode.solve("; ".join([start, *some])).count for some in combinations(clues, taken)]
        assert tally == (counts.count(0), counts.count(1), sum(count > 1 for count in counts))
    if entry.example:
        assert dcode.solve(entry.example).count == 1
        assert len(entry.example.statements) == len(entry.card.statements) + entry.fewest


@pytest.mark.parametrize(
    ("calculations", "clues", "most", "message"),
    [
        (["A1 ? B1 = 6"], ["green = 2"], 1, "needs other dice"),
        (["A1 ? B1 = 6"], ["use 1; use 2"], 1, "must be one clue"),
        (["A1 ? B1 = 6"], [3], 1, "list of texts"),
        (["A1 ? B1 = 6"], [], 7, "from 0 to 6"),
        ([], [], 1, "from 1 to 200"),
        (["A1 ? B1 ? C1 ? D1 = 2"], [], 1, "can start from 5,000"),
        (census.usual_calculations(), census.usual_clues(), 5, "a census stops at"),
    ],
)
def test_a_census_refuses_what_it_cannot_count(calculations, clues, most, message):
    with pytest.raises(BadInput, match=message):
        census.take_census(calculations, clues, most)


def test_rank_correlation():
    assert census.rank_correlation([1, 10, 1000], [3, 2, 1]) == pytest.approx(-1)
    assert census.rank_correlation([1, 2, 2, 3], [1, 2, 3, 4]) == pytest.approx(0.9**0.5)
    assert census.rank_correlation([1, 1], [1, 2]) is None
