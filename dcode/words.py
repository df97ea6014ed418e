"""The pupil's language, and fixed sentences and numbers in it. A gap in a catalogue falls back to English.

English needs no catalogue, so gettext is loaded only when another language is spoken.
"""

import os
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from dcode import phrases
from dcode.errors import BadInput

if TYPE_CHECKING:
    import gettext

ENGLISH = "en"
FOLDER = Path(__file__).with_name("language")  # each other language is a folder here, named by its code
INTERFACE, LESSONS = CATALOGUES = "interface", "lessons"

_fixed: ContextVar[str] = ContextVar("language", default="")
_chosen = ""


@cache
def codes() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.parent.name for path in FOLDER.glob(f"*/{INTERFACE}.mo")))


def languages() -> dict[str, str]:
    """Each language's code, and its name for itself."""
    return {code: _in(code, lambda: say_as("this language's own name", "English")) for code in codes()}


def language_named(name: str) -> str:
    """The code for `es`, `es_MX.UTF-8`, `Spanish` or `español`."""
    wanted = folded(name).replace("_", "-").replace(".", "-").partition("-")[0].strip()
    if wanted in codes():
        return wanted
    for code in codes():
        names = _in(code, lambda: say_as("every name for this language", "English inglés anglais"))
        if wanted in folded(names).split():
            return code
    raise BadInput(f"There is no language called {name!r} here. Choose {phrases.listed(codes(), 'or')}.")


def folded(text: str) -> str:
    """Without capitals or accents, which pupils often leave out."""
    return "".join(c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))


def default() -> str:
    """What DCODE_LANGUAGE asks for, if anything."""
    return _default(os.environ.get("DCODE_LANGUAGE", "").strip())


@cache
def _default(name: str) -> str:
    try:
        return name and language_named(name)
    except BadInput as error:
        warnings.warn(f"DCODE_LANGUAGE: {error} English is used instead.", stacklevel=1)
        return ""


def current() -> str:
    return _fixed.get() or _chosen or default() or ENGLISH


def use(code: str) -> None:
    """Speak this language from now on. With one that is not here, go back to the default."""
    global _chosen
    _chosen = code if code and code in codes() else ""


def fixed() -> str:
    """The language of the `speaking` block that we are in, if any."""
    return _fixed.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Goes round code, or decorates a function, that speaks one language whoever is playing."""
    token = _fixed.set(code)
    try:
        yield
    finally:
        _fixed.reset(token)


def _in(code: str, words: Callable[[], str]) -> str:
    with speaking(code):
        return words()


@cache
def catalogue(code: str, name: str) -> "gettext.NullTranslations":
    import gettext

    path = FOLDER / code / f"{name}.mo"
    if not path.is_file():
        return gettext.NullTranslations()
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)


def to_say(message: str) -> str:
    """Marks a constant for the catalogue. `say` translates it when it is wanted."""
    return message


def say(message: str, /, **values: object) -> str:
    """A whole sentence or label, with its `{placeholders}` filled if any `values` are given."""
    return _filled(looked_up(message), values)


def say_as(context: str, message: str, /, **values: object) -> str:
    """The same, for English words that need different translations in different places."""
    return _filled(looked_up(message, context), values)


def say_count(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that agrees with `count`, which fills `{count}`."""
    if (code := current()) == ENGLISH:
        message = one if count == 1 else many
    else:
        message = catalogue(code, INTERFACE).ngettext(one, many, int(count))
    return _filled(message, {"count": count, **values})


def looked_up(message: str, context: str = "", name: str = INTERFACE) -> str:
    if not message or (code := current()) == ENGLISH:
        return message
    found = catalogue(code, name)
    return found.pgettext(context, message) if context else found.gettext(message)


def _filled(message: str, values: dict[str, object]) -> str:
    if not values:
        return message
    if current() != ENGLISH:
        values = {name: v if isinstance(v, str) else _Figure(v) for name, v in values.items()}
    return message.format_map(values)


class _Figure:
    """A number in a sentence, which keeps its format, such as `{ways:,}`, and gets the language's marks."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __format__(self, spec: str) -> str:
        written = format(self.value, spec)
        return figures(written) if hasattr(self.value, "__float__") else written


def marks() -> tuple[str, str]:
    """What stands between thousands, and before decimals."""
    return say_as("between thousands", ","), say_as("before decimals", ".")


def figures(written: str) -> str:
    """One number as English writes it, `7,962,624` or `0.25`, as this language does."""
    thousands, point = marks()
    return written.translate({ord(","): thousands, ord("."): point})


def numeral(value: float, spec: str = ",") -> str:
    return figures(format(value, spec))


def share(part: Fraction | float, decimals: int = 0) -> str:
    """A percentage, rounded as `phrases.percent` rounds it."""
    return say("{number}%", number=figures(phrases.percent(part, decimals).removesuffix("%")))


def all_of(items: Iterable[object]) -> str:
    """`4, 5 and 6`."""
    return phrases.listed(items, say_as("the end of a list", "and"))


def colour_name(colour: str) -> str:
    """A colour as it names a die, in a clue or on a button."""
    return {
        "red": say_as("a die's colour", "red"),
        "blue": say_as("a die's colour", "blue"),
        "green": say_as("a die's colour", "green"),
        "yellow": say_as("a die's colour", "yellow"),
        "white": say_as("a die's colour", "white"),
    }.get(colour, colour)


def typed_colours() -> dict[str, str]:
    """Each word that a pupil may type for a colour in this language, `folded`, and that colour in English."""
    forms = {
        "red": say_as("every form of a colour", "red"),
        "blue": say_as("every form of a colour", "blue"),
        "green": say_as("every form of a colour", "green"),
        "yellow": say_as("every form of a colour", "yellow"),
    }
    return {word: colour for colour, words in forms.items() for word in folded(words).split()}
