"""Who is playing in this kernel, and saving what they do.

Each move is added to whatever the pupil's file holds at that moment, under a lock, so notebooks that
are open at once never undo each other. Moves that cannot be saved wait here for the next try.
"""

import os
import time
import weakref
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dcode.errors import BadInput
from dcode.files import records, saving
from dcode.files.records import Damaged, Progress, TooNew, Work, file_name, read_progress, tidy_name
from dcode.files.text import as_path

if TYPE_CHECKING:
    from dcode.puzzle.card import Board, Card

NOT_SAVED = (
    "Your work cannot be saved in this folder. You can play on, but it will be gone when you close this."
)
SET_ASIDE = "Your saved work was damaged, so you are starting afresh. The old file is kept as {file}."
TOO_NEW = "Your work was saved by a newer dcode, and is safe. You can play on, but this will not be saved."
NO_NAME = "Pick your name, so that your work is saved."


@dataclass
class _Session:
    """What a kernel remembers. The dictionaries are by the name of a pupil's file."""

    name: str = ""
    unsaved: dict[str, Progress] = field(default_factory=dict)
    set_aside: dict[str, str] = field(default_factory=dict)
    as_guest: set[str] = field(default_factory=set)  # the cards and exercises touched with no name


_sessions: dict[Path, _Session] = {}
_watchers: weakref.WeakKeyDictionary[object, str] = weakref.WeakKeyDictionary()  # and their methods' names


def home() -> Path:
    """The folder of progress files. In a browser, only /drive outlives the tab."""
    usual = "/drive/progress" if saving.IN_BROWSER else "~/dcode-progress"
    return as_path(os.environ.get("DCODE_HOME") or usual).absolute()


def fixed_name() -> str:
    """The name that a hub or a served class has given this kernel, if any."""
    return tidy_name(os.environ.get("DCODE_PUPIL", ""))[: records.MAX_NAME]


def is_shared() -> bool:
    """Whether pupils on other computers use this folder too."""
    return os.environ.get("DCODE_SHARED", "") not in ("", "0")


def pupil() -> str:
    """Who is playing: empty for a guest."""
    return fixed_name() or _session().name


def names() -> list[str]:
    """The names to pick from: those that have been used on this computer."""
    if fixed_name() or is_shared():
        return []
    found = set()
    for path in home().glob("*.json"):
        with suppress(BadInput, OSError):
            found.add(read_progress(path).name)
    found |= {progress.name for progress in _session().unsaved.values()}
    return sorted(found - {""}, key=str.casefold)


def choose(name: str) -> None:
    """Play as this pupil or team from now on, or as a guest if the name is empty."""
    name, session = tidy_name(name), _session()
    if fixed_name():
        raise BadInput(f"You are signed in as {fixed_name()}, so the name cannot be changed here.")
    if len(name) > records.MAX_NAME:
        raise BadInput(f"That name is too long. Use {records.MAX_NAME} letters or fewer.")
    if name and not session.name:
        _adopt_guest_work(name)
    session.name = name and _update(name, Progress()).name
    for watcher, method in list(_watchers.items()):
        getattr(watcher, method)()


def watch(method: Callable[[], None]) -> None:
    """Call a widget's method after each `choose`, without keeping the widget alive."""
    _watchers[method.__self__] = method.__name__  # type: ignore[attr-defined]


def current() -> Progress:
    """The work of whoever is playing, as it stands now."""
    return _update(pupil(), None)


def save_card(
    card: "Card",
    *,
    board: "Board | None" = None,
    solved: bool = False,
    hint: bool = False,
    slips: Iterable[str] = (),
) -> str:
    """Record a move, a hint or some kinds of slip. Returns a notice to show, usually empty."""
    dice = None if board is None else board.to_json()
    work = _work(solved, hint, slips, number=card.number, board=dice, tries=int(board is not None))
    return _save(Progress(cards={str(card): work}))


def save_exercise(
    exercise: str,
    *,
    answer: str | None = None,
    solved: bool = False,
    hint: bool = False,
    slips: Iterable[str] = (),
    revealed: bool = False,
) -> str:
    """Record an answer, a hint or a look at the answer. Returns a notice to show, usually empty."""
    typed = answer and answer[:200]
    work = _work(solved, hint, slips, answer=typed, tries=int(answer is not None), revealed=revealed)
    return _save(Progress(exercises={exercise: work}))


