"""The challenge room's story: a message and a picture for each level, and a piece for each card."""

import tomllib
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from dcode.files.bundled import bundled
from dcode.ui.kit import svg

SIZE = 200
INKS = {
    "white": svg.STARLIGHT,
    "gold": svg.GOLD,
    "pink": "#f78fb1",
    "green": "#8fdc6e",
    "blue": "#6fd3ff",
    "purple": "#d7a1ff",
}


class Message(NamedTuple):
    words: tuple[str, ...]
    lines: tuple[tuple[str, str], ...]  # of its picture: an ink and a path for each word
    shows: str  # the whole picture, in words

    def uncovered(self, solved: Sequence[bool]) -> list[str | None]:
        """None stands for a covered word, so that not even its length is given away."""
        return [word if won else None for word, won in zip(self.words, solved, strict=True)]

    def picture(self, solved: Sequence[bool], newest: int | None = None) -> str:
        """The lines that have been won. The newest is marked, so that it can be seen being drawn."""
        lines = (
            svg.stroke(
                path, INKS[ink], 3, **({"class_": "rm-newest", "pathLength": 1} if n == newest else {})
            )
            for n, ((ink, path), won) in enumerate(zip(self.lines, solved, strict=True))
            if won
        )
        return svg.picture(SIZE + 8, SIZE + 8, svg.at(4, 4, *lines), alt=self.shows if all(solved) else "")


@cache
def messages() -> tuple[Message, ...]:
    story = tomllib.loads((bundled("data") / "story" / "messages.toml").read_text(encoding="utf-8"))
    return tuple(
        Message(tuple(one["words"].split()), tuple((ink, path) for ink, path in one["lines"]), one["shows"])
        for one in story["message"]
    )
