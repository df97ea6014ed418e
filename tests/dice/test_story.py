import json

import pytest

import dcode
from dcode.dice.board import board_words
from dcode.dice.room.story import messages
from dcode.files import progress


def solve(room, index):
    room.play(index)
    room.board.move(dcode.solve(room.board.card).solutions()[0].to_json())


def earlier(*numbers):
    for number in numbers:
        progress.save_card(dcode.challenge(number), solved=True)


def first_message(room):
    return room.state["groups"][0]["message"]


def test_each_level_has_a_short_word_and_a_line_for_each_card():
    assert [(len(message.words), len(set(message.lines))) for message in messages()] == [(24, 24)] * 4
    assert max(len(word) for message in messages() for word in message.words) <= 8


def test_a_solve_uncovers_its_word_and_its_line_and_nothing_else():
    room = dcode.room()
    room.play(8)
    assert "teapot" not in json.dumps([room.state, room.board.state, room.board.scene])
    solve(room, 8)
    assert room.board.state["message"] == "Your word is ‘teapot’!"
    strip = room.state["playing"]["message"]
    assert (strip["words"], strip["here"]) == ([None, None, None, "teapot."], 3)
    room.map()
    assert first_message(room)["words"] == [None] * 8 + ["teapot."] + [None] * 15 and room.state["won"] == 8
    sent = json.dumps([room.state, room.still()], ensure_ascii=False)
    lines = [path for message in messages() for _, path in message.lines]
    assert [path for path in lines if path in sent] == [lines[8]]
    assert not any(word in sent for word in ("Zib", "Pip", "burp", "monster", "sock"))


def test_older_work_counts_and_the_words_change_with_the_pupil():
    progress.choose("Sample Pupil 1")
    earlier(1, 2)
    room = dcode.room()
    solve(room, 0)
    room.map()
    assert first_message(room)["words"][:3] == ["Hello,", "Earth!", None] and room.state["won"] is None
    solve(room, 2)
    progress.choose("Sample Pupil 2")
    assert first_message(room)["words"] == [None] * 24 and room.state["won"] is None


def test_the_last_word_leads_to_the_whole_message_and_then_on():
    earlier(*range(1, 24))
    room = dcode.room()
    solve(room, 23)
    assert room.board.state["message"] == " ".join(messages()[0].words)
    room.onward()
    assert room.board is None and room.state["open"] == 0
    assert first_message(room)["whole"] and "level 2" in first_message(room)["caption"]
    room.onward()
    assert room.board.card.number == 25


def test_fresh_cards_and_a_teachers_own_bring_a_joke_but_no_word():
    room = dcode.room()
    room.play(0)
    room.another()
    room.board.move(dcode.solve(room.board.card).solutions()[0].to_json())
    assert room.board.state["message"] in board_words.MESSAGES and not room.state["playing"]["message"]
    room.map()
    assert first_message(room)["words"] == [None] * 24 and room.state["won"] is None
    own = dcode.room(["A1 ? B1 = 20; red > blue; A1 is red"])
    solve(own, 0)
    assert own.board.state["message"] in board_words.MESSAGES
    own.map()
    assert first_message(own) is None


def test_only_a_proof_earns_the_star():
    earlier(1)
    progress.save_card(dcode.challenge(2), solved=True, proved=True)
    state = dcode.room().state
    assert [status for _, status, _ in state["groups"][0]["cards"][:3]] == ["solved", "proved", "new"]
    assert (state["solved"], state["proved"], state["next"]) == (2, 1, 2)


def test_a_room_that_waits_for_check_holds_the_word_back_until_then():
    room = dcode.room(marking="check")
    solve(room, 0)
    assert room.state["playing"]["message"]["words"][0] is None
    room.board.check()
    assert room.state["playing"]["message"]["words"][0] == "Hello,"
    with pytest.raises(dcode.BadInput, match="marking"):
        dcode.room(marking="later")
