"""How a card and its parts are written and named for a pupil."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.statements import Calculation, ColouredSquare, Expression, Statement, Value, place
from dcode.phrases import SIGN, school

SPOKEN = {
    "+": "plus",
    "−": "minus",
    "×": "times",
    "÷": "divided by",
    "◯": "white die",
    "=": "equals",
    "≠": "is not equal to",
    "<": "is less than",
    ">": "is more than",
    "≤": "is at most",
    "≥": "is at least",
    "(": "open bracket",
    ")": "close bracket",
}
WHERE = {
    "top": "on top",
    "bottom": "underneath",
    "left": "on the left",
    "right": "on the right",
    "middle": "in the middle",
    "corner": "in the corner",
}
ORDINALS = ("first", "second", "third", "fourth")


def title(card: Card) -> str:
    """A card's name. One of our 96 must never be taken for the published card with that number."""
    return f"{card.name} (not card {card.number} of the box)" if card.number else card.name


def number(value: Value) -> str:
    return str(Fraction(value)).replace("-", "−")


def working(terms: Iterable[object], signs: Iterable[str]) -> str:
    """`(2 + 3) × 4`: a run that is worked left to right, with the brackets that say so."""
    first, *rest = terms
    stages = [f" {sign} {term}" for sign, term in zip(signs, rest, strict=True)]
    return school(f"{'(' * (len(stages) - 1)}{first}{')'.join(stages)}")


def pretty(statement: Statement) -> str:
    """A statement in school signs: `A1 ◯ B1 = 30`."""
    if isinstance(statement, Calculation):
        signs = ["?" if isinstance(sign, int) else sign for sign in statement.signs]
        return f"{working(statement.operands, signs)} = {school(statement.result)}"
    return school(statement)


def with_numbers(clue: Statement | Expression, numbers: Mapping[str, int]) -> str:
    """A clue with its dice's numbers filled in: `6 > 5 > 3`."""
    return school(re.sub("[a-z]+", lambda colour: str(numbers.get(colour[0], colour[0])), str(clue)))


@lru_cache(maxsize=16)
def _positions(squares: tuple[str, ...]) -> dict[str, str]:
    """A word for each square, such as `top`, `corner` or `top left`; or nothing, if the shape is too odd."""
    columns, rows = zip(*map(place, squares), strict=True)
    shape = len(squares), len(set(columns)), len(set(rows))
    words = {
        (2, 2, 1): ["left", "right"],
        (2, 1, 2): ["top", "bottom"],
        (2, 2, 2): ["top", "bottom"],
        (3, 3, 1): ["left", "middle", "right"],
        (3, 1, 3): ["top", "middle", "bottom"],
        (4, 2, 2): ["top left", "top right", "bottom left", "bottom right"],
    }.get(shape, [])
    if shape == (3, 2, 2):
        for column, row in zip(columns, rows, strict=True):
            alone = "left" if column == min(columns) else "right"
            end = "top" if row == min(rows) else "bottom"
            words.append(end if rows.count(row) == 1 else alone if columns.count(column) == 1 else "corner")
    return dict(zip(squares, words, strict=False))


def position(card: Card, square: str) -> str:
    return _positions(card.squares).get(square, "")


def square_name(card: Card, square: str) -> str:
    """`the top die` among two or three dice, `top left` among four, and `C1` where no word will do."""
    word = position(card, square)
    if len(card.squares) == 1:
        return "the die"
    if word in ("left", "right"):  # "the right die" would sound like the correct one
        return f"the {word}-hand die"
    return f"the {word} die" if word in WHERE else word or square


def on_square(card: Card, square: str) -> str:
    """Where a die lies or goes: `on top`, `underneath`, `at top left`, `on C1`."""
    word = position(card, square)
    if len(card.squares) == 1:
        return "on the square"
    return WHERE.get(word, f"at {word}") if word else f"on {square}"


def _side(card: Card, calculation: Calculation) -> str:
    """`top`, `left` and so on, if that word picks out this calculation alone."""

    def side(one: Calculation) -> str:
        if one.direction not in ("across", "down"):
            return one.direction or ""
        axis = one.direction == "across"
        spread = [place(square)[axis] for square in card.squares]
        ends = ("top", "bottom") if axis else ("left-hand", "right-hand")
        return {max(spread): ends[1], min(spread): ends[0]}.get(place(one.squares[0])[axis], "middle")

    sides = [side(other) for other in card.calculations]
    return side(calculation) if sides.count(side(calculation)) == 1 else ""


def statement_name(card: Card, statement: Statement) -> str:
    """`the top row`, `the diagonal`, `the clue red > blue`."""
    if isinstance(statement, ColouredSquare):
        return f"the {statement.colour} square"
    if not isinstance(statement, Calculation):
        return f"the clue “{pretty(statement)}”"
    if len(card.calculations) == 1:
        return "the calculation"
    side = _side(card, statement)
    if not side:
        return f"the line {pretty(statement)}"
    line = {"across": " row", "down": " column"}.get(str(statement.direction), "")
    return f"the {side}{line}"


def circle_name(card: Card, circle: int) -> str:
    """`the top sign`, or `the second sign` where no side of the card picks it out."""
    if card.circles == 1 and len(card.calculations) == 1:
        return "the sign"
    calculation = next(c for c in card.calculations if circle in c.circles)
    side = _side(card, calculation)
    if side and len(calculation.circles) == 1:
        return f"the {side} sign"
    nth = f"{ORDINALS[calculation.circles.index(circle)]} " if len(calculation.circles) > 1 else ""
    if len(card.calculations) == 1:
        return f"the {nth}sign"
    return f"the {nth}sign in {statement_name(card, calculation).removeprefix('the line ')}"


def board_text(card: Card, board: Board) -> str:
    """`A1 blue 6, B1 green 5; top sign ×`."""
    dice = ", ".join(f"{square} {die.colour} {die.number}" for square, die in board.squares.items())
    signs = [
        f"{circle_name(card, i).removeprefix('the ')} {SIGN[s]}" for i, s in enumerate(board.circles) if s
    ]
    return "; ".join(filter(None, [dice, ", ".join(signs)]))
