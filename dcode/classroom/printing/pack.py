"""A pack: a sheet of new cards for each pupil, then the teacher's key."""

import random
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice
from typing import Any, NamedTuple

from dcode.classroom.class_list import Pupil
from dcode.classroom.printing import print_words
from dcode.classroom.printing.answer_key import CardKey, Steps, in_place, keyed
from dcode.classroom.printing.paper import CARDS_AT_A_TIME, Paper, check_fonts, typeset_in_parts
from dcode.classroom.printing.printables import to_write_on
from dcode.classroom.printing.skills import SKILLS
from dcode.classroom.printing.workers import Workers
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.generator import Attempt, stream
from dcode.core.puzzle.recipes import LEVELS, Recipe
from dcode.core.puzzle.statements import USUAL_SIDES
from dcode.dice.draw.case_rows import case_rows_alt, case_rows_svg
from dcode.errors import BadInput
from dcode.phrases import listed
from dcode.words import ENGLISH, default, say, speaking

MOST_CARDS = 24
MOST_PUPILS = 1000
CASES_WIDTH = 430  # at the size that the key draws them, this fills one of its columns
ANSWERS_AT_A_TIME = 4 * CARDS_AT_A_TIME  # they have no pictures, so typst needs less room
CARD_SECONDS = {1: 0.002, 2: 0.006, 3: 0.02, 4: 0.1}  # roughly, to make a card of each level
WORTH_SHARING = 2  # seconds. A shorter job is done before other processes could be of help.


def new_seed() -> int:
    return random.SystemRandom().randrange(1, 100_000)


@dataclass(frozen=True)
class Order:
    """What the teacher asks for. `same` gives one sheet to a level, and `steps` adds the worked steps.

    `level` and `language` are for pupils who have none.
    """

    cards: int = 6
    level: int = 1
    skill: str = "mixed"
    seed: int = field(default_factory=new_seed)
    same: bool = False
    sides: int = USUAL_SIDES
    table: int | None = None
    language: str = field(default_factory=lambda: default() or ENGLISH)
    steps: bool = False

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
        sides = [say("{sides} sides", sides=self.sides)] if self.sides != USUAL_SIDES else []
        return " · ".join([say(SKILLS[self.skill].title), *table, *sides, say("seed {seed}", seed=self.seed)])


class PupilSheet(NamedTuple):
    name: str  # empty on a sheet that is for anyone
    level: int
    cards: tuple[Card, ...]
    keys: tuple[CardKey, ...]  # for each card
    language: str = ENGLISH


def deal(pupils: Sequence[Pupil], order: Order) -> Generator[PupilSheet, None, None]:
    """A sheet for each pupil, or one unnamed sheet. Adding a pupil at the end changes no other sheet.

    A big pack is shared between the cores. To stop early, close this, and the other processes end.
    """
    if len(pupils) > MOST_PUPILS:
        raise BadInput(f"A pack is for {MOST_PUPILS:,} pupils at most. Split the list.")
    check_fonts(pupil.name for pupil in pupils)
    pupils = pupils or [Pupil("")]
    levels = [pupil.level or order.level for pupil in pupils]
    dealt: dict[int, PupilSheet] = {}
    with Workers(wanted=_seconds(levels, order) > WORTH_SHARING) as workers:
        piles = {level: _pile(level, order, workers) for level in LEVELS}
        for pupil, level in zip(pupils, levels, strict=True):
            if not (order.same and level in dealt):
                cards, keys = zip(*islice(piles[level], order.cards), strict=True)
                dealt[level] = PupilSheet("", level, cards, keys)
            yield dealt[level]._replace(name=pupil.name, language=pupil.language or order.language)


@speaking(ENGLISH)
def pack_pdf(sheets: Iterable[PupilSheet], order: Order, paper: Paper) -> bytes:
    """The sheets in the order of the list, then the answers to each different one, then any steps.

    Each sheet is in its pupil's language, and the key is in English. Sheets are drawn as they arrive.
    """
    return typeset_in_parts("pack", _parts(sheets, order, paper), paper)


