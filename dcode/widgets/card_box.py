"""A box for typing a card of your own, to play or to walk through."""

from dcode.draw import svg
from dcode.errors import BadInput
from dcode.files.challenges import as_card
from dcode.puzzle.solver import solve
from dcode.widgets.base import Widget, gesture
from dcode.widgets.board import DiceBoard
from dcode.widgets.walkthrough import Walkthrough

PROMPT = "Type a card"


class CardBox(Widget):
    script = "card_box.js"
    label = "Your own card"

    def __init__(self, text: str = "") -> None:
        self._text = str(text)
        super().__init__(state={"text": self._text, "verdict": "", "mistake": ""})

    def still(self) -> svg.Bundle:
        return svg.notice(PROMPT, f"{self._text} (Press Start to type here.)".strip())

    @gesture
    def use(self, text: str, walk: bool) -> None:
        try:
            card = as_card(str(text))
        except BadInput as error:  # shown by the box, in type that keeps its pointer under the right letter
            self.state = {"text": text, "verdict": "", "mistake": str(error)}
            return
        count = solve(card).count
        verdict = {
            0: "This card has no solution. Press “See the steps” to find what clashes.",
            1: "This card has exactly one solution.",
        }.get(count, f"This card has {count:,} solutions. Add a clue to leave just one.")
        self.hold("card", Walkthrough(card) if walk else DiceBoard(card))
        self.state = {"text": text, "verdict": verdict, "mistake": ""}
