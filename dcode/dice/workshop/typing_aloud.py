"""A message about a card's text, as it is read aloud. It has marks to be named, and not only maths."""

import re

from dcode.phrases import SIGN
from dcode.words import say_as


def message_aloud(message: str) -> str:
    """Without the lines that point at the place."""
    marks = {
        ";": say_as("a mark to type, read aloud", "semicolon"),
        ":": say_as("a mark to type, read aloud", "colon"),
        "?": say_as("a mark to type, read aloud", "question mark"),
        "!": say_as("a mark to type, read aloud", "exclamation mark"),
        ",": say_as("a mark to type, read aloud", "comma"),
        "(": say_as("read aloud", "open bracket"),
        ")": say_as("read aloud", "close bracket"),
    }
    keys = {
        "*": say_as("a mark to type, read aloud", "star"),
        "/": say_as("a mark to type, read aloud", "slash"),
    }

    def example(found: re.Match[str]) -> str:
        pieces = re.findall(r"[!<>]=|\w+|\S", found[1])
        return keys.get(found[1]) or " ".join(marks.get(one) or SIGN.get(one, one) for one in pieces)

    said = re.sub("`([^`]+)`", example, message.partition("\n")[0])
    said = re.sub(r"(?<= )(?:[-*/]|[!<>]=)(?=[ .,])", lambda sign: SIGN[sign[0]], said)
    return said.replace(" ? + ", f" {marks['?']} + ")  # in a list of signs
