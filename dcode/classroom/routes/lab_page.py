"""What we add to JupyterLab's page, on a computer, a hub or the site."""

from pathlib import Path

from jinja2.utils import htmlsafe_json_dumps

from dcode.classroom import notebooks
from dcode.classroom.lessons import course
from dcode.classroom.lessons.copies import DESK
from dcode.ui.scripts import joined

TEMPLATES = Path(__file__).with_name("templates")
CHARSET = '<meta charset="utf-8">'
MAP_HEADING = "## A map of the lessons"


def put_first(page: str, html: str) -> str:
    """JupyterLab's page, with `html` ahead of its own scripts."""
    after = page.index(CHARSET) + len(CHARSET)
    return page[:after] + html + page[after:]


def scripts(
    *, originals: str | None, teacher: bool = False, folder: str = "", site: str | None = None
) -> str:
    """Our scripts and their styles, as HTML.

    `originals` is the address under which the unchanged lessons are, `folder` is where Jupyter has the
    working ones, and `site` is the address of the site's front page.
    """
    names = [lesson.notebook for lesson in course.lessons()] + [DESK] * teacher
    cells = [cell for name in names for cell in notebooks.bundled_notebook(name)["cells"]]
    settings = {
        "notebooks": names,
        "fixedCells": [notebooks.TEACHERS_LINKS, *(cell["id"] for cell in filter(notebooks.is_fixed, cells))],
        "mapCell": next(cell["id"] for cell in cells if notebooks.source(cell).startswith(MAP_HEADING)),
        "liveView": notebooks.LIVE_VIEW,
        "desk": DESK if teacher else None,
        "originals": originals,
        "folder": folder,
        "site": site,
    }
    script, style = joined(TEMPLATES / "jupyterlab" / "main.js")
    return (
        f"<script>{(TEMPLATES / 'browsers.js').read_text(encoding='utf-8')}</script>"
        f'<script id="dcode-settings" type="application/json">{htmlsafe_json_dumps(settings)}</script>'
        f'<script>(() => {{\n"use strict";\n{script}\n}})();</script><style>{style}</style>'
    )
