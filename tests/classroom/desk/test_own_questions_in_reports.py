import csv

import pytest

from dcode import lesson
from dcode.cli import main
from dcode.files import progress
from tests.support.own_notebooks import code, save, slide, words

ASKS = (
    'lesson.ask("What is 5 × 6?", answer=30, slips={11: "That is 5 + 6.", 56: "Those are its digits."})',
    'lesson.ask("How do you know?")',
    'lesson.ask("Which is harder?", choices=["Fives", "Sixes"])',
    'lesson.ask("What is 6 × 6?", answer=36)',
)


@pytest.fixture
def report(capsys):
    """Two pupils answer all but the last question. Returns what `dcode report` then prints."""
    for name, answers in (("Sample Pupil 1", ("11", "30")), ("Sample Pupil 2", ("56", "1", "2"))):
        progress.choose(name)
        marked, opened, poll = (eval(ask, {"lesson": lesson}) for ask in ASKS[:3])
        for answer in answers:
            marked.answer(answer)
        opened.write("I counted.", name)
        poll.commit("Sixes")

    def report(*options):
        assert main(["report", str(progress.home()), *map(str, options)]) == 0
        return " ".join(capsys.readouterr().out.split())

    return report


def test_pupils_files_alone_make_a_readable_report(report, tmp_path):
    text = report("--csv", tmp_path / "class.csv")
    assert "Who is stuck 1 Your own questions, exercise 1: What is 5 × 6? Sample Pupil 2" in text
    assert "answering 11 That is 5 + 6. Sample Pupil 1" in text and "Those are its digits." in text
    assert "How do you know? Sample Pupil 1: I counted." in text and "2 said Sixes" in text
    rows = csv.DictReader((tmp_path / "class.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [row["Your own questions, exercise 1: What is 5 × 6?"] for row in rows] == ["solved", "stuck"]


def test_a_number_leaves_out_all_but_that_lesson(report):
    text = report("--lesson", 1)
    assert "01 First dice" in text and "Not begun: Sample Pupil 1" in text and "5 × 6" not in text


@pytest.mark.slow
def test_the_notebook_adds_its_title_and_what_nobody_has_answered(report, tmp_path):
    cells = [code(ask, slideshow=slide()) for ask in ASKS]
    path = save(tmp_path / "mine.ipynb", words("# Products"), code("from dcode import lesson"), *cells)
    text = report("--lesson", path)
    assert "5 = Products, exercise 3: What is 6 × 6?" in text and "Sample Pupil 1 (1 of 2)" in text
    assert "Products: How do you know? Sample Pupil 1: I counted." in text
