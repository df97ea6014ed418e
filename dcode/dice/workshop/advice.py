"""Clues that would leave a pupil's card with just one solution."""

from functools import lru_cache, reduce
from operator import and_

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.checker import judge
from dcode.core.puzzle.clues import EXTRA_KINDS, USUAL_KINDS, kind_of, true_clues
from dcode.core.puzzle.notation.reader import MOST_STATEMENTS
from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.space import Placements
from dcode.core.puzzle.statements import Comparison, Statement

MOST_IDEAS = 4
ANSWERS_TRIED = 24


def clues_to_finish(card: Card, answer: Board | None = None) -> list[tuple[Statement, ...]]:
    """A few ideas, the shortest first. Each is one or more clues that make the card unique.

    With an `answer`, that is the solution they leave. There may be no idea at all: no clue on the dice can
    tell 2 + 2 from 2 × 2.
    """
    sieve = Sieve(card)
    left = sieve.survivors(card.statements)
    if sieve.space.count(left) < 2 or (answer and not all(judge(card, answer))):
        return []
    for board in [answer] if answer else _answers(sieve, left):
        if ideas := _ideas(card, board):
            return list(ideas)
    return []


@lru_cache(maxsize=2 * ANSWERS_TRIED)  # the workshop asks again each time that it is drawn
def _ideas(card: Card, answer: Board) -> tuple[tuple[Statement, ...], ...]:
    sieve = Sieve(card)
    left = sieve.survivors(card.statements)
    kinds = [*(kind for kind in EXTRA_KINDS if kind in map(kind_of, card.statements)), *USUAL_KINDS]
    clues = [clue for kind in kinds for clue in true_clues(card, answer, kind)]
    allowed = {clue: sieve.allowed(clue) for clue in clues if not sieve.space.is_big or _quick(clue, answer)}
    if sieve.space.count(reduce(and_, allowed.values(), left)) > 1:
        return ()
    ideas: dict[tuple[str | None, ...], tuple[Statement, ...]] = {}  # one for each mix of kinds
    for kind in kinds:
        idea = _finish(sieve, left, allowed, kind)
        if idea and len(card.statements) + len(idea) <= MOST_STATEMENTS:
            ideas.setdefault(tuple(sorted(map(str, map(kind_of, idea)))), idea)
    fewest = min(map(len, ideas.values()), default=0)
    return tuple(idea for idea in ideas.values() if len(idea) == fewest)[:MOST_IDEAS]


def _quick(clue: Statement, answer: Board) -> bool:
    """On four big dice each clue is slow to weigh. Leave out arithmetic, and `red < 12` for a red 3."""
    match clue:
        case Comparison((str(colour), int(number))):
            return abs(answer.numbers[colour] - number) <= 1
        case Comparison():
            return not clue.has_arithmetic
    return True


def _answers(sieve: Sieve, left: Placements) -> list[Board]:
    """Solutions to aim for: first those whose numbers leave no doubt about the signs."""
    once = twice = 0
    for signs, rows in left.sums:
        twice |= rows if signs.bit_count() > 1 else once & rows
        once |= rows
    clear = sieve.boards(left & sieve.only(rows=once & ~twice), 1)
    return clear or sieve.boards(left, ANSWERS_TRIED)


def _finish(
    sieve: Sieve, left: Placements, clues: dict[Statement, Placements], first: str
) -> tuple[Statement, ...]:
    """Start with the strongest clue of one kind, then keep adding the strongest of any kind."""
    count, chosen = sieve.space.count, list[Statement]()
    start, choices = left, [clue for clue in clues if kind_of(clue) == first]
    while (before := count(left)) > 1:
        counts = {clue: after for clue in choices if (after := count(left & clues[clue])) < before}
        if not counts:
            return ()
        chosen.append(min(counts, key=counts.__getitem__))
        left &= clues[chosen[-1]]
        choices = list(counts if chosen[1:] else clues)
    for clue in list(chosen):
        others = [other for other in chosen if other != clue]
        if count(start & sieve.survivors(others)) == 1:
            chosen = others
    return tuple(chosen)
