"""Wherever a pupil's function is called, a mistake shows their line and the reason, and none of our code."""

import pytest

from dcode import island, odds, search
from dcode.errors import BadInput, plain_words
from dcode.island import Move, Player

CARD = "A1 ? B1 = 12"


def broken(_):
    return [][0]


def broken_later(_):
    yield from ()
    yield [][0]


def forgetful(view):
    if view.moves:
        view.moves[0]


def play_at_table(player):
    table = island.table(1, computers=[player], seed=1)
    for _ in range(60):
        table._receive({"gesture": "go_on", "arguments": {"moment": table.state["moment"]}})
        if table.problem:
            return table.problem
    return ""


@pytest.mark.parametrize(
    "call",
    [
        lambda: island.play([broken]),
        lambda: island.simulate([broken]),
        lambda: island.tournament([island.eager, broken]),
        lambda: island.simulate([Player(give=broken)] * 3),
        lambda: island.table(1, computers=[Player(strategy=broken)]),
        lambda: odds.chart("Q", broken),
        lambda: odds.chart("Q", lambda rng: rng.random() > 0.2 or broken(rng), start=100),
        lambda: search.tree(CARD, mine=broken),
        lambda: search.race(CARD, mine=broken_later),
        lambda: search.plot(hash, broken, cards=[1]),
    ],
)
def test_an_error_keeps_its_type_and_shows_their_line(call):
    with pytest.raises(IndexError) as caught:
        call()
    assert type(caught.value) is IndexError
    shown = caught.value._render_traceback_()
    reason = shown.index("IndexError: list index out of range")
    assert shown[reason - 2].startswith("In broken") and shown[reason - 1].endswith(" [][0]")
    assert len(shown) <= 7 and ".py" not in "".join(shown)


def test_a_strategy_inside_a_trial_shows_both_of_their_lines():
    def trial(rng):
        return island.play([broken], seed=rng).chests

    with pytest.raises(IndexError) as caught:
        odds.chart("Q", trial)
    lines = plain_words(caught.value).splitlines()
    assert [line.split(",")[0] for line in lines[:4:2]] == ["In trial", "In broken"]


def test_next_of_nothing_and_endless_recursion_are_short_too():
    def first(view):
        return next(move for move in view.moves)

    def endless(view):
        return endless(view)

    for strategy, kind, reason in (
        (first, RuntimeError, "was empty"),
        (endless, RecursionError, "recursion"),
    ):
        with pytest.raises(kind) as caught:
            island.simulate([strategy])
        shown = plain_words(caught.value)
        assert shown.startswith(f"In {strategy.__name__}, line") and reason in shown
        assert shown.count("\n") < 6


def test_bad_input_inside_their_function_names_their_line_and_no_rule():
    with pytest.raises(BadInput, match="A code") as caught:
        island.simulate([lambda view: odds.opens(0)])
    assert "odds.opens(0)" in plain_words(caught.value) and "broke a rule" not in plain_words(caught.value)


def test_an_empty_list_of_moves_is_not_blamed_for_a_misspelling():
    with pytest.raises(AttributeError) as caught:
        island.simulate([lambda view: island.eager(view) or view.mvoes])
    assert "mvoes" in plain_words(caught.value) and "was empty" not in plain_words(caught.value)


@pytest.mark.parametrize(
    "call",
    [
        lambda: island.simulate([Player(give=lambda view: None)] * 3),
        lambda: odds.chart("Q", lambda rng: None),
        lambda: search.tree(CARD, mine=lambda puzzle: None),
        lambda: search.plot(hash, lambda card: None, cards=[1]),
    ],
)
def test_a_function_that_gives_nothing_is_asked_about_return(call):
    with pytest.raises(BadInput, match="`return`"):
        call()


@pytest.mark.parametrize("run", [island.play, lambda players, seed: island.tournament(players, games=4)])
def test_a_strategy_that_never_moves_is_mentioned_once_and_still_plays(run, capsys):
    run([forgetful, island.eager], seed=1)
    [advice] = capsys.readouterr().err.splitlines()
    assert advice.startswith("forgetful has not made one move") and "`return`" in advice
    run([lambda view: next((move for move in view.moves if move.take), None), island.eager], seed=1)
    assert capsys.readouterr().err == ""


def test_the_table_mentions_a_strategy_that_never_moves():
    assert "`return`" in play_at_table(Player("Mine", strategy=forgetful))
    assert play_at_table(Player("Mine", strategy=lambda view: island.eager(view))) == ""


@pytest.mark.parametrize(("cards", "mended"), [([3, 8], r"\(3, 8\), not \[3, 8\]"), (3, r"\(3,\), not 3")])
def test_cards_that_are_no_tuple_are_written_out_properly(cards, mended):
    with pytest.raises(BadInput, match=f"round brackets: write {mended}"):
        island.simulate([lambda view: Move(24, cards)])


def test_the_table_shows_their_line():
    shown = play_at_table(Player("Mine", strategy=lambda view: view.turned and broken(view)))
    assert "return [][0]" in shown and "not your fault" not in shown
