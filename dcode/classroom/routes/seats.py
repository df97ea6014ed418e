"""One kernel for each browser, and no more browsers than the teacher's computer can carry."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError

from dcode.files.last_pupil import LONG_GAP

# These stand in for the id of a kernel.
OPENING = ""  # it has not yet started
KEPT = "kept"  # there is none just now, but the place waits as long as an idle page's would


class Seats(AsyncMappingKernelManager):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._seats: dict[str, str] = {}
        self._used: dict[str, float] = {}
        self.changed: Callable[[], None] = lambda: None

    def restore(self, used: dict[str, float], seated: Iterable[str]) -> None:
        """Take over from a server that has stopped."""
        self._used, self._seats = dict(used), dict.fromkeys(seated, KEPT)

    def used(self) -> dict[str, float]:
        """When each browser last opened a page or made a move."""
        for seat, kernel in self._seats.items():
            if kernel in self and (active := getattr(self.get_kernel(kernel), "last_activity", None)):
                self._used[seat] = max(self._used.get(seat, 0), active.timestamp())
        return dict(self._used)

    def away(self, seat: str) -> float:
        return abs(time.time() - self.used().get(seat, 0))

    def seated(self) -> list[str]:
        """The browsers that hold a place."""
        return [
            seat
            for seat, kernel in self._seats.items()
            if kernel == OPENING
            or kernel in self
            or (kernel == KEPT and self.away(seat) < self.cull_idle_timeout)
        ]

    def in_doubt(self, seat: str) -> bool:
        """Whether another child may have picked this browser up."""
        return self.away(seat) > LONG_GAP

    def note_use(self, seat: str) -> None:
        self._used[seat] = time.time()
        self.changed()

    async def close_lesson(self, seat: str) -> None:
        """Close this browser's lesson, in whichever tab it is, and keep the place for the next pupil."""
        if (kernel := self._seats.get(seat, OPENING)) in self:
            self._seats[seat] = KEPT
            await self._close(kernel)

    async def take(self, seat: str, places: int) -> bool:
        """Hold a place for this browser, closing the lesson that it had open. False if there is no room."""
        self._seats = {who: self._seats[who] for who in self.seated()}
        if seat not in self._seats and len(self._seats) >= places:
            return False
        before, self._seats[seat] = self._seats.get(seat, OPENING), OPENING
        self.note_use(seat)
        await self._close(before)
        return True

    def give_up(self, seat: str) -> None:
        """Free a place whose kernel never started."""
        if self._seats.get(seat) == OPENING:
            del self._seats[seat]

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        """Voilà hands on a page's query string, in which `LessonPage` has put what it knows of the pupil."""
        visitor = dict(parse_qsl(options["env"]["QUERY_STRING"]))
        options["env"]["DCODE_PUPIL"] = visitor["name"]
        options["env"]["DCODE_LEVEL"] = visitor["level"]
        options["env"]["DCODE_LANGUAGE"] = visitor["language"]
        options["env"]["DCODE_LESSON_LANGUAGE"] = visitor.get("only", "")
        kernel: str = await super().start_kernel(**options)
        # A double tap starts two kernels for one seat. The later one keeps it.
        before, self._seats[visitor["seat"]] = self._seats.get(visitor["seat"], OPENING), kernel
        await self._close(before)
        return kernel

    async def _close(self, kernel: str) -> None:
        if kernel in self:
            with suppress(HTTPError, KeyError):  # the page closes its own kernel too, when it can
                await self.shutdown_kernel(kernel, now=True)  # type: ignore[no-untyped-call]
