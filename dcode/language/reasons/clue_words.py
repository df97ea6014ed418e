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
from dcode.language.naming import (
    number,
    on_square,
    pretty,
    sign_name,
    square_name,
    statement_name,
    with_numbers,
    working,
)
from dcode.language.phrasebook import Listing, worded
from dcode.language.reasons.dice_words import bounded, coloured, either, joined, placing
from dcode.phrases import capital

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
            where, die = on_square(card, square), square_name(card, square)
            return capital(worded("wrong colour", where=where, die=die, colour=colour))
        case Use(shown):
            return worded("not used", number=shown)
        case No(shown):
            return worded("crossed out", number=shown, colour=_showing(board, shown))
        case Parity(colour, word):
            said = worded("wrong parity", colour=colour, parity=worded(word), number=board.numbers[colour])
            return f"{said} {worded(f'{word} numbers', numbers=Listing(clue.among(card.numbers)))}"
        case AllOperations():
            missing = [sign for sign in SIGNS if sign not in (*card.printed_signs, *board.circles)]
            return worded("signs missing", signs=Listing(missing))
        case Signs(faces):
            return worded("no such face", signs=either(faces))
    raise TypeError(f"There is no slip for {clue}")


def _showing(board: Board, shown: int) -> str:
    return next(die.colour for die in board.squares.values() if die.number == shown)


def spoken(card: Card, statement: Statement) -> str:
    """A statement in words alone, to be read aloud."""
    match statement:
        case Use(shown):
            return worded("spoken use", number=shown)
        case No(shown):
            return worded("spoken no", number=shown)
        case AllOperations():
            return worded("spoken all")
        case ColouredSquare(square, colour):
            return worded("spoken square", colour=colour, square=square)
        case Parity(colour, word):
            return worded("spoken parity", colour=colour, parity=worded(word))
        case Signs(faces):
            return worded("spoken signs", signs=Listing(map(sign_name, faces)))
        case Sides(sides):
            return worded("spoken sides", number=sides)
        case Comparison():  # a language may read a chain straight through, or a link at a time
            links = joined([_read(in_words(part)) for part in statement.parts])
            return worded("spoken comparison", as_read=_read(pretty(statement)), in_words=links)
        case Calculation():
            name = capital(statement_name(card, statement))
            return worded("labelled", label=name, words=_read(pretty(statement)))
    return _read(pretty(statement))


def _read(written: str) -> str:
    return " ".join(re.sub("[+−×÷◯=≠<>≤≥()]", lambda sign: f" {sign_name(sign[0])} ", written).split())


def as_placed(card: Card, statement: Statement, board: Board) -> str:
    """How a true statement reads on a full board."""
    match statement:
        case Calculation() if sides := filled(statement, board):
            return f"{working(sides[0].terms, sides[0].signs)} = {number(sides[1])}"
        case ColouredSquare(_, colour):
            return worded("on its square", colour=colour)
        case Use(shown):
            seen = worded("die shows", colour=_showing(board, shown), number=shown)
        case No():
            seen = worded("we have", values=Listing(die.number for die in board.squares.values()))
        case Parity(colour):
            seen = worded("die shows", colour=colour, number=board.numbers[colour])
        case AllOperations() | Signs() if card.circles:
            printed = sorted(card.printed_signs) if isinstance(statement, AllOperations) else []
            seen = worded("we have", values=Listing([*board.circles, *printed]))
        case Sides(sides):
            seen = worded("within sides", number=sides)
        case _ if has_cases(statement):
            seen = with_numbers(statement, board.numbers)
        case _:
            return pretty(statement)
    return worded("checked", clue=pretty(statement), words=seen)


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
        in_words(clue)
        for clue in clues
        if not isinstance(clue, Signs | No | ColouredSquare) and not _turns(clue)
    ]
    for briefly in (False, True):
        brief = ", in brief" * briefly
        said = [worded(f"use only{brief}", signs=either(c.faces)) for c in clues if isinstance(c, Signs)]
        said += [worded(f"none is{brief}", values=either(crossed))] if crossed else []
        for dice in filter(
            None, ([die for die in plain if die.square], [die for die in plain if not die.square])
        ):
            said.append(f"{capital(placing(card, dice, reason.before, briefly=briefly))}.")
        said += [f"{capital(joined(rest))}."] if rest else []
        if follows:
            yield " ".join(said), worded("so", what=placing(card, follows, reason.before, briefly=briefly))
        elif said[1:]:
            yield said[0], " ".join(said[1:])
        elif all(isinstance(clue, ColouredSquare) for clue in clues):
            yield worded("look at squares" if clues[1:] else "look at square"), said[0]
        else:
            yield worded("read clues" if clues[1:] else "read clue"), " ".join(said)


def _turns(clue: Statement) -> str | None:
    """The colour whose number a clue gives outright."""
    match clue:
        case Comparison((str(colour), int()) | (int(), str(colour)), ("=",)):
            return colour
    return None


def in_words(clue: Statement) -> str:
    """`red is more than 2` or `red matches blue`. A longer clue is clearer as it is written."""
    match clue:
        case Comparison((int(), str()), _):
            return in_words(clue.mirrored)
        case Comparison((str(colour), int() | str() as other), (relation,)):
            if isinstance(other, str):
                return worded(f"{relation} die", colour=colour, other=other)
            return worded(f"{relation} number", colour=colour, number=number(other))
    return pretty(clue)


def comparing(card: Card, clue: Comparison, known: Facts) -> Iterator[str]:
    """Why something follows from a comparison, given what is known of its dice."""
    short = len(clue.relations) == 1 and not clue.has_arithmetic
    if len(known) == len(clue.colours):
        yield worded("and each is", clue=in_words(clue), values=either(next(iter(known.values()))))
    elif short and known:
        [(unknown, values)] = known.items()
        facing = clue.mirrored if clue.sides[0] == unknown.name else clue
        yield f"{in_words(facing)}, {bounded(card, worded('which'), values)}."
    else:
        if not short and not known:
            yield worded("clue says", clue=pretty(clue))
        recalled = [bounded(card, coloured(unknown.name), values) for unknown, values in known.items()]
        yield f"{joined([in_words(clue), *recalled])}."
    yield f"{in_words(clue)}."
