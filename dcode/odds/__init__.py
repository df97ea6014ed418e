"""The treasure game's odds: exact fractions, the one chart, and things to touch.

Wherever there is a `decks` option, it takes a `Decks` value or the name of a deck file. Without it the
usual decks are used. Every answer says, when shown, which mix of cards it rests on.
"""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from os import PathLike
from random import Random
from typing import TYPE_CHECKING, Literal

from dcode.arguments import plain_arguments
from dcode.core.treasure.decks import BIGGEST_DIGIT, HAND, KEY, MOST_CARDS, Decks, as_seed, whole
from dcode.core.treasure.game import MOST_PLAYERS
from dcode.errors import BadInput
from dcode.files.deck_file import as_decks
from dcode.island.model import codes as _codes
from dcode.odds.model import chests as _chests
from dcode.odds.model import hands as _hands
from dcode.odds.model import winning as _winning
from dcode.odds.model.exact import Distribution, Exact, Figures, WinChances
from dcode.odds.model.trials import Answer, Trial

if TYPE_CHECKING:
    from dcode.ui.base import Widget

__all__ = [
    "chart",
    "chests",
    "chests_to_win",
    "code_map",
    "code_race",
    "coins",
    "digit_worth",
    "factor_pairs",
    "gaps",
    "key_chance",
    "next_chest",
    "opens",
    "pair_list",
    "stones_in",
    "surprise_worth",
    "times_table",
    "tree",
    "wait",
    "win_chances",
]

AnyDecks = Decks | str | PathLike[str] | None
Numbers = int | Iterable[int]
MOST_IN_HAND = 6  # against every possible set of codes on show; named codes have no such limit


# Exact answers.


@plain_arguments
def factor_pairs(code: int, up_to: int = 10) -> list[tuple[int, int]]:
    """The pairs of digits from 1 to `up_to` whose product is the code."""
    digits = range(1, whole(up_to, "The biggest digit", 1, MOST_CARDS) + 1)
    return list(_codes.factor_pairs(whole(code, "A code", 1, MOST_CARDS**2), digits))


@plain_arguments
def opens(
    codes: Numbers | None = None, cards: int = HAND, keys: bool = False, *, decks: AnyDecks = None
) -> Exact:
    """The chance that a hand holds a pair for a code, or for any of a list of codes.

    With no codes, for any of the ten on show in a new game. `cards=4` adds a turned card.
    With `keys=True` a key among the cards counts too.
    """
    box = as_decks(decks)
    most = len(box.cards) if codes is not None else min(MOST_IN_HAND, len(box.cards))
    whole(cards, "The number of cards", 0, most)
    if codes is None:
        return Exact.of(_hands.opens_any(box, cards, keys=keys), box.note)
    return Exact.of(_hands.opens(box, _code_list(codes), cards, keys=keys), box.note)


@plain_arguments
def key_chance(cards: int = HAND, *, decks: AnyDecks = None) -> Exact:
    """The chance of at least one key in a hand."""
    box = as_decks(decks)
    return Exact.of(_hands.key_chance(box, whole(cards, "The number of cards", 0, len(box.cards))), box.note)


@plain_arguments
def digit_worth(codes: Numbers | None = None, *, decks: AnyDecks = None) -> Figures[int]:
    """For each digit, the chance that it and a turned card open one of the codes, or of ten dealt ones."""
    box = as_decks(decks)
    worth = _hands.digit_worth(box, None if codes is None else _code_list(codes))
    title = "Digit held, and its chance of opening a chest with one turned card"
    return Figures(worth, title, box.note, ("digit", "chance"))


@plain_arguments
def wait(hand: Numbers, codes: Numbers, seen: Numbers = (), *, decks: AnyDecks = None) -> Distribution:
    """How many cards are turned until one pairs with the hand for a code. `seen` cards have gone."""
    box = as_decks(decks)
    held, gone = (_numbers(cards, "A card", KEY, BIGGEST_DIGIT) for cards in (hand, seen))
    return Distribution(
        _hands.wait(box, held, _code_list(codes), gone), "Cards turned, and the chance", box.note
    )


