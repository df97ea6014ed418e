"""numpy's integers and arrays do just what Python's do, all over the public face."""

import inspect
import json
import pickle
from collections import Counter
from importlib import import_module

import numpy as np
import pytest

import dcode
from dcode import BadInput, island, odds, search

CARD = "A1 ? B1 = 30; red > blue"
BOARD = {"squares": {"A1": ["red", 6]}, "circles": ["*"]}
SMALL = island.Decks(digits=[2, 3, 4] * 3, codes=[6, 8, 12], contents=["stone", "stone", "eggs"])
VIEW = {
    "seat": 0,
    "hands": ((3, 4), (2, 5)),
    "turned": 6,
    "codes": (12, 18),
    "stones": (0, 1),
    "found": (),
    "target": 8,
}
GAMES = {"seed": 3, "target": 2}
# A call for each export, with a number wherever one can go.
CALLS = {
    "dcode.Board": {"squares": {"A1": ("red", 6)}, "circles": ("*",)},
    "dcode.Card": {"statements": dcode.challenge(1).statements, "number": 1},
    "dcode.booklet": {"cards": [1, 2]},
    "dcode.challenge": {"number": 3},
    "dcode.check": {"card": 1, "board": BOARD},
    "dcode.follows": {"card": 1, "claim": "red is 4", "using": [0, 3]},
    "dcode.prove": {"card": 1},
    "dcode.lesson.ask": {
        "question": "?",
        "answer": 2,
        "choices": [1, 2],
        "hints": [],
        "worked": "",
        "slips": {1: "No."},
        "places": None,
        "card": 1,
        "id": 5,
    },
    "dcode.hint": {"card": 1, "board": BOARD},
    "dcode.make": {"level": 1, "count": 2, "seed": 3, "table": 4, "sides": 8},
    "dcode.play": {"card": 1, "start": BOARD},
    "dcode.room": {"cards": [1, 2]},
    **{f"dcode.{name}": {"card": 1} for name in ("explain", "grade", "solve", "walk", "workshop")},
    **{f"dcode.search.{name}": {"card": 1} for name in ("as_puzzle", "funnel", "tree", "tries", "worth")},
    "dcode.search.census": {"calculations": ["A1 ? B1 = 30"], "most": 1, "sides": 7},
    "dcode.search.plot": {
        "across": lambda card: card.number,
        "up": lambda card: card.circles,
        "cards": [1, 2],
    },
    "dcode.search.race": {"cards": [1, 2]},
    "dcode.search.space": {"card": 1, "on": [1, 2], "only": [1, 2]},
    "dcode.search.ways": {"dice": 4, "white": 4, "sides": 12},
    **{f"dcode.search.{name}": {"sides": 12} for name in ("clues", "results")},
    "dcode.island.Decks": {"digits": [3, 4] * 3, "keys": 1, "codes": {12: 2}, "contents": {"stone": 2}},
    "dcode.island.Estimate": {"value": 2, "low": 1, "high": 3},
    "dcode.island.Move": {"code": 12, "cards": (3, 4), "pile": 1},
    "dcode.island.Outcome": {
        "winners": (0,),
        "stones": (8, 2),
        "chests": 9,
        "flips": 4,
        "from_hand": 2,
        "halfway_leader": 0,
    },
    "dcode.island.Player": {"seconds": 3, "accuracy": 1, "attention": 1},
    "dcode.island.View": VIEW,
    "dcode.island.play": {"players": 2, "head_start": 0, "start": [1, 0], **GAMES},
    "dcode.island.repeat": {"game": lambda rng: rng.random(), "games": 3, "seed": 1},
    "dcode.island.scene": {"hand": [3, 4], "codes": [12], "turned": 2},
    "dcode.island.simulate": {"players": 2, "games": 3, "head_start": 0, "start": [1, 0], **GAMES},
    "dcode.island.table": {"players": 2, **GAMES},
    "dcode.island.tournament": {"players": 2, "games": 3, **GAMES},
    "dcode.odds.chart": {
        "question": "?",
        "trial": lambda rng: rng.randint(1, 2),
        "exact": {1: 0.5, 2: 0.5},
        "seed": 1,
        "most": 100,
        "start": 10,
    },
    "dcode.odds.chests": {"seed": 1},
    "dcode.odds.chests_to_win": {"target": 2},
    "dcode.odds.code_race": {"codes": [7, 24], "seed": 1},
    "dcode.odds.coins": {"codes": [12, 7]},
    "dcode.odds.digit_worth": {"codes": [24]},
    "dcode.odds.factor_pairs": {"code": 120, "up_to": 127},
    "dcode.odds.gaps": GAMES,
    "dcode.odds.key_chance": {"cards": 4},
    "dcode.odds.opens": {"codes": 24, "cards": 4},
    "dcode.odds.stones_in": {"chests": 3},
    "dcode.odds.surprise_worth": {"target": 2, "decks": SMALL},
    "dcode.odds.win_chances": {"stones": [2, 1], "target": 3},
    "dcode.odds.wait": {"hand": [3, 4], "codes": [24], "seen": [6]},
}
# Arguments that hold no whole number of the caller's.
NO_NUMBER = """
    text source folder file id name marking method order mine calculations clues census experiments by view
    decks layout signs must_use without computers unit take strategy give setting played show seen outcomes
    label note fair known _from_ours results
"""


