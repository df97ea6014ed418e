"""The young lessons' figures follow the pupil's language. The other figures keep to English."""

from random import Random

import pytest

from dcode import island, odds, words
from dcode.files import progress
from dcode.ui.kit.figure import Figure
from tests.support.english import english_in

SHOWS = ("twins", "fold", "grow", "find", "cross-small", "cross-folded")
YOUNG = {
    "coins": lambda: odds.coins([24, 7, 13]),
    "race": lambda: odds.code_race(seed=1),
    **{show: lambda show=show: odds.times_table(show) for show in SHOWS},
}
OLDER = {
    "code map": odds.code_map,
    "chests": lambda: odds.chests(True, seed=1),
    "tree": odds.tree,
    "blank tree": lambda: odds.tree(fill=True),
    "pairs": lambda: odds.pair_list(
        island.decks().change(codes=[6, 8, 9], contents=["stone", "rum", "ghost"])
    ),
    "gaps": lambda: odds.gaps(seed=1),
    "chart": lambda: odds.chart("Heads?", lambda rng: rng.random() < 0.5, exact=0.5, seed=1, start=1000),
}


def shown(widget):
    return [widget.state, getattr(widget, "main", ""), widget._label]


def used(widget, taps=8):
    """What it shows after each of some taps, which come as a browser's do."""
    chance, seen = Random(2), [shown(widget)]
    for _ in range(taps * isinstance(widget, Figure)):
        rows = [button for row in widget.state["rows"] for button in row["buttons"]]
        spots = widget.state["panes"]["main"]["spots"]
        key = chance.choice(chance.choice([group for group in (rows, spots) if group]))["key"]
        widget._receive({"gesture": "tap", "arguments": {"key": key}})
        assert not widget.problem
        seen.append(shown(widget))
    return seen


@pytest.mark.parametrize("code", ["es", "fr"])
@pytest.mark.parametrize("name", YOUNG)
def test_a_figure_is_retold_as_if_it_had_been_used_in_that_language(name, code):
    figure = YOUNG[name]()
    used(figure)
    progress.prefer(language=code)
    retold = shown(figure)
    figure.close()
    if kept := getattr(figure, "_kept", None):
        kept.write(None)
    native = YOUNG[name]()
    seen = used(native)
    assert seen[-1] == retold
    assert not english_in([seen, native.still()["image/svg+xml"]], but=("key", "layout", "look"))
    native.close()


def test_numbers_and_plurals_follow_the_language():
    with words.speaking("es"):
        race, coins = odds.code_race(seed=1), odds.coins([7])
        race._act(race._deal, 1000)
        assert race.state["title"] == "1\xa0000 manos repartidas"
        for rows, title in ((3, "Sobra 1"), (4, "Sobran 3")):
            coins._act(coins._lay, rows)
            assert coins.state["title"] == title


@pytest.mark.parametrize("name", OLDER)
def test_the_older_lessons_figures_stay_in_english(name):
    def look():
        widget = OLDER[name]()
        seen = used(widget, 2), widget.still(), widget.to_save()
        widget.close()
        return seen

    english = look()
    progress.prefer(language="es")
    assert look() == english


def test_exact_answers_stay_in_english(language):
    assert "This uses our assumed mix of cards." in repr(odds.next_chest())
