"""All that can be printed besides a pack: enough to play both games and teach with no computer."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, NamedTuple

from dcode.classroom.lessons import course, overlay
from dcode.classroom.lessons.lesson_file import Lesson, Task
from dcode.classroom.printing import print_words
from dcode.classroom.printing.guides import guides_pdf
from dcode.classroom.printing.paper import CARDS_AT_A_TIME, Paper, check_fonts, typeset, typeset_in_parts
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.recipes import checked_sides
from dcode.core.puzzle.solver import solve
from dcode.core.puzzle.statements import COLOURS, SIGNS, USUAL_SIDES
from dcode.core.treasure.decks import Decks
from dcode.dice.draw.card_picture import card_svg
from dcode.dice.draw.pieces import DIE, WHITE_DIE, die, icon, white_die
from dcode.errors import BadInput
from dcode.files.challenges import as_card, challenge
from dcode.files.deck_file import read_decks
from dcode.island.draw.code_map import code_map_svg, times_table_svg
from dcode.island.draw.table_picture import chest_card, digit_card, thing_card
from dcode.words import ENGLISH, current, say, say_as, speaking, to_say

if TYPE_CHECKING:
    from dcode.classroom.lessons.own_lessons import OwnLesson

Lessons = Sequence["Lesson | OwnLesson"]

PER_LEVEL = 24


def cards_pdf(paper: Paper, cards: Sequence[Card] | None = None) -> bytes:
    """Our 96 cards, or some others, four to a page."""
    layout = {"title": say("Cards to cut out"), "across": 2, "down": 2, "cut": True}
    return _card_pages(layout, lambda card: card_svg(card, mono=paper.photocopy, alone=True), cards, paper)


def booklet_pdf(paper: Paper, cards: Sequence[Card] | None = None) -> bytes:
    """The same cards with their dice in place."""
    layout = {"title": say("Solutions"), "across": 3, "down": 4, "cut": False}
    return _card_pages(layout, lambda card: _solved_svg(card, paper), cards, paper)


def dice_pdf(paper: Paper, sides: int = USUAL_SIDES) -> bytes:
    """The eight dice as tiles and, if they have six sides, as cubes to fold."""
    numbers = range(1, checked_sides(sides) + 1)
    dice = [[icon(die(colour, n, paper.photocopy), DIE + 2, DIE) for n in numbers] for colour in COLOURS]
    signs = [icon(white_die(sign, paper.photocopy), WHITE_DIE + 10, DIE) for sign in SIGNS]
    return typeset("dice", {"dice": dice, "signs": signs, "words": print_words.for_dice(len(numbers))}, paper)


def treasure_pdf(paper: Paper, decks: Decks | None = None) -> bytes:
    """The treasure game's rules in brief, its code map and every card."""
    decks, photocopy = decks or read_decks(), paper.photocopy
    cards = [
        *(digit_card(digit, photocopy=photocopy) for digit in decks.cards),
        *(chest_card(code, photocopy=photocopy) for code in decks.codes),
        *(thing_card(thing, photocopy=photocopy) for thing in decks.contents),
    ]
    code_map = code_map_svg(sorted(set(decks.digits)), codes=decks.codes, photocopy=photocopy)
    words = print_words.for_treasure()
    return typeset(
        "treasure", {"cards": cards, "code_map": code_map, "note": say(decks.note), "words": words}, paper
    )


def worksheets_pdf(paper: Paper, lessons: Lessons | None = None, *, key: bool = False) -> bytes:
    """The worksheets of those lessons that have one or, with `key`, their answers."""
    sheets = [
        _sheet(one, paper, key)
        for one in lessons or course.lessons()
        if not isinstance(one, Lesson) or one.worksheet
    ]
    if not sheets:
        numbers = ", ".join(one.number for one in course.lessons() if one.worksheet)
        raise BadInput(f"That lesson has no worksheet. These have: {numbers}.")
    with speaking(sheets[0]["words"]["language"]):
        return typeset("worksheets", {"sheets": sheets, "key": key}, paper)


@speaking(ENGLISH)
def keys_pdf(paper: Paper, lessons: Lessons | None = None) -> bytes:
    return worksheets_pdf(paper, lessons, key=True)


class Printable(NamedTuple):
    """`make` takes the paper and perhaps what `of` names: "cards", "decks", "lessons" or "sides".

    What is for pupils is made in the language that is being spoken. Keys and guides are in English.
    """

    title: str
    about: str
    make: Callable[..., bytes]
    of: str = ""
    answers: bool = False


