"""Toys for factor pairs: coins in rows, the times table, the code map, and a race between codes."""

from collections.abc import Sequence
from itertools import combinations, product
from math import isqrt
from random import Random

from dcode.core.treasure.decks import HAND, Decks
from dcode.island.draw.code_map import code_map_svg, code_map_words
from dcode.island.model.codes import DIGITS, Pair, code_map, factor_pairs
from dcode.odds.draw.code_pictures import coins_svg, race_svg, table_svg
from dcode.odds.model import toy_words as words
from dcode.odds.widgets.toy import Button, Scene, Toy, shuffled
from dcode.ui.kit.svg import plain

FACTS = list(product(DIGITS, DIGITS))


class Coins(Toy):
    label = "Coins in rows"

    def __init__(self, codes: Sequence[int]) -> None:
        self._tried: dict[int, set[int]] = {code: set() for code in codes}
        self._code, self._rows = codes[0], 0
        super().__init__()

    def touched(self, key: str) -> None:
        kind, number = key.split()
        if kind == "code":
            self._code, self._rows = int(number), 0
        else:
            self._rows = int(number)
            self._tried[self._code].add(self._rows)

    def scene(self) -> Scene:
        code, rows, tried = self._code, self._rows, self._tried[self._code]
        each = min(max(DIGITS), code // rows) if rows else 0
        pairs = factor_pairs(code)
        found = [pair for pair in pairs if tried.intersection(pair)]
        finished = len(found) == len(pairs) if pairs else tried.issuperset(DIGITS)
        buttons = [("How many rows?", [Button(str(n), f"rows {n}", n == rows) for n in DIGITS])]
        if len(self._tried) > 1:
            buttons.append(("Which chest?", [Button(str(n), f"code {n}", n == code) for n in self._tried]))
        picture = coins_svg(code, rows, each, opened=rows * each == code)
        return Scene(picture, *words.coins(code, rows, each, found, finished), buttons)


class Twins(Toy):
    label = "The times table"

    def __init__(self) -> None:
        self._code = 0
        super().__init__()

    def touched(self, key: str) -> None:
        a, b = map(int, key.split())
        self._code = a * b

    def scene(self) -> Scene:
        lit = [(a, b) for a, b in FACTS if a * b == self._code]
        return Scene(table_svg(len(DIGITS), lit=lit, touch=True), *words.twins(self._code, lit))


class Fold(Toy):
    label = "The times table, folded"

    def __init__(self) -> None:
        self._stage = 0
        super().__init__()

    def touched(self, key: str) -> None:
        self._stage = int(key)

    def scene(self) -> Scene:
        unturned = [(a, b) for a, b in FACTS if a <= b]
        stages = [FACTS, unturned, _firsts(len(DIGITS))]
        kept = stages[self._stage]
        repeats = [pair for pair in unturned if pair not in stages[2]]
        gone = [pair for pair in FACTS if pair not in kept]
        picture = table_svg(len(DIGITS), lit=repeats if self._stage == 1 else (), gone=gone)
        buttons = [Button(label, str(n), n == self._stage) for n, label in enumerate(words.FOLDS)]
        return Scene(picture, *words.fold(self._stage, [len(stage) for stage in stages]), [("", buttons)])


class Grow(Toy):
    label = "Bigger times tables"
    SIZES = (2, 3, 4, 5, 10, 12, 20, 30)

    def __init__(self) -> None:
        self._size = 5
        super().__init__()

    def touched(self, key: str) -> None:
        self._size = int(key)

    def scene(self) -> Scene:
        size, firsts = self._size, set(_firsts(self._size))
        buttons = [("Cards up to", [Button(str(n), str(n), n == size) for n in self.SIZES])]
        return Scene(table_svg(size, lit=firsts), *words.grow(size, len(firsts)), buttons)


def _firsts(size: int) -> list[Pair]:
    """One fact for each code: the first that a growing table meets."""
    return [pairs[-1] for pairs in code_map(range(1, size + 1)).values()]


class CodeMap(Toy):
    label = "The code map"

    def __init__(self) -> None:
        self._kind = ""
        super().__init__()

    def touched(self, key: str) -> None:
        self._kind = "" if key == self._kind else key

    def scene(self) -> Scene:
        pairs = code_map()
        kinds = {
            "Two pairs": [code for code in pairs if len(pairs[code]) == 2],
            "Squares": [code for code in pairs if isqrt(code) ** 2 == code],
            "Primes": [code for code in pairs if sum(code % n == 0 for n in range(1, code + 1)) == 2],
            "Odd codes": [code for code in pairs if code % 2],
        }
        marked = kinds.get(self._kind, [])
        wide, narrow = (
            code_map_svg(marked=marked, columns=columns).replace(self.label, plain(code_map_words()), 1)
            for columns in (7, 5)
        )
        buttons = [("", [Button(kind, kind, kind == self._kind) for kind in kinds])]
        return Scene(wide, *words.kind_of_code(self._kind, marked), buttons, narrow=narrow)


class CodeRace(Toy):
    label = "A race between codes"

    def __init__(self, codes: Sequence[int], decks: Decks, rng: Random) -> None:
        self._decks, self._rng = decks, rng
        self._opened = dict.fromkeys(codes, 0)
        self._hand: list[int] = []
        self._hands = 0
        super().__init__()

    def touched(self, key: str) -> None:
        if key == "0":
            self._opened, self._hand, self._hands = dict.fromkeys(self._opened, 0), [], 0
        for _ in range(int(key)):
            self._hand = shuffled(self._decks.cards, self._rng)[:HAND]
            self._hands += 1
            for code in self._opens():
                self._opened[code] += 1

    def _opens(self) -> list[int]:
        products = {a * b for a, b in combinations(self._hand, 2)}
        return [code for code in self._opened if code in products]

    def scene(self) -> Scene:
        deals = [Button(f"Deal {n:,}", str(n), repeats=True) for n in (1, 10, 100, 1000)]
        deals.append(Button("Start again", "0"))
        said = words.race(self._hands, self._hand, self._opens())
        return Scene(race_svg(self._hand, self._opened), *said, [("", deals)], self._decks.note)
