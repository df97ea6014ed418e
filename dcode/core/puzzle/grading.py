"""How hard a card is: by its dice, then the hardest technique that it needs, then its length.

This is a model of difficulty. It has not been tested on children.
"""

from dataclasses import dataclass

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.reasoning.plans import whole_plan
from dcode.core.puzzle.reasoning.techniques import RANK
from dcode.core.puzzle.reasoning.telling import whole_telling
from dcode.core.puzzle.solver import count
from dcode.errors import BadInput


class Ungraded(BadInput):
    """The card has one solution, but the reasoning that would grade it was cut short."""


@dataclass(frozen=True)
class Grade:
    """A score of 2.305 means level 2, a hardest technique of rank 3, and 5 steps that take thought."""

    level: int
    score: float
    hardest: str
    steps: int


def grade(card: Card) -> Grade | None:
    """None unless the card has exactly one solution."""
    if count(card) != 1:
        return None
    _, (steps, _, tidied) = whole_plan(card)
    if not tidied:
        raise Ungraded("Grading was cut short, because this card takes too long to reason out.")
    techniques = [reason.technique for reason in whole_telling(card)]
    hardest = max(techniques, key=RANK.__getitem__)
    level = level_for(len(card.squares), max(step.depth for step in steps))
    length = min(99, len(techniques) - techniques.count("signs allowed"))
    return Grade(level, (1000 * level + 100 * RANK[hardest] + length) / 1000, hardest, len(techniques))


def level_for(dice: int, depth: int) -> int:
    """The dice set the level. It goes up by one if the pupil must hold several things in mind at once."""
    return max(1, dice - 1) + (depth >= (2 if dice == 4 else 3))
