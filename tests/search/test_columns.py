"""Each picture gives up its numbers, as plain columns."""

from itertools import combinations
from math import inf, isnan, log2

import pytest

import dcode
from dcode import search
from dcode.search.model import recording
from dcode.search.model.places import backtrack
from tests.support.figures import press

CARD = "A1 ? B1 = 2; A1 is red; red = 5"


def rows(picture):
    columns = picture.columns()
    return list(zip(*columns.values(), strict=True))


@pytest.mark.parametrize(
    "show",
    [
        lambda: search.funnel(CARD),
        lambda: search.worth("A1 ? B1 = 35; red > blue"),
        lambda: search.race([CARD, 30], mine=backtrack),
        lambda: search.census(most=1),
        lambda: search.atlas(search.census(most=1)),
        lambda: search.plot(lambda card: card.circles, search.tries, cards=[1, CARD]),
        search.results,
        lambda: search.space(CARD, on=[1]),
        lambda: search.tree(CARD),
    ],
)
def test_columns_are_plain_equally_long_and_the_readers_own(show):
    picture = show()
    columns = picture.columns()
    assert len({len(column) for column in columns.values()}) == 1
    for column in columns.values():
        kinds = set(map(type, column))
        assert type(column) is list
        assert kinds == {str} or kinds <= {int, float}
        column.clear()
    assert rows(picture)


def test_a_funnel_follows_the_order_that_is_shown():
    funnel = search.funnel(CARD)
    assert funnel.columns() == {
        "stage": [0, 1, 2, 3],
        "statement": ["start", "A1 ? B1 = 2", "A1 is red", "red = 5"],
        "left": [288, 20, 10, 1],
        "removed": [0, 268, 10, 9],
    }
    press(funnel, "Worst order")
    assert funnel.columns()["statement"] == ["start", "A1 is red", "red = 5", "A1 ? B1 = 2"]
    assert funnel.columns()["left"] == [288, 144, 24, 1]


def test_worth_gives_counts_shares_and_bits():
    assert rows(search.worth(CARD))[2] == (3, "red = 5", 288, 48, 5 / 6, log2(6), 10, 1, 0.9, log2(10))
    hopeless = search.worth("A1 ? B1 = 35; red > blue").columns()
    assert (hopeless["bits_alone"][0], hopeless["met_last"][1]) == (inf, 0)
    assert isnan(hopeless["share_last"][1])


def test_a_race_has_a_row_for_each_search_on_each_card():
    columns = search.race([CARD, 30], mine={"idle": lambda puzzle: []}).columns()
    assert columns["number"] == [1] * 4 + [30] * 4
    assert columns["method"] == ["brute", "backtrack", "propagate", "idle"] * 2
    assert columns["tries"][4:] == [*(search.tries(30, method=m) for m in columns["method"][:3]), 0]
    assert columns["solutions"] == [1, 1, 1, 0] * 2


def test_a_census_and_its_atlas_agree_with_solving_each_card():
    starts, clues = ["A1 ? B1 = 25", "A1 ? B1 = 1"], ["A1 is red", "red > blue", "use 5"]
    census = search.census(calculations=starts, clues=clues, most=2)
    for taken, row in enumerate(rows(census)):
        cards = ("; ".join([start, *some]) for start in starts for some in combinations(clues, taken))
        counts = [min(dcode.solve(card).count, 2) for card in cards]
        assert row == (taken, len(counts), *map(counts.count, range(3)))
    easy, hard = rows(search.atlas(census))
    assert easy == (starts[0], 2, 1, "A1 ? B1 = 25; A1 is red")
    assert (hard[1], isnan(hard[2]), hard[3]) == (dcode.solve(starts[1]).count, True, "")


def test_a_plot_and_the_results_give_what_they_draw():
    plot = search.plot(lambda card: card.circles, search.tries, cards=[30, CARD])
    assert rows(plot) == [(30, str(dcode.challenge(30)), 2, search.tries(30)), (2, CARD, 1, 42)]
    assert all(2 * ways == dcode.solve(f"A1 ? B1 = {n}").count for n, ways in rows(search.results()))


def test_a_space_gives_the_placements_that_its_switches_leave():
    space = search.space(CARD, on=[1])
    assert space.columns() == dcode.solve("A1 ? B1 = 2").columns()
    press(space, "All on")
    assert space.columns() == dcode.solve(CARD).columns()
    press(space, "All off")
    assert (len(rows(space)), len(space.columns(limit=5)["A1"])) == (288, 5)
    with pytest.warns(UserWarning, match="of 7,962,624"):
        search.space(96, on=[]).columns()


def test_a_tree_gives_each_try_and_warns_when_it_was_cut(monkeypatch):
    tries = rows(search.tree(CARD))
    assert (len(tries), tries[0]) == (42, (1, 1, "A1", "red 1", 3, 0))
    assert [row[1:] for row in tries if row[-1]] == [(3, "sign 1", "-", 0, 1)]
    monkeypatch.setattr(recording, "MOST_RECORDED", 10)
    with pytest.warns(UserWarning, match="only the first 10 tries"):
        assert rows(search.tree(CARD)) == tries[:10]
