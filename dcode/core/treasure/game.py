"""The rules of the treasure game. The table and the simulations both play through this one engine.

The engine does not decide who acts first: that is a race, which belongs to whoever runs the game.
"""

from dataclasses import dataclass
from random import Random
from typing import TypeVar

from dcode.arguments import plain
from dcode.core.treasure import refusals
from dcode.core.treasure.decks import BIGGEST_DIGIT, HAND, KEY, Decks, whole
from dcode.core.treasure.loot import Event, Loot
from dcode.core.treasure.moves import Codes, Hand, Move, View, new_view
from dcode.errors import BadInput

PILES = 10
MOST_PLAYERS = 5
MOST_SWAPS = 3

Chest = tuple[int, str]  # its code, and the thing inside
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """`master` lays the hands open, and `target` stones win.

    `head_start` gives seat 0 extra stones. `start` gives each seat stones that are taken from the chests.
    """

    master: bool = False
    target: int = 8
    head_start: int = 0
    start: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.master, bool):
            raise BadInput(f"master must be True or False, not {self.master!r}.")
        whole(self.target, "The number of stones to win", 1, 1000)
        whole(self.head_start, "The head start", 0, self.target - 1)
        if self.start and self.head_start:
            raise BadInput(refusals.TWO_STARTS)
        for stones in self.start:
            if type(stones) is int and stones >= self.target:
                raise BadInput(refusals.already_won(stones, self.target))
            whole(stones, "Each score in start", 0, self.target - 1)

    def check(self, decks: Decks, players: int) -> None:
        """Refuse a game that cannot be dealt."""
        decks.check_players(whole(players, "The number of players", 1, MOST_PLAYERS))
        if self.start and len(self.start) != players:
            raise BadInput(refusals.seats_differ(len(self.start), players))
        held, stones = sum(self.start), decks.contents.count("stone")
        if held > stones:
            raise BadInput(refusals.too_few_stones(held, stones))
        if held == len(decks.contents):
            raise BadInput(refusals.NO_CHESTS_LEFT)


