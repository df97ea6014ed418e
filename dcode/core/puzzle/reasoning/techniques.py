"""What a teacher would call each deduction, and how they rank."""

from dcode.core.puzzle.clues import PLAIN_CLUES
from dcode.core.puzzle.reasoning.deductions import Deduction, all_in_sight, cases_in
from dcode.core.puzzle.reasoning.notes import Notebook
from dcode.core.puzzle.statements import Calculation, ColouredSquare, Comparison

MOST_LISTED = 6  # cases. With more, a step is `list the ways`.

RANK = {
    "signs allowed": 0,
    "coloured square": 0,
    "last colour left": 0,
    "read the clue": 0,
    "read the clues": 0,
    "crossed out": 0,
    "missing sign": 1,
    "missing number": 1,
    "only way to make it": 2,
    "must be used somewhere": 3,
    "biggest and smallest": 3,
    "same or different": 3,
    "every sign once": 3,
    "balance the clue": 3,
    "use the known dice": 3,
    "shared die": 4,
    "list the ways": 5,
    "dice to go round": 5,
    "two together": 6,
    "colour and number together": 7,
    "three together": 8,
    "suppose": 9,
    "clash": 9,
}


def technique(book: Notebook, step: Deduction) -> str:
    if step.clashes:
        return "clash"
    if step.method == "suppose":
        return "suppose"
    if len(step.uses) == 3:
        return "three together"
    if step.method == "hand" and not all_in_sight(book, step.before, step.view):
        return "dice to go round"
    if step.method in ("share", "dice"):
        return "shared die" if step.method == "share" else "colour and number together"
    if len(step.uses) == 2:
        return "two together"
    match statement := book.card.statements[step.uses[0]]:
        case ColouredSquare() if all(step.after.settled("colour", square) for square in book.card.squares):
            return "last colour left"
        case Comparison():
            if statement.has_arithmetic:
                return "balance the clue" if cases_in(book, step) <= MOST_LISTED else "list the ways"
            if len(statement.colours) == 1:
                return "read the clue"
            return "same or different" if {*statement.relations} <= {"=", "!="} else "biggest and smallest"
        case Calculation():
            ways = cases_in(book, step)
            if step.method == "hand" and ways <= MOST_LISTED:
                return "use the known dice"
            missing = sum(not step.before.settled("number", square) for square in statement.squares)
            if ways == 1 and missing < 2:
                return "missing number" if missing else "missing sign"
            return "only way to make it" if ways <= MOST_LISTED else "list the ways"
    _, name, _ = PLAIN_CLUES[type(statement)]
    return name
