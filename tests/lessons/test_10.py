"""Lesson 10's numbers and answers, worked out afresh."""

from itertools import combinations
from math import prod
from xml.etree import ElementTree

import pytest

from dcode import island
from dcode.classroom.lessons import course
from dcode.core.treasure.loot import Loot
from dcode.errors import BadInput
from dcode.files.bundled import bundled


def only_right(name, is_right):
    exercise = course.exercise(name)
    assert [choice for choice in exercise.choices if is_right(choice)] == [exercise.answer]


def test_each_exercise_has_one_right_choice():
    only_right("10-which-chest", lambda code: int(code) in map(prod, combinations([2, 5, 6], 2)))
    only_right("10-turned-card", lambda card: int(card) * 5 == 15)
    only_right("10-two-ways", lambda pair: prod(map(int, pair.split(" and "))) == 12)
    only_right("10-hope-for", lambda card: {int(card) * held for held in (2, 5, 10)} & {14, 27})
    loot = Loot(1, [])
    for thing in ["stone"] * 4 + ["pearl", "lobster", "shell"]:
        loot.find(0, thing)
    only_right("10-count-stones", lambda stones: int(stones) == loot.stones[0])


def test_the_guess():
    contents = island.decks().contents
    prose = (bundled("notebooks") / course.lesson(10).notebook).read_text(encoding="utf-8")
    assert f"{contents.count('stone')} of the {len(contents)} chests" in prose
    assert "stone" not in course.guess("10-most-often").reveal


def test_the_open_questions():
    def helps(card, codes):
        return [code for code in codes if code in range(card, 10 * card + 1, card)]

    assert not helps(2, [15]) and not helps(10, [15]) and not helps(5, [32])
    assert [helps(card, [15, 16, 20, 45]) for card in (2, 5, 7)] == [[16, 20], [15, 20, 45], []]
    assert course.exercise("10-last").question == course.lesson(10).guide.closing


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
