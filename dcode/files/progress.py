"""Who is playing in this kernel, and saving what they do.

Each move is added to whatever the pupil's file holds at that moment, under a lock, so notebooks that
are open at once never undo each other. Moves that cannot be saved wait here for the next try.
"""

import hashlib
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
from dcode.files import players, records, saving
from dcode.files.folders import other_spellings
from dcode.files.folders import read_folder as read_folder
from dcode.files.records import Damaged, Progress, TooNew, Work, file_name, read_progress, tidy_name
from dcode.files.text import Upload, as_path

if TYPE_CHECKING:
    from dcode.puzzle.card import Board, Card

NOT_SAVED = (
    "Your work cannot be saved in this folder. You can play on, but it will be gone when you close this."
)
SET_ASIDE = "Your saved work was damaged, so you are starting afresh. The old file is kept as {file}."
TOO_NEW = "Your work was saved by a newer dcode, and is safe. You can play on, but this will not be saved."
NO_NAME = "Pick your name, so that your work is saved."
NOTE_EVERY = 60  # seconds between notes that the pupil is still here


@dataclass
class _Session:
    """What a kernel remembers. The dictionaries are by the name of a pupil's file."""

    name: str = ""
    seen: int = 0  # when that name was last in use
    expected: str = ""  # who was playing before a long gap, until someone says who is playing now
    unsaved: dict[str, Progress] = field(default_factory=dict)
    set_aside: dict[str, str] = field(default_factory=dict)
    as_guest: set[str] = field(default_factory=set)  # the keys of all that was touched with no name
    joined: set[str] = field(default_factory=set)  # files that have no other spelling left to take in


_sessions: dict[Path, _Session] = {}
# For each widget, the names of its methods, and whether each hears of every save.
_watchers: weakref.WeakKeyDictionary[object, dict[str, bool]] = weakref.WeakKeyDictionary()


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


def expected() -> str:
    """Who to ask after, when a long gap has made the player a guest again."""
    return _session().expected


def names() -> list[str]:
    """The names to pick from: those that have been used on this computer."""
    if fixed_name() or is_shared():
        return []
    found = [progress.name for progress in _session().unsaved.values()]
    for path in sorted(home().glob("*.json")):
        with suppress(BadInput, OSError):
            found.append(read_progress(path).name)
    return sorted({records.same_name(name): name for name in found if name}.values(), key=str.casefold)


def choose(name: str) -> None:
    """Play as this pupil or team from now on, in every lesson; or as a guest if the name is empty."""
    name = tidy_name(name)
    if fixed_name():
        raise BadInput(f"You are signed in as {fixed_name()}, so the name cannot be changed here.")
    if len(name) > records.MAX_NAME:
        raise BadInput(f"That name is too long. Use {records.MAX_NAME} letters or fewer.")
    _become(name)
    _note_player()
    _tell_watchers()


def catch_up(*, active: bool = False) -> None:
    """Follow a name that was picked in another lesson, and after a long gap ask again."""
    session = _session()
    before = session.name, session.expected
    _follow(session)
    if active:
        _still_here()
    if (session.name, session.expected) != before:
        _tell_watchers()


def watch(method: Callable[[], None], *, saves: bool = False) -> None:
    """Call a widget's method when the pupil changes, or after `saves` too, without keeping it alive."""
    _watchers.setdefault(method.__self__, {})[method.__name__] = saves  # type: ignore[attr-defined]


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


def screen_key(kind: str, *arguments: object) -> str:
    """The same for the same cell on any day, and different for two cells that ask for different things."""
    return f"{kind} {hashlib.sha256(ascii(arguments).encode()).hexdigest()[:12]}"


def save_screen(key: str, value: dict[str, Any] | None, *, missed: Iterable[str] = ()) -> str:
    """Keep what a widget shows, or with None forget it, and count any facts that were `missed` there."""
    facts = {fact: _work(False, False, (), tries=count) for fact, count in Counter(missed).items()}
    return _save(Progress(facts=facts, screens={key: value}))


def all_saved() -> bool:
    """Whether everything that was done in this kernel is on the disk."""
    return not _session().unsaved


def download() -> tuple[str, str]:
    """The name and text of a file that the class view reads, and that `load` takes back."""
    if not pupil():
        raise BadInput("Pick your name first, so that your teacher knows whose work it is.")
    progress = current()
    return file_name(progress.name), progress.to_json()


