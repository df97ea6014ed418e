"""Pictures of chests: a heap to open, a tree for two, every pair of a few, and the gaps between stones."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil, cos, pi, sin, sqrt
from string import ascii_uppercase as LETTERS

from dcode.island.draw.code_map import EDGE
from dcode.island.draw.table_picture import GROUNDS
from dcode.odds.draw.toy_parts import FAINT, on_paper, stamp, stamps
from dcode.odds.model.two_chests import BLANKS, LEAVES, Blank, Path, Ways
from dcode.phrases import counted
from dcode.ui.kit import svg
from dcode.ui.kit.sheet import Box, Drawing

STONE_EDGE = "#0b6b8a"


def heap_drawing(contents: Sequence[str], opened: Collection[int]) -> Drawing:
    across = min(len(contents), max(5, ceil(sqrt(2 * len(contents)))))
    step = min(84, 500 / across)
    parts, boxes = [stamps(["chest", *(contents[index] for index in opened)])], []
    for index, thing in enumerate(contents):
        x, y = 8 + step * (index % across), 8 + step * (index // across)
        seen = index in opened
        fill, edge = _ground(thing == "stone") if seen else ("transparent", "none")
        boxes.append((x + 1.5, y + 1.5, step - 3, step - 3))
        tile = svg.rect(*boxes[-1], fill, 8, stroke=edge)
        parts.append(svg.tag("g", tile, stamp(thing if seen else "chest", x + 4, y + 4, step - 8)))
    alt = f"{counted(len(contents), 'chest')}, of which {counted(len(opened), 'is', 'are')} open."
    return on_paper(
        16 + step * across, 16 + step * ceil(len(contents) / across), *parts, alt=alt, boxes=boxes
    )


def tree_drawing(
    known: Mapping[Blank, Ways], chosen: Collection[Path], asked: Blank | None = None, alt: str = ""
) -> Drawing:
    """The chances that are `known`, with a blank for each of the rest. A chosen path is bold."""

    def place(path: Path) -> tuple[float, float]:
        row = 1.5 + sum((-1 if stone else 1) / 2**depth for depth, stone in enumerate(path))
        return (32, 152, 280)[len(path)], 78 + 80 * row

    lines, nodes = [], [stamps(["chest", "stone"]), stamp("chest", 6, place(())[1] - 28, 54)]
    boxes: dict[Path, Box] = {}
    for path in (blank.path for blank in BLANKS if not blank.whole):
        (x0, y0), (x, y) = place(path[:-1]), place(path)
        on = any(leaf[: len(path)] == path for leaf in chosen)
        lines.append(svg.stroke(f"M{x0} {y0:g}L{x} {y:g}", svg.ACCENT if on else EDGE, 6 if on else 2))
        spot, branch = ((x0 + x) / 2 - 4, (y0 + y) / 2 + (-25 if path[-1] else 25)), Blank(path)
        if len(path) == 1:  # clear of the steeper branch
            spot = spot[0] - 10, spot[1] + (-4 if path[-1] else 4)
        nodes.append(_fraction(*spot, *known[branch]) if branch in known else _blank(*spot, branch == asked))
        fill, edge = _ground(path[-1])
        inside = svg.text(x, y - 8, "no", 14) + svg.text(x, y + 7, "stone", 14)
        node = svg.circle(x, y, 26, fill, stroke=edge, stroke_width=1.5)
        node += stamp("stone", x - 19, y - 20, 38) if path[-1] else inside
        if len(path) == 2:
            whole, on = Blank(path, whole=True), on and (asked is None or asked.whole)
            edge, width = (svg.ACCENT, 3) if on else (EDGE, 1)
            boxes[path] = (x - 32, y - 32, 182, 64)
            tile = svg.rect(*boxes[path], "#fff", 32, stroke=edge, stroke_width=width)
            label = svg.text(
                x + 86, y, "{}/{}".format(*known[whole]) if whole in known else "?", 19, bold=True
            )
            blank = asked is not None and whole not in known
            node = svg.tag("g", tile, node, _blank(x + 86, y, whole == asked) if blank else label)
        nodes.append(node)
    heads = [
        svg.text(x, 24, words, 15, svg.SOFT)
        for x, words in ((152, "First chest"), (280, "Second"), (368, "Chance"))
    ]
    alt = f"A tree of the four ways that two chests can turn out. {alt}".strip()
    return on_paper(442, 364, *lines, *nodes, *heads, alt=alt, boxes=[boxes[leaf] for leaf in LEAVES])


def pairs_drawing(contents: Sequence[str], pairs: Sequence[tuple[int, int]], held: int | None) -> Drawing:
    """The cards in a ring, with a line for each pair listed so far, and the list underneath."""
    count = len(contents)
    turns = [2 * pi * (n - 0.5) / count for n in range(count)]
    places = [(190 + 138 * sin(turn), 156 - 122 * cos(turn)) for turn in turns]
    parts, boxes = [stamps(contents)], [(x - 29, y - 36, 58, 72) for x, y in places]
    for index in range(count * (count - 1) // 2):
        x, y = 12.0 + 45 * (index % 8), 314.0 + 34 * (index // 8)
        if index < len(pairs):
            a, b = pairs[index]
            both = contents[a] == contents[b] == "stone"
            line = "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*places[a], *places[b])
            parts.append(svg.stroke(line, STONE_EDGE if both else EDGE, 6 if both else 2))
            parts.append(svg.rect(x, y, 41, 29, STONE_EDGE if both else "#fff", 7, stroke=EDGE))
            parts.append(
                svg.text(x + 20, y + 15, LETTERS[a] + LETTERS[b], 16, "#fff" if both else svg.INK, bold=both)
            )
    for index, (x, y) in enumerate(places):
        fill, edge = (svg.GOLD, svg.INK) if index == held else _ground(contents[index] == "stone")
        card = svg.rect(*boxes[index], fill, 9, stroke=edge, stroke_width=4 if index == held else 1.5)
        art = stamp(contents[index], x - 22, y - 32, 44) + svg.text(x, y + 23, LETTERS[index], 18, bold=True)
        parts.append(svg.tag("g", card, art))
    height = 320 + 34 * ceil(count * (count - 1) / 16)
    listed = " ".join(LETTERS[a] + LETTERS[b] for a, b in pairs) or "none"
    return on_paper(380, height, *parts, alt=f"{count} cards in a ring. Pairs listed: {listed}.", boxes=boxes)


def gaps_drawing(stones: Sequence[bool], goal: int, means: Sequence[float]) -> Drawing:
    """One shuffle, shaded as far as the winning stone, over the mean size of each gap so far."""
    across = max(10, ceil(sqrt(5.5 * len(stones))))
    step, found = 476 / across, 0
    parts = [stamps(["stone"])]
    for index, stone in enumerate(stones):
        x, y = 12 + step * (index % across), 12 + (step + 4) * (index // across)
        if found < goal:
            parts.append(svg.rect(x, y, step + 0.5, step, svg.GOLD))
            parts.append(svg.rect(x, y + step - 2, step + 0.5, 2, svg.INK))
        middle = x + step / 2, y + step / 2
        parts.append(stamp("stone", x + 1, y, step - 2) if stone else svg.circle(*middle, step / 5, svg.SOFT))
        found += stone
    top = 52 + (step + 4) * ceil(len(stones) / across)
    tallest, width, base = max(1, ceil(max(means))), 446 / len(means), top + 120
    parts.append(svg.text(250, top - 20, "Mean number of other chests in each gap", 16, bold=True))
    for value in (0, tallest / 2, tallest):
        y = base - 120 * value / tallest
        parts += [
            svg.stroke(f"M42 {y:g}h446", FAINT, 1.5),
            svg.text(36, y, f"{value:g}", 14, svg.SOFT, anchor="end"),
        ]
    for gap, mean in enumerate(means):
        x, height = 42 + width * gap, 120 * mean / tallest
        parts.append(svg.rect(x + width * 0.1, base - height, width * 0.8, height, svg.ACCENT))
        if gap % ceil(len(means) / 7) == 0:
            parts.append(svg.text(x + width / 2, base + 13, gap + 1, 14, svg.SOFT))
    parts.append(svg.text(265, base + 34, "Gap, from before the first stone to after the last", 15, svg.SOFT))
    alt = f"A row of shuffled chests. The mean gaps run from {min(means):.2f} to {max(means):.2f}."
    return on_paper(500, base + 52, *parts, alt=alt)


def _ground(stone: bool) -> tuple[str, str]:
    return (GROUNDS["stone"], STONE_EDGE) if stone else ("#fff", EDGE)


def _fraction(x: float, y: float, top: int, bottom: int) -> str:
    bar = svg.stroke(f"M{x - 10:g} {y:g}h20", svg.INK, 1.3)
    return svg.text(x, y - 9, top, 15, bold=True) + bar + svg.text(x, y + 10, bottom, 15, bold=True)


def _blank(x: float, y: float, asked: bool) -> str:
    box = x - 14, y - 16, 28, 32
    if not asked:
        return svg.rect(*box, "#fff", 7, stroke=EDGE, stroke_dasharray="3 3")
    return svg.rect(*box, svg.GOLD, 7, stroke=svg.INK, stroke_width=2) + svg.text(x, y, "?", 19, bold=True)
