"""A link for the class: Voilà, serving a fresh folder of pupils' copies and nothing else."""

import ipaddress
import logging
import os
import socket
import tempfile
import webbrowser
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
from tornado.ioloop import IOLoop
from traitlets.config import Config
from voila.app import Voila

from dcode.classroom import course, notebooks
from dcode.classroom.routes import pages, visitors
from dcode.classroom.routes.needs import free_port
from dcode.classroom.routes.seats import Seats
from dcode.files import progress
from dcode.files.bundled import data_file
from dcode.files.cards import read_cards
from dcode.files.decks import read_decks

USUAL_PORT = 8866
TODAYS_CARDS = "todays-cards.ipynb"
TYPING = (
    "This lesson has code to read and change, and this page cannot show it. You can still play and answer. "
    "For the code, ask your teacher for **JupyterLab** or the **class website**."
)
TYPE_HERE = "In JupyterLab, or on the class website, you can change the code here."
# Of Voilà's own addresses, these are all that a live page needs. The rest list or send files.
KEPT_ADDRESSES = (
    *("/api/kernels/", "/voila/api/shutdown/", "/voila/api/themes/"),
    *("/voila/labextensions/", "/voila/static/", "/voila/templates/"),
)


@dataclass(frozen=True)
class Plan:
    """What the teacher asked for."""

    for_class: bool
    lesson: str | None
    cards: Path | None
    pupils: int
    idle_minutes: int
    progress: Path | None


class ClassServer(Voila):  # type: ignore[misc]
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
            ("/screen", visitors.Screen),
            ("/lessons/", visitors.Front),
            ("/lessons/(.+)", visitors.LessonPage, live | {"voila_configuration": self.voila_configuration}),
            *(handler for handler in super().init_handlers() if handler[0].startswith(KEPT_ADDRESSES)),
            (".*", visitors.Lost),
        ]


def serve(plan: Plan, *, port: int | None = None, browser: bool = True) -> None:
    """Serve the lessons until stopped."""
    listen = "0.0.0.0" if plan.for_class else "127.0.0.1"
    port = free_port(listen, port, USUAL_PORT)
    hosts = network_addresses() if plan.for_class else []
    if plan.for_class and not hosts:
        print("This computer is on no network, so pupils cannot reach it yet. Connect, then start again.")
    home = plan.progress or progress.home()
    with tempfile.TemporaryDirectory(prefix="dcode-serve-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "lessons")
        today = prepare(folder, plan)
        home.mkdir(parents=True, exist_ok=True)
        # With a kernel for each pupil, numpy's spare threads would only cost memory.
        os.environ.update(DCODE_HOME=str(home), DCODE_SHARED="1", OPENBLAS_NUM_THREADS="1")
        os.environ.update(JUPYTER_PREFER_ENV_PATH="1", IPYTHONDIR=str(Path(scratch, "ipython")))
        session = visitors.Session(
            code=visitors.new_code(),
            addresses=tuple(f"{host}:{port}" for host in hosts or ["127.0.0.1"]),
            places=plan.pupils,
            notebooks=frozenset(path.name for path in folder.glob("*.ipynb")),
            today=today,
        )
        server = ClassServer(config=settings(session, folder, plan), ip=listen, port=port)
        server.initialize([])
        server.tornado_settings = {"dcode": session, "xsrf_cookies": True, "compress_response": True}
        logging.getLogger("tornado").setLevel(logging.ERROR)
        mine = f"http://127.0.0.1:{port}/{'screen' if plan.for_class else ''}?token={session.code}"
        announce(session, mine, home, for_class=plan.for_class)
        if browser:
            open_when_listening(mine)
        server.start()


def prepare(folder: Path, plan: Plan) -> str | None:
    """Fill `folder` with what may be served, and return the name of today's notebook."""
    served = {lesson.notebook: without_typing(lesson) for lesson in course.lessons()}
    today = None if plan.lesson is None else course.lesson(plan.lesson).notebook
    (folder / "data").mkdir(parents=True)
    read_decks()  # a fault in the teacher's own decks is better found now than by the class
    (folder / "data" / "decks.csv").write_bytes(data_file("decks.csv").read_bytes())
    if plan.cards:
        for problem in read_cards(plan.cards).problems:
            print(f"Left out: {problem}")
        copy = folder / "data" / f"todays-cards{plan.cards.suffix}"
        copy.write_bytes(plan.cards.read_bytes())
        today, served[TODAYS_CARDS] = TODAYS_CARDS, cards_notebook(copy)
    for name, notebook in served.items():
        (folder / name).write_bytes(notebooks.to_bytes(notebook))
    return today


def without_typing(lesson: course.Lesson) -> notebooks.Notebook:
    """The pupils' copy, saying where to go for what needs typed code."""
    notebook = pages.pupils_page(lesson)
    cells = []
    for cell in notebook["cells"]:
        if "type-here" in notebooks.tags(cell):
            cells.append(note(f"note-{cell['id']}", TYPE_HERE))
        cells.append(cell | {"outputs": []} if "outputs" in cell else cell)
    if lesson.typing:
        cells.insert(1, note("typing", TYPING))
    return notebook | {"cells": cells, "metadata": notebook["metadata"] | {"title": lesson.title}}


def note(id: str, text: str) -> notebooks.Cell:
    return notebooks.markdown(id, text) | {"metadata": {"tags": ["note"]}}


def cards_notebook(cards: Path) -> notebooks.Notebook:
    code = f"import dcode\ndcode.room({cards.parent.name + '/' + cards.name!r})"
    room = {"cell_type": "code", "id": "room", "metadata": {}, "source": code}
    notebook = notebooks.bundled_notebook(course.lessons()[0].notebook)
    return notebook | {
        "cells": [
            notebooks.markdown("title", "# Today's cards"),
            room | {"outputs": [], "execution_count": None},
        ],
        "metadata": notebook["metadata"] | {"title": "Today's cards"},
    }


def settings(session: visitors.Session, folder: Path, plan: Plan) -> Config:
    config = Config()
    config.Voila.update(root_dir=str(folder), token=session.code, port_retries=0, open_browser=False)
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
    idle = 60 * plan.idle_minutes
    config.MappingKernelManager.update(cull_idle_timeout=idle, cull_interval=15, cull_connected=True)
    config.KernelManager.transport_encryption = "auto"
    # A whole class starts at once, on a computer that may be slow.
    config.VoilaExecutor.update(startup_timeout=300)
    config.MappingKernelManager.kernel_info_timeout = 300
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    return config


def network_addresses() -> list[str]:
    """This computer's addresses on its networks, the likeliest first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(("docker", "br-", "v", "tun", "utun", "tailscale")), name, address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]
    ips = [ipaddress.ip_address(address) for _virtual, _name, address in sorted(found)]
    return [str(ip) for ip in ips if not (ip.is_loopback or ip.is_link_local)]


def announce(session: visitors.Session, mine: str, home: Path, *, for_class: bool) -> None:
    if for_class:
        print(f"Pupils go to   {session.addresses[0]}\nand type       {session.spaced_code}\n")
        print(f"To show this large, with a QR code, open {mine}")
    else:
        print(f"The lessons are at {mine}\nOnly this computer can reach them. For pupils, add --class.")
    print(f'There is room for {session.places}. To see how they are doing: dcode report "{home}"')
    print("Keep this window open. Press Ctrl+C here to stop.", flush=True)


def open_when_listening(address: str) -> None:
    loop = IOLoop.current()
    loop.add_callback(loop.run_in_executor, None, webbrowser.open, address)
