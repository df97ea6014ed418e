"""The dice board as a still picture, for a notebook that is not running."""

from dcode.core.puzzle.card import Board, Card
from dcode.dice.board.board_scene import needs_labels
from dcode.dice.draw import pieces
from dcode.dice.draw.alien import alien
from dcode.dice.draw.card_layout import lay_out
from dcode.dice.draw.card_picture import card_svg
from dcode.language.slips import check
from dcode.ui.kit import svg
from dcode.ui.kit.svg import at, paragraph, rect
from dcode.words import say, to_say

INVITATION = to_say("This is only a picture. Press Start, and you can move the dice.")


def board_picture(card: Card, board: Board | None, *, marked: bool, alt: str) -> str:
    layout, board = lay_out(card), board or Board.empty(card)
    verdict = check(card, board)
    left, side = layout.width + 28, 340
    waiting = [pieces.die(colour, 1) for colour in card.colours if colour not in board.numbers]
    whites = [pieces.white_die(card.faces[0])] * board.circles.count(None)
    marks = verdict.marks if marked else None
    parts = [at(12, 12, card_svg(card, board, marks=marks, labels=needs_labels(card)))]
    top = 12.0
    rows = [row for row in (waiting, whites) if row]
    if rows:
        parts.append(rect(left, top, side, 72 * len(rows) + 20, svg.DUSK, 18))
        for down, row in enumerate(rows):
            first = left + side / 2 - 38 * (len(row) - 1)
            parts += [at(first + 76 * n, top + 48 + 70 * down, die) for n, die in enumerate(row)]
        top += 72 * len(rows) + 36
    slip = verdict.slips[0].text if marked and verdict.slips else ""
    speech, height = paragraph(left + 104, top + 12, slip or say(INVITATION), side - 116)
    parts += [
        at(left, top, alien("puzzled" if slip else "calm")),
        rect(left + 90, top, side - 90, height + 24, "#ffffff", 14, stroke=svg.LINE),
        speech,
    ]
    width, height = left + side + 12, max(layout.height + 24, top + max(80, height + 24) + 12)
    ground = rect(0.5, 0.5, width - 1, height - 1, svg.PAPER, 20, stroke=svg.LINE)
    return svg.picture(width, height, ground, *parts, alt=alt)
