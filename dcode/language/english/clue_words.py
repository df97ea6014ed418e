"""Every sentence that depends on the kind of clue.

A new kind needs a slip. Everywhere else it is quoted as it is written, unless it is given better words here.
"""

import re
from collections.abc import Iterator

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.checker import filled
from dcode.core.puzzle.clues import has_cases
from dcode.core.puzzle.reasoning.grounds import Placed, Reason
from dcode.core.puzzle.reasoning.notes import Facts
from dcode.core.puzzle.statements import (
    SIGNS,
    AllOperations,
    Calculation,
    ColouredSquare,
    Comparison,
    No,
    Parity,
    Sides,
    Signs,
    Statement,
    Use,
)
from dcode.language.english.dice_words import a, bounded, either, joined, placing
from dcode.language.naming import SPOKEN, number, on_square, pretty, statement_name, with_numbers, working
from dcode.phrases import SIGN, capital, listed, school

RELATION = {
    "=": "is",
    "!=": "is not",
    "<": "is less than",
    ">": "is more than",
    "<=": "is at most",
    ">=": "is at least",
}
BETWEEN_DICE = RELATION | {
    "=": "matches",
    "!=": "is different from",
    "<=": "is no more than",
    ">=": "is no less than",
}
# Each kind of slip is stored in pupils' progress, so its name must not change.
CLUE_SLIPS = {
    "square": "missing a coloured square",
    "use": "leaving out a number that must be used",
    "no": "using a number that is crossed out",
    "even-or-odd": "mixing up even and odd",
    "signs": "missing a clue about the signs",
}


def clue_slip(card: Card, clue: Statement, board: Board) -> str:
    """What to tell a pupil who has broken a plain clue."""
    match clue:
        case ColouredSquare(square, colour):
            return f"The square {on_square(card, square)} is {colour}, so the {colour} die goes there."
        case Use(shown):
            return f"The card says to use {a(shown)}, but no die shows {shown}."
        case No(shown):
            colour = next(die.colour for die in board.squares.values() if die.number == shown)
            return f"The {shown} is crossed out, but your {colour} die shows {shown}."
        case Parity(colour, word):
            shown = board.numbers[colour]
            said = f"The clue says {clue}, but your {colour} die shows {shown}."
            fitting = clue.among(card.numbers)
            return f"{said} The {word} {'numbers are' if fitting[1:] else 'number is'} {listed(fitting)}."
        case AllOperations():
            missing = [SIGN[sign] for sign in SIGNS if sign not in (*card.printed_signs, *board.circles)]
            return f"All four signs must be used, and there is no room left for {listed(missing)}."
        case Signs(faces):
            return f"On this card a white die shows only {school(listed(faces, 'or'))}."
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
        case Sides(sides):
            return f"The coloured dice show 1 to {sides}"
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
        case ColouredSquare(_, colour):
            return f"the {colour} die is on the {colour} square"
        case Parity(colour):
            return f"{statement}: the {colour} die shows {board.numbers[colour]}"
        case AllOperations() | Signs() if card.circles:
            printed = sorted(card.printed_signs) if isinstance(statement, AllOperations) else []
            return f"{pretty(statement)}: we have {school(listed([*board.circles, *printed]))}"
        case Sides(sides):
            return f"{statement}: each die shows a number from 1 to {sides}"
        case _ if has_cases(statement):
            return f"{pretty(statement)}: {with_numbers(statement, board.numbers)}"
    return pretty(statement)


def say_opening(card: Card, reason: Reason) -> Iterator[tuple[str, str]]:
    """The clues that need no thought, and then whatever they settle between them."""
    clues = [card.statements[index] for index in reason.uses]
    painted = {clue.colour for clue in clues if isinstance(clue, ColouredSquare)}
    turned = {colour for clue in clues if (colour := _turns(clue))}
    news = reason.placed + reason.left_over
    # A die that the card places, or places and turns, is said once. Any more that is known of it follows.
    plain = [
        Placed(die.square, die.colour, die.number if die.colour in turned else None)
        for die in news
        if die.colour in painted or die.colour in turned
    ]
    plain = [die if die.colour in painted else die._replace(square=None) for die in plain]
    follows = [die for die in news if die not in plain]
    crossed = sorted(clue.number for clue in clues if isinstance(clue, No))
    rest = [
        _in_words(clue)
        for clue in clues
        if not isinstance(clue, Signs | No | ColouredSquare) and not _turns(clue)
    ]
    for briefly in (False, True):
        said = [
            f"Use {'only ' * (not briefly)}{either(clue.faces)}." for clue in clues if isinstance(clue, Signs)
        ]
        said += [f"No {either(crossed)}." if briefly else f"No die is {either(crossed)}."] if crossed else []
        for dice in filter(
            None, ([die for die in plain if die.square], [die for die in plain if not die.square])
        ):
            said.append(f"{capital(placing(card, dice, reason.before, briefly=briefly))}.")
        said += [f"{capital(joined(rest))}."] if rest else []
        if follows:
            yield " ".join(said), f"So {placing(card, follows, reason.before, briefly=briefly)}."
        elif said[1:]:
            yield said[0], " ".join(said[1:])
        elif all(isinstance(clue, ColouredSquare) for clue in clues):
            yield "Look at the coloured squares." if clues[1:] else "Look at the coloured square.", said[0]
        else:
            yield "Read the clues." if clues[1:] else "Read the clue.", " ".join(said)


def _turns(clue: Statement) -> str | None:
    """The colour whose number a clue gives outright."""
    match clue:
        case Comparison((str(colour), int()) | (int(), str(colour)), ("=",)):
            return colour
    return None


def _in_words(clue: Statement) -> str:
    """`red is more than 2` or `red matches blue`. A longer clue is clearer as it is written."""
    match clue:
        case Comparison((int(), str()), _):
            return _in_words(clue.mirrored)
        case Comparison((str(colour), int() | str() as other), (relation,)):
            words = BETWEEN_DICE if isinstance(other, str) else RELATION
            return f"{colour} {words[relation]} {school(other)}"
    return pretty(clue)


def comparing(card: Card, clue: Comparison, known: Facts) -> Iterator[str]:
    """Why something follows from a comparison, given what is known of its dice."""
    short = len(clue.relations) == 1 and not clue.has_arithmetic
    if len(known) == len(clue.colours):
        yield f"{_in_words(clue)}, and each is {either(next(iter(known.values())))}."
    elif short and known:
        [(unknown, values)] = known.items()
        facing = clue.mirrored if clue.sides[0] == unknown.name else clue
        yield f"{_in_words(facing)}, which is {bounded(card, values)}."
    else:
        if not short and not known:
            yield f"the clue says {pretty(clue)}."
        recalled = [f"{unknown.name} is {bounded(card, values)}" for unknown, values in known.items()]
        yield f"{joined([_in_words(clue), *recalled])}."
    yield f"{_in_words(clue)}."