@plain_arguments
def next_chest(seen: Iterable[str] = (), *, decks: AnyDecks = None) -> Figures[str]:
    """The chance of each thing in the next chest, given the things already `seen`."""
    box = as_decks(decks)
    chances = _chests.next_chest(box, _things(seen))
    return Figures(chances, "In the next chest, and the chance", box.note, ("thing", "chance"))


@plain_arguments
def stones_in(chests: int, *, decks: AnyDecks = None) -> Distribution:
    """How many stones there are in that many chests."""
    box = as_decks(decks)
    chances = _chests.stones_in(box, whole(chests, "The number of chests", 0, len(box.contents)))
    return Distribution(chances, "Stones found, and the chance", box.note)


@plain_arguments
def chests_to_win(
    target: int = 8, surprises: bool = True, seen: Iterable[str] = (), *, decks: AnyDecks = None
) -> Distribution:
    """How many more chests a lone player opens to hold `target` stones, having found `seen` in that order.

    With `surprises=False` only stones count. A player who runs out of chests has opened them all.
    """
    box = as_decks(decks)
    hunt = _chests.chests_to_win(box, _target(target), surprises=surprises, seen=_things(seen))
    short = f"The chests run out before a win with chance {float(hunt.runs_out):.3g}. " * bool(hunt.runs_out)
    return Distribution(hunt.chests, "Chests opened, and the chance", short + box.note)


@plain_arguments
def surprise_worth(target: int = 8, *, decks: AnyDecks = None) -> Figures[str]:
    """How many chests each thing saves a lone player who finds it first, against finding that chest empty."""
    box = as_decks(decks)
    worth = _chests.surprise_worth(box, _target(target))
    return Figures(worth, "Found first, and the chests it saves", box.note, ("thing", "saves"))


@plain_arguments
def win_chances(
    stones: Iterable[int], *, target: int = 8, surprises: bool = True, decks: AnyDecks = None
) -> WinChances:
    """Each seat's chance of winning from a score such as (6, 4), as a tuple of fractions.

    In this model each chest goes to each player with equal chance, and the stones held have left the
    chests. Nobody starts with rum, pearl, shell or debt. A pirate's stone goes to the rival with the
    fewest. If the chests run out, most stones wins, and a tie splits the win equally.
    With `surprises=False` only stones count.
    """
    box = as_decks(decks)
    if not isinstance(stones, Iterable) or isinstance(stones, str | bytes | Mapping | Set):
        raise BadInput(f"List the stones that each player holds, such as (6, 4), not {stones!r}.")
    if not isinstance(surprises, bool):
        raise BadInput(f"surprises must be True or False, not {surprises!r}.")
    score = tuple(whole(held, "A player's stones", 0, _target(target)) for held in islice(stones, 100))
    whole(len(score), "The number of players", 1, MOST_PLAYERS)
    chances = _winning.win_chances(box, score, target, surprises=surprises)
    return WinChances.of(chances, score, f"{_winning.model_words(len(score), surprises)}\n{box.note}")


# The one chart.


@plain_arguments
def chart(
    question: str,
    trial: Trial,
    *,
    exact: Answer | None = None,
    fair: Answer | None = None,
    outcomes: Iterable[str] | None = None,
    label: str = "",
    unit: str = "trial",
    note: str | bool = "",
    seed: int | None = None,
    most: int = 10_000,
    start: int = 0,
    id: str | None = None,
) -> "Widget":
    """Your guess, the class's tally, 1, 10, 100 and `most` trials, and the exact answer over them.

    `trial(rng)` is given a `random.Random`, and returns True or False, one of the `outcomes`, or a whole
    number. `exact` is one chance, or the chance of each outcome. Where none is known, `fair` can give the
    chances of a fair game. Runs of up to `start` trials are made at once. With an `id`, the saved guess and
    tally outlive a change to the question. `note=False` leaves out which mix `exact` rests on.
    """
    from dcode.odds.widgets.chart import TrialChart

    return TrialChart(
        question,
        trial,
        exact=exact,
        fair=fair,
        outcomes=outcomes,
        label=label,
        unit=unit,
        note=note,
        seed=as_seed(seed),
        most=most,
        start=start,
        id=id,
    )


# Things to touch.


