"""A recorded search: the whole tree at a glance, and a close-up in which every finished branch is folded."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from dcode.language.naming import pretty
from dcode.phrases import counted
from dcode.search.draw.parts import badge, tile, tint
from dcode.search.model import captions
from dcode.search.model.recording import Node, Recording
from dcode.ui.kit.sheet import MARGIN, WIDTH, Sheet, star
from dcode.ui.kit.svg import DUSK, GOLD, HAZE, NIGHT, STARLIGHT, circle, rect, stroke, tag, text

GUTTER = 60  # for the names of the places
BRANCH = "#8791dc"
MOST_STARS = 40


def _row_names(recording: Recording) -> list[str]:
    """Each level's place; or its number, if the search chose differently on different branches."""
    places: dict[int, set[str]] = defaultdict(set)
    for node, depth in _below(recording.root):
        places[depth].add(node.place)
    found = (places[depth] or {usual} for depth, usual in enumerate(recording.places, 1))
    return [min(names) if len(names) == 1 else f"die {depth}" for depth, names in enumerate(found, 1)]


def _below(root: Node) -> Iterator[tuple[Node, int]]:
    """Every node with its depth, in the order of the search."""
    branches = [iter(root.children)]
    while branches:
        for node in branches[-1]:
            yield node, len(branches)
            if node.children:
                branches.append(iter(node.children))
                break
        else:
            branches.pop()


class Overview:
    """The whole tree. Time runs left to right, and branches on the same pixels fold into one."""

    def __init__(self, recording: Recording, width: float = WIDTH, height: float = 170) -> None:
        self.recording = recording
        self.sheet = sheet = Sheet(width, dark=True, alt=captions.TREE)
        sheet.headline(captions.recorded(recording))
        names = _row_names(recording)
        self.left, self.wide, self.top, self.tall = GUTTER, width - GUTTER - MARGIN, sheet.y + 4, height + 22
        step = height / len(names)
        ys = [round(self.top + 6 + step * depth) for depth in range(len(names) + 1)]
        for name, y in zip(names, ys[1:], strict=True):
            sheet.add(
                text(GUTTER - 10, y, name, 12, HAZE, anchor="end"),
                stroke(f"M{GUTTER} {y}h{self.wide}", DUSK, 1),
            )
        self._branches(ys)
        sheet.y = self.top + self.tall
        cuts = recording.cuts()
        causes = [
            (
                badge(0, 0, i, 9),
                f"{pretty(recording.card.statements[i])} ({counted(cuts[i], 'cut')})",
            )
            for i in sorted(cuts)
        ]
        sheet.key([*causes, (star(0, 0), "a solution")] if recording.solutions else causes)

    def x(self, number: float) -> float:
        return self.left + self.wide * number / max(self.recording.length, 1)

    def number(self, x: float) -> int:
        length = self.recording.length
        return min(max(round((x - self.left) / self.wide * length + 0.5), 0), length)

    def _branches(self, ys: list[int]) -> None:
        recording = self.recording
        grain = 1 if recording.length < 4000 else 3

        @cache
        def middle(node: Node) -> int:
            return round(self.x((max(node.first, 1) - 1 + node.last) / 2) / grain) * grain

        def edge(node: Node, depth: int) -> tuple[int, int, int]:
            return middle(node.parent or node), middle(node), depth

        def path(edges: set[tuple[int, int, int]]) -> str:
            return "".join(f"M{a} {ys[d - 1]}l{b - a} {ys[d] - ys[d - 1]}" for a, b, d in sorted(edges))

        alive: set[tuple[int, int, int]] = set()
        cut: dict[tuple[int, int], tuple[int, int]] = {}  # only one tip can be seen in each spot
        for node, depth in _below(recording.root):
            if node.cause is None:
                alive.add(edge(node, depth))
            else:
                cut[middle(node), depth] = (node.cause, middle(node.parent or node))
        room = self.wide / max(recording.length, 1)
        for cause in sorted({cause for cause, _ in cut.values()}):
            edges = {(start, x, depth) for (x, depth), (why, start) in cut.items() if why == cause}
            tips = "".join(f"M{x} {ys[depth]}v{0 if room > 3 else 3}" for _, x, depth in sorted(edges))
            self.sheet.add(stroke(path(edges), tint(cause), 1 if room > 3 else 0.6, opacity=0.5))
            self.sheet.add(stroke(tips, tint(cause), round(min(max(room, 1.5), 8), 1)))
        self.sheet.add(stroke(path(alive), STARLIGHT, 1.3 if room > 3 else 0.7, opacity=0.75))
        if room >= 15:
            self.sheet.add(*(badge(x, ys[depth], why, 7.5) for (x, depth), (why, _) in cut.items()))
        found = [recording.tries[number] for number in recording.solutions]
        golden: set[tuple[int, int, int]] = set()
        level = set(found)
        for depth in range(len(recording.places), 0, -1):
            golden |= {edge(node, depth) for node in level}
            level = {node.parent for node in level if node.parent}
        few = len(found) <= MOST_STARS
        self.sheet.add(stroke(path(golden), GOLD, 2.5 if few else 0.8) if golden else "")
        self.sheet.add(*(star(middle(end), ys[-1] + 2, 10) for end in found if few))
        self.sheet.add(circle(middle(recording.root), ys[0], 4, STARLIGHT))


