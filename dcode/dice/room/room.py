"""The challenge room: a map of cards, and a board to play the chosen one on."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice
from typing import Any, ClassVar

from dcode.core.puzzle import solver
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.generator import another_like
from dcode.dice.board import board_words
from dcode.dice.board.dice_board import MARKINGS, DiceBoard
from dcode.dice.draw.card_picture import card_name
from dcode.dice.room import room_words as says
from dcode.dice.room.room_map import card_map
from dcode.dice.room.story import messages
from dcode.errors import BadInput
from dcode.files import last_pupil, progress
from dcode.files.cards import Cards, as_cards
from dcode.files.challenges import Target, challenge
from dcode.files.records import Progress, Work
from dcode.files.text import Source
from dcode.ui.base import Widget, gesture
from dcode.ui.kept import Kept
from dcode.ui.kit.svg import Bundle, still
from dcode.ui.names.name_picker import NamePicker
from dcode.words import say, to_say

GROUP, PAGE = 24, 96
MOST_REPEATS = 40
NEARBY = 4  # words of the message that show above a board


class Room(Widget):
    """The 96 challenges, or a teacher's own set, with each pupil's solved cards marked.

    The 96 uncover a story. Any other card decodes a short message of its own, as it does on any board.
    """

    script = "dice/room/room.js"
    picture_slot = "board"
    label = to_say("The challenge room")
    script_words: ClassVar = says.BUTTONS
    translated = True

    def __init__(
        self, cards: Source | Target | Iterable[Target] | None = None, *, marking: str = "live"
    ) -> None:
        if marking not in MARKINGS:
            raise BadInput(f'marking is "live" or "check", not {marking!r}.')
        self._marking = marking
        cards = (os.environ.get("DCODE_CARDS") or None) if cards is None else cards
        self._ours = cards is None
        self.cards = Cards(map(challenge, range(1, PAGE + 1))) if cards is None else as_cards(cards)
        self._texts = [str(card) for card in self.cards]
        self._at: int | None = None  # the card in play, or the one that it is "another like"
        self._page = 0
        self._left: int | None = None  # the card that has just been put away
        self._unsolved: int | None = None  # the card in play, if it still had its word to give when laid
        self._won: int | None = None  # the card that was last solved here for the first time
        self._seeds = count()
        self.board: DiceBoard | None = None
        super().__init__()
        self.hold("names", NamePicker())
        self._kept = Kept(progress.screen_key("room", self._texts))
        progress.watch(self.resume)
        self._show()

    def still(self) -> Bundle:
        groups = {self._group_name(start): self._group(start) for start in self._starts(0)}
        caption = say(says.INVITATION) if self._ours else self.cards.name
        about = say("The challenge room: a map of {count} cards.", count=len(self.cards))
        alt = f"{about} {caption}".strip()
        return still(card_map(groups, caption, alt), alt)

    def retell(self) -> None:
        self._show()

    def item(self) -> dict[str, Any] | None:
        return {"kind": "room", "key": self._kept.key, "cards": [] if self._ours else self._texts}

    @gesture
    def map(self, page: int | None = None) -> None:
        if self._kept.read():
            self._kept.write(None)
        if page is not None:
            self._page = max(0, min(int(page), (len(self.cards) - 1) // PAGE))
        self._put_away()

    @gesture
    def play(self, index: int) -> None:
        self._go_to(index)
        self._deal(self.cards[index])

    @gesture
    def onward(self) -> None:
        """The next card that is still to solve; or the map, if there is none or a message is now whole."""
        saved = progress.current().cards
        index = self._next(saved)
        if index is None or self._ends_message(self._solved(saved)):
            self.map()
        else:
            self.play(index)

    @gesture
    def another(self) -> None:
        """A fresh card like this one. The seeds run in order, so one left half done comes back."""
        if self._at is None or self.board is None:
            raise BadInput(say("Pick a card first."))
        saved = progress.current().cards
        for seed in islice(self._seeds, MOST_REPEATS):
            card = another_like(self.cards[self._at], seed)
            if (
                card not in (self.board.card, self.cards[self._at])
                and not saved.get(str(card), Work()).solved
            ):
                return self._deal(replace(card, name=card.name or says.FRESH))
        raise BadInput(
            say("You have solved so many like this that a new one is hard to find. Try the next card!")
        )

    @gesture
    def resume(self) -> None:
        """Back to the card that this pupil had in play, or else to the map."""
        self._won = None
        if left := self._left_in_play(progress.current()):
            self._go_to(left[0])
            self._lay(left[1])
        else:
            self._put_away()

    def _go_to(self, index: int) -> None:
        if type(index) is not int or not 0 <= index < len(self.cards):
            raise BadInput(say("There is no such card in this room."))
        self._at, self._page = index, index // PAGE
        self._seeds = count(1000 * index)

    def _left_in_play(self, saved: Progress) -> tuple[int, Card] | None:
        """A solved card, or a new day, starts at the map."""
        screen = self._kept.read(saved)
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            index, text = screen["index"], screen["card"]
            work = saved.cards.get(text, Work())
            recent = time.time() - max(screen["dealt"], work.updated) < last_pupil.LONG_GAP
            if recent and not work.solved and index >= 0:
                same = self._texts[index] == text
                return int(index), self.cards[index] if same else replace(Card.parse(text), name=says.FRESH)
        return None

    def _put_away(self) -> None:
        self._left, self._at, self.board = self._at, None, None
        self.hold("board", None)
        self._show()

    def _deal(self, card: Card) -> None:
        self._lay(card)
        self._kept.write({"index": self._at, "card": str(card), "dealt": int(time.time())})

    def _lay(self, card: Card) -> None:
        self._unsolved = None if progress.current().cards.get(str(card), Work()).solved else self._own(card)
        if self.board is None:
            self.board = DiceBoard(
                card, marking=self._marking, on_solved=self._on_solved, message=self._decoded
            )
            self.hold("board", self.board)
        else:
            self.board.show(card)
        self._show()

    def _own(self, card: Card) -> int | None:
        """The place on the map of the card in play, unless it is only one like it."""
        return self._at if self._at is not None and card == self.cards[self._at] else None

    def _decoded(self, card: Card) -> str:
        """What the alien reads out. A level's last word brings the whole message."""
        index = self._own(card)
        if not self._ours or index is None:
            return board_words.message(card)
        message, solved = messages()[index // GROUP], self._solved(progress.current().cards)
        solved[index] = True  # it may not be saved yet
        if self._ends_message(solved):
            return " ".join(message.words)
        return say(says.WORD, word=message.word(index % GROUP))

    def _on_solved(self, _: Card) -> None:
        if self._unsolved is not None:
            self._won = self._unsolved
        self._show()

    def _solved(self, saved: dict[str, Work]) -> list[bool]:
        return [text in saved and saved[text].solved for text in self._texts]

    def _ends_message(self, solved: list[bool]) -> bool:
        """Whether the card in play has just given its level's last word."""
        if not self._ours or self._at is None or self._at != self._unsolved:
            return False
        return all(solved[index] for index in self._group(self._at - self._at % GROUP))

    def _next(self, saved: dict[str, Work]) -> int | None:
        """On from the card in play; or, on the map, from the one last played."""
        if self._at is None:
            places = {text: index for index, text in enumerate(self._texts)}
            start = next((places[text] for text in reversed(saved) if text in places), 0)
            order = [*range(start, len(self.cards)), *range(start)]
        else:
            order = [*range(self._at + 1, len(self.cards)), *range(self._at)]
        solved = self._solved(saved)
        return next((index for index in order if not solved[index]), None)

    def _starts(self, page: int) -> range:
        return range(page * PAGE, min((page + 1) * PAGE, len(self.cards)), GROUP)

    def _group(self, start: int) -> range:
        return range(start, min(start + GROUP, len(self.cards)))

    def _group_name(self, start: int) -> str:
        if self._ours:
            return say(says.LEVEL, number=start // GROUP + 1, place=say(says.LEVELS[start // GROUP]))
        if len(self.cards) <= GROUP:
            return say(says.OWN_CARDS)
        return say(says.SOME_CARDS, first=start + 1, last=self._group(start)[-1] + 1)

    def _show(self) -> None:
        saved = progress.current()
        solved = self._solved(saved.cards)
        proved = sum(_status(saved.cards.get(text)) == "proved" for text in self._texts)
        onward = self._next(saved.cards)
        state: dict[str, Any] = {
            "solved": sum(solved),
            "proved": proved,
            "total": len(solved),
            "next": onward,
            "ours": self._ours,
            "says": says.tally(sum(solved), proved, len(solved), onward),
        }
        if self.board is not None and self._at is not None:
            self.state = state | {"playing": self._playing(self.board, self._at, solved)}
        else:
            self.state = state | self._map(saved, solved, onward if self._left is None else self._left)

    def _playing(self, board: DiceBoard, index: int, solved: list[bool]) -> dict[str, Any]:
        solutions, extra = solver.count(board.card), self._own(board.card) is None
        start = index - index % GROUP
        first = min(max(0, index - start - NEARBY + 1), GROUP - NEARBY)
        message = self._message(start, solved) if self._ours and not extra else None
        return {
            "index": index,
            "extra": extra,
            "name": say(says.FRESH) if extra else say(says.CARD, number=index + 1),
            "solved": board.solved,
            "remark": "" if solutions == 1 else say(says.SEVERAL if solutions else says.NONE),
            "ends_message": self._ends_message(solved),
            "message": message
            and message | {"words": message["words"][first : first + NEARBY], "here": index - start - first},
        }

    def _map(self, saved: Progress, solved: list[bool], in_view: int | None) -> dict[str, Any]:
        pages, bad_rows = (len(solved) - 1) // PAGE + 1, len(self.cards.problems)
        starts = self._starts(self._page)
        return {
            "about": "" if self._ours else self.cards.name,
            "problems": self.cards.problems[:20],
            "bad_rows": bad_rows,
            "unread": says.bad_rows(bad_rows),
            "resume": bool(self._left_in_play(saved)),
            "page": self._page,
            "pages": pages,
            "page_name": say(says.PAGE, page=self._page + 1, pages=pages),
            "groups": [self._level(start, saved.cards, solved) for start in starts],
            "open": next((n for n, start in enumerate(starts) if in_view in self._group(start)), 0),
            "won": self._won,
        }

    def _level(self, start: int, saved: dict[str, Work], solved: list[bool]) -> dict[str, Any]:
        group = self._group(start)
        cards = [(n, _status(saved.get(self._texts[n])), card_name(self.cards[n])) for n in group]
        return {
            "name": self._group_name(start),
            "score": say(says.SCORE, solved=sum(solved[index] for index in group), total=len(group)),
            "cards": [list(card) for card in cards],
            "labels": [self._spoken(*card) for card in cards],
            "message": self._message(start, solved) if self._ours else None,
        }

    def _spoken(self, index: int, status: str, name: str) -> str:
        called = say(says.NAMED_CARD if name else says.CARD, number=index + 1, name=name)
        return says.stop(name if self._ours else called, status)

    def _message(self, start: int, solved: list[bool]) -> dict[str, Any]:
        """A level's message and picture, as far as they are uncovered."""
        level, won = start // GROUP, solved[start : start + GROUP]
        message = messages()[level]
        words = message.uncovered(won)
        if not all(won):
            caption = say(says.GO_ON if any(won) else says.INVITATION)
        else:
            caption = say(says.THE_END if level + 1 == len(messages()) else says.DECODED, number=level + 2)
        return {
            "words": words,
            "whole": all(won),
            "picture": message.picture(won, None if self._won is None else self._won - start),
            "caption": caption,
            "spoken": say(says.SO_FAR, message=" ".join(word or say(says.GAP) for word in words)),
        }


def _status(work: Work | None) -> str:
    return "new" if work is None else "proved" if work.proved else "solved" if work.solved else "started"
