"""Many games between computer players, played through the same engine as the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from random import Random
from typing import NamedTuple

from dcode.arguments import plain_arguments
from dcode.core.treasure.decks import Decks, whole
from dcode.core.treasure.game import MOST_PLAYERS, Game, Rules
from dcode.core.treasure.moves import View, clockwise, first_move
from dcode.core.treasure.players import Player, Strategy, decide, eager, told_apart
from dcode.errors import BadInput, shortened, their_lines

Players = int | Sequence[Player | Strategy]
MOST_GAMES = 10_000_000
FROM_AN_EMPTY_LIST = (IndexError, ValueError, StopIteration, UnboundLocalError)  # [0], max, next, for


@plain_arguments
class Outcome(NamedTuple):
    """How one game went. Seats count from 0, and seat 0 dealt first."""

    winners: tuple[int, ...]
    stones: tuple[int, ...]
    chests: int  # opened in play, so not those whose stones the players started with
    flips: int
    from_hand: int  # chests opened without the turned card
    halfway_leader: int | None  # who led when somebody first held half the stones needed


class Played(NamedTuple):
    outcome: Outcome
    seating: list[int]  # which of the listed players sat in each seat


@dataclass(frozen=True)
class Setting:
    """All that stays the same from game to game. With `take_turns`, seat order replaces the race."""

    players: tuple[Player, ...]
    decks: Decks
    rules: Rules
    take_turns: bool = False

    def __post_init__(self) -> None:
        self.rules.check(self.decks, len(self.players))


def seat_players(players: Players) -> tuple[Player, ...]:
    """Players from a head count, or from a list of players and bare strategies."""
    if not isinstance(players, list | tuple):
        count = whole(players, "The number of players", 1, MOST_PLAYERS)
        return tuple(Player(f"Seat {seat + 1}") for seat in range(count))
    whole(len(players), "The number of players", 1, MOST_PLAYERS)
    seated = [_as_player(player) for player in players]
    names = told_apart([player.name for player in seated])
    return tuple(replace(player, name=name) for player, name in zip(seated, names, strict=True))


def _as_player(player: object) -> Player:
    if isinstance(player, Player):
        return player
    if callable(player):
        return Player(getattr(player, "__name__", "Player"), strategy=player)
    raise BadInput(
        f"{player!r} is not a player. List Player(...) values, or the names of strategy functions."
    )


def play_game(setting: Setting, rng: Random) -> Outcome:
    """Deal one game and play it to the end."""
    game = Game(setting.decks, len(setting.players), setting.rules, rng)
    stones, halfway = game.loot.stones, ceil(setting.rules.target / 2)
    from_hand = 0
    if max(stones) < halfway:
        while not game.winners and halfway not in stones:
            from_hand += step(game, setting)
    most = max(stones)
    leader = stones.index(most) if most >= halfway and stones.count(most) == 1 else None
    while not game.winners:
        from_hand += step(game, setting)
    chests = len(game.found) - sum(setting.rules.start)
    return Outcome._make((game.winners, tuple(stones), chests, game.flips, from_hand, leader))


def step(game: Game, setting: Setting) -> bool:
    """The first player with a move makes it, or else a card is turned. Was a chest opened from the hand?"""
    players, rng = setting.players, game.rng
    order: list[tuple[float, int]]
    if setting.take_turns:
        order = list(enumerate(clockwise(game.dealer + 1, len(players))))
    else:
        order = []
        for player in players:  # each one's `reaction`, written out for speed, and their seat
            order.append(((0.5 + rng.random()) * player.seconds, len(order)))
        order.sort()
    for _, seat in order:
        player = players[seat]
        try:
            if player.strategy is eager and player.attention == 1 and player.accuracy == 1:
                # The usual player needs no view, which takes longer to make than the move does to find.
                move = first_move(game.hands[seat], game.turned, game.codes, game.shown)
            else:
                move = decide(player, game.view(seat), rng)
            if move is not None:
                opened = game.play(seat, move)
                if game.pirate is not None:
                    game.give(player.give(game.view(seat)))
                return opened and not move.take
        except Exception as problem:
            raise blamed(problem, player, game.view(seat)) from None
    game.turn()
    return False


def blamed(problem: Exception, player: Player, view: View) -> Exception:
    """An error in a pupil's player, with whose it was and what they could see."""
    scene = f"view.hand was {view.hand}, view.turned was {view.turned} and view.codes was {view.codes}."
    if isinstance(problem, BadInput) and not their_lines(problem):
        return BadInput(f"{player.name} broke a rule. {problem}\n{scene}")
    note = f"This happened while {player.name} was choosing. {scene}"
    if not view.moves and type(problem) in FROM_AN_EMPTY_LIST:
        note += "\nNo chest could be opened, so view.moves was empty: return None to wait."
    problem.add_note(note)
    return shortened(problem)


def play_games(setting: Setting, games: int, seed: int | None, *, rotate: bool = False) -> Iterator[Played]:
    """Game after game. To `rotate` is to move everyone round one seat each time."""
    rng, count = Random(seed), len(setting.players)
    seatings = [clockwise(first, count) for first in range(count if rotate else 1)]
    settings = [replace(setting, players=tuple(setting.players[i] for i in seats)) for seats in seatings]
    for game in range(games):
        turn = game % len(seatings)
        yield Played(play_game(settings[turn], rng), seatings[turn])
