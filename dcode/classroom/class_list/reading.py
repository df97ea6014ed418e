"""What was read from a class list, and the words that tell the teacher so."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dcode.core.puzzle.recipes import LEVELS
from dcode.errors import BadInput
from dcode.files.records import tidy_name
from dcode.phrases import counted

LONGEST_NAME = 100
MOST_PROBLEMS = 10
MOST_IN_A_LINE = 5
NONE = "none"  # in place of a column


class Pupil(NamedTuple):
    name: str
    level: int | None = None
    language: str = ""  # a code, or empty for the default


@dataclass(frozen=True)
class Choices:
    """What the teacher has settled, so that it is not guessed."""

    columns: Mapping[str, str] = field(default_factory=dict)  # for name, surname, level or language
    sheets: Sequence[str] = ()
    encoding: str | None = None


@dataclass
class ListEntry:
    """One row of the list, whether or not it is a pupil."""

    sheet: str  # empty if the file has only one
    row: int
    cells: list[str]
    name: str
    level: str = ""  # as typed, unless it is one of ours: then its digit
    left_out: str = ""  # why
    unsure: str = ""  # why the teacher must look before it is used
    remark: str = ""
    language: str = ""

    @property
    def where(self) -> str:
        return f"sheet {self.sheet}, row {self.row}" if self.sheet else f"row {self.row}"

    @property
    def problem(self) -> str:
        """Why no sheet can be made for this row, if it is not left out."""
        if self.left_out or self.unsure:
            return "" if self.left_out else self.unsure
        if not self.name:
            return "there is a level but no name." if self.level else "there is no name."
        if len(self.name) > LONGEST_NAME:
            return f"a name may have {LONGEST_NAME} letters at most."
        if self.level and self.level not in map(str, LEVELS):
            return f"the level is {quoted(self.level)}. Use 1, 2, 3 or 4, or leave it empty."
        return ""

    def mend(self, *, keep: bool | None = None, name: str | None = None, level: str | None = None) -> None:
        """The teacher has the last word."""
        if name is not None:
            self.name, self.unsure, self.remark = tidy_name(name), "", ""
        if level is not None:
            self.level = level
        if keep is not None:
            self.left_out, self.unsure = ("", "") if keep else ("you unticked it", self.unsure)


class Question(NamedTuple):
    about: Literal["encoding", "columns", "sheets", "file"]
    words: str


@dataclass
class ListReading:
    file: str
    entries: list[ListEntry] = field(default_factory=list)
    question: Question | None = None  # no pupils are given until the teacher has chosen
    how: list[str] = field(default_factory=list)  # sentences on the columns, sheets and encoding
    # What there is to choose from, each with its label, and what was used.
    columns: dict[str, str] = field(default_factory=dict)
    used: dict[str, str] = field(default_factory=dict)
    sheets: dict[str, bool] = field(default_factory=dict)
    encodings: dict[str, str] = field(default_factory=dict)
    encoding: str = ""

    def pupils(self) -> list[Pupil]:
        """In the order listed. One bad row refuses the list, so that nobody goes without a sheet."""
        if self.question:
            raise BadInput(self.question.words)
        problems = [f"{self.file}, {entry.where}: {entry.problem}" for entry in self.entries if entry.problem]
        if problems:
            raise BadInput("\n".join(_first(problems, MOST_PROBLEMS, "...and {} more.")))
        kept = [entry for entry in self.entries if not entry.left_out]
        pupils = [Pupil(e.name, int(e.level) if e.level else None, e.language) for e in kept]
        if not pupils:
            raise BadInput(" ".join([f"{self.file} has no names in it.", *self._rows_in_brief()]))
        return pupils

    def find(self, row: str) -> ListEntry:
        """The entry for `7`, or for `Autumn:7`."""
        sheet, _, number = (part.strip().casefold() for part in row.rpartition(":"))
        found = [
            e
            for e in self.entries
            if str(e.row) == number and (not sheet or e.sheet.casefold() in (sheet, ""))
        ]
        if len(found) > 1:
            raise BadInput(f"Several sheets have a row {number}. Say which, as in {found[0].sheet}:{number}.")
        if not found:
            raise BadInput(f"{self.file} has no row {quoted(row)} that could be a pupil.")
        return found[0]

    def summary(self) -> str:
        """What was read, and from where."""
        count = sum(not entry.left_out for entry in self.entries)
        return " ".join([f"{self.file}: {counted(count, 'pupil')}.", *self.how])

    def line(self) -> str:
        """The summary, and the first few of the rows that were left out or need a look."""
        return " ".join([self.summary(), *self._rows_in_brief()])

    def notes(self) -> dict[str, list[str]]:
        """Every row that was left out, and every one that needs a look, under those two titles."""
        out = [f"{_named(entry)} ({entry.left_out})" for entry in self.entries if entry.left_out]
        look = [f"{_named(e)} ({e.remark})" for e in self.entries if e.remark and not e.left_out]
        return {title: rows for title, rows in (("Left out", out), ("Check", look)) if rows}

    def _rows_in_brief(self) -> list[str]:
        return [
            f"{title}: {'; '.join(_first(rows, MOST_IN_A_LINE, 'and {} more'))}."
            for title, rows in self.notes().items()
        ]


def quoted(text: str) -> str:
    """Someone's words inside ours: on one line, and not too long."""
    text = tidy_name(text[:200])
    return f"`{text[:39]}…`" if len(text) > 40 else f"`{text}`"


def _named(entry: ListEntry) -> str:
    return f"{entry.where} {quoted(entry.name or ' '.join(entry.cells))}"


def _first(items: list[str], most: int, rest: str) -> list[str]:
    return items if len(items) <= most else [*items[:most], rest.format(f"{len(items) - most:,}")]
