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
    "name": ["full name", "pupil name", "student name", "pupil", "student", "child", "names", "team"],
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
    if not table.columns and table.rows and table.rows[0].cells["name"].lower() == "level":
        raise BadInput(f"{table.name} has levels, but no column called `name`.")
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
