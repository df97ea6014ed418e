"""Decode it together: how much of the teacher's message the class's cards have uncovered."""

import time
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from random import Random
from typing import Any

from dcode.classroom import notebooks
from dcode.classroom.leading.orders import Secret
from dcode.errors import BadInput
from dcode.files.records import Progress, tidy_name
from dcode.ui.kept import Kept
from dcode.words import to_say

LONGEST_MESSAGE, MOST_EACH = 120, 10
TITLE = to_say("Decode it together")
SOLVES = Kept("together")  # `times` are when this pupil's cards were solved


def new_secret(message: str, cards_each: int, level: int, pupils: int) -> Secret:
    if not 0 < len(message := tidy_name(message)) <= LONGEST_MESSAGE:
        raise BadInput(f"Type a message of up to {LONGEST_MESSAGE} letters.")
    if not (1 <= cards_each <= MOST_EACH and 1 <= level <= 4):
        raise BadInput(f"Choose a level from 1 to 4, and from 1 to {MOST_EACH} cards each.")
    return Secret(message, cards_each * max(1, pupils), level, time.time())


def notebook() -> notebooks.Notebook:
    """The page that pupils are taken to."""
    code = "from dcode.classroom.leading.together_board import TogetherBoard\n\nTogetherBoard()"
    return notebooks.new_notebook([notebooks.folded(code) | {"id": "board"}], title=TITLE)


def times_solved(saved: Progress) -> list[float]:
    times = SOLVES.read(saved).get("times")
    return [when for when in times if type(when) is float] if type(times) is list else []


def solved(secret: Secret, pupils: Iterable[Progress]) -> int:
    """Only the class has a score."""
    return min(secret.goal, sum(when >= secret.began for one in pupils for when in times_solved(one)))


def uncovered(secret: Secret, cards: int) -> dict[str, Any]:
    """Each word's letters, with how much of each shows. One that is still covered is not sent at all."""
    words = [_letters(word) for word in secret.message.split()]
    places = [(w, n) for w, word in enumerate(words) for n in range(len(word))]
    Random(secret.began).shuffle(places)
    reach = Fraction(cards * len(places), secret.goal)
    shares = {place: max(0.0, min(1.0, float(reach - turn))) for turn, place in enumerate(places)}
    return {
        "words": [
            [[letter if shares[w, n] else "", shares[w, n]] for n, letter in enumerate(word)]
            for w, word in enumerate(words)
        ],
        "whole": secret.message if cards >= secret.goal else "",
        "solved": cards,
        "goal": secret.goal,
    }


def _letters(word: str) -> list[str]:
    """An accent stays with its letter, and the parts of an emoji with each other."""
    letters: list[str] = []
    for mark in word:
        clings = (
            unicodedata.category(mark) in ("Mn", "Mc", "Me", "Cf") or "\U0001f3fb" <= mark <= "\U0001f3ff"
        )
        if letters and (clings or letters[-1].endswith("\u200d")):
            letters[-1] += mark
        else:
            letters.append(mark)
    return letters
