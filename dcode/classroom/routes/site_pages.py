"""The site's front page, its plain pages and its things to print, in every language.

Those of the usual language are at the top of the site. Each other language has a folder, named by its code.
The older lessons are only in English, and only at the top.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from markupsafe import Markup, escape
from nbconvert.filters.markdown_mistune import markdown2html_mistune

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons import course, overlay, stills
from dcode.classroom.lessons.asking import exercise_box, guess_box
from dcode.classroom.lessons.lesson_file import Lesson
from dcode.classroom.lessons.own_lessons import OwnLesson
from dcode.classroom.lessons.saved_charts import chart_html
from dcode.classroom.printing.paper import Paper
from dcode.classroom.printing.printables import PRINTABLES
from dcode.classroom.routes import pages
from dcode.ui.scripts import joined

LESSON_LINK = re.compile(r'(href="\d\d-[a-z-]+)\.ipynb\b')
PYTHON = "static/pyodide"  # its folder, within JupyterLite's
SIZES = {"a4": "A4", "letter": "Letter"}
FOR_PUPILS = {name: thing for name, thing in PRINTABLES.items() if not thing.answers}

AnyLesson = Lesson | OwnLesson
File = tuple[str, str | bytes]


def files(edition: str, today: AnyLesson | None, usual: str) -> Iterator[File]:
    """Each file's address, and what it holds."""
    for language in words.codes():
        section = Section(language, usual, edition, today)
        with words.speaking(language):
            made = [section.front_page(), *section.plain_pages(), *section.printables()]
        yield from ((section.folder(language) + address, content) for address, content in made)


class Section:
    """One language's part of the site. Its addresses start from its own folder."""

    def __init__(self, language: str, usual: str, edition: str, today: AnyLesson | None) -> None:
        self.language, self.usual, self.edition, self.today = language, usual, edition, today
        self.top = "" if language == usual else "../"
        self.translated = [one for one in course.lessons() if overlay.is_translated(one)]
        self.older = [one for one in course.lessons() if not overlay.is_translated(one)]

    def folder(self, language: str) -> str:
        return "" if language == self.usual else f"{language}/"

    def live(self, lesson: AnyLesson) -> str:
        return f"{self.top}lite/lab/index.html?mode=single-document&path={self.edition}/{_name(lesson)}"

    def plain(self, lesson: AnyLesson) -> str:
        here = isinstance(lesson, Lesson) and overlay.is_translated(lesson)
        return f"{'' if here else self.top}read/{Path(_name(lesson)).stem}.html"

    def choice(self, address: str) -> dict[str, object]:
        """What a page needs to offer itself in the other languages."""
        top = "../" * address.count("/") + self.top
        addresses = {code: top + self.folder(code) + address for code in words.codes()}
        settings = {"usual": self.usual, "language": self.language, "addresses": addresses}
        chooser = Markup(pages.script_html("site_languages.js", settings))
        return {"addresses": addresses, "chooser": chooser}

    def front_page(self) -> File:
        today = overlay.told_lesson(self.today) if isinstance(self.today, Lesson) else self.today
        return "index.html", pages.render(
            "site.html",
            lessons=list(map(overlay.told_lesson, course.lessons())),
            today=today,
            link=self.live,
            plain=self.plain,
            printables=FOR_PUPILS,
            sizes=SIZES,
            python=f"{self.top}lite/{PYTHON}/",
            ahead=Markup(joined(pages.TEMPLATES / "site_front.js")[0]),
            **self.choice("index.html"),
        )

    def plain_pages(self) -> Iterator[File]:
        told = {lesson.notebook: pages.pupils_page(lesson) for lesson in self.translated}
        if self.language != words.ENGLISH:
            told = {name: stills.undrawn(page, self.language) for name, page in told.items()}
            stills.draw(told, self.language)
        for lesson in self.translated:
            page = as_asked_today(told[lesson.notebook])
            yield self.plain_page(overlay.told_lesson(lesson), page, self.choice(self.plain(lesson)))
        if self.language == self.usual:
            yield from self.english_pages()

    @words.speaking(words.ENGLISH)
    def english_pages(self) -> list[File]:
        alone = {"addresses": {}, "chooser": ""}
        made = [self.plain_page(one, as_asked_today(pages.pupils_page(one)), alone) for one in self.older]
        if isinstance(self.today, OwnLesson):
            made.append(self.plain_page(self.today, self.today.page, alone))
        return made

    def plain_page(self, lesson: AnyLesson, page: notebooks.Notebook, choice: Mapping[str, object]) -> File:
        cells = [cell_html(cell) for cell in page["cells"]]
        html = pages.render(
            "plain.html", lesson=lesson, cells=cells, live=f"../{self.live(lesson)}", **choice
        )
        for older in map(self.plain, self.older if self.top else ()):
            html = html.replace(f'href="{Path(older).name}', f'href="../{older}')
        return self.plain(lesson), html

    def printables(self) -> Iterator[File]:
        for name, thing in FOR_PUPILS.items():
            for size in SIZES:
                yield f"print/{name}-{size}.pdf", thing.make(Paper(size))


def _name(lesson: AnyLesson) -> str:
    return lesson.name if isinstance(lesson, OwnLesson) else lesson.notebook


def as_asked_today(page: notebooks.Notebook) -> notebooks.Notebook:
    """A saved picture shows our question, so draw again any that the teacher may have reworded."""
    edited = course.edited_files()
    for output in (output for cell in page["cells"] for output in cell.get("outputs", ())):
        item = output.get("metadata", {}).get("dcode", {})
        if edited and item.get("kind") in ("exercise", "guess"):
            output["data"] = (guess_box if item["kind"] == "guess" else exercise_box)(item["key"]).still()
    return page


def cell_html(cell: notebooks.Cell) -> Markup:
    """A cell as it reads with no kernel: its words, any code that pupils are to see, and its pictures."""
    text = notebooks.source(cell)
    if cell["cell_type"] == "markdown":
        return Markup(LESSON_LINK.sub(r"\1.html", markdown2html_mistune(text)))
    hidden = notebooks.is_folded(cell)
    parts = [] if hidden else [f"<pre><code>{escape(text)}</code></pre>"]
    for output in cell["outputs"]:
        data = {kind: "".join(value) for kind, value in output.get("data", {}).items() if "json" not in kind}
        printed = data.get("text/plain") or "".join(output.get("text", ""))
        words = markdown2html_mistune(data["text/markdown"]) if "text/markdown" in data else None
        plot = "image/png" in data and chart_html(text, data["image/png"], printed)
        shown = data.get("text/html") or words or plot or f"<pre>{escape(printed)}</pre>"
        parts.append(f'<div class="shown">{shown}</div>')
    return Markup("".join(parts))
