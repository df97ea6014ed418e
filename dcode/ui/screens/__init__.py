"""A lesson, one screen at a time. The script serves JupyterLab, the site and the class link alike."""

from typing import Any

from dcode import words
from dcode.ui.common_words import speech_words
from dcode.words import say, say_as


def screen_words() -> dict[str, Any]:
    """For a lesson whose prose is in the language that is being spoken."""
    return {
        "language": words.current(),
        "bar": say("Screens"),
        "back": say_as("to another screen", "Back"),
        "next": say_as("to another screen", "Next"),
        "wait": say("Wait here"),
        "notes": say("Notes"),
        "screen": say("Screen {number} of {count}"),
        "speech": speech_words(),
    }
