"""Files of cards: reading a teacher's set, and keeping a pupil's cards in one."""

import csv
import errno
import io
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from dcode.core.puzzle.card import Card
from dcode.errors import BadInput
from dcode.files import saving
from dcode.files.challenges import Target, as_card
from dcode.files.records import tidy_name
from dcode.files.sheets import LINES_IN_A_ROW
from dcode.files.tables import HeadedTable, Row, read_table
from dcode.files.text import Source, Upload, encoding_of, fetch
from dcode.files.workbooks import is_workbook
from dcode.words import ENGLISH, current, say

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


def saved_cards(path: Path) -> Cards:
    """Like `read_cards`, but a file that is missing, or has no good card, is only an empty list."""
    file = fetch(path) if path.exists() else Upload(path.name, b"")
    rows = [*map(_card, _table(file).rows)] if file.data else []
    problems = (str(row) for row in rows if isinstance(row, BadInput))
    return Cards((row for row in rows if isinstance(row, Card)), file.name, problems)


def same_card(one: object, other: Card) -> bool:
    """Whether two cards would be saved as the same row."""
    return isinstance(one, Card) and _cells(one) == _cells(other)


def save_card(card: Card, path: Path) -> bool:
    """Add a row to a CSV file of cards, in the file's own style. False if it was there already."""
    with _changing(path) as file:
        addition = as_csv([card])
        if file.data:
            table = _table(file)
            if any(same_card(old, card) for old in map(_card, table.rows)):
                return False
            separator, encoding = _named_columns(table), encoding_of(file.data)
            row = _lines([[_cells(card).get(column, "") for column in table.order]], separator)
            addition = (row if file.data.endswith("\n".encode(encoding)) else f"\r\n{row}").encode(encoding)
        saving.write(path, file.data + addition)
    return True


def rename_card(card: Card, name: str, path: Path) -> None:
    """Change one cell of a CSV file of cards."""
    _change_row(card, replace(card, name=name), path)


def delete_card(card: Card, path: Path) -> None:
    """Take one row out of a CSV file of cards."""
    _change_row(card, None, path)


def as_csv(cards: Iterable[Card]) -> bytes:
    """A file of cards. Excel needs the byte-order mark to read accents."""
    return _lines([["name", "card"], *([*_cells(card).values()] for card in cards)], ",").encode("utf-8-sig")


@contextmanager
def _changing(path: Path) -> Iterator[Upload]:
    """The file as it stands, while no other notebook can change it."""
    try:
        path.parent.stat()  # the lock would make a folder that has gone
        with saving.locked(path):
            file = fetch(path) if path.exists() else Upload(path.name, b"")
            if is_workbook(file):
                raise BadInput(
                    say("{file} is a workbook, and cards can only be saved in a CSV file.", file=path.name)
                )
            yield file
    except UnicodeEncodeError:
        raise BadInput(
            say("{file} cannot hold the letters of this name. Save it as CSV UTF-8.", file=path.name)
        ) from None
    except OSError as error:
        raise BadInput(_not_saved(path.name, error)) from None


