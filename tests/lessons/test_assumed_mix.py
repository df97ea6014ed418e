"""Our assumed mix is named once a lesson, and wherever a figure can travel alone."""

import json

import pytest

from dcode import island, odds
from dcode.classroom.lessons import course
from dcode.classroom.notebooks import bundled_notebook, for_pupils
from dcode.classroom.printing.guides import guide_markdown


@pytest.mark.parametrize("number", range(12, 18))
def test_a_lesson_says_it_once_and_so_does_its_guide(number):
    lesson = course.lesson(number)
    assert json.dumps(for_pupils(bundled_notebook(lesson.notebook))).count("assumed mix") == 1
    assert guide_markdown(lesson).count("assumed mix") == 1


def test_a_chart_says_it_unless_it_is_told_not_to():
    tests = {seed: island.simulate(games=2, seed=seed) for seed in (1, 2)}
    assert "assumed mix" in island.compare(tests).alt
    assert "assumed mix" not in island.compare(tests, note=False).svg
    charts = [odds.chart("Q", lambda _: True, exact=odds.opens(24), note=note) for note in ("", False)]
    assert [chart.state["note"] for chart in charts] == [island.decks().note, ""]
