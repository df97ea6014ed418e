"""What a progress file holds, and how it is spelt as JSON."""

import hashlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from dcode.errors import BadInput
from dcode.files.text import Source, decode, fetch, whole_characters

FORMAT, VERSION = "dcode-progress", 2
MAX_NAME = 60
GUEST_FILE = "guest.json"
MOST_SCREENS = 30  # of one kind, which is the first word of its key; the longest unused go first
MOST_FOUND = 500  # solutions of one card
FIRST_CHECK, TRIAL, HINTS, PROOF = HOWS = "first-check", "trial", "hints", "proof"
# Marks that a keyboard swaps without being asked, and marks that cannot be seen.
ALIKE = str.maketrans(
    dict.fromkeys("’‘‛ʼʻʹ′´`＇", "'")
    | dict.fromkeys("“”„″", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
)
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
    "how": str,
    "marked": bool,
    "proof": list,
    "found": list,
    "found_all": bool,
    "asked": dict,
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
    how: str = ""  # one of HOWS, once a card is solved; version 1 did not say
    marked: bool = False  # a tick or a cross has told the pupil something about the card
    proof: list[Any] | None = None  # the moves of the pupil's proof, which is whole if `how` is PROOF
    found: list[dict[str, Any]] = field(default_factory=list)  # of a card's several solutions, in order
    found_all: bool = False  # the pupil has said so, and was right
    asked: dict[str, Any] | None = None  # a teacher's own question, as far as the pupil has seen it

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
            self._how_after(later),
            self.marked or later.marked,
            self.proof if later.proof is None or self.proved > later.proved else later.proof,
            _each_once([*self.found, *later.found]),
            self.found_all or later.found_all,
            later.asked or self.asked,
        )

    @property
    def proved(self) -> bool:
        return self.how == PROOF

    def _how_after(self, later: "Work") -> str:
        """The first solve counts, with all the help that came before it. Only a proof betters it."""
        if later.proved:
            return PROOF
        if self.solved or not later.how:
            return self.how
        if self.hints:
            return HINTS
        return TRIAL if later.how == FIRST_CHECK and (self.marked or self.slips) else later.how

    def beside(self, other: "Work") -> "Work":
        """Work that was done apart from this. The dice and answer are the solved ones, or else the later."""
        first, second = sorted((other, self), key=lambda work: (work.solved, work.updated))
        earlier, later = sorted((other, self), key=lambda work: (work.updated, work.solved))
        in_time = earlier.then(later)
        return replace(first.then(second), how=in_time.how, proof=in_time.proof, found=in_time.found)

    def or_copy(self, other: "Work") -> "Work":
        """The same work from another day, so nothing is counted twice."""
        tries, hints = max(self.tries, other.tries), max(self.hints, other.hints)
        slips = dict(Counter(self.slips) | Counter(other.slips))
        return replace(self.beside(other), tries=tries, hints=hints, slips=slips)


