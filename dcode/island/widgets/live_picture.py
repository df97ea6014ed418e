"""Shows a still picture in a running notebook, where it follows the language and can be read aloud."""

from collections.abc import Callable

from dcode.ui.base import Widget
from dcode.ui.kit import svg
from dcode.ui.kit.charts import Chart
from dcode.words import to_say


class LivePicture(Widget):
    script = "island/widgets/live_picture.js"
    label = to_say("Cards of the treasure game")
    translated = True

    def __init__(self, draw: Callable[[], Chart]) -> None:
        self._draw = draw
        super().__init__()
        self.retell()

    def still(self) -> svg.Bundle:
        return svg.still(self.state["picture"], self.state["alt"])

    def retell(self) -> None:
        picture = self._draw()
        self.state = {"picture": picture.svg, "narrow": picture._for_a_phone(), "alt": picture.alt}
