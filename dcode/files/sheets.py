"""A text file or a workbook, however it was saved, as numbered rows of cells. Every cell stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from dcode.errors import BadInput
from dcode.files.text import MAX_ROWS, Upload, decode, too_many_rows
from dcode.files.workbooks import is_workbook, read_sheets

WHOLE_LINE = "\0"  # no text holds this, so it parts nothing: a lone column may hold commas and semicolons
MARKS = (",", ";", "\t", "|")
HEADER_WITHIN = 30  # rows with something in them
LINES_IN_A_ROW = 100  # a cell may hold a card with a line for each statement
MAX_LINES = 20 * MAX_ROWS  # counting empty ones, comments and those inside cells
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\xad"))


class SheetRow(NamedTuple):
    number: int  # as an editor or a spreadsheet shows it
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


@dataclass
class Worksheet:
    title: str = ""
    separator: str | None = None  # between a text file's cells
    lines: list[SheetRow] = field(default_factory=list)
    comments: list[SheetRow] = field(default_factory=list)

    def overflow(self, line: SheetRow, headings: list[str]) -> str:
        """Why this row's cells cannot be matched to the headings, if they cannot."""
        if not (self.separator and any(line.cells[len(headings) :])):
            return ""
        mark = "a tab" if self.separator == "\t" else f"`{self.separator}`"
        return f"there are more cells than headings. Put quotes round a cell that holds {mark}."


Merit = Callable[
    [list[SheetRow]], tuple[int, ...]
]  # of the best headings among these rows; () if there are none


def sheets_of(
    file: Upload, merit: Merit, is_item: Callable[[str], bool] = bool, encoding: str | None = None
) -> list[Worksheet]:
    """A workbook's visible sheets, or a text file as one. `is_item` knows a line of a plain list."""
    if is_workbook(file):
        return [_sheet(title, None, enumerate(rows, 1)) for title, rows in read_sheets(file).items()]
    text = decode(file, encoding).rstrip()
    if text.count("\n") > MAX_LINES:
        raise too_many_rows(file.name)
    tops = {mark: _top(file.name, text, mark) for mark in (WHOLE_LINE, *MARKS)}
    # The separator is what brings out the best headings. Counting would not do: cards hold semicolons.
    merits = {mark: merit(top) for mark, top in tops.items()}
    mark = (
        max(merits, key=merits.__getitem__) if any(merits.values()) else _headless(file.name, tops, is_item)
    )
    sheet = _sheet("", None if mark == WHOLE_LINE else mark, _split(file.name, text, mark), 2 * MAX_ROWS)
    if len(sheet.lines) == 2 * MAX_ROWS:  # the exact limit is applied once the headings are known
        raise too_many_rows(file.name)
    return [sheet]


def _headless(name: str, tops: dict[str, list[SheetRow]], is_item: Callable[[str], bool]) -> str:
    """What parts the columns of a file with no headings, if it has any. A mark in quotes parts nothing."""
    is_list = 2 * sum(is_item(line.cells[0]) for line in tops[WHOLE_LINE]) > len(tops[WHOLE_LINE])
    from_spreadsheet = name.lower().endswith((".csv", ".tsv"))
    for mark in "\t;," if is_list else "\t;|,":
        widths = [len(line.filled) for line in tops[mark] if len(line.filled) > 1]
        if 2 * len(widths) > len(tops[mark]) and (not is_list or from_spreadsheet and len({*widths}) == 1):
            return mark
    return WHOLE_LINE


def _top(name: str, text: str, mark: str) -> list[SheetRow]:
    try:
        return _sheet("", mark, _split(name, text[:100_000], mark), 2 * HEADER_WITHIN).lines
    except BadInput:
        return []


def _sheet(
    title: str, separator: str | None, rows: Iterable[tuple[int, list[str]]], most: int | None = None
) -> Worksheet:
    """Trim the cells, drop empty rows and set comments aside. `#1` beside other cells is no comment."""
    sheet = Worksheet(title, separator)

    def lines() -> Iterator[SheetRow]:
        for number, raw in rows:
            line = SheetRow(
                number, [c and unicodedata.normalize("NFC", c).translate(INVISIBLE).strip() for c in raw]
            )
            if filled := line.filled:
                if filled[0].startswith("# " if len(filled) > 1 else "#"):
                    sheet.comments.append(line)
                else:
                    yield line

    sheet.lines = list(islice(lines(), most))
    return sheet


def _split(name: str, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Rows are numbered as in a spreadsheet, where a cell of several lines is still one row."""
    return _whole_lines(text) if separator == WHOLE_LINE else _separated(name, text, separator)


def _whole_lines(text: str) -> Iterator[tuple[int, list[str]]]:
    """A quoted line loses its quotes. A stray quote never swallows the lines below it."""
    line = r'[ \t]*"((?:[^"]|""){0,5000}+)"[ \t,;]*$\n?|(.+)\n?|\n'
    for number, found in enumerate(re.finditer(line, text, re.MULTILINE), 1):
        if found[1] or found[2]:
            yield number, [found[2] or found[1].replace('""', '"')]


def _separated(name: str, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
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
