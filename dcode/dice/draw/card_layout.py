"""Where everything on a card goes. Calculations cross like a crossword, or else each has a row."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, pairwise, product

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.statements import (
    COLOURS,
    SIGNS,
    AllOperations,
    Calculation,
    ColouredSquare,
    Comparison,
    Expression,
    No,
    Sides,
    Signs,
    Statement,
    Use,
    place,
)
from dcode.language.naming import pretty
from dcode.words import colour_name, current, say_as

Point = tuple[float, float]

SQUARE, CIRCLE, MARK = 76, 54, 24  # widths
WIDTH, WIDEST, MARGIN, HEADER = 400, 560, 16, 54
GAP, CLUE_HEIGHT = 4, 50
_STEPS = {"across": (1, 0), "down": (0, 1), "diagonal": (1, 1)}
_MARK_OFFSETS = {"across": (0, -27), "down": (-27, 0), "diagonal": (25, -17)}  # from the equals sign


@dataclass(frozen=True)
class Piece:
    """One thing to draw, with its middle at (x, y)."""

    kind: str
    value: str
    width: float
    height: float
    x: float = 0
    y: float = 0
    direction: str = "across"

    def touches(self, other: "Piece") -> bool:
        return (
            abs(self.x - other.x) < (self.width + other.width) / 2
            and abs(self.y - other.y) < (self.height + other.height) / 2
        )


@dataclass(frozen=True)
class Line:
    """A statement laid out: its pieces, and the place for its tick or cross."""

    statement: int
    pieces: tuple[Piece, ...]
    mark: Piece


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    calculations: tuple[Line, ...]  # these are moved to `origin` and scaled
    origin: Point
    scale: float
    painted: dict[str, int]  # a coloured square's name, and the statement that colours it
    clues_top: float
    clues: tuple[Line, ...]
    unmarked: tuple[int, ...]  # `sides` cannot be broken, so it earns no tick

    def on_card(self, piece: Piece) -> Piece:
        """A calculation's piece, measured on the card itself."""
        x, y = self.origin[0] + piece.x * self.scale, self.origin[1] + piece.y * self.scale
        return replace(piece, x=x, y=y, width=piece.width * self.scale, height=piece.height * self.scale)

    @property
    def spots(self) -> list[Piece]:
        """The squares and circles. A square that stands in several rows comes once for each."""
        pieces = (piece for line in self.calculations for piece in line.pieces)
        return [self.on_card(piece) for piece in dict.fromkeys(pieces) if piece.kind in ("square", "circle")]

    @property
    def marks(self) -> list[tuple[int, Piece]]:
        """Each statement's index, and where its tick or cross goes."""
        corners = [
            (self.painted[spot.value], _mark(spot.x + spot.width * 0.45, spot.y + spot.height * 0.45))
            for spot in self.spots
            if spot.value in self.painted
        ]
        beside = [(line.statement, self.on_card(line.mark)) for line in self.calculations]
        below = [(line.statement, line.mark) for line in self.clues if line.statement not in self.unmarked]
        return beside + corners + below


def lay_out(card: Card) -> Layout:
    return _laid_out(card, current())


@lru_cache(maxsize=64)
def _laid_out(card: Card, _language: str) -> Layout:
    sums = {i: s for i, s in enumerate(card.statements) if isinstance(s, Calculation)}
    lines = _crossword(sums) or _rows(sums)
    left, top, right, bottom = bounds(piece for line in lines for piece in (*line.pieces, line.mark))
    width = max(WIDTH, min(WIDEST, (right - left) * 0.8 + 2 * MARGIN))
    scale = min(1.2, (width - 2 * MARGIN - 12) / (right - left), max(0.75, 262 / (bottom - top)))
    space = max(150, (bottom - top) * scale + 32)
    origin = (width - (left + right) * scale) / 2, HEADER + (space - (top + bottom) * scale) / 2

    painted: dict[str, int] = {}
    for index, statement in enumerate(card.statements):
        if isinstance(statement, ColouredSquare):
            painted.setdefault(statement.square, index)
    rest = {i: s for i, s in enumerate(card.statements) if i not in sums and i not in painted.values()}
    sides = {i: s for i, s in rest.items() if isinstance(s, Sides)}
    clues = _clues(sides | rest, width, HEADER + space + 12)  # what the dice are comes first
    height = max((piece.y + CLUE_HEIGHT / 2 + 20 for line in clues for piece in line.pieces), default=0)
    return Layout(
        width,
        max(height, HEADER + space + 8),
        lines,
        origin,
        scale,
        painted,
        HEADER + space,
        clues,
        (*sides,),
    )


