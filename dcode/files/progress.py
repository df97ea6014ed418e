"""Who is playing in this kernel, and saving what they do."""

import hashlib
import os
import time
import weakref
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dcode import words
from dcode.errors import BadInput
from dcode.files import last_pupil, records, saving, tries
from dcode.files.folders import read_folder as read_folder
from dcode.files.preferences import Preferences, as_screens, preferences_in
from dcode.files.records import Damaged, Progress, Work, file_name, read_progress, tidy_name
from dcode.files.store import NO_NAME as NO_NAME
from dcode.files.store import NOT_SAVED as NOT_SAVED
from dcode.files.store import TOO_NEW as TOO_NEW
from dcode.files.store import Store
from dcode.files.text import Upload, as_path
from dcode.words import say

if TYPE_CHECKING:
    from dcode.core.puzzle.card import Board, Card

LONGEST_ANSWER = 1000  # characters
NOTE_EVERY = 60  # seconds between notes that the pupil is still here


@dataclass
class _Session:
    """What a kernel remembers."""

    store: Store
    name: str = ""
    seen: int = 0  # when that name was last in use
    expected: str = ""  # who was playing before a long gap, until someone says who is playing now
    as_guest: set[str] = field(default_factory=set)  # the keys of all that was touched with no name


_sessions: dict[Path, _Session] = {}
# For each widget, the names of its methods, and the news that each hears.
_watchers: weakref.WeakKeyDictionary[object, dict[str, set[str]]] = weakref.WeakKeyDictionary()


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


def lessons_language() -> str:
    """The only language of the lesson in this kernel, if its page has said that it has no other."""
    return os.environ.get("DCODE_LESSON_LANGUAGE", "")


def pupil() -> str:
    """Who is playing: empty for a guest."""
    return fixed_name() or _session().name


def expected() -> str:
    """Who to ask after, when a long gap has made the player a guest again."""
    return _session().expected


def names() -> list[str]:
    """The names to pick from: those that have been used on this computer."""
    return [] if fixed_name() or is_shared() else _session().store.names()


def choose(name: str) -> None:
    """Play as this pupil or team from now on, in every lesson; or as a guest if the name is empty."""
    name = tidy_name(name)
    if fixed_name():
        raise BadInput(say("You are signed in as {name}, so the name cannot be changed here.", name=pupil()))
    if len(name) > records.MAX_NAME:
        raise BadInput(say("That name is too long. Use {most} letters or fewer.", most=records.MAX_NAME))
    _become(name)
    _note_player()
    _pupil_changed()


def catch_up(*, active: bool = False) -> None:
    """Follow a name that was picked in another lesson, and after a long gap ask again."""
    session = _session()
    before = session.name, session.expected
    _follow(session)
    if active:
        _still_here()
    if (session.name, session.expected) != before:
        _pupil_changed()


def watch(method: Callable[[], None], *, saves: bool = False) -> None:
    """Call a widget's method when the pupil changes, or after `saves` too, without keeping it alive."""
    _listen(method, "pupil", *["save"] * saves)


def watch_preferences(method: Callable[[], None]) -> None:
    """Call it when a choice is made, and when the pupil has changed and every widget has their work."""
    _listen(method, "preferences")


def _listen(method: Any, *news: str) -> None:
    _watchers.setdefault(method.__self__, {}).setdefault(method.__name__, set()).update(news)


def unwatch(widget: object) -> None:
    _watchers.pop(widget, None)


def current() -> Progress:
    """The work of whoever is playing, as it stands now."""
    return _session().store.update(pupil())


def preferences() -> Preferences:
    return preferences_in(current())


def prefer(**chosen: object) -> None:
    """Save some of the pupil's `Preferences`, and follow them at once."""
    _save(Progress(screens=as_screens(**chosen)))
    take_up_language()
    _tell("preferences")


def take_up_language() -> None:
    """Speak what the pupil has chosen; or else the default, which a working copy may hold."""
    words.use(lessons_language() or preferences().language or words.default() or tries.language_of_copy())


def save_card(
    card: "Card",
    *,
    board: "Board | None" = None,
    solved: bool = False,
    hint: bool = False,
    slips: Iterable[str] = (),
    how: str = "",
    marked: bool = False,
    proof: list[Any] | None = None,
    proved: bool = False,
    found: "Iterable[Board]" = (),
    found_all: bool = False,
) -> str:
    """Record a move, a hint, some kinds of slip or a proof. Returns a notice to show, usually empty.

    `how` is how this board was `solved`; earlier hints and marks, from any board, are held against it.
    `proved` says that `proof` is whole, which solves the card. Only a whole proof replaces a whole one.
    `found` is added to the solutions that were found before.
    """
    dice = None if board is None else board.to_json()
    work = replace(
        _work(solved or proved, hint, slips, number=card.number, board=dice, tries=int(board is not None)),
        how=records.PROOF if proved else how if solved else "",
        marked=marked,
        proof=None if proof is None else list(proof),
        found=[solution.to_json() for solution in found],
        found_all=found_all,
    )
    return _save(Progress(cards={str(card): work}))


