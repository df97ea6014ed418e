import re
from pathlib import Path

from nbval.plugin import get_sanitize_patterns

from dcode.dice.draw.card_picture import card_bundle
from dcode.files.challenges import challenge
from dcode.ui.kit.charts import chart


def as_compared(bundle):
    patterns = get_sanitize_patterns((Path(__file__).parents[1] / "charts.cfg").read_text(encoding="utf-8"))
    for regex, replacement in patterns:
        bundle = {kind: re.sub(regex, replacement, text) for kind, text in bundle.items()}
    return bundle


def drawn(alt, height):
    with chart(alt) as (picture, axes):
        axes.plot([0, height])
    return as_compared(picture._repr_mimebundle_())


def test_nbval_leaves_out_a_charts_strokes_but_not_its_figures_or_our_own_drawings():
    usual, other_strokes, other_figure = drawn("3 wins", 1), drawn("3 wins", 2), drawn("4 wins", 1)
    assert usual == other_strokes and all(usual[kind] != other_figure[kind] for kind in usual)
    assert as_compared(card_bundle(challenge(1))) == card_bundle(challenge(1))
