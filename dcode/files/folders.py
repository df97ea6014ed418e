"""Finding pupils' files in a folder: those handed in, and those that an older dcode named differently."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from dcode.errors import BadInput
from dcode.files import tries
from dcode.files.records import FORMAT, Progress, file_name, read_progress
from dcode.files.text import as_path, decode, fetch

# Browsers number repeated downloads.
OUR_FILE = re.compile(r"(guest|.*-[0-9a-f]{10})( ?\(\d+\))?\.json", re.IGNORECASE)
ENDING = re.compile(r"\.json(\.txt)?$", re.IGNORECASE)  # some mail and editors add .txt
NOT_WORK = (".ipynb_checkpoints", ".jupyter")


def read_folder(
    folder: str | os.PathLike[str], *, with_tries: bool = False
) -> tuple[dict[Path, Progress], list[str]]:
    """Every pupil's file in or below a folder, and a message for each bad one. Nothing is changed."""
    top = as_path(folder)
    if not os.path.isdir(top):  # noqa: PTH112 (Path's own raises for a name that is too long)
        raise BadInput(f"There is no folder called {top}.")
    found, problems = {}, []
    for path in sorted(top.rglob("*")):
        if set(NOT_WORK) & set(path.parts) or path.name.startswith("._"):
            continue
        if tries.holds(path, top) and not with_tries:
            continue
        if not (ENDING.search(path.name) or _renamed(path)) or path.is_dir():
            continue
        try:
            found[path] = read_progress(path)
        except OSError:
            problems.append(f"{path.name} cannot be read.")
        except BadInput as error:
            if OUR_FILE.fullmatch(path.name) or not _another_programs(path):
                problems.append(str(error))
    return found, problems


def _renamed(path: Path) -> bool:
    """Whether a file that has lost its ending begins as ours do. One set aside does not count."""
    if ".json." in path.name or path.parent.name.startswith(".") or not path.is_file():
        return False
    with suppress(OSError), path.open("rb") as file:
        return f'"format": "{FORMAT}"'.encode() in file.read(40)
    return False


def _another_programs(path: Path) -> bool:
    """Whole JSON that never names our format is not ours. Anything else may be a pupil's, cut short."""
    try:
        text = decode(fetch(path))
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return FORMAT not in text


def other_spellings(path: Path) -> dict[Path, Progress]:
    """The same pupil's files from dcode 0.1, which took O’Neil and O'Neil for two people."""

    def letters(file: Path) -> str:
        return file.stem[:-10].replace("-", "")[:10]

    found = {}
    for other in sorted(path.parent.glob("*.json")):
        if other != path and letters(other) == letters(path):
            with suppress(BadInput, OSError):
                work = read_progress(other)
                if (other.name, path.name) == (file_name(work.name, str.casefold), file_name(work.name)):
                    found[other] = work
    return found
