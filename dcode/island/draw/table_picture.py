"""The treasure game's cards, and its table, as plain SVG for the screen and for paper."""

import textwrap
from collections.abc import Sequence
from functools import partial

from dcode.core.treasure.decks import KEY
from dcode.core.treasure.moves import Hand
from dcode.island.draw.things import thing
from dcode.island.model.player_names import our_names
from dcode.language.events import CARDS, card_aloud, card_words, hand_words
from dcode.ui.kit.charts import Chart
from dcode.ui.kit.svg import GOLD, INK, at, circle, picture, rect, stroke, tag, text
from dcode.words import all_of, say, say_as

WIDTH, HEIGHT = 126, 176  # a playing card is 63 by 88 mm
SEA, SAND, CREAM = "#0d5f7c", "#f7e0a8", "#fffaf0"
DIGIT_COLOURS = ("#b3261e", "#a84b00", "#19703a", "#0b6b8a", "#3d3fc4", "#8a2aa6")
GROUNDS = {"stone": "#d9f7fb", "ghost": "#d9d6f5", "pirate": "#ffdcd2", "rum": "#dff3df", "key": "#fff0bd"}


def digit_card(digit: int, *, photocopy: bool = False) -> str:
    """A card from the digit deck: a number, or the key."""
    if digit == KEY:
        return _illustrated("key", photocopy)
    colour = "#000" if photocopy else DIGIT_COLOURS[(digit - 1) % len(DIGIT_COLOURS)]
    # The dots let a young player count the digit, and show which way up a 6 or a 9 goes.
    rows = -(-digit // 5)
    dots = [circle(31 + 16 * (n % 5), 148 - 7 * rows + 14 * (n // 5), 5, colour) for n in range(digit)]
    return _card(
        say("Digit {digit}", digit=digit),
        CREAM,
        photocopy,
        rect(9, 9, WIDTH - 18, HEIGHT - 18, "none", 8, stroke=colour, stroke_width=2.5),
        text(63, 70, digit, 88 if digit < 10 else 78, colour, bold=True),
        at(8 * max(0, 5 - digit), 0, *dots),
    )


def chest_card(code: int, *, photocopy: bool = False) -> str:
    """The outside of a chest, with its code."""
    ink = "#000" if photocopy else INK
    waves = stroke("M21 152" + "q7-8 14 0t14 0" * 3, ink if photocopy else "#1f9bbd", 2.5)
    label = text(63, 22, say("CODE"), 13, ink, bold=True)
    return _card(
        say("Code {code}", code=code),
        SAND,
        photocopy,
        label,
        at(8, 32, chest(code, photocopy), scale=1.1),
        waves,
    )


def thing_card(name: str, *, photocopy: bool = False) -> str:
    """What a chest holds, and what it does."""
    return _illustrated(name, photocopy)


def card_back() -> str:
    """The back of a digit card: a compass rose."""
    rose = "M63 44l9 35 35 9-35 9-9 35-9-35-35-9 35-9z"
    return _card(
        say("A card, face down"),
        SEA,
        False,  # it is never printed
        rect(9, 9, WIDTH - 18, HEIGHT - 18, "none", 8, stroke=GOLD, stroke_width=2),
        circle(63, 88, 29, "none", stroke=GOLD, stroke_width=2),
        tag("path", d=rose, fill=GOLD, stroke=GOLD, stroke_width=2),
        circle(63, 88, 5, SEA),
    )


def chest(code: int | None, photocopy: bool = False) -> str:
    """A closed chest in a box of 100 by 100. Its plate is blank if there is no code."""
    ink = "#000" if photocopy else INK
    plate = rect(19, 41, 62, 42, "#fff" if photocopy else CREAM, 9, stroke=ink, stroke_width=2.4)
    number = text(50, 62, code, 36 if code < 100 else 31, ink, bold=True) if code else ""
    return thing("chest", photocopy=photocopy) + plate + number


def icon(name: str) -> str:
    """One drawing as a whole picture."""
    return picture(100, 100, chest(None) if name == "chest" else thing(name))


def gallery_picture(across: int = 6) -> Chart:
    """Every illustrated card, in rows. The last row is one card short, so it is moved to the middle."""
    alt = " ".join(map(card_aloud, [*CARDS, "key"]))
    cards = [*map(thing_card, CARDS), digit_card(KEY)]
    last = len(cards) // across
    width, height = 10 + 136 * across, 10 + 186 * (last + 1)
    parts = [rect(0, 0, width, height, SEA, 18)]
    for number, card in enumerate(cards):
        row, column = divmod(number, across)
        parts.append(at(10 + 136 * column + 68 * (row == last), 10 + 186 * row, card))
    return Chart(alt, picture(width, height, *parts, alt=alt), _narrow=partial(gallery_picture, 2))


def scene_picture(hand: Sequence[int], turned: int | None, codes: Sequence[int]) -> Chart:
    """A hand, perhaps a turned card, and some chests: low enough to share a screen with a question."""

    def card(digit: int) -> str:
        return at(0, 0, digit_card(digit), scale=0.56)

    held = say("Your cards: {cards}.", cards=hand_words(hand))
    groups = [(say_as("a hand", "Your cards"), 78, [*map(card, hand)], held)]
    if turned:
        groups.append(
            (say_as("a playing card", "Turned"), 78, [card(turned)], say("Turned: {card}.", card=turned))
        )
    chests = [rect(0, 0, 100, 99, SAND, 12) + at(2, 1, chest(code), scale=0.96) for code in codes]
    if len(codes) > 1:
        groups.append((say("Chests"), 108, chests, say("Chests: {codes}.", codes=all_of(codes))))
    else:
        groups.append((say("Chest"), 108, chests, say("Chest: {code}.", code=codes[0])))
    parts, left = [], 20
    for label, step, things, _ in groups:
        parts.append(text(left + step * len(things) / 2 - 4, 17, label, 17, "#fff", bold=True))
        parts += [at(left + step * n, 32, one) for n, one in enumerate(things)]
        left += step * len(things) + 34
    alt = " ".join(spoken for *_, spoken in groups)
    return Chart(alt, picture(left - 22, 140, rect(0, 0, left - 22, 140, SEA, 18), *parts, alt=alt))


def table_svg(
    codes: Sequence[int | None], seats: Sequence[tuple[str, Hand | None]], alt: str, footnote: str
) -> str:
    """A table that has just been dealt. A hand of None lies face down."""
    parts = [rect(0, 0, 760, 400, SEA, 20), rect(70, 14, 620, 226, SAND, 70)]
    parts += [at(112 + 109 * (n % 5), 24 + 104 * (n // 5), chest(c)) for n, c in enumerate(codes) if c]
    for seat, (name, hand) in enumerate(seats):
        middle = 380 + 148 * (seat - (len(seats) - 1) / 2)
        cards = [card_back()] * 3 if hand is None else [digit_card(card) for card in hand]
        parts.append(rect(middle - 70, 254, 140, 104, CREAM, 14))
        if len(name) >= 15 and name not in our_names().values():
            name = name[:13] + "…"
        parts.append(text(middle, 272, name, 15 if len(name) < 15 else 13, bold=True))
        parts += [at(middle - 64 + 43 * n, 290, card, scale=0.33) for n, card in enumerate(cards)]
    parts.append(text(380, 379, footnote, 16, "#fff"))
    return picture(760, 400, *parts, alt=alt)


def _illustrated(name: str, photocopy: bool) -> str:
    title, effect = card_words(name)
    ink = "#000" if photocopy else INK
    lines = textwrap.wrap(effect, 20)
    return _card(
        f"{title}. {effect}",
        GROUNDS.get(name, "#fbe9f3" if name in ("pearl", "shell") else "#f1ecd9"),
        photocopy,
        at(13, 12, thing(name, photocopy=photocopy)),
        text(63, 126, title, 15 if len(title) < 13 else 12.5 if len(title) < 16 else 11.5, ink, bold=True),
        *(text(63, 145 + 14 * row, line, 10.5, ink) for row, line in enumerate(lines)),
    )


def _card(alt: str, ground: str, photocopy: bool, *parts: str) -> str:
    fill, edge = ("#fff", "#000") if photocopy else (ground, INK)
    blank = rect(1, 1, WIDTH - 2, HEIGHT - 2, fill, 13, stroke=edge, stroke_width=2)
    return picture(WIDTH, HEIGHT, blank, *parts, alt=alt)
