"""The fixed words of the table's scripts."""

from dcode.words import to_say

LABELS = {
    # The island
    "chests": to_say("The chests"),
    "chest": to_say("Chest {code}, {left} in this pile"),
    "emptyPile": to_say("An empty pile"),
    "noneTurned": to_say("No card turned"),
    "turned": to_say("Turned card"),
    "found": to_say("In the chest"),
    # Translators: under a wrong answer's true product, as in "6 × 7 = 42, not 48".
    "not": to_say("not {code}"),
    "locked": to_say("Still locked"),
    # Translators: under the draw pile, with room for about 12 letters.
    "toDraw": to_say("{cards} to draw"),
    # The bar
    "go": to_say("Go"),
    "turn": to_say("Turn a card"),
    "seeMove": to_say("See its move"),
    "cannot": to_say("I can't"),
    "again": to_say("Play again"),
    "practise": to_say("Facts to practise"),
    "practiseThese": to_say("Facts to practise:"),
    "nothingToPractise": to_say("No wrong answers, so no facts to practise."),
    # The tools
    "help": to_say("Help me"),
    "map": to_say("Code map"),
    "wholeMap": to_say("Whole map"),
    "pause": to_say("Pause"),
    # Translators: a button that lists what has happened in the game.
    "log": to_say("Log"),
    "wholeLog": to_say("The log, newest first"),
    "emptyLog": to_say("Nothing yet."),
    "newGame": to_say("New game"),
    # The seats
    # Translators: this badge and the next are beside a name, and must suit a player of any gender.
    "winner": to_say("Winner!"),
    "dealer": to_say("Dealer"),
    "peek": to_say("Peek"),
    "peekFor": to_say("Peek: {name}"),
    "stones": to_say("{have} of {target} stones"),
    "rum": to_say("rum"),
    "pearl": to_say("pearl"),
    "shell": to_say("shell"),
    "owes": to_say("Owes {stones}"),
    "faceDown": to_say("Face-down card {place}"),
    "digit": to_say("Digit {digit}"),
    "computer": to_say("Computer"),
    "call": to_say("Codes!"),
    "callFor": to_say("Codes! {name}"),
    "anyChest": to_say("Any chest"),
    # The form for a new game
    "setup": to_say("A new game"),
    "player": to_say("Player {place}"),
    "playerName": to_say("Name of player {place}"),
    "person": to_say("A person or team"),
    "level": to_say("Computer: {name}"),
    "nobody": to_say("Nobody"),
    "hands": to_say("Hands"),
    "open": to_say("Open (Master)"),
    "secret": to_say("Secret (Beginner)"),
    "clock": to_say("Clock"),
    "untimed": to_say("Untimed"),
    "timed": to_say("Timed: first to call"),
    "toWin": to_say("To win"),
    "deal": to_say("Deal"),
}
