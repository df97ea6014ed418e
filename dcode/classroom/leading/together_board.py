"""A pupil's part in Decode it together: one card after another, at their own level."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import ClassVar

from dcode.classroom.leading.together import SOLVES, TITLE, times_solved
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.generator import another_like
from dcode.dice.board.dice_board import DiceBoard
from dcode.dice.room.room import GROUP
from dcode.dice.room.room_words import FRESH
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.challenges import challenge
from dcode.files.records import Work
from dcode.ui.base import Widget, gesture
from dcode.words import say, to_say

MOST_KEPT = 200


class TogetherBoard(Widget):
    """Deals the cards of the 96 that this pupil has not solved, and then new ones like them."""

    script = "classroom/leading/together_board.js"
    label = TITLE
    script_words: ClassVar = {
        "task": to_say("Each card uncovers a piece of the message."),
        "done": to_say("You uncovered a piece!"),
        "next": to_say("Next card"),
        "another": to_say("Try another card"),
    }
    translated = True

    def __init__(self) -> None:
        self._level = int(os.environ.get("DCODE_LEVEL") or 1)
        self._passed: list[Card] = []
        super().__init__()
        card = self._left_in_play() or self._next()
        self.board = DiceBoard(
            card,
            marking="check",
            on_solved=self._solved,
            message=lambda _: say("One more piece is on the big screen."),
        )
        self.hold("board", self.board)
        self._dealt(card)

    @gesture
    def onward(self, card: str) -> None:
        """On from this card, solved or not."""
        if card == str(self.board.card):
            self._passed.append(self.board.card)
            self.board.show(following := self._next())
            self._dealt(following)

    def _dealt(self, card: Card) -> None:
        self._counted = False
        SOLVES.write(SOLVES.read() | {"card": str(card), "number": card.number, "level": self._level})
        self.state = {"card": str(card), "solved": False}

    def _solved(self, card: Card) -> None:
        if not self._counted:
            self._counted = True
            times = [*times_solved(progress.current()), time.time()][-MOST_KEPT:]
            SOLVES.write(SOLVES.read() | {"times": times})
            self.state = {"card": str(card), "solved": True}

    def _left_in_play(self) -> Card | None:
        kept = SOLVES.read()
        with suppress(BadInput, LookupError, TypeError, AttributeError):
            card = (
                challenge(kept["number"]) if kept["number"] else replace(Card.parse(kept["card"]), name=FRESH)
            )
            if kept["level"] == self._level and not progress.current().cards.get(str(card), Work()).solved:
                return card
        return None

    def _next(self) -> Card:
        saved = progress.current().cards
        fresh = (card for card in self._cards() if not saved.get(str(card), Work()).solved)
        return next(card for card in fresh if card not in self._passed)

    def _cards(self) -> Iterator[Card]:
        ours = [challenge((self._level - 1) * GROUP + n) for n in range(1, GROUP + 1)]
        yield from ours
        for seed in count(len(progress.current().cards) + len(self._passed)):
            yield replace(another_like(ours[seed % GROUP], seed), name=FRESH)
