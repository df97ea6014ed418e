"""The one chart: a guess, the class's tally, ever more trials, and the exact answer over them all."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Any

from dcode.core.treasure.decks import whole
from dcode.errors import BadInput, plain_words
from dcode.files import progress
from dcode.odds.draw.chart_columns import columns
from dcode.odds.draw.chart_picture import chart_svg, pieces
from dcode.odds.model import chart_words
from dcode.odds.model.trials import BIGGEST, ENOUGH, Answer, Experiment, Trial, TrialTally, tally_columns
from dcode.odds.widgets.chart_keys import chart_key
from dcode.odds.widgets.class_trials import kept_trials, saved_guess, saved_tally
from dcode.odds.widgets.tallies import as_text, check_likely, read_count, read_results
from dcode.phrases import counted
from dcode.ui.base import Widget, gesture
from dcode.ui.kept import Kept
from dcode.ui.kit import svg
from dcode.ui.kit.charts import Scale, round_step
from dcode.ui.runs.run import a_slice

MOST_EARLIER = 30
MOST_BOXES = 6  # with more outcomes than this, a class types its results as a list
LONGEST_SAVED = 200


@dataclass
class TrialRun:
    """The latest run of one size, and where the runs before it ended."""

    rng: Random
    tally: TrialTally = field(default_factory=TrialTally)
    earlier: list[float] = field(default_factory=list)
    number: int = 0


class TrialChart(Widget):
    script = "odds/widgets/chart.js"
    label = "Chart of trials"

    def __init__(
        self,
        question: str,
        trial: Trial,
        *,
        exact: Answer | None = None,
        fair: Answer | None = None,
        outcomes: Iterable[str] | None = None,
        label: str = "",
        unit: str = "trial",
        note: str | bool = "",
        seed: int | None = None,
        most: int = 10_000,
        start: int = 0,
        id: str | None = None,
    ) -> None:
        if not isinstance(question, str):
            raise BadInput('The question comes first, in quotes: odds.chart("Is it a stone?", trial).')
        if exact is not None and fair is not None:
            raise BadInput("Give an exact answer or a fair one, not both.")
        known = exact if fair is None else fair
        self._experiment = experiment = Experiment(trial, outcomes, known)
        self._known = None if known is None else experiment.chances(known)
        self._fair, self._revealed = fair is not None, False
        self._exact_name = chart_words.FAIR if self._fair else chart_words.EXACT
        self._question, self._axis, self._unit = question, str(label), str(unit)
        cards = "" if note is False else getattr(exact, "note", "")
        own = "" if isinstance(note, bool) else str(note)
        self._note = own if cards in own else f"{own} {cards}".strip()
        whole(most, "The most trials", 1, BIGGEST)
        self._sizes = [*(size for size in (1, 10, 100) if size < most), most]
        self._key = chart_key(id, question)
        self._runs: dict[int, TrialRun] = {}
        self._latest = 0
        self._guess: float | None = None
        self._tally, self._notice = TrialTally(), ""
        self._undo: deque[TrialTally] = deque(maxlen=20)
        self._long_tally, self._owner = Kept(f"{self._key}-tally"), progress.pupil()
        self._seen = set() if experiment.names else self._likely_numbers()  # by the computer, never a tally
        self._led, self._pool = False, TrialTally()
        self._pools = (
            seed is None and progress.is_shared()
        )  # with a seed, a class would pool one run 30 times
        self._seed = seed or 0
        for size in self._sizes:
            if size <= whole(start, "The number of trials at the start", 0, BIGGEST):
                self._begin(size)
                while self._runs[size].tally.trials < size:
                    self._work(size)
        self._first, self._opening = self._view(), (deepcopy(self._runs), self._latest)
        # Without a seed, each pupil's runs differ, as their own deals would.
        self._seed = Random().getrandbits(64) if seed is None else seed
        super().__init__(keep_as=self._key)
        self._restore()
        progress.watch(self._restore)

    def still(self) -> svg.Bundle:
        alt = chart_words.chart_alt(self._question, self._note)
        return svg.still(chart_svg(self._first, alt), alt)

    def to_save(self) -> str:
        return chart_svg(self._view(), chart_words.chart_alt(self._question, self._note))

    def item(self) -> dict[str, Any] | None:
        about = {"question": self._question, "names": list(self._experiment.names), "axis": self._axis}
        return {"kind": "chart", "key": self._key, "unit": self._unit, **about}

    def columns(self) -> dict[str, list[Any]]:
        """A row for each outcome of each tally, and of the latest run of each size, as the chart stands."""
        runs = [(counted(size, self._unit), self._runs[size].tally) for size in sorted(self._runs)]
        tallies = [(self._tally_name, self._tally), ("Our class", self._pool), *runs]
        return tally_columns(tallies, self._experiment.names)

    @gesture
    def guess(self, value: float) -> None:
        scale = self._scale()
        if not isinstance(value, int | float) or not scale.low <= value <= scale.high:
            raise BadInput("Slide your guess along the line.")
        self._guess = value
        self._notice = progress.save_exercise(f"{self._key}-guess", answer=f"{value:g}")
        self.state = self._view()

    @gesture
    def tally(self, counts: list[str] | None = None, results: str = "") -> None:
        """Take the class's tally: a count for each box, or a list of results."""
        if counts is not None:
            pairs = [(index, read_count(count.strip() or "0")) for index, count in enumerate(counts)]
            if len(pairs) != len(boxes := self._boxes()):
                raise BadInput("Type one count in each box.")
            pairs = pairs if self._experiment.names else [(boxes[index], count) for index, count in pairs]
        else:
            pairs = read_results(results)
        tally = self._tally_of(pairs)
        if not self._experiment.names and (self._fair or not self._known):
            check_likely(tally.counts, self._seen)
        if tally != self._tally:
            self._undo.append(self._tally)
            self._plot(tally)

    @gesture
    def clear_tally(self) -> None:
        self.tally(results="")

    @gesture
    def undo_tally(self) -> None:
        if self._undo:
            self._plot(self._undo.pop())

    @gesture
    def run(self, size: int) -> None:
        """Start a fresh run. The browser asks for `more` until it is done."""
        if size not in self._sizes:
            raise BadInput("Choose one of the buttons.")
        self._begin(size)
        self.more(size)

    @gesture
    def more(self, size: int) -> None:
        if (run := self._runs.get(size)) and run.tally.trials < size:
            try:
                self._work(size)
                if self._pools and run.tally.trials == size:
                    self._keep(run.tally)
            except Exception as error:
                if not plain_words(error):
                    raise
                raise BadInput(f"The trial stopped with an error.\n{plain_words(error)}") from error
            finally:
                self.state = self._view()

    @gesture
    def reveal(self) -> None:
        self._revealed = not self._revealed
        self.state = self._view()

    @gesture
    def pool(self, tally: Any = None) -> None:
        """A teacher leads this class, and may have shown it everyone's trials."""
        self._led, self._pool = True, TrialTally.from_json(tally, self._experiment.names)
        self.state = self._view()

    # Running trials.

    def _keep(self, tally: TrialTally) -> None:
        kept = kept_trials(self._key)
        total = TrialTally.from_json(kept.read(), self._experiment.names)
        total.join(tally)
        kept.write(total.to_json())

    def _likely_numbers(self) -> set[int]:
        """Enough to choose an axis by. Outcomes too rare to see would only squash the rest."""
        if self._known:
            biggest = max(self._known.values())
            return {value for value, chance in self._known.items() if chance >= biggest / 2000}
        rng = Random(0)
        return {value for _ in range(ENOUGH) for value in self._experiment.run(rng)}

    def _begin(self, size: int) -> None:
        old = self._runs.get(size)
        number = old.number + 1 if old else 0
        run = self._runs[size] = TrialRun(Random(f"{self._seed} {size} {number}"), number=number)
        if old:
            done = [self._experiment.estimate(old.tally).value] if old.tally.trials == size else []
            run.earlier = (old.earlier + done)[-MOST_EARLIER:]

    def _work(self, size: int) -> None:
        run = self._runs[size]
        self._latest = size
        for _ in a_slice():
            if run.tally.trials >= size:
                break
            run.tally.add(self._experiment.run(run.rng))

    # The class's tally. It is kept as "outcome*count ...", where a name is known by its place.

    def _boxes(self) -> list[Any]:
        numbers = sorted(self._known or ())
        return list(self._experiment.names) or (numbers if len(numbers) <= MOST_BOXES else [])

    def _tally_of(self, pairs: list[tuple[int, int]]) -> TrialTally:
        tally, names = TrialTally(), self._experiment.names
        for value, count in pairs:
            if names and not 0 <= value < len(names):
                raise BadInput("Type one count in each box.")
            if not names and self._known and not self._fair and value not in self._known:
                raise BadInput(f"A result of {value} cannot happen here. Check it, and type it again.")
            if count:
                tally.add({names[value] if names else value: 1}, count)
        return tally

    def _pairs(self) -> list[tuple[int, int]]:
        names, counts = self._experiment.names, self._tally.counts
        return sorted((names.index(key) if names else key, int(count)) for key, count in counts.items())

    def _plot(self, tally: TrialTally) -> None:
        self._tally = tally
        text = as_text(self._pairs())
        fits = len(text) <= LONGEST_SAVED  # as an answer
        self._notice = progress.save_exercise(f"{self._key}-tally", answer=text if fits and text else " ")
        if not fits or self._long_tally.read():
            self._long_tally.write(None if fits else {"results": text})
        self.state = self._view()

    def _restore(self) -> None:
        if self._owner and self._owner != progress.pupil():  # the next pupil guesses before they see
            (self._runs, self._latest), self._revealed = deepcopy(self._opening), False
        self._owner, self._notice = progress.pupil(), ""
        self._undo.clear()
        saved = progress.current()
        self._guess, self._tally = saved_guess(self._key, saved), TrialTally()
        with suppress(ValueError):  # the chart may have been changed since
            self._tally = self._tally_of(saved_tally(self._key, saved))
        self.state = self._view()

    # What to draw.

    @property
    def _tally_name(self) -> str:
        return "My tally" if self._led else "Our class"

    def _scale(self) -> Scale:
        if self._experiment.names:
            return Scale.of_chances()
        return Scale.round(min(numbers := self._numbers()), max(numbers))

    def _numbers(self) -> set[int]:
        """All that the axes must hold. A tally that is taken back leaves no trace."""
        for run in self._runs.values():
            self._seen.update(run.tally.counts)
        return self._seen | set(self._tally.counts) | set(self._pool.counts)

    def _row(self, name: str, tally: TrialTally, scale: Scale) -> dict[str, Any]:
        row: dict[str, Any] = {"name": name, "done": tally.trials, "at": None, "words": "", "detail": ""}
        if tally.trials:
            names, found = self._experiment.names, self._experiment.estimate(tally)
            sure = tally.trials >= ENOUGH
            row["at"] = scale.place(found.value)
            row["interval"] = [scale.place(found.low), scale.place(found.high)] if sure else None
            row["words"], row["detail"] = chart_words.result(found, tally, names, sure)
        return row

    def _view(self) -> dict[str, Any]:
        names, scale = self._experiment.names, self._scale()
        known = self._known if self._revealed or self._fair else None
        figure = self._experiment.figure(known) if known else None
        rows = []
        for size in self._sizes:
            run = self._runs.get(size) or TrialRun(Random(0))
            row = self._row(counted(size, self._unit), run.tally, scale)
            if not names and 0 < run.tally.trials < size:
                row["detail"] = f"{run.tally.trials:,} so far"
            rows.append(row | {"size": size, "earlier": [scale.place(value) for value in run.earlier]})
        ours, boxes = self._row(self._tally_name, self._tally, scale), self._boxes()
        pooled = self._row("Our class", self._pool, scale) if self._pool.trials else None
        nudge = 0.01 if names else round_step((scale.high - scale.low) / 100)
        view = {
            "question": self._question,
            "chance": bool(names),
            "measure": chart_words.measure(names, self._axis),
            "scale": {"low": scale.low, "high": scale.high, "nudge": nudge, "ticks": scale.ticks},
            "guess": self._guess,
            "class": ours,
            "pooled": pooled,
            "boxes": [[str(box), int(self._tally.counts.get(box, 0))] for box in boxes],
            "results": " ".join(f"{value}×{n}" if n > 1 else str(value) for value, n in self._pairs()),
            "can_undo": bool(self._undo),
            "owner": self._owner,
            "rows": rows,
            "exact": None if figure is None else scale.place(float(figure)),
            "exact_name": self._exact_name,
            "exact_words": "" if figure is None else chart_words.amount(float(figure), bool(names)),
            "can_reveal": self._known is not None and not self._fair,
            "finding": self._finding(figure),
            "columns": None if self._experiment.yes_or_no else self._bars(known),
            "note": self._note,
            "small_print": chart_words.small_print(
                self._note,
                brackets=any(row.get("interval") for row in (ours, pooled or {}, *rows)),
                rings=any(row["earlier"] for row in rows),
            ),
            "notice": self._notice,
        }
        return view | {"pieces": pieces(view)}

    def _bars(self, known: dict[Any, Fraction] | None) -> dict[str, Any]:
        latest = self._runs[self._latest].tally if self._latest else TrialTally()
        ours, called = (self._pool, "Our class") if self._pool.trials else (self._tally, self._tally_name)
        series = {
            "simulated": latest.trials and counted(latest.trials, self._unit),
            "ours": ours.trials and called,
            "exact": known and self._exact_name,
        }
        return columns(self._experiment.names or self._numbers(), latest, ours, known) | {
            "axis": self._axis or "Outcome",
            "series": {kind: name for kind, name in series.items() if name},
        }

    def _finding(self, figure: Any) -> str:
        best = max(
            (run.tally for run in self._runs.values()), key=lambda tally: tally.trials, default=TrialTally()
        )
        found = self._experiment.estimate(best) if best.trials >= ENOUGH else None
        chance, many = bool(self._experiment.names), counted(best.trials, self._unit)
        if self._known is None:
            return chart_words.no_exact(found, chance, many)
        if figure is None:
            return ""
        return (chart_words.fairness if self._fair else chart_words.exactly)(figure, found, chance, many)
