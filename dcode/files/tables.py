"""The one reader of teachers' lists and tables: cards, decks and class lists all come through here."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from dcode.errors import BadInput
from dcode.files.text import MAX_ROWS, Source, Upload, decode, fetch, too_many_rows
from dcode.files.workbooks import is_workbook, read_sheets

__all__ = ["Row", "Source", "Table", "Upload", "read_table"]

WHOLE_LINE = "\0"  # no text holds this, so it parts nothing: a lone column may hold commas and semicolons
SEPARATORS = (WHOLE_LINE, ",", ";", "\t", "|")
HEADER_WITHIN = 30  # rows with something in them
LINES_IN_A_ROW = 100  # a cell may hold a card with a line for each statement
MAX_LINES = 20 * MAX_ROWS  # counting empty ones, comments and those inside cells
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\xad"))

Line = tuple[int, list[str]]  # a row's number, and its cells


class Row(NamedTuple):
    number: int  # as an editor or a spreadsheet shows it
    where: str  # "cards.csv, row 7", to begin a message with
    cells: dict[str, str]  # every column asked for; "" if it is empty or absent
    problem: str = ""  # a whole message, if the cells cannot be trusted


@dataclass
class Table:
    name: str
    columns: tuple[str, ...] = ()  # those found; none for a plain list
    rows: list[Row] = field(default_factory=list)
    separator: str | None = None  # between a text file's cells
    order: tuple[str, ...] = ()  # the column under each heading, or "" for one not asked for


class _Header(NamedTuple):
    number: int
    cells: list[str]
    places: dict[str, list[int]]


def read_table(
    source: Source, columns: Mapping[str, Sequence[str]], *, needs: Sequence[str], plain: str | None = None
) -> Table:
    """Read a text file or a workbook, however it was saved. Every cell stays text.

    `columns` maps each column wanted to its other headings. The header is a row that has at least
    one of `needs`. A file with no header is a list, one item a line, of the column `plain`.
    """
    file = fetch(source)
    headings = {_heading(other): column for column, others in columns.items() for other in (column, *others)}
    separator, text = None, ""
    if is_workbook(file):
        sheets = {title: list(_tidy(enumerate(rows, 1))) for title, rows in read_sheets(file).items()}
    else:
        text = decode(file).rstrip()
        if text.count("\n") > MAX_LINES:
            raise too_many_rows(file.name)
        separator = _separator(file.name, text, headings, needs)
        sheets = {"": list(islice(_split(file.name, text, separator), 2 * MAX_ROWS))}
        if len(sheets[""]) == 2 * MAX_ROWS:  # the exact limit is applied once the header is known
            raise too_many_rows(file.name)

    headers = {title: found for title in sheets if (found := _header(sheets[title], headings, needs))}
    table = Table(file.name, tuple(c for c in columns if any(c in h.places for h in headers.values())))
    for title, header in headers.items():
        where = file.name if len(headers) == 1 else f"{file.name}, sheet {title}"
        table.rows += _rows(where, sheets[title], header, columns, separator)
        table.separator = None if separator == WHOLE_LINE else separator
        table.order = tuple(headings.get(_heading(cell), "") for cell in header.cells)
    if not headers and (lines := next(filter(None, sheets.values()), None)):
        if plain is None or _has_columns(file.name, lines, text):
            raise BadInput(f"{file.name} needs a row of headings, with a column called `{needs[0]}`.")
        blank = dict.fromkeys(columns, "")
        items = [(number, "".join(cells).strip(",;\t ")) for number, cells in lines]
        table.rows = [Row(n, f"{file.name}, row {n}", blank | {plain: item}) for n, item in items if item]
    if len(table.rows) > MAX_ROWS:
        raise too_many_rows(file.name)
    return table


def _heading(text: str) -> str:
    """`First_Name:` and `first name` are the same heading."""
    return re.sub(r"[\s_\-:.*\"']", "", text[:100]).casefold()


def _tidy(lines: Iterable[Line]) -> Iterator[Line]:
    """Trim the cells, and leave out empty rows and comments. `#1` beside other cells is no comment."""
    for number, raw in lines:
        cells = [cell and unicodedata.normalize("NFC", cell).translate(INVISIBLE).strip() for cell in raw]
        filled = [cell for cell in cells if cell]
        if filled and not (filled[0].startswith("# ") or len(filled) == 1 and filled[0].startswith("#")):
            yield number, cells


def _split(name: str, text: str, separator: str) -> Iterator[Line]:
    """Rows are numbered as in a spreadsheet, where a cell of several lines is still one row."""
    if separator == WHOLE_LINE:
        return _tidy(_whole_lines(text))
    return _tidy(_separated(name, text, separator))


def _whole_lines(text: str) -> Iterator[Line]:
    """A quoted line loses its quotes. A stray quote never swallows the lines below it."""
    line = r'[ \t]*"((?:[^"]|""){0,5000}+)"[ \t,;]*$\n?|(.+)\n?|\n'
    for number, found in enumerate(re.finditer(line, text, re.MULTILINE), 1):
        if found[1] or found[2]:
            yield number, [found[2] or found[1].replace('""', '"')]


def _separated(name: str, text: str, separator: str) -> Iterator[Line]:
    """A row whose quotes do not close is read as one line, so that it cannot swallow the rest."""
    lines, start, number = io.StringIO(text).readlines(), 0, 0
    while start < len(lines):
        ahead = (lines[index] for index in range(start, min(start + LINES_IN_A_ROW, len(lines))))
        reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
        number += 1
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            line = lines[start].replace('"', "") if lines[start].count('"') % 2 else lines[start]
            try:
                cells, used = next(csv.reader([line], delimiter=separator, skipinitialspace=True)), 1
            except csv.Error:
                raise BadInput(f"{name}, row {number}: a cell is far too long.") from None
        start += used
        yield number, cells


def _separator(name: str, text: str, headings: Mapping[str, str], needs: Sequence[str]) -> str:
    """The separator that brings out the best header. Counting marks would not do: cards hold semicolons."""

    def merit(separator: str) -> tuple[int, int]:
        try:
            header = _header(_split(name, text[:100_000], separator), headings, needs)
        except BadInput:
            header = None
        return (len(header.places), len(header.cells)) if header else (0, 0)

    return max(SEPARATORS, key=merit)


def _header(lines: Iterable[Line], headings: Mapping[str, str], needs: Sequence[str]) -> _Header | None:
    """The row near the top that names the most columns. Anything above it is a title."""
    found = []
    for number, cells in islice(lines, HEADER_WITHIN):
        places: dict[str, list[int]] = {}
        for place, cell in enumerate(cells):
            if cell and (column := headings.get(_heading(cell))):
                places.setdefault(column, []).append(place)
        if any(column in places for column in needs):
            found.append(_Header(number, cells, places))
    return max(found, key=lambda header: len(header.places), default=None)


def _rows(
    name: str, lines: list[Line], header: _Header, columns: Mapping[str, Sequence[str]], separator: str | None
) -> Iterator[Row]:
    places = {column: _place(name, header, column, columns[column]) for column in header.places}
    for number, cells in lines:
        found = {column: cells[place] for column, place in places.items() if place < len(cells)}
        header_again = all(_heading(found.get(c, "")) == _heading(header.cells[p]) for c, p in places.items())
        if number <= header.number or header_again:
            continue
        where, problem = f"{name}, row {number}", ""
        if separator and any(cells[len(header.cells) :]):
            mark = "a tab" if separator == "\t" else f"`{separator}`"
            problem = (
                f"{where}: there are more cells than headings. Put quotes round a cell that holds {mark}."
            )
        if problem or any(found.values()):
            yield Row(number, where, dict.fromkeys(columns, "") | found, problem)


def _place(name: str, header: _Header, column: str, others: Sequence[str]) -> int:
    """Where two headings could be the column, the one listed first wins: `name` before `pupil`."""
    order = [_heading(heading) for heading in (column, *others)]
    ranked = sorted((order.index(_heading(header.cells[place])), place) for place in header.places[column])
    if len(ranked) > 1 and ranked[0][0] == ranked[1][0]:
        heading = header.cells[ranked[0][1]]
        raise BadInput(f"{name}, row {header.number}: two columns are called `{heading}`. Rename one.")
    return ranked[0][1]


def _has_columns(name: str, lines: list[Line], text: str) -> bool:
    """Whether a file with no known heading looks like a table, not a list. A mark in quotes parts nothing."""
    if any(sum(map(bool, cells)) > 1 for _, cells in lines):
        return True
    for mark in ",;\t" if name.lower().endswith((".csv", ".tsv")) else "":
        widths = [sum(map(bool, cells)) for _, cells in islice(_split(name, text, mark), HEADER_WITHIN)]
        parted = [width for width in widths if width > 1]
        if len({*parted}) == 1 and 2 * len(parted) > len(widths):
            return True
    return False
