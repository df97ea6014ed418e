"""Dice, signs and marks, each drawn round (0, 0). A colour always comes with its name and its shape."""

from dcode.ui.kit import svg
from dcode.ui.kit.svg import at, circle, rect, stroke, tag, text
from dcode.words import colour_name

DIE, WHITE_DIE = 64, 52  # widths
BLACK, WHITE = "#000000", "#ffffff"

_SHADES = {"red": "#9e1a2c", "blue": "#1646a8", "green": "#0a5a33", "yellow": "#e5a50a", None: "#4d537a"}
_SHAPES = {  # a heart, a drop, a fir tree and a star
    "red": "M0 9C-14 0-10-9-4.5-9C-2-9 0-7 0-5C0-7 2-9 4.5-9C10-9 14 0 0 9Z",
    "blue": "M0-10C3-5 7.5-1.5 7.5 3A7.5 7.2 0 0 1-7.5 3C-7.5-1.5-3-5 0-10Z",
    "green": "M0-10L7-1H4L9.5 6H2V10H-2V6H-9.5L-4-1H-7Z",
    "yellow": "M0-10L3-3.5L10-2.7L4.8 2.1L6.2 9L0 5.6L-6.2 9L-4.8 2.1L-10-2.7L-3-3.5Z",
}
# Signs are lines, not letters, so that they look the same whatever fonts a computer has.
_SIGNS = {
    "+": "M-9 0H9M0-9V9",
    "-": "M-9 0H9",
    "*": "M-7-7L7 7M7-7L-7 7",
    "/": "M-9 0H9M0-8v.6M0 8v-.6",
    "=": "M-8-4.5H8M-8 4.5H8",
    "!=": "M-9-4.5H9M-9 4.5H9M5-11L-5 11",
    "<": "M7-8L-8 0L7 8",
    ">": "M-7-8L8 0L-7 8",
    "<=": "M7-11L-8-4L7 3M-8 10H7",
    ">=": "M-7-11L8-4L-7 3M-7 10H8",
    "(": "M3-19Q-7 0 3 19",
    ")": "M-3-19Q7 0-3 19",
}


def sign(name: str, colour: str = svg.INK, width: float = 3.6) -> str:
    """An operation, a comparison or a bracket."""
    return stroke(_SIGNS[name], colour, width)


def shape(colour: str, fill: str) -> str:
    return tag("path", d=_SHAPES[colour], fill=fill)


def ink_on(colour: str | None) -> str:
    return svg.INK if colour == "yellow" else WHITE


def colour_label(y: float, colour: str, size: float, ink: str) -> str:
    """A colour's name across a die or a square. A long one is smaller."""
    name = colour_name(colour)
    return text(0, y, name, min(size, round(100 / len(name), 1)), ink, bold=True)


def die(colour: str | None, number: int | str | None, mono: bool = False) -> str:
    """A coloured die. Its colour or its number may be unknown."""
    ink = BLACK if mono else ink_on(colour)
    two_digits = len(str(number or "")) > 1  # these are smaller, to keep clear of the colour's shape
    if mono:
        parts = [rect(-31, -31, 62, 62, WHITE, 13, stroke=BLACK, stroke_width=2.5)]
    else:
        parts = [
            rect(-32, -32, 64, 64, _SHADES[colour], 14),
            rect(-32, -32, 64, 58 if colour is None else 49, svg.DICE.get(colour or "", "#6a7099"), 14),
            stroke("M-26-15Q-26-26-15-26", WHITE, 3, opacity=0.45),
        ]
    if colour and number is None:
        parts += [
            at(0, -8, shape(colour, ink), scale=1.5),
            colour_label(22.5 - 3 * mono, colour, 15, ink),
        ]
    elif colour:
        parts += [
            text(-2, -3, number, 31, ink, bold=True)
            if two_digits
            else text(0, -7, number, 38, ink, bold=True),
            at(21, -21, shape(colour, ink), scale=0.55),
            colour_label(23 - 3 * mono, colour, 12.5, ink),
        ]
    else:
        parts.append(text(0, -3, number or "?", 35 if two_digits else 38, ink, bold=True))
    return "".join(parts)


def white_die(face: str | None, mono: bool = False) -> str:
    """A white die, showing a sign or nothing."""
    if mono:
        body = rect(-24, -24, 48, 48, WHITE, 17, stroke=BLACK, stroke_width=2.5)
    else:
        body = rect(-26, -26, 52, 52, "#a9afd6", 17) + rect(-25, -25, 50, 46, WHITE, 16)
    return body + (
        at(0, 0 if mono else -2, sign(face, BLACK if mono else svg.INK), scale=1.25) if face else ""
    )


def mark(right: bool, mono: bool = False) -> str:
    """A tick on a disc or a cross on a square, 24 wide."""
    edge = {"stroke": WHITE, "stroke_width": 2}
    if right:
        return circle(0, 0, 11, BLACK if mono else "#15915a", **edge) + stroke("M-5 0L-1.5 4L5-4", WHITE, 3)
    ground = rect(-10, -10, 20, 20, BLACK if mono else "#e0364b", 5, **edge)
    return ground + stroke("M-4-4L4 4M4-4L-4 4", WHITE, 3)


def icon(drawn: str, width: float, size: float) -> str:
    """A whole picture, `size` wide, of something `width` wide that is drawn round (0, 0)."""
    return svg.picture(size, size, at(size / 2, size / 2, drawn, scale=size / width))


def die_svg(colour: str | None, number: int | None, size: float = 48) -> str:
    return icon(die(colour, number), DIE, size)


def white_die_svg(face: str | None) -> str:
    return icon(white_die(face), WHITE_DIE, 40)
