"""The player to beat. It sees only its view, and looks one move ahead. Lesson 15 shows this code."""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeVar

from dcode.core.treasure.moves import Move, View

Cards = Sequence[int]
Codes = Sequence[int | None]
T = TypeVar("T")


def partners(hand: Cards, codes: Codes) -> list[int]:
    """The digits that would open a chest with these cards, once for each card that they suit."""
    return [digit for card in hand for digit in range(1, 11) if card * digit in codes]


def strength(hand: Cards, codes: Codes) -> int:
    """A point for each partner, another for each different one, and 4 for a pair that is ready."""
    found = partners(hand, codes)
    ready = any(a * b in codes for a, b in combinations(hand, 2))
    return len(found) + len(set(found)) + 4 * ready


def without(items: Sequence[T], gone: Sequence[T]) -> list[T]:
    left = list(items)
    for item in gone:
        left.remove(item)
    return left


def lead(view: View, move: Move) -> int:
    """How much stronger this move leaves my hand than the others that I can see."""
    codes = without(view.codes, [move.code])
    theirs = sum(strength(view.hands[seat] or (), codes) for seat in view.rivals)
    return strength(without(view.hand, move.cards), codes) - theirs


def block_or_wait(view: View) -> Move | None:
    """Block if a rival might use the card, or if that is cheap. A last card is replaced, so it is cheaper."""
    hand, codes = view.hand, view.codes
    spare = max(hand, key=lambda card: strength(without(hand, [card]), codes))
    lost = set(partners(hand, codes)) - set(partners(without(hand, [spare]), codes))
    danger = any(view.hands[seat] is None or view.could_take(seat) for seat in view.rivals)
    cheap = len(lost) <= (3 if len(hand) == 1 else 0)
    return view.block(spare) if danger or cheap else None


def expert(view: View) -> Move | None:
    """Open the chest that leaves the biggest lead. With none to open, think about blocking."""
    if view.moves:
        return max(view.moves, key=lambda move: lead(view, move))
    return block_or_wait(view) if view.turned and view.hand else None
