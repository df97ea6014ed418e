"""Read a card from its text, or say what is wrong, where, and how to mend it."""

from itertools import pairwise
from typing import NoReturn

from dcode.puzzle.card import MOST_CHARACTERS, Card, colours_in
from dcode.puzzle.statements import (
    COLOURS,
    NUMBERS,
    RELATIONS,
    SIGNS,
    AllOperations,
    Calculation,
    ColouredSquare,
    Comparison,
    Expression,
    No,
    Operation,
    Signs,
    Statement,
    Use,
    direction,
)
from dcode.puzzle.tokens import SQUARES, CardError, Token, span, tokenise

MOST_STATEMENTS = 40
MOST_BRACKETS = 10
MOST_DICE = 4  # of each kind
EXAMPLE = "`A1 ? B1 = 6`"


def parse(text: str) -> Card:
    if not isinstance(text, str):
        raise CardError(f"A card is written as text, such as {EXAMPLE}.")
    if len(text) > MOST_CHARACTERS:
        raise CardError(f"A card has at most {MOST_CHARACTERS:,} characters; this has {len(text):,}.")
    return Reader(text).card()


class Reader:
    """Walks along the tokens once. Each method reads the thing that it is named for."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokenise(text)
        self.at = 0
        self.circles = 0
        self.squares: set[str] = set()
        self.joined: set[tuple[str, str]] = set()

    def fail(self, problem: str, at: int | None = None) -> NoReturn:
        raise CardError(problem, self.text, *span(self.text, self.at if at is None else at))

    def take(self, *wanted: Token) -> str | None:
        """Step over the next token if it is one of these."""
        token = self.tokens[self.at]
        if token not in wanted:
            return None
        self.at += 1
        return str(token)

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
        return Card(tuple(statements.values()))

    def full_stop(self) -> None:
        if self.take(";"):
            return
        if not self.take("."):
            if self.tokens[self.at] == ")":
                self.fail("This bracket was never opened: take it out, or add a `(`.")
            self.fail("The statement should end before this. Is a `;` or a sign missing?")
        if isinstance(self.tokens[self.at], int):
            self.fail("Cards use whole numbers only.", self.at - 1)
        if not self.take(";"):
            self.fail("Put `;` between statements, not a full stop.", self.at - 1)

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

    def statement(self) -> Statement:
        tokens = self.tokens[self.at : self.tokens.index(";", self.at)]
        first = tokens[0]
        if first in ("use", "no"):
            return self.use_or_no()
        if first == "signs":
            return self.signs()
        if first in ("all", "operations"):
            if not (self.take("all") and self.take("operations")):
                self.fail("Did you mean `all operations`?")
            return AllOperations()
        if "is" in tokens:
            return self.coloured_square()
        if SQUARES.isdisjoint(tokens):
            return self.comparison()
        if first in COLOURS:
            at = next(i for i, token in enumerate(tokens) if token in SQUARES)
            fix = f"To say where a die goes, write `{tokens[at]} is {first}`."
            self.fail(f"A clue compares colours, not squares. {fix}", self.at + at)
        return self.calculation()

    def use_or_no(self) -> Use | No:
        word = self.take("use", "no")
        if not (number := self.take(*NUMBERS)):
            self.fail(f"`{word}` needs one number from 1 to 6, such as `{word} 3`.")
        return Use(int(number)) if word == "use" else No(int(number))

    def signs(self) -> Signs:
        self.take("signs")
        faces = []
        while face := self.take(*SIGNS):
            faces.append(face)
        if not faces:
            self.fail("List the faces of the white dice, such as `signs + -`.")
        return Signs(tuple(sign for sign in SIGNS if sign in faces))

    def coloured_square(self) -> ColouredSquare:
        square = self.take(*SQUARES)
        if not (square and self.take("is") and (colour := self.take(*COLOURS))):
            self.fail("`is` gives a square its colour, as in `A1 is red`. For a number, write `red = 5`.")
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
        start, brackets = self.at, 0
        while self.take("("):
            brackets += 1
            self.check_depth(brackets)
        operands, signs = [self.operand()], list[str | int]()
        while sign := self.take("?", *SIGNS):
            signs.append(self.circle() if sign == "?" else sign)
            operands.append(self.operand())
            while brackets and self.take(")"):
                brackets -= 1
        if brackets:
            self.fail("A bracket is still open: add a `)`.")
        if not self.take("="):
            self.missing_equals(bool(signs))
        result = self.operand()
        if self.tokens[self.at] in ("?", *SIGNS):
            self.fail(f"Only one number or square follows `=`. Put the working first, as in {EXAMPLE}.")
        if not signs:
            fix = f"as in {EXAMPLE}. A clue names a die by its colour, as in `red = 5`."
            self.fail(f"A calculation needs a sign, {fix}", start)
        calculation = Calculation(tuple(operands), tuple(signs), result)
        self.check_run(calculation.squares, start)
        return calculation

    def missing_equals(self, has_sign: bool) -> NoReturn:
        token = self.tokens[self.at]
        if token in RELATIONS:
            self.fail("A calculation ends with `=`. To compare dice, name their colours: `red > blue`.")
        if token == ")":
            self.fail("This bracket was never opened: take it out, or add a `(`.")
        if token == ".":
            self.full_stop()
        if token == ";" and has_sign:
            self.fail(f"The calculation needs `=` and a result, as in {EXAMPLE}.")
        self.fail("A sign is missing here: write `?` for a white die, or one of + - * /.")

    def circle(self) -> int:
        if self.circles == MOST_DICE:
            self.fail(
                f"There are only {MOST_DICE} white dice. Print a sign in place of this `?`.", self.at - 1
            )
        self.circles += 1
        return self.circles - 1

    def operand(self) -> str | int:
        token = self.tokens[self.at]
        if token in SQUARES:
            self.squares.add(str(token))
            if len(self.squares) > MOST_DICE:
                self.fail(f"There are only {MOST_DICE} coloured dice, and {token} would be a fifth square.")
            self.at += 1
            return token
        if token in COLOURS:
            self.fail(f"A calculation names squares, not colours. Add a clue such as `A1 is {token}`.")
        if token == "(":
            self.fail("A calculation is worked left to right, so brackets go first: `(A1 ? B1) ? C1 = 2`.")
        if (number := self.number()) is None:
            self.fail("A square such as A1, or a whole number, is missing here.")
        return number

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
                self.fail(f"Cards read rightwards and downwards: put {second} before {first}.", at)
            self.fail(
                f"{second} cannot follow {first} here. A calculation runs straight through neighbours: "
                "along a row, down a column, or down to the right.",
                at,
            )

    def comparison(self) -> Comparison:
        sides, relations = [self.expression(0)], []
        while relation := self.take(*RELATIONS):
            relations.append(relation)
            sides.append(self.expression(0))
        if not relations:
            if self.tokens[self.at] in (".", ")"):
                self.full_stop()
            self.fail("A clue needs one of = != < > here, as in `red > blue`.")
        return Comparison(tuple(sides), tuple(relations))

    def expression(self, depth: int, signs: str = "+-") -> Expression:
        """A sum of products; or, given the signs `*/`, one product."""
        terms, between = [], list[str]()
        while True:
            terms.append(self.expression(depth, "*/") if signs == "+-" else self.term(depth))
            if not (sign := self.take(*signs)):
                return Operation(tuple(terms), tuple(between)) if between else terms[0]
            between.append(sign)

    def term(self, depth: int) -> Expression:
        term: Expression | None = self.take(*COLOURS) or self.number()
        if term is None and self.take("("):
            self.check_depth(depth + 1)
            term = self.expression(depth + 1)
            if not self.take(")"):
                self.fail("A bracket is still open: add a `)`.")
        if self.tokens[self.at] == "?":
            self.fail(f"A `?` goes in a calculation with squares, as in {EXAMPLE}. A clue needs + - * or /.")
        if term is None:
            self.fail("A colour or a whole number is missing here.")
        return term

    def check_depth(self, depth: int) -> None:
        if depth > MOST_BRACKETS:
            self.fail(f"A card has at most {MOST_BRACKETS} brackets inside one another.", self.at - 1)
