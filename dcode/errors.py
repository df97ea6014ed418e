"""The errors that users are meant to read: bad input, and mistakes in their own functions."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from traceback import FrameSummary, TracebackException, walk_tb

FORGOT_RETURN = "Did you forget `return`?"
MOST_LINES = 3  # of a pupil's code, counting back from where it stopped


class BadInput(ValueError):
    """Something typed or saved cannot be used. The message says why, in plain words."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback, which would only frighten a pupil."""
        return str(self).splitlines()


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
