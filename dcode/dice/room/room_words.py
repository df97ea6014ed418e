"""All that the challenge room says. Its script holds no words."""

LEVELS = ("Launch pad", "Moon base", "Outer planets", "Deep space")
LEVEL = "Level {number} · {place}"
OWN_CARDS, SOME_CARDS = "Your cards", "Cards {first} to {last}"
CARD, NAMED_CARD, FRESH = "Card {number}", "Card {number}: {name}", "A fresh card"
STATUS = {
    "new": "{card}",
    "started": "{card}, started",
    "solved": "{card}, solved",
    "proved": "{card}, solved and proved",
}
SCORE, SOLVED, PROVED = "{solved} of {total}", "{solved} of {total} solved", "{proved} proved"
PLAY, PAGE = "Play card {number} →", "Page {page} of {pages}"
BAD_ROW, BAD_ROWS = "1 row of the file could not be read", "{rows} rows of the file could not be read"
SEVERAL = "This card has more than one solution."
NONE = "This card has no solution. Can you see why?"

INVITATION = "A message from space! Each card that you solve uncovers a word."
GO_ON = "Solve a card to uncover its word, and more of the picture."
DECODED = "Message decoded! The story goes on in level {number}."
THE_END = "Message decoded! That is the end of the story."
SO_FAR, GAP = "The message so far: {message}", "(covered)"
WORD = "Your word is ‘{word}’!"
PUNCTUATION = ".,!?()“”"  # left off a word that is read out by itself

BUTTONS = {
    "map": "← Map",
    "another": "Another like this",
    "next": "Next card →",
    "read": "See the message →",
    "earlier": "← Earlier",
    "later": "Later →",
    "the_map": "The map",
    "all_solved": "You have solved them all!",
}
