"""Figures in which the pupil does the finding: every order of three colours, and the alien's two dice."""

from functools import partial
from itertools import permutations

from dcode.files import progress
from dcode.phrases import capital
from dcode.search.draw.finding_pictures import EDGE, PAIRS, THREE, Colours, Pair, orders_sheet, pairs_sheet
from dcode.search.model import counting_words as words
from dcode.ui.kept import Kept
from dcode.ui.kit.figure import Figure
from dcode.ui.kit.scene import Button, Buttons, Pane, Scene
from dcode.words import colour_name, say, say_as

EVERY_ORDER = tuple(permutations(THREE))


class ColourOrders(Figure):
    """It never says how many orders there are until the pupil claims to have them all, and has."""

    label = words.ORDERS
    translated = True

    def __init__(self) -> None:
        self._kept = Kept("colour orders")
        self._found: list[Colours] = []
        self._start()
        super().__init__()
        self._take_up()
        progress.watch(self._take_up)

    def scene(self, width: int) -> Scene:
        placed, finished, says = self._placed, self._finished, say(self._says)
        sheet = orders_sheet(placed, self._found, self._ringed, finished, width)
        tray = [
            Button(
                capital(colour_name(c)),
                partial(self._place, c),
                box=sheet.boxes[i],
                disabled=finished or c in placed,
            )
            for i, c in enumerate(THREE)
        ]
        claim = say_as("orders of the colours", "I have them all")
        buttons = [
            Button(claim, self._claim, look="primary", disabled=finished or not self._found),
            Button(say(words.UNDO), self._undo, disabled=not placed, repeats=True),
            Button(say(words.AGAIN), self._again, disabled=not (placed or self._found)),
        ]
        news = f"{words.orders_listed([placed or self._ringed])} {says}".lstrip(". ")
        rows = [Buttons(say(self.label), buttons)]
        return Scene(
            Pane(sheet, tray),
            caption=says,
            rows=rows,
            caption_first=True,
            news=news,
            note=self._kept.notice,
        )

    def _take_up(self) -> None:
        saved = self._kept.read().get("found")
        self._start()
        if isinstance(saved, list):
            self._found = sorted(
                (o for o in EVERY_ORDER if list(o) in saved), key=lambda o: saved.index(list(o))
            )
        self._draw()

    def _again(self) -> None:
        self._start()
        self._kept.write(None)

    def _start(self) -> None:
        self._placed: Colours = ()
        self._ringed: Colours = ()
        self._found = []
        self._finished, self._says = False, words.FIRST_ORDER

    def _place(self, colour: str) -> None:
        order = (*self._placed, colour)
        if len(order) < len(THREE):
            self._placed, self._ringed, self._says = order, (), words.NEXT_COLOUR
        elif order in self._found:
            self._placed, self._ringed, self._says = (), order, words.OLD_ORDER
        else:
            self._placed, self._ringed, self._says = (), order, words.NEW_ORDER
            self._found.append(order)
            self._kept.write({"found": [list(one) for one in self._found]})

    def _undo(self) -> None:
        self._placed = self._placed[:-1]
        self._says = words.NEXT_COLOUR if self._placed else words.FIRST_ORDER

    def _claim(self) -> None:
        self._placed = self._ringed = ()
        if missing := [order for order in EVERY_ORDER if order not in self._found]:
            self._says = words.MISSING_ORDER[missing[0][0]]
        else:
            self._found, self._finished, self._says = list(EVERY_ORDER), True, words.ALL_ORDERS


class YesOrNo(Figure):
    """The alien gives whichever answer leaves more. So luck never helps, and only good questions do."""

    label = words.QUESTIONS

    def __init__(self) -> None:
        self._start()
        super().__init__()

    def scene(self, width: int) -> Scene:
        left, picked = self._left, self._picked
        sheet, boxes = pairs_sheet(left, picked, self._counts, width)
        spots = [
            Button(
                _name(*spot),
                partial(self._pick, spot),
                box=box,
                pressed=bool(self._under(spot)) and self._under(spot) <= picked,
                disabled=len(left) == 1 or not self._under(spot),
            )
            for spot, box in boxes.items()
        ]
        buttons = [
            Button(words.ASK, self._ask, look="primary", disabled=not picked or picked == left),
            Button(words.AGAIN, self._start, disabled=not picked and len(self._counts) == 1),
        ]
        rows, caption = [Buttons(self.label, buttons)], self._caption()
        return Scene(Pane(sheet, spots), caption=caption, rows=rows, news=f"{caption} {sheet.findings[0]}")

    def _caption(self) -> str:
        if len(self._left) == 1:
            return words.pair_found(*min(self._left), len(self._counts) - 1)
        if self._picked == self._left:
            return words.ALL_PICKED
        if self._picked:
            return words.picked(len(self._picked), len(self._left))
        return words.PICK if self._answer is None else words.ANSWERS[self._answer]

    def _start(self) -> None:
        self._left, self._counts = set(PAIRS), [len(PAIRS)]
        self._picked: set[Pair] = set()
        self._answer: bool | None = None

    def _under(self, spot: Pair) -> set[Pair]:
        """The pairs still in that a tap here picks: one, a whole line, or all."""
        return {pair for pair in self._left if spot[0] in (EDGE, pair[0]) and spot[1] in (EDGE, pair[1])}

    def _pick(self, spot: Pair) -> None:
        some = self._under(spot)
        self._picked = self._picked - some if some <= self._picked else self._picked | some

    def _ask(self) -> None:
        yes, no = self._picked, self._left - self._picked
        self._answer = not self._answer if len(yes) == len(no) else len(yes) > len(no)
        self._left, self._picked = yes if self._answer else no, set()
        self._counts.append(len(self._left))


def _name(red: int, blue: int) -> str:
    if red == blue == EDGE:
        return words.ALL
    if EDGE in (red, blue):
        return words.line("red", red) if red else words.line("blue", blue)
    return words.pair(red, blue)
