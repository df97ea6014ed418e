"""A search, recorded once as a tree so that it can be replayed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from dcode.core.puzzle.card import Board, Card
from dcode.errors import BadInput
from dcode.search.model.places import Choice, Placed, Puzzle, Search, as_board, order_of_places, run
from dcode.search.model.propagation import Reasoning
from dcode.search.model.race import METHODS, entrants, work
from dcode.search.model.referee import Referee

MOST_RECORDED = 20_000  # tries


@dataclass(eq=False, slots=True)
class Node:
    """One choice on one place. The tries `first` to `last`, counted from 1, are here or below."""

    parent: "Node | None" = field(repr=False)
    place: str = ""
    choice: Choice = ""
    first: int = 0
    last: int = 0
    tried: bool = False  # a search may put down several dice before it asks
    cause: int | None = None  # the statement that cut this branch
    solution: bool = False
    children: list["Node"] = field(default_factory=list, repr=False)

    @property
    def path(self) -> list["Node"]:
        """The choices that lead here, this one included."""
        return [*self.parent.path, self] if self.parent else []


class Recording:
    """`tries[n]` is the node of the nth try, and `tries[0]` the root. `stopped` means cut at the cap."""

    def __init__(
        self,
        card: Card,
        method: str = "backtrack",
        order: Iterable[str] | None = None,
        mine: Search | None = None,
    ) -> None:
        if method not in ("backtrack", "propagate"):
            raise BadInput(f"A tree's method is 'backtrack' or 'propagate', not {method!r}.")
        self.card = card
        self.places = order_of_places(card, order)
        self.name = METHODS[method] if mine is None else next(iter(entrants([mine])))
        self.root = Node(None)
        self.tries = [self.root]
        self.solutions: list[int] = []
        reasoning = Reasoning(card) if method == "propagate" else None
        self.reasoning = reasoning.tries if reasoning else 0
        choices = reasoning.choices if reasoning else None
        self.stopped = False
        if mine is None:
            self._backtrack(Puzzle(card, self.places, choices), Referee(card), self.root, {})
        else:
            _, _, self.stopped = run(mine, card, MOST_RECORDED, self.places, choices, self._note)
        self.length = len(self.tries) - 1
        # The whole search's tries. Nobody knows how long a pupil's own would have gone on.
        self.whole: int | None = self.length
        if self.stopped:
            self.whole = None if mine else work(card, method, self.places).tried - self.reasoning

    def _backtrack(self, puzzle: Puzzle, referee: Referee, parent: Node, placed: Placed) -> None:
        """Our own search grows the tree as it goes, which is twice as quick as being checked and watched."""
        place = self.places[len(placed)]
        for choice in puzzle.choices(place, placed):
            number, bigger = len(self.tries), {**placed, place: choice}
            if number > MOST_RECORDED:
                self.stopped = True
                break
            cause = referee.first_broken(as_board(self.card, bigger))
            node = Node(parent, place, choice, number, number, tried=True, cause=cause)
            parent.children.append(node)
            self.tries.append(node)
            if cause is None and len(bigger) < len(self.places):
                self._backtrack(puzzle, referee, node, bigger)
            elif cause is None:
                node.solution = True
                self.solutions.append(number)
        parent.last = len(self.tries) - 1

    def _note(self, placed: dict[str, Choice], broken: int | None) -> None:
        number, node = len(self.tries), self.root
        node.last = number
        for depth, (place, choice) in enumerate(placed.items(), 1):
            latest = node.children[-1] if depth < len(placed) and node.children else None
            if latest is None or latest.choice != choice or latest.place != place:
                node.children.append(latest := Node(node, place, choice, number))
            node = latest
            node.last = number
        if placed:
            node.tried, node.cause = True, broken
            node.solution = broken is None and len(placed) == len(self.places)
        if node.solution:
            self.solutions.append(number)
        self.tries.append(node)

    def board(self, number: int) -> Board:
        return as_board(self.card, {node.place: node.choice for node in self.tries[number].path})

    def cuts(self) -> Counter[int]:
        """How many branches each statement cut."""
        return Counter(node.cause for node in self.tries if node.cause is not None)
