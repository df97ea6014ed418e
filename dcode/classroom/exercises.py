"""Exercises and guesses, and how a typed answer is marked."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

Answer = Fraction | str | tuple[int, ...]
"""A number, one of the choices, or several whole numbers."""

LONGEST_ANSWER = 200


class Slip(NamedTuple):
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


@dataclass(frozen=True)
class Exercise:
    """A question that checks itself. `skill` names what a pupil who misses it needs next."""

    id: str
    skill: str
    question: str
    answer: Answer
    hints: tuple[str, ...]
    worked: str
    slips: tuple[Slip, ...]
    choices: tuple[str, ...] = ()
    places: int | None = None
    ordered: bool = False
    card: str | int | None = None

    @property
    def how(self) -> str:
        """What may be typed, in words that give nothing of the answer away."""
        if isinstance(self.answer, str):
            return ""
        if isinstance(self.answer, tuple):
            order = "in order" if self.ordered else "in any order"
            return f"Type the numbers {order}, with spaces between them."
        if self.places == 0:
            return "You may round to the nearest whole number."
        if self.places is not None:
            return f"Give it exactly, or round it to {self.places} decimal place{'s' * (self.places > 1)}."
        return "" if self.answer.denominator == 1 else "Give it exactly, as a fraction or a decimal."


class Mark(NamedTuple):
    """The verdict on one answer. An `unread` one is not a try: the pupil only mistyped."""

    verdict: Literal["right", "slip", "wrong", "unread"]
    feedback: str
    slip: str = ""  # the slip's answer as written, which names it in a pupil's progress


class Reading(NamedTuple):
    """One way to read a typed number. `places` is None for a fraction, which is never a rounding."""

    value: Fraction
    places: int | None


def mark(exercise: Exercise, typed: str) -> Mark:
    """Judge what a pupil typed or chose."""
    typed = typed[:LONGEST_ANSWER]
    if problem := _unreadable(exercise, typed):
        return Mark("unread", problem)
    if _means(exercise, typed, exercise.answer):
        return Mark("right", exercise.worked)
    for slip in exercise.slips:
        if _means(exercise, typed, slip.answer):
            return Mark("slip", slip.feedback, written(slip.answer))
    return Mark("wrong", _nudge(exercise, typed))


def written(answer: Answer) -> str:
    """An answer as a pupil might type it."""
    return ", ".join(map(str, answer)) if isinstance(answer, tuple) else str(answer)


def readings(typed: str) -> list[Reading]:
    """Every number that the text could mean: to some, 1,296 is a little more than one."""
    text = _tidy(typed).removeprefix("=").strip()
    text = re.sub(r"^(about |roughly |[≈~] ?)", "", text)
    sign = -1 if text.startswith("-") else 1
    text = text[1:].strip() if text[:1] in ("-", "+") else text
    if percent := re.fullmatch(r"(.*?) ?(?:%|per ?cent)", text):
        return [
            Reading(sign * value / 100, None if places is None else places + 2)
            for value, places in _unsigned(percent[1])
        ]
    # A unit, as in "12 ways", changes nothing; "2 million" or "3 fifths" would.
    if (unit := re.fullmatch(r"(.*\d) ([a-z]{3,}(?: [a-z]+)?)", text)) and not _SCALES.search(unit[2]):
        text = unit[1]
    return [Reading(sign * value, places) for value, places in _unsigned(text)]


_SCALES = re.compile(r"illion|thousand|hundred|dozen|hal[fv]|third|quarter|ths?\b|squared|cubed|factorial")


def _tidy(typed: str) -> str:
    # Spaced out first, or the 1 of 1½ would join the top of the fraction.
    text = unicodedata.normalize("NFKC", re.sub(r"[¼-¾⅐-⅞]", r" \g<0>", re.sub("[²³¹⁰-⁹]", "^", typed)))
    text = text.translate(str.maketrans("−–—⁄÷·’", "---//.'"))
    return " ".join(text.lower().split()).rstrip(". ")


def _unsigned(text: str) -> list[Reading]:
    if mixed := re.fullmatch(r"(\d+) (\d{1,2}) ?/ ?(\d+)", text):
        whole, top, bottom = map(int, mixed.groups())
        return [Reading(whole + Fraction(top, bottom), None)] if bottom else []
    if ratio := re.fullmatch(r"(.+?) ?(?:/| in | out of ) ?(.+)", text):
        tops, bottoms = _decimals(ratio[1]), _decimals(ratio[2])
        return [Reading(a.value / b.value, None) for a in tops for b in bottoms if b.value]
    return _decimals(text)


def _decimals(text: str) -> list[Reading]:
    found = []
    for point, group in ((r"\.", "[, ']"), (",", "[. ']")):
        pattern = rf"([1-9]\d{{0,2}}(?:{group}\d{{3}})+|\d*)(?:{point}(\d+))?"
        if text and (number := re.fullmatch(pattern, text)):
            whole, part = re.sub(r"\D", "", number[1]), number[2] or ""
            found.append(Reading(Fraction(int(whole + part), 10 ** len(part)), len(part)))
    return list(dict.fromkeys(found))


def _whole_numbers(typed: str) -> tuple[int, ...]:
    words = re.sub(r"\band\b|[,;&×x*()\[\]{}]", " ", _tidy(typed)).split()
    return tuple(map(int, words)) if all(re.fullmatch(r"-?\d+", word) for word in words) else ()


def _unreadable(exercise: Exercise, typed: str) -> str:
    if isinstance(exercise.answer, str):
        return "" if typed in exercise.choices else "Choose one of the answers."
    if isinstance(exercise.answer, tuple):
        if typed.isdigit() and len(typed) > 2 and max(exercise.answer) < 100:
            return "Put a space between your numbers."
        return "" if _whole_numbers(typed) else "Type whole numbers, with spaces between them."
    if readings(typed):
        return ""
    if exercise.answer.denominator > 1:
        return "Type one fraction or decimal, with digits."
    return "Type just one number, in digits."


def _means(exercise: Exercise, typed: str, answer: Answer) -> bool:
    if isinstance(answer, str):
        return typed == answer
    if isinstance(answer, tuple):
        numbers = _whole_numbers(typed)
        return numbers == answer if exercise.ordered else sorted(numbers) == sorted(answer)
    return any(
        reading.value == answer or _rounds(answer, reading, exercise.places) for reading in readings(typed)
    )


def _rounds(exact: Fraction, reading: Reading, least_places: int | None) -> bool:
    """Is this the exact value rounded to the places typed, or to those asked for (0.5 for 0.50)?"""
    if least_places is None or reading.places is None:
        return False
    return abs(reading.value - exact) <= Fraction(1, 2 * 10 ** max(reading.places, least_places))


def _nudge(exercise: Exercise, typed: str) -> str:
    """Say what we can of an answer that is no known slip."""
    answer = exercise.answer
    if isinstance(answer, tuple):
        numbers = _whole_numbers(typed)
        if sorted(numbers) == sorted(answer):
            return "Those are the right numbers. Now check their order."
        if set(numbers) < set(answer):
            return "Those all belong, but there is more to find."
    if isinstance(answer, Fraction) and answer.denominator > 1:
        for reading in readings(typed):
            if reading.places and abs(reading.value - answer) * 10**reading.places < 1:
                return f"Close! {exercise.how}"
            if 0 < answer < 1 and _means(exercise, f"{typed}%", answer):
                return "Do you mean per cent? Then put % after it."
    return "Not yet. Have another go, or take a hint."
