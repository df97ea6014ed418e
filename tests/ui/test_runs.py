"""Long runs, with this file standing in for the browser that sends the ticks."""

import copy
import pickle
from random import Random

import pytest

from dcode import island, lesson
from dcode.errors import BadInput
from dcode.ui.runs import deferring, long_run, run


@pytest.fixture
def shown(monkeypatch):
    """The widgets that a notebook would show. Each tick plays as few games as it can."""
    widgets = []
    monkeypatch.setattr(deferring, "has_a_screen", lambda: True)
    monkeypatch.setattr("IPython.display.display", widgets.append)
    monkeypatch.setattr(run, "SLICE", -1)
    yield widgets
    for widget in list(long_run._open):
        widget.close()


def send(widget, gesture, times=1):
    for _ in range(times):
        widget._handle_custom_msg({"gesture": gesture}, [])
    assert not widget.problem


def text(widget):
    """What it says once no tick is due."""
    while widget.state["due"]:
        send(widget, "tick")
    return "".join(part["text"] for part in widget.state["parts"])


@pytest.mark.parametrize("simulate", [island.simulate, island.tournament])
def test_slices_stops_and_other_runs_change_no_game(shown, simulate):
    runs = [simulate(3, games=games, seed=games, later=True) for games in (9, 30)]
    lesson.later(runs)(lambda: print(*runs))
    (widget,) = shown
    still = widget.still()
    assert widget.state["done"] == 0
    for gesture in ("tick", "stop", "tick", "go_on"):
        send(widget, gesture, times=3)
    whole = [simulate(3, games=games, seed=games) for games in (9, 30)]
    assert text(widget) == "{} {}\n".format(*whole)
    assert [one.columns() for one in runs] == [one.columns() for one in whole]
    send(widget, "stop")  # a tap that came too late
    assert widget.state["words"] == "Played 39 games." and widget.still() == still


def test_a_stopped_run_reports_on_its_games_so_far_and_the_next_cell_gets_them_all(shown):
    duel = island.tournament(2, games=20, later=True)
    lesson.later(duel)(lambda: print(duel))
    lesson.later(duel)(lambda: print(island.compare({"A": duel, "B": duel}).columns()["name"]))
    first, second = shown
    send(first, "stop")
    assert not text(first) and "too few" in first.state["words"]
    send(second, "go_on")
    send(first, "tick", times=3)
    send(first, "stop")
    assert text(first) == f"{island.tournament(2, games=6)}\n"
    assert "A (only 6 played)" in text(second)
    assert {one.state["words"] for one in shown} == {
        "Stopped after 6 of 20 games. These results rest on those alone."
    }
    assert duel.columns() == island.tournament(2, games=20).columns()
    send(first, "go_on")
    assert text(first).startswith("20 games.")


def test_a_comparison_waits_to_be_shown_but_not_to_be_used(shown):
    def chart(**later):
        return island.compare({seed: island.simulate(games=5, seed=seed, **later) for seed in (1, 2)})

    waiting = chart(later=True)
    assert "A run of 10 games" in waiting._repr_mimebundle_()["image/svg+xml"]
    assert [widget.state["done"] for widget in long_run._open] == [0]
    assert (waiting.svg, repr(waiting)) == (chart().svg, repr(chart()))


def test_a_report_sees_names_as_they_were_when_its_cell_ran(shown):
    exec("n = 1\n@lesson.later()\ndef report():\n    print(n)\nn = 2", {"lesson": lesson})
    assert text(shown[0]) == "1\n"


@pytest.mark.parametrize(
    ("error", "words"), [(ZeroDivisionError, "In mine, line"), (KeyboardInterrupt, "interrupted")]
)
def test_a_run_that_breaks_says_why_and_never_passes_for_a_whole_one(shown, error, words):
    def mine(rng):
        print("thinking")
        if rng.random() < 0.5:  # in the third game
            raise error

    games = island.repeat(mine, games=9, later=True)
    lesson.later(games)(lambda: print("never"))
    assert text(shown[0]) == "thinking\n" * 3 and words in shown[0].state["error"]
    assert shown[0].state["words"] == "Stopped by an error, after 2 of 9 games."
    with pytest.raises((ZeroDivisionError, BadInput)):
        len(games)


def test_a_mistake_in_a_report_comes_after_what_it_printed_and_a_flood_is_cut(shown):
    lesson.later()(lambda: print("x" * 10**6) or 1 / 0)
    assert text(shown[0]) == "x" * long_run.MOST_LETTERS + long_run.CUT
    assert "ZeroDivisionError" in shown[0].state["error"]


def test_with_no_screen_all_is_done_at_once(capsys):
    rolls, rng = island.repeat(Random.random, games=4, seed=7, later=True), Random(7)
    lesson.later(rolls)(lambda: print(list(rolls)))
    assert capsys.readouterr().out == f"{[rng.random() for _ in range(4)]}\n"


@pytest.mark.parametrize("later", [False, True])
def test_results_can_be_copied_and_pickled(later):
    for copied in (copy.deepcopy, lambda results: pickle.loads(pickle.dumps(results))):
        assert copied(island.simulate(games=3, later=later)).columns() == island.simulate(games=3).columns()


@pytest.mark.parametrize(
    ("misuse", "advice"),
    [
        (lambda: lesson.later(print), "empty brackets"),
        (lambda: lesson.later()(lambda results: None), "takes nothing"),
        (lambda: island.repeat(3), "name of a function"),
        (lambda: island.simulate(games=0, later=True), "number of games"),
    ],
)
def test_misuse_is_refused_in_the_cell_itself(misuse, advice):
    with pytest.raises(BadInput, match=advice):
        misuse()


def test_a_stop_that_waited_behind_an_endless_game_does_not_hide_why_it_ended(shown):
    def endless(rng):
        raise KeyboardInterrupt

    lesson.later(island.repeat(endless, later=True))(lambda: None)
    for gesture in ("tick", "stop", "tick"):
        send(shown[0], gesture)
    assert shown[0].state["error"] == run.INTERRUPTED and not shown[0].state["unfinished"]
