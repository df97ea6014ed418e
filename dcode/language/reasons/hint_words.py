"""Each hint in three depths: where to look, why, and what follows."""

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.reasoning.grounds import Given, Reason
from dcode.core.puzzle.reasoning.nudges import FromAnAnswer, Nudge, Unsolvable, WrongDie
from dcode.language.naming import on_square, square_name, statement_name
from dcode.language.phrasebook import Listing, worded
from dcode.language.reasons.dice_words import being, subject
from dcode.language.reasons.slip_words import say_fault
from dcode.language.reasons.step_words import say_link, say_reason
from dcode.phrases import capital


def say_nudge(card: Card, nudge: Nudge) -> tuple[str, str, str]:
    match nudge:
        case Reason(Given(), uses=[_, _, *_]):
            return worded("easy clues first"), *say_reason(card, nudge)
        case Reason():
            return _look_at(card, nudge.uses), *say_reason(card, nudge)
        case Unsolvable(clash):
            why = worded("not all at once" if clash[1:] else "never true")
            return _look_at(card, clash), why, worded("copied right?")
        case FromAnAnswer(_, value, cut_short):
            why = worded("hint cut short" if cut_short else "free choice")
            return worded("look at", names=_place(card, nudge)), why, worded("try", value=value)
        case WrongDie(fault=fault):
            again = worded("look again", name=_place(card, nudge))
            look = _look_at(card, (fault.statement,)) if fault else again
            return f"{worded('not right')} {look}", " ".join(say_chain(card, nudge)), _mend(card, nudge)
    return worded("solved"), worded("all true"), worded("try another")


def say_chain(card: Card, wrong: WrongDie) -> list[str]:
    """Why a die is wrong: one step, and then one for each link of its chain."""
    if wrong.fault:
        return [say_fault(card, wrong.fault)]
    if not wrong.chain:
        return [f"{worded('no answer fits')} {worded('hint cut short')}"]
    links = [say_link(card, link) for link in wrong.chain]
    if wrong.skips:
        links[-1] = worded("keep going", names=_names(card, wrong.chain[-1].uses))
    return [capital(worded("suppose", what=being(subject(card, wrong.unknown), [wrong.value]))), *links]


def _names(card: Card, uses: tuple[int, ...]) -> Listing:
    return Listing(statement_name(card, card.statements[index]) for index in uses)


def _look_at(card: Card, uses: tuple[int, ...]) -> str:
    return worded("look at", names=_names(card, uses))


def _place(card: Card, nudge: FromAnAnswer | WrongDie) -> str:
    if nudge.unknown.kind == "sign":
        return subject(card, nudge.unknown)
    key, square = "that die" if isinstance(nudge, WrongDie) else "that square", nudge.unknown.name
    return worded(key, where=on_square(card, square), die=square_name(card, square))


def _mend(card: Card, wrong: WrongDie) -> str:
    if wrong.unknown.kind == "sign":
        return worded("change sign", sign=subject(card, wrong.unknown))
    where = on_square(card, wrong.unknown.name)
    if wrong.number_can_stay:
        return capital(worded("change colour", number=wrong.value.number, where=where))
    return worded("take back", die=wrong.value, where=where)
