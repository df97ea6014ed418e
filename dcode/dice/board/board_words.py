"""What the alien says at the dice board."""

from zlib import crc32

from dcode.core.puzzle.card import Card

START = "Can you decode my message? Tap a square to begin."
GO_ON = "Tap a die to turn it. Make the whole card true."
SO_FAR = "No crosses so far. Keep going!"
READY = "All the dice are down. Press Check when you are sure."
SHOWN = "This is the right answer. Everything has a tick."
SOLVED = "You decoded it! The message says:"
HINT_TITLES = ("Where to look", "Why", "What that gives")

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


def message(card: Card) -> str:
    """The message from space that solving a card decodes. A card always holds the same one."""
    return MESSAGES[(card.number - 1 if card.number else crc32(str(card).encode())) % len(MESSAGES)]