def close_up(recording: Recording, number: int, width: float = WIDTH, *, titled: bool = False) -> Sheet:
    """The branch being tried, with the other choices at each level. Boxes are keyed by their first try."""
    sheet = Sheet(width, dark=True, alt=captions.CLOSE_UP)
    if titled:
        sheet.headline(captions.one_try(recording, number))
    path = recording.tries[number].path
    row = 44 if len(recording.places) > 6 else 54 if len(recording.places) > 3 else 84
    wide, top = width - GUTTER - 10, sheet.y + 2
    above, parent = (GUTTER + wide / 2, top), recording.root
    lines, nodes = [], [circle(*above, 4, STARLIGHT)]
    for depth, usual in enumerate(recording.places):
        y, here = top + row * (depth + 0.65), path[depth] if depth < len(path) else None
        nodes.append(
            text(
                GUTTER - 10, y, here.place if here else usual, 13, STARLIGHT if here else BRANCH, anchor="end"
            )
        )
        if here is None:
            continue
        shown, earlier, later = _window(parent.children, here, int(wide // 24))
        slots = len(shown) + bool(earlier) + bool(later)
        pitch = min(wide / slots, 44)
        start = min(max(above[0] - pitch * slots / 2, GUTTER), GUTTER + wide - pitch * slots) + pitch / 2
        size = min(pitch - 2, 24 if row < 50 else 30)
        for slot, more in ((0, earlier), (slots - 1, later)):
            nodes.append(text(start + pitch * slot, y, f"+{more}", 11, HAZE) if more else "")
        parent_at = above
        for slot, node in enumerate(shown, bool(earlier)):
            x = start + pitch * slot
            curve = f"M{parent_at[0]:.0f} {parent_at[1]:.0f}V{y - size / 2 - 5:.0f}H{x:.0f}v6"
            if node is here:
                lines.append(stroke(curve, GOLD, 2.5))
                nodes.append(
                    rect(
                        x - size / 2 - 2,
                        y - size / 2 - 2,
                        size + 4,
                        size + 4,
                        GOLD,
                        size / 2 + 2 if isinstance(node.choice, str) else 7,
                    )
                )
                above = (x, y)
            else:
                lines.insert(0, stroke(curve, BRANCH if node.first <= number else DUSK, 1))
            nodes.append(_node(recording, node, number, node is here, x, y, size))
            sheet.boxes.setdefault(node.first, (x - pitch / 2, y - size / 2, pitch, size + 10))
        parent = here
    sheet.add(*lines, *nodes)
    sheet.y = top + row * (len(recording.places) + 0.25)
    sheet.key(
        [
            (badge(0, 0, 0, 8), "cut by that statement"),
            (_fold(0, -6, 18, False), "a folded branch"),
            (_fold(0, -6, 18, True), "one with a solution"),
        ]
    )
    return sheet


def _window(nodes: list[Node], here: Node, room: int) -> tuple[list[Node], int, int]:
    """As many of a level's choices as fit, and how many are left out before and after them."""
    if len(nodes) <= room:
        return nodes, 0, 0
    room -= 2
    start = bisect_left(nodes, here.first, key=lambda node: node.first) // room * room
    return nodes[start : start + room], start, max(len(nodes) - start - room, 0)


def _fold(x: float, y: float, size: float, golden: bool) -> str:
    return tag("path", d=f"M{x:.1f} {y:.1f}l{size / 2:.1f} 11h{-size:.1f}z", fill=GOLD if golden else BRANCH)


def _node(
    recording: Recording, node: Node, number: int, current: bool, x: float, y: float, size: float
) -> str:
    face, below = tile(x, y, node.choice, round(size, 1)), y + size / 2
    if node.first > number:
        return tag("g", face, opacity=0.2)
    if node.cause is not None:
        dimmed = face if current else tag("g", face, opacity=0.55)
        return dimmed + circle(x, below + 4, 9, NIGHT) + badge(x, below + 4, node.cause, 7.5)
    if node.solution:
        return face + star(x, below + 6, 11)
    if current or not node.children:
        return face
    golden = bisect_right(recording.solutions, node.last) > bisect_left(recording.solutions, node.first)
    return _fold(x, below - 1, size - 4, golden) + face
