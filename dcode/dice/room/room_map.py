"""The challenge room's map, as a still picture."""

from collections.abc import Mapping

from dcode.ui.kit import svg

PLANETS = ("#6fd3ff", "#d9dcf5", "#ffb067", "#d7a1ff")
WIDTH, PANEL, ROW, STEP = 760, 372, 8, 44


def card_map(groups: Mapping[str, range], caption: str, alt: str) -> str:
    """A panel for each group of cards, two abreast. The ranges count from 0."""
    height = 56 + STEP * -(-max(map(len, groups.values())) // ROW)
    parts = []
    for place, (name, cards) in enumerate(groups.items()):
        panel = [
            svg.rect(0, 0, PANEL, height, svg.NIGHT, 16),
            svg.circle(32, 26, 11, PLANETS[place]),
            svg.text(52, 26, name, 16, svg.STARLIGHT, anchor="start", bold=True),
        ]
        for nth, index in enumerate(cards):
            x, y = 32 + STEP * (nth % ROW), 68 + STEP * (nth // ROW)
            panel.append(svg.circle(x, y, 18, svg.DUSK, stroke=PLANETS[place], stroke_width=1.5))
            panel.append(svg.text(x, y, index + 1, 15, svg.STARLIGHT, bold=True))
        parts.append(svg.at(4 + (PANEL + 8) * (place % 2), 4 + (height + 8) * (place // 2), *panel))
    bottom = (height + 8) * -(-len(groups) // 2)
    words = svg.text(12, bottom + 14, caption, 14, svg.SOFT, anchor="start")
    return svg.picture(
        WIDTH, bottom + 32, svg.rect(0, 0, WIDTH, bottom + 32, svg.PAPER, 18), *parts, words, alt=alt
    )
