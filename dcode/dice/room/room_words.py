"""All that the challenge room says. Its script holds no words."""

from dcode.dice.draw.card_picture import FRESH as FRESH
from dcode.words import say, say_count, to_say

LEVELS = (to_say("Launch pad"), to_say("Moon base"), to_say("Outer planets"), to_say("Deep space"))
LEVEL = to_say("Level {number} · {place}")
OWN_CARDS, SOME_CARDS = to_say("Your cards"), to_say("Cards {first} to {last}")
CARD, NAMED_CARD = to_say("Card {number}"), to_say("Card {number}: {name}")
STATUS = {
    "started": to_say("{card}, started"),
    "solved": to_say("{card}, solved"),
    "proved": to_say("{card}, solved and proved"),
}
SCORE, PAGE = to_say("{solved} of {total}"), to_say("Page {page} of {pages}")
SEVERAL = to_say("This card has more than one solution.")
NONE = to_say("This card has no solution. Can you see why?")

INVITATION = to_say("A message from space! Each card that you solve uncovers a word.")
GO_ON = to_say("Solve a card to uncover its word, and more of the picture.")
DECODED = to_say("Message decoded! The story goes on in level {number}.")
THE_END = to_say("Message decoded! That is the end of the story.")
SO_FAR, GAP = to_say("The message so far: {message}"), to_say("(covered)")
WORD = to_say("Your word is ‘{word}’!")

BUTTONS = {
    "map": to_say("← Map"),
    "another": to_say("Another like this"),
    "next": to_say("Next card →"),
    "read": to_say("See the message →"),
    "earlier": to_say("← Earlier"),
    "later": to_say("Later →"),
    "the_map": to_say("The map"),
    "all_solved": to_say("You have solved them all!"),
}


def tally(solved: int, proved: int, total: int, onward: int | None) -> dict[str, str]:
    """`onward` is the place of the card to play next."""
    return {
        "solved": say_count("{count} of {total} solved", "{count} of {total} solved", solved, total=total),
        "proved": say_count("{count} proved", "{count} proved", proved),
        "play": "" if onward is None else say("Play card {number} →", number=onward + 1),
    }


def bad_rows(rows: int) -> str:
    return say_count(
        "{count} row of the file could not be read", "{count} rows of the file could not be read", rows
    )


def stop(card: str, status: str) -> str:
    """A card on the map, for a screen reader."""
    return say(STATUS[status], card=card) if status in STATUS else card
