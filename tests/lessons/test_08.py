"""Lesson 08's numbers, from a search of the rulebook's example that shares no code with the library."""

from itertools import permutations, product

import pytest

from dcode import search
from dcode.classroom.lessons import course

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
PLACES = ("A1", "B1", "sign 1", "B2")


def answer(name):
    return course.exercise(f"08-{name}").answer


def fits(board):
    dice = {place: die for place, die in board.items() if place != "sign 1"}
    n = {name: number for place, (colour, number) in dice.items() for name in (place, colour)}
    top = {"A1", "B1", "sign 1"} <= set(board) and (board["sign 1"], n["A1"] * n["B1"]) != ("*", 30)
    column = {"B1", "B2"} <= set(n) and n["B1"] - n["B2"] != 2
    chain = any(a in n and b in n and n[a] <= n[b] for a, b in ("bg", "gr"))
    return not (top or column or chain or (len(dice) == 3 and 3 not in n.values()))


def tries(order, board):
    if not order:
        return 0
    free = [colour for colour in "rbg" if all(die[0] != colour for die in board.values())]
    choices = "+-*/" if order[0] == "sign 1" else product(free, range(1, 7))
    boards = [board | {order[0]: choice} for choice in choices]
    return len(boards) + sum(tries(order[1:], bigger) for bigger in boards if fits(bigger))


def test_the_order_of_choices():
    costs = {order: tries(order, {}) for order in permutations(PLACES)}
    assert costs == {order: search.tries(EXAMPLE, order=order) for order in costs}
    assert min(costs.values()) == costs["B1", "B2", "A1", "sign 1"] == answer("best-order")
    assert (costs[PLACES], costs["B1", "B2", "sign 1", "A1"]) == (810, 682)


def test_brute_force():
    def boards(circles):
        return len(list(product(permutations("rbg"), *[range(6)] * 3, *["+-*/"] * circles)))

    assert (boards(1), boards(2)) == (5184, answer("brute"))
    assert len(list(product(range(6), "+-*/"))) == answer("one-cut")


def test_backtracking_can_lose_but_not_on_the_card_that_pupils_start_from(saved_output):
    brute, backtrack = (int(line.split()[-1]) for line in saved_output("08", "mine = ").splitlines())
    assert backtrack < brute == 288
    assert search.tries("A1 ? B1 = 12") == 12 + 72 + 288 == 372 > search.tries("A1 ? B1 = 12", method="brute")


@pytest.mark.slow
def test_reasoning_usually_wins_on_the_96():
    assert 48 < sum(search.tries(n, method="propagate") < search.tries(n) for n in range(1, 97)) < 96
