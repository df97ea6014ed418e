"""What to tell a pupil whose dice break a statement."""

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.checker import filled
from dcode.core.puzzle.faults import Fault
from dcode.core.puzzle.statements import Calculation, Comparison, Operation
from dcode.language.naming import in_colours, number, pretty, sign_name, with_numbers, working
from dcode.language.phrasebook import Listing, worded
from dcode.language.reasons.clue_words import CLUE_SLIPS, clue_slip, in_words
from dcode.language.reasons.dice_words import being, coloured

# Each kind is stored in pupils' progress, so its name must not change. Only the teacher reads these.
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


def say_fault(card: Card, fault: Fault) -> str:
    statement = card.statements[fault.statement]
    if isinstance(statement, Calculation) and (sides := filled(statement, fault.board)):
        said = _calculation(statement, *sides, fault)
    elif fault.link:
        said = _comparison(fault.link, fault)
    else:
        said = clue_slip(card, statement, fault.board)
    return f"{worded('only colours')} {said}" if fault.only_colours else said


def _calculation(calculation: Calculation, run: Operation, wanted: int, fault: Fault) -> str:
    yours, goal, got = working(run.terms, run.signs), number(wanted), fault.sides[0]
    if got is None:
        return worded("by zero", yours=yours)
    read = worded(f"read {calculation.direction or 'in order'}")
    return worded(f"{fault.cause} slip", yours=yours, goal=goal, got=number(got), read=read)


def _comparison(link: Comparison, fault: Fault) -> str:
    [(left, relation, right)], (first, second), numbers = link.links, fault.sides, fault.board.numbers
    yours = with_numbers(link, numbers)
    if first is None or second is None:
        return worded("clue by zero", yours=yours)
    if fault.cause == "arithmetic":
        return worded(
            "sides differ", clue=pretty(link), yours=yours, left=number(first), right=number(second)
        )
    dice = Listing(being(coloured(colour), [numbers[colour]]) for colour in link.colours)
    read = f"{in_colours(left)} {sign_name(relation)} {in_colours(right)}"
    said = worded("clue says, but", as_read=read, in_words=in_words(link), dice=dice or worded("never so"))
    return f"{said} {worded('wide end', sign=relation)}" if fault.cause == "more-less" else said
