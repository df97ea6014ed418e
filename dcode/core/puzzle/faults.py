"""Check a board as a teacher would: not only that a statement is false, but what the slip was."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import permutations

from dcode.core.puzzle.card import Board, Card, Die
from dcode.core.puzzle.checker import compare, filled, judge, value
from dcode.core.puzzle.clues import SLIP_KINDS
from dcode.core.puzzle.statements import RELATIONS, SIGNS, Calculation, Comparison, Operation, Value


@dataclass(frozen=True)
class Fault:
    """A false statement, and the `cause` of it. Of a chain, `link` is the part that is false."""

    statement: int
    cause: str
    board: Board
    sides: tuple[Value | None, Value | None] = (None, None)  # what they come to; None is a division by zero
    link: Comparison | None = None
    only_colours: bool = False  # the same numbers, on other colours, would solve the card

    @property
    def kind(self) -> str:
        """The name under which the slip is counted in a pupil's progress."""
        return "colours" if self.only_colours else "backwards" if self.cause == "below-zero" else self.cause


def faults(card: Card, board: Board, marks: tuple[bool | None, ...] = ()) -> list[Fault]:
    """A fault for each cross. Give the `marks` if the board is judged already."""
    found = [_fault(card, i, board) for i, mark in enumerate(marks or judge(card, board)) if mark is False]
    if found and _only_colours_are_wrong(card, board):
        found[0] = replace(found[0], only_colours=True)
    return found


def _only_colours_are_wrong(card: Card, board: Board) -> bool:
    def repainted(colours: tuple[str, ...]) -> Board:
        dice = zip(board.squares.items(), colours, strict=True)
        return Board({square: Die(colour, die.number) for (square, die), colour in dice}, board.circles)

    return board.fills(card) and any(
        all(judge(card, repainted(order))) for order in permutations(card.colours)
    )


def _fault(card: Card, index: int, board: Board) -> Fault:
    match statement := card.statements[index]:
        case Calculation() if sides := filled(statement, board):
            run, wanted = sides
            faces = card.faces if statement.circles else SIGNS
            return Fault(index, _cause(run, wanted, faces), board, (value(run, {}), wanted))
        case Comparison():
            link = next(part for part in statement.parts if compare(*part.links[0], board.numbers) is False)
            first, second = (value(side, board.numbers) for side in link.sides)
            if first is None or second is None:
                cause = "zero"
            elif link.has_arithmetic:
                cause = "arithmetic"
            else:
                turned = link.relations[0] in "<>" and RELATIONS[link.relations[0]](second, first)
                cause = "more-less" if turned else "compare"
            return Fault(index, cause, board, (first, second), link)
    return Fault(index, SLIP_KINDS[type(statement)], board)


def _cause(run: Operation, wanted: int, faces: tuple[str, ...]) -> str:
    got, pair = value(run, {}), len(run.signs) == 1
    if got is None:
        return "zero"
    if value(Operation(run.terms[::-1], run.signs[::-1]), {}) == wanted:
        return "backwards"
    if Fraction(got).denominator != 1:
        return "remainder"
    if pair and got < 0 <= wanted:
        return "below-zero"
    if pair and any(value(Operation(run.terms, (sign,)), {}) == wanted for sign in faces):
        return "sign"
    return "arithmetic"
