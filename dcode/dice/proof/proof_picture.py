"""A card with its candidates pencilled in: for the proof board, and for a notebook that is not running."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import Any

from dcode.core.puzzle.card import Card, circle_places
from dcode.core.puzzle.reasoning.notes import Notes
from dcode.core.puzzle.statements import USUAL_SIDES, Unknown
from dcode.dice.draw import pieces
from dcode.dice.draw.alien import alien
from dcode.dice.draw.card_layout import lay_out
from dcode.dice.draw.card_picture import card_svg
from dcode.dice.draw.pieces import WHITE
from dcode.language.proof_words import uses_labels
from dcode.ui.kit import svg
from dcode.ui.kit.svg import at, circle, paragraph, rect, stroke, tag, text

# The dice's own colours are too dark for a small mark on the night sky.
PALE = {"red": "#ff7b8a", "blue": "#7db7f5", "green": "#5fd394", "yellow": svg.DICE["yellow"]}


def pencilled_card(card: Card, notes: Notes) -> str:
    """Every statement has its glow, which the live board switches on when the statement is cited."""
    everything = range(len(card.statements))
    return card_svg(card, lit=everything, contents=_contents(card, notes), labels=uses_labels(card))


def loose_die(card: Card, colour: str, notes: Notes) -> str:
    return pieces.icon(_loose_die(card, colour, notes), pieces.DIE, pieces.DIE)


def candidate(unknown: Unknown, value: Any) -> str:
    """One candidate, as a die."""
    if unknown.kind == "sign":
        return pieces.white_die_svg(value)
    if unknown.kind == "colour":
        return pieces.die_svg(value, None)
    return pieces.die_svg(unknown.name if unknown.kind == "shows" else None, value)


def gold_star(*, mono: bool = False) -> str:
    fill, edge = (WHITE, pieces.BLACK) if mono else (svg.GOLD, "#b97900")
    star = tag("g", pieces.shape("yellow", fill), stroke=edge, stroke_width=0.9, stroke_linejoin="round")
    return pieces.icon(star, 22, 64)


def still_proof(card: Card, notes: Notes | None, speech: str, alt: str) -> str:
    layout = lay_out(card)
    left, side, top = layout.width + 28, 340, 12.0
    parts = [at(12, 12, card_svg(card, contents=notes and _contents(card, notes), labels=uses_labels(card)))]
    if notes:
        first = left + side / 2 - 38 * (len(card.colours) - 1)
        parts.append(rect(left, top, side, 92, svg.DUSK, 18))
        parts += [
            at(first + 76 * n, top + 46, _loose_die(card, c, notes)) for n, c in enumerate(card.colours)
        ]
        top += 108
    words, height = paragraph(left + 104, top + 12, speech, side - 116)
    parts += [
        at(left, top, alien("calm" if notes else "thinking")),
        rect(left + 90, top, side - 90, height + 24, WHITE, 14, stroke=svg.LINE),
        words,
    ]
    width, height = left + side + 12, max(layout.height + 24, top + max(80, height + 24) + 12)
    ground = rect(0.5, 0.5, width - 1, height - 1, svg.PAPER, 20, stroke=svg.LINE)
    return svg.picture(width, height, ground, *parts, alt=alt)


def _contents(card: Card, notes: Notes) -> dict[str, str]:
    circles = {
        str(index): _circle(card, place, notes.values[Unknown("sign", index)])
        for index, place in enumerate(circle_places(card))
    }
    return circles | {square: _square(card, square, notes) for square in card.squares}


@lru_cache(maxsize=256)
def _mark(place: str, value: object, x: float, y: float, drawn: str, size: float = 10) -> str:
    """The live board shows the ring or the cross while the pupil has this candidate picked."""
    ring = circle(0, 0, size, "none", stroke=svg.GOLD, stroke_width=2.5, opacity=0, class_="pf-ring")
    reach = size * 0.75
    path = f"M{-reach:g} {-reach:g}L{reach:g} {reach:g}M{reach:g} {-reach:g}L{-reach:g} {reach:g}"
    cross = stroke(path, svg.GOLD, 3, opacity=0, class_="pf-cross")
    return at(x, y, drawn, ring, cross, data_candidate=f"{place} {value}")


@lru_cache(maxsize=256)  # a move leaves most places as they were
def _numbers(
    place: str, numbers: Sequence[int], sides: int, ink: str, middle: float, size: float = 19
) -> str:
    """Each number keeps its own place, so a gap shows what has gone. The last few of many close up."""
    if sides > USUAL_SIDES and len(numbers) <= 4:
        places, columns, across = numbers, 2, size + 9
    elif sides > USUAL_SIDES:
        places, columns, size, middle = range(1, sides + 1), ceil(sides / 3), size - 5, middle - 1.5
        across = size + (2.5 if columns > 3 else 6)
    else:
        places, columns, across = range(1, sides + 1), 2 if sides in (2, 4) else 3, size + 2
    rows, marks = ceil(len(places) / columns), []
    for number in numbers:
        row, column = divmod(places.index(number), columns)
        x, y = across * (column - (columns - 1) / 2), middle + size * (row - (rows - 1) / 2)
        drawn = text(0, 0, number, size, ink, bold=True)
        if number > 9 and columns > 3:  # narrowed, or 10, 11 and 12 would run together
            drawn = tag("g", drawn, transform="scale(0.78 1)")
        marks.append(_mark(place, number, x, y, drawn, 8 if rows > 2 else 10))
    return "".join(marks)


def _square(card: Card, square: str, notes: Notes) -> str:
    numbers, colours = notes.values[Unknown("number", square)], notes.values[Unknown("colour", square)]
    if len(colours) == 1:
        return _coloured(square, colours[0], numbers, card.sides)
    across = {colour: 16.5 * (n - (len(card.colours) - 1) / 2) for n, colour in enumerate(card.colours)}
    shapes = "".join(
        _mark(square, c, across[c], 25, at(0, 0, pieces.shape(c, PALE[c]), scale=0.68), 8.5) for c in colours
    )
    if len(numbers) == 1:
        return text(0, -7, numbers[0], 40, WHITE, bold=True) + shapes
    return _numbers(square, numbers, card.sides, WHITE, -6.5) + shapes


def _coloured(place: str, colour: str, numbers: Sequence[int], sides: int) -> str:
    if len(numbers) == 1:
        return pieces.die(colour, numbers[0])
    ink = pieces.ink_on(colour)
    body = rect(-32, -32, 64, 64, svg.DICE[colour], 14)
    return body + _numbers(place, numbers, sides, ink, -7.5, 18) + pieces.colour_label(21, colour, 13, ink)


def _loose_die(card: Card, colour: str, notes: Notes) -> str:
    return _coloured(colour, colour, notes.values[Unknown("shows", colour)], card.sides)


def _circle(card: Card, place: str, signs: Sequence[str]) -> str:
    if len(signs) == 1:
        return pieces.white_die(signs[0])
    top = -9.5 if len(card.faces) > 2 else 0
    grid = {sign: (19 * (n % 2) - 9.5, top + 19 * (n // 2)) for n, sign in enumerate(card.faces)}
    return "".join(_mark(place, s, *grid[s], at(0, 0, pieces.sign(s, WHITE), scale=0.62), 9) for s in signs)
