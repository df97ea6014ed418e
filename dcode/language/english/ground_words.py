"""The first half of a step: why."""

from collections.abc import Iterator

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.clues import has_cases
from dcode.core.puzzle.reasoning.grounds import (
    Clash,
    Compared,
    Fails,
    LastPlace,
    OnlyWays,
    Partners,
    Reason,
    Shared,
    ShortOfDice,
    Taken,
)
from dcode.core.puzzle.reasoning.notes import Case
from dcode.core.puzzle.statements import Calculation, Comparison, Statement, Unknown, Use, speaks_of
from dcode.language.cases import filled
from dcode.language.english.clue_words import comparing
from dcode.language.english.dice_words import (
    FEW,
    a,
    aim,
    doing,
    either,
    lines,
    quoted,
    shown,
    somewhere,
    subject,
    within,
)
from dcode.language.naming import pretty, statement_name, with_numbers
from dcode.phrases import listed


def whys(card: Card, reason: Reason) -> list[str]:
    """Ways to say why, the fullest first."""
    cited = [card.statements[index] for index in reason.uses]
    match reason.ground:
        case OnlyWays() as ground:
            said = list(_only_ways(card, reason, cited, ground))
        case Fails() as ground:
            said = list(_fails(card, reason, cited, ground))
        case Compared(part, known):
            said = list(comparing(card, part, known))
        case ShortOfDice() as ground:
            said = [_short_of_dice(card, reason, cited, ground)]
        case Partners(number, partners):
            [line] = (statement for statement in cited if isinstance(statement, Calculation))
            name, goal, beside = statement_name(card, line), aim(line), either(partners)
            said = (
                [f"our {number} must be in {name}, and makes {goal} only with {a(beside)}."]
                if card.squares[2:]
                else []
            )
            said += [f"we need {a(number)}. It makes {goal} only with {a(beside)}."]
        case Shared():
            [square] = reason.finds
            said = [f"only {a(either(reason.finds[square]))} suits both {lines(card, cited, square.name)}."]
        case LastPlace(int(number)):
            said = [f"we need {a(number)}, and no other die can be {number}."]
        case LastPlace(sign):
            said = [f"we need all four signs, and {shown(sign)} fits nowhere else."]
        case Taken([sign]):
            said = [f"each sign is used once, and {shown(sign)} is taken."]
        case Taken(signs):
            said = [f"each sign is used once, and {listed(map(shown, signs))} are taken."]
        case _:
            said = [_clashing(card, reason)]
    if reason.in_hand is None:
        return said
    # It matters which dice there are, so say so: by name if there is room.
    named = listed(f"{unknown.name} {either(values)}" for unknown, values in reason.in_hand.items())
    brief = 0 < max(map(len, reason.in_hand.values()), default=0) <= FEW
    openings = [f"with {named} to place"] * brief + ["with the dice we have", "with our dice"]
    return [f"{opening}, {why}" for why in said for opening in openings]


def _with(card: Card, known: Case) -> str:
    return listed(somewhere(card, unknown, [value]) for unknown, value in known.items())


def written_in(cited: list[Statement], ground: OnlyWays) -> list[Statement]:
    """The statements that the cases fill in. The others only strike some cases out."""
    return [s for s in cited if has_cases(s) and ground.cases[0].keys() >= {*speaks_of(s)}]


