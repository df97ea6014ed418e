"""A teacher's own question: from the arguments of `lesson.ask`, and as data for a report."""

import hashlib
import json
import math
from collections.abc import Container, Iterable, Mapping, Set
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from numbers import Number, Rational, Real
from typing import Any

from dcode.arguments import plain
from dcode.classroom.lessons.answers import any_numbers
from dcode.classroom.lessons.exercises import (
    LONGEST_ANSWER,
    Answer,
    Exercise,
    Guess,
    LikelySlip,
    WithPoint,
    written,
)
from dcode.classroom.lessons.numerals import numeral, tidy
from dcode.errors import BadInput
from dcode.files.challenges import as_card
from dcode.files.text import whole_characters

REHEARSING = "DCODE_REHEARSAL"  # set in the kernel of a trial run, whose outputs no pupil sees
WITHHELD = ""  # stands for the answer of a marked question that was read from a pupil's file
LONGEST_WORDS, LONGEST_ID, MOST_PLACES, MOST_IN_A_LIST = 2000, 60, 12, 50


def is_own(id: str) -> bool:
    """The id of every question in a lesson's file begins with the lesson's number."""
    return not id[:2].isdecimal()


def own_question(
    question: object,
    *,
    answer: object = None,
    choices: object = (),
    hints: object = (),
    worked: object = "",
    slips: object = None,
    places: object = None,
    card: Any = None,
    id: object = None,
) -> Exercise | Guess:
    """The question that `lesson.ask` shows, or BadInput that says which argument is wrong."""
    words, working = _words(question, "The question"), _words(worked or "", "`worked`", needed=False)
    options, shown = _choices(choices), _card(card)
    helps = tuple(
        _words(hint, "A hint") for hint in _each([hints] if hints and type(hints) is str else hints, "hints")
    )
    asked: Exercise | Guess
    if answer is not None:
        rounding = _places(places)
        right = _answer(answer, options, "The answer", rounds=rounding is not None)
        if rounding is not None and not isinstance(right, Fraction):
            raise BadInput("`places` is for an answer that is one number.")
        likely = _slips(slips, right, options)
        asked = Exercise("", "", words, right, helps, working, likely, options, rounding, card=shown)
    elif slips or places is not None or (options and helps):
        extra = "slips" if slips else "hints" if places is None else "places"
        raise BadInput(f"A question with `{extra}` needs an `answer` too.")
    elif options:
        asked = Guess("", words, options, working, shown)
    else:
        asked = Exercise("", "", words, hints=helps, worked=working, card=shown)
    return replace(asked, id=_key(asked) if id is None else _given_key(id))


def for_pupils_file(asked: Exercise | Guess, slips_made: Container[str] = ()) -> dict[str, Any]:
    """As much of a question as its pupil has seen, which is enough for a report to be read."""
    kind = "poll" if isinstance(asked, Guess) else "open" if asked.is_open else "marked"
    slips = asked.slips if isinstance(asked, Exercise) else ()
    seen = {written(slip.answer): slip.feedback for slip in slips if written(slip.answer) in slips_made}
    data = {"question": asked.question, "choices": list(asked.choices), "card": asked.card, "slips": seen}
    return {"kind": kind} | {name: value for name, value in data.items() if value}


def from_pupils_file(id: str, data: Mapping[str, Any] | None) -> Exercise | Guess | None:
    """The question that `Work.asked` tells of, without its answer. Anyone may have edited the file."""
    try:
        if data is None:
            return None
        words, options = _words(data["question"], ""), _choices(data.get("choices", ()))
        card = _card(data.get("card"))
        if data["kind"] == "poll":
            return Guess(id, words, options, card=card)
        slips = tuple(LikelySlip(made, _words(said, "")) for made, said in data.get("slips", {}).items())
        answer = None if data["kind"] == "open" else WITHHELD
        return Exercise(id, "", words, answer, slips=slips, choices=options, card=card)
    except (BadInput, KeyError, AttributeError):
        return None


def as_arguments(asked: Exercise | Guess) -> dict[str, Any]:
    """The whole question, answer and all, as JSON from which `own_question` makes it again."""

    def spelt(answer: Answer | None) -> str | list[str] | None:
        return (
            list(map(str, answer)) if isinstance(answer, tuple) else None if answer is None else str(answer)
        )

    shared = {"question": asked.question, "choices": list(asked.choices), "card": asked.card, "id": asked.id}
    if isinstance(asked, Guess):
        return shared | {"worked": asked.reveal}
    return shared | {
        "answer": spelt(asked.answer),
        "hints": list(asked.hints),
        "worked": asked.worked,
        "slips": {written(slip.answer): slip.feedback for slip in asked.slips},
        "places": asked.places,
    }


def _key(asked: Exercise | Guess) -> str:
    """Hints and feedback are left out, so that a teacher can better them and pupils keep their work."""
    answer = asked.answer if isinstance(asked, Exercise) else None
    exact = [str(Fraction(n)) if isinstance(n, Rational) else n for n in _in_order(answer)]
    content = json.dumps([asked.question.split(), asked.choices, asked.card, exact])
    return f"own-{hashlib.sha256(content.encode()).hexdigest()[:12]}"


def _in_order(answer: Answer | None) -> list[Any]:
    return sorted(answer) if isinstance(answer, tuple) else [answer]


def _given_key(id: object) -> str:
    id = plain(id)
    text = str(id).strip() if type(id) in (str, int) else ""
    if not text or not text.isprintable() or len(text.removeprefix("own-")) > LONGEST_ID:
        raise BadInput(f'`id` is a short name, such as "week-3-total", not {_quoted(id)}.')
    return text if is_own(text) else f"own-{text}"


