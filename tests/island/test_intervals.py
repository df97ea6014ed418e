import pickle
import re
from xml.etree import ElementTree

import pytest

from dcode import island
from dcode.island.draw.intervals import WIDTH, intervals_chart
from dcode.island.draw.table_picture import gallery_picture
from dcode.island.model.estimates import mean, share
from dcode.ui.kit.svg import ACCENT, text_width


def drawn(rows, fair=None):
    return ElementTree.fromstring(intervals_chart("T", rows, "Won", "", fair=fair).svg)


def one_share(wins, games):
    """The words of the chart, and where its interval ends and its fair line stands."""
    picture = drawn({"A": share(wins, games)}, 0.25)

    def across(path):
        return [float(x) for x in re.findall(r"[MH]([\d.]+)", picture.find(path).get("d"))]

    return list(picture.itertext()), across(f"*[@stroke='{ACCENT}']"), across("*[@stroke-dasharray]")[0]


def test_a_narrow_interval_that_just_misses_its_line_is_seen_to():
    words, (low, high), line = one_share(1431, 6000)
    assert high - low > 100 and line - high > 3
    assert "22.8 to 24.9%" in words and "Close-up: this axis does not start at 0" in words


def test_a_wide_interval_is_drawn_from_zero():
    words, _, _ = one_share(30, 100)
    assert "0%" in words and "Close-up" not in str(words)


def test_a_dot_stands_over_its_value_on_the_axis():
    picture = drawn({"A": share(20, 100), "B": share(60, 100)})
    ticks = {label.text: label.get("x") for label in picture.findall("{*}text")}
    assert [dot.get("cx") for dot in picture.findall("{*}circle")] == [ticks["20%"], ticks["60%"]]


@pytest.mark.parametrize(
    ("figures", "dots"),
    [
        ([share(0, 0), share(0, 0)], 0),
        ([share(0, 0), share(9, 9)], 1),
        ([share(0, 10**6), share(0, 10**6)], 2),
        ([share(10**6, 10**6), share(10**6, 10**6)], 2),
        ([mean({7: 1}), mean({7: 1})], 2),
        ([mean({0: 5}), mean({2: 1, 30: 1})], 2),
        ([share(n, 60) for n in range(60)], 60),
    ],
)
def test_figures_with_no_value_or_no_interval_stay_on_the_chart(figures, dots):
    picture = drawn({f"Row {n}": figure for n, figure in enumerate(figures)})
    found = [(float(dot.get("cx")), float(dot.get("cy"))) for dot in picture.findall("{*}circle")]
    assert len(found) == dots
    assert all(0 < x < WIDTH and 0 < y < float(picture.get("height")) for x, y in found)
    assert not re.search(r"\b(nan|inf)", str([(part.text, part.attrib) for part in picture]))


@pytest.mark.parametrize("name", ["W" * 200, "a long name " * 30, "名前" * 40, "<script>$x$ & \0\n", ""])
def test_any_name_stays_text_and_inside_the_picture(name):
    picture = drawn({name: share(1, 2), "B": share(1, 3)})
    lines = picture.findall("{*}text[@text-anchor='end']")
    assert len(lines) <= 4 and lines[0].text.startswith(name[:8])
    assert all(text_width(line.text, 15) < float(line.get("x")) < WIDTH / 3 for line in lines)


@pytest.mark.parametrize(
    "make",
    [
        lambda: island.compare(dict.fromkeys("ab", island.simulate(games=2))),
        island.gallery,
        lambda: island.scene(hand=[3, 4], codes=[12]),
    ],
)
def test_a_returned_chart_gives_its_picture_and_its_words(make):
    chart = make()
    assert chart == make() == pickle.loads(pickle.dumps(chart))
    assert ElementTree.fromstring(chart.svg).get("aria-label") == chart.alt == repr(chart)
    shown = chart._repr_mimebundle_()
    assert (shown["image/svg+xml"], shown["text/plain"]) == (chart.svg, chart.alt)
    assert shown["text/html"].startswith("<img alt=")


def test_a_phone_gets_the_same_figures_in_a_picture_that_it_need_not_shrink():
    played = island.simulate(games=30)
    for result in (played, island.compare({"W" * 200: played, "B": played})):
        picture = ElementTree.fromstring(result._for_a_phone())
        assert picture.get("width") == "320"
        assert played.shares[0].written(played.shares[0].value) in picture.itertext()
        for words in picture.findall("{*}text[@text-anchor='start'][@font-size='15']"):
            assert float(words.get("x")) + text_width(words.text, 15) <= 320


def test_a_phone_gets_the_whole_gallery_two_cards_wide():
    wide, narrow = map(ElementTree.fromstring, (island.gallery().svg, gallery_picture()._for_a_phone()))
    assert narrow.get("width") == "282" and list(narrow.itertext()) == list(wide.itertext())
