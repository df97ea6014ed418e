"""The widget that waits for its screen, plays some runs a slice at a time, and then reports on them."""

import base64
import io
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from typing import Any
from weakref import WeakSet

from IPython.display import display
from IPython.utils.capture import capture_output

from dcode.errors import plain_words, shortened
from dcode.phrases import counted
from dcode.ui.base import Widget, gesture
from dcode.ui.kit.svg import Bundle, address, notice
from dcode.ui.runs.run import INTERRUPTED, GameRun, a_slice

Part = dict[str, str]  # some `text`, or a `picture`, which may also be drawn `narrow`

MOST_LETTERS = 20_000  # a print inside a strategy runs many times in every game
CUT = "\n… and more, which is left out."

_open: "WeakSet[LongRun]" = WeakSet()


class LongRun(Widget):
    script = "ui/runs/long_run.js"
    label = "Worked out when you get here"

    def __init__(self, runs: Sequence[GameRun[Any]], report: Callable[[], object]) -> None:
        self._runs, self._report = runs, report
        self._total = sum(run.total for run in runs)
        self._printed = ""  # by the games themselves
        super().__init__(state=self._view())
        _open.add(self)

    def still(self) -> Bundle:
        title = f"A run of {counted(self._total, 'game')}" if self._total else self.label
        return notice(title, "Run the notebook, and the results appear here.")

    @gesture
    def tick(self) -> None:
        """Ticks say nothing, so one that is lost, late or sent twice does no harm."""
        if not self.state["due"]:
            return
        if self._left and not self._stopped:
            error = self._play()
            self.state = self._view([] if error else None, error)
        else:
            self.state = self._view(*self._outputs())

    @gesture
    def stop(self) -> None:
        if not self.state["error"]:  # a Stop that waited behind an endless game must not hide why it ended
            self._set_stopped(True)

    @gesture
    def go_on(self) -> None:
        self._set_stopped(False)

    def close(self) -> None:
        _open.discard(self)
        super().close()

    @property
    def _left(self) -> list[GameRun[Any]]:
        return [run for run in self._runs if not run.finished]

    @property
    def _stopped(self) -> bool:
        return any(run.stopped for run in self._left)

    def _set_stopped(self, stopped: bool) -> None:
        """Other widgets may be waiting for the same games, and they stop and go on with this one."""
        changed = {run for run in self._left if run.stopped != stopped}
        for run in changed:
            run.stopped = stopped
        for widget in {self, *(other for other in _open if changed.intersection(other._runs))}:
            if changed or widget.state["stopped"] != widget._stopped:
                widget.state = widget._view()

    def _play(self) -> str:
        """Plays a slice, and gives the words of any error."""
        with redirect_stdout(printed := io.StringIO()), redirect_stderr(printed):
            error = _attempt(self._play_a_slice)
        self._printed = _cut(self._printed + printed.getvalue())
        return error

    def _play_a_slice(self) -> None:
        """The run that is furthest behind goes next, so that a stop finds some games in each."""
        for _ in a_slice():
            if not (left := self._left):
                break
            min(left, key=lambda run: run.done / run.total).step()

    def _outputs(self) -> tuple[list[Part], str]:
        """What the report prints, draws and returns, and the words of any error."""
        if not all(run.done for run in self._runs):
            return [], ""
        with capture_output() as captured:
            error = _attempt(self._report_so_far)
        text = _cut(captured.stdout + captured.stderr)
        return [{"text": text}, *(_part(output.data, output.metadata) for output in captured.outputs)], error

    def _report_so_far(self) -> None:
        try:
            for run in self._runs:
                run.held = True
            if (returned := self._report()) is not None:
                for_a_phone = getattr(type(returned), "_for_a_phone", None)
                display(returned, metadata={"narrow": for_a_phone(returned)} if for_a_phone else None)
        finally:
            for run in self._runs:
                run.held = False
            if (plt := sys.modules.get("matplotlib.pyplot")) and plt.get_fignums():
                plt.show()  # or Jupyter would put a forgotten chart under some other cell

    def _view(self, outputs: list[Part] | None = None, error: str = "") -> dict[str, Any]:
        """With no `outputs` yet, another tick is due."""
        done = sum(run.done for run in self._runs)
        games = f"{done:,} of {counted(self._total, 'game')}"
        if self._stopped:
            enough = all(run.done for run in self._runs)
            rests = "These results rest on those alone." if enough else "That is too few for any results."
            words = f"Stopped after {games}. {rests}"
        elif self._left:
            words = f"Stopped by an error, after {games}." if error else f"Played {games}…"
        elif outputs is None:
            words = "Working it out…"
        else:
            words = f"Played {counted(done, 'game')}." if done else ""
        parts = [] if outputs is None else [{"text": self._printed}, *outputs]
        return {
            "due": outputs is None,
            "stopped": self._stopped,
            "unfinished": self._stopped or bool(self._left and not error),
            "done": done,
            "total": self._total,
            "words": words,
            "parts": [part for part in parts if part.get("text") != ""],
            "error": error,
        }


def _attempt(action: Callable[[], None]) -> str:
    """A pupil's code runs here, and may well go wrong or never end."""
    try:
        action()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        return plain_words(error) or plain_words(shortened(error))
    return ""


def _cut(text: str) -> str:
    return text if len(text) <= MOST_LETTERS else text[:MOST_LETTERS] + CUT


def _part(data: dict[str, Any], metadata: dict[str, Any] | None) -> Part:
    """Only pictures and plain text are passed on, so nothing that is shown can run in the page."""
    if svg := data.get("image/svg+xml"):
        narrow = (metadata or {}).get("narrow")
        part = {"picture": address(svg), "alt": data.get("text/plain", "")}
        return part | {"narrow": address(narrow)} if narrow else part
    if png := data.get("image/png"):
        picture = png if isinstance(png, str) else base64.b64encode(png).decode()
        return {"picture": f"data:image/png;base64,{picture}"}
    return {"text": _cut(data.get("text/plain", ""))}
