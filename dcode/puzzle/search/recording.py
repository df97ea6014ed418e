"""A search, recorded once as a tree so that it can be replayed."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from dcode.errors import BadInput
from dcode.puzzle.card import Board, Card
from dcode.puzzle.search.puzzle import (
    Choice,
    Placed,
    Puzzle,
    Search,
    as_board,
    backtrack,
    order_of_places,
    run,
)
from dcode.puzzle.search.race import METHODS, entrants, work
from dcode.puzzle.search.reasoning import Reasoning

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


def _explore(puzzle: Puzzle) -> Iterable[Placed]:
    """Backtrack, but hand in no answers: a recording sees them as tries, and ours need no checking."""
    return deque(backtrack(puzzle), maxlen=0)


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
        search = _explore if mine is None else mine
        _, _, self.stopped = run(search, card, MOST_RECORDED, self.places, choices, self._note)
        self.length = len(self.tries) - 1
        # The whole search's tries. Nobody knows how long a pupil's own would have gone on.
        self.whole: int | None = self.length
        if self.stopped:
            self.whole = None if mine else work(card, method, self.places).tried - self.reasoning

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
