"""A card's words in the pupil's language. They are swapped for English ones before a card is read."""

import re
import unicodedata
from functools import cache
from itertools import accumulate

from dcode import words
from dcode.core.puzzle.statements import COLOURS, KEYWORDS
from dcode.words import ENGLISH, colour_name, folded, say_as

Swaps = tuple[re.Pattern[str], dict[str, str]]


def _forms() -> dict[str, str]:
    # Translators: for each of these, list what a pupil may type, with commas between. The first is the one
    # that is shown. Capitals and accents do not matter.
    return {
        "is": say_as("every way to type it on a card", "is"),
        "use": say_as("every way to type it on a card", "use"),
        "no": say_as("every way to type it on a card", "no"),
        "even": say_as("every way to type it on a card", "even"),
        "odd": say_as("every way to type it on a card", "odd"),
        "signs": say_as("every way to type it on a card", "signs"),
        "sides": say_as("every way to type it on a card", "sides"),
        "all operations": say_as("every way to type it on a card", "all operations"),
        "and": say_as("every way to type it on a card", "and"),
    }


def _near_misses() -> dict[str, str]:
    """Words that cards do not use, but that the advice knows in English."""
    return {
        "plus": say_as("every way to type it by mistake", "plus"),
        "minus": say_as("every way to type it by mistake", "minus"),
        "times": say_as("every way to type it by mistake", "times"),
        "divided": say_as("every way to type it by mistake", "divided"),
        "equals": say_as("every way to type it by mistake", "equals"),
        "more than": say_as("every way to type it by mistake", "more than"),
        "less than": say_as("every way to type it by mistake", "less than"),
        "at least": say_as("every way to type it by mistake", "at least"),
        "at most": say_as("every way to type it by mistake", "at most"),
        "is not": say_as("every way to type it by mistake", "is not"),
        "or": say_as("every way to type it by mistake", "or"),
        "double": say_as("every way to type it by mistake", "double"),
        "prime": say_as("every way to type it by mistake", "prime"),
        "die": say_as("every way to type it by mistake", "die"),
        "use": say_as("every way to type it by mistake", "dice with"),  # `use 10 sides` has advice
    }


def own_words() -> dict[str, str]:
    """The word that is shown for each of a card's English ones."""
    first = {english: forms.split(",")[0] for english, forms in _forms().items()}
    return {colour: colour_name(colour) for colour in COLOURS} | first


def in_own_words(text: str) -> str:
    """A card's English text, as the pupil would type it."""
    if words.current() == ENGLISH:
        return text
    own = own_words()
    return re.sub(_any_of(own), lambda word: own[" ".join(word[0].split())], text)


def with_own_examples(message: str) -> str:
    """Catalogues keep what is between backticks in English, so that no translation can give a bad example."""
    return re.sub("`[^`]*`", lambda example: in_own_words(example[0]), message)


def in_english(text: str, *, guessing: bool = False) -> str:
    return text if words.current() == ENGLISH else "".join(new for _, new in swapped(text, guessing))


def swapped(text: str, guessing: bool = False) -> list[tuple[str, str]]:
    """The text in pieces, each as it was typed and in English."""
    pattern, english = _swaps(words.current(), guessing)
    text, pieces, done = unicodedata.normalize("NFC", text), list[tuple[str, str]](), 0
    for word in pattern.finditer(_bare(text)):
        pieces += [(mark, mark) for mark in text[done : word.start()]]
        pieces.append((text[word.start() : word.end()], english[" ".join(word[0].split())]))
        done = word.end()
    return pieces + [(mark, mark) for mark in text[done:]]


def place_as_typed(pieces: list[tuple[str, str]], at: int) -> int:
    """Where a place in the English text is in the pupil's."""
    ends = accumulate(len(english) for _, english in pieces)
    return sum(len(typed) for (typed, _), end in zip(pieces, ends, strict=True) if end <= at)


@cache
def _swaps(_language: str, guessing: bool) -> Swaps:
    listed = [*_forms().items(), *(_near_misses().items() if guessing else ())]
    english = {_bare(form).strip(): word for word, forms in listed for form in forms.split(",")}
    if guessing:  # by then the `es` of `no es` is English already
        english |= {_bare(in_english(form)): word for form, word in english.items() if " " in form}
    articles = _bare(say_as("every word that may be typed before a colour", "the")).split(",")
    for form, colour in words.typed_colours().items():
        english |= {f"{article} {form}".strip(): colour for article in ("", *articles)}
    english = {form: word for form, word in english.items() if form and form not in COLOURS + KEYWORDS}
    return re.compile(_any_of(english)), english


def _any_of(phrases: dict[str, str]) -> str:
    """A pattern for whole words, the longest first."""
    each = (r"[ \t\xa0]+".join(map(re.escape, one.split())) for one in sorted(phrases, key=len, reverse=True))
    return rf"(?<![^\W\d_])(?:{'|'.join(each)})(?![^\W\d_])"


def _bare(text: str) -> str:
    """Folded letter by letter, so that everything keeps its place."""
    return "".join(folded(letter)[:1] or letter for letter in text).replace("’", "'")
