"""The desk's Lead tab: choose a lesson and a class list, start the link, and stop it again."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dcode import words
from dcode.classroom.desk.desk import ListTaker
from dcode.classroom.desk.own_choices import notebooks_here
from dcode.classroom.leading import launching, roster
from dcode.classroom.leading.orders import ClassNotes
from dcode.classroom.leading.roster import Roster
from dcode.classroom.lessons import course
from dcode.errors import BadInput
from dcode.files import own, progress
from dcode.files.records import tidy_name
from dcode.ui.base import gesture

if TYPE_CHECKING:
    from dcode.classroom.leading.class_leader import ClassLeader

NO_LIST, NEW_LIST, KEPT = "none", "new", "kept "  # a kept list's title follows
ON_A_HUB = "Leading is for the class link. It is not offered on a hub, where many classes share a folder."

# A reload makes a new desk in the same kernel, which must know of a class that is still starting.
_launches: dict[Path, launching.Launch] = {}


class LeadDesk(ListTaker):
    """While a class of this teacher's runs, however it was started, a ClassLeader takes the form's place."""

    script = "classroom/leading/lead_desk.js"
    label = "Lead a class"

    def __init__(self) -> None:
        self._home = progress.home()
        self._leader: ClassLeader | None = None
        last = own.read(self._home, "leading")
        last = {key: last.get(key) for key in ("lesson", "list", "language")}
        last["language"] = last["language"] or words.default()
        super().__init__({"last": last, "languages": list(words.languages().items()), "failure": ""})
        self._show("choosing")
        try:
            self.look()
        except BadInput as error:
            self.state = self.state | {"phase": "unable", "failure": str(error)}

    @gesture
    def look(self) -> None:
        """The browser asks every second, except while a ClassLeader is doing so."""
        if "JUPYTERHUB_USER" in os.environ:
            raise BadInput(ON_A_HUB)
        if self._leader is not None:
            return
        if found := launching.running(self._home):
            self._lead(*found[0])
        elif (launch := _launches.get(self._home)) is None:
            self._show("choosing", self.state["failure"])
        elif failure := launch.failure():
            del _launches[self._home]
            self._show("choosing", failure)
        else:
            self._show("starting")

    @gesture
    def start(
        self,
        lesson: str,
        list: str = NO_LIST,
        keep_as: str | None = None,
        network: bool = False,
        language: str = words.ENGLISH,
    ) -> None:
        """`keep_as` is the title under which to keep a new list. Without it, the list ends with the class."""
        self.look()
        if self.state["phase"] != "choosing":
            return
        if lesson not in dict(self._lessons()):
            raise BadInput("That lesson is no longer there. Choose another.")
        pupils, language = self._roster(list), words.language_named(language)
        if list == NEW_LIST and keep_as is not None:
            list = KEPT + self._keep(tidy_name(keep_as)[:60] or "My class", pupils)
        elif list.startswith(KEPT):
            roster.keep(self._home, list.removeprefix(KEPT), pupils)  # now the last used
        last = {"lesson": lesson, "list": NO_LIST if list == NEW_LIST else list, "language": language}
        own.write(self._home, "leading", last)
        self.state = self.state | {"last": last}
        self._begin(lesson, pupils, language, network=network is True)

    @gesture
    def cancel(self) -> None:
        if launch := _launches.pop(self._home, None):
            launch.cancel()
            self._show("choosing")

    @gesture
    def forget(self, list: str) -> None:
        roster.keep(self._home, list.removeprefix(KEPT), None)
        self._show("choosing")

    def _list_changes(self) -> None:
        self.state = self.state | {"failure": ""}

    def _roster(self, list: str) -> Roster:
        if list == NO_LIST:
            return Roster()
        kept = roster.kept(self._home).get(list.removeprefix(KEPT))
        if not (chosen := Roster(self._roll.pupils()) if list == NEW_LIST else kept):
            raise BadInput("There is nobody on that list. Paste the names, or let pupils type their own.")
        return chosen

    def _keep(self, title: str, pupils: Roster) -> str:
        """Another class's list is never replaced."""
        taken = {name for name, one in roster.kept(self._home).items() if one.pupils != pupils.pupils}
        titles = (title, *(f"{title} ({n})" for n in range(2, len(taken) + 2)))
        roster.keep(self._home, free := next(one for one in titles if one not in taken), pupils)
        return free

    def _begin(self, lesson: str, pupils: Roster, language: str, *, network: bool) -> None:
        _launches[self._home] = launching.Launch(self._home, lesson, pupils, language, network=network)
        self._show("starting")

    def _lead(self, record: Any, notes: ClassNotes) -> None:
        from dcode.classroom.leading.class_leader import ClassLeader  # which needs the link's own libraries

        _launches.pop(self._home, None)
        self._leader = ClassLeader(self._home, record, notes, on_end=self._ended)
        self.hold("leader", self._leader)
        self._show("leading")

    def _ended(self, reopen: tuple[str, Roster, str] | None, failure: str) -> None:
        """With `reopen`, a lesson, its class and their language start again, open to the network."""
        self._leader = None
        self.hold("leader", None)
        self._show("choosing", failure)
        if reopen:
            self._begin(*reopen, network=True)

    def _lessons(self) -> list[tuple[str, str]]:
        return [
            *((str(Path.cwd() / name), f"{title} ({name})") for name, title in notebooks_here().items()),
            *((one.number, f"{one.number} {one.title} ({one.ages}+)") for one in course.lessons()),
        ]

    def _show(self, phase: str, failure: str = "") -> None:
        lists = [[KEPT + title, title, len(one.members)] for title, one in roster.kept(self._home).items()]
        self.state = self.state | {
            "phase": phase,
            "failure": failure,
            "lessons": self._lessons(),
            "lists": lists,
        }
