"""The first `python start.py`, in a fresh copy of each version and with empty caches. Needs the network.

The wait ends when the first lesson's code has run in its kernel, since an installer that leaves its work
to the first launch saves nobody any time. No browser is included.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import websocket
from measure import report
from versions import RELEASE, ROOT, unpack

from tools import harness

PATIENCE = 900  # seconds
LESSON = "00-start-here.ipynb"


class SlowServer(harness.Server):
    """One that has to be installed first, which can take longer than the harness waits."""

    def _listening(self, port: int) -> bool:
        listening = super()._listening
        return harness.wait_until(lambda: listening(port), "the installation", PATIENCE)


def copy_checkout(folder: Path) -> None:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(command, cwd=ROOT, encoding="utf-8").split("\0")
    for name in names:
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)


def run_lesson(server: harness.Server, lesson: Path) -> None:
    """Open the lesson's page, start its kernel and run its code, as a browser would."""
    [token] = set(re.findall(r"token=(\w+)", server.log))
    harness.DIRECT.open(f"{server.url}/doc/tree/{LESSON}?token={token}").close()
    request = urllib.request.Request(f"{server.url}/api/kernels?token={token}", b"{}")
    with harness.DIRECT.open(request) as reply:
        kernel = json.load(reply)["id"]
    address = f"{server.url.replace('http', 'ws')}/api/kernels/{kernel}/channels?token={token}"
    cells = json.loads(lesson.read_text(encoding="utf-8"))["cells"]
    with closing(websocket.create_connection(address, PATIENCE, http_no_proxy=["127.0.0.1"])) as line:
        for code in ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"):
            header = {"msg_id": uuid4().hex, "msg_type": "execute_request", "session": "", "version": "5.3"}
            message = {"header": header, "parent_header": {}, "metadata": {}, "channel": "shell"}
            line.send(json.dumps({**message, "content": {"code": code, "silent": False}}))
            while (answer := json.loads(line.recv()))["msg_type"] != "execute_reply":
                pass
            assert answer["content"]["status"] == "ok", answer["content"]


def first_start(project: Path) -> tuple[float, float]:
    """The seconds until it is installed, and until the first lesson has run."""
    scratch, port = project.parent, harness.free_port()
    places = ("PIP_CACHE_DIR", "XDG_CACHE_HOME", "DCODE_HOME", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    env = {name: str(scratch / name) for name in places}
    command = [sys.executable, "start.py", "lab", scratch / "lessons", "--port", port, "--no-browser"]
    start = time.time()
    with SlowServer(command, port, env=env, cwd=project) as server:
        run_lesson(server, scratch / "lessons" / LESSON)
        ready = time.time()
        if "Using pip" in server.log:
            print("uv could not be used here, so this is the time of the fallback.")
    return (project / ".venv" / "dcode-installed.json").stat().st_mtime - start, ready - start


def main() -> None:
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):  # a teacher's computer has neither
        os.environ.pop(name, None)
    with tempfile.TemporaryDirectory() as scratch:
        now, release = Path(scratch, "now", "dcode"), Path(scratch, RELEASE, "dcode")
        copy_checkout(now)
        unpack(RELEASE, release)
        # Today's goes first, so that whatever the network remembers helps the release.
        new, old = first_start(now), first_start(release)
    for what, before, after in zip(("Installed", "The first lesson has run"), old, new, strict=True):
        report(f"{what}: {RELEASE}", before, "s")
        report(f"{what}: now", after, "s")
        report(f"{what}: as fast by", before / after, "times", over=3)


if __name__ == "__main__":
    main()
