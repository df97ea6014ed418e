"""What the chests hold, and how many a lone player must open to win."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import comb, lcm, perm
from typing import NamedTuple

from dcode.core.treasure.decks import Decks
from dcode.errors import BadInput

# Nothing else can change a lone player's stones. A ghost costs time, but no chests.
COUNTED = ("stone", "pirate", "rum", "pearl", "shell")
MOST_POSITIONS = 300_000


class TooBig(BadInput):
    """The count would take minutes."""


class Haul(NamedTuple):
    """All that matters of what a lone player has found."""

    stones: int = 0  # below zero while a pirate is owed
    rums: int = 0
    pearls: int = 0  # pearls waiting for a shell; below zero, shells waiting for a pearl

    def after(self, thing: str) -> "Haul":
        stones, rums, pearls = self
        match thing:
            case "stone":
                return Haul(stones + 1, rums, pearls)
            case "pirate":
                return Haul(stones, rums - 1, pearls) if rums else Haul(stones - 1, rums, pearls)
            case "rum":
                return Haul(stones, rums + 1, pearls)
            case "pearl":
                return Haul(stones + (pearls < 0), rums, pearls + 1)
            case "shell":
                return Haul(stones + (pearls > 0), rums, pearls - 1)
        return self


class Hunt(NamedTuple):
    """The chance of each number of chests opened, and the chance that they all go without a win."""

    chests: dict[int, Fraction]
    runs_out: Fraction

    @property
    def mean(self) -> Fraction:
        return sum((opened * chance for opened, chance in self.chests.items()), Fraction())


def left_after(decks: Decks, seen: Iterable[str]) -> Counter[str]:
    """What is still shut in the chests."""
    left = Counter(decks.contents)
    for thing in seen:
        if thing not in left:
            raise BadInput(f"No chest holds {thing!r}. Choose from: {', '.join(left)}.")
        if left[thing] == 0:
            have = decks.contents.count(thing)
            raise BadInput(f"You have seen {thing!r} too often: the chests hold only {have}.")
        left[thing] -= 1
    return left


def next_chest(decks: Decks, seen: Iterable[str] = ()) -> dict[str, Fraction]:
    """The chance of each thing in the next chest."""
    left = left_after(decks, seen)
    if not left.total():
        raise BadInput("Every chest has been opened, so there is no next one.")
    return {thing: Fraction(count, left.total()) for thing, count in left.items()}


def stones_in(decks: Decks, opened: int) -> dict[int, Fraction]:
    """The chance of each number of stones in that many chests."""
    chests, stones = len(decks.contents), decks.contents.count("stone")
    ways = {found: comb(stones, found) * comb(chests - stones, opened - found) for found in range(opened + 1)}
    return {found: Fraction(count, comb(chests, opened)) for found, count in ways.items() if count}


def chests_to_win(decks: Decks, goal: int, *, surprises: bool = True, seen: Sequence[str] = ()) -> Hunt:
    """How many more chests a lone player opens, having found `seen` in that order."""
    left, haul = left_after(decks, seen), Haul()
    counted = COUNTED if surprises else ("stone",)
    for thing in seen:
        if thing in counted and haul.stones < goal:
            haul = haul.after(thing)
    return _hunt(haul, {thing: left[thing] for thing in counted}, left.total(), goal)


def surprise_worth(decks: Decks, goal: int) -> dict[str, Fraction]:
    """The chests that each thing saves when it is found first, against that same chest being empty."""
    worth = dict.fromkeys(decks.contents, Fraction())
    for thing in worth:
        if thing in COUNTED:
            left = left_after(decks, [thing])
            rest = {other: left[other] for other in COUNTED}, left.total(), goal
            worth[thing] = _hunt(Haul(), *rest).mean - _hunt(Haul().after(thing), *rest).mean
    return worth


def _hunt(haul: Haul, counted: dict[str, int], chests: int, goal: int) -> Hunt:
    """Count among the chests that matter, then shuffle the others back in between them."""
    if haul.stones >= goal:
        return Hunt({0: Fraction(1)}, Fraction())
    matter = sum(counted.values())
    wins = _winning_turns(haul, counted, goal)
    # Whole numbers over one denominator, because adding Fractions one by one is slow.
    scale = lcm(*(chance.denominator for chance in wins.values()))
    ways: dict[int, int] = defaultdict(int)
    for turn, chance in wins.items():
        weight = int(chance * scale)
        for place in range(turn, chests - matter + turn + 1):
            ways[place] += weight * comb(place - 1, turn - 1) * comb(chests - place, matter - turn)
    layouts = scale * comb(chests, matter)
    opened = {place: Fraction(ways[place], layouts) for place in sorted(ways)}
    if runs_out := 1 - sum(wins.values(), Fraction()):
        opened[chests] = opened.get(chests, 0) + runs_out
    return Hunt(opened, runs_out)


def _winning_turns(start: Haul, counted: dict[str, int], goal: int) -> dict[int, Fraction]:
    """The chance of winning on each turn, if every chest holds something that counts.

    Orders that lead to the same haul and leave the same chests are merged, and only their number is kept.
    """
    things, chests = list(counted), sum(counted.values())
    positions = {(start, tuple(counted.values())): 1}
    wins, visited = {}, 0
    for turn in range(1, chests + 1):
        following: dict[tuple[Haul, tuple[int, ...]], int] = defaultdict(int)
        won = 0
        for (haul, left), orders in positions.items():
            for index, count in enumerate(left):
                if count:
                    new = haul.after(things[index])
                    if new.stones >= goal:
                        won += orders * count
                    else:
                        following[new, (*left[:index], count - 1, *left[index + 1 :])] += orders * count
        if won:
            wins[turn] = Fraction(won, perm(chests, turn))
        positions = following
        visited += len(positions)
        if visited > MOST_POSITIONS:
            raise TooBig(
                "These chests hold too many pirates, rums, pearls and shells to count a lone player's "
                "game exactly. Simulate it instead."
            )
    return wins
