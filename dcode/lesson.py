"""What a lesson asks of a pupil: a name, a guess, exercises that check themselves, and open questions."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dcode.classroom.lessons.asking import QuestionBox
    from dcode.ui.base import Widget

__all__ = ["exercise", "guess", "who"]

KEYPAD_UP_TO_AGE = 9


def exercise(id: str) -> "QuestionBox":
    """Show the exercise with this id. It marks answers, gives hints, and saves the pupil's work.

    Its `mark(typed)` tries an answer without saving it. An open question has a box to write in,
    and is never marked: its verdict is always "unread".
    """
    from dcode.classroom.lessons import course
    from dcode.classroom.lessons.asking import ExerciseBox, OpenBox
    from dcode.classroom.lessons.exercises import Exercise

    home, asked = course.find(Exercise, id)
    if asked.is_open:
        return OpenBox(asked, labels=home.labels)
    return ExerciseBox(asked, keypad=home.ages <= KEYPAD_UP_TO_AGE, labels=home.labels)


def guess(id: str) -> "Widget":
    """Ask the pupil to commit to a guess before they see. It is saved, and never marked."""
    from dcode.classroom.lessons import course
    from dcode.classroom.lessons.asking import GuessBox
    from dcode.classroom.lessons.exercises import Guess

    home, asked = course.find(Guess, id)
    return GuessBox(asked, labels=home.labels)


def who() -> "Widget":
    """Ask who is playing, so that the notebook's work is saved under their name."""
    from dcode.ui.names.name_picker import NamePicker

    return NamePicker()