@dataclass
class Progress:
    """One pupil's or team's work, with the most recent last. A guest's name is empty."""

    name: str = ""
    cards: dict[str, Work] = field(default_factory=dict)  # by the card's text
    exercises: dict[str, Work] = field(default_factory=dict)
    facts: dict[str, Work] = field(default_factory=dict)  # missed in the treasure game, such as "6 × 7 = 42"
    screens: dict[str, dict[str, Any] | None] = field(default_factory=dict)  # None forgets one
    notice: str = ""  # for the pupil to read, if saving has met trouble; never stored

    @property
    def parts(self) -> tuple[dict[str, Any], ...]:
        return self.cards, self.exercises, self.facts, self.screens

    def paired(self, other: "Progress") -> Iterator[tuple[dict[str, Work], dict[str, Work]]]:
        """The cards of both, then the exercises, then the facts."""
        return zip(self.parts[:3], other.parts[:3], strict=True)

    def add(self, later: "Progress") -> None:
        for mine, theirs in self.paired(later):
            for key, work in theirs.items():
                mine[key] = mine.pop(key).then(work) if key in mine else work
        for key, screen in later.screens.items():
            self.screens.pop(key, None)
            self.screens[key] = screen
            alike = [other for other in self.screens if other.split(" ")[0] == key.split(" ")[0]]
            for old in alike[:-MOST_SCREENS]:
                del self.screens[old]

    def join(self, other: "Progress", both: Callable[[Work, Work], Work] = Work.beside) -> None:
        """Take in another file of the same pupil's."""
        for mine, theirs in self.paired(other):
            joined = mine | {key: both(mine[key], w) if key in mine else w for key, w in theirs.items()}
            mine.clear()
            mine.update(sorted(joined.items(), key=lambda pair: pair[1].updated))
        self.screens = other.screens | self.screens

    def harmless_to(self, saved: "Progress") -> "Progress":
        """As much of a guest's work as can be added to `saved` and replace nothing there."""
        new = Progress(screens={key: s for key, s in self.screens.items() if not saved.screens.get(key)})
        for (mine, theirs), kept in zip(self.paired(saved), new.parts, strict=False):
            for key, work in mine.items():
                old = theirs.get(key, Work())
                proof = work.proof if work.proved > old.proved else old.proof or work.proof
                if not old.solved:
                    board, answer = old.board or work.board, old.answer or work.answer
                    kept[key] = replace(work, board=board, answer=answer, proof=proof)
                elif work.proof or work.proved or work.found:
                    how = PROOF if work.proved else ""
                    kept[key] = Work(
                        work.proved,
                        how=how,
                        updated=work.updated,
                        proof=proof,
                        found=work.found,
                        found_all=work.found_all,
                    )
        return new

    def to_json(self) -> str:
        """One line for each card or exercise, without the fields that say nothing."""

        def part(title: str, entries: Mapping[str, object]) -> str:
            lines = ",".join(f"\n  {json.dumps(key)}: {json.dumps(entry)}" for key, entry in entries.items())
            return f',\n "{title}": {{{lines}}}' if entries or title in ("cards", "exercises") else ""

        def said(works: dict[str, Work]) -> dict[str, object]:
            return {key: {k: v for k, v in vars(work).items() if v} for key, work in works.items()}

        return (
            f'{{"format": "{FORMAT}", "version": {VERSION}, "name": {json.dumps(self.name)}'
            + part("cards", said(self.cards))
            + part("exercises", said(self.exercises))
            + part("facts", said(self.facts))
            + part("screens", {key: screen for key, screen in self.screens.items() if screen})
            + "}\n"
        )


def _each_once(boards: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return list({json.dumps(board, sort_keys=True): board for board in boards}.values())[:MOST_FOUND]


def tidy_name(name: str) -> str:
    """The name as typed, less stray spaces and control characters."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    return " ".join("".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs")).split())


def same_name(name: str) -> str:
    """What every way of typing one name has in common: a tablet's O’Neil is a laptop's o'neil."""
    return tidy_name(name.translate(ALIKE)).casefold()


def file_name(name: str, spelling: Callable[[str], str] = same_name) -> str:
    """Safe on every system, whatever the name holds."""
    if not name:
        return GUEST_FILE
    same = spelling(tidy_name(name))
    letters = unicodedata.normalize("NFKD", same).encode("ascii", "ignore").decode()
    readable = "-".join(re.findall("[a-z0-9]+", letters))[:30] or "pupil"
    return f"{readable}-{hashlib.sha256(same.encode()).hexdigest()[:10]}.json"


def read_progress(source: Source) -> Progress:
    """Raises Damaged or TooNew for what the file holds, and OSError if it cannot be read at all."""
    if isinstance(source, Path):
        source.open("rb").close()  # a file that is missing or busy is not damaged
    called = getattr(source, "name", source)
    try:
        data = json.loads(decode(fetch(source)))
        if data["format"] != FORMAT or type(data["version"]) is not int or data["version"] < 1:
            raise ValueError
        if data["version"] <= VERSION:
            works = _works(data["cards"]), _works(data["exercises"]), _works(data.get("facts", {}))
            screens = {key: screen for key, screen in data.get("screens", {}).items() if type(screen) is dict}
            return Progress(tidy_name(data["name"]), *works, dict(screens))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Damaged(f"{called} is damaged.") from None
    raise TooNew(f"{called} was saved by a newer dcode. Update dcode to open it.")


def _works(data: dict[str, dict[str, Any]]) -> dict[str, Work]:
    works = {}
    for key, fields in data.items():
        known = {name: value for name, value in fields.items() if name in KINDS and value is not None}
        if any(type(value) is not KINDS[name] for name, value in known.items()):
            raise TypeError
        if "answer" in known:
            known["answer"] = whole_characters(known["answer"])
        work = works[key] = Work(**known)
        counts = (work.tries, work.hints, work.updated, *work.slips.values())
        if not all(type(count) is int and 0 <= count < 10**11 for count in counts):
            raise ValueError
        if work.how not in ("", *HOWS) or not all(type(board) is dict for board in work.found):
            raise ValueError
    return works
