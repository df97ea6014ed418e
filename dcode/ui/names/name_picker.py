"""The name picker: who is playing on this computer."""

import base64
from typing import Any, ClassVar

from dcode import words
from dcode.errors import BadInput
from dcode.files import last_pupil, progress, records, saving
from dcode.files.preferences import preferences_in
from dcode.files.text import Upload
from dcode.ui.base import Widget, gesture
from dcode.ui.kept import Kept
from dcode.ui.kit.svg import Bundle, notice
from dcode.ui.names import name_words
from dcode.words import say, to_say

PLACE = "place "
DOWNLOADED = Kept("downloaded")  # how much had been solved at the last download


class NamePicker(Widget):
    """Pupils pick or type a name, on trust. Every lesson on this computer then saves under it."""

    script = "ui/names/names.js"
    label = to_say("Who is playing?")
    script_words: ClassVar = name_words.WORDS
    translated = True

    def __init__(self) -> None:
        super().__init__()
        progress.watch_preferences(self.refresh)
        if saving.IN_BROWSER:
            progress.watch(self._saved, saves=True)
        self.refresh()

    def still(self) -> Bundle:
        how = say("When the lesson is running, pick your name here to save your work.")
        return notice(say(self.label), how)

    @gesture
    def refresh(self) -> None:
        saved = progress.current()
        self.state = {
            "name": progress.pupil(),
            "expected": progress.expected(),
            "gap": last_pupil.LONG_GAP,
            "names": progress.names(),
            "fixed": bool(progress.fixed_name()),
            "shared": progress.is_shared(),
            "longest": records.MAX_NAME,
            "in_browser": saving.IN_BROWSER,
            "remind": saving.IN_BROWSER and _worth_downloading(saved),
            "places": _places(saved),
            "languages": words.languages() if _offers_languages() else None,
            "aloud": preferences_in(saved).aloud,
            "notice": saved.notice if progress.pupil() else "",
        }

    @gesture
    def check_in(self, active: bool = False) -> None:
        """The lesson has come into view, or someone is using it."""
        progress.catch_up(active=bool(active))

    @gesture
    def keep_place(self, name: str, lesson: str, screen: dict[str, Any]) -> None:
        """Save which screen of a lesson the pupil of this name is on."""
        if name and name == progress.pupil():
            place = {"id": str(screen["id"])[:64], "index": int(screen["index"]), "at": int(screen["at"])}
            Kept(f"{PLACE}{str(lesson)[:200]}").write(place)

    @gesture
    def choose(self, name: str) -> None:
        if not records.same_name(str(name)):
            raise BadInput(say("Type your name, or your team's name."))
        progress.choose(str(name))

    @gesture
    def speak(self, language: str) -> None:
        progress.prefer(language=words.language_named(str(language)))

    @gesture
    def read_aloud(self, on: bool) -> None:
        progress.prefer(aloud=bool(on))

    @gesture
    def leave(self) -> None:
        progress.choose("")

    @gesture
    def download(self) -> None:
        name, text = progress.download()
        DOWNLOADED.write({"solved": _solved(progress.current())})
        self.state = {**self.state, "file": {"name": name, "text": text}}

    @gesture
    def load(self, name: str, data: str) -> None:
        progress.load(Upload(str(name), base64.b64decode(data)))

    def _saved(self) -> None:
        self.state = {**self.state, "remind": _worth_downloading(progress.current())}


def _offers_languages() -> bool:
    """The class link has its own choice of language, at the top of every page."""
    return not (progress.lessons_language() or (progress.fixed_name() and progress.is_shared()))


def _places(saved: records.Progress) -> dict[str, dict[str, Any]]:
    places = {
        key.removeprefix(PLACE): Kept(key).read(saved) for key in saved.screens if key.startswith(PLACE)
    }
    return {lesson: place for lesson, place in places.items() if type(place.get("index")) is int}


def _solved(saved: records.Progress) -> int:
    return sum(work.solved for work in (*saved.cards.values(), *saved.exercises.values()))


def _worth_downloading(saved: records.Progress) -> bool:
    return _solved(saved) not in (0, DOWNLOADED.read(saved).get("solved"))
