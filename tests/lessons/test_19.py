"""Investigation 19's numbers, counted one placement at a time, and its solver held against the library's."""

import re
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from math import factorial, lcm, log2

import pytest

import dcode
from dcode.classroom import notebooks
from dcode.classroom.lessons import course

DIE = range(1, 7)
ROLLS = list(product(DIE, repeat=4))


def answer(name):
    return course.exercise(f"19-{name}").answer


def solver_cells():
    cells = notebooks.bundled_notebook(course.lesson(19).notebook)["cells"]
    code = [notebooks.source(cell) for cell in cells if cell["cell_type"] == "code"]
    starts = ("SQUARES =", "NUMBER_ON =", "def allowed_by", "def sixtieths", "def all_of", "def read_off")
    return code[0].replace("lesson.who()", ""), [cell for cell in code if cell.startswith(starts)]


@cache
def every_card():
    """For each four whole results, the numbers that make them, once for each choice of signs."""
    made = {(a, b): [a + b, a - b, a * b] + [a // b] * (a % b == 0) for a in DIE for b in DIE}
    cards = defaultdict(list)
    for a1, b1, a2, b2 in ROLLS:
        for results in product(made[a1, b1], made[a2, b2], made[a1, a2], made[b1, b2]):
            cards[results].append((a1, b1, a2, b2))
    return cards


def finishes(clue):
    ways = {roll: sum(clue(*dice) for dice in permutations(roll)) for roll in ROLLS}
    return sum(sum(map(ways.get, rolls)) == 1 for rolls in every_card().values())


def test_the_solver_is_forty_lines_and_solves_the_calculations_of_every_eight_dice_card():
    imports, cells = solver_cells()
    assert len(cells) == 6 and sum(bool(line) for cell in cells for line in cell.splitlines()) <= 40
    exec("\n".join([imports.replace("import matplotlib.pyplot as plt", ""), *cells]), solver := {})
    for number in range(54, 97):
        sums = str(dcode.challenge(number)).split("; ")[:4]
        code = [
            re.sub(r"(..) \? (..) = (.*)", rf"makes(\1, {sign}, \2, \3)", text)
            for text, sign in zip(sums, ("top", "bottom", "left", "right"), strict=True)
        ]
        assert eval(f"allowed_by(all_of([{', '.join(code)}]))", solver) == dcode.solve("; ".join(sums)).count


def test_the_answer_that_it_reads_off_is_the_cards(saved_output):
    (board,) = dcode.solve(73).solutions()
    dice = [f"{s} {board.squares[s].colour} {board.squares[s].number}" for s in ("A1", "B1", "A2", "B2")]
    assert saved_output("19", "card_73 = {") == f"{', '.join(dice)}; {' '.join(board.circles)}\n"


def test_sizes_and_the_exercises(saved_output):
    assert [factorial(n) * 6**n * 4**n for n in (4, 5)] == [7_962_624, 955_514_880]
    assert answer("size") == len(list(product(DIE, DIE, "+-*/")))
    assert answer("not-half") == Fraction(sum(r >= b for r in DIE for b in DIE), 36)
    assert answer("not-half") * 7_962_624 == 4_644_864
    assert f"{7_962_624 * 5 // 12:,}" in saved_output("19", "red > blue allows")
    assert (lcm(*DIE), lcm(*range(1, 9))) == (60, answer("eight-sides"))


def test_rounding_loses_about_one_answer_in_twenty(saved_output):
    exact = sum(1 + Fraction(r, b) == Fraction(g, y) for r, b, g, y in ROLLS)
    rounded = sum(1 + r / b == g / y for r, b, g, y in ROLLS)
    assert Fraction(exact - rounded, exact) == Fraction(1, 21)
    assert f"Rounded: {rounded * 24 * 256:,}. Exact: {exact * 24 * 256:,}." in saved_output("19", "rounded =")


@pytest.mark.parametrize(
    ("words", "clue", "finished"),
    [
        ("red < blue < green < yellow", lambda r, b, g, y: r < b < g < y, 17_416),
        ("red, blue, green climb by 1", lambda r, b, g, y: r + 2 == b + 1 == g, 7_470),
        ("red - blue = green + yellow", lambda r, b, g, y: r - b == g + y, 0),
        ("the numbers add up to 12", lambda *dice: sum(dice) == 12, 0),
    ],
)
def test_what_a_clue_is_worth(words, clue, finished, saved_output):
    bits = log2(len(ROLLS) / sum(clue(*roll) for roll in ROLLS))
    assert finishes(clue) == finished
    assert f"{bits:.2f} bits, finishes {finished:6,}: {words}" in saved_output("19", "on_trial =")


def test_the_guide_and_the_open_questions(saved_output):
    choices = Counter(map(len, every_card().values()))
    assert (choices.total(), choices[1]) == (84_575, 51_555)
    assert "84,575" in saved_output("19", "np.unique") and "51,555" in saved_output("19", "three_squares =")
    assert round(10 * sum(sum(roll) != 12 for roll in ROLLS) / len(ROLLS)) == 9
    assert finishes(lambda r, b, g, y: r > b > g) == 0
