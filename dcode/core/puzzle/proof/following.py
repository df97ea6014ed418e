"""Does a claim follow? It does if no placement fits what is given and breaks the claim."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from dcode.core.puzzle.card import Board, Card, Die
from dcode.core.puzzle.proof.claims import Claim, read_claim
from dcode.core.puzzle.reasoning.notes import Notebook, Notes
from dcode.core.puzzle.space import Placements, members, union
from dcode.errors import BadInput
from dcode.words import say


@dataclass(frozen=True, repr=False)
class Judgement:
    """True if the claim follows. If not, `example` is a full board that shows why."""

    claim: Claim
    example: Board | None
    vacuous: bool = False  # nothing fits what was given, and so every claim follows

    def __bool__(self) -> bool:
        return self.example is None

    def __repr__(self) -> str:
        if self.example:
            return f"<{self.claim}: does not follow; see {self.example.to_json()}>"
        return f"<{self.claim}: follows{', but only because no placement fits' * self.vacuous}>"


def follows(card: Card, claim: object, using: object, known: object = ()) -> Judgement:
    """The judge, for a user's own arguments."""
    claimed, cited = read_claim(card, claim), cited_in(card, using)
    book = Notebook(card)
    notes = assuming(book, book.opening(), [read_claim(card, text) for text in _listed(known, "known")])
    return weigh(book, notes, claimed, cited)


def cited_in(card: Card, using: object) -> tuple[int, ...]:
    """Some statements' indices, in order and once each."""
    indices, last = _listed(using, "using"), len(card.statements) - 1
    for index in indices:
        if type(index) is not int or not 0 <= index <= last:
            raise BadInput(
                say(
                    "using takes the indices of the card's statements, 0 to {last}, not {given}.",
                    last=last,
                    given=repr(index),
                )
            )
    return tuple(sorted(set(indices)))


def _listed(given: object, what: str) -> list[Any]:
    """One claim or one index may stand alone."""
    if isinstance(given, str | int):
        return [given]
    if not isinstance(given, Iterable) or isinstance(given, bytes | Mapping):
        raise BadInput(say("{what} must be a list, not {given}.", what=what, given=repr(given)))
    return list(given)


def assuming(book: Notebook, notes: Notes, claims: Iterable[Claim]) -> Notes:
    """The notes once these claims are taken as true."""
    facts = dict(notes.values)
    for claim in claims:
        facts[claim.unknown] = tuple(filter(claim.allows, facts[claim.unknown]))
    return book.learn(notes, {u: values for u, values in facts.items() if values != notes.values[u]})


def weigh(book: Notebook, notes: Notes, claim: Claim, using: tuple[int, ...]) -> Judgement:
    breaking = book.fitting(assuming(book, notes, [claim.opposite]), using)
    if not breaking.dice:
        return Judgement(claim, None, vacuous=not book.fitting(notes, using).dice)
    # The draw is blind to the rest of the card, so it cannot lean towards the solution; and asking again
    # gives the same example, so nobody can list them all.
    seed = "; ".join([str(claim), *(str(book.card.statements[index]) for index in using)])
    return Judgement(claim, _any_of(book, breaking, Random(seed)))


def _any_of(book: Notebook, placements: Placements, chance: Random) -> Board:
    card, space = book.card, book.space
    order, row = divmod(_member(placements.dice, chance), space.block)
    signs = _member(union([signs for signs, rows in placements.sums if rows >> row & 1]), chance)
    dice = map(Die, [card.colours[colour] for colour in space.orders[order]], space.rows[row])
    return Board(dict(zip(card.squares, dice, strict=True)), space.signs[signs])


def _member(bits: int, chance: Random) -> int:
    """One of the set bits, each as likely as the next. Halving is quicker than listing 30,000."""
    start = 0
    while bits.bit_count() > 1:
        half = bits.bit_length() // 2
        low = bits & (1 << half) - 1
        if chance.random() * bits.bit_count() < low.bit_count():
            bits = low
        else:
            bits, start = bits >> half, start + half
    return start + next(members(bits))
