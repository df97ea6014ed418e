"""Dice of 2 to 12 sides: each count is held against a slow and obvious one, and each picture is drawn."""

import json
from itertools import combinations, product
from pathlib import Path
from random import Random

import numpy as np
import pytest

import dcode
from dcode import BadInput, Card, search
from dcode.cli import main
from dcode.core.puzzle.checker import judge
from dcode.dice.map.grid import Grid
from dcode.dice.map.map_picture import survivors_map
from dcode.search.model import propagation, race, recording
from dcode.search.model.funnel import Funnel
from dcode.search.model.places import order_of_places
from tests.search.test_pictures import check_drawn, choose
from tests.search.test_quick_tries import OneByOne
from tests.search.test_race import walk
from tests.support.figures import act, buttons, press

CASES_FILE = Path(__file__).parents[1] / "support" / "variant_cards.jsonl"
CASES = [json.loads(line) for line in CASES_FILE.read_text(encoding="utf-8").splitlines()]
BIGGEST = CASES[-1]["card"]
SMALL = [
    "sides 12; 5 ? A1 = 16; use 11",
    "A1 ? B1 = 10; sides 12; red is odd; no 11; blue > 8",
    "A1 + B1 = 13; sides 7; use 7; red * 2 > blue",
    "A1 ? B1 = 1; B1 ? B2 = 2; sides 2; use 1; green is even; signs + *",
    "A1 ? B1 ? 2 = 3; sides 3; A1 * A2 = 2; A1 - B2 = 1; all operations; B2 is red; blue > green > 1",
    "A1 ? B1 = 4; B1 - B2 = 1; sides 5; no 2; red < blue < 5",
]


def test_the_command_gives_the_reference_funnels(capsys):
    assert main(["search", "--json", *(case["card"] for case in CASES)]) == 0
    for case, line in zip(CASES, capsys.readouterr().out.splitlines(), strict=True):
        answer = json.loads(line)
        assert answer["funnel"] == case["funnel"]
        assert answer["methods"]["brute"]["tried"] == case["placements"]
        assert {method["count"] for method in answer["methods"].values()} == {case["count"]}


def test_the_longest_bar_leaves_the_labels_in_line(capsys):
    assert main(["search", BIGGEST]) == 0
    start, first = (
        line for line in capsys.readouterr().out.splitlines() if "start" in line or "after A1 ? B1" in line
    )
    assert start.index("at the start") == first.index("after")


@pytest.mark.parametrize("text", SMALL)
def test_counted_tries_are_the_tries_really_made(text):
    card = Card.parse(text)
    quick, slow = propagation.Reasoning(card), OneByOne(card)
    assert (quick.tries, quick.choices) == (len(slow.looks), slow.choices)
    usual = order_of_places(card)
    for order in (usual, Random(text).sample(usual, len(usual))):
        runs = race.race(card, order)
        assert walk(card, order) == (runs["backtrack"].tried, dcode.solve(card).count)
        assert walk(card, order, quick.choices)[0] == runs["propagate"].tried - quick.tries


def test_saying_six_sides_changes_no_count():
    card = dcode.challenge(40)
    assert race.race(Card.parse(f"sides 6; {card}")) == race.race(card)


