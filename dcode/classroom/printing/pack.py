"""A pack: a sheet of new cards for each pupil, then the teacher's key."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import Any, NamedTuple

from dcode.classroom.class_list import Pupil
from dcode.classroom.printing import print_words
from dcode.classroom.printing.paper import CARDS_AT_A_TIME, Paper, check_fonts, typeset_in_parts
from dcode.classroom.printing.printables import to_write_on
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.generator import stream
from dcode.core.puzzle.reasoning.glyphs import CaseRow
from dcode.core.puzzle.recipes import LEVELS, Recipe
from dcode.core.puzzle.solver import solve
from dcode.core.puzzle.statements import NUMBERS
from dcode.dice.draw.case_rows import case_rows_alt, case_rows_svg
from dcode.errors import BadInput
from dcode.language.explanation import explain
from dcode.language.sentences import as_placed
from dcode.phrases import listed
from dcode.words import ENGLISH, default, say, speaking, to_say

MOST_CARDS = 24
MOST_PUPILS = 1000
CASES_WIDTH = 430  # at the size that the key draws them, this fills one of its columns


class Skill(NamedTuple):
    title: str
    wishes: dict[str, Any]  # for the generator's Recipe


SKILLS = {
    "mixed": Skill(to_say("All four signs"), {}),
    "add-subtract": Skill(to_say("Only + and −"), {"signs": ("+", "-")}),
    "multiplication": Skill(to_say("Multiplication"), {"must_use": ("*",)}),
    "division": Skill(to_say("Division"), {"must_use": ("/",)}),
    "inequalities": Skill(to_say("Inequalities"), {"clues": ("inequality",)}),
    "even-or-odd": Skill(to_say("Even and odd"), {"clues": ("even-or-odd",)}),
}


def new_seed() -> int:
    return random.SystemRandom().randrange(1, 100_000)


@dataclass(frozen=True)
class Order:
    """What the teacher asks for. `same` gives one sheet to a level.

    `level` and `language` are for pupils who have none.
    """

    cards: int = 6
    level: int = 1
    skill: str = "mixed"
    seed: int = field(default_factory=new_seed)
    same: bool = False
    sides: int = len(NUMBERS)
    table: int | None = None
    language: str = field(default_factory=lambda: default() or ENGLISH)

    def __post_init__(self) -> None:
        if not 1 <= self.cards <= MOST_CARDS:
            raise BadInput(f"A sheet can have from 1 to {MOST_CARDS} cards.")
        if self.level not in LEVELS:
            raise BadInput("The level can be 1, 2, 3 or 4.")
        if self.skill not in SKILLS:
            raise BadInput(f"The skill can be {listed(SKILLS, 'or')}.")
        self.recipe(self.level)  # refuses sides or a table that no card could have

    def recipe(self, level: int) -> Recipe:
        return Recipe(level, sides=self.sides, table=self.table, **SKILLS[self.skill].wishes)

    @property
    def note(self) -> str:
        """For the foot of each page: what it takes to make these cards again."""
        table = [say("{number} times table", number=self.table)] if self.table else []
        sides = [say("{sides} sides", sides=self.sides)] if self.sides != len(NUMBERS) else []
        return " · ".join([say(SKILLS[self.skill].title), *table, *sides, say("seed {seed}", seed=self.seed)])


Steps = list[tuple[str, tuple[CaseRow, ...]]]  # each step's words and cases


class PupilSheet(NamedTuple):
    name: str  # empty on a sheet that is for anyone
    level: int
    cards: tuple[Card, ...]
    steps: list[Steps]  # for each card
    language: str = ENGLISH


def deal(pupils: Sequence[Pupil], order: Order) -> Iterator[PupilSheet]:
    """A sheet for each pupil, or one unnamed sheet. Adding a pupil at the end changes no other sheet."""
    if len(pupils) > MOST_PUPILS:
        raise BadInput(f"A pack is for {MOST_PUPILS:,} pupils at most. Split the list.")
    check_fonts(pupil.name for pupil in pupils)
    piles = {level: _pile(level, order) for level in LEVELS}
    dealt: dict[int, PupilSheet] = {}
    for pupil in pupils or [Pupil("")]:
        level = pupil.level or order.level
        if not (order.same and level in dealt):
            # Each card is explained as it is made, while its plan is still remembered.
            drawn = [(card, _steps(card)) for card in islice(piles[level], order.cards)]
            cards, steps = zip(*drawn, strict=True)
            dealt[level] = PupilSheet("", level, cards, list(steps))
        yield dealt[level]._replace(name=pupil.name, language=pupil.language or order.language)


@speaking(ENGLISH)
def pack_pdf(sheets: Sequence[PupilSheet], order: Order, paper: Paper) -> bytes:
    """The sheets in the order of the list, then the answers to each different one, then its steps.

    Each sheet is in its pupil's language, and the key is in English.
    """
    sharing: dict[tuple[Card, ...], list[PupilSheet]] = defaultdict(list)
    for sheet in sheets:
        sharing[sheet.cards].append(sheet)
    numbers = {cards: number for number, cards in enumerate(sharing, 1)}
    keys = [alike[0]._replace(name=_whose(alike, order), language=ENGLISH) for alike in sharing.values()]
    sections: list[tuple[str, Sequence[PupilSheet], Callable[[PupilSheet, int], object]]] = [
        (
            "sheets",
            sheets,
            lambda sheet, n: to_write_on(sheet.cards[n], paper, print_words.card_title(n + 1)),
        ),
        ("answers", keys, lambda sheet, n: _answer(sheet.cards[n])),
        ("steps", keys, lambda sheet, n: _answer(sheet.cards[n]) | {"steps": _drawn(sheet.steps[n], paper)}),
    ]

    def page(sheet: PupilSheet, show: Callable[[PupilSheet, int], object]) -> dict[str, Any]:
        number = numbers[sheet.cards]
        with speaking(sheet.language):
            return {
                "name": sheet.name,
                "level": sheet.level,
                "number": number,
                "words": print_words.for_pack(number, order.sides) | {"note": order.note},
                "cards": [show(sheet, n) for n in range(order.cards)],
            }

    at_a_time = CARDS_AT_A_TIME // order.cards
    parts = (
        {
            "section": section,
            "title": "Dice puzzles",
            "note": order.note,
            "sides": order.sides,
            "sheets": [page(sheet, show) for sheet in among[start : start + at_a_time]],
        }
        for section, among, show in sections
        for start in range(0, len(among), at_a_time)
    )
    return typeset_in_parts("pack", parts, paper)


def _pile(level: int, order: Order) -> Iterator[Card]:
    """New cards while there are any, and then the same again, so that those who share sit far apart."""
    made = []
    try:
        for card in stream(order.recipe(level), f"{order.seed} {level}"):
            made.append(card)
            yield card
    except BadInput:
        if len(made) < 2 * order.cards:
            raise
    yield from cycle(made)


def _whose(alike: Sequence[PupilSheet], order: Order) -> str:
    if order.same or not alike[0].name:
        return f"Everyone on level {alike[0].level}"
    return listed(sheet.name for sheet in alike)


def _answer(card: Card) -> dict[str, Any]:
    (solution,) = solve(card).solutions()
    return {
        "dice": [(square, *die) for square, die in solution.squares.items()],
        "lines": [as_placed(card, line, solution) for line in card.calculations],
    }


@speaking(ENGLISH)
def _steps(card: Card) -> Steps:
    return [(step.text, step.cases) for step in explain(card)]


def _drawn(steps: Steps, paper: Paper) -> list[tuple[str, str, str]]:
    """The words stand alone, so paper is spent only on cases that weigh statements together."""
    shown = [(words, cases if any(row.parts[1:] for row in cases) else ()) for words, cases in steps]
    return [
        (words, case_rows_svg(cases, width=CASES_WIDTH, mono=paper.photocopy), case_rows_alt(cases))
        for words, cases in shown
    ]
