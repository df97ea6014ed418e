"""Which of a workbook's sheets hold a class."""

import re
from collections.abc import Callable

from dcode.classroom.class_list import cells
from dcode.classroom.class_list.blocks import merit
from dcode.classroom.class_list.headings import STAFF, vocabulary, words
from dcode.classroom.class_list.reading import Choices, ListReading, quoted
from dcode.classroom.class_list.rows import GONE
from dcode.errors import BadInput
from dcode.files.sheets import Worksheet
from dcode.phrases import listed

NOT_A_CLASS = STAFF | GONE | vocabulary("note notas notizen readme instruction info cover help settings key")
CLASS_CODE = r"(?i)(?:class |year |y)?\d{1,2} ?[a-z]{1,2}"


def choose_sheets(reading: ListReading, sheets: list[Worksheet], choices: Choices) -> list[Worksheet]:
    for title in choices.sheets:
        if _key(title) not in (_key(sheet.title) for sheet in sheets):
            titles = [quoted(sheet.title) for sheet in sheets if sheet.title]
            there = f"Its sheets are {listed(titles)}." if titles else "It is not a workbook."
            raise BadInput(f"{reading.file} has no sheet called {quoted(title)}. {there}")
    if wanted := {*map(_key, choices.sheets)}:
        why_not = {sheet.title: "" if _key(sheet.title) in wanted else "not chosen" for sheet in sheets}
    else:
        why_not = _why_not_read(sheets, choices)
    chosen = [sheet for sheet in sheets if not why_not[sheet.title]]
    if len(sheets) > 1:
        reading.sheets = {title: not why for title, why in why_not.items()}
    if chosen and chosen[0].title:
        reading.how.append(f"From sheet{'s' * (len(chosen) > 1)} {listed(quoted(s.title) for s in chosen)}.")
    if unread := [f"{quoted(title)} ({why})" for title, why in why_not.items() if why]:
        reading.how.append(f"Not read: {listed(unread)}.")
    return chosen


def _key(title: str) -> str:
    return title.strip().casefold()


def _why_not_read(sheets: list[Worksheet], choices: Choices) -> dict[str, str]:
    """Sheets are dropped for each reason in turn, but never the last of them."""

    def names(sheet: Worksheet) -> int:
        return sum(not cells.is_title(" ".join(line.filled)) for line in sheet.lines[:100])

    def is_about_something_else(sheet: Worksheet) -> bool:
        said = {*words(sheet.title)} - {"list", "read", "me"}
        return bool(said) and said <= NOT_A_CLASS

    def is_a_list(sheet: Worksheet) -> bool:
        return bool(merit(sheet.lines, choices) or re.fullmatch(CLASS_CODE, sheet.title))

    why_not = {sheet.title: "" for sheet in sheets}
    reasons: dict[str, Callable[[Worksheet], bool]] = {
        "no class, by its title": is_about_something_else,
        "no heading for names": lambda sheet: not is_a_list(sheet),
        "only notes": lambda sheet: names(sheet) == 0,
        "only one line": lambda sheet: names(sheet) == 1 and not is_a_list(sheet),
    }
    for why, fails in reasons.items():
        left = [sheet for sheet in sheets if not why_not[sheet.title]]
        failed = [sheet for sheet in left if len(left) > 1 and fails(sheet)]
        why_not |= {sheet.title: why for sheet in failed if len(failed) < len(left)}
    return why_not
