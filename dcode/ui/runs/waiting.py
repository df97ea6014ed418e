"""Whether anyone is watching, and a progress bar for a cell that plays its games there and then."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

AT_ONCE = "DCODE_AT_ONCE"  # set where a notebook is run with no browser, so that its results are saved
REDRAW_SECONDS = 0.2
LONG_ENOUGH = 500  # fewer games than this are over before a bar could be read
NOTHING = {"text/html": "", "text/plain": ""}


def has_a_screen() -> bool:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return hasattr(shell, "kernel") and not os.environ.get(AT_ONCE)


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to tell how many games are done. The bar leaves nothing behind."""
    if total < LONG_ENOUGH or not has_a_screen():
        yield lambda _: None
        return
    bar = sys.modules["IPython.display"].display(NOTHING, raw=True, display_id=True)
    drawn = monotonic()

    def show(done: int) -> None:
        nonlocal drawn
        if monotonic() - drawn > REDRAW_SECONDS:
            drawn, words = monotonic(), f"Playing game {done:,} of {total:,}"
            html = f'<label><progress max="{total}" value="{done}"></progress> {words}</label>'
            bar.update({"text/html": html, "text/plain": words}, raw=True)

    try:
        yield show
    finally:
        bar.update(NOTHING, raw=True)
