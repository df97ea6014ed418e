"""Writing a file so that neither a crash nor a second writer can spoil it."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

IN_BROWSER = sys.platform == "emscripten"
WORKINGS = ".saving"  # locks and half-written files stay out of the teacher's sight
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.2, 1.2)  # seconds between tries at a busy file
LONGEST_WAIT = 60  # seconds, for another writer to finish
CANNOT_SYNC = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Take turns at a file. The system frees the lock if the process dies, so none goes stale."""
    folder = path.parent if IN_BROWSER else path.parent / WORKINGS
    folder.mkdir(parents=True, exist_ok=True)
    if IN_BROWSER:  # a browser's storage has no locks
        yield
        return
    from filelock import FileLock

    # Its fallback is a marker file, which a crash would leave in everyone's way.
    lock = FileLock(folder / f"{path.name}.lock", fallback_to_soft=False, preserve_lock_file=True)
    with ExitStack() as held:
        try:
            held.enter_context(lock.acquire(timeout=LONGEST_WAIT, poll_interval=0.005))
        except TimeoutError:
            raise OSError(errno.EBUSY, "Another program is still saving this file", str(path)) from None
        except PermissionError:
            raise
        except OSError:
            pass  # some network drives cannot lock; saving is still atomic
        yield


def replace(path: Path, data: bytes) -> None:
    """Swap in the new contents all at once. Call it while `locked`."""
    _swap_in(path, data, (path.parent if IN_BROWSER else path.parent / WORKINGS) / f"{path.name}.draft")


def write(path: Path, data: bytes) -> None:
    """Write any file whole, or raise OSError and leave it as it was. Nothing else is left in its folder."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device cannot be swapped, and a folder refuses
            path.write_bytes(data)
            return
        real = Path(os.path.realpath(path))
        if real.exists() and not os.access(real, os.W_OK):  # a swap would get round "read only"
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        _swap_in(real, data, real.with_name(f"{real.name[:12]}.{os.urandom(4).hex()}.draft"))
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error  # nobody has heard of the draft


def _swap_in(path: Path, data: bytes, draft: Path) -> None:
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # the file may be new, or on a drive without permissions
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            _sync(file.fileno())
        _rename(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _sync(descriptor: int) -> None:
    """Wait for the disk. A network drive may not say until now that it is full."""
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in CANNOT_SYNC:
            raise


def _rename(old: Path, new: Path) -> None:
    """Windows refuses while the class view or a virus scanner is reading either file, so wait for it."""
    for pause in () if IN_BROWSER else PAUSES:
        with suppress(PermissionError):
            old.replace(new)
            return
        time.sleep(pause)
    old.replace(new)


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name that nothing else has. Call it while `locked`."""
    number = 1
    while (aside := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    _rename(path, aside)
    return aside
