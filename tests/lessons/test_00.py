"""Lesson 00's answers, worked out without the library's solver, and its map of the course."""

import re
from itertools import product

from dcode.classroom.lessons import course
from dcode.files.bundled import bundled

PAIRS = list(product(range(1, 7), repeat=2))


def test_the_first_card_and_the_worksheet():
    assert [(red, blue) for red, blue in PAIRS if 9 in (red + blue, red - blue) and blue == 4] == [(5, 4)]
    assert [(red, blue) for red, blue in PAIRS if 7 in (red + blue, red - blue) and blue == 3] == [(4, 3)]
    assert [(b, r) for b, r in PAIRS if 2 in (b + r, b - r) and r == 4] == [(6, 4)]
    assert [(a, b) for a, b in PAIRS if 1 in (a + b, a - b) and 6 in (a, b)] == [(6, 5)]
    assert [(blue, red) for blue, red in PAIRS if 0 in (blue + red, blue - red) and blue == 2] == [(2, 2)]


def test_the_second_card():
    assert [(b, r) for b, r in PAIRS if 3 in (b + r, b - r) and b == 5] == [(5, 2)]


def test_the_exercises():
    assert [course.exercise("00-missing-number").answer] == [a for a, b in PAIRS if a + b == 8 and b == 2]
    assert {"+": 5 + 2, "−": 5 - 2}[course.exercise("00-which-sign").answer] == 3


def test_the_map_lists_every_other_lesson_as_it_is_today(harness):
    _, notebook = harness.read_lesson(bundled("notebooks") / "00-start-here.ipynb")
    text = "\n".join(cell.source for cell in notebook.cells)
    links = re.findall(r'\| \[([^]]+)\]\((\S+) "([^"]+)"\) (\d+)\+ ', text)
    rows = sorted(links, key=lambda link: link[1])
    assert rows == [(one.title, one.notebook, one.question, str(one.ages)) for one in course.lessons()[1:]]
