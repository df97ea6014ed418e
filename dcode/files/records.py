"""What a progress file holds, and how it is spelt as JSON."""

import hashlib
import json
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dcode.errors import BadInput
from dcode.files.text import decode, fetch

FORMAT, VERSION = "dcode-progress", 1
MAX_NAME = 60
GUEST_FILE = "guest.json"
OUR_FILE = re.compile(r"(guest|.*-[0-9a-f]{10})( ?\(\d+\))?\.json")  # browsers number repeated downloads
KINDS: dict[str, type] = {
    "solved": bool,
    "number": int,
    "board": dict,
    "answer": str,
    "tries": int,
    "hints": int,
    "revealed": bool,
    "slips": dict,
    "updated": int,
}


class Damaged(BadInput):
    """The file is not progress, or no longer is."""


class TooNew(BadInput):
    """A later release wrote the file, so this one must leave it alone."""


@dataclass(frozen=True)
class Work:
    """All that a pupil has done on one card or exercise."""

    solved: bool = False
    number: int | None = None  # of one of our 96 cards
    board: dict[str, Any] | None = None  # the dice as last placed
    answer: str | None = None  # the last answer to an exercise
    tries: int = 0  # moves on a card, or answers to an exercise
    hints: int = 0
    revealed: bool = False  # the answer was shown
    slips: dict[str, int] = field(default_factory=dict)
    updated: int = 0  # seconds since 1970

    def then(self, later: "Work") -> "Work":
        """Counts add up and a solved card stays solved, so two notebooks never undo each other."""
        return Work(
            self.solved or later.solved,
            later.number or self.number,
            self.board if later.board is None else later.board,
            self.answer if later.answer is None else later.answer,
            self.tries + later.tries,
            self.hints + later.hints,
            self.revealed or later.revealed,
            dict(Counter(self.slips) + Counter(later.slips)),
            max(self.updated, later.updated),
        )


@dataclass
class Progress:
    """One pupil's or team's work, with the most recent last. A guest's name is empty."""

    name: str = ""
    cards: dict[str, Work] = field(default_factory=dict)  # by the card's text
    exercises: dict[str, Work] = field(default_factory=dict)
    notice: str = ""  # for the pupil to read, if saving has met trouble; never stored

    def add(self, later: "Progress") -> None:
        for mine, theirs in ((self.cards, later.cards), (self.exercises, later.exercises)):
            for key, work in theirs.items():
                mine[key] = mine.pop(key).then(work) if key in mine else work

    def to_json(self) -> str:
        """One line for each card or exercise, without the fields that say nothing."""

        def lines(works: dict[str, Work]) -> str:
            said = ({k: v for k, v in vars(work).items() if v} for work in works.values())
            return ",".join(f"\n  {json.dumps(k)}: {json.dumps(v)}" for k, v in zip(works, said, strict=True))

        return (
            f'{{"format": "{FORMAT}", "version": {VERSION}, "name": {json.dumps(self.name)},\n'
            f' "cards": {{{lines(self.cards)}}},\n "exercises": {{{lines(self.exercises)}}}}}\n'
        )


def tidy_name(name: str) -> str:
    """The name as typed, less stray spaces and control characters."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    return " ".join("".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs")).split())


def file_name(name: str) -> str:
    """Safe on every system, whatever the name holds. Letter case makes no difference."""
    if not name:
        return GUEST_FILE
    same = tidy_name(name).casefold()
    letters = unicodedata.normalize("NFKD", same).encode("ascii", "ignore").decode()
    readable = "-".join(re.findall("[a-z0-9]+", letters))[:30] or "pupil"
    return f"{readable}-{hashlib.sha256(same.encode()).hexdigest()[:10]}.json"


def read_progress(path: Path) -> Progress:
    """Raises Damaged or TooNew for what the file holds, and OSError if it cannot be read at all."""
    path.open("rb").close()  # a file that is missing or busy is not damaged
    try:
        data = json.loads(decode(fetch(path)))
        if data["format"] != FORMAT or type(data["version"]) is not int or data["version"] < 1:
            raise ValueError
        if data["version"] <= VERSION:
            return Progress(tidy_name(data["name"]), _works(data["cards"]), _works(data["exercises"]))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Damaged(f"{path.name} is damaged.") from None
    raise TooNew(f"{path.name} was saved by a newer dcode. Update dcode to open it.")


def _works(data: dict[str, dict[str, Any]]) -> dict[str, Work]:
    works = {}
    for key, fields in data.items():
        known = {name: value for name, value in fields.items() if name in KINDS and value is not None}
        if any(type(value) is not KINDS[name] for name, value in known.items()):
            raise TypeError
        work = works[key] = Work(**known)
        counts = (work.tries, work.hints, work.updated, *work.slips.values())
        if not all(type(count) is int and 0 <= count < 10**11 for count in counts):
            raise ValueError
    return works
