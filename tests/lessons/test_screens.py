"""Every lesson is grouped into screens, and asks for reasons."""

import ast
import re

import nbformat
import pytest

from dcode.classroom.lessons import course
from dcode.classroom.notebooks import START_LINE, tags
from dcode.classroom.routes.lab_page import SCREENS_UP_TO_AGE
from dcode.files.bundled import bundled

every_lesson = pytest.mark.parametrize("lesson", course.lessons(), ids=lambda lesson: lesson.number)
young_lessons = pytest.mark.parametrize(
    "lesson", [one for one in course.lessons() if one.ages <= SCREENS_UP_TO_AGE], ids=lambda one: one.number
)


def cells(lesson):
    return nbformat.read(bundled("notebooks") / lesson.notebook, 4).cells


def slide(cell):
    return cell.metadata.get("slideshow", {}).get("slide_type")


def screens(lesson):
    """The cells that a pupil sees on each."""
    found = []
    for cell in cells(lesson):
        if slide(cell) == "slide":
            found.append([])
        if "teacher" not in tags(cell):
            found[-1].append(cell)
    return found


def widgets(screen):
    """The labels of what there is to touch, but for the name picker."""
    shown = [output.get("data", {}).get("text/plain", "") for c in screen for output in c.get("outputs", [])]
    return [text for text in shown if re.fullmatch(r"<[A-Z][^<>]*>", text) and "Who is" not in text]


def open_questions(screen):
    ids = re.findall(r'lesson\.exercise\("([^"]+)"\)', "\n".join(cell.source for cell in screen))
    return [asked for asked in map(course.exercise, ids) if asked.answer is None]


@every_lesson
def test_each_screen_has_a_heading_and_the_teachers_cells_are_its_notes(lesson):
    assert 5 <= len(screens(lesson)) <= 16
    for first, *_ in screens(lesson):
        assert first.cell_type == "markdown" and re.match("##? ", first.source), first.source
    for cell in cells(lesson):
        assert (slide(cell) == "notes") == ("teacher" in tags(cell)), cell.source


@every_lesson
def test_the_first_screen_has_something_to_touch(lesson):
    assert widgets(screens(lesson)[0])


@young_lessons
def test_a_screen_for_the_young_is_one_task_in_few_words(lesson):
    for screen in screens(lesson):
        text = "\n".join(cell.source for cell in screen if cell.cell_type == "markdown")
        prose = re.sub(r"^\|.*|\]\([^)]*\)", "", text.replace(START_LINE, ""), flags=re.MULTILINE)
        assert len([word for word in prose.split() if re.search(r"\w", word)]) <= 30, text
        assert len(widgets(screen)) <= 1, text


@every_lesson
def test_the_pupil_gives_a_reason_and_answers_the_last_question(lesson):
    [last] = [screen for screen in screens(lesson) if screen[0].source.startswith("## One last question")]
    asked = [question for screen in screens(lesson) for question in open_questions(screen)]
    assert len(open_questions(last)) == 1 and len(asked) >= 2
    assert lesson.ages > 9 or all(question.starters for question in asked)


@every_lesson
def test_after_a_warm_up_its_boards_wait_for_check(lesson):
    code = ast.parse("\n".join(cell.source for cell in cells(lesson) if cell.cell_type == "code"))
    calls = [node for node in ast.walk(code) if isinstance(node, ast.Call)]
    boards = [call for call in calls if ast.unparse(call.func) in ("dcode.play", "dcode.room")]
    waits = ["marking='check'" in ast.unparse(call) for call in sorted(boards, key=lambda call: call.lineno)]
    assert waits == sorted(waits) and waits.count(False) <= 2


@every_lesson
def test_whose_mix_and_whose_cards_is_said_once_at_most(lesson):
    pupils = [cell for screen in screens(lesson) for cell in screen]
    text = "\n".join(cell.source for cell in pupils).lower()
    assert len(re.findall("assumed mix", text)) <= 1
    assert len(re.findall("not the cards? in the box", text)) <= 1
