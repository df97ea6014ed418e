"""The race between searches, on one card or on many."""

from collections.abc import Iterable, Mapping, Sequence

from dcode.core.puzzle.card import Card
from dcode.errors import BadInput
from dcode.search.draw.race_pictures import lanes, season
from dcode.search.model.places import Search
from dcode.search.model.race import METHODS, enter, race
from dcode.search.widgets.figure import Figure, button, card_slider, card_spots, group, pane, within
from dcode.ui.base import gesture
from dcode.ui.kit.sheet import Sheet

MOST_ENTRANTS = 3


class SearchRace(Figure):
    label = "The race"

    def __init__(
        self, cards: Sequence[Card], mine: Mapping[str, Search], order: Iterable[str] | None = None
    ) -> None:
        if len(mine) > MOST_ENTRANTS:
            raise BadInput(f"A race has room for {MOST_ENTRANTS} searches of your own.")
        if taken := [name for name in mine if name in METHODS.values()]:
            raise BadInput(f"“{taken[0]}” is in the race already. Give your search another name.")
        self._cards, self._chosen, self._log, self._starts = cards, len(cards) - 1, True, 0
        self._races = [
            [
                *race(card, order).values(),
                *(enter(name, search, card, order) for name, search in mine.items()),
            ]
            for card in cards
        ]
        super().__init__()

    def _sheets(self) -> list[Sheet]:
        return [season(self._cards, self._races) if len(self._cards) > 1 else lanes(self._races[0])]

    def _draw(self) -> None:
        many, card = len(self._cards) > 1, self._cards[self._chosen]
        if many:
            chart = season(self._cards, self._races, self.room)
            self.top = pane(chart, card_spots(chart, self._cards, self._chosen))
        sheet = lanes(self._races[self._chosen], log=self._log, width=self.room, card=card if many else None)
        self.main = pane(sheet, starts=self._starts)
        scales = (
            button(name, "scale", log=log, look={"pressed": log == self._log})
            for name, log in (("Log scale", True), ("True scale", False))
        )
        self.state = {
            "controls": [group("Race", button("Race again", "again"), *scales)],
            "slider": card_slider(self._cards, self._chosen) if many else None,
            "news": sheet.words,
        }

    @gesture
    def again(self) -> None:
        self._starts += 1  # a changed pane is drawn afresh, and its lanes set off again
        self._draw()

    @gesture
    def scale(self, log: bool) -> None:
        self._log = bool(log)
        self._draw()

    @gesture
    def seek(self, value: int) -> None:
        self._chosen = within(value, 0, len(self._cards) - 1)
        self._draw()
