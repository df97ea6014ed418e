"""How written maths is read aloud: as a teacher says it, and never as symbols.

The rules are data, so that a browser can read any words on its screen, with or without a kernel. Each swap is
a pattern that means the same to Python and to JavaScript, and what to put in its place. A number that a swap
leaves as `#6#` is then said as its word.
"""

import re
from collections.abc import Iterator
from typing import Any

from dcode.core.puzzle.statements import COLOURS
from dcode.phrases import SIGN, capital
from dcode.words import all_of, colour_name, marks, say_as

Swap = tuple[str, str]

SIGNS = "+−×÷=≠<>≤≥≈◯"
COMPARES = "[≠<>≤≥=]"
WHOLE_NUMBER = r"(?<![\w#])(?<!\d[.,])(\d+)(?![\w#]|[.,]\d)"
DECORATIONS = "[✓✗★☆→←↑↓▶◀•·|*_]"


def reading_rules() -> dict[str, Any]:
    counting = say_as(
        "the numbers from zero, read aloud",
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        "sixteen seventeen eighteen nineteen twenty",
    )
    return {"swaps": [*_tidying(), *_numbers(), *_calculations(), *_leftovers()], "numbers": counting.split()}


def _tidying() -> Iterator[Swap]:
    """Whole numbers in one piece, and a keyboard's signs as a school book's."""
    yield rf"(?<=\d){re.escape(marks()[0])}(?=\d{{3}}(?!\d))", ""
    yield r"[ \t\xa0\u202f]+", " "
    yield r"([^\s.,:;!?…”»]) ?\n", "$1. "  # a heading has no full stop, but needs the pause
    yield r"(?<=\d) ?[x*] ?(?=\d)", " × "
    yield from ((f" {re.escape(typed)} ", f" {sign} ") for typed, sign in SIGN.items() if typed not in "?+")
    yield rf"(?<=\d)([{SIGNS}])(?=\d)", " $1 "


def _numbers() -> Iterator[Swap]:
    yield r"(?<!\d)1/2(?!\d)", say_as("read aloud", "one half")
    yield r"(\d+)/(\d+)", say_as("read aloud", "{top} over {bottom}", top="#$1#", bottom="#$2#")
    yield r"(?<=\d)–(?=\d)", " " + say_as("a range, read aloud", "to") + " "
    yield r"(?<=\d)\+", " " + say_as("an age, read aloud", "and up")
    yield " ?%", " " + say_as("read aloud", "per cent")
    yield "²", " " + say_as("read aloud", "squared")


def _calculations() -> Iterator[Swap]:
    colours = "|".join(form for name in map(colour_name, COLOURS) for form in (name, capital(name)))
    term = rf"(?:[A-D]?\d+|{colours}|☐)"
    for _ in range(2):  # one swap cannot overlap the next, and a chain of four has two middles
        yield rf"([≠<>≤≥] )({term})( {COMPARES})", "$1" + all_of(["$2,", "$2"]) + "$3"
    opening, closing = say_as("read aloud", "open bracket"), say_as("read aloud", "close bracket")
    for _ in range(2):  # brackets within brackets
        yield rf"\(((?:{term}|[{SIGNS}⟨⟩ ])+ [{SIGNS}] (?:{term}|[{SIGNS}⟨⟩ ])+)\)", "⟨$1⟩"
    yield rf"([{SIGNS}] |⟨|−){WHOLE_NUMBER}", "$1#$2#"
    yield rf"{WHOLE_NUMBER}(?= [{SIGNS}])", "#$1#"
    before, after = rf"([\d#⟩☐]|{colours})", rf"(?=[#⟨−]|{term})"
    for sign, (between, alone) in _signs().items():
        if between != alone:
            yield f"{before} {re.escape(sign)} {after}", f"$1 {between} "
    yield "−(?=[#0-9])", say_as("before a negative number", "minus") + " "
    yield from ((re.escape(sign), alone) for sign, (_, alone) in _signs().items())
    yield "⟨", f"{opening}, "
    yield "⟩", f", {closing},"


def _signs() -> dict[str, tuple[str, str]]:
    """What each sign is called between two numbers, and when it stands alone."""
    plus, take_away = say_as("read aloud", "plus"), say_as("read aloud", "take away")
    times, about = say_as("read aloud", "times"), say_as("read aloud", "is about")
    return {
        "+": (plus, plus),
        "−": (take_away, take_away),
        "×": (times, times),
        "≈": (about, about),
        "÷": (say_as("read aloud", "divided by"), say_as("a sign alone", "divide")),
        "=": (say_as("read aloud", "equals"), say_as("a sign alone", "equals")),
        "≠": (say_as("read aloud", "is not equal to"), say_as("a sign alone", "the not equal sign")),
        "<": (say_as("read aloud", "is less than"), say_as("a sign alone", "the less than sign")),
        ">": (say_as("read aloud", "is more than"), say_as("a sign alone", "the more than sign")),
        "≤": (say_as("read aloud", "is at most"), say_as("a sign alone", "the at most sign")),
        "≥": (say_as("read aloud", "is at least"), say_as("a sign alone", "the at least sign")),
    }


def _leftovers() -> Iterator[Swap]:
    yield "◯", say_as("an unknown sign, read aloud", "white die")
    yield "☐", say_as("an unknown number, read aloud", "something")
    yield f" {DECORATIONS} ", ", "
    yield DECORATIONS, " "
    yield r",\s*(?=[,.?!]|$)", ""
