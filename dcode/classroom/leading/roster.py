"""A class list as the link uses it: a name to tap for each pupil, and the lists kept for next time."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from dcode.classroom.class_list import Pupil
from dcode.errors import BadInput
from dcode.files import own
from dcode.files.records import MAX_NAME, same_name, tidy_name

NOTE = "rosters"
AND = " & "  # between the two labels of a pair
LONGEST_LABEL = (MAX_NAME - len(AND)) // 2


class Member(NamedTuple):
    name: str  # that the work is saved under
    label: str  # that the pupil taps
    level: int | None
    language: str = ""


class Roster:
    def __init__(self, pupils: Iterable[Pupil] = ()) -> None:
        self.pupils = list(pupils)
        names = _numbered(tidy_name(pupil.name)[: MAX_NAME - 4].strip() for pupil in self.pupils)
        labels = _numbered(
            label[: LONGEST_LABEL - 4].replace("&", "+").strip() for label in _labels(self.pupils)
        )
        self.members = [
            Member(name, label, pupil.level, pupil.language)
            for name, label, pupil in zip(names, labels, self.pupils, strict=True)
        ]
        self._by_name = {same_name(one.name): one for one in self.members}
        self._by_label = {same_name(one.label): one for one in self.members}

    def __bool__(self) -> bool:
        return bool(self.members)

    def playing_as(self, members: Iterable[Member]) -> str:
        """One pupil's whole name, or a pair's labels: the same whichever of them tapped first."""
        first, *others = sorted(members)
        return AND.join(one.label for one in (first, *others)) if others else first.name

    def members_of(self, name: str) -> list[Member]:
        """Whose work is saved under this name: one pupil's, a pair's, or nobody's on the list."""
        if alone := self._by_name.get(name := same_name(name)):
            return [alone]
        parts = name.split(AND)
        pair = [one for label, one in self._by_label.items() if label in parts]
        return pair if len(pair) == len(parts) == 2 else []

    def to_json(self) -> list[list[Any]]:
        """A row has a language only if the list gave one."""
        return [list(pupil if pupil.language else pupil[:2]) for pupil in self.pupils]

    @staticmethod
    def from_json(rows: Any) -> "Roster":
        """Empty if the rows are damaged."""
        with suppress(TypeError, ValueError):
            pupils = [Pupil(name, level, *language) for name, level, *language in rows]
            if all(
                type(name) is type(language) is str and name.strip() and level in (None, 1, 2, 3, 4)
                for name, level, language in pupils
            ):
                return Roster(pupils)
        return Roster()


def in_order(name: str) -> str:
    """For sorting: Émile beside Emma, and Pupil 2 before Pupil 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), unicodedata.normalize("NFKD", name.casefold()))


def kept(home: Path) -> dict[str, Roster]:
    """The lists that this teacher asked to keep, by the class's name, with the last used first."""
    lists = own.read(home, NOTE).get("lists")
    found = {title: Roster.from_json(rows) for title, rows in lists.items()} if type(lists) is dict else {}
    return {title: roster for title, roster in found.items() if roster}


def keep(home: Path, title: str, roster: Roster | None) -> None:
    """Keep a list under a name, or with None forget it."""
    others = {name: one.to_json() for name, one in kept(home).items() if name != title}
    lists = ({title: roster.to_json()} if roster else {}) | others
    own.write(home, NOTE, {"lists": lists}, private=True)
    if own.read(home, NOTE).get("lists") != lists:
        raise BadInput(f"The class list could not be saved in {home}. Is the disk full?")


def _labels(pupils: list[Pupil]) -> list[str]:
    """A first name and initial, with as many more letters as tell two pupils apart."""
    parts = [_first_and_last(tidy_name(pupil.name)) for pupil in pupils]
    surnames: dict[str, set[str]] = {}
    for first, last in parts:
        surnames.setdefault(same_name(first), set()).add(same_name(last))

    def label(first: str, last: str) -> str:
        rivals = surnames[same_name(first)] - {same_name(last)}
        enough = (
            n for n in range(1, len(last)) if not any(r.startswith(same_name(last[:n])) for r in rivals)
        )
        return f"{first} {last if last.isdecimal() else last[: next(enough, len(last))]}".strip()

    return [label(*part) for part in parts]


def _first_and_last(name: str) -> tuple[str, str]:
    """Registers write Ada Lovelace, or Lovelace, Ada, or LOVELACE Ada."""
    last, comma, first = (part.strip() for part in name.partition(","))
    if comma and first and last:
        return first.split()[0], last
    words = name.split() or [""]
    given = [word for word in words if not word.isupper()]
    if given and words[0].isupper() and len(words[0]) > 2:
        return given[0], words[0].title()
    return words[0], words[-1] if words[1:] else ""


def _numbered(names: Iterable[str]) -> list[str]:
    """Two pupils may share a name, but not their work."""
    seen: Counter[str] = Counter()
    result = []
    for name in names:
        unique = name
        while seen[same_name(unique)]:
            seen[same_name(name)] += 1
            unique = f"{name} {seen[same_name(name)]}"
        seen[same_name(unique)] += 1
        result.append(unique)
    return result
