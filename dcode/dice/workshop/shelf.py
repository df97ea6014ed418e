"""Where saved cards go: a file beside the notebook, or on a class link the pupil's own progress."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.solver import count
from dcode.dice.workshop.appraisal import so_many_solutions
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.cards import Cards, delete_card, rename_card, same_card, save_card, saved_cards
from dcode.files.records import tidy_name
from dcode.ui.kept import Kept
from dcode.words import ENGLISH, current, say, speaking, to_say

FILE = "my-cards.csv"
MOST_KEPT = 200  # on a class link
GONE = to_say("That card is no longer in the list.")


class FileShelf:
    """Everyone who uses this folder shares it."""

    def __init__(self) -> None:
        self._path = Path(FILE).absolute()

    def cards(self) -> Cards:
        """What is wrong inside a file is for a teacher, in English. Other pupils are told to ask."""
        try:
            with speaking(ENGLISH):
                return saved_cards(self._path)
        except BadInput:
            if current() == ENGLISH:
                raise
            raise BadInput(say("{file} cannot be read. Ask your teacher for help.", file=FILE)) from None

    def add(self, card: Card) -> str:
        """Gives what to `say` of it, which may name the `{file}`."""
        if current() != ENGLISH:
            self.cards()  # for its complaint
        return (
            to_say("Saved in {file}.") if save_card(card, self._path) else to_say("It is already in {file}.")
        )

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
            raise BadInput(
                say("Your shelf holds {most} cards. Download them, then delete some.", most=MOST_KEPT)
            )
        self._write([*others, card])
        if not progress.all_saved():
            return to_say("Kept only until you close this page. Download your cards to keep them for good.")
        return to_say("Saved with your work. To take your cards away, download them.")

    def rename(self, card: Card, name: str) -> None:
        self._change(card, [replace(card, name=name)])

    def delete(self, card: Card) -> None:
        self._change(card, [])

    def _change(self, card: Card, instead: list[Card]) -> None:
        cards = self.cards()
        at = next((at for at, old in enumerate(cards) if same_card(old, card)), None)
        if at is None:
            raise BadInput(say(GONE))
        self._write([*cards[:at], *instead, *cards[at + 1 :]])

    def _write(self, cards: list[Card]) -> None:
        if self._kept.too_new:
            raise BadInput(
                say("Your cards were saved by a newer dcode, and are safe. Download this one instead.")
            )
        self._kept.write({"cards": [{"name": card.name, "card": str(card)} for card in cards]})


def unread(cards: Cards) -> list[str]:
    """A word on the first row that is not a card."""
    if cards.problems and current() != ENGLISH:
        return [say("A row of {file} is not a card, so it is not listed. Ask your teacher.", file=FILE)]
    return cards.problems[:1]


_count = lru_cache(maxsize=256)(count)


def flaw(card: Card) -> str:
    """What a friend should be told before they start. Empty for a card with one solution."""
    solutions = _count(card)
    return "" if solutions == 1 else so_many_solutions(solutions) if solutions else say("no solution")
