"""Which columns hold the names, levels and languages: by heading, by content, or as the teacher says."""

import re
from dataclasses import dataclass, field, replace

from dcode.classroom.class_list.blocks import Block, letter
from dcode.classroom.class_list.cells import LEVEL_IN_WORDS, is_item, is_title, level_in
from dcode.classroom.class_list.headings import NAMES, Kind, meaning, words
from dcode.classroom.class_list.reading import Choices, quoted

NO_HEADINGS = "needs a row of headings above its columns, in words that we know, such as `name, level`."
ONE_LINE = "is all on one line. Put each name on a line of its own."


@dataclass
class Columns:
    """Places, from 0. Where several are listed for a name, the first that is filled is read."""

    name: list[int] = field(default_factory=list)  # a whole name, or a first name
    surname: list[int] = field(default_factory=list)
    second_surname: list[int] = field(default_factory=list)
    level: list[int] = field(default_factory=list)
    language: list[int] = field(default_factory=list)
    doubt: str = ""  # why the teacher must choose
    settled_by: str = ""  # the choice, other than that of the names, which ends the doubt
    note: str = ""
    hopeless: bool = False  # no choice of columns would settle the doubt


def choose(block: Block, choices: Choices) -> Columns:
    """Our guess, overruled by whatever the teacher has chosen."""
    columns = _by_headings(block) if block.header else _by_content(block)
    if columns.hopeless:
        return columns
    if "name" in choices.columns:
        # A surname is joined to it unasked only if it is a first name, or the column that we had found.
        asked = block.find(choices.columns["name"]) or []
        ours = asked == columns.name[:1] or not columns.name or bool({*asked} & {*block.under("first")})
        others = Columns(level=columns.level, language=columns.language, note=columns.note)
        columns = replace(columns, doubt="") if ours else others
    for part, column in choices.columns.items():
        places = block.find(column)
        if places is None:
            there = ", ".join(block.label(place) for place in range(min(block.width, 12)))
            return Columns(doubt=f"has no column {quoted(column)}. It has {there}.")
        if places != getattr(columns, part)[:1]:
            setattr(columns, part, places)
            columns.second_surname = [] if part == "surname" else columns.second_surname
        columns.note = "" if part == "level" else columns.note
        columns.doubt = "" if part == columns.settled_by else columns.doubt
    columns.surname = [place for place in columns.surname if place not in columns.name]
    if not (columns.name or columns.surname or columns.doubt):
        columns.doubt = "needs a column of names."
    return columns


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
    for beside in (place + 1 for place in columns.name[:1] if not columns.surname):
        if not block.heading(beside) and _could_be_names(block, beside):
            columns.doubt = f"has no heading over column {letter(beside)}, which may hold half of each name."
            columns.settled_by = "surname"
    _add_level(block, columns)
    # In a gradebook, `Lengua` is a subject, and holds marks.
    columns.language = [place for place in block.under("language") if not _holds_ids(block.values(place))][:1]
    for place in (*columns.level, *columns.surname[:1], *columns.name[:1]):
        same = words(block.heading(place))
        if sum(words(block.heading(other)) == same for other in range(block.width)) > 1:
            columns.doubt, columns.settled_by = f"has two columns called {block.label(place)}.", ""
            columns.note = f"Only one of the columns called {block.label(place)} was read."
    return columns


def _other_names(block: Block) -> bool:
    return any(_could_be_names(block, place) for place in range(block.width))


def _could_be_names(block: Block, place: int) -> bool:
    """Whether a column whose heading means nothing to us is mostly of different words."""
    values = [] if meaning(block.heading(place)) else block.values(place)
    return 2 * len({*values}) > len(block.lines) and not _holds_ids(values)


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
            may_be_a_year = words(block.heading(place)) in (("stufe",), ("niveau",), ("nivel",))
            if may_be_a_year and len(values) > 2 and len({*values}) == 1 and not columns.doubt:
                columns.doubt = (
                    f"has only {quoted(values[0])} under {block.label(place)}: a year, or a level?"
                )
                columns.settled_by = "level"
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
        doubt = _not_a_list([cell for cells in used.values() for cell in cells])
        return Columns(list(used) or [0], doubt=doubt, hopeless=bool(doubt))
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
        columns.doubt, columns.hopeless = ONE_LINE, len(columns.name) > 2
    elif unclear or len(columns.name) != 1:
        columns.doubt = NO_HEADINGS
        columns.settled_by = "level" if len(columns.name) == 1 else ""
    del columns.name[1:]
    return columns


def _not_a_list(lines: list[str]) -> str:
    first = words(lines[0]) if lines else []
    if first == ("level",):
        return "has levels, but no column called `name`."
    if len(first) > 1 and all(map(meaning, first)) and "level" in first:
        return "needs a comma or a tab between its columns, in the headings above them and on every line."
    if len(lines) == 1 and not is_item(lines[0]):
        return ONE_LINE
    return ""
