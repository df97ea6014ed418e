"""Cards whose dice have from 2 to 12 sides: drawn, played, proved, walked through and built."""

import json
import re
from itertools import combinations
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import dcode
from dcode import BadInput, Card
from dcode.core.puzzle.proof.proofs import Proof
from dcode.dice.board import board_words as says
from dcode.dice.board.ways import FoundWays
from dcode.dice.draw.card_layout import lay_out
from dcode.dice.draw.card_picture import card_svg
from dcode.dice.proof.proof_picture import pencilled_card
from dcode.dice.workshop.advice import clues_to_finish
from dcode.dice.workshop.draft import Draft
from dcode.files import progress

LINES = (Path(__file__).parents[1] / "support" / "variant_cards.jsonl").read_text("utf-8").splitlines()
CASES = [case for case in map(json.loads, LINES) if "sides" in case["card"]]
ONE_ANSWER = [case["card"] for case in CASES if case["count"] == 1]
TWELVE = "A1 ? B1 = 132; sides 12; red > blue; A1 is red"


def dice(red, blue, *signs):
    return {"squares": {"A1": ["red", red], "B1": ["blue", blue]}, "circles": list(signs)}


def test_the_card_says_first_what_its_dice_show_and_that_earns_no_tick():
    card = Card.parse("A1 ? B1 = 63; red > blue; sides 10")
    layout = lay_out(card)
    assert [piece.value for piece in layout.clues[0].pieces] == ["dice show", "1", "to", "10"]
    assert {index for index, _ in layout.marks} == {0, 1}
    assert "dice show" in card_svg(card, mono=True)


@pytest.mark.parametrize("sides", range(2, 13))
def test_every_pencil_mark_has_a_place_of_its_own_inside_the_die(sides):
    card = Card.parse(f"A1 ? B1 = 3; sides {sides}; A1 is red")
    drawn = ElementTree.fromstring(pencilled_card(card, Proof.begin(card).notes))
    places = {
        mark.get("data-candidate"): [*map(float, re.findall(r"[-\d.]+", mark.get("transform")))]
        for mark in drawn.iter()
        if mark.get("data-candidate", "").startswith("A1")
    }
    assert list(places) == [f"A1 {number}" for number in card.numbers]
    assert all(abs(x) <= 25 and -25 <= y <= 8 for x, y in places.values())
    assert all(abs(a[0] - b[0]) >= 15 or abs(a[1] - b[1]) >= 13 for a, b in combinations(places.values(), 2))


@pytest.mark.parametrize("text", ONE_ANSWER)
def test_a_card_is_played_walked_through_and_looked_up(text):
    card = Card.parse(text)
    [answer] = dcode.solve(card).solutions()
    board = dcode.play(card)
    assert board.scene["numbers"] == list(card.numbers) and f"1 to {card.sides} " in board.scene["keys"]
    assert {f"{colour} {n}" for colour in card.colours for n in card.numbers} <= set(board.pictures)
    board.hint()
    assert board.state["hint"]
    board.move(answer.to_json())
    assert board.solved and dcode.play(card).solved

    last = dcode.walk(card).state["stops"][-1]["squares"]
    for square, (colour, number) in answer.squares.items():
        assert [fate == "left" for fate in last[square][colour]] == [n == number for n in card.numbers]
    booklet = dcode.booklet([card])
    booklet.look_up(1)
    assert booklet.state["page"]["picture"] == card_svg(card, answer, alone=True)


def test_a_number_that_the_dice_lack_is_refused():
    with pytest.raises(BadInput, match="1 to 3"):
        dcode.play("A1 ? B1 = 5; sides 3").move(dice(4, 1, "+"))


def test_sides_is_no_mark_to_the_pupil():
    live = dcode.play("A1 ? B1 = 12; sides 12")
    live.move({"squares": {"A1": ["red", 12]}})
    assert live.state["speech"] == says.GO_ON
    board = dcode.play(TWELVE, marking="check")
    board.check()
    board.move(dice(12, 11, "*"))
    board.check()
    assert board.state["praise"] == says.FIRST_CHECK


def test_a_room_changes_its_dice_with_the_card():
    room = dcode.room(["A1 + B1 = 3; red > blue; A1 is red", TWELVE])
    room.play(0)
    assert "red 7" not in room.board.pictures
    room.play(1)
    assert "red 12" in room.board.pictures and room.board.scene["numbers"][-1] == 12


