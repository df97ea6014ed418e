"""What many games add up to. Only tallies are kept, so memory does not grow with the games."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from dcode.core.treasure.simulation import Played, Setting
from dcode.island.model.estimates import Estimate, mean, share
from dcode.phrases import counted, listed

WHOLE_WIN = 60  # splits exactly between 1, 2, 3, 4 or 5 winners
RULINGS = {False: "the quickest, drawn at random", True: "the first from the dealer's left"}


class Totals:
    """The totals of a simulation. Lists are in the order that the players were given."""

    def __init__(self, setting: Setting, played: Iterable[Played]) -> None:
        self._setting = setting
        self.names = [player.name for player in setting.players]
        self.games = 0
        self._parts = [0] * len(self.names)
        self._chests: Counter[int] = Counter()
        self._flips: Counter[int] = Counter()
        self._led = self._held_on = 0
        for outcome, seating in played:
            self.games += 1
            self._chests[outcome.chests] += 1
            self._flips[outcome.flips] += 1
            self._led += outcome.halfway_leader is not None
            for seat in outcome.winners:
                part = WHOLE_WIN // len(outcome.winners)
                self._parts[seating[seat]] += part
                self._held_on += part * (seat == outcome.halfway_leader)

    @property
    def wins(self) -> list[float]:
        """How many games each player won. A shared win is split."""
        return [parts / WHOLE_WIN for parts in self._parts]

    @property
    def shares(self) -> list[Estimate]:
        """Each player's share of the wins."""
        return [share(wins, self.games) for wins in self.wins]

    @property
    def chests(self) -> Estimate:
        """The mean number of chests opened in a game."""
        return mean(self._chests)

    @property
    def flips(self) -> Estimate:
        """The mean number of cards turned over in a game."""
        return mean(self._flips)

    @property
    def halfway(self) -> Estimate:
        """How often the first player to hold half the stones needed went on to win."""
        return share(self._held_on / WHOLE_WIN, self._led)

    @property
    def finding(self) -> str:
        """A verdict on the first player alone: hunting among them all would find false alarms."""
        first, fair = self.shares[0], 1 / len(self.names)
        if len(self.names) == 1:
            return f"A lone player opened {self.chests.value:.1f} chests on average"
        if fair in first:
            return f"{self.names[0]}: no clear difference from a fair share"
        return f"{self.names[0]} wins clearly {'more' if first.value > fair else 'less'} than a fair share"

    @property
    def note(self) -> str:
        """What these figures rest on."""
        return joint_note([self])

    def __repr__(self) -> str:
        rows = [(f"{name} wins", part) for name, part in zip(self.names, self.shares, strict=True)]
        rows += [("Chests opened", self.chests), ("Cards turned", self.flips)]
        if self._led and len(self.names) > 1:
            rows.append(("Halfway leader wins", self.halfway))
        width = max(len(label) for label, _ in rows)
        lines = (f"  {label:{width}}  {figure}" for label, figure in rows)
        return "\n".join([f"{counted(self.games, 'game')}. {self.finding}.", *lines, self.note])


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
