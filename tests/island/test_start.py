"""Games from a given score, and the columns of a simulation."""

from collections import Counter
from math import comb
from random import Random

import numpy as np
import pytest

from dcode import island
from dcode.core.treasure.decks import ASSUMED
from dcode.core.treasure.game import Game, Rules
from dcode.core.treasure.simulation import Setting, play_games, seat_players
from dcode.errors import BadInput
from dcode.island.model import results as totals


def hidden(game):
    return Counter(thing for pile in game.piles for _, thing in pile)


def test_the_stones_of_a_start_leave_the_chests_and_a_head_starts_do_not():
    game = Game(ASSUMED, 2, Rules(start=(6, 4)), Random(1))
    assert Counter(ASSUMED.contents) - hidden(game) == {"stone": 10}
    assert [len(pile) for pile in game.piles] == [4] * 10
    assert (game.view(1).stones, game.view(1).found) == ((6, 4), ("stone",) * 10)
    assert hidden(Game(ASSUMED, 2, Rules(head_start=6), Random(1))) == Counter(ASSUMED.contents)


def test_any_code_may_be_among_those_that_have_gone():
    games = [Game(ASSUMED, 2, Rules(start=(6, 4)), Random(seed)) for seed in range(300)]
    left = Counter(code for game in games for pile in game.piles for code, _ in pile)
    assert [left[1], left[49], left[100]] == pytest.approx([240] * 3, abs=25)


def test_a_start_of_nothing_is_the_usual_game():
    assert island.simulate(start=(0, 0, 0), games=30).columns() == island.simulate(3, games=30).columns()
    assert len(island.simulate(games=1).names) == 4


def test_a_lone_player_opens_as_many_chests_as_the_stones_left_predict():
    decks = ASSUMED.change(contents=["stone"] * 10 + ["eggs"] * 40)
    chests = island.simulate(start=[7], games=600, decks=decks).chests
    exact = sum(comb(43 - n, 3) / comb(43, 3) for n in range(41))  # 3 stones hide in 43 chests
    assert chests.value == pytest.approx(exact, abs=chests.high - chests.low)


def test_listed_players_take_the_scores_in_order():
    players = [island.Player("Idle", strategy=lambda _: None), island.eager]
    decks = ASSUMED.change(contents=["stone"] * 50)
    outcome = island.play(players, start=np.array([6, 4]), decks=decks, seed=Random(1))
    assert (outcome.stones, outcome.chests, outcome.halfway_leader) == ((6, 8), 4, 0)


@pytest.mark.parametrize(
    ("start", "leaders"), [((4, 6), {1}), ((0, 4), {1}), ((5, 5, 1), {None}), ((3, 3), {0, 1})]
)
def test_the_halfway_leader_from_a_score(start, leaders):
    assert {island.play(start=start, seed=seed).halfway_leader for seed in range(40)} == leaders


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"start": (6, 4), "head_start": 1}, "not both"),
        ({"start": (0, 0), "head_start": 1}, "not both"),
        ({"start": (6, 4), "players": 4}, "2 scores for 4 players"),
        ({"start": (6, 4), "players": [island.eager]}, "2 scores for 1 player"),
        ({"start": (8, 4)}, "8 has already won"),
        ({"start": (1, 6), "target": 5}, "below the target, 5"),
        ({"start": (7,) * 5}, "35 stones from the chests, but they hold only 30"),
        ({"start": (1, 1), "decks": ASSUMED.change(codes=[6, 8], contents=["stone"] * 2)}, "no game left"),
        *(({"start": (bad, 1)}, "whole number from 0 to 7") for bad in (-1, 2.5, "6", True, None)),
        *(({"start": bad}, r"like \(6, 4\)") for bad in (6, 0, "64", (), (1,) * 6, {6, 4})),
    ],
)
def test_a_start_that_cannot_be_played_is_refused(options, words):
    with pytest.raises(BadInput, match=words):
        island.simulate(**options)


