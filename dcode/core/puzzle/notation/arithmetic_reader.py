"""The reader's lower half: stepping along the tokens, and reading a calculation or a comparison."""

from collections.abc import Callable, Container
from itertools import pairwise
from typing import NoReturn

from dcode.core.puzzle.notation.doubts import bracket_doubt
from dcode.core.puzzle.notation.tokens import SQUARES, CardError, Token, mistake, span, tokenise
from dcode.core.puzzle.statements import (
    COLOURS,
    RELATIONS,
    SIGNS,
    Calculation,
    Comparison,
    Expression,
    Operation,
    direction,
)
from dcode.words import say, to_say

MOST_BRACKETS = 10
MOST_DICE = 4  # of each kind
ONE_RESULT = to_say("Only one number or square follows `=`. Put the working first, as in `A1 ? B1 = 6`.")
LATE_BRACKETS = to_say(
    "A calculation is worked left to right, so it can be `(A1 ? B1) ? C1` but not `A1 ? (B1 ? C1)`. "
    "To keep your brackets, put that part first, or write a clue with colours, as in `red * (blue + 1) = 6`."
)
COLOUR_IN_CALCULATION = to_say(
    "A calculation names squares, not colours. "
    "Write a square here, and give it its colour in a clue such as `A1 is {colour}`."
)
NO_SIGN = to_say(
    "A calculation needs a sign, as in `A1 ? B1 = 6`. A clue names a die by its colour, as in `red = 5`."
)
FIFTH_CIRCLE = to_say("There are only {most} white dice. Print a sign in place of this `?`.")
FIFTH_SQUARE = to_say("There are only {most} coloured dice, and {square} would be a fifth square.")
JOINED = to_say("Another calculation already joins {first} and {second}. Keep only one.")
BACKWARDS = to_say(
    "Cards read rightwards and downwards, so put {second} before {first}. "
    "The order matters for − and ÷, so check that it still says what you mean."
)
TWICE = to_say("A calculation passes through {first} only once.")
CROOKED = to_say(
    "{second} cannot follow {first} here. A calculation runs straight through neighbours: "
    "along a row, down a column, or down to the right."
)
SIGN_OR_CIRCLE = ("?", *SIGNS)
SUM, PRODUCT = ("+", "-"), ("*", "/")


