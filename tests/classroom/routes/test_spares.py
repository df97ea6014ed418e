"""Warm kernels belong to nobody, are given out once, and make way for pupils."""

import asyncio
import logging
import os
import re
import signal
import time
from contextlib import closing
from types import SimpleNamespace

import nbformat
import psutil
import pytest

from dcode.classroom.routes import open_files, spares
from dcode.classroom.routes.class_server import ClassServer
from dcode.cli import main
from dcode.files import progress
from tools import class_link
from tools.harness import cells, free_port, wait_until


class PretendSeats:
    """Kernels that are only names."""

    def __init__(self):
        self.started, self.open, self.dead, self.playing = [], set(), set(), []
        self.log, self.broken = logging.getLogger(), False
        self.spares = spares.Spares(self)

    def __contains__(self, kernel):
        return kernel in self.open

    def seated(self):
        return self.playing

    async def start_for_nobody(self):
        self.started.append(kernel := f"kernel {len(self.started)}")
        self.open.add(kernel)
        return kernel

    def kernel(self, kernel):
        async def is_alive():
            await asyncio.sleep(0)
            return kernel not in self.dead

        async def warm_up():
            if self.broken:
                raise RuntimeError("broken")

        return SimpleNamespace(is_alive=is_alive, warm_up=warm_up)

    async def close(self, kernel):
        self.open.discard(kernel)

    async def tend(self, wanted, steps=10):
        for _ in range(steps):
            await self.spares.tend(wanted, places=100)
            for _ in range(10):
                await asyncio.sleep(0)


@pytest.fixture
def seats(monkeypatch):
    pretend = PretendSeats()
    pretend.memory, pretend.now = 100, 0  # in kernels, and in seconds
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(spares, "time", SimpleNamespace(monotonic=lambda: pretend.now))
    monkeypatch.setattr(
        spares, "memory_to_spare", lambda _: (pretend.memory - len(pretend.open)) * spares.FOR_A_PLACE
    )
    return pretend


def test_each_is_given_once_and_a_dead_one_never(seats):
    async def story():
        await seats.tend(4)
        seats.dead.add("kernel 0")
        await seats.tend(4)
        assert seats.open == {"kernel 1", "kernel 2", "kernel 3", "kernel 4"}
        seats.dead.add("kernel 2")
        *given, _ = await asyncio.gather(*(seats.spares.take() for _ in range(5)), seats.spares.tend(0, 100))
        assert sorted(filter(None, given)) == sorted(seats.open) == ["kernel 1", "kernel 3", "kernel 4"]

    asyncio.run(story())


def test_warming_waits_for_those_who_join_and_goes_singly_beside_those_who_play(seats):
    async def story():
        await seats.tend(9, steps=1)
        assert len(seats.started) == 2
        with seats.spares.standing_back():
            seats.now, seats.playing = 60, ["a seat"]
            await seats.tend(9)
        await seats.tend(9)
        assert len(seats.started) == 2
        seats.now += spares.QUIET_SECONDS
        await seats.tend(9, steps=3)
        assert len(seats.started) == 5

    asyncio.run(story())


def test_they_fit_the_memory_and_give_it_back(seats):
    async def story():
        seats.memory = 5
        await seats.tend(9)
        assert len(seats.started) == len(seats.open) == 5
        seats.memory = 2
        await seats.tend(9)
        assert (len(seats.started), len(seats.open)) == (5, 2)
        await seats.tend(0)
        assert not seats.open

    asyncio.run(story())


def test_kernels_that_cannot_warm_are_not_started_without_end(seats):
    async def story():
        seats.broken = True
        for second in range(600):
            seats.now = second
            await seats.tend(9, steps=1)
        assert 2 < len(seats.started) <= 12 and not seats.open

    asyncio.run(story())


