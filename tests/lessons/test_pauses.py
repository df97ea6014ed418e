"""Where each guide tells the teacher to pause, held against the lesson's own screens."""

import re
from dataclasses import replace

import pytest

from dcode.classroom import notebooks
from dcode.classroom.lessons import course
from dcode.classroom.lessons.exercises import Exercise, written
from dcode.classroom.lessons.outline import outline_of
from dcode.classroom.printing import guides
from dcode.classroom.printing.paper import Paper

HEADING = "Pause, and use the wall"

each_lesson = pytest.mark.parametrize("lesson", course.lessons(), ids=lambda lesson: lesson.number)


def pauses(lesson):
    """Each pause's screen, and its words."""
    screens = {screen.number: screen for screen in outline_of(lesson.number)}
    return [(screens[number], words) for number, words in lesson.guide.pauses]


def questions(screen):
    return [item.asked for item in screen.items if item.kind in ("exercise", "guess")]


def said_on(screen):
    """The screen's prose and cards, and its questions with their answers and slips."""
    said = [notebooks.source(cell) for cell in screen.cells if cell["cell_type"] == "markdown"]
    said += [item.key for item in screen.items if item.kind in ("card", "proof")]
    for asked in questions(screen):
        said += [asked.question, str(asked.card or ""), *asked.choices]
        if isinstance(asked, Exercise) and asked.answer is not None:
            said += [written(asked.answer), asked.worked]
            said += [f"{written(slip.answer)} {slip.feedback}" for slip in asked.slips]
    return "\n".join(said)


def numbers(text):
    """Fractions and decimals stay whole, 1,000 is 1000, and the 1 of A1 is no number."""
    plain = re.sub(r"(?<=\d),(?=\d{3})", "", text).replace("−", "-")
    return set(re.findall(r"(?<!\w)-?\d+(?:[./]\d+)?", plain))


def with_pauses(*given, number="01"):
    lesson = course.lesson(1)
    return replace(lesson, number=number, guide=replace(lesson.guide, pauses=given))


def squeezed(text):
    return "".join(text.split())


def test_numbers_are_read_whole():
    assert numbers("A1: put −5,589 or 2/9 beside 2, 3 and 0.6.") == {"-5589", "2/9", "2", "3", "0.6"}


@each_lesson
def test_there_are_two_or_three_in_order(lesson):
    screens = [number for number, _ in lesson.guide.pauses]
    assert len(screens) in (2, 3)
    assert screens == sorted(set(screens))


@each_lesson
def test_each_is_on_a_screen_with_work_for_the_wall(lesson):
    for screen, words in pauses(lesson):
        kinds = {item.kind for item in screen.items if not item.about.get("given")}
        assert kinds, words
        for phrase, kind in {"bar chart": "guess", "Our class": "chart", "proofs": "proof"}.items():
            assert phrase not in words or kind in kinds, words


@each_lesson
def test_each_is_short_and_ends_with_one_question(lesson):
    for _, words in lesson.guide.pauses:
        assert len(words.split()) <= 25, words
        assert words.count("?") == 1 and words.endswith("?”"), words


@each_lesson
def test_the_numbers_quoted_are_the_screens_own(lesson):
    for screen, words in pauses(lesson):
        assert numbers(words) <= numbers(said_on(screen)), words


@each_lesson
def test_the_answers_put_side_by_side_are_the_right_one_and_a_known_slip(lesson):
    for screen, words in pauses(lesson):
        if not words.startswith("Put "):
            continue
        (asked,) = questions(screen)
        shown = words.partition(" Ask: ")[0]
        if named := set(re.findall("“(.*?)”", shown)):
            assert {asked.answer} < named <= set(asked.choices), words
        elif not isinstance(asked.answer, tuple):
            right = numbers(written(asked.answer))
            slips = numbers(" ".join(written(slip.answer) for slip in asked.slips))
            assert right < numbers(shown) <= right | slips, words


@each_lesson
def test_the_desk_and_the_markdown_name_each_screen(lesson):
    listed = guides.contents(lesson)["parts"][HEADING]
    for line, (screen, words) in zip(listed, pauses(lesson), strict=True):
        assert line.startswith(f"Screen {screen.number}, {screen.heading}") and line.endswith(words)
    bullets = "\n".join(f"- {line}" for line in listed).replace("<", "&lt;")
    assert f"## {HEADING}\n\n{bullets}\n" in guides.guide_markdown(lesson)


@pytest.mark.slow
@pytest.mark.parametrize("size", ["a4", "letter"])
def test_they_are_printed_on_each_guides_one_page(size, pages):
    lessons = course.lessons()
    for lesson, page in zip(lessons, pages(guides.guides_pdf(Paper(size), lessons)), strict=True):
        for line in guides.contents(lesson)["parts"][HEADING]:
            assert squeezed(line) in squeezed(page)


@pytest.mark.parametrize(
    ("number", "screen", "where"),
    [
        ("01", 2, "Screen 2, Make 7."),
        ("01", 3, "Screen 3, Add or take away?"),
        ("01", 99, "Screen 99."),
        ("01", 0, "Screen 0."),
        ("77", 2, "Screen 2."),
    ],
)
def test_a_screen_has_its_heading_if_it_can_be_found(number, screen, where):
    lesson = with_pauses((screen, "Talk."), number=number)
    assert f"- {where} Talk.\n" in guides.guide_markdown(lesson)


def test_a_guide_with_none_has_no_heading_for_them():
    assert HEADING not in guides.guide_markdown(with_pauses())


@pytest.mark.slow
def test_a_guide_prints_with_none_or_with_a_screen_that_is_missing(pages):
    none, missing = pages(guides.guides_pdf(Paper("a4"), [with_pauses(), with_pauses((99, "Talk."))]))
    assert squeezed(HEADING.upper()) not in squeezed(none)
    assert squeezed(f"{HEADING.upper()} • Screen 99. Talk.") in squeezed(missing)
