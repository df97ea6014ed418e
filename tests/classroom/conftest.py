from dataclasses import replace
from pathlib import Path

import pytest

from dcode.classroom.lessons import course
from dcode.classroom.lessons.lesson_file import read_lesson
from dcode.files.records import Progress, file_name


@pytest.fixture
def hand_in(tmp_path):
    """Writes a pupil's progress into a folder, and returns the folder."""
    folder = tmp_path / "Year 4 – élèves"

    def hand_in(name, cards=None, exercises=None, below=""):
        (folder / below).mkdir(parents=True, exist_ok=True)
        text = Progress(name, cards or {}, exercises or {}).to_json()
        (folder / below / file_name(name)).write_text(text, encoding="utf-8")
        return folder

    return hand_in


@pytest.fixture
def sample_lesson(monkeypatch):
    """Stands in for lesson 12, with a question that is open, one that has moved, and two that are retired."""
    sample = read_lesson(Path(__file__).parents[1] / "samples" / "lesson-1-open.toml")
    sample, real = replace(sample, number="12"), course.lesson
    monkeypatch.setattr(course, "lesson", lambda number: sample if number == "12" else real(number))
    return sample
