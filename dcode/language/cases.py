"""The cases that a reason goes through, written out in numbers and signs."""

from typing import NamedTuple

from dcode.core.puzzle.clues import has_cases
from dcode.core.puzzle.reasoning.deductions import MOST_ROWS
from dcode.core.puzzle.reasoning.evidence import ways_left
from dcode.core.puzzle.reasoning.grounds import Fails, Reason, Shared, ShortOfDice
from dcode.core.puzzle.reasoning.notes import Case, Notebook
from dcode.core.puzzle.statements import Calculation, Statement
from dcode.language.naming import pretty, statement_name, with_numbers, working
from dcode.phrases import school


class Table(NamedTuple):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


def filled(statement: Statement, case: Case, *, result: bool = False) -> str:
    """A statement with one case's numbers and signs written in."""
    values = {unknown.name: value for unknown, value in case.items()}
    if not isinstance(statement, Calculation):
        return with_numbers(statement, values)
    terms = [
        values[term] if isinstance(term, str) else term for term in (*statement.operands, statement.result)
    ]
    left = working(terms[:-1], [values[sign] if isinstance(sign, int) else sign for sign in statement.signs])
    return f"{left} = {school(terms[-1])}" if result or isinstance(statement.result, str) else left


def table_of(book: Notebook, reason: Reason) -> Table | None:
    """The ways that still fit, for a step that takes statements together and does not list them."""
    columns = [s for index in reason.uses if has_cases(s := book.card.statements[index])]
    if not columns or not reason.uses[1:] or not isinstance(reason.ground, Fails | ShortOfDice | Shared):
        return None
    cases = ways_left(book, reason)[:MOST_ROWS]
    rows = tuple(tuple(filled(statement, case, result=True) for statement in columns) for case in cases)
    header = (statement_name(book.card, s) if isinstance(s, Calculation) else pretty(s) for s in columns)
    return Table(tuple(header), rows)
