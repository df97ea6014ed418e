"""Each row of a table as a pupil, or the reason why it is none."""

import re
from collections.abc import Iterator

from dcode.classroom.class_list import cells
from dcode.classroom.class_list.blocks import Block
from dcode.classroom.class_list.columns import Columns
from dcode.classroom.class_list.headings import NAMES, PUPIL, any_of, meaning, vocabulary, words
from dcode.classroom.class_list.reading import ListEntry, quoted
from dcode.errors import BadInput
from dcode.files.records import same_name, tidy_name
from dcode.files.sheets import SheetRow
from dcode.words import language_named

GONE = vocabulary(
    """tobedeleted deleted inactive left leaver withdrawn dropped suspended transferred unenrolled concluded
    inactif radie sorti parti baja inactivo inaktiv abgemeldet ausgeschieden"""
)
PUPILS_ROLES = PUPIL | {"presenter"}  # Teams makes everyone a presenter unless told otherwise
# Canvas puts a pupil of its own in every gradebook.
TEST_PUPIL = {"student test", "de estudiante prueba", "etudiant test", "testteilnehmer"}


def entries(block: Block, columns: Columns) -> Iterator[ListEntry]:
    """One for each of the block's lines, with no sheet named yet."""
    alone = not columns.surname  # then a cell may hold more than the name
    firsts = [_first_filled(line, columns.name) for line in block.lines]
    subtitles = cells.subtitles(firsts) if alone and not block.header else set()
    firsts = cells.unnumbered(firsts) if alone else firsts
    named = [line for line, first in zip(block.lines, firsts, strict=True) if first]
    everyone_has = [place for place in range(block.width) if all(line.cell(place) for line in named)]
    level_above = ""
    roles = {word for place in block.under("role") for role in block.values(place) for word in words(role)}
    beside_pupils, says_pupil = any_of(PUPILS_ROLES, roles), any_of(PUPIL, roles)
    for n, (line, first) in enumerate(zip(block.lines, firsts, strict=True)):
        level = _first_filled(line, columns.level)
        if alone and not columns.level:
            first, level = cells.name_and_level(first.strip(",;\t ") if len(line.cells) == 1 else first)
        name = first if alone else _joined(block, columns, line, first)
        entry = ListEntry("", line.number, line.cells, tidy_name(name[:1000]), level or level_above)
        subtitle = re.fullmatch(rf"{cells.LEVEL_IN_WORDS}\s*:?", " ".join(line.filled)[:40], re.IGNORECASE)
        if subtitle and not columns.level and len(subtitle[0]) > 3:
            level_above, entry.left_out = subtitle[1], "the level of those below"
        entry.level = str(cells.level_in(entry.level) or entry.level)
        if n in subtitles:
            entry.left_out = "a title or a note"
        elif entry.name:
            entry.left_out = entry.left_out or _why_no_pupil(block, line, entry.name, beside_pupils)
        elif not (level or _is_someone(block, line, everyone_has)) or any(map(cells.is_figure, line.filled)):
            entry.left_out = "no name"
        entry.unsure = block.sheet.overflow(line, block.header.cells) if block.header else ""
        if alone and cells.ends_in_a_number(name):
            entry.unsure = (
                f"{quoted(name)} ends in a number. If that is a level, write `level` before it, "
                "or use columns with headings above them."
            )
        entry.remark = _remark(entry.name, half=bool(columns.name) and not first)
        role = _first_filled(line, block.under("role"))
        if role and says_pupil and not any_of(PUPILS_ROLES, words(role)):
            entry.remark = f"their role is {quoted(role)}"
        if language := _first_filled(line, columns.language):
            _add_language(entry, language)
        yield entry


def _add_language(entry: ListEntry, typed: str) -> None:
    """A school's list may name any language. That is worth a note, and no more."""
    try:
        entry.language = language_named(typed[:100])
    except BadInput:
        lacking = f"there are no lessons in {quoted(typed)}, so the default language is used"
        entry.remark = "; ".join(filter(None, [entry.remark, lacking]))


def _first_filled(line: SheetRow, places: list[int]) -> str:
    return next(filter(None, map(line.cell, places)), "")


def _joined(block: Block, columns: Columns, line: SheetRow, first: str) -> str:
    """First name, then surname. A column headed only `Name` may already hold both."""
    last = f"{_first_filled(line, columns.surname)} {_first_filled(line, columns.second_surname)}".strip()
    for places, whole, half in ((columns.name, first, last), (columns.surname, last, first)):
        about = meaning(block.heading(next((place for place in places if line.cell(place)), 0)))
        big, small = ({*same_name(part[:200]).replace(",", " ").split()} for part in (whole, half))
        if about and about.kind in ("name", "pupil", "whole") and small < big:
            return whole
    return f"{first} {last}"


def _why_no_pupil(block: Block, line: SheetRow, name: str, beside_pupils: bool) -> str:
    lone = len(line.filled) == 1
    for role in map(line.cell, block.under("role")):
        if cells.is_staff(role, beside_pupils=beside_pupils):
            return f"their role is {quoted(role)}"
    for status in map(line.cell, block.under("status")):
        if " ".join(words(status)).removesuffix(" school") in GONE:
            return f"their status is {quoted(status)}"
    if re.fullmatch(r"```.*|[-=_*:|+~.\s]+", name):
        return "not a name"
    if cells.is_figure(name) or cells.is_figure(line.filled[0]) and ":" in name:
        return "not a pupil"
    is_remark = block.width > 1 and re.search(": | = ", name)
    if lone and (cells.is_title(name) or is_remark or _is_subtitle(block, line)):
        return "a title or a note"
    if lone and block.header and line is block.lines[0] and (found := meaning(name)) and found.kind in NAMES:
        return "a heading"
    label = re.fullmatch(r"([^:]+):.+|.+\((.+)\)", name)
    if label and cells.is_staff(label[1] or label[2]):
        return "staff"
    if label and label[1] and cells.is_title(f"{label[1]} 1"):
        return "a title or a note"
    if " ".join(sorted(words(name))) in TEST_PUPIL and _is_canvas(block):
        return "Canvas's test student"
    return ""


def _is_subtitle(block: Block, line: SheetRow) -> bool:
    """A cell on its own after a gap, just above the next table's headings."""
    if line is not block.lines[-1] or line is block.sheet.lines[-1] or block.width < 2:
        return False
    return len(block.lines) > 1 and line.number - block.lines[-2].number > 1


def _is_canvas(block: Block) -> bool:
    said = {word for place in range(min(block.width, 8)) for word in words(block.heading(place))}
    return "id" in said and bool(said & {"section", "seccion", "abschnitt", "sis"})


def _is_someone(block: Block, line: SheetRow, everyone_has: list[int]) -> bool:
    """Whether a row with no name looks like a pupil's: it has an id, or words where every pupil has some."""
    ids = [*block.ids, *block.under("pupil")]
    wordy = [place for place in everyone_has if re.search(r"[^\W\d]|\d{3}", line.cell(place))]
    said = [line.cell(place) for place in (*ids, *wordy)]
    return any(
        cell and not cells.is_title(cell) and not re.fullmatch("#.*|False|FALSE", cell) for cell in said
    )


def _remark(name: str, *, half: bool) -> str:
    if re.search(r"\?[^\W\d]|[^\W\d]\?|\?\?|\ufffd|[ÃÅÄÐ][\x80-\xbf‚„™›‡]", name):
        return "some letters seem to have been lost when the file was saved"
    return "no first name" if half and name else ""
