"""The names that we give to teams and computers. A game keeps them in English, whatever is shown."""

from collections.abc import Mapping, Sequence

from dcode.core.treasure.players import COMPUTERS, told_apart
from dcode.words import say, to_say

TEAMS = (
    to_say("Team Parrot"),
    to_say("Team Dolphin"),
    to_say("Team Octopus"),
    to_say("Team Monkey"),
    to_say("Team Starfish"),
)
FIRST_SPELT = (  # saved games are found by these, so never reword or translate them
    *("Team Parrot", "Team Dolphin", "Team Octopus", "Team Monkey", "Team Starfish"),
    *("Gentle Turtle", "Steady Crab", "Sharp Shark"),
)


def lasting_names(given: Sequence[str]) -> list[str]:
    """The names for a saved game's key. Ours stand as they were first spelt, however they read today."""
    first = dict(zip(_ours(), FIRST_SPELT, strict=True))
    return told_apart([first.get(name, name) for name in given])


def our_names() -> dict[str, str]:
    """Each as a game keeps it, and as the pupil reads it."""
    return {name: say(name) for name in _ours()}


def shown_names(names: Sequence[str]) -> list[str]:
    ours = our_names()
    return told_apart([_renamed(name, ours) for name in names])


def kept_name(shown: str) -> str:
    """A name from the form for a new game, which offers ours in the pupil's language."""
    return _renamed(shown, {said: name for name, said in our_names().items()})


def _ours() -> tuple[str, ...]:
    return (*TEAMS, *(COMPUTERS[level].name for level in ("gentle", "steady", "sharp")))


def _renamed(name: str, names: Mapping[str, str]) -> str:
    stem = name.rstrip("12345 ")  # without the seat's number that tells two apart
    return names.get(stem, stem) + name[len(stem) :]
