"""What a player can see, and what they can do about it."""

from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from dcode.arguments import index_into, plain, plain_arguments
from dcode.core.treasure.decks import KEY

Hand = tuple[int, ...]
Codes = tuple[int | None, ...]


@plain_arguments
class Move(NamedTuple):
    """Play `cards` from the hand on the chest marked `code`. With `take`, the turned card joins them.

    A key is the card 0. With no code, the move only takes the turned card away from the others.
    Where two piles show the same code, `pile` says which (from 0); otherwise it is the first.
    """

    code: int | None
    cards: Hand
    take: bool = False
    pile: int | None = None

    @property
    def key(self) -> bool:
        """Whether this move opens its chest with a key."""
        return self.code is not None and self.cards == (KEY,)


@plain_arguments
class View(NamedTuple):
    """All that one player may know. Seats count from 0."""

    seat: int
    hands: tuple[Hand | None, ...]  # None for a secret hand
    turned: int | None  # the card that is there to be taken
    codes: Codes  # the top of each pile; None for an empty one
    stones: tuple[int, ...]
    found: tuple[str, ...]  # what each opened chest held, in order
    target: int

    @property
    def hand(self) -> Hand:
        """Your own cards."""
        return self.hands[self.seat] or ()

    @property
    def rivals(self) -> list[int]:
        """The other seats, clockwise from your left."""
        return clockwise(self.seat, len(self.hands))[1:]

    @property
    def moves(self) -> list[Move]:
        """Every right move: with the turned card, then from the hand, then with a key."""
        return right_moves(self.hand, self.turned, self.codes)

    def could_take(self, seat: int) -> bool:
        """Whether you can see that this player could open a chest with the turned card."""
        turned, hand = self.turned, self.hands[index_into(len(self.hands), seat, "seat")]
        return bool(turned and hand and any(card * turned in self.codes for card in hand))

    def block(self, card: int) -> Move:
        """The move that takes the turned card only to keep it from a rival, and pays with `card`."""
        return Move._make((None, (plain(card),), True, None))


# The engine makes views by the million: this one takes a tuple of fields, and skips the look for numpy.
new_view = partial(tuple.__new__, View)

_made_once = lru_cache(maxsize=None, typed=True)  # there are only a few hundred right moves


@_made_once
def _with_turned(card: int, turned: int) -> Move:
    return Move(card * turned, (card,), take=True)


@_made_once
def _from_hand(a: int, b: int) -> Move:
    return Move(a * b, (a, b))


@_made_once
def _with_key(code: int) -> Move:
    return Move(code, (KEY,))


def right_moves(hand: Hand, turned: int | None, codes: Codes) -> list[Move]:
    """Every move that would open a chest. A key is 0, and no code is 0, so it makes no pair."""
    moves = []
    if turned:
        for card in hand:
            if card * turned in codes:
                moves.append(_with_turned(card, turned))
    for a, b in combinations(hand, 2):
        if a * b in codes:
            moves.append(_from_hand(a, b))
    if KEY in hand:
        moves += [_with_key(code) for code in codes if code]
    return moves


def first_move(hand: Hand, turned: int | None, codes: Codes, shown: list[int]) -> Move | None:
    """The first of `right_moves`, without making the rest. `shown[code]` says if a code is on show."""
    if turned:
        for card in hand:
            if shown[card * turned]:
                return _with_turned(card, turned)
    if len(hand) == 3:  # nearly always, and quicker written out
        a, b, c = hand
        if shown[a * b]:
            return _from_hand(a, b)
        if shown[a * c]:
            return _from_hand(a, c)
        if shown[b * c]:
            return _from_hand(b, c)
    else:
        for a, b in combinations(hand, 2):
            if shown[a * b]:
                return _from_hand(a, b)
    if KEY in hand:
        for code in codes:
            if code:
                return _with_key(code)
    return None


def clockwise(first: int, players: int) -> list[int]:
    """Every seat, starting at `first`."""
    first %= players
    return [*range(first, players), *range(first)]
