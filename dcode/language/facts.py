"""Facts in words: which ones a step leans on, which ones it finds, and how to say them briefly."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dcode.core.puzzle.reasoning.deductions import Deduction, considered
from dcode.core.puzzle.reasoning.notes import Facts, Notebook, Notes
from dcode.core.puzzle.statements import EACH, Unknown, speaks_of
from dcode.language.naming import circle_name
from dcode.phrases import SIGN, listed


def subject(book: Notebook, unknown: Unknown) -> str:
    return circle_name(book.card, unknown.name) if unknown.kind == "sign" else str(unknown.name)


def shown(value: Any) -> str:
    """A number, a colour, a sign or a whole die."""
    return f"{value[0]} {value[1]}" if isinstance(value, tuple) else SIGN.get(value, str(value))


def either(values: tuple[Any, ...]) -> str:
    return listed(map(shown, values), "or")


def predicate(values: tuple[Any, ...], earlier: tuple[Any, ...]) -> str:
    """What is left or what has gone, whichever is shorter: `5 or 6`, `not 4`, `at least 3`."""
    gone = tuple(value for value in earlier if value not in values)
    if len(values) <= 2 or not gone:
        return either(values)
    if isinstance(values[0], int) and len(gone) > 1 and len(values) > 3:
        if max(gone) < min(values):
            return f"at least {min(values)}"
        if min(gone) > max(values):
            return f"at most {max(values)}"
    return f"not {either(gone)}" if len(gone) < len(values) else either(values)


def clauses(book: Notebook, facts: Facts, earlier: Notes) -> list[str]:
    """A clause for each fact, with those that say the same thing joined: `A1 and B1 are each 5 or 6`."""
    groups: dict[tuple[str, bool], list[str]] = {}
    for unknown, values in facts.items():
        said = predicate(values, book.options(earlier, [unknown])[unknown])
        groups.setdefault((said, unknown.kind == "shows"), []).append(subject(book, unknown))
    made = []
    for (said, _), names in groups.items():
        if len(names) == 1:
            made.append(f"{names[0]} is {said}")
            continue
        if all(name.endswith(" sign") for name in names):
            names = [f"the {listed(name.removeprefix('the ').removesuffix(' sign') for name in names)} signs"]
        each = (
            "" if said.startswith("not") else "each " if " or " in said else "all " if names[2:] else "both "
        )
        made.append(f"{listed(names)} are {each}{said}")
    return made


def joined(parts: list[str]) -> str:
    """Clauses as one, with a comma before `and` where the clauses hold lists of their own."""
    busy = len(parts) > 2 or any(word in part for part in parts for word in (" or ", " and "))
    return f"{', '.join(parts[:-1])}{',' * busy} and {parts[-1]}" if len(parts) > 1 else parts[0]


def leaned_on(book: Notebook, step: Deduction, suffices: Callable[[Notes], bool]) -> list[str] | None:
    """Clauses for the few earlier facts that a step needs; None if it needs too many to say."""
    opening = book.opening()
    facts = {u: values for u, values in step.before.values.items() if values != opening.values[u]}
    if not suffices(book.learn(opening, facts)):
        return None
    # Let go first of the facts that are furthest from the step and longest to say.
    for unknown in sorted(facts, key=lambda u: (u in step.view, -len(facts[u]), u.kind != "sign")):
        fewer = {other: values for other, values in facts.items() if other != unknown}
        if suffices(book.learn(opening, fewer)):
            facts = fewer
    said = clauses(book, facts, opening)
    return said if len(said) <= 3 else None


def needed(book: Notebook, step: Deduction) -> list[str] | None:
    """The earlier facts from which a step's findings follow."""
    # `red is 5` must follow outright; `red is not 1` need only add to what was known.
    among = {u: (book.blank if len(now) <= 2 else step.before).values[u] for u, now in step.found.items()}
    return leaned_on(
        book,
        step,
        lambda notes: book.survey(considered(book, notes, step.method, step.uses), among) == step.found,
    )


class Findings(NamedTuple):
    """What a step found, as clauses: those that must be said, those that may be, and what is left over."""

    main: list[str]
    lesser: list[str]
    leftover: str

    def said(self, keep: int | None = None) -> str:
        return joined((self.main + self.lesser)[:keep]) + self.leftover


