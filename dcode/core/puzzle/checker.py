"""Judge a board, full or not: each statement is true, false, or still open (None).

The checker reads the statements and nothing else. It knows no solver and no stored answer.
"""

from collections.abc import Mapping

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.statements import (
    RELATIONS,
    SIGNS,
    AllOperations,
    Calculation,
    ColouredSquare,
    Comparison,
    Expression,
    No,
    Operation,
    Parity,
    Sides,
    Signs,
    Statement,
    Use,
    Value,
    apply,
    mentions,
)


def judge(card: Card, board: Board) -> tuple[bool | None, ...]:
    return tuple(holds(card, statement, board) for statement in card.statements)


def holds(card: Card, statement: Statement, board: Board) -> bool | None:
    shown = [die.number for die in board.squares.values()]
    dice_left = len(card.squares) - len(shown)
    match statement:
        case Calculation():
            working = filled(statement, board)
            return working and value(working[0], {}) == working[1]
        case Comparison():
            numbers = board.numbers
            marks = [compare(*link, numbers) for link in statement.links]
            return False if False in marks else None if None in marks else True
        case ColouredSquare(square, colour):
            if square in board.squares:
                return board.squares[square].colour == colour
            return False if colour in board.numbers else None
        case Use(number):
            return True if number in shown else None if dice_left else False
        case No(number):
            return False if number in shown else None if dice_left else True
        case Parity(colour, word):
            return board.numbers[colour] % 2 == (word == "odd") if colour in board.numbers else None
        case AllOperations():
            missing = set(SIGNS) - card.printed_signs - set(board.circles)
            return True if not missing else None if len(missing) <= board.circles.count(None) else False
        case Signs(faces):
            if any(sign and sign not in faces for sign in board.circles):
                return False
            return None if None in board.circles else True
        case Sides():
            return True  # a board with any other number is refused before it is judged


def filled(calculation: Calculation, board: Board) -> tuple[Operation, int] | None:
    """The two sides of a calculation with the dice filled in, or None while a die is missing."""
    signs = [board.circles[sign] if isinstance(sign, int) else sign for sign in calculation.signs]
    if None in signs or any(square not in board.squares for square in calculation.squares):
        return None
    terms = (*calculation.operands, calculation.result)
    *operands, result = (board.squares[term].number if isinstance(term, str) else term for term in terms)
    return Operation(tuple(operands), tuple(map(str, signs))), result


def compare(left: Expression, relation: str, right: Expression, numbers: Mapping[str, int]) -> bool | None:
    if any(colour not in numbers for colour in mentions(left, right)):
        return None
    first, second = value(left, numbers), value(right, numbers)
    return first is not None and second is not None and RELATIONS[relation](first, second)


def value(expression: Expression, numbers: Mapping[str, int]) -> Value | None:
    """What an expression comes to, given each colour's number; None if it divides by zero."""
    if isinstance(expression, int):
        return expression
    if isinstance(expression, str):
        return numbers[expression]
    total = value(expression.terms[0], numbers)
    for sign, term in zip(expression.signs, expression.terms[1:], strict=True):
        total = apply(total, sign, value(term, numbers))
    return total
