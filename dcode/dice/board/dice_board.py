"""The dice board: a card to play, with marks, hints and saving."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

import traitlets

from dcode.core.puzzle.card import Board, Card
from dcode.dice.board import board_words as says
from dcode.dice.board.board_picture import board_picture
from dcode.dice.board.board_scene import board_alt, card_scene, pictures, way_svg
from dcode.dice.board.card_play import CardPlay
from dcode.dice.board.proof_switch import ProofSwitch
from dcode.dice.draw.card_picture import card_bundle
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.challenges import Target, as_card
from dcode.files.records import Progress
from dcode.language.hints import hints
from dcode.ui.base import Widget, gesture
from dcode.ui.kit import svg
from dcode.words import to_say

MARKINGS = ("live", "check")


class DiceBoard(Widget):
    """The browser moves a die at once and reports the whole board; the verdict follows from here.

    `hints` is True, False, or how many of the three depths are offered. With `spoil=False` a card that was
    solved before opens empty, and its saved answer is left alone. `message` gives the words from
    space that a card holds; it is asked whenever the solved card is drawn, even before the solve is saved.
    """

    script = "dice/board/board.js"
    label = to_say("Dice board")
    script_words: ClassVar = says.LABELS
    translated = True
    picture_slot = "proof"

    pictures: "traitlets.Dict[str, str]" = traitlets.Dict().tag(sync=True)  # changes with the dice's sides
    scene: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)  # changes with the card
    found: "traitlets.List[str]" = traitlets.List().tag(sync=True)  # too big to send with every move

    def __init__(
        self,
        card: Target,
        *,
        marking: str = "live",
        hints: bool | int = True,
        start: Board | dict[str, Any] | None = None,
        save: bool = True,
        spoil: bool = True,
        on_solved: Callable[[Card], None] | None = None,
        message: Callable[[Card], str] = says.message,
    ) -> None:
        if marking not in MARKINGS:
            raise BadInput(f'marking is "live" or "check", not {marking!r}.')
        if hints not in range(len(says.HINT_TITLES) + 1):
            raise BadInput(f"hints is True, False, or a depth from 1 to 3, not {hints!r}.")
        card = as_card(card)
        self._first = card, _as_board(card, start)
        self._live, self._deepest = marking == "live", len(says.HINT_TITLES) if hints is True else int(hints)
        self._saves, self._on_solved, self._round = save, on_solved, 0
        self._spoil, self._message = spoil, message
        super().__init__(pictures=pictures(card.numbers))
        self.show(*self._first)
        progress.watch(self._pupil_changed)

    def still(self) -> svg.Bundle:
        card, start = self._first
        alt = board_alt(card, start)
        return svg.still(board_picture(card, start, marked=self._live, alt=alt), alt)

    def to_save(self) -> str:
        return card_bundle(self._play.card, self._play.board)["image/svg+xml"]

    def item(self) -> dict[str, Any] | None:
        card, start = self._first
        return {"kind": "card", "key": str(card), "given": start is not None}

    def show(self, card: Target, start: Board | dict[str, Any] | None = None) -> None:
        """Puts a card on the board: with the dice of `start`, or else as the pupil last left it."""
        card = as_card(card)
        start = _as_board(card, start)
        self._play = play = CardPlay(card, start, live=self._live, deepest=self._deepest, save=self._saves)
        self._round += 1
        with self.hold_sync():
            saved = progress.current() if self._saves else Progress()
            self._notice = "" if start else saved.notice
            self._recall(saved)
            play.restore(saved, spoil=self._spoil)
            self._set_scene()
            self.keep_as = f"board {card} {start and start.to_json()}" if play.earns else ""
            self._draw()

    def retell(self) -> None:
        self._play.retell()
        self._notice = self._notice and (progress.current().notice or self._notice)
        self._set_scene()
        self._draw()

    @property
    def card(self) -> Card:
        return self._play.card

    @property
    def board(self) -> Board:
        return self._play.board

    @property
    def solved(self) -> bool:
        return self._play.solved

    @gesture
    def move(self, board: Any, round: int | None = None, after: Any = None) -> None:
        """`after` is the board on which the move was made."""
        if self._put_away(round):
            return
        play, dice = self._play, Board.from_json(self.card, board)
        # A late move must not undo what has been done since, here or on another tablet.
        if self.late and not play.wins(dice) and Board.from_json(self.card, after) != self.board:
            return
        play.move(dice)
        # Neither given dice nor a second go replace the pupil's own.
        self._answer(board=None if play.start or play.replaying else dice)
        play.keep_second_go()

    @gesture
    def check(self, board: Any = None, round: int | None = None) -> None:
        """Marks the board. With live marks the browser sends this when the pupil pauses.

        Only now do slips count, since a die on its way to 5 has to pass 2, 3 and 4.
        """
        if self._put_away(round):
            return
        if self.late and board is not None and Board.from_json(self.card, board) != self.board:
            return  # it was meant for other dice, and must not use up the first Check on these
        had_told, slips = self._play.tells, self._play.mark()
        if slips or self._play.tells != had_told:
            self._answer(slips=slips)
        else:
            self._draw()

    @gesture
    def look(self) -> None:
        """Marks that came with the saved dice are now on the screen."""
        if self._play.unnoted:
            self._play.note_marks()
            self._answer()

    @gesture
    def hint(self) -> None:
        if (play := self._play).may_hint:
            play.hint(play.ways.hints() if play.between_ways else partial(hints, self.card, self.board))
            self._answer(hint=True)

    @gesture
    def got_all(self, yes: bool, round: int | None = None) -> None:
        """The pupil's answer to the question whether they have got them all."""
        if self._play.ways.sought and not self._put_away(round):
            self._play.got_all(bool(yes))
            self._answer()

    @gesture
    def prove(self, on: bool, round: int | None = None) -> None:
        """Changes to the proof board, or back to the dice."""
        if not self._put_away(round):
            self._play.record.catch_up()
            self._turn_proof(bool(on))
            self._proof.keep()
            self._draw()

    def _put_away(self, round: int | None) -> bool:
        """Whether a gesture was made on an earlier card. A late one comes only to its own."""
        return not self.late and round not in (None, self._round)

    @property
    def _provable(self) -> bool:
        """Of a card with several ways, the proof board could only give away how many."""
        return self._play.ways.total < 2

    def _turn_proof(self, on: bool) -> None:
        spoils = self._play.record.work.proved and not self._spoil  # the saved proof ends in the answer
        self._proof.turn(on and self._provable, save=self._saves and not spoils)

    def _proved(self, card: Card) -> None:
        self._play.prove()
        self._draw()
        if self._on_solved:
            self._on_solved(card)

    def _answer(self, **work: Any) -> None:
        self._draw()
        self.send_now("state")  # before anything is saved
        if (play := self._play).earns:
            marked = play.tells and not play.solved
            self._notice = play.record.save(solved=play.solved, marked=marked, **work)
            self._draw()
        if self.solved and self._on_solved:
            self._on_solved(self.card)

    def _recall(self, saved: Progress) -> None:
        self._play.recall(saved)
        start = self._play.start
        key = progress.screen_key("proving", str(self.card), self._live, start and start.to_json())
        self._proof = ProofSwitch(self, self.card, key if self._saves else "", self._proved)
        self._turn_proof(self._proof.was_on(saved))

    def _pupil_changed(self) -> None:
        if self._saves and self._play.start is None:
            self.show(self.card)
        elif self._saves:
            self._recall(progress.current())
            self._draw()

    def _set_scene(self) -> None:
        options = {"round": self._round, "live": self._live, "hints": self._deepest > 0}
        self.pictures = pictures(self.card.numbers)
        self.scene = card_scene(self.card, self._play.start) | options | {"provable": self._provable}

    def _draw(self) -> None:
        self.found = [way_svg(self.card, way) for way in self._play.ways.listed()]
        self.state = self._play.view() | {
            "round": self._round,
            "message": self._message(self.card) if self._play.speech().decoded else "",
            "proving": self._proof.on,
            "notice": self._notice,
        }


def _as_board(card: Card, start: Board | dict[str, Any] | None) -> Board | None:
    return None if start is None else Board.from_json(card, start)
