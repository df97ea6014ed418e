"""Work goes under the right name."""

import json
import shutil
import time
from pathlib import Path

import pytest

from dcode import lesson
from dcode.core.puzzle.card import Board, Card, Die
from dcode.errors import BadInput
from dcode.files import last_pupil, own, progress, saving
from dcode.files.records import Progress, Work, file_name, read_progress
from dcode.files.text import Upload

SAMPLES = Path(__file__).parents[1] / "samples"
CARD = Card.parse("A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3")
MINE, STRAY = Board({"A1": Die("blue", 6)}, ("*",)), Board({"B2": Die("red", 1)}, (None,))
COMET, MOON = "Team Comet", "Team Moon"


def new_kernel():
    progress._sessions.clear()


@pytest.fixture
def wait(monkeypatch):
    def wait(seconds):
        later = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: later)

    return wait


def test_a_name_is_remembered_in_the_next_lesson_and_so_is_being_a_guest():
    progress.choose(COMET)
    new_kernel()
    assert (progress.pupil(), progress.expected()) == (COMET, "")
    progress.choose("")
    new_kernel()
    assert (progress.pupil(), progress.expected()) == ("", "")


def test_another_computer_that_shares_the_folder_has_its_own_player(monkeypatch):
    progress.choose(COMET)
    new_kernel()
    monkeypatch.setattr(own.platform, "node", lambda: "another")
    assert (progress.pupil(), progress.names()) == ("", [COMET])


def test_play_keeps_the_name_and_a_long_gap_asks_again(wait):
    assert last_pupil.LONG_GAP == 45 * 60
    progress.choose(COMET)
    for _ in range(3):
        wait(last_pupil.LONG_GAP - 5)
        progress.save_card(CARD, board=MINE)
    new_kernel()
    assert progress.pupil() == COMET
    wait(last_pupil.LONG_GAP + 5)
    new_kernel()
    assert (progress.pupil(), progress.expected()) == ("", COMET)
    progress.choose(COMET)
    assert (progress.pupil(), progress.expected()) == (COMET, "")


def test_the_first_tap_on_a_lesson_left_open_overnight_harms_nobody(wait):
    picker = lesson.who()
    picker.choose(COMET)
    progress.save_card(CARD, board=MINE)
    wait(last_pupil.LONG_GAP + 5)
    progress.save_card(CARD, board=STRAY)
    assert (picker.state["name"], picker.state["expected"]) == ("", COMET)
    assert read_progress(progress.home() / file_name(COMET)).cards[str(CARD)].board == MINE.to_json()


def test_an_open_lesson_follows_a_name_picked_in_another():
    picker = lesson.who()
    picker.choose(COMET)
    last_pupil.remember(progress.home(), last_pupil.LastPupil(MOON, int(time.time())))
    picker.check_in()
    assert picker.state["name"] == MOON


@pytest.mark.parametrize("shared", ["", "1"])
def test_a_guests_work_never_replaces_saved_work(monkeypatch, shared):
    monkeypatch.setenv("DCODE_SHARED", shared)
    progress.choose(COMET)
    progress.save_card(CARD, board=MINE)
    progress.save_exercise("guess", answer="Few")
    progress.save_exercise("done", answer="12", solved=True)
    progress.save_screen("game", {"whose": "mine"})
    progress.choose("")
    progress.save_card(CARD, board=STRAY)
    progress.save_exercise("guess", answer="Many")
    progress.save_exercise("done", answer="5", hint=True, revealed=True)
    progress.save_exercise("new", answer="7", solved=True)
    progress.save_screen("game", {"whose": "a guest's"})
    progress.choose(COMET)
    saved = progress.current()
    assert saved.cards[str(CARD)].board == MINE.to_json() and saved.screens["game"] == {"whose": "mine"}
    assert {key: work.answer for key, work in saved.exercises.items()} == {
        "guess": "Few",
        "done": "12",
        "new": "7",
    }
    assert (saved.exercises["done"].hints, saved.exercises["done"].revealed) == (0, False)


def test_a_guest_is_asked_for_a_name_before_handing_in():
    with pytest.raises(BadInput, match="Pick your name first"):
        progress.download()


