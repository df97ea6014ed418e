"""The hints that a pupil has asked for on one card, each as deep as they have gone."""

from collections.abc import Callable
from typing import Any

from dcode.core.puzzle.card import Board
from dcode.dice.board import board_words as says
from dcode.dice.draw.case_rows import case_rows_svg
from dcode.language.hints import Hint, HintStep
from dcode.words import say

CASE_WIDTH = 400  # drawn a little smaller, a case then fits the alien's bubble

Telling = Callable[[], list[Hint]]  # gives the same run of hints, in whichever language is being spoken


class HintLadder:
    """`current` is the hint that fits the dice as they lie. Those before it stay in view."""

    def __init__(self, deepest: int) -> None:
        self._deepest = deepest
        self._depths: dict[Hint, int] = {}  # the latest comes last
        self._sources: dict[Hint, tuple[Telling, int]] = {}
        self._more = False
        self.current: Hint | None = None

    def climb(self, tell: Telling) -> None:
        """Shows the next depth of these hints that has not been seen, or else the last again."""
        run = tell()
        rungs = [(hint, depth + 1) for hint in run for depth in range(len(_parts(hint)[: self._deepest]))]
        unseen = [(hint, depth) for hint, depth in rungs if depth > self._depths.get(hint, 0)]
        self.current, depth = unseen[0] if unseen else rungs[-1]
        self._depths.pop(self.current, None)
        self._depths[self.current], self._more = depth, len(unseen) > 1
        self._sources[self.current] = tell, run.index(self.current)

    def retell(self) -> None:
        sources = {hint: self._sources[hint] for hint in self._depths}
        runs = {tell: tell() for tell in {tell for tell, _ in sources.values()}}
        anew = {hint: runs[tell][index] for hint, (tell, index) in sources.items()}
        self._sources = {anew[hint]: source for hint, source in sources.items()}
        self._depths = {anew[hint]: depth for hint, depth in self._depths.items()}
        self.current = self.current and anew[self.current]

    def follow(self, before: Board, after: Board) -> None:
        """A move leaves the hint behind, unless it touched only what the hint is about."""
        if (hint := self.current) is None:
            return
        if hint.mistake:  # it speaks of dice that have gone
            del self._depths[hint]
        if hint.mistake or _elsewhere(hint, before) != _elsewhere(hint, after):
            self.current = None

    def clear(self) -> None:
        self._depths, self._sources, self.current = {}, {}, None

    def view(self) -> dict[str, Any] | None:
        if (hint := self.current) is None:
            return None
        parts = _parts(hint)[: self._depths[hint]]
        steps = hint.steps or (HintStep(hint.why, hint.uses, hint.cases),)
        explained = bool(hint.why) and len(parts) > 1
        return {
            "parts": parts,
            # These take the place of the second part's words.
            "steps": [[step.text, _pictures(step)] for step in steps if explained],
            "more": self._more,
            "spots": [*hint.squares, *map(str, hint.circles)] if parts == _parts(hint) else [],
        }

    def earlier(self) -> list[list[str]]:
        """The sentences of each earlier hint, with the latest hint first."""
        return [
            [words for _, words in _parts(hint)[:depth]]
            for hint, depth in reversed(self._depths.items())
            if hint != self.current
        ]


def _pictures(step: HintStep) -> list[str]:
    """One for each case, so that they stand as many abreast as the screen allows."""
    return [case_rows_svg([row], width=CASE_WIDTH) for row in step.cases if row.parts]


def _elsewhere(hint: Hint, board: Board) -> object:
    signs = [sign for circle, sign in enumerate(board.circles) if circle not in hint.circles]
    return signs, {square: die for square, die in board.squares.items() if square not in hint.squares}


def _parts(hint: Hint) -> list[list[str]]:
    """A hint's depths, each with its title."""
    sentences = hint.where, hint.why, hint.what
    return [[say(title), words] for title, words in zip(says.HINT_TITLES, sentences, strict=True) if words]
