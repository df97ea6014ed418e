"""A card, and the dice that a player has put on it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import factorial
from operator import itemgetter
from typing import Any, NamedTuple

from dcode.arguments import plain
from dcode.core.puzzle.memory import kept_property
from dcode.core.puzzle.notation.own_words import in_english
from dcode.core.puzzle.space import is_big
from dcode.core.puzzle.statements import (
    COLOURS,
    EACH,
    SIGNS,
    SOME,
    USUAL_SIDES,
    Calculation,
    ColouredSquare,
    Comparison,
    No,
    Sides,
    Signs,
    Statement,
    Unknown,
    Use,
    speaks_of,
)
from dcode.errors import BadInput
from dcode.words import colour_name, say

MOST_CHARACTERS = 2000
ROW_THEN_COLUMN = itemgetter(1, 0)  # of a square's name


class Die(NamedTuple):
    colour: str
    number: int


@dataclass(frozen=True, repr=False)
class Card:
    """Calculations and clues. Make one with `Card.parse`; `str(card)` gives its text back."""

    statements: tuple[Statement, ...]
    name: str = field(default="", compare=False)
    number: int | None = field(default=None, compare=False)  # set on our 96 challenges only

    def __post_init__(self) -> None:
        if self.number is not None:
            object.__setattr__(self, "number", plain(self.number))

    @staticmethod
    def parse(text: str) -> "Card":
        """Read a card such as `A1 ? B1 = 30; red > blue; A1 is red`, however loosely it is typed."""
        from dcode.core.puzzle.notation.reader import parse

        return parse(text)

    @kept_property
    def calculations(self) -> tuple[Calculation, ...]:
        return tuple([s for s in self.statements if isinstance(s, Calculation)])

    @kept_property
    def squares(self) -> tuple[str, ...]:
        """The squares' names, in reading order."""
        found = {square for calculation in self.calculations for square in calculation.squares}
        return tuple(sorted(found, key=ROW_THEN_COLUMN))

    @kept_property
    def circles(self) -> int:
        """How many white dice the card takes."""
        return len([sign for c in self.calculations for sign in c.signs if isinstance(sign, int)])

    @kept_property
    def colours(self) -> tuple[str, ...]:
        """The dice in play: those that the card names, filled up in the usual order."""
        if len(self.squares) == len(COLOURS):
            return COLOURS
        named = {colour for statement in self.statements for colour in colours_in(statement)}
        if short := len(self.squares) - len(named):
            named.update([colour for colour in COLOURS if colour not in named][:short])
        return tuple([colour for colour in COLOURS if colour in named])

    @kept_property
    def faces(self) -> tuple[str, ...]:
        """The signs on the white dice."""
        limits = [s.faces for s in self.statements if isinstance(s, Signs)]
        return tuple(sign for sign in SIGNS if all(sign in faces for faces in limits))

    @property
    def sides(self) -> int:
        """How many sides each coloured die has."""
        for statement in self.statements:
            if type(statement) is Sides:
                return statement.number
        return USUAL_SIDES

    @property
    def numbers(self) -> tuple[int, ...]:
        """The numbers on the coloured dice."""
        return tuple(range(1, self.sides + 1))

    @property
    def is_big(self) -> bool:
        return is_big(len(self.squares), self.sides)

    @property
    def printed_signs(self) -> set[str]:
        return {sign for c in self.calculations for sign in c.signs if isinstance(sign, str)}

    @property
    def placements(self) -> int:
        """How many ways there are to put the dice down, right or wrong."""
        dice = len(self.squares)
        return int(factorial(dice) * self.sides**dice * len(SIGNS) ** self.circles)

    def __str__(self) -> str:
        text = "; ".join(map(str, self.statements))
        # Our spaces must not push a tightly typed card past the limit, or it would not parse back.
        return text if len(text) <= MOST_CHARACTERS else text.replace(" ", "")

    def __repr__(self) -> str:
        return f"dcode.challenge({self.number})" if self.number else f"Card.parse({str(self)!r})"


def unknowns(card: Card, statement: Statement) -> list[Unknown]:
    """What a statement speaks of, with this card's squares or circles in place of `each` and `some`."""
    places = {"sign": range(card.circles), "shows": card.colours}
    return [
        Unknown(kind, place)
        for kind, name in speaks_of(statement)
        for place in (places.get(kind, card.squares) if name in (EACH, SOME) else [name])
    ]


def colours_in(statement: Statement) -> Sequence[str]:
    """The dice that a statement names, and so puts in play."""
    if isinstance(statement, (Calculation, Use, No)):  # short cuts, since every solve asks
        return ()
    if isinstance(statement, Comparison):
        return statement.colours
    if isinstance(statement, ColouredSquare):
        return [statement.colour]
    return [name for _, name in speaks_of(statement) if name in COLOURS]


