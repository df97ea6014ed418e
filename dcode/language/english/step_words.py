"""Each reason as why, and then what follows.

A ground has a few wordings, the fullest first, and the first that is short enough is used.
"""

from collections.abc import Iterator
from itertools import product

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.reasoning.grounds import (
    Clash,
    Compared,
    Fails,
    Given,
    OnlyWays,
    Partners,
    Reason,
    ShortOfDice,
    Supposed,
    Taken,
)
from dcode.core.puzzle.reasoning.notes import Facts
from dcode.language.english.clue_words import say_opening
from dcode.language.english.dice_words import (
    FEW,
    either,
    joined,
    leaving,
    narrowed,
    placing,
    quoted,
    shown,
    subject,
)
from dcode.language.english.ground_words import either_way_round, whys, written_in
from dcode.language.naming import statement_name
from dcode.phrases import capital, listed

# The words in a step. Two dice are for the youngest.
LONGEST, LONGEST_ON_TWO_DICE = 28, 20


def say_reason(card: Card, reason: Reason) -> tuple[str, str]:
    longest = LONGEST if len(card.squares) > 2 else LONGEST_ON_TWO_DICE
    if isinstance(reason.ground, Given):
        wordings = list(say_opening(card, reason))
    else:
        wordings = [(capital(why), what) for why, what in product(_whys(card, reason), _whats(card, reason))]
    return min(wordings, key=lambda wording: max(longest, len(" ".join(wording).split())))


def _whys(card: Card, reason: Reason) -> list[str]:
    if not isinstance(reason.ground, Supposed):
        return whys(card, reason)
    [(unknown, [value])] = reason.gone.items()
    links = " ".join(say_link(card, link) for link in reason.ground.chain)
    return [f"suppose {subject(card, unknown)} is {shown(value)}. {links}"]


def say_link(card: Card, reason: Reason) -> str:
    """A reason in a chain, where the clash at the end speaks for itself."""
    why, what = say_reason(card, reason)
    return why if isinstance(reason.ground, Clash) else f"{why} {what}"


def _whats(card: Card, reason: Reason) -> Iterator[str]:
    """What follows. Every die that is placed is named, and so is the point of the step."""
    ground = reason.ground
    if isinstance(ground, Clash):
        yield "So that cannot be."
        return
    named = {name for die in reason.placed for name in die[:2]}
    rest = {u: left for u, left in reason.finds.items() if u.name not in named or len(left) > 1}
    placed, over, before = reason.placed, reason.left_over, reason.before
    clauses = _narrowings(card, reason, rest)
    if isinstance(ground, OnlyWays):  # the ways say it all, so only the point need be said again
        line, *_ = written_in([card.statements[index] for index in reason.uses], ground)
        clauses = [] if placed else _narrowings(card, reason, dict([*rest.items()][:1]))
        if not placed and (pair := either_way_round(line, ground)):
            name = statement_name(card, line) + " has" if card.calculations[1:] else "the dice are"
            clauses = [f"{name} {listed(pair)}"]
    if isinstance(ground, Partners) and not placed:
        numbers, where = sorted({ground.number, *ground.partners}), " there" * bool(card.squares[2:])
        clauses = [f"each die{where} is {either(numbers)}"]
    so = "That cannot be, so" if isinstance(ground, Supposed) else "So"
    if isinstance(ground, Fails | ShortOfDice) and not placed:  # what goes has just been said
        if over:
            yield from (
                f"So {placing(card, over, before, briefly=briefly, must=True)}." for briefly in (False, True)
            )
            return
        unknown, gone = next(iter(reason.gone.items()))
        if len(rest) > 1:
            name = statement_name(card, card.statements[reason.uses[0]])
            clauses = [
                f"{name} has no {either(gone)}" if card.calculations[1:] else f"no die is {either(gone)}"
            ]
        elif unknown.kind in ("number", "die") and len(rest[unknown]) > FEW:
            too = (
                isinstance(ground, Fails)
                and ground.needs
                and 0 < len(ground.needs[1]) <= FEW < len(card.squares)
            )
            clauses = [
                "cross those out"
                if gone[1:]
                else "cross it out too"
                if too and not reason.uses[1:]
                else "cross it out"
            ]
    for briefly in (False, True):
        leaves = f" That leaves {leaving(card, over, briefly=briefly)}." if over else ""
        yield f"{so} {joined([*clauses, placing(card, placed, before)] if placed else clauses)}.{leaves}"
    if isinstance(ground, OnlyWays) and not placed + over:
        yield "So cross out the rest."
    if placed or over:
        yield from (
            f"{so} {placing(card, placed + over, before, briefly=briefly)}." for briefly in (False, True)
        )


def _narrowings(card: Card, reason: Reason, facts: Facts) -> list[str]:
    """A clause for each fact, with those that say the same thing joined."""
    ground = reason.ground
    part = ground.part if isinstance(ground, Compared) else None
    ordered = bool(part and not part.has_arithmetic and {*part.relations} - {"=", "!="})
    names, lefts = listed(subject(card, unknown) for unknown in facts), [*dict.fromkeys(facts.values())]
    if len(facts) > 1 == len(lefts) and len(lefts[0]) == FEW:
        return [f"{names} are each {either(lefts[0])}"]
    if isinstance(ground, Taken) and all(len(left) > 1 for left in facts.values()):
        return [f"{names} cannot be {either(ground.signs)}"]
    return [
        f"{subject(card, u)} is {narrowed(left, reason.gone[u], ordered=ordered)}"
        for u, left in facts.items()
    ]


def say_blame(card: Card, uses: tuple[int, ...]) -> str:
    """The end of a card that has no solution."""
    names = listed(quoted(card, card.statements[index]) for index in uses)
    cannot = {1: "can never be", 2: "cannot both be"}.get(len(uses), "cannot all be")
    return f"So {names} {cannot} true."


def say_ending(card: Card, count: int, open_: Facts, *, cut_short: bool) -> str:
    """How an explanation ends, given the number of solutions and a few things that are still open."""
    if cut_short:
        found = {0: "no solution.", 1: "1 solution. Here it is."}.get(
            count, f"{count:,} solutions. Here are two of them."
        )
        return (
            f"The steps are cut short, because this card takes too long to reason out. Counting finds {found}"
        )
    if count < 2:
        return "Every die is placed, and every statement is true." if count else "This card has no solution."
    still = joined([f"{subject(card, unknown)} is {either(values)}" for unknown, values in open_.items()])
    return (
        f"Reasoning stops here, because the card has {count:,} solutions. "
        f"Still open: {still}. Here are two of them."
    )


def say_tally(technique: str, remaining: int | None) -> str:
    """The note after a step, in a terminal."""
    return f"[{technique}]" if remaining is None else f"[{technique}; {remaining:,} left]"
