"""Starting a class's link from the desk, and finding one that is running."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dcode.classroom.leading.orders import ClassNotes
from dcode.classroom.leading.roster import Roster
from dcode.classroom.routes.needs import require

if TYPE_CHECKING:
    from dcode.classroom.routes.resuming import Record

OWNER = "DCODE_OWNER"  # the process that the link must not outlive
CLASS_LIST = "DCODE_CLASS_LIST"  # given at the start, so that the link is never without it
NOT_FOR_PUPILS = ("JUPYTER_TOKEN", "JPY_", "DCODE_PUPIL")
USUAL_PLACES, SPARE_PLACES = 32, 2


def running(home: Path) -> "list[tuple[Record, ClassNotes]]":
    """This account's classes whose links are listening, however they were started."""
    require("serve", "voila", "segno", "psutil")
    from dcode.classroom.routes import resuming

    found = [(one, ClassNotes(home, one.port, one.code)) for one in resuming.read(home) if one.running]
    return [(record, notes) for record, notes in found if notes.read("presence").get("pid") == record.pid]


class Launch:
    """`dcode serve` in a process of its own, so that a class outlasts a reload or a restart of the desk."""

    def __init__(self, home: Path, lesson: str, roster: Roster, language: str, *, network: bool) -> None:
        places = max(USUAL_PLACES, len(roster.members) + SPARE_PLACES)
        command = [sys.executable, "-m", "dcode", "serve", "--no-browser", f"--lesson={lesson}"]
        command += [
            f"--progress={home}",
            f"--pupils={places}",
            f"--language={language}",
            *["--class"] * network,
        ]
        env = {name: value for name, value in os.environ.items() if not name.startswith(NOT_FOR_PUPILS)}
        env |= {OWNER: str(_jupyter()), CLASS_LIST: json.dumps(roster.to_json()), "PYTHONIOENCODING": "utf-8"}
        apart: dict[str, Any] = {"start_new_session": True}
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW}
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (it is read if the link fails)
        quiet: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
        self._process = subprocess.Popen(command, env=env, stderr=self._errors, **quiet, **apart)

    def failure(self) -> str:
        """Why the link has ended. Empty while it runs."""
        if self._process.poll() is None:
            return ""
        self._errors.seek(0)
        said = self._errors.read().decode(errors="replace").strip()[-2000:]
        return said or f"The link stopped, with code {self._process.returncode}."

    def cancel(self) -> None:
        self._process.terminate()


def _jupyter() -> int:
    """The server that this kernel belongs to. With no kernel, it is this process."""
    import psutil

    family = (psutil.Process(), *psutil.Process().parents())
    return int(next((one for one in family if "ipykernel" not in " ".join(one.cmdline())), family[0]).pid)
