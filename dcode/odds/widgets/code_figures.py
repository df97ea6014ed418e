"""Figures for factor pairs: coins in rows, the times table, the code map, and a race between codes."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations, product
from math import isqrt
from random import Random
from typing import Any

from dcode.core.treasure.decks import HAND, Decks
from dcode.island.draw.code_map import code_map_svg, code_map_words
from dcode.island.model.codes import DIGITS, Pair, code_map, factor_pairs
from dcode.odds.draw.code_pictures import coins_drawing, race_drawing, table_drawing
from dcode.odds.model import code_words as words
from dcode.odds.model.fact_words import square
from dcode.odds.model.toy_words import kind_of_code
from dcode.odds.widgets.chest_figures import shuffled
from dcode.ui.kit.figure import Figure
from dcode.ui.kit.scene import Button, Buttons, Pane, Scene, choices
from dcode.ui.kit.sheet import Drawing
from dcode.words import say, to_say

FACTS = list(product(DIGITS, DIGITS))


class Coins(Figure):
    label = to_say("Coins in rows")
    translated = True

    def __init__(self, codes: Sequence[int]) -> None:
        self._tried: dict[int, set[int]] = {code: set() for code in codes}
        self._choose(codes[0])
        super().__init__()

    def scene(self, width: int) -> Scene:
        code, rows, tried = self._code, self._rows, self._tried[self._code]
        each = min(max(DIGITS), code // rows) if rows else 0
        pairs = factor_pairs(code)
        found = [pair for pair in pairs if tried.intersection(pair)]
        finished = len(found) == len(pairs) if pairs else tried.issuperset(DIGITS)
        buttons = [Buttons(say("How many rows?"), choices(DIGITS, rows, self._lay), named=True)]
        if len(self._tried) > 1:
            buttons.append(
                Buttons(say("Which chest?"), choices([*self._tried], code, self._choose), named=True)
            )
        drawing = coins_drawing(code, rows, each, opened=rows * each == code)
        tray = [
            Button(
                say("Down to row {row}", row=n),
                partial(self._lay, n),
                box=box,
                pressed=n == rows,
                repeats=True,
            )
            for n, box in enumerate(drawing.boxes, 1)
        ]
        return Scene(Pane(drawing, tray), *words.coins(code, rows, each, found, finished), buttons)

    def _choose(self, code: int) -> None:
        self._code, self._rows = code, 0

    def _lay(self, rows: int) -> None:
        self._rows = rows
        self._tried[self._code].add(rows)


class Twins(Figure):
    label = to_say("The times table")
    translated = True
    _code = 0

    def scene(self, width: int) -> Scene:
        lit = [(a, b) for a, b in FACTS if a * b == self._code]
        drawing = table_drawing(len(DIGITS), lit=lit, touch=True)
        squares = [
            Button(
                square((a, b), showing=True),
                partial(self._choose, a, b),
                box=box,
                pressed=(a, b) in lit,
                repeats=True,
            )
            for (a, b), box in zip(FACTS, drawing.boxes, strict=True)
        ]
        return Scene(Pane(drawing, squares), *words.twins(self._code, lit))

    def _choose(self, a: int, b: int) -> None:
        self._code = a * b


class Fold(Figure):
    label = to_say("The times table, folded")
    translated = True
    _stage = 0

    def scene(self, width: int) -> Scene:
        unturned = [(a, b) for a, b in FACTS if a <= b]
        stages = [FACTS, unturned, _firsts(len(DIGITS))]
        repeats = [pair for pair in unturned if pair not in stages[2]]
        gone = [pair for pair in FACTS if pair not in stages[self._stage]]
        drawing = table_drawing(len(DIGITS), lit=repeats if self._stage == 1 else (), gone=gone)
        row = Buttons("", choices(dict(enumerate(map(say, words.FOLDS))), self._stage, self._fold))
        return Scene(Pane(drawing), *words.fold(self._stage, [len(stage) for stage in stages]), [row])

    def _fold(self, stage: int) -> None:
        self._stage = stage


class Grow(Figure):
    label = to_say("Bigger times tables")
    translated = True
    _size = 5

    def scene(self, width: int) -> Scene:
        size, firsts = self._size, set(_firsts(self._size))
        row = Buttons(say("Cards up to"), choices((2, 3, 4, 5, 10, 12, 20, 30), size, self._grow), named=True)
        return Scene(Pane(table_drawing(size, lit=firsts)), *words.grow(size, len(firsts)), [row])

    def _grow(self, size: int) -> None:
        self._size = size


def _firsts(size: int) -> list[Pair]:
    """One fact for each code: the first that a growing table meets."""
    return [pairs[-1] for pairs in code_map(range(1, size + 1)).values()]


class CodeMap(Figure):
    label = "The code map"
    _kind = ""

    def scene(self, width: int) -> Scene:
        pairs = code_map()
        kinds = {
            "Two pairs": [code for code in pairs if len(pairs[code]) == 2],
            "Squares": [code for code in pairs if isqrt(code) ** 2 == code],
            "Primes": [code for code in pairs if sum(code % n == 0 for n in range(1, code + 1)) == 2],
            "Odd codes": [code for code in pairs if code % 2],
        }
        marked = kinds.get(self._kind, [])
        drawing = Drawing(code_map_svg(marked=marked, columns=7 if width > 460 else 5, alt=code_map_words()))
        row = Buttons("", choices([*kinds], self._kind, self._mark))
        return Scene(Pane(drawing), *kind_of_code(self._kind, marked), [row], refits=True)

    def _mark(self, kind: str) -> None:
        self._kind = "" if kind == self._kind else kind


class CodeRace(Figure):
    label = to_say("A race between codes")
    translated = True

    def __init__(self, codes: Sequence[int], decks: Decks, rng: Random) -> None:
        self._codes, self._decks, self._rng = codes, decks, rng
        self._start()
        super().__init__()

    def scene(self, width: int) -> Scene:
        row = [
            Button(say("Deal {hands:,}", hands=n), partial(self._deal, n), repeats=True)
            for n in (1, 10, 100, 1000)
        ]
        row.append(Button(say("Start again"), self._start))
        said = words.race(self._hands, self._hand, self._opens())
        return Scene(Pane(race_drawing(self._hand, self._opened)), *said, [Buttons("", row)])

    def columns(self) -> dict[str, list[Any]]:
        """A row for each code: the hands dealt so far, and how many of them opened it."""
        hands = [self._hands] * len(self._opened)
        return {"code": list(self._opened), "hands": hands, "opened": list(self._opened.values())}

    def _start(self) -> None:
        self._opened, self._hands = dict.fromkeys(self._codes, 0), 0
        self._hand: list[int] = []

    def _deal(self, hands: int) -> None:
        for _ in range(hands):
            self._hand = shuffled(self._decks.cards, self._rng)[:HAND]
            self._hands += 1
            for code in self._opens():
                self._opened[code] += 1

    def _opens(self) -> list[int]:
        products = {a * b for a, b in combinations(self._hand, 2)}
        return [code for code in self._codes if code in products]
