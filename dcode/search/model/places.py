"""A card as a search sees it: places to fill, choices for each, and one question that counts as a try."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from dcode.core.puzzle.card import Board, Card, Die, circle_places
from dcode.core.puzzle.statements import SIGNS
from dcode.errors import FORGOT_RETURN, BadInput, their_code
from dcode.search.model.referee import Referee

Choice = Die | str  # a coloured die for a square, or a sign for a circle
Choices = Mapping[str, Sequence[Choice]]  # for each place
Placed = Mapping[str, Any]  # a search's board: {"A1": ("red", 5), "sign 1": "*"}
Watcher = Callable[[dict[str, Choice], int | None], None]


def every_choice(card: Card) -> dict[str, list[Choice]]:
    dice: list[Choice] = [Die(colour, number) for colour in card.colours for number in card.numbers]
    signs: list[Choice] = [*SIGNS]
    return dict.fromkeys(card.squares, dice) | dict.fromkeys(circle_places(card), signs)


def order_of_places(card: Card, order: Iterable[str] | None = None) -> list[str]:
    """The order given, once checked; or else each calculation's squares, followed by its circles."""
    circles = circle_places(card)
    runs = ([*c.squares, *(circles[circle] for circle in c.circles)] for c in card.calculations)
    usual = list(dict.fromkeys(place for run in runs for place in run))
    if order is None:
        return usual
    given = list(order) if isinstance(order, Iterable) else []
    if len(given) != len(usual) or any(place not in given for place in usual):
        raise BadInput(f"An order names each of this card's places once, like this: {usual}")
    return given


def as_board(card: Card, placed: Placed) -> Board:
    squares = {square: placed[square] for square in card.squares if square in placed}
    return Board(squares, tuple(map(placed.get, circle_places(card))))


def _a_board(board: Placed) -> Placed:
    if isinstance(board, Iterator):
        raise BadInput("That is a whole search, not a board. To hand on what it finds, write `yield from`.")
    if not isinstance(board, Mapping):
        raise BadInput('A board is a dictionary, such as {"A1": ("red", 5), "sign 1": "*"}.')
    return board


class Puzzle:
    """What a search is given. Its boards are dictionaries, such as `{"A1": ("red", 5), "sign 1": "*"}`."""

    def __init__(
        self,
        card: Card,
        order: Iterable[str] | None = None,
        choices: Choices | None = None,
        watcher: Watcher | None = None,
    ) -> None:
        self.card = card
        self.places = order_of_places(card, order)
        self.squares = list(card.squares)
        self.circles = circle_places(card)
        self.colours = list(card.colours)
        self._tries = 0
        self._known = {place: {choice: choice for choice in all} for place, all in every_choice(card).items()}
        self._choices = choices or every_choice(card)
        self._watcher = watcher
        self._referee = Referee(card)

    @property
    def tries(self) -> int:
        """How many times `fits` has been asked."""
        return self._tries

    def choices(self, place: str, board: Placed) -> list[Choice]:
        """What could go on this place: each sign, or each number of each colour not yet on the board."""
        self._check_place(place)
        used = [die[0] for other, die in _a_board(board).items() if other != place and other in self.squares]
        return [choice for choice in self._choices[place] if isinstance(choice, str) or choice[0] not in used]

    def fits(self, board: Placed) -> bool:
        """Whether this board, full or not, breaks no statement so far. Each call is one try."""
        placed = self._checked(board)
        broken = self._referee.first_broken(as_board(self.card, placed))
        if self._watcher:
            self._watcher(placed, broken)
        self._tries += 1
        return broken is None

    def _checked(self, board: Placed) -> dict[str, Choice]:
        placed = {}
        for place, choice in _a_board(board).items():
            try:
                placed[place] = self._known[place][tuple(choice) if isinstance(choice, list) else choice]  # type: ignore[index]
            except (KeyError, TypeError):
                raise BadInput(f"{choice!r} cannot go on {place}. It takes {self._takes(place)}.") from None
        colours = [choice.colour for choice in placed.values() if isinstance(choice, Die)]
        if len(set(colours)) < len(colours):
            raise BadInput("There is only one die of each colour.")
        return placed

    def _check_place(self, place: str) -> None:
        if place not in self.places:
            raise BadInput(f"This card has no place {place!r}. It has {self.places}.")

    def _takes(self, place: str) -> str:
        self._check_place(place)
        if place in self.circles:
            return "one of " + ", ".join(map(repr, SIGNS))
        return f"one of {self.colours} and a number from 1 to {self.card.sides}, like {(self.colours[0], 1)}"

    def __repr__(self) -> str:
        return f"<puzzle with the places {', '.join(self.places)}>"


Search = Callable[[Puzzle], Iterable[Placed]]


def backtrack(puzzle: Puzzle, board: Placed | None = None) -> Iterator[Placed]:
    """Fill one place at a time, and turn back as soon as a statement breaks."""
    board = board or {}
    if len(board) == len(puzzle.places):
        yield board
        return
    place = puzzle.places[len(board)]
    for choice in puzzle.choices(place, board):
        if puzzle.fits(bigger := {**board, place: choice}):
            yield from backtrack(puzzle, bigger)


def _boards(found: object) -> Iterable[Placed]:
    if isinstance(found, Iterable) and not isinstance(found, Mapping):
        return found
    forgot = f" Yours gave nothing back. {FORGOT_RETURN}" if found is None else ""
    raise BadInput(f"A search must yield each solution that it finds, or return a list of them.{forgot}")


class _OutOfTries(BaseException):
    """Ends a search from inside `fits`. It is no Exception, so that the search's own handlers let it by."""


def run(
    search: Search,
    card: Card,
    most: int,
    order: Iterable[str] | None = None,
    choices: Choices | None = None,
    watcher: Watcher | None = None,
) -> tuple[int, list[Board], bool]:
    """Run anyone's search for at most so many tries: its tries, its answers, and whether it was stopped."""

    def watch(placed: dict[str, Choice], broken: int | None) -> None:
        if puzzle.tries == most:
            raise _OutOfTries
        if watcher:
            watcher(placed, broken)

    if not callable(search):
        raise BadInput("Give your search by its name, with no brackets or quotes: mine=backtrack.")
    puzzle = Puzzle(card, order, choices, watch)
    answers: list[Board] = []
    try:
        with their_code():
            for board in _boards(search(puzzle)):
                if len(answers) == most:
                    raise _OutOfTries
                answers.append(as_board(card, puzzle._checked(board)))
    except _OutOfTries:
        return puzzle.tries, answers, True
    except RecursionError:
        raise BadInput(
            "Your search calls itself for ever. Give each call a fuller board than the last."
        ) from None
    return puzzle.tries, answers, False
