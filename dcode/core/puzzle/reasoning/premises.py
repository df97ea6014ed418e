"""What a reason leans on: the few earlier facts that are worth saying again."""

from collections.abc import Iterator
from itertools import islice

from dcode.core.puzzle.reasoning.deductions import view_of
from dcode.core.puzzle.reasoning.grounds import Clash, Compared, Fails, OnlyWays, Partners, ShortOfDice
from dcode.core.puzzle.reasoning.notes import Case, Facts, Notebook, Notes
from dcode.core.puzzle.reasoning.outlines import allows
from dcode.core.puzzle.space import union
from dcode.core.puzzle.statements import Calculation, Comparison, Unknown, Use

MOST_RECALLED = 2  # earlier facts, in one reason


def settled(book: Notebook, notes: Notes, uses: tuple[int, ...]) -> Case:
    """The numbers that are known already, of those that the statements speak of."""
    view = view_of(book, "read", uses)
    return {u: notes.values[u][0] for u in view if u.kind != "sign" and len(notes.values[u]) == 1}


def afresh(book: Notebook, known: Case) -> Notes:
    """Notes with nothing crossed out, for a reader who is told only this."""
    return book.learn(book.opening(), {unknown: (value,) for unknown, value in known.items()})


def only_ways(book: Notebook, notes: Notes, uses: tuple[int, ...], cases: list[Case]) -> OnlyWays:
    known = settled(book, notes, uses)
    ways = book.cases(book.fitting(afresh(book, known), uses), view_of(book, "read", uses))
    return OnlyWays(tuple(cases), known, len([*islice(ways, len(cases) + 1)]) > len(cases))


def clash(book: Notebook, notes: Notes, uses: tuple[int, ...]) -> Clash:
    numbers = settled(book, notes, uses)
    view = view_of(book, "read", uses)
    signs = {u: notes.values[u][0] for u in view if u.kind == "sign" and len(notes.values[u]) == 1}
    for known in ({}, numbers, signs, numbers | signs):
        if not book.fitting(afresh(book, known), uses).dice:
            return Clash(known, others_gone=False)
    return Clash(numbers, others_gone=True)


def fails(book: Notebook, notes: Notes, uses: tuple[int, ...], finds: Facts) -> Fails:
    """What the values that go would need, and cannot have."""
    unknown, left = next(iter(finds.items()))
    if unknown.kind == "die" or len(uses) > MOST_RECALLED:
        return Fails()
    tried = {unknown: tuple(value for value in notes.values[unknown] if value not in left)}
    for index in (index for index in uses if unknown in book.views[index]):
        supposed = book.learn(notes if uses[1:] else book.opening(), tried)
        others = [u for u in book.views[index] if u != unknown and u.kind != "sign"]
        if uses[1:]:
            [second] = {*uses} - {index}
            others = [u for u in others if u in book.views[second]]
        for other, wanted in allows(book, supposed, "read", (index,), book.options(supposed, others)).items():
            if uses[1:]:
                broken = wanted and not book.reading(book.learn(notes, {other: wanted}), second).dice
            else:
                broken = not {*wanted} & {*notes.values[other]}
            if broken and (not wanted or len(finds) == 1):
                return Fails(index, (other, wanted))
    return Fails()


def in_hand(book: Notebook, notes: Notes, uses: tuple[int, ...], finds: Facts) -> Facts:
    """What a few colours show, if a calculation needs only that and the marks on the squares."""
    if not isinstance(book.card.statements[uses[0]], Calculation) or finds.keys() - {*book.views[uses[0]]}:
        return {}
    marks = book.learn(book.blank, {u: values for u, values in notes.values.items() if u.kind != "shows"})
    shows = {u: values for u in book.every("shows") if (values := notes.values[u]) != marks.values[u]}
    for unknown in sorted(shows, key=lambda u: -len(shows[u])):
        fewer = {u: values for u, values in shows.items() if u != unknown}
        left = allows(book, book.learn(marks, fewer), "hand", uses, book.options(notes, finds))
        if all({*left[u]} <= {*finds[u]} for u in finds):
            shows = fewer
    return shows if len(shows) <= MOST_RECALLED else {}


def short_of_dice(
    book: Notebook, notes: Notes, uses: tuple[int, ...], finds: Facts
) -> tuple[ShortOfDice, Facts] | None:
    """What is lacking, for those values that the calculations could have but for the dice."""
    [(unknown, left)] = finds.items()
    if unknown.kind != "number" or not all(isinstance(book.card.statements[i], Calculation) for i in uses):
        return None
    marks = {u: values for u, values in notes.values.items() if u.kind in ("number", "sign")}
    marks[unknown] = tuple(value for value in marks[unknown] if value not in left)
    cases = list(book.cases(book.fitting(book.learn(book.blank, marks), uses), book.every("number")))
    rolls, tried = [list(case.values()) for case in cases], {case[unknown] for case in cases}
    stay = {unknown: tuple(value for value in notes.values[unknown] if value not in tried)}
    shows = {u.name: notes.values[u] for u in book.every("shows")}
    for number in book.space.numbers if rolls else ():
        able = [colour for colour, values in shows.items() if number in values]
        if len(able) == 1 and all(roll.count(number) > 1 for roll in rolls):
            return ShortOfDice(number), stay
        for colour in (colour for colour in able if shows[colour] == (number,)):
            if not any(number in roll for roll in rolls):
                return ShortOfDice(number, colour), stay
    return (ShortOfDice(), finds) if stay == finds else None


