"""Small notes for this account on this computer alone, since a school may share one folder among many."""

import hashlib
import json
import platform
from contextlib import suppress
from pathlib import Path
from typing import Any

from dcode.files import saving
from dcode.files.text import as_path

VERSION = 1


def place(home: Path, purpose: str) -> Path:
    if saving.IN_BROWSER:  # which shows no hidden folder to Python
        return home.with_name(f"{home.name}-{purpose}.txt")
    computer = hashlib.sha256(ascii((platform.node(), str(as_path("~")))).encode()).hexdigest()[:10]
    return home / f".{purpose}-{computer}"


def read(home: Path, purpose: str) -> dict[str, Any]:
    """The note, or nothing if it is missing, damaged or from a newer dcode."""
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        note = json.loads(place(home, purpose).read_bytes())
        if note["version"] == VERSION:
            return dict(note)
    return {}


def write(home: Path, purpose: str, note: dict[str, Any], *, private: bool = False) -> None:
    """If this fails, the only harm is that someone is asked again. No other account reads a `private` one."""
    with suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        if private:
            place(home, purpose).touch(0o600)  # a write keeps the mode that it finds
        saving.write(place(home, purpose), json.dumps({"version": VERSION, **note}).encode())
