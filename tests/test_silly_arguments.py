"""Whatever a command or an exported function is given, the answer is a result or a message."""

import contextlib
import inspect
import os
import re
from importlib import import_module

import pytest

import dcode
from dcode import island, odds, search
from dcode.cli import main

VALUES = [None, -1, 10**30, float("nan"), "", "banana", "\0\ud800", b"x", [], [None], [[1]], {"a": 1}, print]
WORDS = ["-1", "9" * 5000, "banana", "²", "\udcff", "~draft/x", "x" * 300 + ".pdf", "folder.pdf", "noise.csv"]
COMMANDS = """
    solve @ | explain @ | search @ | make --level @ | make --count @ | make --seed @ | make --layout @ |
    make --signs @ | make --must-use @ | make --clues @ | make --without @ | make --table @ | odds --deck @ |
    simulate --games @ | simulate --players @ | simulate --games 1 --seed @ | simulate --deck @ |
    pack @ | pack --cards @ | pack --level @ | pack --skill @ | pack --cards 1 --seed @ |
    print @ | print dice --paper @ | print dice -o @ | print keys --lesson @ | print cards --file @ |
    print treasure --deck @ | report @ | report --csv @ | lessons noise.csv/@ | lab noise.csv/@ |
    lab folder.pdf --port @ | serve --lesson @ | serve --cards @ |
    site noise.csv/@ --pyodide folder.pdf
"""
# Here some silly words are good ones.
LENIENT = ("make --seed", "simulate --games 1 --seed", "pack --cards 1 --seed", "report @", "report --csv")


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot pass some of these words to a command.")
@pytest.mark.parametrize("command", [command.strip() for command in COMMANDS.split("|")])
def test_a_command(command, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder.pdf").mkdir()
    (tmp_path / "noise.csv").write_bytes(bytes(range(256)))
    for word in WORDS:
        try:
            code = main([part.replace("@", word) for part in command.split()])
        except SystemExit as stop:
            code = stop.code
        message = capfd.readouterr().err
        assert (code == 2 and message and "[Errno" not in message) or (
            code == 0 and command.startswith(LENIENT)
        ), ascii(word[:20])


def functions():
    """Those that take something which people type. A strategy is only ever given a view by the game."""
    for face in ("dcode", *(f"dcode.{name}" for name in ("search", "island", "odds", "lesson", "teacher"))):
        for name in import_module(face).__all__:
            thing = getattr(import_module(face), name)
            called = inspect.isfunction(thing) or name in ("Decks", "Player")
            if called and list(inspect.signature(thing).parameters) not in ([], ["view"]):
                yield pytest.param(thing, id=f"{face}.{name}")


@pytest.fixture(scope="module")
def good():
    """A good value for each argument that has no default, and a quick one where the default is slow."""
    games, decks = island.simulate(2, games=2), island.decks()
    sums = ["A1 ? B1 = 30"]
    return {
        **dict.fromkeys(["card", "cards", "number", "level", "most", "target"], 1),
        **dict.fromkeys(["games", "players", "chests", "code"], 2),
        **dict.fromkeys(["across", "up", "trial", "game"], lambda _: 1),
        **{"board": {}, "hand": [3, 4], "codes": [12], "question": "Why?", "id": "01-take-away"},
        **{"claim": "red is 4", "using": [0]},
        **{"digits": decks.digits, "contents": ["stone"], "calculations": sums},
        **{"census": search.census(calculations=sums, most=1), "experiments": {"a": games, "b": games}},
    }


@pytest.mark.slow
@pytest.mark.parametrize("function", list(functions()))
def test_a_function(function, good, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = inspect.signature(function).parameters
    usual = {name: good.get(name) for name, one in names.items() if name in good or one.default is one.empty}
    crashes = []
    for name in names:
        for value in VALUES:
            try:
                with contextlib.suppress(dcode.BadInput):
                    starred = names[name].kind is inspect.Parameter.VAR_POSITIONAL
                    repr(made := function(value) if starred else function(**usual | {name: value}))
                    getattr(made, "close", bool)()
            except Exception as error:
                crashes.append(f"{name}={value!a}: {error!a}")
    assert not crashes, "\n".join(crashes)


@pytest.mark.parametrize("value", [-99, 1.5, "2", [1]])
def test_a_count_or_an_index_on_a_result(value):
    view = island.View(0, ((3, 4), (2, 5)), 6, (12,), (0, 0), (), 8)
    steps, decks = dcode.explain(1), island.decks()
    uses = [dcode.solve(1).solutions, steps.__getitem__, odds.stones_in(3).__getitem__, view.could_take]
    for use in [*uses, decks.check_players, lambda count: decks.swap("stone", "eggs", count=count)]:
        with pytest.raises(dcode.BadInput, match=re.escape(repr(value))):
            use(value)


def test_results_still_behave_as_lists_and_dicts():
    steps, stones = dcode.explain(1), odds.stones_in(3)
    assert steps[-1] is list(steps)[-1] and 4 not in stones and stones.get(4) is None
    assert dcode.solve(1).solutions(0) == [] and len(dcode.solve(1).solutions(10**30)) == 1
    for refused in (lambda: dcode.solve(1).solutions(-1), lambda: steps[:1.5]):
        with pytest.raises(dcode.BadInput, match="whole number"):
            refused()


def test_odds_take_their_arguments_by_place_or_by_name():
    assert odds.opens(24, 4) == odds.opens(24, cards=4) != odds.opens(24)


TAKE_A_BOARD = [dcode.check, dcode.hint, lambda card, board: dcode.play(card, start=board).board]


@pytest.mark.parametrize("use", TAKE_A_BOARD)
def test_a_flat_board_is_read(use):
    nested = {"squares": {"A1": ["red", 5], "B1": ["blue", 3]}, "circles": ["+"]}
    assert use(1, {"A1": ("red", 5), "B1": ("blue", 3), "sign 1": "+"}) == use(1, nested) != use(1, {})


@pytest.mark.parametrize("use", TAKE_A_BOARD)
@pytest.mark.parametrize(
    ("board", "named"),
    [
        ({"square": {"A1": ["red", 5]}}, "'square'"),
        ({"squares": {}, "signs": ["+"]}, "'signs'"),
        ({"A1": ["red", 5], "circles": ["+"]}, "'A1'"),
        ({"a1": ["red", 5]}, "A1, B1, sign 1"),
        ({"sign 2": "+"}, "'sign 2'"),
        ({"squares": {"C1": None}}, "no square C1"),
        ({"A1": (5, "red")}, "a colour and then a number"),
        ({"A1": {"colour": "red", "number": 5}}, "a colour and then a number"),
        (dcode.Board(None, None), "A board looks like"),
    ],
)
def test_no_part_of_a_board_is_ignored(use, board, named):
    with pytest.raises(dcode.BadInput, match=named):
        use(1, board)
