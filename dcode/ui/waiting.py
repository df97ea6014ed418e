"""A progress bar for a notebook cell that takes a few seconds. It leaves nothing behind."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")
REDRAW_SECONDS = 0.2
LONG_ENOUGH = 500  # fewer games than this are over before a bar could be read
NOTHING = {"text/html": "", "text/plain": ""}


def with_progress(games: Iterable[T], total: int) -> Iterator[T]:
    """Pass the games on, showing how far along they are when there is a notebook to show it in."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if total < LONG_ENOUGH or not hasattr(shell, "kernel"):
        yield from games
        return
    bar = sys.modules["IPython.display"].display(NOTHING, raw=True, display_id=True)
    drawn = monotonic()
    try:
        for done, game in enumerate(games, 1):
            if monotonic() - drawn > REDRAW_SECONDS:
                drawn, words = monotonic(), f"Playing game {done:,} of {total:,}"
                html = f'<label><progress max="{total}" value="{done}"></progress> {words}</label>'
                bar.update({"text/html": html, "text/plain": words}, raw=True)
            yield game
    finally:
        bar.update(NOTHING, raw=True)
