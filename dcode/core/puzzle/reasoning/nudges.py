"""Hints as data: what to tell a pupil, from the board as it stands."""

from dataclasses import dataclass
from typing import Any

from dcode.core.puzzle.card import Board
from dcode.core.puzzle.checker import judge
from dcode.core.puzzle.faults import Fault, faults
from dcode.core.puzzle.reasoning.grounds import Given, Reason
from dcode.core.puzzle.reasoning.notes import Facts, Notebook, Notes
from dcode.core.puzzle.reasoning.plans import plan
from dcode.core.puzzle.reasoning.telling import tell
from dcode.core.puzzle.solver import solve
from dcode.core.puzzle.statements import Unknown

MOST_LINKS = 3  # reasons told between a wrong die and what it breaks, the last included


@dataclass(frozen=True)
class AllDone:
    """The card is solved."""


@dataclass(frozen=True)
class Unsolvable:
    clash: tuple[int, ...]


@dataclass(frozen=True)
class FromAnAnswer:
    """No reason gives a die: there are several answers, or the reasoning was cut short."""

    unknown: Unknown
    value: Any
    cut_short: bool


@dataclass(frozen=True)
class WrongDie:
    """A placed die is in no answer. Either it has a `fault`, or it leads through a `chain` to a clash.

    With neither, the reasoning was cut short. If the chain `skips`, reasons are left out before its last.
    """

    unknown: Unknown
    value: Any
    number_can_stay: bool
    fault: Fault | None = None
    chain: tuple[Reason, ...] = ()
    skips: bool = False


Nudge = AllDone | Unsolvable | FromAnAnswer | WrongDie | Reason


def nudges(book: Notebook, board: Board) -> list[Nudge]:
    """The hints from this board up to the first that lets a die be placed. A mistake comes first."""
    card, everything = book.card, list(range(len(book.allowed)))
    if board.fills(card) and all(judge(card, board)):
        return [AllDone()]
    if not _solvable(book, {}):
        return [Unsolvable(solve(card).clash)]
    placed = book.facts_on(board)
    if not _solvable(book, placed):
        return [_wrong_die(book, placed, next(iter(faults(card, board)), None))]

    def can_place(notes: Notes) -> bool:
        return book.board(notes) != board

    # That the white dice have few faces is no news, unless they have just one.
    notes = book.learn(book.opening() if card.faces[1:] else book.blank, placed)
    planned = plan(book, notes, everything, can_place)
    told: list[Nudge] = []
    for reason in tell(book, notes, planned, () if placed else everything, can_place):
        told.append(reason)
        if can_place(reason.after):
            return told
    [answer] = book.sieve.boards(book.fitting(notes, everything), 1)
    unknown, [value] = next(fact for fact in book.facts_on(answer).items() if fact[0] not in placed)
    return [*told, FromAnAnswer(unknown, value, cut_short=not planned.finished)]


def _solvable(book: Notebook, facts: Facts) -> bool:
    return bool(book.fitting(book.learn(book.blank, facts), range(len(book.allowed))).dice)


def _wrong_die(book: Notebook, placed: Facts, fault: Fault | None) -> WrongDie:
    # Blame a die that a cross points to, if there is one. Trust as many of the others as we can.
    crossed = {unknown.name for unknown in book.views[fault.statement]} if fault else set()
    trusted: Facts = {}
    wrong = []
    for unknown in sorted(placed, key=lambda u: u.name in crossed or placed[u][0][0] in crossed):
        if _solvable(book, trusted | {unknown: placed[unknown]}):
            trusted[unknown] = placed[unknown]
        else:
            wrong.append(unknown)
    unknown = wrong[-1]
    [value] = placed[unknown]
    stays = unknown.kind == "die" and _solvable(book, trusted | {Unknown("number", unknown.name): value[1:]})
    if fault:
        return WrongDie(unknown, value, stays, fault)
    notes = book.learn(book.opening(), trusted | {unknown: (value,)})
    planned = plan(book, notes, list(range(len(book.allowed))))
    chain = tell(book, notes, planned) if planned.finished else ()
    if len(chain) > MOST_LINKS:  # the plain clues are on the card for all to see
        chain = tuple(link for link in chain if not isinstance(link.ground, Given))
    # A supposition inside a supposition is never short.
    short = next((i for i, link in enumerate(chain) if link.method == "suppose"), MOST_LINKS)
    told = (*chain[:-1][: min(short, MOST_LINKS - 1)], *chain[-1:])
    return WrongDie(unknown, value, stays, chain=told, skips=len(told) < len(chain))
