"""One deduction: cite a few statements, look at a few unknowns, and keep only the values that can fit."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, islice
from math import log2
from typing import NamedTuple

from dcode.core.puzzle.clues import PLAIN_CLUES, has_cases
from dcode.core.puzzle.reasoning.notes import Case, Facts, Notebook, Notes
from dcode.core.puzzle.space import Placements
from dcode.core.puzzle.statements import Calculation, Comparison, Unknown

CROWDED = 12  # statements
FEW = 4  # deductions
MOST_ROWS = 216  # of cases, in a table


class Deduction(NamedTuple):
    """`method` is how the statements are used:

    - `read`: see what they allow for the unknowns that they speak of;
    - `hand`: read one statement while bearing in mind which dice there are to go round;
    - `share`: read two calculations one at a time, and compare what they allow for their shared square;
    - `dice`: see which whole dice, colour and number together, they allow on each square;
    - `suppose`: try one value, and follow a `chain` of deductions to a contradiction.
    """

    method: str
    uses: tuple[int, ...]
    view: tuple[Unknown, ...]  # the unknowns looked at
    before: Notes
    after: Notes
    found: Facts
    effort: float
    chain: tuple["Deduction", ...] = ()

    @property
    def clashes(self) -> bool:
        return not self.after.dice

    @property
    def depth(self) -> int:
        """How many things must be held in mind at once, from 1 to 3; 4 for a supposition."""
        return {"share": 1, "dice": max(2, len(self.uses)), "suppose": 4}.get(self.method, len(self.uses))

    @property
    def settled(self) -> set[str]:
        """The kinds of unknown that are left with one value."""
        return {u.kind for u, now in self.after.values.items() if len(now) < 2 <= len(self.before.values[u])}

    @property
    def cost(self) -> float:
        """A teacher takes the easiest step that settles something; failing that, one that rules out a lot."""
        if self.settled or self.clashes:
            return self.effort
        return self.effort + 6 - min(4, log2(self.before.remaining / self.after.remaining))


def deduce(
    book: Notebook, notes: Notes, method: str, uses: tuple[int, ...], stale: Facts | None = None
) -> Deduction | None:
    """What follows by this method from these statements; None if nothing does, or if fewer would do.

    `stale` is what a simpler method has found already, and so is not worth finding again.
    """
    book.spend(10)
    if method == "share":
        return _share(book, notes, uses)
    view = view_of(book, method, uses)
    fitting = considered(book, notes, method, uses)
    options = book.options(notes, view)
    left = book.survey(fitting, options)
    found = {u: values for u, values in left.items() if values != options[u]}
    if (fitting.dice and not found) or found == stale:
        return None
    after = book.learn(notes, found) if fitting.dice else notes.emptied()
    if len(uses) > 1 and any(
        _justifies(book, notes, fewer, after) for fewer in combinations(uses, len(uses) - 1)
    ):
        return None
    return Deduction(
        method, uses, view, notes, after, found, _effort(book, notes, method, uses, fitting, left)
    )


def considered(book: Notebook, notes: Notes, method: str, uses: tuple[int, ...]) -> Placements:
    """The placements that a step goes through. Plain reading forgets the rest of the card."""
    if method in ("read", "share") and len(uses) == 1 and _leads(book, uses[0]):
        return book.reading(notes, uses[0])
    return book.fitting(notes, uses)


def _leads(book: Notebook, index: int) -> bool:
    return has_cases(book.card.statements[index])


def all_in_sight(book: Notebook, notes: Notes, view: tuple[Unknown, ...]) -> bool:
    """Whether sharing out the dice is easy: all their numbers are known, or all are in view."""
    dice = len(book.card.squares)
    known = Counter(u.kind for u, values in notes.values.items() if len(values) == 1)
    return dice in (known["number"], known["shows"], sum(unknown.kind != "sign" for unknown in view))


def view_of(book: Notebook, method: str, uses: tuple[int, ...]) -> tuple[Unknown, ...]:
    if method == "dice":
        signs = [unknown for index in uses for unknown in book.views[index] if unknown.kind == "sign"]
        return (*book.every("die"), *dict.fromkeys(signs))
    if len(uses) == 1:
        return book.views[uses[0]]
    # Beside a calculation or a comparison, a clue such as `use 3` only strikes out some of its cases.
    leading = [index for index in uses if _leads(book, index)] or uses
    return tuple(dict.fromkeys(unknown for index in leading for unknown in book.views[index]))


def _justifies(book: Notebook, notes: Notes, uses: tuple[int, ...], after: Notes) -> bool:
    sums, dice = book.fitting(notes, uses)
    return dice & after.dice == dice and all(signs & after.signs == signs for signs, _ in sums)


def cases_in(book: Notebook, step: Deduction) -> int:
    """How many cases a pupil must go through. A plain clue such as `red > blue` or `no 4` takes none."""
    match [book.card.statements[index] for index in step.uses]:
        case [Calculation() | Comparison(has_arithmetic=True)] | [_, _, *_] if step.method != "share":
            fitting = considered(book, step.before, step.method, step.uses)
            return book.count_cases(fitting, book.options(step.before, step.view))
    return 0


def _effort(
    book: Notebook,
    notes: Notes,
    method: str,
    uses: tuple[int, ...],
    fitting: Placements,
    left: Facts,
) -> float:
    """A guess at how hard a step feels: a little for the kind of statement, and more for each case."""
    view = tuple(left)
    if method == "dice" or len(uses) > 1:
        return 3 * len(uses) + 4 * (method == "dice") + book.count_cases(fitting, left) / 2
    if method == "hand":
        return _effort(book, notes, "read", uses, fitting, left) + (
            0.25 if all_in_sight(book, notes, view) else 6
        )
    match statement := book.card.statements[uses[0]]:
        case Comparison(has_arithmetic=False):
            return 1.5 if len(view) == 1 else 2.5 + sum(len(notes.values[u]) > 1 for u in view) / 2
        case Comparison():
            return 4 + book.count_cases(fitting, left) / 2
        case Calculation():
            return 2 + book.count_cases(fitting, left) / 2
    _, _, effort = PLAIN_CLUES[type(statement)]
    return effort


def _share(book: Notebook, notes: Notes, uses: tuple[int, ...]) -> Deduction | None:
    shared = tuple(unknown for unknown in book.views[uses[0]] if unknown in book.views[uses[1]])
    if not shared or len(notes.values[shared[0]]) < 2:
        return None
    fittings = [considered(book, notes, "share", (index,)) for index in uses]
    first, second = (book.survey(fitting, book.options(notes, shared))[shared[0]] for fitting in fittings)
    both = tuple(number for number in first if number in second)
    if len(both) != 1 or both in (first, second):
        return None
    cases = sum(map(book.count_cases, fittings, (book.options(notes, book.views[index]) for index in uses)))
    found = {shared[0]: both}
    return Deduction("share", uses, shared, notes, book.learn(notes, found), found, 3 + cases / 3)


def available(book: Notebook, notes: Notes, among: list[int]) -> Iterator[list[Deduction]]:
    """The deductions that can be made now: the shallowest first, and deeper ones only if asked."""

    def each(method: str, size: int, indices: list[int]) -> list[Deduction]:
        made = filter(None, (deduce(book, notes, method, uses) for uses in combinations(indices, size)))
        # Forty statements make ten thousand triples, so on a crowded card the first few must do.
        return list(islice(made, FEW if size > 1 and len(indices) > CROWDED else None))

    singles = each("read", 1, among)
    yield [deduction for deduction in singles if deduction.cost <= 3]
    narrowing = [d.uses[0] for d in singles if isinstance(book.card.statements[d.uses[0]], Calculation)]
    plain = {deduction.uses: deduction.found for deduction in singles}
    unsettled = [i for i in among if _leads(book, i) and any(notes.values[u][1:] for u in book.views[i])]
    in_hand = [deduce(book, notes, "hand", (i,), plain.get((i,))) for i in unsettled]
    yield [*singles, *each("share", 2, narrowing), *filter(None, in_hand)]
    # A statement that every remaining placement fits has nothing more to give.
    live = [index for index in among if book.rules_out(notes, index)]
    pairs = each("read", 2, live)
    yield [deduction for deduction in pairs if deduction.settled and deduction.effort < 10]
    yield pairs + each("dice", 1, live) + each("dice", 2, live)
    # Whole dice show all that reading does. So if only a few triples give anything, only those need reading.
    triples = each("dice", 3, live)
    if len(triples) < FEW:
        yield [*filter(None, (deduce(book, notes, "read", triple.uses) for triple in triples)), *triples]
    else:
        yield each("read", 3, live) + triples


def cases_of(book: Notebook, step: Deduction) -> list[Case]:
    """The cases that a step goes through."""
    fitting = considered(book, step.before, step.method, step.uses)
    return list(islice(book.cases(fitting, step.view), MOST_ROWS + 1))
