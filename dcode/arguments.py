"""What users pass in: numpy's numbers become Python's, and counts and indexes are checked."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Set, ValuesView
from functools import wraps
from io import IOBase
from operator import is_
from typing import Any, TypeVar, cast

from dcode.errors import BadInput

ALREADY_PLAIN = frozenset([int, str, bool, float, range, type(None)])
DEEPEST = 4  # lists inside one another; a list may even hold itself

Called = TypeVar("Called", bound=Callable[..., object])


class NotThere(BadInput, IndexError, KeyError):
    """A result has no such item. Loops, `in` and `get` rely on Python's own two errors for that."""

    __str__ = ValueError.__str__  # KeyError would put the message in quotes


def plain(value: Any, depth: int = DEEPEST) -> Any:
    """The same value with Python's numbers in place of numpy's, and tuples in place of its arrays."""
    numpy = sys.modules.get("numpy")  # if nobody has imported it, nothing is numpy's
    if type(value) in ALREADY_PLAIN or numpy is None or depth < 0:
        return value
    if isinstance(value, numpy.generic):
        return value.item()
    if isinstance(value, numpy.ndarray):
        return tuple(plain(item, depth - 1) for item in value) if value.ndim else value.item()
    if isinstance(value, Iterator) and not isinstance(value, IOBase):
        return (plain(item, depth - 1) for item in value)
    if isinstance(value, Mapping):
        before = [part for pair in value.items() for part in pair]
    elif isinstance(value, list | tuple | Set | ValuesView | deque):
        before = list(value)
    else:
        return value
    after = [plain(item, depth - 1) for item in before]
    if all(map(is_, before, after)):
        return value
    if isinstance(value, Mapping):
        return dict(zip(after[::2], after[1::2], strict=True))
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(after)
    return set(after) if isinstance(value, set | frozenset) else after


def plain_arguments(called: Called) -> Called:
    """Goes on a public function, method or class, so that it is given only `plain` values."""
    if isinstance(called, type):
        for name in ("__new__", "_replace") if issubclass(called, tuple) else ("__init__",):
            setattr(called, name, plain_arguments(getattr(called, name)))
        return cast(Called, called)

    @wraps(called)
    def call(*arguments: Any, **options: Any) -> Any:
        return called(*map(plain, arguments), **{name: plain(value) for name, value in options.items()})

    return cast(Called, call)


def how_many(value: object, what: str) -> int:
    """A count that has no upper limit."""
    count = plain(value)
    if type(count) is not int or count < 0:
        raise BadInput(f"{what} must be a whole number, 0 or more, not {count!r}.")
    return min(count, sys.maxsize)


def index_into(size: int, value: object, what: str) -> int:
    """A place among so many things, counted as in a list: from 0, or back from -1."""
    index = plain(value)
    if not isinstance(index, int):
        raise BadInput(f"A {what} is picked by a whole number, counting from 0, not by {index!r}.")
    if not -size <= index < size:
        there = f"they count from 0 to {size - 1}" if size else "there are none"
        raise NotThere(f"There is no {what} {index}: {there}.")
    return index
