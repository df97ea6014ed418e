"""The rules of the treasure game. The table and the simulations both play through this one engine.

The engine does not decide who acts first: that is a race, which belongs to whoever runs the game.
"""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from dcode.arguments import plain
from dcode.core.treasure import refusals
from dcode.core.treasure.decks import HAND, KEY, Decks, whole
from dcode.core.treasure.loot import Event, Loot
from dcode.core.treasure.moves import Hand, Move, View
from dcode.errors import BadInput

PILES = 10
MOST_PLAYERS = 5
MOST_SWAPS = 3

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


class Chest(NamedTuple):
    code: int
    thing: str


class Game:
    """One game, from the deal to the win. Seat 0 deals first. The top of a pile is the end of its list."""

    def __init__(self, decks: Decks, players: int, rules: Rules, rng: Random) -> None:
        rules.check(decks, players)
        self.rules, self.rng = rules, rng
        held = sum(rules.start)  # these chests are gone, whatever their codes; a deck lists its stones first
        chests = list(map(Chest, self._shuffled(decks.codes)[held:], self._shuffled(decks.contents[held:])))
        self.piles = [chests[first::PILES] for first in range(PILES)]
        self.codes = self._showing()
        self.draw_pile = self._shuffled(decks.cards)
        self.discards: list[int] = []
        self.hands: list[Hand] = [tuple(self.draw_pile.pop() for _ in range(HAND)) for _ in range(players)]
        self.turned: int | None = None  # the top discard, while it can still be taken
        self.dealer = 0
        self.log: list[Event] = []
        self.loot = Loot(players, self.log)
        self.loot.stones[:] = rules.start or [rules.head_start] + [0] * (players - 1)
        self.found = decks.contents[:held]
        self.flips = 0
        self.pirate: int | None = None  # the seat that must name a receiver before play goes on
        self.winners: tuple[int, ...] = ()
        self._opened_since_shuffle = False
        self._swaps = 0

    def view(self, seat: int) -> View:
        """A snapshot of what this player may know."""
        hands: list[Hand | None] = [*self.hands] if self.rules.master else [None] * len(self.hands)
        hands[seat] = self.hands[seat]
        stones = tuple(self.loot.stones)
        return View._make(
            (seat, tuple(hands), self.turned, self.codes, stones, self.found, self.rules.target)
        )

    # The three things that can happen: a card is turned, a player moves, a pirate's stone is given.

    def turn(self) -> None:
        """The dealer turns over the next card."""
        self._check_ready()
        self.turned = None
        card = self._draw()
        if card is None:
            return
        self.flips += 1
        self.log.append(("turned", self.dealer, card))
        if card == KEY:
            self.hands[self.dealer] += (KEY,)
        else:
            self.discards.append(card)
            self.turned = card

    def play(self, seat: int, move: Move) -> None:
        """Make a move, right or wrong. One that breaks the rules is refused and changes nothing."""
        self._check_ready()
        hand, pile = self._check_move(seat, move)
        pair = (*move.cards, self.turned) if move.take and self.turned else move.cards
        self.hands[seat] = hand
        self.discards += move.cards
        self.turned = None
        if pile is None:
            self.log.append(("blocked", seat, *pair))
        elif pair == (KEY,) or pair[0] * pair[1] == move.code:
            self._open(seat, pile, pair)
        else:
            self.log.append(("wrong", seat, pair, move.code))
        if not self.hands[seat] and not self.winners:
            self.log.append(("empty", seat))
            self._draw_up_to(seat, 1)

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
        code, thing = self.piles[pile].pop()
        self.codes = self._showing()
        self.found += (thing,)
        self.dealer = seat
        self._opened_since_shuffle, self._swaps = True, 0
        self.log.append(("opened", seat, pair, code, thing, pile))
        if thing == "pirate":
            self._meet_pirate(seat)
        else:
            self.loot.find(seat, thing)
        if thing != "ghost":
            self._draw_up_to(seat, min(HAND, len(self.hands[seat]) + 1) if pair == (KEY,) else HAND)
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
        if max(self.loot.stones) >= self.rules.target:
            self._end("target")
        elif not any(self.codes):
            self._end("chests")

    def _end(self, why: str) -> None:
        if not self.winners:
            most = max(self.loot.stones)
            self.winners = tuple(seat for seat, stones in enumerate(self.loot.stones) if stones == most)
            self.log.append(("won", self.winners[0], self.winners, most, why))

    def _showing(self) -> tuple[int | None, ...]:
        return tuple([pile[-1].code if pile else None for pile in self.piles])

    # The draw pile.

    def _draw_up_to(self, seat: int, size: int) -> None:
        while len(self.hands[seat]) < size and (card := self._draw()) is not None:
            self.hands[seat] += (card,)

    def _draw(self) -> int | None:
        """The next card, or None if every card is in a hand or the game has stalled to its end."""
        if not self.draw_pile:
            stalled = not self._opened_since_shuffle
            self._swaps += stalled
            if self._swaps == MOST_SWAPS:
                self._end("stalled")
                return None
            self.draw_pile, self.discards = self._shuffled(self.discards), []
            self._opened_since_shuffle = False
            self.log.append(("swapped" if stalled else "shuffled", self.dealer))
            if stalled:
                self._swap_hands()
        return self.draw_pile.pop() if self.draw_pile else None

    def _swap_hands(self) -> None:
        # The old cards go underneath, so that the new ones are fresh whenever there are enough.
        self.draw_pile[:0] = self._shuffled([card for hand in self.hands for card in hand])
        self.hands = [tuple(self.draw_pile.pop() for _ in hand) for hand in self.hands]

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
        if type(move.cards) is not tuple:
            raise BadInput(refusals.cards_not_a_tuple(move.cards))
        code, cards, take, pile = move
        hand = list(self.hands[seat])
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
            pile = self.codes.index(code)
        if type(pile) is not int or not 0 <= pile < PILES or self.codes[pile] != code:
            raise BadInput(refusals.not_on_show(code, self.codes))
        return tuple(hand), pile
