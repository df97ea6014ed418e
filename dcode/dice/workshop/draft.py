"""A card under construction. Pointing and typing both edit this, which keeps them in step."""

from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from random import Random
from typing import Any

from dcode.core.puzzle.card import Board, Card, Die, colours_in
from dcode.core.puzzle.notation.arithmetic_reader import MOST_DICE
from dcode.core.puzzle.notation.reader import MOST_STATEMENTS
from dcode.core.puzzle.notation.tokens import SQUARES, CardError, tokenise
from dcode.core.puzzle.recipes import checked_sides
from dcode.core.puzzle.statements import (
    COLOURS,
    SIDES,
    SIGNS,
    USUAL_SIDES,
    Calculation,
    ColouredSquare,
    No,
    Sides,
    Statement,
    Use,
    apply,
    direction,
    speaks_of,
)
from dcode.errors import BadInput
from dcode.words import say


@dataclass(frozen=True)
class Draft:
    """Unlike a card, it may have squares in no calculation, or clues and nothing else."""

    squares: tuple[str, ...] = ()
    statements: tuple[Statement, ...] = ()
    answer: Board | None = None  # the solution that its maker means it to have

    def __str__(self) -> str:
        return "; ".join(map(str, self.statements))

    @property
    def calculations(self) -> tuple[Calculation, ...]:
        return tuple(s for s in self.statements if isinstance(s, Calculation))

    @property
    def sides(self) -> int:
        return Card(self.statements).sides

    @property
    def loose(self) -> list[str]:
        """The squares that are in no calculation yet."""
        return [square for square in self.squares if not any(square in c.squares for c in self.calculations)]

    @property
    def colours(self) -> list[str]:
        """The dice to offer. A small card may use any of the four, until its maker has chosen an answer."""
        if self.answer is None:
            return [*COLOURS]
        named = {colour for statement in self.statements for colour in colours_in(statement)}
        chosen = {die.colour for die in self.answer.squares.values()}
        return [colour for colour in COLOURS if colour in named | chosen]

    @property
    def gaps(self) -> list[tuple[str, str]]:
        """The neighbours that a calculation could still join: rows, then columns, then diagonals."""
        joined = {pair for calculation in self.calculations for pair in pairwise(calculation.squares)}
        free = [pair for pair in combinations(self.squares, 2) if pair not in joined]
        return [pair for way in ("across", "down", "diagonal") for pair in free if direction(*pair) == way]

    @classmethod
    def of(cls, card: Card | None) -> "Draft":
        return cls(card.squares, card.statements) if card else cls()

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Draft":
        """Raises ValueError, LookupError or TypeError if it is damaged."""
        statements = tuple(_statement(text, SIDES[-1]) for text in data["statements"][:MOST_STATEMENTS])
        squares = cls().shaped(data["squares"]).squares
        draft = cls()._with((*squares, *(sq for s in statements for sq in _squares_of(s))), statements)
        if not data["answer"]:
            return draft
        # An answer belongs to the calculations: later clues may name other colours.
        paints = (f"{square} is {die[0]}" for square, die in dict(data["answer"]["squares"]).items())
        card = _parse("; ".join([*map(str, draft.calculations), str(Sides(draft.sides)), *paints]))
        answer = Board.from_json(card, data["answer"])
        return replace(draft, answer=answer if answer.fills(card) else None)

    def to_json(self) -> dict[str, Any]:
        answer = self.answer and self.answer.to_json()
        return {"squares": [*self.squares], "statements": [*map(str, self.statements)], "answer": answer}

    def card(self) -> Card:
        return Card.parse(str(self))

    def typed(self, text: str) -> "Draft":
        if not text.strip():
            return Draft()
        card = Card.parse(text)
        return self._with(card.squares, card.statements)

    def shaped(self, squares: list[str]) -> "Draft":
        """With these squares, and every statement that needs no other."""
        if not SQUARES.issuperset(squares):
            raise BadInput(say("Squares run from A1 to D4."))
        kept = [s for s in self.statements if set(_squares_of(s)) <= set(squares)]
        return self._with(tuple(squares), tuple(kept))

    def with_sides(self, sides: int) -> "Draft":
        """The usual dice need no statement."""
        checked_sides(sides)
        statements: list[Statement] = [s for s in self.statements if not isinstance(s, Sides)]
        if sides != USUAL_SIDES:
            statements.insert(len(self.calculations), Sides(sides))
        return self if sides == self.sides else self._with(self.squares, _not_too_many(statements))

    def put(self, text: str, instead_of: str | None = None) -> "Draft":
        """With one more statement, or one changed. A square has one colour, and a colour one square."""
        new = _statement(text, self.sides)
        if isinstance(new, Sides):
            return self.with_sides(new.number)
        statements = list(self.statements)
        if instead_of and instead_of in map(str, statements):
            statements[[*map(str, statements)].index(instead_of)] = new
        elif str(new) not in map(str, statements):
            statements.insert(
                len(self.calculations) if isinstance(new, Calculation) else len(statements), new
            )
        if isinstance(new, ColouredSquare):
            rivals = [s for s in statements if isinstance(s, ColouredSquare) and s != new]
            gone = [s for s in rivals if s.square == new.square or s.colour == new.colour]
            statements = [s for s in statements if s not in gone]
        draft = self._with((*self.squares, *_squares_of(new)), _not_too_many(statements))
        if isinstance(new, Calculation):
            _parse(
                "; ".join(map(str, draft.calculations))
            )  # refuses a fifth white die, or a pair joined twice
        return draft

    def without(self, text: str) -> "Draft":
        """One copy goes: a clue that is there twice is spare, but only once."""
        texts = [*map(str, self.statements)]
        if text not in texts:
            return self
        at = texts.index(text)
        return self._with(self.squares, self.statements[:at] + self.statements[at + 1 :])

    def rolled(self, chance: Random) -> "Draft":
        """Roll an answer for this shape, and write calculations that it makes true."""
        squares = self.squares or ("A1", "B1")
        gaps = Draft(squares).gaps
        pairs = [pair for pair in gaps if direction(*pair) != "diagonal"] or gaps
        if {square for pair in pairs for square in pair} != set(squares):
            raise BadInput(
                say("Each square needs a neighbour beside it or below it. Change the shape first.")
            )
        colours = chance.sample(COLOURS[: len(squares)], len(squares))
        numbers = range(1, self.sides + 1)
        dice = {square: Die(c, chance.choice(numbers)) for square, c in zip(squares, colours, strict=True)}
        lines, signs = [], []
        for first, second in pairs:
            results = {sign: apply(dice[first].number, sign, dice[second].number) for sign in SIGNS}
            # No clue could tell 4 × 1 from 4 ÷ 1, so the sign must be the only one with its result.
            clear = [sign for sign, n in results.items() if [*results.values()].count(n) == 1]
            signs.append(chance.choice([s for s in clear if isinstance(n := results[s], int) and n >= 0]))
            lines.append(f"{first} ? {second} = {results[signs[-1]]}")
        return replace(
            Draft().typed("; ".join(lines)).with_sides(self.sides), answer=Board(dice, tuple(signs))
        )

    def _with(self, squares: tuple[str, ...], statements: tuple[Statement, ...]) -> "Draft":
        """If the dice have shrunk, a `use` or `no` or an answer with a number that they lack goes."""
        in_order = tuple(sorted(set(squares), key=lambda square: square[::-1]))
        if len(in_order) > MOST_DICE:
            raise BadInput(
                say("There are only {most} coloured dice. Take a square away first.", most=MOST_DICE)
            )
        sides = Card(statements).sides
        kept = [s for s in statements if not isinstance(s, Use | No) or s.number <= sides]
        draft = Draft(in_order, tuple(kept))
        fits = self.answer and max(self.answer.numbers.values()) <= sides
        same_sums = [*map(str, draft.calculations)] == [*map(str, self.calculations)]
        return replace(draft, answer=self.answer if same_sums and fits else None)


def _not_too_many(statements: list[Statement]) -> tuple[Statement, ...]:
    if len(statements) > MOST_STATEMENTS:
        raise BadInput(say("A card has at most {most} calculations and clues.", most=MOST_STATEMENTS))
    return tuple(statements)


def _squares_of(statement: Statement) -> list[str]:
    return [name for _, name in speaks_of(statement) if name in SQUARES]


def _statement(text: str, sides: int) -> Statement:
    """One statement by itself. The parser reads only whole cards, so a clue borrows some squares."""
    squares = [token for token in tokenise(text) if token in SQUARES]
    if {"use", "no"} & {*tokenise(text)}:
        text = f"{Sides(sides)}; {text}"
    if not squares:
        text = f"A1 + B1 + C1 = D1; {text}"
    elif "is" in tokenise(text):
        text = f"{squares[0]} + 0 = 0; {text}"
    return _parse(text).statements[-1]


def _parse(text: str) -> Card:
    """Someone who is pointing has no text to look at, so errors here point at none."""
    try:
        return Card.parse(text)
    except CardError as error:
        raise BadInput(error.problem) from None
