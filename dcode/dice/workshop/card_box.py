"""A box for typing a card of your own, to play or to walk through."""

from contextlib import suppress
from typing import Any, ClassVar

from dcode.core.puzzle.card import MOST_CHARACTERS
from dcode.core.puzzle.notation.own_words import in_english, in_own_words
from dcode.core.puzzle.solver import solve
from dcode.dice.board.dice_board import DiceBoard
from dcode.dice.draw.card_picture import card_bundle
from dcode.dice.walkthrough.walkthrough import Walkthrough
from dcode.dice.workshop.typing_aloud import message_aloud
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.challenges import as_card
from dcode.ui.base import Widget, gesture
from dcode.ui.kept import Kept
from dcode.ui.kit import svg
from dcode.words import say, say_count, to_say

PROMPT = to_say("Type a card")


class CardBox(Widget):
    """The text, and the card that was last opened from it, are kept for each pupil, in English."""

    script = "dice/workshop/card_box.js"
    label = to_say("Your own card")
    script_words: ClassVar = {"prompt": PROMPT, "play": to_say("Play it"), "walk": to_say("See the steps")}
    translated = True
    picture_slot = "card"

    def __init__(self, text: str = "") -> None:
        self._first = str(text)
        self._kept = Kept(progress.screen_key("card box", self._first))
        self._text = self._first
        self._count: int | None = None  # of the solutions of the card that was last tried
        self._refused: str | None = None  # the text that was last tried, if it was no card
        self._opened: dict[str, Any] | None = None
        super().__init__(keep_as=self._kept.key)
        self._restore()
        progress.watch(self._restore)

    def still(self) -> svg.Bundle:
        press = say("(Press Start to type here.)")
        return svg.notice(say(PROMPT), f"{in_own_words(self._first)} {press}".strip())

    def retell(self) -> None:
        self._draw()

    def to_save(self) -> str:
        drawn = card_bundle(as_card(self._text)) if self._text.strip() else svg.notice(say(PROMPT))
        return drawn["image/svg+xml"]

    @gesture
    def write(self, text: str) -> None:
        self._text = in_english(str(text)[: MOST_CHARACTERS + 1])
        self._keep()

    @gesture
    def use(self, text: str, walk: bool) -> None:
        try:
            self._open(str(text), bool(walk))
        except BadInput:
            self._count, self._refused = None, in_english(str(text))
        self.write(text)

    def _open(self, text: str, walk: bool) -> None:
        card = as_card(text)
        self._count = solve(card).count
        self.hold("card", Walkthrough(card) if walk else DiceBoard(card, spoil=False))
        self._opened, self._refused = {"text": in_english(text), "walk": walk}, None

    def _verdict(self) -> str:
        if self._count is None:
            return ""
        if self._count == 0:
            return say("This card has no solution. Press “See the steps” to find what clashes.")
        return say_count(
            "This card has exactly one solution.",
            "This card has {count:,} solutions. Add a clue to leave just one.",
            self._count,
        )

    def _mistake(self) -> str:
        """Shown by the box, in type that keeps its pointer under the right letter."""
        try:
            if self._refused is not None:
                as_card(in_own_words(self._refused))
        except BadInput as error:
            return str(error)
        return ""

    def _keep(self) -> None:
        self._kept.write({"text": self._text, "opened": self._opened})
        self._draw()

    def _restore(self) -> None:
        saved = self._kept.read()
        self._text = saved["text"] if isinstance(saved.get("text"), str) else self._first
        self._refused, self._kept.notice = None, ""
        if saved.get("opened") != self._opened:
            self.hold("card", None)
            self._opened = self._count = None
            with suppress(ValueError, LookupError, TypeError):
                self._open(str(saved["opened"]["text"]), bool(saved["opened"]["walk"]))
        self._draw()

    def _draw(self) -> None:
        self.state = {
            "text": in_own_words(self._text),
            "verdict": self._verdict(),
            "mistake": (mistake := self._mistake()),
            "aloud": message_aloud(mistake) or self._verdict(),
            "owner": progress.pupil(),
            "notice": self._kept.notice,
        }
