"""A card part of the way through its explanation."""

from collections.abc import Collection
from functools import lru_cache

from dcode.core.puzzle.card import Board, Card, Die
from dcode.dice.draw import pieces
from dcode.dice.draw.card_layout import lay_out
from dcode.dice.draw.card_picture import card_svg
from dcode.dice.draw.case_rows import case_rows_drawing
from dcode.language.explanation import Candidates, Explanation
from dcode.language.phrasebook import Listing
from dcode.ui.kit import svg
from dcode.ui.kit.svg import at, circle, paragraph, rect, stroke, text
from dcode.words import current, say


def known_svg(card: Card, candidates: Candidates, lit: Collection[int] = (), *, labels: bool = True) -> str:
    """The card with all that is known so far. A die whose colour is still open is grey."""
    contents = {}
    for square in card.squares:
        numbers, colours = candidates.numbers(square), candidates.colours(square)
        if len(numbers) == 1:
            contents[square] = pieces.die(None, numbers[0])
        elif len(numbers) == 2:
            either = Listing(numbers, "or")
            contents[square] = text(0, 0, either, 120 // len(either), svg.STARLIGHT, bold=True)
        elif len(colours) == 1 < len(card.colours) and square not in lay_out(card).painted:
            contents[square] = pieces.die(colours[0], None)
    board = candidates.board()
    squares = tuple(board.squares.items())
    return _drawn(
        card, card.name, current(), squares, board.circles, tuple(contents.items()), tuple(lit), labels
    )


@lru_cache(maxsize=1)  # many steps change nothing that the card shows
def _drawn(
    card: Card,
    _title: str,  # two cards are equal even if their names differ
    _language: str,
    squares: tuple[tuple[str, Die], ...],
    circles: tuple[str | None, ...],
    contents: tuple[tuple[str, str], ...],
    lit: tuple[int, ...],
    labels: bool,
) -> str:
    return card_svg(card, Board(dict(squares), circles), lit=lit, contents=dict(contents), labels=labels)


def step_title(number: int, steps: int) -> str:
    return say("Step {number} of {steps}", number=number, steps=steps)


def step_picture(explanation: Explanation, number: int, alt: str, *, labels: bool, footnote: str = "") -> str:
    """The walkthrough as a still picture, at a step counted from 1. Step 0 is the start."""
    card, layout = explanation.card, lay_out(explanation.card)
    left, side = layout.width + 28, 400
    if number:
        step = explanation[number - 1]
        known, lit, title, said = step.after, step.uses, step_title(number, len(explanation)), step.text
        cases = step.cases
    else:
        known, lit, title, said = (
            explanation.start,
            (),
            say("The start"),
            say("What would you work out first?"),
        )
        cases = ()
    sentence, words = paragraph(left + 16, 96, said, side - 32, 17)
    rows, _, depth = case_rows_drawing(cases, width=side - 32)
    foot = 112 + words + (depth + 6 if rows else 0)  # of the reason's panel
    count = text(
        left,
        foot + 32,
        say("Placements left: {count:,}", count=known.remaining),
        20,
        anchor="start",
        bold=True,
    )
    top = foot + (60 if labels else 16)
    note, below = paragraph(left, top, footnote, side, 15, svg.SOFT)
    stop = left + 12 + (side - 24) * number / (len(explanation) + 1)
    parts = [
        at(12, 12, known_svg(card, known, lit, labels=labels)),
        stroke(f"M{left + 12:g} 30h{side - 24}", svg.LINE, 8),
        circle(stop, 30, 12, svg.ACCENT),
        rect(left, 56, side, foot - 56, "#ffffff", 14, stroke=svg.LINE),
        text(left + 16, 80, title, 16, svg.ACCENT, anchor="start", bold=True),
        sentence,
        at(left + 16, 104 + words, rows),
        count if labels else "",
        note,
    ]
    width, height = left + side + 12, max(layout.height + 24, top + below + 12)
    ground = rect(0.5, 0.5, width - 1, height - 1, svg.PAPER, 20, stroke=svg.LINE)
    return svg.picture(width, height, ground, *parts, alt=alt)
