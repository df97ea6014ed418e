"""The workshop widget: it keeps the draft, and hands the finished card to a board or a walkthrough."""

import base64
from collections import deque
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import traitlets

from dcode.draw import dice
from dcode.draw.card import card_bundle
from dcode.draw.svg import Bundle, notice
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.cards import as_csv, read_cards, save_card
from dcode.files.challenges import Target, as_card
from dcode.files.records import MAX_NAME, tidy_name
from dcode.puzzle import words
from dcode.puzzle.card import Card, colours_in
from dcode.puzzle.statements import COLOURS, RELATIONS, SIGNS, Calculation, ColouredSquare, Statement
from dcode.widgets.base import Widget, gesture
from dcode.widgets.board import DiceBoard
from dcode.widgets.walkthrough import Walkthrough
from dcode.widgets.workshop.draft import Draft
from dcode.widgets.workshop.verdict import solution_picture, verdict_on

FILE = "my-cards.csv"
ON_THE_SHELF = 60
CAPTIONS = {"one": ["The only solution"], "several": ["This works", "So does this"]}
MAKE = "Build a card by pointing or typing. It counts the solutions as you go."
COPY = "Copy your card by pointing. Then place your dice and ask for a hint. The answer stays hidden."


class Workshop(Widget):
    """Build a card and see what it is like. With `stuck`, copy one and get hints but never its answer."""

    script = "workshop/workshop.js"
    label = "The card workshop"

    _dice: "traitlets.Dict[str, str]" = traitlets.Dict().tag(sync=True)

    def __init__(self, card: Target | None = None, *, stuck: bool = False) -> None:
        self._start = None if card is None else as_card(card)
        self._stuck = bool(stuck)
        self._draft = Draft()
        self._history: deque[Draft] = deque(maxlen=100)
        self._chance = Random()
        self._path = None if progress.is_shared() else Path(FILE).absolute()  # a visitor writes no file
        self._shelf: list[Card] = []
        self._name, self._view, self._turn = "", "build", 0
        self._suggesting = False
        signs = {sign: dice.icon(dice.sign(sign, "currentColor"), 26, 19) for sign in (*SIGNS, *RELATIONS)}
        super().__init__(_dice=signs | {colour: dice.die_svg(colour, None, size=38) for colour in COLOURS})
        if self._start:
            self._draft = Draft(self._start.squares, self._start.statements)
            self._name = "" if self._start.number else self._start.name
        self._show()

    def still(self) -> Bundle:
        if self._start:
            return card_bundle(self._start)
        return notice("Stuck on a card from your box?", COPY) if self._stuck else notice(self.label, MAKE)

    @gesture
    def shape(self, squares: list[str]) -> None:
        self._edit(self._draft.shaped(squares))

    @gesture
    def put(self, statements: list[str], instead_of: str | None = None) -> None:
        draft = self._draft
        for text in statements:
            draft = draft.put(text, instead_of)
        self._edit(draft)

    @gesture
    def remove(self, statement: str) -> None:
        self._edit(self._draft.without(statement))

    @gesture
    def write(self, text: str) -> None:
        """Half-typed text is no fault: the last good draft stays, with a word on what is wrong."""
        try:
            draft = self._draft.typed(text)
        except BadInput as error:
            self.state = {**self.state, "typing": str(error)}
        else:
            self._edit(draft)

    @gesture
    def roll(self) -> None:
        self._edit(self._draft.rolled(self._chance))

    @gesture
    def keep(self, which: int) -> None:
        """Make one of the solutions on show the answer to aim for."""
        if which in range(len(self._verdict.solutions)):
            self._edit(replace(self._draft, answer=self._verdict.solutions[which]))

    @gesture
    def browse(self) -> None:
        self._turn += 1
        self._show()

    @gesture
    def suggest(self) -> None:
        """Off at first, so that the pupil thinks before the computer does."""
        self._suggesting = not self._suggesting
        self._show()

    @gesture
    def undo(self) -> None:
        if self._history:
            self._draft = self._history.pop()
        self._show()

    @gesture
    def clear(self) -> None:
        self._name = ""
        self._edit(Draft())

    @gesture
    def switch(self, view: str) -> None:
        if view not in ("build", "play") and (view != "walk" or self._stuck):
            raise BadInput("That is not something that can be done here.")
        if view == "play":  # a hint's third depth says what goes where
            self.hold("table", DiceBoard(self._finished(), hints=2 if self._stuck else True))
        else:
            self.hold("table", Walkthrough(self._finished()) if view == "walk" else None)
        self._view = view
        self._show()

    @gesture
    def save(self, name: str) -> None:
        self._name = tidy_name(str(name))[:MAX_NAME]
        card = self._finished()
        if self._path is None:
            self._shelf = [*(old for old in self._shelf if (old, old.name) != (card, card.name)), card]
            message = "Kept until you close this page. Download your cards to keep them for good."
        else:
            message = f"Saved in {FILE}." if save_card(card, self._path) else f"It is already in {FILE}."
        self.list_cards()
        self.state = {**self.state, "saved": message}

    @gesture
    def list_cards(self) -> None:
        if self._path is not None and self._path.exists():
            self._shelf = read_cards(self._path)
        self._show()

    @gesture
    def fetch(self, index: int, view: str) -> None:
        """Take a card off the shelf. Going straight to `play` keeps its answer from a friend."""
        if index not in range(len(self._shelf)):
            raise BadInput("That card is no longer in the list.")
        card = self._shelf[index]
        self._history.append(self._draft)
        self._draft, self._name = Draft(card.squares, card.statements), "" if card.number else card.name
        self.card, _ = verdict_on(self._draft, stuck=True)
        self.switch(view)

    @gesture
    def download(self) -> None:
        """The shelf, and the card in hand too: it may be the only copy if saving is not allowed."""
        cards = [*self._shelf, *([self._finished()] if self.card and self.card not in self._shelf else [])]
        if not cards:
            raise BadInput("Make a card first.")
        self.state = {**self.state, "file": {"name": FILE, "data": base64.b64encode(as_csv(cards)).decode()}}

    def _finished(self) -> Card:
        if self.card is None:
            raise BadInput("Finish the calculations first.")
        if self._start and self._start.number and self.card == self._start:
            return self._start
        return replace(self.card, name=self._name or ("Your card from the box" if self._stuck else ""))

    def _edit(self, draft: Draft) -> None:
        if draft != self._draft:
            self._history.append(self._draft)
            self._draft, self._turn = draft, 0
        self._show()

    def _show(self) -> None:
        draft = self._draft
        card, verdict = verdict_on(draft, stuck=self._stuck, turn=self._turn, suggest=self._suggesting)
        self.card, self._verdict = card, verdict
        named = dict.fromkeys(colour for statement in draft.statements for colour in colours_in(statement))
        colours = [*dict.fromkeys([*named, *COLOURS])][: max(len(named), len(draft.squares))]
        self.state = {
            "stuck": self._stuck,
            "view": self._view,
            "text": str(draft),
            "name": self._name,
            "title": words.title(self._finished()) if card else self._name,
            "squares": draft.squares,
            "gaps": draft.gaps,
            "colours": [colour for colour in COLOURS if colour in colours],
            "parts": [self._part(s, verdict.badges.get(index)) for index, s in enumerate(draft.statements)],
            "is_card": card is not None,
            "can_undo": bool(self._history),
            "verdict": {"kind": verdict.kind, "headline": verdict.headline, "advice": verdict.advice},
            "more": verdict.more,
            "solutions": [
                {"picture": solution_picture(card, board, title), "yours": board == draft.answer}
                for board, title in zip(verdict.solutions, CAPTIONS.get(verdict.kind, ()), strict=False)
                if card
            ],
            "suggesting": self._suggesting,
            "suggestions": verdict.suggestions,
            "shelf": [[i, words.title(c) or str(c)] for i, c in enumerate(self._shelf)][-ON_THE_SHELF:],
        }

    def _part(self, statement: Statement, badge: str | None) -> dict[str, Any]:
        """A statement, and where the script should draw it."""
        part: dict[str, Any] = {"text": str(statement), "shown": str(statement), "badge": badge}
        match statement:
            case ColouredSquare(square, colour):
                part |= {"square": square, "colour": colour}
            case Calculation((str(first), str(second)), (sign,), int(result)):
                part |= {
                    "pair": [first, second],
                    "sign": sign if isinstance(sign, str) else "?",
                    "result": str(result),
                }
            case Calculation():
                part["shown"] = words.pretty(statement).replace("◯", "?")  # with its brackets
        return part
