"""Where users' code meets ours: what they pass in, and the errors that they are meant to read."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Set, ValuesView
from contextlib import contextmanager
from functools import partial, wraps
from io import IOBase
from operator import is_
from traceback import FrameSummary, TracebackException, walk_tb
from typing import Any, TypeVar, cast

FORGOT_RETURN = "Did you forget `return`?"
MOST_LINES = 3  # of a pupil's code, counting back from where it stopped
ALREADY_PLAIN = frozenset([int, str, bool, float, range, type(None)])
DEEPEST = 4  # lists inside one another; a list may even hold itself

Called = TypeVar("Called", bound=Callable[..., object])


class BadInput(ValueError):
    """Something typed or saved cannot be used. The message says why, in plain words."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback, which would only frighten a pupil."""
        return str(self).splitlines()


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


@contextmanager
def their_code() -> Iterator[None]:
    """Goes round each call of a pupil's function, so that a mistake there is `shortened`."""
    try:
        yield
    except Exception as error:
        shortened(error)
        raise


def shortened(error: Exception) -> Exception:
    """The same error, for programs to catch. People are shown only the pupil's own lines and the reason."""
    # Python turns a `next()` that finds nothing into a RuntimeError as it leaves a generator.
    disguised = isinstance(error, RuntimeError) and isinstance(error.__cause__, StopIteration)
    cause = error.__cause__ if disguised and error.__cause__ else error
    lines = their_lines(cause)
    if isinstance(cause, BadInput):
        reason = "\n".join([str(cause), *getattr(cause, "__notes__", ())])
    else:
        reason = "".join(TracebackException.from_exception(cause).format_exception_only())
    vars(error)["_render_traceback_"] = partial(list, [*lines, *reason.splitlines()])
    return error


def plain_words(error: Exception) -> str:
    """What a notebook would show for bad input or a pupil's mistake. Empty for a fault of ours."""
    render = getattr(error, "_render_traceback_", None)
    return "\n".join(render()) if render else ""


def their_lines(error: BaseException) -> list[str]:
    """Where an error passed through code that is neither ours, nor Python's, nor a library's."""
    places: dict[str, str] = {}
    for frame, number in walk_tb(error.__traceback__):
        code, package = frame.f_code, str(frame.f_globals.get("__name__")).partition(".")[0]
        if package == "dcode" or package in sys.stdlib_module_names or "-packages" in code.co_filename:
            continue
        name = "your code" if code.co_name.startswith("<") else code.co_name
        place = f"In {name}, line {number}:"
        places.pop(place, None)  # a function that calls itself is listed once
        places[place] = FrameSummary(code.co_filename, number, name).line or ""
    last = list(places.items())[-MOST_LINES:]
    return [text for place, line in last for text in (place, f"    {line}") if text.strip()]
