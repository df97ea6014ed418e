import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dcode.core.puzzle.card import Board, Card, Die
from dcode.errors import BadInput
from dcode.files import progress, saving
from dcode.files.records import file_name, read_progress

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-1.json"
CARD = Card.parse("A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3")
BOARD = Board({"A1": Die("blue", 6)}, (None,))
COMET = "Team Comet"


def restart_kernel():
    progress._sessions.clear()


def comets_file():
    return progress.home() / file_name(COMET)


def kernel(code, **options):
    start = f"from dcode.files import progress; progress.choose({COMET!r})\n"
    return subprocess.Popen([sys.executable, "-c", start + code], **options)


def test_moves_add_up_and_outlive_the_kernel():
    progress.choose(COMET)
    assert progress.save_card(CARD, board=BOARD, solved=True, slips=["order"]) == ""
    progress.save_card(CARD, hint=True, slips=["order", "colour"])
    progress.save_exercise("03-a", answer="1/4")
    restart_kernel()
    progress.choose("  team   COMET ")
    saved = progress.current()
    work = saved.cards[str(CARD)]
    assert (saved.name, work.solved, work.tries, work.hints) == (COMET, True, 1, 1)
    assert work.slips == {"order": 2, "colour": 1}
    assert Board.from_json(CARD, work.board) == BOARD
    assert saved.exercises["03-a"].answer == "1/4"


def test_the_first_format_still_opens_whole():
    saved = read_progress(SAMPLE)
    assert saved.name == "Sample Pupil 1"
    assert Board.from_json(CARD, saved.cards[str(CARD)].board).squares["B2"] == ("red", 3)
    assert json.loads(saved.to_json()) == json.loads(SAMPLE.read_text(encoding="utf-8")) | {"version": 2}


@pytest.mark.slow
def test_a_name_is_never_a_path():
    names = [
        "../../up",
        "/top",
        "C:\\x",
        "CON",
        "guest",
        ".",
        "007",
        "7",
        "No",
        "=1+1",
        "小明",
        "小红",
        "Zoë",
        "Zoe",
    ]
    for name in names:
        progress.choose(name)
    assert sorted(progress.names()) == sorted(names)
    assert len(list(progress.home().glob("*.json"))) == len(names)
    with pytest.raises(BadInput, match="too long"):
        progress.choose("x" * 61)


def test_looking_writes_nothing():
    assert progress.current().cards == {}
    assert not list(progress.home().glob("*"))


def test_the_first_name_takes_all_the_guests_work():
    progress.save_card(CARD, solved=True)
    restart_kernel()
    assert progress.current().cards[str(CARD)].solved
    progress.choose(COMET)
    assert progress.current().cards[str(CARD)].solved
    assert [path.name for path in progress.home().glob("*.json")] == [comets_file().name]


def test_a_later_name_takes_only_what_was_played_in_this_kernel():
    progress.choose("Team Star")
    progress.choose("")
    restart_kernel()
    progress.save_exercise("someone-elses", answer="1")
    restart_kernel()
    progress.save_exercise("mine", answer="2")
    progress.choose(COMET)
    assert list(progress.current().exercises) == ["mine"]
    progress.choose("")
    assert list(progress.current().exercises) == ["someone-elses"]


def test_a_served_class_sees_no_names_and_has_no_guest_file(monkeypatch):
    progress.choose("Team Star")
    restart_kernel()
    monkeypatch.setenv("DCODE_SHARED", "1")
    assert progress.save_card(CARD, board=BOARD) == progress.NO_NAME
    assert progress.names() == [] and not (progress.home() / "guest.json").exists()
    progress.choose(COMET)
    assert read_progress(comets_file()).cards[str(CARD)].tries == 1


def test_a_hub_fixes_the_name(monkeypatch):
    monkeypatch.setenv("DCODE_PUPIL", COMET)
    progress.save_card(CARD, hint=True)
    assert read_progress(comets_file()).cards[str(CARD)].hints == 1
    with pytest.raises(BadInput, match="cannot be changed"):
        progress.choose("Team Star")


