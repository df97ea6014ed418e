"""The words that a typed answer may hold, in a language other than English."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dcode.language.grammar import in_each_language

POINT_WORD = "point"  # among the `signs`: what is said before decimals
RECURRING = "r"


@dataclass(frozen=True)
class NumberWords:
    """Each key is a word or a phrase, in lower case, with no accents, and with spaces for hyphens."""

    counts: Mapping[str, int] = field(default_factory=dict)  # every way to spell 0 to 999
    scales: Mapping[str, int] = field(default_factory=dict)  # a thousand and a million
    parts: Mapping[str, int] = field(default_factory=dict)  # "third" and "thirds" are 3
    halves: frozenset[str] = frozenset()  # the `parts` that need no "one" before them
    articles: frozenset[str] = frozenset()  # the `counts` that also mean "a", as in "a 6"
    signs: Mapping[str, str] = field(default_factory=dict)  # to + - x / = %, "and", "or", or the two above
    harmless: frozenset[str] = frozenset()  # before or after a number, these never change it
    units: frozenset[str] = frozenset()  # these are harmless only after it
    counted: str = ""  # a pattern that finds, in a question, what is being counted


@in_each_language("numbers")
def number_words() -> NumberWords:
    """A language with no module of its own has only digits. English is read by `lessons/answers.py`."""
    return NumberWords()


def phrases(text: str) -> frozenset[str]:
    """Words parted by spaces. Those of one phrase are joined by hyphens."""
    return frozenset(phrase.replace("-", " ") for phrase in text.split())
