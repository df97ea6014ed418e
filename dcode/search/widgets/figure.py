"""A picture that Python draws and the pupil steers, with buttons above it and spots to press on it."""

from collections.abc import Sequence
from math import isfinite
from typing import Any

import traitlets

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.checker import judge
from dcode.dice.draw.card_picture import card_svg
from dcode.errors import BadInput
from dcode.ui.base import Widget, gesture
from dcode.ui.kit import svg
from dcode.ui.kit.sheet import WIDTH, Box, Sheet, stacked

Data = dict[str, Any]

SIDE = 250  # the width of the column beside the main picture
GAP = 10
WIDTHS = (280, 1040)


def button(label: str, gesture: str, *, look: Data | None = None, **arguments: object) -> Data:
    """`look` may hold name, key, pressed, disabled, primary, minor, repeats, badge and tint (figure.js)."""
    return {"label": label, "gesture": gesture, "arguments": arguments, **(look or {})}


def spot(box: Box, name: str, gesture: str, *, look: Data | None = None, **arguments: object) -> Data:
    """A button that lies over part of a picture. `look` may also hold label, quiet and drag."""
    where = [round(part, 1) for part in box]
    return button("", gesture, look={"box": where, "name": name, **(look or {})}, **arguments)


def group(label: str, *buttons: Data, named: bool = False) -> Data:
    return {"label": label, "named": named, "buttons": buttons}


def pane(sheet: Sheet, spots: list[Data] | None = None, **more: object) -> Data:
    return {"svg": sheet.svg, "size": [sheet.width, sheet.height], "spots": spots or [], **more}


def card_picture(
    card: Card, board: Board | None = None, cause: int | None = None, marked: bool = False
) -> str:
    marks = judge(card, board) if board and marked else None
    return card_svg(card, board, marks=marks, lit=() if cause is None else (cause,))


def card_spots(sheet: Sheet, cards: Sequence[Card], chosen: int) -> list[Data]:
    """On a chart of many cards, a spot for each. `card_slider` reaches them from the keyboard."""
    return [
        spot(
            box,
            f"Card {cards[i].number or i + 1}",
            "seek",
            value=i,
            look={"quiet": True, "pressed": i == chosen},
        )
        for i, box in sheet.boxes.items()
    ]


def card_slider(cards: Sequence[Card], chosen: int) -> Data:
    number = cards[chosen].number
    text = f"our own card {number}" if number else f"card {chosen + 1} of {len(cards)}"
    return {"label": "Card", "min": 0, "max": len(cards) - 1, "value": chosen, "text": text}


def within(value: object, least: int, most: int) -> int:
    """A whole number from the browser or a pupil, once checked."""
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise BadInput(f"Choose a whole number from {least} to {most:,}, not {value!r}.")
    return value


def real(value: object) -> float:
    if not isinstance(value, int | float) or not isfinite(value):
        raise BadInput(f"That needs a number, not {value!r}.")
    return value


class Figure(Widget):
    """Each pane is its own trait, so only a pane that has changed is sent to the browser.

    `state` may hold controls, slider, caption, card, and marks: boxes to ring or to veil on the panes.
    """

    script = "search/widgets/figure.js"

    room = traitlets.Int(1000).tag(sync=True)  # the width, in pixels, that the panes were drawn for
    top: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    main: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    side: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        self._still = stacked(self._sheets())  # now, before any gesture can change it
        super().__init__()
        self._draw()

    def _sheets(self) -> list[Sheet]:
        """The still picture's parts, from the top down."""
        raise NotImplementedError

    def _draw(self) -> None:
        raise NotImplementedError

    def _beside(self) -> bool:
        """Whether there is room for a column beside the main picture. If not, it goes underneath."""
        return self.room >= WIDTH - 60

    def _main_width(self) -> int:
        return self.room - (SIDE + GAP) * self._beside()

    @gesture
    def fit(self, width: float) -> None:
        """Pictures are laid out afresh for the room that they have, so that their words stay readable."""
        self.room = min(max(int(real(width)), WIDTHS[0]), WIDTHS[1])
        self._draw()

    def still(self) -> svg.Bundle:
        return self._still
