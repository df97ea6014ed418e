"""The teacher's own notebooks, as lessons that the class view can show."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from dcode.classroom.desk.set_work import GivenLesson
from dcode.classroom.lessons import own_lessons
from dcode.errors import BadInput


def notebooks_here() -> dict[str, str]:
    """Each one's title, by its file's name. The view asks often, so they are read only after a change."""
    stamps = []
    for path in sorted(Path().glob("*.ipynb")):
        with suppress(OSError):
            stamps.append((path.absolute(), path.stat().st_mtime_ns))
    return _titles(tuple(stamps))


def work_set_by(file: str) -> GivenLesson:
    """This runs the notebook once, which takes a few seconds."""
    if file not in notebooks_here():
        raise BadInput("That lesson is no longer there. Choose another.")
    lesson = own_lessons.read_own(Path(file))
    return lesson.title, lesson.screens


@lru_cache(maxsize=1)
def _titles(_stamps: tuple[tuple[Path, int], ...]) -> dict[str, str]:
    return {path.name: title for path, title in own_lessons.in_folder(Path())}
