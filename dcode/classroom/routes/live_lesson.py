"""A served notebook and the frame round it, in the language that is being spoken."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from pathlib import Path

import nbformat
from markupsafe import Markup

from dcode import words
from dcode.classroom.leading.orders import TOGETHER
from dcode.classroom.lessons import course, overlay
from dcode.classroom.lessons.lesson_file import Lesson
from dcode.classroom.notebooks import Notebook
from dcode.classroom.routes import pages
from dcode.classroom.routes.served import TODAYS_CARDS
from dcode.ui.screens import screen_words
from dcode.words import say


def read(file: Path) -> Notebook:
    """A copy to dress and run. A served notebook does not change while the link lasts."""
    return deepcopy(_read(file))


@cache
def _read(file: Path) -> Notebook:
    notebook: Notebook = nbformat.read(file, 4)
    return notebook


def sample(folder: Path) -> Notebook:
    """The first lesson, dressed for nobody."""
    name, nobody = min(_ours()), {"name": "?", "language": words.ENGLISH, "page": "", "gap": 0}
    return dressed(name, read(folder / name), words.ENGLISH, nobody, Markup())


@cache
def _ours() -> dict[str, Lesson]:
    return {one.notebook: one for one in course.our_lessons()}


def is_english_only(name: str) -> bool:
    return name in _ours() and not overlay.is_translated(course.lesson(_ours()[name].number))


def dressed(name: str, notebook: Notebook, usual: str, pupil: Mapping[str, object], xsrf: Markup) -> Notebook:
    """With the `frame` that index.html.j2 shows. A teacher is taken to write in the `usual` language."""
    prose, title = words.current(), notebook["metadata"]["title"]
    if name in _ours():
        notebook, title = overlay.told_notebook(notebook), overlay.told(title)
    elif name in (TODAYS_CARDS, TOGETHER):
        title = say(title)
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown":
                cell["source"] = f"# {title}"
    else:
        prose = usual
    with words.speaking(prose):
        screens = screen_words()
    notebook["metadata"]["title"] = title
    notebook["metadata"]["frame"] = {
        "language": words.current(),
        "prose": prose,
        "pupil": pupil["name"],
        "head": pages.render("browsers.html"),
        "top": pages.render("live_top.html", pupil=pupil, xsrf=xsrf),
        "type_here": say("You can change this code in JupyterLab, or on the class website."),
        "script": str(script("link_screens.js", screens=screens)),
    }
    return notebook


def script(module: str, **settings: object) -> Markup:
    """The script of a page that follows the teacher."""
    following = {
        "language": words.current(),
        "lookUp": say("Look up!"),
        "paused": say("Your teacher has paused the class."),
        "ourClass": say("Our class"),
        "score": say("Our class has solved {solved} of {goal}."),
        "decoded": say("We decoded it! Look up!"),
    }
    return Markup(pages.script_html(module, {"following": following, **settings}))
