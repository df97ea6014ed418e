"""What the alien says at the dice board."""

from zlib import crc32

from dcode.core.puzzle.card import Card

START = "Can you decode my message? Tap a square to begin."
GO_ON = "Tap a die to turn it. Make the whole card true."
SO_FAR = "No crosses so far. Keep going!"
SO_FAR_UNFINISHED = "No crosses so far. Put all the dice down, then press Check."
READY = "All the dice are down. Press Check when you are sure."
SHOWN = "This is the right answer. Everything has a tick."
SOLVED = "You decoded it! The message says:"
HINT_TITLES = ("Where to look", "Why", "What that gives")
NOTHING_TO_CHECK = "There is nothing to mark yet. Put all the dice down, then press Check."
FIRST_CHECK = "Right at the first Check!"

# For a card with several solutions. None gives their number until the pupil has answered.
FIRST_WAY = "That is one way! Is there another?"
NEW_WAY = "That is a new way! It is on your list."
A_WAY = "That way is on your list."
ANOTHER = "Can you find a way that is not on your list?"
REPEAT = "That works, but you have it already."
REPEAT_IN_OTHER_COLOURS = "That works, but you have it already. Only the colours have changed."
LIST_FULL = "That works too, but your list is full."
MORE_THAN_ONE = "Not yet! There is more to find. Try every number in turn, starting with 1."
RIGHT_MORE_THAN_ONE = "You are right, there is more to find. Try every number in turn, starting with 1."
NOT_ALL = "Not yet! I have put your ways in order. Can you see what is missing?"
RIGHT_NOT_ALL = "You are right, there is more to find. I have put your ways in order. What is missing?"
NEW_START = "Look for a way that starts with {number}."
ANOTHER_START = "Look for another way that starts with {number}."
TOO_MANY = "There are lots more: too many to list! Could you work out how many? Answer again, and I will say."
HOW_MANY = "This card has {count} ways. Did you work that out?"
ALL_FOUND = "Yes! You found all {count} ways. The message says:"
HAS_ALL = "You found all {count} ways. The message says:"
ALL_FOUND_AFTER_ALL = "Good news: there are no more. You found all {count} ways! The message says:"
LOOK_AT_WAYS = "Look at the first die in each of your ways."
GO_IN_ORDER = "If you try 1, then 2, then 3 and so on, you cannot miss a way."
NO_GAP = "Every number that can start a way is there, and no way is missing."

# For a screen reader, where the squares go without their labels.
BOARD = "A dice board."
UNNAMED = "A dice card"
SQUARE = "Square {where}"
PAINTED_SQUARE = "{colour} square {where}"
GOES = "The {colour} die goes {where}"
LIES = "{where}: {colour} {number}"

KEYS = (
    "Keys: arrows move; R, B, G or Y puts down a die; 1 to {sides} and + − x / turn it; "
    "Delete takes it back; U undoes; H hints."
)
TWO_DIGITS = "Type two digits quickly."

# The scripts' fixed words.
LABELS = {
    "earlier": "Earlier hints",
    "ways": "The ways you have found",
    "question": "Have you got them all?",
    "yes": "Yes",
    "no": "Not yet",
    "all": "You have got them all. How can you be sure?",
    "labels": "Labels",
    "prove": "Prove it",
    "dice": "Back to the dice",
    "star": "Gold star: you proved this card",
}

MESSAGES = (
    "Hello, Earth! Is anybody home?",
    "We come in peace. We also come in a teapot.",
    "Your Moon is lovely. May we borrow it?",
    "Please send more sandwiches.",
    "We have found all your lost socks.",
    "What is a Tuesday? Can you eat it?",
    "Turn left at Mars. You cannot miss us.",
    "We count on our toes. We have forty each.",
    "Sorry about the noise. That was our singing.",
    "We tried to visit, but could not find a parking space.",
    "Is the cat your leader? It says that it is.",
    "Our homework was eaten by a black hole.",
    "Saturn lets us skate on its rings.",
    "Today is my birthday. I am 700 and a half.",
    "We love your clouds. Who knits them?",
    "Our school bus goes at the speed of light. We are still late.",
    "We waved at you last night. Did you see?",
    "Do bananas grow in their own spacesuits?",
    "Your planet is our favourite shade of blue.",
    "We threw a ball last year. It has not come down yet.",
    "Grandma says to wear a scarf on Pluto.",
    "We have three suns, so bedtime never comes.",
    "Thank you for the music. Please send the dance.",
    "You think like a star captain. Join our crew!",
)


def keys(card: Card, words: str = KEYS) -> str:
    return words.format(sides=card.sides) + f" {TWO_DIGITS}" * (card.sides > 9)


def message(card: Card) -> str:
    """The message from space that solving a card decodes. A card always holds the same one."""
    return MESSAGES[(card.number - 1 if card.number else crc32(str(card).encode())) % len(MESSAGES)]
