"""What the pictures of search share: a sheet with a headline, statements, small dice and log axes."""

from collections.abc import Collection

from dcode.core.puzzle.card import Card, Die
from dcode.core.puzzle.statements import Statement
from dcode.dice.draw.pieces import ink_on, shape
from dcode.language.naming import pretty
from dcode.phrases import SIGN
from dcode.ui.kit import svg
from dcode.ui.kit.sheet import WIDTH, Sheet, shortened
from dcode.ui.kit.svg import DICE, INK, PAPER, circle, rect, text
from dcode.words import say

# One for each statement, always with its number. They are light, so that none is taken for a die's colour.
TINTS = ("#7fd6ff", "#ff9ecb", "#b9a6ff", "#7fe3c1", "#ffb380", "#c9e57a", "#e6a8f5", "#a9bddb")


def switches(card: Card, on: Collection[int], shown: Collection[int]) -> Sheet:
    """The statements, and which of them are switched on."""
    told = {
        i: pretty(one) if i in on else say("{statement} (off)", statement=pretty(one))
        for i, one in enumerate(card.statements)
        if i in shown
    }
    sheet = Sheet(WIDTH, alt=say("The statements: {statements}.", statements="; ".join(told.values())))
    sheet.key(
        (svg.tag("g", badge(0, 0, i), opacity=None if i in on else 0.35), words) for i, words in told.items()
    )
    return sheet


def tint(statement: int) -> str:
    return TINTS[statement % len(TINTS)]


def badge(x: float, y: float, statement: int, radius: float = 10) -> str:
    """A statement's number, counted from 1."""
    return circle(x, y, radius, tint(statement)) + text(x, y, statement + 1, radius * 1.2, INK, bold=True)


def labelled(x: float, y: float, index: int, statement: Statement, width: float, size: float = 15) -> str:
    fitting = (width - 26) / svg.text_width(pretty(statement), 1) * 1.1
    size = int(max(min(size, fitting), 12))
    words = shortened(pretty(statement), (width - 26) * 1.1, size)
    return badge(x + 10, y, index) + text(x + 26, y, words, size, anchor="start")


def tile(x: float, y: float, choice: Die | str, size: float = 24) -> str:
    """A small die: its number and its colour's shape, or its sign."""
    if isinstance(choice, str):
        return circle(x, y, size / 2, PAPER) + text(x, y, SIGN[choice], size * 0.75, INK, bold=True)
    ink = ink_on(choice.colour)
    face = rect(x - size / 2, y - size / 2, size, size, DICE[choice.colour], size / 5)
    mark = svg.at(x + size * 0.27, y - size * 0.25, shape(choice.colour, ink), scale=size / 62)
    # Two digits need the whole width, so they go under the mark.
    left, down, tall = (0.13, 0.04, 0.7) if choice.number < 10 else (0.05, 0.15, 0.58)
    return (
        face
        + mark
        + text(x - size * left, y + size * down, choice.number, round(size * tall), ink, bold=True)
    )
