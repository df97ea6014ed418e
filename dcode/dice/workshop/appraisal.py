"""What the workshop says about a draft, each time that it changes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.checker import judge
from dcode.core.puzzle.grading import Ungraded, grade
from dcode.core.puzzle.notation.tokens import CardError
from dcode.core.puzzle.reasoning.glyphs import case_row
from dcode.core.puzzle.reasoning.notes import Case
from dcode.core.puzzle.solver import Result, solve
from dcode.core.puzzle.statements import USUAL_SIDES, Unknown
from dcode.dice.draw.card_picture import card_svg
from dcode.dice.draw.case_rows import case_rows_svg
from dcode.dice.workshop.advice import clues_to_finish
from dcode.dice.workshop.draft import Draft
from dcode.language import naming
from dcode.phrases import capital
from dcode.words import all_of, say, say_as, say_count

TO_BROWSE = 200


@dataclass
class Appraisal:
    kind: str  # "unfinished", "none", "several" or "one"
    headline: str
    advice: str
    badges: dict[int, str] = field(default_factory=dict)  # by a statement's index
    solutions: list[Board] = field(default_factory=list)
    suggestions: list[list[str]] = field(default_factory=list)
    more: bool = False  # there are solutions besides those on show


def verdict_on(
    draft: Draft, *, stuck: bool, turn: int = 0, suggest: bool = False
) -> tuple[Card | None, Appraisal]:
    """The draft's card, if it is one yet. For someone `stuck`, nothing is said about its answer."""
    if not draft.squares:
        return None, Appraisal("unfinished", say("Pick a shape"), say("Where do the coloured dice go?"))
    if draft.loose:
        advice = say("Tap a dotted circle to put {squares} in a calculation.", squares=all_of(draft.loose))
        return None, Appraisal("unfinished", say("Fill in the calculations"), advice)
    try:
        card = draft.card()
    except CardError as error:
        return None, Appraisal("unfinished", say("Not a card yet"), error.problem)
    result = solve(card)
    if not result.count:
        return card, _impossible(result, stuck)
    return card, _copied(result) if stuck else _made(result, draft.answer, turn, suggest)


def warning_on(verdict: Appraisal, *, stuck: bool) -> str:
    """What whoever plays the card must be told first."""
    check = [say("Go back, and check what you copied.")] if stuck else []
    sentences = {
        "none": [say("This card has no solution."), *(check or [say("Can you see why?")])],
        "several": [say("This card has more than one solution."), *check],
    }
    return " ".join(sentences.get(verdict.kind, ()))


def _impossible(result: Result, stuck: bool) -> Appraisal:
    names = all_of(naming.statement_name(result.card, result.card.statements[i]) for i in result.clash)
    if result.card.sides == USUAL_SIDES:
        trouble = say_count(
            "{parts} can never be true.", "{parts} cannot be true together.", len(result.clash), parts=names
        )
    else:
        trouble = say_count(
            "{parts} can never be true with dice that show 1 to {sides}.",
            "{parts} cannot be true together with dice that show 1 to {sides}.",
            len(result.clash),
            parts=names,
            sides=result.card.sides,
        )
    advice = say("Check what you copied.") if stuck else say("Tap a part marked “clash” to change it.")
    badges = dict.fromkeys(result.clash, "clash")
    return Appraisal("none", say("No solution"), f"{capital(trouble)} {advice}", badges)


def _copied(result: Result) -> Appraisal:
    if result.count == 1:
        advice = say("It has one solution, like every card in the box. Now place your dice.")
        return Appraisal("one", say_as("a card that has been copied", "Ready!"), advice)
    advice = say("A card from the box has just one. Copy its other clues, and any coloured squares.")
    so_far = say_count("{count:,} solution so far", "{count:,} solutions so far", result.count)
    return Appraisal("several", so_far, advice)


def _made(result: Result, answer: Board | None, turn: int, suggest: bool) -> Appraisal:
    card = result.card
    badges = {index: "spare" for index, statement in enumerate(card.statements) if statement in result.spare}
    found = result.solutions(TO_BROWSE)
    if answer is not None and {die.colour for die in answer.squares.values()} != set(card.colours):
        answer = None
    warning = ""
    if answer is not None and (broken := [i for i, holds in enumerate(judge(card, answer)) if not holds]):
        badges |= dict.fromkeys(broken, "not yours")
        answer, warning = None, say("Your answer no longer fits: see the clue marked “not yours”.")
    if result.count == 1:
        tidy = (
            say("Take out the spare clues, one at a time.")
            if result.spare
            else say("Every clue is needed. Swap with a friend!")
        )
        return Appraisal("one", _exactly_one(card), warning or tidy, badges, found)
    first = answer or (suggest and _within_reach(card)) or found[0]
    others = [board for board in found if board != first]
    second = others[turn % len(others)]
    suggestions = [[str(clue) for clue in clues] for clues in clues_to_finish(card, first)] if suggest else []
    advice = warning or _difference(card, first, second)
    return Appraisal(
        "several",
        so_many_solutions(result.count),
        advice,
        badges,
        [first, second],
        suggestions,
        result.count > 2,
    )


def so_many_solutions(count: int) -> str:
    return say_count("{count:,} solution", "{count:,} solutions", count)


def _exactly_one(card: Card) -> str:
    if level := _level(card):
        return say("Exactly 1 solution · level {level}", level=level)
    return say("Exactly 1 solution · too hard to grade")


@lru_cache(maxsize=32)  # big dice are slow to grade, and each letter of a card's name draws it again
def _level(card: Card) -> int | None:
    try:
        graded = grade(card)
    except Ungraded:
        return None
    return graded.level if graded else None


def _within_reach(card: Card) -> Board | None:
    """A solution that clues can single out. None can tell 2 + 2 from 2 × 2."""
    for clues in clues_to_finish(card):
        return solve(Card((*card.statements, *clues))).solutions(1)[0]
    return None


def _difference(card: Card, one: Board, other: Board) -> str:
    squares = [square for square in card.squares if one.squares[square] != other.squares[square]]
    signs = one.circles != other.circles
    if not squares:
        return say("These two differ in their signs alone. Add a clue!")
    if not signs and all(one.squares[square].number == other.squares[square].number for square in squares):
        return say("These two differ in their colours alone. Add a clue!")
    if len(squares) > 2:
        return say("These two differ in several places. Add a clue!")
    if signs:
        return say("These two differ in {squares} and a sign. Add a clue!", squares=", ".join(squares))
    return say("These two differ in {squares}. Add a clue!", squares=all_of(squares))


def solution_picture(card: Card, board: Board, title: str) -> str:
    """The clues are in view already, so only the calculations are drawn."""
    return card_svg(Card(card.calculations), board, title=title)


def solution_rows(card: Card, boards: Sequence[Board]) -> str:
    """The same as a row of dice each, which is all that fits under a tool."""
    rows = [case_row(card.calculations, _as_case(board), fits=True) for board in boards]
    return case_rows_svg(rows, width=620)


def _as_case(board: Board) -> Case:
    case: Case = {Unknown("sign", circle): sign for circle, sign in enumerate(board.circles)}
    for square, die in board.squares.items():
        case |= {Unknown("number", square): die.number, Unknown("colour", square): die.colour}
    return case
