"""Voilà, bent to a class: only our pages, a record kept as it runs, and a clean stop on every system."""

import asyncio
import signal
from pathlib import Path
from typing import Any

from tornado.ioloop import IOLoop, PeriodicCallback
from traitlets.config import Config
from voila.app import Voila

from dcode.classroom.routes import pages, resuming, visitors
from dcode.classroom.routes.seats import Seats

# Of Voilà's own addresses, these are all that a live page needs. The rest list or send files.
KEPT_ADDRESSES = (
    *("/api/kernels/", "/voila/api/shutdown/", "/voila/api/themes/"),
    *("/voila/labextensions/", "/voila/static/", "/voila/templates/"),
)
SAVE_EVERY_MS = 30_000


class ClassServer(Voila):  # type: ignore[misc]
    home: Path
    record: resuming.Record

    def load_config_file(self, *_: Any, **__: Any) -> None:
        """A voila.json on the teacher's computer must not loosen anything."""

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths.insert(0, str(pages.TEMPLATES))

    def init_handlers(self) -> list[Any]:
        live = {"template_paths": self.template_paths, "config": self.config}
        return [
            ("/", visitors.Door),
            ("/login", visitors.Join),
            ("/name", visitors.Name),
            ("/still", visitors.Still),
            ("/screen", visitors.Screen),
            ("/lessons/", visitors.Front),
            ("/lessons/(.+)", visitors.LessonPage, live | {"voila_configuration": self.voila_configuration}),
            *(handler for handler in super().init_handlers() if handler[0].startswith(KEPT_ADDRESSES)),
            (".*", visitors.Lost),
        ]

    def listen(self) -> None:
        """Serve until Ctrl+C or SIGTERM. Any other end leaves the record saying that the class goes on."""
        self.kernel_manager.restore(self.record.used, self.record.seated)
        self.kernel_manager.changed = self.save
        # A browser opens six connections for a lesson's scripts, and each counts as an open file.
        listener = self.app.listen(self.port, self.ip, idle_connection_timeout=20)
        self.ioloop = IOLoop.current()
        loop = asyncio.get_event_loop()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: loop.call_soon_threadsafe(self.end_class))
        PeriodicCallback(self.save, SAVE_EVERY_MS).start()
        PeriodicCallback(lambda: None, 500).start()  # on Windows, Ctrl+C does not wake a sleeping loop
        try:
            self.ioloop.start()
        finally:
            listener.stop()
            self.stop()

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