def _only_ways(card: Card, reason: Reason, cited: list[Statement], ground: OnlyWays) -> Iterator[str]:
    written = written_in(cited, ground)
    plain = [quoted(card, statement) for statement in cited if statement not in written]
    one = len(ground.cases) == 1
    if written[1:]:
        ways = listed(filled(statement, ground.cases[0], result=True) for statement in written)
        yield f"only {ways} {'fit ' + listed(plain) if plain else 'can go'} together."
        return
    [line] = written
    if not isinstance(line, Calculation) or not isinstance(line.result, int):
        yield from _must_be(card, line, plain, ground)
        return
    ways = listed(filled(line, case) for case in ground.cases)
    goal, makes, where = aim(line), "makes" if one else "make", within(card, line, _square_of(reason))
    turned = ", either way round" if either_way_round(line, ground) else ""
    if turned:
        where = "" if not (reason.placed or reason.left_over) else where  # the line is named next
        ways, makes, where = filled(line, ground.cases[0]), "makes", where + turned
    numbers = [reason.before.settled("number", square) for square in card.squares]
    if plain:
        elsewhere = {
            n
            for sq in card.squares
            if sq not in line.squares
            for n in reason.before.values[Unknown("number", sq)]
        }
        match [statement for statement in cited if statement is not line]:
            case [Use(number)] if number not in elsewhere:
                name = statement_name(card, line)
                yield f"our {number} must be in {name}. That leaves only {ways}{turned}."
        yield f"to fit {listed(plain)} too, only {ways} can make {goal}{where}."
        yield f"with {listed(plain)}, only {ways} {makes} {goal}{where}."
    elif reason.in_hand is not None:
        yield f"only {ways} {makes} {goal}{where}."
    elif ground.others_gone:
        yield f"now only {ways} {makes} {goal}{where}."
    elif len(ground.known) == len(line.squares) == len(line.operands) == 2 and line.circles:
        signs = doing(case[Unknown("sign", line.circles[0])] for case in ground.cases)
        yield f"with {listed(ground.known.values())}, only {signs} makes {goal}."
    elif ground.known and all(numbers.count(number) == 1 for number in ground.known.values()):
        yield f"with the {listed(ground.known.values())}, only {ways} {makes} {goal}."
    elif ground.known:
        yield f"with {_with(card, ground.known)}, only {ways} {makes} {goal}."
    else:
        yield f"only {ways} {makes} {goal}{where}."


def _square_of(reason: Reason) -> str | None:
    """A square of the line that the step goes on to name."""
    names = [die.square for die in reason.placed] or [unknown.name for unknown in reason.finds][:1]
    return next((name for name in names if Unknown("number", name) in reason.finds), None)


def _must_be(card: Card, line: Statement, plain: list[str], ground: OnlyWays) -> Iterator[str]:
    """`green + red = 9 must be 6 + 3`."""
    ways = [filled(line, case) for case in ground.cases]
    match line:
        case Comparison((left, int()), ("=",)):
            ways = [with_numbers(left, {u.name: n for u, n in case.items()}) for case in ground.cases]
    also = f" to fit {listed(plain)}" if plain else ""
    if isinstance(line, Comparison):
        yield f"{pretty(line)} can {'now ' * ground.others_gone}only be {listed(ways, 'or')}{also}."
        yield f"{pretty(line)} must be {listed(ways, 'or')}{also}."
        yield f"the clue must be {listed((filled(line, case) for case in ground.cases), 'or')}{also}."
    else:
        yield f"{quoted(card, line)} must be {listed(ways, 'or')}{also}."


def _short_of_dice(card: Card, reason: Reason, cited: list[Statement], ground: ShortOfDice) -> str:
    [(unknown, gone)] = reason.gone.items()
    tried, left = somewhere(card, unknown, gone), reason.finds[unknown]
    names, number = lines(card, cited, unknown.name), ground.number
    if ground.colour:
        return f"with {tried}, {names} leave no place for {ground.colour} {number}."
    if number:
        goals = listed(aim(line) for line in cited if isinstance(line, Calculation))
        return f"with {tried}, making {goals} takes two {number}s. Only one die can be {number}."
    if len(left) <= FEW < len(gone):
        return f"only {a(somewhere(card, unknown, left))} leaves enough dice for {names}."
    return f"with {tried}, we lack the dice for {'both ' * (len(cited) == 2)}{names}."


