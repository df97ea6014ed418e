"""The whole space of a card, with a switch for each statement."""

from collections.abc import Iterable
from functools import partial
from math import inf

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.solver import Result
from dcode.core.puzzle.statements import USUAL_SIDES, Sides
from dcode.dice.map.grid import Address, Grid
from dcode.dice.map.map_picture import Map
from dcode.errors import BadInput
from dcode.language.naming import board_text, pretty
from dcode.search.draw.boards_picture import Boards, suits
from dcode.search.draw.lens_picture import lens, lens_window
from dcode.search.draw.lights_picture import Lights
from dcode.search.draw.parts import switches, tint
from dcode.search.model import picture_columns, space_words
from dcode.search.model.funnel import Funnel
from dcode.search.widgets.card_parts import card_pane
from dcode.ui.kit.figure import Figure, within
from dcode.ui.kit.scene import GAP, RAIL, SIDE, Button, Buttons, Pane, Point, Scene, main_width
from dcode.ui.kit.sheet import WIDTH, shortened
from dcode.words import current, say, to_say

Picture = Map | Boards | Lights

MOST_ON_RAIL = 8
RAIL_FROM = 880  # any narrower, and the map between the two columns is too thin to read
RAILED_MAP = 336  # the least height at which each of the 24 orders of the colours has a readable label


def _indices(card: Card, numbers: Iterable[int], name: str) -> list[int]:
    if not isinstance(numbers, Iterable):
        raise BadInput(f"List the statements, counting from 1: {name}=[1, 2].")
    return [within(number, 1, len(card.statements)) - 1 for number in numbers]


