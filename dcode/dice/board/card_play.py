"""One card in play: the dice as they lie, the marks that show, the hints, and what the alien makes of it."""

from contextlib import suppress
from typing import Any

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.solver import solve
from dcode.dice.board import board_words as says
from dcode.dice.board.alien_speech import Speech, comment, react
from dcode.dice.board.card_record import CardRecord, Reaction, are_news
from dcode.dice.board.hint_ladder import HintLadder, Telling
from dcode.errors import BadInput
from dcode.files.records import FIRST_CHECK, Progress
from dcode.language.slips import Slip, check
from dcode.ui.kept import Kept
from dcode.words import say


class CardPlay:
    """It begins with the dice of `start`, or else an empty board. Given the answer, it earns nothing."""

    checked: bool  # the marks are showing

    def __init__(self, card: Card, start: Board | None, *, live: bool, deepest: int, save: bool) -> None:
        self.card, self.start, self._live, self._deepest = card, start, live, deepest
        self._lay(start or Board.empty(card))
        self._given_answer = self.verdict.solved
        self.earns = save and not self._given_answer
        self.replaying, self._second_go = False, Kept(f"again {card}")
        self._counted: dict[Slip, Board] = {}

    def recall(self, saved: Progress) -> None:
        """Takes up all that belongs to whoever is playing, except the dice."""
        self.record = CardRecord(self.card, saved, saves=self.earns)
        self.ways, self._hints, self._reaction = self.record.ways, HintLadder(self._deepest), Reaction()

    def restore(self, saved: Progress, *, spoil: bool) -> None:
        """Lays the dice as the pupil left them. Without `spoil`, an answer gives way to a second go."""
        work = self.record.work
        if self.start is not None or not work.board:
            return
        with suppress(BadInput):  # edited by hand: the next move replaces it
            self._lay(Board.from_json(self.card, work.board))
            self.replaying = self.verdict.solved and not spoil
            if self.replaying:
                self._lay(Board.empty(self.card))
                self._lay(Board.from_json(self.card, self._second_go.read(saved).get("board", {})))
            elif self.verdict.solved and work.solved:  # but a new way must still wait for its Check
                self.checked |= not (work.found and self.ways.lacks(self.board))
                self._reaction = Reaction(praised=work.how == FIRST_CHECK and not work.found)
                if self.checked:
                    self.ways.add(self.board)

    @property
    def solved(self) -> bool:
        return self.checked and self.verdict.solved

    @property
    def tells(self) -> bool:
        return self.checked and are_news(self.card, self.verdict.marks)

    @property
    def unnoted(self) -> bool:
        """Whether live marks show on dice that were placed on a board that waits for Check."""
        known = self.record.helped or self.record.work.marked or self.record.work.solved
        return self.earns and self.start is None and self.tells and not known

    @property
    def may_hint(self) -> bool:
        return self._deepest > 0 and (self.ways.sought or not self.solved)

    @property
    def between_ways(self) -> bool:
        return self.ways.sought and (self.solved or self.board == Board.empty(self.card))

    def wins(self, board: Board) -> bool:
        return check(self.card, board).solved and (not self.solved or self.ways.lacks(board))

    def move(self, board: Board) -> None:
        self._hints.follow(self.board, board)
        self._lay(board)
        self.note_marks()

    def keep_second_go(self) -> None:
        if self.replaying:
            self._second_go.write(None if self.verdict.solved else {"board": self.board.to_json()})

    def mark(self) -> list[str]:
        """Shows the marks, and gives the kind of the first slip unless it was counted before."""
        if not self.checked:
            self.checked = True
            self.note_marks()
        new = [slip for slip in self.verdict.slips[:1] if slip not in self._counted]
        self._counted |= dict.fromkeys(new, self.board)
        return [slip.kind for slip in new]

    def note_marks(self) -> None:
        """Takes account of what the marks have just shown: a solution, or something on the way to one."""
        self._reaction = Reaction(cheer="big" if self.solved else "")
        if self.solved:
            self._hints.clear()
        if self.solved and not self._given_answer:
            self._reaction = self.record.solve(self.board, live=self._live)
        self.record.helped |= self.tells

    def hint(self, tell: Telling) -> None:
        self._hints.climb(tell)
        self.record.helped, self._reaction = True, Reaction()

    def got_all(self, yes: bool) -> None:
        self._hints.clear()
        self._reaction = self.record.answer(yes)

    def prove(self) -> None:
        """A whole proof puts the dice down too."""
        self.record.prove()
        self._hints.clear()
        self._lay(*solve(self.card).solutions(1))
        self.checked, self._reaction = True, Reaction()

    def retell(self) -> None:
        self.verdict = check(self.card, self.board)
        self._counted = {check(self.card, board).slips[0]: board for board in self._counted.values()}
        self._hints.retell()

    def speech(self) -> Speech:
        verdict, given = self.verdict if self.checked else None, self.board == self.start
        speech = react(self._reaction, self.ways, solved=self.solved)
        speech = speech or comment(self.board, verdict, self.ways, live=self._live, given=given)
        hint = self._hints.current
        if hint and (hint.mistake or speech.mood != "puzzled"):  # the hint says all that there is to say
            return Speech("thinking", "")
        return speech

    def view(self) -> dict[str, Any]:
        speech, hint, ways = self.speech(), self._hints.current, self.ways.listed()
        slips = self.verdict.slips if self.checked else ()
        way = self.ways.way(self.board) if self.solved else None
        return {
            "board": self.board.to_json(),
            "marks": list(self.verdict.marks) if self.checked else [],
            "solved": self.solved,
            "mood": speech.mood,
            "cheer": self._reaction.cheer,
            "praise": say(says.FIRST_CHECK) if self._reaction.praised else "",
            "speech": speech.words,
            "lit": list(hint.uses) if hint and not speech.words else [slip.statement for slip in slips[:1]],
            "hint": self._hints.view(),
            "earlier": self._hints.earlier(),
            "may_hint": self.may_hint,
            "seeking": self.ways.sought,
            "way": ways.index(way) if way in ways else None,
            "star": self.record.work.proved,
            "unnoted": self.unnoted,
        }

    def _lay(self, board: Board) -> None:
        self.board, self.verdict = board, check(self.card, board)
        self.checked = self._live