def exports():
    for face in ("dcode", *(f"dcode.{name}" for name in ("search", "island", "odds", "lesson", "teacher"))):
        for name in import_module(face).__all__:
            if (thing := getattr(import_module(face), name)) is not BadInput:
                yield pytest.param(thing, CALLS.get(f"{face}.{name}", {}), id=f"{face}.{name}")


def numpy_twin(value, kind, arrays):
    if type(value) is int:
        return kind(value)
    if isinstance(value, dict):
        return {numpy_twin(k, kind, arrays): numpy_twin(v, kind, arrays) for k, v in value.items()}
    if type(value) not in (list, tuple):
        return value
    if arrays and value and all(type(item) is int for item in value):
        return np.array(value, kind)
    return type(value)(numpy_twin(item, kind, arrays) for item in value)


def seen(result):
    """All that a user could see of a result. JSON refuses numpy's integers."""
    shown = [repr(result), getattr(result, "svg", None)]
    if hasattr(result, "get_state"):
        state = {
            name: value for name, value in result.get_state().items() if name[0] != "_" and name != "layout"
        }
        shown += [json.dumps(state), result.still()]
        result.close()
    if hasattr(result, "to_json"):
        shown.append(json.dumps(result.to_json()))
    fields = result._asdict() if hasattr(result, "_asdict") else getattr(result, "__dict__", {})
    assert not [name for name, value in fields.items() if holds_numpy(value)]
    return shown


def holds_numpy(value):
    if isinstance(value, dict):
        return holds_numpy(list(value.items()))
    return any(map(holds_numpy, value)) if isinstance(value, list | tuple) else isinstance(value, np.generic)


@pytest.mark.parametrize(("thing", "call"), list(exports()))
def test_the_whole_public_face(thing, call):
    parameters = inspect.signature(thing).parameters.values()
    forgotten = [
        p.name
        for p in parameters
        if p.name not in [*call, *NO_NUMBER.split()] and type(p.default) is not bool
    ]
    assert not forgotten, "Add a call to CALLS, and put @plain_arguments on what is called."
    if call:
        usual = seen(thing(**call))
        assert seen(thing(**numpy_twin(call, np.int64, arrays=False))) == usual
        assert seen(thing(**numpy_twin(call, np.int8, arrays=True))) == usual


@pytest.mark.parametrize(
    "use",
    [
        lambda n: dcode.solve(CARD).solutions(n(1)),
        lambda n: dcode.explain(1)[n(1)],
        lambda n: dcode.explain(1)[n(1) : n(3)],
        lambda n: dcode.Board.from_json(dcode.challenge(1), {"A1": ("red", n(2))}),
        lambda n: search.as_puzzle(1).fits({"A1": ("red", n(2))}),
        lambda n: SMALL.change(digits={n(2): n(5)}, keys=n(1)).cards,
        lambda n: SMALL.change(digits=Counter(map(n, [2, 2, 4]))).cards,
        lambda n: SMALL.swap("eggs", "rum", count=n(1)),
        lambda n: island.View(**VIEW).block(n(3)),
        lambda n: island.View(**VIEW).could_take(n(1)),
        lambda n: island.Move(12, (3, 4))._replace(pile=n(1)),
        lambda n: island.Estimate(1, 0, 2, "%").written(n(5)),
        lambda n: odds.stones_in(3)[n(2)],
        lambda n: odds.opens(n(code) for code in (24, 12)),
        lambda n: odds.opens({n(24), n(12)}),
        lambda n: island.simulate([island.Player(give=lambda view: n(view.rivals[0]))] * 2, games=5),
        lambda n: ((booklet := dcode.booklet([1, 2])).look_up(n(2)), json.dumps(booklet.state)),
    ],
)
def test_methods_collections_and_what_a_pupil_returns(use):
    assert repr(use(np.int8)) == repr(use(int))


@pytest.mark.parametrize("truth", [True, np.True_])
def test_a_bool_is_still_no_number(truth):
    for call in (dcode.challenge, dcode.make, odds.opens, island.play, lambda n: search.ways(dice=n)):
        with pytest.raises(BadInput, match="True"):
            call(truth)


def test_what_is_wrapped_can_still_be_pickled():
    for thing in (dcode.challenge, dcode.make, odds.opens, island.Move(12, (3, 4)), island.Player(), SMALL):
        assert pickle.loads(pickle.dumps(thing)) == thing


def test_a_head_start_which_cannot_go_with_a_start():
    ours, theirs = (island.simulate(2, games=3, head_start=lead) for lead in (3, np.int8(3)))
    assert ours.columns() == theirs.columns() and seen(ours) == seen(theirs)
