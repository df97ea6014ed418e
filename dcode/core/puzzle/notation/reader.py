"""Read a card from its text, or say what is wrong, where, and how to mend it."""

from collections.abc import Container
from itertools import accumulate, pairwise
from typing import NoReturn

from dcode.core.puzzle.card import MOST_CHARACTERS, Card, colours_in
from dcode.core.puzzle.notation.doubts import bracket_doubt, doubt_in
from dcode.core.puzzle.notation.tokens import SIGN_LISTS, SQUARES, CardError, Token, mistake, span, tokenise
from dcode.core.puzzle.space import is_big
from dcode.core.puzzle.statements import (
    COLOURS,
    NUMBERS,
    RELATIONS,
    SIDES,
    SIGNS,
    AllOperations,
    Calculation,
    ColouredSquare,
    Comparison,
    Expression,
    No,
    Operation,
    Parity,
    Sides,
    Signs,
    Statement,
    Use,
    direction,
    size,
)

MOST_STATEMENTS = 40
MOST_BRACKETS = 10
MOST_TERMS = 160  # in the comparisons of a card with four big dice
MOST_DICE = 4  # of each kind
EXAMPLE = "`A1 ? B1 = 6`"
ONE_RESULT = f"Only one number or square follows `=`. Put the working first, as in {EXAMPLE}."
LATE_BRACKETS = (
    "A calculation is worked left to right, so it can be `(A1 ? B1) ? C1` but not `A1 ? (B1 ? C1)`. "
    "To keep your brackets, put that part first, or write a clue with colours, as in `red * (blue + 1) = 6`."
)
ANY_FACE = frozenset(range(1, SIDES[-1] + 1))
SIGN_OR_CIRCLE = ("?", *SIGNS)
SAYING = frozenset([*RELATIONS, *SIGN_LISTS, "use", "no", "is", "all", "sides"])
SUM, PRODUCT = ("+", "-"), ("*", "/")


def parse(text: str) -> Card:
    if not isinstance(text, str):
        raise CardError(f"A card is written as text, such as {EXAMPLE}.")
    if len(text) > MOST_CHARACTERS:
        raise CardError(f"A card has at most {MOST_CHARACTERS:,} characters; this has {len(text):,}.")
    card = Reader(text).card()
    if doubt := doubt_in(text):
        raise CardError(doubt[0], text, *doubt[1:])
    return card


