"""The challenge room's story: a message and a picture for each level, and a piece for each card."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from dcode import words
from dcode.files.bundled import bundled
from dcode.ui.kit import svg

SIZE = 200
PUNCTUATION = ".,!?¡¿()“”«»\u00a0"  # left off a word that is read out by itself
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

    def word(self, place: int) -> str:
        return self.words[place].strip(PUNCTUATION)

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


def messages() -> tuple[Message, ...]:
    """The story in the pupil's language."""
    return tuple(map(_told, _in_english()))


def _told(message: Message) -> Message:
    """Each card uncovers one word, so a translation with more or fewer cannot be used."""
    told = _words_of(words.looked_up(" ".join(message.words)))
    fits = len(told) == len(message.words)
    return message._replace(words=told if fits else message.words, shows=words.looked_up(message.shows))


def _words_of(text: str) -> tuple[str, ...]:
    """A no-break space, as French has before a question mark, does not part words."""
    return tuple(re.findall("[^ \n]+", text))


@cache
def _in_english() -> tuple[Message, ...]:
    story = tomllib.loads((bundled("data") / "story" / "messages.toml").read_text(encoding="utf-8"))
    return tuple(
        Message(_words_of(one["words"]), tuple((ink, path) for ink, path in one["lines"]), one["shows"])
        for one in story["message"]
    )
