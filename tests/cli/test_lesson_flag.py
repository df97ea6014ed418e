"""`--lesson` takes a number or a notebook."""

import pytest

from dcode.cli import build_parser, main
from tests.support.own_notebooks import code, save, words


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_path_is_made_whole_so_that_a_class_resumes_from_anywhere(tmp_path):
    given = [build_parser().parse_args(["serve", "--lesson", text]).lesson for text in ("03", "mine.ipynb")]
    assert given == ["03", str(tmp_path / "mine.ipynb")]


@pytest.mark.parametrize("command", [["site", "web"], ["print", "keys"], ["report"]])
@pytest.mark.parametrize(("lesson", "message"), [("99", "no lesson 99"), ("lost.ipynb", "no file called")])
def test_a_lesson_that_is_not_there_makes_nothing(tmp_path, capsys, command, lesson, message):
    before = set(tmp_path.iterdir())
    assert main([*command, "--lesson", lesson]) == 2
    assert message in capsys.readouterr().err and set(tmp_path.iterdir()) == before


def test_a_notebook_has_no_guide(capsys):
    assert main(["print", "guides", "--lesson", "mine.ipynb"]) == 2
    assert "Only our lessons have guides" in capsys.readouterr().err


@pytest.mark.slow
def test_a_notebook_prints_beside_ours_with_its_cards_in_a_row(tmp_path, pages):
    cards = (code(f"dcode.play({card!r})") for card in (1, 2, "A1 + B1 = 7"))
    ask = code("from dcode import lesson\nlesson.ask('An eighth?', answer='1/8', places=2)")
    save(tmp_path / "mine.ipynb", words("# Mine"), code("import dcode"), *cards, ask)
    assert main(["print", "keys", "--lesson", "mine.ipynb", "1"]) == 0
    mine, ours = pages((tmp_path / "keys.pdf").read_bytes())
    assert all(text in mine for text in ("1 Solve each card.", "6 ways.", "1/8, or about 0.13"))
    assert "First dice" in ours