def save_exercise(
    exercise: str,
    *,
    answer: str | None = None,
    solved: bool = False,
    hint: bool = False,
    slips: Iterable[str] = (),
    revealed: bool = False,
    asked: dict[str, Any] | None = None,
) -> str:
    """Record an answer, a hint or a look at the answer. Returns a notice to show, usually empty."""
    typed = answer and answer[:LONGEST_ANSWER]
    work = _work(solved, hint, slips, answer=typed, tries=int(answer is not None), revealed=revealed)
    return _save(Progress(exercises={exercise: replace(work, asked=asked)}))


def screen_key(kind: str, *arguments: object) -> str:
    """The same for the same cell on any day, and different for two cells that ask for different things."""
    return f"{kind} {hashlib.sha256(ascii(arguments).encode()).hexdigest()[:12]}"


def save_screen(key: str, value: dict[str, Any] | None) -> str:
    """Keep what a widget shows, or with None forget it. Returns a notice to show, usually empty."""
    return _save(Progress(screens={key: value}))


def save_fact(fact: str) -> str:
    """Record a fact that was missed in the treasure game. Returns a notice to show, usually empty."""
    return _save(Progress(facts={fact: _work(False, False, (), tries=1)}))


def all_saved() -> bool:
    """Whether everything that was done in this kernel is on the disk."""
    return not _session().store.unsaved


def download() -> tuple[str, str]:
    """The name and text of a file that the class view reads, and that `load` takes back."""
    if not pupil():
        raise BadInput(say("Pick your name first, so that your teacher knows whose work it is."))
    progress = current()
    return file_name(progress.name), progress.to_json()


def load(file: Upload) -> None:
    """Take back a downloaded file, and play as its owner. Newer work stays, and nothing counts twice."""
    try:
        loaded = read_progress(file)
    except Damaged:
        damaged = say("{file} is not saved work, or it is damaged. Try another file.", file=file.name)
        raise BadInput(damaged) from None
    if not (name := loaded.name or pupil()):
        raise BadInput(say("That file has no name in it. Pick your name, then load it again."))
    if len(name) > records.MAX_NAME or (fixed_name() and file_name(name) != file_name(pupil())):
        raise BadInput(say("That is someone else's work."))
    try:
        _session().store.take_back(name, loaded)
    except OSError:
        raise BadInput(say("There is no room to keep that work here. Your file is not harmed.")) from None
    if fixed_name():
        _pupil_changed()
    else:
        choose(name)


def _session() -> _Session:
    if (folder := home()) not in _sessions:
        _follow(_sessions.setdefault(folder, _Session(_store(folder))))
    return _sessions[folder]


def _store(folder: Path) -> Store:
    if not (is_shared() or fixed_name()) and tries.in_teachers_copy():
        return Store(tries.folder_in(folder), shared=False, starts_from=folder)
    return Store(folder, shared=is_shared())


def _follow(session: _Session) -> None:
    if fixed_name() or is_shared():
        return
    mine, last = last_pupil.LastPupil(session.name, session.seen), last_pupil.last(home())
    player = last if last and last.seen >= mine.seen else mine
    if player.away > last_pupil.LONG_GAP:
        session.name, session.expected = "", player.name or session.expected
    elif player.name != session.name or session.expected:
        _become(player.name, new=False)
    session.seen = player.seen


def _become(name: str, *, new: bool = True) -> None:
    session = _session()
    if name and not session.name and (new or session.as_guest):
        session.store.adopt(name, session.as_guest)
        session.as_guest.clear()
    if name and new:
        name = session.store.update(name, Progress()).name  # as it was first typed
    session.name, session.expected = name, ""


def _note_player() -> None:
    session = _session()
    session.seen = int(time.time())
    if not is_shared():
        last_pupil.remember(home(), last_pupil.LastPupil(session.name, session.seen))


def _still_here() -> None:
    """A long gap ends the name's hold, so that the next child's first tap is a guest's."""
    session = _session()
    if session.name and last_pupil.LastPupil(session.name, session.seen).away > NOTE_EVERY:
        name = session.name
        _follow(session)
        if session.name == name:
            _note_player()


def _pupil_changed() -> None:
    take_up_language()
    _tell("pupil")
    _tell("preferences")


def _tell(news: str) -> None:
    for watcher, methods in list(_watchers.items()):
        for method, heard in methods.items():
            if news in heard and watcher in _watchers:  # an earlier watcher may have closed it
                with words.speaking(getattr(watcher, "fixed_language", "")):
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
    notice = _session().store.update(name, change).notice
    if pupil() == before:
        _tell("save")
    else:
        _pupil_changed()
    return notice