def _not_saved(file: str, error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return say("Cannot save to {file}: the disk is full. Nothing in it was changed.", file=file)
    # Translators: {why} is in the computer's own words.
    said = say("Cannot save to {file}: {why}. Nothing in it was changed.", file=file, why=error.strerror)
    ask = say("Is it open in a spreadsheet?")
    return f"{said} {ask}" if isinstance(error, PermissionError) else said


def _named_columns(table: HeadedTable) -> str:
    """The separator of a table that has room for names."""
    if table.separator is None or "name" not in table.columns:
        raise BadInput(
            say("{file} needs a `card` and a `name` column before cards can be saved in it.", file=table.name)
        )
    return table.separator


def _change_row(card: Card, new: Card | None, path: Path) -> None:
    """Every other row keeps its very bytes."""
    with _changing(path) as file:
        table = _table(file) if file.data else HeadedTable(file.name)
        row = next((row for row in table.rows if same_card(_card(row), card)), None)
        if row is None:
            raise BadInput(say("That card is no longer in {file}.", file=path.name))
        encoding = encoding_of(file.data)
        text = file.data.decode(encoding)
        mark = "\ufeff" if text.startswith("\ufeff") else ""
        pieces, at = _raw_rows(text.removeprefix(mark), table.separator or ","), row.number - 1
        name = "" if new is None else _cells(new)["name"]
        pieces[at : at + 1] = [_renamed(raw, table, name) for raw in pieces[at : at + 1] if new]
        data = "".join([mark, *pieces]).encode(encoding)
        # Quotes that do not close can blur where a row ends, so the result is read back first.
        wanted = [
            r.cells | {"name": name} if r is row else r.cells for r in table.rows if new or r is not row
        ]
        if [r.cells for r in (_table(Upload(file.name, data)).rows if data else ())] != wanted:
            raise BadInput(
                say(
                    "{row} cannot be changed safely from here. Change it in a spreadsheet.",
                    row=row.where if current() == ENGLISH else path.name,
                )
            )
        saving.write(path, data)


def _raw_rows(text: str, separator: str) -> list[str]:
    """The text, cut where a spreadsheet would start a new row."""
    lines, rows, start = re.findall(r"[^\r\n]*(?:\r\r\n|\r\n|\r|\n)|[^\r\n]+", text), [], 0
    while start < len(lines):
        ahead = lines[start : start + LINES_IN_A_ROW]
        reader, used = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True), 1
        with suppress(csv.Error):
            next(reader)
            used = reader.line_num
        rows.append("".join(ahead[:used]))
        start += used
    return rows


def _renamed(raw: str, table: HeadedTable, name: str) -> str:
    separator, body = _named_columns(table), raw.rstrip("\r\n")
    cells = next(csv.reader([body], delimiter=separator, skipinitialspace=True))
    cells += [""] * (len(table.order) - len(cells))
    cells[table.order.index("name")] = name
    return _lines([cells], separator).removesuffix("\r\n") + raw[len(body) :]


def _table(source: Source) -> HeadedTable:
    return read_table(source, COLUMNS, needs=["card"], plain="card", fits={"card": lambda cell: "=" in cell})


def _card(row: Row) -> Card | BadInput:
    text, name = (re.sub(f"^'(?={FORMULA})", "", row.cells[column]) for column in ("card", "name"))
    if row.problem or not text:
        return BadInput(row.problem or f"{row.where}: there is a name or a number, but no card.")
    try:
        card = as_card(re.sub(r"#.*", "", text).strip())
    except BadInput as error:
        return BadInput(f"{row.where}: {error}")
    if not card.number:
        if any(heading.lower().strip(":") in ("clue", "clues") for heading, _ in row.others):
            return BadInput(f"{row.where}: put the clues in the card's own cell, with `;` between them.")
        return replace(card, name=tidy_name(name))  # ours stay marked as ours
    for heading, cell in row.others:
        if _is_another(cell, card):  # then the number may only count the rows
            return BadInput(
                f"{row.where}: `{card.number}` means dcode's own card {card.number}, but another card is "
                f"beside it, under `{tidy_name(heading)[:40]}`. Head the column that you mean `card`, "
                "and take the other away."
            )
    return card


def _is_another(text: str, ours: Card) -> bool:
    """A card with a slip in it counts too."""
    try:
        return Card.parse(text) != ours
    except BadInput:
        return bool(re.match(r"[A-D][1-4] *\?", text, re.IGNORECASE))


def _cells(card: Card) -> dict[str, str]:
    cells = {"name": card.name, "card": str(card)}
    return {column: re.sub(f"^(?={FORMULA})", "'", text) for column, text in cells.items()}


def _lines(rows: Iterable[Sequence[str]], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue()
