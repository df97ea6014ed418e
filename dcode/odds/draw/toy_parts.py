"""What the toys' pictures share."""

from collections.abc import Iterable

from dcode.island.draw.table_picture import CREAM
from dcode.island.draw.things import thing
from dcode.ui.kit import svg

EDGE, FAINT, STONE_WASH = "#b9a27a", "#eadfc8", "#d9f7fb"


def scene(width: float, height: float, *parts: str, alt: str) -> str:
    """A whole picture on its own paper."""
    paper = svg.rect(0.5, 0.5, width - 1, height - 1, CREAM, 14, stroke=FAINT)
    return svg.picture(width, height, paper, *parts, alt=alt)


def spot(key: str, name: str, *parts: str, pressed: bool | None = None) -> str:
    """Something to tap. Its first part should be a rectangle that covers it."""
    state = None if pressed is None else str(pressed).lower()
    return svg.tag("g", *parts, data_key=key, role="button", aria_label=name, aria_pressed=state)


def stamps(names: Iterable[str]) -> str:
    """Drawings to be used many times over by `stamp`."""
    return svg.tag("defs", *(svg.tag("g", thing(name), id=f"dcode-{name}") for name in sorted(set(names))))


def stamp(name: str, x: float, y: float, size: float) -> str:
    move = f"translate({round(x, 1):g} {round(y, 1):g}) scale({size / 100:.3g})"
    return svg.tag("use", href=f"#dcode-{name}", transform=move)
