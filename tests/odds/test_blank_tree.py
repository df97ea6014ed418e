"""The tree that a pupil fills in."""

from fractions import Fraction
from itertools import permutations
from pathlib import Path
from typing import get_args

import pytest

from dcode import island, odds
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.text import Upload
from dcode.odds.model import tree_words as words
from dcode.odds.model.two_chests import BLANKS, TreeSlip, TwoChests
from tests.support.figures import act

SIX = island.decks().change(codes=[6] * 6, contents=["stone"] * 4 + ["ghost", "pirate"])
ANSWERS = ["2/3", " 2 / 6 ", "0.6", "40%", "4 out of 5", ",2", "12/30", "4/15", "16/60", "1 in 15"]
SAMPLE = Path(__file__).parents[1] / "samples" / "progress-2-tree.json"


def filled(count):
    tree = odds.tree(decks=SIX, fill=True)
    for step, typed in enumerate(ANSWERS[:count]):
        act(tree, "answer", step=step, typed=typed)
    assert tree.state["step"] == count
    return tree


@pytest.mark.parametrize("stones", range(1, 6))
def test_every_chance_is_what_a_list_gives(stones):
    deals = list(permutations([True] * stones + [False] * (6 - stones), 2))
    for blank in BLANKS:
        before = () if blank.whole else blank.path[:-1]
        fit = [deal for deal in deals if deal[: len(before)] == before]
        listed = Fraction(sum(deal[: len(blank.path)] == blank.path for deal in fit), len(fit))
        assert Fraction(*TwoChests(stones, 6).ways(blank)) == listed


def test_any_equal_form_is_right_and_nothing_shows_before_its_turn():
    tree = filled(6)
    assert "/30" not in str(tree.state)
    assert tree.still() == odds.tree(decks=SIX, fill=True).still() and "4/6" not in str(tree.still())
    act(tree, "answer", step=6, typed="2/5")
    assert tree.state["feedback"] == "Yes: 4/6 × 3/5 = 12/30, which equals your answer."


SLIPS = [
    (0, "2/6", "other branch"),
    (0, "4/2", "odds"),
    (0, "1/2", "even branches"),
    (0, "0.67", "rounded"),
    (0, "4", "over one"),
    (0, "1/7", "unknown"),
    (2, "2/3", "nothing gone"),
    (2, "3/6", "chest not gone"),
    (2, "4/5", "thing not gone"),
    (3, "1/5", "wrong thing gone"),
    (6, "19/15", "added"),
    (6, "7/11", "added across"),
    (6, "4/9", "put back"),
    (6, "3/5", "one branch"),
    (6, "1/4", "even paths"),
    (7, "8/15", "both orders"),
]


@pytest.mark.parametrize(("step", "typed", "slip"), SLIPS)
def test_a_slip_is_named_and_the_blank_stays(step, typed, slip):
    tree = filled(step)
    act(tree, "answer", step=step, typed=typed)
    assert (tree.state["step"], tree.state["feedback"]) == (step, words.SLIPS[slip])


def test_every_slip_has_words_and_an_example():
    assert set(words.SLIPS) == set(get_args(TreeSlip)) == {slip for *_, slip in SLIPS}


@pytest.mark.parametrize("typed", ["", "4/0", "4/6 or 1/2", "-4/6", "%", ".", "9" * 5000, None])
def test_what_cannot_be_read_is_not_judged(typed):
    tree = filled(0)
    act(tree, "answer", step=0, typed=typed)
    assert (tree.state["step"], tree.state["feedback"]) == (0, words.UNREAD)


def test_help_counts_what_is_left_and_a_second_tap_does_nothing():
    tree = filled(2)
    before = tree.state
    act(tree, "answer", step=1, typed="3/5")
    act(tree, "again")
    assert tree.state == before
    act(tree, "hint")
    assert tree.state["feedback"] == "Chests still shut: 5. With a stone: 3. With no stone: 2."


def test_it_is_saved_for_each_pupil_and_each_box():
    progress.choose("Sample Pupil 1")
    tree = filled(10)
    assert odds.tree(decks=SIX, fill=True).state["finished"]
    assert odds.tree(fill=True).state["step"] == 0
    progress.choose("Sample Pupil 2")
    assert (tree.state["step"], tree.state["feedback"]) == (0, "")
    progress.choose("Sample Pupil 1")
    assert tree.state["given"].endswith("12/30 + 8/30 + 8/30 + 2/30.")
    act(tree, "again")
    assert odds.tree(decks=SIX, fill=True).state["step"] == 0


def test_the_sample_opens():
    progress.load(Upload(SAMPLE.name, SAMPLE.read_bytes()))
    assert odds.tree(decks=SIX, fill=True).state["step"] == 3


def test_a_box_of_one_kind_is_refused():
    with pytest.raises(BadInput, match="some with none"):
        odds.tree(decks=SIX.change(contents=["stone"] * 6), fill=True)
