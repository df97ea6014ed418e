"""A game at one screen: who called first, what they have picked, and what the computers mean to do.

There is no clock here. In timed play the browser says when a call came, and when time ran out.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from dcode.core.treasure.decks import HAND, KEY, Decks, cards_needed, whole
from dcode.core.treasure.game import MOST_PLAYERS, Game, Rules
from dcode.core.treasure.moves import Move, clockwise
from dcode.core.treasure.players import COMPUTERS, Player, decide, reaction, told_apart
from dcode.core.treasure.refusals import NO_PIRATE
from dcode.core.treasure.simulation import blamed
from dcode.errors import BadInput
from dcode.island.model import table_talk as talk
from dcode.island.model.player_names import TEAMS
from dcode.words import say

Seat = str | Player  # a person's name, or a computer

LONGEST_NAME = 30
SECONDS_TO_CALL = 12
SECONDS_TO_ANSWER = 15


def seats_for(people: int | Sequence[str], computers: Sequence[str | Player]) -> list[Seat]:
    """People, then computers."""
    if isinstance(people, str):
        people = [people]
    if not isinstance(people, list | tuple):
        people = TEAMS[: whole(people, "The number of people", 0, MOST_PLAYERS)]
    listed = computers if isinstance(computers, list | tuple) else [computers]
    return [*map(str, people), *map(computer, listed)]


def computer(level: object) -> Player:
    if isinstance(level, Player):
        return level
    if isinstance(level, str) and level.lower() in COMPUTERS:
        return COMPUTERS[level.lower()]
    raise BadInput(f"A computer player is {', '.join(map(repr, COMPUTERS))} or a Player, not {level!r}.")


def _check_room(players: int, decks: Decks) -> None:
    """The form for a new game can ask for either of these, so a pupil must be able to read why not."""
    if not 2 <= players <= MOST_PLAYERS:
        raise BadInput(
            say(
                "The number of players, people and computers together, must be a whole number "
                "from 2 to {most}, not {players}.",
                most=MOST_PLAYERS,
                players=players,
            )
        )
    if len(decks.cards) < (needed := cards_needed(decks, players)):
        raise BadInput(
            say(
                "The digit deck is too small. It has {cards} cards, keys included, and {players} players "
                "need {needed}: {each} each, the keys, and one to turn over.",
                cards=len(decks.cards),
                players=players,
                needed=needed,
                each=HAND,
            )
        )


class Match:
    """People and computers round one Game."""

    def __init__(self, seats: Sequence[Seat], decks: Decks, rules: Rules, timed: bool, rng: Random) -> None:
        _check_room(len(seats), decks)
        given = [seat.name if isinstance(seat, Player) else seat for seat in seats]
        tidy = [" ".join(name.split())[:LONGEST_NAME] or TEAMS[n] for n, name in enumerate(given)]
        self.given, self.names = tidy, told_apart(tidy)
        self.computers = {
            n: replace(s, name=self.names[n]) for n, s in enumerate(seats) if isinstance(s, Player)
        }
        self.people = [seat for seat in range(len(seats)) if seat not in self.computers]
        self.game = Game(decks, len(seats), rules, rng)
        self.caller: int | None = None
        self.timed = timed
        self.paused = timed  # the clock waits for Start
        self.moment = 0  # a call or a tick that names an earlier moment came too late
        self.news = 0  # where the latest events start in the log
        self.practise: dict[tuple[int, int], None] = {}  # the facts that people missed or asked for, in order
        self._race()

    def _race(self) -> None:
        """After each chest and each card, who goes first is decided afresh."""
        self._give_floor(None)
        self.moment += 1
        self.peeking: int | None = None
        self._plans: dict[int, tuple[float, Move]] = {}
        game = self.game
        if game.winners or game.pirate is not None:
            return
        for seat, player in self.computers.items():
            with self._blaming(seat):
                if (move := decide(player, game.view(seat), game.rng)) is not None:
                    self._plans[seat] = reaction(player, game.rng), move
        if not self.timed and (first := self._first([*self.people, *self._plans])) in self._plans:
            self.caller = first

    def _give_floor(self, seat: int | None) -> None:
        self.caller = seat
        self.picked: list[int] = []  # places in the caller's hand
        self.committed = False  # once a card is picked, nobody else may cut in
        self.paying = False  # the caller took the card, opened nothing, and must choose a card to lose
        self.tip: talk.Tip = ()
        self._tips = 0

    def _first(self, seats: Sequence[int]) -> int | None:
        return next((s for s in clockwise(self.game.dealer + 1, len(self.names)) if s in seats), None)

    def _next_computer(self) -> int | None:
        if self.timed:
            return min(self._plans, key=lambda seat: self._plans[seat][0], default=None)
        return self._first(list(self._plans))

    # What the screen may show.

    def can_see(self, seat: int) -> bool:
        """Whether this hand may be on the screen. A person who has it to themselves needs no peeking."""
        return self.game.rules.master or self.people == [seat] or self.peeking == seat

    @property
    def limit(self) -> int | None:
        """The seconds on the clock that everyone sees, while it runs."""
        if not self.timed or self.paused or self.paying or self.game.winners or self.game.pirate is not None:
            return None
        return SECONDS_TO_CALL if self.caller is None else SECONDS_TO_ANSWER

    @property
    def due(self) -> float | None:
        """How many seconds after this moment began the browser should tick."""
        if self.limit is None or self.caller is not None:
            return self.limit
        return min([self.limit, *(seconds for seconds, _ in self._plans.values())])

    def may_call(self, seat: int) -> bool:
        if seat not in self.people or self.paused or self.game.winners or self.game.pirate is not None:
            return False
        if self.caller is None:
            return True
        # Untimed, calls count as made together, so a seat nearer the dealer's left may still cut in.
        return not (self.timed or self.committed) and self._first([seat, self.caller]) != self.caller

    # What people do.

    def call(self, seat: int, seconds: float = 0) -> None:
        """A person calls "Codes!", so many seconds into this moment."""
        if not self.may_call(seat):
            return
        if self.timed and self.due is not None and seconds > self.due:
            self.tick()
            return
        self._give_floor(seat if self.timed else self._first([seat, *self._plans]))
        self.moment += self.timed
        if self.caller is not None and self.caller != seat:
            self.tip = "called too", self.caller
        if self.peeking != self.caller:
            self.peeking = None

    def pick(self, place: int) -> None:
        """The caller picks a card, or puts it back."""
        seat = self._calling()
        hand = self.game.hands[seat]
        whole(place, "The card's place", 0, len(hand) - 1)
        self.committed = True
        if self.paying:
            self._play(seat, Move(None, (hand[place],), take=True))
        elif place in self.picked:
            self.picked.remove(place)
        elif KEY in (hand[p] for p in (place, *self.picked)):
            self.picked = [place]
        else:
            self.picked = [*self.picked[-1:], place]

    def try_chest(self, pile: int) -> None:
        """The caller tries the picked cards on a chest. One digit goes with the turned card."""
        seat, game = self._calling(), self.game
        code = game.codes[whole(pile, "The pile", 0, len(game.codes) - 1)]
        cards = tuple(game.hands[seat][place] for place in self.picked)
        take = len(cards) == 1 and cards != (KEY,)
        if self.paying:
            raise BadInput(say(talk.PAY_FIRST))
        if code is None:
            raise BadInput(say(talk.EMPTY_PILE))
        if not cards or (take and game.turned is None):
            raise BadInput(say(talk.PICK_FIRST[game.turned is not None]))
        self._play(seat, Move(code, cards, take, pile))

    def give_up(self) -> None:
        """The caller opens nothing. That is free, unless calling took a turned card."""
        seat = self._calling()
        self._give_floor(None if self.game.turned is None else seat)
        self.paying = self.committed = self.game.turned is not None
        self.peeking = None
        self.moment += 1

    def go_on(self) -> None:
        """Nobody else wants to call: a computer makes its move, or else the dealer turns a card."""
        if self.caller in self.people or self.paused:
            return
        seat = self._next_computer()
        if seat is None:
            self._turn()
        else:
            self._play(seat, self._plans.pop(seat)[1])

    def tick(self) -> None:
        """The time that was `due` has passed."""
        if self.due is None:
            return
        if self.caller is not None:
            self.give_up()
        elif self.due < SECONDS_TO_CALL:
            self.go_on()
        else:
            self._turn()

    def give(self, receiver: int) -> None:
        if self.game.pirate is None:
            raise BadInput(say(NO_PIRATE))
        self.game.give(receiver)
        self._race()

    def pause(self, paused: bool) -> None:
        self.paused = paused and self.timed
        self.peeking, self.tip = None, ()  # a tip may name a secret card
        self.moment += 1

    def peek(self, seat: int) -> None:
        """Show one person's secret hand, or hide it again."""
        self.peeking = seat if seat in self.people and seat != self.peeking else None
        self.tip, self._tips = (), 0

    def help(self) -> None:
        """Asked once, name a chest that can be opened. Asked again, say how."""
        asking = [self.caller] if self.caller in self.people else self.people
        seats = [seat for seat in asking if seat is not None and self.can_see(seat)]
        seat = self._first([seat for seat in seats if self.game.view(seat).moves])
        if seat is None:
            stuck = "no move at all" if self.caller is None and seats == self.people else "no move"
            self.tip = (stuck if seats else "peek first",)
            return
        move = self.game.view(seat).moves[0]
        pair = (*move.cards, self.game.turned or KEY)[:2]
        self._tips += 1
        if move.key:
            self.tip = "key", seat
        elif self._tips == 1:
            self.tip = "code", seat, move.code
        else:
            self.tip = "fact", seat, pair
            self.practise[min(pair), max(pair)] = None

    def _calling(self) -> int:
        if self.paused:
            raise BadInput(say(talk.PAUSED))
        if self.caller is None or self.caller not in self.people:
            raise BadInput(say(talk.CALL_FIRST))
        return self.caller

    def _turn(self) -> None:
        self.news = len(self.game.log)
        self.game.turn()
        self._race()

    def _play(self, seat: int, move: Move) -> None:
        game, start = self.game, len(self.game.log)
        if player := self.computers.get(seat):
            self._give_floor(None)  # a pupil's own player may break a rule, and play must still go on
            with self._blaming(seat):
                game.play(seat, move)
                if game.pirate is not None:
                    game.give(player.give(game.view(seat)))
        else:
            game.play(seat, move)
            kind, _, pair, *_ = game.log[start]
            if kind == "wrong":
                self.practise[min(pair), max(pair)] = None
        self.news = start
        self._race()

    @contextmanager
    def _blaming(self, seat: int) -> Iterator[None]:
        try:
            yield
        except Exception as problem:
            raise blamed(problem, self.computers[seat], self.game.view(seat)) from None
