"""Tell a plan as a pupil would: the plain clues, then one idea at a time, on its simplest ground."""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice
from typing import NamedTuple

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.clues import has_cases, needs_no_thought
from dcode.core.puzzle.memory import remembered
from dcode.core.puzzle.reasoning import premises
from dcode.core.puzzle.reasoning.deductions import Deduction, considered, view_of
from dcode.core.puzzle.reasoning.grounds import (
    Fails,
    Given,
    Ground,
    LastPlace,
    OnlyWays,
    Placed,
    Reason,
    Shared,
    Supposed,
    Taken,
)
from dcode.core.puzzle.reasoning.notes import Facts, Notebook, Notes
from dcode.core.puzzle.reasoning.outlines import Point, allows, follow, points_of, pruned, unmet
from dcode.core.puzzle.reasoning.plans import Goal, Plan, whole_plan
from dcode.core.puzzle.reasoning.techniques import technique
from dcode.core.puzzle.statements import SIGNS, AllOperations, Calculation, Comparison, Signs, Unknown, Use

MOST_PRUNED = 24  # deductions
MOST_WAYS = 3  # listed in one reason


class Look(NamedTuple):
    """Some statements, used by some method, from some pencil marks."""

    book: Notebook
    notes: Notes
    method: str
    uses: tuple[int, ...]

    def leaves(self, unknowns: Iterable[Unknown]) -> Facts:
        """The values that stay, for those of these unknowns that lose any."""
        had = self.book.options(self.notes, unknowns)
        return {u: left for u, left in allows(*self, had).items() if left != had[u]}

    def reason(self, ground: Ground, finds: Facts, name: str = "") -> Reason:
        book, notes, method, uses = self
        after = book.learn(notes, finds) if finds else notes.emptied()
        had = book.options(notes, finds)
        gone = {u: tuple(value for value in had[u] if value not in finds[u]) for u in finds}
        step = Deduction(method, uses, view_of(book, method, uses), notes, after, finds, 0)
        hand = (
            premises.in_hand(book, notes, uses, finds)
            if method in ("hand", "dice") and finds and not uses[1:]
            else None
        )
        placed, over = _news(book, notes, after, finds)
        return Reason(
            ground, name or technique(book, step), method, uses, notes, after, finds, gone, placed, over, hand
        )


def whole_telling(card: Card) -> tuple[Reason, ...]:
    """The reasons for a card that has a solution, from the empty board."""
    return _told_once(whole_plan(card)[0])


@remembered(usual=16, big=1)  # a card that has just been graded is often explained next
def _told_once(book: Notebook) -> tuple[Reason, ...]:
    return tell(book, book.blank, whole_plan(book.card)[1], range(len(book.allowed)))


def tell(
    book: Notebook, notes: Notes, plan: Plan, clues: Iterable[int] = (), enough: Goal | None = None
) -> tuple[Reason, ...]:
    """The reasons for a plan. The opening has the plain clues that it cites, and any among `clues`."""
    steps = plan.steps
    opening = _opening(book, notes, sorted({*clues}.union(*(step.uses for step in steps)))) if steps else []
    notes = opening[0].after if opening else notes
    points, trail = points_of(book, notes, steps)
    # A supposition may lean on anything that was known, and pruning takes the square of a plan's length.
    if not plan.finished or len(steps) > MOST_PRUNED or any(step.chain for step in steps):
        return (*opening, *_reasons(book, notes, points, None))
    end = trail[-1]
    reached = enough if enough and end.dice and enough(end) else lambda now: now.values == end.values
    told = _reasons(book, notes, pruned(book, points, trail, reached), reached)
    # A reason may find more than its point asked for, and so make an earlier one idle.
    points = [Point(Deduction(r.method, r.uses, (), r.before, r.after, r.finds, 0), r.finds) for r in told]
    for index, reason in reversed(list(enumerate(told[:-1]))):
        if not reason.placed + reason.left_over and follow(book, reason.before, points[index + 1 :], reached):
            del points[index]
    return (*opening, *(told if len(points) == len(told) else _reasons(book, notes, points, reached)))


def _reasons(book: Notebook, notes: Notes, points: list[Point], reached: Goal | None) -> list[Reason]:
    """Reasons for each point in turn. Given the goal, only those that the later points need."""
    told = []
    for index, point in enumerate(points):
        while notes.dice and (point.step.clashes or unmet(book, notes, point.claims)):
            named = all(len(notes.values[unknown]) == 1 for unknown in point.settles)
            if reached and named and follow(book, notes, points[index + 1 :], reached):
                break
            told.append(_next(book, notes, point))
            notes = told[-1].after
    return told


def _opening(book: Notebook, notes: Notes, among: list[int]) -> list[Reason]:
    """One reason for all the clues that need no thought. A clue that clashes with them is left for later."""
    statements = book.card.statements
    uses: list[int] = []
    for index in among:
        if needs_no_thought(statements[index]) and book.fitting(notes, [*uses, index]).dice:
            uses.append(index)

    whole = book.fitting(notes, uses)
    for index in sorted(uses, key=lambda index: isinstance(statements[index], Signs)):
        if book.fitting(notes, fewer := [other for other in uses if other != index]) == whole:
            uses = fewer
    if not uses:
        return []
    look = Look(book, notes, "read", tuple(uses))
    finds = look.leaves(unknown for index in uses for unknown in book.views[index])
    return [look.reason(Given(), finds, "read the clues" if uses[1:] else "")]


