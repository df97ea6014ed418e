"""Lesson 01's cards and answers."""

import re
from itertools import product

import dcode
from dcode.classroom.lessons import course
from dcode.phrases import SIGN

PAIRS = list(product(range(1, 7), repeat=2))


def answers(card):
    """Each solution as the guide writes it, such as `blue 6 − red 1`."""
    found = []
    for board in dcode.solve(card).solutions():
        first, second = (f"{die.colour} {die.number}" for die in board.squares.values())
        [sign] = board.circles or dcode.Card.parse(card).printed_signs
        found.append(f"{first} {SIGN[sign]} {second}")
    return found


def test_after_two_warm_ups_each_card_has_the_one_answer_in_the_guide(harness):
    _, notebook = harness.read_lesson("01")
    cards = re.findall(r'dcode\.play\("([^"]+)"', "\n".join(cell.source for cell in notebook.cells))
    listed = course.lesson("01").guide.answers[1].removeprefix("Then: ").rstrip(".").split("; ")
    results = [dcode.Card.parse(card).calculations[0].result for card in cards[2:]]
    found = [[f"{way} = {n}" for way in answers(card)] for card, n in zip(cards[2:], results, strict=True)]
    assert found == [[answer] for answer in listed]
    assert all("signs + -" in card for card in cards if "?" in card)


def test_the_worksheet():
    for task in course.lesson("01").worksheet[:2]:
        assert [answers(card) for card in task.cards] == [[a] for a in task.answer.lower()[:-1].split(". ")]
    ways = ", ".join(f"{a} + {b}" for a, b in PAIRS if a + b == 6)
    assert course.lesson("01").worksheet[2].answer == f"{ways}."


def test_the_guess_and_the_exercises():
    assert [a for a, b in PAIRS if a + b == 7] == [1, 2, 3, 4, 5, 6]
    assert course.exercise("01-take-away").answer - 2 == 3
    fitting = [f"{a} and {b}" for a, b in PAIRS if a + b == 9 and 5 not in (a, b) and a < b]
    assert fitting == [course.exercise("01-use-and-no").answer]
    blues = [blue for red, blue in PAIRS if red + blue == 8 and blue > red and 6 not in (red, blue)]
    assert blues == [course.exercise("01-two-clues").answer]


def test_the_warm_up_and_the_reason():
    assert [(a, b) for a, b in PAIRS if 11 in (a + b, a - b)] == [(5, 6), (6, 5)]
    assert [red for red, blue in PAIRS if red + blue == 8 and blue == 4] == [4]


def test_each_closing_clue_leaves_one_pair():
    tens = [(a, b) for a, b in PAIRS if a + b == 10 and a <= b]
    assert [pair for pair in tens if 6 in pair] == [pair for pair in tens if 5 not in pair] == [(4, 6)]
    assert [(a, b) for a, b in tens if a == b] == [(5, 5)]
