"""Computer players, many games, their intervals, and the command."""

import json
import subprocess
import sys
from collections import Counter
from math import comb
from random import Random

import pytest

from dcode import island
from dcode.cli import main
from dcode.core.treasure.decks import ASSUMED, KEY
from dcode.core.treasure.game import Rules
from dcode.core.treasure.players import decide, reaction
from dcode.core.treasure.simulation import Setting, play_games, seat_players, step
from dcode.errors import BadInput
from dcode.island import Move, Player
from dcode.island.model.estimates import mean, share


def never(view):
    return None


def test_eager_saves_its_key(rigged):
    assert island.eager(rigged([KEY, 3, 8]).view(0)) == Move(24, (3, 8))
    assert island.eager(rigged([KEY, 3, 7]).view(0)).key
    assert island.eager(rigged([1, 3, 7]).view(0)) is None


@pytest.mark.parametrize(
    ("strategy", "master", "stones", "blocks"),
    [
        (island.blocker, True, 0, True),
        (island.blocker, False, 0, False),
        (island.late_blocker, True, 6, False),
        (island.late_blocker, True, 7, True),
    ],
)
def test_blockers_block_what_they_can_see_and_pay_with_their_worst_card(
    rigged, strategy, master, stones, blocks
):
    game = rigged([3, 1, 1], [2, 7, 5], draw=[8], master=master, head_start=stones)
    game.turn()
    assert strategy(game.view(1)) == (Move(None, (7,), True) if blocks else None)


def test_whom_the_stone_is_given_to(rigged):
    game = rigged(players=4)
    game.loot.stones[:] = [1, 0, 3, 5]
    assert [give(game.view(1)) for give in (island.to_last, island.to_leader, island.to_left)] == [0, 3, 2]


def test_slips_and_lapses_come_as_often_as_the_player_says(rigged):
    view, rng = rigged([3, 8, 1], chests=[(24, "stone"), (27, "eggs")]).view(0), Random(1)
    moves = Counter(decide(Player(accuracy=0.8, attention=0.5), view, rng) for _ in range(4000))
    expected = {None: 2000, Move(24, (3, 8)): 1600, Move(27, (3, 8)): 400}
    assert moves == pytest.approx(expected, abs=90)


def test_a_reaction_takes_from_half_to_one_and_a_half_times_the_usual():
    rng = Random(1)
    times = [reaction(Player(seconds=4), rng) for _ in range(2000)]
    assert (min(times), max(times)) == pytest.approx((2, 6), abs=0.02)


@pytest.mark.parametrize(("take_turns", "first"), [(False, 3), (True, 2)])
def test_who_goes_first_among_several(rigged, take_turns, first):
    game = rigged(*[[3, 8, 1]] * 4)
    game.dealer = 1
    players = (Player(), Player(), Player(), Player(seconds=1))
    step(game, Setting(players, ASSUMED, Rules(), take_turns))
    assert game.loot.stones.index(1) == first


def test_totals_agree_with_a_plain_count_of_the_games():
    rng = Random(3)
    games = [island.play(5, seed=rng, target=12) for _ in range(150)]
    results = island.simulate(5, games=150, seed=3, target=12)
    assert any(len(game.winners) > 1 for game in games)
    wins = [sum((seat in g.winners) / len(g.winners) for g in games) for seat in range(5)]
    assert results.wins == pytest.approx(wins)
    assert results.chests.value == pytest.approx(sum(g.chests for g in games) / 150)
    assert results.flips.value == pytest.approx(sum(g.flips for g in games) / 150)
    held = [(g.halfway_leader in g.winners) / len(g.winners) for g in games if g.halfway_leader is not None]
    assert results.halfway.value == pytest.approx(sum(held) / len(held))


def test_the_halfway_leader_is_the_first_to_hold_half_the_target():
    assert {island.play(seed=seed, head_start=4).halfway_leader for seed in range(5)} == {0}
    assert island.play([never, never], seed=1).halfway_leader is None


def test_a_lone_player_with_only_stones_to_find_matches_the_exact_mean():
    decks = ASSUMED.change(contents=["stone"] * 30 + ["eggs"] * 20)
    chests = island.simulate(1, games=1500, decks=decks).chests
    assert chests.value == pytest.approx(8 * 51 / 31, abs=chests.high - chests.low)


def test_a_tournament_rotates_the_seats_and_credits_the_player():
    setting = Setting(seat_players(3), ASSUMED, Rules())
    seatings = [played.seating for played in play_games(setting, 3, 0, rotate=True)]
    assert seatings == [[0, 1, 2], [1, 2, 0], [2, 0, 1]]
    results = island.tournament([never, island.eager, never], games=10)
    assert (results.games, results.wins, results.names) == (12, [0, 12, 0], ["never 1", "eager", "never 3"])


def test_an_illegal_move_names_the_player_and_what_they_saw():
    def mine(view):
        return view.moves

    with pytest.raises(BadInput, match=r"(?s)mine broke a rule.*Return one item.*view.hand was \("):
        island.tournament([mine, island.eager])
    with pytest.raises(BadInput, match="Selfish broke a rule. The pirate's stone cannot go to 0"):
        island.simulate([Player("Selfish", give=lambda view: view.seat), Player(), Player()])


