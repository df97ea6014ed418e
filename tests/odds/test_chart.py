from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest

from dcode import island, odds
from dcode.errors import BadInput
from dcode.files import progress
from dcode.ui.runs import run

DIE = dict.fromkeys(range(1, 7), Fraction(1, 6))


def coin(rng):
    return rng.random() < 0.6


def finish(chart, size):
    chart.run(size)
    while (row := next(row for row in chart.state["rows"] if row["size"] == size))["done"] < size:
        chart.more(size)
    return row


def test_trials_close_in_on_an_answer_that_stays_hidden_until_asked_for():
    chart = odds.chart("Stone?", coin, exact=odds.next_chest()["stone"], seed=1)
    assert [row["size"] for row in chart.state["rows"]] == [1, 10, 100, 10_000]
    row, error = finish(chart, 10_000), (60 * 40 / 10_000) ** 0.5
    assert row["at"] == pytest.approx(60, abs=4 * error)
    assert row["interval"] == pytest.approx([row["at"] - 1.96 * error, row["at"] + 1.96 * error], abs=0.03)
    assert (chart.state["exact"], chart.state["finding"]) == (None, "")
    chart.reveal()
    assert chart.state["exact"] == 60
    assert chart.state["finding"].startswith("The exact chance is 3/5, which is 60%. 10,000 trials gave")
    assert "our assumed mix" in chart.state["note"]


def test_a_seed_replays_a_run_however_it_is_sliced(monkeypatch):
    whole = finish(odds.chart("Q", coin, seed=7), 10_000)
    monkeypatch.setattr(run, "SLICE", 0.0005)
    assert finish(odds.chart("Q", coin, seed=7), 10_000) == whole
    assert finish(odds.chart("Q", coin, seed=8), 10_000) != whole


def test_earlier_runs_are_marked_but_do_not_pile_up():
    chart = odds.chart("Q", coin, seed=1)
    ends = [finish(chart, 100)["at"] for _ in range(50)]
    assert chart.state["rows"][2]["earlier"] == ends[-31:-1]
    assert len(set(ends)) > 5


def test_the_still_picture_depends_on_the_arguments_alone():
    chart = odds.chart("<b>Q</b> & A", coin, exact=0.6, start=100)
    before = chart.still()
    chart.guess(0.3)
    chart.reveal()
    finish(chart, 100)
    assert chart.still() == before == odds.chart("<b>Q</b> & A", coin, exact=0.6, start=100).still()
    assert "<b>Q</b> & A" in "".join(ElementTree.fromstring(before["image/svg+xml"]).itertext())


def parts(piece, name):
    return ElementTree.fromstring(piece).findall(f".//*[@class='oc-{name}']")


def test_the_live_pieces_show_what_the_figures_say():
    names = ["<b>A</b>", "B"]
    chart = odds.chart("Q", lambda rng: rng.choice(names), exact=dict.fromkeys(names, 0.5), seed=1)
    chart.tally(counts=["1", "3"])
    earlier, row = finish(chart, 100), finish(chart, 100)
    assert "oc-line" not in str(chart.state["pieces"]) and "oc-level" not in str(chart.state["pieces"])
    chart.reveal()
    track, columns = chart.state["pieces"]["rows"][2], chart.state["pieces"]["columns"]
    assert [bar.get("width") for bar in parts(track, "bar")] == [row["words"]]
    assert [ring.get("cx") for ring in parts(track, "earlier")] == [earlier["words"]]
    assert sorted({float(side.get("x2")[:-1]) for side in parts(track, "interval")}) == row["interval"]
    assert [line.get("x") for line in parts(track, "line")] == ["50%"]
    assert [column.get("height") for column in parts(columns, "ours")] == ["31.25%", "93.75%"]  # of 80%
    assert names[0] in ElementTree.fromstring(columns).itertext()


def test_a_rare_result_is_not_called_impossible():
    chart = odds.chart("Q", coin, exact=Fraction(1, 5000))
    chart.reveal()
    assert chart.state["finding"] == "The exact chance is 1/5000, which is about 0.02%."


@pytest.mark.parametrize(("first", "verdict"), [(0.5, "No clear difference"), (0.6, "It looks unfair")])
def test_a_fair_share_is_judged_by_the_interval(first, verdict):
    chart = odds.chart(
        "Q", lambda rng: "A" if rng.random() < first else "B", fair={"A": 0.5, "B": 0.5}, seed=1
    )
    finish(chart, 10_000)
    assert chart.state["finding"].startswith(verdict)


def test_shared_wins_and_no_exact_answer():
    chart = odds.chart("Q", lambda rng: {"A": 0.5, "B": 0.5}, outcomes=["A", "B", "C"], unit="game", most=50)
    assert finish(chart, 50)["detail"] == "25 of 50"
    assert [bar["simulated"][1] for bar in chart.state["columns"]["bars"]] == ["50.0%", "50.0%", "0.0%"]
    assert chart.state["finding"].startswith("We have no exact answer here. 50 games")


def test_wide_ranges_are_banded_and_numpy_is_welcome():
    chart = odds.chart("Q", lambda rng: np.int64(rng.randint(-500, 5000)), seed=1)
    finish(chart, 100)
    bars = chart.state["columns"]["bars"]
    assert len(bars) <= 37
    assert sum(float(bar["simulated"][1][:-1]) for bar in bars) == pytest.approx(100)
    assert finish(odds.chart("Q", lambda rng: np.float64(1) > 0), 10)["words"] == "100%"


