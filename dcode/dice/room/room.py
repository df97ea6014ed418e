"""The challenge room: a map of cards, and a board to play the chosen one on."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice
from typing import Any

from dcode.core.puzzle import solver
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.generator import another_like
from dcode.dice.board.dice_board import DiceBoard
from dcode.dice.room.room_map import card_map
from dcode.errors import BadInput
from dcode.files import last_pupil, progress
from dcode.files.cards import Cards, as_cards
from dcode.files.challenges import Target, challenge
from dcode.files.records import Progress, Work
from dcode.files.text import Source
from dcode.ui.base import Widget, gesture
from dcode.ui.kept import Kept
from dcode.ui.kit.svg import Bundle, still
from dcode.ui.names.name_picker import NamePicker

GROUP, PAGE = 24, 96
MOST_REPEATS = 40
LEVELS = ("Launch pad", "Moon base", "Outer planets", "Deep space")
OURS = "These are dcode's own cards. They are not the cards in the box, though the numbers are the same."
FRESH = "A fresh card"
SEVERAL = "This card has more than one solution. Any of them will do."
NONE = "This card has no solution. Can you see why?"


class Room(Widget):
    """The 96 challenges, or a teacher's own set, with each pupil's solved cards marked."""

    script = "dice/room/room.js"
    label = "The challenge room"

    def __init__(self, cards: Source | Target | Iterable[Target] | None = None) -> None:
        cards = (os.environ.get("DCODE_CARDS") or None) if cards is None else cards
        self._ours = cards is None
        self.cards = Cards(map(challenge, range(1, PAGE + 1))) if cards is None else as_cards(cards)
        self._texts = [str(card) for card in self.cards]
        self._at: int | None = None  # the card in play, or the one that it is "another like"
        self._page = 0
        self._seeds = count()
        self.board: DiceBoard | None = None
        super().__init__()
        self.hold("names", NamePicker())
        self._kept = Kept(progress.screen_key("room", self._texts))
        progress.watch(self.resume)
        self._show()

    def still(self) -> Bundle:
        groups = {self._group_name(start): self._group(start) for start in self._starts(0)}
        alt = f"{self.label}: a map of {len(self.cards)} cards. {OURS if self._ours else ''}".strip()
        return still(card_map(groups, OURS if self._ours else self.cards.name, alt), alt)

    @gesture
    def map(self, page: int | None = None) -> None:
        if self._kept.read():
            self._kept.write(None)
        if page is not None:
            self._page = max(0, min(int(page), (len(self.cards) - 1) // PAGE))
        self._put_away()

    @gesture
    def play(self, index: int) -> None:
        self._go_to(index)
        self._deal(self.cards[index])

    @gesture
    def onward(self) -> None:
        """The next card that is still to solve, or the map if there is none."""
        index = self._next(progress.current().cards)
        if index is None:
            self.map()
        else:
            self.play(index)

    @gesture
    def another(self) -> None:
        """A fresh card like this one. The seeds run in order, so one left half done comes back."""
        if self._at is None or self.board is None:
            raise BadInput("Pick a card first.")
        saved = progress.current().cards
        for seed in islice(self._seeds, MOST_REPEATS):
            card = another_like(self.cards[self._at], seed)
            if (
                card not in (self.board.card, self.cards[self._at])
                and _status(saved.get(str(card))) != "solved"
            ):
                return self._deal(replace(card, name=card.name or FRESH))
        raise BadInput("You have solved so many like this that a new one is hard to find. Try the next card!")

    @gesture
    def resume(self) -> None:
        """Back to the card that this pupil had in play, or else to the map."""
        if left := self._left_in_play(progress.current()):
            self._go_to(left[0])
            self._lay(left[1])
        else:
            self._put_away()

    def _go_to(self, index: int) -> None:
        if type(index) is not int or not 0 <= index < len(self.cards):
            raise BadInput("There is no such card in this room.")
        self._at, self._page = index, index // PAGE
        self._seeds = count(1000 * index)

    def _left_in_play(self, saved: Progress) -> tuple[int, Card] | None:
        """A solved card, or a new day, starts at the map."""
        screen = self._kept.read(saved)
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            index, text = screen["index"], screen["card"]
            work = saved.cards.get(text, Work())
            recent = time.time() - max(screen["dealt"], work.updated) < last_pupil.LONG_GAP
            if recent and not work.solved and index >= 0:
                same = self._texts[index] == text
                return int(index), self.cards[index] if same else replace(Card.parse(text), name=FRESH)
        return None

    def _put_away(self) -> None:
        self._at = self.board = None
        self.hold("board", None)
        self._show()

    def _deal(self, card: Card) -> None:
        self._lay(card)
        self._kept.write({"index": self._at, "card": str(card), "dealt": int(time.time())})

    def _lay(self, card: Card) -> None:
        if self.board is None:
            self.board = DiceBoard(card, on_solved=lambda _: self._show())
            self.hold("board", self.board)
        else:
            self.board.show(card)
        self._show()

    def _next(self, saved: dict[str, Work]) -> int | None:
        """On from the card in play; or, on the map, from the one last played."""
        if self._at is None:
            places = {text: index for index, text in enumerate(self._texts)}
            start = next((places[text] for text in reversed(saved) if text in places), 0)
            order = [*range(start, len(self.cards)), *range(start)]
        else:
            order = [*range(self._at + 1, len(self.cards)), *range(self._at)]
        return next((index for index in order if _status(saved.get(self._texts[index])) != "solved"), None)

    def _starts(self, page: int) -> range:
        return range(page * PAGE, min((page + 1) * PAGE, len(self.cards)), GROUP)

    def _group(self, start: int) -> range:
        return range(start, min(start + GROUP, len(self.cards)))

    def _group_name(self, start: int) -> str:
        if self._ours:
            return f"Level {start // GROUP + 1} · {LEVELS[start // GROUP]}"
        return (
            f"Cards {start + 1} to {self._group(start)[-1] + 1}" if len(self.cards) > GROUP else "Your cards"
        )

    def _show(self) -> None:
        saved = progress.current()
        status = [_status(saved.cards.get(text)) for text in self._texts]
        state: dict[str, Any] = {
            "solved": status.count("solved"),
            "total": len(status),
            "next": self._next(saved.cards),
            "ours": self._ours,
        }
        if self.board is not None and self._at is not None:
            solutions = solver.count(self.board.card)
            state["playing"] = {
                "index": self._at,
                "extra": self.board.card != self.cards[self._at],
                "solved": self.board.solved,
                "remark": "" if solutions == 1 else SEVERAL if solutions else NONE,
            }
        else:
            state |= {
                "about": OURS if self._ours else self.cards.name,
                "problems": self.cards.problems[:20],
                "bad_rows": len(self.cards.problems),
                "resume": bool(self._left_in_play(saved)),
                "page": self._page,
                "pages": (len(status) - 1) // PAGE + 1,
                "groups": [
                    {
                        "name": self._group_name(start),
                        "cards": [[i, status[i], self.cards[i].name] for i in self._group(start)],
                    }
                    for start in self._starts(self._page)
                ],
            }
        self.state = state


def _status(work: Work | None) -> str:
    return "new" if work is None else "solved" if work.solved else "started"