def download() -> tuple[str, str]:
    """The name and text of a file that the class view reads."""
    progress = current()
    return file_name(progress.name), progress.to_json()


def read_folder(folder: str | os.PathLike[str]) -> tuple[dict[Path, Progress], list[str]]:
    """Every progress file in or below a folder, and a message for each bad one. Nothing is changed."""
    top = as_path(folder)
    if not os.path.isdir(top):  # noqa: PTH112 (Path's own raises for a name that is too long)
        raise BadInput(f"There is no folder called {top}.")
    found, problems = {}, []
    for path in sorted(top.rglob("*.json")):
        if ".ipynb_checkpoints" in path.parts or path.name.startswith("._"):
            continue
        try:
            found[path] = read_progress(path)
        except (BadInput, OSError) as error:
            if isinstance(error, TooNew) or records.OUR_FILE.fullmatch(path.name):  # other JSON is not ours
                problems.append(str(error) if isinstance(error, BadInput) else f"{path.name} cannot be read.")
    return found, problems


def _session() -> _Session:
    return _sessions.setdefault(home(), _Session())


def _work(solved: bool, hint: bool, slips: Iterable[str], **more: Any) -> Work:
    return Work(bool(solved), hints=int(hint), slips=dict(Counter(slips)), updated=int(time.time()), **more)


def _save(change: Progress) -> str:
    if not pupil():
        _session().as_guest.update(change.cards, change.exercises)
    return _update(pupil(), change).notice


def _update(name: str, change: Progress | None) -> Progress:
    """Add the change and any unsaved work to the pupil's file, and return the whole."""
    session, path = _session(), home() / file_name(name)
    if change is not None:
        session.unsaved.setdefault(path.name, Progress(name)).add(change)
    unsaved = session.unsaved.get(path.name)
    whole = Progress(name)
    if not name and is_shared():  # one guest file would mix up the whole class
        whole.notice = NO_NAME
    else:
        try:
            with suppress(FileNotFoundError, NotADirectoryError, Damaged):
                if unsaved is None:  # only looking, so no need for a lock or even a folder
                    whole = read_progress(path) if path.exists() else whole
                    whole.notice = session.set_aside.get(path.name, "")
                    return whole
            with saving.locked(path):
                whole = _read_or_set_aside(path, name)
                whole.add(unsaved or Progress())
                saving.replace(path, whole.to_json().encode())
            session.unsaved.pop(path.name, None)
            whole.notice = session.set_aside.get(path.name, "")
            return whole
        except (TooNew, OSError) as error:
            whole = Progress(name)
            with suppress(BadInput, OSError):
                whole = read_progress(path)
            whole.notice = TOO_NEW if isinstance(error, TooNew) else NOT_SAVED
    whole.add(unsaved or Progress())
    return whole


def _read_or_set_aside(path: Path, name: str) -> Progress:
    try:
        return read_progress(path)
    except Damaged:
        _session().set_aside[path.name] = SET_ASIDE.format(file=saving.set_aside(path).name)
    except FileNotFoundError:
        pass
    return Progress(name)


def _adopt_guest_work(name: str) -> None:
    """What was played here with no name is this pupil's. The first name on a computer takes it all."""
    session, path = _session(), home() / records.GUEST_FILE
    everything = not names()
    if not is_shared() and path.name not in session.unsaved:
        _update("", None)  # sets a damaged file aside
    with suppress(BadInput, OSError):
        if not is_shared() and path.exists():
            with saving.locked(path):
                guest, taken = read_progress(path), Progress()
                for old, new in ((guest.cards, taken.cards), (guest.exercises, taken.exercises)):
                    new.update(
                        {key: old.pop(key) for key in list(old) if everything or key in session.as_guest}
                    )
                _update(name, taken)
                if file_name(name) not in session.unsaved:  # only now is it safe to let the guest's copy go
                    if guest.cards or guest.exercises:
                        saving.replace(path, guest.to_json().encode())
                    else:
                        path.unlink()
    _update(name, session.unsaved.pop(path.name, Progress()))
    session.as_guest.clear()