def test_a_comparison_names_the_player_whom_it_follows():
    runs = dict.fromkeys("ab", island.simulate([island.Player("$A$"), island.eager], games=2))
    assert "Games won by $A$" in island.compare(runs).svg


def test_a_crash_in_a_strategy_keeps_its_traceback_and_gains_the_scene():
    with pytest.raises(IndexError) as crash:
        island.simulate([lambda view: view.moves[0]])
    assert "view.codes was" in crash.value.__notes__[0]
    assert "view.moves was empty" in crash.value.__notes__[0]


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: island.simulate(6),
        lambda: island.compare(dict.fromkeys("ab", island.simulate(games=1)), by=[]),
        lambda: island.simulate([]),
        lambda: island.simulate(["eager"]),
        lambda: island.simulate(games=0),
        lambda: island.simulate(seed="x"),
        lambda: island.simulate(head_start=8),
        lambda: island.simulate(decks=3),
        lambda: Player(island.eager),
        lambda: Player(strategy="eager"),
        lambda: Player(accuracy=90),
        lambda: Player(seconds=float("nan")),
        lambda: island.compare({"one": island.simulate(games=1)}),
        lambda: island.compare(dict.fromkeys("ab", island.simulate(games=1)), by="luck"),
    ],
)
def test_bad_arguments_get_a_message(attempt):
    with pytest.raises(BadInput):
        attempt()


@pytest.mark.parametrize(("wins", "games"), [(81, 263), (0, 20), (20, 20), (1, 3)])
def test_each_end_of_a_shares_interval_is_two_standard_errors_from_what_was_seen(wins, games):
    for end in (share(wins, games).low, share(wins, games).high):
        assert abs(end - wins / games) == pytest.approx(1.96 * (end * (1 - end) / games) ** 0.5, abs=1e-4)


def test_a_differences_interval_catches_the_truth_about_95_times_in_100():
    def chance(wins, p):
        return comb(40, wins) * p**wins * (1 - p) ** (40 - wins)

    caught = [(a, b) for a in range(41) for b in range(41) if 0.15 in share(a, 40) - share(b, 40)]
    assert sum(chance(a, 0.4) * chance(b, 0.25) for a, b in caught) == pytest.approx(0.95, abs=0.01)


@pytest.mark.parametrize("games", [20, 100, 400])
def test_a_shares_interval_catches_the_truth_about_95_times_in_100(games):
    caught = [wins for wins in range(games + 1) if 0.25 in share(wins, games)]
    assert sum(comb(games, k) * 0.25**k * 0.75 ** (games - k) for k in caught) == pytest.approx(
        0.95, abs=0.02
    )


def test_a_means_interval():
    five = mean({1: 1, 2: 1, 3: 1, 4: 1, 5: 1})
    assert (five.value, five.high - 3) == pytest.approx((3, 2.776 * 0.5**0.5), rel=0.01)
    seven = mean(dict.fromkeys(range(1, 8), 1))
    assert seven.high - 4 == pytest.approx(2.447 * (2 / 3) ** 0.5, rel=0.01)
    assert repr(mean({7: 1})) == "7.00 (too few games for an interval)"


def test_findings_are_in_words_and_say_what_they_rest_on():
    fair, unfair = island.simulate(games=200), island.simulate(games=200, head_start=5)
    assert fair.finding == "Seat 1: no clear difference from a fair share"
    assert unfair.finding == "Seat 1 wins clearly more than a fair share"
    chart = island.compare({"$Usual$ <b>": fair, "Head start": unfair})
    assert chart.alt.startswith("Clearly above a fair share: “Head start”.")
    lengths = island.compare({"Usual": fair, "Head start": unfair}, by="chests")
    assert lengths.alt.startswith("Clearly below “Usual”: “Head start”.")
    assert "$Usual$ &lt;b&gt;" in chart.svg
    for text in (repr(fair), fair._repr_mimebundle_()["image/svg+xml"], chart.svg):
        assert "assumed mix" in text and "our ruling" in text


def test_the_command(capsys):
    assert main(["simulate", "--players", "3", "--games", "40", "--seed", "2", "--json"]) == 0
    printed, results = json.loads(capsys.readouterr().out), island.simulate(3, games=40, seed=2)
    assert (printed["games"], printed["wins"], printed["assumed"]) == (40, results.wins, True)
    assert (printed["mean_chests"], printed["mean_flips"]) == (results.chests.value, results.flips.value)


def test_the_command_takes_a_deck(tmp_path, capsys):
    box = tmp_path / "my box.csv"
    box.write_text("deck,card,count\ndigits,2,7\ncodes,4,3\ncontents,stone,3\n", encoding="utf-8")
    assert main(["simulate", "--players", "2", "--games", "5", "--deck", str(box)]) == 0
    assert "3.00 (95% interval 3.00 to 3.00)" in capsys.readouterr().out
    assert main(["simulate", "--deck", str(box)]) == 2
    assert "4 players need 13" in capsys.readouterr().err


def test_the_game_works_without_matplotlib():
    code = """import sys; sys.modules["matplotlib"] = None
from dcode import island
assert "ipywidgets" not in sys.modules
island.table()._repr_mimebundle_(), island.gallery()._repr_mimebundle_()
print(*island.simulate(games=2)._repr_mimebundle_())"""
    shown = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert shown.split() == ["image/svg+xml", "text/html", "text/plain"]