@pytest.mark.parametrize("text", [*SMALL[:4], "A1 ? B1 = 9; B1 + B2 = 11; sides 7; red > blue"])
def test_the_map_holds_what_the_checker_passes(text):
    card = Card.parse(text)
    grid, funnel = Grid(card), Funnel(card)
    patches, boards = np.zeros((grid.down, grid.across), int), set()
    for column, line in product(range(grid.columns), range(grid.lines)):
        boards.add(board := grid.board((column, line)))
        marks = judge(card, board)
        assert tuple(grid.holds(allowed, (column, line)) for allowed in funnel.allowed) == marks
        patches[line // grid.patch[1], column // grid.patch[0]] += all(marks)
    assert len(boards) == card.placements
    assert (grid.patches(grid.masks(funnel.survivors(funnel.written))) == patches).all()


@pytest.mark.parametrize(("sides", "dice"), [*product(range(2, 13), (3, 4))])
def test_the_specks_share_out_every_placement(sides, dice):
    grid = Grid(Card.parse(f"{' + '.join(['A1', 'B1', 'C1', 'D1'][:dice])} = 8; sides {sides}"))
    assert grid.across <= 216
    assert grid.across * grid.down * grid.patch[0] * grid.patch[1] == grid.card.placements


def test_every_subset_is_counted_across_the_strips():
    funnel = Funnel(Card.parse("A1 ? B1 = 8; A2 ? B2 = 7; sides 7; use 7; red > yellow"))
    for subset in product((0, 1), repeat=5):
        taken = [index for index, bit in enumerate(subset) if bit]
        assert funnel._subsets[sum(1 << index for index in taken)] == funnel.count(taken)


@pytest.mark.parametrize(("start", "sides"), [("A1 ? B1 = 2", 2), ("A1 ? B1 = 30; B1 ? B2 = 11", 12)])
def test_a_census_agrees_with_solving_each_card(start, sides):
    clues = search.clues(sides=sides)[:: sides - 1][:12]
    census = search.census(calculations=[start], clues=clues, most=2, sides=sides)
    for taken, tally in enumerate(census.tallies):
        cards = ("; ".join([start, f"sides {sides}", *some]) for some in combinations(clues, taken))
        counts = [min(dcode.solve(card).count, 2) for card in cards]
        assert tally == tuple(map(counts.count, range(3)))


def test_a_census_takes_its_clues_from_its_dice():
    own = search.census(calculations=["A1 ? B1 = 81; sides 10"], most=1)
    assert own.tallies == search.census(calculations=["A1 ? B1 = 81"], most=1, sides=np.int64(10)).tallies
    assert sum(own.tallies[1]) == len(search.clues(sides=10)) > len(search.clues()) == 62
    assert "have 10 sides" in own.main


@pytest.mark.slow
@pytest.mark.parametrize("text", [*SMALL[:4], BIGGEST])
@pytest.mark.parametrize("show", [search.space, search.funnel, search.worth, search.tree, search.race])
def test_any_card_draws(show, text, monkeypatch):
    monkeypatch.setattr(recording, "MOST_RECORDED", 1000)
    check_drawn(show(text))


@pytest.mark.parametrize("sides", [2, 12])
def test_the_pictures_with_no_card_draw(sides):
    results, ways = search.results(sides=sides), search.ways(dice=3, white=0, sides=sides)
    for picture in (results, ways, search.atlas(search.census(most=1, sides=sides))):
        check_drawn(picture)
    assert max(results.columns()["result"]) == sides**2
    assert f"= {6 * sides**3:,} ways" in ways.main


def test_the_biggest_map_says_what_it_leaves_out():
    card = Card.parse(BIGGEST)
    explanation = dcode.explain(card)
    for picture in (search.space(card).still()["image/svg+xml"], survivors_map(card, explanation.start).svg):
        assert "127,401,984" in picture
        assert "Each speck holds 9,216 placements" in picture
        assert "cannot show its placements apart" in picture


@pytest.mark.parametrize("width", [1000, 320])
def test_pointing_finds_each_light_and_arrows_reach_them_all(width):
    space = search.space("A1 ? B1 = 2; sides 3", on=[])
    act(space, "fit", width=width)
    every = {*product(range(9), range(8))}
    for address in every:
        choose(space, address)
        assert space._chosen == address
    reached = {(0, 0)}
    for _ in range(20):
        reached |= {space._painted.step(here, *way, False) for here in reached for way in ((1, 0), (0, 1))}
    assert reached == every


def test_the_sides_cannot_be_switched_off():
    space = search.space("A1 ? B1 = 81; sides 9; A1 is red", on=[2])
    assert [button["disabled"] for button in buttons(space)[:3]] == [False, True, False]
    press(space, "All on")
    assert space.state["caption"] == "Red 9 × blue 9 is a solution."


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: search.ways(sides=13), "from 2 to 12 sides"),
        (lambda: search.results(sides=1), "from 2 to 12 sides"),
        (lambda: search.clues(sides="8"), "from 2 to 12 sides"),
        (lambda: search.census(sides=8.0), "from 2 to 12 sides"),
        (lambda: search.census(calculations=["A1 ? B1 = 2; sides 4"], sides=8), "has others"),
        (lambda: search.census(calculations=["A1 ? B1 = 2; sides 4", "A1 ? B1 = 2"]), "different sizes"),
        (lambda: search.census(clues=["sides 8"]), "must be one clue"),
        (lambda: search.race([BIGGEST] * 58), "only the first 57"),
        (lambda: search.as_puzzle(SMALL[3]).fits({"A1": ("red", 3)}), "from 1 to 2"),
    ],
)
def test_bad_arguments_get_a_plain_message(call, message):
    with pytest.raises(BadInput, match=message):
        call()


def test_sides_costs_no_checks_wherever_it_stands():
    plain = Funnel(dcode.Card.parse("A1 ? B1 = 30; blue > red; A1 is red"))
    sided = Funnel(dcode.Card.parse(f"sides 6; {plain.card}"))
    for order in ((0, 1, 2, 3), (1, 0, 2, 3), (1, 2, 3, 0)):
        assert sided.checks(order) == plain.checks(plain.written) == 288 + 4 + 2
    assert sided.checks(sided.best) == plain.checks(plain.best)
    assert sided.checks(sided.worst) == plain.checks(plain.worst)
