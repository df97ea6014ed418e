"""Small helpers for writing SVG, and the palette that every picture shares."""

import base64
import textwrap
from html import escape

from dcode.phrases import printable

Bundle = dict[str, str]  # what a notebook shows, by MIME type

FONT = "'Segoe UI', 'Noto Sans', 'Helvetica Neue', Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"

# A picture brings its own background, NIGHT or PAPER, so it reads the same in both themes.
NIGHT, DUSK, HAZE, STARLIGHT = "#151a42", "#252c66", "#b4bcf0", "#ffffff"
PAPER, LINE, SOFT, INK = "#f6f6fd", "#cfd2ea", "#555b82", "#1b1f45"
ACCENT, GOLD, GOOD, BAD = "#5443d6", "#ffd25e", "#12794a", "#c42b3d"
DICE = {"red": "#d92f43", "blue": "#2569e6", "green": "#12854c", "yellow": "#ffcb2e"}


def _attribute(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))


def tag(name: str, /, *children: str, **attributes: object) -> str:
    """An element round children that are SVG already. `stroke_width` is stroke-width; `class_`, class."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_attribute(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def plain(words: object) -> str:
    """Anyone's text, made safe to stand in SVG or HTML. XML has no way to write a control character."""
    return escape(printable(str(words)))


def text(
    x: float,
    y: float,
    words: object,
    size: float = 16,
    fill: str = INK,
    *,
    anchor: str = "middle",
    bold: bool = False,
    **attributes: object,
) -> str:
    """Words whose middle is at height y. Renderers disagree on baselines, so we set ours by hand."""
    return tag(
        "text",
        plain(words),
        x=float(x),
        y=y + size * 0.35,
        font_size=size,
        fill=fill,
        text_anchor=None if anchor == "start" else anchor,
        font_weight=700 if bold else None,
        **attributes,
    )


def sideways(x: float, y: float, words: str, size: float, fill: str) -> str:
    """Words that read upwards, as beside an axis, with their middle at (x, y)."""
    return text(0, 0, words, size, fill, transform=f"translate({x:g} {y:g}) rotate(-90)")


def text_width(words: str, size: float) -> float:
    """A generous guess, since the font is the reader's own."""
    return size * sum(
        0.34 if c in " .,:;'!()iljtf" else 1.0 if c in "mwMW@" or ord(c) > 0x2E00 else 0.62 for c in words
    )


def paragraph(
    x: float, y: float, words: str, width: float, size: float = 16, fill: str = INK, *, bold: bool = False
) -> tuple[str, float]:
    """Words wrapped to a width, with their top left at (x, y); and the height that they take."""
    letters = max(1, int(width / (size * (0.6 if bold else 0.55))))
    lines = [line for part in words.splitlines() for line in textwrap.wrap(part, letters)]
    drawn = (
        text(x, y + size * (1.4 * row + 0.7), line, size, fill, anchor="start", bold=bold)
        for row, line in enumerate(lines)
    )
    return "".join(drawn), size * 1.4 * len(lines)


def rect(
    x: float, y: float, width: float, height: float, fill: str, radius: float = 0, **attributes: object
) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius or None, fill=fill, **attributes)


def circle(x: float, y: float, radius: float, fill: str, **attributes: object) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def stroke(path: str, colour: str, width: float = 2, **attributes: object) -> str:
    """A line with round ends along an SVG path."""
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width, **rounded, **attributes)


def at(x: float, y: float, *children: str, scale: float = 1, **attributes: object) -> str:
    """The children, moved to (x, y) and scaled."""
    move = f"translate({round(x, 2):g} {round(y, 2):g})" + (f" scale({scale:.3g})" if scale != 1 else "")
    return tag("g", *children, transform=move, **attributes)


def picture(width: float, height: float, *children: str, alt: str = "", **attributes: object) -> str:
    """A whole SVG document. Without `alt` it is decoration, which screen readers pass over."""
    return tag(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {round(width, 2):g} {round(height, 2):g}",
        width=width,
        height=height,
        font_family=FONT,
        **(
            {"role": "img", "aria_label": "".join(filter(str.isprintable, alt.replace("\xa0", " ")))}
            if alt
            else {"aria_hidden": "true"}
        ),
        **attributes,
    )


def address(svg: str) -> str:
    """A picture as the `src` of an <img>."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


def still(svg: str, alt: str) -> Bundle:
    """A picture for a notebook. JupyterLab hides bare SVG in an untrusted one, but shows the <img>."""
    image = f'<img alt="{plain(alt)}" style="max-width:100%;height:auto" src="{address(svg)}">'
    return {"image/svg+xml": svg, "text/html": image, "text/plain": alt}


def notice(title: str, words: str = "") -> Bundle:
    """A still picture for something that is mostly words."""
    width = 640
    heading, top = paragraph(24, 18, title, width - 48, 19, ACCENT, bold=True)
    body, height = paragraph(24, 22 + top, words, width - 48)
    height += top + 40
    alt = f"{title} {words}".strip()
    panel = rect(1, 1, width - 2, height - 2, PAPER, 16, stroke=LINE)
    return still(picture(width, height, panel, heading, body, alt=alt), alt)
