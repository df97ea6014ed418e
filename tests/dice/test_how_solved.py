"""How a card was solved, and the switch to its proof."""

import pytest

import dcode
from dcode.dice.board.dice_board import DiceBoard
from dcode.files import progress

CARD = "A1 ? B1 = 9; A1 is red; blue = 4; signs + -"
RIGHT = {"A1": ("red", 5), "B1": ("blue", 4), "sign 1": "+"}
WRONG = RIGHT | {"A1": ("red", 6)}
BEGUN = {"A1": ("red", 5), "sign 1": "+"}


def waiting(**options):
    return DiceBoard(CARD, marking="check", **options)


def check(board, *placements):
    for dice in placements:
        board.move(dice)
        board.check()
    return board


def how():
    return progress.current().cards[CARD].how


def prove(board):
    board.prove(True)
    proof = board._children["proof"]
    proof.ask([{"place": "B1", "values": [4]}], [2])
    proof.ask([{"place": "A1", "values": [5]}, {"place": "sign 1", "values": ["+"]}], [0])
    assert proof.solved, proof.state["words"]


def test_the_first_check_is_praised_however_often_the_dice_were_turned_or_check_was_tapped():
    board = waiting()
    board.move(WRONG)
    check(board, RIGHT).check()
    assert (how(), board.state["praise"], board.state["cheer"]) == (
        "first-check",
        "Right at the first Check!",
        "big",
    )
    assert waiting().state["praise"]


def test_a_check_that_tells_nothing_costs_nothing():
    board = check(waiting(), {})
    assert "nothing to mark yet" in board.state["speech"]
    check(board, BEGUN)
    assert board.state["marks"] == [None, True, None, True] and "all the dice" in board.state["speech"]
    check(board, RIGHT)
    assert how() == "first-check"


@pytest.mark.parametrize("seen", [WRONG, {"B1": ("blue", 4)}, {"A1": ("blue", 1)}])
def test_a_tick_or_cross_is_remembered_through_start_again_a_reload_and_another_board(seen):
    other = waiting()
    check(waiting(), seen).move({})
    progress._sessions.clear()
    assert (check(other, RIGHT).state["praise"], how()) == ("", "trial")


def test_live_marks_are_always_trial():
    board = dcode.play(CARD)
    board.move(RIGHT)
    board.check()
    assert (how(), board.state["praise"]) == ("trial", "")


def test_live_marks_count_against_a_board_that_waits():
    dcode.play(CARD).move({"B1": ("blue", 4)})
    check(waiting(), RIGHT)
    assert how() == "trial"


@pytest.mark.parametrize(("seen", "expected"), [(False, "first-check"), (True, "trial")])
def test_saved_dice_on_a_live_board_count_only_once_it_is_on_the_screen(seen, expected):
    board = waiting()
    board.move(WRONG)
    live = dcode.play(CARD)
    assert live.state["unnoted"]
    if seen:
        live.look()
    check(board, RIGHT)
    assert how() == expected


def test_a_hint_on_any_board_counts_but_not_after_the_solve():
    board = waiting()
    dcode.play(CARD).hint()
    assert (check(board, RIGHT).state["praise"], how()) == ("", "hints")
    progress.choose("Team Comet")
    progress.choose("Team Nova")
    check(board, RIGHT).move({})
    board.hint()
    check(board, RIGHT)
    assert how() == "first-check"


def test_a_late_check_is_not_spent_on_other_dice():
    board = waiting()
    board.move(WRONG)
    board._receive({"gesture": "check", "arguments": {"board": RIGHT, "round": 9}, "late": True})
    assert not board.problem and board.state["marks"] == []


def test_a_second_go_betters_nothing_but_a_proof_does():
    check(waiting(), WRONG, RIGHT)
    assert (check(waiting(), {}, RIGHT).state["praise"], how()) == ("", "trial")
    prove(waiting())
    check(waiting(), WRONG, RIGHT)
    assert how() == "proof" and waiting().state["star"]


def test_the_proof_board_is_made_when_asked_for_and_comes_back():
    board = waiting()
    assert not board._held
    board.prove(True)
    held = board._held
    assert held and waiting().state["proving"] and not dcode.play(CARD).state["proving"]
    board.prove(False)
    assert not waiting()._held
    board.prove(True)
    assert board._held == held
    board.show(1)
    assert not board._held and not board.state["proving"]


def test_a_proof_solves_the_board_for_its_own_pupil():
    progress.choose("Team Comet")
    solved = []
    board = waiting(on_solved=solved.append, message=lambda card: "Hello")
    prove(board)
    assert (solved, board.solved, board.state["star"]) == ([board.card], True, True)
    assert board.state["message"] == "Hello"
    progress.choose("Team Nova")
    assert (board.solved, board.state["star"], board.state["proving"]) == (False, False, False)


def test_a_board_that_must_not_spoil_hides_a_whole_proof():
    prove(waiting(spoil=False))
    again = waiting(spoil=False)
    assert again.state["proving"] and not again._children["proof"].state["lines"] and how() == "proof"


def test_no_proof_is_offered_that_would_give_away_the_number_of_ways():
    board = dcode.play("A1 + B1 = 7")
    board.prove(True)
    assert not board.scene["provable"] and not board._held