def test_summaries_and_charts_say_where_the_games_started(tmp_path):
    ahead, level, usual = (island.simulate(2, start=start, games=9) for start in ((6, 4), (7, 7), None))
    assert "from 6–4" in repr(ahead) and "from 6–4" in ahead._repr_mimebundle_()["image/svg+xml"]
    assert "Halfway" not in repr(level)
    assert "6–4" in ahead.save(tmp_path / "two.svg").read_text(encoding="utf-8")
    lone = island.simulate(start=[3], games=2)
    assert "from 3 stones" in lone.save(tmp_path / "one.svg").read_text(encoding="utf-8")
    mixed = island.compare({"A": ahead, "7-7": level, "C": usual}, note=False)
    assert mixed.alt.endswith("“A” started from 6–4.") and mixed.alt.count("started") == 1
    assert "All the games started from 6–4." in island.compare(dict.fromkeys("AB", ahead), note=False).svg


def test_a_row_is_a_game_told_by_player_and_not_by_seat():
    players = [island.Player(name, seconds=seconds) for name, seconds in zip("ABC", (3, 4, 5), strict=True)]
    results = island.tournament(players, games=60, seed=2, target=20)
    columns = results.columns()
    games = play_games(Setting(seat_players(players), ASSUMED, Rules(target=20)), 60, 2, rotate=True)
    for row, (outcome, seating) in enumerate(games):
        names = ["ABC"[player] for player in seating]
        winners = sorted(names[seat] for seat in outcome.winners)
        assert {key: column[row] for key, column in columns.items()} == {
            "game": row + 1,
            "winner": " and ".join(winners).replace("A and B and", "A, B and"),
            "chests": outcome.chests,
            "flips": outcome.flips,
            "from_hand": outcome.from_hand,
            "dealer": names[0],
            "halfway_leader": "" if outcome.halfway_leader is None else names[outcome.halfway_leader],
            **{f"stones_{player + 1}": outcome.stones[seat] for seat, player in enumerate(seating)},
            **{f"win_{n}": (name in winners) / len(winners) for n, name in enumerate("ABC", 1)},
        }
    assert 0.5 in columns["win_1"]
    assert [sum(columns[f"win_{n}"]) for n in (1, 2, 3)] == pytest.approx(results.wins)
    assert {len(column) for column in columns.values()} == {60}
    assert all(len({type(value) for value in column}) == 1 for column in columns.values())


def test_past_the_cap_the_columns_say_what_they_leave_out(monkeypatch):
    whole = island.simulate(games=8)
    monkeypatch.setattr(totals, "MOST_ROWS", 5)
    capped = island.simulate(games=8)
    with pytest.warns(UserWarning, match="first 5 of the 8 games"):
        assert capped.columns() == island.simulate(games=5).columns()
    assert capped.wins == whole.wins


def test_a_comparison_gives_its_figures():
    runs = {"Two": island.simulate(2, games=9), "Three": island.simulate(3, games=9)}
    two, three = (results.chests for results in runs.values())
    assert island.compare(runs, by="chests").columns() == {
        "name": ["Two", "Three"],
        "value": [two.value, three.value],
        "low": [two.low, three.low],
        "high": [two.high, three.high],
    }


@pytest.mark.parametrize("games", [1, 2])
@pytest.mark.parametrize("by", ["chests", "flips"])
def test_very_few_games_give_no_negative_count(games, by):
    chart = island.compare({seed: island.simulate(games=games, seed=seed) for seed in range(6)}, by=by)
    assert min(chart.columns()["low"]) == 0 and "−" not in chart.svg


def test_columns_hold_numbers_that_do_not_fit_in_a_byte():
    usual = island.simulate(2, games=3)
    setting = Setting(seat_players(2), ASSUMED, Rules(target=300, head_start=299))
    games = [*play_games(usual._setting, 3, 0), *play_games(setting, 2, 0)]
    columns = totals.Totals(setting, games).columns()
    assert columns["stones_1"][:3] == usual.columns()["stones_1"] and min(columns["stones_1"][3:]) >= 300
