"""Who wins from a score, surprises and all, if each chest goes to each player with equal chance.

A position has three parts: the purse (stones and debts), the pirates and rum, and the pearls and shells.
The last two touch the purse only by making a player earn a stone or be robbed of one. So the game's own
`Loot` is asked once about each state of each part, and never about a whole position.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from math import comb, prod
from typing import NamedTuple

from dcode.core.treasure.decks import Decks
from dcode.core.treasure.loot import Loot
from dcode.core.treasure.moves import clockwise
from dcode.errors import BadInput
from dcode.island.model.stones_alone import WHOLE_WIN, Score, StonesAlone, split_win
from dcode.odds.model.chests import TooBig
from dcode.phrases import counted

MOST_STEPS = 12_000_000  # a few seconds
RULE_STEPS = 60  # asking `Loot` takes as long as this many steps

Deed = tuple[str, int] | None  # ("earns", seat) or ("robbed", seat)


class Purse(NamedTuple):
    stones: Score
    debts: tuple[tuple[int | None, ...], ...]


class Surprises(NamedTuple):
    """Two things that act on each other: how many of each are still shut away, and who holds what."""

    things: tuple[str, str]
    left: tuple[int, int]
    held: tuple[Score, Score]


def win_chances(decks: Decks, score: Score, target: int, *, surprises: bool) -> list[Fraction]:
    """Each seat's share of the win. The stones in `score` have left the chests."""
    chests = surprises_that_count(decks) if surprises else Counter()
    left = decks.contents.count("stone") - sum(score)
    if left < 0:
        have = counted(left + sum(score), "stone")
        raise BadInput(f"The chests hold only {have}, so the players cannot have taken {sum(score):,}.")
    if score.count(target) > 1:
        raise BadInput(f"The game ends when one player has {counted(target, 'stone')}, so no two can.")
    if len(score) == 1 or max(score) == target:
        return [Fraction(part, WHOLE_WIN) for part in split_win(score)]
    if chests and _steps(score, left, chests, target) <= MOST_STEPS:
        return _with_surprises(score, left, chests, target)
    model = StonesAlone(target)
    if not model.can_count(score, left):
        raise TooBig(
            "That game has too many positions to count exactly. Try fewer players or a lower target, "
            f"or simulate it with island.simulate(start={score})."
        )
    if chests:
        raise TooBig(
            "With pirates, rum, pearls and shells, that game has too many positions to count exactly. "
            f"Count stones alone with surprises=False, or simulate it with island.simulate(start={score})."
        )
    return model.chances(score, left)


def model_words(players: int, surprises: bool) -> str:
    """What the chances rest on."""
    if not surprises:
        return "In this model only stones count, and each goes to each player with equal chance."
    pirates = (
        " A pirate's stone goes to the rival with the fewest, or in a tie to the next one clockwise."
        * (players > 2)
    )
    return f"In this model each chest goes to each player with equal chance.{pirates}"


def surprises_that_count(decks: Decks) -> Counter[str]:
    """Rum is nothing without a pirate, nor a pearl without a shell. A ghost costs time, but no stones."""
    have = Counter(decks.contents)
    needs = {"pirate": "pirate", "rum": "pirate", "pearl": "shell", "shell": "pearl"}
    return +Counter({thing: have[thing] for thing, other in needs.items() if have[other]})


def _steps(score: Score, left: int, chests: Counter[str], target: int) -> int:
    """An upper limit on the work, found without doing any of it."""
    players = len(score)
    pirates, rums, pearls, shells = (chests[thing] for thing in ("pirate", "rum", "pearl", "shell"))
    to_come = left + min(pearls, shells)
    scores = prod(min(target, stones + to_come + pirates + 1) - max(0, stones - pirates) for stones in score)
    scores = min(scores, comb(sum(score) + to_come + players, players))
    poor = sum(stones < pirates for stones in score)
    debts = 1 + sum(comb(owed + poor - 1, owed) * (players - 1) ** owed for owed in range(1, pirates + 1))
    guards = (pirates + 1) * comb(rums + players + 1, rums)
    jewels = sum(  # by how many more pearls than shells have been found
        (min(pearls, shells + more) - max(0, more) + 1) * comb(abs(more) + players - 1, players - 1)
        for more in range(-shells, pearls + 1)
    )
    digits = 1 + (left + chests.total()) // 200  # a long deck makes long numbers
    sides = guards * jewels
    return players * digits * (scores * debts * (sides + RULE_STEPS) + sides * RULE_STEPS)


