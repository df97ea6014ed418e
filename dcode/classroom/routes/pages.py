"""The pages round the lessons, shared by the class link and the site."""

from collections.abc import Mapping
from pathlib import Path

import jinja2
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons import course, overlay
from dcode.classroom.lessons.lesson_file import TOPICS, Lesson
from dcode.core.puzzle.statements import COLOURS
from dcode.dice.draw import pieces
from dcode.island.draw import table_picture
from dcode.ui import screens
from dcode.ui.kit import svg
from dcode.ui.scripts import joined

TEMPLATES = Path(__file__).with_name("templates")


def render(template: str, **values: object) -> str:
    """A page, in the current language. Every value is escaped, so a pupil's name is only ever text."""
    return _pages.get_template(template).render(values)


def script_html(module: str, settings: Mapping[str, object]) -> str:
    """A script that shows lessons, with all that it imports, its styles and its settings."""
    script, style = joined(TEMPLATES / module)
    known = htmlsafe_json_dumps({**settings, "words": screens.screen_words(), "chart": words.say("A chart")})
    return (
        f'<script id="dcode-settings" type="application/json">{known}</script>'
        f'<script>(() => {{\n"use strict";\n{script}\n}})();</script><style>{style}</style>'
    )


def shelves() -> dict[str, list[Lesson]]:
    """The lessons under the heading of each topic, in the language that is being spoken."""
    lessons = [overlay.told_lesson(one) for one in course.lessons()]
    return {
        words.say(title): [one for one in lessons if one.topic == topic] for topic, title in TOPICS.items()
    }


def language_of(lesson: Lesson) -> str:
    """The language that a lesson is in, for a pupil who has the one that is being spoken."""
    return words.current() if overlay.is_translated(lesson) else words.ENGLISH


def language_tag() -> str:
    """For the attribute `lang`."""
    return "en-GB" if words.current() == words.ENGLISH else words.current()


def with_markup(sentence: str, **parts: object) -> Markup:
    """A sentence with markup in its `{placeholders}`. The sentence is escaped, as is a part that is text."""
    return escape(sentence).format(**parts)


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
_pages.globals.update(shelves=shelves, badge=badge, language_of=language_of, language_tag=language_tag)
_pages.globals.update(say=words.say, say_as=words.say_as, say_count=words.say_count, with_markup=with_markup)
_pages.globals.update(current_language=words.current, languages=words.languages)