class SpaceFigure(Figure):
    label = to_say("Every placement")
    translated = True

    def __init__(
        self, card: Card, on: Iterable[int] | None = None, only: Iterable[int] | None = None
    ) -> None:
        self._card, self._grid, self._funnel = card, Grid(card), Funnel(card)
        self._tiny = suits(card)
        # The dice cannot be changed here, so `sides` is shown as on, and cannot be switched off.
        self._fixed = {i for i, statement in enumerate(card.statements) if isinstance(statement, Sides)}
        shown = self._funnel.written if only is None else _indices(card, only, "only")
        self._switches = sorted({*shown} - self._fixed)
        given = (
            self._switches if on is None else [i for i in _indices(card, on, "on") if i not in self._fixed]
        )
        if not set(given) <= set(self._switches):
            raise BadInput("A statement that starts on needs a switch: list it in `only` too.")
        self._chosen: Address = (0, 0)
        self._passing: Address | None = None
        self._sift(given, just_added=True)
        self._chosen = self._grid.after(self._left, (0, -1)) or (0, 0)
        super().__init__()

    def _sift(self, on: Iterable[int], just_added: bool) -> None:
        self._on = list(dict.fromkeys(on))  # in the order that they were switched on
        earlier = self._on[:-1] if just_added else []
        self._left = self._grid.masks(self._funnel.survivors(self._on))
        self._before = self._grid.masks(self._funnel.survivors(earlier)) if earlier else None
        self._painted_for: tuple[int, float, int, str] | None = None
        if self._funnel.count(self._on) == 1:
            self._next_survivor()
        self._passing, self._just_sifted = None, True

    def _picture(self, width: int, tallest: float = inf) -> Picture:
        """Painting is slow and the pointer is quick, so the last picture is kept while it is true."""
        large = self._chosen[1] if self._tiny else 0  # the table that a phone shows large
        if self._painted_for != (wanted := (width, tallest, large, current())):
            self._painted_for, shown = wanted, (self._grid, self._left, self._before, width)
            self._painted: Picture
            if not self._tiny:
                self._painted = Map(*shown, tallest)
            else:
                self._painted = Boards(*shown, large) if self._card.sides == USUAL_SIDES else Lights(*shown)
        return self._painted

    def columns(self, limit: int | None = None) -> picture_columns.Columns:
        """A row for each placement that is left now, with the columns and the cap of `solve`."""
        return Result(self._card, only=self._on).columns(limit)

    def still_scene(self) -> Scene:
        listed = switches(self._card, {*self._on, *self._fixed}, {*self._switches, *self._fixed})
        return Scene(Pane(self._picture(WIDTH).sheet), top=Pane(listed))

    def scene(self, width: int) -> Scene:
        # The tallest map has its switches beside it, so that they and all of the map are in view together.
        few = len(self._switches) + len(self._fixed) <= MOST_ON_RAIL
        rail = len(self._card.squares) == 4 and width >= RAIL_FROM and few
        if rail:
            drawn = self._picture(main_width(width) - RAIL - GAP, RAILED_MAP)
        else:
            drawn = self._picture(width if self._tiny else main_width(width))
        card, address = self._card, self._passing or self._chosen
        board, cause = self._grid.board(address), self._cause(address)
        all_on = len(self._on) + len(self._fixed) == len(card.statements)
        caption = space_words.fate(card, board if self._tiny else None, cause, all_on)
        spoken = caption if self._tiny else f"{board_text(card, board)}. {caption}"
        main = Pane(
            drawn.sheet,
            ring=drawn.box(address),
            click=lambda point: self._go(drawn.address(*point)),
            hover=self._glance,
            nudge=lambda *way: self._go(drawn.step(self._chosen, *way)),
            keys=say(space_words.KEYS),
        )
        return Scene(
            main,
            caption=caption,
            rows=[Buttons(say("Statements"), self._buttons())],
            rail=rail,
            side=None if self._tiny else card_pane(card, board, cause),
            detail=None if self._tiny else self._lens(address),
            news=drawn.sheet.findings[0] if self._just_sifted else spoken,
        )

    def _buttons(self) -> list[Button]:
        statements = (
            Button(
                shortened(pretty(statement), 300, 16),
                partial(self._switch, i),
                pressed=i in self._on or i in self._fixed,
                disabled=i in self._fixed,
                badge=(i + 1, tint(i)),
            )
            for i, statement in enumerate(self._card.statements)
            if i in self._switches or i in self._fixed
        )
        none_left = not self._funnel.count(self._on)
        return [
            *statements,
            Button(say("All off") if self._all_on else say("All on"), self._switch_all, look="minor"),
            Button(say("Next survivor"), self._next_survivor, look="minor", disabled=none_left, repeats=True),
        ]

    def _lens(self, address: Address) -> Pane:
        sheet = lens(self._grid, address, self._cause, SIDE)
        spots = [
            Button(
                say("Column {column}, line {line}", column=x + 1, line=y + 1),
                partial(self._go, (x, y)),
                box=sheet.boxes[i],
            )
            for i, (x, y) in enumerate(lens_window(self._grid, address))
        ]
        return Pane(sheet, spots)

    @property
    def _all_on(self) -> bool:
        return len(self._on) == len(self._switches)

    def _cause(self, address: Address) -> int | None:
        allowed = self._funnel.allowed
        return next((index for index in self._on if not self._grid.holds(allowed[index], address)), None)

    def _switch(self, index: int) -> None:
        adding = index not in self._on
        self._sift([*self._on, index] if adding else [i for i in self._on if i != index], just_added=adding)

    def _switch_all(self) -> None:
        self._sift([] if self._all_on else [*self._on, *self._switches], just_added=False)

    def _glance(self, point: Point | None) -> None:
        """Look at a place in passing. When the pointer leaves, the chosen one comes back."""
        self._passing, self._just_sifted = self._painted.address(*point) if point else None, False

    def _go(self, address: Address) -> None:
        self._chosen, self._passing, self._just_sifted = address, None, False

    def _next_survivor(self) -> None:
        self._go(self._grid.after(self._left, self._chosen) or self._chosen)