def test_the_missing_way_may_start_with_a_big_number():
    card = Card.parse("A1 + B1 = 21; sides 12")
    ways = FoundWays(card, [dice(9, 12), dice(10, 11), dice(12, 9)])
    assert ways.total == 4 and ways.hints()()[0].what == says.NEW_START.format(number=11)


def test_a_proof_with_big_numbers_comes_back():
    proof = dcode.prove(TWELVE)
    assert proof.state["left"]["A1"] == [*range(1, 13), "red"] and "1 to 12" in proof.scene["keys"]
    proof.ask([{"place": "A1", "values": [12]}], [0])
    assert "could be 11" in proof.state["words"]
    picks = [{"place": place, "values": [11, 12]} for place in ("A1", "B1")]
    proof.ask([*picks, {"place": "sign 1", "values": ["*"]}], [0])
    again = dcode.prove(TWELVE)
    again.ask([{"place": "red", "values": [12]}, {"place": "blue", "values": [11]}], [2])
    assert again.solved and progress.current().cards[TWELVE].proved


def test_every_die_can_cross_out_a_big_number():
    proof = dcode.prove("A1 + B1 = 22; sides 12; no 12; A1 is red")
    assert [one["value"] for one in proof.scene["places"]["every"]["rows"][0]] == [*range(1, 13)]
    proof.ask([{"place": "every", "values": [12], "out": True}], [2])
    assert proof.state["left"]["every"] == [*range(1, 12)]


@pytest.mark.parametrize("sides", range(2, 13))
def test_the_sides_may_be_chosen_first_and_a_roll_keeps_them(sides):
    draft, shown = Draft().with_sides(sides).shaped(["A1", "B1", "B2"]), set()
    for seed in range(25):
        rolled = draft.rolled(Random(seed))
        assert rolled.card().sides == sides and dcode.check(rolled.card(), rolled.answer).solved
        assert Draft.from_json(rolled.to_json()).to_json() == rolled.to_json()
        shown |= set(rolled.answer.numbers.values())
    assert shown == set(range(1, sides + 1)) and ("sides" in str(draft)) == (sides != 6)


def test_smaller_dice_lose_the_clues_that_they_have_no_number_for():
    shop = dcode.workshop()
    shop.write("A1 ? B1 = 72")
    shop.sides(12)
    shop.put(["use 9", "no 12", "no 2"])
    before = "A1 ? B1 = 72; sides 12; use 9; no 12; no 2"
    assert shop.state["text"] == dcode.workshop().state["text"] == before
    shop.sides(8)
    assert shop.state["text"] == "A1 ? B1 = 72; sides 8; no 2"
    assert "“use 9” and “no 12” had to go" in shop.state["taken_out"]
    assert "never be true with dice that show 1 to 8" in shop.state["verdict"]["advice"]
    with pytest.raises(BadInput, match="1 to 8"):
        shop.put(["use 9"])
    shop.undo()
    assert shop.state["text"] == before
    shop.remove("sides 12")
    assert shop.state["text"] == "A1 ? B1 = 72; no 2"


def test_an_answer_is_kept_while_the_dice_can_show_it():
    card = Card.parse("A1 ? B1 = 72; sides 12")
    draft = Draft(card.squares, card.statements, dcode.Board.from_json(card, dice(9, 8, "*")))
    assert draft.with_sides(9).answer == draft.answer and draft.with_sides(8).answer is None


@pytest.mark.parametrize("sides", [1, 13, "10", 8.0, True, None])
def test_the_workshop_refuses_other_sides(sides):
    with pytest.raises(BadInput, match="from 2 to 12 sides"):
        dcode.workshop().sides(sides)


@pytest.mark.parametrize(
    "text",
    [
        "A1 ? B1 = 3; sides 2",
        "A1 ? B1 = 64; B1 ? B2 = 4; sides 12",
        "A1 ? B1 = 36; A2 ? B2 = 55; A1 ? A2 = 14; B1 ? B2 = 15; sides 12",
    ],
)
def test_suggested_clues_leave_one_solution(text):
    ideas = clues_to_finish(card := Card.parse(text))
    assert ideas and all(dcode.solve(Card((*card.statements, *idea))).count == 1 for idea in ideas)
