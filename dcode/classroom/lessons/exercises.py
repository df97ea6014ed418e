"""Exercises and guesses, and how a typed answer is marked."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Context
from fractions import Fraction
from numbers import Number
from typing import Literal, NamedTuple

from dcode import words
from dcode.classroom.lessons.answers import any_numbers, forms, lists, stray_word
from dcode.classroom.lessons.answers import readings as readings
from dcode.classroom.lessons.numerals import POINT, Reading, numeral, tidy
from dcode.words import say, say_count, to_say

Answer = Fraction | str | tuple[int | Fraction, ...]
"""A number, one of the choices, or several numbers."""

Rewordings = tuple[tuple[str, str], ...]
"""Each pair is the words that a choice once had, which pupils' files may still hold, and its words today."""

LONGEST_ANSWER = 200
CALCULATOR_PLACES = 6  # the fewest that a pocket calculator shows of a number below 100
NOT_YET = to_say("Not yet. Have another go, or take a hint.")
NOT_MARKED = to_say("This question is open, so it is not marked.")


class WithPoint(Fraction):
    """A number that was given as a decimal, and so is shown as one."""

    def __str__(self) -> str:
        return f"{Context(prec=LONGEST_ANSWER).divide(self.numerator, self.denominator):f}"


class LikelySlip(NamedTuple):
    """A likely wrong answer, and what to say to it."""

    answer: Answer
    feedback: str


@dataclass(frozen=True)
class Guess:
    """A question that a pupil commits to before seeing. It is never marked."""

    id: str
    question: str
    choices: tuple[str, ...] = ()
    reveal: str = ""
    card: str | int | None = None
    was: Rewordings = ()
    retired: bool = False

    def mark(self, typed: object) -> "Mark":
        return Mark("unread", say("This question has no right answer, so it is not marked."))


@dataclass(frozen=True)
class Exercise:
    """A question that checks itself, or with no `answer` an open one, which is saved and never marked.

    `skill` names what a pupil who misses it needs next.
    """

    id: str
    skill: str
    question: str
    answer: Answer | None = None
    hints: tuple[str, ...] = ()
    worked: str = ""
    slips: tuple[LikelySlip, ...] = ()
    choices: tuple[str, ...] = ()
    places: int | None = None
    ordered: bool = False
    card: str | int | None = None
    starters: tuple[str, ...] = ()  # ways to begin an open answer
    was: Rewordings = ()
    retired: bool = False

    @property
    def is_open(self) -> bool:
        return self.answer is None

    @property
    def how(self) -> str:
        """What may be typed, in words that give nothing of the answer away."""
        if self.answer is None or isinstance(self.answer, str):
            return ""
        if isinstance(self.answer, tuple):
            if self.ordered:
                return say("Type the numbers in order, with spaces between them.")
            return say("Type the numbers in any order, with spaces between them.")
        if self.places == 0:
            return say("You may round to the nearest whole number.")
        if self.places is not None:
            return say_count(
                "Give it exactly, or round it to {count} decimal place.",
                "Give it exactly, or round it to {count} decimal places.",
                self.places,
            )
        return "" if self.answer.denominator == 1 else say("Give it exactly, as a fraction or a decimal.")

    def mark(self, typed: object) -> "Mark":
        """The verdict on an answer, and the words that go with it, both in English as a teacher sees them."""
        with words.speaking(words.ENGLISH):
            return mark(self, typed)


class Mark(NamedTuple):
    """The verdict on one answer. An `unread` one is not a try: it was mistyped, or the question is open."""

    verdict: Literal["right", "slip", "wrong", "unread"]
    feedback: str
    slip: str = ""  # the slip's answer as written, which names it in a pupil's progress

    def __repr__(self) -> str:
        return f"Mark(verdict={self.verdict!r}, feedback={self.feedback!r})"


def mark(exercise: Exercise, typed: object) -> Mark:
    """Judge an answer in English, or a number or list of numbers. `pupils_words` reads other languages."""
    judged = _judge(exercise, typed)
    if judged.feedback == say(NOT_YET) and not exercise.hints:
        return judged._replace(feedback=say("Not yet. Have another go."))
    return judged


def _judge(exercise: Exercise, typed: object) -> Mark:
    if exercise.answer is None:
        return Mark("unread", say(NOT_MARKED))
    text = _as_text(typed)
    if isinstance(exercise.answer, str):
        return _mark_choice(exercise, as_worded_today(exercise, text))
    # Never cut short, since the end could change the value.
    if len(text) > LONGEST_ANSWER:
        if re.fullmatch("[1-9][0-9]*", text):
            return Mark("wrong", say(NOT_YET))
        return Mark("unread", say("That is too long for me to read. Type just the answer."))
    if isinstance(exercise.answer, tuple):
        return _mark_list(exercise, exercise.answer, text)
    return _mark_number(exercise, exercise.answer, text)


def as_worded_today(asked: Exercise | Guess, saved: str) -> str:
    """The choice that a saved answer stands for. Any other answer comes back as it is."""
    return saved if saved in asked.choices else dict(asked.was).get(saved, saved)


def written(answer: Answer | None) -> str:
    """An answer as a pupil might type it. An open question has none."""
    if answer is None:
        return ""
    return ", ".join(map(str, answer)) if isinstance(answer, tuple) else str(answer)


