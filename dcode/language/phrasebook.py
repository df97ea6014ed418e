"""What to say of the dice puzzle is chosen once, for every language. Each then says it from its phrasebook.

A phrasebook has a whole sentence, clause or name under each key, with gaps for what varies:

    {ways}              as it stands
    {ways:makes/make}   the word that agrees with one of them, or with several
    {number:a}          in one of the language's own `forms`: with an article, in the feminine, contracted...

A few keys offer one thing in two ways, such as `where` and `die`, and a language uses the one that suits it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from dcode import phrases
from dcode.core.puzzle.statements import COLOURS
from dcode.language.grammar import in_each_language
from dcode.words import colour_name


class Listing(str):
    """`3, 4 or 6`: a list in words that remembers its items, so that a sentence can agree with them."""

    items: tuple[Any, ...]
    last: str

    def __new__(cls, items: Iterable[Any], last: str = "and") -> "Listing":
        items = tuple(items)
        listing = super().__new__(cls, phrasebook().listed([*map(shown, items)], last))
        listing.items, listing.last = items, last
        return listing


class Phrasebook(NamedTuple):
    wordings: Mapping[str, str]
    forms: Mapping[str, Callable[[Listing], str]]
    listed: Callable[[Sequence[str], str], str]  # some words, and "and" or "or"
    longest: tuple[int, int]  # words in a step, past which a briefer wording is sought: on two dice, on more


@cache
def _english() -> Phrasebook:
    from dcode.language.english import naming_en, reasons_en  # only now, so that `import dcode` stays quick

    return Phrasebook(reasons_en.WORDINGS, naming_en.FORMS, phrases.listed, (20, 28))


@in_each_language("reasons")
def phrasebook() -> Phrasebook:
    return _english()


def worded(key: str, /, **gaps: Any) -> str:
    """What the phrasebook has under this key, with its gaps filled."""
    book = phrasebook()
    if key not in book.wordings:
        book = _english()
    return book.wordings[key].format_map({name: _Gap(book, value) for name, value in gaps.items()})


class _Gap(NamedTuple):
    book: Phrasebook
    value: Any

    def __format__(self, form: str) -> str:
        if not form:
            return shown(self.value)
        listing = self.value if isinstance(self.value, Listing) else Listing([self.value])
        if "/" in form:
            return form.split("/")[len(listing.items) > 1]
        return self.book.forms[form](listing)


def shown(value: Any) -> str:
    """A number, a run of numbers, a colour, a sign or a whole die. Words stay as they are."""
    if isinstance(value, range):
        return worded("run", first=value[0], last=value[-1])
    if isinstance(value, tuple):
        return worded("die", colour=value[0], number=value[1])
    return colour_name(value) if value in COLOURS else phrases.SIGN.get(value, str(value))


def is_die(value: Any) -> bool:
    """Whether a value picks out one die, as `red` and `red 2` do."""
    return isinstance(value, tuple) or value in COLOURS
