"""What the class link runs inside a kernel before a lesson. Until `belong_to`, the kernel is nobody's."""

import gc
import importlib
import os
import pkgutil
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qsl

from dcode import words
from dcode.errors import BadInput

VARIABLES = {
    "name": "DCODE_PUPIL",
    "level": "DCODE_LEVEL",
    "language": "DCODE_LANGUAGE",
    "only": "DCODE_LESSON_LANGUAGE",
}

TOPICS = ("dice", "island", "odds", "search")

_owner = ""


def belong_to(pupil: str) -> None:
    """`pupil` is a query string, so that no name can be read as code."""
    global _owner
    if _owner:
        raise RuntimeError("This kernel has been given out already.")
    _owner, given = pupil, dict(parse_qsl(pupil, keep_blank_values=True))
    os.environ.update({variable: given[key] for key, variable in VARIABLES.items()})


def warm_up() -> None:
    """Do what is slow the first time in any lesson, with an empty folder in place of the class's work."""
    home = os.environ["DCODE_HOME"]
    with tempfile.TemporaryDirectory(dir=Path.cwd().parent, ignore_cleanup_errors=True) as empty:
        os.environ["DCODE_HOME"] = empty
        try:
            _rehearse()
        finally:
            os.environ["DCODE_HOME"] = home
    words.use("")
    gc.collect()
    gc.freeze()  # or the lesson's first widgets would set off a search through all that is imported


def _rehearse() -> None:
    from ipywidgets import Widget

    from dcode.classroom.lessons.asking import exercise_box
    from dcode.dice.board.dice_board import DiceBoard
    from dcode.dice.walkthrough.walkthrough import Walkthrough
    from dcode.dice.workshop.workshop import Workshop
    from dcode.files.challenges import challenge
    from dcode.ui.names.name_picker import NamePicker

    for topic in TOPICS:
        package = importlib.import_module(f"dcode.{topic}")
        for module in pkgutil.walk_packages(package.__path__, f"dcode.{topic}."):
            importlib.import_module(module.name)
    for name in ("dcode.lesson", "dcode.ui.shims.whole_lesson"):
        importlib.import_module(name)
    card = challenge(1)
    made: list[Widget] = []
    Widget.on_widget_constructed(made.append)
    try:
        for widget in (DiceBoard(card), Walkthrough(card), Workshop(None), NamePicker()):
            widget.still()
        with suppress(BadInput):  # a teacher may have taken this one out
            exercise_box("00-missing-number")
    finally:
        Widget.on_widget_constructed(None)
    for one in made:
        one.close()