@plain_arguments
def coins(codes: Numbers = (24, 12, 36, 7, 49, 13)) -> "Widget":
    """Lay a code's coins in equal rows to find its factor pairs."""
    from dcode.odds.widgets.code_figures import Coins

    return Coins(_few(codes, 12))


@plain_arguments
def times_table(
    show: Literal["twins", "fold", "grow", "find", "cross-small", "cross-folded"] = "twins",
) -> "Widget":
    """The times table: tap a number to see its twins, fold the repeats away, or make the table grow.

    The rest are tasks: find every fact that makes a code, or cross out the repeats in a small table or
    in one that has lost its turn-arounds.
    """
    from dcode.odds.widgets.code_figures import Fold, Grow, Twins
    from dcode.odds.widgets.fact_figures import CrossOut, FindFacts

    if show == "find":
        return FindFacts()
    if show in ("cross-small", "cross-folded"):
        return CrossOut(4, folded=False) if show == "cross-small" else CrossOut(10, folded=True)
    if show not in ("twins", "fold", "grow"):
        raise BadInput(
            f'show must be "twins", "fold", "grow", "find", "cross-small" or "cross-folded", not {show!r}.'
        )
    return Twins() if show == "twins" else Fold() if show == "fold" else Grow()


def code_map() -> "Widget":
    """Every code with its factor pairs, and buttons that pick out squares, primes and other families."""
    from dcode.odds.widgets.code_figures import CodeMap

    return CodeMap()


@plain_arguments
def code_race(codes: Numbers = (7, 24, 49), *, seed: int | None = None, decks: AnyDecks = None) -> "Widget":
    """Deal hands, and count how many open each code."""
    from dcode.odds.widgets.code_figures import CodeRace

    return CodeRace(_few(codes, 6), as_decks(decks), Random(as_seed(seed)))


@plain_arguments
def chests(chances: bool = False, *, seed: int | None = None, decks: AnyDecks = None) -> "Widget":
    """Shuffled chests to open. With `chances`, the chance of a stone next is shown as they go."""
    from dcode.odds.widgets.chest_figures import Heap

    return Heap(as_decks(decks), Random(as_seed(seed)), chances=chances)


@plain_arguments
def tree(*, decks: AnyDecks = None, fill: bool = False) -> "Widget":
    """A tree for two chests, whose paths multiply and add. With `fill`, the pupil works out each chance."""
    from dcode.odds.widgets.blank_tree import BlankTree
    from dcode.odds.widgets.chest_figures import ChestTree

    return (BlankTree if fill else ChestTree)(as_decks(decks))


@plain_arguments
def pair_list(decks: AnyDecks) -> "Widget":
    """Join up every pair of chests in a small deck."""
    from dcode.odds.widgets.chest_figures import PairList

    return PairList(as_decks(decks))


@plain_arguments
def gaps(target: int = 8, *, seed: int | None = None, decks: AnyDecks = None) -> "Widget":
    """Shuffle the chests into a row, and watch the gaps between the stones even out."""
    from dcode.odds.widgets.chest_figures import Gaps

    return Gaps(as_decks(decks), _target(target), Random(as_seed(seed)))


def _numbers(numbers: Numbers, what: str, least: int, most: int) -> list[int]:
    several = isinstance(numbers, Iterable) and not isinstance(numbers, str)
    return [whole(number, what, least, most) for number in (numbers if several else [numbers])]  # type: ignore[union-attr]


def _code_list(codes: Numbers) -> list[int]:
    return _numbers(codes, "A code", 1, BIGGEST_DIGIT**2)


def _few(codes: Numbers, most: int) -> list[int]:
    listed = list(dict.fromkeys(_code_list(codes)))
    whole(len(listed), "The number of codes", 1, most)
    return listed


def _things(seen: Iterable[str]) -> list[str]:
    if isinstance(seen, str):
        return [seen]
    if not isinstance(seen, Iterable) or isinstance(seen, Mapping):
        raise BadInput('List what you have seen, one chest at a time: seen=["stone", "pirate"].')
    return [str(thing) for thing in seen]


def _target(target: int) -> int:
    return whole(target, "The number of stones to win", 1, MOST_CARDS)
