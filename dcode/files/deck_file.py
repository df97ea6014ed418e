"""The deck file: one row for each kind of card, with how many of it the box holds."""

import re
from collections import Counter
from functools import lru_cache
from os import PathLike
from time import monotonic
from typing import Any

from dcode.core.treasure.decks import BIGGEST_DIGIT, MOST_CARDS, Decks, known_thing, whole
from dcode.errors import BadInput
from dcode.files import saving
from dcode.files.bundled import data_file
from dcode.files.tables import read_table
from dcode.files.text import Source, Upload, fetch
from dcode.language.events import CARDS

VERSION = 1
COLUMNS = {
    "deck": ["decks", "kind", "type"],
    "card": ["cards", "value", "name"],
    "count": ["how many", "copies", "quantity", "number"],
}
DECKS = {"digit": "digits", "code": "codes", "content": "contents", "format": "format"}
TOTAL = r"(\w+ )?(sub)?totals?( \w+)?:?"  # whoever counts a box in a spreadsheet may add it up
# A teacher may write what the card says, in the singular or the plural.
THINGS = {
    name.lower().removesuffix("s"): thing for thing, (title, _, _) in CARDS.items() for name in (thing, title)
}


def read_decks(source: Source | None = None) -> Decks:
    """The decks in a text file or a workbook. Without one: data/decks.csv."""
    if source is None and saving.IN_BROWSER:
        return _parse(_usual_file(int(monotonic())))
    return _parse(fetch(data_file("decks.csv") if source is None else source))


@lru_cache(maxsize=1)
def _usual_file(_second: int) -> Upload:
    """Looked for once a second. On the site, a look takes far longer than the game that asked for it."""
    return fetch(data_file("decks.csv"))


@lru_cache(maxsize=2)  # a chart asks again for each of its ten thousand games
def _parse(file: Upload) -> Decks:
    table = read_table(file, COLUMNS, needs=["deck"])
    if missing := [column for column in COLUMNS if column not in table.columns]:
        raise BadInput(f"{table.name} needs the columns deck, card and count. It has no `{missing[0]}`.")
    if not table.rows:
        raise BadInput(f"{table.name} has headings, but no cards under them.")
    counts: dict[str, Counter[Any]] = {deck: Counter() for deck in ("digits", "keys", "codes", "contents")}
    for row in table.rows:
        if row.problem:
            raise BadInput(row.problem)
        if re.fullmatch(TOTAL, f"{row.cells['deck']} {row.cells['card']}".strip(), re.IGNORECASE):
            continue
        try:
            deck, card, count = _entry(**row.cells)
        except BadInput as problem:
            raise BadInput(f"{row.where}: {problem}") from None
        if deck != "format":
            counts[deck][card] += count
    try:
        return Decks(
            digits=tuple(counts["digits"].elements()),
            keys=counts["keys"].total(),
            codes=tuple(counts["codes"].elements()),
            contents=tuple(counts["contents"].elements()),
        )
    except BadInput as problem:
        raise BadInput(f"{table.name}: {problem}") from None


def as_decks(decks: Decks | Source | None) -> Decks:
    """What a `decks=` argument means: these decks, those in a file, or the usual ones."""
    if isinstance(decks, Decks):
        return decks
    if not isinstance(decks, str | PathLike | Upload | None):
        raise BadInput(f"decks must be the name of a deck file, or come from island.decks(), not {decks!r}.")
    return read_decks(decks)


def _entry(deck: str, card: str, count: str) -> tuple[str, int | str, int]:
    kind, name = DECKS.get(deck.lower().removesuffix("s")), " ".join(card.lower().split())
    if kind is None:
        raise BadInput(f"The deck must be digits, codes or contents, not {deck!r}.")
    number = _number(count, "The count", 0, MOST_CARDS)
    if kind == "format":
        if number > VERSION:
            raise BadInput("This file was made for a newer dcode. Update dcode to read it.")
        return kind, name, number
    if kind == "contents":
        return kind, THINGS.get(name.removesuffix("s")) or known_thing(name), number
    if kind == "codes":
        return kind, _number(name, "A code", 1, BIGGEST_DIGIT**2), number
    if name in ("key", "keys"):
        return "keys", name, number
    return kind, _number(name, "A digit", 1, BIGGEST_DIGIT), number


def _number(text: str, what: str, least: int, most: int) -> int:
    """A spreadsheet may have saved 3 as 3.0 or 3,00."""
    found = re.fullmatch(r"(\d{1,9})([.,]0{1,2})?", text)
    return whole(int(found[1]) if found else text, what, least, most)
