"""The widgets that ask a pupil something. An answer stays in Python until it has been earned."""

import os
from fractions import Fraction
from typing import Any, ClassVar

from dcode.classroom.lessons import course, own_questions
from dcode.classroom.lessons.exercises import LONGEST_ANSWER, Exercise, Guess, Mark, as_worded_today, written
from dcode.dice.draw.card_layout import lay_out
from dcode.dice.draw.card_picture import card_alt, card_svg
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.challenges import as_card
from dcode.files.records import Work, same_name
from dcode.ui.base import Widget, gesture
from dcode.ui.kit import svg

KEYPAD_UP_TO_AGE = 9


class _Asking(Widget):
    """A question, perhaps with a card and choices, whose answer is kept with the pupil's progress."""

    _typed: str

    def __init__(self, asked: Exercise | Guess, *, labels: bool = True) -> None:
        super().__init__(keep_as=f"question {asked.id}")
        self._asked = asked
        # Drawn as on paper, so that nobody takes it for a board and tries to put dice on it.
        self._picture = "" if asked.card is None else card_svg(as_card(asked.card), light=True, labels=labels)
        self._restore()
        progress.watch(self._restore)

    def still(self) -> svg.Bundle:
        asked = self._asked
        words = "\n".join([asked.question, *(f"• {choice}" for choice in asked.choices)])
        if asked.card is None:
            return svg.notice(self.label, words)
        card = as_card(asked.card)
        layout = lay_out(card)
        scale = 240 / layout.width
        question, depth = svg.paragraph(24, 50, words, 350)
        height = max(layout.height * scale, depth + 50) + 24
        alt = f"{self.label}. {words} {card_alt(card)}"
        parts = (
            svg.rect(1, 1, 638, height - 2, svg.PAPER, 16, stroke=svg.LINE),
            svg.text(24, 31, self.label, 19, svg.ACCENT, anchor="start", bold=True),
            question,
            svg.at(388, 12, self._picture, scale=scale),
        )
        return svg.still(svg.picture(640, height, *parts, alt=alt), alt)

    def item(self) -> dict[str, Any] | None:
        asked = self._asked
        item = {"kind": "guess" if isinstance(asked, Guess) else "exercise", "key": asked.id}
        if not own_questions.is_own(asked.id):
            return item
        whole = (
            {"whole": own_questions.as_arguments(asked)} if os.environ.get(own_questions.REHEARSING) else {}
        )
        return item | {"asked": own_questions.for_pupils_file(asked)} | whole

    def mark(self, typed: object) -> Mark:
        """Try an answer, without showing or saving it. The result has a `verdict` and its `feedback`."""
        return self._asked.mark(typed)

    def _save(self, **work: Any) -> str:
        """No lesson's file holds a teacher's own question, so its words are saved with the work."""
        asked = self._asked
        if own_questions.is_own(asked.id):
            made = {*progress.current().exercises.get(asked.id, Work()).slips, *work.get("slips", ())}
            work["asked"] = own_questions.for_pupils_file(asked, made)
        return progress.save_exercise(asked.id, **work)

    def _restore(self) -> None:
        saved = progress.current()
        self._resume(saved.exercises.get(self._asked.id, Work()))
        self._show(saved.notice)

    def _resume(self, work: Work) -> None:
        raise NotImplementedError

    def _so_far(self) -> dict[str, Any]:
        raise NotImplementedError

    def _show(self, notice: str) -> None:
        asked = self._asked
        fixed = {"question": asked.question, "choices": list(asked.choices), "picture": self._picture}
        self.state = fixed | self._so_far() | {"pupil": progress.pupil(), "notice": notice}


class QuestionBox(_Asking):
    """An exercise, marked or open."""

    def __init__(self, exercise: Exercise, *, labels: bool = True) -> None:
        self._exercise = exercise
        super().__init__(exercise, labels=labels)


