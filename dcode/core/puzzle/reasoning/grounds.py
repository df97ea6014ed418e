"""A reason as data: its ground, which says why, and what it finds. `dcode.language` makes the sentences."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from dcode.core.puzzle.reasoning.notes import Case, Facts, Notes
from dcode.core.puzzle.statements import Comparison, Unknown


@dataclass(frozen=True)
class Given:
    """The cited clues need no thought."""


@dataclass(frozen=True)
class OnlyWays:
    """Only these cases fit. Given the numbers in `known`, that is always so, unless `others_gone`."""

    cases: tuple[Case, ...]
    known: Case
    others_gone: bool


@dataclass(frozen=True)
class Fails:
    """With any of the values that go, the cited statements cannot be true.

    If it is as simple as that, statement `by` then `needs` one other unknown to have one of these values.
    With one statement, they are all crossed out, or there are none; with two, they break the second.
    """

    by: int | None = None
    needs: tuple[Unknown, tuple[Any, ...]] | None = None


@dataclass(frozen=True)
class ShortOfDice:
    """With any of the values that go, the sums work but the dice do not go round.

    Either they need two dice to show this number and only one can, or they leave no square for this colour.
    """

    number: int | None = None
    colour: str | None = None


@dataclass(frozen=True)
class Partners:
    """A number must be used in one calculation, where it works only beside these."""

    number: int
    partners: tuple[int, ...]


@dataclass(frozen=True)
class Compared:
    """This `part` of a clue is enough, given what is `known` of its dice."""

    part: Comparison
    known: Facts


@dataclass(frozen=True)
class Shared:
    """Two calculations agree on only one number for the square that they share."""


@dataclass(frozen=True)
class LastPlace:
    """A number or a sign must be used, and can be nowhere else."""

    value: int | str


@dataclass(frozen=True)
class Taken:
    """There is room for each sign only once, and these are used."""

    signs: tuple[str, ...]


@dataclass(frozen=True)
class Supposed:
    """The value that goes leads through this chain to a clash."""

    chain: tuple["Reason", ...]


@dataclass(frozen=True)
class Clash:
    """The cited statements cannot be true, with what is `known` of their dice and what is crossed out."""

    known: Case
    others_gone: bool


Ground = (
    Given
    | OnlyWays
    | Fails
    | ShortOfDice
    | Partners
    | Compared
    | Shared
    | LastPlace
    | Taken
    | Supposed
    | Clash
)


class Placed(NamedTuple):
    """A die of which more is certain than before. Whatever is still open is None."""

    square: str | None
    colour: str | None
    number: int | None


@dataclass(frozen=True)
class Reason:
    """One idea. `after` is `before` with `finds` added, and with one die of each colour."""

    ground: Ground
    technique: str
    method: str
    uses: tuple[int, ...]
    before: Notes
    after: Notes
    finds: Facts  # the values that stay, with the point of the step first
    gone: Facts  # the values that go
    placed: tuple[Placed, ...]
    left_over: tuple[Placed, ...]  # settled only because each die must go somewhere
    in_hand: Facts | None = None  # if it matters which dice there are: what their colours show
