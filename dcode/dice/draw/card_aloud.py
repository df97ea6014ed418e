"""A card as it is read to a child: a line for each statement, and a ring to go round it meanwhile."""

from math import hypot

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.statements import Calculation, ColouredSquare, Comparison, Statement
from dcode.dice.draw.card_layout import CLUE_HEIGHT, Layout, Piece, bounds, lay_out
from dcode.language import naming
from dcode.language.sentences import spoken
from dcode.phrases import capital, school
from dcode.ui.kit.svg import at, rect, tag
from dcode.words import colour_name, say, say_as

RING = "#ffb800"


def card_aloud(card: Card) -> list[dict[str, str]]:
    """For `card_aloud.js`: the calculations, the coloured squares, then the clues as they are drawn."""
    layout = lay_out(card)
    rings = {line.statement: _round_calculation(layout, line.pieces) for line in layout.calculations}
    for square, index in layout.painted.items():
        rings[index] = "".join(_round([spot]) for spot in layout.spots if spot.value == square)
    for line in layout.clues:
        left, _, right, _ = bounds(line.pieces)
        top, bottom = line.pieces[0].y - CLUE_HEIGHT / 2, line.pieces[-1].y + CLUE_HEIGHT / 2
        rings[line.statement] = _ring(left - 8, top, right + 8, bottom)
    return [
        {"text": f"{capital(_line(card, card.statements[index])).rstrip('.')}.", "ring": ring}
        for index, ring in rings.items()
    ]


def unlabelled(card: Card, statement: Statement) -> str:
    """A statement in words, with each square named by where it lies. Only an odd card's are still `A1`."""
    if isinstance(statement, ColouredSquare):
        where = naming.on_square(card, statement.square)
        return say("The {colour} die goes {where}", colour=colour_name(statement.colour), where=where)
    words = spoken(card, statement)
    for square in card.squares:
        words = words.replace(square, naming.square_name(card, square))
    return words


def _line(card: Card, statement: Statement) -> str:
    if isinstance(statement, Comparison):  # in school signs, which are read out as a teacher would
        return naming.pretty(statement)
    if not isinstance(statement, Calculation):
        return unlabelled(card, statement)
    terms = [
        naming.square_name(card, term) if isinstance(term, str) else school(term)
        for term in (*statement.operands, statement.result)
    ]
    working = terms[0]
    for sign, term in zip(statement.signs, terms[1:], strict=False):
        working = _step(working, sign, term)
    said = say("{working} makes {result}", working=working, result=terms[-1])
    name = naming.statement_name(card, statement)
    if len(card.calculations) == 1 or any(square in name for square in card.squares):
        return said
    return say("{label}: {value}", label=name, value=said)


def _step(first: str, sign: str | int, second: str) -> str:
    """With commas, so that a long run is heard from left to right."""
    if isinstance(sign, int):
        return say("{first}, then a sign, then {second},", first=first.rstrip(","), second=second)
    word = {
        "+": say_as("read aloud", "plus"),
        "-": say_as("read aloud", "take away"),
        "*": say_as("read aloud", "times"),
        "/": say_as("read aloud", "divided by"),
    }[sign]
    return f"{first} {word} {second},"


def _round_calculation(layout: Layout, pieces: tuple[Piece, ...]) -> str:
    first, second, *_, last = laid = [layout.on_card(piece) for piece in pieces]
    if first.x == second.x or first.y == second.y:
        return _round(laid)
    reach = max(piece.width for piece in laid) * 0.68
    band = _ring(-reach, -reach, hypot(last.x - first.x, last.y - first.y) + reach / 2, reach)
    return at(first.x, first.y, tag("g", band, transform="rotate(45)"))


def _round(pieces: list[Piece]) -> str:
    left, top, right, bottom = bounds(pieces)
    return _ring(left - 6, top - 6, right + 6, bottom + 6)


def _ring(left: float, top: float, right: float, bottom: float) -> str:
    return rect(
        left, top, right - left, bottom - top, RING, 16, fill_opacity=0.18, stroke=RING, stroke_width=5
    )
