"""Boil a plan down to its points: of all that each deduction finds, only what is needed later."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dcode.core.puzzle.reasoning.deductions import Deduction, considered
from dcode.core.puzzle.reasoning.notes import Facts, Notebook, Notes
from dcode.core.puzzle.reasoning.plans import Goal
from dcode.core.puzzle.statements import Unknown


class Point(NamedTuple):
    """A deduction, and the `claims` that must be made of it: each unknown is one of these values."""

    step: Deduction
    claims: Facts
    settles: tuple[Unknown, ...] = ()  # a die is named as soon as it is known, needed or not


def allows(book: Notebook, notes: Notes, method: str, uses: tuple[int, ...], among: Facts) -> Facts:
    """Which of these values the statements leave, when they are used by this method."""
    for part in [(index,) for index in uses] if method == "share" else [uses]:
        among = book.survey(considered(book, notes, method, part), among)
    return among


def unmet(book: Notebook, notes: Notes, claims: Facts) -> Facts:
    """The values that the notes still have, for each claim that they do not yet bear out."""
    return {u: values for u, values in book.options(notes, claims).items() if not {*values} <= {*claims[u]}}


def points_of(book: Notebook, notes: Notes, steps: Iterable[Deduction]) -> tuple[list[Point], list[Notes]]:
    """A point for each deduction that adds to the notes; and a trail of the notes before and after each."""
    points, trail = [], [notes]
    for step in steps:
        point = Point(step, _claims(book, step))
        if notes.dice and (after := _made(book, notes, point)) and after is not notes:
            new = [u for u, now in after.values.items() if len(now) == 1 < len(notes.values[u])]
            points.append(point._replace(settles=tuple(u for u in new if u.kind != "sign")))
            trail.append(notes := after)
    # On the way to a clash, nothing is worth knowing for its own sake.
    return points if notes.dice else [point._replace(settles=()) for point in points], trail


def pruned(book: Notebook, points: list[Point], trail: list[Notes], reached: Goal) -> list[Point]:
    """The points, each without the claims that the later ones can spare."""
    points, trail = points.copy(), trail.copy()
    for index in reversed(range(len(points))):
        for unknown, value in _spares(book, points[index], trail[index]):
            if unknown in (claims := dict(points[index].claims)):
                if value is None:
                    del claims[unknown]
                else:
                    claims[unknown] += (value,)
                lighter = [points[index]._replace(claims=claims), *points[index + 1 :]]
                if rest := _retraced(book, lighter, trail[index:], reached):
                    points[index], trail[index:] = lighter[0], rest
    return points


def follow(book: Notebook, notes: Notes, points: list[Point], reached: Goal) -> bool:
    """Whether these points lead from the notes to the goal."""
    for point in points:
        if (after := _made(book, notes, point)) is None:
            return False
        notes = after
    return reached(notes)


def _claims(book: Notebook, step: Deduction) -> Facts:
    """What a deduction finds. A claim that settles nothing says only which values it rubs out."""
    found = dict(step.found)
    if step.method == "dice":  # a number or a colour is easier to speak of than a list of whole dice
        found |= {u: now for u, now in step.after.values.items() if now != step.before.values[u]}
    if all(
        len(step.after.values.get(u, ())) == 1 for u in step.view
    ):  # so an earlier step need not find the sign
        found |= {u: step.after.values[u] for u in step.view if u.kind == "sign"}
    had = book.options(step.before, found)
    return {
        u: left if len(left) == 1 else tuple(v for v in book.sets[u] if v in left or v not in had[u])
        for u, left in found.items()
        if not step.clashes
    }


def _spares(book: Notebook, point: Point, notes: Notes) -> Iterator[tuple[Unknown, object]]:
    """What a point might do without: each whole claim, the least telling first, and then each value."""
    claims = point.claims
    if len(point.step.uses) == 1 and point.settles and all(len(values) == 1 for values in claims.values()):
        return
    order = sorted(
        unmet(book, notes, claims), key=lambda u: (u.kind != "die", u.kind != "sign", -len(claims[u]))
    )
    yield from ((unknown, None) for unknown in order)
    for unknown, values in book.options(notes, order).items():
        gone = [value for value in values if value not in claims[unknown]]
        if len(claims[unknown]) > 1 and len(gone) > 1:
            yield from ((unknown, value) for value in gone)


def _made(book: Notebook, notes: Notes, point: Point) -> Notes | None:
    """The notes after a point, or None if it does not follow from them."""
    step = point.step
    if step.clashes and not step.chain:
        return None if book.fitting(notes, step.uses).dice else notes.emptied()
    if not (open_ := unmet(book, notes, point.claims)):
        return notes
    if not step.chain:
        left = allows(book, notes, step.method, step.uses, open_)
        if any(value not in point.claims[u] for u, values in left.items() for value in values):
            return None
    return book.learn(notes, {u: point.claims[u] for u in open_})


def _retraced(book: Notebook, points: list[Point], trail: list[Notes], reached: Goal) -> list[Notes] | None:
    """The trail again, if all these points still follow."""
    again = trail[:1]
    for point in points:
        notes = _made(book, again[-1], point)
        if notes is None or any(len(notes.values[unknown]) > 1 for unknown in point.settles):
            return None
        if notes[1:] == trail[len(again)][1:]:
            return again + trail[len(again) :]
        again.append(notes)
    return again if reached(again[-1]) else None