class Reader:
    """Walks along the tokens once. Each method reads the thing that it is named for."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokenise(text)
        self.at = 0
        self.circles = 0
        self.squares: set[str] = set()
        self.joined: set[tuple[str, str]] = set()
        self.sides: int | None = None
        self.biggest = (0, 0)  # the biggest number after `use` or `no`, and where it is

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

    def card(self) -> Card:
        statements: dict[int, Statement] = {}  # under the index of the first token
        while self.at < len(self.tokens):
            start = self.at
            if self.tokens[start] not in (";", "."):
                if len(statements) == MOST_STATEMENTS:
                    self.fail(f"A card has at most {MOST_STATEMENTS} statements.")
                statements[start] = self.statement()
            self.full_stop()
        if not self.squares:
            self.fail(f"A card needs a calculation, such as {EXAMPLE}.", 0)
        self.check_dice(statements)
        if self.biggest[0] > (self.sides or len(NUMBERS)):
            self.out_of_range(*self.biggest)
        if self.sides and is_big(len(self.squares), self.sides):
            self.check_length(statements)
        return Card(tuple(statements.values()))

    def full_stop(self) -> None:
        if self.skip(";"):
            return
        if not self.skip("."):
            if self.tokens[self.at] == ")":
                self.stuck("This bracket was never opened: take it out, or add a `(`.")
            self.stuck("The statement should end before this. Is a `;` or a sign missing?")
        if isinstance(self.tokens[self.at], int):
            self.stuck("Cards use whole numbers only.", self.at - 1)
        if not self.skip(";"):
            self.stuck("Put `;` between statements, not a full stop.", self.at - 1)

    def check_dice(self, statements: dict[int, Statement]) -> None:
        colours: set[str] = set()
        for start, statement in statements.items():
            if isinstance(statement, ColouredSquare) and statement.square not in self.squares:
                choice = ", ".join(sorted(self.squares))
                self.fail(f"{statement.square} is in no calculation. The squares are {choice}.", start)
            if len(self.squares) < len(COLOURS):
                colours.update(colours_in(statement))
            if len(colours) > len(self.squares):
                self.fail(
                    f"The card names {len(colours)} colours but has squares for only {len(self.squares)}. "
                    "Add a square, or change a colour.",
                    start,
                )

    def check_length(self, statements: dict[int, Statement]) -> None:
        terms = 0
        for start, statement in statements.items():
            terms += sum(map(size, statement.sides)) if isinstance(statement, Comparison) else 0
            if terms > MOST_TERMS:
                self.fail(
                    f"With four dice of {self.sides} sides, clues can hold {MOST_TERMS} colours and numbers "
                    "in all. More would take too long to count.",
                    start,
                )

    def statement(self) -> Statement:
        tokens = self.tokens[self.at : self.tokens.index(";", self.at)]
        first = tokens[0]
        if first in ("use", "no"):
            return self.use_or_no()
        if first in SIGN_LISTS:
            return self.signs()
        if first == "sides":
            return self.number_of_sides()
        if first == "(" and _wrapped(tokens):
            return self.in_brackets(tokens)
        if first in ("all", "operations"):
            if not (self.skip("all") and self.skip("operations")):
                self.stuck("Did you mean `all operations`?")
            return AllOperations()
        if first in COLOURS and tokens[1:3] in (["is", "even"], ["is", "odd"]):
            self.at += 3
            return Parity(str(first), str(tokens[2]))
        if "is" in tokens:
            if tokens.index("is") < 3:
                return self.coloured_square()
            tokens = tokens[: tokens.index("is") - 1]  # a `;` is missing, or `is` stands for `=`
        if SQUARES.isdisjoint(tokens):
            return self.comparison()
        if first in COLOURS:
            at = next(i for i, token in enumerate(tokens) if token in SQUARES)
            fix = f"Name the die on {tokens[at]} by its colour, or put `;` before a new statement."
            self.stuck(f"A clue compares colours, not squares. {fix}", self.at + at)
        return self.calculation()

    def use_or_no(self) -> Use | No:
        word = self.take(("use", "no"))
        if not (number := self.take(ANY_FACE)):
            most = next((n for w, n in pairwise(self.tokens) if w == "sides" and n in SIDES), len(NUMBERS))
            self.stuck(_one_number(str(word), int(most)))
        self.biggest = max(self.biggest, (int(number), self.at - 1))
        return Use(int(number)) if word == "use" else No(int(number))

    def out_of_range(self, number: int, at: int) -> NoReturn:
        fix = "" if self.sides else f" For bigger dice, add `sides {number}` or more."
        self.fail(_one_number(str(self.tokens[at - 1]), self.sides or len(NUMBERS)) + fix, at)

    def number_of_sides(self) -> Sides:
        self.at += 1
        self.take(("=", "/"))  # a colon is read as `/`
        if not (number := self.take(SIDES)):
            self.stuck(f"`sides` needs one number from {SIDES[0]} to {SIDES[-1]}, such as `sides 10`.")
        if self.sides not in (None, int(number)):
            self.fail(
                f"All the coloured dice are alike, and the card says `sides {self.sides}`.", self.at - 1
            )
        self.sides = int(number)
        return Sides(self.sides)

    def signs(self) -> Signs:
        signs = SIGN_LISTS[str(self.take(SIGN_LISTS))]
        if not signs.faces:
            self.stuck("List the faces of the white dice, such as `signs + -`.")
        return signs

    def in_brackets(self, tokens: list[Token]) -> Statement:
        """A whole statement, such as `(red > 2)`."""
        self.at += 1
        if tokens[1] == "(" and _wrapped(tokens[1:]):
            self.fail("One pair of brackets round a statement is enough.")
        statement = self.statement()
        self.close()
        return statement

    def close(self) -> None:
        if self.skip(")"):
            return
        rest = self.tokens[self.at : self.tokens.index(";", self.at)]
        if ")" in rest and rest[0] not in RELATIONS:
            self.stuck("A sign or a `)` is missing here.")
        self.stuck("A bracket is still open: add a `)`.")

    def coloured_square(self) -> ColouredSquare:
        square = self.take(SQUARES)
        if not (square and self.skip("is") and (colour := self.take(COLOURS))):
            self.stuck("`is` gives a square its colour, as in `A1 is red`. For a number, write `red = 5`.")
        return ColouredSquare(square, colour)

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
        operands, signs = [self.operand()], list[str | int]()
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
            self.stuck("A calculation has one `=` and one result. Put `;` before another statement.")
        if self.tokens[self.at] in SIGN_OR_CIRCLE:
            self.stuck(ONE_RESULT)
        if not signs:
            fix = f"as in {EXAMPLE}. A clue names a die by its colour, as in `red = 5`."
            self.fail(f"A calculation needs a sign, {fix}", start)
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
            self.stuck("A calculation ends with `=`. To compare dice, name their colours: `red > blue`.")
        if token == ")":
            self.stuck("This bracket was never opened: take it out, or add a `(`.")
        if token == ".":
            self.full_stop()
        if token == "is":
            self.fail("A calculation ends with `=`, not `is`.")
        if token == ";" and has_sign:
            self.stuck(f"The calculation needs `=` and a result, as in {EXAMPLE}.")
        self.stuck("A sign is missing here: write `?` for a white die, or one of + - * /.")

    def circle(self) -> int:
        if self.circles == MOST_DICE:
            self.fail(
                f"There are only {MOST_DICE} white dice. Print a sign in place of this `?`.", self.at - 1
            )
        self.circles += 1
        return self.circles - 1

    def operand(self, *, last: bool = False) -> str | int:
        token = self.tokens[self.at]
        if token in SQUARES:
            self.squares.add(str(token))
            if len(self.squares) > MOST_DICE:
                self.fail(f"There are only {MOST_DICE} coloured dice, and {token} would be a fifth square.")
            self.at += 1
            return token
        if token in COLOURS:
            fix = f"Write a square here, and give it its colour in a clue such as `A1 is {token}`."
            self.stuck(f"A calculation names squares, not colours. {fix}")
        if token == "(":
            return self.bracketed_operand(last=last)
        if (number := self.number()) is None:
            self.stuck("A square such as A1, or a whole number, is missing here.")
        return number

    def bracketed_operand(self, *, last: bool) -> str | int:
        """`(-2)` or `(B1)`. Brackets round any more than that would change the order."""
        start = self.at
        while self.skip("("):
            self.check_depth(self.at - start)
        depth, operand = self.at - start, self.operand()
        for _ in range(depth):
            if self.tokens[self.at] in SIGN_OR_CIRCLE:
                self.fail(ONE_RESULT if last else LATE_BRACKETS, start)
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
                self.fail(f"Another calculation already joins {first} and {second}. Keep only one.", at)
            if direction(second, first):
                self.fail(
                    f"Cards read rightwards and downwards, so put {second} before {first}. "
                    "The order matters for − and ÷, so check that it still says what you mean.",
                    at,
                )
            if first == second:
                self.fail(f"A calculation passes through {first} only once.", at)
            self.fail(
                f"{second} cannot follow {first} here. A calculation runs straight through neighbours: "
                "along a row, down a column, or down to the right.",
                at,
            )

    def comparison(self) -> Comparison:
        sides, relations = [self.expression(0)], []
        while relation := self.take(RELATIONS):
            relations.append(relation)
            sides.append(self.expression(0))
        if not relations:
            if self.tokens[self.at] in (".", ")"):
                self.full_stop()
            self.stuck("A clue needs one of = != < > here, as in `red > blue`.")
        return Comparison(tuple(sides), tuple(relations))

    def expression(self, depth: int, signs: tuple[str, str] = SUM) -> Expression:
        """A sum of products; or, given PRODUCT, one product."""
        terms, between = [], list[str]()
        while True:
            terms.append(self.expression(depth, PRODUCT) if signs is SUM else self.term(depth))
            if not (sign := self.take(signs)):
                return Operation(tuple(terms), tuple(between)) if between else terms[0]
            between.append(sign)

    def term(self, depth: int) -> Expression:
        term: Expression | None = self.take(COLOURS) or self.number()
        if term is None and self.skip("("):
            self.check_depth(depth + 1)
            term = self.expression(depth + 1)
            self.close()
        if self.tokens[self.at] == "?":
            self.stuck(f"A `?` goes in a calculation with squares, as in {EXAMPLE}. A clue needs + - * or /.")
        if term is None:
            self.stuck("A colour or a whole number is missing here.")
        return term

    def check_depth(self, depth: int) -> None:
        if depth > MOST_BRACKETS:
            self.fail(f"A card has at most {MOST_BRACKETS} brackets inside one another.", self.at - 1)


def _one_number(word: str, sides: int) -> str:
    return f"`{word}` needs one number from 1 to {sides}, such as `{word} {min(3, sides)}`."


def _wrapped(tokens: list[Token]) -> bool:
    """Whether the first bracket holds a whole statement, and not just arithmetic."""
    depths = [*accumulate((token == "(") - (token == ")") for token in tokens)]
    end = depths.index(0) if 0 in depths else 0
    says_something = any(token in SAYING for token in tokens[:end])
    return says_something and set(tokens[end + 1 :]) <= {".", ")"}
