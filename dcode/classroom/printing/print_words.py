"""The pupils' words on each kind of page. In them **this** is bold and _this_ is slanted."""

from typing import Any

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.statements import USUAL_SIDES
from dcode.words import all_of, colour_name, current, say, say_as, to_say

Words = dict[str, Any]

PAPER_DICE, TREASURE = to_say("Paper dice"), to_say("The treasure game")
OURS = to_say("These are dcode's own cards, not those of the published game")
TREASURE_RULES = (
    to_say(
        "**Set up.** Shuffle the picture cards and hide one face down under each chest. Stack the chests in "
        "10 piles, codes up. Shuffle the digits and keys, and deal 3 each. Choose a dealer."
    ),
    to_say(
        "**Break a code.** Two digits open a top chest if they multiply to make its code: 3 and 8 open 24. "
        "Use two from your hand, or one with a card that the dealer turns over. "
        "The first to call “Codes” takes that card."
    ),
    to_say(
        "**Right?** Keep what is in the chest and do what it says. "
        "Discard the two digits, draw back up to 3, and become the dealer."
    ),
    to_say(
        "**Wrong?** Discard both digits. Draw nothing until you next break a code, unless your hand is empty."
    ),
    to_say(
        "**A key** opens any chest. Discard it and draw one card. If it is turned over, it is the dealer’s."
    ),
    to_say("**The first to have 8 magic stones wins.** If the chests run out, most stones wins."),
)


def card_title(number: int) -> str:
    return say("Card {number}", number=number)


def dice_of(card: Card, *, with_numbers: bool = False) -> str:
    colours = all_of(map(colour_name, card.colours))
    if with_numbers:
        return say("Dice: {colours}. Write in numbers from 1 to {sides}.", colours=colours, sides=card.sides)
    return say("Dice: {colours}", colours=colours)


def for_dice(sides: int) -> Words:
    usual = sides == USUAL_SIDES
    return {
        "title": say(PAPER_DICE),
        "these": say(PAPER_DICE) if usual else say("Paper dice · 1 to {sides}", sides=sides),
        "tiles": say("Tiles: no glue needed"),
        "sets": say("Each block is one player’s set.\nA card takes one tile of each colour at most."),
        "rules": say(
            "**How to play.** Put a coloured die on each square of a card and a white die on each circle, so "
            "that every calculation and every clue is true. Read rightwards and downwards. Numbers and signs "
            "may repeat. A die in a clue stands for its number. "
            "For two squares use red and blue, for three add green, and for four add yellow."
        ),
        "cubes": say("Cubes to fold"),
        "folding": say("Cut round the outside. Fold on every line.\nGlue the grey tabs inside."),
    }


def for_treasure() -> Words:
    return {
        "title": say(TREASURE),
        "heading": say("Rules and code map"),
        "about": say("2 to 5 players. The rules are those of\n_Codes: The Lost Island_. The cards are ours."),
        "rules": list(map(say, TREASURE_RULES)),
    }


def for_worksheet() -> Words:
    return {"language": current(), "title": say("Worksheet"), "name": _name()}


def for_pack(number: int, sides: int) -> Words:
    few = say(
        "In each **square**, write a number from 1 to {sides} and a different colour, "
        "like **2 R** for a red two.",
        sides=sides,
    )
    # Translators: if two colours begin with the same letter, write the colour out in the example.
    many = say(
        "In each **square**, write a number from 1 to {sides} and a different colour, "
        "like **5 R** for a red five.",
        sides=sides,
    )
    rules = (
        say("Make every calculation and every clue true."),
        few if sides < 5 else many,
        say("In each **circle**, write a sign. Read across, and down."),
    )
    return {
        "language": current(),
        "title": say("Dice puzzles"),
        "name": _name(),
        "sheet": say("Sheet {number}", number=number),
        "rules": " ".join(rules),
    }


def _name() -> str:
    return say_as("where a pupil writes theirs", "Name")
