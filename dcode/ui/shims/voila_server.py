"""Voilà, opened up. It has no settings for its addresses, its socket, or which kernel a page is given."""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from copy import copy
from pathlib import Path
from typing import Any

from jinja2 import pass_context
from jupyter_client.asynchronous.client import AsyncKernelClient
from nbformat import from_dict
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from voila.app import Voila
from voila.execute import VoilaExecutor, strip_code_cell_warnings
from voila.exporter import VoilaExporter
from voila.utils import get_page_config

from dcode.ui import LIVE_VIEW

# Of Voilà's own addresses, these are all that a live page needs. The rest list or send files.
KEPT_ADDRESSES = (
    *("/api/kernels/", "/voila/api/shutdown/", "/voila/api/themes/"),
    *("/voila/labextensions/", "/voila/static/", "/voila/templates/"),
)
HEARTBEAT_SECONDS = 10  # a browser gives up on a page that is silent for long
WHOLE_LESSON = "__import__('importlib').import_module('dcode.ui.shims.whole_lesson')"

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
        # Or each message from a kernel is made into a record, only to be thrown away.
        self.log.setLevel(self.log_level)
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
        executor = _Executor(copy(notebook), config=self._config)

        async def start(_: object) -> str:
            top_is_written.set_result(None)
            executor.kc = await connect()
            executor.km = executor.kc.parent
            return kernel

        async def write() -> None:
            try:
                async for html, _ in self._page(notebook, start, executor.cells):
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


class _Executor(VoilaExecutor):  # type: ignore[misc]
    """Asks for all the cells at once, and shares out their outputs. whole_lesson.py is the kernel's side."""

    record_timing = False
    # A busy server can be far behind a kernel. It must wait for the outputs, and never send half a lesson.
    iopub_timeout, raise_on_iopub_timeout = 120, True
    _place = 0

    async def cells(self, notebook: Any, _kernel: str) -> AsyncIterator[Any]:
        """Each cell with its outputs, as far as the first that fails."""
        cells, wanted = notebook.cells, []
        for place, cell in enumerate(cells):
            tags = cell.metadata.get("tags", [])
            if cell.cell_type == "code" and self.skip_cells_with_tag not in tags:
                cell.outputs = []
                wanted.append((place, str(cell.source), "raises-exception" in tags))
        code = f"await {WHOLE_LESSON}.run({wanted!r}, {len(cells)})"
        request = from_dict({"cell_type": "code", "source": code, "metadata": {}})
        self.nb.cells = [*cells, request]
        await self.async_execute_cell(request, len(cells), store_history=False)
        if self._place < len(cells):
            failed = cells[self._place]
            errors = [f"{one.ename}: {one.evalue}" for one in failed.outputs if one.output_type == "error"]
            self.log.error("A cell failed: %r\n%s", failed.source, "\n".join(errors))
        for cell in cells[: self._place + 1]:
            yield self.strip_code_cell_errors(strip_code_cell_warnings(cell))

    def process_message(self, message: Any, _request: Any, _end: int) -> Any:
        if message["msg_type"] == "execute_input":
            if "place" not in message["content"]:
                return None
            self._place, self.clear_before_next_output = message["content"]["place"], False
        if message["msg_type"] == "comm_close":
            self._forget(message["content"]["comm_id"])
        return super().process_message(message, self.nb.cells[self._place], self._place)

    def _forget(self, widget: str) -> None:
        """A page would wait in vain for a widget that the lesson has closed, such as a progress bar."""
        for cell in self.nb.cells:
            for output in cell.get("outputs", []):
                if output.get("data", {}).get(LIVE_VIEW, {}).get("model_id") == widget:
                    output["data"] = {}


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
