import base64
import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from dcode import teacher
from dcode.classroom.class_list import Pupil
from dcode.classroom.desk.report import gather
from dcode.classroom.desk.teachers_marks import note_name
from dcode.classroom.leading.roster import Roster, keep
from dcode.errors import BadInput
from dcode.files import own
from dcode.files.records import Progress, Work

SAMPLES = Path(__file__).parents[2] / "samples"
EXERCISE, OTHER = "01-use-and-no", "01-two-clues"


def stuck(view):
    return {name: id for _, pupils in view.state["stuck"]["things"] for id, name in pupils}


def sent(files):
    return [(name, data and base64.b64encode(data).decode()) for name, data in files.items()]


def test_someone_stuck_stays_until_cleared_and_comes_back_if_stuck_afresh(hand_in):
    def after(tries, **more):
        works = {EXERCISE: Work(tries=tries, updated=1, **more), OTHER: Work(solved=True, updated=2)}
        return teacher.class_view(hand_in("Sample 1", exercises=works))

    assert stuck(after(3, revealed=True)) and not stuck(after(4, solved=True))
    view = after(3)
    assert view.state["stuck"]["things"][0][0].endswith("(screen 7)")
    view.hide(True)
    view.clear(stuck(view)["Pupil 1"])
    view.hide(False)
    assert [list(stuck(after(tries))) for tries in (3, 5, 6)] == [[], [], ["Sample 1"]]


def test_a_name_is_left_out_until_it_is_put_back(hand_in):
    hand_in("Sample 1", exercises={EXERCISE: Work(tries=1)})
    view = teacher.class_view(folder := hand_in("Sample Teacher", exercises={EXERCISE: Work(tries=3)}))
    view.leave_out("Sample Teacher")
    assert [row.name for row in gather(folder).rows] == ["Sample 1"] and not stuck(view)
    view.show_everything(True)
    assert len(view.state["rows"]) == 2
    view.hide(True)
    assert "Sample" not in repr(view.state)
    view.put_back("sample teacher")
    assert len(gather(folder).rows) == 2


def test_the_first_marks_still_open(hand_in, home):
    hand_in("Sample Teacher")
    folder = hand_in("Sample 1", exercises={EXERCISE: Work(tries=4)})
    home.mkdir(exist_ok=True)
    note = shutil.copy(SAMPLES / "class-marks-1.json", own.place(home, note_name(folder)))
    assert gather(folder).rows == [("Sample 1", {EXERCISE: "started"})]
    note.write_text('{"version": 1, "left_out": 7, "cleared": {"a": [1]}}')
    assert len(gather(folder).rows) == 2


def test_the_teacher_chooses_a_class(hand_in, home):
    keep(home, "Year 4", Roster([Pupil("Ada Sample", None), Pupil("Ben Sample", None)]))
    keep(home, "Year 5", Roster([Pupil("Cy Sample", None)]))
    for name in ("Ada Sample", "Cy Sample"):
        folder = hand_in(name, exercises={EXERCISE: Work(solved=True)})
    teacher.class_view(folder).choose_class("Year 4")
    state = teacher.class_view(folder).state
    assert (state["done"], state["not_begun"]) == (["1 of 10"], ["Ben Sample"]) and "1 name" in state[
        "unlisted"
    ]
    keep(home, "Year 4", None)
    assert len(teacher.class_view(folder).state["rows"]) == 2


def test_the_lesson_that_most_are_on_is_shown_first(hand_in):
    works = {"00-last": Work(updated=1), "00-missing-number": Work(updated=1), EXERCISE: Work(updated=2)}
    assert teacher.class_view(hand_in("Sample 1", exercises=works)).state["group"] == "01 First dice"


def test_hand_ins_are_kept_whole_and_count_once(hand_in):
    folder = hand_in("Sample 1", exercises={EXERCISE: Work(tries=1)})
    [live] = folder.iterdir()
    before, view = live.read_bytes(), teacher.class_view(folder)
    later = Progress("Sample 1", exercises={EXERCISE: Work(solved=True, tries=2)}).to_json().encode()
    view.hand_in(sent({live.name: later}))
    view.hand_in(sent({"../again.json": later, "old.json": before}), more=True)
    assert view.state["handed_in"] == {"words": "2 hand-ins added, 1 already here.", "refused": []}
    assert live.read_bytes() == before and gather(folder).rows == [("Sample 1", {EXERCISE: "solved"})]
    assert sorted(path.read_bytes() for path in (folder / "handed-in").iterdir()) == sorted([before, later])


def test_each_refused_file_has_a_line(home):
    good, view = (SAMPLES / "progress-2.json").read_bytes(), teacher.class_view()
    newer = good.replace(b'"version": 2', b'"version": 99', 1)
    bad = {"ada.json": good[:80], "ben.json": newer, "cy.png": b"\x89PNG", "di.json": b"{}", "eve": None}
    view.hand_in(sent(bad | {"fay.txt": good}))
    assert [line.split(". ")[0] for line in view.state["handed_in"]["refused"]] == [
        "ada.json is damaged",
        "ben.json was saved by a newer dcode",
        "cy.png is not a pupil's saved work.",
        "di.json is not a pupil's saved work.",
        "eve is a folder, or is too big to be a pupil's saved work.",
    ]
    assert len(gather().rows) == 1 and not gather().problems
    view.hide(True)
    assert view.state["handed_in"]["refused"][0].startswith("File 1 is damaged")


def test_a_hand_in_that_cannot_be_kept_says_so(hand_in):
    view, file = (
        teacher.class_view(folder := hand_in("Sample 1")),
        {"a.json": Progress("A").to_json().encode()},
    )
    (folder / "handed-in").write_text("")
    view.hand_in(sent(file))
    assert "could not be copied" in view.state["handed_in"]["refused"][0]
    shutil.rmtree(folder)
    with pytest.raises(BadInput, match="no folder"):
        view.hand_in(sent(file))


@pytest.mark.slow
def test_the_teachers_own_notebook_is_shown_by_its_screens(hand_in, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hand_in("Sample 2", exercises={EXERCISE: Work(tries=3)})
    view = teacher.class_view(hand_in("Sample 1", {"A1 + B1 = 9": Work(solved=True)}))
    code = "import dcode\ndcode.play('A1 + B1 = 9')", "dcode.lesson.ask('What is 2 + 2?', answer=4)"
    cells = [new_markdown_cell("# Friday"), new_code_cell("import dcode.lesson"), *map(new_code_cell, code)]
    nbformat.write(new_notebook(cells=cells), "friday.ipynb")
    view.show_notebook("friday.ipynb")
    assert (view.state["done"], view.state["not_begun"], stuck(view)) == (["1 of 2"], ["Sample 2"], {})
    view.show(view.state["groups"][0])
    assert (view.state["group"], list(stuck(view))) == ("01 First dice", ["Sample 2"])
    with pytest.raises(BadInput, match="no longer there"):
        view.show_notebook("../friday.ipynb")
