"""A table whose headings we lay down: a file of cards, or of decks."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dcode.errors import BadInput
from dcode.files.sheets import HEADER_WITHIN, SheetRow, Worksheet, sheets_of
from dcode.files.text import MAX_ROWS, Source, Upload, fetch, too_many_rows

__all__ = ["Row", "Source", "HeadedTable", "Upload", "read_table"]

Fits = Callable[[str], bool]


class Row(NamedTuple):
    number: int  # as an editor or a spreadsheet shows it
    where: str  # "cards.csv, row 7", to begin a message with
    cells: dict[str, str]  # every column asked for; "" if it is empty or absent
    problem: str = ""  # a whole message, if the cells cannot be trusted
    others: tuple[tuple[str, str], ...] = ()  # the heading and text of each other cell that is filled


@dataclass
class HeadedTable:
    name: str
    columns: tuple[str, ...] = ()  # those found; none for a plain list
    rows: list[Row] = field(default_factory=list)
    separator: str | None = None  # between a text file's cells
    order: tuple[str, ...] = ()  # the column under each heading, or "" for one that is not read


class _Header(NamedTuple):
    number: int
    cells: list[str]
    places: dict[str, list[int]]  # every heading that could be each column


def read_table(
    source: Source,
    columns: Mapping[str, Sequence[str]],
    *,
    needs: Sequence[str],
    plain: str | None = None,
    fits: Mapping[str, Fits] | None = None,
) -> HeadedTable:
    """`columns` maps each column wanted to its other headings. The header is a row with one of `needs`.

    A file with no header is a list, one item a line, of the column `plain`. Where two headings could
    be one column, it is the one with more cells that `fits` it, and then the one that is listed first.
    """
    file = fetch(source)
    headings = {_heading(other): column for column, others in columns.items() for other in (column, *others)}

    def merit(lines: list[SheetRow]) -> tuple[int, ...]:
        header = _header(lines, headings, needs)
        return (len(header.places), len(header.cells)) if header else ()

    sheets = sheets_of(file, merit)
    headed = [(sheet, header) for sheet in sheets if (header := _header(sheet.lines, headings, needs))]
    table = HeadedTable(
        file.name, tuple(c for c in columns if any(c in header.places for _, header in headed))
    )
    for sheet, header in headed:
        where = file.name if len(headed) == 1 else f"{file.name}, sheet {sheet.title}"
        places = {
            column: _place(where, sheet, header, [column, *columns[column]], (fits or {}).get(column))
            for column in header.places
        }
        table.rows += _rows(where, sheet, header, places, columns)
        read = {place: column for column, place in places.items()}
        table.separator, table.order = (
            sheet.separator,
            tuple(read.get(n, "") for n in range(len(header.cells))),
        )
    if not headed and (lines := next((sheet.lines for sheet in sheets if sheet.lines), None)):
        if plain is None or any(len(line.filled) > 1 for line in lines):
            raise BadInput(f"{file.name} needs a row of headings, with a column called `{needs[0]}`.")
        blank = dict.fromkeys(columns, "")
        items = [(number, "".join(cells).strip(",;\t ")) for number, cells in lines]
        table.rows = [Row(n, f"{file.name}, row {n}", blank | {plain: item}) for n, item in items if item]
    if len(table.rows) > MAX_ROWS:
        raise too_many_rows(file.name)
    return table


def _heading(text: str) -> str:
    """`Card_Name:` and `card name` are the same heading."""
    return re.sub(r"[\s_\-:.*\"']", "", text[:100]).casefold()


def _header(lines: list[SheetRow], headings: Mapping[str, str], needs: Sequence[str]) -> _Header | None:
    """The row near the top that names the most columns. Anything above it is a title."""
    found = []
    for number, cells in lines[:HEADER_WITHIN]:
        places: dict[str, list[int]] = {}
        for place, cell in enumerate(cells):
            if cell and (column := headings.get(_heading(cell))):
                places.setdefault(column, []).append(place)
        if any(column in places for column in needs):
            found.append(_Header(number, cells, places))
    return max(found, key=lambda header: len(header.places), default=None)


def _place(where: str, sheet: Worksheet, header: _Header, names: list[str], fits: Fits | None) -> int:
    order = [_heading(name) for name in names]
    ranked = sorted(
        (
            -sum(fits(line.cell(place)) for line in sheet.lines) if fits else 0,
            order.index(_heading(header.cells[place])),
            place,
        )
        for place in header.places[names[0]]
    )
    if len(ranked) > 1 and ranked[0][1] == ranked[1][1]:
        heading = header.cells[ranked[0][2]]
        raise BadInput(f"{where}, row {header.number}: two columns are called `{heading}`. Rename one.")
    return ranked[0][2]


def _rows(
    name: str, sheet: Worksheet, header: _Header, places: dict[str, int], columns: Mapping[str, object]
) -> Iterator[Row]:
    rivals = [place for some in header.places.values() for place in some]
    unread = [place for place in range(len(header.cells)) if place not in places.values()]
    for line in sheet.lines:
        found = {column: line.cell(place) for column, place in places.items()}
        header_again = all(_heading(found[c]) == _heading(header.cells[p]) for c, p in places.items())
        if line.number <= header.number or header_again:
            continue
        where, problem = f"{name}, row {line.number}", sheet.overflow(line, header.cells)
        if problem or any(map(line.cell, rivals)):
            others = tuple((header.cells[place], line.cell(place)) for place in unread if line.cell(place))
            cells = dict.fromkeys(columns, "") | found
            yield Row(line.number, where, cells, problem and f"{where}: {problem}", others)
