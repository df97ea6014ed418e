"""Voilà, opened up. It has no settings for choosing its addresses, or for what happens while it listens."""

from collections.abc import AsyncIterator, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from tornado.ioloop import IOLoop
from voila.app import Voila
from voila.handler import VoilaHandler

# Of Voilà's own addresses, these are all that a live page needs. The rest list or send files.
KEPT_ADDRESSES = (
    *("/api/kernels/", "/voila/api/shutdown/", "/voila/api/themes/"),
    *("/voila/labextensions/", "/voila/static/", "/voila/templates/"),
)


class OpenVoila(Voila):  # type: ignore[misc]
    """A subclass gives its `templates`, its `routes`, and what to do `on_listening`."""

    templates: Path

    def routes(self, needed: list[Any], live_options: dict[str, Any]) -> list[Any]:
        """Every handler: those that Voilà has `needed`, and others. A `LivePage` takes `live_options`."""
        raise NotImplementedError

    def on_listening(self) -> None:
        raise NotImplementedError

    def load_config_file(self, *_: Any, **__: Any) -> None:
        """A voila.json on the teacher's computer must not loosen anything."""

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths[:0] = [str(self.templates), str(Path(__file__).parent)]

    def init_handlers(self) -> list[Any]:
        needed = [handler for handler in super().init_handlers() if handler[0].startswith(KEPT_ADDRESSES)]
        options = {"template_paths": self.template_paths, "config": self.config}
        return self.routes(needed, options | {"voila_configuration": self.voila_configuration})

    def listen(self) -> None:
        # A browser opens six connections for a lesson's scripts, and each counts as an open file.
        listener = self.app.listen(self.port, self.ip, idle_connection_timeout=20)
        self.ioloop = IOLoop.current()
        try:
            self.on_listening()
            self.ioloop.start()
        finally:
            listener.stop()
            self.stop()


class LivePage(VoilaHandler):  # type: ignore[misc]
    def live_html(self, notebook: str, *, for_kernel: Mapping[str, str]) -> AsyncIterator[str]:
        """Runs a notebook. Its kernel is started with `for_kernel` in QUERY_STRING."""
        self.request.query = urlencode(for_kernel)
        html: AsyncIterator[str] = self.get_generator(notebook)
        return html
