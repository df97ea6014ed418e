"""The screens of each notebook that a class's link serves."""

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from dcode.classroom import notebooks
from dcode.classroom.lessons import course
from dcode.classroom.lessons.outline import LessonScreen, outline, outline_of
from dcode.classroom.routes.served import REHEARSED, TODAYS_CARDS, cards_notebook
from dcode.files.cards import read_cards


@lru_cache(maxsize=64)
def screens_of(scratch: Path, notebook: str) -> list[LessonScreen]:
    """`scratch` is the link's temporary folder. Its copy stays as the class has it, whatever is edited."""
    if ours := next((one for one in course.lessons() if one.notebook == notebook), None):
        return outline_of(ours.number)
    with suppress(OSError, ValueError, StopIteration):
        if notebook == TODAYS_CARDS:
            return outline(_with_cards(next(scratch.glob("lessons/data/todays-cards*"))))
        if notebook:
            return outline(json.loads((scratch / REHEARSED).read_bytes()))
    return []


def _with_cards(file: Path) -> notebooks.Notebook:
    notebook, item = cards_notebook(file), {"kind": "room", "key": "", "cards": [*map(str, read_cards(file))]}
    notebook["cells"][-1]["outputs"] = [{"metadata": {"dcode": item}}]
    return notebook
