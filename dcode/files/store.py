"""A folder of pupils' files, as one kernel sees it.

Each move is added to whatever the pupil's file holds at that moment, under a lock, so notebooks that
are open at once never undo each other. Moves that cannot be saved wait here for the next try.
"""

from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from dcode.errors import BadInput
from dcode.files import saving
from dcode.files.folders import other_spellings
from dcode.files.records import (
    GUEST_FILE,
    Damaged,
    Progress,
    TooNew,
    Work,
    file_name,
    read_progress,
    same_name,
)
from dcode.words import say, to_say

NOT_SAVED = to_say(
    "Your work cannot be saved in this folder. You can play on, but it will be gone when you close this."
)
SET_ASIDE = to_say("Your saved work was damaged, so you are starting afresh. The old file is kept as {file}.")
TOO_NEW = to_say(
    "Your work was saved by a newer dcode, and is safe. You can play on, but this will not be saved."
)
NO_NAME = to_say("Pick your name, so that your work is saved.")


class Store:
    """`shared` is for a class on a link, where one guest file would mix up everyone's work.

    A name with no file here `starts_from` a copy of its file in that other folder, which is never changed.
    """

    def __init__(self, folder: Path, *, shared: bool, starts_from: Path | None = None) -> None:
        self.folder, self.shared, self._starts_from = folder, shared, starts_from
        # These are all by the name of a pupil's file.
        self.unsaved: dict[str, Progress] = {}
        self._set_aside: dict[str, str] = {}
        self._joined: set[str] = set()  # no other spelling is left to take in

    def names(self) -> list[str]:
        found = [progress.name for progress in self.unsaved.values()]
        folders = filter(None, (self._starts_from, self.folder))
        for path in (path for folder in folders for path in sorted(folder.glob("*.json"))):
            with suppress(BadInput, OSError):
                found.append(read_progress(path).name)
        return sorted({same_name(name): name for name in found if name}.values(), key=str.casefold)

    def update(self, name: str, change: Progress | None = None) -> Progress:
        """Add the change and any unsaved work to the pupil's file, and return the whole."""
        path = self.folder / file_name(name)
        if change is not None:
            self.unsaved.setdefault(path.name, Progress(name)).add(change)
        whole = Progress(name, notice=say(NO_NAME))
        if name or not self.shared:
            others = other_spellings(path) if name and path.name not in self._joined else {}
            try:
                whole = self._bring_up_to_date(path, name, others)
                self._joined.add(path.name)
                if path.name in self._set_aside:
                    whole.notice = say(SET_ASIDE, file=self._set_aside[path.name])
            except (TooNew, OSError) as error:
                with suppress(BadInput, OSError):
                    whole = read_progress(path)
                for work in others.values():
                    whole.join(work)
                whole.notice = say(TOO_NEW if isinstance(error, TooNew) else NOT_SAVED)
        whole.add(self.unsaved.get(path.name, Progress()))
        return whole

    def take_back(self, name: str, loaded: Progress) -> None:
        """Join a downloaded copy to the pupil's file. Raises OSError if that cannot be saved."""
        path = self.folder / file_name(name)
        with saving.locked(path):
            whole = self._read_or_set_aside(path, name)
            whole.join(loaded if loaded.name else loaded.harmless_to(whole), Work.or_copy)
            saving.replace(path, whole.to_json().encode())

    def adopt(self, name: str, touched: Container[str]) -> None:
        """What was `touched` with no name is this pupil's. The first name on a computer takes it all."""
        path = self.folder / GUEST_FILE
        if not self.shared:
            everything = not self.names()
            if GUEST_FILE not in self.unsaved:
                self.update("")  # sets a damaged file aside
            with suppress(BadInput, OSError):
                if path.exists():
                    with saving.locked(path):
                        self._move(path, name, None if everything else touched)
        self.update(name, self.unsaved.pop(GUEST_FILE, Progress()).harmless_to(self.update(name)))

    def _move(self, guests: Path, name: str, keys: Container[str] | None) -> None:
        guest, taken = read_progress(guests), Progress()
        for old, new in zip(guest.parts, taken.parts, strict=True):
            new.update({key: old.pop(key) for key in list(old) if keys is None or key in keys})
        harmless = taken.harmless_to(self.update(name))
        guest.screens |= {key: screen for key, screen in taken.screens.items() if key not in harmless.screens}
        self.update(name, harmless)
        if file_name(name) not in self.unsaved:  # only now is it safe to let the guest's copy go
            if any(guest.parts) or self._starts_from:  # with no file, it would start again
                saving.replace(guests, guest.to_json().encode())
            else:
                guests.unlink()

    def _bring_up_to_date(self, path: Path, name: str, others: dict[Path, Progress]) -> Progress:
        if path.name not in self.unsaved and not others:  # only looking, so no need for a lock or a folder
            with suppress(FileNotFoundError, NotADirectoryError, Damaged):
                return read_progress(path) if path.exists() else self._first(path, name)
        with saving.locked(path):
            whole = self._read_or_set_aside(path, name)
            joining = [other for other in others if other.exists()]  # another lesson may have been first
            if joining and path.exists():
                saving.write(_before_joining(path), path.read_bytes())
            for other in joining:
                whole.join(others[other])
            whole.add(self.unsaved.get(path.name, Progress()))
            saving.replace(path, whole.to_json().encode())
            self.unsaved.pop(path.name, None)
            for other in joining:
                with suppress(OSError):
                    other.replace(_before_joining(other))
        return whole

    def _read_or_set_aside(self, path: Path, name: str) -> Progress:
        try:
            return read_progress(path)
        except Damaged:
            self._set_aside[path.name] = saving.set_aside(path).name
        except FileNotFoundError:
            return self._first(path, name)
        return Progress(name)

    def _first(self, path: Path, name: str) -> Progress:
        if self._starts_from:
            with suppress(BadInput, OSError):
                return read_progress(self._starts_from / path.name)
        return Progress(name)


def _before_joining(path: Path) -> Path:
    return path.with_name(f"{path.name}.before-joining")
