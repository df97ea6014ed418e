"""A picture with buttons. A figure keeps its own facts and says how they look; the rest is done here.

class Counter(Figure):
    label = "A counter"
    _count = 0

    def scene(self, width: int) -> Scene:
        sheet = Sheet(width)
        sheet.headline(f"{self._count} so far.")
        return Scene(Pane(sheet), rows=[Buttons("Count", [Button("One more", self._add)])])

    def _add(self) -> None:
        self._count += 1
"""

from collections.abc import Callable
from math import isfinite
from typing import Any, ClassVar

import traitlets

from dcode.errors import BadInput
from dcode.ui.base import Widget, gesture
from dcode.ui.kit.scene import Button, Pane, Scene, Slider, main_width
from dcode.ui.kit.sheet import WIDTH, Drawing, Sheet, captioned, stacked
from dcode.ui.kit.svg import Bundle
from dcode.words import say, speaking, to_say

Data = dict[str, Any]

PANES = ("top", "main", "side", "detail")
NARROWEST, WIDEST = 280, 1040


class Figure(Widget):
    """Set a figure's facts before calling `Figure.__init__`. It is drawn again after every action."""

    script = "ui/kit/figure.js"
    script_words: ClassVar = {"play": to_say("Play"), "pause": to_say("Pause")}

    room = traitlets.Int(1000).tag(sync=True)  # the width, in pixels, that the scene was drawn for
    # Each picture is its own trait, so only one that has changed is sent to the browser.
    top = traitlets.Unicode().tag(sync=True)
    main = traitlets.Unicode().tag(sync=True)
    side = traitlets.Unicode().tag(sync=True)
    detail = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        self._still = _still(self.still_scene(), say(self.label))  # now, before any action can change it
        super().__init__()
        self._draw()
        self._has_been_used = False

    def scene(self, width: int) -> Scene:
        raise NotImplementedError

    def still_scene(self) -> Scene:
        """What a notebook shows without a kernel: this scene's `top` and `main`."""
        return self.scene(WIDTH)

    def still(self) -> Bundle:
        return self._still

    def to_save(self) -> str:
        """The still picture, which shows the finding; or, once it has been used, the scene as it stands."""
        with speaking(self.fixed_language):
            still = _still(self.scene(WIDTH), say(self.label)) if self._has_been_used else self._still
        return still["image/svg+xml"]

    def retell(self) -> None:
        self._draw()

    def _act(self, action: Callable[..., object], *arguments: object) -> None:
        action(*arguments)
        self._has_been_used = True
        self._draw()

    def _draw(self) -> None:
        scene = self.scene(self.room)
        self._slider = scene.slider
        self._panes: dict[str, Pane] = {name: pane for name in PANES if (pane := getattr(scene, name))}
        groups = [*(row.buttons for row in scene.rows), *(pane.spots for pane in self._panes.values())]
        self._actions = {one.key: one.action for group in groups for one in group if not one.disabled}
        for name in PANES:
            setattr(self, name, self._panes[name].picture.svg if name in self._panes else "")
        fixed = isinstance(scene.main.picture, Drawing)
        beside = scene.side and main_width(self.room) < self.room
        self.state = {
            "layout": "fixed" if fixed else "rail" if scene.rail else "beside" if beside else "column",
            "refits": scene.refits or not fixed,
            "panes": {name: _pane(pane) for name, pane in self._panes.items()},
            "rows": [{**vars(row), "buttons": [*map(_button, row.buttons)]} for row in scene.rows],
            "slider": scene.slider and _data(scene.slider),
            "title": scene.title,
            "caption": scene.caption,
            "caption_first": scene.caption_first,
            "note": scene.note,
            "news": scene.news or f"{scene.title} {scene.caption}".strip(),
        }

    @gesture
    def tap(self, key: str, by: int | None = None) -> None:
        # A quick second tap can name a button that has just gone.
        if action := self._actions.get(key):
            self._act(action, *([] if by is None else [within(by, -1000, 1000)]))

    @gesture
    def slide(self, value: int, playing: bool = False) -> None:
        if self._slider and (action := self._slider.play if playing else self._slider.seek):
            self._act(action, within(value, 0, self._slider.most))

    @gesture
    def click(self, pane: str, x: float, y: float) -> None:
        if action := self._panes[pane].click:
            self._act(action, (_real(x), _real(y)))

    @gesture
    def hover(self, pane: str, x: float | None = None, y: float | None = None) -> None:
        if action := self._panes[pane].hover:
            action(None if x is None else (_real(x), _real(y)))
            self._draw()

    @gesture
    def nudge(self, pane: str, across: int, down: int, far: bool = False) -> None:
        if action := self._panes[pane].nudge:
            self._act(action, within(across, -1, 1), within(down, -1, 1), bool(far))

    @gesture
    def fit(self, width: float) -> None:
        """Pictures are laid out afresh for the room that they have, so that their words stay readable."""
        self.room = min(max(int(_real(width)), NARROWEST), WIDEST)
        self._draw()


def _still(scene: Scene, label: str) -> Bundle:
    if isinstance(scene.main.picture, Drawing):
        return captioned(scene.main.picture, label, scene.title, scene.caption, scene.note)
    pictures = [pane.picture for pane in (scene.top, scene.main) if pane]
    return stacked([picture for picture in pictures if isinstance(picture, Sheet)])


def _data(part: Button | Slider | Pane, **instead: object) -> Data:
    """A part of a scene, for the browser, which needs to know only that an action is there."""
    fields = vars(part) | instead
    return {name: callable(value) or value for name, value in fields.items() if value not in (None, "")}


def _button(button: Button) -> Data:
    box = button.box and [round(length, 1) for length in button.box]
    return _data(button, key=button.key, box=box, action=None)


def _pane(pane: Pane) -> Data:
    return _data(pane, spots=[*map(_button, pane.spots)], picture=None)


def within(value: object, least: int, most: int) -> int:
    """A whole number from the browser or a pupil, once checked."""
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise BadInput(f"Choose a whole number from {least} to {most:,}, not {value!r}.")
    return value


def _real(value: object) -> float:
    if not isinstance(value, int | float) or not isfinite(value):
        raise BadInput(f"That needs a number, not {value!r}.")
    return value
