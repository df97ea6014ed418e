"""Between a question as it is stored, in English, and as one pupil reads and answers it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from dcode import words
from dcode.classroom.lessons import exercises, overlay, own_questions
from dcode.classroom.lessons.answers import any_numbers, forms, lists
from dcode.classroom.lessons.exercises import LONGEST_ANSWER, Answer, Exercise, Guess, Mark
from dcode.classroom.lessons.numerals import POINT, Reading, numeral
from dcode.classroom.lessons.rewriting import RunTogether, TwoWays, Unread, Wanted, plain, rewritten
from dcode.words import say

Question = TypeVar("Question", bound=Exercise | Guess)


def told(asked: Question) -> Question:
    """A teacher's own question keeps its words."""
    if own_questions.is_own(asked.id) or words.current() == words.ENGLISH:
        return asked
    tell = overlay.told_guess if isinstance(asked, Guess) else overlay.told_exercise
    return tell(asked)  # type: ignore[arg-type, return-value]


def in_english(asked: Exercise | Guess, typed: str) -> str:
    """What is saved for an answer: a choice's English words, or digits as English has them.

    Raises `Unread` for a typed number that is not understood.
    """
    if words.current() == words.ENGLISH or len(typed) > LONGEST_ANSWER:
        return typed
    if not asked.choices:
        return rewritten(typed, _wanted(asked))
    english = dict(zip(told(asked).choices, asked.choices, strict=True))
    alike = [typed] if typed in english else [one for one in english if plain(one) == plain(typed)]
    return english[alike[0]] if len(alike) == 1 else typed


def mark(exercise: Exercise, typed: object) -> Mark:
    """Judge what a pupil typed in their language. A number that is not text needs no reading."""
    try:
        saved = (
            in_english(exercise, typed.strip()) if isinstance(typed, str) and not exercise.is_open else typed
        )
    except Unread as unread:
        return Mark("unread", doubt(unread) or exercises.cannot_read(exercise, unread.word))
    return mark_saved(exercise, saved)


def mark_saved(exercise: Exercise, saved: object) -> Mark:
    """Judge an answer that is in English. The feedback is in the pupil's language; the slip is not."""
    said = told(exercise)
    slips = (one._replace(feedback=new.feedback) for one, new in zip(exercise.slips, said.slips, strict=True))
    return exercises.mark(replace(exercise, worked=said.worked, slips=tuple(slips)), saved)


def doubt(unread: Unread) -> str:
    """What to say of an answer that could mean two things. Empty for any other."""
    if isinstance(unread, RunTogether):
        return say("I cannot tell where each number ends. Type them in digits, with ; between them.")
    if isinstance(unread, TwoWays):
        return say(
            "“{typed}” can be read in two ways. "
            "Write thousands as in {thousands:,}, and decimals as in {decimals}.",
            typed=unread.word,
            thousands=2500,
            decimals=2.5,
        )
    return ""


def shown(asked: Exercise | Guess, saved: str) -> str:
    """A saved answer, as the pupil might have typed it in their language."""
    if words.current() == words.ENGLISH or not saved:
        return saved
    if asked.choices:
        return dict(zip(asked.choices, told(asked).choices, strict=True)).get(saved, saved)
    for spelling in _spellings(asked, saved):
        with suppress(Unread):
            again = in_english(asked, spelling)
            if isinstance(asked, Guess) or asked.mark(again) == asked.mark(saved):
                return spelling
    return saved


def written(exercise: Exercise) -> str:
    """The right answer, in the pupil's language."""
    return _written(told(exercise).answer)


def _written(answer: Answer | None) -> str:
    if answer is None or isinstance(answer, str) or words.current() == words.ENGLISH:
        return exercises.written(answer)
    numbers = [words.figures(str(one)) for one in (answer if isinstance(answer, tuple) else (answer,))]
    return ("; " if any("," in one for one in numbers) else ", ").join(numbers)


def _wanted(asked: Exercise | Guess) -> Wanted:
    question = told(asked).question
    if isinstance(asked, Guess) or asked.answer is None or isinstance(asked.answer, str):
        return Wanted(question)
    if isinstance(asked.answer, tuple):
        return Wanted(question, exercises.is_whole(asked), asked.answer)
    return Wanted(question, asked.answer.denominator == 1)


def _spellings(asked: Exercise | Guess, saved: str) -> Iterator[str]:
    """The saved text with the language's marks; then, if it was typed in English, its numbers alone."""
    if not re.search(r"\d[,.]\d{3}(?!\d)|\d,\d|[a-wyzA-WYZ]", saved):
        yield re.sub(rf"[.{POINT}](?=\d)", words.marks()[1], saved)
    if isinstance(asked, Exercise) and isinstance(asked.answer, tuple):
        yield from map(_written, lists(saved, asked.question, ordered=asked.ordered))
        yield "; ".join(_spelt(numeral(part)[0]) for part in any_numbers(saved))
    else:
        yield from (_spelt(reading) for form in forms(saved, asked.question) for reading in form)


def _spelt(reading: Reading) -> str:
    value, places, goes_on = reading
    if not places:
        return str(value)
    digits = str(abs(int(value * 10**places))).zfill(places + 1)
    return f"{'-' * (value < 0)}{digits[:-places]}{words.marks()[1]}{digits[-places:]}{'…' * goes_on}"
