"""How a card and its parts are written and named for a pupil."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.checker import filled
from dcode.core.puzzle.statements import (
    AllOperations,
    Calculation,
    ColouredSquare,
    Comparison,
    No,
    Signs,
    Statement,
    Use,
    Value,
    place,
)
from dcode.phrases import SIGN, capital, listed, school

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


def with_numbers(clue: Comparison, numbers: Mapping[str, int]) -> str:
    """A clue with its dice's numbers filled in: `6 > 5 > 3`."""
    return school(re.sub("[a-z]+", lambda colour: str(numbers.get(colour[0], colour[0])), str(clue)))


def as_placed(card: Card, statement: Statement, board: Board) -> str:
    """How a true statement reads on a full board."""
    match statement:
        case Calculation() if sides := filled(statement, board):
            return f"{working(sides[0].terms, sides[0].signs)} = {number(sides[1])}"
        case Comparison():
            return f"{pretty(statement)}: {with_numbers(statement, board.numbers)}"
        case Use(shown):
            colour = next(die.colour for die in board.squares.values() if die.number == shown)
            return f"{statement}: the {colour} die shows {shown}"
        case No():
            return f"{statement}: we have {listed(die.number for die in board.squares.values())}"
        case AllOperations() | Signs() if card.circles:
            printed = sorted(card.printed_signs) if isinstance(statement, AllOperations) else []
            return f"{pretty(statement)}: we have {school(listed([*board.circles, *printed]))}"
    return pretty(statement)


def spoken(card: Card, statement: Statement) -> str:
    """A statement in words alone, for a screen reader."""
    match statement:
        case Use(shown):
            return f"At least one die shows {shown}"
        case No(shown):
            return f"No die shows {shown}"
        case AllOperations():
            return "Each of plus, minus, times and divide is used"
        case ColouredSquare(square, colour):
            return f"The {colour} die goes on {square}"
        case Signs(faces):
            return f"The white dice show only {listed(SPOKEN[SIGN[face]] for face in faces)}"
    words = " ".join(re.sub(r"[^\w ]", lambda mark: f" {SPOKEN[mark[0]]} ", pretty(statement)).split())
    return (
        f"{capital(statement_name(card, statement))}: {words}"
        if isinstance(statement, Calculation)
        else words
    )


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
