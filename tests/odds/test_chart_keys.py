"""Saved guesses and tallies outlive a change of wording."""

from pathlib import Path

import nbformat
import pytest

from dcode import odds
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.bundled import bundled
from dcode.files.text import Upload

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-1-charts.json"  # saved by the first release
SAVED = {
    "12-one-chest": (0.55, "0×13 1×7"),
    "12-two-stones": (0.45, "0×8 1×11 2"),
    "12-whole-game": (15, "12 14×2"),
    "13-head-start": (0.4, "0×5 1×2 2×2 3"),
    "14-opens-24": (0.2, "0×3 1×27"),
    "14-eight-stones": (12, "11 13 16"),
    "15-game-length": (26, "28 31"),
}


def coin(rng):
    return rng.random() < 0.5


@pytest.fixture
def released_work():
    progress.load(Upload(SAMPLE.name, SAMPLE.read_bytes()))


@pytest.mark.slow
def test_every_chart_in_a_lesson_has_an_id_and_opens_what_the_release_saved(released_work, monkeypatch):
    real, charts = odds.chart, {}

    def chart(*arguments, id, **options):
        assert id not in charts
        charts[id] = real(*arguments, id=id, **options).state

    monkeypatch.setattr(odds, "chart", chart)
    for path in bundled("notebooks").glob("[0-9]*.ipynb"):
        code, names = [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"], {}
        if with_charts := [source for source in code if "odds.chart(" in source]:
            exec("\n".join([code[0], *with_charts]), names)
    assert {id: (charts[id]["guess"], charts[id]["results"]) for id in SAVED} == SAVED
    assert charts["12-two-stones"]["boxes"] == [["Two stones", 8], ["One stone", 11], ["No stones", 1]]


def test_a_chart_with_no_id_keeps_its_key(released_work):
    assert odds.chart("How often does a chest hold a stone?", coin).state["guess"] == 0.55
    assert odds.chart("Reworded?", coin).state["guess"] is None


def test_an_id_outlives_the_words_and_tells_two_charts_apart():
    first = odds.chart("Heads?", coin, id="coin")
    first.guess(0.3)
    first.tally(counts=["4", "6"])
    reworded = odds.chart("¿Cara?", coin, outcomes=["Cara", "Cruz"], id="coin")
    assert (reworded.state["guess"], reworded.state["boxes"]) == (0.3, [["Cara", 4], ["Cruz", 6]])
    assert reworded.keep_as == first.keep_as
    assert odds.chart("Heads?", coin, id="another").state["guess"] is None


@pytest.mark.parametrize("id", ["", "two words", 12, "x" * 61])
def test_a_bad_id_is_refused(id):
    with pytest.raises(BadInput, match="id"):
        odds.chart("Heads?", coin, id=id)
