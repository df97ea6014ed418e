"""Investigation 21's numbers, its laboratory against the engine, and what its words claim of its outputs."""

import ast
import re
from fractions import Fraction
from itertools import product
from random import Random

import nbformat
import numpy as np
import pytest

from dcode import island, odds
from dcode.classroom.lessons import course
from dcode.core.treasure.game import Game, Rules
from dcode.core.treasure.simulation import Setting, seat_players, step
from dcode.files.bundled import bundled

SETTING = Setting(seat_players(2), island.decks(), Rules(head_start=3))


@pytest.fixture(scope="module")
def code():
    """The notebook's imports and functions, without its long runs."""
    cells = nbformat.read(bundled("notebooks") / "21-the-unfinished-game.ipynb", 4).cells
    tree = ast.parse("\n".join(cell.source for cell in cells if cell.cell_type == "code"))
    tree.body = [node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ImportFrom)]
    tree.body = [node for node in tree.body if not getattr(node, "decorator_list", None)]
    exec(compile(tree, "21", "exec"), names := {"np": np})
    return names


def alone(*score):
    return odds.win_chances(score, surprises=False)[0]


def intervals(text):
    """Each (figure, low, high) that a cell printed."""
    found = re.findall(r"(\S+?)(?:%| points) \(95% interval (\S+?)%? to ([-.\d]+)", text.replace("−", "-"))
    return [tuple(map(float, figures)) for figures in found]


def test_the_prize_and_the_exercises():
    assert (80 * alone(6, 4), 80 * 6 / 10, round(80 * 4 / 6)) == (65, 48, 53)
    assert course.exercise("21-list").answer == alone(7, 5)
    assert course.exercise("21-step").answer == alone(5, 4) == (Fraction(13, 16) + alone(5, 5)) / 2
    assert alone(3, 0) == Fraction(1651, 2048)
    games = course.exercise("21-more-games").answer
    assert [round(196 * (0.716 * 0.284 / n) ** 0.5, 1) for n in (3000, games)] == [1.6, 0.4]


def test_a_coin_that_always_sticks_makes_the_lead_worthless(code):
    rng = Random(0)
    wins = sum(code["lab_game"]([1], ["stone"] * 30, rng, 3) for _ in range(4000))
    assert wins / 4000 == pytest.approx(course.exercise("21-glue").answer, abs=0.025)


def test_the_same_lead_is_worth_more_near_the_end():
    assert all(alone(a + 1, b + 1) > alone(a, b) for a, b in product(range(7), repeat=2) if a > b)


def test_the_laboratory_and_the_diaries_follow_the_engine(code):
    rng, openers = Random(0), []
    for _ in range(400):
        game = Game(SETTING.decks, 2, SETTING.rules, rng)
        while not game.winners:
            step(game, SETTING)
        opened = [(event[1], event[4]) for event in game.log if event[0] == "opened"]
        players = [code["belongings"](3), code["belongings"](0)]
        for seat, thing in opened:
            code["open_chest"](thing, players[seat], players[1 - seat])
        assert [player["stones"] for player in players] == game.loot.stones
        openers.append([seat for seat, _ in opened])
    assert island.repeat(code["diary_of_a_game"], games=400) == openers


def test_streaks_are_counted_by_their_length_so_far(code):
    stay_after, overall = code["goes_on"]([[0] * 8 + [1], [1, 0, 0, 1]])
    assert stay_after.tolist() == [2 / 3, 1 / 2, 1, 1, 1, 2 / 3] and overall == 8 / 11


def test_the_opener_is_likelier_than_the_rival_to_have_a_move():
    rng, ready = Random(1), []
    for _ in range(600):
        game = Game(SETTING.decks, 2, SETTING.rules, rng)
        while not game.winners:
            before = len(game.found)
            step(game, SETTING)
            if len(game.found) > before and not game.winners:
                ready.append([bool(game.view(seat).moves) for seat in (game.dealer, 1 - game.dealer)])
    opener, rival = np.mean(ready, axis=0)
    assert (round(opener, 1), round(rival, 1)) == (0.5, 0.2)


def test_the_gap_and_the_suspects_that_do_not_explain_it(saved_output):
    puzzle = saved_output("21", "real_games = ")
    assert "77.7%" in puzzle and intervals(puzzle) == [(71.6, 70.4, 72.7)]
    assert int(re.search(r"opened (\d+) of", saved_output("21", "box_of_33 = "))[1]) < 50
    suspects = intervals(saved_output("21", "Losing the ghosts"))
    assert len(suspects) == 3 and all(-6 < low < 0 < high < 6 for _, low, high in suspects)
    assert float(re.search(r"opened (\S+)%", saved_output("21", "first_five = "))[1]) == pytest.approx(
        50, abs=1
    )


@pytest.mark.slow
def test_the_coins_are_copied_from_the_diaries(code):
    stay_after, overall = code["goes_on"](island.repeat(code["diary_of_a_game"], games=6000))
    text = (bundled("notebooks") / "21-the-unfinished-game.ipynb").read_text(encoding="utf-8")
    assert f"lab_games([{overall:.2f}]," in text and f"lab_games({stay_after.round(2).tolist()}," in text


def test_streaks_account_for_most_of_the_gap(saved_output):
    stones, sticky, longer, rest = intervals(saved_output("21", "pairwise(ladder"))
    assert stones[0] == 0.2 and sticky[2] < -3 and longer[2] < 0 and rest[1] < 0 < rest[2]
    cured, gain = intervals(saved_output("21", "never_stuck = "))
    assert cured[1] < 78.0 < cured[2] and gain[1] > 0
