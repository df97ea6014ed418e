"""Many games between computer players, played through the same engine as the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from dcode.errors import BadInput
from dcode.treasure.decks import Decks, whole
from dcode.treasure.game import MOST_PLAYERS, Game, Rules
from dcode.treasure.moves import clockwise
from dcode.treasure.players import Player, Strategy, decide, reaction

Players = int | Sequence[Player | Strategy]
MOST_GAMES = 10_000_000


class Outcome(NamedTuple):
    """How one game went. Seats count from 0, and seat 0 dealt first."""

    winners: tuple[int, ...]
    stones: tuple[int, ...]
    chests: int
    flips: int
    from_hand: int  # chests opened without the turned card
    halfway_leader: int | None  # the first to hold half the stones needed


@dataclass(frozen=True)
class Setting:
    """All that stays the same from game to game. With `take_turns`, seat order replaces the race."""

    players: tuple[Player, ...]
    decks: Decks
    rules: Rules
    take_turns: bool = False

    def __post_init__(self) -> None:
        self.decks.check_players(len(self.players))


def seat_players(players: Players) -> tuple[Player, ...]:
    """Players from a head count, or from a list of players and bare strategies."""
    if not isinstance(players, list | tuple):
        count = whole(players, "The number of players", 1, MOST_PLAYERS)
        return tuple(Player(f"Seat {seat + 1}") for seat in range(count))
    whole(len(players), "The number of players", 1, MOST_PLAYERS)
    seated = [_as_player(player) for player in players]
    names = [player.name for player in seated]
    return tuple(
        replace(player, name=f"{player.name} {names[: seat + 1].count(player.name)}")
        if names.count(player.name) > 1
        else player
        for seat, player in enumerate(seated)
    )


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
    stones, halfway = game.loot.stones, setting.rules.target / 2
    leader, from_hand = None, 0
    while not game.winners:
        from_hand += step(game, setting)
        if leader is None and max(stones) >= halfway:
            leader = stones.index(max(stones))
    return Outcome(game.winners, tuple(stones), len(game.found), game.flips, from_hand, leader)


def step(game: Game, setting: Setting) -> bool:
    """The first player with a move makes it, or else a card is turned. Was a chest opened from the hand?"""
    players, rng = setting.players, game.rng
    if setting.take_turns:
        order = clockwise(game.dealer + 1, len(players))
    else:
        times = [reaction(player, rng) for player in players]
        order = sorted(range(len(players)), key=times.__getitem__)
    opened = len(game.found)
    for seat in order:
        player = players[seat]
        try:
            move = decide(player, game.view(seat), rng)
            if move is not None:
                game.play(seat, move)
                if game.pirate is not None:
                    game.give(player.give(game.view(seat)))
                return len(game.found) > opened and not move.take
        except BadInput as problem:
            raise BadInput(f"{player.name} broke a rule. {problem}\n{_scene(game, seat)}") from None
        except Exception as problem:
            problem.add_note(f"This happened while {player.name} was choosing. {_scene(game, seat)}")
            raise
    game.turn()
    return False


def _scene(game: Game, seat: int) -> str:
    view = game.view(seat)
    return f"view.hand was {view.hand}, view.turned was {view.turned} and view.codes was {view.codes}."


def run(
    setting: Setting,
    games: int,
    seed: int,
    record: Callable[[Outcome, list[int]], None],
    *,
    rotate: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> None:
    """Play `games` games. `record` hears each outcome, with which player sat in each seat."""
    rng, count = Random(seed), len(setting.players)
    seatings = [clockwise(first, count) for first in range(count if rotate else 1)]
    settings = [replace(setting, players=tuple(setting.players[i] for i in seats)) for seats in seatings]
    for game in range(games):
        turn = game % len(seatings)
        record(play_game(settings[turn], rng), seatings[turn])
        if progress and (game % 100 == 99 or game == games - 1):
            progress(game + 1, games)