def _next(book: Notebook, notes: Notes, point: Point) -> Reason:
    """The next reason towards a point, from as few of its statements as will give one."""
    step, open_ = point.step, unmet(book, notes, point.claims)
    if step.chain:
        [unknown] = step.view
        supposed = book.learn(notes, {unknown: step.chain[0].before.values[unknown]})
        chain = tell(book, supposed, Plan(list(step.chain)))
        uses = tuple(sorted({index for link in chain for index in link.uses}))
        left = tuple(value for value in notes.values[unknown] if value in step.found[unknown])
        return Look(book, notes, "suppose", uses).reason(Supposed(chain), {unknown: left})
    for look in _looks(book, notes, step):
        if not considered(*look).dice:
            return look.reason(premises.clash(book, notes, look.uses), {})
        ready = _ready(look, open_, point.claims)
        # A sign comes free with the numbers on each side of it, so it can wait for them.
        waits = look.uses != step.uses and {u.kind for u in ready} == {"sign"} != {u.kind for u in open_}
        if ready and not waits and (reason := _simplest(look, ready)).after.dice:
            return reason
    look = Look(book, notes, "dice", step.uses)
    if not book.fitting(notes, step.uses).dice:
        return look.reason(premises.clash(book, notes, step.uses), {})
    unknown, left = min(look.leaves(open_).items(), key=lambda fact: (fact[0].kind == "die", len(fact[1])))
    if unknown.kind == "die":  # one colour at a time
        colour = next(die.colour for die in open_[unknown] if die not in left)
        left = tuple(die for die in open_[unknown] if die in left or die.colour != colour)
    return look.reason(Fails(), {unknown: left})


def _ready(look: Look, open_: Facts, claims: Facts) -> Facts:
    """Facts about what the statements speak of, that follow, and that bear out some claim."""
    book, notes, method, uses = look
    finds = look.leaves(view_of(book, method, uses))
    ready = {
        u: tuple(value for value in open_[u] if value in claims[u])
        for u in open_
        if u in finds and {*finds[u]} <= {*claims[u]}
    }
    if ready or not finds or open_.keys() <= finds.keys():
        return ready

    def helps(facts: Facts) -> bool:
        return len(unmet(book, book.learn(notes, facts), claims)) < len(open_)

    if not helps(finds):
        return {}
    for unknown in list(finds):
        if helps(fewer := {u: left for u, left in finds.items() if u != unknown}):
            finds = fewer
    return finds


def _looks(book: Notebook, notes: Notes, step: Deduction) -> Iterator[Look]:
    """Ways to use a deduction's statements, the simplest first."""
    for method in ("read", "share", "hand"):
        if method != "share":
            yield from (Look(book, notes, method, (index,)) for index in step.uses)
        elif step.method == "share":
            yield Look(book, notes, method, step.uses)
    for size in range(2, len(step.uses) + 1):
        yield from (Look(book, notes, "read", uses) for uses in combinations(step.uses, size))


def _simplest(look: Look, ready: Facts) -> Reason:
    """A reason for at least one of these facts, all of which follow."""
    book, notes, method, uses = look
    cited = [book.card.statements[index] for index in uses]
    # The fact that settles most comes first. A sign is the least telling.
    order = sorted(ready, key=lambda u: (u.kind == "sign", len(ready[u]) > 1))
    ready = {unknown: ready[unknown] for unknown in order}
    first = {order[0]: ready[order[0]]}
    view = view_of(book, method, uses)
    if method == "share":
        return look.reason(Shared(), look.leaves(first))
    cases = list(islice(book.cases(considered(*look), view), MOST_WAYS + 1))
    open_ = sum(len(notes.values[unknown]) > 1 for unknown in view)
    most = 1  # cases that are listed
    if isinstance(cited[0], Calculation) and not any(map(has_cases, cited[1:])):
        several = len(book.card.squares) > 2 if uses[1:] else bool(ready.keys() - first)
        most = MOST_WAYS if several else MOST_WAYS - 1
    match cited:
        case [Use() | AllOperations() as clue]:
            return _somewhere(look, clue, ready)
        case [Calculation()] if homing := _homing(look, len(cases)):
            return homing
        case [Comparison() as clue] if method == "read":
            # One case is best shown whole, unless it is just two dice compared.
            whole = len(cases) == 1 < open_ and (clue.has_arithmetic or open_ > 2)
            if not whole and (found := premises.compared(book, notes, uses[0], clue, ready)):
                ground, finds = found
                reason = look.reason(ground, finds)
                crowded = len(reason.placed + reason.left_over) > 2 and any(
                    left[1:] for left in finds.values()
                )
                return look.reason(ground, dict([*finds.items()][:1])) if crowded else reason
        case [_, _] if len(cases) > most and (paired := premises.partners(book, notes, uses, ready)):
            return look.reason(*paired)
    columns = sum(map(has_cases, cited))
    if 0 < columns < MOST_WAYS and len(cases) <= most:
        finds = look.leaves(view)
        reason = look.reason(
            premises.only_ways(book, notes, uses, cases), {u: finds[u] for u in ready} | finds
        )
        if columns == 1 or len(reason.placed + reason.left_over) <= 2:
            return reason
    if uses[1:]:
        return _together(look)
    gone = {u: {*notes.values[u]} - {*ready[u]} for u in ready}
    alike = {u: ready[u] for u in ready if gone[u] == gone[order[0]] and u.kind == "number"}
    if isinstance(cited[0], Calculation) and len(alike) == len(cited[0].squares):
        first = alike  # "no way uses a 1" is one idea, for the whole line
    return look.reason(premises.fails(book, notes, uses, first), first)


