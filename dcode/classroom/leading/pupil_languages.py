"""Each pupil's language on the link: their own choice, then the class list's, then the class's."""

from pathlib import Path

from dcode import words
from dcode.classroom.leading.classwork import Classwork
from dcode.classroom.leading.roster import Roster
from dcode.files.preferences import as_screens, preferences_in
from dcode.files.records import Progress, same_name
from dcode.files.store import Store


class PupilLanguages:
    """Only `choose` ever writes to a pupil's file."""

    def __init__(self, home: Path, usual: str) -> None:
        self.usual = usual or words.ENGLISH
        self._home, self._work = home, Classwork(home)
        self._unsaved: dict[str, str] = {}  # choices that met a full disk, or a newer dcode's file

    def of(self, name: str, roster: Roster) -> str:
        if not name:
            return self.usual
        return preferences_in(self._work.of([name])[name]).language or self.fallback(name, roster)

    def fallback(self, name: str, roster: Roster) -> str:
        """For a name whose file holds no choice. A pair whose languages differ has the class's."""
        listed = {one.language for one in roster.members_of(name)} & {*words.codes()}
        return self._unsaved.get(same_name(name)) or (listed.pop() if len(listed) == 1 else self.usual)

    def choose(self, name: str, code: str) -> None:
        store = Store(self._home, shared=True)
        store.update(name, Progress(screens=as_screens(language=code)))
        if store.unsaved:
            self._unsaved[same_name(name)] = code
