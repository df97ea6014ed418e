"""Games that are played a few at a time, and the results that wait for them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from time import monotonic
from typing import Any, Generic, TypeVar

from dcode.errors import BadInput
from dcode.ui.runs.waiting import progress_bar

T = TypeVar("T")

SLICE = 0.08  # seconds of play for each tick, and so about the longest that another widget waits
INTERRUPTED = "This was interrupted. To start afresh, run the cells again from the one that sets it up."


def a_slice() -> Iterator[None]:
    """To loop over: once at least, and then until a tick's time is up."""
    end = monotonic() + SLICE
    yield
    while monotonic() < end:
        yield


class GameRun(Generic[T]):
    """Hands each of `total` games to `keep`. They come from one iterator, so slicing changes none of them."""

    def __init__(
        self, games: Iterator[T], total: int, keep: Callable[[T], object], together: int = 1
    ) -> None:
        self._games, self._keep = games, keep
        self._error: Exception | None = None
        self.total, self.together, self.done = total, together, 0
        self.stopped = False  # by the pupil, in any of the widgets that wait for it
        self.held = False  # while a widget reports on the games so far

    @property
    def finished(self) -> bool:
        return self.done == self.total

    def step(self) -> None:
        """Play the fewest games that belong `together`, such as one turn round a tournament's seats."""
        if self._error:
            raise self._error
        try:
            for _ in range(self.together):
                self._keep(next(self._games))
                self.done += 1
            if self.finished:
                next(self._games, None)  # lets the iterator say its last word
        except BaseException as error:  # the iterator is spent, and half a run must not pass for a whole one
            self._error = error if isinstance(error, Exception) else BadInput(INTERRUPTED)
            raise

    def finish(self) -> None:
        if not self.held and not self.finished:
            with progress_bar(self.total) as show:
                while not self.finished:
                    self.step()
                    show(self.done)


class Later:
    """Results whose games may not all be played yet. Reading any figure plays the rest first."""

    _run: GameRun[Any] | None = None

    @property
    def _cut_short(self) -> str:
        """To add to a name, in a report on a run that was stopped."""
        run = self._run
        return f" (only {run.done:,} played)" if run and run.held and not run.finished else ""

    def _catch_up(self) -> None:
        if self._run:
            self._run.finish()

    def __getstate__(self) -> dict[str, Any]:
        """A copy has all the games, since a run cannot be copied."""
        self._catch_up()
        return vars(self) | {"_run": None}


class Repeats(Later, Sequence[T]):
    """What a function returned for each game. Use it as you would a list."""

    def __init__(self, games: Iterator[T], total: int) -> None:
        self._kept: list[T] = []
        self._run = GameRun(games, total, self._kept.append)

    def __len__(self) -> int:
        self._catch_up()
        return len(self._kept)

    def __getitem__(self, index: Any) -> Any:
        self._catch_up()
        return self._kept[index]

    def __iter__(self) -> Iterator[T]:
        self._catch_up()
        return iter(self._kept)

    def __repr__(self) -> str:
        return f"{len(self):,} games: [{', '.join(map(repr, self[:3]))}{', …' * (len(self) > 3)}]"


def runs_of(results: Iterable[object]) -> list[GameRun[Any]]:
    """The runs behind some results, or behind lists and dictionaries of them, each once."""
    runs = []
    for given in results:
        group = list(given.values()) if isinstance(given, Mapping) else given
        for one in group if isinstance(group, list | tuple) else [group]:
            if not isinstance(one, Later):
                raise BadInput(
                    f"lesson.later waits for simulations, and this is a {type(one).__name__}. "
                    "To wait only for the screen, write @lesson.later() with empty brackets."
                )
            runs += [one._run] if one._run else []
    return list(dict.fromkeys(runs))