def _together(look: Look) -> Reason:
    """Of all that some statements give together, the one fact, or the one line, that unlocks most."""
    book, notes, method, uses = look
    finds = look.leaves(view_of(book, method, uses))

    def unlocked(facts: Facts) -> int:
        after = book.learn(notes, facts)
        for index in (*uses, uses[0]):
            after = book.learn(after, Look(book, after, "read", (index,)).leaves(book.views[index]))
        return after.remaining

    key = min(finds, key=lambda u: (u.kind == "sign", unlocked({u: finds[u]}), -len(finds[u])))
    fact = {key: finds[key]}
    lacking = premises.short_of_dice(book, notes, uses, fact)
    if lacking and lacking[0].number:
        return look.reason(*lacking)
    fails = premises.fails(book, notes, uses, fact)
    for index in () if fails.needs else uses:
        cases = list(islice(book.cases(considered(*look), book.views[index]), MOST_WAYS))
        line = {u: finds[u] for u in dict.fromkeys([key, *finds]) if u in book.views[index]}
        if (
            isinstance(book.card.statements[index], Calculation)
            and line
            and len(cases) < MOST_WAYS
            and unlocked(line) <= unlocked(fact)
        ):
            return look.reason(OnlyWays(tuple(cases), {}, others_gone=True), line)
    return look.reason(*(lacking or (fails, fact)))


def _homing(look: Look, ways: int) -> Reason | None:
    """A die whose number is known finds its square, because that number fails on the other."""
    book, notes, method, uses = look
    if ways == 1 and method == "read":
        return None
    homes = {notes.settled("colour", square) for square in book.card.squares}
    loose = {c: n for c in book.card.colours if c not in homes and (n := notes.settled("shows", c))}
    plain = look._replace(method="read")
    squares = [unknown for unknown in book.views[uses[0]] if unknown.kind == "number"]
    for unknown, left in plain.leaves(squares if loose else []).items():
        for colour, number in loose.items():
            finds = {unknown: tuple(value for value in notes.values[unknown] if value != number)}
            if number in notes.values[unknown] and number not in left:
                reason = plain.reason(premises.fails(book, notes, uses, finds), finds, "use the known dice")
                if any(die.colour == colour and die.square for die in reason.placed + reason.left_over):
                    return reason
    return None


def _somewhere(look: Look, clue: Use | AllOperations, ready: Facts) -> Reason:
    book, notes, *_ = look
    for unknown, (value, *others) in ready.items():
        elsewhere = any(value in notes.values[u] for u in book.every(unknown.kind) if u != unknown)
        needed = value == clue.number if isinstance(clue, Use) else value not in book.card.printed_signs
        if needed and not others and not elsewhere:
            return look.reason(LastPlace(value), {unknown: (value,)})
    unknown = next(iter(ready))
    gone = {*notes.values[unknown]} - {*ready[unknown]}
    taken = book.card.printed_signs | {notes.settled(*u) for u in book.every("sign")}
    no_room = book.card.circles + len(book.card.printed_signs) == len(SIGNS)
    if isinstance(clue, AllOperations) and no_room and gone <= taken:
        alike = {u: left for u, left in ready.items() if {*notes.values[u]} - {*left} == gone}
        return look.reason(Taken(tuple(sign for sign in SIGNS if sign in gone)), alike)
    return look.reason(Fails(), {unknown: ready[unknown]})


def _news(book: Notebook, before: Notes, after: Notes, finds: Facts) -> tuple[tuple[Placed, ...], ...]:
    """The dice that a reason settles outright, and those that are then left over."""
    card, named = book.card, {unknown.name for unknown, left in finds.items() if len(left) == 1}

    def dice(notes: Notes) -> list[Placed]:
        down = [Placed(sq, notes.settled("colour", sq), notes.settled("number", sq)) for sq in card.squares]
        loose = [Placed(None, c, notes.settled("shows", c)) for c in card.colours]
        known = [die for die in down if die.colour or die.number]
        return known + [die for die in loose if die.number and all(die.colour != d.colour for d in down)]

    old = dice(before)
    new = sorted(
        (die for die in dice(after) if die not in old), key=lambda die: (not die.square, not die.number)
    )
    direct = tuple(die for die in new if die.square in named or die.colour in named)
    return direct, tuple(die for die in new if die not in direct)
