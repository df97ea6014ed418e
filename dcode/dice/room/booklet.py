"""The solutions booklet: look up a card's answer, and the steps that lead to it."""

from collections.abc import Iterable
from typing import Any, ClassVar

from dcode.core.puzzle.solver import solve
from dcode.dice.draw.card_aloud import card_aloud
from dcode.dice.draw.card_picture import card_svg
from dcode.dice.walkthrough.walkthrough import Walkthrough
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.cards import as_cards
from dcode.files.challenges import Target
from dcode.files.text import Source
from dcode.language import naming
from dcode.language.sentences import as_placed
from dcode.ui.base import Widget, gesture
from dcode.ui.kit.svg import Bundle, notice
from dcode.words import say, to_say

CLOSED = to_say("Type a card's number to see its solution.")
OURS = to_say("These are the solutions to dcode's own cards, not to the cards in the box.")
NOT_THE_BOX = to_say("Not the card in the box")


class Booklet(Widget):
    """It opens closed, so that a projector gives nothing away."""

    script = "dice/room/booklet.js"
    label = to_say("The solutions booklet")
    script_words: ClassVar = {
        "title": to_say("Solutions booklet"),
        "number": to_say("Card number"),
        "look_up": to_say("Look it up"),
        "previous": to_say("Previous card"),
        "next": to_say("Next card"),
        "steps": to_say("Step by step"),
        "close": to_say("Close"),
    }
    translated = True
    picture_slot = "steps"

    def __init__(self, cards: Source | Target | Iterable[Target] | None = None) -> None:
        if progress.is_shared():
            raise BadInput(say("The solutions booklet is for the teacher. Try a hint!"))
        self.cards = as_cards(range(1, 97) if cards is None else cards)
        self._ours = cards is None
        super().__init__()
        self.shut()

    def still(self) -> Bundle:
        return notice(say(self.label), self._about())

    def retell(self) -> None:
        page = self.state.get("page")
        self._show(page and self._page(page["number"], page["steps"]))

    @gesture
    def shut(self) -> None:
        self.hold("steps", None)
        self._show(None)

    @gesture
    def look_up(self, number: int, steps: bool = False) -> None:
        if type(number) is not int or not 1 <= number <= len(self.cards):
            raise BadInput(say("The cards are numbered from 1 to {last}.", last=len(self.cards)))
        page = self._page(number, bool(steps))
        self.hold("steps", Walkthrough(self.cards[number - 1]) if steps else None)
        self._show(page)

    def _about(self) -> str:
        return f"{say(CLOSED)} {say(OURS)}" if self._ours else say(CLOSED)

    def _show(self, page: dict[str, Any] | None) -> None:
        state = {"total": len(self.cards), "about": self._about(), "problems": self.cards.problems[:20]}
        self.state = state | ({"page": page} if page else {})

    def _page(self, number: int, steps: bool) -> dict[str, Any]:
        card = self.cards[number - 1]
        result = solve(card)
        page = {
            "number": number,
            "title": naming.title(card) or say("Card {number}", number=number),
            "steps": steps,
            "note": say(NOT_THE_BOX) if steps and card.number else "",  # the walkthrough does not say so
            "lines": [say("This card has no solution.")],
            "picture": card_svg(card, alone=True),
            "card_aloud": card_aloud(card),
        }
        for board in result.solutions(1):
            several = (
                [say("This is one of {count:,} solutions.", count=result.count)] if result.count > 1 else []
            )
            page["lines"] = several + [as_placed(card, statement, board) for statement in card.statements]
            page["picture"] = card_svg(card, board, alone=True)
        return page
