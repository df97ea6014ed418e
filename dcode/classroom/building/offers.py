"""What there is to choose from: cards by their pictures, and the screens of our lessons."""

import re
from functools import lru_cache
from pathlib import Path
from textwrap import shorten
from typing import Any

from dcode.classroom import notebooks
from dcode.classroom.building.borrowing import on_offer
from dcode.classroom.building.work_cells import card_warning
from dcode.classroom.lessons import course
from dcode.classroom.lessons.outline import LessonScreen
from dcode.classroom.printing.pack import Order
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.generator import batch
from dcode.dice.draw.card_picture import card_svg
from dcode.dice.workshop.shelf import FILE
from dcode.errors import BadInput
from dcode.files.cards import saved_cards
from dcode.files.challenges import as_card, challenge

TO_A_LEVEL = 24
NEW_AT_A_TIME = 8
MOST_FROM_SHELF = 96  # the newest

Offer = dict[str, Any]


def our_cards(level: int) -> list[Offer]:
    first = (Order(level=level).level - 1) * TO_A_LEVEL + 1
    return [_offer(challenge(number), f"Card {number}") for number in range(first, first + TO_A_LEVEL)]


def shelf_cards(folder: Path) -> list[Offer]:
    cards = saved_cards(folder / FILE)[::-1][:MOST_FROM_SHELF]
    return [_offer(card, card.name or "Your card") | {"warning": card_warning(card)} for card in cards]


def new_cards(level: int, skill: str, sides: int) -> list[Offer]:
    order = Order(level=level, skill=skill, sides=sides)
    cards = batch(order.recipe(level), NEW_AT_A_TIME, order.seed)
    return [_offer(card, f"New card {number}") for number, card in enumerate(cards, 1)]


def our_screens(number: str) -> list[Offer]:
    return [
        {"screen": str(one.number), "heading": one.heading, "about": _about(one)} for one in on_offer(number)
    ]


def our_lessons() -> list[list[str]]:
    return [[one.number, f"{one.number} {one.title} ({one.ages}+)"] for one in course.lessons()]


@lru_cache(maxsize=64)
def picture_of(text: str) -> str:
    """Nothing, while the text is not a card."""
    try:
        return card_svg(as_card(text)) if text.strip() else ""
    except BadInput:
        return ""


def _offer(card: Card, name: str) -> Offer:
    return {"card": str(card.number or card), "name": name, "picture": card_svg(card), "warning": ""}


def _about(screen: LessonScreen) -> str:
    """Its question, or else its first words."""
    for item in screen.items:
        if item.kind in ("exercise", "guess"):
            return item.asked.question
    words = notebooks.source(screen.cells[0]).split("\n\n")[1:2]
    return shorten(re.sub("[*`]", "", "".join(words)), 90, placeholder="…")