def partners(
    book: Notebook, notes: Notes, uses: tuple[int, ...], ready: Facts
) -> tuple[Partners, Facts] | None:
    """For `use 3` with a calculation on two squares, if no other square can be the 3."""
    cited = {type(statement := book.card.statements[index]): statement for index in uses}
    line, clue = cited.get(Calculation), cited.get(Use)
    if len(uses) != MOST_RECALLED or not isinstance(line, Calculation) or not isinstance(clue, Use):
        return None
    squares = [Unknown("number", square) for square in line.squares]
    elsewhere = any(clue.number in notes.values[u] for u in book.every("number") if u not in squares)
    if elsewhere or len(squares) != MOST_RECALLED or line.squares != line.operands:
        return None
    fitting = book.reading(notes, book.card.statements.index(line))
    pairs = [list(case.values()) for case in book.cases(fitting, squares) if clue.number in case.values()]
    others = tuple(sorted({sum(pair) - clue.number for pair in pairs}))
    left = {u: tuple(n for n in notes.values[u] if n in (clue.number, *others)) for u in squares}
    if any(u in ready and {*left[u]} <= {*ready[u]} for u in squares):
        return Partners(clue.number, others), {u: now for u, now in left.items() if now != notes.values[u]}
    return None


def compared(
    book: Notebook, notes: Notes, index: int, clue: Comparison, ready: Facts
) -> tuple[Compared, Facts] | None:
    """The least part of a clue that gives the most of these facts, and what it gives, if any is simple."""
    options = (_by_part(book, notes, index, part, ready) for part in _parts(clue))
    return max(filter(None, options), key=lambda option: len(option[1].keys() & ready), default=None)


def _by_part(
    book: Notebook, notes: Notes, index: int, part: Comparison, ready: Facts
) -> tuple[Compared, Facts] | None:
    whole, numbers = part is book.card.statements[index], book.space.numbers
    allowed = (book.allowed[index] if whole else book.sieve.allowed(part)).dice
    marks = {u: notes.values[u] for u in book.views[index] if u.name in part.colours}

    def leaves(known: Facts, unknown: Unknown) -> tuple[int, ...]:
        dice = allowed
        for other, values in known.items():
            dice &= union([book.sets[other][value] for value in values])
        return tuple(value for value in marks[unknown] if dice & book.sets[unknown][value])

    def gives(known: Facts, unknown: Unknown) -> bool:
        return {*leaves(known, unknown)} <= {*ready[unknown]}

    if len(marks) == MOST_RECALLED and len({*marks.values()}) == 1 and not part.has_arithmetic:
        both = {unknown: leaves(marks, unknown) for unknown in marks}  # two dice, and two numbers for them
        if all(len(left) == 1 < len(marks[unknown]) for unknown, left in both.items()):
            return Compared(part, marks), both
    for unknown in (u for u in ready if u in marks and gives(marks, u)):
        known = {u: values for u, values in marks.items() if u != unknown}
        # A sum is easiest to follow with every number that is known.
        for other in sorted(
            (u for u in known if marks[u][1:] or not part.has_arithmetic), key=lambda u: -len(marks[u])
        ):
            known[other] = next(
                v for v in _looser(marks[other], numbers) if gives(known | {other: v}, unknown)
            )
        known = {u: values for u, values in known.items() if values != numbers}
        vague = sum(len(values) > MOST_RECALLED for values in known.values())
        if len(known) + vague <= MOST_RECALLED:
            alike = [unknown, *(u for u in ready if u in marks and u != unknown and gives(known, u))]
            return Compared(part, known), {u: leaves(known, u) for u in alike[: 2 if len(known) < 2 else 1]}
    return None


def _parts(clue: Comparison) -> Iterator[Comparison]:
    """The stretches of a plain chain, the shortest first, and then the whole clue."""
    links = len(clue.relations)
    for size in range(1, 1 if clue.has_arithmetic else min(links, 3)):
        for start in range(links - size + 1):
            yield Comparison(clue.sides[start : start + size + 1], clue.relations[start : start + size])
    yield clue


def _looser(values: tuple[int, ...], numbers: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Simpler things to say of a die that shows one of these: nothing, `at least` or `at most`."""
    bounds = [tuple(n for n in numbers if n >= values[0]), tuple(n for n in numbers if n <= values[-1])]
    return [numbers, *(bounds if values[1:] else []), values]
