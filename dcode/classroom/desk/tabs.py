"""The teacher's desk: a few tabs, each of which holds a widget of its own."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

from dcode.classroom.building.builder import LessonBuilder
from dcode.classroom.desk.class_view import ClassView
from dcode.classroom.desk.desk import GuideShelf, PackMaker, PrintShelf
from dcode.classroom.leading.lead_desk import LeadDesk
from dcode.errors import BadInput
from dcode.files import own, progress
from dcode.ui.base import Widget, gesture

NOTE = "desk-tab"


class TabPart(NamedTuple):
    name: str  # of its slot
    make: Callable[[], Widget]
    heading: str = ""
    about: str = ""


class DeskTab(NamedTuple):
    title: str
    parts: tuple[TabPart, ...]


TABS = {
    "lead": DeskTab("Lead", (TabPart("lead", LeadDesk),)),
    "class": DeskTab("Class", (TabPart("class", ClassView),)),
    "guides": DeskTab("Guides", (TabPart("guides", GuideShelf),)),
    "lessons": DeskTab("My lessons", (TabPart("builder", LessonBuilder),)),
    "print": DeskTab(
        "Print",
        (
            TabPart(
                "packs",
                PackMaker,
                "Make a pack",
                "Each pupil gets a named sheet of new cards, and you get the key. To set each pupil's level, "
                "from 1 to 4, give two columns headed name and level.",
            ),
            TabPart("printables", PrintShelf, "Play with no computer", "Thin card lasts longer than paper."),
        ),
    ),
}


class TeachersDesk(Widget):
    """A tab's widgets are made when it is first opened, and then stay alive, so a class runs on behind."""

    script = "classroom/desk/tabs.js"
    label = "The teacher's desk"

    def __init__(self) -> None:
        on_a_hub = bool(os.environ.get("JUPYTERHUB_USER"))
        self._tabs = {name: tab for name, tab in TABS.items() if not (on_a_hub and name == "lead")}
        tabs = [
            (name, tab.title, [(part.name, part.heading, part.about) for part in tab.parts])
            for name, tab in self._tabs.items()
        ]
        super().__init__(state={"tabs": tabs})
        last = own.read(progress.home(), NOTE).get("tab")
        try:
            self._show(next((name for name in self._tabs if name == last), next(iter(self._tabs))))
        except BadInput as error:  # the other tabs still work
            self.problem = str(error)

    @gesture
    def turn_to(self, tab: str) -> None:
        if tab not in self._tabs:
            raise BadInput("The desk has no such tab.")
        self._show(tab)
        own.write(progress.home(), NOTE, {"tab": tab})

    @gesture
    def hand_in(self, files: list[Any], more: bool = False) -> None:
        """Files may be dropped on any tab."""
        self.turn_to("class")
        view = self._children["class"]
        assert isinstance(view, ClassView)
        view.hand_in(files, more)

    def _show(self, tab: str) -> None:
        self.state = self.state | {"open": tab}
        for part in self._tabs[tab].parts:
            if part.name not in self._children:
                self.hold(part.name, part.make())
