"""The funnel, whose statements can be put in any order; and what each statement is worth."""

from dcode.core.puzzle.card import Card
from dcode.language.naming import pretty
from dcode.search.draw.funnel_pictures import HANDLES, funnel_sheet, worth_sheet
from dcode.search.model import captions
from dcode.search.model.funnel import Funnel
from dcode.search.widgets.figure import Data, Figure, button, group, pane, spot, within
from dcode.ui.base import gesture
from dcode.ui.kit.sheet import Box, Sheet, shortened


class FunnelFigure(Figure):
    label = "The funnel"

    def __init__(self, card: Card, extremes: bool = False) -> None:
        self._funnel = Funnel(card)
        self._order = list(self._funnel.written)
        self._extremes = bool(extremes)
        super().__init__()

    def _sheets(self) -> list[Sheet]:
        return [funnel_sheet(self._funnel, self._order, extremes=self._extremes)]

    def _draw(self) -> None:
        sheet = funnel_sheet(
            self._funnel, self._order, extremes=self._extremes, handles=True, width=self.room
        )
        self.main = pane(
            sheet, [s for row, box in sheet.boxes.items() for s in self._handles(row, box, sheet.narrow)]
        )
        best, worst = captions.EXTREMES[self._funnel.exact]
        self.state = {
            "controls": [
                group(
                    "Orders",
                    button("Card's order", "arrange", which="written"),
                    button(best, "arrange", which="best"),
                    button(worst, "arrange", which="worst"),
                    button("Outline both", "outline", look={"pressed": self._extremes}),
                )
            ],
            "news": f"The order is {', '.join(str(index + 1) for index in self._order)}. {sheet.words}",
        }

    def _handles(self, row: int, box: Box, narrow: bool) -> list[Data]:
        left, top, wide, tall = box
        index = self._order[row]
        name = pretty(self._funnel.card.statements[index])
        start, size = left + (wide - HANDLES if narrow else 2), HANDLES / 2 - 2
        grip = (left, top - 2, 44, tall + 4) if narrow else (left + HANDLES, top - 2, 260, tall + 4)
        arrows = (
            spot(
                (start + (size + 2) * (by > 0), top + tall / 2 - 21, size, 42),
                f"Move {name} {way}",
                "move",
                index=index,
                by=by,
                look={"label": arrow, "disabled": not 0 <= row + by < len(self._order)},
            )
            for by, way, arrow in ((-1, "up", "↑"), (1, "down", "↓"))
        )
        return [spot(grip, name, "move", index=index, look={"drag": shortened(name, 240, 16)}), *arrows]

    @gesture
    def move(self, index: int, by: int) -> None:
        row = self._order.index(within(index, 0, len(self._order) - 1))
        self._order.insert(max(row + within(by, -1000, 1000), 0), self._order.pop(row))
        self._draw()

    @gesture
    def arrange(self, which: str) -> None:
        funnel = self._funnel
        self._order = list(
            funnel.best if which == "best" else funnel.worst if which == "worst" else funnel.written
        )
        self._draw()

    @gesture
    def outline(self) -> None:
        self._extremes = not self._extremes
        self._draw()


class Worth(Figure):
    label = "What each statement is worth"

    def __init__(self, card: Card, bits: bool = False) -> None:
        self._funnel, self._bits, self._chosen = Funnel(card), bool(bits), 0
        super().__init__()

    def _sheets(self) -> list[Sheet]:
        return [worth_sheet(self._funnel, bits=self._bits)]

    def _draw(self) -> None:
        funnel, chosen = self._funnel, self._chosen
        sheet = worth_sheet(funnel, bits=self._bits, width=self.room)
        names = [pretty(statement) for statement in funnel.card.statements]
        rows = [
            spot(box, names[i], "choose", index=i, look={"pressed": i == chosen})
            for i, box in sheet.boxes.items()
        ]
        self.main = pane(sheet, rows)
        units = (
            button(n, "measure", bits=b, look={"pressed": b == self._bits})
            for n, b in (("Shares", False), ("Bits", True))
        )
        self.state = {
            "controls": [group("Measure in", *units, named=True)],
            "caption": captions.worth(
                funnel.card, chosen, funnel.alone(chosen), funnel.last(chosen), self._bits
            ),
        }

    @gesture
    def choose(self, index: int) -> None:
        self._chosen = within(index, 0, len(self._funnel.written) - 1)
        self._draw()

    @gesture
    def measure(self, bits: bool) -> None:
        self._bits = bool(bits)
        self._draw()
