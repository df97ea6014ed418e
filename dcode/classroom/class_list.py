"""A teacher's list of pupils."""

import re
import unicodedata
from typing import NamedTuple

from dcode.errors import BadInput
from dcode.files.records import tidy_name
from dcode.files.tables import Row, Source, read_table

LONGEST_NAME = 100
MOST_PROBLEMS = 10
COLUMNS = {
    "name": ["full name", "pupil name", "student name", "pupil", "student", "names", "team"],
    "first": ["first name", "forename", "given name", "first names", "legal forename"],
    "last": ["last name", "surname", "family name", "legal surname"],
    "level": ["card level", "levels"],
}


class Pupil(NamedTuple):
    name: str
    level: int | None = None


def read_class(source: Source) -> list[Pupil]:
    """The pupils in the order listed. One bad row refuses the list, so that nobody goes without a sheet."""
    table = read_table(source, COLUMNS, needs=["name", "first", "last"], plain="name")
    if not table.columns and table.rows:
        _check_only_names(table.name, [row.cells["name"] for row in table.rows])
    pupils, problems = [], []
    for row in table.rows:
        if row.cells["name"].startswith("```") or row.cells["first"].startswith("```"):
            continue  # the fence round a list that was copied from a chat
        try:
            pupils.append(_pupil(row))
        except BadInput as error:
            problems.append(str(error))
    if problems:
        more = [f"...and {len(problems) - MOST_PROBLEMS} more."] if len(problems) > MOST_PROBLEMS else []
        raise BadInput("\n".join(problems[:MOST_PROBLEMS] + more))
    if not pupils:
        raise BadInput(f"{table.name} has no names in it.")
    return pupils


def _check_only_names(file: str, lines: list[str]) -> None:
    """A list with no headings is a name a line. Pasted columns would print as a pupil called `Sam 2`."""
    if lines[0].lower() == "level":
        raise BadInput(f"{file} has levels, but no column called `name`.")
    numbered = sum(bool(re.search(r"^\d+\t|[\t,;] ?\d+$", line)) for line in lines)
    if 2 * numbered > len(lines) or re.fullmatch(r"names? +levels?", lines[0].lower()):
        raise BadInput(
            f"{file} seems to have columns. Put headings above them, such as `name, level`, "
            "with a comma or a tab between the columns on every line."
        )
    if len(lines) == 1 and lines[0].count(",") > 1:
        raise BadInput(f"{file} is all on one line. Put each name on a line of its own.")


def _pupil(row: Row) -> Pupil:
    if row.problem:
        raise BadInput(row.problem)
    whole, first, last, level = (row.cells[column] for column in COLUMNS)
    # Beside a surname and nothing else, a column called Name holds first names.
    is_whole = whole and (first or last in whole.replace(",", " ").split() or f" {last}" in whole or not last)
    name = tidy_name(whole if is_whole else f"{first or whole} {last}")
    if not name:
        raise BadInput(f"{row.where}: there is a level but no name.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"{row.where}: a name may have {LONGEST_NAME} letters at most.")
    number = re.fullmatch(
        r"(?:level|l)?\s*0?([1-4])(?:[.,]0+)?", unicodedata.normalize("NFKC", level).lower()
    )
    if level and not number:
        raise BadInput(f"{row.where}: the level is `{level[:20]}`. Use 1, 2, 3 or 4, or leave it empty.")
    return Pupil(name, int(number[1]) if number else None)
