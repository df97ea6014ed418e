"""Every sentence that depends on the kind of clue.

A new kind needs a slip. Everywhere else it is quoted as it is written, unless it is given better words here.
"""

import re
from collections.abc import Iterator

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.checker import filled
from dcode.core.puzzle.clues import has_cases
from dcode.core.puzzle.reasoning.deductions import Deduction
from dcode.core.puzzle.reasoning.notes import Notebook
from dcode.core.puzzle.reasoning.techniques import MOST_LISTED
from dcode.core.puzzle.statements import (
    SIGNS,
    AllOperations,
    Calculation,
    ColouredSquare,
    No,
    Parity,
    Signs,
    Statement,
    Unknown,
    Use,
)
from dcode.language.facts import Findings, either, joined, needed
from dcode.language.naming import SPOKEN, number, pretty, statement_name, with_numbers, working
from dcode.phrases import SIGN, capital, listed, school

# Each kind of slip is stored in pupils' progress, so its name must not change.
CLUE_SLIPS = {
    "square": "missing a coloured square",
    "use": "leaving out a number that must be used",
    "no": "using a number that is crossed out",
    "even-or-odd": "mixing up even and odd",
    "signs": "missing a clue about the signs",
}


def clue_slip(card: Card, clue: Statement, board: Board) -> tuple[str, str]:
    """The kind of slip that has broken a plain clue, and what to tell the pupil."""
    match clue:
        case ColouredSquare(square, colour):
            return "square", f"{square} is a {colour} square, so the {colour} die goes there."
        case Use(shown):
            return "use", f"The card says to use a {shown}, but no die shows {shown}."
        case No(shown):
            colour = next(die.colour for die in board.squares.values() if die.number == shown)
            return "no", f"The {shown} is crossed out, but your {colour} die shows {shown}."
        case Parity(colour, word):
            shown = board.numbers[colour]
            said = f"The clue says {clue}, but your {colour} die shows {shown}."
            return "even-or-odd", f"{said} The {word} numbers are {listed(clue.numbers)}."
        case AllOperations():
            missing = [SIGN[sign] for sign in SIGNS if sign not in (*card.printed_signs, *board.circles)]
            return "signs", f"All four signs must be used, and there is no room left for {listed(missing)}."
        case Signs(faces):
            return "signs", f"On this card a white die shows only {school(listed(faces, 'or'))}."
    raise TypeError(f"There is no slip for {clue}")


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
        case Parity(colour, word):
            return f"The {colour} die shows an {word} number"
        case Signs(faces):
            return f"The white dice show only {listed(SPOKEN[SIGN[face]] for face in faces)}"
    words = " ".join(re.sub(r"[^\w ]", lambda mark: f" {SPOKEN[mark[0]]} ", pretty(statement)).split())
    name = f"{capital(statement_name(card, statement))}: " if isinstance(statement, Calculation) else ""
    return name + words


def as_placed(card: Card, statement: Statement, board: Board) -> str:
    """How a true statement reads on a full board."""
    match statement:
        case Calculation() if sides := filled(statement, board):
            return f"{working(sides[0].terms, sides[0].signs)} = {number(sides[1])}"
        case Use(shown):
            colour = next(die.colour for die in board.squares.values() if die.number == shown)
            return f"{statement}: the {colour} die shows {shown}"
        case No():
            return f"{statement}: we have {listed(die.number for die in board.squares.values())}"
        case Parity(colour):
            return f"{statement}: the {colour} die shows {board.numbers[colour]}"
        case AllOperations() | Signs() if card.circles:
            printed = sorted(card.printed_signs) if isinstance(statement, AllOperations) else []
            return f"{pretty(statement)}: we have {school(listed([*board.circles, *printed]))}"
        case _ if has_cases(statement):
            return f"{pretty(statement)}: {with_numbers(statement, board.numbers)}"
    return pretty(statement)


def clue_reason(book: Notebook, step: Deduction, clue: Statement, found: Findings) -> tuple[str, str] | None:
    """Both why and what follows, for a clue that need only be obeyed."""
    match clue:
        case Signs(faces):
            dice = "die shows" if book.card.circles == 1 else "dice show"
            why = f"On this card, the white {dice} only {school(listed(faces))}."
            return why, "So there is no other sign to try."
        case No(shown):
            then = f", and then {found.said(len(found.main))}" if found.main else ""
            return f"The card says that no die shows {shown}.", f"So cross out every {shown}{then}."
        case ColouredSquare(square, colour):
            die = f"{colour} {step.after.settled('number', square) or 'die'}"
            return f"{square} is a {colour} square.", f"So the {die} goes there{found.leftover}."
    return None


def clue_whys(book: Notebook, step: Deduction, clue: Statement) -> Iterator[str]:
    """Ways to say why a step follows from one clue, the fullest first."""
    if isinstance(clue, Use):
        yield from _use(book, step, clue.number)
    elif (known := needed(book, step)) is None:
        return
    elif isinstance(clue, AllOperations):
        printed = sorted(book.card.printed_signs)
        extra = [f"the card prints {school(listed(printed))}"] if printed else []
        yield _says("All four signs must be used", extra + known)
    else:
        yield _says(f"The clue says {pretty(clue)}", known + _only_place(book, step))
        yield _says(f"The clue says {pretty(clue)}", known)


def clue_clash(clue: Statement, since: str) -> str | None:
    """Why a clue cannot come true. `since` opens a sentence with what is already known."""
    match clue:
        case Use(shown):
            return f"A {shown} must be used somewhere, but no square can be {shown}."
        case ColouredSquare(square, colour):
            return f"{since}{square} cannot be {colour}, as the card says it must be."
        case Parity(colour, word):
            return f"{since}{colour} cannot be {word}, as the card says it must be."
    return None


def _says(statement: str, known: list[str]) -> str:
    return f"{statement}, and we know that {joined(known)}." if known else f"{statement}."


def _only_place(book: Notebook, step: Deduction) -> list[str]:
    """`only A1 can be 5`, if that is why a colour has found its square."""
    for numbers in step.found.values():
        places = [sq for sq in book.card.squares if {*numbers} & {*step.before.values[Unknown("number", sq)]}]
        if len(places) == 1 and not step.before.settled("colour", places[0]):
            there = tuple(n for n in numbers if n in step.before.values[Unknown("number", places[0])])
            return [f"only {places[0]} can be {either(there)}"]
    return []


def _use(book: Notebook, step: Deduction, shown: int) -> Iterator[str]:
    dice = book.options(step.before, book.every("die"))
    places = [(u.name, die.colour) for u, options in dice.items() for die in options if die.number == shown]
    squares, colours = (list(dict.fromkeys(part)) for part in zip(*places, strict=True))
    start = f"A {shown} must be used somewhere, and"
    if len(squares) == 1:
        yield f"{start} only {squares[0]} can still be {shown}."
    elif len(colours) == 1:
        yield f"{start} only the {colours[0]} die can still be {shown}."
    elif len(places) <= MOST_LISTED:
        yield f"{start} it can only be {listed((f'{colour} on {sq}' for sq, colour in places), 'or')}."
