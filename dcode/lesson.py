"""What a lesson asks of a pupil: a name, a guess, exercises that check themselves, and open questions."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from dcode.classroom.lessons.asking import GuessBox, QuestionBox
    from dcode.files.challenges import Target
    from dcode.ui.base import Widget

__all__ = ["ask", "exercise", "guess", "later", "who"]

Report = TypeVar("Report", bound=Callable[[], object])


def exercise(id: str) -> "QuestionBox":
    """Show the exercise with this id. It marks answers, gives hints, and saves the pupil's work.

    Its `mark(typed)` tries an answer without saving it. An open question has a box to write in,
    and is never marked: its verdict is always "unread".
    """
    from dcode.classroom.lessons.asking import exercise_box

    return exercise_box(id)


def ask(
    question: str,
    *,
    answer: object = None,
    choices: Iterable[object] = (),
    hints: Iterable[str] = (),
    worked: str = "",
    slips: Mapping[Any, str] | None = None,
    places: int | None = None,
    card: "Target | None" = None,
    id: str | None = None,
) -> "QuestionBox | GuessBox":
    """Show a question of your own. It is marked, saved and reported as the lessons' exercises are.

    The `answer` is a number, several numbers in any order, or one of the `choices`. With no answer the
    question is open, or a poll if it has choices. `slips` gives likely wrong answers their feedback,
    `places` lets pupils round, and `card` is drawn beside the words. Give an `id` if you may reword the
    question after pupils have answered it.

        lesson.ask("What is 5 × 6?", answer=30, hints=["Count in fives."], slips={11: "That is 5 + 6."})
    """
    from dcode.classroom.lessons.asking import ExerciseBox, OpenBox, PollBox
    from dcode.classroom.lessons.exercises import Guess
    from dcode.classroom.lessons.own_questions import own_question

    asked = own_question(
        question,
        answer=answer,
        choices=choices,
        hints=hints,
        worked=worked,
        slips=slips,
        places=places,
        card=card,
        id=id,
    )
    if isinstance(asked, Guess):
        return PollBox(asked)
    return OpenBox(asked) if asked.is_open else ExerciseBox(asked)


def guess(id: str) -> "Widget":
    """Ask the pupil to commit to a guess before they see. It is saved, and never marked."""
    from dcode.classroom.lessons.asking import guess_box

    return guess_box(id)


def later(*results: object) -> Callable[[Report], Report]:
    """Put off a function until its screen is reached, and until the games behind these results are played.

    The games have a progress bar and a Stop button. Then all that the function prints or draws is shown.

        duel = island.simulate(2, games=5000, later=True)

        @lesson.later(duel)
        def report():
            print(duel.shares[0])
    """
    from dcode.ui.runs.deferring import show_later
    from dcode.ui.runs.run import runs_of

    runs = runs_of(results)

    def put_off(report: Report) -> Report:
        show_later(runs, report)
        return report

    return put_off


def who() -> "Widget":
    """Ask who is playing, so that the notebook's work is saved under their name."""
    from dcode.ui.names.name_picker import NamePicker

    return NamePicker()
