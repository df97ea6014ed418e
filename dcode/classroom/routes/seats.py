"""One kernel for each browser, and no more browsers than the teacher's computer can carry."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, cast

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from tornado.web import HTTPError

from dcode.classroom.routes.kernels import LessonKernel
from dcode.classroom.routes.spares import Spares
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
        self.spares = Spares(self)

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
            await self.close(kernel)

    async def take(self, seat: str, places: int) -> bool:
        """Hold a place for this browser, closing the lesson that it had open. False if there is no room."""
        self._seats = {who: self._seats[who] for who in self.seated()}
        if seat not in self._seats and len(self._seats) >= places:
            return False
        before, self._seats[seat] = self._seats.get(seat, OPENING), OPENING
        self.note_use(seat)
        await self.close(before)
        return True

    def give_up(self, seat: str) -> None:
        """Free a place whose kernel never started."""
        if self._seats.get(seat) == OPENING:
            del self._seats[seat]

    async def kernel_for(self, seat: str) -> LessonKernel:
        """Warm if possible. It is this browser's from now on, and has yet to be told whose it is."""
        kernel = self.kernel(await self.spares.take() or await self.start_for_nobody())
        kernel.last_activity = datetime.now(UTC)  # or a long wait among the spares would count as idleness
        # A double tap takes two kernels for one seat. The later one keeps it.
        before, self._seats[seat] = self._seats.get(seat, OPENING), str(kernel.kernel_id)
        await self.close(before)
        return kernel

    async def start_for_nobody(self) -> str:
        kernel: str = await self.start_kernel(path=ApiPath(""))
        return kernel

    def kernel(self, kernel: str) -> LessonKernel:
        return cast(LessonKernel, self.get_kernel(kernel))

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id in self and kernel_id not in self.spares.ready:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]

    async def shutdown_all(self, now: bool = False) -> None:  # type: ignore[override]
        """Jupyter's own goodbye makes a kernel that is in the middle of a cell print a traceback."""
        await asyncio.gather(*map(self.close, self.list_kernel_ids()))
        await super().shutdown_all(now)

    async def close(self, kernel: str) -> None:
        if kernel in self:
            with suppress(HTTPError, KeyError):  # the page closes its own kernel too, when it can
                # Jupyter would interrupt it first, and one that is still starting would print a traceback.
                if provisioner := self.kernel(kernel).provisioner:
                    await provisioner.kill()
                await self.shutdown_kernel(kernel, now=True)  # type: ignore[no-untyped-call]
