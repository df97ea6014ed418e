"""What a pupil has chosen beside their name: a language, and whether everything is read aloud."""

from typing import Any, NamedTuple

from dcode import words
from dcode.files.records import Progress

VERSION = 1
KEY = "preference {}"  # one for each, so that a guest who hands on one choice leaves the other alone


class Preferences(NamedTuple):
    language: str = ""  # empty until the pupil chooses, and for one that this dcode lacks
    aloud: bool = False


def preferences_in(saved: Progress) -> Preferences:
    language, aloud = (_value(saved, name) for name in Preferences._fields)
    return Preferences(language if language and language in words.codes() else "", aloud is True)


def as_screens(**chosen: object) -> dict[str, dict[str, Any] | None]:
    """Choices, as they are kept among a pupil's `screens`."""
    return {KEY.format(name): {"version": VERSION, "value": value} for name, value in chosen.items()}


def _value(saved: Progress, name: str) -> Any:
    stored = saved.screens.get(KEY.format(name)) or {}
    return stored.get("value") if stored.get("version") == VERSION else None
