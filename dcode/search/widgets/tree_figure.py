"""A recorded search, replayed beside the board."""

from bisect import bisect_right
from functools import partial

from dcode.search.draw.tree_pictures import Overview, close_up
from dcode.search.model import captions, picture_columns
from dcode.search.model.recording import Recording
from dcode.search.widgets.card_parts import card_pane
from dcode.ui.kit.figure import Figure
from dcode.ui.kit.scene import Button, Buttons, Pane, Scene, Slider, choices, main_width

SPEEDS = {"Slow": (1, 700), "Quick": (1, 100), "Fast": (25, 60)}  # tries a beat, and its milliseconds


class SearchTree(Figure):
    label = "The search tree"

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._number = recording.solutions[0] if recording.solutions else recording.length
        self._touched = False  # it opens on a try worth seeing, but the first Play starts from the beginning
        self._speed = "Slow"
        self._overview: Overview | None = None  # slow to draw, so kept while the width stays
        super().__init__()

    def columns(self) -> picture_columns.Columns:
        """A row for each try that was recorded."""
        return picture_columns.of_tree(self._recording)

    def still_scene(self) -> Scene:
        detail = close_up(self._recording, self._number, titled=True)
        return Scene(Pane(detail), top=Pane(Overview(self._recording).sheet))

    def scene(self, width: int) -> Scene:
        recording, number, length = self._recording, self._number, self._recording.length
        if self._overview is None or self._overview.sheet.width != width:
            self._overview = Overview(recording, width, max(112, 18 * len(recording.places)))
        overview, x = self._overview, self._overview.x(number)
        future = (x, overview.top, overview.x(length) - x + 4, overview.tall) if self._touched else None
        sheet = close_up(recording, number, main_width(width))
        tries = [Button(f"Go to try {n}", partial(self._seek, n), box=box) for n, box in sheet.boxes.items()]
        steps = [
            Button("One try back", partial(self._step, -1), shown="◀", repeats=True),
            Button("One try on", partial(self._step, 1), shown="▶", repeats=True),
            Button("Next solution", self._next_solution, disabled=not recording.solutions, repeats=True),
        ]
        told, beat = f"{number:,} of {length:,}", SPEEDS[self._speed][1]
        return Scene(
            Pane(sheet, tries),
            caption=captions.one_try(recording, number),
            rows=[Buttons("Steps", steps), Buttons("Speed", choices([*SPEEDS], self._speed, self._pace))],
            slider=Slider("Try", number, length, told, self._seek, self._play_on, beat),
            top=Pane(overview.sheet, veil=future, click=lambda point: self._seek(overview.number(point[0]))),
            side=card_pane(
                recording.card, recording.board(number), recording.tries[number].cause, marked=True
            ),
        )

    def _seek(self, number: int) -> None:
        self._number, self._touched = min(max(number, 0), self._recording.length), True

    def _step(self, by: int) -> None:
        self._seek(self._number + by)

    def _play_on(self, after: int) -> None:
        start = after if self._touched and after < self._recording.length else 0
        self._seek(start + SPEEDS[self._speed][0])

    def _next_solution(self) -> None:
        solutions = self._recording.solutions
        self._seek(solutions[bisect_right(solutions, self._number) % len(solutions)])

    def _pace(self, speed: str) -> None:
        self._speed = speed
