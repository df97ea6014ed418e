"""Each deduction as two sentences: why, and then what follows.

For each kind of step there are a few ways to say why, the fullest first. The first one that is short
enough is used. Cases that a sentence cannot hold go into a table.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product, zip_longest
from typing import NamedTuple

from dcode.core.puzzle.reasoning.deductions import MOST_ROWS, Deduction, cases_of
from dcode.core.puzzle.reasoning.notes import Case, Notebook, Notes
from dcode.core.puzzle.reasoning.techniques import MOST_LISTED
from dcode.core.puzzle.statements import Calculation, Comparison
from dcode.language.cases import Table, filled, how_many, table_of
from dcode.language.facts import Findings, clauses, either, findings, joined, leaned_on, shown, subject
from dcode.language.naming import pretty, statement_name
from dcode.language.sentences import clue_clash, clue_reason, clue_whys
from dcode.phrases import capital, listed, school

MOST_WORDS = 35
MOST_PIECES = 40  # counting each sign as a word too
STILL = "With what is left, "


class Reason(NamedTuple):
    why: str
    what: str
    table: Table | None = None

    @property
    def text(self) -> str:
        return f"{self.why} {self.what}".strip()


Why = tuple[str, Table | None]


def reason(book: Notebook, step: Deduction) -> Reason:
    if step.clashes:
        return Reason(_clash(book, step), "")
    if step.method == "suppose":
        return _suppose(book, step)
    found = findings(book, step)
    match [book.card.statements[index] for index in step.uses]:
        case [Comparison((str(colour), int(number)), ("=",))] if found.said() == f"{colour} is {number}":
            return Reason(f"The clue says {colour} = {number}.", f"So turn the {colour} die to {number}.")
        case [clue] if said := clue_reason(book, step, clue, found):
            return Reason(*said)
    return _shortened(list(_whys(book, step)), found, findings(book, step, brief=True))


def _shortened(whys: list[Why], full: Findings, brief: Findings) -> Reason:
    """The fullest reason that is short enough. Listed cases speak for themselves, so findings go first."""

    def accounts(found: Findings, fewest: int) -> list[str]:
        return [found.said(keep) for keep in range(len(found.main + found.lesser), max(1, fewest) - 1, -1)]

    choices = list(product(whys, accounts(full, len(full.main)) + accounts(brief, len(brief.main))))
    choices += [(why, what) for what in accounts(brief._replace(leftover=""), 1) for why in whys]
    for (why, table), what in choices:
        rows = len(table.rows) if table and why.startswith("The table shows") else 1
        opening = {1: "So", 2: "In both,"}.get(rows, "In every one,")
        said = Reason(why, f"{opening} {what}.", table)
        pieces = said.text.split()
        if (
            len(pieces) <= MOST_PIECES
            and sum(piece.strip("().,“”").isalnum() for piece in pieces) <= MOST_WORDS
        ):
            break
    return said


def _whys(book: Notebook, step: Deduction) -> Iterator[Why]:
    if step.method == "share":
        yield from _shared_die(book, step)
        return
    cases = cases_of(book, step)
    table = table_of(book, step, cases)
    cited = [book.card.statements[index] for index in step.uses]
    calculations = [statement for statement in cited if isinstance(statement, Calculation)]
    match cited if step.method != "dice" else []:
        case [Comparison() as clue]:
            yield from _comparison(book, step, clue, cases)
        case [_, *_] if len(calculations) == 1:
            yield from _calculation(book, step, calculations[0], cases, table)
        case [clue]:
            yield from ((why, None) for why in clue_whys(book, step, clue))
    yield from _together(book, step, cases, table)


def _since(book: Notebook, step: Deduction, cases: list[Case]) -> list[str]:
    """Openings that say why there are no other cases, the fullest first."""

    def suffices(notes: Notes) -> bool:
        return len(cases_of(book, step, notes)) == len(cases)

    shows = {u: step.before.values[u] for u in book.every("shows")}
    known = step.method == "hand" and all(len(values) == 1 for values in shows.values())
    if known and suffices(book.learn(book.opening(), shows)):
        return [f"Since the dice show {listed(sorted(n for [n] in shows.values()))}, ", STILL]
    return _openings(leaned_on(book, step, suffices))


def _openings(facts: list[str] | None) -> list[str]:
    if facts is None:
        return [STILL]
    return [f"Since {joined(facts)}, ", STILL] if facts else [""]


def _goal(book: Notebook, calculation: Calculation) -> tuple[str, str]:
    """What a calculation asks, as a verb and the rest: `make`, `30 in the top row`."""
    name = statement_name(book.card, calculation)
    if isinstance(calculation.result, str):
        return "fit", name
    where = f" {'on' if name == 'the diagonal' else 'in'} {name}" if len(book.card.calculations) > 1 else ""
    return "make", school(calculation.result) + where


def _calculation(
    book: Notebook, step: Deduction, calculation: Calculation, cases: list[Case], table: Table
) -> Iterator[Why]:
    verb, goal = _goal(book, calculation)
    openings = _since(book, step, cases)
    ways = list(dict.fromkeys(filled(calculation, case) for case in cases))
    clues = [f"“{pretty(s)}”" for index in step.uses if (s := book.card.statements[index]) is not calculation]
    if len(ways) <= MOST_LISTED and len(cases) <= MOST_ROWS:
        ending = "s" * (len(ways) == 1)
        also = f" and also let{ending} {listed(clues)} come true" if clues else ""
        for since, aim in product(openings, (goal, re.sub(r" [io]n the .*", "", goal))):
            yield (
                capital(f"{since}only {listed(ways)} {verb}{ending} {aim}{also}."),
                table if table.header[1:] else None,
            )
    if not clues:
        left = " left" if openings != [""] else ""
        yield f"The table shows {how_many(cases)}{left} to {verb} {goal}.", table


def _comparison(book: Notebook, step: Deduction, clue: Comparison, cases: list[Case]) -> Iterator[Why]:
    ways = listed((filled(clue, case) for case in cases[:MOST_LISTED]), "or")
    can_be = f"{pretty(clue)} can only be {ways}."
    if len(cases) <= 3 and (dice := _dice_on_the_table(book, step, cases)):
        yield f"Since {dice}, {can_be}", None
    if not clue.has_arithmetic:
        yield from ((why, None) for why in clue_whys(book, step, clue))
    if len(cases) <= MOST_LISTED:
        for since in _since(book, step, cases):
            yield f"{since or 'The clue '}{can_be}", None


def _dice_on_the_table(book: Notebook, step: Deduction, cases: list[Case]) -> str:
    """`red is 6 and the other dice show 2 and 5`, if sharing out those numbers is all there is to it."""
    numbers = {u: step.before.values[u] for u in book.every("number")}
    taken = {u: values for u in book.every("shows") if len(values := step.before.values[u]) == 1}
    if any(len(values) > 1 for values in numbers.values()) or len(step.view) < 2:
        return ""
    if len(cases_of(book, step, book.learn(book.blank, numbers | taken))) > len(cases):
        return ""
    free = Counter(numbers.values()) - Counter(taken.values())
    dice = f"the {'other ' * bool(taken)}dice show {listed(sorted(n for [n] in free.elements()))}"
    return joined([*clauses(book, taken, book.blank), dice])


def _shared_die(book: Notebook, step: Deduction) -> Iterator[Why]:
    [square] = step.view
    names, needs, columns = [], [], []
    for index in step.uses:
        calculation = book.card.statements[index]
        assert isinstance(calculation, Calculation)
        cases = cases_of(book, replace(step, uses=(index,), view=tuple(book.views[index])))
        names.append(statement_name(book.card, calculation))
        needs.append(either(tuple(sorted({case[square] for case in cases}))))
        columns.append([filled(calculation, case, result=True) for case in cases])
    header = tuple(pretty(book.card.statements[index]) for index in step.uses)
    table = Table(header, tuple(zip_longest(*columns, fillvalue="")))
    yield f"{capital(names[0])} needs {square.name} to be {needs[0]}, but {names[1]} needs {needs[1]}.", table
    yield f"Only one number on {square.name} suits both of the lines through it.", table


def _together(book: Notebook, step: Deduction, cases: list[Case], table: Table) -> Iterator[Why]:
    names = listed(
        statement_name(book.card, book.card.statements[i]).removeprefix("the clue ") for i in step.uses
    )
    together = " together" * (len(step.uses) > 1)
    if len(cases) == 1 and step.method != "dice" and len(table.header) <= len(step.uses):
        yield f"Only one way fits {names}{together}: {listed(table.rows[0])}.", None
    yield f"The table shows {how_many(cases)} left to fit {names}{together}.", table
    count = ("this statement", "these two statements", "these three statements")[len(step.uses) - 1]
    yield f"The table shows {how_many(cases)} left to fit {count}{together}.", table
    yield f"The table shows {how_many(cases)} left.", table


def _clash(book: Notebook, step: Deduction) -> str:
    cited = [book.card.statements[index] for index in step.uses]
    names = [statement_name(book.card, statement) for statement in cited]
    opening = _openings(leaned_on(book, step, lambda notes: not book.fitting(notes, step.uses).dice))[0]
    match cited:
        case [Calculation() as calculation]:
            problem = f"there is no way to {' '.join(_goal(book, calculation))}"
        case [clue] if said := clue_clash(clue, opening):
            return said
        case [_]:
            problem = f"{names[0]} cannot be true"
        case _:
            problem = f"{listed(names)} cannot {'both' if len(names) == 2 else 'all'} be true"
    return capital(f"{opening}{problem}.")


def story(book: Notebook, chain: tuple[Deduction, ...] | list[Deduction]) -> str:
    """Several steps told as one, with no table beside them."""
    told = []
    for step in chain:
        said = reason(book, step)
        if said.why.startswith("The table shows"):
            names = listed(statement_name(book.card, book.card.statements[index]) for index in step.uses)
            said = Reason(f"Try every way to fit {names}.", said.what)
        told.append(said.text)
    return " ".join(told)


def _suppose(book: Notebook, step: Deduction) -> Reason:
    [unknown] = step.view
    [tried] = step.chain[0].before.values[unknown]
    why = f"Suppose {subject(book, unknown)} is {shown(tried)}. {story(book, step.chain)}"
    return Reason(why, f"That is a contradiction, so {findings(book, step).said()}.")
