"""The whole space of a card, with a switch for each statement."""

from collections.abc import Iterable

from dcode.core.puzzle.card import Card
from dcode.dice.map.grid import Address, Grid
from dcode.dice.map.map_picture import Map
from dcode.errors import BadInput
from dcode.language.naming import board_text, pretty
from dcode.search.draw import boards_picture
from dcode.search.draw.lens_picture import lens, lens_window
from dcode.search.draw.parts import switches, tint
from dcode.search.model import captions
from dcode.search.model.funnel import Funnel
from dcode.search.widgets.figure import SIDE, Figure, button, card_picture, group, pane, real, spot, within
from dcode.ui.base import gesture
from dcode.ui.kit.sheet import WIDTH, Sheet, shortened


class SpaceFigure(Figure):
    label = "Every placement"

    def __init__(self, card: Card, on: Iterable[int] | None = None) -> None:
        self._card, self._grid, self._funnel = card, Grid(card), Funnel(card)
        self._allowed = [self._grid.masks(allowed) for allowed in self._funnel.allowed]
        self._tiny = boards_picture.suits(card)
        if on is not None and not isinstance(on, Iterable):
            raise BadInput("List the statements to switch on, counting from 1: on=[1, 2].")
        given = self._funnel.written if on is None else (within(n, 1, len(card.statements)) - 1 for n in on)
        self._on = list(dict.fromkeys(given))  # in the order that they were switched on
        self._sift(just_added=len(self._on) > 1)
        self._chosen: Address = self._grid.after(self._left, (0, -1)) or (0, 0)
        super().__init__()

    def _sift(self, just_added: bool) -> None:
        self._left = self._grid.masks(self._funnel.survivors(self._on))
        self._before = self._grid.masks(self._funnel.survivors(self._on[:-1])) if just_added else None

    def _picture(self, width: float) -> Map | boards_picture.Boards:
        if self._tiny:
            return boards_picture.Boards(self._grid, self._left, self._before, width, large=self._chosen[1])
        return Map(self._grid, self._left, self._before, width)

    def _sheets(self) -> list[Sheet]:
        return [switches(self._card, self._on), self._picture(WIDTH).sheet]

    def _draw(self) -> None:
        self._paint()
        self._inspect(self._chosen, self._drawn.sheet.findings[0])

    def _paint(self) -> None:
        self._drawn = self._picture(self.room if self._tiny else self._main_width())
        self.main = pane(self._drawn.sheet, click="choose", hover="point", keys=captions.KEYS)

    def _cause(self, address: Address) -> int | None:
        return next((index for index in self._on if not self._allowed[index].has(address)), None)

    def _inspect(self, address: Address, news: str | None = None) -> None:
        card, board, cause = self._card, self._grid.board(address), self._cause(address)
        count, left = len(card.statements), self._funnel.count(self._on)
        statements = (
            button(
                shortened(pretty(statement), 300, 16),
                "switch",
                index=i,
                look={"pressed": i in self._on, "badge": str(i + 1), "tint": tint(i)},
            )
            for i, statement in enumerate(card.statements)
        )
        everything = len(self._on) == count
        others = (
            button("All off" if everything else "All on", "switch_all", look={"minor": True}),
            button(
                "Next survivor", "next_survivor", look={"minor": True, "disabled": not left, "repeats": True}
            ),
        )
        if not self._tiny:
            close_up = lens(self._grid, address, self._cause, SIDE)
            self.side = pane(
                close_up,
                [
                    spot(
                        close_up.boxes[i],
                        f"Column {x + 1}, line {y + 1}",
                        "go",
                        column=x,
                        line=y,
                        look={"quiet": True},
                    )
                    for i, (x, y) in enumerate(lens_window(self._grid, address))
                ],
            )
        caption = captions.fate(
            card, captions.tiny_board(board) if self._tiny else captions.THIS, cause, everything
        )
        self.state = {
            "controls": [group("Statements", *statements, *others)],
            "card": None if self._tiny else card_picture(card, board, cause),
            "beside": self._beside() and not self._tiny,
            "caption": caption,
            "caption_beside": True,
            "news": news or (caption if self._tiny else f"{board_text(card, board)}. {caption}"),
            "marks": [{"pane": "main", "kind": "ring", "box": self._drawn.box(address)}],
        }

    @gesture
    def switch(self, index: int) -> None:
        adding = within(index, 0, len(self._allowed) - 1) not in self._on
        self._on = [*self._on, index] if adding else [other for other in self._on if other != index]
        self._sift(just_added=adding and len(self._on) > 1)
        self._redraw()

    @gesture
    def switch_all(self) -> None:
        everything = len(self._on) == len(self._allowed)
        self._on = [] if everything else list(dict.fromkeys([*self._on, *self._funnel.written]))
        self._sift(just_added=False)
        self._redraw()

    def _redraw(self) -> None:
        if self._funnel.count(self._on) == 1:
            self._chosen = self._grid.after(self._left, self._chosen) or self._chosen
        self._draw()

    @gesture
    def point(self, x: float | None = None, y: float | None = None) -> None:
        """Look at a place in passing. When the pointer leaves, the chosen one comes back."""
        self._inspect(self._chosen if x is None else self._drawn.address(real(x), real(y)))

    @gesture
    def choose(self, x: float, y: float) -> None:
        self.go(*self._drawn.address(real(x), real(y)))

    @gesture
    def go(self, column: int, line: int) -> None:
        self._chosen = within(column, 0, self._grid.columns - 1), within(line, 0, self._grid.lines - 1)
        if self._tiny and boards_picture.cramped(
            self._drawn.sheet
        ):  # there, the chosen table is the large one
            self._paint()
        self._inspect(self._chosen)

    @gesture
    def nudge(self, across: int, down: int, far: bool = False) -> None:
        self.go(*self._drawn.step(self._chosen, within(across, -1, 1), within(down, -1, 1), bool(far)))

    @gesture
    def next_survivor(self) -> None:
        self.go(*self._grid.after(self._left, self._chosen) or self._chosen)
