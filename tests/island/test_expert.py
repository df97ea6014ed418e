"""The expert's choices, that it can sit at any table, and what the manual says that strategy is worth."""

import re
import runpy
from math import sqrt
from pathlib import Path
from random import Random

import pytest

from dcode import island
from dcode.core.treasure.decks import KEY, THINGS
from dcode.island import Move, View, expert

ROOT = Path(__file__).parents[2]
BENCHMARK = runpy.run_path(str(ROOT / "benchmarks/strategy.py"))

# Wins in the first 200 games of each cell. If one changes, run the benchmark and renew the manual's table.
FIRST_WINS = [
    (133, 153, 56, 69),
    (133, 153, 56, 67),
    (133, 118, 56, 82),
    (85, 118, 52, 58),
    (115, 112, 51, 51),
    (126, 128, 58, 67),
    (115, 126, 52, 57),
]


def seeing(mine, theirs, codes, turned=None):
    return View(0, (mine, theirs), turned, codes, (0, 0), (), 8)


def test_it_keeps_the_card_with_more_partners():
    assert expert(seeing((3, 8, 7), None, (24, 56, 9, 15, 27))) == Move(56, (8, 7))


def test_its_key_opens_the_chest_that_a_rival_was_about_to():
    assert expert(seeing((KEY, 1, 1), (7, 9, 5), (24, 63, 100))) == Move(63, (KEY,))


@pytest.mark.parametrize(
    ("mine", "theirs", "paid"),
    [
        ((7, 3, 9), (1,), 7),  # 7 opens nothing, so it costs nothing
        ((3, 9), (1,), None),
        ((3, 9), (10,), 3),  # the rival could make 100
        ((3, 9), None, 3),  # and a secret hand might
        ((9,), (1,), 9),  # a last card is replaced
        ((2,), (1,), None),  # unless it has four partners
        ((2,), (10,), 2),
    ],
)
def test_when_it_blocks_and_with_what(mine, theirs, paid):
    view = seeing(mine, theirs, (2, 4, 8, 24, 16, 81, 100), turned=10)
    assert expert(view) == (paid and view.block(paid))
    assert expert(view._replace(turned=None)) is None


def test_it_breaks_no_rule_and_finishes_with_any_decks_and_players():
    for seed in range(200):
        rng = Random(seed)
        seats = rng.randint(1, 5)
        digits = [rng.randint(1, 12) for _ in range(3 * seats + rng.choice([1, 2, 20]))]
        codes = [a * b for a, b in (rng.sample(digits, 2) for _ in range(rng.randint(1, 30)))]
        contents = ["stone", *rng.choices(THINGS, k=len(codes) - 1)]
        decks = island.Decks(digits=digits, keys=rng.choice([0, 1, 6]), codes=codes, contents=contents)
        players = [island.Player(strategy=expert, accuracy=rng.choice([1, 0.5]))] * seats
        outcome = island.play(players, seed=rng, decks=decks, master=seed % 2 == 0, take_turns=seed % 3 == 0)
        assert outcome.winners and outcome.flips < 4 * len(decks.cards) * (len(codes) + 1)


@pytest.mark.parametrize("master", [False, True])
def test_it_plays_at_the_table(master):
    table = island.table(
        0, computers=[island.Player("Expert", strategy=expert), "sharp"], master=master, seed=1
    )
    game = table.match.game
    for _ in range(300):
        if not game.winners:
            table.go_on(table.state["moment"])
    table.close()
    assert max(game.loot.stones) == 8 and not table.problem
    assert {"opened", "blocked"} <= {kind for kind, seat, *_ in game.log if seat == 0}


def in_the_manual(match):
    (row,) = re.findall(rf"^\| {re.escape(match)} \| (.*) \|$", read_manual(), re.MULTILINE)
    return dict(zip(BENCHMARK["TABLES"], row.split(" | "), strict=True))


def read_manual():
    return (ROOT / "docs/treasure.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_headline_is_replayed_in_full():
    match, table = "`expert` against `eager`", "Master, 2"
    results = BENCHMARK["play"](match, table)
    assert BENCHMARK["written"](results) == in_the_manual(match)[table]
    assert results.shares[0].low > 0.65


@pytest.mark.slow
@pytest.mark.parametrize(("row", "match"), list(enumerate(BENCHMARK["MATCHES"])))
def test_every_other_figure_comes_from_games_that_still_start_the_same(row, match):
    for wins, (table, cell) in zip(FIRST_WINS[row], in_the_manual(match).items(), strict=True):
        assert BENCHMARK["play"](match, table, 200).wins[0] == wins
        share = float(cell.partition("%")[0]) / 100
        assert wins / 200 == pytest.approx(share, abs=3.3 * sqrt(share * (1 - share) / 200))
