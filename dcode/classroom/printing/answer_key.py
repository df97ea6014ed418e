"""What a pack's key says of one card: its answer, where a stuck pupil should look, and perhaps its steps."""

import re
from typing import Any, NamedTuple

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.clues import needs_no_thought
from dcode.core.puzzle.generator import Attempt, vetted
from dcode.core.puzzle.reasoning.deductions import Deduction
from dcode.core.puzzle.reasoning.glyphs import CaseRow
from dcode.core.puzzle.reasoning.plans import whole_plan
from dcode.core.puzzle.statements import COLOURS, Calculation, Comparison, Signs, place
from dcode.language.explanation import explain
from dcode.language.naming import pretty, statement_name
from dcode.phrases import school
from dcode.words import ENGLISH, speaking

Steps = list[tuple[str, tuple[CaseRow, ...]]]  # each step's words and cases


class CardKey(NamedTuple):
    answer: Board
    pointers: list[tuple[str, list[str]]]  # `Start`, `Then` or `Together`, and the statements to look at
    first: str  # the square whose number is found first
    steps: Steps


@speaking(ENGLISH)
def keyed(draft: Attempt, level: int, with_steps: bool) -> tuple[Attempt, CardKey | None]:
    """Vet a draft and, if it will do, write its key while its plan is still remembered."""
    if isinstance(card := vetted(draft, level), str):
        return card, None
    book, (plan, _, _) = whole_plan(card)
    first = next(square for step in plan for square in card.squares if step.after.settled("number", square))
    steps = [(step.text, step.cases) for step in explain(card)] if with_steps else []
    return card, CardKey(book.board(plan[-1].after), _pointers(card, plan), first, steps)


def _pointers(card: Card, plan: list[Deduction]) -> list[tuple[str, list[str]]]:
    """The first step that takes thought. Then the first that needs statements together, or else the next."""
    thoughtful = [step for step in plan if not all(needs_no_thought(card.statements[i]) for i in step.uses)]
    if len({step.uses for step in thoughtful}) < 2:  # then the plain clues are half of the story
        plain = [i for step in plan if step not in thoughtful for i in step.uses]
        clues = tuple(i for i in dict.fromkeys(plain) if not isinstance(card.statements[i], Signs))
        thoughtful = [plan[0]._replace(uses=clues), *thoughtful] if clues else thoughtful
    start, *later = thoughtful
    others = [step for step in later if step.uses != start.uses]
    together = [step for step in others if step.uses[1:]]
    # A level-4 card turns on a step of some depth, so that one matters most.
    following = [step for step in together if step.depth > 1] or together or others
    chosen = [("Start", start), *(("Together" if together else "Then", step) for step in following[:1])]
    return [(label, [_named(card, index) for index in step.uses]) for label, step in chosen]


def _named(card: Card, index: int) -> str:
    """`top row`, `R > B`. Whole colours would take a long clue over two lines."""
    statement = card.statements[index]
    if isinstance(statement, Calculation) and card.calculations[1:]:
        return statement_name(card, statement).removeprefix("the ").replace("-hand", "")
    if isinstance(statement, Comparison):
        return re.sub("|".join(COLOURS), lambda colour: colour[0][0].upper(), pretty(statement))
    return pretty(statement)


def in_place(card: Card, key: CardKey) -> dict[str, Any]:
    """For the template: each die and sign at its column and row. A sign is halfway between its squares."""
    dice = [(*place(square), *die, square == key.first) for square, die in key.answer.squares.items()]
    signs = []
    for calculation, sign in zip(card.calculations, key.answer.circles, strict=True):
        (x1, y1), (x2, y2) = map(place, calculation.squares)
        signs.append(((x1 + x2) / 2, (y1 + y2) / 2, school(sign)))
    return {"dice": dice, "signs": signs, "pointers": key.pointers}
