"""Kernels that are started before anyone asks for them, so that a whole class can open a lesson at once."""

import asyncio
import math
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import psutil

from dcode.errors import BadInput

if TYPE_CHECKING:
    from dcode.classroom.routes.seats import Seats

FOR_A_PLACE = 150_000_000  # bytes: what the manual tells a teacher to allow for each of --pupils
LEFT_FREE = 1_000_000_000  # bytes, for the teacher's other programs
QUIET_SECONDS = 2  # after a lesson has opened, while its page is fetching its widgets
MOST_AT_ONCE = 4
WEIGH_EVERY_SECONDS = 5


def most_allowed() -> int:
    """What DCODE_WARM says, if it is set."""
    asked = os.environ.get("DCODE_WARM", "").strip()
    if not re.fullmatch("[0-9]{0,9}", asked):
        raise BadInput(f"DCODE_WARM is the most kernels to keep warm, such as 0 or 10, not {asked!r}.")
    return int(asked) if asked else sys.maxsize


def memory_to_spare(places: int) -> int:
    """Bytes that the kernels may still take: negative if they have too much."""
    used = 0
    for kernel in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            used += kernel.memory_info().rss
    return int(min(places * FOR_A_PLACE - used, psutil.virtual_memory().available - LEFT_FREE))


class Spares:
    """Each is nobody's, has run no lesson, and leaves here once: to a pupil, or to be closed."""

    def __init__(self, seats: "Seats") -> None:
        self._seats = seats
        self.ready: list[str] = []
        self._warming: set[asyncio.Task[None]] = set()
        self._openings = 0
        self._not_before = 0.0
        self._failures = 0
        self._room, self._weigh_at = 0, 0.0  # how many the memory allows, and when to look again

    def __len__(self) -> int:
        return len(self.ready) + len(self._warming)

    async def take(self) -> str | None:
        """The id of a warm kernel, if there is one."""
        while self.ready:
            if await self._is_alive(kernel := self.ready.pop(0)):
                return kernel
            await self._seats.close(kernel)
        return None

    @contextmanager
    def standing_back(self) -> Iterator[None]:
        """No kernel begins to warm while a pupil is waiting for a lesson."""
        self._openings += 1
        try:
            yield
        finally:
            self._openings -= 1
            self._wait(QUIET_SECONDS)

    async def tend(self, wanted: int, places: int) -> None:
        """Take a step towards having `wanted`, as far as the memory for so many `places` allows."""
        for kernel in list(self.ready):
            if not await self._is_alive(kernel) and kernel in self.ready:
                self.ready.remove(kernel)
                await self._seats.close(kernel)
        if self._openings and wanted:
            return
        # Pupils who are playing keep all the processors but one.
        at_once = 1 if self._seats.seated() else min(os.cpu_count() or 1, MOST_AT_ONCE)
        may_start = at_once - len(self._warming) if time.monotonic() >= self._not_before else 0
        if (may_start > 0 and len(self) < wanted) or (self.ready and time.monotonic() >= self._weigh_at):
            self._room = len(self.ready) + memory_to_spare(places) // FOR_A_PLACE
            self._weigh_at = time.monotonic() + WEIGH_EVERY_SECONDS
        wanted = max(0, min(wanted, self._room))
        for _ in range(min(wanted - len(self), may_start)):
            self._warming.add(task := asyncio.create_task(self._warm_one()))
            task.add_done_callback(self._warming.discard)
        self.ready, extra = self.ready[:wanted], self.ready[wanted:]
        await asyncio.gather(*map(self._seats.close, extra))

    async def close(self) -> None:
        """Without the usual goodbyes, since they hold no work."""
        self._wait(math.inf)
        for task in self._warming:
            task.cancel()
        await asyncio.gather(*self._warming, return_exceptions=True)
        await self.tend(0, 0)

    async def _warm_one(self) -> None:
        kernel, starting = "", asyncio.create_task(self._seats.start_for_nobody())
        try:
            # Jupyter would lose track of a process whose start was cut short.
            kernel = await asyncio.shield(starting)
            await self._seats.kernel(kernel).warm_up()
        except asyncio.CancelledError:
            await self._seats.close(await starting)
            raise
        except Exception as error:  # pupils still get kernels, though cold ones
            self._failures += 1
            self._wait(2 ** min(self._failures, 10))
            self._seats.log.warning("A kernel did not warm up: %s", error)
            await self._seats.close(kernel)
        else:
            self._failures = 0
            self.ready.append(kernel)

    async def _is_alive(self, kernel: str) -> bool:
        return kernel in self._seats and await self._seats.kernel(kernel).is_alive()

    def _wait(self, seconds: float) -> None:
        self._not_before = max(self._not_before, time.monotonic() + seconds)
