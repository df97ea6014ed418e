"""The teacher's desk: read a guide, make a pack, and print the rest, all with buttons."""

import base64
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

from dcode import words
from dcode.classroom.desk.roll import Roll
from dcode.classroom.lessons import course
from dcode.classroom.lessons.lesson_file import TOPICS
from dcode.classroom.printing import guides
from dcode.classroom.printing.pack import MOST_CARDS, Order, PupilSheet, deal, new_seed, pack_pdf
from dcode.classroom.printing.paper import Paper
from dcode.classroom.printing.printables import PRINTABLES
from dcode.classroom.printing.skills import SKILLS
from dcode.core.puzzle.statements import USUAL_SIDES
from dcode.errors import BadInput
from dcode.files.bundled import bundled
from dcode.files.text import Upload
from dcode.ui.base import Widget, gesture

SECONDS_AT_A_TIME = 0.3  # of making cards, before the progress bar moves


class DeskWidget(Widget):
    """A widget that can hand the teacher a file."""

    def _offer(self, name: str, data: bytes) -> None:
        self.send({"file": name}, [data])


def _languages() -> dict[str, Any]:
    """For the menu of the handouts' language. The desk itself stays in English."""
    return {"languages": list(words.languages().items()), "language": words.default() or words.ENGLISH}


class GuideShelf(DeskWidget):
    """The lessons, the suggested sequences, and the guide to whichever is chosen."""

    script = "classroom/desk/guides.js"
    label = "Teacher's guides"

    def __init__(self) -> None:
        index = [
            {"number": one.number, "title": one.title, "ages": one.ages, "topic": TOPICS[one.topic]}
            | {"notebook": one.notebook if Path(one.notebook).is_file() else None}  # beside this one
            for one in course.lessons()
        ]
        state = {"lessons": index, "sequences": guides.sequences_in_words(), "guide": None}
        super().__init__(state=state | _languages())

    @gesture
    def choose(self, number: str) -> None:
        lesson = course.lesson(number)
        self.state = self.state | {"guide": guides.contents(lesson), "has_worksheet": bool(lesson.worksheet)}

    @gesture
    def download(
        self, what: str, number: str, size: str = "a4", photocopy: bool = False, language: str = words.ENGLISH
    ) -> None:
        lesson, paper = course.lesson(number), Paper(size, photocopy)
        with words.speaking(words.language_named(language)):
            pdf = PRINTABLES[what].make(paper, [lesson])
        self._offer(f"{lesson.number}-{what.removesuffix('s')}.pdf", pdf)


class PrintShelf(DeskWidget):
    """A button for each thing that can be printed."""

    script = "classroom/desk/shelf.js"
    label = "Things to print"

    def __init__(self) -> None:
        items = [{"what": what, "title": one.title, "about": one.about} for what, one in PRINTABLES.items()]
        super().__init__(state={"items": items} | _languages())

    @gesture
    def download(
        self,
        what: str,
        size: str = "a4",
        photocopy: bool = False,
        sides: int = USUAL_SIDES,
        language: str = words.ENGLISH,
    ) -> None:
        only = [sides] if PRINTABLES[what].of == "sides" else []
        paper = Paper(size, photocopy)
        with words.speaking(words.language_named(language)):
            pdf = PRINTABLES[what].make(paper, *only)
        self._offer(f"{what}.pdf", pdf)


class ListTaker(DeskWidget):
    """Takes a class list, pasted or uploaded, and lets the teacher put it right."""

    def __init__(self, state: dict[str, Any]) -> None:
        self._roll = Roll()
        super().__init__(state=state | {"pupils": [], "roll": None})

    @gesture
    def paste(self, text: str) -> None:
        with self._changing() as roll:
            roll.take(Upload("Your list", text.encode(errors="replace")) if text.strip() else None)

    @gesture
    def upload(self, name: str, data: str | None) -> None:
        """The browser sends no data for a file that is too big to send."""
        with self._changing() as roll:
            if data is None:
                roll.refuse(f"{name} is too big to upload. Paste its names here instead.")
            else:
                roll.take(Upload(name, base64.b64decode(data)))

    @gesture
    def sample(self) -> None:
        with self._changing() as roll:
            roll.take(Upload("The sample", (bundled("data") / "sample-class.csv").read_bytes()))

    @gesture
    def choose(self, what: str, value: Any) -> None:
        with self._changing() as roll:
            roll.choose(what, value)

    @gesture
    def mend(self, key: str, **changes: Any) -> None:
        with self._changing() as roll:
            roll.mend(key, changes)

    def _list_changes(self) -> None:
        raise NotImplementedError

    @contextmanager
    def _changing(self) -> Iterator[Roll]:
        """The list is shown even if it has a fault, so that the fault can be mended there."""
        self._list_changes()
        yield self._roll
        self.state = self.state | {"roll": self._roll.shown(), "pupils": []}
        self.state = self.state | {"pupils": [[one.name, one.level] for one in self._roll.pupils()]}


class PackMaker(ListTaker):
    """Takes a class list and makes its pack, a few sheets at a time so that the browser can show progress."""

    script = "classroom/desk/packs.js"
    label = "Make a pack"

    def __init__(self) -> None:
        skills = [(name, skill.title) for name, skill in SKILLS.items()]
        super().__init__({"skills": skills, "most": MOST_CARDS, "done": None, "made": ""} | _languages())
        self._sheets: list[PupilSheet] = []
        self._job: tuple[Generator[PupilSheet, None, None], Order, Paper] | None = None

    @gesture
    def start(self, size: str = "a4", photocopy: bool = False, seed: str = "", **wishes: Any) -> None:
        self.stop()
        try:
            pupils = self._roll.pupils()
        except BadInput as error:
            advice = "That class list could not be read. Mend it, or clear it, and try again."
            raise BadInput(f"{error}\n{advice}") from None
        seed = seed.strip()
        if seed and not (seed.isdecimal() and len(seed) < 19):
            raise BadInput("A seed is a whole number. Leave it empty for new cards.")
        order = Order(seed=int(seed) if seed else new_seed(), **wishes)
        self._job = deal(pupils, order), order, Paper(size, photocopy)
        self.state = self.state | {"done": 0}

    @gesture
    def more(self) -> None:
        if self._job is None:
            return
        dealing, order, paper = self._job
        until = monotonic() + SECONDS_AT_A_TIME
        try:
            for sheet in dealing:
                self._sheets.append(sheet)
                if monotonic() > until:
                    self.state = self.state | {"done": len(self._sheets)}
                    return
            self._offer("pack.pdf", pack_pdf(self._sheets, order, paper))
        except BaseException:  # an interrupt too, or the next call would print half a pack
            self.stop()
            raise
        self.stop()
        self.state = self.state | {"made": f"To make these cards again, use seed {order.seed}."}

    @gesture
    def stop(self) -> None:
        if self._job:
            self._job[0].close()
        self._job, self._sheets = None, []
        self.state = self.state | {"done": None, "made": ""}

    def _list_changes(self) -> None:
        self.stop()