def test_the_memory_is_what_the_places_allow_and_the_computer_has(monkeypatch):
    kernel = SimpleNamespace(memory_info=lambda: SimpleNamespace(rss=100_000_000))
    monkeypatch.setattr(psutil.Process, "children", lambda *_, **__: [kernel] * 4)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=1_500_000_000))
    assert [spares.memory_to_spare(places) // 10**6 for places in (2, 3, 32)] == [-100, 50, 500]


@pytest.mark.parametrize(
    "changes, wanted",
    [
        ({}, 32),
        ({"coming": False}, 0),
        ({"listed": 12}, 12),
        ({"listed": 40}, 32),
        ({"most": 5}, 5),
        ({"stirred": 21}, 0),
        ({"stirred": 21, "played": 19}, 32),
        ({"places": 8, "files": 256}, 8),
        ({"places": 8, "files": 256, "seated": 6}, 2),
    ],
)
def test_how_many_are_wanted(changes, wanted, monkeypatch):
    usual = {"coming": True, "places": 32, "listed": 0, "most": 99, "seated": 0, "files": 4096}
    given = SimpleNamespace(**usual | {"stirred": 0, "played": 99} | changes)  # so many minutes ago
    monkeypatch.setattr(open_files, "_allowed", lambda: given.files)
    server = SimpleNamespace(
        class_is_coming=given.coming,
        places=given.places,
        most_warm=given.most,
        _stirred=time.time() - 60 * given.stirred,
        record=SimpleNamespace(stopped=False, idle_minutes=20),
        conductor=SimpleNamespace(roster=SimpleNamespace(members=range(given.listed))),
        kernel_manager=SimpleNamespace(
            used=lambda: {"a seat": time.time() - 60 * given.played}, seated=lambda: range(given.seated)
        ),
    )
    assert ClassServer.spares_wanted(server) == wanted


def test_a_limit_that_is_no_number_is_refused(monkeypatch, capsys):
    monkeypatch.setenv("DCODE_WARM", "-1")
    assert main(["serve", "--no-browser"]) == 2
    assert "DCODE_WARM is the most kernels" in capsys.readouterr().err


TELLS_OF_WARMING = """
from dcode.classroom.routes.kernels import LessonKernel
async def told(kernel, warm_up=LessonKernel.warm_up):
    await warm_up(kernel)
    print("warm", kernel.provisioner.pid)
LessonKernel.warm_up = told"""
OWN_CELL = """import os, ipywidgets
with (box := ipywidgets.Output()):
    print(os.getpid())
box"""


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signal")
def test_a_warm_kernel_has_its_pupils_name_work_and_language_and_ends_with_the_link(
    home, tmp_path, monkeypatch
):
    names, port = ["D'Arcy \"&name=é\\", "Sample Pupil 2"], free_port()
    board = f"import dcode\ndcode.play({str(class_link.CARD)!r})"
    nbformat.write(cells(board, OWN_CELL), own := tmp_path / "mine.ipynb")
    with monkeypatch.context() as patch:
        patch.setenv("DCODE_PUPIL", names[0])
        progress.prefer(language="fr")
    monkeypatch.setenv("DCODE_WARM", "2")
    options = ("--port", port, "--lesson", own, "--language", "es")
    with class_link.start(*options, port=port, before=TELLS_OF_WARMING) as server:

        def warm():
            return re.findall(r"warm (\d+)", server.log)

        browsers = [class_link.sign_in(server, name) for name in names]
        assert not server.process.children()
        browsers[0].get(f"{server.url}/screen")
        wait_until(lambda: len(warm()) == 2, "two warm kernels")
        psutil.Process(int(warm()[0])).kill()
        wait_until(lambda: len(warm()) == 3, "a kernel in place of the dead one")
        pids = []
        for web, name, language in zip(browsers, names, ("fr", "es"), strict=True):
            link, _ = class_link.connect(server, web, page := web.get(server.url).text)
            with closing(link):
                widgets = class_link.widgets(link)
                *_, board = ours = [one for one in widgets if "_pupil" in widgets[one]]
                assert all(one in page for one in ours), "a widget is left over from warming"
                assert widgets[board]["_words"]["language"] == language
                pids += [one["outputs"][0]["text"].strip() for one in widgets.values() if "outputs" in one]
                if name == names[0]:
                    class_link.send(link, board, list(class_link.moves())[-1])
        assert pids == warm()[1:3]

        wait_until(lambda: len(server.process.children()) > 2, "warming for the next lesson")
        kernels = server.process.children()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0 and "Traceback" not in server.log
        assert not [kernel for kernel in kernels if kernel.is_running()]
    saved = progress.read_folder(home)[0].values()
    assert [one.name for one in saved if any(work.solved for work in one.cards.values())] == names[:1]
