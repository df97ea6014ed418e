"""Sentences that need agreement are built by code, which each language has for itself."""

from collections.abc import Callable
from functools import cache, wraps
from importlib import import_module
from types import ModuleType
from typing import ParamSpec, TypeVar

from dcode import words

Arguments = ParamSpec("Arguments")
Said = TypeVar("Said")

PARTS: dict[str, set[str]] = {}  # the functions that each part of a language must have


def in_each_language(part: str) -> Callable[[Callable[Arguments, Said]], Callable[Arguments, Said]]:
    """Marks an English function. In Spanish its namesake in `es/{part}_es.py` is called instead."""

    def mark(english: Callable[Arguments, Said]) -> Callable[Arguments, Said]:
        PARTS.setdefault(part, set()).add(english.__name__)

        @wraps(english)
        def said(*arguments: Arguments.args, **named: Arguments.kwargs) -> Said:
            if (code := words.current()) == words.ENGLISH:
                return english(*arguments, **named)
            own: Callable[Arguments, Said] | None = getattr(module_of(code, part), english.__name__, None)
            if own:
                return own(*arguments, **named)
            with words.speaking(words.ENGLISH):  # so that the sentence is all in one language
                return english(*arguments, **named)

        return said

    return mark


@cache
def module_of(code: str, part: str) -> ModuleType | None:
    there = (words.FOLDER / code / f"{part}_{code}.py").is_file()
    return import_module(f"dcode.language.{code}.{part}_{code}") if there else None
