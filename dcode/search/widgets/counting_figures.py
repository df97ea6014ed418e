"""Counting by hand: build the 288 boards, scale up to eight dice, and sort the boards by their results."""

from functools import partial
from math import prod

from dcode.core.puzzle.statements import NUMBERS, SIGNS
from dcode.language.naming import number
from dcode.search.draw.boards_picture import built
from dcode.search.draw.counting_pictures import product_sheet, results_sheet
from dcode.search.model import captions, counting_words, picture_columns
from dcode.search.model.counting import results
from dcode.ui.kit.figure import Figure, within
from dcode.ui.kit.scene import Button, Buttons, Pane, Scene, choices
from dcode.words import say, say_as, to_say

FULL = (len(NUMBERS), len(NUMBERS), len(SIGNS), 2)
# The totals offered before a stage. The wrong ones come of adding, or of miscounting the new choices.
OFFERED = {1: (12, 30, 36), 2: (40, 144, 216), 3: (144, 146, 288)}


class Builder(Figure):
    label = to_say("Build every board")
    translated = True

    def __init__(self, predict: bool = False) -> None:
        self._predict = bool(predict)
        self._start()
        super().__init__()

    def _sizes(self) -> tuple[int, ...]:
        sizes, presses = [], self._presses
        for most in FULL:
            sizes.append(min(1 + presses, most))
            presses -= sizes[-1] - 1
        return tuple(sizes)

    def still_scene(self) -> Scene:
        rows = 1 if self._predict else FULL[1]  # enough to show the idea, and not a total that is asked for
        return Scene(Pane(built((FULL[0], rows, 1, 1))))

    def scene(self, width: int) -> Scene:
        sizes, presses = self._sizes(), self._presses
        sheet = built(sizes, width)
        stage = next((i for i, size in enumerate(sizes) if size < FULL[i]), len(FULL))
        action, advice = map(say, counting_words.BUILDING[stage])
        # After a stage's last press the totals appear under the finger, so that press is shielded.
        hurry = not self._predict or sizes == FULL or sizes[stage] < FULL[stage] - 1
        buttons = [
            Button(action, partial(self._press, 1), look="primary", disabled=sizes == FULL, repeats=hurry),
            Button(say(counting_words.UNDO), partial(self._press, -1), disabled=not presses, repeats=True),
            Button(say(counting_words.AGAIN), self._start, disabled=not presses),
        ]
        build = say_as("the buttons that build boards", "Build")
        rows = [Buttons(build, buttons)]
        if stage in self._said:
            advice = counting_words.prediction_made(self._said[stage])
        elif self._predict:
            if stage in OFFERED:
                advice = say(counting_words.PREDICTIONS[stage][0])
                totals = [
                    Button(str(n), partial(self._say, stage, n), look="primary") for n in OFFERED[stage]
                ]
                rows = [Buttons(say(counting_words.PREDICT), totals, named=True), Buttons(build, buttons[1:])]
            if said := self._said.get(stage - 1):
                verdict = counting_words.prediction_checked(said, prod(sizes))
                advice = f"{verdict} {say(counting_words.PREDICTIONS[stage - 1][1])} {advice}"
        news = f"{sheet.findings[0]} {advice}"
        return Scene(Pane(sheet), caption=advice, rows=rows, caption_first=True, news=news)

    def _press(self, by: int) -> None:
        self._presses += by

    def _say(self, stage: int, total: int) -> None:
        self._said[stage] = total

    def _start(self) -> None:
        self._presses = 0
        self._said: dict[int, int] = {}  # the total predicted for each stage


class Ways(Figure):
    label = to_say("How many ways")
    translated = True

    def __init__(self, dice: int, white: int, sides: int) -> None:
        self._sides = sides
        self._dice, self._white, self._racer = within(dice, 1, 4), within(white, 0, 4), 0
        super().__init__()

    def scene(self, width: int) -> Scene:
        _, sentence, per_second = counting_words.TRIERS[self._racer]
        sheet = product_sheet(self._dice, self._white, self._sides, sentence, per_second, width)
        racers = {i: say(trier[0]) for i, trier in enumerate(counting_words.TRIERS)}
        rows = [
            Buttons(say("Coloured dice"), choices(range(1, 5), self._dice, self._set_dice), named=True),
            Buttons(say("White dice"), choices(range(5), self._white, self._set_white), named=True),
            Buttons(say("Who tries?"), choices(racers, self._racer, self._set_racer), named=True),
        ]
        return Scene(Pane(sheet), rows=rows, news=sheet.words)

    def _set_dice(self, dice: int) -> None:
        self._dice = dice

    def _set_white(self, white: int) -> None:
        self._white = white

    def _set_racer(self, racer: int) -> None:
        self._racer = racer


class TwoDiceResults(Figure):
    label = "What two dice can make"

    def __init__(self, sides: int) -> None:
        self._ways = results(sides)
        self._sides, self._chosen = sides, min(12, max(self._ways))
        super().__init__()

    def columns(self) -> picture_columns.Columns:
        """A row for each whole number that can be made."""
        return picture_columns.table(
            "result ways", ((result, len(ways)) for result, ways in self._ways.items())
        )

    def scene(self, width: int) -> Scene:
        sheet, chosen = results_sheet(self._sides, width), self._chosen
        towers = [
            Button(f"Result {number(n)}", partial(self._choose, n), box=box, pressed=n == chosen)
            for n, box in sheet.boxes.items()
        ]
        return Scene(Pane(sheet, towers), caption=captions.ways_to_make(chosen, self._ways[chosen]))

    def _choose(self, result: int) -> None:
        self._chosen = result
