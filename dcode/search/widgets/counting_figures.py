"""Counting by hand: build the 288 boards, scale up to eight dice, and sort the boards by their results."""

from dcode.core.puzzle.statements import NUMBERS, SIGNS
from dcode.errors import BadInput
from dcode.language.naming import number
from dcode.search.draw.boards_picture import built
from dcode.search.draw.counting_pictures import product_sheet, results_sheet
from dcode.search.model import captions
from dcode.search.model.counting import results
from dcode.search.widgets.figure import Figure, button, group, pane, spot, within
from dcode.ui.base import gesture
from dcode.ui.kit.sheet import Sheet

FULL = (len(NUMBERS), len(NUMBERS), len(SIGNS), 2)


class Builder(Figure):
    label = "Build every board"

    def __init__(self) -> None:
        self._presses = 0
        super().__init__()

    def _sizes(self) -> tuple[int, ...]:
        sizes, presses = [], self._presses
        for most in FULL:
            sizes.append(min(1 + presses, most))
            presses -= sizes[-1] - 1
        return tuple(sizes)

    def _sheets(self) -> list[Sheet]:
        return [built((*FULL[:2], 1, 1))]  # one table: enough to show the idea, and not the total

    def _draw(self) -> None:
        sizes = self._sizes()
        sheet = built(sizes, self.room)
        stage = next((i for i, size in enumerate(sizes) if size < FULL[i]), len(FULL))
        action, advice = captions.BUILDING[stage]
        buttons = (
            button(action, "press", by=1, look={"primary": True, "disabled": sizes == FULL, "repeats": True}),
            button("Undo", "press", by=-1, look={"disabled": not self._presses, "repeats": True}),
            button("Start again", "press", by=-100, look={"disabled": not self._presses}),
        )
        self.main = pane(sheet)
        self.state = {
            "controls": [group("Build", *buttons)],
            "caption": advice,
            "caption_first": True,
            "news": f"{sheet.findings[0]} {advice}",
        }

    @gesture
    def press(self, by: int) -> None:
        self._presses = min(max(self._presses + within(by, -100, 1), 0), sum(FULL) - len(FULL))
        self._draw()


class Ways(Figure):
    label = "How many ways"

    def __init__(self, dice: int = 2, white: int = 1) -> None:
        self._dice, self._white, self._racer = within(dice, 1, 4), within(white, 0, 4), 0
        super().__init__()

    def _sheets(self) -> list[Sheet]:
        return [product_sheet(self._dice, self._white, *captions.TRIERS[0][1:])]

    def _draw(self) -> None:
        sheet = product_sheet(self._dice, self._white, *captions.TRIERS[self._racer][1:], self.room)
        rows = (
            ("Coloured dice", "dice", self._dice, {n: str(n) for n in range(1, 5)}),
            ("White dice", "white", self._white, {n: str(n) for n in range(5)}),
            ("Who tries?", "racer", self._racer, {i: trier[0] for i, trier in enumerate(captions.TRIERS)}),
        )
        self.main = pane(sheet)
        self.state = {
            "controls": [
                group(
                    label,
                    *(
                        button(text, "pick", look={"pressed": n == now}, **{key: n})
                        for n, text in options.items()
                    ),
                    named=True,
                )
                for label, key, now, options in rows
            ],
            "news": sheet.words,
        }

    @gesture
    def pick(self, dice: int | None = None, white: int | None = None, racer: int | None = None) -> None:
        self._dice = self._dice if dice is None else within(dice, 1, 4)
        self._white = self._white if white is None else within(white, 0, 4)
        self._racer = self._racer if racer is None else within(racer, 0, len(captions.TRIERS) - 1)
        self._draw()


class TwoDiceResults(Figure):
    label = "What two dice can make"

    def __init__(self) -> None:
        self._chosen = 12
        super().__init__()

    def _sheets(self) -> list[Sheet]:
        return [results_sheet()]

    def _draw(self) -> None:
        sheet = results_sheet(self.room)
        towers = [
            spot(
                box,
                f"Result {number(result)}",
                "choose",
                result=result,
                look={"pressed": result == self._chosen},
            )
            for result, box in sheet.boxes.items()
        ]
        self.main = pane(sheet, towers)
        self.state = {"caption": captions.ways_to_make(self._chosen, results()[self._chosen])}

    @gesture
    def choose(self, result: int) -> None:
        if within(result, min(results()), max(results())) not in results():
            raise BadInput(f"Two dice cannot make {result}.")
        self._chosen = result
        self._draw()
