"""Collecting the solutions of a card that has several."""

import pytest

import dcode
from dcode.dice.board.dice_board import DiceBoard
from dcode.dice.board.ways import MOST_TO_LIST, FoundWays
from dcode.files import progress

SEVEN = "A1 + B1 = 7"


def seven(first, colours=("red", "blue")):
    return {"A1": (colours[0], first), "B1": (colours[1], 7 - first)}


def find(board, *firsts):
    for first in firsts:
        board.move(seven(first))
    return board


def shown(board):
    return [int(picture.split('aria-label="Fits: ')[1][0]) for picture in board.found]


@pytest.mark.parametrize(
    ("text", "solutions", "ways"),
    [
        (SEVEN, 12, 6),
        ("A1 + B1 = 12", 2, 1),
        ("A1 + B1 = 7; red > blue", 6, 6),
        ("A1 + B1 = 6; red = blue", 2, 2),
        ("A1 ? B1 = 4; use 2; no 6", 4, 2),
        ("A1 + B1 + C1 = 4; A1 is red", 6, 3),
        ("A1 + B1 + C1 = 4; red is even", 6, 3),
    ],
)
def test_only_a_colour_that_the_card_names_makes_a_new_way(text, solutions, ways):
    every, collection = dcode.solve(text).solutions(None), FoundWays(dcode.Card.parse(text))
    assert (len(every), collection.total, len({*map(collection.way, every)})) == (solutions, ways, ways)


def test_a_card_with_one_way_is_simply_solved():
    board = dcode.play("A1 + B1 = 12")
    board.move({"A1": ("red", 6), "B1": ("blue", 6)})
    assert (board.found, board.state["cheer"], board.state["seeking"]) == ([], "big", False)


def test_ways_are_collected_in_order_and_a_repeat_is_told_so():
    solved = []
    board = DiceBoard(SEVEN, on_solved=solved.append)
    assert not board.state["seeking"]
    find(board, 3, 1, 6)
    assert (shown(board), board.state["cheer"], board.state["message"]) == ([3, 1, 6], "small", "")
    assert board.solved and len(solved) == 3 and progress.current().cards[SEVEN].solved
    find(board, 1)
    assert "already" in board.state["speech"] and (board.state["way"], board.state["cheer"]) == (1, "")
    board.move(seven(3, ("blue", "red")))
    assert "colours" in board.state["speech"] and shown(dcode.play(SEVEN)) == [3, 1, 6]


@pytest.mark.parametrize("yes", [True, False])
def test_the_answer_is_true_and_the_count_comes_last(yes):
    board = find(dcode.play(SEVEN), 4, 1, 2)
    board.got_all(yes)
    assert "missing" in board.state["speech"] and not any(map(str.isdigit, board.state["speech"]))
    assert board.state["speech"].startswith("Not yet" if yes else "You are right")
    assert shown(board) == [1, 2, 4]
    board.got_all(yes)
    assert board.state["speech"] == "Look for a way that starts with 3."
    find(board, 3, 5, 6)
    assert (board.state["cheer"], board.state["seeking"]) == ("small", True)
    board.got_all(yes)
    assert "all 6 ways" in board.state["speech"] and board.state["cheer"] == "big" and board.state["message"]
    again = dcode.play(SEVEN)
    assert not again.state["seeking"] and "all 6 ways" in again.state["speech"]


def test_a_hint_leads_to_a_way_that_is_missing():
    board = dcode.play("A1 ? B1 = 2; signs + -")
    for first, sign in ((1, "+"), (3, "-")):
        board.move({"A1": ("red", first), "B1": ("blue", 1), "sign 1": sign})
    for _ in range(3):
        board.hint()
    assert board.state["hint"]["parts"][2][1] == "Look for a way that starts with 4."


def test_a_way_waits_for_check_even_after_a_reload():
    board = find(dcode.play(SEVEN, marking="check"), 1)
    board.check()
    find(board, 2)
    again = dcode.play(SEVEN, marking="check")
    assert (shown(again), again.solved) == ([1], False)
    again.check()
    assert shown(again) == [1, 2]


def test_two_boards_share_one_collection_and_each_pupil_has_their_own():
    progress.choose("Team Comet")
    one, two = dcode.play(SEVEN), dcode.play(SEVEN, start={"A1": ("red", 1)})
    find(one, 1, 2, 3)
    find(two, 4, 5, 6)
    one.got_all(True)
    assert one.state["cheer"] == "big"
    progress.choose("Team Nova")
    assert one.found == two.found == []


def test_a_card_solved_before_ways_were_kept_starts_with_that_way():
    card = dcode.Card.parse(SEVEN)
    progress.save_card(card, board=dcode.Board.from_json(card, seven(5)), solved=True)
    find(dcode.play(SEVEN), 2)
    assert shown(dcode.play(SEVEN)) == [5, 2] and progress.current().cards[SEVEN].how == ""


def test_saved_boards_that_solve_nothing_are_passed_over():
    ways = FoundWays(
        dcode.Card.parse(SEVEN), [{}, {"C9": 1}, seven(1) | {"B1": ("blue", 1)}, seven(2)], told_all=True
    )
    assert len(ways.found) == 1 and ways.sought


def test_nobody_is_urged_to_list_hundreds():
    assert MOST_TO_LIST == 40  # as the manual says
    text = "A1 ? B1 = 6; A2 ? B2 = 2; red > 0; blue > 0; green > 0"
    board, result = dcode.play(text), dcode.solve(text)
    board.move(result.solutions(1)[0].to_json())
    board.got_all(True)
    assert "too many" in board.state["speech"]
    board.got_all(True)
    assert f"{result.count:,} ways" in board.state["speech"]
    ways = FoundWays(board.card, result.solutions(501))
    assert len(ways.found) == 500 and "full" in ways.add(result.solutions(501)[-1])
