"""The alien who sends the messages, and talks the player through them."""

from dcode.ui.kit import svg
from dcode.ui.kit.svg import INK, circle, stroke, tag

_SKIN, _SHADE = "#8fdc6e", "#57ad4a"
_MOUTHS = {
    "calm": stroke("M32 60Q40 67 48 60", INK, 2.8),
    "puzzled": stroke("M32 63Q36 59 40 62T48 61", INK, 2.8),
    "thinking": circle(41, 62, 3.4, INK),
    "happy": tag("path", d="M28 56H52Q51 70 40 70T28 56Z", fill=INK)
    + tag("path", d="M33 67Q40 60 47 67Q40 72 33 67Z", fill="#f2789f"),
}
_GAZES = {"calm": (-1, 1), "puzzled": (-3, 2), "thinking": (3, -3)}
MOODS = tuple(_MOUTHS)


def alien(mood: str) -> str:
    """A picture 80 wide, in one of the MOODS."""
    parts = [
        stroke("M29 25Q26 14 19 10M51 25Q54 14 61 10", _SHADE, 3.4),
        circle(18, 9, 5.5, svg.GOLD),
        circle(62, 9, 5.5, svg.GOLD),
        tag("path", d="M40 20C62 20 75 33 75 49S60 77 40 77S5 65 5 49S18 20 40 20Z", fill=_SHADE),
        tag("path", d="M40 20C62 20 75 33 75 47S60 73 40 73S5 62 5 47S18 20 40 20Z", fill=_SKIN),
    ]
    for x, cheek in ((28, 16), (52, 64)):
        parts.append(circle(cheek, 56, 4.5, "#f2789f", opacity=0.55))
        if mood in _GAZES:
            dx, dy = _GAZES[mood]
            parts += [circle(x, 43, 10, "#ffffff"), circle(x + dx, 43 + dy, 5.2, INK)]
            parts.append(circle(x + dx + 1.8, 41 + dy, 1.7, "#ffffff"))
        else:
            parts.append(stroke(f"M{x - 7} 46Q{x} 35 {x + 7} 46", INK, 3.2))
    return svg.picture(80, 80, *parts, _MOUTHS[mood])
