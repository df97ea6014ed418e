"""Pictures of search: the space of a card's placements, how clues shrink it, and how a computer explores it.

Wherever a card is asked for, give a Card, its text, or the number of one of our 96.
`build`, `orders`, `ways`, `space` and `funnel` speak the pupil's language. The rest keep to English.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from dcode.arguments import plain_arguments
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.recipes import checked_sides
from dcode.core.puzzle.statements import USUAL_SIDES
from dcode.errors import BadInput
from dcode.files.challenges import Target, as_card
from dcode.search.model.places import Puzzle, Search
from dcode.words import ENGLISH, speaking

if TYPE_CHECKING:
    from dcode.search.widgets.atlas_figures import Census
    from dcode.ui.base import Widget

__all__ = [
    "as_puzzle",
    "atlas",
    "build",
    "census",
    "clues",
    "funnel",
    "orders",
    "plot",
    "questions",
    "race",
    "results",
    "space",
    "tree",
    "tries",
    "ways",
    "worth",
]

_MOST_CARDS = 300


@plain_arguments
def build(*, predict: bool = False) -> "Widget":
    """Build the 288 boards of two dice and a sign, a press at a time. `predict` asks for each total first."""
    from dcode.search.widgets.counting_figures import Builder

    return Builder(predict)


def orders() -> "Widget":
    """Find every order of three colours, and say when you have them all."""
    from dcode.search.widgets.finding_figures import ColourOrders

    return ColourOrders()


def questions() -> "Widget":
    """Find the alien's two numbers with as few yes-or-no questions as you can."""
    from dcode.search.widgets.finding_figures import YesOrNo

    return YesOrNo()


@plain_arguments
def ways(*, dice: int = 2, white: int = 1, sides: int = USUAL_SIDES) -> "Widget":
    """The product rule for up to eight dice, and how long trying every way would take."""
    from dcode.search.widgets.counting_figures import Ways

    return Ways(dice, white, checked_sides(sides))


@speaking(ENGLISH)
@plain_arguments
def results(*, sides: int = USUAL_SIDES) -> "Widget":
    """The whole numbers that two dice and a sign can make, with every way to make each."""
    from dcode.search.widgets.counting_figures import TwoDiceResults

    return TwoDiceResults(checked_sides(sides))


@plain_arguments
def space(card: Target, *, on: Iterable[int] | None = None, only: Iterable[int] | None = None) -> "Widget":
    """Every placement, with a switch for each statement, or `only` some. `on` lists those that start on.

    Both count from 1.
    """
    from dcode.search.widgets.space_figure import SpaceFigure

    return SpaceFigure(as_card(card), on, only)


@plain_arguments
def funnel(card: Target, *, extremes: bool = False) -> "Widget":
    """The placements left after each statement, in any order. `extremes` outlines the best and worst."""
    from dcode.search.widgets.funnel_figures import FunnelFigure

    return FunnelFigure(as_card(card), extremes)


@speaking(ENGLISH)
@plain_arguments
def worth(card: Target, *, bits: bool = False) -> "Widget":
    """The share of placements that each statement removes, alone and after all the others."""
    from dcode.search.widgets.funnel_figures import Worth

    return Worth(as_card(card), bits)


@speaking(ENGLISH)
@plain_arguments
def as_puzzle(card: Target, *, order: Iterable[str] | None = None) -> Puzzle:
    """What your own search is given: `places`, `choices(place, board)`, `fits(board)` and `tries`."""
    return Puzzle(as_card(card), order)


@speaking(ENGLISH)
@plain_arguments
def tries(card: Target, *, method: str = "backtrack", order: Iterable[str] | None = None) -> int:
    """How many boards "brute", "backtrack" or "propagate" holds against the card to find every solution."""
    from dcode.search.model.race import work

    return work(as_card(card), method, order).tried


@speaking(ENGLISH)
@plain_arguments
def tree(
    card: Target, *, method: str = "backtrack", order: Iterable[str] | None = None, mine: Search | None = None
) -> "Widget":
    """Replay a search: "backtrack", "propagate", or `mine`, a function from a puzzle to its solutions."""
    from dcode.search.model.recording import Recording
    from dcode.search.widgets.tree_figure import SearchTree

    return SearchTree(Recording(as_card(card), method, order, mine))


@speaking(ENGLISH)
@plain_arguments
def race(
    cards: Target | Iterable[Target] | None = None,
    *,
    order: Sequence[str] | None = None,
    mine: Search | Sequence[Search] | Mapping[str, Search] | None = None,
) -> "Widget":
    """Race the three methods, and up to three searches of your own, on one card, several, or our 96."""
    from dcode.search.model.race import entrants
    from dcode.search.widgets.race_figure import SearchRace

    return SearchRace(_cards(cards), entrants(mine), order)


@speaking(ENGLISH)
@plain_arguments
def clues(*, sides: int = USUAL_SIDES) -> list[str]:
    """The simple clues about a red and a blue die, from which a census usually chooses."""
    from dcode.search.model.census import usual_clues

    return usual_clues(checked_sides(sides))


@speaking(ENGLISH)
@plain_arguments
def census(
    *,
    calculations: Iterable[str] | None = None,
    clues: Iterable[str] | None = None,
    most: int = 3,
    sides: int | None = None,
) -> "Census":
    """Give each calculation every set of up to `most` clues, and count how many solutions each card has.

    `sides` gives every calculation those dice. Without it each keeps its own.
    """
    from dcode.search.widgets.atlas_figures import Census

    return Census(calculations, clues, most, None if sides is None else checked_sides(sides))


@speaking(ENGLISH)
@plain_arguments
def atlas(census: "Census") -> "Widget":
    """The fewest clues that leave each calculation of a census with one solution, and an example."""
    from dcode.search.widgets.atlas_figures import Atlas

    return Atlas(census)


@speaking(ENGLISH)
@plain_arguments
def plot(
    across: Callable[[Card], float], up: Callable[[Card], float], *, cards: Iterable[Target] | None = None
) -> "Widget":
    """Plot two measures of a card, for our 96 or for these cards. Their names label the axes."""
    from dcode.search.widgets.atlas_figures import Plot

    return Plot(across, up, _cards(cards))


def _cards(given: Target | Iterable[Target] | None) -> list[Card]:
    if given is None:
        given = range(1, 97)
    if isinstance(given, str) or not isinstance(given, Iterable):
        return [as_card(given)]
    cards = [as_card(target) for target in islice(given, _MOST_CARDS + 1)]
    if not 1 <= len(cards) <= _MOST_CARDS:
        raise BadInput(f"Give from 1 to {_MOST_CARDS} cards.")
    return cards
