"""What a lesson asks of a pupil: a name, a guess, and exercises that check themselves."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dcode.classroom.lessons.asking import ExerciseBox
    from dcode.ui.base import Widget

__all__ = ["exercise", "guess", "who"]

KEYPAD_UP_TO_AGE = 9


def exercise(id: str) -> "ExerciseBox":
    """Show the exercise with this id. It marks answers, gives hints, and saves the pupil's work.

    Its `mark(typed)` tries an answer without saving it.
    """
    from dcode.classroom.lessons import course
    from dcode.classroom.lessons.asking import ExerciseBox

    return ExerciseBox(course.exercise(id), keypad=course.lesson(id[:2]).ages <= KEYPAD_UP_TO_AGE)


def guess(id: str) -> "Widget":
    """Ask the pupil to commit to a guess before they see. It is saved, and never marked."""
    from dcode.classroom.lessons import course
    from dcode.classroom.lessons.asking import GuessBox

    return GuessBox(course.guess(id))


def who() -> "Widget":
    """Ask who is playing, so that the notebook's work is saved under their name."""
    from dcode.ui.names.name_picker import NamePicker

    return NamePicker()
