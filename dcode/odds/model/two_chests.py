"""The tree for two chests: its chances, and the slips that pupils make in finding them."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from dcode.core.treasure.decks import Decks
from dcode.errors import BadInput

Path = tuple[bool, ...]  # for each chest in turn, whether it held a stone
Ways = tuple[int, int]  # a chance before it is cancelled: so many ways, out of so many
LEAVES: list[Path] = [(True, True), (True, False), (False, True), (False, False)]

TreeSlip = Literal[
    "other branch",
    "odds",
    "even branches",
    "nothing gone",
    "chest not gone",
    "thing not gone",
    "wrong thing gone",
    "added",
    "added across",
    "put back",
    "one branch",
    "both orders",
    "even paths",
    "over one",
    "rounded",
    "unknown",
]


class Blank(NamedTuple):
    """A place to fill in: the last branch of a path, or the `whole` path."""

    path: Path
    whole: bool = False


BLANKS = [*map(Blank, [(True,), (False,), *LEAVES]), *(Blank(leaf, whole=True) for leaf in LEAVES)]


@dataclass(frozen=True)
class TwoChests:
    stones: int
    chests: int
    put_back: bool = False

    @classmethod
    def of(cls, decks: Decks) -> "TwoChests":
        if len(decks.contents) < 2:
            raise BadInput("A tree for two chests needs at least two chests.")
        return cls(decks.contents.count("stone"), len(decks.contents))

    def branch(self, path: Path) -> Ways:
        gone = () if self.put_back else path[:-1]
        return max(0, self._have(path[-1]) - gone.count(path[-1])), self.chests - len(gone)

    def ways(self, blank: Blank) -> Ways:
        if not blank.whole:
            return self.branch(blank.path)
        (a, b), (c, d) = self.branch(blank.path[:1]), self.branch(blank.path)
        return a * c, b * d

    def columns(self) -> dict[str, list[Any]]:
        """A row for each path: whether each chest held a stone, and the chance of both."""
        first, second = ([("stone" if leaf[n] else "no stone") for leaf in LEAVES] for n in (0, 1))
        chances = [float(Fraction(*self.ways(Blank(leaf, whole=True)))) for leaf in LEAVES]
        return {"first": first, "second": second, "chance": chances}

    def slip(self, blank: Blank, typed: Ways) -> TreeSlip | None:
        """What is wrong with an answer, if anything. Any equal fraction is right."""
        value, right = Fraction(*typed), Fraction(*self.ways(blank))
        if value == right:
            return None
        likely = self._path_slips(blank.path) if blank.whole else self._branch_slips(blank.path)
        fits = [slip for slip, ways in likely.items() if ways[1] and Fraction(*ways) == value]
        if fits:  # 3/6 and 1/2 are equal, but come from different thoughts
            return next((slip for slip in fits if likely[slip] == typed), fits[0])
        if value > 1:
            return "over one"
        return "rounded" if typed[1] % 100 == 0 and abs(value - right) < Fraction(1, 100) else "unknown"

    def _have(self, stone: bool) -> int:
        return self.stones if stone else self.chests - self.stones

    def _branch_slips(self, path: Path) -> dict[TreeSlip, Ways]:
        (ways, left), have = self.branch(path), self._have(path[-1])
        slips: dict[TreeSlip, Ways] = {}
        if len(path) == 2:
            slips["nothing gone"] = have, self.chests
            if path[0] == path[1]:
                slips |= {"chest not gone": (ways, self.chests), "thing not gone": (have, left)}
            else:
                slips["wrong thing gone"] = have - 1, left
        slips["other branch"] = left - ways, left
        slips["odds"] = ways, left - ways
        slips["even branches"] = 1, 2
        return slips

    def _path_slips(self, path: Path) -> dict[TreeSlip, Ways]:
        (a, b), (c, d) = self.branch(path[:1]), self.branch(path)
        slips: dict[TreeSlip, Ways] = {
            "added": (a * d + c * b, b * d),
            "put back": (a * self._have(path[1]), b * b),
            "one branch": (c, d),
            "added across": (a + c, b + d),
            "even paths": (1, 4),
        }
        if path[0] != path[1]:
            slips["both orders"] = 2 * a * c, b * d
        return slips


def read_chance(text: str) -> Ways | None:
    """A fraction, a decimal or a percentage, left uncancelled. None for anything else."""
    text = text.strip().lower()
    if found := re.fullmatch(r"(\d{1,9})\s*(?:[/⁄÷]|in|out of)\s*(\d{1,9})", text):
        return (int(found[1]), int(found[2])) if int(found[2]) else None
    if found := re.fullmatch(r"(?=[.,]?\d)(\d{0,9})(?:[.,](\d{1,20}))?\s*(%?)", text):
        whole, decimals, per_cent = found.groups("")
        return int(whole + decimals), 10 ** (len(decimals) + 2 * len(per_cent))
    return None