def _with_surprises(score: Score, stones: int, chests: Counter[str], target: int) -> list[Fraction]:
    """Open the chests that count one by one, keeping only the number of ways to reach each position."""
    players, nobody = len(score), (0,) * len(score)
    guards, jewels = (
        Surprises((a, b), (chests[a], chests[b]), (nobody, nobody))
        for a, b in (("pirate", "rum"), ("pearl", "shell"))
    )
    purses, moves = Purses(Purse(score, ((),) * players), target), cache(_moves)
    positions: dict[tuple[int, Surprises, Surprises], dict[int, int]] = {(stones, guards, jewels): {0: 1}}
    parts, whole = [0] * players, WHOLE_WIN
    for shut in range(stones + chests.total(), 0, -1):
        following: dict[tuple[int, Surprises, Surprises], dict[int, int]] = defaultdict(dict)
        for position, ways_to in positions.items():
            for after, deed, copies in _openings(*position, players, moves):
                reached, becomes = following[after], purses.after[deed]
                for purse, ways in ways_to.items():
                    new = becomes[purse]
                    reached[new] = reached.get(new, 0) + ways * copies
        parts, whole = [part * shut * players for part in parts], whole * shut * players
        for reached in following.values():
            for purse in list(reached) if shut == 1 else purses.won.intersection(reached):
                ways = reached.pop(purse)
                for seat, part in enumerate(split_win(purses.met[purse].stones)):
                    parts[seat] += ways * part
        positions = {position: reached for position, reached in following.items() if reached}
    return [Fraction(part, whole) for part in parts]


Moves = list[tuple[Surprises, Deed, int]]


def _openings(
    stones: int, guards: Surprises, jewels: Surprises, players: int, moves: Callable[[Surprises], Moves]
) -> Iterator[tuple[tuple[int, Surprises, Surprises], Deed, int]]:
    """Each thing that the next chest may do, and in how many ways."""
    for seat in range(players if stones else 0):
        yield (stones - 1, guards, jewels), ("earns", seat), stones
    for after, deed, copies in moves(guards):
        yield (stones, after, jewels), deed, copies
    for after, deed, copies in moves(jewels):
        yield (stones, guards, after), deed, copies


def _moves(state: Surprises) -> Moves:
    """What comes of each player finding either thing."""
    players, found = len(state.held[0]), Counter[tuple[Surprises, Deed]]()
    for which, thing in enumerate(state.things):
        for seat in range(players if state.left[which] else 0):
            loot = Loot(players, [])
            kept = {"pirate": [0] * players, "rum": loot.rum, "pearl": loot.pearls, "shell": loot.shells}
            first, second = (kept[name] for name in state.things)
            first[:], second[:] = state.held
            deed: Deed
            if thing == "pirate":
                deed = None if loot.ward_off(seat) else ("robbed", seat)
            else:
                loot.find(seat, thing)
                deed = ("earns", loot.stones.index(1)) if any(loot.stones) else None
            left = state.left[0] - (which == 0), state.left[1] - (which == 1)
            found[Surprises(state.things, left, (tuple(first), tuple(second))), deed] += state.left[which]
    return [(after, deed, copies) for (after, deed), copies in found.items()]


class Purses:
    """Every purse that has been met, by number, since numbers are quicker to look up."""

    def __init__(self, start: Purse, target: int) -> None:
        self.met, self._numbers, self._target = [start], {start: 0}, target
        self.won: set[int] = set()
        deeds = [(kind, seat) for kind in ("earns", "robbed") for seat in range(len(start.stones))]
        self.after = {deed: Becomes(self, deed) for deed in (None, *deeds)}

    def number(self, purse: Purse) -> int:
        if purse not in self._numbers:
            self._numbers[purse] = len(self.met)
            if max(purse.stones) >= self._target:
                self.won.add(len(self.met))
            self.met.append(purse)
        return self._numbers[purse]


class Becomes(dict[int, int]):
    """What one deed makes of each purse, worked out when it is first asked for."""

    def __init__(self, purses: Purses, deed: Deed) -> None:
        self._purses, self._deed = purses, deed

    def __missing__(self, number: int) -> int:
        stones, debts = self._purses.met[number]
        loot = Loot(len(stones), [])
        loot.stones, loot.debts = list(stones), [list(owed) for owed in debts]
        match self._deed:
            case "earns", seat:
                loot.find(seat, "stone")
            case "robbed", seat:  # the stone goes where `to_last` would send it
                loot.rob(seat, min(clockwise(seat, len(stones))[1:], key=stones.__getitem__))
        self[number] = self._purses.number(Purse(tuple(loot.stones), tuple(map(tuple, loot.debts))))
        return self[number]
