"""The dice board: a card to play, with marks, hints and saving."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import traitlets

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.statements import COLOURS, NUMBERS, SIGNS, ColouredSquare
from dcode.dice.board import board_words as says
from dcode.dice.board.board_picture import board_picture
from dcode.dice.draw import pieces
from dcode.dice.draw.alien import MOODS, alien
from dcode.dice.draw.card_layout import Piece, lay_out
from dcode.dice.draw.card_picture import card_alt, card_svg
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.challenges import Target, as_card
from dcode.language import naming
from dcode.language.hints import Hint, hints
from dcode.language.sentences import spoken
from dcode.language.slips import Slip, check
from dcode.phrases import SIGN, capital
from dcode.ui.base import Widget, gesture
from dcode.ui.kept import Kept
from dcode.ui.kit import svg

MARKINGS = ("live", "check")


class DiceBoard(Widget):
    """The browser moves a die at once and reports the whole board; the verdict follows from here.

    `hints` is True, False, or how many of the three depths are offered. With `spoil=False` a card that was
    solved before opens empty, and its saved answer is left alone. `message` gives the words from
    space that a card holds; it is asked whenever the solved card is drawn, even before the solve is saved.
    """

    script = "dice/board/board.js"
    label = "Dice board"

    pictures: "traitlets.Dict[str, str]" = traitlets.Dict().tag(sync=True)  # never changes
    scene: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)  # changes with the card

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
        super().__init__(pictures=_pictures())
        self.show(*self._first)
        progress.watch(self._pupil_changed)

    def still(self) -> svg.Bundle:
        card, start = self._first
        alt = f"A dice board. {card_alt(card, start)}"
        return svg.still(board_picture(card, start, marked=self._live, alt=alt), alt)

    def show(self, card: Target, start: Board | dict[str, Any] | None = None) -> None:
        """Puts a card on the board: with the dice of `start`, or else as the pupil last left it."""
        card = as_card(card)
        self._start = _as_board(card, start)
        self._earns = self._saves and not (self._start and check(card, self._start).solved)
        self.card, self.board = card, self._start or Board.empty(card)
        self._checked, self._notice, self._replaying = self._live, "", False
        self._second_go = Kept(f"again {card}")
        if self._saves and self._start is None:
            self._restore()
        self._verdict = check(card, self.board)
        self._hint: tuple[Hint, int] | None = None
        self._more = False
        self._counted: set[Slip] = set()
        self._round += 1
        with self.hold_sync():
            self.scene = self._scene()
            self.keep_as = f"board {card} {self._start and self._start.to_json()}" if self._earns else ""
            self._draw()

    @property
    def solved(self) -> bool:
        return self._checked and self._verdict.solved

    @gesture
    def move(self, board: Any, round: int | None = None, after: Any = None) -> None:
        """`after` is the board on which the move was made."""
        if self.late:  # it must not undo what has been done since, here or on another tablet
            wins = check(self.card, Board.from_json(self.card, board)).solved and not self.solved
            if not wins and Board.from_json(self.card, after) != self.board:
                return
        elif round not in (None, self._round):  # made on a card that has since been put away
            return
        before, self.board = self.board, Board.from_json(self.card, board)
        self._verdict, self._checked = check(self.card, self.board), self._live
        if self._hint and (self.solved or not _follows(self._hint[0], before, self.board)):
            self._hint = None
        # Neither given dice nor a second go replace the pupil's own.
        self._answer(board=None if self._start or self._replaying else self.board)
        if self._replaying:
            self._second_go.write(None if self._verdict.solved else {"board": self.board.to_json()})

    @gesture
    def check(self) -> None:
        """Marks the board. With live marks the browser sends this when the pupil pauses.

        Only now do slips count, since a die on its way to 5 has to pass 2, 3 and 4.
        """
        was_solved, self._checked = self.solved, True
        new = [slip for slip in self._verdict.slips[:1] if slip not in self._counted]
        self._counted.update(new)
        if new or self.solved != was_solved:
            self._answer(slips=[slip.kind for slip in new])
        else:
            self._draw()

    @gesture
    def hint(self) -> None:
        if not self._deepest or self.solved:
            return
        run = hints(self.card, self.board)
        rungs = [
            (found, depth) for found in run for depth in range(1, len(_parts(found)[: self._deepest]) + 1)
        ]
        next_rung = (rungs.index(self._hint) + 1) % len(rungs) if self._hint in rungs else 0
        self._hint, self._more = rungs[next_rung], next_rung + 1 < len(rungs)
        self._answer(hint=True)

    def _answer(self, **work: Any) -> None:
        self._draw()
        self.send_now("state")  # before the disk is touched
        if self._earns:
            self._notice = progress.save_card(self.card, solved=self.solved, **work)
            self._draw()
        if self.solved and self._on_solved:
            self._on_solved(self.card)

    def _restore(self) -> None:
        saved = progress.current()
        self._notice, work = saved.notice, saved.cards.get(str(self.card))
        if work and work.board:
            with suppress(BadInput):  # edited by hand: the next move replaces it
                self.board = Board.from_json(self.card, work.board)
                answer = check(self.card, self.board).solved
                self._replaying = answer and not self._spoil
                self._checked |= work.solved and answer and self._spoil
                if self._replaying:
                    self.board = Board.empty(self.card)
                    self.board = Board.from_json(self.card, self._second_go.read(saved).get("board", {}))

    def _pupil_changed(self) -> None:
        if self._saves and self._start is None:
            self.show(self.card)

    def _draw(self) -> None:
        mood, speech = self._speech()
        found, depth = self._hint if self._hint and not self.solved else (None, 0)
        if found and (found.mistake or mood == "calm"):  # the hint says all that there is to say
            mood, speech = "thinking", ""
        slips = self._verdict.slips if self._checked else ()
        self.state = {
            "round": self._round,
            "board": self.board.to_json(),
            "marks": list(self._verdict.marks) if self._checked else [],
            "solved": self.solved,
            "mood": mood,
            "speech": speech,
            "message": self._message(self.card) if speech == says.SOLVED else "",
            "lit": list(found.uses) if found and not speech else [slip.statement for slip in slips[:1]],
            "hint": found and self._hint_view(found, depth),
            "notice": self._notice,
        }

    def _speech(self) -> tuple[str, str]:
        if self.solved:
            return "happy", says.SHOWN if self.board == self._start else says.SOLVED
        if self._checked and self._verdict.slips:
            return "puzzled", self._verdict.slips[0].text
        if self.board == Board.empty(self.card):
            return "calm", says.START
        if self._checked and True in self._verdict.marks:
            return "calm", says.SO_FAR
        return "calm", says.READY if self.board.fills(self.card) else says.GO_ON

    def _hint_view(self, found: Hint, depth: int) -> dict[str, Any]:
        table = found.table if depth > 1 else None
        return {
            "parts": _parts(found)[:depth],
            "more": self._more,
            "spots": [*found.squares, *map(str, found.circles)] if depth == len(_parts(found)) else [],
            "table": table and [list(table.header), [list(row) for row in table.rows]],
        }

    def _scene(self) -> dict[str, Any]:
        """The card, and where things stand on it, in hundredths of its width and height."""
        card, layout = self.card, lay_out(self.card)
        paints = {s.square: s.colour for s in reversed(card.statements) if isinstance(s, ColouredSquare)}

        def box(piece: Piece) -> list[float]:
            shares = piece.x / layout.width, piece.y / layout.height, piece.width / layout.width
            return [round(100 * share, 2) for share in shares]

        def spot(piece: Piece) -> dict[str, Any]:
            white, paint = piece.kind == "circle", paints.get(piece.value)
            square = f"{paint or ''} square {piece.value}".strip()
            name = f"circle for {naming.circle_name(card, int(piece.value))}" if white else square
            return {"id": piece.value, "name": capital(name), "paint": paint, "box": box(piece)}

        return {
            "round": self._round,
            "svg": card_svg(card, lit=range(len(card.statements))),
            "aspect": layout.width / layout.height,
            "spots": [spot(piece) for piece in sorted(layout.spots, key=lambda piece: (piece.y, piece.x))],
            "marks": [{"statement": index, "box": box(piece)} for index, piece in layout.marks],
            "statements": [spoken(card, statement) for statement in card.statements],
            "colours": list(card.colours),
            "numbers": list(NUMBERS),
            "signs": list(card.faces),
            "spoken": {sign: naming.SPOKEN[SIGN[sign]] for sign in card.faces},
            "start": (self._start or Board.empty(card)).to_json(),
            "live": self._live,
            "hints": self._deepest > 0,
        }


def _as_board(card: Card, start: Board | dict[str, Any] | None) -> Board | None:
    return None if start is None else Board.from_json(card, start)


def _follows(found: Hint, before: Board, after: Board) -> bool:
    """Whether a move touched only what a hint is about, so that the pupil may still be reading it."""

    def elsewhere(board: Board) -> object:
        signs = [sign for circle, sign in enumerate(board.circles) if circle not in found.circles]
        return signs, {square: die for square, die in board.squares.items() if square not in found.squares}

    return not found.mistake and elsewhere(before) == elsewhere(after)


def _parts(found: Hint) -> list[list[str]]:
    """A hint's depths, each with its title."""
    sentences = found.where, found.why, found.what
    return [[title, words] for title, words in zip(says.HINT_TITLES, sentences, strict=True) if words]


@cache
def _pictures() -> dict[str, str]:
    return {
        **{f"{colour} {number}": pieces.die_svg(colour, number) for colour in COLOURS for number in NUMBERS},
        **{f"white {sign}": pieces.white_die_svg(sign) for sign in SIGNS},
        **{mood: alien(mood) for mood in MOODS},
        "tick": pieces.icon(pieces.mark(True), 24, 24),
        "cross": pieces.icon(pieces.mark(False), 24, 24),
    }
