"""The funnel, whose statements can be put in any order; and what each statement is worth."""

from functools import partial

from dcode.core.puzzle.card import Card
from dcode.language.naming import pretty
from dcode.search.draw.funnel_pictures import HANDLES, funnel_sheet, worth_sheet
from dcode.search.model import captions, picture_columns, space_words
from dcode.search.model.funnel import Funnel
from dcode.ui.kit.figure import Figure
from dcode.ui.kit.scene import Button, Buttons, Pane, Scene, choices
from dcode.ui.kit.sheet import Box, shortened
from dcode.words import say, say_as, to_say


class FunnelFigure(Figure):
    label = to_say("The funnel")
    translated = True

    def __init__(self, card: Card, extremes: bool = False) -> None:
        self._funnel = Funnel(card)
        self._order = list(self._funnel.written)
        self._extremes = bool(extremes)
        super().__init__()

    def columns(self) -> picture_columns.Columns:
        """A row for each stage, from 0, in the order that is shown."""
        return picture_columns.of_funnel(self._funnel, self._order)

    def still_scene(self) -> Scene:
        return Scene(Pane(funnel_sheet(self._funnel, self._order, extremes=self._extremes)))

    def scene(self, width: int) -> Scene:
        sheet = funnel_sheet(self._funnel, self._order, extremes=self._extremes, handles=True, width=width)
        handles = [one for row, box in sheet.boxes.items() for one in self._handles(row, box, sheet.narrow)]
        best, worst = map(say, space_words.EXTREMES[self._funnel.exact])
        buttons = [
            Button(say("Card's order"), partial(self._arrange, "written")),
            Button(best, partial(self._arrange, "best")),
            Button(worst, partial(self._arrange, "worst")),
            Button(say("Outline both"), self._outline, pressed=self._extremes),
        ]
        order = say("The order is {numbers}.", numbers=", ".join(str(index + 1) for index in self._order))
        rows = [Buttons(say_as("orders of the statements", "Orders"), buttons)]
        return Scene(Pane(sheet, handles), rows=rows, news=f"{order} {sheet.words}")

    def _handles(self, row: int, box: Box, narrow: bool) -> list[Button]:
        left, top, wide, tall = box
        index = self._order[row]
        name = pretty(self._funnel.card.statements[index])
        start, size = left + (wide - HANDLES if narrow else 2), HANDLES / 2 - 2
        grip = (left, top - 2, 44, tall + 4) if narrow else (left + HANDLES, top - 2, 260, tall + 4)
        arrows = (
            Button(
                label,
                partial(self._move, index, by),
                box=(start + (size + 2) * (by > 0), top + tall / 2 - 21, size, 42),
                shown=arrow,
                disabled=not 0 <= row + by < len(self._order),
            )
            for by, label, arrow in (
                (-1, say("Move {statement} up", statement=name), "↑"),
                (1, say("Move {statement} down", statement=name), "↓"),
            )
        )
        return [Button(shortened(name, 240, 16), partial(self._move, index), box=grip, drags=True), *arrows]

    def _move(self, index: int, by: int) -> None:
        row = self._order.index(index)
        self._order.insert(max(row + by, 0), self._order.pop(row))

    def _arrange(self, order: str) -> None:
        self._order = list(getattr(self._funnel, order))  # the best and worst are sought only when asked for

    def _outline(self) -> None:
        self._extremes = not self._extremes


class Worth(Figure):
    label = "What each statement is worth"

    def __init__(self, card: Card, bits: bool = False) -> None:
        self._funnel, self._bits, self._chosen = Funnel(card), bool(bits), 0
        super().__init__()

    def columns(self) -> picture_columns.Columns:
        """A row for each statement: what it does alone, and last of all."""
        return picture_columns.of_worth(self._funnel)

    def scene(self, width: int) -> Scene:
        funnel, chosen = self._funnel, self._chosen
        sheet = worth_sheet(funnel, bits=self._bits, width=width)
        bars = [
            Button(pretty(funnel.card.statements[i]), partial(self._choose, i), box=box, pressed=i == chosen)
            for i, box in sheet.boxes.items()
        ]
        units = choices({False: "Shares", True: "Bits"}, self._bits, self._measure)
        caption = captions.worth(funnel.card, chosen, funnel.alone(chosen), funnel.last(chosen), self._bits)
        return Scene(Pane(sheet, bars), caption=caption, rows=[Buttons("Measure in", units, named=True)])

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _measure(self, bits: bool) -> None:
        self._bits = bits
