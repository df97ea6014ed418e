"""What a player can see, and what they can do about it.

The engine makes these by the million, so it uses `_make`, which skips the look for numpy's numbers.
"""

from itertools import combinations
from typing import NamedTuple

from dcode.arguments import index_into, plain_arguments
from dcode.core.treasure.decks import KEY

Hand = tuple[int, ...]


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
    codes: tuple[int | None, ...]  # the top of each pile; None for an empty one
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
        return Move(None, (card,), take=True)


def right_moves(hand: Hand, turned: int | None, codes: tuple[int | None, ...]) -> list[Move]:
    """Every move that would open a chest. A key is 0, and no code is 0, so it makes no pair."""
    moves = []
    if turned:
        for card in hand:
            if card * turned in codes:
                moves.append(Move._make((card * turned, (card,), True, None)))
    for a, b in combinations(hand, 2):
        if a * b in codes:
            moves.append(Move._make((a * b, (a, b), False, None)))
    if KEY in hand:
        moves += [Move._make((code, (KEY,), False, None)) for code in codes if code]
    return moves


def clockwise(first: int, players: int) -> list[int]:
    """Every seat, starting at `first`."""
    return [(first + step) % players for step in range(players)]
