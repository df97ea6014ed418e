"""What a card can say: calculations on top, clues below. Each one prints as the text that means it."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from dcode.core.puzzle.memory import kept_property

COLOURS = ("red", "blue", "green", "yellow")
NUMBERS = (1, 2, 3, 4, 5, 6)  # on the usual dice
USUAL_SIDES = len(NUMBERS)
SIDES = range(2, 13)  # that a coloured die can have
SIGNS = ("+", "-", "*", "/")
KEYWORDS = ("use", "no", "is", "signs", "all", "operations", "even", "odd", "sides")

Value = int | Fraction

RELATIONS: dict[str, Callable[[Value, Value], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}


def apply(left: Value | None, sign: str, right: Value | None) -> Value | None:
    """Exact arithmetic. Dividing by zero gives None, and so does anything done to None."""
    if left is None or right is None:
        return None
    if sign == "+":
        return left + right
    if sign == "-":
        return left - right
    if sign == "*":
        return left * right
    if right == 0:
        return None
    return Fraction(left, right) if left % right else left // right


def place(square: str) -> tuple[int, int]:
    """The column and row of a square, counted from 0: B1 is (1, 0)."""
    return ord(square[0]) - ord("A"), int(square[1]) - 1


@cache
def direction(first: str, second: str) -> str | None:
    """How to step from one square to the next in reading order, or None if they are not neighbours."""
    (x1, y1), (x2, y2) = place(first), place(second)
    return {(1, 0): "across", (0, 1): "down", (1, 1): "diagonal"}.get((x2 - x1, y2 - y1))


@dataclass(frozen=True)
class Calculation:
    """A run such as `A1 ? B1 = 30`, worked left to right."""

    operands: tuple[str | int, ...]  # a square's name, or a printed number
    signs: tuple[str | int, ...]  # a printed sign, or a circle's index on the card
    result: str | int

    @kept_property
    def squares(self) -> tuple[str, ...]:
        return tuple([term for term in (*self.operands, self.result) if isinstance(term, str)])

    @property
    def circles(self) -> tuple[int, ...]:
        return tuple([sign for sign in self.signs if isinstance(sign, int)])

    @property
    def direction(self) -> str | None:
        return direction(*self.squares[:2]) if len(self.squares) > 1 else None

    def __str__(self) -> str:
        signs = ["?" if isinstance(sign, int) else sign for sign in self.signs]
        pairs = zip(self.operands, [*signs, "="], strict=True)
        return "".join(f"{operand} {sign} " for operand, sign in pairs) + str(self.result)


@dataclass(frozen=True)
class ColouredSquare:
    square: str
    colour: str

    def __str__(self) -> str:
        return f"{self.square} is {self.colour}"


@dataclass(frozen=True)
class Use:
    """At least one die shows this number."""

    number: int

    def __str__(self) -> str:
        return f"use {self.number}"


@dataclass(frozen=True)
class No:
    """No die shows this number."""

    number: int

    def __str__(self) -> str:
        return f"no {self.number}"


@dataclass(frozen=True)
class Parity:
    """This die shows an even number, or an odd one."""

    colour: str
    word: str  # "even" or "odd"

    def among(self, numbers: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(number for number in numbers if number % 2 == (self.word == "odd"))

    def __str__(self) -> str:
        return f"{self.colour} is {self.word}"


@dataclass(frozen=True)
class AllOperations:
    """Each of the four signs is placed or printed in a calculation."""

    def __str__(self) -> str:
        return "all operations"


@dataclass(frozen=True)
class Signs:
    """The white dice have only these faces."""

    faces: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(["signs", *self.faces])


@dataclass(frozen=True)
class Sides:
    """The coloured dice show 1 up to this number. It says what the dice are, and so rules nothing out."""

    number: int

    def __str__(self) -> str:
        return f"sides {self.number}"


@dataclass(frozen=True)
class Operation:
    """Arithmetic in a clue: terms joined by signs of equal rank, so worked left to right."""

    terms: tuple["Expression", ...]
    signs: tuple[str, ...]

    def brackets(self, term: "Expression") -> bool:
        """Whether one of the terms must be written in brackets."""
        return isinstance(term, Operation) and not (self.signs[0] in "+-" and term.signs[0] in "*/")

    def __str__(self) -> str:
        first, *rest = (f"({term})" if self.brackets(term) else str(term) for term in self.terms)
        return first + "".join(f" {sign} {term}" for sign, term in zip(self.signs, rest, strict=True))


Expression = str | int | Operation  # a colour, a number, or arithmetic on them


def mentions(*expressions: Expression) -> list[str]:
    """Every colour named, in order, with repeats."""
    found = []
    for expression in expressions:
        if isinstance(expression, str):
            found.append(expression)
        elif isinstance(expression, Operation):
            found += mentions(*expression.terms)
    return found


def size(expression: Expression) -> int:
    """How many colours and numbers are written."""
    return sum(map(size, expression.terms)) if isinstance(expression, Operation) else 1


@dataclass(frozen=True)
class Comparison:
    """A clue such as `blue > green > red`. Each relation compares its two neighbours."""

    sides: tuple[Expression, ...]
    relations: tuple[str, ...]

    @property
    def links(self) -> list[tuple[Expression, str, Expression]]:
        return list(zip(self.sides, self.relations, self.sides[1:], strict=False))

    @property
    def parts(self) -> list["Comparison"]:
        """Each link as a clue of its own."""
        return [Comparison((left, right), (relation,)) for left, relation, right in self.links]

    @kept_property
    def colours(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(mentions(*self.sides)))

    @property
    def mirrored(self) -> "Comparison":
        """The same clue, read from the other end."""
        turned = str.maketrans("<>", "><")
        return Comparison(
            self.sides[::-1], tuple(relation.translate(turned) for relation in self.relations[::-1])
        )

    @property
    def has_arithmetic(self) -> bool:
        return any(isinstance(side, Operation) for side in self.sides)

    def __str__(self) -> str:
        return str(self.sides[0]) + "".join(f" {relation} {right}" for _, relation, right in self.links)


Statement = Calculation | ColouredSquare | Use | No | Parity | AllOperations | Signs | Sides | Comparison


class Unknown(NamedTuple):
    """The `sign` on a circle; the `number`, `colour` or whole `die` on a square; or what a colour `shows`."""

    kind: str
    name: Any


EACH, SOME = "each", "some"  # in place of a name: `no 4` speaks of each number, and `use 4` of some number


def speaks_of(statement: Statement) -> list[Unknown]:
    """The unknowns on which its truth depends. Reasoning, hints and search all start from this."""
    match statement:
        case Calculation():
            signs = [Unknown("sign", circle) for circle in statement.circles]
            return signs + [Unknown("number", square) for square in statement.squares]
        case Comparison():
            return [Unknown("shows", colour) for colour in statement.colours]
        case ColouredSquare(square):
            return [Unknown("colour", square)]
        case Use():
            return [Unknown("number", SOME)]
        case No():
            return [Unknown("number", EACH)]
        case Parity(colour):
            return [Unknown("shows", colour)]
        case AllOperations():
            return [Unknown("sign", SOME)]
        case Signs():
            return [Unknown("sign", EACH)]
        case Sides():
            return []
