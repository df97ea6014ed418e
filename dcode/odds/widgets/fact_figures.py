"""Tasks on the times table: find every fact that makes a code, and cross out the repeats."""

from collections import Counter
from functools import partial
from itertools import product

from dcode.files import progress
from dcode.island.model.codes import Pair
from dcode.odds.draw.code_pictures import table_drawing
from dcode.odds.model import fact_words as words
from dcode.odds.model.toy_words import Said
from dcode.ui.kept import Kept
from dcode.ui.kit.figure import Figure
from dcode.ui.kit.scene import Button, Buttons, Pane, Scene, choices
from dcode.words import say, to_say


class MarkedTable(Figure):
    """A table whose squares a pupil marks, and then has checked. The marks are saved under their name."""

    translated = True

    def __init__(self, size: int, *arguments: object) -> None:
        self._size = size
        self._facts = list(product(range(1, size + 1), range(1, size + 1)))
        self._marks: set[Pair] = set()
        self._checked = False
        self._kept = Kept(progress.screen_key("times table", size, *arguments))
        super().__init__()
        self._take_up()
        progress.watch(self._take_up)

    def retell(self) -> None:
        self._kept.retell()
        super().retell()

    def _mark(self, marks: set[Pair]) -> None:
        self._marks, self._checked = marks, False
        self._keep()

    def _check(self) -> None:
        self._checked = True
        self._keep()

    def _keep(self) -> None:
        self._kept.write({"marks": [list(fact) for fact in sorted(self._marks)], "checked": self._checked})

    def _take_up(self) -> None:
        saved = self._kept.read()
        marks = saved.get("marks")
        self._marks = {fact for fact in self._facts if isinstance(marks, list) and list(fact) in marks}
        self._checked = saved.get("checked") is True
        self._draw()


class FindFacts(MarkedTable):
    label = to_say("Find a code in the times table")
    CODES = (24, 35, 36, 49)  # made by four facts, two, three and one

    def __init__(self) -> None:
        self._code = self.CODES[0]
        self._miss: Pair | None = None
        super().__init__(10, "find")

    def scene(self, width: int) -> Scene:
        wanted = [(a, b) for a, b in self._facts if a * b == self._code]
        found = [fact for fact in wanted if fact in self._marks]
        blank = set(self._facts) - self._marks - {self._miss}
        drawing = table_drawing(self._size, lit=found, blank=blank, touch=True)
        squares = [
            Button(
                words.square(fact, showing=fact not in blank),
                partial(self._try, fact),
                box=box,
                pressed=fact in found,
                repeats=True,
            )
            for fact, box in zip(self._facts, drawing.boxes, strict=True)
        ]
        rows = [
            Buttons("", [Button(say("I have them all"), self._check, look="primary")]),
            Buttons(say("Which chest?"), choices(self.CODES, self._code, self._choose), named=True),
            Buttons("", [Button(say("Start again"), self._again, look="minor")]),
        ]
        return Scene(Pane(drawing, squares), *self._said(wanted, found), rows, self._kept.notice)

    def _said(self, wanted: list[Pair], found: list[Pair]) -> Said:
        if not self._checked:
            return words.finding(self._code, found, self._miss)
        if found == wanted:
            return words.found_all(self._code, len(found))
        return words.more_to_find(self._code, next(((a, b) for a, b in found if (b, a) not in found), None))

    def _try(self, fact: Pair) -> None:
        right = fact[0] * fact[1] == self._code
        self._miss = None if right else fact
        self._mark(self._marks | {fact} if right else self._marks)

    def _choose(self, code: int) -> None:
        self._code, self._miss, self._checked = code, None, False

    def _again(self) -> None:
        self._choose(self.CODES[0])
        self._mark(set())

    def _take_up(self) -> None:
        self._choose(self.CODES[0])
        super()._take_up()


class CrossOut(MarkedTable):
    """Any square may be crossed out, and nothing is judged before Check, so tapping alone gets nowhere."""

    label = to_say("Cross out the repeats")

    def __init__(self, size: int, *, folded: bool) -> None:
        self._folded = folded
        super().__init__(size, "cross", folded)

    def scene(self, width: int) -> Scene:
        gone = [(a, b) for a, b in self._facts if self._folded and a > b]
        drawing = table_drawing(self._size, gone=gone, crossed=self._marks, touch=True)
        boxes = {fact: box for fact, box in zip(self._facts, drawing.boxes, strict=True) if fact not in gone}
        squares = [
            Button(
                words.square(fact, showing=True),
                partial(self._cross, fact),
                box=box,
                pressed=fact in self._marks,
            )
            for fact, box in boxes.items()
        ]
        rows = [
            Buttons("", [Button(say("Check"), self._check, look="primary")]),
            Buttons("", [Button(say("Start again"), self._again, look="minor")]),
        ]
        return Scene(Pane(drawing, squares), *self._said([*boxes]), rows, self._kept.notice)

    def _said(self, facts: list[Pair]) -> Said:
        left = Counter(a * b for a, b in facts if (a, b) not in self._marks)
        if not self._checked:
            return words.crossing(left.total())
        if lost := {a * b for a, b in facts} - set(left):
            return words.lost(min(lost))
        if repeated := [code for code in left if left[code] > 1]:
            return words.repeated(min(repeated))
        return words.tidied(len(facts), len(left))

    def _cross(self, fact: Pair) -> None:
        self._mark(self._marks ^ {fact})

    def _again(self) -> None:
        self._mark(set())
