import os
import signal
import subprocess
import sys
import threading
from itertools import count, islice

import psutil
import pytest

from dcode import teacher
from dcode.classroom.class_list import Pupil
from dcode.classroom.printing import pack, workers
from dcode.classroom.printing.pack import Order, deal
from dcode.classroom.printing.workers import Workers
from dcode.core.puzzle.generator import stream

PID = "__import__('os').getpid()"


@pytest.fixture(autouse=True)
def started(monkeypatch):
    """Two cores on any computer, and the processes that are started. None may be left running."""
    processes, start = [], subprocess.Popen
    monkeypatch.setattr(workers, "cores", lambda: 2)
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: processes.append(start(*a, **k)) or processes[-1]
    )
    yield processes
    assert all(process.poll() is not None for process in processes)


def test_others_do_the_work_in_order_and_read_only_a_little_ahead(started):
    numbers = count()
    with Workers(wanted=True) as team:
        results = list(islice(team.map(eval, (f"print('noise') or {n}, {PID}" for n in numbers), 4), 100))
    assert [n for n, _ in results] == list(range(100)) and next(numbers) <= 100 + 2 * workers.AHEAD
    assert len(started) == 2 and os.getpid() not in {pid for _, pid in results}


def test_a_pack_is_the_same_on_any_number_of_cores(monkeypatch, started):
    pupils = [Pupil("Team", level) for level in (1, 4, 2, 3, *[1] * 20)]
    order = Order(cards=2, seed=1, skill="division", steps=True)
    alone = list(deal(pupils, order))
    assert not started  # it is too small to share
    monkeypatch.setattr(pack, "WORTH_SHARING", 0)
    assert list(deal(pupils, order)) == alone and len(started) == 2
    easy = [card for sheet in alone if sheet.level == 1 for card in sheet.cards]
    assert easy == list(islice(stream(order.recipe(1), "1 1"), len(easy)))


def no_thread(thread):
    raise RuntimeError("can't start new thread")


@pytest.mark.parametrize(
    "trouble",
    [
        (sys, "executable", "/no/such/python"),
        (sys, "executable", None),
        (workers, "START", "print('broken')"),
        (workers, "cores", lambda: 1),
        (threading.Thread, "start", no_thread),
    ],
)
def test_where_nobody_can_help_it_is_all_done_here(trouble, monkeypatch):
    monkeypatch.setattr(*trouble)
    with Workers(wanted=True) as team:
        assert list(team.map(eval, iter([PID] * 9), 2)) == [os.getpid()] * 9


def test_a_worker_that_dies_loses_nothing_and_an_error_comes_up_here(started):
    with Workers(wanted=True) as team:
        results = team.map(abs, iter(range(200)), 2)
        assert next(results) == 0
        started[0].kill()
        assert list(results) == list(range(1, 200))
        with pytest.raises(ZeroDivisionError):
            list(team.map(eval, iter(["1 / 0"]), 1))


def test_the_desk_stops_its_workers_and_never_prints_half_a_pack(monkeypatch, started):
    maker, files = teacher.packs(), []
    maker.send = lambda *file: files.append(file)
    maker.sample()
    maker.start(cards=24)
    maker.more()
    assert [process.poll() for process in started] == [None, None]

    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Workers, "_send", interrupted)
    with pytest.raises(KeyboardInterrupt):
        while True:
            maker.more()
    maker.more()
    assert maker.state["done"] is None and not files


@pytest.mark.skipif(os.name != "posix", reason="sends a terminal's Ctrl+C")
def test_a_script_with_no_main_guard_runs_once_and_stops_cleanly(tmp_path):
    (tmp_path / "class.txt").write_text("".join(f"Team {n}\n" for n in range(100)))
    (tmp_path / "mine.py").write_text(
        "import signal\n"
        "from dcode.classroom.printing import workers\n"
        "from dcode.cli import classroom, main\n"
        "def shown(sheets, *_):\n"
        "    for sheet in sheets:\n"
        "        print('dealt', flush=True)\n"
        "        yield sheet\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "workers.cores, classroom.progress_bar = lambda: 2, shown\n"
        "print('once', file=open('runs.txt', 'a'), flush=True)\n"
        "raise SystemExit(main(['pack', 'class.txt', '--level', '4', '--cards', '1']))\n"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "mine.py"], cwd=tmp_path, start_new_session=True, **pipes
    ) as script:
        assert b"dealt\n" in script.stdout
        helpers = psutil.Process(script.pid).children()
        os.killpg(script.pid, signal.SIGINT)
        _, errors = script.communicate()
    assert (script.returncode, errors) == (130, b"") and not (tmp_path / "pack.pdf").exists()
    assert [helper.is_running() for helper in helpers] == [False, False]
    assert (tmp_path / "runs.txt").read_text() == "once\n"
