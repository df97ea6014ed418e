"""Voilà, bent to a class: only our pages, a record kept as it runs, and a clean stop on every system."""

import asyncio
import json
import os
import signal
import time
from pathlib import Path
from typing import Any

import psutil
from tornado.ioloop import PeriodicCallback
from traitlets.config import Config

from dcode.classroom.leading.conductor import Conductor
from dcode.classroom.leading.launching import CLASS_LIST, OWNER
from dcode.classroom.routes import led_pages, live_lesson, open_files, pages, resuming, signing_in, visitors
from dcode.classroom.routes.kernels import PATIENCE
from dcode.classroom.routes.seats import Seats
from dcode.ui.shims.voila_server import LivePages, OpenVoila

SAVE_EVERY_MS, STOCK_EVERY_MS, OBEY_EVERY_MS, WARM_EVERY_MS = 30_000, 500, 200, 200
FAREWELL_SECONDS = 3  # in which even a slow page hears that the class has ended


class ClassServer(OpenVoila):
    """Serves until Ctrl+C, SIGTERM or the desk's Stop. After any other end, the class may go on."""

    templates = pages.TEMPLATES
    home: Path
    record: resuming.Record
    conductor: Conductor
    places: int
    most_warm: int
    class_is_coming: bool

    def routes(self, needed: list[Any]) -> list[Any]:
        return [
            ("/", visitors.Door),
            ("/login", signing_in.Join),
            ("/name", signing_in.Name),
            ("/still", signing_in.Still),
            ("/language", signing_in.LanguageChoice),
            ("/screen", visitors.Screen),
            ("/orders", led_pages.PupilsOrders),
            ("/projector(/now)?", led_pages.Projector),
            ("/try", led_pages.Trying),
            ("/lessons/", visitors.Front),
            ("/lessons/(.+)", visitors.LessonPage),
            *needed,
            (".*", visitors.Lost),
        ]

    def on_listening(self) -> None:
        self.kernel_manager.restore(self.record.used, self.record.seated)
        self.kernel_manager.changed = self.save
        self.live_pages, self._rehearsed, self._stirred = LivePages(self), False, time.time()
        loop = asyncio.get_event_loop()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: loop.call_soon_threadsafe(self.end_class))
        PeriodicCallback(self.save, SAVE_EVERY_MS).start()
        self._owner = psutil.Process(int(os.environ.pop(OWNER, os.getpid())))
        if CLASS_LIST in os.environ:
            self.conductor.begin_with(json.loads(os.environ.pop(CLASS_LIST)))
        self.conductor.listen()
        self.conductor.take_stock()
        PeriodicCallback(self.obey, OBEY_EVERY_MS).start()  # on Windows, this also lets Ctrl+C be heard
        PeriodicCallback(self.conductor.take_stock, STOCK_EVERY_MS).start()
        PeriodicCallback(self.keep_warm, WARM_EVERY_MS).start()

    def stir(self, *, on_the_projector: bool = False) -> None:
        """Someone has shown that the link is still wanted."""
        self._stirred = time.time()
        self.class_is_coming |= on_the_projector

    def spares_wanted(self) -> int:
        """One for each pupil: at first for joining, and then for their next lesson."""
        if not self.class_is_coming or self.record.stopped:
            return 0
        seats, places = self.kernel_manager, self.places
        if time.time() - max([self._stirred, *seats.used().values()]) > 60 * self.record.idle_minutes:
            return 0
        fit = open_files.spares_that_fit(places, len(seats.seated()))
        return min(len(self.conductor.roster.members) or places, places, self.most_warm, fit)

    async def keep_warm(self) -> None:
        wanted = self.spares_wanted()
        await self.kernel_manager.spares.tend(wanted, self.places)
        if wanted and not self._rehearsed:
            self._rehearsed = True
            await self.live_pages.rehearse(live_lesson.sample(Path(self.root_dir)))

    async def obey(self) -> None:
        before = self.conductor.orders
        for seat in self.conductor.listen():
            await self.kernel_manager.close_lesson(seat)
        if self.conductor.orders != before:
            self.stir()
        # A link that a desk started must not stay open to the network once that desk has gone.
        if self.conductor.orders.stop or not self._owner.is_running():
            self.conductor.end()
            await asyncio.sleep(FAREWELL_SECONDS)
            self.end_class()

    def save(self) -> None:
        if not self.record.stopped:
            seats = self.kernel_manager
            self.record = self.record._replace(used=seats.used(), seated=seats.seated())
            resuming.write(self.home, self.record)

    def end_class(self) -> None:
        if not self.record.stopped:
            self.save()
            self.record = self.record._replace(stopped=True)
            resuming.write(self.home, self.record)
            self.ioloop.add_callback(self._close_and_stop)

    async def _close_and_stop(self) -> None:
        try:
            await self.kernel_manager.spares.close()
        finally:
            self.ioloop.stop()


def settings(record: resuming.Record, folder: Path) -> Config:
    config = Config()
    config.Voila.update(root_dir=str(folder), token=record.code, cookie_secret=record.secret.encode())
    config.Voila.connection_dir_root = str(folder.parent)
    config.Application.log_level = "ERROR"
    config.VoilaConfiguration.update(
        multi_kernel_manager_class=Seats,
        file_allowlist=[],
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=[
            "anywidget",
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
        ],
    )
    idle = 60 * record.idle_minutes
    config.MappingKernelManager.update(cull_idle_timeout=idle, cull_interval=15, cull_connected=True)
    config.KernelManager.transport_encryption = "auto"
    config.Seats.update(kernel_manager_class="dcode.classroom.routes.kernels.LessonKernel")
    config.MappingKernelManager.kernel_info_timeout = PATIENCE
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    return config
