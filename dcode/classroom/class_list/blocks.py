"""Finding the headings in a sheet, and so the tables that it holds."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from dcode.classroom.class_list.cells import is_title
from dcode.classroom.class_list.headings import NAMES, Kind, meaning, words
from dcode.classroom.class_list.reading import NONE, Choices, quoted
from dcode.files.sheets import HEADER_WITHIN, SheetRow, Worksheet

MOST_COLUMNS = 702  # up to ZZ


@dataclass
class Block:
    """Rows that share one row of headings, or have none. A sheet may hold several."""

    sheet: Worksheet
    header: SheetRow | None
    lines: list[SheetRow]

    @cached_property
    def width(self) -> int:
        lines = [self.header, *self.lines] if self.header else self.lines
        used = (
            place for line in lines[: 10 * HEADER_WITHIN] for place, cell in enumerate(line.cells) if cell
        )
        return min(max(used, default=-1) + 1, MOST_COLUMNS)

    @cached_property
    def ids(self) -> list[int]:
        """The places of ids and addresses. A column headed `No.` only counts the rows."""
        counting = ("#", "no", "nr", "n", "n o", "num")
        return [place for place in self.under("id") if " ".join(words(self.heading(place))) not in counting]

    @cached_property
    def _headings(self) -> dict[Kind, list[int]]:
        return _kinds(self.header.cells) if self.header else {}

    def heading(self, place: int) -> str:
        return self.header.cell(place) if self.header else ""

    def label(self, place: int) -> str:
        return quoted(self.heading(place)) if self.heading(place) else f"column {letter(place)}"

    def find(self, column: str) -> list[int] | None:
        """A column by its heading, its letter or its number."""
        if column.lower() == NONE:
            return []
        places = range(self.width)
        letters = [place for place in places if column.upper() == letter(place)]
        headings = [place for place in places if column.casefold() == self.heading(place).casefold()]
        alike = (place for place in places if words(column) == words(self.heading(place)) != ())
        numbers = [place for place in places if column == str(place + 1)]
        return (letters or headings or [*alike] or numbers)[:1] or None

    def key(self, place: int) -> str:
        """What to ask for this column by. A heading finds it on other sheets too."""
        heading = self.heading(place)
        return heading if heading and self.find(heading) == [place] else letter(place)

    def under(self, kind: Kind) -> list[int]:
        """The places with this kind of heading, the best first."""
        return self._headings.get(kind, [])

    def values(self, place: int) -> list[str]:
        return [line.cell(place) for line in self.lines if line.cell(place)]


def letter(place: int) -> str:
    """As a spreadsheet names a column."""
    return (letter(place // 26 - 1) if place > 25 else "") + chr(ord("A") + place % 26)


def header_among(lines: list[SheetRow], choices: Choices) -> SheetRow | None:
    """The row near the top that has the most headings. Anything above it is a title."""
    top = lines[:HEADER_WITHIN]
    merits = [
        () if _is_one_of_them(line, top[:n]) else _merit(line, lines[n + 1 : n + 1 + HEADER_WITHIN], choices)
        for n, line in enumerate(top)
    ]
    if any(merits):
        return top[merits.index(max(merits))]
    # An export may have had its names taken out. Its headings still count, or its levels would be pupils.
    return next((line for n, line in enumerate(top) if _heads_all(line, top[n + 1 :])), None)


def merit(lines: list[SheetRow], choices: Choices) -> tuple[int, ...]:
    header = header_among(lines, choices)
    return _merit(header, [], choices) if header else ()


def blocks_of(sheet: Worksheet, choices: Choices) -> tuple[list[SheetRow], list[Block]]:
    """The lines above the headings, and the tables below. Other headings further down begin a new table."""
    header = header_among(sheet.lines, choices)
    if header is None:
        return [], [Block(sheet, None, sheet.lines)]
    at = sheet.lines.index(header)
    found = [Block(sheet, header, [])]
    for line in sheet.lines[at + 1 :]:
        again = [cell.casefold() for cell in line.filled] == [cell.casefold() for cell in header.filled]
        if again or _begins_a_table(line, choices):
            found.append(Block(sheet, line, []))
        else:
            found[-1].lines.append(line)
    # Two tables that begin alike are as good as each other, so one may have been passed over.
    above = sheet.lines[:at]
    is_table = any(_begins_a_table(line, choices) for line in above) and header_among(above, choices)
    earlier = blocks_of(replace(sheet, lines=above), choices) if is_table else (above, [])
    return earlier[0], [*earlier[1], *found]


def _begins_a_table(line: SheetRow, choices: Choices) -> bool:
    """A pupil's own row may hold `Student`, so it takes more than that to end the table above."""
    kinds = _kinds(line.cells[:MOST_COLUMNS]).keys()
    return _merit(line, [], choices) >= (0, 2) and bool(kinds - {"pupil", "team", "id", "role", "status"})


def _heads_all(line: SheetRow, below: list[SheetRow]) -> bool:
    """Whether it has a heading for names, and some heading over every cell below."""
    used = (place for other in below for place, cell in enumerate(other.cells) if cell)
    has_names = _kinds(line.cells[:MOST_COLUMNS]).keys() & {"name", "whole", "first"}
    return bool(has_names) and all(map(line.cell, used))


def _kinds(cells: list[str]) -> dict[Kind, list[int]]:
    found = sorted(
        (m.rank, place, m.kind) for place, cell in enumerate(cells) if cell and (m := meaning(cell))
    )
    kinds: dict[Kind, list[int]] = defaultdict(list)
    both = {"first", "last"} <= {kind for _, _, kind in found}
    for rank, place, kind in found:
        if rank < 4 or both:  # `First` is a name only beside `Last`
            kinds[kind].append(place)
    return dict(kinds)


def _merit(line: SheetRow, below: list[SheetRow], choices: Choices) -> tuple[int, ...]:
    named = [words(column) for column in choices.columns.values() if not _is_letter(column)]
    asked = sum(words(cell) in named for cell in line.filled) if named else 0
    kinds = _kinds(line.cells[:MOST_COLUMNS])
    places = [place for kind in NAMES for place in kinds.get(kind, [])]
    # In a title such as `Class 4, pupils`, the word that could be a heading has nothing under it.
    stands = not below or any(other.cell(place) for other in below for place in places)
    cleanly_parted = not any(re.search("[;\t|]", cell) for cell in line.filled)
    return (asked, len(kinds), cleanly_parted, len(line.filled)) if asked or places and stands else ()


def _is_one_of_them(line: SheetRow, above: list[SheetRow]) -> bool:
    """`Child` or `Student`, below rows that are just like its own, is a surname or a role."""
    if not _kinds(line.cells[:MOST_COLUMNS]).keys() <= {"pupil", "team", "id"}:
        return False
    if words(line.filled[0]) in (("student",), ("pupil",), ("eleve",), ("alumno",)):
        return False
    return any(len(old.filled) == len(line.filled) and not is_title(" ".join(old.filled)) for old in above)


def _is_letter(column: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]|[A-Z]{2}|[1-9]\d{0,2}", column)) or column.lower() == NONE
