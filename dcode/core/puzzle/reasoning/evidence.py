"""Which cases to show beside a reason: those that fail, and those that fit if there is room for them all."""

from itertools import islice

from dcode.core.puzzle.clues import has_cases
from dcode.core.puzzle.reasoning.deductions import MOST_ROWS, considered, view_of
from dcode.core.puzzle.reasoning.glyphs import MOST_SHOWN, CaseRow, case_row
from dcode.core.puzzle.reasoning.grounds import (
    Clash,
    Compared,
    Fails,
    OnlyWays,
    Partners,
    Reason,
    Shared,
    ShortOfDice,
)
from dcode.core.puzzle.reasoning.notes import Case, Notebook, Notes
from dcode.core.puzzle.reasoning.premises import afresh, settled
from dcode.core.puzzle.statements import Calculation, Statement

NEAR_MISSES = 3  # beside a list of the only ways
LONGEST_DRAWN = 60  # characters in a statement
DRAWN = ("sign", "number", "shows")  # the unknowns that a row can hold


def ways_left(book: Notebook, reason: Reason, most: int = MOST_ROWS) -> list[Case]:
    """The cases that fit a reason's statements, up to one more than `most`."""
    fitting = considered(book, reason.before, reason.method, reason.uses)
    return list(islice(book.cases(fitting, view_of(book, "read", reason.uses)), most + 1))


def case_rows(book: Notebook, reason: Reason) -> tuple[CaseRow, ...]:
    cited: list[Statement] = [s for index in reason.uses if has_cases(s := book.card.statements[index])]
    if not cited or any(len(str(statement)) > LONGEST_DRAWN for statement in cited):
        return ()
    failed: list[Case]
    match reason.ground:
        case OnlyWays() if reason.uses[1:]:
            fit, failed = ways_left(book, reason, MOST_SHOWN), []
            if len(fit) > MOST_SHOWN:
                fit = list(reason.ground.cases)
        case OnlyWays(cases):
            fit, failed = list(cases), _near_misses(book, reason, cases)
        case Compared(part):
            cited, failed = [part], _tried(reason)
            fit = ways_left(book, reason, NEAR_MISSES) if part in book.card.statements else []
            fit = fit if len(fit) <= NEAR_MISSES else []
        case Fails() | ShortOfDice() | Shared():
            fit, failed = ways_left(book, reason, MOST_SHOWN), _failures(book, reason)
        case Partners():
            fit, failed = ways_left(book, reason, MOST_SHOWN), []
        case Clash():
            fit, failed = [], [{}]
        case _:
            return ()
    failed = failed[:MOST_SHOWN]
    fit = fit if len(fit + failed) <= MOST_SHOWN else []  # some of them would look like all of them
    rows = [case_row(cited, _certain(reason.before) | case, fits=False) for case in failed]
    rows += [case_row(cited, _certain(reason.after) | case, fits=True) for case in fit]
    return tuple(dict.fromkeys(rows))


def _certain(notes: Notes) -> Case:
    return {unknown: values[0] for unknown, values in notes.values.items() if len(values) == 1}


def _tried(reason: Reason) -> list[Case]:
    """Each value that goes, by itself."""
    return [{u: value} for u, gone in reason.gone.items() if u.kind in DRAWN for value in gone]


def _ways(book: Notebook, notes: Notes, index: int, most: int) -> list[Case]:
    return list(islice(book.cases(book.reading(notes, index), book.views[index]), most))


def _near_misses(book: Notebook, reason: Reason, cases: tuple[Case, ...]) -> list[Case]:
    """The other signs, if only a sign was missing; or else ways that need something crossed out."""
    if not isinstance(book.card.statements[reason.uses[0]], Calculation):
        return []
    if all(unknown.kind == "sign" for unknown in reason.finds):
        return _tried(reason)
    fresh = afresh(book, settled(book, reason.before, reason.uses))
    return [way for way in _ways(book, fresh, reason.uses[0], MOST_SHOWN) if way not in cases][:NEAR_MISSES]


def _failures(book: Notebook, reason: Reason) -> list[Case]:
    """Each value that goes, with the ways in which one calculation would have gone on from it."""
    tried, rows = _tried(reason), []
    if len(tried) > MOST_SHOWN:
        return tried
    lines = [index for index in reason.uses if isinstance(book.card.statements[index], Calculation)]
    notes = reason.before if reason.uses[1:] else afresh(book, settled(book, reason.before, reason.uses))
    for case in tried:
        supposed = book.learn(notes, {unknown: (value,) for unknown, value in case.items()})
        ways = (_ways(book, supposed, i, MOST_SHOWN + 1) for i in lines if case.keys() <= {*book.views[i]})
        rows += next(filter(None, ways), [case])
    return rows if len(rows) <= MOST_SHOWN else tried
