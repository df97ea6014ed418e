"""What to tell a pupil whose dice break a statement."""

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.checker import filled
from dcode.core.puzzle.faults import Fault
from dcode.core.puzzle.statements import Calculation, Comparison, Operation
from dcode.language.english.clue_words import CLUE_SLIPS, clue_slip
from dcode.language.naming import SPOKEN, number, pretty, with_numbers, working
from dcode.phrases import listed, school

# Each kind is stored in pupils' progress, so its name must not change.
KINDS = {
    "backwards": "reading a line backwards",
    "remainder": "a division with a remainder",
    "sign": "taking one sign for another",
    "arithmetic": "a slip in the arithmetic",
    "more-less": "taking > for <",
    "compare": "breaking a clue with =, < or >",
    "colours": "right numbers on the wrong colours",
    **CLUE_SLIPS,
    "zero": "dividing by zero",
}
READ = {
    "across": "Read a row from left to right.",
    "down": "Read a column from the top down.",
    "diagonal": "Read a diagonal from the top down.",
    None: "Read it in the order shown.",
}


def say_fault(card: Card, fault: Fault) -> str:
    statement = card.statements[fault.statement]
    if isinstance(statement, Calculation) and (sides := filled(statement, fault.board)):
        said = _calculation(statement, *sides, fault)
    elif fault.link:
        said = _comparison(fault.link, fault)
    else:
        said = clue_slip(card, statement, fault.board)
    return f"The numbers are right, but some are on the wrong colours. {said}" if fault.only_colours else said


def _calculation(calculation: Calculation, run: Operation, wanted: int, fault: Fault) -> str:
    yours, goal, got = working(run.terms, run.signs), number(wanted), fault.sides[0]
    if got is None:
        return f"{yours} divides by zero, and that cannot be done."
    return {
        "backwards": f"{yours} is not {goal}. {READ[calculation.direction]}",
        "remainder": f"{yours} leaves a remainder, so it is not {goal}. The answer must be exact.",
        "below-zero": f"{yours} goes below zero. {READ[calculation.direction]}",
        "sign": f"{yours} is {number(got)}, not {goal}. Look again at the sign.",
        "arithmetic": f"{yours} is {number(got)}, not {goal}.",
    }[fault.cause]


def _comparison(link: Comparison, fault: Fault) -> str:
    [(left, relation, right)], (first, second), numbers = link.links, fault.sides, fault.board.numbers
    yours = with_numbers(link, numbers)
    if first is None or second is None:
        return f"Your dice make {yours}, which divides by zero."
    if fault.cause == "arithmetic":
        return (
            f"The clue {pretty(link)} becomes {yours}. "
            f"The two sides come to {number(first)} and {number(second)}, so it is not true."
        )
    dice = listed(f"{colour} is {numbers[colour]}" for colour in link.colours) or "that is never so"
    said = f"The clue says {school(left)} {SPOKEN[school(relation)]} {school(right)}, but {dice}."
    return (
        f"{said} The wide end of {relation} faces the bigger number." if fault.cause == "more-less" else said
    )