PRINTABLES = {
    "cards": Printable(to_say("The 96 cards"), to_say("Four to a page, to cut out."), cards_pdf, "cards"),
    "booklet": Printable(
        "Solutions booklet", "Each card with its dice in place.", booklet_pdf, "cards", True
    ),
    "dice": Printable(print_words.PAPER_DICE, to_say("Rules, tiles and cubes to fold."), dice_pdf, "sides"),
    "treasure": Printable(
        print_words.TREASURE, to_say("Rules, code map and every card."), treasure_pdf, "decks"
    ),
    "worksheets": Printable(
        to_say("Worksheets"), to_say("For the lessons for ages 7 to 11."), worksheets_pdf, "lessons"
    ),
    "keys": Printable("Worksheet answers", "The key to each worksheet.", keys_pdf, "lessons", True),
    "guides": Printable("Teacher's guides", "An index, and a page a lesson.", guides_pdf, "lessons", True),
}


def _card_pages(
    layout: dict[str, Any], draw: Callable[[Card], str], cards: Sequence[Card] | None, paper: Paper
) -> bytes:
    if cards is None:
        groups = {
            say("Level {level}", level=level + 1): [
                challenge(PER_LEVEL * level + n + 1) for n in range(PER_LEVEL)
            ]
            for level in range(4)
        }
    else:
        check_fonts(card.name for card in cards)
        groups = {
            say_as("cards that were made for the dice", "Your cards"): [
                Card(c.statements, c.name or print_words.card_title(n), c.number)
                for n, c in enumerate(cards, 1)
            ]
        }
    parts = (
        layout
        | {"group": title, "note": None if cards else say(print_words.OURS)}
        | {"pictures": list(map(draw, group[start : start + CARDS_AT_A_TIME]))}
        for title, group in groups.items()
        for start in range(0, len(group), CARDS_AT_A_TIME)
    )
    return typeset_in_parts("cards", parts, paper)


def to_write_on(card: Card, paper: Paper, title: str, *, labels: bool = True) -> tuple[str, str]:
    """A card on a white ground, and the colours of its dice, which a pupil with no tray must be told."""
    picture = card_svg(
        card, mono=paper.photocopy, light=True, title=None if card.name else title, alone=True, labels=labels
    )
    return picture, print_words.dice_of(card)


def _solved_svg(card: Card, paper: Paper) -> str:
    """A card with its one solution. Any other says so, since one answer of several would mislead."""
    result = solve(card)
    if result.count == 1:
        return card_svg(card, result.solutions()[0], mono=paper.photocopy, light=True, alone=True)
    title = say("{number} solutions", number=result.count) if result.count else say("No solutions")
    if card.name:
        title = say("{solutions}: {card}", solutions=title, card=card.name)
    return card_svg(card, mono=paper.photocopy, light=True, title=title, alone=True)


def _on_worksheet(card: Card, paper: Paper, labels: bool) -> tuple[str, str]:
    """A class may have no dice with other sides, and a pencil does as well."""
    picture, _ = to_write_on(card, paper, "", labels=labels)
    return picture, print_words.dice_of(card, with_numbers=card.sides != USUAL_SIDES)


def _sheet(lesson: "Lesson | OwnLesson", paper: Paper, key: bool) -> dict[str, Any]:
    """A key is wholly in English, and so is the sheet of a lesson for older pupils."""
    older = isinstance(lesson, Lesson) and not overlay.is_translated(lesson)
    with speaking(ENGLISH if key or older else current()):
        if isinstance(lesson, Lesson):
            sheet = _our_sheet(overlay.told_lesson(lesson), paper, key)
        else:
            sheet = _own_sheet(lesson, paper, key)
        return sheet | {"words": print_words.for_worksheet()}


def _our_sheet(lesson: Lesson, paper: Paper, key: bool) -> dict[str, Any]:
    parts = [_task(task, paper, key, lesson.labels) for task in lesson.worksheet]
    return {"label": say("Lesson {number}", number=lesson.number), "title": lesson.title, "parts": parts}


def _own_sheet(lesson: "OwnLesson", paper: Paper, key: bool) -> dict[str, Any]:
    from dcode.classroom.printing.own_sheets import parts_of

    parts = [
        _task(part, paper, key, True) if isinstance(part, Task) else part
        for part in parts_of(lesson)
        if isinstance(part, Task) or not key
    ]
    if key and not parts:
        raise BadInput(f"{lesson.title} has no cards or questions, so it has no key.")
    words = [{name: part[name] for name in part.keys() - {"cards", "picture"}} for part in parts]
    check_fonts(re.findall(r'[^\s"]+', json.dumps([lesson.title, words], ensure_ascii=False)))
    return {"label": say("Worksheet"), "title": lesson.title, "parts": parts}


def _task(task: Task, paper: Paper, key: bool, labels: bool) -> dict[str, Any]:
    cards = map(as_card, task.cards)
    code_map = task.code_map and times_table_svg(photocopy=paper.photocopy, blank=task.code_map == "blank")
    return asdict(task) | {
        "cards": [
            (_solved_svg(card, paper), "") if key else _on_worksheet(card, paper, labels) for card in cards
        ],
        "code_map": code_map,
    }
