"""The class list on the desk: the file, and all that the teacher has put right in it."""

import hashlib
from collections import Counter
from dataclasses import replace
from typing import Any

from dcode.classroom.class_list import Choices, ListEntry, ListReading, Pupil, read_list
from dcode.classroom.printing.pack import MOST_PUPILS
from dcode.errors import BadInput
from dcode.files.text import Upload
from dcode.files.workbooks import is_workbook
from dcode.words import languages

MOST_ROWS = 2 * MOST_PUPILS  # that are shown
ASKS = {
    "encoding": "Choose the spelling that is right.",
    "columns": "Choose the columns that hold the names and the levels.",
    "sheets": "Untick the sheets that are out of date.",
    "file": "This list cannot be read as it is.",
}


class Roll:
    def __init__(self) -> None:
        self._file: Upload | None = None
        self._choices = Choices()
        self._mends: dict[str, dict[str, Any]] = {}
        self._reading: ListReading | None = None
        self._entries: dict[str, ListEntry] = {}
        self._why = ""  # the file cannot be read at all

    def take(self, file: Upload | None) -> None:
        """A file of the same name is the list again, retyped or mended, so its rows keep their mends."""
        if not (file and self._file and file.name == self._file.name):
            self._mends = {}
        if not (file and self._file and _first_line(file) == _first_line(self._file)):
            self._choices = Choices()
        self._file = file
        self._read()

    def refuse(self, why: str) -> None:
        self.take(None)
        self._why = why

    def choose(self, what: str, value: Any) -> None:
        if what == "encoding":
            self._choices = replace(self._choices, encoding=value)
        elif what == "sheets":
            if not value:
                raise BadInput("At least one sheet must be read.")
            self._choices = replace(self._choices, sheets=value)
        else:
            self._choices = replace(self._choices, columns={**self._choices.columns, what: value})
        self._read()

    def mend(self, key: str, changes: dict[str, Any]) -> None:
        if key not in self._entries:
            raise BadInput("That row is no longer on the list.")
        self._entries[key].mend(**changes)
        self._mends[key] = self._mends.get(key, {}) | changes

    def pupils(self) -> list[Pupil]:
        if self._why:
            raise BadInput(self._why)
        return self._reading.pupils() if self._reading else []

    def shown(self) -> dict[str, Any] | None:
        if (reading := self._reading) is None:
            return None
        several = sum(reading.sheets.values()) > 1
        rows = [_row(key, entry, several) for key, entry in list(self._entries.items())[:MOST_ROWS]]
        summary = ASKS[reading.question.about] if reading.question else reading.summary()
        more = len(self._entries) - len(rows)
        return {
            "summary": summary + (f" The last {more:,} rows are not shown." if more else ""),
            "asks": reading.question.about if reading.question else "",
            "columns": list(reading.columns.items()),
            "used": reading.used,
            "sheets": list(reading.sheets.items()),
            "encodings": list(reading.encodings.items()),
            "encoding": reading.encoding,
            "rows": rows,
        }

    def _read(self) -> None:
        self._reading, self._entries, self._why = None, {}, ""
        try:
            self._reading = self._file and read_list(self._file, self._choices)
        except BadInput as error:
            self._why = str(error)
        # A row is known by what it holds, since typing above it changes its number.
        seen: Counter[str] = Counter()
        for entry in self._reading.entries if self._reading else ():
            holds = hashlib.sha256(ascii([entry.sheet, entry.cells]).encode()).hexdigest()[:12]
            seen[holds] += 1
            self._entries[key := f"{holds}-{seen[holds]}"] = entry
            entry.mend(**self._mends.get(key, {}))


def _first_line(file: Upload) -> bytes:
    """Under the same headings, the same columns are wanted. A workbook is never the same."""
    return file.data if is_workbook(file) else file.data.partition(b"\n")[0]


def _row(key: str, entry: ListEntry, with_sheet: bool) -> dict[str, Any]:
    about = "; ".join(filter(None, [languages().get(entry.language), entry.remark]))
    note = entry.problem or (f"Left out: {entry.left_out}" if entry.left_out else about)
    return {
        "key": key,
        "where": entry.where,
        "place": f"{entry.sheet} {entry.row}" if with_sheet else str(entry.row),
        "name": entry.name,
        "level": entry.level[:20],
        "kept": not entry.left_out,
        "note": note[:1].upper() + note[1:],
        "bad": bool(entry.problem),
    }
