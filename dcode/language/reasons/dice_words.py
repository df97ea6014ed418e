"""Dice, and what is known of them, as nouns and clauses."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby
from typing import Any

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.reasoning.grounds import Placed
from dcode.core.puzzle.reasoning.notes import Notes
from dcode.core.puzzle.statements import NUMBERS, Calculation, Statement, Unknown
from dcode.language.naming import circle_name, on_square, position, pretty, square_name, statement_name
from dcode.language.phrasebook import Listing, worded
from dcode.phrases import school

FEW = 2  # values. With more, it is shorter to say what has gone.
RUN = 4  # numbers


def subject(card: Card, unknown: Unknown) -> str:
    """`the top die`, `red`, `the top sign`."""
    if unknown.kind == "sign":
        return circle_name(card, unknown.name)
    return coloured(unknown.name) if unknown.kind == "shows" else square_name(card, unknown.name)


def coloured(colour: str | None) -> str:
    """A die, named by its colour."""
    return worded("colour", colour=colour)


def either(values: Iterable[Any]) -> Listing:
    """`3, 4 or 6`. Big dice make long lists, so among their numbers a long run is `5 to 10`."""
    values = [*values]
    if not any(isinstance(value, int) and value > NUMBERS[-1] for value in values):
        return Listing(values, "or")
    runs = [[n for _, n in run] for _, run in groupby(enumerate(values), lambda pair: pair[1] - pair[0])]
    return Listing(chain(*([range(run[0], run[-1] + 1)] if run[RUN - 1 :] else run for run in runs)), "or")


def being(name: str, values: Iterable[Any], how: str = "is") -> str:
    """`red is 3 or 4`, or with `how`, `red is at least 3`."""
    return worded(how, name=name, values=either(values))


def somewhere(card: Card, unknown: Unknown, values: Iterable[Any]) -> str:
    """`2 on top`, `3 or 4 for red`, `+ as the top sign`."""
    if unknown.kind == "sign":
        return worded("as sign", values=either(values), sign=subject(card, unknown))
    if unknown.kind == "shows":
        return worded("for colour", values=either(values), colour=unknown.name)
    return worded("on square", values=either(values), where=on_square(card, unknown.name))


def bounded(card: Card, name: str, values: Sequence[Any]) -> str:
    """`red is at least 3`, `at most 4` or `not 2`, if that is just what these values are; or else a list."""
    numbers = card.numbers
    if FEW < len(values) < len(numbers) and tuple(values) == numbers[-len(values) :]:
        return being(name, values[:1], "is at least")
    if FEW < len(values) < len(numbers) and tuple(values) == numbers[: len(values)]:
        return being(name, values[-1:], "is at most")
    missing = [number for number in numbers if number not in values]
    return being(name, missing, "is not") if 0 < len(missing) <= FEW < len(values) else being(name, values)


def narrowed(name: str, left: Sequence[Any], gone: Sequence[Any], *, ordered: bool = False) -> str:
    """What is left or what has gone, whichever is shorter: `red is 5 or 6`, `not 4`, `at least 3`."""
    if len(left) <= FEW:
        return being(name, left)
    if isinstance(left[0], int) and (ordered or len(gone) > FEW):
        if max(gone) < min(left):
            return being(name, [max(gone) + 1], "is at least")
        if min(gone) > max(left):
            return being(name, [min(gone) - 1], "is at most")
    return being(name, gone, "is not") if len(gone) <= len(left) else being(name, left)


def joined(clauses: Sequence[str]) -> str:
    """Clauses as one, with a comma before `and`, since they may hold lists of their own."""
    return worded("clauses", most=", ".join(clauses[:-1]), last=clauses[-1]) if clauses[1:] else clauses[0]


def _face(die: Placed) -> Any:
    """The whole die, or else its colour or its number."""
    return (die.colour, die.number) if die.colour and die.number else die.colour or die.number


def _towards(card: Card, square: str, *, briefly: bool) -> str:
    """Where a die goes: `on the left` or just `left`; `top left`."""
    word = position(card, square)
    sideways = briefly and len(card.squares) == FEW and word in ("left", "right")
    return worded(f"to {word}") if sideways or " " in word else on_square(card, square)


def leaving(card: Card, dice: Sequence[Placed], *, briefly: bool = False) -> Listing:
    """`red 2 on top`, or `2 for red` if it has no square yet."""

    def lying(die: Placed) -> str:
        if not die.square:
            return worded("for colour", values=die.number, colour=die.colour)
        where = _towards(card, die.square, briefly=True) if briefly else on_square(card, die.square)
        return worded("on square", values=_face(die), where=where)

    return Listing(map(lying, dice))


def placing(
    card: Card, dice: Sequence[Placed], before: Notes, *, briefly: bool = False, must: bool = False
) -> str:
    """`the red 2 goes underneath`, `top left is 6`, `red 6 goes on top and blue 5 underneath`."""
    clauses = [being(coloured(die.colour), [die.number]) for die in dice if not die.square]
    down = [(die, die.square) for die in dice if die.square]
    turned = [die for die, square in down if die.colour and before.settled("colour", square)]
    named = [being(square_name(card, square), [_face(die)]) for die, square in down]
    if down[1:] and len(turned) == len(down):  # they are in their places, and need only be turned
        return Listing([*(being(coloured(die.colour), [die.number]) for die in turned), *clauses])
    if len(down) == 1 and not (briefly or must):
        [(die, square)] = down
        if turned or len(card.squares) > 3 or before.settled("number", square):
            return Listing([*named, *clauses])
    if not any(die.colour for die, _ in down):
        return Listing([*named, *clauses])
    if briefly and len(down) == len(card.squares) == FEW:
        first, second = (_face(die) for die, _ in down)
        here, there = (on_square(card, square) for _, square in down)
        return worded("both go", first=first, here=here, second=second, there=there)
    moves: list[str] = []
    for die, square in down:
        alone = die.number and not (down[1:] or briefly)
        what = worded(
            "a number" if not die.colour else "the die" if alone else "die in brief", die=_face(die)
        )
        verb = "goes too" if moves else "must go" if must else "goes"
        moves.append(worded(verb, die=what, where=_towards(card, square, briefly=briefly)))
    return joined([Listing(moves), *clauses])


def quoted(card: Card, statement: Statement) -> str:
    """A calculation by its name, and a clue as it is written."""
    if isinstance(statement, Calculation):
        return statement_name(card, statement)
    return worded("quoted", clue=pretty(statement))


def within(card: Card, calculation: Calculation, square: str | None = None) -> str:
    """` across` or ` in the top row`, unless the result and a square that is named tell which line it is."""
    twins = [other for other in card.calculations if other.result == calculation.result]
    through = [other.direction for other in twins if square in other.squares]
    if len(twins) == 1 or len(through) == 1:
        return ""
    if through.count(calculation.direction) == 1 and calculation.direction in ("across", "down"):
        return worded(f"going {calculation.direction}")
    key = "on diagonal" if calculation.direction == "diagonal" else "in line"
    return worded(key, line=statement_name(card, calculation))


def lines(card: Card, cited: Sequence[Statement], square: str | None = None) -> Listing:
    """`the top row and “use 3”`, or just `the row and the column` if they meet at a square that is named."""
    ways = {s.direction for s in cited if isinstance(s, Calculation) and square in s.squares}
    if len(cited) == len(ways) and ways == {"across", "down"}:
        return Listing([worded("row"), worded("column")])
    return Listing(quoted(card, statement) for statement in cited)


def doing(signs: Iterable[str]) -> Listing:
    """`adding or dividing`."""
    return Listing((worded(f"doing {sign}") for sign in signs), "or")


def aim(calculation: Calculation) -> str:
    """What a calculation must make: `30`, or `the answer die`."""
    return school(calculation.result) if isinstance(calculation.result, int) else worded("answer die")
