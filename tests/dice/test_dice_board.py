import re

import pytest

import dcode
from dcode.dice.board.dice_board import DiceBoard
from dcode.files import progress

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
RIGHT = {"squares": {"A1": ["blue", 6], "B1": ["green", 5], "B2": ["red", 3]}, "circles": ["*"]}
WRONG = {"squares": {"A1": ["red", 6], "B1": ["green", 5], "B2": ["blue", 3]}, "circles": ["*"]}
EMPTY = {"squares": {}, "circles": [None]}


def saved():
    return progress.current().cards[EXAMPLE]


def test_live_marks_come_at_once_and_name_the_slip():
    board = dcode.play(EXAMPLE)
    board.move(WRONG)
    assert board.state["marks"] == [True, True, False, True]
    assert board.state["lit"] == [2]
    assert "wrong colours" in board.state["speech"]


def test_marks_can_wait_for_check_and_go_at_the_next_move():
    solved = []
    board = DiceBoard(EXAMPLE, marking="check", on_solved=solved.append)
    board.move(WRONG)
    assert (board.state["marks"], board.state["mood"], board.state["lit"]) == ([], "calm", [])
    board.check()
    assert False in board.state["marks"]
    board.move(RIGHT)
    assert (board.state["marks"], board.solved, saved().solved, solved) == ([], False, False, [])
    board.check()
    board.check()
    assert (board.solved, saved().solved, solved) == (True, True, [board.card])


def test_a_slip_counts_once_and_only_when_the_pupil_stops_on_it():
    board = dcode.play(EXAMPLE)
    board.move(WRONG)
    assert not saved().slips
    board.check()
    board.check()
    assert saved().slips == {"colours": 1}


def test_any_solution_of_a_card_with_several_is_accepted():
    board = dcode.play("A1 + B1 = 7")
    for answer in dcode.solve("A1 + B1 = 7").solutions():
        board.move(answer.to_json())
        assert board.solved


def test_hints_deepen_move_no_die_and_are_counted():
    board, expected = dcode.play(EXAMPLE), dcode.hint(EXAMPLE)
    for depth in (1, 2, 3):
        board.hint()
        shown = [words for _, words in board.state["hint"]["parts"]]
        assert shown == [expected.where, expected.why, expected.what][:depth]
    assert (board.state["board"], board.state["lit"], saved().hints) == (EMPTY, [0], 3)


def test_a_hint_stays_while_it_is_followed():
    board = dcode.play(EXAMPLE)
    board.hint()
    board.move({"squares": {"A1": ["red", 1]}})
    assert board.state["hint"]
    board.move({"squares": {"A1": ["red", 1], "B2": ["blue", 1]}})
    assert board.state["hint"] is None


def test_a_hint_about_a_mistake_goes_when_the_dice_move():
    board = dcode.play(EXAMPLE, start=WRONG)
    board.hint()
    assert "not right" in board.state["hint"]["parts"][0][1]
    board.move({**WRONG, "circles": []})
    assert board.state["hint"] is None


@pytest.mark.parametrize(("hints", "deepest"), [(False, 0), (1, 1), (2, 2), (True, 3)])
def test_hints_stop_at_the_depth_allowed(hints, deepest):
    board, depths = DiceBoard(EXAMPLE, hints=hints), []
    for _ in range(5):
        board.hint()
        depths.append(len(board.state["hint"]["parts"]) if board.state["hint"] else 0)
    assert max(depths) == deepest


def test_saved_dice_come_back_live_but_never_in_the_still_picture():
    first = dcode.play(EXAMPLE)
    picture = first.still()
    first.move(WRONG)
    again = dcode.play(EXAMPLE)
    assert again.state["board"] == WRONG
    assert again.still() == first.still() == picture


def test_the_board_follows_whoever_is_playing():
    progress.choose("Team Comet")
    board = dcode.play(EXAMPLE, marking="check")
    board.move(RIGHT)
    board.check()
    progress.choose("Team Nova")
    assert (board.state["board"], board.solved) == (EMPTY, False)
    progress.choose("Team Comet")
    assert (board.state["board"], board.solved) == (RIGHT, True)


def test_showing_an_answer_earns_nothing_and_a_board_may_save_nothing():
    shown = dcode.play(EXAMPLE, start=RIGHT)
    assert shown.solved and "decoded" not in shown.state["speech"]
    shown.move(WRONG)
    shown.move(RIGHT)
    DiceBoard(EXAMPLE, save=False).move(RIGHT)
    assert not progress.current().cards


def test_mending_given_dice_earns_the_card_but_leaves_the_pupils_own_dice_alone():
    own = {"squares": {"A1": ["red", 2]}, "circles": [None]}
    dcode.play(EXAMPLE).move(own)
    dcode.play(EXAMPLE, start=WRONG).move(RIGHT)
    assert (saved().solved, saved().board) == (True, own)


def test_the_verdict_is_sent_once_and_before_anything_is_saved(monkeypatch):
    board, sent = dcode.play(EXAMPLE), []

    def send(message, **_):
        sent.append((list(message["state"]), bool(progress.current().cards)))

    monkeypatch.setattr(board, "_send", send)
    board._receive({"gesture": "move", "arguments": {"board": WRONG}, "ticket": "1"})
    assert sent == [(["state"], False), (["_answered"], True)]


