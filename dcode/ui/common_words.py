"""The words that every script is given, in the language that is being spoken."""

from typing import Any

from dcode import words
from dcode.language.aloud import reading_rules
from dcode.words import say


def common_words() -> dict[str, Any]:
    return {
        "language": words.current(),
        "waiting": {
            "busy": say("Python is busy with something else. It will answer as soon as it has finished."),
            "offline": say("The connection to Python is lost. Trying again…"),
            "stopped": say("Python has stopped. Press Start, or run the notebook again."),
            "silent": say(
                "Python has not answered yet. If nothing happens, run the notebook again or reload the page."
            ),
        },
        "speech": speech_words(),
    }


def speech_words() -> dict[str, Any]:
    return {
        "read": say("Read aloud"),
        "card": say("Read the card aloud"),
        "screen": say("Read this screen aloud"),
        "none": say("This device has no voice for English, so it cannot read aloud."),
        "rules": reading_rules(),
    }
