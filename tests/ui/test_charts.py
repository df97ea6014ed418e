import gc
from xml.etree import ElementTree

from matplotlib.figure import Figure

from dcode.ui.kit.charts import chart


def bars():
    with chart("Two is more than <one>") as (drawn, axes):
        axes.bar(["one", "two"], [1, 2])
    return drawn


def figures():
    gc.collect()
    return sum(type(thing) is Figure for thing in gc.get_objects())


def test_a_chart_is_the_same_each_time_and_leaves_no_figure_behind():
    before = figures()
    assert bars().svg == bars().svg
    assert figures() <= before


def test_a_chart_says_what_it_shows_and_brings_no_style_sheet():
    drawn = bars()
    assert ElementTree.fromstring(drawn.svg).get("aria-label") == repr(drawn) == "Two is more than <one>"
    assert "<style" not in drawn.svg
