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
from dcode.language.naming import pretty, statement_name, with_numbers
from dcode.language.phrasebook import Listing, worded
from dcode.language.reasons.clue_words import comparing
from dcode.language.reasons.dice_words import (
    FEW,
    aim,
    being,
    doing,
    either,
    lines,
    quoted,
    somewhere,
    subject,
    within,
)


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
            gaps = {"number": number, "goal": aim(line), "partners": either(partners)}
            said = [worded("partners in line", line=statement_name(card, line), **gaps)] * bool(
                card.squares[2:]
            )
            said += [worded("partners", **gaps)]
        case Shared():
            [(square, left)] = reason.finds.items()
            said = [worded("shared", values=either(left), names=lines(card, cited, square.name))]
        case LastPlace(int(number)):
            said = [worded("last place for number", number=number)]
        case LastPlace(sign):
            said = [worded("last place for sign", sign=sign)]
        case Taken(signs):
            said = [worded("taken", signs=Listing(signs))]
        case _:
            said = [_clashing(card, reason)]
    if reason.in_hand is None:
        return said
    # It matters which dice there are, so say so: by name if there is room.
    named = Listing(
        worded("in hand", colour=u.name, values=either(left)) for u, left in reason.in_hand.items()
    )
    brief = 0 < max(map(len, reason.in_hand.values()), default=0) <= FEW
    openings = ["with dice named"] * brief + ["with our dice", "with our dice, in brief"]
    return [worded(opening, dice=named, why=why) for why in said for opening in openings]


def _with(card: Card, known: Case) -> Listing:
    return Listing(somewhere(card, unknown, [value]) for unknown, value in known.items())


def written_in(cited: list[Statement], ground: OnlyWays) -> list[Statement]:
    """The statements that the cases fill in. The others only strike some cases out."""
    return [s for s in cited if has_cases(s) and ground.cases[0].keys() >= {*speaks_of(s)}]


def _only_ways(card: Card, reason: Reason, cited: list[Statement], ground: OnlyWays) -> Iterator[str]:
    written = written_in(cited, ground)
    plain = Listing(quoted(card, statement) for statement in cited if statement not in written)
    if written[1:]:
        ways = Listing(filled(statement, ground.cases[0], result=True) for statement in written)
        yield worded("only these fit" if plain else "only these together", ways=ways, names=plain)
        return
    [line] = written
    if not isinstance(line, Calculation) or not isinstance(line.result, int):
        yield from _must_be(card, line, plain, ground)
        return
    ways, where = Listing(filled(line, case) for case in ground.cases), within(card, line, _square_of(reason))
    turned = worded("either way round") if either_way_round(line, ground) else ""
    if turned:
        where = "" if not (reason.placed or reason.left_over) else where  # the line is named next
        ways, where = Listing(ways.items[:1]), where + turned
    gaps = {"ways": ways, "goal": aim(line), "where": where}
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
                yield worded("only, to use", number=number, line=name, ways=ways, turned=turned)
        yield worded("only, to fit", names=plain, **gaps)
        yield worded("only, to fit, in brief", names=plain, **gaps)
    elif reason.in_hand is not None:
        yield worded("only", **gaps)
    elif ground.others_gone:
        yield worded("now only", **gaps)
    elif len(ground.known) == len(line.squares) == len(line.operands) == 2 and line.circles:
        signs = doing(case[Unknown("sign", line.circles[0])] for case in ground.cases)
        yield worded("only signs, with numbers", numbers=Listing(ground.known.values()), doing=signs, **gaps)
    elif ground.known and all(numbers.count(number) == 1 for number in ground.known.values()):
        yield worded("only, with numbers", numbers=Listing(ground.known.values()), **gaps)
    elif ground.known:
        yield worded("only, with dice", known=_with(card, ground.known), **gaps)
    else:
        yield worded("only", **gaps)


def _square_of(reason: Reason) -> str | None:
    """A square of the line that the step goes on to name."""
    names = [die.square for die in reason.placed] or [unknown.name for unknown in reason.finds][:1]
    return next((name for name in names if Unknown("number", name) in reason.finds), None)


def _must_be(card: Card, line: Statement, plain: Listing, ground: OnlyWays) -> Iterator[str]:
    """`green + red = 9 must be 6 + 3`."""
    ways = whole = Listing((filled(line, case) for case in ground.cases), "or")
    match line:
        case Comparison((left, int()), ("=",)):
            cases = ({u.name: n for u, n in case.items()} for case in ground.cases)
            ways = Listing((with_numbers(left, numbers) for numbers in cases), "or")
    also = worded("to fit", names=plain) if plain else ""
    if isinstance(line, Comparison):
        gaps = {"clue": pretty(line), "ways": ways, "also": also}
        yield worded("clue can now only be" if ground.others_gone else "clue can only be", **gaps)
        yield worded("clue must be", **gaps)
        yield worded("clue must be, in brief", ways=whole, also=also)
    else:
        yield worded("line must be", line=quoted(card, line), ways=ways, also=also)