def test_a_late_move_does_not_land_on_the_next_card():
    board = dcode.play(EXAMPLE)
    old = board.scene["round"]
    board.show("A1 ? B1 = 30")
    board.move({"squares": {"A1": ["red", 5]}}, round=old)
    assert board.state["board"] == EMPTY


def test_an_impossible_move_is_refused_in_words_and_changes_nothing():
    board = dcode.play(EXAMPLE)
    board.move(WRONG)
    board._receive({"gesture": "move", "arguments": {"board": {"squares": {"A1": ["red", 7]}}}})
    assert "1 to 6" in board.problem
    assert board.state["board"] == saved().board == WRONG


def test_play_goes_on_with_a_notice_when_nothing_can_be_saved(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DCODE_HOME", str(tmp_path / "file" / "below"))
    board = dcode.play(EXAMPLE)
    board.move(RIGHT)
    assert (board.solved, board.state["notice"]) == (True, progress.NOT_SAVED)


def test_the_tray_has_only_the_signs_of_the_card():
    assert dcode.play("A1 ? B1 = 3; signs + -").scene["signs"] == ["+", "-"]


@pytest.mark.parametrize("options", [{"marking": "later"}, {"hints": 9}, {"start": "red"}])
def test_a_bad_option_is_refused(options):
    with pytest.raises(dcode.BadInput):
        DiceBoard(EXAMPLE, **options)


def send_late(board, dice, after):
    board._receive(
        {"gesture": "move", "arguments": {"board": dice, "after": after, "round": 9}, "late": True}
    )


def test_moves_sent_again_count_once_and_never_undo_newer_work():
    one, two = ({"squares": {"A1": ["red", n]}, "circles": [None]} for n in (1, 2))
    dcode.play(EXAMPLE).move(one)
    board = dcode.play(EXAMPLE)
    for dice, after in ((one, EMPTY), (two, one)):
        send_late(board, dice, after)
    assert (saved().board, saved().tries) == (two, 2)
    board.move(WRONG)
    send_late(board, two, one)
    assert saved().board == WRONG
    send_late(board, RIGHT, two)
    assert saved().solved


def test_a_board_that_must_not_spoil_opens_empty_and_keeps_both_goes():
    dcode.play(EXAMPLE).move(RIGHT)
    board = DiceBoard(EXAMPLE, spoil=False)
    assert (board.state["board"], board.solved) == (EMPTY, False)
    board.move(WRONG)
    assert DiceBoard(EXAMPLE, spoil=False).state["board"] == WRONG and saved().board == RIGHT
    board.move(RIGHT)
    assert board.solved and DiceBoard(EXAMPLE, spoil=False).state["board"] == EMPTY


def test_the_browser_is_told_when_a_move_was_answered_but_not_saved(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    board = dcode.play(EXAMPLE)
    with monkeypatch.context() as patch:
        patch.setattr(progress.saving, "replace", full)
        board._receive({"gesture": "move", "arguments": {"board": WRONG}})
        assert board._unsaved
    board._receive({"gesture": "move", "arguments": {"board": RIGHT}})
    assert not board._unsaved


def test_earlier_hints_stay_in_view_until_the_card_is_solved():
    board, first = dcode.play(EXAMPLE), dcode.hint(EXAMPLE)
    board.hint()
    board.hint()
    [[words, pictures]] = board.state["hint"]["steps"]
    assert words == first.why and len(pictures) == len(first.cases) > 0
    board.move({"squares": {"B2": ["red", 3]}})
    assert (board.state["hint"], board.state["earlier"]) == (None, [[first.where, first.why]])
    board.move(RIGHT)
    assert board.state["earlier"] == []


def test_the_why_of_a_mistake_comes_in_steps_and_goes_with_the_dice():
    dice = {"squares": {"B1": ["red", 6]}}
    board, steps = dcode.play(EXAMPLE, start=dice), dcode.hint(EXAMPLE, dice).steps
    board.hint()
    assert board.state["hint"]["steps"] == []
    board.hint()
    assert [words for words, _ in board.state["hint"]["steps"]] == [step.text for step in steps] and steps[1:]
    board.move(EMPTY)
    assert (board.state["hint"], board.state["earlier"]) == (None, [])


@pytest.mark.parametrize("card", [EXAMPLE, 1, 8, 45, "A1 + B1 + C1 = 4; B1 is red"])
def test_two_or_three_dice_have_no_labels_unless_they_are_asked_for(card):
    board, label = dcode.play(card), re.compile(r"\b[A-C][1-3]\b")

    def words(scene):
        drawn = re.findall(r">([^<]+)<", scene["svg"])
        return str([drawn, scene["alt"], scene["statements"], [spot["name"] for spot in scene["spots"]]])

    assert not label.search(words(board.scene)) and label.search(words(board.scene["labelled"]))
    assert not label.search(str(re.findall(r">([^<]+)<", board.still()["image/svg+xml"])))


def test_four_dice_keep_their_labels():
    scene = dcode.play(96).scene
    assert scene["labelled"] is None and ">A1<" in scene["svg"]
