"""One kernel for each browser, and no more browsers than the teacher's computer can carry."""

from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError

OPENING = ""  # stands in for the id of a kernel that has not yet started


class Seats(AsyncMappingKernelManager):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._seats: dict[str, str] = {}

    async def take(self, seat: str, places: int) -> bool:
        """Hold a place for this browser, closing the lesson that it had open. False if there is no room."""
        self._seats = {
            who: kernel for who, kernel in self._seats.items() if kernel == OPENING or kernel in self
        }
        if seat not in self._seats and len(self._seats) >= places:
            return False
        before, self._seats[seat] = self._seats.get(seat, OPENING), OPENING
        await self._close(before)
        return True

    def give_up(self, seat: str) -> None:
        """Free a place whose kernel never started."""
        if self._seats.get(seat) == OPENING:
            del self._seats[seat]

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        """Voilà hands on a page's query string, which `LessonPage` has filled with the seat and the name."""
        visitor = dict(parse_qsl(options["env"]["QUERY_STRING"]))
        options["env"]["DCODE_PUPIL"] = visitor["name"]
        kernel: str = await super().start_kernel(**options)
        # A double tap starts two kernels for one seat. The later one keeps it.
        before, self._seats[visitor["seat"]] = self._seats.get(visitor["seat"], OPENING), kernel
        await self._close(before)
        return kernel

    async def _close(self, kernel: str) -> None:
        if kernel in self:
            with suppress(HTTPError, KeyError):  # the page closes its own kernel too, when it can
                await self.shutdown_kernel(kernel, now=True)  # type: ignore[no-untyped-call]
