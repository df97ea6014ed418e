"""The teacher's desk: read a guide, make a pack, and print the rest, all with buttons."""

import base64
from collections.abc import Iterator
from time import monotonic
from typing import Any

from dcode.classroom import course, guides
from dcode.classroom.class_list import Pupil, read_class
from dcode.classroom.pack import MOST_CARDS, SKILLS, Order, Sheet, deal, new_seed, pack_pdf
from dcode.classroom.paper import Paper
from dcode.classroom.printables import PRINTABLES
from dcode.errors import BadInput
from dcode.files.bundled import bundled
from dcode.files.text import Upload
from dcode.widgets.base import Widget, gesture

SECONDS_AT_A_TIME = 0.3  # of making cards, before the progress bar moves


class DeskWidget(Widget):
    """A widget that can hand the teacher a file."""

    def _offer(self, name: str, data: bytes) -> None:
        self.send({"file": name}, [data])


class GuideShelf(DeskWidget):
    """The lessons, the suggested sequences, and the guide to whichever is chosen."""

    script = "../classroom/widgets/guides.js"
    label = "Teacher's guides"

    def __init__(self) -> None:
        index = [
            {"number": one.number, "title": one.title, "ages": one.ages, "topic": course.TOPICS[one.topic]}
            for one in course.lessons()
        ]
        super().__init__(state={"lessons": index, "sequences": guides.sequences_in_words(), "guide": None})

    @gesture
    def choose(self, number: str) -> None:
        lesson = course.lesson(number)
        self.state = self.state | {"guide": guides.contents(lesson), "has_worksheet": bool(lesson.worksheet)}

    @gesture
    def download(self, what: str, number: str, size: str = "a4", photocopy: bool = False) -> None:
        lesson = course.lesson(number)
        pdf = PRINTABLES[what].make(Paper(size, photocopy), [lesson])
        self._offer(f"{lesson.number}-{what.removesuffix('s')}.pdf", pdf)


class PrintShelf(DeskWidget):
    """A button for each thing that can be printed."""

    script = "../classroom/widgets/shelf.js"
    label = "Things to print"

    def __init__(self) -> None:
        items = [{"what": what, "title": one.title, "about": one.about} for what, one in PRINTABLES.items()]
        super().__init__(state={"items": items})

    @gesture
    def download(self, what: str, size: str = "a4", photocopy: bool = False) -> None:
        self._offer(f"{what}.pdf", PRINTABLES[what].make(Paper(size, photocopy)))


class PackMaker(DeskWidget):
    """Takes a class list and makes its pack, a few sheets at a time so that the browser can show progress."""

    script = "../classroom/widgets/packs.js"
    label = "Make a pack"

    def __init__(self) -> None:
        skills = [(name, skill.title) for name, skill in SKILLS.items()]
        super().__init__(state={"skills": skills, "most": MOST_CARDS, "pupils": [], "done": None, "made": ""})
        self._pupils: list[Pupil] | None = []  # None while the list that was given cannot be read
        self._why = ""
        self._sheets: list[Sheet] = []
        self._job: tuple[Iterator[Sheet], Order, Paper] | None = None

    @gesture
    def paste(self, text: str) -> None:
        self._take(Upload("Your list", text.encode(errors="replace")) if text.strip() else None)

    @gesture
    def upload(self, name: str, data: str | None) -> None:
        """The browser sends no data for a file that is too big to send."""
        if data is None:
            self._forget()
            self._why = f"{name} is too big to upload. Paste its names here instead."
            raise BadInput(self._why)
        self._take(Upload(name, base64.b64decode(data)))

    @gesture
    def sample(self) -> None:
        self._take(Upload("The sample", (bundled("data") / "sample-class.csv").read_bytes()))

    @gesture
    def start(self, size: str = "a4", photocopy: bool = False, seed: str = "", **wishes: Any) -> None:
        self.stop()
        if self._pupils is None:
            raise BadInput(
                f"{self._why}\nThat class list could not be read. Mend it, or clear it, and try again."
            )
        seed = seed.strip()
        if seed and not (seed.isdecimal() and len(seed) < 19):
            raise BadInput("A seed is a whole number. Leave it empty for new cards.")
        order = Order(seed=int(seed) if seed else new_seed(), **wishes)
        self._job = deal(self._pupils, order), order, Paper(size, photocopy)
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
        except Exception:
            self.stop()
            raise
        self.stop()
        self.state = self.state | {"made": f"To make these cards again, use seed {order.seed}."}

    @gesture
    def stop(self) -> None:
        self._job, self._sheets = None, []
        self.state = self.state | {"done": None, "made": ""}

    def _forget(self) -> None:
        self.stop()
        self._pupils, self.state = None, self.state | {"pupils": []}

    def _take(self, file: Upload | None) -> None:
        self._forget()
        try:
            self._pupils = [] if file is None else read_class(file)
        except BadInput as error:
            self._why = str(error)  # Make the pack must say it again, not wipe it
            raise
        self.state = self.state | {"pupils": [list(pupil) for pupil in self._pupils]}