def _as_text(typed: object) -> str:
    if isinstance(typed, str):
        return typed.strip()
    try:
        text = " ".join(map(str, typed)) if isinstance(typed, list | tuple | set) else str(typed)
    except ValueError:  # Python will not write out thousands of digits
        return ""
    # Python's 1.296 is never 1,296.
    return text.replace(".", POINT) if isinstance(typed, Number) else text


def _known(exercise: Exercise, means: Callable[[Answer | None], bool]) -> Mark | None:
    """The mark for the right answer or a known slip, if the pupil `means` one."""
    if means(exercise.answer):
        return Mark("right", exercise.worked or say("That is right."))
    slips = (slip for slip in exercise.slips if means(slip.answer))
    return next((Mark("slip", slip.feedback, written(slip.answer)) for slip in slips), None)


def is_whole(exercise: Exercise) -> bool:
    """Whether a list, and each of its slips, has only whole numbers."""
    answers = (exercise.answer, *(slip.answer for slip in exercise.slips))
    return all(n.denominator == 1 for one in answers if isinstance(one, tuple) for n in one)


def cannot_read(exercise: Exercise, word: str) -> str:
    """What to type instead, after the `word` that was in the way, if there is one."""
    if isinstance(exercise.answer, tuple) and is_whole(exercise):
        advice = say("Type just the whole numbers, with spaces between them.")
    elif isinstance(exercise.answer, tuple):
        advice = say("Type just the numbers, with spaces between them.")
    elif isinstance(exercise.answer, Fraction) and exercise.answer.denominator > 1:
        advice = say("Type just one fraction or decimal, in digits.")
    else:
        advice = say("Type just one number, in digits.")
    return say("I cannot read “{word}” here. {advice}", word=word, advice=advice) if word else advice


def _unread(exercise: Exercise, text: str) -> Mark:
    return Mark("unread", cannot_read(exercise, stray_word(text, exercise.question)))


def _mark_choice(exercise: Exercise, text: str) -> Mark:
    plain = tidy(text.replace(POINT, ".")) if len(text) <= LONGEST_ANSWER else None
    chosen = [text] if text in exercise.choices else [c for c in exercise.choices if tidy(c) == plain]
    if len(chosen) != 1:
        return Mark("unread", say("Choose one of the answers."))
    return _known(exercise, lambda answer: answer == chosen[0]) or Mark("wrong", say(NOT_YET))


def _mark_list(exercise: Exercise, right: tuple[int | Fraction, ...], text: str) -> Mark:
    if text.isdigit() and len(text) > 2 and max(right) < 100:
        return Mark("unread", say("Put a space between your numbers."))
    found: list[tuple[int | Fraction, ...]] = [*lists(text, exercise.question, ordered=exercise.ordered)]
    if not is_whole(exercise) and (parts := any_numbers(text)):
        found.append(tuple(numeral(part)[0].value for part in parts))
    if not found:
        return _unread(exercise, text)
    arranged = list if exercise.ordered else sorted
    given = [arranged(numbers) for numbers in found]
    if known := _known(exercise, lambda answer: isinstance(answer, tuple) and arranged(answer) in given):
        return known
    if any(sorted(numbers) == sorted(right) for numbers in found):
        return Mark("wrong", say("Those are the right numbers. Now check their order."))
    if any(set(numbers) < set(right) for numbers in found):
        return Mark("wrong", say("Those all belong, but there is more to find."))
    return Mark("wrong", say(NOT_YET))


def _mark_number(exercise: Exercise, right: Fraction, text: str) -> Mark:
    found = forms(text, exercise.question)

    def means(answer: Answer | None) -> bool:
        if answer is None or isinstance(answer, str | tuple) or not found:
            return False
        return all(any(_fits(reading, answer, exercise.places) for reading in form) for form in found)

    # Of `5 or 6`, or `5 - 2 = 3`, we cannot tell which part is meant as the answer.
    if len(found) != 1 and not means(right):
        return _unread(exercise, text)
    return _known(exercise, means) or Mark("wrong", _nudge(exercise, right, found[0]))


def _fits(reading: Reading, exact: Fraction, least_places: int | None) -> bool:
    """Is this the exact value, or that rounded to the places typed, or to those asked for (0.5 for 0.50)?"""
    value, places, goes_on = reading
    if places is None or (value == exact and not goes_on):
        return value == exact
    gap, last_digit = abs(value - exact), Fraction(1, 10**places)
    if goes_on:  # the digits so far must be true, and there must be more
        enough = CALCULATOR_PLACES if least_places is None else least_places
        if places >= enough and gap < last_digit and abs(value) < abs(exact):
            return True
    if least_places is None or value == exact:
        return False
    # A calculator may cut its last digit off, and a computer's digits go astray after the 15th.
    if places >= CALCULATOR_PLACES and (exact / last_digit).denominator > 1:
        return gap < max(last_digit, abs(exact) / 10**15)
    return gap <= Fraction(1, 2 * 10 ** max(places, least_places))


def _nudge(exercise: Exercise, right: Fraction, found: list[Reading]) -> str:
    """Say what we can of a number that is no known slip."""
    if right.denominator == 1:
        return say(NOT_YET)
    for value, places, goes_on in found:
        if places and abs(value - right) * 10**places < 1:
            return say("Close! {advice}", advice=exercise.how)
        percent = Reading(value / 100, None if places is None else places + 2, goes_on)
        if 0 < right < 1 and _fits(percent, right, exercise.places):
            return say("Do you mean per cent? Then put % after it.")
    return say(NOT_YET)
