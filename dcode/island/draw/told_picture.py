"""A picture with words in it, which a running notebook keeps in the pupil's language."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from dcode import words
from dcode.ui.kit.charts import Chart

ONLY_A_PICTURE = "dcode-picture"  # marks its live view, since it belongs on paper as other widgets do not


@dataclass(repr=False)
class ToldPicture(Chart):
    """Its `alt` and `svg` stay in the language that it was made in."""

    _draw: Callable[[], Chart] = field(kw_only=True, compare=False)
    _fixed_language: str = field(kw_only=True, compare=False)

    def _repr_mimebundle_(self, **named: object) -> dict[str, Any]:
        from dcode.island.widgets.live_picture import LivePicture

        with words.speaking(self._fixed_language):
            shown, _ = LivePicture(self._draw)._repr_mimebundle_(**named)
        still = super()._repr_mimebundle_()
        return still | {
            kind: view | {ONLY_A_PICTURE: True} for kind, view in shown.items() if kind not in still
        }


def told(draw: Callable[[], Chart]) -> ToldPicture:
    first = draw()
    return ToldPicture(first.alt, first.svg, _draw=draw, _fixed_language=words.fixed())
