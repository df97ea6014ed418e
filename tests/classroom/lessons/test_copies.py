import json
import shutil
from pathlib import Path

import nbformat
import pytest

from dcode import BadInput
from dcode.classroom import notebooks
from dcode.classroom.lessons import copies, course
from dcode.cli import main
from dcode.files.bundled import bundled

SAMPLE = Path(__file__).parents[2] / "samples" / "lessons-1.json"


def notebook(*texts, outputs=()):
    cells = [
        nbformat.v4.new_code_cell(text, id=f"c{n}", outputs=list(outputs)) for n, text in enumerate(texts)
    ]
    return notebooks.to_bytes(nbformat.v4.new_notebook(cells=cells))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_pupils_copy_has_nothing_meant_for_the_teacher(tmp_path):
    folder = tmp_path / "Clase de 3º"
    assert main(["lessons", str(folder)]) == 0
    shown = {path.relative_to(folder).as_posix() for path in contents(folder)}
    shown = {name for name in shown if "/." not in f"/{name}"}
    assert shown == {lesson.notebook for lesson in course.lessons()} | {
        "data/challenges.txt",
        "data/decks.csv",
    }
    for lesson in course.lessons():
        copy = nbformat.read(folder / lesson.notebook, 4)
        nbformat.validate(copy)
        whole = notebooks.bundled_notebook(lesson.notebook)["cells"]
        assert [cell.id for cell in copy.cells] == [
            c["id"] for c in whole if "teacher" not in notebooks.tags(c)
        ]
        text = (folder / lesson.notebook).read_text(encoding="utf-8")
        assert "booklet(" not in text
        assert not [one.id for one in lesson.exercises if not one.is_open and one.worked in text]


def test_the_teachers_copy_has_guides_answers_and_the_desk(tmp_path):
    assert main(["lessons", str(tmp_path), "--teacher"]) == 0
    assert (tmp_path / copies.DESK).is_file() and (tmp_path / "data/sample-class.csv").is_file()
    for lesson in course.lessons():
        copy = nbformat.read(tmp_path / lesson.notebook, 4)
        nbformat.validate(copy)
        assert len(copy.cells) == len(notebooks.bundled_notebook(lesson.notebook)["cells"]) + 1
        assert f"(guides/{lesson.number}.md)" in copy.cells[1].source
        assert "Answers" in (tmp_path / f"guides/{lesson.number}.md").read_text(encoding="utf-8")


def test_an_update_replaces_only_what_nobody_has_typed_in(tmp_path):
    names = ["untouched.ipynb", "run.ipynb", "edited.ipynb", "broken.ipynb", "deleted.ipynb"]
    copies.update(tmp_path, dict.fromkeys(names, notebook("old")) | {"data/decks.csv": b"1"}, "pupils")
    printed = nbformat.v4.new_output("stream", text="42")
    (tmp_path / "run.ipynb").write_bytes(notebook("old", "", outputs=[printed]))
    edits = {"edited.ipynb": notebook("mine"), "broken.ipynb": b"{", "data/decks.csv": b"our box"}
    for name, data in edits.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "deleted.ipynb").unlink()

    for release in ("new", "newer"):
        changes = copies.update(
            tmp_path, dict.fromkeys(names, notebook(release)) | {"data/decks.csv": b"2"}, "pupils"
        )
        assert changes.kept == list(edits)
        for name in [*names, "data/decks.csv"]:
            assert (tmp_path / name).read_bytes() == edits.get(name, notebook(release))


def test_a_lesson_restored_while_an_update_was_waiting_gets_the_next_one(tmp_path):
    copies.update(tmp_path, {"a.ipynb": notebook("first")}, "pupils")
    (tmp_path / "a.ipynb").write_bytes(notebook("damaged"))
    assert copies.update(tmp_path, {"a.ipynb": notebook("second")}, "pupils").kept == ["a.ipynb"]
    (tmp_path / "a.ipynb").write_bytes(notebook("second"))
    assert copies.update(tmp_path, {"a.ipynb": notebook("third")}, "pupils").updated == ["a.ipynb"]


