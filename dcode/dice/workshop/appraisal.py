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
from dcode.core.puzzle.statements import NUMBERS, Unknown
from dcode.dice.draw.card_picture import card_svg
from dcode.dice.draw.case_rows import case_rows_svg
from dcode.dice.workshop.advice import clues_to_finish
from dcode.dice.workshop.draft import Draft
from dcode.language import naming
from dcode.phrases import capital, listed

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
        return None, Appraisal("unfinished", "Pick a shape", "Where do the coloured dice go?")
    if draft.loose:
        advice = f"Tap a dotted circle to put {listed(draft.loose)} in a calculation."
        return None, Appraisal("unfinished", "Fill in the calculations", advice)
    try:
        card = draft.card()
    except CardError as error:
        return None, Appraisal("unfinished", "Not a card yet", error.problem)
    result = solve(card)
    if not result.count:
        return card, _impossible(result, stuck)
    return card, _copied(result) if stuck else _made(result, draft.answer, turn, suggest)


def warning_on(verdict: Appraisal, *, stuck: bool) -> str:
    """What whoever plays the card must be told first."""
    check = "Go back, and check what you copied."
    return {
        "none": f"This card has no solution. {check if stuck else 'Can you see why?'}",
        "several": f"This card has more than one solution. {check if stuck else ''}".rstrip(),
    }.get(verdict.kind, "")


def _impossible(result: Result, stuck: bool) -> Appraisal:
    names = listed(naming.statement_name(result.card, result.card.statements[i]) for i in result.clash)
    trouble = "can never be true" if len(result.clash) == 1 else "cannot be true together"
    if result.card.sides != len(NUMBERS):
        trouble += f" with dice that show 1 to {result.card.sides}"
    advice = "Check what you copied." if stuck else "Tap a part marked “clash” to change it."
    badges = dict.fromkeys(result.clash, "clash")
    return Appraisal("none", "No solution", f"{capital(names)} {trouble}. {advice}", badges)


def _copied(result: Result) -> Appraisal:
    if result.count == 1:
        return Appraisal(
            "one", "Ready!", "It has one solution, like every card in the box. Now place your dice."
        )
    advice = "A card from the box has just one. Copy its other clues, and any coloured squares."
    return Appraisal("several", f"{result.count:,} solutions so far", advice)


def _made(result: Result, answer: Board | None, turn: int, suggest: bool) -> Appraisal:
    card = result.card
    badges = {index: "spare" for index, statement in enumerate(card.statements) if statement in result.spare}
    found = result.solutions(TO_BROWSE)
    if answer is not None and {die.colour for die in answer.squares.values()} != set(card.colours):
        answer = None
    warning = ""
    if answer is not None and (broken := [i for i, holds in enumerate(judge(card, answer)) if not holds]):
        badges |= dict.fromkeys(broken, "not yours")
        answer, warning = None, "Your answer no longer fits: see the clue marked “not yours”."
    if result.count == 1:
        tidy = (
            "Take out the spare clues, one at a time."
            if result.spare
            else "Every clue is needed. Swap with a friend!"
        )
        return Appraisal("one", f"Exactly 1 solution{_level(card)}", warning or tidy, badges, found)
    first = answer or (suggest and _within_reach(card)) or found[0]
    others = [board for board in found if board != first]
    second = others[turn % len(others)]
    suggestions = [[str(clue) for clue in clues] for clues in clues_to_finish(card, first)] if suggest else []
    advice = warning or f"These two differ in {_difference(card, first, second)}. Add a clue!"
    return Appraisal(
        "several",
        f"{result.count:,} solutions",
        advice,
        badges,
        [first, second],
        suggestions,
        result.count > 2,
    )


@lru_cache(maxsize=32)  # big dice are slow to grade, and each letter of a card's name draws it again
def _level(card: Card) -> str:
    try:
        graded = grade(card)
    except Ungraded:
        return " · too hard to grade"
    return f" · level {graded.level}" if graded else ""


def _within_reach(card: Card) -> Board | None:
    """A solution that clues can single out. None can tell 2 + 2 from 2 × 2."""
    for clues in clues_to_finish(card):
        return solve(Card((*card.statements, *clues))).solutions(1)[0]
    return None


def _difference(card: Card, one: Board, other: Board) -> str:
    squares = [square for square in card.squares if one.squares[square] != other.squares[square]]
    signs = ["a sign"] if one.circles != other.circles else []
    if not squares:
        return "their signs alone"
    if not signs and all(one.squares[square].number == other.squares[square].number for square in squares):
        return "their colours alone"
    return listed(squares + signs) if len(squares) <= 2 else "several places"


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
