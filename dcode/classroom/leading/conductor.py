"""The link's side of leading: it carries out the teacher's orders, and tells the desk who is here."""

import hashlib
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dcode import words
from dcode.classroom.leading import pooling, together
from dcode.classroom.leading.classwork import Classwork
from dcode.classroom.leading.orders import NONE, TOGETHER, ClassNotes
from dcode.classroom.leading.presence import Presence
from dcode.classroom.leading.pupil_languages import PupilLanguages
from dcode.classroom.leading.roster import Roster
from dcode.classroom.lessons.outline import Item, LessonScreen
from dcode.errors import BadInput
from dcode.files.records import Progress
from dcode.words import say


class Conductor:
    """`about` is what the desk must know of the link, and `screens` gives a notebook's outline."""

    def __init__(
        self,
        home: Path,
        notes: ClassNotes,
        about: dict[str, Any],
        screens: Callable[[str], list[LessonScreen]],
        language: str = "",
    ) -> None:
        self.notes, self._about, self._screens = notes, about, screens
        self.presence, self._work = Presence(notes.read("presence")), Classwork(home)
        self.orders, self.roster, self.led = NONE, Roster(), False
        self._written: dict[str, Any] = {}
        self._ended = False
        self.languages = PupilLanguages(home, language)
        self._pupils: list[Progress] = []
        self._pooled: dict[str, Item] = {}
        self._pools: dict[tuple[str, str], tuple[pooling.Pool, str]] = {}  # by key and language
        self._cards = 0  # solved towards the secret message

    @property
    def today(self) -> str:
        """The notebook that the link leads to, if any."""
        ordered = self.orders.lesson
        return str(ordered if ordered in self._about["notebooks"] else self._about["today"] or "")

    @property
    def held(self) -> str:
        """The notebook that pupils may not leave, if any."""
        return TOGETHER if self.orders.secret else self.today if self.orders.pace else ""

    def begin_with(self, pupils: list[Any]) -> None:
        """A class from the desk. One that carries on with its lesson after a crash keeps its orders."""
        before = self.notes.orders()
        same = before and (before.lesson or self.notes.read("presence").get("today")) == self._about["today"]
        orders = before if before and same else NONE
        self.notes.write("orders", orders._replace(lesson="", pupils=pupils, stop=False)._asdict())
        self.roster = Roster.from_json(pupils)  # even if that could not be written

    def listen(self) -> list[str]:
        """Take in the latest orders. Returns the seats whose names the teacher has let go."""
        orders = self.notes.orders()
        if orders is None or orders == self.orders and self.led:
            return []
        let_go = orders.released.items() - self.orders.released.items()
        self.orders, self.roster, self.led = orders, Roster.from_json(orders.pupils), True
        seats = [seat for name, when in let_go for seat in self.presence.release(name, when)]
        self.take_stock()
        return seats

    def take_stock(self) -> None:
        """Pool what is on show, and tell the desk of any change in who is where."""
        orders = self.orders
        wanted = [*orders.shared, orders.projector.get("key")]
        if any(wanted) or orders.secret:
            self._pupils = list(self._work.of(self.presence.pupils).values())
            items = {item.key: item for screen in self._screens(self.today) for item in screen.items[::-1]}
            self._pooled = {key: i for key, i in items.items() if key in wanted and pooling.can_pool(i)}
            self._pools = {}
            self._cards = together.solved(secret, self._pupils) if (secret := orders.together) else 0
        self.presence.call_the_roll()
        note = self._about | self.presence.to_json() | {"pid": os.getpid()}
        if note != self._written and not self._ended:
            self.notes.write("presence", note)
            self._written = note

    def end(self) -> None:
        """The class list and the names last only as long as the class."""
        self._ended = True
        self.notes.forget()

    def claim(self, seat: str, labels: list[str]) -> str:
        """The name under which one pupil of the list, or a pair, will play at this seat."""
        members = [one for one in self.roster.members if one.label in labels]
        if not 1 <= len(members) == len(labels) <= 2:
            raise BadInput(say("Tap two names, and then Go.") if labels[2:] else say("Tap your name."))
        if gone := sorted(self.presence.taken(self.roster, but=seat) & {*members}):
            raise BadInput(
                say("{name} has already joined. If that is you, tell your teacher.", name=gone[0].label)
            )
        return self.roster.playing_as(members)

    def admits(self, seat: str, name: str) -> bool:
        """Whether this seat still holds the name that its browser remembers."""
        if seat not in self.presence.devices and not self.roster:  # it joined before the link started again
            self.presence.enter(seat, name)
        return seat in self.presence.devices and self.presence.devices[seat].name == name

    def level_of(self, name: str) -> int:
        """A pair takes the lower of its levels."""
        usual = secret.level if (secret := self.orders.together) else 1
        return min((one.level or usual for one in self.roster.members_of(name)), default=usual)

    def for_pupil(self, seat: str, lesson: str, screen: int, has: str, language: str) -> dict[str, Any]:
        """What a page on this screen must do and show. It `has` some pools already, by their digest."""
        self.presence.hear(seat, lesson, screen)
        orders, device, secret = self.orders, self.presence.devices.get(seat), self.orders.together
        here = self._screens(lesson)[screen - 1 : screen] if lesson == self.today and orders.shared else []
        shown = [
            (self._pool(item.key, language), item.cell)
            for one in here
            for item in one.items
            if item.key in orders.shared and item.key in self._pooled and pooling.can_pool(item)
        ]
        digest = "".join(digest + cell for (_, digest), cell in shown)
        return {
            "led": self.led,
            "ended": self._ended,
            "go": self.sent_to(lesson) if device is None or device.name else "/name",
            "paused": orders.paused,
            "aloud": orders.aloud,
            "held": bool(self.held),
            "pace": orders.pace if lesson == self.held != TOGETHER else [],
            "cards": [self._cards, secret.goal] if secret and lesson == TOGETHER else None,
            "digest": digest,
            "pools": None if digest == has else [pool | {"cell": cell} for (pool, _), cell in shown],
        }

    def for_projector(self) -> dict[str, Any]:
        shown, secret = self.orders.projector, self.orders.together
        if shown.get("show") == "pool" and shown.get("key") in self._pooled:
            return {"show": "pool", "pool": self._pool(shown["key"], words.ENGLISH)[0]}
        if shown.get("show") == "secret" and secret:
            return {"show": "secret", **together.uncovered(secret, self._cards)}
        return shown if shown.get("show") in ("join", "work") else {"show": "blank"}

    def sent_to(self, lesson: str) -> str:
        """Where a pupil must go from this notebook, if they may not stay."""
        if self.held:
            return "" if lesson == self.held else f"/lessons/{self.held}"
        return "/" if lesson == TOGETHER else ""

    def _pool(self, key: str, language: str) -> tuple[pooling.Pool, str]:
        """With its digest. It is made once for all the pages that are in this language."""
        if (key, language) not in self._pools:
            with words.speaking(language):
                pool = pooling.pool(self._pooled[key], self._pupils)
            self._pools[key, language] = pool, _digest(pool)
        return self._pools[key, language]


def _digest(pool: pooling.Pool) -> str:
    return hashlib.sha256(json.dumps(pool).encode()).hexdigest()[:12]