def _quoted(value: object) -> str:
    text = "such a long number" if isinstance(value, int) and value.bit_length() > 300 else repr(value)
    return text if len(text) <= 60 else f"{text[:59]}…"


def _words(value: object, what: str, *, needed: bool = True) -> str:
    if not isinstance(value, str) or (needed and not value.strip()):
        raise BadInput(f"{what} must be some words, in quotes, not {_quoted(value)}.")
    if len(value) > LONGEST_WORDS:
        raise BadInput(f"{what} is too long. Use {LONGEST_WORDS:,} characters or fewer.")
    return whole_characters(value.strip())


def _each(values: object, what: str) -> list[Any]:
    if values is None or (isinstance(values, str) and not values):
        return []
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise BadInput(f"`{what}` must be a list, in square brackets, not {_quoted(values)}.")
    if len(each := list(islice(values, MOST_IN_A_LIST + 1))) > MOST_IN_A_LIST:
        raise BadInput(f"`{what}` is too long. Give {MOST_IN_A_LIST} or fewer.")
    return sorted(each, key=str) if isinstance(values, Set) else each


def _choice(value: object) -> str:
    value = plain(value)
    return _words(str(value) if isinstance(value, Number) else value, "A choice")


def _choices(choices: object) -> tuple[str, ...]:
    options = tuple(map(_choice, _each(choices, "choices")))
    if len(options) == 1:
        raise BadInput("Give two or more `choices`.")
    for option in options:
        if options.count(option) > 1:
            raise BadInput(f"The choice {_quoted(option)} is there twice.")
        if len(option) > LONGEST_ANSWER:
            raise BadInput(f"A choice is too long. Use {LONGEST_ANSWER} characters or fewer.")
    return options


def _card(card: Any) -> str | int | None:
    if card is None:
        return None
    read = as_card(plain(card))
    return read.number or str(read)


def _places(places: object) -> int | None:
    count = plain(places)
    if count is not None and (type(count) is not int or not 0 <= count <= MOST_PLACES):
        raise BadInput(f"`places` is a whole number from 0 to {MOST_PLACES}, not {_quoted(count)}.")
    return count


def _answer(value: object, choices: tuple[str, ...], what: str, *, rounds: bool) -> Answer:
    if choices:
        text = _choice(value) if isinstance(plain(value), str | Number) else ""
        alike = [text] if text in choices else [one for one in choices if text and tidy(one) == tidy(text)]
        if len(alike) != 1:
            raise BadInput(f"{what}, {_quoted(value)}, must be one of the choices: {', '.join(choices)}.")
        return alike[0]
    if isinstance(value, str) and not numeral(tidy(value[:LONGEST_ANSWER])):
        value = any_numbers(value[:LONGEST_ANSWER]) or value
    if isinstance(plain(value), str | bytes | Mapping) or not isinstance(plain(value), Iterable):
        return _number(value, what, rounds=rounds)
    numbers = [_number(one, what, rounds=False) for one in _each(value, "answer")]
    several = tuple(int(n) if n.denominator == 1 else n for n in numbers)
    if not several or len(written(several)) > LONGEST_ANSWER:
        raise BadInput(f"{what} has {'too many numbers to type' if several else 'no numbers in it'}.")
    return tuple(sorted(several)) if isinstance(value, Set) else several


def _number(value: object, what: str, *, rounds: bool) -> Fraction:
    number = None
    if isinstance(value, str):
        if len(value) <= LONGEST_ANSWER and (found := numeral(tidy(value))):
            number = WithPoint(found[0].value) if found[0].places else found[0].value
    elif isinstance(plain(value), bool):
        pass
    elif isinstance(exact := plain(value), Rational):
        number = exact if isinstance(exact, Fraction) else Fraction(exact)
    elif isinstance(value, Real | Decimal) and math.isfinite(value):
        number = _meant_by(float(str(value)), what, rounds=rounds)  # through text, for numpy's short floats
    if number is None:
        raise BadInput(f"{what}, {_quoted(value)}, is not a number. For an answer in words, give `choices`.")
    if max(abs(number.numerator), number.denominator) > 10**60:
        raise BadInput(f"{what} has too many digits to type.")
    return number


def _meant_by(number: float, what: str, *, rounds: bool) -> Fraction:
    """Whoever writes 1 / 3 means a third, and 0.1 + 0.2 means 0.3."""
    for exact in (WithPoint(f"{number:.11g}"), Fraction(number).limit_denominator(10**5)):
        if math.isclose(exact, number, rel_tol=2e-15):
            return exact
    if not rounds and not number.is_integer():
        raise BadInput(f"{what}, {number}, cannot be typed exactly. Round it, or give `places`, such as 2.")
    return WithPoint(repr(number))


def _slips(slips: object, right: Answer, choices: tuple[str, ...]) -> tuple[LikelySlip, ...]:
    if not isinstance(slips, Mapping):
        if slips is None or (isinstance(slips, list | tuple) and not slips):
            return ()
        raise BadInput('`slips` gives each wrong answer its feedback, such as {11: "You added."}.')
    likely = []
    for given, feedback in slips.items():
        wrong = _answer(given, choices, "The slip", rounds=True)
        if isinstance(right, tuple) and isinstance(wrong, Fraction):
            wrong = (int(wrong) if wrong.denominator == 1 else wrong,)
        if isinstance(wrong, tuple) and not isinstance(right, tuple):
            raise BadInput(f"The slip {_quoted(given)} must be one number, as the answer is.")
        if _in_order(wrong) == _in_order(right):
            raise BadInput(f"The slip {_quoted(given)} is the right answer.")
        likely.append(LikelySlip(wrong, _words(feedback, f"The feedback for {_quoted(given)}")))
    return tuple(likely)
