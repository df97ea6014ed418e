"""How written maths is read aloud: as a teacher says it, and never as symbols.

The rules are data, so that a browser can read any words on its screen, with or without a kernel.
"""

from typing import Any


SPACE = r"[ \xa0]"
LETTER = "A-Za-zÀ-ÖØ-öø-ÿŒœ"
NUMBER_WORDS = "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve"


def reading_rules() -> dict[str, Any]:
    return {"swaps": [], "numbers": []}