def test_the_guess_and_tally_come_back_for_the_same_pupil_only():
    progress.choose("Sample Pupil 1")
    chart = odds.chart("Stone?", coin)
    chart.guess(0.25)
    chart.tally(counts=[" 1,200", "800"])
    again = odds.chart("Stone?", coin)
    assert (again.state["guess"], again.state["class"]["detail"]) == (0.25, "1,200 of 2,000")
    progress.choose("Sample Pupil 2")
    assert (again.state["guess"], again.state["class"]["done"]) == (None, 0)


def test_a_tally_can_be_emptied():
    chart = odds.chart("Q", coin)
    chart.tally(counts=["3", "4"])
    chart.tally(counts=["", ""])
    assert odds.chart("Q", coin).state["class"]["done"] == 0


def test_numbers_are_tallied_in_boxes_or_as_a_list():
    few = odds.chart("Die", lambda rng: rng.randint(1, 6), exact=DIE)
    few.tally(counts=["1", "", "", "", "", "3"])
    assert few.state["class"]["words"] == "4.75"
    many = odds.chart("Chests", lambda rng: 12, exact=odds.chests_to_win())
    many.tally(results="12, 14;10 13 x 2")
    assert (many.state["class"]["words"], many.state["results"]) == ("12.4", "10 12 13×2 14")
    for typed, message in (("12 5", "5 cannot happen"), ("12 ten", "not 'ten'"), ("12x-1", "from 0")):
        with pytest.raises(BadInput, match=message):
            many.tally(results=typed)
    assert many.state["results"] == "10 12 13×2 14"


def chests_opened(rng):
    return island.play(seed=rng).chests


def axes(chart):
    return chart.state["scale"], [bar["name"] for bar in chart.state["columns"]["bars"]]


@pytest.mark.parametrize("typed", ["28 31 -4", "283130", "28 3130", "28 310"])
def test_a_mistyped_tally_is_refused(typed):
    chart = odds.chart("Q", chests_opened)
    chart.tally(results="8 28 31 50")  # the shortest game and the longest
    before = chart.state
    with pytest.raises(BadInput, match="does not look right: the computer's results are from"):
        chart.tally(results=typed)
    assert chart.state == before


def test_a_wrong_tally_can_be_taken_back_and_the_axes_recover():
    chart = odds.chart("Q", chests_opened)
    chart.tally(results="28 31")
    before = axes(chart)
    chart.tally(results="28 31 82")
    assert axes(chart) != before
    chart.undo_tally()
    assert (axes(chart), odds.chart("Q", chests_opened).state["results"]) == (before, "28 31")
    chart.clear_tally()
    chart.clear_tally()
    assert odds.chart("Q", chests_opened).state["results"] == ""
    chart.undo_tally()
    assert chart.state["results"] == "28 31"


def test_a_mistyped_tally_that_is_already_saved_opens_and_can_be_mended():
    fresh = odds.chart("Q", chests_opened)
    progress.save_exercise(f"{fresh._key}-tally", answer="28*1 283130*1")
    chart = odds.chart("Q", chests_opened)
    assert chart.state["results"] == "28 283130"
    chart.tally(results="28 31 30")
    assert axes(chart) == axes(fresh)


def test_a_long_tally_is_saved_too():
    def chart():
        return odds.chart("Q", lambda rng: rng.randint(1, 100))

    for typed in (" ".join(map(str, range(1, 101))), "7", ""):
        chart().tally(results=typed)
        assert chart().state["results"] == typed


def test_one_trial_says_what_came_up_and_whose_share_the_bar_is():
    chart = odds.chart("Q", lambda rng: "Seat 3", outcomes=["Seat 1", "Seat 2", "Seat 3"])
    row = finish(chart, 1)
    assert (row["words"], row["detail"], row["at"]) == ("Seat 3", "Seat 1: 0%", 0)


def test_the_next_pupil_sees_neither_the_last_ones_runs_nor_the_answer():
    progress.choose("Sample Pupil 1")
    chart = odds.chart("Q", coin, exact=0.6, start=10)
    before = chart.state
    finish(chart, 100)
    chart.reveal()
    chart.tally(counts=["3", "4"])
    progress.choose("Sample Pupil 2")
    assert chart.state == before | {"owner": "Sample Pupil 2"}


def test_an_error_in_a_pupils_trial_is_shown():
    chart = odds.chart("Q", lambda rng: 1 / int(rng.random() > 0.01) > 0, seed=1)
    chart._receive({"gesture": "run", "arguments": {"size": 10_000}})
    start, place, line, reason = chart.problem.splitlines()
    assert (start, reason) == ("The trial stopped with an error.", "ZeroDivisionError: division by zero")
    assert place.startswith("In your code, line") and "1 / int(rng.random() > 0.01)" in line


@pytest.mark.parametrize(
    ("trial", "options", "message"),
    [
        (True, {}, "must be a function"),
        (lambda rng: None, {}, "`return`"),
        (lambda rng: 0.5, {}, "a whole number"),
        (lambda rng: "A", {}, "outcomes by name"),
        (lambda rng: "C", {"outcomes": ["A", "B"]}, "not one of: A, B"),
        (coin, {"outcomes": ["A"]}, "two outcomes"),
        (coin, {"exact": 60}, "from 0 to 1"),
        (coin, {"exact": 0.6, "fair": 0.5}, "not both"),
        (lambda rng: 1, {"exact": 3.5}, "a dict"),
        (lambda rng: 1, {"exact": {1: 0.5}}, "add up to 1"),
        (coin, {"most": 0}, "most trials"),
    ],
)
def test_a_bad_chart_is_refused_in_words(trial, options, message):
    with pytest.raises(BadInput, match=message):
        odds.chart("Q", trial, **options)