def load(file: Upload) -> None:
    """Take back a downloaded file, and play as its owner. Newer work stays, and nothing counts twice."""
    try:
        loaded = read_progress(file)
    except Damaged:
        raise BadInput(f"{file.name} is not saved work, or it is damaged. Try another file.") from None
    if not (name := loaded.name or pupil()):
        raise BadInput("That file has no name in it. Pick your name, then load it again.")
    if len(name) > records.MAX_NAME or (fixed_name() and file_name(name) != file_name(pupil())):
        raise BadInput("That is someone else's work.")
    path = home() / file_name(name)
    try:
        with saving.locked(path):
            whole = _read_or_set_aside(path, name)
            whole.join(loaded if loaded.name else loaded.harmless_to(whole), Work.or_copy)
            saving.replace(path, whole.to_json().encode())
    except OSError:
        raise BadInput("There is no room to keep that work here. Your file is not harmed.") from None
    if fixed_name():
        _tell_watchers()
    else:
        choose(name)


def _session() -> _Session:
    if (folder := home()) not in _sessions:
        _follow(_sessions.setdefault(folder, _Session()))
    return _sessions[folder]


def _follow(session: _Session) -> None:
    if fixed_name() or is_shared():
        return
    mine, last = players.Player(session.name, session.seen), players.last(home())
    player = last if last and last.seen >= mine.seen else mine
    if player.away > players.LONG_GAP:
        session.name, session.expected = "", player.name or session.expected
    elif player.name != session.name or session.expected:
        _become(player.name, new=False)
    session.seen = player.seen


def _become(name: str, *, new: bool = True) -> None:
    session = _session()
    if name and not session.name and (new or session.as_guest):
        _adopt_guest_work(name)
    session.name, session.expected = name and (_update(name, Progress()).name if new else name), ""


def _note_player() -> None:
    session = _session()
    session.seen = int(time.time())
    if not is_shared():
        players.remember(home(), players.Player(session.name, session.seen))


def _still_here() -> None:
    """A long gap ends the name's hold, so that the next child's first tap is a guest's."""
    session = _session()
    if session.name and players.Player(session.name, session.seen).away > NOTE_EVERY:
        name = session.name
        _follow(session)
        if session.name == name:
            _note_player()


def _tell_watchers(*, saved: bool = False) -> None:
    for watcher, methods in list(_watchers.items()):
        for method, saves in methods.items():
            if saves or not saved:
                getattr(watcher, method)()


def _work(solved: bool, hint: bool, slips: Iterable[str], **more: Any) -> Work:
    return Work(bool(solved), hints=int(hint), slips=dict(Counter(slips)), updated=int(time.time()), **more)


def _save(change: Progress) -> str:
    before = pupil()
    _still_here()
    # If the pupil has just changed, this was done on the last one's screen by who knows whom.
    name = before if pupil() == before else ""
    if not name:
        _session().as_guest.update(*change.parts)
    notice = _update(name, change).notice
    _tell_watchers(saved=pupil() == before)
    return notice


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
        others = {} if path.name in session.joined or not name else other_spellings(path)
        if not others:
            session.joined.add(path.name)
        try:
            with suppress(FileNotFoundError, NotADirectoryError, Damaged):
                if unsaved is None and not others:  # only looking, so no need for a lock or even a folder
                    whole = read_progress(path) if path.exists() else whole
                    whole.notice = session.set_aside.get(path.name, "")
                    return whole
            with saving.locked(path):
                whole = _read_or_set_aside(path, name)
                joining = [other for other in others if other.exists()]  # another lesson may have been first
                if joining and path.exists():
                    saving.write(_before_joining(path), path.read_bytes())
                for other in joining:
                    whole.join(others[other])
                whole.add(unsaved or Progress())
                saving.replace(path, whole.to_json().encode())
                session.joined.add(path.name)
                for other in joining:
                    with suppress(OSError):
                        other.replace(_before_joining(other))
            session.unsaved.pop(path.name, None)
            whole.notice = session.set_aside.get(path.name, "")
            return whole
        except (TooNew, OSError) as error:
            whole = Progress(name)
            with suppress(BadInput, OSError):
                whole = read_progress(path)
            for work in others.values():
                whole.join(work)
            whole.notice = TOO_NEW if isinstance(error, TooNew) else NOT_SAVED
    whole.add(unsaved or Progress())
    return whole


def _before_joining(path: Path) -> Path:
    return path.with_name(f"{path.name}.before-joining")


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
                for old, new in zip(guest.parts, taken.parts, strict=True):
                    new.update(
                        {key: old.pop(key) for key in list(old) if everything or key in session.as_guest}
                    )
                harmless = taken.harmless_to(_update(name, None))
                guest.screens |= {key: s for key, s in taken.screens.items() if key not in harmless.screens}
                _update(name, harmless)
                if file_name(name) not in session.unsaved:  # only now is it safe to let the guest's copy go
                    if any(guest.parts):
                        saving.replace(path, guest.to_json().encode())
                    else:
                        path.unlink()
    _update(name, session.unsaved.pop(path.name, Progress()).harmless_to(_update(name, None)))
    session.as_guest.clear()
