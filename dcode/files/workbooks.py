"""The sheets of an .xlsx, .xls or .ods file, as text."""

import io
import re
from typing import Any

from dcode.errors import BadInput
from dcode.files.text import MAX_ROWS, MAX_UNPACKED, MB, Upload, too_many_rows

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MAX_CELLS = 2_000_000


def is_workbook(file: Upload) -> bool:
    """Judged by content, since a file's ending is often wrong."""
    return file.data.startswith((ZIP, OLD_EXCEL))


def read_sheets(file: Upload) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet, from row 1, by the sheet's name."""
    try:
        from python_calamine import CalamineWorkbook, SheetVisibleEnum
    except ImportError:
        raise BadInput(f"Workbooks cannot be read here. Save {file.name} as CSV, and use that.") from None
    try:
        if file.data.startswith(ZIP):
            _check_size(file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        sheets = {}
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = _sheet(book, about.name)
                if sheet.end and sheet.end[0] > 2 * MAX_ROWS:
                    raise too_many_rows(file.name)
                rows = sheet.to_python(skip_empty_area=False)
                sheets[about.name] = [[_as_typed(value) for value in row] for row in rows]
    except (BadInput, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine's Rust code is not an Exception
        raise damaged(file.name) from error
    return sheets


def _sheet(book: Any, name: str) -> Any:
    try:
        return book.get_sheet_by_name(name, load_merged_cells=False)  # calamine warns unless it is told
    except TypeError:  # before 0.12, as in a browser, it has no such choice
        return book.get_sheet_by_name(name)


def damaged(name: str) -> BadInput:
    return BadInput(
        f"{name} cannot be opened as a workbook. It may be damaged, or have a password. "
        "Save it again as .xlsx, .ods or CSV."
    )


def _as_typed(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


def _check_size(file: Upload) -> None:
    import zipfile  # here, to keep `import dcode` quick
    from xml.parsers import expat

    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        if any(part.startswith("word/") for part in archive.namelist()):
            raise BadInput(f"{file.name} is a Word document. Copy its text or its table into a spreadsheet.")
        if any(part.lower().endswith(".csv") for part in archive.namelist()):
            raise BadInput(f"{file.name} is a zip of several files. Unzip it, and use the CSV that you need.")
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise _too_big(file.name)
        extent = _Extent(file.name)
        for part in sorted(archive.namelist(), key=lambda part: "sharedstrings" not in part.lower()):
            if re.search(r"(^content|sharedStrings|sheets/[^/]*)\.xml$", part, re.IGNORECASE):
                parser = expat.ParserCreate()
                parser.buffer_text = True
                parser.StartElementHandler, parser.CharacterDataHandler = extent.see, extent.read
                with archive.open(part) as xml:
                    parser.ParseFile(xml)


def _too_big(name: str) -> BadInput:
    return BadInput(f"{name} is too big: the limit is {MAX_UNPACKED // MB} MB unpacked.")


class _Extent:
    """Follows how far a sheet's values reach, and how much text they hold.

    calamine sets memory aside for the whole rectangle, and for each copy of a text that the file stores
    once. So a stray value in a far corner, or a long one filled down, would end the process.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self.row = self.column = self.height = self.width = self.earlier_cells = self.letters = 0
        self.rows = self.copies = 1  # how often the row, and the cell, are repeated
        self.shared: list[int] = []  # the length of each text that cells refer to by number
        self.within = ""  # "si" in one of those texts, "s" in a cell that refers to one

    def see(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "si":
                self.shared.append(0)
                self.within = "si"
            case "worksheet":
                self.within = ""
            case "sheetData" | "table":
                self.earlier_cells += self.height * self.width
                self.row = self.height = self.width = 0
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "c":
                self.within = attributes.get("t", "")
                self.column += 1
                if place := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                    self.row, self.column = int(place[2]), 0
                    for letter in place[1][:8]:
                        self.column = 26 * self.column + ord(letter) - ord("A") + 1
            case "v" | "is":
                self.fill()
            case "table-row":
                self.rows = int(attributes.get("table:number-rows-repeated", 1))
                self.row, self.column = self.row + self.rows, 0
            case "table-cell" | "covered-table-cell":
                columns = int(attributes.get("table:number-columns-repeated", 1))
                self.column, self.copies = self.column + columns, 0
                if any(key.startswith("office:") for key in attributes):
                    self.fill()
                    self.copies = self.rows * columns
                    self.read(attributes.get("office:string-value", ""))

    def read(self, text: str) -> None:
        if self.within == "si":
            self.shared[-1] += len(text)
        elif self.within == "s" and text.isdecimal() and int(text) < len(self.shared):
            self.letters += self.shared[int(text)]
        else:
            self.letters += self.copies * len(text.strip())
        if self.letters > MAX_UNPACKED:
            raise _too_big(self.name)

    def fill(self) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        if self.height > 2 * MAX_ROWS:  # the exact limit is applied once the header is known
            raise too_many_rows(self.name)
        if self.earlier_cells + self.height * self.width > MAX_CELLS:
            raise BadInput(
                f"{self.name} spreads over more than {MAX_CELLS:,} cells. Copy the table into a new workbook."
            )
