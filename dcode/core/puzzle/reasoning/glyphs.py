"""The cases behind a step, as little rows of dice. They hold no words, so every language draws the same."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dcode.core.puzzle.clues import has_cases
from dcode.core.puzzle.reasoning.notes import Case
from dcode.core.puzzle.statements import (
    Calculation,
    Comparison,
    Expression,
    Operation,
    Statement,
    Unknown,
    speaks_of,
)

MOST_SHOWN = 8  # rows for one step


class Glyph(NamedTuple):
    """One thing in a row. Its `kind` is one of:

    - `die`: `value` is its number, or None for any; `colour` is None while that is open;
    - `sign`: a white die; `value` is one of + - * /, or None for any;
    - `number`: a printed number;
    - `printed`: a printed sign, or a bracket;
    - `relation`: one of = != < > <= >=.
    """

    kind: str
    value: int | str | None
    colour: str | None = None


class CaseRow(NamedTuple):
    """One case, which fits or is struck out. It has a part for each statement, such as `5 × 6 = 30`."""

    parts: tuple[tuple[Glyph, ...], ...]
    fits: bool


def case_row(statements: Iterable[Statement], case: Case, *, fits: bool) -> CaseRow:
    """Statements with a case written in. Whatever the case leaves open is a blank die."""
    return CaseRow(tuple(tuple(_glyphs(s, case)) for s in statements if has_cases(s)), fits)


def _glyphs(statement: Statement, case: Case) -> Iterator[Glyph]:
    if isinstance(statement, Calculation):
        nested = len(statement.signs) - 1  # a run is worked left to right, and brackets say so
        yield from [Glyph("printed", "(")] * nested
        yield _term(statement.operands[0], case)
        for index, (sign, term) in enumerate(zip(statement.signs, statement.operands[1:], strict=True)):
            white = isinstance(sign, int)
            yield Glyph("sign", case.get(Unknown("sign", sign))) if white else Glyph("printed", sign)
            yield _term(term, case)
            yield from [Glyph("printed", ")")] * (index < nested)
        yield from (Glyph("relation", "="), _term(statement.result, case))
    elif isinstance(statement, Comparison):
        yield from _expression(statement.sides[0], case)
        for _, relation, side in statement.links:
            yield Glyph("relation", relation)
            yield from _expression(side, case)
    else:
        yield from (Glyph("die", case.get(u), u.name) for u in speaks_of(statement))


def _term(term: str | int, case: Case) -> Glyph:
    if isinstance(term, int):
        return Glyph("number", term)
    return Glyph("die", case.get(Unknown("number", term)), case.get(Unknown("colour", term)))


def _expression(expression: Expression, case: Case) -> Iterator[Glyph]:
    if isinstance(expression, Operation):
        for sign, term in zip(("", *expression.signs), expression.terms, strict=True):
            bracketed = expression.brackets(term)
            yield from [Glyph("printed", sign)] * bool(sign) + [Glyph("printed", "(")] * bracketed
            yield from _expression(term, case)
            yield from [Glyph("printed", ")")] * bracketed
    elif isinstance(expression, str):
        yield Glyph("die", case.get(Unknown("shows", expression)), expression)
    else:
        yield Glyph("number", expression)
