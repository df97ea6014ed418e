"""Read a card from its text, or say what is wrong, where, and how to mend it."""

from itertools import accumulate, pairwise
from typing import NoReturn

from dcode import words
from dcode.core.puzzle.card import MOST_CHARACTERS, Card, colours_in
from dcode.core.puzzle.notation.arithmetic_reader import ArithmeticReader
from dcode.core.puzzle.notation.doubts import doubt_in, spaced_colon_in
from dcode.core.puzzle.notation.own_words import place_as_typed, swapped
from dcode.core.puzzle.notation.tokens import SIGN_LISTS, SQUARES, CardError, Token
from dcode.core.puzzle.space import is_big
from dcode.core.puzzle.statements import (
    COLOURS,
    RELATIONS,
    SIDES,
    USUAL_SIDES,
    AllOperations,
    ColouredSquare,
    Comparison,
    No,
    Parity,
    Sides,
    Signs,
    Statement,
    Use,
    size,
)
from dcode.words import say, to_say

MOST_STATEMENTS = 40
MOST_TERMS = 160  # in the comparisons of a card with four big dice
SQUARE_IN_CLUE = to_say(
    "A clue compares colours, not squares. "
    "Name the die on {square} by its colour, or put `;` before a new statement."
)
ANY_COLOUR = frozenset(COLOURS)
ANY_FACE = frozenset(range(1, SIDES[-1] + 1))
SAYING = frozenset([*RELATIONS, *SIGN_LISTS, "use", "no", "is", "all", "sides"])


def parse(text: str) -> Card:
    if not isinstance(text, str):
        raise CardError(say("A card is written as text, such as `A1 ? B1 = 6`."))
    try:
        return _read(text)
    except CardError:
        if words.current() == words.ENGLISH or len(text) > MOST_CHARACTERS:
            raise
    return _read_own_words(text)


def _read(text: str) -> Card:
    if len(text) > MOST_CHARACTERS:
        sizes = {"most": MOST_CHARACTERS, "count": len(text)}
        raise CardError(say("A card has at most {most:,} characters; this has {count:,}.", **sizes))
    card = Reader(text).card()
    if doubt := doubt_in(text):
        raise CardError(doubt[0], text, *doubt[1:])
    return card


def _read_own_words(text: str) -> Card:
    """English has been tried first, so a card in English means the same to everyone."""
    pieces = swapped(text)
    typed, english = ("".join(side) for side in zip(("", ""), *pieces, strict=True))
    try:
        card = _read(english)
        if doubt := spaced_colon_in(english):
            raise CardError(doubt[0], english, *doubt[1:])
    except CardError as error:
        start, end = (place_as_typed(pieces, at) for at in (error.start, error.end))
        raise CardError(error.problem, error.text and typed, start, end) from None
    return card


