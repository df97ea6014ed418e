"""Our 96 challenges, and the three ways to name a card."""

from functools import cache
from numbers import Integral

from dcode.core.puzzle.card import Card
from dcode.errors import BadInput
from dcode.files.bundled import bundled
from dcode.words import say

Target = Card | str | int


@cache
def _texts() -> list[str]:
    # Always the bundled file, never a working folder's copy: a number must keep its card.
    lines = (bundled("data") / "challenges.txt").read_text(encoding="utf-8").splitlines()
    return [text for line in lines if (text := line.partition("#")[0].strip())]


def challenge(number: int) -> Card:
    """One of our own 96 cards. They are not the cards in the published box."""
    texts = _texts()
    if isinstance(number, bool) or not isinstance(number, Integral) or not 1 <= number <= len(texts):
        named = {"typed": repr(number), "most": len(texts)}
        raise BadInput(say("There is no challenge {typed}: they are numbered from 1 to {most}.", **named))
    return Card(Card.parse(texts[number - 1]).statements, f"dcode's own card {number}", int(number))


def as_card(target: Target) -> Card:
    """A card, from a Card, its text or a challenge number."""
    if isinstance(target, Card):
        return target
    if isinstance(target, str):
        digits = target.strip().removeprefix("-")
        return challenge(int(target)) if digits.isdecimal() and len(digits) < 10 else Card.parse(target)
    if isinstance(target, Integral):
        return challenge(target)
    raise BadInput(f"Give a card's text or a challenge number, not a {type(target).__name__}.")
