"""The kinds of clue, and the clues of each kind that are true of an answer."""

from collections.abc import Iterator
from itertools import combinations, permutations, product

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.checker import holds
from dcode.core.puzzle.statements import (
    NUMBERS,
    AllOperations,
    ColouredSquare,
    Comparison,
    No,
    Operation,
    Statement,
    Use,
    apply,
)

KINDS = ("colour", "use", "no", "equal", "inequality", "different", "chain", "arithmetic", "all-operations")


def kind_of(statement: Statement) -> str | None:
    """None for a calculation, and for `signs`."""
    if not isinstance(statement, Comparison):
        kinds: dict[type, str] = {
            ColouredSquare: "colour",
            Use: "use",
            No: "no",
            AllOperations: "all-operations",
        }
        return kinds.get(type(statement))
    if statement.has_arithmetic:
        return "arithmetic"
    if len(statement.relations) > 1:
        return "chain"
    return {"=": "equal", "!=": "different"}.get(statement.relations[0], "inequality")


def true_clues(card: Card, answer: Board, kind: str) -> list[Statement]:
    shows = {colour: answer.numbers[colour] for colour in card.colours}
    match kind:
        case "colour":
            return [ColouredSquare(square, die.colour) for square, die in answer.squares.items()]
        case "use":
            return [Use(number) for number in NUMBERS if number in shows.values()]
        case "no":
            return [No(number) for number in NUMBERS if number not in shows.values()]
        case "all-operations":
            return [AllOperations()] if holds(card, AllOperations(), answer) else []
        case "chain":
            return list(_chains(shows))
        case "arithmetic":
            return list(_balances(shows, card.faces))
    pairs: list[tuple[str, str | int]] = [*permutations(shows, 2), *product(shows, NUMBERS)]
    compared = {pair: _relations(shows, pair) for pair in pairs}
    if kind == "equal":
        return [Comparison(pair, ("=",)) for pair in pairs if compared[pair] == ("=",)]
    unequal = [pair for pair in pairs if compared[pair] != ("=",)]
    if kind == "different":
        return [Comparison(pair, ("!=",)) for pair in unequal]
    return [Comparison(pair, compared[pair]) for pair in unequal]


def _relation(left: int, right: int) -> str:
    return "=" if left == right else "<" if left < right else ">"


def _relations(shows: dict[str, int], sides: tuple[str | int, ...]) -> tuple[str, ...]:
    values = [side if isinstance(side, int) else shows[side] for side in sides]
    return tuple(map(_relation, values, values[1:]))


def _chains(shows: dict[str, int]) -> Iterator[Comparison]:
    """Chains that run one way, as a child would write them: never `red < blue > green`."""
    runs: list[tuple[str | int, ...]] = [*permutations(shows, 3), *permutations(shows, 4)]
    if len(shows) < 4:  # with few dice there are few chains, so let one end in a number close by
        runs += [
            (*pair, n) for pair in permutations(shows, 2) for n in NUMBERS if abs(shows[pair[1]] - n) == 1
        ]
    for run in runs:
        relations = _relations(shows, run)
        if len({*relations} - {"="}) == 1 and (isinstance(run[-1], str) or "=" not in relations):
            yield Comparison(run, relations)


def _balances(shows: dict[str, int], signs: tuple[str, ...]) -> Iterator[Comparison]:
    """Clues with arithmetic on a side. Every result is whole and not negative, and no die is named twice."""
    sums = []
    for (first, second), sign in product(permutations(shows, 2), signs):
        result = apply(shows[first], sign, shows[second])
        if isinstance(result, int) and result >= 0 and (sign in "-/" or first < second):
            sums.append((Operation((first, second), (sign,)), result))
    for working, result in sums:
        yield Comparison((working, result), ("=",))
        for colour, number in shows.items():
            if colour not in working.terms and abs(number - result) <= 1:
                yield Comparison((working, colour), (_relation(result, number),))
    for (left, here), (right, there) in combinations(sums, 2):
        if abs(here - there) <= 1 and not {*left.terms} & {*right.terms}:
            yield Comparison((left, right), (_relation(here, there),))