def findings(book: Notebook, step: Deduction, *, brief: bool = False) -> Findings:
    """A brief account is terse about what is left over, and lets the last colour go without saying."""
    before, after = step.before, step.after
    named = {unknown.name for unknown in step.found}
    direct: Facts = {}
    knock_on: Facts = {}  # squares settled only because each die must go somewhere
    for square in book.card.squares:
        now = {kind: value for kind in ("colour", "number") if (value := after.settled(kind, square))}
        if new := [kind for kind in now if not before.settled(kind, square)]:
            kind, value = ("die", tuple(now.values())) if len(now) == 2 else (new[0], now[new[0]])
            seen = [step.found.get(Unknown(aspect, square), ()) for aspect in new]
            plain = now.get("colour") in named or Unknown("die", square) in step.found or 1 in map(len, seen)
            (direct if plain else knock_on)[Unknown(kind, square)] = (value,)
    if brief and all(after.settled("colour", square) for square in book.card.squares):
        numbered = [u for u in knock_on if u.kind != "colour" and not before.settled("number", u.name)]
        knock_on = {unknown: knock_on[unknown] for unknown in numbered}
    known = book.learn(before, direct)
    for unknown, values in sorted(
        _simplest(book, step).items(), key=lambda fact: (fact[0].kind == "sign", len(fact[1]))
    ):
        if book.options(known, [unknown])[unknown] != values:
            direct[unknown] = values
            known = book.learn(known, {unknown: values})
    if not brief:
        knock_on |= {u: now for u, now in _turned_in_hand(book, step).items() if direct.get(u) != now}
    # What is left over follows from the numbers, so then they must all be said, and last.
    main = {u: values for u, values in direct.items() if len(values) == 1 or (knock_on and u.kind != "sign")}
    main = dict(
        sorted(main.items(), key=lambda fact: (len(fact[1]) > 1, (fact[0].kind == "sign") != bool(knock_on)))
    )
    lesser = {} if knock_on else {u: values for u, values in direct.items() if u not in main}
    leftover = _leftover(before, knock_on, brief=brief)
    return Findings(clauses(book, main, before), clauses(book, lesser, before), leftover)


def _simplest(book: Notebook, step: Deduction) -> Facts:
    """What a step found, with `green 1 or green 2` said as `1 or 2` once the square is known to be green."""
    found: Facts = {}
    for unknown, values in step.found.items():
        if unknown.kind == "die" and step.after.settled("colour", unknown.name):
            found[Unknown("number", unknown.name)] = tuple(die.number for die in values)
        else:
            found[unknown] = values
    if Unknown("number", EACH) in speaks_of(book.card.statements[step.uses[0]]) and step.depth == 1:
        found |= {u: now for u in book.every("shows") if len(now := step.after.values[u]) == 1}
    return found


def _turned_in_hand(book: Notebook, step: Deduction) -> Facts:
    """Dice that have just found their number, but have no square yet. A later step may lean on them."""
    placed = {step.after.settled("colour", square) for square in book.card.squares}
    loose = [u for u in book.every("shows") if u.name not in placed and not step.before.settled(*u)]
    return {unknown: step.after.values[unknown] for unknown in loose if step.after.settled(*unknown)}


def _homeless(before: Notes, die: tuple[str, int]) -> bool:
    """Whether a die's number was known before its place."""
    return bool(before.settled("shows", die[0]))


def _leftover(before: Notes, facts: Facts, *, brief: bool) -> str:
    dice = [(unknown, value) for unknown, [value] in facts.items()]
    homeless = [(u, die) for u, die in dice if u.kind == "die" and _homeless(before, die)]
    if homeless and not brief:
        (unknown, die), *others = homeless + [pair for pair in dice if pair not in homeless]
        places = [
            f"the {shown(die)} must go on {unknown.name}",
            *(f"{shown(v)} on {u.name}" for u, v in others),
        ]
        return f", which means {listed(places)}"
    return f", which leaves {listed(f'{shown(value)} for {u.name}' for u, value in dice)}" if dice else ""
