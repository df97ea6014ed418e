"""Statements and saved cards, as the workshop's script draws them."""

from typing import Any

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.clues import EXTRA_KINDS, every_clue
from dcode.core.puzzle.notation.own_words import in_own_words, own_words
from dcode.core.puzzle.statements import (
    RELATIONS,
    SIGNS,
    Calculation,
    ColouredSquare,
    Comparison,
    No,
    Sides,
    Statement,
    Use,
)
from dcode.dice.draw.card_aloud import card_aloud
from dcode.dice.draw.card_picture import card_name, card_svg
from dcode.dice.workshop.draft import Draft
from dcode.dice.workshop.shelf import flaw
from dcode.language import naming
from dcode.language.sentences import spoken
from dcode.phrases import capital
from dcode.words import all_of, say, say_as


def drawn_part(draft: Draft, statement: Statement, badge: str | None) -> dict[str, Any]:
    """A statement, and where the script should draw it."""
    part: dict[str, Any] = {"text": str(statement), "shown": str(statement), "badge": badge}
    part["aloud"] = _aloud(draft, statement)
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


def _aloud(draft: Draft, statement: Statement) -> str:
    """The bench labels its squares, so they are read by name."""
    if isinstance(statement, Calculation | Comparison | ColouredSquare):
        return f"{capital(naming.pretty(statement))}."
    return f"{capital(spoken(Card(draft.statements), statement)).rstrip('.')}."


def token_words() -> dict[str, str]:
    """What each word and sign of a statement's text is called."""
    return own_words() | {sign: naming.sign_name(sign) for sign in (*SIGNS, *RELATIONS, *"?()")}


def short_words() -> dict[str, str]:
    """Those that need a context. A clue's are as a drawn card has them."""
    return {
        "use": say_as("on a card, before a number", "use"),
        "no": say_as("on a card, before a number", "no"),
        "all": say_as("on a card, before signs", "use all"),
        "signs": say_as("on a card, before signs", "signs"),
        "from": say_as("on a card, before a number", "dice show"),
        "to": say_as("on a card, between numbers", "to"),
        "and": say_as("the end of a list", "and"),
        "play": say_as("a saved card", "Play"),
    }


def ready_clues(draft: Draft) -> dict[str, list[str]]:
    """The clues that one tap adds, under the English title of their tab."""
    tabs = {"signs": ["all operations", "signs + -", "signs + - *", "signs * /"]}
    for kind in EXTRA_KINDS:
        tabs[capital(kind.replace("-", " "))] = [*map(str, every_clue(kind, draft.squares, draft.colours))]
    return tabs


def tab_titles() -> dict[str, str]:
    """A tab for a kind of clue that is not here keeps its English title."""
    return {
        "signs": say_as("a tab of clues", "Signs"),
        "Even or odd": say_as("a tab of clues", "Even or odd"),
    }


def taken_out(before: Draft, after: Draft) -> str:
    """A word on the clues that smaller dice have no number for."""
    gone = [s for s in before.statements if isinstance(s, Use | No) and s not in after.statements]
    if not gone:
        return ""
    return say(
        "These dice stop at {sides}, so {clues} had to go. Undo brings that back.",
        sides=after.sides,
        clues=all_of(say("“{words}”", words=naming.pretty(clue)) for clue in gone),
    )


def card_title(card: Card) -> str:
    return card_name(card) or in_own_words(str(card))


def previewed(card: Card) -> dict[str, Any]:
    return {
        "name": card_name(card),
        "title": card_title(card),
        "picture": card_svg(card),
        "flaw": flaw(card),
        "aloud": card_aloud(card),
    }
