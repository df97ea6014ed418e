"""Toys for chests: a heap to open, a tree for two, every pair of a few, and the gaps between stones."""

from fractions import Fraction
from math import comb
from random import Random

from dcode.core.treasure.decks import THINGS, Decks
from dcode.errors import BadInput
from dcode.odds.draw.chest_pictures import Path, gaps_svg, heap_svg, pairs_svg, tree_svg
from dcode.odds.model import toy_words as words
from dcode.odds.model.chests import next_chest
from dcode.odds.widgets.toy import Button, Scene, Toy, shuffled

MOST_IN_RING = 8


class Heap(Toy):
    label = "Chests to open"

    def __init__(self, decks: Decks, rng: Random, *, chances: bool) -> None:
        self._decks, self._rng, self._chances = decks, rng, chances
        self.touched("shuffle")
        super().__init__()

    def touched(self, key: str) -> None:
        if key == "shuffle":
            self._contents = shuffled(self._decks.contents, self._rng)
            self._opened: list[int] = []
        elif key == "all":
            self._contents.sort(key=THINGS.index)
            self._opened = list(range(len(self._contents)))
        elif int(key) not in self._opened:
            self._opened.append(int(key))

    def scene(self) -> Scene:
        seen = [self._contents[index] for index in self._opened]
        shut = len(self._contents) - len(seen)
        chance = next_chest(self._decks, seen).get("stone", Fraction()) if self._chances and shut else None
        buttons = [("", [Button("Open all and sort", "all"), Button("Shut and shuffle", "shuffle")])]
        picture = heap_svg(self._contents, set(self._opened))
        return Scene(picture, *words.heap(seen, shut, chance), buttons, self._decks.note)


class ChestTree(Toy):
    label = "A tree for two chests"

    def __init__(self, decks: Decks) -> None:
        if len(decks.contents) < 2:
            raise BadInput("A tree for two chests needs at least two chests.")
        self._decks, self._put_back = decks, False
        self._chosen: list[Path] = []
        super().__init__()

    def touched(self, key: str) -> None:
        path = tuple(part == "stone" for part in key.split(", then "))
        if key == "back":
            self._put_back = not self._put_back
        elif path in self._chosen:
            self._chosen.remove(path)
        else:
            self._chosen.append(path)

    def scene(self) -> Scene:
        chests, gone = len(self._decks.contents), int(not self._put_back)
        stones = self._decks.contents.count("stone")
        have = {True: stones, False: chests - stones}
        branches: dict[Path, tuple[int, int]] = {}
        for first in have:
            branches[(first,)] = have[first], chests
            for second in have:
                branches[first, second] = max(0, have[second] - gone * (first == second)), chests - gone
        paths = [(branches[path[:1]], branches[path]) for path in self._chosen]
        buttons = [("", [Button("Put the first chest back", "back", self._put_back)])]
        return Scene(tree_svg(branches, self._chosen), *words.tree(paths), buttons, self._decks.note)


class PairList(Toy):
    label = "A list of every pair"

    def __init__(self, decks: Decks) -> None:
        if not 2 <= len(decks.contents) <= MOST_IN_RING:
            raise BadInput(f"Listing pairs needs a small deck: from 2 to {MOST_IN_RING} chests.")
        self._contents = decks.contents
        self.touched("again")
        super().__init__()

    def touched(self, key: str) -> None:
        self._repeat: tuple[int, int] | None = None
        if key == "again":
            self._pairs: list[tuple[int, int]] = []
            self._picked: int | None = None
        elif self._picked is None:
            self._picked = int(key)
        else:
            a, b = sorted((self._picked, int(key)))
            self._picked = None
            if (a, b) in self._pairs:
                self._repeat = a, b
            elif a != b:
                self._pairs = sorted([*self._pairs, (a, b)])

    def scene(self) -> Scene:
        finished = len(self._pairs) == comb(len(self._contents), 2)
        said = words.pair_list(len(self._pairs), self._picked, self._repeat, finished)
        picture = pairs_svg(self._contents, self._pairs, self._picked)
        return Scene(picture, *said, [("", [Button("Start again", "again")])])


class Gaps(Toy):
    label = "The gaps between stones"

    def __init__(self, decks: Decks, goal: int, rng: Random) -> None:
        self._stones = [thing == "stone" for thing in decks.contents]
        if sum(self._stones) < goal:
            raise BadInput(f"These chests hold only {sum(self._stones)} stones, so nobody can find {goal}.")
        self._note, self._goal = decks.note, goal
        self._rng = Random(0)  # the first shuffle is in the still picture
        self.touched("again")
        self._rng = rng
        super().__init__()

    def touched(self, key: str) -> None:
        if key == "again":
            self._totals, self._shuffles = [0] * (sum(self._stones) + 1), 0
        for _ in range(1 if key == "again" else int(key)):
            self._stones = shuffled(self._stones, self._rng)
            self._shuffles += 1
            gap = 0
            for stone in self._stones:
                gap += stone
                self._totals[gap] += not stone

    def scene(self) -> Scene:
        means = [total / self._shuffles for total in self._totals]
        place = [n for n, stone in enumerate(self._stones, 1) if stone][self._goal - 1]
        said = words.gaps(self._goal, place, self._shuffles, self._goal + sum(means[: self._goal]))
        row = [Button(f"Shuffle {n:,}", str(n), repeats=True) for n in (1, 100, 10_000)]
        row.append(Button("Start again", "again"))
        return Scene(gaps_svg(self._stones, self._goal, means), *said, [("", row)], self._note)