def test_with_no_new_version_nothing_is_written_or_reported(tmp_path):
    files = {"a.ipynb": notebook("one"), "b.ipynb": notebook("two")}
    copies.update(tmp_path, files, "pupils")
    (tmp_path / "a.ipynb").write_bytes(notebook("mine"))
    before = contents(tmp_path)
    assert copies.update(tmp_path, files, "pupils") == copies.Changes()
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "manifest", [b"", b"[]", b"\xff", b'{"version": 1}', b'{"version": "1", "files": 2}']
)
def test_with_a_damaged_manifest_every_difference_is_kept(tmp_path, manifest):
    (tmp_path / copies.MANIFEST).write_bytes(manifest)
    (tmp_path / "a.ipynb").write_bytes(notebook("someone's"))
    changes = copies.update(tmp_path, {"a.ipynb": notebook("ours"), "b.ipynb": notebook("ours")}, "pupils")
    assert (changes.kept, changes.added) == (["a.ipynb"], ["b.ipynb"])
    assert (tmp_path / "a.ipynb").read_bytes() == notebook("someone's")


def test_a_manifest_of_version_1_still_tells_what_is_untouched(tmp_path):
    shutil.copyfile(SAMPLE, tmp_path / copies.MANIFEST)
    (tmp_path / "lesson.ipynb").write_bytes(notebook("print(1)"))
    assert copies.update(tmp_path, {"lesson.ipynb": notebook("print(2)")}, "pupils").updated == [
        "lesson.ipynb"
    ]


def test_a_folder_from_a_newer_release_is_left_alone(tmp_path):
    (tmp_path / copies.MANIFEST).write_text(json.dumps({"version": 2}))
    with pytest.raises(BadInput, match="newer dcode"):
        copies.write_copy(tmp_path)
    assert len(contents(tmp_path)) == 1


@pytest.mark.slow
@pytest.mark.parametrize("first, then", [([], ["--teacher"]), (["--teacher"], [])])
def test_the_two_copies_are_never_mixed(tmp_path, capsys, first, then):
    main(["lessons", str(tmp_path), *first])
    before = contents(tmp_path)
    assert main(["lessons", str(tmp_path), *then]) == 2
    assert "never mixed" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_a_file_or_the_originals_are_refused_as_the_folder(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["lessons", str(tmp_path / "notes")]) == 2
    assert "is a file" in capsys.readouterr().err
    assert main(["lessons", str(bundled("notebooks"))]) == 2
    assert "originals" in capsys.readouterr().err


def test_a_stored_record_of_an_offered_lesson_still_counts(tmp_path):
    sample = Path(__file__).parents[2] / "samples" / "lessons-1-offered.json"
    (tmp_path / copies.MANIFEST).write_bytes(sample.read_bytes())
    (tmp_path / "a.ipynb").write_bytes(notebook("second"))
    assert copies.update(tmp_path, {"a.ipynb": notebook("third")}, "pupils").updated == ["a.ipynb"]


def test_a_teachers_folder_from_the_first_release_is_updated_and_keeps_its_edits(tmp_path):
    """The sample is part of what commit 37e2da1 wrote, with the lessons' outputs cleared."""
    shutil.copytree(SAMPLE.with_name("teachers-folder-1"), tmp_path, dirs_exist_ok=True)
    edits = {}
    for name in ("03-challenge-room.ipynb", "guides/03.md"):
        edits[name] = (tmp_path / name).read_bytes().replace(b"challenge room", b"puzzle room")
        (tmp_path / name).write_bytes(edits[name])
    changes = copies.write_copy(tmp_path, teacher=True)
    assert (sorted(changes.updated), changes.kept) == (["00-start-here.ipynb", "guides/00.md"], list(edits))
    for name, data in (copies.teachers_files() | edits).items():
        assert (tmp_path / name).read_bytes() == data
