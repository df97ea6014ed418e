"""What a figure shows at one moment: pictures, words, and the buttons that change them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Literal, TypeVar

from dcode.ui.kit.sheet import WIDTH, Box, Drawing, Sheet

Point = tuple[float, float]
Value = TypeVar("Value")

SIDE = 250  # the width of the column beside the main picture
RAIL = 184  # and of a column of buttons on its other side
GAP = 10


@dataclass
class Button:
    """Something to tap. With a `box` it lies over that part of a picture, and is unseen unless `shown`."""

    label: str
    action: Callable[..., object]  # a method of the figure, or a `partial` of one
    _: KW_ONLY
    box: Box | None = None
    shown: str = ""  # what is written on it, if that is not the label
    pressed: bool | None = None
    disabled: bool = False
    repeats: bool = False  # meant to be tapped fast, so a second tap is not held back
    look: Literal["", "primary", "minor", "round"] = ""
    badge: tuple[int, str] | None = None  # a number, and the colour behind it
    drags: bool = False  # it is dragged up or down, and `action` is told by how many of its own heights

    @property
    def key(self) -> str:
        """A button is known by what it does, so it keeps the focus when it moves or its label changes."""
        call = partial(self.action)  # which also unwraps a partial
        if call.func.__name__ == "<lambda>":
            raise TypeError(f"The button {self.label!r} needs a named action: use a method, or a partial.")
        return f"{call.func.__name__}{call.args}{call.keywords or ''}"


@dataclass
class Buttons:
    """A row of buttons. A screen reader always hears its label, and everyone sees it if it is `named`."""

    label: str
    buttons: Sequence[Button]
    named: bool = False


def choices(values: Iterable[Value], chosen: Value, choose: Callable[[Value], None]) -> list[Button]:
    """A button for each value, with the chosen one pressed. A dictionary gives each value a label."""
    labels = values if isinstance(values, Mapping) else {value: value for value in values}
    return [Button(str(labels[value]), partial(choose, value), pressed=value == chosen) for value in labels]


@dataclass
class Slider:
    """It runs from 0 to `most`. With `play`, a Play button asks every `beat` ms for what follows a value."""

    label: str
    value: int
    most: int
    text: str
    seek: Callable[[int], None]
    play: Callable[[int], None] | None = None
    beat: int = 0


@dataclass
class Pane:
    """A picture and the buttons over it. One with too many parts for that can be pointed at instead."""

    picture: Sheet | Drawing
    spots: Sequence[Button] = ()
    _: KW_ONLY
    ring: Box | None = None  # these two marks move without the picture being sent again
    veil: Box | None = None
    click: Callable[[Point], None] | None = None
    hover: Callable[[Point | None], None] | None = None  # None when the mouse leaves
    nudge: Callable[[int, int, bool], None] | None = None  # an arrow key: across, down, and whether Shift
    keys: str = ""  # tells a screen reader what the arrow keys do


@dataclass
class Scene:
    """A `Sheet` as the main picture takes the whole width, under the buttons.

    A `Drawing` keeps its own size, and has the words and the buttons beside it.
    """

    main: Pane
    title: str = ""
    caption: str = ""
    rows: Sequence[Buttons] = ()
    note: str = ""  # small print
    _: KW_ONLY
    slider: Slider | None = None
    top: Pane | None = None
    side: Pane | None = None  # beside the main picture, which should then be `main_width` wide
    detail: Pane | None = None  # under `side`
    rail: bool = False  # with a `side`: the buttons stand in a column, which takes `RAIL` from the picture
    caption_first: bool = False
    news: str = ""  # what a screen reader says of a change, if not the title and the caption
    refits: bool = False  # a `Drawing` that depends on the width, as every `Sheet` does


def main_width(width: int) -> int:
    """What is left beside the side column. With too little room, that column goes underneath."""
    return width - SIDE - GAP if width >= WIDTH - 60 else width
