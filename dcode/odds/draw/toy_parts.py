"""What the toys' pictures share."""

from collections.abc import Iterable

from dcode.island.draw.table_picture import CREAM
from dcode.island.draw.things import thing
from dcode.ui.kit import svg
from dcode.ui.kit.sheet import Box, Drawing

FAINT = "#eadfc8"


def on_paper(width: float, height: float, *parts: str, alt: str, boxes: Iterable[Box] = ()) -> Drawing:
    paper = svg.rect(0.5, 0.5, width - 1, height - 1, CREAM, 14, stroke=FAINT)
    return Drawing(svg.picture(width, height, paper, *parts, alt=alt), list(boxes))


def stamps(names: Iterable[str]) -> str:
    """Drawings to be used many times over by `stamp`."""
    return svg.tag("defs", *(svg.tag("g", thing(name), id=f"dcode-{name}") for name in sorted(set(names))))


def stamp(name: str, x: float, y: float, size: float) -> str:
    move = f"translate({round(x, 1):g} {round(y, 1):g}) scale({size / 100:.3g})"
    return svg.tag("use", href=f"#dcode-{name}", transform=move)
