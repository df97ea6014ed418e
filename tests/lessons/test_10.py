"""Lesson 10's numbers and answers, worked out afresh."""

from itertools import combinations
from math import prod
from xml.etree import ElementTree

import pytest

from dcode import island
from dcode.classroom.lessons import course
from dcode.core.treasure.loot import Loot
from dcode.errors import BadInput


def only_right(name, is_right):
    exercise = course.exercise(name)
    assert [choice for choice in exercise.choices if is_right(choice)] == [exercise.answer]


def test_each_exercise_has_one_right_choice():
    only_right("10-which-chest", lambda code: int(code) in map(prod, combinations([2, 5, 6], 2)))
    only_right("10-turned-card", lambda card: int(card) * 5 == 15)
    only_right("10-two-ways", lambda pair: prod(map(int, pair.split(" and "))) == 12)
    loot = Loot(1, [])
    for thing in ["stone"] * 4 + ["pearl", "lobster", "shell"]:
        loot.find(0, thing)
    only_right("10-count-stones", lambda stones: int(stones) == loot.stones[0])


def test_the_guess():
    contents = island.decks().contents
    assert f"{contents.count('stone')} of the {len(contents)}" in course.guess("10-most-often").reveal


def test_the_worksheets_key():
    def written(numbers):
        return ", ".join(map(str, numbers)) + "."

    products, missing, hand, *_ = course.lesson(10).worksheet
    assert products.answer == written(prod(map(int, pair.split(" and "))) for pair in products.table[0][1:])
    codes, held, _ = (row[1:] for row in missing.table)
    assert missing.answer == written(f"{int(c) / int(h):g}" for c, h in zip(codes, held, strict=True))
    assert hand.answer == written(map(prod, combinations([2, 4, 5], 2)))


def test_a_scene_draws_and_names_its_cards():
    scene = island.scene(hand=[3, 0], turned=5, codes=[15])
    assert scene.alt == "Your cards: 3 and a key. Turned: 5. Chest: 15."
    assert {"3", "Key", "5", "15"} <= set(ElementTree.fromstring(scene.svg).itertext())
    with pytest.raises(BadInput, match="from 0 to 12"):
        island.scene(hand=[13], codes=[15])
