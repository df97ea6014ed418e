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
from dcode.language.naming import statement_name
from dcode.language.phrasebook import Listing, phrasebook, worded
from dcode.language.reasons.clue_words import say_opening
from dcode.language.reasons.dice_words import (
    FEW,
    being,
    either,
    joined,
    leaving,
    narrowed,
    placing,
    quoted,
    subject,
)
from dcode.language.reasons.ground_words import either_way_round, whys, written_in
from dcode.phrases import capital
from dcode.words import numeral


def say_reason(card: Card, reason: Reason) -> tuple[str, str]:
    longest = phrasebook().longest[len(card.squares) > 2]
    return min(wordings(card, reason), key=lambda wording: max(longest, len(" ".join(wording).split(" "))))


def wordings(card: Card, reason: Reason) -> list[tuple[str, str]]:
    if isinstance(reason.ground, Given):
        return list(say_opening(card, reason))
    return [(capital(why), what) for why, what in product(_whys(card, reason), _whats(card, reason))]


def _whys(card: Card, reason: Reason) -> list[str]:
    if not isinstance(reason.ground, Supposed):
        return whys(card, reason)
    [(unknown, [value])] = reason.gone.items()
    links = " ".join(say_link(card, link) for link in reason.ground.chain)
    return [f"{worded('suppose', what=being(subject(card, unknown), [value]))} {links}"]


def say_link(card: Card, reason: Reason) -> str:
    """A reason in a chain, where the clash at the end speaks for itself."""
    why, what = say_reason(card, reason)
    return why if isinstance(reason.ground, Clash) else f"{why} {what}"


def _whats(card: Card, reason: Reason) -> Iterator[str]:
    """What follows. Every die that is placed is named, and so is the point of the step."""
    ground = reason.ground
    if isinstance(ground, Clash):
        yield worded("so it cannot be")
        return
    named = {name for die in reason.placed for name in die[:2]}
    rest = {u: left for u, left in reason.finds.items() if u.name not in named or len(left) > 1}
    placed, over, before = reason.placed, reason.left_over, reason.before
    clauses = _narrowings(card, reason, rest)
    if isinstance(ground, OnlyWays):  # the ways say it all, so only the point need be said again
        line, *_ = written_in([card.statements[index] for index in reason.uses], ground)
        clauses = [] if placed else _narrowings(card, reason, dict([*rest.items()][:1]))
        if not placed and (pair := either_way_round(line, ground)):
            key = "line has" if card.calculations[1:] else "dice are"
            clauses = [worded(key, line=statement_name(card, line), numbers=Listing(pair))]
    if isinstance(ground, Partners) and not placed:
        numbers = either(sorted({ground.number, *ground.partners}))
        clauses = [worded("each die there is" if card.squares[2:] else "each die is", values=numbers)]
    so = "impossible, so" if isinstance(ground, Supposed) else "so"
    if isinstance(ground, Fails | ShortOfDice) and not placed:  # what goes has just been said
        if over:
            for briefly in (False, True):
                yield worded("so", what=placing(card, over, before, briefly=briefly, must=True))
            return
        unknown, gone = next(iter(reason.gone.items()))
        if len(rest) > 1:
            name = statement_name(card, card.statements[reason.uses[0]])
            key = "line has no" if card.calculations[1:] else "no die is"
            clauses = [worded(key, line=name, values=either(gone))]
        elif unknown.kind in ("number", "die") and len(rest[unknown]) > FEW:
            too = (
                isinstance(ground, Fails)
                and ground.needs
                and 0 < len(ground.needs[1]) <= FEW < len(card.squares)
            )
            one = "cross it out too" if too and not reason.uses[1:] else "cross it out"
            clauses = [worded("cross those out" if gone[1:] else one)]
    said = worded(so, what=joined([*clauses, placing(card, placed, before)] if placed else clauses))
    for briefly in (False, True):
        yield f"{said} {worded('that leaves', dice=leaving(card, over, briefly=briefly))}" if over else said
    if isinstance(ground, OnlyWays) and not placed + over:
        yield worded("cross out the rest")
    if placed or over:
        for briefly in (False, True):
            yield worded(so, what=placing(card, placed + over, before, briefly=briefly))


def _narrowings(card: Card, reason: Reason, facts: Facts) -> list[str]:
    """A clause for each fact, with those that say the same thing joined."""
    ground = reason.ground
    part = ground.part if isinstance(ground, Compared) else None
    ordered = bool(part and not part.has_arithmetic and {*part.relations} - {"=", "!="})
    names, lefts = Listing(subject(card, unknown) for unknown in facts), [*dict.fromkeys(facts.values())]
    if len(facts) > 1 == len(lefts) and len(lefts[0]) == FEW:
        return [worded("are each", names=names, values=either(lefts[0]))]
    if isinstance(ground, Taken) and all(len(left) > 1 for left in facts.values()):
        return [worded("cannot be", names=names, signs=either(ground.signs))]
    return [narrowed(subject(card, u), left, reason.gone[u], ordered=ordered) for u, left in facts.items()]


def say_blame(card: Card, uses: tuple[int, ...]) -> str:
    """The end of a card that has no solution."""
    names = Listing(quoted(card, card.statements[index]) for index in uses)
    return worded({1: "blame one", 2: "blame both"}.get(len(uses), "blame all"), names=names)


def say_ending(card: Card, count: int, open_: Facts, *, cut_short: bool) -> str:
    """How an explanation ends, given the number of solutions and a few things that are still open."""
    found = {0: "no solution", 1: "one solution"}.get(count, "several solutions")
    if cut_short:
        return f"{worded('steps cut short')} {worded(f'counted {found}', count=numeral(count))}"
    if count < 2:
        return worded(found)
    still = joined([being(subject(card, unknown), values) for unknown, values in open_.items()])
    return worded(found, count=numeral(count), still=still)


def say_tally(technique: str, remaining: int | None) -> str:
    """The note after a step, in a terminal. The technique is an id, and the same in every language."""
    if remaining is None:
        return f"[{technique}]"
    return worded("tally", technique=technique, count=numeral(remaining))
