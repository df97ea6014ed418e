"""Lesson 15's numbers and answers, and that its words fit what its simulations find."""

import ast
import inspect
import re

import nbformat
import pytest

from dcode import island
from dcode.classroom.lessons import course
from dcode.core.treasure import expert
from dcode.files.bundled import bundled

RIVALS = [island.eager] * 3


def test_the_longest_game_when_every_chest_holds_a_stone():
    decks = island.decks().change(contents=["stone"] * 50)

    def polite(view):
        """Waits while anyone has fewer stones, which drags the game out as far as it can go."""
        return island.eager(view) if view.stones[view.seat] == min(view.stones) else None

    tables = ([polite] * 4, [island.eager] * 4)
    longest = max(island.play(table, seed=seed, decks=decks).chests for table in tables for seed in range(50))
    assert course.exercise("15-all-stones").answer == longest


def test_the_words_fit_the_saved_results(saved_output):
    assert saved_output("15", "[hoarder, *rivals]").startswith("Clearly below a fair share: “Hoarder”. ")
    assert "no clear difference" in saved_output("15", "def mine")
    assert float(re.search(r"interval ([\d.]+)%", saved_output("15", "duel = "))[1]) > 50
    assert float(re.search(r"Mine: ([\d.]+)", saved_output("15", 'by="chests"'))[1]) > 20  # the pupil's to do


def functions(source):
    """Each function's arguments and statements, without its annotations and docstring."""
    return {
        node.name: (
            [argument.arg for argument in node.args.args],
            [ast.unparse(line) for line in node.body[bool(ast.get_docstring(node)) :]],
        )
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef)
    }


def test_the_expert_that_pupils_read_is_the_real_one():
    cells = nbformat.read(bundled("notebooks") / course.lesson(15).notebook, 4).cells
    shown = functions("\n".join(cell.source for cell in cells if cell.cell_type == "code"))
    real = functions(inspect.getsource(expert))
    assert real == {name: shown[name] for name in real}


def test_the_experts_words_fit(saved_output):
    assert sorted(expert.partners((3, 8, 5), (24, 30, 49))) == [3, 6, 8, 10]
    assert saved_output("15", "strength((3, 8, 5)") == "12"
    assert saved_output("15", "def challenger").startswith(
        "Clearly above a fair share: “Expert against eager”. Clearly below: “Mine against expert”."
    )


@pytest.mark.slow
def test_the_teachers_designs_work():
    assert island.simulate(games=400, target=5).chests.high < 20
    table = [island.Player(accuracy=0.8), *RIVALS]
    short = island.tournament(table, games=3000, target=3).shares[0]
    keys = island.tournament(table, games=3000, decks=island.decks().change(keys=10)).shares[0]
    assert (short - keys).low > 0
