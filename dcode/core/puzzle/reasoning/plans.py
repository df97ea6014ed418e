"""Choose the deductions: always the easiest on offer, and then leave out those that turned out idle."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.memory import remembered
from dcode.core.puzzle.reasoning.deductions import Deduction, available, cases_of, deduce
from dcode.core.puzzle.reasoning.notes import Notebook, Notes, OutOfWork
from dcode.core.puzzle.statements import Signs, Unknown

Goal = Callable[[Notes], bool]
STEP_EFFORT = 2  # what it costs to read one more step, however easy
SUPPOSITIONS_TRIED = 4
LONG = 60  # characters in a statement


class Plan(NamedTuple):
    """When the work runs out the steps are still sound, but some may be missing, and some may be idle."""

    steps: list[Deduction]
    finished: bool = True
    tidied: bool = True


def plan(book: Notebook, notes: Notes, among: list[int], enough: Goal | None = None) -> Plan:
    """Reason with these statements until there is enough, nothing more can be known, or they clash."""
    steps: list[Deduction] = []
    finished = False
    try:
        for step in _forwards(book, notes, among, enough, SUPPOSITIONS_TRIED):
            book.spend(_telling(book, step))
            steps.append(step)
        finished = True
        if not steps:
            return Plan(steps)
        end = steps[-1].after
        return Plan(
            _tidy(book, steps, enough if enough and enough(end) else lambda now: now.values == end.values)
        )
    except OutOfWork:
        return Plan(steps, finished, tidied=False)


@remembered(usual=16, big=1)  # a card that has just been made or graded is often explained next
def whole_plan(card: Card) -> tuple[Notebook, Plan]:
    """The deductions for a card that has a solution, from the empty board."""
    book = Notebook(card)
    return book, plan(book, book.blank, list(range(len(card.statements))))


def one_at_a_time(book: Notebook) -> bool:
    """Whether a card with a solution can be solved without ever holding two things in mind at once."""
    notes = book.blank
    while notes.remaining > 1:
        left = dict(notes.values)
        for index, view in enumerate(book.views):
            options = {unknown: left[unknown] for unknown in view}
            if any(values[1:] for values in options.values()):
                left |= book.survey(book.fitting(notes, [index]), options)
        if left == notes.values:
            return False
        notes = book.learn(notes, {u: values for u, values in left.items() if values != notes.values[u]})
    return True


def _forwards(
    book: Notebook, notes: Notes, among: list[int], enough: Goal | None, tries: int
) -> Iterator[Deduction]:
    # Counting tells us when to stop looking. No step rests on it.
    limit = book.survey(book.fitting(notes, among), notes.values)
    while notes.values != limit and not (enough and enough(notes)):
        choices = next(filter(None, available(book, notes, among)), None)
        if not choices:
            doomed = [(u, v) for u, values in notes.values.items() for v in values if v not in limit[u]]
            doomed = [(u, v) for u, v in doomed if len(notes.values[u]) > 1]
            doomed.sort(key=lambda guess: len(notes.values[guess[0]]))
            choices = [_suppose(book, notes, among, *guess) for guess in doomed[:tries]]
        step = min(choices, key=lambda deduction: deduction.cost)
        yield step
        notes = step.after
        # A statement that has given all that it can need not be read again.
        among = [index for index in among if index not in step.uses or book.rules_out(notes, index)]


def _telling(book: Notebook, step: Deduction) -> float:
    """The work of putting a step into words, since a long statement is written out again for every case."""
    if step.chain:
        return sum(_telling(book, link) for link in step.chain)
    length = sum(n for index in step.uses if (n := len(str(book.card.statements[index]))) > LONG)
    return length and length * (20 + len(cases_of(book, step))) / 5


def _suppose(book: Notebook, notes: Notes, among: list[int], unknown: Unknown, value: object) -> Deduction:
    steps = list(_forwards(book, book.learn(notes, {unknown: (value,)}), among, None, tries=1))
    chain = _tidy(book, steps, lambda now: not now.dice)
    uses = tuple(sorted({index for step in chain for index in step.uses}))
    found = {unknown: tuple(other for other in notes.values[unknown] if other != value)}
    after = book.learn(notes, found)
    return Deduction("suppose", uses, (unknown,), notes, after, found, _effort(chain), tuple(chain))


def _effort(steps: list[Deduction]) -> float:
    return sum(step.effort + STEP_EFFORT for step in steps)


def _tidy(book: Notebook, steps: list[Deduction], reached: Goal) -> list[Deduction]:
    """Drop each step that the rest can do without, unless that makes them harder than it saves."""
    solving = steps[-1].after.remaining == 1
    for index in reversed(range(len(steps) - 1)):
        step = steps[index]
        # On the way to an answer, a step that settles a die is always worth telling.
        if (solving and step.settled - {"sign"}) or isinstance(book.card.statements[step.uses[0]], Signs):
            continue
        rest = _replay(book, step.before, steps[index + 1 :])
        if rest and reached(rest[-1].after) and _effort(rest) < _effort(steps[index:]):
            steps = steps[:index] + rest
    return steps


def _replay(book: Notebook, notes: Notes, steps: list[Deduction]) -> list[Deduction]:
    """The same deductions again, from notes that know less."""
    again: list[Deduction] = []
    for index, step in enumerate(steps):
        if (notes.signs, notes.dice) == (step.before.signs, step.before.dice):
            return again + steps[index:]
        if step.method == "suppose":
            return []  # a guess is fair only once nothing else is left to try
        if made := deduce(book, notes, step.method, step.uses):
            again.append(made)
            notes = made.after
            if made.clashes:
                break
    return again