@dataclass(frozen=True)
class Board:
    """The dice placed so far. An empty square is missing from `squares`; an empty circle is None."""

    squares: Mapping[str, Die]
    circles: tuple[str | None, ...]

    def __post_init__(self) -> None:
        # A search makes a board for each try, so only one that needs it is gone through in full.
        try:
            for die in self.squares.values():
                if type(die[1]) is not int:
                    object.__setattr__(self, "squares", plain(self.squares))
        except (AttributeError, LookupError, TypeError):
            pass  # `from_json` says what is wrong, once there is a card to hold it against

    @staticmethod
    def empty(card: Card) -> "Board":
        return Board({}, (None,) * card.circles)

    @staticmethod
    def from_json(card: Card, data: Any) -> "Board":
        """Read `{"squares": {"A1": ["blue", 6]}, "circles": ["*"]}`, refusing what the card cannot hold.

        A `Board` will do too, and so will a search's flat board: `{"A1": ("blue", 6), "sign 1": "*"}`.
        """
        squares, signs = _parts(card, data)
        for square in squares:
            if square not in card.squares:
                named = {"square": str(square), "squares": ", ".join(card.squares)}
                raise BadInput(say("This card has no square {square}. It has {squares}.", **named))
        dice = {square: _die(die) for square, die in squares.items() if die is not None}
        for die in dice.values():
            if die.colour not in card.colours:
                named = {"colour": colour_name(die.colour), "all": ", ".join(map(colour_name, card.colours))}
                raise BadInput(say("This card has no {colour} die. It has {all}.", **named))
            if type(die.number) is not int or die.number not in card.numbers:
                raise BadInput(
                    say("A die shows 1 to {most}, not {typed}.", most=card.sides, typed=repr(die.number))
                )
        if len({die.colour for die in dice.values()}) < len(dice):
            raise BadInput(say("There is only one die of each colour."))
        if len(signs) > card.circles:
            raise BadInput(say("That is too many white dice: this card takes {most}.", most=card.circles))
        for sign in signs:
            if sign is not None and sign not in SIGNS:
                raise BadInput(say("A white die shows + - * or /, not {typed}.", typed=repr(sign)))
        in_order = {square: dice[square] for square in card.squares if square in dice}
        return Board(in_order, (*signs, *[None] * (card.circles - len(signs))))

    def to_json(self) -> dict[str, Any]:
        return {"squares": {sq: list(die) for sq, die in self.squares.items()}, "circles": list(self.circles)}

    @property
    def numbers(self) -> dict[str, int]:
        """The number that each placed die shows, under its square's name and under its colour."""
        return {name: die.number for sq, die in self.squares.items() for name in (sq, die.colour)}

    def fills(self, card: Card) -> bool:
        return len(self.squares) == len(card.squares) and None not in self.circles

    def __hash__(self) -> int:
        return hash((frozenset(self.squares.items()), self.circles))


def circle_places(card: Card) -> list[str]:
    """What a flat board calls each circle."""
    return list(_circle_names(card.circles))


@cache  # a search asks at every try
def _circle_names(count: int) -> tuple[str, ...]:
    return tuple(f"sign {circle + 1}" for circle in range(count))


def _parts(card: Card, data: object) -> tuple[Mapping[Any, Any], Sequence[Any]]:
    """A board's squares and circles, with no key left unread."""
    if isinstance(data, Board):
        data = {"squares": data.squares, "circles": data.circles}
    data = plain(data)
    if not isinstance(data, Mapping):
        raise BadInput(_a_board())
    circles = circle_places(card)
    nested = "squares" in data or "circles" in data
    for key in data:
        if key not in (("squares", "circles") if nested else (*card.squares, *circles)):
            stranger = say("{typed} does not belong in this board.", typed=repr(key))
            flat = say("Or name its places: {places}.", places=", ".join([*card.squares, *circles]))
            raise BadInput(" ".join([stranger, _a_board(), *([] if nested else [flat])]))
    if not nested:
        return {key: data[key] for key in card.squares if key in data}, [*map(data.get, circles)]
    squares, signs = data.get("squares", {}), data.get("circles", ())
    if not isinstance(squares, Mapping) or not isinstance(signs, Iterable) or isinstance(signs, Mapping):
        raise BadInput(_a_board())
    return squares, list(signs)


def _die(die: object) -> Die:
    if not isinstance(die, list | tuple) or len(die) != len(Die._fields) or not isinstance(die[0], str):
        named = {"example": f'["{colour_name("red")}", 5]', "typed": repr(die)}
        raise BadInput(say("A die is a colour and then a number, such as {example}, not {typed}.", **named))
    return Die(die[0] if die[0] in COLOURS else in_english(die[0]), die[1])


def _a_board() -> str:
    example = '{"squares": {"A1": ["red", 5]}, "circles": ["+"]}'.replace("red", colour_name("red"))
    return say("A board looks like {example}.", example=example)
