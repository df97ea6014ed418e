"""Figures for chests: a heap to open, a tree for two, every pair of a few, and the gaps between stones."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import combinations
from math import comb
from random import Random
from string import ascii_uppercase as LETTERS
from typing import Any, TypeVar

from dcode.core.treasure.decks import THINGS, Decks
from dcode.errors import BadInput
from dcode.files import progress
from dcode.language.events import CARDS
from dcode.odds.draw.chest_pictures import gaps_drawing, heap_drawing, pairs_drawing, tree_drawing
from dcode.odds.model import toy_words as words
from dcode.odds.model.chests import next_chest
from dcode.odds.model.two_chests import BLANKS, LEAVES, Path, TwoChests
from dcode.phrases import counted
from dcode.ui.kept import Kept
from dcode.ui.kit.figure import Figure
from dcode.ui.kit.scene import Button, Buttons, Pane, Scene

T = TypeVar("T")

MOST_IN_RING = 8


def shuffled(cards: Iterable[T], rng: Random) -> list[T]:
    """Python promises the same numbers from random() in every version, but not from shuffle()."""
    return sorted(cards, key=lambda _: rng.random())


class Heap(Figure):
    label = "Chests to open"

    def __init__(self, decks: Decks, rng: Random, *, chances: bool) -> None:
        self._decks, self._rng, self._chances = decks, rng, chances
        self._shuffle()
        super().__init__()

    def scene(self, width: int) -> Scene:
        seen = [self._contents[index] for index in self._opened]
        shut = len(self._contents) - len(seen)
        chance = next_chest(self._decks, seen).get("stone", Fraction()) if self._chances and shut else None
        drawing = heap_drawing(self._contents, set(self._opened))
        inside = {index: CARDS[self._contents[index]][1] for index in self._opened}
        chests = [
            Button(f"Chest {i + 1}: {inside.get(i, 'shut')}", partial(self._open, i), box=box, repeats=True)
            for i, box in enumerate(drawing.boxes)
        ]
        row = [Button("Open all and sort", self._sort), Button("Shut and shuffle", self._shuffle)]
        said = words.heap(seen, shut, chance)
        return Scene(Pane(drawing, chests), *said, [Buttons("", row)])

    def columns(self) -> dict[str, list[Any]]:
        """A row for each chest opened, in order: what it held, and the chance that it had of a stone."""
        seen = [self._contents[index] for index in self._opened]
        chances = [float(next_chest(self._decks, seen[:n]).get("stone", 0)) for n in range(len(seen))]
        return {"chest": list(range(1, len(seen) + 1)), "thing": seen, "stone_chance": chances}

    def _shuffle(self) -> None:
        self._contents = shuffled(self._decks.contents, self._rng)
        self._opened: list[int] = []

    def _sort(self) -> None:
        self._contents.sort(key=THINGS.index)
        self._opened = list(range(len(self._contents)))

    def _open(self, index: int) -> None:
        if index not in self._opened:
            self._opened.append(index)


class ChestTree(Figure):
    label = "A tree for two chests"

    def __init__(self, decks: Decks) -> None:
        self._tree = TwoChests.of(decks)
        self._chosen: list[Path] = []
        super().__init__()

    def scene(self, width: int) -> Scene:
        chances = {path: (self._tree.branch(path[:1]), self._tree.branch(path)) for path in LEAVES}
        shown = [blank for blank in BLANKS if not blank.whole or blank.path in self._chosen]
        drawing = tree_drawing({blank: self._tree.ways(blank) for blank in shown}, self._chosen)
        leaves = [
            Button(
                words.leaf(path, chances[path]),
                partial(self._choose, path),
                box=box,
                pressed=path in self._chosen,
                look="round",
            )
            for path, box in zip(LEAVES, drawing.boxes, strict=True)
        ]
        row = [Button("Put the first chest back", self._switch, pressed=self._tree.put_back)]
        said = words.tree([chances[path] for path in self._chosen])
        return Scene(Pane(drawing, leaves), *said, [Buttons("", row)])

    def _choose(self, path: Path) -> None:
        if path in self._chosen:
            self._chosen.remove(path)
        else:
            self._chosen.append(path)

    def columns(self) -> dict[str, list[Any]]:
        """A row for each path, with the first chest put back or not, as the tree stands."""
        return self._tree.columns()

    def _switch(self) -> None:
        self._tree = replace(self._tree, put_back=not self._tree.put_back)


class PairList(Figure):
    label = "A list of every pair"

    def __init__(self, decks: Decks) -> None:
        if not 2 <= len(decks.contents) <= MOST_IN_RING:
            raise BadInput(f"Listing pairs needs a small deck: from 2 to {MOST_IN_RING} chests.")
        self._contents = decks.contents
        self._kept = Kept(progress.screen_key("pair list", *decks.contents))
        self._show([])
        super().__init__()
        self._take_up()
        progress.watch(self._take_up)

    def scene(self, width: int) -> Scene:
        drawing = pairs_drawing(self._contents, self._pairs, self._picked)
        cards = [
            Button(
                f"Card {LETTERS[i]}: {CARDS[self._contents[i]][1]}",
                partial(self._pick, i),
                box=box,
                pressed=i == self._picked,
                repeats=True,  # the card that ends one pair often starts the next
            )
            for i, box in enumerate(drawing.boxes)
        ]
        finished = len(self._pairs) == comb(len(self._contents), 2)
        said = words.pair_list(len(self._pairs), self._picked, self._repeat, finished)
        again = Buttons("", [Button("Start again", partial(self._keep, []))])
        return Scene(Pane(drawing, cards), *said, [again], self._kept.notice)

    def _keep(self, pairs: list[tuple[int, int]]) -> None:
        self._show(pairs)
        self._kept.write({"pairs": [list(pair) for pair in pairs]})

    def _take_up(self) -> None:
        saved, pairs = self._kept.read().get("pairs"), combinations(range(len(self._contents)), 2)
        self._show([pair for pair in pairs if isinstance(saved, list) and list(pair) in saved])
        self._draw()

    def _show(self, pairs: list[tuple[int, int]]) -> None:
        self._pairs = pairs
        self._picked: int | None = None
        self._repeat: tuple[int, int] | None = None

    def _pick(self, card: int) -> None:
        self._repeat = None
        if self._picked is None:
            self._picked = card
            return
        a, b = sorted((self._picked, card))
        self._picked = None
        if (a, b) in self._pairs:
            self._repeat = a, b
        elif a != b:
            self._keep(sorted([*self._pairs, (a, b)]))


class Gaps(Figure):
    label = "The gaps between stones"

    def __init__(self, decks: Decks, goal: int, rng: Random) -> None:
        self._stones = [thing == "stone" for thing in decks.contents]
        if sum(self._stones) < goal:
            few = counted(sum(self._stones), "stone")
            raise BadInput(f"These chests hold only {few}, so nobody can find {goal}.")
        self._goal = goal
        self._rng = Random(0)  # the first shuffle is in the still picture
        self._start()
        self._rng = rng
        super().__init__()

    def scene(self, width: int) -> Scene:
        means = [total / self._shuffles for total in self._totals]
        place = [n for n, stone in enumerate(self._stones, 1) if stone][self._goal - 1]
        said = words.gaps(self._goal, place, self._shuffles, self._goal + sum(means[: self._goal]))
        row = [Button(f"Shuffle {n:,}", partial(self._shuffle, n), repeats=True) for n in (1, 100, 10_000)]
        row.append(Button("Start again", self._start))
        drawing = gaps_drawing(self._stones, self._goal, means)
        return Scene(Pane(drawing), *said, [Buttons("", row)])

    def columns(self) -> dict[str, list[Any]]:
        """A row for each gap, from the one before the first stone: its mean length over the shuffles."""
        return {
            "gap": list(range(1, len(self._totals) + 1)),
            "shuffles": [self._shuffles] * len(self._totals),
            "length": [total / self._shuffles for total in self._totals],
        }

    def _start(self) -> None:
        self._totals, self._shuffles = [0] * (sum(self._stones) + 1), 0
        self._shuffle(1)

    def _shuffle(self, times: int) -> None:
        for _ in range(times):
            self._stones = shuffled(self._stones, self._rng)
            self._shuffles += 1
            gap = 0
            for stone in self._stones:
                gap += stone
                self._totals[gap] += not stone
