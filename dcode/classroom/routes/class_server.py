"""Voilà, bent to a class: only our pages, a record kept as it runs, and a clean stop on every system."""

import asyncio
import json
import os
import signal
from pathlib import Path
from typing import Any

import psutil
from tornado.ioloop import PeriodicCallback
from traitlets.config import Config

from dcode.classroom.leading.conductor import Conductor
from dcode.classroom.leading.launching import CLASS_LIST, OWNER
from dcode.classroom.routes import led_pages, pages, resuming, signing_in, visitors
from dcode.classroom.routes.seats import Seats
from dcode.ui.shims.voila_server import OpenVoila

SAVE_EVERY_MS, STOCK_EVERY_MS, OBEY_EVERY_MS = 30_000, 500, 200
FAREWELL_SECONDS = 3  # in which even a slow page hears that the class has ended


class ClassServer(OpenVoila):
    """Serves until Ctrl+C, SIGTERM or the desk's Stop. After any other end, the class may go on."""

    templates = pages.TEMPLATES
    home: Path
    record: resuming.Record
    conductor: Conductor

    def routes(self, needed: list[Any], live_options: dict[str, Any]) -> list[Any]:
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
            ("/lessons/(.+)", visitors.LessonPage, live_options),
            *needed,
            (".*", visitors.Lost),
        ]

    def on_listening(self) -> None:
        self.kernel_manager.restore(self.record.used, self.record.seated)
        self.kernel_manager.changed = self.save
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

    async def obey(self) -> None:
        for seat in self.conductor.listen():
            await self.kernel_manager.close_lesson(seat)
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
            self.ioloop.stop()


def settings(record: resuming.Record, folder: Path) -> Config:
    config = Config()
    config.Voila.update(root_dir=str(folder), token=record.code, cookie_secret=record.secret.encode())
    config.Voila.connection_dir_root = str(folder.parent)
    config.Application.log_level = "ERROR"
    config.VoilaConfiguration.update(
        multi_kernel_manager_class=Seats,
        prelaunch_hook=lambda page, notebook, **_: page.dressed(notebook),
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
    # A whole class starts at once, on a computer that may be slow.
    config.VoilaExecutor.update(startup_timeout=300)
    config.MappingKernelManager.kernel_info_timeout = 300
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    return config
