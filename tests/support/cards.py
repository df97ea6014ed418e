"""Reference cards, seeded random cards, and a slow solver that shares nothing with the fast one."""

import json
import re
from fractions import Fraction
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest

from dcode import BadInput, Card

CASES = [json.loads(line) for line in (Path(__file__).parent / "cards.jsonl").read_text("utf-8").splitlines()]
SHAPES = [
    ["5 ? A1"],
    ["A1 ? B1"],
    ["A1 ? A2", "A2 ? 2"],
    ["A1 - B1", "B1 ? B2"],
    ["A1 ? B1", "B1 ? B2"],
    ["A1 ? B1 ? C1"],
    ["A1 ? B1", "B1 ? B2", "A1 ? B2"],
    ["A1 ? B1", "A1 ? A2", "B1 ? B2"],
    ["A1 ? B1", "A2 ? B2", "A1 ? A2", "B1 ? B2"],
]
CLUES = [
    "A1 is {a}",
    "use {n}",
    "no {n}",
    "{a} {r} {n}",
    "{a} {r} {b}",
    "{a} {r} {b} {q} {c}",
    "{a} {s} {b} {r} {c} {t} {n}",
    "{a} / ({b} - {c}) {r} {n} - {a} * {b} / {c}",
    "signs + -",
    "all operations",
    "{a} is even",
    "{a} is odd",
]


def random_card(random, most_squares, sides=6):
    """Any legal card: it may have no solution, one, or thousands."""
    while True:
        shape = random.choice(SHAPES)
        dice = len(set(re.findall("[A-D][1-4]", " ".join(shape))))
        colours = random.sample(["red", "blue", "green", "yellow"], dice)
        parts = [f"{run} = {random.choice([-1, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 10, 12])}" for run in shape]
        if random.random() < 0.05:
            parts = ["A1 ? B1 = C1"]
        for clue in random.choices(
            CLUES, [4, 3, 3, 3, 4, 2, 2, 1, 0.5, 0.3, 1.5, 1.5], k=random.randrange(5)
        ):
            a, b, c = random.sample(colours * 3 if dice < 3 else colours, 3)
            r, q = random.choices(["=", "!=", "<", ">", "<=", ">="], k=2)
            s, t = random.choices("+-*/", k=2)
            parts.append(clue.format(a=a, b=b, c=c, r=r, q=q, s=s, t=t, n=random.randint(1, sides)))
        if sides != 6:
            parts.insert(random.randint(0, len(parts)), f"sides {sides}")
        try:
            card = Card.parse("; ".join(parts))
        except BadInput:
            continue
        if len(card.squares) <= most_squares:
            return card


def as_python(card):
    """Each statement as a Python expression on the squares, the colours and the signs."""
    tests, circles = [], iter(range(4))
    printed = [sign for text in str(card).split("; ") if re.search("[A-D]", text) for sign in text.split()]
    for text in str(card).split("; "):
        words = text.split()
        if words[0] in ("use", "no"):
            tests.append(f"{words[1]} {'not ' * (words[0] == 'no')}in numbers")
        elif words[0] == "sides":
            tests.append("True")
        elif words[0] == "signs":
            tests.append(f"set(signs) <= set({words[1:]})")
        elif words[0] == "all":
            tests.append(f"set('+-*/') <= set(signs) | set({printed})")
        elif words[-1] in ("even", "odd"):
            tests.append(f"{words[0]} in range({2 if words[-1] == 'even' else 1}, 13, 2)")
        elif "is" in words:
            tests.append(f"colour['{words[0]}'] == '{words[2]}'")
        elif re.search("[A-D]", text):
            total = f"F({words[0]})"
            for sign, operand in zip(words[1:-2:2], words[2:-2:2], strict=True):
                total = f"do({total}, {f'signs[{next(circles)}]' if sign == '?' else repr(sign)}, {operand})"
            tests.append(f"{total} == {words[-1]}")
        else:
            tests.append(re.sub(r"(\w+)", r"F(\1)", text).replace(" = ", " == "))
    return [compile(test, "card", "eval") for test in tests]


def do(left, sign, right):
    return (
        left + right
        if sign == "+"
        else left - right
        if sign == "-"
        else left * right
        if sign == "*"
        else left / right
    )


def slow_solutions(card, uses=None, candidates=None):
    """Every placement, tried one by one, as (dice in the order of the squares, signs)."""
    tests = as_python(card)
    tests = tests if uses is None else [tests[index] for index in uses]
    options = candidates.circles if candidates else ["+-*/"] * card.circles
    sides, found = int([*re.findall(r"sides (\d+)", str(card)), 6][0]), []
    for colours in permutations(card.colours):
        faces = [
            [n for n in range(1, sides + 1) if not candidates or (colour, n) in candidates.squares[square]]
            for square, colour in zip(card.squares, colours, strict=True)
        ]
        for numbers in product(*faces):
            names = dict(zip(card.squares + colours, numbers * 2, strict=True))
            names.update(
                F=Fraction, do=do, numbers=numbers, colour=dict(zip(card.squares, colours, strict=True))
            )
            for names["signs"] in product(*options):
                try:
                    if all(eval(test, names) for test in tests):
                        found.append((tuple(zip(colours, numbers, strict=True)), names["signs"]))
                except ZeroDivisionError:
                    pass
    return found


@pytest.fixture(params=CASES, ids=lambda case: case["card"])
def case(request):
    return request.param


@pytest.fixture
def slow():
    return slow_solutions


@pytest.fixture(scope="session")
def random_cards():
    def cards(count, seed, most_squares=4, sides=6):
        random = Random(seed)
        return [random_card(random, most_squares, sides) for _ in range(count)]

    return cards
