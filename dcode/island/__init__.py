"""The treasure game: play it at the table, simulate it, and try out strategies and decks."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from dcode.arguments import plain_arguments
from dcode.core.treasure import simulation
from dcode.core.treasure.decks import BIGGEST_DIGIT, Decks, as_seed, whole
from dcode.core.treasure.expert import expert
from dcode.core.treasure.game import MOST_PLAYERS, Rules
from dcode.core.treasure.moves import Move, View
from dcode.core.treasure.players import Player, blocker, eager, late_blocker, to_last, to_leader, to_left
from dcode.core.treasure.simulation import Outcome, Played, Players, Setting
from dcode.errors import BadInput, shortened, their_code
from dcode.files.deck_file import as_decks
from dcode.files.text import Source
from dcode.island.model import results
from dcode.island.model.estimates import Estimate
from dcode.island.model.idle import Watched, watched
from dcode.ui.runs.deferring import Awaited, live_view, must_wait
from dcode.ui.runs.run import GameRun, Repeats, runs_of

if TYPE_CHECKING:
    from dcode.island.draw.intervals import Intervals
    from dcode.island.widgets.table import GameTable
    from dcode.ui.kit.charts import Chart
    from dcode.ui.kit.export import FileName

__all__ = [
    "Decks",
    "Estimate",
    "Move",
    "Outcome",
    "Player",
    "Results",
    "View",
    "blocker",
    "compare",
    "decks",
    "eager",
    "expert",
    "gallery",
    "late_blocker",
    "play",
    "repeat",
    "scene",
    "simulate",
    "table",
    "to_last",
    "to_leader",
    "to_left",
    "tournament",
]

T = TypeVar("T")

_AXES = {
    "wins": "Games won by the player tested (%)",
    "chests": "Mean chests opened",
    "flips": "Mean cards turned",
    "halfway": "Games won by the halfway leader (%)",
}


class Results(results.Totals):
    """The totals of a simulation. In a notebook it draws each player's share of the wins."""

    def save(self, file: "FileName") -> Path:
        """Save the chart as an .svg, .png or .pdf file."""
        return self._chart().save(file)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        if self._run and must_wait([self._run]):
            return live_view([self._run], lambda: self)
        words = {"text/plain": repr(self)}
        return words if len(self.names) == 1 else self._chart()._repr_mimebundle_() | words

    def _for_a_phone(self) -> str:
        return self._chart()._for_a_phone()

    def _chart(self) -> "Chart":
        from dcode.island.draw.intervals import intervals_chart

        if len(self.names) == 1:
            return intervals_chart(self.finding, {self.names[0]: self.chests}, _AXES["chests"], self.note)
        rows = dict(zip(self.names, self.shares, strict=True))
        axis = f"Games won out of {self.games:,} (%)"
        return intervals_chart(self.finding, rows, axis, self.note, fair=1 / len(rows))


@plain_arguments
def table(
    players: int | Sequence[str] = 2,
    *,
    computers: Sequence[str | Player] = (),
    master: bool = True,
    timed: bool = False,
    target: int = 8,
    decks: Decks | Source | None = None,
    seed: int | None = None,
) -> "GameTable":
    """The game itself, for people (how many, or their names) and computers ("gentle", "steady", "sharp")."""
    from dcode.island.model.match import seats_for
    from dcode.island.widgets.table import GameTable

    rules = Rules(master=master, target=target)
    made: list[GameTable] = []

    def tell(advice: str) -> None:
        for widget in made:
            widget.problem = advice

    seats = [seat if isinstance(seat, str) else watched(seat, tell) for seat in seats_for(players, computers)]
    made.append(GameTable(seats, as_decks(decks), rules, timed=timed, seed=as_seed(seed)))
    return made[0]


def gallery() -> "Chart":
    """A picture of the key, and of everything that a chest can hold."""
    from dcode.island.draw.table_picture import gallery_picture
    from dcode.island.draw.told_picture import told

    return told(gallery_picture)


@plain_arguments
def scene(*, hand: Sequence[int], codes: Sequence[int], turned: int | None = None) -> "Chart":
    """A picture of a hand (0 is a key) beside some chests, to set a question with."""
    from dcode.island.draw.table_picture import scene_picture
    from dcode.island.draw.told_picture import told

    if not all(isinstance(cards, list | tuple) and 1 <= len(cards) <= 10 for cards in (hand, codes)):
        raise BadInput("hand and codes must each be a list of 1 to 10 numbers.")
    for card in (*hand, turned or 0):
        whole(card, "A card", 0, BIGGEST_DIGIT)
    on_show = [whole(code, "A code", 1, BIGGEST_DIGIT**2) for code in codes]
    return told(partial(scene_picture, tuple(hand), turned, on_show))


@plain_arguments
def decks(file: Source | None = None) -> Decks:
    """The decks in a file, or else the usual ones. Their `change` and `swap` make variants."""
    return as_decks(file)


@plain_arguments
def play(
    players: Players | None = None,
    *,
    seed: int | Random | None = None,
    decks: Decks | Source | None = None,
    master: bool = False,
    target: int = 8,
    head_start: int = 0,
    start: Sequence[int] | None = None,
    take_turns: bool = False,
) -> Outcome:
    """Simulate one game. Without a seed it is a different game each time."""
    setting = _setting(players, decks, master, target, take_turns, head_start, start)
    if isinstance(seed, Random):  # one trial of many, in which a choosy player may well sit still
        return simulation.play_game(setting, seed)
    outcome = simulation.play_game(setting, Random(as_seed(seed)))
    _mention_idlers(setting)
    return outcome


