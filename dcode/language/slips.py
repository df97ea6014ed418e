"""Check a board as a teacher would: not only that a statement is false, but what the slip was."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from dcode.core.puzzle.card import Board, Card, Die
from dcode.core.puzzle.checker import compare, filled, judge, value
from dcode.core.puzzle.statements import RELATIONS, SIGNS, Calculation, Comparison, Operation, Statement
from dcode.language.naming import SPOKEN, number, pretty, with_numbers, working
from dcode.language.sentences import CLUE_SLIPS, clue_slip
from dcode.phrases import listed, school

# Each kind is stored in pupils' progress, so its name must not change.
KINDS = {
    "backwards": "reading a line backwards",
    "remainder": "a division with a remainder",
    "sign": "taking one sign for another",
    "arithmetic": "a slip in the arithmetic",
    "more-less": "taking > for <",
    "compare": "comparing two dice wrongly",
    "colours": "right numbers on the wrong colours",
    **CLUE_SLIPS,
    "zero": "dividing by zero",
}
READ = {
    "across": "Read a row from left to right.",
    "down": "Read a column from the top down.",
    "diagonal": "Read a diagonal from the top down.",
    "None": "Read it in the order shown.",
}


@dataclass(frozen=True)
class Slip:
    kind: str
    text: str
    statement: int


@dataclass(frozen=True)
class Verdict:
    """A mark for each statement (True, False, or None while it is open), and the slips behind the crosses."""

    marks: tuple[bool | None, ...]
    solved: bool
    slips: tuple[Slip, ...]


def check(card: Card, board: Board) -> Verdict:
    marks = judge(card, board)
    wrong = [index for index, mark in enumerate(marks) if mark is False]
    slips = [Slip(*_slip(card, card.statements[index], board), index) for index in wrong]
    if slips and _only_colours_are_wrong(card, board):
        first = slips[0]
        text = f"The numbers are right, but some are on the wrong colours. {first.text}"
        slips[0] = Slip("colours", text, first.statement)
    return Verdict(marks, board.fills(card) and all(marks), tuple(slips))


def _only_colours_are_wrong(card: Card, board: Board) -> bool:
    def repainted(colours: tuple[str, ...]) -> Board:
        dice = zip(board.squares.items(), colours, strict=True)
        return Board({square: Die(colour, die.number) for (square, die), colour in dice}, board.circles)

    return board.fills(card) and any(
        all(judge(card, repainted(order))) for order in permutations(card.colours)
    )


def _slip(card: Card, statement: Statement, board: Board) -> tuple[str, str]:
    match statement:
        case Calculation():
            return _calculation_slip(card, statement, board)
        case Comparison():
            return _comparison_slip(statement, board)
    return clue_slip(card, statement, board)


def _calculation_slip(card: Card, calculation: Calculation, board: Board) -> tuple[str, str]:
    sides = filled(calculation, board)
    assert sides is not None  # only a filled calculation is ever false
    run, wanted = sides
    text, goal, got = working(run.terms, run.signs), number(wanted), value(run, {})
    if got is None:
        return "zero", f"{text} divides by zero, and that cannot be done."
    if value(Operation(run.terms[::-1], run.signs[::-1]), {}) == wanted:
        return "backwards", f"{text} is not {goal}. {READ[str(calculation.direction)]}"
    if Fraction(got).denominator != 1:
        return "remainder", f"{text} leaves a remainder, so it is not {goal}. The answer must be exact."
    if got < 0 <= wanted and len(run.terms) == 2:
        return "backwards", f"{text} goes below zero. {READ[str(calculation.direction)]}"
    others = card.faces if calculation.circles else SIGNS
    if len(run.terms) == 2 and any(value(Operation(run.terms, (s,)), {}) == wanted for s in others):
        return "sign", f"{text} is {number(got)}, not {goal}. Look again at the sign."
    return "arithmetic", f"{text} is {number(got)}, not {goal}."


def _comparison_slip(clue: Comparison, board: Board) -> tuple[str, str]:
    link = next(link for link in clue.links if compare(*link, board.numbers) is False)
    left, relation, right = link
    broken = Comparison((left, right), (relation,))
    first, second = value(left, board.numbers), value(right, board.numbers)
    yours = with_numbers(broken, board.numbers)
    if first is None or second is None:
        return "zero", f"Your dice make {yours}, which divides by zero."
    words = SPOKEN[school(relation)]
    if broken.has_arithmetic:
        sides = f"The two sides come to {number(first)} and {number(second)}"
        return "arithmetic", f"The clue {pretty(broken)} becomes {yours}. {sides}, so it is not true."
    dice = (
        listed(f"{colour} is {board.numbers[colour]}" for colour in broken.colours) if broken.colours else ""
    )
    said = f"The clue says {school(left)} {words} {school(right)}, but {dice or 'that is never so'}."
    if relation in "<>" and RELATIONS[relation](second, first):
        return "more-less", f"{said} The wide end of {relation} faces the bigger number."
    return "compare", said