def _short_of_dice(card: Card, reason: Reason, cited: list[Statement], ground: ShortOfDice) -> str:
    [(unknown, gone)] = reason.gone.items()
    tried, left = somewhere(card, unknown, gone), reason.finds[unknown]
    names, number = lines(card, cited, unknown.name), ground.number
    if ground.colour:
        return worded("no place", tried=tried, names=names, die=(ground.colour, number))
    if number:
        goals = Listing(aim(line) for line in cited if isinstance(line, Calculation))
        return worded("two alike", tried=tried, goals=goals, number=number)
    if len(left) <= FEW < len(gone):
        return worded("enough dice", left=somewhere(card, unknown, left), names=names)
    return worded("too few dice for both" if len(cited) == 2 else "too few dice", tried=tried, names=names)


def either_way_round(line: Statement, ground: OnlyWays) -> list[int]:
    """The two numbers, if the only ways are such as 5 × 6 and 6 × 5."""
    if not isinstance(line, Calculation) or line.squares != line.operands or len(ground.cases) != 2:
        return []
    first, second = ([case[Unknown("number", square)] for square in line.squares] for case in ground.cases)
    signs = {case[Unknown("sign", circle)] for case in ground.cases for circle in line.circles}
    return first if len(first) == 2 and first == second[::-1] and len(signs) < 2 else []


def _cannot(card: Card, cited: list[Statement]) -> str:
    """`the top row cannot make 3`, or `the top row and “use 3” cannot both work`."""
    names = Listing(quoted(card, statement) for statement in cited)
    match cited:
        case [Calculation(result=int()) as line]:
            return worded(
                "cannot make" if card.calculations[1:] else "we cannot make", line=names, goal=aim(line)
            )
        case [_]:
            return worded("cannot be true", names=names)
    return worded("cannot all work" if cited[2:] else "cannot both work", names=names)


def _fails(card: Card, reason: Reason, cited: list[Statement], ground: Fails) -> Iterator[str]:
    unknown, gone = next(iter(reason.gone.items()))
    tried, left, line = somewhere(card, unknown, gone), reason.finds[unknown], cited[0]
    other, wanted = ground.needs or (unknown, ())
    now = "" if ground.needs and not wanted else ", now"  # it could have been, but for what is crossed out
    if isinstance(line, Calculation) and not cited[1:] and unknown.kind in ("number", "sign"):
        goal, where = aim(line), within(card, line, unknown.name)
        if len(reason.gone) > 1:
            where = within(card, line) if reason.placed + reason.left_over else ""  # or it is named next
            yield worded(f"no way uses{now}", goal=goal, where=where, values=either(gone))
        elif unknown.kind == "sign" and len(left) <= FEW:
            yield worded(f"only signs{now}", doing=doing(left), goal=goal)
        elif unknown.kind == "sign":
            yield worded(f"signs cannot{now}", doing=doing(gone), goal=goal)
        elif reason.in_hand is not None:
            yield worded("die cannot make", tried=tried, goal=goal, where=where)
        else:
            if len(gone) == 1 and 0 < len(wanted) <= FEW < len(card.squares):
                yield worded("needs crossed out", goal=goal, where=where, tried=tried, values=either(wanted))
            yield worded(f"nothing makes{now}", tried=tried, goal=goal, where=where)
        return
    if 0 < len(wanted) <= FEW and cited[1:] and len(gone) == 1:
        first, second = (
            card.statements[i] for i in sorted(reason.uses, key=lambda index: index != ground.by)
        )
        gaps = {"tried": tried, "needs": somewhere(card, other, wanted), "fails": _cannot(card, [second])}
        if isinstance(first, Calculation):
            yield worded("line needs", goal=aim(first), **gaps)
        else:
            yield worded("clue needs", clue=quoted(card, first), **gaps)
    if len(left) <= FEW < len(gone):
        key = ("only this fits", "only this fits both", "only this fits all")[len(cited) - 1]
        yield worded(key, left=somewhere(card, unknown, left), names=lines(card, cited, unknown.name))
    elif reason.in_hand is not None or unknown.kind == "shows":
        key = "if, fails" if reason.in_hand is None else "fails if"
        yield worded(key, what=being(subject(card, unknown), gone), fails=_cannot(card, cited))
    else:
        yield worded("with, fails", tried=tried, fails=_cannot(card, cited))


def _clashing(card: Card, reason: Reason) -> str:
    """What cannot be done, with the dice that are in the way."""
    assert isinstance(reason.ground, Clash)
    cited, known = [card.statements[index] for index in reason.uses], reason.ground.known
    if known and len(known) <= FEW:
        return worded("with, fails", tried=_with(card, known), fails=_cannot(card, cited))
    if known or reason.ground.others_gone:
        return worded("now fails", fails=_cannot(card, cited))
    return worded("no dice fit", names=Listing(quoted(card, statement) for statement in cited))
