"""A running class at the desk: pause and pace, the wall, the projector, and who is here."""

import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
import segno
import traitlets

from dcode import words
from dcode.classroom.class_list import Pupil
from dcode.classroom.leading import served_screens, together
from dcode.classroom.leading.classwork import Classwork
from dcode.classroom.leading.orders import NONE, TOGETHER, ClassNotes, Orders
from dcode.classroom.leading.presence import Presence
from dcode.classroom.leading.roster import Roster, in_order
from dcode.classroom.leading.watching import Watcher
from dcode.classroom.lessons import course
from dcode.classroom.lessons.outline import Item, LessonScreen
from dcode.classroom.routes.resuming import Record
from dcode.errors import BadInput
from dcode.files import own
from dcode.files.records import MAX_NAME, same_name, tidy_name
from dcode.ui.base import Widget, gesture

LONGEST_STOP = 60  # seconds
CRASHED = "The link has stopped by itself. Start it again as before, and pupils keep their code and names."
TOGETHER_SCREEN = LessonScreen(0, "Decode it together", [], [Item("room", TOGETHER, "", {})])


class ClassLeader(Widget):
    """All that it orders is in the class's notes, so a desk that is opened afresh carries on."""

    script = "classroom/leading/class_leader.js"
    label = "Your class"

    wall: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)  # too big to send with every change

    def __init__(
        self,
        home: Path,
        record: Record,
        notes: ClassNotes,
        on_end: Callable[[tuple[str, Roster, str] | None, str], None],
    ) -> None:
        self._home, self._record, self._notes, self._on_end = home, record, notes, on_end
        self._link, self._server = notes.read("presence"), psutil.Process(record.pid)
        self._work, self._watcher = Classwork(home), Watcher()
        self._hide = own.read(home, "wall").get("hide") is True
        self._stopping = 0.0  # since when
        self._reopen: tuple[str, Roster, str] | None = None
        self._ours = {one.notebook: one for one in course.lessons()}
        self._way_in = self._describe_link()
        notes.order()  # from now on the class is led
        self._screen = (self._orders.pace or [1])[0]
        super().__init__()
        self.look()

    @gesture
    def look(self) -> None:
        """The browser asks for this again and again."""
        if not self._link_lives:
            ended = self._stopping or own.read(self._home, f"class-{self._record.port}").get("stopped")
            self._on_end(self._reopen, "" if ended else CRASHED)
        elif not self._stopping:
            self._draw()
        elif time.time() - self._stopping > LONGEST_STOP:
            self._server.kill()

    @gesture
    def pause(self, on: bool) -> None:
        self._order(paused=bool(on))

    @gesture
    def read_aloud(self, on: bool) -> None:
        self._order(aloud=bool(on))

    @gesture
    def pace(self, first: int, last: int) -> None:
        if not (type(first) is type(last) is int and 1 <= first <= last <= self._last_screen):
            raise BadInput("Choose a screen of this lesson.")
        self._turn_to(first)
        self._order(pace=[first, last], paused=False, **self._without_secret())

    @gesture
    def free(self) -> None:
        self._order(pace=[], paused=False, **self._without_secret())

    @gesture
    def view(self, screen: int) -> None:
        self._turn_to(max(1, min(int(screen), self._last_screen)))
        self._draw()

    @gesture
    def switch(self, lesson: str) -> None:
        """Take the class to the start of another lesson."""
        if lesson not in dict(self._lessons()):
            raise BadInput("The link does not have that lesson.")
        self._screen = 1
        self._watcher.pick([])
        self._order(
            lesson=lesson, pace=[1, 1], paused=False, shared=[], secret=[], projector={"show": "blank"}
        )

    @gesture
    def hide(self, names: bool) -> None:
        self._hide = bool(names)
        own.write(self._home, "wall", {"hide": self._hide})
        self._draw()

    @gesture
    def pick(self, id: str, on: bool) -> None:
        others = [one for one in self._watcher.picks if one != id]
        self.pick_only([*others, id] if on else others)

    @gesture
    def pick_only(self, ids: list[str]) -> None:
        self._watcher.pick(ids)
        self._draw()

    @gesture
    def project(self, show: str, key: str = "") -> None:
        if show not in ("join", "blank", "work", "pool", "secret"):
            raise BadInput("The projector cannot show that.")
        names = [*self._presence.joined, *(one.name for one in self._roster.members)]
        self._order(
            projector=self._watcher.for_projector(names) if show == "work" else {"show": show, "key": key}
        )

    @gesture
    def share(self, key: str, on: bool) -> None:
        """Show pupils an item's pooled data, or take it away again."""
        self._order(shared=[*(one for one in self._orders.shared if one != key), *[str(key)] * bool(on)])

    @gesture
    def let_go(self, name: str) -> None:
        self._order(released=self._orders.released | {str(name): time.time()})

    @gesture
    def add_pupil(self, name: str) -> None:
        """For this class only: a kept list stays as it is."""
        if not 0 < len(name := tidy_name(name)) <= MAX_NAME:
            raise BadInput(f"Type a name of up to {MAX_NAME} letters.")
        if self._roster.members_of(name):
            raise BadInput(f"{name} is on the list already.")
        self._order(pupils=Roster([*self._roster.pupils, Pupil(name)]).to_json())

    @gesture
    def decode(self, message: str, cards: int, level: int) -> None:
        presence = self._presence
        devices = {device.name for device in presence.devices.values()} & {*presence.pupils}
        secret = together.new_secret(message, int(cards), int(level), len(devices))
        self._order(secret=list(secret), paused=False, projector={"show": "secret"})

    @gesture
    def end_decoding(self) -> None:
        self._order(**self._without_secret())

    @gesture
    def stop(self, reopen: bool = False) -> None:
        """With `reopen`, it starts again open to the network."""
        if self._stopping:
            return
        ours = self._ours.get(self._today(self._orders))
        first = self._record.lesson  # a teacher's own must be served again, to stay on offer
        lesson = ours.number if ours and (not first or course.is_number(first)) else first
        language = self._record.language or words.ENGLISH
        self._reopen = (lesson, self._roster, language) if reopen and lesson else None
        try:
            self._notes.order(stop=True)
        except BadInput:  # even on a full disk, the link must close
            self._server.terminate()
        self._stopping, self.state = time.time(), self.state | {"stopping": True}

    @property
    def _link_lives(self) -> bool:
        with suppress(psutil.Error):
            return bool(self._server.is_running() and self._server.status() != psutil.STATUS_ZOMBIE)
        return False

    @property
    def _orders(self) -> Orders:
        return self._notes.orders() or NONE

    @property
    def _roster(self) -> Roster:
        return Roster.from_json(self._orders.pupils)

    @property
    def _presence(self) -> Presence:
        return Presence(self._notes.read("presence"))

    @property
    def _last_screen(self) -> int:
        return len(self._screens_of(self._today(self._orders)))

    def _today(self, orders: Orders) -> str:
        return str(orders.lesson or self._link["today"] or "")

    def _screens_of(self, lesson: str) -> list[LessonScreen]:
        return served_screens.screens_of(Path(tempfile.gettempdir(), self._record.scratch), lesson)

    def _turn_to(self, screen: int) -> None:
        if screen != self._screen:
            self._screen = screen
            self._watcher.pick([])

    def _order(self, **changes: Any) -> None:
        if not self._stopping:
            self._notes.order(**changes)
            self._draw()

    def _without_secret(self) -> dict[str, Any]:
        shown = self._orders.projector
        return {"secret": [], "projector": {"show": "blank"} if shown.get("show") == "secret" else shown}

    def _describe_link(self) -> dict[str, Any]:
        record, address = self._record, self._link["address"]
        link = f"http://{address}/?token={record.code}"
        return {
            "address": address,
            "code": " ".join(record.code[n : n + 4] for n in range(0, len(record.code), 4)),
            "qr": segno.make_qr(link).svg_data_uri(light="white", omitsize=True, border=2),
            "projector": f"http://127.0.0.1:{record.port}/projector?key={record.desk_key}",
            "try": f"http://127.0.0.1:{record.port}/try?token={record.code}&key={record.desk_key}",
            "reach": "here"
            if not record.for_class
            else "nobody"
            if address.startswith("127.")
            else "network",
        }

    def _lessons(self) -> list[tuple[str, str]]:
        ours = [(notebook, f"{one.number} {one.title}") for notebook, one in self._ours.items()]
        if (first := self._link["today"]) and first not in dict(ours):
            screens = self._screens_of(first)
            return [(first, screens[0].heading if screens and screens[0].heading else first), *ours]
        return ours

    def _draw(self) -> None:
        orders, presence = self._orders, self._presence
        roster, today = Roster.from_json(orders.pupils), self._today(orders)
        names = sorted(presence.pupils, key=in_order)
        work, screens, secret = self._work.of(names), self._screens_of(today), orders.together
        called = {name: f"Pupil {n}" if self._hide else name for n, name in enumerate(presence.pupils, 1)}
        here = [device for device in presence.devices.values() if device.name in called and device.here]
        ours = self._ours.get(today)
        self.state = {
            "link": self._way_in,
            "lessons": self._lessons(),
            "lesson": today,
            "paused": orders.paused,
            "aloud": orders.aloud,
            "pace": orders.pace,
            "screen": self._screen,
            "screens": [
                [one.heading, sum((device.lesson, device.screen) == (today, one.number) for device in here)]
                for one in screens
            ],
            "tips": ours.guide.pauses if ours else (),
            "hide": self._hide,
            "picks": [[id, seen.tile.work] for id, seen in self._watcher.picks.items()],
            "projector": {"show": orders.projector.get("show"), "key": orders.projector.get("key")},
            "shared": orders.shared,
            "secret": secret and secret._asdict() | {"solved": together.solved(secret, work.values())},
            "stopping": False,
            **self._who(presence, roster, called, today),
        }
        shown = (
            TOGETHER_SCREEN if secret else next((one for one in screens if one.number == self._screen), None)
        )
        self.wall = self._watcher.wall(shown, work, called) if shown else {"parts": [], "works": {}}

    def _who(self, presence: Presence, roster: Roster, called: dict[str, str], today: str) -> dict[str, Any]:
        held = {same_name(device.name): device for device in presence.devices.values() if device.name}
        joined = []
        for name in sorted(called, key=lambda name: in_order(called[name])):
            if device := held.get(same_name(name)):
                elsewhere = device.lesson not in (today, TOGETHER)
                where = "away" if not device.here else "not in the lesson" if elsewhere else ""
                joined.append([name, called[name], where])
        taken = presence.taken(roster)
        missing = sorted((one.name for one in roster.members if one not in taken), key=in_order)
        counted = len(taken) + sum(not roster.members_of(name) for name, *_ in joined)
        return {
            "joined": joined,
            "missing": [] if self._hide else missing,
            "count": [counted, counted + len(missing) if roster else None],
        }
