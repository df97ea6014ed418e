"""Who has joined a class, which device holds each name, and where each is in the lesson."""

import time
from contextlib import suppress
from typing import Any, NamedTuple

from dcode.classroom.leading.roster import Member, Roster
from dcode.files.records import same_name, tidy_name
from dcode.files.tries import ON_THE_LINK

AWAY = 6  # seconds with no word from a page, which asks for the teacher's orders every second
MISTAKE = 60  # a name that is given up within these seconds was tapped by mistake


class Device(NamedTuple):
    name: str  # empty once it has been let go
    since: float
    lesson: str = ""
    screen: int = 0
    here: bool = True


class Presence:
    def __init__(self, note: dict[str, Any]) -> None:
        self.devices: dict[str, Device] = {}  # by seat
        self.joined: list[str] = []  # even those who have since passed their tablet on
        self._heard: dict[str, float] = {}
        with suppress(LookupError, TypeError, ValueError, AttributeError, OverflowError):
            self.devices, self.joined = (
                {
                    seat: Device(str(name), float(since), str(lesson), int(screen), bool(here))
                    for seat, (name, since, lesson, screen, here) in note["devices"].items()
                },
                [tidy_name(str(name)) for name in note["joined"]],
            )

    @property
    def pupils(self) -> list[str]:
        """A teacher who is trying the link is the class only until someone else joins."""
        return [name for name in self.joined if name != ON_THE_LINK] or self.joined

    def to_json(self) -> dict[str, Any]:
        devices = {seat: list(device) for seat, device in self.devices.items()}
        return {"devices": devices, "joined": list(self.joined)}

    def taken(self, roster: Roster, *, but: str = "") -> set[Member]:
        """The pupils whose names are held, by any seat `but` this one."""
        held = (device.name for seat, device in self.devices.items() if seat != but and device.name)
        return {member for name in held for member in roster.members_of(name)}

    def enter(self, seat: str, name: str) -> None:
        before = self.devices.get(seat)
        if before is None or before.name != name:
            self.devices[seat] = Device(name, time.time())
            if before and time.time() - before.since < MISTAKE:
                self._drop(before.name)
        self._heard[seat] = time.monotonic()
        if name and same_name(name) not in map(same_name, self.joined):
            self.joined.append(name)

    def hear(self, seat: str, lesson: str, screen: int) -> None:
        if seat in self.devices:
            self.devices[seat] = self.devices[seat]._replace(lesson=lesson, screen=screen)
            self._heard[seat] = time.monotonic()

    def release(self, name: str, when: float) -> list[str]:
        """Take a name from the seats that held it then, and return them. Whoever takes it later keeps it."""
        holders = {s: d for s, d in self.devices.items() if same_name(d.name) == same_name(name)}
        seats = [seat for seat, device in holders.items() if device.since <= when]
        for seat in seats:
            self.enter(seat, "")
        self._drop(name)
        return seats

    def _drop(self, name: str) -> None:
        """From the class, unless some device still holds it."""
        if all(same_name(device.name) != same_name(name) for device in self.devices.values()):
            self.joined = [one for one in self.joined if same_name(one) != same_name(name)]

    def call_the_roll(self) -> None:
        now = time.monotonic()
        for seat, device in self.devices.items():
            self.devices[seat] = device._replace(here=now - self._heard.get(seat, -AWAY) < AWAY)
