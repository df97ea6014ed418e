"""The race counts its tries with sets. Here they are made one by one."""

import json
import random
from pathlib import Path

import pytest

import dcode
from dcode import BadInput, Card, search
from dcode.cli import main
from dcode.search.model import captions, propagation, race, recording
from dcode.search.model.places import Puzzle, backtrack, order_of_places
from dcode.search.model.recording import Recording

LINES = (Path(__file__).parents[1] / "support" / "cards.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
ODD = [
    "A1 ? B1 ? C1 = 2; signs + -; no 3; use 5; red = 2 < 3",
    "A1 ? B1 ? 2 = 3; A1 * A2 = 4; A1 - B2 = 1; all operations; B2 is red; blue > green > 2",
    "5 ? A1 = B1; 3 > 4",
    "A1 + B1 = 7; all operations",
    "A1 ? 2 = 3; use 6; A1 is yellow",
]
SMALL = Card.parse("A1 ? B1 = 2; A1 is red; red = 5")
LOOSE = Card.parse("A1 ? B1 ? C1 ? D1 = 2")


def walk(card, order=None, choices=None):
    puzzle = Puzzle(card, order, choices)
    found = len(list(backtrack(puzzle)))
    return puzzle.tries, found


@pytest.mark.slow
@pytest.mark.parametrize("text", [case["card"] for case in CASES] + ODD)
def test_counted_tries_are_the_tries_really_made(text):
    card = Card.parse(text)
    runs, thought = race.race(card), propagation.Reasoning(card)
    assert {run.found for run in runs.values()} == {dcode.solve(card).count}
    assert runs["brute"].tried == card.placements
    if runs["backtrack"].tried < 10_000:
        assert walk(card) == runs["backtrack"][1:3]
    assert walk(card, None, thought.choices) == (runs["propagate"].tried - thought.tries, runs["brute"].found)


@pytest.mark.parametrize("text", [case["card"] for case in CASES[:12] if case["placements"] < 6000] + ODD[:1])
def test_and_so_they_are_in_any_order(text):
    card, rng = Card.parse(text), random.Random(text)
    for _ in range(3):
        order = rng.sample(order_of_places(card), len(card.squares) + card.circles)
        assert walk(card, order) == race.work(card, "backtrack", order)[1:3]


def test_the_command_prints_funnel_and_race(capsys):
    assert main(["search", "--json", *(case["card"] for case in CASES[:6])]) == 0
    for case, line in zip(CASES[:6], capsys.readouterr().out.splitlines(), strict=True):
        answer = json.loads(line)
        assert (answer["card"], answer["funnel"]) == (case["card"], case["funnel"])
        counts = {name: method["count"] for name, method in answer["methods"].items()}
        assert counts == dict.fromkeys(["brute", "backtrack", "propagate"], case["count"])
    assert main(["search", "A1 ? B1 = 35", "nonsense"]) == 2
    printed = capsys.readouterr()
    assert "All three find no solution" in printed.out
    assert "nonsense" in printed.err


def test_a_recording_names_each_cut():
    made = Recording(SMALL)
    assert made.length == made.whole == search.tries(SMALL)
    assert made.cuts() == {0: 23, 1: 6, 2: 5}
    assert [made.board(number) for number in made.solutions] == dcode.solve(SMALL).solutions()
    assert (
        captions.one_try(made, 1)
        == "Try 1: red 1 on A1. That breaks statement 3, “red = 5”, so this branch is cut."
    )


def test_a_recording_says_when_it_was_cut(monkeypatch):
    monkeypatch.setattr(recording, "MOST_RECORDED", 42)
    assert not Recording(SMALL).stopped
    made = Recording(LOOSE)
    assert (made.stopped, made.length, made.whole) == (True, 42, search.tries(LOOSE))
    assert f"the recording was cut at 42 of {made.whole:,} tries" in captions.recorded(made)


def test_full_boards_are_recorded_as_paths():
    def two_boards(puzzle):
        boards = [{"A1": ("red", 5), "B1": ["blue", n], "sign 1": "-"} for n in (2, 3)]
        return [board for board in boards if puzzle.fits(board)]

    made = Recording(SMALL, mine=two_boards)
    (red,) = made.root.children
    assert (made.name, len(red.children), red.tried, made.solutions) == ("two_boards (yours)", 2, False, [2])


def test_a_faulty_search_is_told_so_and_cannot_win(monkeypatch):
    def for_ever(puzzle):
        while True:
            puzzle.fits({})

    monkeypatch.setattr(race, "MOST_TRIES", 100)
    twice = race.enter("twice", lambda puzzle: 2 * list(backtrack(puzzle)), SMALL)
    lazy = race.enter("lazy", lambda puzzle: [{"A1": ("red", 1)}], SMALL)
    endless = race.enter("endless", for_ever, SMALL)
    assert captions.outcome(twice, 1) == "42 tries, but it gave 1 wrong or repeated answer"
    assert (
        captions.outcome(lazy, 1) == "0 tries, but it missed 1 solution and gave 1 wrong or repeated answer"
    )
    assert captions.outcome(endless, 1) == "stopped after 100 tries"
    brute = race.work(SMALL, "brute")
    assert race.winners([brute, twice, lazy, endless]) == [brute]


@pytest.mark.parametrize(
    ("mine", "message"),
    [
        (lambda puzzle: None, "must yield each solution"),
        (lambda puzzle: puzzle.fits([1]), "is a dictionary"),
        (lambda puzzle: puzzle.fits({"C3": ("red", 1)}), "no place 'C3'"),
        (lambda puzzle: puzzle.fits({"A1": ("red", 7)}), "cannot go on A1"),
        (lambda puzzle: puzzle.fits({"sign 1": {}}), "cannot go on sign 1"),
        (lambda puzzle: puzzle.fits({"A1": ("red", 1), "B1": ("red", 2)}), "one die of each colour"),
        (backtrack(Puzzle(SMALL)), "no brackets"),
    ],
)
def test_a_slip_in_a_pupils_search_gets_a_plain_message(mine, message):
    for show in (search.race, search.tree):
        with pytest.raises(BadInput, match=message):
            show(SMALL, mine=mine)


@pytest.mark.parametrize("order", [["A1", "B1"], ["A1", "A1", "sign 1"], "A1", 3])
def test_an_order_must_name_each_place_once(order):
    with pytest.raises(BadInput, match="each of this card's places once"):
        search.tries(SMALL, order=order)


def forgets_from(puzzle):
    yield forgets_from(puzzle)


def never_ends(puzzle):
    yield from never_ends(puzzle)


@pytest.mark.parametrize(
    ("mine", "message"),
    [
        (forgets_from, "write `yield from`"),
        (never_ends, "calls itself for ever"),
        ("my_search", "no brackets or quotes"),
        (lambda puzzle: puzzle.choices("A1", None), "A board is a dictionary"),
        (lambda puzzle: [{"A1": ("green", 1)}], r"one of \['red', 'blue'\] and a number from 1 to 6"),
        (lambda puzzle: [{"sign 1": "x"}], "one of '.', '-', '.', '/'"),
    ],
)
def test_a_pupils_slip_is_named(mine, message):
    with pytest.raises(BadInput, match=message):
        search.race("A1 ? B1 = 12", mine=mine)


def test_a_search_that_never_asks_is_told_so():
    assert "never called puzzle.fits" in search.tree("A1 ? B1 = 12", mine=lambda puzzle: []).state["caption"]


def test_a_search_cannot_wind_back_its_tries():
    with pytest.raises(AttributeError):
        search.as_puzzle("A1 ? B1 = 12").tries = 0
