"""What figures about cards share: a card to stand beside the picture, and a way to pick one of many."""

from collections.abc import Callable, Sequence
from functools import partial

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.checker import judge
from dcode.dice.draw.card_picture import card_svg
from dcode.ui.kit.scene import Button, Pane, Slider
from dcode.ui.kit.sheet import Drawing, Sheet


def card_pane(card: Card, board: Board | None = None, cause: int | None = None, marked: bool = False) -> Pane:
    marks = judge(card, board) if board and marked else None
    return Pane(Drawing(card_svg(card, board, marks=marks, lit=() if cause is None else (cause,))))


def chart_pane(sheet: Sheet, cards: Sequence[Card], chosen: int, choose: Callable[[int], None]) -> Pane:
    """A chart of many cards, with a button over each."""
    spots = [
        Button(f"Card {cards[i].number or i + 1}", partial(choose, i), box=box, pressed=i == chosen)
        for i, box in sheet.boxes.items()
    ]
    return Pane(sheet, spots)


def card_slider(cards: Sequence[Card], chosen: int, choose: Callable[[int], None]) -> Slider:
    number = cards[chosen].number
    text = f"our own card {number}" if number else f"card {chosen + 1} of {len(cards)}"
    return Slider("Card", chosen, len(cards) - 1, text, choose)
