"""Putting off a report until its screen is reached. Where there is no screen, it is made at once."""

import sys
from collections.abc import Callable, Sequence
from inspect import Parameter, signature
from types import FunctionType
from typing import Any

from dcode.errors import BadInput
from dcode.ui.runs.run import GameRun
from dcode.ui.runs.waiting import has_a_screen


def must_wait(runs: Sequence[GameRun[Any]]) -> bool:
    return has_a_screen() and not all(run.finished or run.held for run in runs)


def live_view(runs: Sequence[GameRun[Any]], report: Callable[[], object]) -> dict[str, Any]:
    """What a notebook shows for something that cannot be drawn yet."""
    from dcode.ui.runs.long_run import LongRun

    return LongRun(runs, report)._repr_mimebundle_()[0]


def show_later(runs: Sequence[GameRun[Any]], report: Callable[[], object]) -> None:
    if not callable(report) or any(_is_needed(one) for one in signature(report).parameters.values()):
        raise BadInput("Put @lesson.later(...) above a function that takes nothing, like def report():")
    if has_a_screen():
        from dcode.ui.runs.long_run import LongRun

        shown: object = LongRun(runs, _with_names_as_they_are(report))
    else:
        for run in runs:
            run.finish()
        shown = report()
    if shown is not None:
        getattr(sys.modules.get("IPython.display"), "display", print)(shown)


class Awaited:
    """Stands in for a chart of games that are still to be played. Using it for anything else plays them."""

    def __init__(self, runs: Sequence[GameRun[Any]], draw: Callable[[], object]) -> None:
        self._runs, self._draw = runs, draw

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # IPython asks after many such names
            raise AttributeError(name)
        return getattr(self._draw(), name)

    def __repr__(self) -> str:
        return repr(self._draw())

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return live_view(self._runs, self._draw)


def _is_needed(parameter: Parameter) -> bool:
    many = parameter.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    return parameter.default is Parameter.empty and not many


def _with_names_as_they_are(report: Callable[[], object]) -> Callable[[], object]:
    """A later cell may give `games` or `result` another meaning before this one's screen is reached."""
    if not isinstance(report, FunctionType):
        return report
    names = dict(report.__globals__)
    copy = FunctionType(report.__code__, names, report.__name__, report.__defaults__, report.__closure__)
    copy.__kwdefaults__ = report.__kwdefaults__
    return copy
