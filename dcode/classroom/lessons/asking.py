"""The widgets that ask a pupil something. An answer stays in Python until it has been earned."""

from fractions import Fraction
from typing import Any, ClassVar

from dcode import words
from dcode.classroom.lessons import course, overlay, pupils_words
from dcode.classroom.lessons.asking_box import AskingBox
from dcode.classroom.lessons.exercises import LONGEST_ANSWER, Exercise, Guess, Mark, as_worded_today, written
from dcode.classroom.lessons.lesson_file import Lesson
from dcode.classroom.lessons.rewriting import Unread
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.records import Work, same_name
from dcode.ui.base import gesture
from dcode.words import say, to_say

KEYPAD_UP_TO_AGE = 9


class QuestionBox(AskingBox):
    """An exercise, marked or open."""

    def __init__(self, exercise: Exercise, *, labels: bool = True) -> None:
        self._exercise = exercise
        super().__init__(exercise, labels=labels)


class ExerciseBox(QuestionBox):
    """Marks each answer, gives hints one at a time, and only then offers the worked answer."""

    script = "classroom/lessons/exercise.js"
    label = to_say("Your turn")
    script_words: ClassVar = {
        "box": to_say("Your answer"),
        "check": to_say("Check"),
        "right": to_say("Yes!"),
        "shown": to_say("Here is how."),
        "hint": to_say("Hint {number}."),
        "first_hint": to_say("Give me a hint"),
        "next_hint": to_say("Another hint"),
        "no_hints": to_say("No more hints: have a go"),
        "how": to_say("Show me how"),
        "answer": to_say("Show the answer"),
        "again": to_say("Try it again"),
        "keys": to_say("Number keys"),
        # Translators: a small key, which types a space.
        "space": to_say("space"),
        "rub_out": to_say("Rub out"),
    }
    _mark: Mark | None

    def __init__(self, exercise: Exercise, *, keypad: bool = False, labels: bool = True) -> None:
        self._keypad = keypad and _needs_only_digits(exercise)
        super().__init__(exercise, labels=labels)

    @gesture
    def answer(self, typed: str, afresh: bool = False, language: str = "") -> None:
        """The same answer counts again only if it was given `afresh`, and not by a double tap."""
        if self._finished:
            return
        with words.speaking(self._typed_in(language)):
            verdict = pupils_words.mark(self._exercise, str(typed))
            typed = str(typed).strip()[:LONGEST_ANSWER]
            english = "" if verdict.verdict == "unread" else pupils_words.in_english(self._exercise, typed)
        notice = self.state["notice"]
        if verdict.verdict != "unread" and (typed != self._typed or (afresh and not self.late)):
            self._tried = True
            slips = [verdict.slip] if verdict.slip else []
            solved = verdict.verdict == "right"
            notice = self._save(answer=english, solved=solved, slips=slips)
        self._typed, self._english, self._mark = typed, english, verdict
        if self._typed_in(language) == words.current():
            self._show(notice)
        else:
            self.retell()

    def retell(self) -> None:
        if self._mark and self._english:
            self._mark = pupils_words.mark_saved(self._exercise, self._english)
        elif self._mark:  # it was not read; if now it can be, it has still to be checked and saved
            again = self.mark(self._typed)
            self._mark = again if again.verdict == "unread" else None
        super().retell()

    @gesture
    def hint(self) -> None:
        if not self._finished and self._hints < len(self._exercise.hints):
            self._hints += 1
            self._show(self._save(hint=True))

    @gesture
    def reveal(self) -> None:
        if not self._may_reveal:
            raise BadInput(say("Have a go and read the hints first."))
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
        saved = as_worded_today(exercise, work.answer or "")
        if exercise.choices and saved and exercise.mark(saved).verdict == "unread":
            saved = written(exercise.answer) if work.solved else ""  # that choice has gone
        self._typed, self._english = pupils_words.shown(exercise, saved), saved
        self._mark = pupils_words.mark_saved(exercise, saved) if saved else None
        if self._mark and self._mark.verdict == "right" and not work.solved:
            self._mark = None  # an earlier version refused it, so leave it open to be checked and saved
        self._tried = work.tries > 0
        self._hints = min(work.hints, len(self._exercise.hints))
        self._revealed = work.revealed and not work.solved

    def _so_far(self) -> dict[str, Any]:
        exercise, right = pupils_words.told(self._exercise), pupils_words.written(self._exercise)
        verdict, feedback, _ = self._mark or ("", "", "")
        if self._revealed:
            feedback = exercise.worked or say("The answer is {answer}.", answer=right.rstrip("."))
        return {
            "how": exercise.how,
            "keypad": self._keypad,
            "several": isinstance(exercise.answer, tuple),
            "typed": right if self._revealed else self._typed,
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
    label = to_say("In your own words")
    script_words: ClassVar = {
        "box": to_say("Your answer"),
        "starters": to_say("Ways to begin"),
        "hint": to_say("Hint {number}"),
        "save": to_say("Save"),
        "saving": to_say("Saving…"),
        "saved": to_say("Saved. You can still change it."),
        "unsaved": to_say("Not saved."),
        "empty": to_say("This is not marked. Say what you think."),
        "full": to_say("The box is full."),
    }

    @gesture
    def write(self, text: str, pupil: str) -> None:
        """`pupil` is whose box it was typed in. If they have left, it must not become another's work."""
        progress.catch_up(active=True)
        if same_name(str(pupil)) != same_name(progress.pupil()):
            return
        # Half of an emoji cannot be sent back to the browser.
        text = str(text)[: progress.LONGEST_ANSWER]
        if text != self._stored():
            self._save(answer=text)
        self._restore()

    def _stored(self) -> str:
        return progress.current().exercises.get(self._exercise.id, Work()).answer or ""

    def _resume(self, work: Work) -> None:
        self._typed = work.answer or ""

    def _so_far(self) -> dict[str, Any]:
        exercise = pupils_words.told(self._exercise)
        return {
            "typed": self._typed,
            "saved": bool(self._typed.strip()) and progress.all_saved(),
            "starters": [starter.rstrip(" .…") for starter in exercise.starters],
            "hints": list(exercise.hints),
            "longest": progress.LONGEST_ANSWER,
        }


class GuessBox(AskingBox):
    """Takes one guess, which cannot be changed, and only then says more."""

    script = "classroom/lessons/guess.js"
    label = to_say("Guess first")
    script_words: ClassVar = {
        "box": to_say("Your guess"),
        "yours": to_say("Your guess: {answer}"),
        "after": to_say("Read on, and see."),
        "lock": to_say("Lock it in"),
        "locked": to_say("Locked in"),
    }
    none_yet: ClassVar = to_say("Make a guess first. Any guess will do!")

    def __init__(self, guess: Guess, *, labels: bool = True) -> None:
        self._guess = guess
        super().__init__(guess, labels=labels)

    @gesture
    def commit(self, typed: str, language: str = "") -> None:
        guess, typed = self._guess, str(typed).strip()[:LONGEST_ANSWER]
        try:
            with words.speaking(self._typed_in(language)):
                typed = pupils_words.in_english(guess, typed)
        except Unread as unread:  # any words will do for a guess, but not a number that may be misread
            if doubt := pupils_words.doubt(unread):
                raise BadInput(doubt) from None
        typed = as_worded_today(guess, typed)
        if not typed or (guess.choices and typed not in guess.choices):
            raise BadInput(say(self.none_yet))
        if not self._typed:
            self._resume(Work(answer=typed))
            self._show(self._save(answer=typed))

    def _resume(self, work: Work) -> None:
        self._english = as_worded_today(self._guess, work.answer or "")
        self._typed = pupils_words.shown(self._guess, self._english)

    def _so_far(self) -> dict[str, Any]:
        reveal = pupils_words.told(self._guess).reveal if self._typed else ""
        return {"typed": self._typed, "reveal": reveal}


class PollBox(GuessBox):
    """A choice with no right answer, so nothing is promised after it."""

    label = to_say("What do you think?")
    script_words: ClassVar = GuessBox.script_words | {
        "box": to_say("Your choice"),
        "yours": to_say("Your choice: {answer}"),
        "after": "",
    }
    none_yet: ClassVar = to_say("Choose one first.")


def guess_box(id: str) -> GuessBox:
    home, asked = course.find(Guess, id)
    with words.speaking(_language_of(home)):
        return GuessBox(asked, labels=home.labels)


def exercise_box(id: str) -> QuestionBox:
    home, asked = course.find(Exercise, id)
    with words.speaking(_language_of(home)):
        if asked.is_open:
            return OpenBox(asked, labels=home.labels)
        return ExerciseBox(asked, keypad=home.ages <= KEYPAD_UP_TO_AGE, labels=home.labels)


def _language_of(home: Lesson) -> str:
    """A widget that is made in a fixed language keeps to it."""
    return words.fixed() if overlay.is_translated(home) else words.ENGLISH


def _needs_only_digits(exercise: Exercise) -> bool:
    """A keypad must be able to type the slips too, or it would rule them out."""
    answers = (exercise.answer, *(slip.answer for slip in exercise.slips))
    numbers = [n for answer in answers for n in (answer if isinstance(answer, tuple) else (answer,))]
    return all(isinstance(n, int | Fraction) and n >= 0 and n == int(n) for n in numbers)