def bounds(pieces: Iterable[Piece]) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of some pieces."""
    boxes = [(p.x - p.width / 2, p.y - p.height / 2, p.x + p.width / 2, p.y + p.height / 2) for p in pieces]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _mark(x: float, y: float) -> Piece:
    return Piece("mark", "", MARK, MARK, x, y)


def _sign(name: str, direction: str = "across") -> Piece:
    if name in "()":
        width, height = {"across": (10, 42), "down": (42, 18), "diagonal": (20, 20)}[direction]
        return Piece("sign", name, width, height, direction=direction)
    return Piece("sign", name, 24, 24)


def _number(number: int, kind: str = "number") -> Piece:
    return Piece(kind, str(number).replace("-", "−"), min(220, 10 + 18 * len(str(number))), 36)


def _calculation(calculation: Calculation, direction: str) -> list[Piece]:
    def term(value: str | int) -> Piece:
        return Piece("square", value, SQUARE, SQUARE) if isinstance(value, str) else _number(value)

    pieces = [_sign("(", direction)] * (len(calculation.signs) - 1) + [
        term(v) for v in calculation.operands[:1]
    ]
    for position, (sign, operand) in enumerate(zip(calculation.signs, calculation.operands[1:], strict=True)):
        pieces += [_sign(")", direction)] * (position > 0)
        pieces.append(_sign(sign) if isinstance(sign, str) else Piece("circle", str(sign), CIRCLE, CIRCLE))
        pieces.append(term(operand))
    result = calculation.result
    ending = term(result) if isinstance(result, str) else _number(result, "result")
    if direction == "down" and len(calculation.operands) == 2 and result in range(100, 145):
        ending = replace(ending, width=44)  # the product of two big dice keeps inside its column
    return [*pieces, _sign("="), ending]


def _distances(pieces: Sequence[Piece], direction: str = "across") -> list[float]:
    """How far each piece's middle is from the first's, when they are packed in a line."""
    sizes = [piece.width if direction == "across" else piece.height for piece in pieces]
    found = [0.0]
    for before, after in pairwise(sizes):
        found.append(found[-1] + (before + after) / 2 + GAP)
    return found


def _crossword(sums: dict[int, Calculation]) -> tuple[Line, ...] | None:
    """The first way of crossing the calculations in which nothing touches, if there is one."""
    # Long calculations read better as wrapped rows, and their pieces are too many to compare in pairs.
    if len(sums) > 8 or sum(len(calculation.operands) for calculation in sums.values()) > 40:
        return None
    # A calculation with one square may run either way.
    for choice in product(*([c.direction] if c.direction else ["across", "down"] for c in sums.values())):
        runs = [(square, way) for c, way in zip(sums.values(), choice, strict=True) for square in c.squares]
        if len(set(runs)) < len(runs):  # two in one line through a square would read as one
            continue
        lines = _cross(sums, dict(zip(sums, choice, strict=True)))
        pieces = [(line.statement, piece) for line in lines for piece in (*line.pieces, line.mark)]
        left, _, right, _ = bounds(piece for _, piece in pieces)
        if right - left <= 760 and not any(
            i != j and a != b and a.touches(b) for (i, a), (j, b) in combinations(pieces, 2)
        ):
            return lines
    return None


def _cross(sums: dict[int, Calculation], directions: dict[int, str]) -> tuple[Line, ...]:
    pieces = {i: _calculation(c, directions[i]) for i, c in sums.items()}
    packed = {i: _distances(pieces[i], directions[i]) for i in sums}
    squares = {i: [n for n, piece in enumerate(pieces[i]) if piece.kind == "square"] for i in sums}
    pitch = max([126.0] + [packed[i][b] - packed[i][a] for i in sums for a, b in pairwise(squares[i])])
    places = [place(square) for c in sums.values() for square in c.squares]
    columns, rows = (sorted(set(axis)) for axis in zip(*places, strict=True))  # empty ones take no room

    lines = []
    for i, direction in directions.items():
        along = [distance - packed[i][squares[i][0]] for distance in packed[i]]
        for a, b in pairwise(squares[i]):  # stretch each stretch between two squares to the pitch
            slack = pitch - (along[b] - along[a])
            along = [d + slack * min(1, max(0, (n - a) / (b - a))) for n, d in enumerate(along)]
        column, row = place(sums[i].squares[0])
        x, y = columns.index(column) * pitch, rows.index(row) * pitch
        dx, dy = _STEPS[direction]
        laid = [
            replace(piece, x=round(x + dx * d, 2), y=round(y + dy * d, 2))
            for piece, d in zip(pieces[i], along, strict=True)
        ]
        lines.append(_marked(i, laid, direction))
    return tuple(lines)


def _marked(statement: int, pieces: Sequence[Piece], direction: str) -> Line:
    dx, dy = _MARK_OFFSETS[direction]
    return Line(statement, tuple(pieces), _mark(pieces[-2].x + dx, pieces[-2].y + dy))


def _rows(sums: dict[int, Calculation]) -> tuple[Line, ...]:
    lines, top = [], 0.0
    for index, calculation in sums.items():
        laid = _wrapped(_calculation(calculation, "across"), 640, SQUARE + 14)
        lines.append(_marked(index, _moved(laid, 0, top), "across"))
        top += laid[-1].y + SQUARE + 22
    return tuple(lines)


def _wrapped(pieces: Iterable[Piece], width: float, leading: float) -> list[Piece]:
    """Pieces set like words, from the left edge at x = 0."""
    laid, x, y = [], 0.0, 0.0
    for piece in pieces:
        if x and x + piece.width > width:
            x, y = 0, y + leading
        laid.append(replace(piece, x=x + piece.width / 2, y=y))
        x += piece.width + GAP
    return laid


def _moved(pieces: Iterable[Piece], dx: float, dy: float) -> tuple[Piece, ...]:
    return tuple(replace(piece, x=piece.x + dx, y=piece.y + dy) for piece in pieces)


def _clues(clues: dict[int, Statement], width: float, top: float) -> tuple[Line, ...]:
    """Each clue in a box of its own; the boxes fill centred rows."""
    room, padding, gap = width - 2 * MARGIN - 4, 8, 10
    rows: list[list[tuple[int, list[Piece], float]]] = []
    for index, clue in clues.items():
        laid = _wrapped(_clue(clue), room - 2 * padding, CLUE_HEIGHT - 4)
        box = (index, laid, bounds(laid)[2] + 2 * padding)
        fits = (row for row in rows if sum(w + gap for _, _, w in row) + box[2] <= room)
        if (row := next(fits, None)) is None:
            rows.append(row := [])
        row.append(box)
    lines = []
    for row in rows:
        x = (width - sum(w + gap for _, _, w in row) + gap) / 2
        for index, laid, box_width in row:
            pieces = _moved(laid, x + padding, top + CLUE_HEIGHT / 2)
            lines.append(Line(index, pieces, _mark(x + box_width - 3, top + 3)))
            x += box_width + gap
        top += max(laid[-1].y for _, laid, _ in row) + CLUE_HEIGHT + gap
    return tuple(lines)


def _clue(clue: Statement) -> list[Piece]:
    def word(words: str) -> Piece:
        return Piece("word", words, 4 + 9.5 * len(words), 24)

    def white_dice(faces: Iterable[str]) -> list[Piece]:
        return [Piece("face", face, 30, 30) for face in faces]

    match clue:
        case Use(number):
            return [word(say_as("on a card, before a number", "use")), Piece("use", str(number), 40, 40)]
        case No(number):
            return [word(say_as("on a card, before a number", "no")), Piece("no", str(number), 40, 40)]
        case AllOperations():
            return [word(say_as("on a card, before signs", "use all")), *white_dice(SIGNS)]
        case Signs(faces):
            return [word(say_as("on a card, before signs", "signs")), *white_dice(faces)]
        case Sides(number):
            return [
                word(say_as("on a card, before a number", "dice show")),
                Piece("die", "1", 34, 34),
                word(say_as("on a card, between numbers", "to")),
                Piece("die", str(number), 34, 34),
            ]
        case Comparison(sides):
            rest = (p for _, relation, side in clue.links for p in (_sign(relation), *_expression(side)))
            return [*_expression(sides[0]), *rest]
    # Any other clue is drawn as its text, with a die for each colour.
    colours = {colour_name(colour): colour for colour in COLOURS}
    runs = filter(None, re.split(f" ?({'|'.join(colours)}) ?", pretty(clue)))
    return [next(_expression(colours[run])) if run in colours else word(run) for run in runs]


def _expression(expression: Expression) -> Iterator[Piece]:
    if isinstance(expression, str):
        yield Piece("colour", expression, 42, 42)
    elif isinstance(expression, int):
        yield _number(expression)
    else:
        for sign, term in zip((None, *expression.signs), expression.terms, strict=True):
            if sign:
                yield _sign(sign)
            inner = _expression(term)
            yield from (_sign("("), *inner, _sign(")")) if expression.brackets(term) else inner
