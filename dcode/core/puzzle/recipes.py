"""What to ask of the generator: a level, and perhaps a layout, signs, kinds of clue or a table."""

from collections.abc import Iterable
from dataclasses import dataclass

from dcode.core.puzzle.clues import EXTRA_KINDS, KINDS
from dcode.core.puzzle.notation.faces import read_faces
from dcode.core.puzzle.statements import SIDES, SIGNS, USUAL_SIDES, Statement
from dcode.errors import BadInput
from dcode.phrases import listed, school

# Each layout can be turned a few ways. A pair of squares is a calculation.
LAYOUTS = {
    "row": ["A1B1"],
    "column": ["A1A2"],
    "corner": ["A1B1 B1B2", "A1B1 A1A2", "A2B2 A1A2", "A2B2 B1B2"],
    "triangle": ["A1B1 B1B2 A1B2", "A2B2 A1A2 A1B2"],
    "horseshoe": ["A1B1 A1A2 B1B2", "A2B2 A1A2 B1B2", "A1B1 A2B2 A1A2", "A1B1 A2B2 B1B2"],
    "square": ["A1B1 A2B2 A1A2 B1B2"],
}
# The layouts of each level, and how often each is picked.
LEVELS = {
    1: {"row": 1, "column": 1},
    2: {"corner": 4, "triangle": 1},
    3: {"horseshoe": 1, "square": 4},
    4: {"horseshoe": 0, "square": 1},
}
BIGGEST_TABLE = 12


@dataclass(frozen=True)
class Recipe:
    level: int
    layout: str | None = None
    signs: tuple[str, ...] = SIGNS  # the faces of the white dice
    must_use: tuple[str, ...] = ()  # signs that the answer has
    clues: tuple[str, ...] = ()  # kinds that each card has
    without: tuple[str, ...] = ()  # kinds that no card has
    table: int | None = None
    quoting: Statement | None = None  # a clue that each card carries
    sides: int = USUAL_SIDES  # of the coloured dice

    def __post_init__(self) -> None:
        if type(self.level) is not int or self.level not in LEVELS:
            raise BadInput(f"There is no level {self.level!r}: choose 1, 2, 3 or 4.")
        if self.layout is not None and self.layout not in list(LEVELS[self.level]):
            choice = listed(LEVELS[self.level], "or")
            raise BadInput(f"The layout of a level-{self.level} card is {choice}, not {self.layout!r}.")
        for kind in self.clues + self.without:
            if kind not in KINDS:
                raise BadInput(f"{kind!r} is not a kind of clue. Choose from {listed(KINDS)}.")
            if kind in self.clues and kind in self.without:
                raise BadInput(f"A card cannot be both with and without the clue {kind!r}.")
        if self.table is not None and (type(self.table) is not int or not 1 <= self.table <= BIGGEST_TABLE):
            raise BadInput(
                f"The table to practise is a number from 1 to {BIGGEST_TABLE}, not {self.table!r}."
            )
        checked_sides(self.sides)
        if not self.signs:
            raise BadInput("The white dice need at least one of the signs + - * /.")
        if missing := [sign for sign in self.must_use if sign not in self.signs]:
            raise BadInput(f"The answer cannot use {school(listed(missing))} if the white dice lack it.")
        if self.table and not {"*", "/"} & {*self.signs}:
            raise BadInput("Practising a table needs × or ÷ among the signs.")
        if self.table and self.table > self.sides and "arithmetic" in self.without:
            raise BadInput(f"No die shows {self.table}, so that table is practised in an arithmetic clue.")


def checked_sides(sides: object) -> int:
    if type(sides) is not int or sides not in SIDES:
        raise BadInput(f"The dice have from {SIDES[0]} to {SIDES[-1]} sides, not {sides!r}.")
    return sides


def read_signs(typed: Iterable[str]) -> tuple[str, ...]:
    """`+-`, `× ÷` or a list of signs, in the usual order."""
    return read_faces(",".join(_pieces(typed)))


def read_kinds(typed: str | Iterable[str]) -> tuple[str, ...]:
    """`use, no` or a list of kinds of clue."""
    kinds = ["-".join(kind.split()) for kind in ",".join(_pieces(typed)).lower().split(",")]
    meant = {other: kind for kind, others in EXTRA_KINDS.items() for other in others}
    return tuple(dict.fromkeys(meant.get(kind, kind) for kind in kinds if kind))


def _pieces(typed: object) -> list[str]:
    return [*map(str, typed)] if isinstance(typed, Iterable) and not isinstance(typed, str) else [str(typed)]
