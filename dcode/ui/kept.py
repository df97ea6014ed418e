"""A widget's own corner of the pupil's progress: what it shows, kept for a reload or a new kernel."""

from typing import Any

from dcode.files import progress
from dcode.files.records import Progress

VERSION = 1


class Kept:
    """A value under one key, for whoever is playing. `notice` says so if it could not be saved."""

    def __init__(self, key: str) -> None:
        self.key, self.notice = key, ""

    def read(self, saved: Progress | None = None) -> dict[str, Any]:
        """Empty if there is none, or if its version is unknown. Give `saved` if it has just been read."""
        stored = self._stored(saved)
        known = stored.get("version") == VERSION
        return {name: value for name, value in stored.items() if known and name != "version"}

    def write(self, value: dict[str, Any] | None) -> None:
        self.notice = progress.save_screen(self.key, {"version": VERSION, **value} if value else None)

    def retell(self) -> None:
        """Puts the notice into the language that has just been chosen."""
        self.notice = self.notice and progress.current().notice

    @property
    def too_new(self) -> bool:
        version = self._stored().get("version")
        return isinstance(version, int) and version > VERSION

    def _stored(self, saved: Progress | None = None) -> dict[str, Any]:
        return (saved or progress.current()).screens.get(self.key) or {}
