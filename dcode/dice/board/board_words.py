"""What the alien says at the dice board."""

from zlib import crc32

from dcode.core.puzzle.card import Card
from dcode.words import say, to_say

START = to_say("Can you decode my message? Tap a square to begin.")
GO_ON = to_say("Tap a die to turn it. Make the whole card true.")
SO_FAR = to_say("No crosses so far. Keep going!")
SO_FAR_UNFINISHED = to_say("No crosses so far. Put all the dice down, then press Check.")
READY = to_say("All the dice are down. Press Check when you are sure.")
SHOWN = to_say("This is the right answer. Everything has a tick.")
SOLVED = to_say("You decoded it! The message says:")
HINT_TITLES = (to_say("Where to look"), to_say("Why"), to_say("What that gives"))
NOTHING_TO_CHECK = to_say("There is nothing to mark yet. Put all the dice down, then press Check.")
FIRST_CHECK = to_say("Right at the first Check!")

# For a card with several solutions. None gives their number until the pupil has answered.
FIRST_WAY = to_say("That is one way! Is there another?")
NEW_WAY = to_say("That is a new way! It is on your list.")
A_WAY = to_say("That way is on your list.")
ANOTHER = to_say("Can you find a way that is not on your list?")
REPEAT = to_say("That works, but you have it already.")
REPEAT_IN_OTHER_COLOURS = to_say("That works, but you have it already. Only the colours have changed.")
LIST_FULL = to_say("That works too, but your list is full.")
MORE_THAN_ONE = to_say("Not yet! There is more to find. Try every number in turn, starting with 1.")
RIGHT_MORE_THAN_ONE = to_say(
    "You are right, there is more to find. Try every number in turn, starting with 1."
)
NOT_ALL = to_say("Not yet! I have put your ways in order. Can you see what is missing?")
RIGHT_NOT_ALL = to_say(
    "You are right, there is more to find. I have put your ways in order. What is missing?"
)
NEW_START = to_say("Look for a way that starts with {number}.")
ANOTHER_START = to_say("Look for another way that starts with {number}.")
TOO_MANY = to_say(
    "There are lots more: too many to list! Could you work out how many? Answer again, and I will say."
)
HOW_MANY = to_say("This card has {count:,} ways. Did you work that out?")
ALL_FOUND = to_say("Yes! You found all {count} ways. The message says:")
HAS_ALL = to_say("You found all {count} ways. The message says:")
ALL_FOUND_AFTER_ALL = to_say("Good news: there are no more. You found all {count} ways! The message says:")
LOOK_AT_WAYS = to_say("Look at the first die in each of your ways.")
GO_IN_ORDER = to_say("If you try 1, then 2, then 3 and so on, you cannot miss a way.")
NO_GAP = to_say("Every number that can start a way is there, and no way is missing.")

# For a screen reader, where the squares go without their labels.
BOARD = to_say("A dice board.")
SQUARE = to_say("Square {where}")
PAINTED_SQUARE = to_say("{colour} square {where}")
CIRCLE = to_say("circle for {sign}")

# Translators: the letters stay, so say which colour each puts down.
KEYS = to_say(
    "Keys: arrows move; R, B, G or Y puts down a die; 1 to {sides} and + − x / turn it; "
    "Delete takes it back; U undoes; H hints."
)
TWO_DIGITS = to_say("Type two digits quickly.")

# The scripts' fixed words.
LABELS = {
    "earlier": to_say("Earlier hints"),
    "ways": to_say("The ways you have found"),
    "question": to_say("Have you got them all?"),
    "yes": to_say("Yes"),
    "no": to_say("Not yet"),
    "all": to_say("You have got them all. How can you be sure?"),
    "labels": to_say("Labels"),
    "prove": to_say("Prove it"),
    "dice": to_say("Back to the dice"),
    "star": to_say("Gold star: you proved this card"),
    "undo": to_say("Undo"),
    "again": to_say("Start again"),
    "hint": to_say("Hint"),
    "more": to_say("Tell me more"),
    "check": to_say("Check"),
    "move": to_say("Move"),
    "take_back": to_say("Take back"),
    "tap_or_drag": to_say("Tap a die, or drag it onto the card."),
    "tap_to_turn": to_say("Tap a die to turn it."),
    "quoted": to_say("“{words}”"),
    "titled": to_say("{label}: {value}"),
    # These are for a screen reader.
    "tray": to_say("Tray"),
    "faces": to_say("Turn the die"),
    "alien": to_say("What the alien says"),
    "marks": to_say("Marks"),
    "empty": to_say("{place}: empty"),
    "in_tray": to_say("{die}, in the tray"),
    "on_card": to_say("{die}, on the card"),
    "holding": to_say("Holding {die}. Choose where it goes."),
    "turn_to": to_say("Turn to {die}"),
    "true": to_say("{statement}: true"),
    "false": to_say("{statement}: false"),
    "unmarked": to_say("{statement}: not marked yet"),
}

# Jokes, which a translator is free to change so that they are still funny.
MESSAGES = (
    to_say("Hello, Earth! Is anybody home?"),
    to_say("We come in peace. We also come in a teapot."),
    to_say("Your Moon is lovely. May we borrow it?"),
    to_say("Please send more sandwiches."),
    to_say("We have found all your lost socks."),
    to_say("What is a Tuesday? Can you eat it?"),
    to_say("Turn left at Mars. You cannot miss us."),
    to_say("We count on our toes. We have forty each."),
    to_say("Sorry about the noise. That was our singing."),
    to_say("We tried to visit, but could not find a parking space."),
    to_say("Is the cat your leader? It says that it is."),
    to_say("Our homework was eaten by a black hole."),
    to_say("Saturn lets us skate on its rings."),
    to_say("Today is my birthday. I am 700 and a half."),
    to_say("We love your clouds. Who knits them?"),
    to_say("Our school bus goes at the speed of light. We are still late."),
    to_say("We waved at you last night. Did you see?"),
    to_say("Do bananas grow in their own spacesuits?"),
    to_say("Your planet is our favourite shade of blue."),
    to_say("We threw a ball last year. It has not come down yet."),
    to_say("Grandma says to wear a scarf on Pluto."),
    to_say("We have three suns, so bedtime never comes."),
    to_say("Thank you for the music. Please send the dance."),
    to_say("You think like a star captain. Join our crew!"),
)


def labelled(label: str, value: str) -> str:
    return say(LABELS["titled"], label=label, value=value)


def keys(card: Card, words: str = KEYS) -> str:
    return say(words, sides=card.sides) + f" {say(TWO_DIGITS)}" * (card.sides > 9)


def message(card: Card) -> str:
    """The message from space that solving a card decodes. A card always holds the same one."""
    return say(MESSAGES[(card.number - 1 if card.number else crc32(str(card).encode())) % len(MESSAGES)])
