"""The one chart's tracks, axis and columns, for the widget and for its still picture.

The widget's pieces are placed in percentages, so they fit any width and their words keep their size.
Its style sheet colours them for the theme.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from dcode.ui.kit import svg
from dcode.ui.kit.svg import ACCENT, INK, LINE, SOFT, circle, rect, tag, text

View = Mapping[str, Any]

OURS, STRIPE = "#f2b632", "#a9700a"
PATTERN = "oc-stripes"  # the script makes this id unique in its page


class Frame(NamedTuple):
    """Where the axis lies, and how tall a track and its bar are."""

    left: int
    length: int
    height: int
    bar: int
    live: bool = False

    def x(self, place: float) -> Any:
        return f"{place:g}%" if self.live else self.left + self.length * place / 100

    def width(self, part: float) -> Any:
        return f"{max(part, 0.8):g}%" if self.live else self.length * part / 100  # a result of 0 shows too

    def named(self, part: str) -> dict[str, Any]:
        return {"class_": f"oc-{part}"} if self.live else {}


STILL, LIVE = Frame(156, 380, 28, 18), Frame(0, 100, 40, 21, live=True)


def chart_svg(view: View, alt: str) -> str:
    """The chart as it starts."""
    return ladder_svg(view, [{"name": "Your guess", "at": None}, view["class"], *view["rows"]], alt)


def ladder_svg(view: View, rows: Sequence[View], alt: str) -> str:
    width, left, right, step = 640, STILL.x(0), STILL.x(100), 38
    title, top = svg.paragraph(20, 14, view["question"], width - 40, 18, bold=True)
    top += 26
    bottom = top + step * len(rows)
    parts = [title]
    for index, row in enumerate(rows):
        y = top + step * index
        parts += [
            text(left - 12, y + 14, row["name"], 15, anchor="end", bold=True),
            _track(STILL, y, row["at"]),
            text(right + 12, y + 14, row.get("words") or "?", 15, anchor="start"),
        ]
    parts.append(_ticks(STILL, bottom + 4, view))
    if view["exact"] is not None:
        parts.append(_line(STILL.x(view["exact"]), top - 4, bottom - 6))
    parts.append(text(STILL.x(50), bottom + 26, view["measure"], 14, SOFT))
    note, extra = svg.paragraph(20, bottom + 42, view["note"], width - 40, 12, SOFT)
    height = bottom + 54 + extra
    ground = rect(1, 1, width - 2, height - 2, svg.PAPER, 16, stroke=LINE)
    return svg.picture(width, height, ground, *parts, note, alt=alt)


def pieces(view: View) -> dict[str, Any]:
    """What the widget sets between its buttons."""
    exact, stripes = view["exact"], f"url(#{PATTERN}) {OURS}"
    over = rect(-2.5, 0, 5, LIVE.height, "#fff", class_="oc-halo") + _line(0, -4, LIVE.height + 4)
    line = "" if exact is None else _from(exact, 0, over, class_="oc-line")

    def track(row: View, fill: str = ACCENT) -> str:
        return _piece(_track(LIVE, 0, row["at"], fill), line, _marks(row))

    def swatch(kind: str) -> str:
        return _piece(_column(kind, 0, 100, 45 if kind == "exact" else 100, stripes))

    stripe = rect(0, 0, 7, 7, OURS) + rect(0, 0, 2, 7, STRIPE)
    tiled = {"patternUnits": "userSpaceOnUse", "patternTransform": "rotate(45)"}
    columns = view["columns"]
    return {
        "guess": _piece(line),
        "class": track(view["class"], stripes),
        "pooled": view["pooled"] and track(view["pooled"], stripes),
        "rows": [track(row) for row in view["rows"]],
        "exact": track({"at": exact}),
        "axis": _piece(_ticks(LIVE, 9, view), tag("pattern", stripe, id=PATTERN, width=7, height=7, **tiled)),
        "columns": columns and _columns(columns, stripes),
        "key": {kind: swatch(kind) for kind in columns["series"]} if columns else {},
    }


def _track(frame: Frame, y: float, at: float | None, fill: str = ACCENT) -> str:
    ground = rect(
        frame.x(0), y, frame.width(100), frame.height, "#fff", 6, stroke=LINE, **frame.named("ground")
    )
    if at is None:
        return ground
    return ground + rect(frame.x(0), y + 5, frame.width(at), frame.bar, fill, **frame.named("bar"))


def _ticks(frame: Frame, y: float, view: View) -> str:
    ticks = view["scale"]["ticks"]
    if frame.live:
        return "".join(_from(place, 0, text(0, y, label, 13, SOFT)) for place, label in ticks)
    return "".join(text(frame.x(place), y, label, 13, SOFT) for place, label in ticks)


def _line(x: float, top: float, bottom: float) -> str:
    return svg.stroke(f"M{x:g} {top:g}V{bottom:g}", INK, 2, stroke_dasharray="5 5")


def _marks(row: View) -> str:
    """A ring for each earlier run, and a bracket for the interval."""
    marks = [circle(LIVE.x(at), 15.5, 4.5, svg.GOLD, class_="oc-earlier") for at in row.get("earlier", ())]
    if row.get("interval"):
        low, high = map(LIVE.x, row["interval"])
        sides = [(low, 30, low, 36), (low, 36, high, 36), (high, 30, high, 36)]
        marks += [tag("line", x1=a, y1=b, x2=c, y2=d, class_="oc-interval") for a, b, c, d in sides]
    return "".join(marks)


def _columns(columns: View, stripes: str) -> str:
    parts, each = [], 100 / len(columns["bars"])
    for place, label in columns["ticks"]:
        grid = tag("line", x2="100%", class_="oc-grid") + text(-4, 0, label, 13, SOFT, anchor="end")
        parts.append(_from(0, 100 - place, grid))
    side_by_side = [kind for kind in columns["series"] if kind != "exact"]
    for index, bar in enumerate(columns["bars"]):
        for kind in columns["series"]:
            left, width = each * index, each
            if kind in side_by_side:
                width = 0.84 * each / len(side_by_side)
                left += 0.08 * each + width * side_by_side.index(kind)
            parts.append(_column(kind, left, width, bar[kind][0], stripes))
        if columns["named"]:  # only the browser knows where a long name must be cut
            box = {"x": f"{each * index:g}%", "y": "100%", "width": f"{each:g}%", "height": 24}
            parts.append(tag("foreignObject", tag("div", svg.plain(bar["name"])), **box))
        elif bar["labelled"]:
            parts.append(_from(each * (index + 0.5), 100, text(0, 13, bar["name"], 13, SOFT)))
    return _piece(*parts)


def _column(kind: str, left: float, width: float, height: float, stripes: str) -> str:
    """The exact answer is a line across the top, so that it hides neither of the others."""
    if kind == "exact":
        level = rect(0, 0, LIVE.x(width), 2.5, "#fff", class_="oc-halo")
        return _from(left, 100 - height, level, rect(0, -1.5, LIVE.x(width), 3, INK, class_="oc-level"))
    fill = stripes if kind == "ours" else ACCENT
    x, y, across, down = map(LIVE.x, (left, 100 - height, width, height))
    return rect(x, y, across, down, fill, class_=f"oc-{kind}")


def _from(across: float, down: float, *children: str, **attributes: object) -> str:
    """The children, with their origin moved by percentages."""
    return tag("svg", *children, x=f"{across:g}%", y=f"{down:g}%", **attributes)


def _piece(*children: str) -> str:
    return tag("svg", *children, class_="oc-piece", aria_hidden="true")
