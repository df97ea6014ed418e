"""Where saved cards go: a file beside the notebook, or on a class link the pupil's own progress."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.solver import count
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.cards import Cards, delete_card, rename_card, same_card, save_card, saved_cards
from dcode.files.records import tidy_name
from dcode.ui.kept import Kept

FILE = "my-cards.csv"
MOST_KEPT = 200  # on a class link


class FileShelf:
    """Everyone who uses this folder shares it."""

    def __init__(self) -> None:
        self._path = Path(FILE).absolute()

    def cards(self) -> Cards:
        return saved_cards(self._path)

    def add(self, card: Card) -> str:
        return f"Saved in {FILE}." if save_card(card, self._path) else f"It is already in {FILE}."

    def rename(self, card: Card, name: str) -> None:
        rename_card(card, name, self._path)

    def delete(self, card: Card) -> None:
        delete_card(card, self._path)


class OwnShelf:
    """A visitor writes no file of cards on the teacher's computer."""

    def __init__(self) -> None:
        self._kept = Kept("shelf")  # a kind of its own, so that no number of workshops can crowd it out

    def cards(self) -> Cards:
        cards, rows = Cards(), self._kept.read().get("cards")
        for row in rows if isinstance(rows, list) else ():
            with suppress(ValueError, LookupError, TypeError):
                cards.append(replace(Card.parse(row["card"]), name=tidy_name(row["name"])))
        return cards

    def add(self, card: Card) -> str:
        others = [old for old in self.cards() if not same_card(old, card)]
        if len(others) >= MOST_KEPT:
            raise BadInput(f"Your shelf holds {MOST_KEPT} cards. Download them, then delete some.")
        self._write([*others, card])
        if not progress.all_saved():
            return "Kept only until you close this page. Download your cards to keep them for good."
        return "Saved with your work. To take your cards away, download them."

    def rename(self, card: Card, name: str) -> None:
        self._change(card, [replace(card, name=name)])

    def delete(self, card: Card) -> None:
        self._change(card, [])

    def _change(self, card: Card, instead: list[Card]) -> None:
        cards = self.cards()
        at = next((at for at, old in enumerate(cards) if same_card(old, card)), None)
        if at is None:
            raise BadInput("That card is no longer in the list.")
        self._write([*cards[:at], *instead, *cards[at + 1 :]])

    def _write(self, cards: list[Card]) -> None:
        if self._kept.too_new:
            raise BadInput("Your cards were saved by a newer dcode, and are safe. Download this one instead.")
        self._kept.write({"cards": [{"name": card.name, "card": str(card)} for card in cards]})


@lru_cache(maxsize=256)
def flaw(card: Card) -> str:
    """What a friend should be told before they start. Empty for a card with one solution."""
    solutions = count(card)
    return "" if solutions == 1 else f"{solutions:,} solutions" if solutions else "no solution"