def test_damaged_files_are_set_aside_and_never_overwritten():
    progress.choose(COMET)
    wrong_kind = SAMPLE.read_bytes().replace(b'"hints": 1', b'"hints": "1"')
    for number, damage in enumerate([b"", SAMPLE.read_bytes()[:90], b"[" * 100_000, wrong_kind], 1):
        comets_file().write_bytes(damage)
        aside = f"{comets_file().name}.damaged-{number}"
        assert aside in (progress.save_card(CARD, hint=True) if number % 2 else progress.current().notice)
        assert (progress.home() / aside).read_bytes() == damage
    assert progress.names() == [COMET]


def test_a_newer_file_is_left_alone():
    progress.choose(COMET)
    newer = '{"format": "dcode-progress", "version": 3}'
    comets_file().write_text(newer)
    assert progress.save_card(CARD, solved=True) == progress.TOO_NEW
    assert progress.current().cards[str(CARD)].solved
    assert comets_file().read_text() == newer


def test_play_goes_on_in_a_read_only_folder_and_is_saved_once_it_can_be(monkeypatch):
    progress.choose(COMET)
    progress.save_card(CARD, hint=True)
    really_open = Path.open

    def refuse_to_write(path, mode="r", *rest, **more):  # permissions would not stop an administrator
        if "r" not in mode:
            raise OSError(errno.EROFS, "Read-only file system")
        return really_open(path, mode, *rest, **more)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse_to_write)
        assert progress.save_card(CARD, hint=True) == progress.NOT_SAVED
        assert progress.current().cards[str(CARD)].hints == 2
    assert progress.save_card(CARD, hint=True) == ""
    assert read_progress(comets_file()).cards[str(CARD)].hints == 3


def test_a_guests_work_is_counted_once_when_the_pupils_file_cannot_be_written():
    progress.save_card(CARD, hint=True)
    comets_file().write_text('{"format": "dcode-progress", "version": 3}')
    progress.choose(COMET)
    assert progress.current().cards[str(CARD)].hints == 1
    assert read_progress(progress.home() / "guest.json").cards[str(CARD)].hints == 1


def test_a_home_that_cannot_be_made(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DCODE_HOME", str(tmp_path / "file" / "home"))
    assert progress.save_card(CARD, solved=True) == progress.NOT_SAVED
    progress.choose(COMET)
    assert progress.current().cards[str(CARD)].solved and progress.names() == [COMET]


def test_notebooks_open_at_once_lose_no_move():
    code = "print(flush=True); input()\nfor _ in range(40): progress.save_exercise('both', hint=True)"
    kernels = [kernel(code, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(3)]
    for each in kernels:
        each.stdout.readline()
    for each in kernels:
        os.write(each.stdin.fileno(), b"\n")
    for each in kernels:
        each.communicate(timeout=120)
    assert read_progress(comets_file()).exercises["both"].hints == 120


def test_a_kernel_killed_during_a_save_spoils_nothing_and_holds_no_lock():
    code = (
        "import os; progress.save_exercise('a', hint=True)\n"
        "def half_written(file): os.ftruncate(file, 20); print(flush=True); input()\n"
        "os.fsync = half_written; progress.save_exercise('a', hint=True)"
    )
    with kernel(code, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as dying:
        assert dying.stdout.readline()
        dying.kill()
    progress.choose(COMET)
    assert progress.current().exercises["a"].hints == 1
    assert progress.save_exercise("a", hint=True) == ""
    assert read_progress(comets_file()).exercises["a"].hints == 2


def test_in_a_browser_nothing_hidden_is_made(monkeypatch):
    monkeypatch.setattr(saving, "IN_BROWSER", True)
    progress.choose(COMET)
    progress.save_card(CARD, solved=True)
    assert list(progress.home().iterdir()) == [comets_file()]
    assert progress.download() == (comets_file().name, comets_file().read_text())


def test_the_class_view_reads_without_changing_anything(tmp_path):
    folder = tmp_path / "handed in"
    (folder / "table 1").mkdir(parents=True)
    shutil.copy(SAMPLE, folder / "table 1" / "renamed.json")
    (folder / "settings.json").write_text("{}")
    (folder / file_name(COMET)).write_text("{")
    before = sorted(folder.rglob("*"))
    found, problems = progress.read_folder(folder)
    assert [saved.name for saved in found.values()] == ["Sample Pupil 1"]
    assert problems == [f"{file_name(COMET)} is damaged."]
    assert sorted(folder.rglob("*")) == before
