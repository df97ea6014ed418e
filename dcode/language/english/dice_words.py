"""Dice, and what is known of them, as the nouns and clauses of English."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, groupby
from typing import Any

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.reasoning.grounds import Placed
from dcode.core.puzzle.reasoning.notes import Notes
from dcode.core.puzzle.statements import NUMBERS, Calculation, Statement, Unknown
from dcode.language.naming import WHERE, circle_name, on_square, position, pretty, square_name, statement_name
from dcode.phrases import SIGN, listed, school

FEW = 2  # values. With more, it is shorter to say what has gone.
RUN = 4  # numbers
DOING = {"+": "adding", "-": "subtracting", "*": "multiplying", "/": "dividing"}
GOING = {"across": " across", "down": " downwards"}


def subject(card: Card, unknown: Unknown) -> str:
    """`the top die`, `red`, `the top sign`."""
    if unknown.kind == "sign":
        return circle_name(card, unknown.name)
    return str(unknown.name) if unknown.kind == "shows" else square_name(card, unknown.name)


def shown(value: Any) -> str:
    """A number, a colour, a sign or a whole die."""
    return f"{value[0]} {value[1]}" if isinstance(value, tuple) else SIGN.get(value, str(value))


def either(values: Iterable[Any]) -> str:
    """`3, 4 or 6`. Big dice make long lists, so among their numbers a long run is `5 to 10`."""
    values = [*values]
    if not any(isinstance(value, int) and value > NUMBERS[-1] for value in values):
        return listed(map(shown, values), "or")
    runs = [[n for _, n in run] for _, run in groupby(enumerate(values), lambda pair: pair[1] - pair[0])]
    return listed(chain(*([f"{run[0]} to {run[-1]}"] if run[RUN - 1 :] else run for run in runs)), "or")


def a(words: object) -> str:
    """`a 3`, `an 8`, `an 11 on top`."""
    return f"{'an' if re.match('(8|11)(?![0-9])', str(words)) else 'a'} {words}"


def somewhere(card: Card, unknown: Unknown, values: Iterable[Any]) -> str:
    """`2 on top`, `3 or 4 for red`, `+ as the top sign`."""
    if unknown.kind == "sign":
        return f"{either(values)} as {subject(card, unknown)}"
    where = f"for {unknown.name}" if unknown.kind == "shows" else on_square(card, unknown.name)
    return f"{either(values)} {where}"


def bounded(card: Card, values: Sequence[Any]) -> str:
    """`at least 3`, `at most 4` or `not 2`, if that is just what these values are; or else a list of them."""
    numbers = card.numbers
    if FEW < len(values) < len(numbers) and tuple(values) == numbers[-len(values) :]:
        return f"at least {values[0]}"
    if FEW < len(values) < len(numbers) and tuple(values) == numbers[: len(values)]:
        return f"at most {values[-1]}"
    missing = [number for number in numbers if number not in values]
    return f"not {either(missing)}" if 0 < len(missing) <= FEW < len(values) else either(values)


def narrowed(left: Sequence[Any], gone: Sequence[Any], *, ordered: bool = False) -> str:
    """What is left or what has gone, whichever is shorter: `5 or 6`, `not 4`, `at least 3`."""
    if len(left) <= FEW:
        return either(left)
    if isinstance(left[0], int) and (ordered or len(gone) > FEW):
        if max(gone) < min(left):
            return f"at least {max(gone) + 1}"
        if min(gone) > max(left):
            return f"at most {min(gone) - 1}"
    return f"not {either(gone)}" if len(gone) <= len(left) else either(left)


def joined(clauses: Sequence[str]) -> str:
    """Clauses as one, with a comma before `and`, since they may hold lists of their own."""
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}" if clauses[1:] else clauses[0]


def face(die: Placed) -> str:
    """`red 2`, `red` or `2`."""
    return " ".join(str(part) for part in (die.colour, die.number) if part)


def _towards(card: Card, square: str, *, briefly: bool) -> str:
    """Where a die goes: `on the left` or just `left`; `top left`."""
    word = position(card, square)
    sideways = briefly and len(card.squares) == FEW and word in ("left", "right")
    return word if word and (word not in WHERE or sideways) else on_square(card, square)


def leaving(card: Card, dice: Sequence[Placed], *, briefly: bool = False) -> str:
    """`red 2 on top`, or `2 for red` if it has no square yet."""

    def lying(die: Placed) -> str:
        if not die.square:
            return f"{die.number} for {die.colour}"
        where = _towards(card, die.square, briefly=True) if briefly else on_square(card, die.square)
        return f"{face(die)} {where}"

    return listed(map(lying, dice))


def placing(
    card: Card, dice: Sequence[Placed], before: Notes, *, briefly: bool = False, must: bool = False
) -> str:
    """`the red 2 goes underneath`, `top left is 6`, `red 6 goes on top and blue 5 underneath`."""
    clauses = [f"{die.colour} is {die.number}" for die in dice if not die.square]
    down = [(die, die.square) for die in dice if die.square]
    turned = [die for die, square in down if die.colour and before.settled("colour", square)]
    if down[1:] and len(turned) == len(down):  # they are in their places, and need only be turned
        return listed([*(f"{die.colour} is {die.number}" for die in turned), *clauses])
    if len(down) == 1 and not (briefly or must):
        [(die, square)] = down
        if turned or not die.colour or len(card.squares) > 3 or before.settled("number", square):
            return listed([f"{square_name(card, square)} is {face(die)}", *clauses])
    if down and not any(die.colour for die, _ in down):
        return listed([*(f"{square_name(card, square)} is {die.number}" for die, square in down), *clauses])
    if briefly and len(down) == len(card.squares) == FEW:
        [(first, here), (second, there)] = down
        return f"{face(first)} goes {on_square(card, here)}, {face(second)} {on_square(card, there)}"
    moves: list[str] = []
    for die, square in down:
        what = face(die) if die.colour else a(die.number)
        what = f"the {what}" if die.colour and die.number and not (down[1:] or briefly) else what
        verb = "" if moves else "must go " if must else "goes "
        moves.append(f"{what} {verb}{_towards(card, square, briefly=briefly)}")
    return joined([listed(moves), *clauses]) if moves else listed(clauses)


def quoted(card: Card, statement: Statement) -> str:
    """A calculation by its name, and a clue as it is written."""
    return statement_name(card, statement) if isinstance(statement, Calculation) else f"“{pretty(statement)}”"


def within(card: Card, calculation: Calculation, square: str | None = None) -> str:
    """` across` or ` in the top row`, unless the result and a square that is named tell which line it is."""
    twins = [other for other in card.calculations if other.result == calculation.result]
    through = [other.direction for other in twins if square in other.squares]
    if len(twins) == 1 or len(through) == 1:
        return ""
    if through.count(calculation.direction) == 1 and calculation.direction in GOING:
        return GOING[calculation.direction]
    return f" {'on' if calculation.direction == 'diagonal' else 'in'} {statement_name(card, calculation)}"


def lines(card: Card, cited: Sequence[Statement], square: str | None = None) -> str:
    """`the top row and “use 3”`, or just `the row and the column` if they meet at a square that is named."""
    ways = {s.direction for s in cited if isinstance(s, Calculation) and square in s.squares}
    if len(cited) == len(ways) and ways == {"across", "down"}:
        return "the row and the column"
    return listed(quoted(card, statement) for statement in cited)


def doing(signs: Iterable[str]) -> str:
    """`adding or dividing`."""
    return listed((DOING[sign] for sign in signs), "or")


def aim(calculation: Calculation) -> str:
    """What a calculation must make: `30`, or `the answer die`."""
    return school(calculation.result) if isinstance(calculation.result, int) else "the answer die"