class Reader(ArithmeticReader):
    """Walks along the tokens once. Each method reads the thing that it is named for."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.sides: int | None = None
        self.biggest = (0, 0)  # the biggest number after `use` or `no`, and where it is

    def card(self) -> Card:
        statements: dict[int, Statement] = {}  # under the index of the first token
        while self.at < len(self.tokens):
            start = self.at
            if self.tokens[start] not in (";", "."):
                if len(statements) == MOST_STATEMENTS:
                    self.fail(say("A card has at most {most} statements.", most=MOST_STATEMENTS))
                statements[start] = self.statement()
            if not self.skip(";"):
                self.full_stop()
        if not self.squares:
            self.fail(say("A card needs a calculation, such as `A1 ? B1 = 6`."), 0)
        self.check_dice(statements)
        if self.biggest[0] > (self.sides or USUAL_SIDES):
            self.out_of_range(*self.biggest)
        if self.sides and is_big(len(self.squares), self.sides):
            self.check_length(statements)
        return Card(tuple(statements.values()))

    def check_dice(self, statements: dict[int, Statement]) -> None:
        colours: set[str] = set()
        too_many = len(ANY_COLOUR.intersection(self.tokens)) > len(self.squares)
        for start, statement in statements.items():
            if isinstance(statement, ColouredSquare) and statement.square not in self.squares:
                named = {"square": statement.square, "squares": ", ".join(sorted(self.squares))}
                self.fail(say("{square} is in no calculation. The squares are {squares}.", **named), start)
            if too_many:  # then find the statement that names one colour too many
                colours.update(colours_in(statement))
            if len(colours) > len(self.squares):
                self.fail(
                    say(
                        "The card names {colours} colours but has squares for only {squares}. "
                        "Add a square, or change a colour.",
                        colours=len(colours),
                        squares=len(self.squares),
                    ),
                    start,
                )

    def check_length(self, statements: dict[int, Statement]) -> None:
        terms = 0
        for start, statement in statements.items():
            terms += sum(map(size, statement.sides)) if isinstance(statement, Comparison) else 0
            if terms > MOST_TERMS:
                self.fail(
                    say(
                        "With four dice of {sides} sides, clues can hold {most} colours and numbers "
                        "in all. More would take too long to count.",
                        sides=self.sides,
                        most=MOST_TERMS,
                    ),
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
                self.stuck(say("Did you mean `all operations`?"))
            return AllOperations()
        if "is" in tokens:
            if first in COLOURS and tokens[1:3] in (["is", "even"], ["is", "odd"]):
                self.at += 3
                return Parity(str(first), str(tokens[2]))
            if tokens.index("is") < 3:
                return self.coloured_square()
            tokens = tokens[: tokens.index("is") - 1]  # a `;` is missing, or `is` stands for `=`
        if SQUARES.isdisjoint(tokens):
            return self.comparison()
        if first in COLOURS:
            at = next(i for i, token in enumerate(tokens) if token in SQUARES)
            self.stuck(say(SQUARE_IN_CLUE, square=tokens[at]), self.at + at)
        return self.calculation()

    def use_or_no(self) -> Use | No:
        word = self.take(("use", "no"))
        if not (number := self.take(ANY_FACE)):
            most = next((n for w, n in pairwise(self.tokens) if w == "sides" and n in SIDES), USUAL_SIDES)
            self.stuck(_one_number(str(word), int(most)))
        self.biggest = max(self.biggest, (int(number), self.at - 1))
        return Use(int(number)) if word == "use" else No(int(number))

    def out_of_range(self, number: int, at: int) -> NoReturn:
        fix = "" if self.sides else " " + say("For bigger dice, add `sides {number}` or more.", number=number)
        self.fail(_one_number(str(self.tokens[at - 1]), self.sides or USUAL_SIDES) + fix, at)

    def number_of_sides(self) -> Sides:
        self.at += 1
        self.take(("=", "/"))  # a colon is read as `/`
        if not (number := self.take(SIDES)):
            ends = {"least": SIDES[0], "most": SIDES[-1]}
            self.stuck(say("`sides` needs one number from {least} to {most}, such as `sides 10`.", **ends))
        if self.sides not in (None, int(number)):
            alike = say(
                "All the coloured dice are alike, and the card says `sides {sides}`.", sides=self.sides
            )
            self.fail(alike, self.at - 1)
        self.sides = int(number)
        return Sides(self.sides)

    def signs(self) -> Signs:
        signs = SIGN_LISTS[str(self.take(SIGN_LISTS))]
        if not signs.faces:
            self.stuck(say("List the faces of the white dice, such as `signs + -`."))
        return signs

    def in_brackets(self, tokens: list[Token]) -> Statement:
        """A whole statement, such as `(red > 2)`."""
        self.at += 1
        if tokens[1] == "(" and _wrapped(tokens[1:]):
            self.fail(say("One pair of brackets round a statement is enough."))
        statement = self.statement()
        self.close()
        return statement

    def coloured_square(self) -> ColouredSquare:
        square = self.take(SQUARES)
        if not (square and self.skip("is") and (colour := self.take(COLOURS))):
            self.stuck(
                say("`is` gives a square its colour, as in `A1 is red`. For a number, write `red = 5`.")
            )
        return ColouredSquare(square, colour)


def _one_number(word: str, sides: int) -> str:
    return say(
        "`{word}` needs one number from 1 to {most}, such as `{word} {number}`.",
        word=word,
        most=sides,
        number=min(3, sides),
    )


def _wrapped(tokens: list[Token]) -> bool:
    """Whether the first bracket holds a whole statement, and not just arithmetic."""
    depths = [*accumulate((token == "(") - (token == ")") for token in tokens)]
    end = depths.index(0) if 0 in depths else 0
    says_something = any(token in SAYING for token in tokens[:end])
    return says_something and set(tokens[end + 1 :]) <= {".", ")"}
