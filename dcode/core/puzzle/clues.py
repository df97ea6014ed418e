"""The kinds of clue: what each is called, how hard it is to use, and which are true of an answer."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, permutations, product, starmap

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.checker import holds
from dcode.core.puzzle.statements import (
    NUMBERS,
    SOME,
    AllOperations,
    Calculation,
    ColouredSquare,
    Comparison,
    Expression,
    No,
    Operation,
    Parity,
    Signs,
    Statement,
    Use,
    apply,
    speaks_of,
)

COMPARISONS = ("equal", "inequality", "different", "chain", "arithmetic")
USUAL_KINDS = ("colour", "use", "no", *COMPARISONS, "all-operations")
# The published game lacks these, so a card gets one only if it is asked for, by any of its names.
EXTRA_KINDS = {"even-or-odd": ("even", "odd", "parity", "even-odd", "odd-even", "odd-or-even")}
KINDS = (*USUAL_KINDS, *EXTRA_KINDS)

# A plain clue is no comparison. Each has its kind, and the technique and effort of a step that reads it.
PLAIN_CLUES: dict[type, tuple[str | None, str, float]] = {
    Signs: (None, "signs allowed", -10),  # first of all, so that no later step speaks of another sign
    ColouredSquare: ("colour", "coloured square", 1),
    No: ("no", "crossed out", 1),
    Parity: ("even-or-odd", "read the clue", 1.5),
    Use: ("use", "must be used somewhere", 2),
    AllOperations: ("all-operations", "every sign once", 3),
}
# The kind of slip that breaks each. It is stored in pupils' progress, so its name must not change.
SLIP_KINDS: dict[type, str] = {
    Signs: "signs",
    ColouredSquare: "square",
    No: "no",
    Parity: "even-or-odd",
    Use: "use",
    AllOperations: "signs",
}


def every_clue(
    kind: str, squares: Sequence[str], colours: Sequence[str], numbers: Sequence[int] = NUMBERS
) -> list[Statement]:
    """All the plain clues of one kind, true or not."""
    clues: dict[str, Iterable[Statement]] = {
        "colour": starmap(ColouredSquare, product(squares, colours)),
        "use": map(Use, numbers),
        "no": map(No, numbers),
        "all-operations": [AllOperations()],
        "even-or-odd": starmap(Parity, product(colours, ("even", "odd"))),
    }
    return list(clues[kind])


def has_cases(statement: Statement) -> bool:
    """Whether numbers can be written into it: `5 × 6 = 30` and `4 > 3`, but never `use 3`."""
    if isinstance(statement, Calculation | Comparison):
        return True
    return [kind for kind, _ in speaks_of(statement)] == ["shows"]


def needs_no_thought(statement: Statement) -> bool:
    """Whether a clue need only be obeyed, once: `no 4` and `red > 2`, but not `use 3` or `red > blue`."""
    if isinstance(statement, Calculation) or (isinstance(statement, Comparison) and statement.has_arithmetic):
        return False
    return [name != SOME for _, name in speaks_of(statement)] == [True]


def kind_of(statement: Statement) -> str | None:
    """None for a calculation, `signs` and `sides`."""
    if not isinstance(statement, Comparison):
        kind, *_ = PLAIN_CLUES.get(type(statement), (None,))
        return kind
    if statement.has_arithmetic:
        return "arithmetic"
    if len(statement.relations) > 1:
        return "chain"
    return {"=": "equal", "!=": "different"}.get(statement.relations[0], "inequality")


def true_clues(card: Card, answer: Board, kind: str) -> list[Statement]:
    if kind not in COMPARISONS:
        clues = every_clue(kind, card.squares, card.colours, card.numbers)
        return [clue for clue in clues if holds(card, clue, answer)]
    numbers = answer.numbers
    roll = tuple((colour, numbers[colour]) for colour in card.colours)
    return list(_true_of(roll, kind, card.numbers, card.faces))


@lru_cache(maxsize=8192)  # four dice have only 1,296 rolls, and a class's cards take thousands of tries
def _true_of(
    roll: tuple[tuple[str, int], ...], kind: str, numbers: tuple[int, ...], signs: tuple[str, ...]
) -> list[Comparison]:
    shows = dict(roll)
    if kind in ("chain", "arithmetic"):
        return list(_chains(shows, numbers) if kind == "chain" else _balances(shows, signs))
    compared: list[tuple[tuple[str, str | int], str]]
    compared = [((a, b), _relation(shows[a], shows[b])) for a, b in permutations(shows, 2)]
    compared += [((a, n), _relation(shows[a], n)) for a, n in product(shows, numbers)]
    return [
        _comparison(pair, "!=" if kind == "different" else relation)
        for pair, relation in compared
        if (relation == "=") == (kind == "equal")
    ]


@cache  # so that the rolls share their clues
def _comparison(sides: tuple[Expression, ...], *relations: str) -> Comparison:
    return Comparison(sides, relations)


def _relation(left: int, right: int) -> str:
    return "=" if left == right else "<" if left < right else ">"


def _chains(shows: dict[str, int], numbers: tuple[int, ...]) -> Iterator[Comparison]:
    """Chains that run one way, as a child would write them: never `red < blue > green`."""
    runs: list[tuple[str | int, ...]] = [*permutations(shows, 3), *permutations(shows, 4)]
    if len(shows) < 4:  # with few dice there are few chains, so let one end in a number close by
        runs += [
            (*pair, n) for pair in permutations(shows, 2) for n in numbers if abs(shows[pair[1]] - n) == 1
        ]
    for run in runs:
        values = [side if isinstance(side, int) else shows[side] for side in run]
        if values[0] != values[-1] and sorted(values) in (values, values[::-1]):
            relations = tuple(map(_relation, values, values[1:]))
            if isinstance(run[-1], str) or "=" not in relations:
                yield _comparison(run, *relations)


def _balances(shows: dict[str, int], signs: tuple[str, ...]) -> Iterator[Comparison]:
    """Clues with arithmetic on a side. Every result is whole and not negative, and no die is named twice."""
    sums = []
    for (first, second), sign in product(permutations(shows, 2), signs):
        result = apply(shows[first], sign, shows[second])
        if isinstance(result, int) and result >= 0 and (sign in "-/" or first < second):
            sums.append((Operation((first, second), (sign,)), result))
    for working, result in sums:
        yield _comparison((working, result), "=")
        for colour, number in shows.items():
            if colour not in working.terms and abs(number - result) <= 1:
                yield _comparison((working, colour), _relation(result, number))
    for (left, here), (right, there) in combinations(sums, 2):
        if abs(here - there) <= 1 and not {*left.terms} & {*right.terms}:
            yield _comparison((left, right), _relation(here, there))
