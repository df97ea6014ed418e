import pytest

from dcode.classroom.class_list import Pupil
from dcode.classroom.desk.exports import as_csv, as_text
from dcode.classroom.desk.report import gather
from dcode.classroom.leading.roster import Roster, keep
from dcode.classroom.lessons import copies
from dcode.cli import main
from dcode.files import progress
from dcode.files.records import Progress, Work, file_name

FIRST, EXERCISE, OTHER = "01 First dice", "01-use-and-no", "01-two-clues"


def save(home, name, **work):
    home.mkdir(parents=True, exist_ok=True)
    saved = Progress(name, exercises={EXERCISE: Work(**work)} if work else {})
    (home / file_name(name)).write_text(saved.to_json(), encoding="utf-8")
    return home / file_name(name)


def keep_list(home, title, *names):
    keep(home, title, Roster(Pupil(name, None) for name in names))


@pytest.fixture
def work_in(tmp_path, monkeypatch):
    """Starts a new kernel in the teacher's copy, or in the pupils'."""

    def work_in(kind):
        copies.update(tmp_path / kind, {"mine/notes.txt": b""}, kind)
        monkeypatch.chdir(tmp_path / kind / "mine")
        monkeypatch.setattr(progress, "_sessions", {})

    return work_in


def test_listed_pupils_with_no_file_have_not_begun(home):
    keep_list(home, "Year 4", "Ada Sample", "Ben Sample", "Cy Sample", "Di Sample")
    keep_list(home, "Year 5", "Eve Sample")
    save(home, "Ada S & Ben S", solved=True)
    save(home, "ada sample")
    save(home, "di sample")
    save(home, "Visitor")
    assert gather().not_begun(FIRST) == ["Cy Sample", "di sample", "Eve Sample", "Visitor"]
    chosen = gather(class_name="Year 4")
    assert (chosen.not_begun(FIRST), chosen.headcount.unlisted) == (["Cy Sample", "di sample"], 1)
    hidden = gather(hide_names=True)
    assert len(hidden.not_begun(FIRST)) == 4
    assert "sample" not in (repr(hidden) + as_text(hidden) + as_csv(hidden).decode()).lower()


def test_the_lists_say_nothing_of_another_folder_until_one_is_chosen(home, hand_in):
    keep_list(home, "Year 4", "Ada Sample", "Ben Sample")
    folder = hand_in("Ada Sample", exercises={EXERCISE: Work(tries=1)})
    assert gather(folder).not_begun(FIRST) == []
    assert gather(folder, class_name="Year 4").not_begun(FIRST) == ["Ben Sample"]


def test_the_teachers_tries_are_left_out_but_still_open(home, work_in, capsys):
    work_in("teacher")
    progress.save_exercise(OTHER, answer="1")
    assert gather().rows == [] and gather().headcount.tries == 1
    progress.choose("Sample Teacher")
    progress.save_exercise(EXERCISE, answer="99")
    work_in("teacher")
    assert progress.current().exercises.keys() == {EXERCISE, OTHER} and progress.names() == ["Sample Teacher"]
    assert main(["report"]) == 0 and "Left out: your own tries under 1 name." in capsys.readouterr().out
    assert main(["report", "--everything"]) == 0
    assert "Sample Teacher (teacher's try)" in capsys.readouterr().out
    work_in("pupils")
    progress.choose("Sample 1")
    assert [row.name for row in gather().rows] == ["Sample 1"]


def test_a_pupils_name_at_the_teachers_computer_changes_nothing_of_theirs(home, work_in):
    before = (file := save(home, "Sample 1", tries=3, answer="4")).read_bytes()
    work_in("teacher")
    progress.choose("sample 1")
    assert progress.current().exercises[EXERCISE].answer == "4" and gather().headcount.tries == 0
    progress.save_exercise(EXERCISE, answer="5", solved=True)
    assert file.read_bytes() == before and gather().rows == [("Sample 1", {EXERCISE: "stuck"})]
    assert [row.statuses[EXERCISE] for row in gather(everything=True).rows] == ["stuck", "solved"]


def test_a_link_that_starts_in_the_teachers_copy_saves_pupils_work(home, work_in, monkeypatch):
    monkeypatch.setenv("DCODE_SHARED", "1")
    work_in("teacher")
    progress.choose("Sample 1")
    progress.save_exercise(EXERCISE, answer="5")
    assert gather().rows == [("Sample 1", {EXERCISE: "started"})]
