"""What the dice board's script draws with: the card, the places on it, and the pictures."""

from functools import cache, lru_cache
from typing import Any

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.reasoning.glyphs import CaseRow, Glyph, case_row
from dcode.core.puzzle.statements import COLOURS, SIGNS, ColouredSquare, Unknown
from dcode.dice.board import board_words as says
from dcode.dice.board.ways import Way
from dcode.dice.draw import pieces
from dcode.dice.draw.alien import MOODS, alien
from dcode.dice.draw.card_aloud import card_aloud, unlabelled
from dcode.dice.draw.card_layout import Layout, Piece, lay_out
from dcode.dice.draw.card_picture import card_alt, card_name, card_svg
from dcode.dice.draw.case_rows import case_rows_svg
from dcode.dice.proof.proof_picture import gold_star
from dcode.files.records import MOST_FOUND
from dcode.language import naming
from dcode.language.phrasebook import shown
from dcode.language.sentences import spoken
from dcode.phrases import SIGN, capital
from dcode.words import ENGLISH, colour_name, current, say

MOST_WRITTEN_OUT = 2  # calculations in a found way; with more, only its dice are shown


def card_scene(card: Card, start: Board | None) -> dict[str, Any]:
    """The card, and where things stand on it. `labelled` replaces some of it, if labels are asked for."""
    layout, labels = lay_out(card), needs_labels(card)
    return {
        **_named(card, labels),
        "labelled": None if labels else _named(card, True),
        "aloud": card_aloud(card),
        "aspect": layout.width / layout.height,
        "marks": [{"statement": index, "box": _box(piece, layout)} for index, piece in layout.marks],
        "colours": list(card.colours),
        "numbers": list(card.numbers),
        "keys": says.keys(card),
        "signs": list(card.faces),
        # In English a die's own name shows which key puts it down.
        "letters": {colour: colour[0].upper() for colour in card.colours if current() != ENGLISH},
        "dice": _dice_names(card),
        "start": (start or Board.empty(card)).to_json(),
    }


def needs_labels(card: Card) -> bool:
    """Two or three dice are told apart by where they lie, unless they lie too oddly."""
    return len(card.squares) > 3 or any(naming.square_name(card, sq) == sq for sq in card.squares)


def board_alt(card: Card, board: Board | None) -> str:
    if needs_labels(card):
        return f"{say(says.BOARD)} {card_alt(card, board)}"
    return f"{say(says.BOARD)} {_unlabelled_alt(card, board or Board.empty(card))}"


def _named(card: Card, labels: bool) -> dict[str, Any]:
    """All that names the squares, for the eye or the ear."""
    layout = lay_out(card)
    paints = {s.square: s.colour for s in reversed(card.statements) if isinstance(s, ColouredSquare)}

    def spot(piece: Piece) -> dict[str, Any]:
        paint = paints.get(piece.value)
        if piece.kind == "circle":
            name = say(says.CIRCLE, sign=naming.circle_name(card, int(piece.value)))
        else:
            where = piece.value if labels else naming.on_square(card, piece.value)
            name = say(
                says.PAINTED_SQUARE if paint else says.SQUARE, colour=colour_name(paint or ""), where=where
            )
        return {"id": piece.value, "name": capital(name), "paint": paint, "box": _box(piece, layout)}

    return {
        "svg": card_svg(card, lit=range(len(card.statements)), labels=labels),
        "alt": card_alt(card) if labels else _unlabelled_alt(card, Board.empty(card)),
        "spots": [spot(piece) for piece in sorted(layout.spots, key=lambda piece: (piece.y, piece.x))],
        "statements": [(spoken if labels else unlabelled)(card, s) for s in card.statements],
    }


def _box(piece: Piece, layout: Layout) -> list[float]:
    """In hundredths of the card's width and height."""
    shares = piece.x / layout.width, piece.y / layout.height, piece.width / layout.width
    return [round(100 * share, 2) for share in shares]


def _dice_names(card: Card) -> dict[str, str]:
    """Under the same keys as their pictures."""
    white = {f"white {sign}": say("white die, {sign}", sign=naming.sign_name(sign)) for sign in SIGNS}
    return white | {f"{colour} {n}": shown((colour, n)) for colour in card.colours for n in card.numbers}


def _unlabelled_alt(card: Card, board: Board) -> str:
    said = [
        card_name(card) or say("A dice card"),
        *(unlabelled(card, statement) for statement in card.statements),
    ]
    dice = [(naming.on_square(card, square), shown(die)) for square, die in board.squares.items()]
    signs = [(naming.circle_name(card, n), SIGN[sign]) for n, sign in enumerate(board.circles) if sign]
    said += [says.labelled(capital(where), what) for where, what in dice + signs]
    return " ".join(f"{sentence.rstrip('.')}." for sentence in said)


def way_svg(card: Card, way: Way) -> str:
    """One found way as a little row of dice. A colour that is no matter is grey."""
    return _way_svg(card, way, current())


@lru_cache(maxsize=MOST_FOUND)
def _way_svg(card: Card, way: Way, _language: str) -> str:
    numbers, signs, colours = way
    dice = {sq: Glyph("die", n, c or None) for sq, n, c in zip(card.squares, numbers, colours, strict=True)}
    if len(card.calculations) > MOST_WRITTEN_OUT:
        order = dict.fromkeys(square for calculation in card.calculations for square in calculation.squares)
        parts = tuple(dice[square] for square in order), tuple(Glyph("sign", sign) for sign in signs)
        return case_rows_svg([CaseRow(tuple(filter(None, parts)), True)])
    case: dict[Unknown, Any] = {Unknown("sign", circle): sign for circle, sign in enumerate(signs)}
    for square, die in dice.items():
        case |= {Unknown("number", square): die.value, Unknown("colour", square): die.colour}
    return case_rows_svg([case_row(card.calculations, case, fits=True)])


def pictures(numbers: tuple[int, ...]) -> dict[str, str]:
    return _pictures(numbers, current())


@cache
def _pictures(numbers: tuple[int, ...], _language: str) -> dict[str, str]:
    return {
        **{f"{colour} {number}": pieces.die_svg(colour, number) for colour in COLOURS for number in numbers},
        **{f"white {sign}": pieces.white_die_svg(sign) for sign in SIGNS},
        **{mood: alien(mood) for mood in MOODS},
        "star": gold_star(),
        "tick": pieces.icon(pieces.mark(True), 24, 24),
        "cross": pieces.icon(pieces.mark(False), 24, 24),
    }
