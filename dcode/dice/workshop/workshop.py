"""The workshop widget: it keeps the draft, and hands the finished card to a board or a walkthrough."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

import traitlets

from dcode.core.puzzle.card import MOST_CHARACTERS, Card
from dcode.core.puzzle.notation.own_words import in_english, in_own_words
from dcode.core.puzzle.statements import COLOURS, RELATIONS, SIDES, SIGNS
from dcode.dice.board.dice_board import DiceBoard
from dcode.dice.draw import pieces
from dcode.dice.draw.card_picture import FROM_THE_BOX, card_bundle, card_name
from dcode.dice.walkthrough.walkthrough import Walkthrough
from dcode.dice.workshop.appraisal import solution_picture, solution_rows, verdict_on, warning_on
from dcode.dice.workshop.draft import Draft
from dcode.dice.workshop.shelf import FileShelf, OwnShelf
from dcode.dice.workshop.shelving import Shelving, tidy
from dcode.dice.workshop.shown import drawn_part, ready_clues, short_words, tab_titles, taken_out, token_words
from dcode.dice.workshop.typing_aloud import message_aloud
from dcode.dice.workshop.workshop_words import WORKSHOP_WORDS
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.cards import Cards
from dcode.files.challenges import Target, as_card
from dcode.ui.base import Widget, gesture
from dcode.ui.kept import Kept
from dcode.ui.kit.svg import Bundle, notice
from dcode.words import say, to_say

CAPTIONS = {"one": [to_say("The only solution")], "several": [to_say("This works"), to_say("So does this")]}
MAKE = to_say("Build a card by pointing or typing. It counts the solutions as you go.")
COPY = to_say("Copy your card by pointing. Then place your dice and ask for a hint. The answer stays hidden.")


class Workshop(Shelving, Widget):
    """Build a card and see what it is like. With `stuck`, copy one and get hints but never its answer."""

    script = "dice/workshop/workshop.js"
    picture_slot = "table"
    label = to_say("The card workshop")
    script_words = WORKSHOP_WORDS
    translated = True

    _dice: "traitlets.Dict[str, str]" = traitlets.Dict().tag(sync=True)

    def __init__(self, card: Target | None = None, *, stuck: bool = False) -> None:
        self._start = None if card is None else as_card(card)
        self._stuck = bool(stuck)
        self._history: deque[tuple[Draft, str | None]] = deque(maxlen=100)  # with its name, if that went too
        self._chance = Random()
        self._shelf = OwnShelf() if progress.is_shared() else FileShelf()
        self._cards = Cards()
        self._preview: Card | None = None
        self._kept = Kept(progress.screen_key("workshop", str(self._start or ""), self._stuck))
        self._owner = progress.pupil()
        self._draft, self._name = _copy_of(self._start)
        self._typed, self._view, self._turn, self._suggesting = "", "build", 0, False
        self._news: dict[str, Callable[[], object]] = {}  # on the last gesture, until the next
        self._untouched = self._last_kept = self._screen()
        signs = {
            sign: pieces.icon(pieces.sign(sign, "currentColor"), 26, 19) for sign in (*SIGNS, *RELATIONS)
        }
        pictures = signs | {colour: pieces.die_svg(colour, None, size=38) for colour in COLOURS}
        super().__init__(_dice=pictures, keep_as=self._kept.key)
        self._restore()
        progress.watch(self._restore)

    def still(self) -> Bundle:
        if self._start:
            return card_bundle(self._start)
        if self._stuck:
            return notice(say("Stuck on a card from your box?"), say(COPY))
        return notice(say(self.label), say(MAKE))

    def retell(self) -> None:
        self._draw(self._news)

    def to_save(self) -> str:
        return (
            card_bundle(self._draft.card())["image/svg+xml"]
            if self._draft.calculations
            else super().to_save()
        )

    @gesture
    def shape(self, squares: list[str]) -> None:
        self._edit(self._draft.shaped(squares))

    @gesture
    def sides(self, number: int) -> None:
        before = self._draft
        self._edit(before.with_sides(number))
        self._tell("taken_out", lambda: taken_out(before, self._draft))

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
            draft = self._draft.typed(str(text))
        except BadInput:
            self._typed = in_english(str(text)[: MOST_CHARACTERS + 1])
            self._show()
        else:
            if self.late and str(draft) != str(self._draft):  # the board on show would be of another card
                self._open("build")
            self._edit(draft)

    @gesture
    def call(self, text: str) -> None:
        """Name the card, without saving it."""
        self._name = tidy(text)
        self._keep()
        self._draw(self._news)  # the last word on saving stays, so that nothing shifts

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
        if self._typed:
            self._typed = ""
        elif self._history:
            self._draft, name = self._history.pop()
            self._name = self._name if name is None else name
        self._show()

    @gesture
    def clear(self) -> None:
        self._swap(*_copy_of(None))
        self._show()

    @gesture
    def start_again(self) -> None:
        self._swap(*_copy_of(self._start))
        self._show()

    @gesture
    def switch(self, view: str) -> None:
        self._open(view)
        self._show()

    @gesture
    def fetch(self, index: int, view: str) -> None:
        """Take a card off the shelf. Going straight to `play` keeps its answer from a friend."""
        self._swap(*_copy_of(self._shelved(index)))
        self._preview = None
        self.switch(view)

    def _finished(self) -> Card:
        if self.card is None:
            raise BadInput(say("Finish the calculations first."))
        if self._start and self._start.number and self.card == self._start:
            return self._start
        return replace(self.card, name=self._name or (FROM_THE_BOX if self._stuck else ""))

    def _edit(self, draft: Draft) -> None:
        if draft != self._draft:
            self._history.append((self._draft, None))
            self._draft, self._turn = draft, 0
        self._typed = ""
        self._show()

    def _swap(self, draft: Draft, name: str) -> None:
        """Put another card on the bench. Undo brings this one back."""
        if (draft, name) != (self._draft, self._name):
            self._history.append((self._draft, self._name))
        self._draft, self._name, self._typed, self._turn = draft, name, "", 0
        self.card, _ = verdict_on(draft, stuck=True)

    def _open(self, view: str) -> None:
        if view not in ("build", "play") and (view != "walk" or self._stuck):
            raise BadInput(say("That is not something that can be done here."))
        if view == "play":  # a hint's third depth says what goes where
            self.hold("table", DiceBoard(self._finished(), hints=2 if self._stuck else True, spoil=False))
        else:
            self.hold("table", Walkthrough(self._finished()) if view == "walk" else None)
        self._view = view

    # Keeping the unsaved card. The view is kept too, or a reload would show a friend the answer.

    def _screen(self) -> dict[str, Any]:
        return self._draft.to_json() | {"name": self._name, "typed": self._typed, "view": self._view}

    def _restore(self) -> None:
        """Put on the bench what this pupil left here, or else the card that the workshop starts with."""
        saved, last = self._kept.read() or self._untouched, self._owner
        self._owner, self._kept.notice = progress.pupil(), ""
        if saved != self._screen() or not self.state:
            try:
                draft, name, typed = Draft.from_json(saved), tidy(saved["name"]), str(saved["typed"])
            except (ValueError, LookupError, TypeError):
                (draft, name), typed, saved = _copy_of(self._start), "", self._untouched
            self._swap(draft, name)
            self._typed = typed
            try:
                self._open(str(saved.get("view")))
            except BadInput:
                self._open("build")
        if not self.state or (last and last != self._owner):  # what a guest made may be this pupil's
            self._history.clear()
            self._cards, self._preview, self._suggesting = Cards(), None, False
        self._last_kept = self._screen()
        self._draw({})

    def _show(self) -> None:
        self._keep()
        self._draw({})

    def _tell(self, key: str, news: Callable[[], object]) -> None:
        self._news[key] = news
        self.state = {**self.state, key: news()}

    def _keep(self) -> None:
        if (screen := self._screen()) != self._last_kept:
            self._last_kept = screen
            self._kept.write(None if screen == self._untouched else screen)

    def _draw(self, news: dict[str, Callable[[], object]]) -> None:
        draft, self._news = self._draft, news
        card, verdict = verdict_on(draft, stuck=self._stuck, turn=self._turn, suggest=self._suggesting)
        self.card, self._verdict = card, verdict
        self.state = {
            "stuck": self._stuck,
            "view": self._view,
            "text": in_own_words(str(draft)),
            "name": self._name,
            "title": card_name(self._finished()) if card else self._name,
            "squares": draft.squares,
            "gaps": draft.gaps,
            "sides": draft.sides,
            "any_sides": list(SIDES),
            "colours": draft.colours,
            "ready": ready_clues(draft),
            "tabs": tab_titles(),
            "called": token_words(),
            "short": short_words(),
            "parts": [drawn_part(draft, s, verdict.badges.get(i)) for i, s in enumerate(draft.statements)],
            "is_card": card is not None,
            "can_undo": bool(self._history or self._typed),
            "has_start": self._start is not None,
            "can_start_again": bool(self._typed) or (draft, self._name) != _copy_of(self._start),
            "owner": self._owner,
            "notice": self._kept.notice,
            "warning": warning_on(verdict, stuck=self._stuck),
            "verdict": {"kind": verdict.kind, "headline": verdict.headline, "advice": verdict.advice},
            "more": verdict.more,
            "solutions": [
                {"picture": solution_picture(card, board, say(title)), "yours": board == draft.answer}
                for board, title in zip(verdict.solutions, CAPTIONS.get(verdict.kind, ()), strict=False)
                if card
            ],
            "reminder": solution_rows(card, verdict.solutions) if card and verdict.solutions[1:] else "",
            "suggesting": self._suggesting,
            "suggestions": verdict.suggestions,
            **self._shelf_state(),
            **self._half_typed(),
            **{key: told() for key, told in news.items()},
        }

    def _half_typed(self) -> dict[str, str]:
        try:
            self._draft.typed(typed := in_own_words(self._typed))
        except BadInput as error:
            return {"typed": typed, "typing": str(error), "typing_aloud": message_aloud(str(error))}
        return {}


def _copy_of(card: Card | None) -> tuple[Draft, str]:
    """A draft of a card, and its name."""
    return Draft.of(card), card.name if card and not card.number else ""