class ArithmeticReader:
    """Each method reads the thing that it is named for."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokenise(text)
        self.at = 0
        self.circles = 0
        self.squares: set[str] = set()
        self.joined: set[tuple[str, str]] = set()

    def fail(self, problem: str, at: int | None = None) -> NoReturn:
        raise CardError(problem, self.text, *span(self.text, self.at if at is None else at))

    def stuck(self, problem: str, at: int | None = None) -> NoReturn:
        """Like `fail`, where the problem is only what we expected, and may not be what was meant."""
        raise mistake(problem, self.text, *span(self.text, self.at if at is None else at))

    def take(self, wanted: Container[Token]) -> str | None:
        """Step over the next token if it is one of these."""
        token = self.tokens[self.at]
        if token not in wanted:
            return None
        self.at += 1
        return str(token)

    def skip(self, wanted: str) -> bool:
        """Step over the next token if it is this one."""
        if self.tokens[self.at] != wanted:
            return False
        self.at += 1
        return True

    def full_stop(self) -> None:
        """Where no `;` follows a statement, only a full stop and then a `;` may."""
        if not self.skip("."):
            if self.tokens[self.at] == ")":
                self.stuck(say("This bracket was never opened: take it out, or add a `(`."))
            self.stuck(say("The statement should end before this. Is a `;` or a sign missing?"))
        if isinstance(self.tokens[self.at], int):
            self.stuck(say("Cards use whole numbers only."), self.at - 1)
        if not self.skip(";"):
            self.stuck(say("Put `;` between statements, not a full stop."), self.at - 1)

    def close(self) -> None:
        if self.skip(")"):
            return
        rest = self.tokens[self.at : self.tokens.index(";", self.at)]
        if ")" in rest and rest[0] not in RELATIONS:
            self.stuck(say("A sign or a `)` is missing here."))
        self.stuck(say("A bracket is still open: add a `)`."))

    def number(self) -> int | None:
        """A whole number, perhaps negative, if one comes next."""
        negative = self.tokens[self.at] == "-"
        number = self.tokens[self.at + negative]
        if not isinstance(number, int):
            return None
        self.at += 1 + negative
        return -number if negative else number

    def calculation(self) -> Calculation:
        start, brackets, closes = self.at, 0, []
        while self.skip("("):
            brackets += 1
            self.check_depth(brackets)
        operands = [self.operand()]
        signs: list[str | int] = []
        while True:
            while brackets and self.skip(")"):
                brackets -= 1
                closes += [len(signs)] if signs else []
            if not (sign := self.take(SIGN_OR_CIRCLE)):
                break
            signs.append(self.circle() if sign == "?" else sign)
            operands.append(self.operand())
        if brackets:
            self.close()
        if not self.skip("="):
            self.missing_equals(bool(signs))
        result = self.operand(last=True)
        if self.tokens[self.at] in RELATIONS:
            self.stuck(say("A calculation has one `=` and one result. Put `;` before another statement."))
        if self.tokens[self.at] in SIGN_OR_CIRCLE:
            self.stuck(say(ONE_RESULT))
        if not signs:
            self.fail(say(NO_SIGN), start)
        if closes:
            typed = ["?" if isinstance(sign, int) else sign for sign in signs]
            if doubt := bracket_doubt(operands, typed, closes, result):
                self.fail(doubt, start)
        calculation = Calculation(tuple(operands), tuple(signs), result)
        self.check_run(calculation.squares, start)
        return calculation

    def missing_equals(self, has_sign: bool) -> NoReturn:
        token = self.tokens[self.at]
        if token in RELATIONS:
            self.stuck(say("A calculation ends with `=`. To compare dice, name their colours: `red > blue`."))
        if token == ")":
            self.stuck(say("This bracket was never opened: take it out, or add a `(`."))
        if token == ".":
            self.full_stop()
        if token == "is":
            self.fail(say("A calculation ends with `=`, not `is`."))
        if token == ";" and has_sign:
            self.stuck(say("The calculation needs `=` and a result, as in `A1 ? B1 = 6`."))
        self.stuck(say("A sign is missing here: write `?` for a white die, or one of + - * /."))

    def circle(self) -> int:
        if self.circles == MOST_DICE:
            self.fail(say(FIFTH_CIRCLE, most=MOST_DICE), self.at - 1)
        self.circles += 1
        return self.circles - 1

    def operand(self, *, last: bool = False) -> str | int:
        token = self.tokens[self.at]
        if token in SQUARES:
            self.squares.add(str(token))
            if len(self.squares) > MOST_DICE:
                self.fail(say(FIFTH_SQUARE, most=MOST_DICE, square=token))
            self.at += 1
            return token
        if token in COLOURS:
            self.stuck(say(COLOUR_IN_CALCULATION, colour=token))
        if token == "(":
            return self.bracketed_operand(last=last)
        if (number := self.number()) is None:
            self.stuck(say("A square such as A1, or a whole number, is missing here."))
        return number

    def bracketed_operand(self, *, last: bool) -> str | int:
        """`(-2)` or `(B1)`. Brackets round any more than that would change the order."""
        start = self.at
        while self.skip("("):
            self.check_depth(self.at - start)
        depth, operand = self.at - start, self.operand()
        for _ in range(depth):
            if self.tokens[self.at] in SIGN_OR_CIRCLE:
                self.fail(say(ONE_RESULT if last else LATE_BRACKETS), start)
            self.close()
        return operand

    def check_run(self, squares: tuple[str, ...], start: int) -> None:
        for first, second in pairwise(squares):
            way = direction(first, second)
            if way and way == direction(*squares[:2]) and (first, second) not in self.joined:
                self.joined.add((first, second))
                continue
            at = self.tokens.index(second, self.tokens.index(first, start) + 1)
            if (first, second) in self.joined:
                problem = JOINED
            else:
                problem = BACKWARDS if direction(second, first) else TWICE if first == second else CROOKED
            self.fail(say(problem, first=first, second=second), at)

    def comparison(self) -> Comparison:
        sides, relations = [self.expression(0)], []
        while relation := self.take(RELATIONS):
            relations.append(relation)
            sides.append(self.expression(0))
        if not relations:
            if self.tokens[self.at] in (".", ")"):
                self.full_stop()
            self.stuck(say("A clue needs one of = != < > here, as in `red > blue`."))
        return Comparison(tuple(sides), tuple(relations))

    def expression(self, depth: int) -> Expression:
        """A sum of products."""
        first = self.product(depth)
        return self.chain(first, SUM, self.product, depth) if self.tokens[self.at] in SUM else first

    def product(self, depth: int) -> Expression:
        first = self.term(depth)
        return self.chain(first, PRODUCT, self.term, depth) if self.tokens[self.at] in PRODUCT else first

    def chain(
        self, first: Expression, signs: tuple[str, str], read: Callable[[int], Expression], depth: int
    ) -> Operation:
        """The first term, and all that these signs join to it."""
        terms, between = [first], []
        while sign := self.take(signs):
            between.append(sign)
            terms.append(read(depth))
        return Operation(tuple(terms), tuple(between))

    def term(self, depth: int) -> Expression:
        term: Expression | None = self.take(COLOURS) or self.number()
        if term is None and self.skip("("):
            self.check_depth(depth + 1)
            term = self.expression(depth + 1)
            self.close()
        if self.tokens[self.at] == "?":
            self.stuck(
                say("A `?` goes in a calculation with squares, as in `A1 ? B1 = 6`. A clue needs + - * or /.")
            )
        if term is None:
            self.stuck(say("A colour or a whole number is missing here."))
        return term

    def check_depth(self, depth: int) -> None:
        if depth > MOST_BRACKETS:
            self.fail(
                say("A card has at most {most} brackets inside one another.", most=MOST_BRACKETS), self.at - 1
            )