def either_way_round(line: Statement, ground: OnlyWays) -> list[int]:
    """The two numbers, if the only ways are such as 5 × 6 and 6 × 5."""
    if not isinstance(line, Calculation) or line.squares != line.operands or len(ground.cases) != 2:
        return []
    first, second = ([case[Unknown("number", square)] for square in line.squares] for case in ground.cases)
    signs = {case[Unknown("sign", circle)] for case in ground.cases for circle in line.circles}
    return first if len(first) == 2 and first == second[::-1] and len(signs) < 2 else []


def _cannot(card: Card, cited: list[Statement]) -> str:
    """`the top row cannot make 3`, or `the top row and “use 3” cannot both work`."""
    names = listed(quoted(card, statement) for statement in cited)
    match cited:
        case [Calculation(result=int()) as line] if len(card.calculations) == 1:
            return f"we cannot make {aim(line)}"
        case [Calculation(result=int()) as line]:
            return f"{names} cannot make {aim(line)}"
        case [_]:
            return f"{names} cannot be true"
    return f"{names} cannot {'all' if cited[2:] else 'both'} work"


def _fails(card: Card, reason: Reason, cited: list[Statement], ground: Fails) -> Iterator[str]:
    unknown, gone = next(iter(reason.gone.items()))
    tried, left, line = somewhere(card, unknown, gone), reason.finds[unknown], cited[0]
    other, wanted = ground.needs or (unknown, ())
    never = ground.needs and not wanted
    if isinstance(line, Calculation) and not cited[1:] and unknown.kind in ("number", "sign"):
        goal, where = aim(line), within(card, line, unknown.name)
        if len(reason.gone) > 1:
            where = within(card, line) if reason.placed + reason.left_over else ""  # or it is named next
            yield f"no way{'' if never else ' left'} to make {goal}{where} uses {a(either(gone))}."
        elif unknown.kind == "sign" and len(left) <= FEW:
            yield f"only {doing(left)} can {'' if never else 'still '}make {goal}."
        elif unknown.kind == "sign":
            yield f"{doing(gone)} {'cannot' if never else 'can no longer'} make {goal}."
        elif reason.in_hand is not None:
            yield f"{a(tried)} cannot make {goal}{where}."
        else:
            if len(gone) == 1 and 0 < len(wanted) <= FEW < len(card.squares):
                yield f"to make {goal}{where}, {a(tried)} needs a crossed-out {either(wanted)}."
            yield f"with {tried}, nothing{'' if never else ' left'} makes {goal}{where}."
        return
    if 0 < len(wanted) <= FEW and cited[1:] and len(gone) == 1:
        first, second = (
            card.statements[i] for i in sorted(reason.uses, key=lambda index: index != ground.by)
        )
        needs, then = somewhere(card, other, wanted), f"Then {_cannot(card, [second])}."
        if isinstance(first, Calculation):
            yield f"to make {aim(first)}, {a(tried)} needs {needs}. {then}"
        else:
            yield f"with {tried}, {quoted(card, first)} needs {needs}. {then}"
    if len(left) <= FEW < len(gone):
        both = ("", "both ", "all of ")[len(cited) - 1]
        yield f"only {somewhere(card, unknown, left)} fits {both}{lines(card, cited, unknown.name)}."
    elif reason.in_hand is None and unknown.kind == "shows":
        yield f"if {unknown.name} is {either(gone)}, {_cannot(card, cited)}."
    elif reason.in_hand is not None:
        yield f"{_cannot(card, cited)} if {subject(card, unknown)} is {either(gone)}."
    else:
        yield f"with {tried}, {_cannot(card, cited)}."


def _clashing(card: Card, reason: Reason) -> str:
    """What cannot be done, with the dice that are in the way."""
    assert isinstance(reason.ground, Clash)
    cited, known = [card.statements[index] for index in reason.uses], reason.ground.known
    if known and len(known) <= FEW:
        return f"with {_with(card, known)}, {_cannot(card, cited)}."
    if known or reason.ground.others_gone:
        return f"now {_cannot(card, cited)}."
    return f"no dice can fit {listed(quoted(card, statement) for statement in cited)}."
