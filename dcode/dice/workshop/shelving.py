"""The workshop's gestures for saving cards, and for looking after those that are saved."""

import base64
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from dcode.core.puzzle.card import Card
from dcode.dice.workshop.shelf import FILE, GONE, FileShelf, OwnShelf, flaw, unread
from dcode.dice.workshop.shown import card_title, previewed
from dcode.errors import BadInput
from dcode.files.cards import Cards, as_csv
from dcode.files.records import MAX_NAME, tidy_name
from dcode.ui.base import gesture
from dcode.words import say, say_as

ON_THE_SHELF = 60


class Shelving:
    """Half of `Workshop`, which gives it what is listed here."""

    card: Card | None
    _name: str
    _shelf: FileShelf | OwnShelf
    _cards: Cards  # the shelf, as it was last shown
    _preview: Card | None
    _finished: Callable[[], Card]
    _show: Callable[[], None]
    _tell: Callable[[str, Callable[[], object]], None]

    @gesture
    def shelve(self, name: str) -> None:
        self._name = tidy(name)
        with self._shelving():
            message = self._shelf.add(self._finished())
        self._tell("saved", lambda: say(message, file=FILE))

    @gesture
    def list_cards(self) -> None:
        self._cards, self._preview = self._shelf.cards(), None
        self._show()

    @gesture
    def preview(self, index: int) -> None:
        """Show a saved card without its answer. It is this one that is renamed or deleted."""
        self._preview = self._shelved(index)
        self._show()

    @gesture
    def rename(self, name: str) -> None:
        if (card := self._preview) is None:
            return
        if card.number:
            raise BadInput(say("One of our 96 cards keeps its name."))
        with self._shelving():
            self._shelf.rename(card, tidy(name))
            self._preview = None
        self._tell("saved", lambda: say_as("a card", "Renamed."))

    @gesture
    def delete(self) -> None:
        if (card := self._preview) is None:
            return
        with self._shelving():
            self._shelf.delete(card)
            self._preview = None
        self._tell("saved", lambda: say_as("a card", "Deleted “{name}”.", name=card_title(card)))

    @gesture
    def download(self) -> None:
        """The shelf, and the card in hand too: it may be the only copy if saving is not allowed."""
        with suppress(BadInput):  # a file that cannot be read must not hold back the card in hand
            self._cards = self._shelf.cards()
        cards = [*self._cards, *([self._finished()] if self.card and self.card not in self._cards else [])]
        if not cards:
            raise BadInput(say("Make a card first."))
        self._tell("file", lambda: {"name": FILE, "data": base64.b64encode(as_csv(cards)).decode()})

    def _shelved(self, index: int) -> Card:
        if index not in range(len(self._cards)):
            raise BadInput(say(GONE))
        return self._cards[index]

    @contextmanager
    def _shelving(self) -> Iterator[None]:
        """However a change to the shelf ends, show the shelf as it now is."""
        try:
            yield
        finally:
            with suppress(BadInput):
                self._cards = self._shelf.cards()
            self._show()

    def _shelf_state(self) -> dict[str, Any]:
        listed = [*enumerate(self._cards)][-ON_THE_SHELF:]
        return {
            "shelf": [[index, card_title(saved), flaw(saved)] for index, saved in listed],
            "unread": unread(self._cards),
            "preview": self._preview and previewed(self._preview),
        }


def tidy(name: object) -> str:
    return tidy_name(str(name))[:MAX_NAME]