@plain_arguments
def simulate(
    players: Players | None = None,
    *,
    games: int = 1000,
    seed: int | None = 0,
    decks: Decks | Source | None = None,
    master: bool = False,
    target: int = 8,
    head_start: int = 0,
    start: Sequence[int] | None = None,
    take_turns: bool = False,
    later: bool = False,
) -> Results:
    """Simulate many games with the seats fixed. The first player deals first.

    `start=(6, 4)` seats two players with those stones, which leave the chests. Without it there are four
    players unless you say, and `head_start` gives the first some extra stones, which do not.
    With `later=True` the same games are played when they are first shown or used. See `lesson.later`.
    """
    setting = _setting(players, decks, master, target, take_turns, head_start, start)
    return _run(setting, games, seed, rotate=False, later=later)


@plain_arguments
def tournament(
    players: Players,
    *,
    games: int = 1000,
    seed: int | None = 0,
    decks: Decks | Source | None = None,
    master: bool = False,
    target: int = 8,
    take_turns: bool = False,
    later: bool = False,
) -> Results:
    """Simulate many games, rotating the seats. `games` is rounded up so that all sit everywhere equally."""
    return _run(_setting(players, decks, master, target, take_turns), games, seed, rotate=True, later=later)


@plain_arguments
def repeat(
    game: Callable[[Random], T], *, games: int = 1000, seed: int | None = 0, later: bool = False
) -> Sequence[T]:
    """What a game of your own returns, each time that it is played. It is given a `random.Random`."""
    if not callable(game):
        raise BadInput(f"repeat needs the name of a function, with no brackets after it, not {game!r}.")
    games, rng = whole(games, "The number of games", 1, simulation.MOST_GAMES), Random(as_seed(seed))

    def once() -> T:
        with their_code():
            return game(rng)

    played = Repeats((once() for _ in range(games)), games)
    return played if later else list(played)


@plain_arguments
def compare(
    experiments: Mapping[object, Results],
    *,
    by: Literal["wins", "chests", "flips", "halfway"] = "wins",
    note: bool = True,
) -> "Intervals":
    """Chart one figure from each of several named simulations.

    "wins" holds each one's first player against a fair share. Other figures are held against the first.
    `note=False` leaves out what the figures rest on, for a page that has said so already.
    """
    found = {str(name): r for name, r in experiments.items()} if isinstance(experiments, Mapping) else {}
    if len(found) < 2 or not all(isinstance(r, Results) for r in found.values()):
        raise BadInput('Name two or more simulations to compare: {"Usual": usual, "Mine": mine}.')
    if by not in list(_AXES):
        raise BadInput(f"You can compare by {', '.join(_AXES)}, but not by {by!r}.")
    runs, draw = runs_of([found]), partial(_comparison, found, by, note)
    return cast("Intervals", Awaited(runs, draw)) if must_wait(runs) else draw()


def _comparison(experiments: Mapping[str, Results], by: str, note: bool) -> "Intervals":
    from dcode.island.draw.intervals import intervals_chart

    found = {name + r._cut_short: r for name, r in experiments.items()}
    rows = {name: r.shares[0] if by == "wins" else getattr(r, by) for name, r in found.items()}
    seats = {len(r.names) for r in found.values()}
    fair = 1 / seats.pop() if len(seats) == 1 and by == "wins" else None
    title = results.against_fair(found) if by == "wins" else results.against_first(rows)
    firsts = {r.names[0] for r in found.values()}
    axis = f"Games won by {firsts.pop()} (%)" if by == "wins" and len(firsts) == 1 else _AXES[by]
    notes = [results.starts(found), results.joint_note(found.values()) if note else ""]
    return intervals_chart(title, rows, axis, "\n".join(filter(None, notes)), fair=fair)


def _setting(
    players: Players | None,
    decks: Decks | Source | None,
    master: bool,
    target: int,
    take_turns: bool,
    head_start: int = 0,
    start: Sequence[int] | None = None,
) -> Setting:
    if start is not None and not (
        isinstance(start, list | tuple | range) and 1 <= len(start) <= MOST_PLAYERS
    ):
        raise BadInput(
            f"start must list the stones of 1 to {MOST_PLAYERS} players, like (6, 4), not {start!r}."
        )
    rules = Rules(master=master, target=target, head_start=head_start, start=tuple(start or ()))
    if players is None:
        players = len(rules.start) or 4
    seated = tuple(map(watched, simulation.seat_players(players)))
    return Setting(seated, as_decks(decks), rules, bool(take_turns))


def _mention_idlers(setting: Setting) -> None:
    for player in setting.players:
        if isinstance(player.strategy, Watched) and player.strategy.advice:
            print(player.strategy.advice, file=sys.stderr)


def _run(setting: Setting, games: int, seed: int | None, *, rotate: bool, later: bool) -> Results:
    together = len(setting.players) if rotate else 1
    games = whole(games, "The number of games", 1, simulation.MOST_GAMES)
    games += -games % together
    totals = Results(setting, ())
    totals._run = GameRun(_games(setting, games, as_seed(seed), rotate), games, totals._so_far.add, together)
    if not later:
        totals._catch_up()
    return totals


def _games(setting: Setting, games: int, seed: int | None, rotate: bool) -> Iterator[Played]:
    try:
        yield from simulation.play_games(setting, games, seed, rotate=rotate)
    except RuntimeError as error:
        if isinstance(error.__cause__, StopIteration):  # from a strategy's `next()`
            shortened(error)
        raise
    _mention_idlers(setting)
