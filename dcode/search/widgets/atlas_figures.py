"""Many cards at once: a census, its atlas, and a plot of any two measures."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from numbers import Real

from dcode.core.puzzle.card import Card
from dcode.errors import FORGOT_RETURN, BadInput, their_code
from dcode.phrases import capital, school
from dcode.search.draw.atlas_pictures import atlas_sheet, census_sheet, plot_sheet
from dcode.search.model import captions, picture_columns
from dcode.search.model.census import Entry, take_census, totals
from dcode.search.widgets.card_parts import card_pane, card_slider, chart_pane
from dcode.ui.kit.figure import Figure
from dcode.ui.kit.scene import Button, Pane, Scene, main_width

Measure = Callable[[Card], float]


class Census(Figure):
    """`tallies[k]` counts the cards with k clues. `examples` are the shortest with one solution."""

    label = "A census of cards"

    def __init__(
        self, calculations: Iterable[str] | None, clues: Iterable[str] | None, most: int, sides: int | None
    ) -> None:
        self._entries, self._clues = take_census(calculations, clues, most, sides)
        self.tallies = totals(self._entries)
        self.examples = [entry.example for entry in self._entries if entry.example]
        super().__init__()

    def columns(self) -> picture_columns.Columns:
        """A row for each number of clues."""
        return picture_columns.of_census(self._entries)

    def scene(self, width: int) -> Scene:
        return Scene(Pane(census_sheet(self._entries, self._clues, width)))


class Atlas(Figure):
    label = "The fewest clues"

    def __init__(self, census: Census) -> None:
        if not isinstance(census, Census):
            raise BadInput("An atlas is drawn from a census: search.atlas(search.census()).")
        self._entries: list[Entry] = census._entries
        self._chosen = max(range(len(self._entries)), key=lambda i: self._entries[i].fewest or 0)
        super().__init__()

    def columns(self) -> picture_columns.Columns:
        """A row for each calculation."""
        return picture_columns.of_atlas(self._entries)

    def still_scene(self) -> Scene:
        return Scene(Pane(atlas_sheet(self._entries)))

    def scene(self, width: int) -> Scene:
        sheet, entry = atlas_sheet(self._entries, main_width(width)), self._entries[self._chosen]
        tiles = [
            Button(
                school(self._entries[i].card), partial(self._choose, i), box=box, pressed=i == self._chosen
            )
            for i, box in sheet.boxes.items()
        ]
        caption = captions.shortest(entry)
        return Scene(Pane(sheet, tiles), caption=caption, side=card_pane(entry.example or entry.card))

    def _choose(self, index: int) -> None:
        self._chosen = index


def _name(measure: Measure) -> str:
    if not callable(measure):
        raise BadInput("A measure is a function that takes a card and returns a number.")
    return capital(
        getattr(measure, "__name__", "<lambda>").replace("<lambda>", "your measure").replace("_", " ")
    )


def _take(measure: Measure, card: Card) -> float:
    with their_code():
        value: object = measure(card)
    if value is None:
        raise BadInput(f"“{_name(measure)}” gave None for {card}, not an ordinary number. {FORGOT_RETURN}")
    if not isinstance(value, Real) or not abs(value) < 1e100:  # type: ignore[operator]
        raise BadInput(
            f"“{_name(measure)}” gave {value!r} for {card}. A measure must return an ordinary number."
        )
    return round(float(value), 12)


class Plot(Figure):
    label = "A plot of cards"

    def __init__(self, across: Measure, up: Measure, cards: Sequence[Card]) -> None:
        self._names = _name(across), _name(up)
        self._cards = cards
        self._points = [(_take(across, card), _take(up, card)) for card in cards]
        self._chosen = max(range(len(cards)), key=lambda i: self._points[i][1])
        super().__init__()

    def columns(self) -> picture_columns.Columns:
        """A row for each card."""
        return picture_columns.of_plot(self._cards, self._points)

    def still_scene(self) -> Scene:
        return Scene(Pane(plot_sheet(self._cards, self._names, self._points)))

    def scene(self, width: int) -> Scene:
        sheet = plot_sheet(self._cards, self._names, self._points, main_width(width))
        measured = zip(self._names, self._points[self._chosen], strict=True)
        return Scene(
            chart_pane(sheet, self._cards, self._chosen, self._choose),
            caption=" ".join(
                f"{name}:\N{NO-BREAK SPACE}{round(value, 3):,.10g}." for name, value in measured
            ),
            slider=card_slider(self._cards, self._chosen, self._choose),
            side=card_pane(self._cards[self._chosen]),
        )

    def _choose(self, index: int) -> None:
        self._chosen = index