def _parts(sheets: Iterable[PupilSheet], order: Order, paper: Paper) -> Iterator[dict[str, Any]]:
    sharing: dict[tuple[Card, ...], tuple[int, list[PupilSheet]]] = {}  # each sheet's number, and who has it

    def for_pupil(sheet: PupilSheet) -> dict[str, Any]:
        number, alike = sharing.setdefault(sheet.cards, (len(sharing) + 1, []))
        alike.append(sheet)
        with speaking(sheet.language):
            cards = [to_write_on(c, paper, print_words.card_title(n)) for n, c in enumerate(sheet.cards, 1)]
            return _page(sheet, number, cards, order)

    def for_teacher(with_steps: bool) -> Iterator[dict[str, Any]]:
        for number, alike in sharing.values():
            sheet = alike[0]._replace(name=_whose(alike, order))
            cards = [
                in_place(card, key) | ({"steps": _drawn(key.steps, paper)} if with_steps else {})
                for card, key in zip(sheet.cards, sheet.keys, strict=True)
            ]
            yield _page(sheet, number, cards, order)

    about = {"title": "Dice puzzles", "note": order.note, "sides": order.sides, "steps": order.steps}
    for section, pages, most_cards in (
        ("sheets", map(for_pupil, sheets), CARDS_AT_A_TIME),
        ("answers", for_teacher(with_steps=False), ANSWERS_AT_A_TIME),
        ("steps", for_teacher(with_steps=True) if order.steps else iter(()), CARDS_AT_A_TIME),
    ):
        while some := list(islice(pages, most_cards // order.cards)):
            yield {"section": section, **about, "sheets": some}


def _page(sheet: PupilSheet, number: int, cards: Sequence[object], order: Order) -> dict[str, Any]:
    words = print_words.for_pack(number, order.sides) | {"note": order.note}
    return {"name": sheet.name, "level": sheet.level, "number": number, "words": words, "cards": cards}


def _seconds(levels: list[int], order: Order) -> float:
    """A guess at the time that one process would take. With more sides, four dice take far longer."""
    slower = max(1, order.sides / USUAL_SIDES) ** 3
    sheets = set(levels) if order.same else levels
    return order.cards * sum(CARD_SECONDS[level] * (slower if level > 2 else 1) for level in sheets)


def _pile(level: int, order: Order, workers: Workers) -> Iterator[tuple[Card, CardKey]]:
    """New cards while there are any, and then the same again, so that those who share sit far apart."""
    keys: dict[Attempt, CardKey] = {}

    def vetting(drafts: Iterator[Attempt]) -> Iterator[Attempt]:
        job = partial(keyed, level=level, with_steps=order.steps)
        for card, key in workers.map(job, drafts, at_a_time=2 if order.sides > USUAL_SIDES else 8):
            if key:
                keys[card] = key
            yield card

    made = []
    try:
        for card in stream(order.recipe(level), f"{order.seed} {level}", vetting):
            made.append((card, keys[card]))
            yield made[-1]
    except BadInput:
        if len(made) < 2 * order.cards:
            raise
    yield from cycle(made)


def _whose(alike: Sequence[PupilSheet], order: Order) -> str:
    if order.same or not alike[0].name:
        return f"Everyone on level {alike[0].level}"
    return listed(sheet.name for sheet in alike)


def _drawn(steps: Steps, paper: Paper) -> list[tuple[str, str, str]]:
    """The words stand alone, so paper is spent only on cases that weigh statements together."""
    shown = [(words, cases if any(row.parts[1:] for row in cases) else ()) for words, cases in steps]
    return [
        (words, case_rows_svg(cases, width=CASES_WIDTH, mono=paper.photocopy), case_rows_alt(cases))
        for words, cases in shown
    ]
