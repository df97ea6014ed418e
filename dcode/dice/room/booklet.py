"""The solutions booklet: look up a card's answer, and the steps that lead to it."""

from collections.abc import Iterable

from dcode.core.puzzle.solver import solve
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

CLOSED = "Type a card's number to see its solution."
OURS = "These are the solutions to dcode's own cards, not to the cards in the box."
NOT_THE_BOX = "Not the card in the box"


class Booklet(Widget):
    """It opens closed, so that a projector gives nothing away."""

    script = "dice/room/booklet.js"
    label = "The solutions booklet"
    picture_slot = "steps"

    def __init__(self, cards: Source | Target | Iterable[Target] | None = None) -> None:
        if progress.is_shared():
            raise BadInput("The solutions booklet is for the teacher. Try a hint!")
        self.cards = as_cards(range(1, 97) if cards is None else cards)
        self._about = f"{CLOSED} {OURS}" if cards is None else CLOSED
        super().__init__()
        self.shut()

    def still(self) -> Bundle:
        return notice(self.label, self._about)

    @gesture
    def shut(self) -> None:
        self.hold("steps", None)
        self.state = {"total": len(self.cards), "about": self._about, "problems": self.cards.problems[:20]}

    @gesture
    def look_up(self, number: int, steps: bool = False) -> None:
        if type(number) is not int or not 1 <= number <= len(self.cards):
            raise BadInput(f"The cards are numbered from 1 to {len(self.cards)}.")
        card = self.cards[number - 1]
        result = solve(card)
        page = {
            "number": number,
            "title": naming.title(card) or f"Card {number}",
            "steps": bool(steps),
            "note": NOT_THE_BOX if steps and card.number else "",  # the walkthrough does not say so
            "lines": ["This card has no solution."],
            "picture": card_svg(card, alone=True),
        }
        for board in result.solutions(1):
            several = [f"This is one of {result.count:,} solutions."] if result.count > 1 else []
            page["lines"] = several + [as_placed(card, statement, board) for statement in card.statements]
            page["picture"] = card_svg(card, board, alone=True)
        self.hold("steps", Walkthrough(card) if steps else None)
        self.state = {**self.state, "page": page}
