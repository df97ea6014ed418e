"""What we add to JupyterLab's page, on a computer, a hub or the site."""

from dcode.classroom import notebooks
from dcode.classroom.lessons import course
from dcode.classroom.lessons.copies import DESK
from dcode.classroom.routes.pages import TEMPLATES, script_html

CHARSET = '<meta charset="utf-8">'
SCREENS_UP_TO_AGE = 11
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
        "inScreens": [one.notebook for one in course.lessons() if site or one.ages <= SCREENS_UP_TO_AGE],
        "startLine": notebooks.START_LINE,
        "liveView": notebooks.LIVE_VIEW,
        "desk": DESK if teacher else None,
        "originals": originals,
        "folder": folder,
        "site": site,
    }
    browsers = (TEMPLATES / "browsers.js").read_text(encoding="utf-8")
    return f"<script>{browsers}</script>" + script_html("jupyterlab/main.js", settings)
