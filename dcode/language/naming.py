"""How a card and its parts are written and named for a pupil."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.statements import Calculation, ColouredSquare, Expression, Statement, Value, place
from dcode.language.phrasebook import phrasebook, shown, worded
from dcode.phrases import school


def title(card: Card) -> str:
    """A card's name. One of our 96 must never be taken for the published card with that number."""
    return worded("title", name=card.name, number=card.number) if card.number else card.name


def sign_name(sign: str) -> str:
    """A sign, typed or printed, as it is read aloud: `times`."""
    return worded(school(sign))


def number(value: Value) -> str:
    return str(Fraction(value)).replace("-", "−")


def working(terms: Iterable[object], signs: Iterable[str]) -> str:
    """`(2 + 3) × 4`: a run that is worked left to right, with the brackets that say so."""
    first, *rest = terms
    stages = [f" {sign} {term}" for sign, term in zip(signs, rest, strict=True)]
    return school(f"{'(' * (len(stages) - 1)}{first}{')'.join(stages)}")


def pretty(statement: Statement) -> str:
    """A statement in school signs: `A1 ◯ B1 = 30`."""
    if isinstance(statement, Calculation):
        signs = ["?" if isinstance(sign, int) else sign for sign in statement.signs]
        return f"{working(statement.operands, signs)} = {school(statement.result)}"
    key = f"written {type(statement).__name__}"
    if key not in phrasebook().wordings:
        return in_colours(statement)
    return worded(key, **{field: _written(field, value) for field, value in vars(statement).items()})


def _written(field: str, value: Any) -> Any:
    if isinstance(value, tuple):
        return school(" ".join(value))
    return worded(value) if field == "word" else value


def in_colours(clue: Statement | Expression) -> str:
    """A clue, or a side of one, in school signs and with the colours in the pupil's language."""
    return school(re.sub("[a-z]+", lambda word: shown(word[0]), str(clue)))


def with_numbers(clue: Statement | Expression, numbers: Mapping[str, int]) -> str:
    """A clue with its dice's numbers filled in: `6 > 5 > 3`."""
    return school(re.sub("[a-z]+", lambda colour: shown(numbers.get(colour[0], colour[0])), str(clue)))


@lru_cache(maxsize=16)
def _positions(squares: tuple[str, ...]) -> dict[str, str]:
    """A word for each square, such as `top`, `corner` or `top left`; or nothing, if the shape is too odd."""
    columns, rows = zip(*map(place, squares), strict=True)
    shape = len(squares), len(set(columns)), len(set(rows))
    words = {
        (2, 2, 1): ["left", "right"],
        (2, 1, 2): ["top", "bottom"],
        (2, 2, 2): ["top", "bottom"],
        (3, 3, 1): ["left", "middle", "right"],
        (3, 1, 3): ["top", "middle", "bottom"],
        (4, 2, 2): ["top left", "top right", "bottom left", "bottom right"],
    }.get(shape, [])
    if shape == (3, 2, 2):
        for column, row in zip(columns, rows, strict=True):
            alone = "left" if column == min(columns) else "right"
            end = "top" if row == min(rows) else "bottom"
            words.append(end if rows.count(row) == 1 else alone if columns.count(column) == 1 else "corner")
    return dict(zip(squares, words, strict=False))


def position(card: Card, square: str) -> str:
    """A key, which is the same in every language."""
    return _positions(card.squares).get(square, "")


def square_name(card: Card, square: str) -> str:
    """`the top die` among two or three dice, `top left` among four, and `C1` where no word will do."""
    word = position(card, square) if card.squares[1:] else "only"
    return worded(f"{word} die") if word else square


def on_square(card: Card, square: str) -> str:
    """Where a die lies or goes: `on top`, `underneath`, `at top left`, `on C1`."""
    word = position(card, square) if card.squares[1:] else "only"
    return worded(f"at {word or 'square'}", square=square)


def _side(card: Card, calculation: Calculation) -> str:
    """`top`, `left-hand` and so on, if that picks out this calculation alone."""

    def side(one: Calculation) -> str:
        if one.direction not in ("across", "down"):
            return one.direction or ""
        axis = one.direction == "across"
        spread = [place(square)[axis] for square in card.squares]
        ends = ("top", "bottom") if axis else ("left", "right")
        return {max(spread): ends[1], min(spread): ends[0]}.get(place(one.squares[0])[axis], "middle")

    own, sides = side(calculation), [side(other) for other in card.calculations]
    return worded(f"{own} side") if own and sides.count(own) == 1 else ""


def statement_name(card: Card, statement: Statement) -> str:
    """`the top row`, `the diagonal`, `the clue red > blue`."""
    if isinstance(statement, ColouredSquare):
        return worded("coloured square", colour=statement.colour)
    if not isinstance(statement, Calculation):
        return worded("clue", clue=pretty(statement))
    if len(card.calculations) == 1:
        return worded("only line")
    if side := _side(card, statement):
        return worded(f"{statement.direction} line", side=side)
    return worded("written line", line=pretty(statement))


def circle_name(card: Card, circle: int) -> str:
    """`the top sign`, or `the second sign` where no side of the card picks it out."""
    if card.circles == 1 and len(card.calculations) == 1:
        return worded("sign")
    calculation = next(c for c in card.calculations if circle in c.circles)
    side = _side(card, calculation)
    if side and len(calculation.circles) == 1:
        return worded("side sign", side=side)
    sign = worded(f"sign {calculation.circles.index(circle) + 1}" if calculation.circles[1:] else "sign")
    if len(card.calculations) == 1:
        return sign
    if side:
        return worded("sign in line", sign=sign, line=statement_name(card, calculation))
    return worded("sign in written line", sign=sign, line=pretty(calculation))


def board_text(card: Card, board: Board) -> str:
    """`A1 blue 6, B1 green 5; top sign ×`."""
    dice = ", ".join(worded("listed die", square=square, die=die) for square, die in board.squares.items())
    signs = ", ".join(
        worded("listed sign", name=circle_name(card, i), sign=s) for i, s in enumerate(board.circles) if s
    )
    return worded("dice and signs", dice=dice, signs=signs) if dice and signs else dice or signs
