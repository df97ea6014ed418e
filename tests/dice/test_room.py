import gc
import json
import weakref

import pytest

import dcode
from dcode import lesson
from dcode.files import progress
from dcode.files.text import Upload

TWENTY = "A1 ? B1 = 20; red > blue; A1 is red"


def solve(room):
    room.board.move(dcode.solve(room.board.card).solutions()[0].to_json())


def statuses(room):
    return [status for group in room.state["groups"] for _, status, _ in group["cards"]]


def test_the_map_has_four_levels_and_leaves_whose_cards_they_are_to_the_lesson():
    state = dcode.room().state
    assert [[group["cards"][0][0] + 1, len(group["cards"])] for group in state["groups"]] == [
        [first, 24] for first in (1, 25, 49, 73)
    ]
    assert "the box" not in json.dumps(state) and state["groups"][0]["labels"][0] == "dcode's own card 1"


def test_solving_going_on_and_coming_back():
    progress.choose("Team Comet")
    room = dcode.room()
    room.onward()
    solve(room)
    assert room.state["playing"]["solved"] and room.state["solved"] == 1
    room.onward()
    assert room.board.card.number == 2
    room.board.move({"squares": {"A1": ["red", 3]}})

    later = dcode.room()
    assert statuses(later)[:3] == ["solved", "started", "new"]
    later.onward()
    assert later.board.board.squares == {"A1": ("red", 3)}
    progress.choose("Team Star")
    assert set(statuses(later)) == {"new"}


def test_next_skips_solved_cards_goes_round_and_ends_on_the_map():
    room = dcode.room([1, 2, 3])
    for index in (0, 2):
        room.play(index)
        solve(room)
    room.onward()
    assert room.board.card.number == 2
    solve(room)
    room.onward()
    assert room.board is None and room.state["next"] is None


def test_another_like_this_is_new_unique_and_not_passed_off_as_a_challenge():
    room = dcode.room()
    room.play(29)
    seen = {room.board.card}
    for _ in range(3):
        room.another()
        card = room.board.card
        assert card not in seen and card.number is None
        assert dcode.grade(card).level == dcode.grade(30).level
        seen.add(card)
        solve(room)
    assert room.state["solved"] == 0
    room.play(29)
    room.another()
    assert room.board.card not in seen
    unfinished = room.board.card
    room.play(29)
    room.another()
    assert room.board.card == unfinished


def test_a_teachers_set_with_bad_rows_and_faulty_cards():
    room = dcode.room(Upload("set.txt", f"{TWENTY}\nnonsense\nA1 ? B1 = 37\nA1 ? B1 = 20".encode()))
    assert room.state["total"] == 3 and "set.txt, row 2" in room.state["problems"][0]
    for index, remark in ((1, "no solution"), (2, "more than one")):
        room.play(index)
        assert remark in room.state["playing"]["remark"]


def test_a_long_set_comes_a_page_at_a_time():
    room = dcode.room([f"A1 ? B1 = {n}" for n in range(200)])
    room.map(page=99)
    assert (room.state["pages"], len(statuses(room))) == (3, 8)


def test_a_served_class_gets_the_teachers_set_and_no_booklet(tmp_path, monkeypatch):
    (tmp_path / "today.txt").write_text("5\n6")
    monkeypatch.setenv("DCODE_CARDS", str(tmp_path / "today.txt"))
    monkeypatch.setenv("DCODE_SHARED", "1")
    assert [card.number for card in dcode.room().cards] == [5, 6]
    with pytest.raises(dcode.BadInput, match="for the teacher"):
        dcode.booklet()


def test_still_pictures_know_nothing_of_progress():
    before = dcode.room().still(), lesson.who().still()
    progress.choose("Team Comet")
    progress.save_card(dcode.challenge(1), solved=True)
    assert (dcode.room().still(), lesson.who().still()) == before


def test_old_boards_and_closed_rooms_are_let_go():
    room = dcode.room()
    room.play(0)
    gone = [weakref.ref(room), weakref.ref(room.board)]
    room.map()
    gc.collect()
    assert gone[1]() is None
    room.close()
    progress.choose("Team Comet")
    del room
    gc.collect()
    assert gone[0]() is None


def test_the_booklet_opens_closed_and_marks_its_cards_as_ours():
    booklet = dcode.booklet()
    assert "page" not in booklet.state
    booklet.look_up(61)
    page = booklet.state["page"]
    assert "not card 61 of the box" in page["title"]
    for square, die in dcode.solve(61).solutions()[0].squares.items():
        assert f"On {square}: {die.colour} {die.number}" in page["picture"]
    for number in (0, 97, None):
        with pytest.raises(dcode.BadInput, match="1 to 96"):
            booklet.look_up(number)


def test_the_picker():
    picker, other = lesson.who(), lesson.who()
    with pytest.raises(dcode.BadInput, match="Type your name"):
        picker.choose("  ")
    picker.choose("Team Comet")
    assert other.state["name"] == "Team Comet"
    picker.download()
    assert json.loads(picker.state["file"]["text"])["name"] == "Team Comet"
    picker.leave()
    assert (other.state["name"], other.state["names"]) == ("", ["Team Comet"])


def test_the_card_in_play_comes_back_until_it_is_solved_or_put_away():
    room = dcode.room()
    room.play(4)
    room.another()
    later = dcode.room()
    assert later.state["resume"] and not dcode.room([1, 2]).state["resume"]
    later.resume()
    assert (later.board.card, later.state["playing"]) == (room.board.card, room.state["playing"])
    solve(later)
    assert not dcode.room().state["resume"]
    later.onward()
    later.map()
    assert not dcode.room().state["resume"]
