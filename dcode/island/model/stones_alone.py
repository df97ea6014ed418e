"""Who wins from a score, if only stones count and each goes to each player with equal chance."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb, factorial, prod

Score = tuple[int, ...]

WHOLE_WIN = 60  # splits exactly between 1, 2, 3, 4 or 5 winners
MOST_STEPS = 3_000_000  # about two seconds


def split_win(score: Sequence[int]) -> list[int]:
    """Each seat's parts of a win, if the game ends here: most stones wins, and a tie is shared."""
    most = max(score)
    return [WHOLE_WIN // score.count(most) * (stones == most) for stones in score]


class StonesAlone:
    """Pascal's recursion. It remembers every score that it meets, so a second question is quick."""

    def __init__(self, target: int) -> None:
        self.target = target
        # Seats are alike, so scores are kept sorted. Fractions are slow, so each holds the parts of a win
        # added up over every way to hand out the stones that are left.
        self._parts: dict[tuple[Score, int], list[int]] = {}

    def can_count(self, score: Sequence[int], left: int) -> bool:
        """Whether `chances` would be quick: the scores met so far, and a limit on those to come, are few."""
        players, most = len(score), min(self.target, max(score) + left)
        by_seat = prod(min(self.target - stones, left) + 1 for stones in score)
        by_range = comb(most - min(score) + players, players)
        by_total = comb(sum(score) + left + comb(players + 1, 2), players) // factorial(players)
        to_come = min(by_seat, by_range, by_total, comb(left + players, players))
        return (len(self._parts) + to_come) * (players**2 + 8) <= MOST_STEPS

    def chances(self, score: Sequence[int], left: int) -> list[Fraction]:
        """Each seat's share of the win, with `left` stones still in the chests."""
        start = tuple(sorted(score))
        waiting = [(start, left)]  # a list of our own, since a long game is too deep for Python's stack
        while waiting:
            if waiting[-1] in self._parts:
                waiting.pop()
            else:
                waiting += self._work_out(*waiting[-1])
        parts, whole = self._parts[start, left], WHOLE_WIN * len(score) ** left
        return [Fraction(parts[start.index(stones)], whole) for stones in score]

    def _work_out(self, score: Score, left: int) -> list[tuple[Score, int]]:
        """Settle one score, or else give the scores that must be settled before it."""
        if not left or score[-1] >= self.target:
            self._parts[score, left] = [part * len(score) ** left for part in split_win(score)]
            return []
        # Of players who are level, the last stands for them all, which keeps the score sorted.
        finders = {stones: seat for seat, stones in enumerate(score)}
        after = {s: ((*score[:s], score[s] + 1, *score[s + 1 :]), left - 1) for s in finders.values()}
        if unknown := [position for position in after.values() if position not in self._parts]:
            return unknown
        parts = [0] * len(score)
        for seat, stones in enumerate(score):
            theirs = self._parts[after[last := finders[stones]]].copy()
            theirs[seat], theirs[last] = theirs[last], theirs[seat]
            parts = [mine + more for mine, more in zip(parts, theirs, strict=True)]
        self._parts[score, left] = parts
        return []
