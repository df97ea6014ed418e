"""A proof: moves, each a few claims and the clues from which they follow, until one placement is left."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any, NamedTuple

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.proof.claims import Claim, read_claim
from dcode.core.puzzle.proof.following import Judgement, assuming, cited_in, weigh
from dcode.core.puzzle.reasoning.grounds import Given
from dcode.core.puzzle.reasoning.notes import Facts, Notebook, Notes
from dcode.core.puzzle.reasoning.plans import plan
from dcode.core.puzzle.reasoning.telling import whole_telling
from dcode.core.puzzle.statements import ColouredSquare, Sides, Signs, Unknown
from dcode.errors import BadInput

MOST_CLUES = 3  # in one move
VERSION = 1  # of a stored move


class ProofStep(NamedTuple):
    claims: tuple[Claim, ...]
    using: tuple[int, ...]
    before: Notes
    after: Notes


class Refusal(NamedTuple):
    """`kind` is `no-claim`, `no-clue`, `too-many`, `nothing-new`, or `broken`, which has a `judgement`."""

    kind: str
    judgement: Judgement | None = None


def givens(card: Card) -> list[Claim]:
    """What needs no proving: the colours of the coloured squares."""
    painted = (s for s in dict.fromkeys(card.statements) if isinstance(s, ColouredSquare))
    return [Claim(Unknown("colour", s.square), (s.colour,)) for s in painted]


def citable(card: Card) -> list[int]:
    """The statements that a move may need. The faces of the white dice and the `givens` come free."""
    return [i for i, s in enumerate(card.statements) if not isinstance(s, ColouredSquare | Signs | Sides)]


@dataclass(frozen=True, eq=False)
class Proof:
    """That each colour is used once costs no move: the notes take it in after every step."""

    book: Notebook
    start: Notes
    steps: tuple[ProofStep, ...] = ()

    @staticmethod
    def begin(card: Card) -> "Proof":
        book = Notebook(card)
        return Proof(book, assuming(book, book.opening(), givens(card)))

    @property
    def notes(self) -> Notes:
        return self.steps[-1].after if self.steps else self.start

    @property
    def whole(self) -> bool:
        return self.notes.remaining == 1

    def cut(self, steps: int) -> "Proof":
        """The first so many steps."""
        return Proof(self.book, self.start, self.steps[:steps])

    @cached_property
    def allowance(self) -> int:
        """How many clues the next move may cite: as many as the card's explanation would, from here."""
        # The explanation remembers more than the candidates show, so the pupil may need a clue more.
        fewest, _ = next(openings(self.book, self.notes), ((), {}))
        return min(MOST_CLUES, max(1, len(fewest), _explained_with(self.book.card, self.notes)))

    def then(self, claims: Sequence[Claim], using: tuple[int, ...], most: int = 0) -> "Proof | Refusal":
        """One move on. The step keeps only the claims that are news, and the clues that they need."""
        book, notes = self.book, self.notes
        news = [c for c in dict.fromkeys(claims) if not all(map(c.allows, notes.values[c.unknown]))]
        if not news:
            return Refusal("nothing-new" if claims else "no-claim")
        if not using:
            return Refusal("no-clue")
        if len(using) > 1 and len(using) > (most or self.allowance):
            return Refusal("too-many")
        for claim in news:
            if not (judgement := weigh(book, notes, claim, using)):
                return Refusal("broken", judgement)
        needed = next(
            some for some in _selections(using) if all(weigh(book, notes, claim, some) for claim in news)
        )
        step = ProofStep(tuple(news), needed, notes, assuming(book, notes, news))
        return Proof(book, self.start, (*self.steps, step))

    def to_json(self) -> list[dict[str, Any]]:
        return [
            {"version": VERSION, "claims": [*map(str, step.claims)], "using": [*step.using]}
            for step in self.steps
        ]

    @staticmethod
    def from_json(card: Card, moves: Iterable[Any]) -> "Proof":
        return Proof.begin(card).replay(moves)

    def replay(self, moves: Iterable[Any]) -> "Proof":
        """Judges each stored move again, and stops at the first that fails.

        The allowance is not asked again, since a later release may explain the card in another way.
        """
        proof, card = self, self.book.card
        with suppress(BadInput, LookupError, TypeError):
            for move in moves:
                claims = [read_claim(card, text) for text in move["claims"]]
                longer = proof.then(claims, cited_in(card, move["using"]), MOST_CLUES)
                if move["version"] != VERSION or isinstance(longer, Refusal):
                    break
                proof = longer
        return proof


def too_new(moves: Iterable[Any]) -> bool:
    """Whether a later release stored this proof."""
    versions = [move.get("version") for move in moves if isinstance(move, dict)]
    return any(isinstance(version, int) and version > VERSION for version in versions)


def _explained_with(card: Card, notes: Notes) -> int:
    """How many clues the explanation cites next: the card's own while a pupil keeps to it, or else afresh."""

    def settles_more(now: Notes) -> bool:
        return any(len(now.values[unknown]) == 1 < len(values) for unknown, values in notes.values.items())

    # The opening step gathers the plain clues, but none of them leans on another.
    told = [
        (1 if isinstance(reason.ground, Given) else len(reason.uses), reason.after)
        for reason in whole_telling(card)
        if reason.before.values == notes.values
    ]
    if not told:
        steps = plan(Notebook(card), notes, citable(card), settles_more).steps
        told = [(len(step.uses), step.after) for step in steps]
    most = 0
    for clues, after in told:
        most = max(most, clues)
        if after.values != notes.values:  # some steps rule out only a colour and a number together
            break
    return most


def _selections(indices: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Every choice of clues that one move could cite, the smallest first."""
    for size in range(1, MOST_CLUES + 1):
        yield from combinations(indices, size)


def leaves(book: Notebook, notes: Notes, using: Iterable[int]) -> Facts:
    """The candidates that these clues leave."""
    return book.survey(book.fitting(notes, using), notes.values)


def openings(book: Notebook, notes: Notes) -> Iterator[tuple[tuple[int, ...], Facts]]:
    """Each choice of clues that crosses something out, with the candidates that it leaves."""
    live = [index for index in citable(book.card) if book.rules_out(notes, index)]
    for using in _selections(live):
        if (left := leaves(book, notes, using)) != notes.values:
            yield using, left


def provable(card: Card) -> bool:
    """Whether moves alone can finish a card that has one solution.

    Knowing more never spoils a move, so if one order of moves gets there, no pupil can be stuck.
    """
    proof = Proof.begin(card)
    book, notes = proof.book, proof.start
    while opening := next(openings(book, notes), None):
        notes = book.learn(notes, opening[1])
    return notes.remaining == 1
