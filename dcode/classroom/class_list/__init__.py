"""A teacher's list of pupils, from whichever program it came. Every guess is told, and can be overruled."""

from dcode.classroom.class_list import cells, columns
from dcode.classroom.class_list.blocks import Block, blocks_of, letter, merit
from dcode.classroom.class_list.classes import choose_sheets
from dcode.classroom.class_list.columns import Columns
from dcode.classroom.class_list.reading import (
    LONGEST_NAME,
    NONE,
    Choices,
    ListEntry,
    ListReading,
    Pupil,
    Question,
    quoted,
)
from dcode.classroom.class_list.repeats import leave_out_repeats
from dcode.classroom.class_list.rows import entries
from dcode.errors import BadInput
from dcode.files import encodings
from dcode.files.hidden import hidden_rows
from dcode.files.records import tidy_name
from dcode.files.sheets import SheetRow, sheets_of
from dcode.files.text import MAX_ROWS, Source, Upload, encoding_of, fetch, too_many_rows
from dcode.files.workbooks import OLD_EXCEL, ZIP, is_workbook
from dcode.phrases import listed

__all__ = ["LONGEST_NAME", "NONE", "Choices", "ListEntry", "Pupil", "ListReading", "read_class", "read_list"]

MOST_TABLES = 500


def read_class(source: Source) -> list[Pupil]:
    """The pupils, where nobody is there to see how they were read."""
    return read_list(source).pupils()


def read_list(source: Source, choices: Choices | None = None) -> ListReading:
    """Every row, with what it was taken for. Raises BadInput only if there is nothing to show."""
    file, choices = fetch(source), choices or Choices()
    reading = ListReading(file.name)
    encoding = _encoding(file, choices)
    sheets = sheets_of(file, lambda lines: merit(lines, choices), cells.is_item, encoding)
    sheets = [sheet for sheet in sheets if sheet.lines or sheet.comments]
    if sum(len(sheet.lines) + len(sheet.comments) for sheet in sheets) > 2 * MAX_ROWS:
        raise too_many_rows(file.name)
    hidden = hidden_rows(file) if file.data.startswith(ZIP) else {}
    tables: list[tuple[Block, list[ListEntry]]] = []
    for sheet in choose_sheets(reading, sheets, choices):
        title = tidy_name(sheet.title) if len(sheets) > 1 else ""
        above, blocks = blocks_of(sheet, choices)
        found = [_aside(line, "above the headings") for line in above]
        found += [_aside(line, "begins with #") for line in sheet.comments]
        if len(blocks) > MOST_TABLES:
            raise BadInput(f"{file.name} has more than {MOST_TABLES} rows of headings. Split the list.")
        for block in blocks:
            used = columns.choose(block, choices)
            _tell_columns(reading, block, used, f"{file.name}, sheet {title}," if title else file.name)
            tables.append((block, list(entries(block, used))))
            found += tables[-1][1]
        for entry in found:
            entry.sheet = title
            entry.left_out = "hidden" if entry.row in hidden.get(sheet.title, ()) else entry.left_out
        reading.entries += sorted(found, key=lambda entry: entry.row)
    if len(reading.entries) > MAX_ROWS:
        raise too_many_rows(file.name)
    if clash := leave_out_repeats(tables):
        reading.question = reading.question or Question("sheets", f"{file.name} {clash}")
    if file.data.startswith(OLD_EXCEL):
        reading.how.append("In an .xls, hidden rows are read too.")
    if encoding:
        _tell_encoding(reading, file, encoding, chosen=bool(choices.encoding))
    return reading


def _aside(line: SheetRow, why: str) -> ListEntry:
    return ListEntry("", line.number, line.cells, tidy_name(" ".join(line.filled)[:1000]), left_out=why)


def _tell_columns(reading: ListReading, block: Block, used: Columns, where: str) -> None:
    if used.doubt and not reading.question:
        reading.question = Question("file" if used.hopeless else "columns", f"{where} {used.doubt}")
    if not reading.columns:
        for place in range(block.width):
            if example := block.heading(place) or next(iter(block.values(place)), ""):
                reading.columns[block.key(place)] = f"{letter(place)}: {tidy_name(example[:30])}"
        parts = {"name": used.name, "surname": used.surname, "level": used.level, "language": used.language}
        reading.used = {part: block.key(places[0]) if places else NONE for part, places in parts.items()}
        reading.used |= {"name": ""} if used.doubt else {}

    def label(places: list[int]) -> str:
        filled = [place for place in places if block.values(place)][:2] or places[:1]
        return " or else ".join(map(block.label, filled))

    names = [label(places) for places in (used.name, used.surname, used.second_surname) if places]
    levels = f"levels from {label(used.level)}" if used.level else "no column of levels"
    languages = f"; languages from {label(used.language)}" if used.language else ""
    sentence = f"Names from {listed(names or ['nowhere'])}; {levels}{languages}."
    if block.header is None:
        sentence = f"No headings. {sentence}" if block.width > 1 else "No headings, so each line is a name."
    for said in (sentence, used.note):
        if said and not any(old.endswith(said) for old in reading.how):
            is_another = block.sheet.title and any(
                old.startswith(("Names", "No head")) for old in reading.how
            )
            reading.how.append(f"On {quoted(block.sheet.title)}: {said}" if is_another else said)


def _encoding(file: Upload, choices: Choices) -> str | None:
    """None for a workbook or Unicode, where there is nothing to choose."""
    chosen = choices.encoding and encodings.text_encoding(choices.encoding)
    guess = encoding_of(file.data)
    return None if is_workbook(file) else chosen or (guess if guess in encodings.OLD else None)


def _tell_encoding(reading: ListReading, file: Upload, encoding: str, *, chosen: bool) -> None:
    reading.encodings = {
        code: f"{encodings.OLD[code]}: {sample}" for code, sample in encodings.readings(file.data).items()
    }
    reading.how.append(f"Letters read as {encodings.OLD.get(encoding, encoding)}.")
    names = [entry.name for entry in reading.entries]
    matters = reading.question or not all(name.isascii() for name in names)
    if not chosen and encoding == encodings.WESTERN and matters and encodings.in_doubt(file.data):
        words = f"{file.name} was saved in an old encoding, and we cannot tell which letters it means."
        reading.question = Question("encoding", words)
    elif "\ufffd" in "".join(names):
        words = f"{file.name} has letters that are not in the encoding {encoding}."
        reading.question = Question("encoding", words)
    else:
        reading.encoding = encoding