@pytest.mark.parametrize(
    "first, second",
    [("O'Neil", "O’Neil"), ("O‘Neil", "o`neil"), ("Team A-B", "Team A–B"), ("Team\u200b A", "Team\u00a0A")],
)
def test_a_keyboards_own_marks_make_no_second_pupil(first, second):
    progress.choose(first)
    progress.save_exercise("a", answer="1")
    progress.choose(second)
    assert list(progress.current().exercises) == ["a"] and len(progress.names()) == 1


@pytest.mark.parametrize("fixed", [False, True])
@pytest.mark.parametrize("name", ["Sample O’Neil", "Sample O'Neil"])
def test_two_files_of_one_pupil_from_the_first_release_are_joined_once(home, monkeypatch, name, fixed):
    before = {path.read_bytes() for path in (SAMPLES / "two-spellings-1").iterdir()}
    shutil.copytree(SAMPLES / "two-spellings-1", home, dirs_exist_ok=True)
    assert len(progress.names()) == 1
    for _ in range(2):
        new_kernel()
        monkeypatch.setenv("DCODE_PUPIL", name) if fixed else progress.choose(name)
        work = progress.current().exercises
        assert set(work) == {"curly", "straight", "both"}
        assert (work["both"].solved, work["both"].answer, work["both"].tries) == (True, "12", 2)
    assert len(list(home.glob("*.json"))) == 1
    assert {path.read_bytes() for path in home.glob("*.before-joining")} == before


def test_a_downloaded_file_brings_the_work_back_and_twice_is_the_same_as_once(tmp_path, monkeypatch):
    progress.choose(COMET)
    progress.save_card(CARD, board=STRAY, slips=["sign"])
    progress.save_screen("game", {"version": 1})
    name, text = progress.download()
    monkeypatch.setenv("DCODE_HOME", str(tmp_path / "cleared"))
    for _ in range(2):
        progress.load(Upload(name, text.encode()))
        assert (progress.pupil(), progress.download()) == (COMET, (name, text))
    progress.save_card(CARD, board=MINE)
    progress.load(Upload(name, text.encode()))
    work = progress.current().cards[str(CARD)]
    assert (work.board, work.tries, work.slips) == (MINE.to_json(), 2, {"sign": 1})


@pytest.mark.parametrize(
    "data, said",
    [
        (b"", "not saved work"),
        (b"%PDF", "not saved work"),
        (b'{"format": "dcode-progress", "version": 9}', "newer dcode"),
        (Progress("", {"card": Work(True)}).to_json().encode(), "Pick your name"),
    ],
)
def test_a_file_that_cannot_be_loaded_changes_nothing(home, data, said):
    with pytest.raises(BadInput, match=said):
        progress.load(Upload("file.json", data))
    assert not list(home.iterdir())


def test_in_a_browser_each_solved_thing_prompts_a_download(monkeypatch):
    monkeypatch.setattr(saving, "IN_BROWSER", True)
    picker = lesson.who()
    picker.choose(COMET)
    reminded = [picker.state["remind"]]
    for act in (lambda: progress.save_card(CARD, solved=True), picker.download):
        act()
        reminded.append(picker.state["remind"])
    progress.save_exercise("a", solved=True)
    assert [*reminded, picker.state["remind"]] == [False, True, False, True]
    picker.close()


def test_the_samples_open(home, wait):
    note = json.loads((SAMPLES / "player-1.json").read_bytes())
    shutil.copy(SAMPLES / "player-1.json", own.place(home, "player"))
    wait(note["seen"] - time.time())
    assert progress.pupil() == "Sample Pupil 1"
    sample = SAMPLES / "progress-1-screens.json"
    assert json.loads(read_progress(sample).to_json()) == json.loads(sample.read_bytes()) | {"version": 2}


@pytest.mark.parametrize("note", ["", "[]", '{"version": 2}', '{"version": 1, "name": 5, "seen": 1e999}'])
def test_a_damaged_note_of_the_player_only_means_asking_again(home, note):
    own.place(home, "player").write_text(note)
    assert (progress.pupil(), progress.expected()) == ("", "")


def test_many_screens_of_one_kind_push_out_only_their_own():
    progress.save_screen("workshop 1", {"version": 1})
    for number in range(32):
        progress.save_screen(f"table {number}", {"version": 1})
    assert list(progress.current().screens) == ["workshop 1", *(f"table {n}" for n in range(2, 32))]
