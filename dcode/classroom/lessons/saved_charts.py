"""On a site without matplotlib, a cell that draws shows its saved chart, and every other cell still runs.

The cells stay plain code, and are changed only as they run.
"""

import html
import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from importlib.util import find_spec
from typing import Any

from dcode.classroom import notebooks
from dcode.classroom.lessons import course
from dcode.files.bundled import bundled

FILE = "saved-charts.json"  # among the site's data, since its copy of dcode has no notebooks
IMPORT = re.compile(r"import matplotlib\.pyplot as plt\s*(#.*\s*)?")
DRAWS = re.compile(r"^[^#\n]*\bplt\.", re.MULTILINE)
TITLE = re.compile(r'\bplt\.(?:sup)?title\(\s*"([^"]+)"')  # as in chart_titles.js

MISSING = "This site has no matplotlib, so it cannot draw new charts. All the other code runs."
SAVED = "With no matplotlib here, this is the chart as it was saved. It does not show your changes."
UNSAVED = "This cell draws with matplotlib, so it cannot run here. Ask your teacher for JupyterLab."


def chart_html(code: str, png: str, otherwise: str = "A chart") -> str:
    """A chart's title states its finding, so it serves as the words for anyone who cannot see it."""
    words = title[1] if (title := TITLE.search(code)) else otherwise
    return f'<img alt="{html.escape(words)}" src="data:image/png;base64,{html.escape(png)}">'


def our_charts() -> Iterator[tuple[str, str]]:
    """The code of each cell of our lessons that draws, and its saved picture."""
    for lesson in course.our_lessons():
        for cell in notebooks.for_pupils(notebooks.bundled_notebook(lesson.notebook))["cells"]:
            for output in cell.get("outputs", ()):
                if png := output.get("data", {}).get("image/png"):
                    yield notebooks.source(cell), "".join(png)


class WithoutMatplotlib:
    """One of IPython's input transformers. It does nothing until an import of pyplot would fail."""

    def __init__(self, charts: dict[str, str]) -> None:
        self.charts, self.missing = charts, False

    def __call__(self, lines: list[str]) -> list[str]:
        if any(map(IMPORT.fullmatch, lines)):
            self.missing = find_spec("matplotlib") is None
        if not self.missing:
            return lines
        if not DRAWS.search(code := "".join(lines)):
            return [_showing(MISSING) if IMPORT.fullmatch(line) else line for line in lines]
        for saved in get_close_matches(code, self.charts, n=1, cutoff=0.8):
            return [_showing(SAVED, chart_html(saved, self.charts[saved]))]
        return [_showing(UNSAVED)]


def _showing(words: str, picture: str = "") -> str:
    shown = {"text/html": f"<p><em>{words}</em></p>{picture}", "text/plain": words}
    return f"__import__('IPython.display').display.display({shown!r}, raw=True)\n"


def start_site() -> None:
    from IPython.core.interactiveshell import InteractiveShell

    from dcode.ui.shims.site_startup import prepare_for_plots

    prepare_for_plots()
    shell: Any = InteractiveShell.instance()
    shell.input_transformers_post.append(WithoutMatplotlib(json.loads((bundled("data") / FILE).read_bytes())))
