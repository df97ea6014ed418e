import re
from xml.etree import ElementTree

from dcode.island.draw.intervals import intervals_chart
from dcode.island.model.estimates import share
from dcode.ui.kit.svg import ACCENT


def drawn(wins, games):
    """The words of the chart, and where its interval ends and its fair line stands, in points."""
    picture = ElementTree.fromstring(
        intervals_chart("T", {"A": share(wins, games)}, "Won", "", fair=0.25).svg
    )

    def across(style):
        path = next(p for p in picture.iter() if style in p.get("style", "") and p.get("clip-path"))
        return [float(x) for x in re.findall(r"[ML] (\S+)", path.get("d"))]

    return " ".join(picture.itertext()), across(f"stroke: {ACCENT}"), across("dasharray")[0]


def test_a_narrow_interval_that_just_misses_its_line_is_seen_to():
    words, (low, high), line = drawn(1431, 6000)
    assert high - low > 100 and line - high > 3
    assert "22.8 to 24.9%" in words and "does not start at 0" in words


def test_a_wide_interval_is_drawn_from_zero():
    words, _, _ = drawn(30, 100)
    assert "0" in words.split() and "Close-up" not in words
