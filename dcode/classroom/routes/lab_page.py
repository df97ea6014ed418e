"""What we add to JupyterLab's page, on a computer, a hub or the site."""

from collections.abc import Mapping

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons import course, overlay
from dcode.classroom.lessons.copies import DESK
from dcode.classroom.routes import lab_words
from dcode.classroom.routes.pages import render, script_html
from dcode.ui import LIVE_VIEW

CHARSET = '<meta charset="utf-8">'
SCREENS_UP_TO_AGE = 11
MAP_HEADING = "## A map of the lessons"


def put_first(page: str, html: str) -> str:
    """JupyterLab's page, with `html` ahead of its own scripts."""
    after = page.index(CHARSET) + len(CHARSET)
    return page[:after] + html + page[after:]


def scripts(
    *,
    originals: str | None,
    teacher: bool = False,
    folder: str = "",
    site: str | None = None,
    own: Mapping[str, notebooks.Notebook] | None = None,
    language: str = words.ENGLISH,
    written: str = words.ENGLISH,
) -> str:
    """Our scripts and their styles, as HTML.

    `originals` is the address under which the unchanged lessons are, `folder` is where Jupyter has the
    working ones, and `site` is the address of the site's front page. `own` has a teacher's notebooks,
    by name, which are then treated as ours are. `language` is that of a pupil who has chosen none, and
    the lessons themselves are `written` in it or in another.
    """
    lessons, own = course.our_lessons(), own or {}
    ours = [lesson.notebook for lesson in lessons] + [DESK] * teacher
    every = {name: notebooks.bundled_notebook(name) for name in ours} | dict(own)
    cells = [cell for notebook in every.values() for cell in notebook["cells"]]
    # Whoever changes an investigation's code needs the cells above it in sight.
    in_screens = [
        one for one in lessons if not one.is_investigation and (site or one.ages <= SCREENS_UP_TO_AGE)
    ]
    settings = {
        "notebooks": list(every),
        "fixedCells": [notebooks.TEACHERS_LINKS, *(cell["id"] for cell in filter(notebooks.is_fixed, cells))],
        "mapCell": next(cell["id"] for cell in cells if notebooks.source(cell).startswith(MAP_HEADING)),
        "inScreens": [*(one.notebook for one in in_screens), *own],
        "investigations": [one.notebook for one in lessons if one.is_investigation],
        "startLine": notebooks.START_LINE,
        "liveView": LIVE_VIEW,
        "desk": DESK if teacher else None,
        "originals": originals,
        "folder": folder,
        "site": site,
        "language": language,
        "written": written,
        "languages": lab_words.languages(),
        "translated": {
            one.notebook: every[one.notebook]["cells"][0]["id"]
            for one in filter(overlay.is_translated, lessons)
        },
    }
    with words.speaking(language):
        too_old = render("browsers.html")
    with words.speaking(words.ENGLISH):  # only the older lessons have charts to name
        return too_old + script_html("jupyterlab/main.js", settings)
