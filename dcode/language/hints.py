"""Help from the board as it stands, in three depths: where to look, why, and what follows."""

from dataclasses import dataclass

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.reasoning.deductions import Deduction
from dcode.core.puzzle.reasoning.glyphs import CaseRow
from dcode.core.puzzle.reasoning.notes import Facts, Notebook, Notes
from dcode.core.puzzle.reasoning.plans import plan
from dcode.core.puzzle.solver import solve
from dcode.core.puzzle.statements import Unknown
from dcode.language.cases import Table, rows_of
from dcode.language.facts import shown, subject
from dcode.language.naming import statement_name
from dcode.language.reasons import reason, story
from dcode.language.slips import Slip, check
from dcode.phrases import listed

FREE_CHOICE = "More than one answer fits this card, so you may choose."
CUT_SHORT = "This hint is cut short, because the reason takes too long to work out."


@dataclass(frozen=True)
class HintStep:
    """One short step on the way from a wrong die to what it breaks."""

    text: str
    uses: tuple[int, ...] = ()
    cases: tuple[CaseRow, ...] = ()


@dataclass(frozen=True)
class Hint:
    """`uses`, `squares` and `circles` say what to light up. `mistake` is true if a placed die is wrong."""

    where: str
    why: str
    what: str
    uses: tuple[int, ...] = ()
    squares: tuple[str, ...] = ()
    circles: tuple[int, ...] = ()
    mistake: bool = False
    table: Table | None = None
    cases: tuple[CaseRow, ...] = ()  # to draw beside `why`
    steps: tuple[HintStep, ...] = ()  # for a mistake, `why` one step at a time


def hint(card: Card, board: Board) -> Hint:
    return hints(card, board)[0]


def hints(card: Card, board: Board) -> list[Hint]:
    """The hints from this board up to the first that lets a die be placed. A mistake comes first."""
    book, verdict = Notebook(card), check(card, board)
    everything = list(range(len(card.statements)))
    if verdict.solved:
        return [Hint("You have solved this card.", "Every statement is true.", "Try another card!")]
    if not book.fitting(book.blank, everything).dice:
        clash = solve(card).clash
        why = "They cannot all be true at once." if clash[1:] else "It can never be true."
        return [Hint(_look_at(card, clash), why, "So this card has no solution. Was it copied right?", clash)]
    placed = book.facts_on(board)
    if not book.fitting(book.learn(book.blank, placed), everything).dice:
        return [_mistake(book, placed, verdict.slips)]

    def can_place(notes: Notes) -> bool:
        return book.board(notes) != board

    # That the white dice have few faces is no news, unless they have just one.
    notes = book.learn(book.opening() if card.faces[1:] else book.blank, placed)
    steps, finished, _ = plan(book, notes, everything, can_place)
    told = [_next_step(book, step) for step in steps]
    if not steps or not can_place(steps[-1].after):
        told.append(_from_an_answer(book, notes, board, FREE_CHOICE if finished else CUT_SHORT))
    return told


def _look_at(card: Card, uses: tuple[int, ...]) -> str:
    return f"Look at {listed(statement_name(card, card.statements[index]) for index in uses)}."


def _places(book: Notebook, unknowns: list[Unknown]) -> tuple[tuple[str, ...], tuple[int, ...]]:
    names = [unknown.name for unknown in unknowns]
    return tuple(sq for sq in book.card.squares if sq in names), tuple(n for n in names if isinstance(n, int))


def _next_step(book: Notebook, step: Deduction) -> Hint:
    why, what, table = reason(book, step)
    return Hint(
        _look_at(book.card, step.uses),
        why,
        what,
        step.uses,
        *_places(book, [*step.found]),
        table=table,
        cases=rows_of(book, step),
    )


def _from_an_answer(book: Notebook, notes: Notes, board: Board, why: str) -> Hint:
    [answer] = book.sieve.boards(book.fitting(notes, range(len(book.allowed))), 1)
    unknown, [value] = next(
        fact for fact in book.facts_on(answer).items() if fact[0] not in book.facts_on(board)
    )
    where = f"Look at {subject(book, unknown)}."
    return Hint(where, why, f"Try {shown(value)} there.", (), *_places(book, [unknown]))


def _mistake(book: Notebook, placed: Facts, slips: tuple[Slip, ...]) -> Hint:
    everything = list(range(len(book.allowed)))
    # Blame a die that a cross points to, if there is one. Trust as many of the others as we can.
    crossed = {unknown.name for unknown in book.views[slips[0].statement]} if slips else set()
    trusted: Facts = {}
    wrong = []
    for unknown in sorted(placed, key=lambda u: u.name in crossed or placed[u][0][0] in crossed):
        if book.fitting(book.learn(book.blank, {**trusted, unknown: placed[unknown]}), everything).dice:
            trusted[unknown] = placed[unknown]
        else:
            wrong.append(unknown)
    unknown = wrong[-1]
    [value] = placed[unknown]
    name, places = subject(book, unknown), _places(book, [unknown])
    what = f"Take back the {shown(value)} on {name}." if unknown.kind == "die" else f"Change {name}."
    if unknown.kind == "die":
        number = {Unknown("number", unknown.name): (value.number,)}
        if book.fitting(book.learn(book.blank, trusted | number), everything).dice:
            what = f"A {value.number} can stay on {name}, but it needs another colour."
    if slips:
        uses: tuple[int, ...] = (slips[0].statement,)
        return Hint(
            f"Something is not right. {_look_at(book.card, uses)}",
            slips[0].text,
            what,
            uses,
            *places,
            True,
            steps=(HintStep(slips[0].text, uses),),
        )
    steps, finished, _ = plan(
        book, book.learn(book.opening(), trusted | {unknown: placed[unknown]}), everything
    )
    if not finished:
        why = f"No answer fits these dice. {CUT_SHORT}"
        return Hint(
            f"Something is not right. Look again at {name}.",
            why,
            what,
            (),
            *places,
            True,
            steps=(HintStep(why),),
        )
    why = f"Suppose {name} is {shown(value)}. {story(book, steps)}"
    uses = tuple(sorted({index for step in steps for index in step.uses}))
    told = [HintStep(story(book, [step]), step.uses, rows_of(book, step)) for step in steps]
    told.insert(0, HintStep(f"Suppose {name} is {shown(value)}."))
    return Hint(
        f"Something is not right. Look again at {name}.", why, what, uses, *places, True, steps=tuple(told)
    )
