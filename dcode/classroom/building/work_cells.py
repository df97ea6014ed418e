"""From the boxes of the form to the one call that sets a question, a card or a game."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from dcode.classroom.building.quoting import as_call, one_line
from dcode.classroom.lessons.exercises import Exercise
from dcode.classroom.lessons.own_questions import own_question
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.solver import count
from dcode.core.treasure.game import MOST_PLAYERS
from dcode.core.treasure.players import COMPUTERS
from dcode.dice.draw.card_picture import card_bundle
from dcode.errors import BadInput
from dcode.files.challenges import as_card
from dcode.ui.kit import svg

Fields = dict[str, str]
"""What is in each box, just as it was typed."""

CHOICES, SLIPS = range(1, 7), range(1, 5)
MOST_STONES = 20


class WorkCell(NamedTuple):
    code: str
    picture: svg.Bundle  # what the cell shows until it is run
    warning: str = ""


def numbered(name: str, numbers: range) -> Fields:
    return {f"{name}{number}": "" for number in numbers}


# Each kind's boxes, and what they hold at first.
BLANK: dict[str, Fields] = {
    "question": {"sort": "number"}
    | dict.fromkeys(("id", "question", "answer", "right", "hints", "worked", "places", "card"), "")
    | numbered("choice", CHOICES)
    | numbered("reply", CHOICES)
    | numbered("slip", SLIPS)
    | numbered("feedback", SLIPS),
    "card": {"card": "", "how": "play"},
    "game": {"players": "2", "computers": "0", "skill": "gentle", "target": "8"},
}


def work_cell(kind: str, fields: Fields) -> WorkCell:
    """The cell, or BadInput that says what the teacher has still to do."""
    return WRITERS[kind]({name: text.strip() for name, text in fields.items()})


@lru_cache(maxsize=256)
def card_warning(card: Card) -> str:
    solutions = count(card)
    if solutions == 0:
        return "This card has no solution, so nobody can finish it."
    return "" if solutions == 1 else f"This card has {solutions:,} solutions, not just one."


def _question(fields: Fields) -> WorkCell:
    if not (words := fields["question"]):
        raise BadInput("Type the question.")
    card = as_card(fields["card"]) if fields["card"] else None
    sort = fields["sort"]
    marking = {} if sort == "open" else _choice(fields) if sort == "choice" else _numbers(fields)
    is_poll = "choices" in marking and "answer" not in marking
    helps: dict[str, Any] = {
        "hints": [] if is_poll else [hint for line in fields["hints"].split("\n") if (hint := line.strip())],
        "worked": fields["worked"],
        "card": card and (card.number or str(card)),
        "id": fields["id"],
    }
    arguments = marking | {name: value for name, value in helps.items() if value}
    asked = own_question(words, **arguments)
    picture = svg.notice("Your turn", "\n".join([words, *(f"• {choice}" for choice in asked.choices)]))
    warning = "No choice is ticked as right, so this is a poll." if is_poll else card and card_warning(card)
    return WorkCell(f"# Your turn\n{as_call('lesson.ask', words, **arguments)}", picture, warning or "")


def _choice(fields: Fields) -> dict[str, Any]:
    choices = {str(n): text for n in CHOICES if (text := one_line(fields[f"choice{n}"]))}
    if len(choices) < 2:
        raise BadInput("Give two or more choices.")
    if (right := fields["right"]) not in choices:
        return {"choices": list(choices.values())}
    slips = {text: reply for n, text in choices.items() if n != right and (reply := fields[f"reply{n}"])}
    return {"choices": list(choices.values()), "answer": choices[right]} | ({"slips": slips} if slips else {})


def _numbers(fields: Fields) -> dict[str, Any]:
    several = fields["sort"] == "several"
    if not (answer := one_line(fields["answer"])):
        raise BadInput("Type the answer, or make the question open.")
    try:
        read = own_question("?", answer=answer)
    except BadInput:
        like = "numbers, such as 2, 3, 6" if several else "a number, such as 12, 0.5 or 3/4"
        raise BadInput(f"The answer must be {like}. For words, use a choice or an open question.") from None
    if not several and isinstance(read, Exercise) and isinstance(read.answer, tuple):
        raise BadInput("That answer is more than one number. Change it, or choose “Several numbers”.")
    marking: dict[str, Any] = {"answer": answer}
    for number in SLIPS:
        wrong, feedback = one_line(fields[f"slip{number}"]), fields[f"feedback{number}"]
        if bool(wrong) != bool(feedback):
            raise BadInput(f"Likely slip {number} needs both a wrong answer and what to say to it.")
        if wrong:
            marking.setdefault("slips", {})[wrong] = feedback
    if fields["places"] and not several:
        marking["places"] = _whole(fields["places"], "decimal places", 0, 6)
    return marking


def _card(fields: Fields) -> WorkCell:
    if not fields["card"]:
        raise BadInput("Type the card.")
    card = as_card(fields["card"])
    target, warning = card.number or str(card), card_warning(card)
    if fields["how"] == "prove":
        if warning:
            raise BadInput(f"{warning} Only a card with one solution can be proved.")
        return WorkCell(f"# A card to prove\n{as_call('dcode.prove', target)}", card_bundle(card))
    marking = {"marking": "check"} if fields["how"] == "check" else {}
    return WorkCell(f"# A card\n{as_call('dcode.play', target, **marking)}", card_bundle(card), warning)


def _game(fields: Fields) -> WorkCell:
    players = _whole(fields["players"], "players", 1, MOST_PLAYERS)
    computers = _whole(fields["computers"], "computers", 0, MOST_PLAYERS)
    target = _whole(fields["target"], "stones to win", 1, MOST_STONES)
    if players + computers > MOST_PLAYERS:
        raise BadInput(f"The table has {MOST_PLAYERS} seats. Choose fewer players or computers.")
    skill = fields["skill"] if fields["skill"] in COMPUTERS else "gentle"
    rivals = {"computers": [skill] * computers} if computers else {}
    code = f"# The treasure table\n{as_call('island.table', players, **rivals, target=target)}"
    return WorkCell(code, svg.notice("The treasure game", f"Find {target} stones to win."))


def _whole(text: str, what: str, least: int, most: int) -> int:
    if text not in map(str, range(least, most + 1)):
        raise BadInput(f"The number of {what} is from {least} to {most}.")
    return int(text)


WRITERS: dict[str, Callable[[Fields], WorkCell]] = {"question": _question, "card": _card, "game": _game}
