import shutil
from pathlib import Path

from dcode import teacher
from dcode.classroom.lessons import copies
from dcode.files import own
from dcode.files.bundled import bundled

SAMPLES = Path(__file__).parents[2] / "samples"


def test_a_tab_is_made_once_when_first_opened_and_is_remembered(home):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "desk-tab-1.json", own.place(home, "desk-tab"))
    desk = teacher.desk()
    first = dict(desk._held)
    assert list(first) == ["guides"]
    for tab in ("print", "guides", "print"):
        desk.turn_to(tab)
    assert list(desk._held) == ["guides", "packs", "printables"] and first.items() <= desk._held.items()
    assert teacher.desk().state["open"] == "print"


def test_a_hub_does_not_offer_leading(home, monkeypatch):
    assert teacher.desk().state["open"] == "lead"
    teacher.desk().turn_to("lead")
    monkeypatch.setenv("JUPYTERHUB_USER", "sample-teacher")
    state = teacher.desk().state
    assert [name for name, *_ in state["tabs"]] == ["class", "guides", "lessons", "print"]
    assert state["open"] == "class"


def test_a_working_copy_gets_the_new_desk_unless_the_teacher_has_edited_theirs(tmp_path):
    old = (SAMPLES / "notebooks-1" / copies.DESK).read_bytes()
    edited = old.replace(b"teacher.class_view()", b"teacher.class_view(hide_names=True)")
    for name, mine, then in (
        ("a", old, (bundled("notebooks") / copies.DESK).read_bytes()),
        ("b", edited, edited),
    ):
        copies.update(tmp_path / name, {copies.DESK: old}, "teacher")
        (tmp_path / name / copies.DESK).write_bytes(mine)
        copies.write_copy(tmp_path / name, teacher=True)
        assert (tmp_path / name / copies.DESK).read_bytes() == then
