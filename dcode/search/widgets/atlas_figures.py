"""Many cards at once: a census, its atlas, and a plot of any two measures."""

from collections.abc import Callable, Iterable, Sequence
from numbers import Real

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.solver import solve
from dcode.errors import FORGOT_RETURN, BadInput, their_code
from dcode.phrases import capital, school
from dcode.search.draw.atlas_pictures import atlas_sheet, census_sheet, plot_sheet
from dcode.search.model import captions
from dcode.search.model.census import Entry, take_census, totals
from dcode.search.widgets.figure import Figure, card_picture, card_slider, card_spots, pane, spot, within
from dcode.ui.base import gesture
from dcode.ui.kit.sheet import Sheet

Measure = Callable[[Card], float]


class Census(Figure):
    """`tallies[k]` counts the cards with k clues. `examples` are the shortest with one solution."""

    label = "A census of cards"

    def __init__(self, calculations: Iterable[str], clues: Iterable[str], most: int) -> None:
        self._entries, self._clues = take_census(calculations, clues, most)
        self.tallies = totals(self._entries)
        self.examples = [entry.example for entry in self._entries if entry.example]
        super().__init__()

    def _sheets(self) -> list[Sheet]:
        return [census_sheet(self._entries, self._clues)]

    def _draw(self) -> None:
        self.main = pane(census_sheet(self._entries, self._clues, self.room))


class Atlas(Figure):
    label = "The fewest clues"

    def __init__(self, census: Census) -> None:
        if not isinstance(census, Census):
            raise BadInput("An atlas is drawn from a census: search.atlas(search.census()).")
        self._entries: list[Entry] = census._entries
        self._chosen = max(range(len(self._entries)), key=lambda i: self._entries[i].fewest or 0)
        super().__init__()

    def _sheets(self) -> list[Sheet]:
        return [atlas_sheet(self._entries)]

    def _draw(self) -> None:
        sheet, entry = atlas_sheet(self._entries, self._main_width()), self._entries[self._chosen]
        tiles = [
            spot(box, school(self._entries[i].card), "choose", index=i, look={"pressed": i == self._chosen})
            for i, box in sheet.boxes.items()
        ]
        self.main = pane(sheet, tiles)
        self.state = {
            "card": card_picture(entry.example or entry.card),
            "beside": self._beside(),
            "caption": captions.shortest(entry, solve(entry.card).count),
        }

    @gesture
    def choose(self, index: int) -> None:
        self._chosen = within(index, 0, len(self._entries) - 1)
        self._draw()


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

    def _sheets(self) -> list[Sheet]:
        return [plot_sheet(self._cards, self._names, self._points)]

    def _draw(self) -> None:
        sheet = plot_sheet(self._cards, self._names, self._points, self._main_width())
        self.main = pane(sheet, card_spots(sheet, self._cards, self._chosen))
        measured = zip(self._names, self._points[self._chosen], strict=True)
        self.state = {
            "slider": card_slider(self._cards, self._chosen),
            "card": card_picture(self._cards[self._chosen]),
            "beside": self._beside(),
            "caption": " ".join(
                f"{name}:\N{NO-BREAK SPACE}{round(value, 3):,.10g}." for name, value in measured
            ),
            "caption_beside": True,
        }

    @gesture
    def seek(self, value: int) -> None:
        self._chosen = within(value, 0, len(self._cards) - 1)
        self._draw()
