"""The pages round the lessons, shared by the class link and the site."""

from collections.abc import Mapping
from pathlib import Path

import jinja2
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from dcode.classroom import notebooks
from dcode.classroom.lessons import course
from dcode.classroom.lessons.course import Lesson
from dcode.core.puzzle.statements import COLOURS
from dcode.dice.draw import pieces
from dcode.island.draw import table_picture
from dcode.ui import screens
from dcode.ui.kit import svg
from dcode.ui.scripts import joined

TEMPLATES = Path(__file__).with_name("templates")


def render(template: str, **values: object) -> str:
    """A page. Every value is escaped, so a pupil's name is only ever text."""
    return _pages.get_template(template).render(values)


def script_html(module: str, settings: Mapping[str, object]) -> str:
    """A script that shows lessons, with all that it imports, its styles and its settings."""
    script, style = joined(TEMPLATES / module)
    known = htmlsafe_json_dumps({**settings, "words": screens.WORDS})
    return (
        f'<script id="dcode-settings" type="application/json">{known}</script>'
        f'<script>(() => {{\n"use strict";\n{script}\n}})();</script><style>{style}</style>'
    )


def shelves() -> dict[str, list[Lesson]]:
    """The lessons under the heading of each topic."""
    lessons = course.lessons()
    return {title: [one for one in lessons if one.topic == topic] for topic, title in course.TOPICS.items()}


def badge(lesson: Lesson) -> Markup:
    """The lesson's number on a die or a chest, for a pupil who has been told "go to number 3"."""
    number = int(lesson.number)
    if lesson.topic == "treasure":
        return Markup(svg.picture(100, 100, table_picture.chest(number)))
    return Markup(pieces.die_svg(COLOURS[number % len(COLOURS)], number, 72))


def pupils_page(lesson: Lesson) -> notebooks.Notebook:
    """The pupils' copy of a lesson, for a page that has no Start button."""
    return notebooks.without_start_line(notebooks.for_pupils(notebooks.bundled_notebook(lesson.notebook)))


_pages = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True, undefined=jinja2.StrictUndefined
)
_pages.globals.update(shelves=shelves, badge=badge)
