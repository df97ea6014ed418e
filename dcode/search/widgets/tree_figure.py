"""A recorded search, replayed beside the board."""

from bisect import bisect_right

from dcode.search.draw.tree_pictures import Overview, close_up
from dcode.search.model import captions
from dcode.search.model.recording import Recording
from dcode.search.widgets.figure import Figure, button, card_picture, group, pane, real, spot, within
from dcode.ui.base import gesture
from dcode.ui.kit.sheet import Sheet

SPEEDS = {"Slow": (1, 700), "Quick": (1, 100), "Fast": (25, 60)}  # tries a beat, and its milliseconds


class SearchTree(Figure):
    label = "The search tree"

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._number = recording.solutions[0] if recording.solutions else recording.length
        self._touched = False  # it opens on a try worth seeing, but the first Play starts from the beginning
        self._speed = "Slow"
        super().__init__()

    def _sheets(self) -> list[Sheet]:
        detail = close_up(self._recording, self._number, titled=True)
        return [Overview(self._recording).sheet, detail]

    def _draw(self) -> None:
        self._overview = Overview(self._recording, self.room, max(112, 18 * len(self._recording.places)))
        self.top = pane(self._overview.sheet, click="jump")
        self._show()

    def _show(self) -> None:
        recording, number, overview = self._recording, self._number, self._overview
        sheet = close_up(recording, number, self._main_width())
        self.main = pane(
            sheet,
            [
                spot(box, f"Go to try {n}", "seek", value=n, look={"quiet": True})
                for n, box in sheet.boxes.items()
            ],
        )
        steps = (
            button("◀", "step", by=-1, look={"name": "One try back", "repeats": True}),
            button("▶", "step", by=1, look={"name": "One try on", "repeats": True}),
            button(
                "Next solution", "next_solution", look={"disabled": not recording.solutions, "repeats": True}
            ),
        )
        speeds = (button(name, "speed", name=name, look={"pressed": name == self._speed}) for name in SPEEDS)
        x = overview.x(number)
        future = (x, overview.top, overview.x(recording.length) - x + 4, overview.tall)
        self.state = {
            "controls": [group("Steps", *steps), group("Speed", *speeds)],
            "slider": {
                "label": "Try",
                "min": 0,
                "max": recording.length,
                "value": number,
                "text": f"{number:,} of {recording.length:,}",
                "beat": SPEEDS[self._speed][1],
            },
            "card": card_picture(
                recording.card, recording.board(number), recording.tries[number].cause, marked=True
            ),
            "beside": self._beside(),
            "caption": captions.one_try(recording, number),
            "caption_beside": True,
            "marks": [{"pane": "top", "kind": "veil", "box": future}] if self._touched else [],
        }

    @gesture
    def seek(self, value: int) -> None:
        self._number, self._touched = within(value, 0, self._recording.length), True
        self._show()

    @gesture
    def step(self, by: int) -> None:
        self.seek(min(max(self._number + within(by, -100, 100), 0), self._recording.length))

    @gesture
    def jump(self, x: float, y: float) -> None:
        self.seek(self._overview.number(real(x)))

    @gesture
    def advance(self, after: int) -> None:
        """Play on from the try that the browser shows."""
        self._number = within(after, 0, self._recording.length)
        if not self._touched or self._number == self._recording.length:
            self._number = 0
        self.step(SPEEDS[self._speed][0])

    @gesture
    def next_solution(self) -> None:
        if solutions := self._recording.solutions:
            self.seek(solutions[bisect_right(solutions, self._number) % len(solutions)])

    @gesture
    def speed(self, name: str) -> None:
        self._speed = name if name in list(SPEEDS) else self._speed
        self._show()
