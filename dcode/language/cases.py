"""The cases that a deduction goes through, written out for a sentence or a table."""

from typing import NamedTuple

from dcode.core.puzzle.clues import has_cases
from dcode.core.puzzle.reasoning.deductions import MOST_ROWS, Deduction, cases_of
from dcode.core.puzzle.reasoning.glyphs import MOST_SHOWN, CaseRow, case_row
from dcode.core.puzzle.reasoning.notes import Case, Notebook
from dcode.core.puzzle.statements import Calculation, Statement
from dcode.language.facts import shown, subject
from dcode.language.naming import pretty, with_numbers, working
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


def table_of(book: Notebook, step: Deduction, cases: list[Case]) -> Table:
    """A column for each statement that the cases fill in, or else for each unknown."""
    cited = [book.card.statements[index] for index in step.uses]
    columns = [s for s in cited if has_cases(s)]
    if step.method == "dice" or not columns:
        header = tuple(subject(book, unknown).removeprefix("the ") for unknown in step.view)
        return Table(header, tuple(tuple(shown(case[u]) for u in step.view) for case in cases[:MOST_ROWS]))
    rows = tuple(tuple(filled(s, case, result=True) for s in columns) for case in cases[:MOST_ROWS])
    return Table(tuple(map(pretty, columns)), rows)


def rows_of(book: Notebook, step: Deduction) -> tuple[CaseRow, ...]:
    cited = [book.card.statements[index] for index in step.uses]
    if step.chain or step.method in ("share", "dice") or not any(map(has_cases, cited)):
        return ()
    failed = [{u: v} for u, left in step.found.items() for v in step.before.values[u] if v not in left]
    rows = [case_row(cited, case, fits=True) for case in cases_of(book, step)[: MOST_SHOWN - 2]]
    return (*rows, *(case_row(cited, case, fits=False) for case in failed[:2]))


def how_many(cases: list[Case]) -> str:
    if len(cases) > MOST_ROWS:
        return "the first of the many ways"
    return {1: "the only way", 2: "both ways"}.get(len(cases), f"all {len(cases)} ways")
