"""What a hand of digit cards can open, and how long it waits for help."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from dcode.core.treasure.decks import KEY, Decks
from dcode.errors import BadInput
from dcode.island.model.codes import factor_pairs

PILES = 10


def opens(decks: Decks, codes: Collection[int], size: int, *, keys: bool = False) -> Fraction:
    """The chance that `size` cards hold a pair for at least one of the codes (or a key, if keys count)."""
    counts = Counter(decks.digits)
    useful = sorted({digit for code in codes for pair in factor_pairs(code, counts) for digit in pair})
    idle = len(decks.digits if keys else decks.cards) - sum(counts[digit] for digit in useful)

    def misses(digits: list[int], size: int) -> int:
        """How many hands made of these digits and the idle cards open nothing."""
        if not digits or size == 0:
            return comb(idle, size)
        first, *rest = digits
        no_partners = [digit for digit in rest if first * digit not in codes]
        most = min(size, 1 if first * first in codes else counts[first])
        return misses(rest, size) + sum(
            comb(counts[first], held) * misses(no_partners, size - held) for held in range(1, most + 1)
        )

    return 1 - Fraction(misses(useful, size), comb(len(decks.cards), size))


def opens_any(decks: Decks, size: int, *, keys: bool = False) -> Fraction:
    """The chance that `size` cards open one of the chests on show, before either deck is dealt."""
    chests = Counter(decks.codes)
    hands: Counter[int] = Counter()  # by how many of all the chests they could open
    for hand, ways in _hands(decks, size):
        products = {a * b for a, b in combinations(hand, 2)}
        hands[len(decks.codes) if keys and KEY in hand else sum(chests[code] for code in products)] += ways
    total = sum(ways * _on_show(decks, openable) for openable, ways in hands.items())
    return Fraction(total, comb(len(decks.cards), size))


def key_chance(decks: Decks, size: int) -> Fraction:
    """The chance of at least one key among `size` cards."""
    return 1 - Fraction(comb(len(decks.digits), size), comb(len(decks.cards), size))


def digit_worth(decks: Decks, showing: Collection[int] | None) -> dict[int, Fraction]:
    """For each digit held, the chance that it opens a chest on show with one card from the rest."""
    counts, chests = Counter(decks.digits), Counter(decks.codes)

    def shown(code: int) -> Fraction:
        return _on_show(decks, chests[code]) if showing is None else Fraction(code in showing)

    return {
        held: Fraction(
            sum((count - (turned == held)) * shown(held * turned) for turned, count in counts.items()),
            len(decks.cards) - 1,
        )
        for held in counts
    }


def wait(
    decks: Decks, hand: Sequence[int], showing: Collection[int], seen: Sequence[int] = ()
) -> dict[int, Fraction]:
    """The chance that the first card to pair with the hand is the 1st turned, the 2nd, and so on."""
    pile = Counter(decks.cards)
    pile.subtract([*hand, *seen])
    for card, count in pile.items():
        if count < 0:
            name = "keys" if card == KEY else f"cards that show {card}"
            raise BadInput(f"The digit deck has {decks.cards.count(card)} {name}, and you have named more.")
    useful = sum(count for card, count in pile.items() if any(card * held in showing for held in hand))
    if not useful:
        raise BadInput("No card left in the deck opens one of those codes with this hand.")
    return place_of(1, useful, pile.total())


def place_of(nth: int, special: int, cards: int) -> dict[int, Fraction]:
    """Where the `nth` of the `special` cards lies in a shuffled deck: the chance of each place, from 1."""
    layouts = comb(cards, special)
    return {
        place: Fraction(comb(place - 1, nth - 1) * comb(cards - place, special - nth), layouts)
        for place in range(nth, cards - special + nth + 1)
    }


def _hands(decks: Decks, size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each different-looking hand, with the number of ways to deal it."""
    counts = Counter(decks.cards)
    for hand in combinations_with_replacement(counts, size):
        if ways := prod(comb(counts[card], hand.count(card)) for card in set(hand)):
            yield hand, ways


def _on_show(decks: Decks, wanted: int) -> Fraction:
    """The chance that at least one of `wanted` particular chests is on top of a pile."""
    chests = len(decks.codes)
    tops = min(PILES, chests)
    return 1 - Fraction(comb(chests - wanted, tops), comb(chests, tops))
