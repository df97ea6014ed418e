"""Lessons on the maths of two table games.

The names here are for the dice puzzle. Wherever a card is wanted, give a `Card`, its text or the number of
one of our 96 challenges. The other topics are `dcode.search`, `dcode.island`, `dcode.odds`, `dcode.lesson`
and `dcode.teacher`. Widgets, sentences and file readers are imported only when they are asked for.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from dcode.arguments import plain_arguments
from dcode.core.puzzle import grading, solver
from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.generator import make
from dcode.errors import BadInput
from dcode.files import challenges
from dcode.files.challenges import Target, as_card

if TYPE_CHECKING:
    from collections.abc import Iterable
    from pathlib import Path

    from dcode.core.puzzle.proof import following
    from dcode.dice.board.dice_board import DiceBoard
    from dcode.dice.proof.proof_board import ProofBoard
    from dcode.dice.room.booklet import Booklet
    from dcode.dice.room.room import Room
    from dcode.dice.walkthrough.walkthrough import Walkthrough
    from dcode.dice.workshop.card_box import CardBox
    from dcode.dice.workshop.workshop import Workshop
    from dcode.files.cards import Cards
    from dcode.files.text import Source
    from dcode.language import explanation, hints, slips
    from dcode.ui.kit.export import FileName

__all__ = [
    "BadInput",
    "Board",
    "Card",
    "booklet",
    "card_box",
    "challenge",
    "check",
    "explain",
    "follows",
    "grade",
    "hint",
    "make",
    "play",
    "prove",
    "read_cards",
    "room",
    "solve",
    "walk",
    "workshop",
]

Dice = Board | dict[str, Any]


def _picture(card: Card, **_: object) -> Any:
    from dcode.dice.draw.card_picture import card_bundle

    return card_bundle(card)


def _save(card: Card, file: FileName) -> Path:
    """Save the card's picture as an .svg, .png or .pdf file."""
    from dcode.ui.kit.export import save_picture

    return save_picture(_picture(card)["image/svg+xml"], file)


# The core knows nothing of drawing, so this is where a card learns to show and save its picture.
Card._repr_mimebundle_ = _picture  # type: ignore[attr-defined]
Card.save = _save  # type: ignore[attr-defined]


@plain_arguments
def challenge(number: int) -> Card:
    """One of our own 96 cards. They are not the cards in the published box."""
    return challenges.challenge(number)


def read_cards(source: Source) -> Cards:
    """The cards in a text file (one a line) or a table with a `card` column and perhaps a `name`.

    Bad rows are left out, and each is described in the result's `problems`.
    """
    from dcode.files import cards

    return cards.read_cards(source)


@plain_arguments
def solve(card: Target) -> solver.Result:
    """Count a card's solutions exactly. It gives `count`, `solutions()`, `columns()`, `spare` and `clash`."""
    return solver.solve(as_card(card))


@plain_arguments
def explain(card: Target) -> explanation.Explanation:
    """The steps that solve a card, one reason at a time."""
    from dcode.language import explanation

    return explanation.explain(as_card(card))


@plain_arguments
def grade(card: Target) -> grading.Grade | None:
    """A card's `level`, finer `score`, `hardest` technique and `steps`; None unless it has one solution."""
    return grading.grade(as_card(card))


@plain_arguments
def check(card: Target, board: Dice) -> slips.Verdict:
    """Judge a board, such as `{"squares": {"A1": ["blue", 6]}, "circles": ["*"]}`. It need not be full."""
    from dcode.language import slips

    card = as_card(card)
    return slips.check(card, Board.from_json(card, board))


@plain_arguments
def hint(card: Target, board: Dice | None = None) -> hints.Hint:
    """Help from a board as it stands: `where` to look, `why`, and `what` follows."""
    from dcode.language import hints

    card = as_card(card)
    return hints.hint(card, Board.from_json(card, {} if board is None else board))


@plain_arguments
def follows(
    card: Target, claim: str, *, using: Iterable[int], known: Iterable[str] = ()
) -> following.Judgement:
    """Whether a claim such as `A1 is not 3` follows from some statements (indices from 0) and `known` claims.

    If it does not, the result is false, and its `example` is a board that fits them and breaks the claim.
    """
    from dcode.core.puzzle.proof import following

    return following.follows(as_card(card), claim, using, known)


@plain_arguments
def play(card: Target, *, marking: str = "live", hints: bool = True, start: Dice | None = None) -> DiceBoard:
    """The dice board. With `marking="check"`, ticks and crosses wait for the Check button."""
    from dcode.dice.board.dice_board import DiceBoard

    card = as_card(card)
    return DiceBoard(
        card, marking=marking, hints=hints, start=None if start is None else Board.from_json(card, start)
    )


@plain_arguments
def prove(card: Target) -> ProofBoard:
    """The board on which a pupil builds a proof, one claim and one clue at a time."""
    from dcode.dice.proof.proof_board import ProofBoard

    return ProofBoard(card)


@plain_arguments
def walk(card: Target, *, projector: bool = False, predict: bool = False) -> Walkthrough:
    """The solution on a slider. `projector` makes the type big; `predict` holds each step back."""
    from dcode.dice.walkthrough.walkthrough import Walkthrough

    return Walkthrough(as_card(card), projector=projector, predict=predict)


@plain_arguments
def card_box(text: str = "") -> CardBox:
    """A box in which to type a card, and then play it or walk through it."""
    from dcode.dice.workshop.card_box import CardBox

    return CardBox(text)


@plain_arguments
def room(cards: Any = None, *, marking: str = "live") -> Room:
    """The challenge room: our 96 cards, or else a list or a file of cards. `marking` is as for `play`."""
    from dcode.dice.room.room import Room

    return Room(cards, marking=marking)


@plain_arguments
def workshop(card: Target | None = None, *, stuck: bool = False) -> Workshop:
    """Build a card by pointing or typing. With `stuck=True` it gives hints, and never shows the answer."""
    from dcode.dice.workshop.workshop import Workshop

    return Workshop(None if card is None else as_card(card), stuck=stuck)


@plain_arguments
def booklet(cards: Any = None) -> Booklet:
    """The solutions of our 96 cards, or else of a list or a file of cards."""
    from dcode.dice.room.booklet import Booklet

    return Booklet(cards)