class Game:
    """One game, from the deal to the win. Seat 0 deals first. The top of a pile is the end of its list."""

    def __init__(self, decks: Decks, players: int, rules: Rules, rng: Random) -> None:
        rules.check(decks, players)
        self.rules, self.rng = rules, rng
        held = sum(rules.start)  # these chests are gone, whatever their codes; a deck lists its stones first
        codes, things = self._shuffled(decks.codes)[held:], self._shuffled(decks.contents[held:])
        chests = list(zip(codes, things, strict=True))
        self.lay_out([chests[first::PILES] for first in range(PILES)])
        self.draw_pile = self._shuffled(decks.cards)
        self.discards: list[int] = []
        self.hands: list[Hand] = [self._deal(HAND) for _ in range(players)]
        self.turned: int | None = None  # the top discard, while it can still be taken
        self.dealer = 0
        self.log: list[Event] = []
        self.loot = Loot(players, self.log)
        self.loot.stones[:] = rules.start or [rules.head_start] + [0] * (players - 1)
        self.found = decks.contents[:held]
        self.flips = 0
        self.pirate: int | None = None  # the seat that must name a receiver before play goes on
        self.winners: tuple[int, ...] = ()
        self.opened_since_shuffle = False
        self.swaps = 0  # how many times running the hands have been swapped

    def lay_out(self, piles: list[list[Chest]]) -> None:
        """Put these chests on the table."""
        self.piles = piles
        self.codes: Codes = tuple([pile[-1][0] if pile else None for pile in piles])
        self.shown = [0] * (BIGGEST_DIGIT**2 + 1)  # how many piles show each code, to save searching them
        for code in filter(None, self.codes):
            self.shown[code] += 1

    def view(self, seat: int) -> View:
        """A snapshot of what this player may know."""
        hands: list[Hand | None] = [*self.hands] if self.rules.master else [None] * len(self.hands)
        hands[seat] = self.hands[seat]
        stones = tuple(self.loot.stones)
        return new_view((seat, tuple(hands), self.turned, self.codes, stones, self.found, self.rules.target))

    # The three things that can happen: a card is turned, a player moves, a pirate's stone is given.

    def turn(self) -> None:
        """The dealer turns over the next card."""
        self._check_ready()
        self.turned = None
        if not self.draw_pile and not self._refill():
            return
        card = self.draw_pile.pop()
        self.flips += 1
        self.log.append(("turned", self.dealer, card))
        if card == KEY:
            self.hands[self.dealer] += (KEY,)
        else:
            self.discards.append(card)
            self.turned = card

    def play(self, seat: int, move: Move) -> bool:
        """Make a move, and say if it opened a chest. An illegal one is refused and changes nothing."""
        self._check_ready()
        self.hands[seat], pile = self._check_move(seat, move)
        code, cards, take, _ = move
        pair = (*cards, self.turned) if take and self.turned else cards
        self.discards += cards
        self.turned = None
        opened = False
        if pile is None:
            self.log.append(("blocked", seat, *pair))
        elif pair[0] == KEY or pair[0] * pair[1] == code:
            self._open(seat, pile, pair)
            opened = True
        else:
            self.log.append(("wrong", seat, pair, code))
        if not self.hands[seat] and not self.winners:
            self.log.append(("empty", seat))
            self._draw_up_to(seat, 1)
        return opened

    def give(self, receiver: int) -> None:
        """Name who gets the pirate's stone."""
        if self.pirate is None:
            raise BadInput(refusals.NO_PIRATE)
        receiver = plain(receiver)
        if type(receiver) is not int or receiver == self.pirate or not 0 <= receiver < len(self.hands):
            raise BadInput(refusals.bad_receiver(receiver, self.view(self.pirate).rivals))
        giver, self.pirate = self.pirate, None
        self.loot.rob(giver, receiver)
        self._check_end()

    # Opening a chest.

    def _open(self, seat: int, pile: int, pair: Hand) -> None:
        chests, codes = self.piles[pile], [*self.codes]
        code, thing = chests.pop()
        codes[pile] = below = chests[-1][0] if chests else None
        self.codes = tuple(codes)
        self.shown[code] -= 1
        if below:
            self.shown[below] += 1
        self.found += (thing,)
        self.dealer = seat
        self.opened_since_shuffle, self.swaps = True, 0
        self.log.append(("opened", seat, pair, code, thing, pile))
        if thing == "pirate":
            self._meet_pirate(seat)
        else:
            self.loot.find(seat, thing)
        if thing != "ghost":
            self._draw_up_to(seat, min(HAND, len(self.hands[seat]) + 1) if pair[0] == KEY else HAND)
        if self.pirate is None:
            self._check_end()

    def _meet_pirate(self, seat: int) -> None:
        if self.loot.ward_off(seat):
            return
        if len(self.hands) > 2:
            self.pirate = seat
        else:  # there is nobody to choose between
            self.loot.rob(seat, 1 - seat if len(self.hands) == 2 else None)

    def _check_end(self) -> None:
        if self.rules.target in self.loot.stones:  # stones come one at a time, so nobody can pass it
            self._end("target")
        elif not any(self.codes):
            self._end("chests")

    def _end(self, why: str) -> None:
        if not self.winners:
            most = max(self.loot.stones)
            self.winners = tuple(seat for seat, stones in enumerate(self.loot.stones) if stones == most)
            self.log.append(("won", self.winners[0], self.winners, most, why))

    # The draw pile.

    def _deal(self, size: int) -> Hand:
        return tuple([self.draw_pile.pop() for _ in range(size)])

    def _draw_up_to(self, seat: int, size: int) -> None:
        while len(self.hands[seat]) < size and (self.draw_pile or self._refill()):
            self.hands[seat] += (self.draw_pile.pop(),)

    def _refill(self) -> bool:
        """Make a new draw pile. False if every card is in a hand, or the game has stalled to its end."""
        stalled = not self.opened_since_shuffle
        self.swaps += stalled
        if self.swaps == MOST_SWAPS:
            self._end("stalled")
            return False
        cards = list(map(int, self.discards))  # a strategy that divides may have played 8.0 for its 8
        self.draw_pile, self.discards = self._shuffled(cards), []
        self.opened_since_shuffle = False
        self.log.append(("swapped" if stalled else "shuffled", self.dealer))
        if stalled:
            self._swap_hands()
        return bool(self.draw_pile)

    def _swap_hands(self) -> None:
        # The old cards go underneath, so that the new ones are fresh whenever there are enough.
        self.draw_pile[:0] = self._shuffled([card for hand in self.hands for card in hand])
        self.hands = [self._deal(len(hand)) for hand in self.hands]

    def _shuffled(self, cards: list[T] | tuple[T, ...]) -> list[T]:
        # Python promises the same numbers from random() in every version, but not from shuffle().
        random = self.rng.random
        return sorted(cards, key=lambda _: random())

    # Refusals.

    def _check_ready(self) -> None:
        if self.winners:
            raise BadInput(refusals.GAME_OVER)
        if self.pirate is not None:
            raise BadInput(refusals.PIRATE_WAITS)

    def _check_move(self, seat: int, move: Move) -> tuple[Hand, int | None]:
        """The hand that a legal move leaves, and the pile that it tries."""
        if not isinstance(move, Move):
            raise BadInput(refusals.not_a_move(move))
        code, cards, take, pile = move
        if type(cards) is not tuple:
            raise BadInput(refusals.cards_not_a_tuple(cards))
        hand = [*self.hands[seat]]
        for card in cards:
            if card not in hand:
                raise BadInput(refusals.not_held(cards, self.hands[seat]))
            hand.remove(card)
        if take and self.turned is None:
            raise BadInput(refusals.NOTHING_TURNED)
        if code is None:
            if not take or len(cards) != 1:
                raise BadInput(refusals.BAD_BLOCK)
            return tuple(hand), None
        if KEY in cards:
            if take or len(cards) != 1:
                raise BadInput(refusals.KEY_ALONE)
        elif len(cards) != (1 if take else 2):
            raise BadInput(refusals.TWO_DIGITS)
        if pile is None and code in self.codes:
            return tuple(hand), self.codes.index(code)
        if type(pile) is not int or not 0 <= pile < PILES or self.codes[pile] != code:
            raise BadInput(refusals.not_on_show(code, self.codes))
        return tuple(hand), pile
