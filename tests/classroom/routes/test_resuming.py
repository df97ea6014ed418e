"""A served class outlives a crash, and ends when it is stopped."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from dcode.classroom.routes import addresses, resuming, serve
from dcode.errors import BadInput
from dcode.files import own, progress, saving
from tools import class_link
from tools.class_link import open_lesson, sign_in
from tools.harness import free_port, wait_until

SAMPLE = json.loads((Path(__file__).parents[2] / "samples" / "served-class-1.json").read_bytes())
SECOND = "001122334455"
posix = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals or modes")


def store(home, *, age=0, **changes):
    """The sample, as a class that crashed `age` seconds ago on a port that is free."""
    crashed = {"port": free_port(), "for_class": False, "address": None, "stopped": False, "pid": os.getpid()}
    note = SAMPLE | crashed | {"saved": time.time() - age} | changes
    own.place(home, f"class-{note['port']}").write_text(json.dumps(note), encoding="utf-8")
    return note


@pytest.fixture
def begin(home, tmp_path):
    def begin(port=None, for_class=False, lesson=None, resume=False, language=None):
        scratch = tempfile.mkdtemp(prefix=resuming.SCRATCH, dir=tmp_path)
        plan = serve.ClassOptions(for_class, lesson, None, None, None, None, resume, language=language)
        with ExitStack() as held:
            return serve.begin(plan, port, home, Path(scratch, "lessons"), held)[0]

    return begin


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
@posix
@pytest.mark.parametrize("end", ["SIGKILL", "SIGHUP"], ids=["a crash", "a closed window"])
def test_a_restart_keeps_the_code_the_port_the_names_and_the_places(home, end):
    port = free_port()
    usual_hangup = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"
    with class_link.start(
        "--port", port, "--pupils", 1, "--lesson", 0, port=port, before=usual_hangup
    ) as first:
        seated, waiting = sign_in(first, "Sample Pupil 1"), sign_in(first, "Sample Pupil 2")
        assert open_lesson(first, seated).ok
        [kernel], [record] = first.process.children(), resuming.read(home)
        first.process.send_signal(getattr(signal, end))
        first.process.wait()
        wait_until(lambda: gone(kernel), "the old kernel to end")

    with class_link.start(port=port) as second:
        assert second.token == first.token and "Carrying on" in second.log
        assert not Path(tempfile.gettempdir(), record.scratch).exists()
        assert open_lesson(second, waiting).status_code == 503
        assert 'data-pupil="Sample Pupil 1"' in seated.get(second.url).text

    assert own.place(home, f"class-{port}").stat().st_mode & 0o777 == 0o600
    assert progress.read_folder(home)[1] == []


@pytest.mark.slow
@posix
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_a_stop_ends_the_code_unless_the_teacher_resumes(stop):
    port = free_port()

    def end(server):
        server.process.send_signal(getattr(signal, stop))
        assert server.process.wait() == 0 and "Traceback" not in server.log

    with class_link.start("--port", port, port=port) as first:
        web = sign_in(first, "Sample Pupil 1")
        with web.get(f"{first.url}/lessons/{class_link.LESSON}", stream=True):
            time.sleep(0.3)  # the top of the page has come, and the kernel is at work on the rest
            end(first)
    with class_link.start("--resume", port=port) as resumed:
        assert resumed.token == first.token and "Sample Pupil 1" in web.get(resumed.url).text
        end(resumed)
    with class_link.start("--port", port, port=port) as fresh:
        assert fresh.token != first.token
        for path in ("/", f"/?token={first.token}", f"/lessons/{class_link.LESSON}"):
            assert urlsplit(web.get(fresh.url + path).url).path == "/login"
        assert urlsplit(web.get(f"{fresh.url}/?token={fresh.token}").url).path == "/name"


@pytest.mark.slow
def test_a_second_server_leaves_a_running_class_alone(home, begin):
    port = free_port()
    with class_link.start("--port", port, port=port) as first:
        with pytest.raises(BadInput, match=f"still running, on port {port}"):
            begin(resume=True)
        second = begin()
        assert second.code != first.token and second.port != port
        [kept] = [record for record in resuming.read(home) if record.port == port]
        assert kept.code == first.token and Path(tempfile.gettempdir(), kept.scratch).is_dir()


def test_two_links_that_start_together_from_different_folders_get_a_port_each(monkeypatch):
    monkeypatch.setattr(serve, "USUAL_PORT", free_port())
    plan = serve.ClassOptions(False, None, None, None, None, None)
    with ExitStack() as held:
        first, second = (held.enter_context(serve.choose_port(plan, None, None, [])) for _ in range(2))
        assert first.getsockname() != second.getsockname()


def test_the_sample_resumes_with_its_options(home, begin, monkeypatch):
    monkeypatch.setattr(addresses, "adapters", lambda: [addresses.Adapter("Wi-Fi", "127.0.0.1")])
    own.place(home, "class-8866").write_text(json.dumps(SAMPLE), encoding="utf-8")
    assert resuming.read(home)[0]._asdict() | {"version": 1} == SAMPLE | {"language": ""}
    record = begin(resume=True)
    kept = ("code", "secret", "for_class", "lesson", "address", "pupils", "idle_minutes", "used")
    assert [getattr(record, field) for field in kept] == [SAMPLE[field] for field in kept]


def test_a_class_keeps_its_language_until_another_is_asked_for(home, begin, monkeypatch):
    monkeypatch.setenv("DCODE_LANGUAGE", "fr")
    store(home, language="one that has gone")
    asked = [None, "es", None, "en", None]
    assert [begin(resume=True, language=one).language for one in asked] == ["fr", "es", "es", "en", "en"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "changes, carries_on",
    [
        ({"age": 59 * 60}, True),
        ({"age": 61 * 60}, False),
        ({"stopped": True}, False),
        ({"for_class": True}, False),  # a plain start never opens the network
        ({"version": 2}, False),
        ({"used": []}, False),
        ({"pupils": "30"}, False),
        ({"secret": ""}, False),
    ],
)
def test_which_class_a_plain_start_carries_on(home, begin, changes, carries_on):
    store(home, **changes)
    assert (begin().code == SAMPLE["code"]) == carries_on


def test_of_two_crashed_classes_each_command_finds_its_own(home, begin):
    older = store(home, age=60, lesson="2", code=SECOND)
    store(home)
    assert begin(port=free_port()).code not in (SECOND, SAMPLE["code"])
    record = begin(lesson="2")
    assert (record.code, record.port) == (SECOND, older["port"])


def test_a_plan_that_cannot_work_leaves_the_record_alone(home, begin):
    with pytest.raises(BadInput, match="no class to resume"):
        begin(resume=True)
    store(home)
    before = resuming.read(home)
    with pytest.raises(BadInput, match="no lesson 99"):
        begin(lesson="99")
    assert resuming.read(home) == before


def test_a_stop_on_a_full_disk_still_ends_the_code(home, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    store(home)
    monkeypatch.setattr(saving, "write", full)
    resuming.write(home, resuming.read(home)[0]._replace(stopped=True))
    assert resuming.read(home) == []


def test_a_restart_ends_a_stuck_kernel_of_the_crashed_class_and_no_other(home, begin):
    with (
        tempfile.TemporaryDirectory(prefix=resuming.SCRATCH) as crashed,
        tempfile.TemporaryDirectory(prefix=resuming.SCRATCH) as other,
    ):
        waits = [sys.executable, "-c", "input()", "ipykernel_launcher", "-f"]
        stuck, innocent = (
            subprocess.Popen([*waits, Path(folder, "kernel.json")], stdin=subprocess.PIPE)
            for folder in (crashed, other)
        )
        with stuck, innocent:
            store(home, scratch=Path(crashed).name)
            begin()
            stuck.wait(60)
            assert innocent.poll() is None and Path(other).is_dir()


def test_a_class_carries_on_without_a_notebook_that_has_been_deleted(home, begin, tmp_path, capsys):
    stored = store(home, lesson=str(tmp_path / "gone.ipynb"), cards=None)
    record = begin(resume=True)
    assert (record.code, record.lesson) == (stored["code"], None)
    assert "gone.ipynb, which is no longer there" in capsys.readouterr().out
