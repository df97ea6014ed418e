"""What many games add up to. Past the first `MOST_ROWS`, only tallies are kept, so memory stops growing."""

import warnings
from array import array
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import compress
from typing import Any

from dcode.core.treasure.simulation import Outcome, Played, Setting
from dcode.island.model.estimates import Estimate, mean, share
from dcode.island.model.stones_alone import WHOLE_WIN
from dcode.phrases import counted, listed
from dcode.ui.runs.run import Later

MOST_ROWS = 100_000
NOBODY = -1
RULINGS = {False: "the quickest, drawn at random", True: "the first from the dealer's left"}


class _Sums:
    """What is kept of the games so far."""

    def __init__(self, players: int) -> None:
        self.games = self.led = self.held_on = 0
        self.parts = [0] * players
        self.chests: Counter[int] = Counter()
        self.flips: Counter[int] = Counter()
        self.rows = array("b")  # end to end, a byte for each number: tuples would take far more room

    def add(self, played: Played) -> None:
        outcome, seating = played
        self.games += 1
        if self.games <= MOST_ROWS:
            row = _row(outcome, seating)
            if max(row) > 127 and self.rows.typecode == "b":
                self.rows = array("i", self.rows)
            self.rows.extend(row)
        self.chests[outcome.chests] += 1
        self.flips[outcome.flips] += 1
        self.led += outcome.halfway_leader is not None
        for seat in outcome.winners:
            part = WHOLE_WIN // len(outcome.winners)
            self.parts[seating[seat]] += part
            self.held_on += part * (seat == outcome.halfway_leader)


class Totals(Later):
    """The totals of a simulation. Lists are in the order that the players were given."""

    def __init__(self, setting: Setting, played: Iterable[Played]) -> None:
        self._setting = setting
        self.names = [player.name for player in setting.players]
        self._so_far = _Sums(len(self.names))
        for game in played:
            self._so_far.add(game)

    @property
    def _sums(self) -> _Sums:
        self._catch_up()
        return self._so_far

    @property
    def games(self) -> int:
        return self._sums.games

    def columns(self) -> dict[str, list[Any]]:
        """A row for each game, up to 100,000. `stones_1` and `win_1` belong to the first player listed."""
        if self.games > MOST_ROWS:
            warnings.warn(
                f"These columns hold the first {MOST_ROWS:,} of the {self.games:,} games. "
                "For more, run several simulations with different seeds.",
                stacklevel=2,
            )
        players = len(self.names)
        width = 5 + 2 * players
        dealer, leader, chests, flips, from_hand, *each = (
            self._sums.rows[n::width].tolist() for n in range(width)
        )
        stones, parts = each[:players], each[players:]
        return {
            "game": list(range(1, len(dealer) + 1)),
            "winner": [listed(compress(self.names, won)) for won in zip(*parts, strict=True)],
            "chests": chests,
            "flips": flips,
            "from_hand": from_hand,
            "dealer": [self.names[player] for player in dealer],
            "halfway_leader": ["" if player == NOBODY else self.names[player] for player in leader],
            **{f"stones_{n}": column for n, column in enumerate(stones, 1)},
            **{f"win_{n}": [part / WHOLE_WIN for part in column] for n, column in enumerate(parts, 1)},
        }

    @property
    def wins(self) -> list[float]:
        """How many games each player won. A shared win is split."""
        return [parts / WHOLE_WIN for parts in self._sums.parts]

    @property
    def shares(self) -> list[Estimate]:
        """Each player's share of the wins."""
        return [share(wins, self.games) for wins in self.wins]

    @property
    def chests(self) -> Estimate:
        """The mean number of chests opened in a game."""
        return mean(self._sums.chests)

    @property
    def flips(self) -> Estimate:
        """The mean number of cards turned over in a game."""
        return mean(self._sums.flips)

    @property
    def halfway(self) -> Estimate:
        """How often the player who led, when somebody first held half the stones needed, went on to win."""
        return share(self._sums.held_on / WHOLE_WIN, self._sums.led)

    @property
    def finding(self) -> str:
        """A verdict on the first player alone: hunting among them all would find false alarms."""
        first, fair = self.shares[0], 1 / len(self.names)
        name, start = self.names[0], f" from {self._score}" if self._score else ""
        if len(self.names) == 1:
            return f"A lone player opened {self.chests.value:.1f} chests on average{start}"
        if start:
            name = f"Starting{start}, {name}"
        if fair in first:
            return f"{name}: no clear difference from a fair share"
        return f"{name} wins clearly {'more' if first.value > fair else 'less'} than a fair share"

    @property
    def _score(self) -> str:
        """Where the games started, as in 6–4, if that was given."""
        start = self._setting.rules.start
        return counted(start[0], "stone") if len(start) == 1 else "–".join(map(str, start))

    @property
    def note(self) -> str:
        """What these figures rest on."""
        return joint_note([self])

    def __repr__(self) -> str:
        rows = [(f"{name} wins", part) for name, part in zip(self.names, self.shares, strict=True)]
        rows += [("Chests opened", self.chests), ("Cards turned", self.flips)]
        if self._sums.led and len(self.names) > 1:
            rows.append(("Halfway leader wins", self.halfway))
        width = max(len(label) for label, _ in rows)
        lines = (f"  {label:{width}}  {figure}" for label, figure in rows)
        return "\n".join([f"{counted(self.games, 'game')}. {self.finding}.", *lines, self.note])


