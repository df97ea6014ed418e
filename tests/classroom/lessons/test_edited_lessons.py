"""A lesson's file in the working folder takes the place of ours."""

import zipfile

import pytest

from dcode import lesson
from dcode.classroom.lessons import copies, course
from dcode.classroom.printing import guides
from dcode.classroom.routes import pages, pyodide, served, site_pages
from dcode.errors import BadInput
from dcode.files.bundled import bundled

NAME = "data/lessons/01.toml"
OURS = course.our_lessons()[1]
FIRST, GUESS = OURS.exercises[0], OURS.guesses[0]


@pytest.fixture
def edit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / NAME).parent.mkdir(parents=True)

    def edit(old, new, encoding="utf-8"):
        text = (bundled("data").parent / NAME).read_text(encoding="utf-8")
        assert old in text
        (tmp_path / NAME).write_text(text.replace(old, new, 1), encoding=encoding)

    return edit


def test_an_edit_shows_at_once(edit):
    for words, encoding in (("Mine?", "utf-8"), ("Mène?", "utf-16")):
        edit(GUESS.question, words, encoding)
        assert lesson.guess(GUESS.id).state["question"] == words
    edit(OURS.guide.aim, "My own aim.")
    assert "My own aim." in guides.guide_markdown(course.lesson(1))
    assert course.our_lessons()[1] == OURS


def test_a_question_that_it_lacks_is_still_asked(edit):
    edit(f'id = "{FIRST.id}"', 'id = "01-mine"')
    assert [lesson.exercise(id).state["question"] for id in ("01-mine", FIRST.id)] == [FIRST.question] * 2
    assert FIRST.id not in [one.id for one in course.lesson(1).exercises]


@pytest.mark.parametrize(
    ("new", "message"),
    [
        ('id = "01-', "line"),
        ('id = "mine"', "must begin with the lesson's number, 01"),
        (f'id = "{GUESS.id}"', "two questions have the id"),
        ('id = "01-mine"\nhnts = []', "unknown key, `hnts`"),
    ],
)
def test_a_broken_file_is_named_and_spoils_no_other_lesson(edit, new, message):
    edit(f'id = "{FIRST.id}"', new)
    with pytest.raises(BadInput, match=f"{NAME} cannot be read: .*{message}"):
        lesson.exercise(FIRST.id)
    assert lesson.exercise(course.lesson(2).exercises[0].id).state["question"]


@pytest.mark.slow
def test_the_teachers_copy_has_the_files_and_its_guides_follow_them(edit, tmp_path, monkeypatch):
    copies.write_copy(tmp_path, teacher=True)
    assert (tmp_path / NAME).is_file() and not course.edited_files() and NAME not in copies.pupils_files()
    monkeypatch.chdir(tmp_path / "guides")
    for aim, shown in (("My own aim.", "My own aim."), ("\\broken\\q", OURS.guide.aim[:30])):
        edit(OURS.guide.aim, aim)
        copies.write_copy(tmp_path, teacher=True)
        assert shown in (tmp_path / "guides" / "01.md").read_text(encoding="utf-8")
        assert aim in (tmp_path / NAME).read_text(encoding="utf-8")


def test_it_travels_with_the_link_and_the_site(edit, tmp_path):
    edit(GUESS.question, "Mine?")
    served.prepare(tmp_path / "served", None, None)
    assert [path.name for path in (tmp_path / "served").rglob("*.toml")] == ["01.toml"]
    pyodide.write_our_wheel(tmp_path, course.edited_files())
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert b"Mine?" in wheel.read(f"dcode/{NAME}")
    assert "Mine?" in "".join(
        map(site_pages.cell_html, site_pages.as_asked_today(pages.pupils_page(OURS))["cells"])
    )
