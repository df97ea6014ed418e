"""Arithmetic on everything that a term can be, at once. Each value carries the set in which it is taken."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from dcode.core.puzzle.space import union
from dcode.core.puzzle.statements import RELATIONS, Value, apply

Values = Mapping[Any, int]  # each value that something can take, with the set in which it takes it

ANYTHING = "anything"  # what must be multiplied by 0 to make 0
OPPOSITE = {"+": "-", "-": "+", "*": "/", "/": "*"}


def combine(left: Values, sign: str, right: Values) -> Values:
    results: dict[Value, int] = {}
    for first, here in left.items():
        for second, there in right.items():
            if (both := here & there) and (result := apply(first, sign, second)) is not None:
                results[result] = results.get(result, 0) | both
    return results


def undo(results: Values, sign: str, right: Values) -> Values:
    """What must stand on the left of the sign to give these results."""
    needs: dict[object, int] = {}
    for result, here in results.items():
        for second, there in right.items():
            if (both := here & there) and (first := _needed(result, sign, second)) is not None:
                needs[first] = needs.get(first, 0) | both
    return needs


def _needed(result: Any, sign: str, second: Value) -> object:
    if sign == "/" and second == 0:
        return None
    if result is ANYTHING or (sign == "*" and second == 0 == result):
        return ANYTHING
    return apply(result, OPPOSITE[sign], second)


def where(left: Values, relation: str, right: Values) -> int:
    if relation == "=":
        fewer, more = (left, right) if len(left) < len(right) else (right, left)
        return union([here & more[same] for same, here in fewer.items() if same in more])
    if relation == "!=":
        return where(left, "<", right) | where(left, ">", right)
    # Taken in order, each value on the left beats all that the last one did, and perhaps some more.
    beats, rising = RELATIONS[relation], ">" in relation
    found, beaten, waiting = 0, 0, sorted(right, reverse=rising)
    for first in sorted(left, reverse=not rising):
        while waiting and beats(first, waiting[-1]):
            beaten |= right[waiting.pop()]
        found |= left[first] & beaten
    return found


class Stage(NamedTuple):
    """One sign of a calculation, and what follows it."""

    signs: Mapping[str, int]  # each sign that it can be, with the set of signs in which it is
    operand: Values


def sums(first: Values, stages: Sequence[Stage], result: Values) -> list[tuple[int, int]]:
    """The (signs, rows) in which a calculation comes true.

    Four dice and four signs can make 300,000 values. Working inwards from both ends takes a few thousand.
    """
    made, needed, stages = [(-1, first)], [(-1, result)], list(stages)
    while stages:
        forwards = _size(made) <= _size(needed)
        choices, operand = stages.pop(0 if forwards else -1)
        branches, step = (made, combine) if forwards else (needed, undo)
        branches[:] = [
            (signs & chosen, step(values, sign, operand))
            for signs, values in branches
            for sign, chosen in choices.items()
        ]
    found: dict[int, int] = {}  # signs that go with the same rows are kept together
    for early, values in made:
        for late, needs in needed:
            if rows := where(values, "=", needs) | needs.get(ANYTHING, 0) & union([*values.values()]):
                found[rows] = found.get(rows, 0) | early & late
    return [(signs, rows) for rows, signs in found.items()]


def _size(branches: list[tuple[int, Values]]) -> int:
    return sum([len(values) for _, values in branches])
