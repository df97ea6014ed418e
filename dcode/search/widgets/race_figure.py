"""The race between searches, on one card or on many."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate

from dcode.core.puzzle.card import Card
from dcode.errors import BadInput
from dcode.search.draw.race_pictures import lanes, season
from dcode.search.model import picture_columns
from dcode.search.model.places import Search
from dcode.search.model.race import METHODS, enter, race
from dcode.search.widgets.card_parts import card_slider, chart_pane
from dcode.ui.kit.figure import Figure
from dcode.ui.kit.scene import Button, Buttons, Pane, Scene, choices

MOST_ENTRANTS = 3
MOST_ROLLS = 1_200_000  # of the coloured dice, on all the cards together: a race's time goes by these


class SearchRace(Figure):
    label = "The race"

    def __init__(
        self, cards: Sequence[Card], mine: Mapping[str, Search], order: Iterable[str] | None = None
    ) -> None:
        if len(mine) > MOST_ENTRANTS:
            raise BadInput(f"A race has room for {MOST_ENTRANTS} searches of your own.")
        if taken := [name for name in mine if name in METHODS.values()]:
            raise BadInput(f"“{taken[0]}” is in the race already. Give your search another name.")
        rolls = accumulate(card.sides ** len(card.squares) for card in cards)
        if (room := sum(so_far <= MOST_ROLLS for so_far in rolls)) < len(cards):
            raise BadInput(f"With dice this big, a race has time for only the first {room} of these cards.")
        self._cards, self._chosen, self._log, self._starts = cards, len(cards) - 1, True, 0
        self._races = [
            [
                *race(card, order).values(),
                *(enter(name, search, card, order) for name, search in mine.items()),
            ]
            for card in cards
        ]
        super().__init__()

    def columns(self) -> picture_columns.Columns:
        """A row for each search on each card."""
        return picture_columns.of_races(self._cards, self._races)

    def still_scene(self) -> Scene:
        return Scene(
            Pane(season(self._cards, self._races) if len(self._cards) > 1 else lanes(self._races[0]))
        )

    def scene(self, width: int) -> Scene:
        cards, chosen, many = self._cards, self._chosen, len(self._cards) > 1
        sheet = lanes(self._races[chosen], log=self._log, width=width, card=cards[chosen] if many else None)
        sheet.add(f"<!-- {self._starts} -->")  # a changed picture is drawn afresh, so its lanes set off again
        scales = choices({True: "Log scale", False: "True scale"}, self._log, self._scale)
        return Scene(
            Pane(sheet),
            rows=[Buttons("Race", [Button("Race again", self._again), *scales])],
            top=chart_pane(season(cards, self._races, width), cards, chosen, self._choose) if many else None,
            slider=card_slider(cards, chosen, self._choose) if many else None,
            news=sheet.words,
        )

    def _again(self) -> None:
        self._starts += 1

    def _scale(self, log: bool) -> None:
        self._log = log

    def _choose(self, index: int) -> None:
        self._chosen = index
