"""Statements and saved cards, as the workshop's script draws them."""

from typing import Any

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.clues import EXTRA_KINDS, every_clue
from dcode.core.puzzle.statements import Calculation, ColouredSquare, No, Sides, Statement, Use
from dcode.dice.draw.card_picture import card_svg
from dcode.dice.workshop.draft import Draft
from dcode.dice.workshop.shelf import flaw
from dcode.language import naming
from dcode.phrases import capital, listed


def drawn_part(statement: Statement, badge: str | None) -> dict[str, Any]:
    """A statement, and where the script should draw it."""
    part: dict[str, Any] = {"text": str(statement), "shown": str(statement), "badge": badge}
    match statement:
        case ColouredSquare(square, colour):
            part |= {"square": square, "colour": colour}
        case Sides():
            part["tool"] = "sides"
        case Calculation((str(first), str(second)), (sign,), int(result)):
            part |= {
                "pair": [first, second],
                "sign": sign if isinstance(sign, str) else "?",
                "result": str(result),
            }
        case Calculation():
            part["shown"] = naming.pretty(statement).replace("◯", "?")  # with its brackets
    return part


def ready_clues(draft: Draft) -> dict[str, list[str]]:
    """The clues that one tap adds, under the title of their tab."""
    tabs = {"Signs": ["all operations", "signs + -", "signs + - *", "signs * /"]}
    for kind in EXTRA_KINDS:
        tabs[capital(kind.replace("-", " "))] = [*map(str, every_clue(kind, draft.squares, draft.colours))]
    return tabs


def taken_out(before: Draft, after: Draft) -> str:
    """A word on the clues that smaller dice have no number for."""
    gone = [f"“{s}”" for s in before.statements if isinstance(s, Use | No) and s not in after.statements]
    return (
        f"These dice stop at {after.sides}, so {listed(gone)} had to go. Undo brings that back."
        if gone
        else ""
    )


def card_title(card: Card) -> str:
    return card.name or str(card)


def previewed(card: Card) -> dict[str, str]:
    return {"name": card.name, "title": card_title(card), "picture": card_svg(card), "flaw": flaw(card)}
