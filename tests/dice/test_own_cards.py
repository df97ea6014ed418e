"""What a pupil has made comes back, and gives nothing away: in the workshop and in the card box."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

import dcode
from dcode import odds
from dcode.files import progress, records

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-1-own-cards.json"
EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
TWENTY = "A1 ? B1 = 20"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path_factory.mktemp("lessons"))


@pytest.fixture(params=["in a file", "on the link"])
def either_shelf(request, monkeypatch):
    if request.param == "on the link":
        monkeypatch.setenv("DCODE_SHARED", "1")
    progress.choose("Sample Pupil 1")


def seen(shop):
    return {key: value for key, value in shop.state.items() if key != "can_undo"}


def shelf(shop):
    shop.list_cards()
    return [(title, flaw) for _, title, flaw in shop.state["shelf"]]


def test_each_workshop_comes_back_as_it_was_left(home):
    starts = [{"card": TWENTY}, {"card": f"{TWENTY}; red > blue"}, {}, {"stuck": True}]
    shops = first, second, own, stuck = [dcode.workshop(**start) for start in starts]
    stills = [shop.still() for shop in shops]
    first.browse()
    assert not list(home.iterdir())
    first.keep(1)
    first.put(["red > blue"])
    second.write(f"{TWENTY}; red > gren")
    second.call("Comet")
    own.shape(["A1", "B1", "B2"])
    own.put(["A1 ? B1 = 30", "B2 is green"])
    stuck.write(EXAMPLE)
    stuck.switch("play")
    again = [dcode.workshop(**start) for start in starts]
    assert [*map(seen, again)] == [*map(seen, shops)]
    assert again[0]._draft.answer == first._draft.answer is not None
    assert (again[1].state["typed"], again[1].state["name"]) == (f"{TWENTY}; red > gren", "Comet")
    assert str(again[3]._children["table"].card) == EXAMPLE
    assert [shop.still() for shop in again] == stills


@pytest.mark.slow
def test_every_challenge_and_rolled_answer_comes_back():
    shop = dcode.workshop()
    shop._chance = Random(1)
    for number in range(1, 97):
        shop.write(str(dcode.challenge(number)))
        if number % 4 == 0:
            shop.shape(["A1", "B1", "A2"])
            shop.roll()
        back = type(shop._draft).from_json(json.loads(json.dumps(shop._draft.to_json())))
        assert (back.card(), back.answer) == (shop.card, shop._draft.answer)


def test_the_way_back_to_the_starting_card_can_be_undone():
    shop = dcode.workshop(TWENTY)
    assert not shop.state["can_start_again"]
    shop.write(EXAMPLE)
    shop.call("Comet")
    shop = dcode.workshop(TWENTY)
    assert shop.state["can_start_again"]
    shop.start_again()
    assert shop.state["text"] == dcode.workshop(TWENTY).state["text"] == TWENTY
    shop.undo()
    assert (shop.state["text"], shop.state["name"]) == (EXAMPLE, "Comet")


def test_each_pupil_has_their_own_and_a_guest_replaces_nobodys():
    shop, box = dcode.workshop(), dcode.card_box(TWENTY)
    shop.write(EXAMPLE)
    box.use(EXAMPLE, walk=True)
    progress.choose("Sample Pupil 1")
    assert shop.state["text"] == box.state["text"] == EXAMPLE
    progress.choose("Sample Pupil 2")
    shop.undo()
    assert (shop.state["text"], box.state["text"], box.state["verdict"], box._held) == ("", TWENTY, "", {})
    progress.choose("")
    shop.write(TWENTY)
    progress.choose("Sample Pupil 1")
    assert shop.state["text"] == box.state["text"] == EXAMPLE and box._held
    shop.undo()
    assert shop.state["text"] == TWENTY


def test_text_that_arrives_late_never_leaves_the_board_of_another_card_on_show():
    shop = dcode.workshop(EXAMPLE)
    shop.switch("play")
    for text, view in ((EXAMPLE, "play"), (TWENTY, "build")):
        shop._receive({"gesture": "write", "arguments": {"text": text}, "late": True})
        assert (shop.state["text"], shop.state["view"]) == (text, view)


def test_the_first_stored_values_open(home, monkeypatch):
    shutil.copy(SAMPLE, home / records.file_name("Sample Pupil 1"))
    monkeypatch.setenv("DCODE_SHARED", "1")
    progress.choose("Sample Pupil 1")
    shop, stuck, box = dcode.workshop(TWENTY), dcode.workshop(stuck=True), dcode.card_box("A1 ? B1 = 12")
    assert (shop.state["typed"], shop.state["name"]) == (f"{TWENTY}; red > blue; gren", "Comet")
    assert shop._draft.answer.squares["A1"] == ("red", 4)
    assert shelf(shop) == [("Comet", "2 solutions")]
    assert stuck._children["table"].card.colours == ("green", "yellow")
    assert (box.state["text"], str(box._children["card"].card)) == ("A1 ? B1 = 3", "A1 ? B1 = 36; A1 is red")
    assert odds.chart("Which number?", lambda rng: rng.randint(1, 100)).state["class"]["done"] == 50


@pytest.mark.slow
@pytest.mark.parametrize("junk", [None, 7, "x", "A1", [], [7], ["A1"], [["A1"]], {}, {"squares": {"A1": 7}}])
def test_a_damaged_or_newer_value_is_passed_over(junk, monkeypatch):
    monkeypatch.setenv("DCODE_SHARED", "1")
    progress.choose("Sample Pupil 1")
    shop, box = dcode.workshop(TWENTY), dcode.card_box("A1 ? B1 = 12")
    for key, value in json.loads(SAMPLE.read_bytes())["screens"].items():
        for field in value:
            progress.save_screen(key, value | {field: junk})
            progress.choose("Sample Pupil 1")
            shelf(shop)
            assert shop.state["verdict"] and isinstance(box.state["text"], str)
        progress.save_screen(key, value | {"version": 2})
    before = progress.current().screens
    assert dcode.workshop(TWENTY).state["text"] == TWENTY
    assert dcode.card_box("A1 ? B1 = 12").state["text"] == "A1 ? B1 = 12"
    assert progress.current().screens == before
    with pytest.raises(dcode.BadInput, match="newer dcode"):
        shop.shelve("Comet")


def in_the_workshop(stuck=False):
    shop = dcode.workshop(stuck=stuck)
    shop.write(EXAMPLE)
    shop.switch("play")
    return shop._children["table"]


def in_the_box():
    box = dcode.card_box()
    box.use(EXAMPLE, walk=False)
    return box._children["card"]


@pytest.mark.parametrize("play", [in_the_workshop, lambda: in_the_workshop(stuck=True), in_the_box])
def test_a_card_that_was_solved_before_opens_empty(play):
    progress.choose("Sample Pupil 1")
    answer = dcode.solve(EXAMPLE).solutions()[0].to_json()
    dcode.play(EXAMPLE).move(answer)
    board = play()
    assert not board.board.squares and not board.solved
    board.move({"squares": {"A1": ["red", 1]}})
    assert play().board.squares == {"A1": ("red", 1)}
    work = progress.current().cards[EXAMPLE]
    assert (work.solved, work.board) == (True, answer)


def test_saved_cards_are_marked_previewed_renamed_and_deleted(either_shelf):
    maker = dcode.workshop()
    for name, text in {"One": EXAMPLE, "Four": TWENTY, "None": "A1 ? B1 = 100"}.items():
        maker.write(text)
        maker.shelve(name)
    shop = dcode.workshop(TWENTY)
    assert shelf(shop) == [("One", ""), ("Four", "4 solutions"), ("None", "no solution")]
    for index, warning in enumerate(
        ["", "This card has more than one solution", "This card has no solution"]
    ):
        shop.fetch(index, "play")
        assert shop.state["warning"].partition(".")[0] == warning
    shop.preview(0)
    assert shop.state["preview"]["picture"] == dcode.dice.draw.card_picture.card_svg(shop._cards[0])
    shop.rename("Comet")
    shop.preview(1)
    maker.preview(0)
    with pytest.raises(dcode.BadInput, match="no longer"):  # renamed in the other workshop
        maker.delete()
    shop.delete()
    shop.delete()
    assert shelf(maker) == [("Comet", ""), ("None", "no solution")]


def test_on_the_link_a_shelf_is_one_pupils_and_says_truly_whether_it_is_saved(monkeypatch):
    monkeypatch.setenv("DCODE_SHARED", "1")
    shop = dcode.workshop(EXAMPLE)
    shop.shelve("Comet")
    assert shop.state["saved"].startswith("Kept only until")
    progress.choose("Sample Pupil 1")
    shop.shelve("Rocket")
    assert shop.state["saved"].startswith("Saved")
    progress.choose("Sample Pupil 2")
    assert shop.state["shelf"] == shelf(shop) == []


def test_a_refused_save_does_not_leave_the_last_success_on_show():
    shop = dcode.workshop(EXAMPLE)
    shop.shelve("Comet")
    Path("my-cards.csv").write_text("pupil,mark\nA,1\nB,2\n")
    shop._receive({"gesture": "shelve", "arguments": {"name": "Rocket"}})
    assert shop.problem and "saved" not in shop.state


@pytest.mark.parametrize("stuck", [True, False])
def test_a_two_square_card_may_use_any_colours(stuck):
    shop = dcode.workshop(TWENTY, stuck=stuck)
    assert shop.state["colours"] == ["red", "blue", "green", "yellow"]
    shop.put(["green > yellow", "A1 is green"])
    assert shop.state["verdict"]["kind"] == "one"
