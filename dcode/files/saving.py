"""Writing a file so that neither a crash nor a second writer can spoil it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

IN_BROWSER = sys.platform == "emscripten"
WORKINGS = ".saving"  # locks and half-written files stay out of the teacher's sight


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Take turns at a file. The system frees the lock if the process dies, so none goes stale."""
    folder = path.parent if IN_BROWSER else path.parent / WORKINGS
    folder.mkdir(parents=True, exist_ok=True)
    if IN_BROWSER:  # a browser's storage has no locks
        yield
        return
    with (folder / f"{path.name}.lock").open("ab") as lock:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
            try:
                yield
            finally:
                msvcrt.locking(lock.fileno(), msvcrt.LK_UNLCK, 1)
        else:
            import fcntl

            with suppress(OSError):  # some network drives cannot lock; saving is still atomic
                fcntl.flock(lock, fcntl.LOCK_EX)
            yield


def replace(path: Path, data: bytes) -> None:
    """Swap in the new contents all at once. Call it while `locked`."""
    draft = (path.parent if IN_BROWSER else path.parent / WORKINGS) / f"{path.name}.draft"
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        with suppress(OSError):
            os.fsync(file.fileno())
    for _ in range(200):  # Windows refuses while the class view or a virus scanner is reading the file
        with suppress(PermissionError):
            draft.replace(path)
            return
    draft.replace(path)


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name that nothing else has. Call it while `locked`."""
    number = 1
    while (aside := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    path.rename(aside)
    return aside
