"""What every widget shares: its script, gestures from the browser, errors in plain words, a still picture."""

import logging
import sys
from collections.abc import Callable, Mapping
from functools import wraps
from pathlib import Path
from typing import Any, ClassVar, TypeVar
from uuid import uuid4

import anywidget
import traitlets

from dcode import words
from dcode.arguments import plain_arguments
from dcode.errors import BadInput, plain_words
from dcode.files import progress, records
from dcode.files.bundled import PACKAGE
from dcode.files.text import whole_characters
from dcode.ui.common_words import common_words
from dcode.ui.kit.export import FileName, save_picture
from dcode.ui.kit.svg import Bundle, notice
from dcode.ui.scripts import joined
from dcode.ui.shims import kernel
from dcode.words import say

if sys.platform == "emscripten":
    from dcode.ui.shims import nulls  # noqa: F401

Method = TypeVar("Method", bound=Callable[..., object])

# For each notebook cell: which run of it came last, and the widgets that the run made.
_made_by_cell: dict[str, tuple[str, list["Widget"]]] = {}


def gesture(method: Method) -> Method:
    """Lets the browser call this method, with `ui.send(name, arguments)`. It can call no other."""
    method.is_gesture = True  # type: ignore[attr-defined]
    return plain_arguments(method)


class Widget(anywidget.AnyWidget):
    """Python decides and puts what to draw in `state`; the script draws it and reports gestures."""

    script: ClassVar[str]  # the path of an ES module, from the top of the package
    label: ClassVar[str]  # what a screen reader, and `repr`, call the widget
    script_words: ClassVar[Mapping[str, str]] = {}  # its `ui.words`, each marked with `to_say`
    translated: ClassVar[bool] = False  # if it is not, it keeps wholly to English, whoever is playing
    picture_slot: ClassVar[str] = ""  # while another widget is held here, its picture is the one to save

    state: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    problem = traitlets.Unicode().tag(sync=True)
    # A browser keeps some gestures until they are saved, and sends them `late` to a widget of this name.
    keep_as = traitlets.Unicode().tag(sync=True)
    late = False
    _pupil = traitlets.Unicode().tag(sync=True)
    _unsaved = traitlets.Bool().tag(sync=True)
    _id = traitlets.Unicode().tag(sync=True)  # anywidget does not tell a script its model's id
    _label = traitlets.Unicode().tag(sync=True)
    _words: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    _held: "traitlets.Dict[str, str]" = traitlets.Dict().tag(sync=True)
    _answered = traitlets.Unicode().tag(sync=True)

    fixed_language = ""  # that of a widget which does not follow the pupil's

    def __init_subclass__(cls) -> None:
        if taken := cls.script_words.keys() & {"language", "speech", "waiting"}:
            raise TypeError(f"Every script has words under {taken} already.")
        if "__init__" in vars(cls):
            cls.__init__ = _in_its_language(cls.__init__)  # type: ignore[method-assign]

    def __init__(self, **traits: Any) -> None:
        self._children: dict[str, Widget] = {}
        # Given text, not paths, anywidget starts no thread to watch the files.
        self._esm, self._css = joined(PACKAGE / self.script)
        model_id = uuid4().hex
        super().__init__(model_id=model_id, _id=model_id, _pupil=_whose(), **self._wording(), **traits)
        progress.watch(self._forget_last_pupil)
        progress.watch_preferences(self._follow_language)
        self.on_msg(Widget._receive)
        _replace_last_run(self)

    def still(self) -> Bundle:
        """What a notebook shows without a kernel. It may depend on the widget's arguments alone."""
        return notice(say(self.label), say("Run the notebook to bring this to life."))

    def retell(self) -> None:
        """Puts all that it shows into the language that has just been chosen. Nothing else may change."""

    def to_save(self) -> str:
        """The SVG that `save` writes."""
        return self.still()["image/svg+xml"]

    def save(self, file: FileName) -> Path:
        """Save the picture as an .svg, .png or .pdf file."""
        held = self._children.get(self.picture_slot)
        return held.save(file) if held else save_picture(self.to_save(), file)

    def item(self) -> dict[str, Any] | None:
        """For a lesson's outline: the `kind` of work that it sets, and the `key` it is saved under."""
        return None

    def hold(self, name: str, child: "Widget | None") -> None:
        """Shows another widget where the script has put `ui.slot(name)`, closing the one that was there."""
        old = self._children.pop(name, None)
        if child is not None:
            self._children[name] = child
        self._held = {slot: f"anywidget:{held.model_id}" for slot, held in self._children.items()}
        if old is not None and old is not child:
            old.close()

    def send_now(self, name: str) -> None:
        """Sends a trait without waiting for the gesture to end, and not again when it does."""
        kernel.send_now(self, name)

    def close(self) -> None:
        if self.comm is None:
            return
        progress.unwatch(self)
        for child in self._children.values():
            child.close()
        super().close()
        self.layout.close()

    def _forget_last_pupil(self) -> None:
        if self._pupil != _whose():
            self._pupil, self.problem = _whose(), ""

    def _wording(self) -> dict[str, Any]:
        own = {key: say(text) for key, text in self.script_words.items()}
        return {"_label": say(self.label), "_words": common_words() | own}

    def _follow_language(self) -> None:
        if self._words["language"] != words.current():
            with self.hold_sync():
                self.problem = ""
                self.retell()
                for name, value in self._wording().items():
                    setattr(self, name, value)

    def _receive(self, message: Any, _buffers: object = None) -> None:
        """Runs a gesture. Jupyter would swallow an error here, so the widget shows it."""
        if not isinstance(message, dict):
            return
        with self.hold_sync(), words.speaking(self.fixed_language):
            quiet = message.get("quiet") is True  # sent by a timer: no complaint is wiped, no ticket answered
            self.problem, self.late = self.problem if quiet else "", message.get("late") is True
            try:
                method = getattr(type(self), str(message.get("gesture")), None)
                if not getattr(method, "is_gesture", False) or method is None:
                    raise BadInput(say("That is not something that can be done here."))
                method(self, **whole_characters(message.get("arguments", {})))
            except Exception as error:
                logging.getLogger("dcode").debug("A gesture failed", exc_info=True)
                fault = f"{type(error).__name__}: {error}"
                self.problem = plain_words(error) or say(
                    "Something went wrong, and it is not your fault. ({fault})", fault=fault
                )
            self.late, self._unsaved = False, not progress.all_saved()
            if not quiet:
                self._answered = str(message.get("ticket", ""))
        if quiet and self.comm is not None:
            self.send({"heard": True})

    def __repr__(self) -> str:
        return f"<{self.label}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        live, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        with words.speaking(self.fixed_language):
            item, still = self.item(), self.still()
        return {**still, **live}, metadata | ({"dcode": item} if item else {})


def _in_its_language(make: Callable[..., None]) -> Callable[..., None]:
    """A widget may put its words together before it calls `Widget.__init__`, so this comes first of all."""

    @wraps(make)
    def made(self: Widget, *arguments: Any, **named: Any) -> None:
        self.fixed_language = words.fixed() if self.translated else words.ENGLISH
        if not self.fixed_language:
            progress.take_up_language()
        with words.speaking(self.fixed_language):
            make(self, *arguments, **named)

    return made


def _whose() -> str:
    return records.file_name(progress.pupil())


def _replace_last_run(widget: Widget) -> None:
    """Closes what this cell made the last time that it ran, which Jupyter would keep for ever."""
    if not (running := kernel.running_cell()):
        return
    cell, run = running
    last_run, made = _made_by_cell.get(cell, (run, []))
    if last_run != run:
        for old in made:
            old.close()
        kernel.forget_outputs(made)
        made = []
    _made_by_cell[cell] = (run, [*made, widget])
