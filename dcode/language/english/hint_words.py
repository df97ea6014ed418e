"""Each hint in three depths: where to look, why, and what follows."""

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.reasoning.grounds import Given, Reason
from dcode.core.puzzle.reasoning.nudges import FromAnAnswer, Nudge, Unsolvable, WrongDie
from dcode.language.english.dice_words import a, shown, somewhere, subject
from dcode.language.english.slip_words import say_fault
from dcode.language.english.step_words import say_link, say_reason
from dcode.language.naming import on_square, statement_name
from dcode.phrases import capital, listed

FREE_CHOICE = "More than one answer fits this card, so you may choose."
CUT_SHORT = "This hint is cut short, because the reason takes too long to work out."


def say_nudge(card: Card, nudge: Nudge) -> tuple[str, str, str]:
    match nudge:
        case Reason(Given(), uses=[_, _, *_]):
            return "Look at the easy clues first.", *say_reason(card, nudge)
        case Reason():
            return _look_at(card, nudge.uses), *say_reason(card, nudge)
        case Unsolvable(clash):
            why = "They cannot all be true at once." if clash[1:] else "It can never be true."
            return _look_at(card, clash), why, "So this card has no solution. Was it copied right?"
        case FromAnAnswer(_, value, cut_short):
            why = CUT_SHORT if cut_short else FREE_CHOICE
            return f"Look at {_place(card, nudge)}.", why, f"Try {shown(value)} there."
        case WrongDie(fault=fault):
            look = _look_at(card, (fault.statement,)) if fault else f"Look again at {_place(card, nudge)}."
            return f"Something is not right. {look}", " ".join(say_chain(card, nudge)), _mend(card, nudge)
    return "You have solved this card.", "Every statement is true.", "Try another card!"


def say_chain(card: Card, wrong: WrongDie) -> list[str]:
    """Why a die is wrong: one step, and then one for each link of its chain."""
    if wrong.fault:
        return [say_fault(card, wrong.fault)]
    if not wrong.chain:
        return [f"No answer fits these dice. {CUT_SHORT}"]
    links = [say_link(card, link) for link in wrong.chain]
    if wrong.skips:
        links[-1] = f"Keep going, and you get stuck at {_names(card, wrong.chain[-1].uses)}."
    return [f"Suppose {subject(card, wrong.unknown)} is {shown(wrong.value)}.", *links]


def _names(card: Card, uses: tuple[int, ...]) -> str:
    return listed(statement_name(card, card.statements[index]) for index in uses)


def _look_at(card: Card, uses: tuple[int, ...]) -> str:
    return f"Look at {_names(card, uses)}."


def _place(card: Card, nudge: FromAnAnswer | WrongDie) -> str:
    if nudge.unknown.kind == "sign":
        return subject(card, nudge.unknown)
    return f"the {'die' if isinstance(nudge, WrongDie) else 'square'} {on_square(card, nudge.unknown.name)}"


def _mend(card: Card, wrong: WrongDie) -> str:
    if wrong.unknown.kind == "sign":
        return f"Change {subject(card, wrong.unknown)}."
    if wrong.number_can_stay:
        where = on_square(card, wrong.unknown.name)
        return f"{capital(a(wrong.value.number))} can stay {where}, but it needs another colour."
    return f"Take back the {somewhere(card, wrong.unknown, [wrong.value])}."
