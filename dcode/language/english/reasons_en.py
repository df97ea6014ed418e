"""Every reason, hint and slip in English."""

import re

from dcode.language.english.naming_en import NAMES


def a(words: object) -> str:
    """`a 3`, `an 8`, `an 11 on top`."""
    return f"{'an' if re.match('(8|11)(?![0-9])', str(words)) else 'a'} {words}"


FORMS = {"a": a, "bare": lambda name: name.removeprefix("the ")}
WORDINGS = NAMES
