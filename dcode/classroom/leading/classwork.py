"""The work of the pupils in a class, looked at often: a file is read again only when it has changed."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from dcode.errors import BadInput
from dcode.files.records import Progress, file_name, read_progress


class Classwork:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._read: dict[str, tuple[object, Progress]] = {}

    def of(self, names: Iterable[str]) -> dict[str, Progress]:
        """A file that cannot be read just now stands as it last did."""
        return {name: self._progress(name) for name in names}

    def _progress(self, name: str) -> Progress:
        path = self._home / file_name(name)
        known, progress = self._read.get(name) or (None, Progress(name))
        with suppress(OSError, BadInput):
            status = path.stat()
            if (now := (status.st_ino, status.st_mtime_ns, status.st_size)) != known:
                progress = read_progress(path)
                self._read[name] = now, progress
        return progress
