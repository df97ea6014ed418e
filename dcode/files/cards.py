"""Files of cards: reading a teacher's set, and adding a pupil's card to one."""

import csv
import io
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from dcode.errors import BadInput
from dcode.files.challenges import Target, as_card
from dcode.files.records import tidy_name
from dcode.files.tables import Row, Table, read_table
from dcode.files.text import Source, Upload, encoding_of, fetch
from dcode.files.workbooks import is_workbook
from dcode.puzzle.card import Card

COLUMNS = {"card": ("cards", "card text", "puzzle"), "name": ("title", "card name")}
FORMULA = r"'*[=+\-@#]"  # would be read as a formula or a comment; a ' in front keeps it as text


class Cards(list[Card]):
    """The good cards of a file, in order. `problems` has a message for each bad row."""

    def __init__(self, cards: Iterable[Card] = (), name: str = "", problems: Iterable[str] = ()) -> None:
        super().__init__(cards)
        self.name, self.problems = name, list(problems)

    def __repr__(self) -> str:
        return "\n".join([f"{self.name}: {len(self)} card{'' if len(self) == 1 else 's'}", *self.problems])


def read_cards(source: Source) -> Cards:
    """The cards in a text file (one a line) or a table with a `card` column and perhaps a `name`.

    Bad rows are left out, and each is described in the result's `problems`.
    """
    file = fetch(source)
    rows = list(card_rows(file))
    problems = [str(row) for row in rows if isinstance(row, BadInput)]
    if len(problems) == len(rows):
        raise BadInput("\n".join([f"None of the cards in {file.name} can be read.", *problems[:5]]))
    return Cards((row for row in rows if isinstance(row, Card)), file.name, problems)


def as_cards(cards: Source | Target | Iterable[Target]) -> Cards:
    """A set of cards, from a file, one card, or a list of cards, texts and challenge numbers."""
    if isinstance(cards, Cards):
        return cards
    if isinstance(cards, str) and ("=" in cards or cards.strip().isdecimal()) and not os.path.isfile(cards):  # noqa: PTH113
        return Cards([as_card(cards)])
    if isinstance(cards, str | os.PathLike | Upload):
        return read_cards(cards)
    found = Cards(map(as_card, cards) if isinstance(cards, Iterable) else [as_card(cards)])
    if not found:
        raise BadInput("There are no cards in that list.")
    return found


def card_rows(source: Source) -> Iterator[Card | BadInput]:
    """Each row's card, or what is wrong with the row."""
    table = _table(source)
    if not table.rows:
        raise BadInput(f"There are no cards in {table.name}.")
    return map(_card, table.rows)


def save_card(card: Card, path: Path) -> bool:
    """Add a row to a CSV file of cards, in the file's own style. False if it was there already.

    Nothing that the file holds is rewritten, so nothing can be lost.
    """
    file = fetch(path) if path.exists() else Upload(path.name, b"")
    if is_workbook(file):
        raise BadInput(f"{path.name} is a workbook, and cards can only be added to a CSV file.")
    addition = as_csv([card])
    if file.data:
        table = _table(file)
        if any(isinstance(old, Card) and _cells(old) == _cells(card) for old in map(_card, table.rows)):
            return False
        if table.separator is None or "name" not in table.columns:
            raise BadInput(f"{path.name} needs a `card` and a `name` column before cards can be added to it.")
        encoding = encoding_of(file.data)
        row = _lines([[_cells(card).get(column, "") for column in table.order]], table.separator)
        try:
            addition = (row if file.data.endswith("\n".encode(encoding)) else f"\r\n{row}").encode(encoding)
        except UnicodeEncodeError:
            raise BadInput(
                f"{path.name} cannot hold the letters of this name. Save it as CSV UTF-8."
            ) from None
    try:
        with path.open("ab", buffering=0) as end:
            end.write(addition)
    except OSError as error:
        raise BadInput(
            f"Cannot save to {path.name}: {error.strerror}. Is it open in a spreadsheet?"
        ) from None
    return True


def as_csv(cards: Iterable[Card]) -> bytes:
    """A file of cards. Excel needs the byte-order mark to read accents."""
    return _lines([["name", "card"], *([*_cells(card).values()] for card in cards)], ",").encode("utf-8-sig")


def _table(source: Source) -> Table:
    return read_table(source, COLUMNS, needs=["card"], plain="card")


def _card(row: Row) -> Card | BadInput:
    text, name = (re.sub(f"^'(?={FORMULA})", "", row.cells[column]) for column in ("card", "name"))
    if row.problem or not text:
        return BadInput(row.problem or f"{row.where}: there is a name but no card.")
    try:
        card = as_card(re.sub(r"#.*", "", text).strip())
    except BadInput as error:
        return BadInput(f"{row.where}: {error}")
    return card if card.number else replace(card, name=tidy_name(name))  # ours stay marked as ours


def _cells(card: Card) -> dict[str, str]:
    cells = {"name": card.name, "card": str(card)}
    return {column: re.sub(f"^(?={FORMULA})", "'", text) for column, text in cells.items()}


def _lines(rows: Iterable[Sequence[str]], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue()