class ExerciseBox(QuestionBox):
    """Marks each answer, gives hints one at a time, and only then offers the worked answer."""

    script = "classroom/lessons/exercise.js"
    label = "Your turn"
    _mark: Mark | None

    def __init__(self, exercise: Exercise, *, keypad: bool = False, labels: bool = True) -> None:
        self._keypad = keypad and _needs_only_digits(exercise)
        super().__init__(exercise, labels=labels)

    @gesture
    def answer(self, typed: str, afresh: bool = False) -> None:
        """The same answer counts again only if it was given `afresh`, and not by a double tap."""
        if self._finished:
            return
        verdict = self.mark(str(typed))
        typed = str(typed).strip()[:LONGEST_ANSWER]
        notice = self.state["notice"]
        if verdict.verdict != "unread" and (typed != self._typed or (afresh and not self.late)):
            self._tried = True
            slips = [verdict.slip] if verdict.slip else []
            solved = verdict.verdict == "right"
            notice = self._save(answer=typed, solved=solved, slips=slips)
        self._typed, self._mark = typed, verdict
        self._show(notice)

    @gesture
    def hint(self) -> None:
        if not self._finished and self._hints < len(self._exercise.hints):
            self._hints += 1
            self._show(self._save(hint=True))

    @gesture
    def reveal(self) -> None:
        if not self._may_reveal:
            raise BadInput("Have a go and read the hints first.")
        self._revealed = True
        self._show(self._save(revealed=True))

    @gesture
    def again(self) -> None:
        """Clears the screen for another go. What was saved stays saved."""
        self._resume(Work())
        self._show(self.state["notice"])

    @property
    def _finished(self) -> bool:
        return self._revealed or (self._mark is not None and self._mark.verdict == "right")

    @property
    def _may_reveal(self) -> bool:
        return self._tried and self._hints == len(self._exercise.hints)

    def _resume(self, work: Work) -> None:
        exercise = self._exercise
        self._typed = as_worded_today(exercise, work.answer or "")
        if exercise.choices and self._typed and self.mark(self._typed).verdict == "unread":
            self._typed = written(exercise.answer) if work.solved else ""  # that choice has gone
        self._mark = self.mark(self._typed) if self._typed else None
        if self._mark and self._mark.verdict == "right" and not work.solved:
            self._mark = None  # an earlier version refused it, so leave it open to be checked and saved
        self._tried = work.tries > 0
        self._hints = min(work.hints, len(self._exercise.hints))
        self._revealed = work.revealed and not work.solved

    def _so_far(self) -> dict[str, Any]:
        exercise = self._exercise
        verdict, feedback, _ = self._mark or ("", "", "")
        if self._revealed:
            feedback = exercise.worked or f"The answer is {written(exercise.answer).rstrip('.')}."
        return {
            "how": exercise.how,
            "keypad": self._keypad,
            "several": isinstance(exercise.answer, tuple),
            "typed": written(exercise.answer) if self._revealed else self._typed,
            "verdict": "shown" if self._revealed else verdict,
            "feedback": feedback,
            "explains": bool(exercise.worked),
            "finished": self._finished,
            "hints": [] if self._finished else list(exercise.hints[: self._hints]),
            "more_hints": self._hints < len(exercise.hints),
            "may_reveal": self._may_reveal,
        }


class OpenBox(QuestionBox):
    """Keeps what a pupil writes, as they write it, and never marks it."""

    script = "classroom/lessons/open_question.js"
    label = "In your own words"

    @gesture
    def write(self, text: str, pupil: str) -> None:
        """`pupil` is whose box it was typed in. If they have left, it must not become another's work."""
        progress.catch_up(active=True)
        if same_name(str(pupil)) != same_name(progress.pupil()):
            return
        # Half of an emoji cannot be sent back to the browser.
        text = str(text)[: progress.LONGEST_ANSWER].encode(errors="replace").decode()
        if text != self._stored():
            self._save(answer=text)
        self._restore()

    def _stored(self) -> str:
        return progress.current().exercises.get(self._exercise.id, Work()).answer or ""

    def _resume(self, work: Work) -> None:
        self._typed = work.answer or ""

    def _so_far(self) -> dict[str, Any]:
        return {
            "typed": self._typed,
            "saved": bool(self._typed.strip()) and progress.all_saved(),
            "starters": [starter.rstrip(" .…") for starter in self._exercise.starters],
            "hints": list(self._exercise.hints),
            "longest": progress.LONGEST_ANSWER,
            "words": {
                "badge": self.label,
                "box": "Your answer",
                "starters": "Ways to begin",
                "hint": "Hint",
                "save": "Save",
                "saving": "Saving…",
                "saved": "Saved. You can still change it.",
                "unsaved": "Not saved.",
                "empty": "This is not marked. Say what you think.",
                "full": "The box is full.",
            },
        }


class GuessBox(_Asking):
    """Takes one guess, which cannot be changed, and only then says more."""

    script = "classroom/lessons/guess.js"
    label = "Guess first"
    words: ClassVar = {
        "yours": "Your guess",
        "after": "Read on, and see.",
        "first": "Make a guess first. Any guess will do!",
    }

    def __init__(self, guess: Guess, *, labels: bool = True) -> None:
        self._guess = guess
        super().__init__(guess, labels=labels)

    @gesture
    def commit(self, typed: str) -> None:
        typed = as_worded_today(self._guess, str(typed).strip()[:LONGEST_ANSWER])
        if not typed or (self._guess.choices and typed not in self._guess.choices):
            raise BadInput(self.words["first"])
        if not self._typed:
            self._typed = typed
            self._show(self._save(answer=typed))

    def _resume(self, work: Work) -> None:
        self._typed = as_worded_today(self._guess, work.answer or "")

    def _so_far(self) -> dict[str, Any]:
        reveal = self._guess.reveal if self._typed else ""
        return {"typed": self._typed, "reveal": reveal, "words": {"badge": self.label, **self.words}}


class PollBox(GuessBox):
    """A choice with no right answer, so nothing is promised after it."""

    label = "What do you think?"
    words: ClassVar = {"yours": "Your choice", "after": "", "first": "Choose one first."}


def guess_box(id: str) -> GuessBox:
    home, asked = course.find(Guess, id)
    return GuessBox(asked, labels=home.labels)


def exercise_box(id: str) -> QuestionBox:
    home, asked = course.find(Exercise, id)
    if asked.is_open:
        return OpenBox(asked, labels=home.labels)
    return ExerciseBox(asked, keypad=home.ages <= KEYPAD_UP_TO_AGE, labels=home.labels)


def _needs_only_digits(exercise: Exercise) -> bool:
    """A keypad must be able to type the slips too, or it would rule them out."""
    answers = (exercise.answer, *(slip.answer for slip in exercise.slips))
    numbers = [n for answer in answers for n in (answer if isinstance(answer, tuple) else (answer,))]
    return all(isinstance(n, int | Fraction) and n >= 0 and n == int(n) for n in numbers)
