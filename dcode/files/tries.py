"""The teacher's own tries. They are saved apart, so they neither count as a pupil's work nor change it."""

import json
import os
from contextlib import suppress
from pathlib import Path

from dcode.files.records import file_name

MANIFEST = ".dcode-lessons.json"  # in a working copy of the lessons: it says whose copy that is
FOLDER = "teachers-tries"
ON_THE_LINK = "Teacher (trying it)"  # the name that the desk's "Try it as a pupil" plays under


def in_teachers_copy() -> bool:
    """Whether the nearest working copy, in or above the working folder, is the teacher's."""
    return _of_copy("copy") == "teacher"


def language_of_copy() -> str:
    """The language that the nearest working copy was written in, if its manifest says."""
    return _of_copy("language")


def _of_copy(key: str) -> str:
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        for folder in (Path.cwd(), *Path.cwd().parents):
            if (folder / MANIFEST).is_file():
                return str(json.loads((folder / MANIFEST).read_bytes())[key])
    return ""


def folder_in(home: Path) -> Path:
    """A hub's teachers share a home, but cannot write in each other's folders."""
    user = os.environ.get("JUPYTERHUB_USER")
    return home / (f"{FOLDER}-{Path(file_name(user)).stem}" if user else FOLDER)


def holds(path: Path, top: Path) -> bool:
    """Whether a file somewhere below `top` is one of a teacher's."""
    apart = any(part.startswith(FOLDER) for part in path.parent.relative_to(top).parts)
    return apart or path.name == file_name(ON_THE_LINK)
