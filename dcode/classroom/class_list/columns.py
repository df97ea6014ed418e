"""Which columns hold the names and the levels: by heading, by content, or as the teacher says."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property

from dcode.classroom.class_list.cells import LEVEL_IN_WORDS, is_item, is_title, level_in
from dcode.classroom.class_list.headings import NAMES, Kind, meaning, words
from dcode.classroom.class_list.reading import NONE, Choices, quoted
from dcode.files.sheets import HEADER_WITHIN, Line, Sheet

MOST_COLUMNS = 702  # up to ZZ


@dataclass
class Columns:
    """Places, from 0. Where several are listed for a name, the first that is filled is read."""

    name: list[int] = field(default_factory=list)  # a whole name, or a first name
    surname: list[int] = field(default_factory=list)
    second_surname: list[int] = field(default_factory=list)
    level: list[int] = field(default_factory=list)
    doubt: str = ""  # why the teacher must choose
    note: str = ""


@dataclass
class Block:
    """Rows that share one row of headings, or have none. A sheet may hold several."""

    sheet: Sheet
    header: Line | None
    lines: list[Line]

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

    def key(self, place: int) -> str:
        """What to ask for this column by. A heading finds it on other sheets too."""
        heading = self.heading(place)
        return heading if heading and _find(self, heading) == [place] else letter(place)

    def under(self, kind: Kind) -> list[int]:
        """The places with this kind of heading, the best first."""
        return self._headings.get(kind, [])

    def values(self, place: int) -> list[str]:
        return [line.cell(place) for line in self.lines if line.cell(place)]


def letter(place: int) -> str:
    """As a spreadsheet names a column."""
    return (letter(place // 26 - 1) if place > 25 else "") + chr(ord("A") + place % 26)


def header_among(lines: list[Line], choices: Choices) -> Line | None:
    """The row near the top that has the most headings. Anything above it is a title."""
    top = lines[:HEADER_WITHIN]
    merits = [
        () if _is_surname(line, top[:n]) else _merit(line, lines[n + 1 : n + 1 + HEADER_WITHIN], choices)
        for n, line in enumerate(top)
    ]
    return top[merits.index(max(merits))] if any(merits) else None


def merit(lines: list[Line], choices: Choices) -> tuple[int, ...]:
    header = header_among(lines, choices)
    return _merit(header, [], choices) if header else ()


def blocks(sheet: Sheet, choices: Choices) -> tuple[list[Line], list[Block]]:
    """The lines above the headings, and the tables below. Other headings further down begin a new table."""
    header = header_among(sheet.lines, choices)
    if header is None:
        return [], [Block(sheet, None, sheet.lines)]
    at = sheet.lines.index(header)
    found = [Block(sheet, header, [])]
    for line in sheet.lines[at + 1 :]:
        again = [cell.casefold() for cell in line.filled] == [cell.casefold() for cell in header.filled]
        if again or _merit(line, [], choices) >= (0, 2):
            found.append(Block(sheet, line, []))
        else:
            found[-1].lines.append(line)
    # Two tables that begin alike are as good as each other, so one may have been passed over.
    above = sheet.lines[:at]
    earlier = blocks(replace(sheet, lines=above), choices) if merit(above, choices) >= (0, 2) else (above, [])
    return earlier[0], [*earlier[1], *found]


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


def _merit(line: Line, below: list[Line], choices: Choices) -> tuple[int, ...]:
    named = [words(column) for column in choices.columns.values() if not _is_letter(column)]
    asked = sum(words(cell) in named for cell in line.filled) if named else 0
    kinds = _kinds(line.cells[:MOST_COLUMNS])
    places = [place for kind in NAMES for place in kinds.get(kind, [])]
    # In a title such as `Class 4, pupils`, the word that could be a heading has nothing under it.
    stands = not below or any(other.cell(place) for other in below for place in places)
    if len(line.cells) == 1 and re.search("[;\t|]", line.cells[0]):
        return ()
    return (asked, len(kinds), len(line.filled)) if asked or places and stands else ()


def _is_surname(line: Line, above: list[Line]) -> bool:
    """`Child` or `Kind` among rows that are just like its own is a name, and no heading."""
    alike = [
        old for old in above if len(old.filled) == len(line.filled) and not is_title(" ".join(old.filled))
    ]
    rare = {"child", "kind", "kinder", "kid", "player", "member"} & {*words(" ".join(line.filled))}
    return bool(rare and alike and _kinds(line.cells).keys() == {"pupil"})


def _is_letter(column: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]|[A-Z]{2}|[1-9]\d{0,2}", column)) or column.lower() == NONE


def choose(block: Block, choices: Choices) -> Columns:
    """Our guess, overruled by whatever the teacher has chosen."""
    columns = _by_headings(block) if block.header else _by_content(block)
    if "name" in choices.columns:
        # A surname is joined to it unasked only if it is a first name, or the column that we had found.
        asked = _find(block, choices.columns["name"]) or []
        ours = asked == columns.name[:1] or bool({*asked} & {*block.under("first")})
        columns = replace(columns, doubt="") if ours else Columns(level=columns.level, note=columns.note)
    for part, column in choices.columns.items():
        places = _find(block, column)
        if places is None:
            there = ", ".join(block.label(place) for place in range(min(block.width, 12)))
            return Columns(doubt=f"has no column {quoted(column)}. It has {there}.")
        if places != getattr(columns, part)[:1]:
            setattr(columns, part, places)
            columns.second_surname = [] if part == "surname" else columns.second_surname
        columns.note = "" if part == "level" else columns.note
    if "level" in choices.columns and not block.header and columns.name:
        columns.doubt = ""
    columns.surname = [place for place in columns.surname if place not in columns.name]
    if not (columns.name or columns.surname or columns.doubt):
        columns.doubt = "needs a column of names."
    return columns


def _find(block: Block, column: str) -> list[int] | None:
    """A column by its heading, its letter or its number."""
    if column.lower() == NONE:
        return []
    places = range(block.width)
    letters = [place for place in places if column.upper() == letter(place)]
    headings = [place for place in places if column.casefold() == block.heading(place).casefold()]
    alike = (place for place in places if words(column) == words(block.heading(place)) != ())
    numbers = [place for place in places if column == str(place + 1)]
    return (letters or headings or [*alike] or numbers)[:1] or None


def _by_headings(block: Block) -> Columns:
    def names(kind: Kind) -> list[int]:
        return [place for place in block.under(kind) if not _holds_ids(block.values(place))]

    first, last, whole = names("first"), names("last"), names("whole")
    loose = names("name") or names("pupil")  # a whole name, or whichever half has no heading of its own
    if first and last:
        nickname = [place for place in names("name") if _rank(block, place) == 0]
        columns = Columns([*nickname, *first, *whole[:1]], last, block.under("last 2")[:1])
    elif whole:
        columns = Columns(whole)
    elif first or last:
        columns = Columns(first or loose, last or loose, block.under("last 2")[:1])
    elif loose or names("team"):
        # A preferred name may be half a name, so the usual one is read before it.
        columns = Columns(sorted(loose or names("team"), key=lambda place: _rank(block, place) == 0)[:1])
    else:  # sheets may be named by number, if that is all there is
        columns = Columns([place for kind in NAMES for place in block.under(kind)][:1])
        if columns.name and _other_names(block):
            columns.doubt = f"has ids under {block.label(columns.name[0])}, and no heading that means a name."
    if columns.surname and not columns.name and _other_names(block):
        columns.doubt = (
            f"has surnames under {block.label(columns.surname[0])}, but no heading for first names."
        )
    _add_level(block, columns)
    for place in (*columns.level, *columns.surname[:1], *columns.name[:1]):
        same = words(block.heading(place))
        if sum(words(block.heading(other)) == same for other in range(block.width)) > 1:
            columns.doubt = f"has two columns called {block.label(place)}."
    return columns


def _other_names(block: Block) -> bool:
    """Whether a column whose heading means nothing to us could hold names."""
    unknown = (block.values(place) for place in range(block.width) if not meaning(block.heading(place)))
    return any(2 * len({*values}) > len(block.lines) and not _holds_ids(values) for values in unknown)


def _rank(block: Block, place: int) -> int:
    found = meaning(block.heading(place))
    return found.rank if found else 1


def _add_level(block: Block, columns: Columns) -> None:
    """`Level` is ours, whatever it holds. `Niveau` or `Maths level` may be a year or a grade."""
    for place in block.under("level"):
        values = block.values(place)
        if _rank(block, place) == 0 or 2 * sum(level_in(value) is not None for value in values) >= len(
            values
        ):
            columns.level = [place]
            return
    for place in range(block.width):
        if {"level", "niveau", "nivel"} & {*words(block.heading(place))}:
            columns.note = f"{block.label(place)} was not taken for card levels."


def _holds_ids(values: list[str]) -> bool:
    """Numbers, codes or addresses. `Sample Pupil 1` is none of those."""
    return 2 * sum(bool(re.fullmatch(r"\S*[\d@]\S*|[\d\s]+", value[:200])) for value in values) > len(values)


def _by_content(block: Block) -> Columns:
    """With no headings, we read only what can mean one thing: a column of names, and `level 2` in words."""
    rows = Block(block.sheet, None, [line for line in block.lines if not is_title(" ".join(line.filled))])
    used = {place: rows.values(place) for place in range(rows.width) if rows.values(place)}
    if len(used) <= 1:
        return Columns(
            list(used) or [0], doubt=_not_a_list([cell for cells in used.values() for cell in cells])
        )
    columns, unclear = Columns(), False
    for place, values in used.items():
        counts = [value.strip("().") for value in values] == [str(n + 1) for n in range(len(values))]
        if all(re.fullmatch(LEVEL_IN_WORDS, value, re.IGNORECASE) for value in values) and not columns.level:
            columns.level = [place]
        elif counts and (len(values) > 4 or not values[0].isdecimal()):
            continue
        elif any(level_in(value) for value in values):
            unclear = True  # a level, a year or a table?
        elif not all(_holds_ids([value]) or not re.search(r"\w", value) for value in values):
            columns.name.append(place)
    if len(rows.lines) == 1 and len(columns.name) > 1:
        columns.doubt = "is all on one line. Put each name on a line of its own."
    elif unclear or len(columns.name) != 1:
        columns.doubt = (
            "seems to have columns, so it needs a row of headings above them, such as `name, level`."
        )
    del columns.name[1:]
    return columns


def _not_a_list(lines: list[str]) -> str:
    first = words(lines[0]) if lines else []
    if first == ("level",):
        return "has levels, but no column called `name`."
    if len(first) > 1 and all(map(meaning, first)) and "level" in first:
        return "needs a comma or a tab between its columns, in the headings above them and on every line."
    if len(lines) == 1 and not is_item(lines[0]):
        return "is all on one line. Put each name on a line of its own."
    return ""
