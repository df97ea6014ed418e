"""A box for typing a card of your own, to play or to walk through."""

from contextlib import suppress
from typing import Any

from dcode.core.puzzle.card import MOST_CHARACTERS
from dcode.core.puzzle.solver import solve
from dcode.dice.board.dice_board import DiceBoard
from dcode.dice.draw.card_picture import card_bundle
from dcode.dice.walkthrough.walkthrough import Walkthrough
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.challenges import as_card
from dcode.ui.base import Widget, gesture
from dcode.ui.kept import Kept
from dcode.ui.kit import svg

PROMPT = "Type a card"


class CardBox(Widget):
    """The text, and the card that was last opened from it, are kept for each pupil."""

    script = "dice/workshop/card_box.js"
    label = "Your own card"
    picture_slot = "card"

    def __init__(self, text: str = "") -> None:
        self._first = str(text)
        self._kept = Kept(progress.screen_key("card box", self._first))
        self._text, self._verdict, self._mistake = self._first, "", ""
        self._opened: dict[str, Any] | None = None
        super().__init__(keep_as=self._kept.key)
        self._restore()
        progress.watch(self._restore)

    def still(self) -> svg.Bundle:
        return svg.notice(PROMPT, f"{self._first} (Press Start to type here.)".strip())

    def to_save(self) -> str:
        drawn = card_bundle(as_card(self._text)) if self._text.strip() else svg.notice(PROMPT)
        return drawn["image/svg+xml"]

    @gesture
    def write(self, text: str) -> None:
        self._text = str(text)[: MOST_CHARACTERS + 1]
        self._keep()

    @gesture
    def use(self, text: str, walk: bool) -> None:
        try:
            self._open(str(text), bool(walk))
        except BadInput as error:  # shown by the box, in type that keeps its pointer under the right letter
            self._verdict, self._mistake = "", str(error)
        self.write(text)

    def _open(self, text: str, walk: bool) -> None:
        card = as_card(text)
        count = solve(card).count
        self._verdict = {
            0: "This card has no solution. Press “See the steps” to find what clashes.",
            1: "This card has exactly one solution.",
        }.get(count, f"This card has {count:,} solutions. Add a clue to leave just one.")
        self.hold("card", Walkthrough(card) if walk else DiceBoard(card, spoil=False))
        self._opened, self._mistake = {"text": text, "walk": walk}, ""

    def _keep(self) -> None:
        self._kept.write({"text": self._text, "opened": self._opened})
        self._draw()

    def _restore(self) -> None:
        saved = self._kept.read()
        self._text = saved["text"] if isinstance(saved.get("text"), str) else self._first
        self._mistake = self._kept.notice = ""
        if saved.get("opened") != self._opened:
            self.hold("card", None)
            self._opened, self._verdict = None, ""
            with suppress(ValueError, LookupError, TypeError):
                self._open(str(saved["opened"]["text"]), bool(saved["opened"]["walk"]))
        self._draw()

    def _draw(self) -> None:
        self.state = {
            "text": self._text,
            "verdict": self._verdict,
            "mistake": self._mistake,
            "owner": progress.pupil(),
            "notice": self._kept.notice,
        }
