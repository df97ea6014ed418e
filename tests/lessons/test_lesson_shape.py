"""What every lesson has in common."""

import ast
import re
from importlib import import_module

import nbformat
import pytest

import dcode
from dcode.classroom.lessons import course
from dcode.classroom.lessons.copies import DESK
from dcode.classroom.notebooks import START_LINE, tags
from dcode.files.bundled import bundled
from dcode.ui import LIVE_VIEW

FACES = ("search", "island", "odds", "lesson", "teacher")
NAMES = [lesson.notebook for lesson in course.lessons()]
INVESTIGATIONS = [lesson.notebook for lesson in course.lessons() if lesson.is_investigation]

every_lesson = pytest.mark.parametrize("lesson", course.lessons(), ids=lambda lesson: lesson.number)
every_notebook = pytest.mark.parametrize("name", [*NAMES, DESK])


def cells(name, kind=None, *, teachers=False):
    found = nbformat.read(bundled("notebooks") / name, 4).cells
    return [c for c in found if kind in (None, c.cell_type) and (teachers or "teacher" not in tags(c))]


def is_widget(output):
    return re.fullmatch(r"<[A-Z][^<>]*>", output.get("data", {}).get("text/plain", ""))


def test_the_course_is_nineteen_lessons_three_investigations_and_the_desk():
    assert sorted(path.name for path in bundled("notebooks").glob("*.ipynb")) == [*NAMES, DESK]
    assert [name[:2] for name in NAMES] == [f"{number:02}" for number in range(22)]
    assert [one.number for one in course.lessons() if one.is_investigation] == ["19", "20", "21"]


@every_lesson
def test_it_opens_with_its_question_and_how_to_start(lesson):
    opening = [f"# {lesson.title}", f"**{lesson.question}**", f"*{lesson.byline}*", START_LINE]
    assert cells(lesson.notebook)[0].source.strip().split("\n\n") == opening


@every_lesson
def test_it_ends_with_a_question_and_every_link_leads_to_a_lesson(lesson):
    prose = "\n".join(cell.source for cell in cells(lesson.notebook, "markdown"))
    headings = re.findall("^## (.*)", prose, re.MULTILINE)
    assert headings[-3 if lesson.number == "00" else -1] == "One last question"  # 00 ends with its map
    links = re.findall(r"\]\(([^) ]*)", prose)
    assert set(links) <= set(NAMES)
    assert set(NAMES[int(lesson.number) + 1 :][:1]) <= set(links)


@every_lesson
def test_cells_are_few_and_short(lesson):
    # An investigation is one long page, and builds all that a lesson would take from the library.
    most_cells, most_words, most_lines = (70, 80, 12) if lesson.is_investigation else (45, 60, 10)
    assert len(cells(lesson.notebook)) <= most_cells
    for cell in cells(lesson.notebook, "markdown"):
        prose = re.sub(r"^[|#].*", "", cell.source.replace(START_LINE, ""), flags=re.MULTILINE)
        assert len([word for word in prose.split() if re.search(r"\w", word)]) < most_words, cell.source
        assert "$" not in cell.source, "the plain pages and the class link do not typeset LaTeX"
    for cell in cells(lesson.notebook, "code"):
        assert len([line for line in cell.source.splitlines() if line.strip()]) <= most_lines, cell.source


@every_lesson
def test_there_is_something_to_touch_at_once_and_a_name_to_save_under(lesson):
    first = [output for cell in cells(lesson.notebook)[:3] for output in cell.get("outputs", [])]
    assert any(map(is_widget, first))
    assert re.search(
        r"lesson\.who\(|dcode\.room\(", "".join(c.source for c in cells(lesson.notebook, "code"))
    )


@every_lesson
def test_hidden_code_has_a_label_and_typed_code_is_declared(lesson):
    for cell in cells(lesson.notebook, "code"):
        if cell.metadata.get("jupyter", {}).get("source_hidden"):
            assert cell.source.startswith("# ") and "type-here" not in tags(cell), cell.source
    assert lesson.typing == any("type-here" in tags(cell) for cell in cells(lesson.notebook))


@every_notebook
def test_it_is_saved_run_with_still_pictures(name):
    path = bundled("notebooks") / name
    nbformat.validate(nbformat.read(path, 4))
    assert path.stat().st_size < 600_000
    assert LIVE_VIEW not in path.read_text(encoding="utf-8")
    code = cells(name, "code", teachers=True)
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for output in (output for cell in code for output in cell.outputs):
        assert output.output_type != "error" and output.get("name") != "stderr"
        data = output.get("data", {})
        if "image/png" in data and name in INVESTIGATIONS:
            continue  # a chart by matplotlib: see test_investigations.py
        if is_widget(output) or any(kind.startswith("image/") for kind in data):
            # An untrusted notebook shows an <img>, but no bare SVG.
            assert re.search(r'<img [^>]*alt="[^"]', data.get("text/html", "")), data["text/plain"]


@every_notebook
def test_it_uses_only_exported_names(name):
    exported = {face: set(import_module(f"dcode.{face}").__all__) for face in FACES}
    exported["dcode"] = {*dcode.__all__, *FACES}
    # ast refuses a line of %pip or !shell, so there is none.
    tree = ast.parse("\n".join(cell.source for cell in cells(name, "code", teachers=True)))
    faces = {"dcode"}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            assert not [alias.name for alias in node.names if alias.name.startswith("dcode.")]
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("dcode"):
            names = {alias.name for alias in node.names}
            assert names <= exported.get(node.module.removeprefix("dcode."), set())
            faces |= names & set(FACES)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            assert not node.attr.startswith("_")
            if isinstance(node.value, ast.Name) and node.value.id in faces:
                assert node.attr in exported[node.value.id]