def _row(outcome: Outcome, seating: list[int]) -> list[int]:
    """One game as whole numbers, by the players' places in the list and not by their seats."""
    seats = [seating.index(player) for player in range(len(seating))]
    leader = NOBODY if outcome.halfway_leader is None else seating[outcome.halfway_leader]
    stones = [outcome.stones[seat] for seat in seats]
    parts = [WHOLE_WIN // len(outcome.winners) * (seat in outcome.winners) for seat in seats]
    return [seating[0], leader, outcome.chests, outcome.flips, outcome.from_hand, *stones, *parts]


def starts(experiments: Mapping[str, Totals]) -> str:
    """Where the games started, for each experiment whose name does not say."""
    scores = {label: results._score for label, results in experiments.items()}
    unsaid = {label: score for label, score in scores.items() if score not in label.replace("-", "–")}
    if unsaid and len(set(scores.values())) == 1:
        return f"All the games started from {next(iter(unsaid.values()))}."
    return " ".join(f"“{label}” started from {score}." for label, score in unsaid.items())


def against_fair(experiments: Mapping[str, Totals]) -> str:
    """In which experiments the first player clearly wins more, or less, than a fair share."""
    gaps = {}
    for label, results in experiments.items():
        fair = 1 / len(results.names)
        gaps[label] = results.shares[0] - Estimate(fair, fair, fair)
    return _verdict(gaps, "a fair share")


def against_first(rows: dict[str, Estimate]) -> str:
    """Which of several separate experiments clearly differ from the first."""
    (first, base), *others = rows.items()
    return _verdict({label: figure - base for label, figure in others}, f"“{first}”")


def _verdict(gaps: dict[str, Estimate], base: str) -> str:
    above = listed([f"“{label}”" for label, gap in gaps.items() if gap.low > 0])
    below = listed([f"“{label}”" for label, gap in gaps.items() if gap.high < 0])
    if above and below:
        return f"Clearly above {base}: {above}. Clearly below: {below}"
    if above or below:
        return f"Clearly {'above' if above else 'below'} {base}: {above or below}"
    return f"No clear difference from {base}"


def joint_note(experiments: Collection[Totals]) -> str:
    """What some experiments rest on: their decks, and the ruling on who goes first."""
    settings = [experiment._setting for experiment in experiments]
    mixes = sorted({setting.decks.note for setting in settings})
    mix = mixes[0] if len(mixes) == 1 else "This uses our assumed mix of cards, and other mixes."
    rulings = sorted({RULINGS[setting.take_turns] for setting in settings})
    return f"{mix}\nIt rests on our ruling for who goes first: {', or '.join(rulings)}."
