"""Voilà, opened up. It has no settings for its addresses, its socket, or which kernel a page is given."""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import Any

from jinja2 import pass_context
from jupyter_client.asynchronous.client import AsyncKernelClient
from nbclient.exceptions import CellExecutionError
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from voila.app import Voila
from voila.execute import VoilaExecutor, strip_code_cell_warnings
from voila.exporter import VoilaExporter
from voila.utils import get_page_config

# Of Voilà's own addresses, these are all that a live page needs. The rest list or send files.
KEPT_ADDRESSES = (
    *("/api/kernels/", "/voila/api/shutdown/", "/voila/api/themes/"),
    *("/voila/labextensions/", "/voila/static/", "/voila/templates/"),
)
HEARTBEAT_SECONDS = 10  # a browser gives up on a page that is silent for long

Connect = Callable[[], Awaitable[AsyncKernelClient]]


class OpenVoila(Voila):  # type: ignore[misc]
    """A subclass gives its `templates`, its `routes`, and what to do `on_listening`."""

    templates: Path
    listener: socket.socket

    def routes(self, needed: list[Any]) -> list[Any]:
        """Every handler: those that Voilà has `needed`, and others."""
        raise NotImplementedError

    def on_listening(self) -> None:
        raise NotImplementedError

    def load_config_file(self, *_: Any, **__: Any) -> None:
        """A voila.json on the teacher's computer must not loosen anything."""

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths[:0] = [str(self.templates), str(Path(__file__).parent)]

    def init_handlers(self) -> list[Any]:
        return self.routes([one for one in super().init_handlers() if one[0].startswith(KEPT_ADDRESSES)])

    def listen(self) -> None:
        # A browser opens six connections for a lesson's scripts, and each counts as an open file.
        server = HTTPServer(self.app, idle_connection_timeout=20)
        self.listener.setblocking(False)
        server.add_socket(self.listener)
        self.ioloop = IOLoop.current()
        try:
            self.on_listening()
            self.ioloop.start()
        finally:
            server.stop()
            self.stop()


class LivePages:
    """Writes Voilà's pages. Voilà itself would compile its templates and list its extensions for each one."""

    def __init__(self, voila: OpenVoila) -> None:
        options, self._config = voila.voila_configuration, voila.config
        self._shared = {"base_url": voila.base_url, "theme": options.theme}
        self._settings = get_page_config(voila.base_url, voila.app.settings, voila.log, options)
        self._settings["jupyterLabTheme"] = options.theme
        self._exporter = _Exporter(
            template_paths=voila.template_paths,
            template_name=options.template,
            config=voila.config,
            contents_manager=voila.contents_manager,
            **self._shared,
            **dict.fromkeys(("exclude_input", "exclude_input_prompt", "exclude_output_prompt"), True),
        )

    async def html(self, notebook: Any, kernel: str, connect: Connect) -> AsyncIterator[str]:
        """Runs a notebook. The top of the page is on its way before `connect` is waited for."""
        written: list[str] = []
        executor = VoilaExecutor(notebook, config=self._config, record_timing=False)

        async def start(_: object) -> str:
            top_is_written.set_result(None)
            executor.kc = await connect()
            executor.km = executor.kc.parent
            return kernel

        async def write() -> None:
            try:
                async for html, _ in self._page(notebook, start, lambda nb, _: _run(nb, executor)):
                    written.append(html)
            finally:
                if executor.kc:
                    executor.kc.stop_channels()

        top_is_written: asyncio.Future[None] = asyncio.Future()
        writing = asyncio.ensure_future(write())
        writing.add_done_callback(lambda done: done.cancelled() or done.exception())  # the reader may be gone
        await asyncio.wait([top_is_written, writing], return_when=asyncio.FIRST_COMPLETED)
        while not writing.done():
            yield "".join(written.pop(0) for _ in range(len(written))) or "\n"
            await asyncio.wait([writing], timeout=HEARTBEAT_SECONDS)
        writing.result()
        yield "".join(written)

    async def rehearse(self, notebook: Any) -> None:
        """Write a page with no kernel, so that the first pupil finds the templates compiled."""
        async for _ in self._page(notebook, lambda _: "", lambda nb, _: nb.cells):
            pass

    def _page(self, notebook: Any, start: Callable[..., Any], cells: Callable[..., Any]) -> Any:
        resources = {"template": self._exporter.template_name, "metadata": {"name": ""}, **self._shared}
        context = {"frontend": "voila", "main_js": "voila.js", "kernel_start": start, "cell_generator": cells}
        return self._exporter.generate_from_notebook_node(notebook, resources, context, self._settings)


async def _run(notebook: Any, executor: Any) -> AsyncIterator[Any]:
    """Each cell with its outputs, as far as the first that fails."""
    for index, cell in enumerate(notebook.cells):
        try:
            yield await executor.execute_cell(cell, None, index, store_history=False)
        except CellExecutionError:
            executor.log.exception("A cell failed: %r", cell.source)
            yield executor.strip_code_cell_errors(strip_code_cell_warnings(cell))
            return


class _Exporter(VoilaExporter):  # type: ignore[misc]
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._prose: dict[tuple[str, str], str] = {}

    @pass_context
    def markdown2html(self, context: Any, source: str) -> str:
        if (key := (source, repr(context["cell"].get("attachments")))) not in self._prose:
            self._prose[key] = super().markdown2html(context, source)
        return self._prose[key]

    def _validate_preprocessor(self, *_: Any) -> None:
        """Each notebook was checked when it was read."""
