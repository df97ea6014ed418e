"""What can be tapped on the proof board, and where it stands, in hundredths of the card."""

from typing import Any

from dcode.core.puzzle.card import Card, circle_places
from dcode.core.puzzle.proof.claims import places
from dcode.core.puzzle.proof.proofs import citable
from dcode.core.puzzle.reasoning.notes import Notes
from dcode.core.puzzle.statements import No, Unknown
from dcode.dice.board.board_words import keys
from dcode.dice.draw.card_aloud import card_aloud
from dcode.dice.draw.card_layout import CLUE_HEIGHT, Layout, bounds, lay_out
from dcode.dice.proof.proof_picture import candidate
from dcode.language import proof_words as says
from dcode.language.sentences import spoken
from dcode.words import say

EVERY = "every"  # stands for all the squares at once, which saves many taps on `no 3`


def scene(card: Card) -> dict[str, Any]:
    layout, circles = lay_out(card), circle_places(card)
    spots = sorted(layout.spots, key=lambda piece: (piece.y, piece.x))
    return {
        "aspect": layout.width / layout.height,
        "sides": card.sides,
        "keys": keys(card, says.KEYS),
        "aloud": card_aloud(card),
        "spots": [
            {
                "place": circles[int(spot.value)] if spot.kind == "circle" else spot.value,
                "round": spot.kind == "circle",
                "box": _box(layout, *bounds([spot])),
            }
            for spot in spots
        ],
        "clues": [
            {"index": index, "name": spoken(card, card.statements[index]), "box": box}
            for index, box in _clue_boxes(layout).items()
            if index in citable(card)
        ],
        "free": [box for index, box in _clue_boxes(layout).items() if index not in citable(card)],
        "places": _places(card),
    }


def candidates_left(card: Card, notes: Notes) -> dict[str, list[Any]]:
    left = {
        place: [value for unknown in unknowns for value in notes.values[unknown]]
        for place, unknowns in places(card).items()
    }
    return left | {EVERY: [n for n in card.numbers if any(n in left[square] for square in card.squares)]}


def _places(card: Card) -> dict[str, Any]:
    def rows(unknowns: dict[Unknown, tuple[Any, ...]]) -> list[list[dict[str, Any]]]:
        return [
            [
                {"value": value, "name": says.spoken_value(value), "svg": candidate(unknown, value)}
                for value in (card.faces if unknown.kind == "sign" else values)
            ]
            for unknown, values in unknowns.items()
        ]

    found: dict[str, dict[str, Any]] = {
        place: {
            "name": says.place_name(card, next(iter(unknowns))),
            "rows": rows(unknowns),
            "on": [place],
        }
        for place, unknowns in places(card).items()
    }
    if any(isinstance(statement, No) for statement in card.statements):
        numbers = rows({Unknown("number", EVERY): card.numbers})
        found[EVERY] = {
            "name": say(says.LABELS["every"]),
            "rows": numbers,
            "on": list(card.squares),
            "out": True,
        }
    return found


def _clue_boxes(layout: Layout) -> dict[int, list[float]]:
    """A clue is tapped anywhere in its box, and a calculation on its equals sign and result."""
    boxes = {}
    for line in layout.calculations:
        ending = [layout.on_card(piece) for piece in line.pieces[-2:] if piece.kind != "square"]
        left, top, right, bottom = bounds(ending)
        boxes[line.statement] = _box(layout, left - 2, top - 2, right + 2, bottom + 2)
    for line in layout.clues:
        left, _, right, _ = bounds(line.pieces)
        top, bottom = line.pieces[0].y - CLUE_HEIGHT / 2, line.pieces[-1].y + CLUE_HEIGHT / 2
        boxes[line.statement] = _box(layout, left - 8, top, right + 8, bottom)
    return boxes


def _box(layout: Layout, left: float, top: float, right: float, bottom: float) -> list[float]:
    """The middle, the width and the height."""
    across, down = 100 / layout.width, 100 / layout.height
    box = (
        (left + right) / 2 * across,
        (top + bottom) / 2 * down,
        (right - left) * across,
        (bottom - top) * down,
    )
    return [round(share, 2) for share in box]
