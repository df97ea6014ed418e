"""A toy is a picture to tap, with a few words and buttons beside it. One script draws them all."""

import re
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from dcode.ui.base import Widget, gesture
from dcode.ui.kit import svg

T = TypeVar("T")


class Button(NamedTuple):
    label: str
    key: str
    pressed: bool | None = None
    repeats: bool = False  # meant to be tapped fast


class Scene(NamedTuple):
    picture: str
    title: str
    words: str
    buttons: Sequence[tuple[str, Sequence[Button]]] = ()  # rows, each under a heading
    note: str = ""
    narrow: str = ""  # another layout of the picture, for a phone


class Toy(Widget):
    """A toy sets itself up, calls `Toy.__init__`, and then answers `scene` and `touched`."""

    script = "odds/widgets/toy.js"

    def __init__(self) -> None:
        self._opening = self.scene()
        super().__init__()
        self._show(self._opening)

    def scene(self) -> Scene:
        raise NotImplementedError

    def touched(self, key: str) -> None:
        raise NotImplementedError

    @gesture
    def tap(self, key: str) -> None:
        # A quick second tap can name something that has just gone.
        if key in self._keys:
            self.touched(key)
            self._show(self.scene())

    def _show(self, scene: Scene) -> None:
        self._keys = {button.key for _, row in scene.buttons for button in row}
        self._keys.update(re.findall(r' data-key="([^"]+)"', scene.picture))
        self.state = scene._asdict()

    def still(self) -> svg.Bundle:
        scene = self._opening
        width, height = map(float, re.findall(r'viewBox="0 0 (\S+) (\S+)"', scene.picture)[0])
        parts, y = [], 16.0
        for words, size, bold in ((scene.title, 19, True), (scene.words, 16, False), (scene.note, 12, False)):
            drawn, taken = svg.paragraph(width + 32, y, words, 250, size, bold=bold)
            parts.append(drawn)
            y += taken + 10
        alt = f"{self.label}. {scene.title} {scene.words} {scene.note}".strip()
        width, height = width + 300, max(height + 24, y)
        ground = svg.rect(1, 1, width - 2, height - 2, svg.PAPER, 16, stroke=svg.LINE)
        picture = re.sub(r' (data-key|role|aria-\w+)="[^"]*"', "", scene.picture)
        return svg.still(svg.picture(width, height, ground, svg.at(12, 12, picture), *parts, alt=alt), alt)


def shuffled(cards: Iterable[T], rng: Random) -> list[T]:
    """Python promises the same numbers from random() in every version, but not from shuffle()."""
    return sorted(cards, key=lambda _: rng.random())
