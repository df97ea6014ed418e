"""Every answer gives its numbers as plain columns."""

from fractions import Fraction

import pytest

from dcode import odds


def plain(result):
    columns = result.columns()
    assert len({len(column) for column in columns.values()}) == 1
    for column in columns.values():
        assert type(column) is list and {type(cell) for cell in column} in (set(), {int}, {float}, {str})
        column.append(None)  # the reader's own to spoil
    return result.columns()


@pytest.mark.parametrize(
    ("answer", "headings"),
    [
        (lambda: odds.wait([3, 4, 7], 24), ["value", "chance"]),
        (lambda: odds.stones_in(5), ["value", "chance"]),
        (odds.chests_to_win, ["value", "chance"]),
        (odds.digit_worth, ["digit", "chance"]),
        (odds.next_chest, ["thing", "chance"]),
        (odds.surprise_worth, ["thing", "saves"]),
    ],
)
def test_a_table_has_a_row_for_each_figure(answer, headings):
    table = answer()
    columns = plain(table)
    assert list(columns) == headings
    assert list(zip(*columns.values(), strict=True)) == [(key, float(table[key])) for key in table]


def test_win_chances():
    columns = plain(odds.win_chances((6, 4), surprises=False))
    assert columns == {"seat": [1, 2], "stones": [6, 4], "chance": [0.8125, 0.1875]}


def test_a_chart_gives_its_tally_and_its_runs():
    chart = odds.chart("How many?", lambda rng: rng.randint(1, 3), unit="roll", seed=1)
    assert plain(chart) == {"source": [], "trials": [], "outcome": [], "times": [], "share": []}
    chart.tally(results="1 1 1 3")
    chart.run(100)
    columns = plain(chart)
    assert columns["source"] == ["Our class"] * 3 + ["100 rolls"] * 3 and columns["outcome"] == [1, 2, 3] * 2
    assert columns["times"][:3] == [3, 0, 1] and columns["share"][:3] == [0.75, 0, 0.25]
    assert sum(columns["times"][3:]) == columns["trials"][3] == 100


def test_a_shared_win_is_a_part_of_a_trial():
    shares = {"A": Fraction(1, 2), "B": Fraction(1, 2)}
    columns = plain(odds.chart("Who?", lambda _: shares, outcomes=["A", "B", "C"], start=1))
    assert (columns["outcome"], columns["times"]) == (["A", "B", "C"], [0.5, 0.5, 0])


def test_the_toys_that_count():
    race, heap, gaps = odds.code_race([24, 13], seed=1), odds.chests(seed=1), odds.gaps(seed=1)
    race._deal(200)
    columns = plain(race)
    assert (columns["code"], columns["hands"]) == ([24, 13], [200, 200])
    assert columns["opened"][0] > columns["opened"][1] == 0
    heap._sort()
    columns = plain(heap)
    assert columns["thing"].count("stone") == 30 and columns["stone_chance"][:2] == [30 / 50, 29 / 49]
    gaps._shuffle(9)
    columns = plain(gaps)
    assert columns["shuffles"] == [10] * 31 and sum(columns["length"]) == pytest.approx(20)
