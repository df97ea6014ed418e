"""The record of a served class, from which a restarted server carries on. Each port has its own."""

import hmac
import os
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from dcode import words
from dcode.classroom.leading.orders import ClassNotes
from dcode.errors import BadInput
from dcode.files import own

RECENT = 60 * 60  # seconds for which a plain start carries on with a class that crashed
SCRATCH = "dcode-serve-"


class Record(NamedTuple):
    code: str
    secret: str  # signs the cookies that hold pupils' names
    port: int
    for_class: bool
    lesson: str | None
    cards: str | None
    address: str | None
    pupils: int
    idle_minutes: int
    used: dict[str, float]  # when each browser was last in use
    seated: list[str]  # the browsers that have a place
    stopped: bool  # on purpose
    saved: float
    pid: int
    scratch: str  # the name of the server's temporary folder
    language: str = ""  # the class's, if one was asked for; a stored record may lack it

    @property
    def running(self) -> bool:
        """A process that began after the last save has only inherited the number."""
        with suppress(psutil.Error, ValueError, OverflowError):
            server = psutil.Process(self.pid)
            alive = server.status() != psutil.STATUS_ZOMBIE and server.create_time() <= self.saved + 2
            return alive and not self.stopped and self.pid != os.getpid()
        return False

    @property
    def desk_key(self) -> str:
        """Opens the projector. Unlike the code, it is never shown."""
        return hmac.new(self.secret.encode(), b"desk", "sha256").hexdigest()[:32]

    @property
    def just_crashed(self) -> bool:
        return not (self.stopped or self.running) and abs(time.time() - self.saved) < RECENT


def read(home: Path) -> list[Record]:
    """This account's classes, the latest first. A damaged record, or a newer dcode's, is left out."""
    ports = [path.name.split("-")[1] for path in home.glob(own.place(home, "class-*").name)]
    records = [_from_note(own.read(home, f"class-{port}")) for port in ports]
    return sorted(filter(None, records), key=lambda record: -record.saved)


def _from_note(note: dict[str, Any]) -> Record | None:
    with suppress(LookupError, TypeError, ValueError, AttributeError, OverflowError):
        language = note.get("language")
        note = note | {"language": language if language in words.codes() else ""}
        record = Record(*(note[field] for field in Record._fields))
        numbers = (record.port, record.pupils, record.idle_minutes, record.pid)
        if (
            all(type(number) is int and number > 0 for number in numbers)
            and record.port < 65536
            and all(isinstance(text, str | None) for text in (record.lesson, record.cards, record.address))
            and record.code.isdecimal()
            and record.secret.isalnum()
            and record.scratch.startswith(SCRATCH)
        ):
            used = {seat: float(when) for seat, when in record.used.items()}
            seated = [seat for seat in record.seated if seat in used]
            return record._replace(used=used, seated=seated, saved=float(record.saved))
    return None


def write(home: Path, record: Record) -> None:
    """Only this account may read it, since it holds the join code. A class goes on even if this fails."""
    purpose = f"class-{record.port}"
    own.write(home, purpose, record._replace(saved=time.time())._asdict(), private=True)
    if record.stopped and not own.read(home, purpose).get("stopped"):
        forget(home, record)  # even on a full disk, the code must end


def forget(home: Path, record: Record) -> None:
    with suppress(OSError):
        own.place(home, f"class-{record.port}").unlink()
    ClassNotes(home, record.port, record.code).forget()


def crashed(records: list[Record], for_class: bool, port: int | None) -> list[Record]:
    """The classes that a plain start may carry on with."""
    return [
        one for one in records if one.just_crashed and one.for_class == for_class and port in (None, one.port)
    ]


def resumable(records: list[Record], port: int | None, home: Path) -> list[Record]:
    """The classes that `--resume` may carry on with."""
    candidates = [one for one in records if one.port == port] or records
    if not candidates:
        raise BadInput(f"There is no class to resume in {home}. Start one without --resume.")
    if all(one.running for one in candidates):
        raise BadInput(f"That class is still running, on port {candidates[0].port}.")
    return [one for one in candidates if not one.running]


def clear_up(home: Path, records: list[Record]) -> None:
    """Remove what crashed servers left behind, and the records of ended classes but the latest few."""
    ended = [record for record in records if not record.running]
    for record in ended:
        scratch = Path(tempfile.gettempdir(), Path(record.scratch).name)
        if not record.stopped and scratch.name.startswith(SCRATCH) and scratch.is_dir():
            _end_kernels(scratch)
            shutil.rmtree(scratch, ignore_errors=True)
    for record in ended[5:]:
        forget(home, record)


def _end_kernels(scratch: Path) -> None:
    """A kernel ends by itself when its server dies, unless it was only just starting, or is stuck."""
    for process in psutil.process_iter(["cmdline"]):
        words = process.info["cmdline"] or []
        if "ipykernel_launcher" in words and any(scratch.name in Path(word).parts for word in words):
            with suppress(psutil.Error):
                process.kill()
