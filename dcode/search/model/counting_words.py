"""What the figures say in which a pupil builds, predicts, lists or asks."""

from collections.abc import Sequence
from fractions import Fraction

from dcode.phrases import counted
from dcode.words import colour_name, numeral, say, say_count, to_say

# For each stage of building the 288 boards: its button, and what to think about.
BUILDING = (
    (to_say("Turn the blue die"), to_say("Keep the red die still. How many ways can the blue die land?")),
    (
        to_say("Turn the red die"),
        to_say("Each red number brings a whole new row. How many rows will there be?"),
    ),
    (to_say("Change the sign"), to_say("Each sign brings a whole new table. How many tables will there be?")),
    (to_say("Swap the colours"), to_say("Red has always come first. What happens if blue comes first?")),
    (to_say("All built"), to_say("That is every way, and none comes twice. Can you find blue 6 × red 5?")),
)
PREDICT = to_say("How many ways?")
# By the stage of building: its question, and why its total is what it is.
PREDICTIONS = {
    1: (
        to_say("How many ways will there be when every red number has a row?"),
        to_say("Six rows of 6 make 36."),
    ),
    2: (
        to_say("How many ways will there be when + − × and ÷ each have a table?"),
        to_say("Four tables of 36 make 144."),
    ),
    3: (
        to_say("How many ways will there be if blue can come first too?"),
        to_say("Two lots of 144 make 288."),
    ),
}

CHOOSE = {
    "numbers": to_say("Choose the numbers"),
    "signs": to_say("Choose the signs"),
    "colours": to_say("Choose the colours"),
}
# Who might try every way: their button, their sentence, and their tries a second.
TRIERS = (
    (to_say("You"), to_say("At one a second, you would take {time} to try them all."), 1),
    (to_say("A class"), to_say("At one a second each, a class of 30 would take {time} to try them all."), 30),
    (
        to_say("A computer"),
        to_say("At a million a second, a computer would take {time} to try them all."),
        1_000_000,
    ),
)
SECONDS_IN = {"year": 31_557_600, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}

ORDERS = to_say("Colours in order")
TRAY, FOUND = to_say("Tap the dice in any order"), to_say("Your orders")
UNDO, AGAIN = to_say("Undo"), to_say("Start again")
FIRST_ORDER = to_say("Which colour will you put first?")
NEXT_COLOUR = to_say("Which colour comes next?")
NEW_ORDER = to_say("That is a new one. Is there another?")
OLD_ORDER = to_say("You have that one already. Look for the gold ring.")
ALL_ORDERS = to_say("Yes, that is all of them! Here they are, sorted. What do you notice?")
MISSING_ORDER = {
    "red": to_say("Not yet. Have you got every order that starts with red?"),
    "blue": to_say("Not yet. Have you got every order that starts with blue?"),
    "green": to_say("Not yet. Have you got every order that starts with green?"),
}

# The game of questions is in an older lesson, and so in English.
QUESTIONS = "Yes or no"
PAIRS = "Every pair of numbers, with a row for each red number and a column for each blue."
ALL = "All"
ASK = "Is it one of these?"
PICK = "Tap some pairs, or a die at the edge for its whole line. Then ask."
ALL_PICKED = "That is all of them, so you know the answer already. Leave some out."
ANSWERS = {True: "The alien says yes. Pick some more.", False: "The alien says no. Pick some more."}


def ways(count: int) -> str:
    return say_count("{count:,} way", "{count:,} ways", count)


def built_so_far(sizes: Sequence[int], total: int, finished: bool) -> str:
    working = " × ".join(map(str, sizes)) + " = " if sizes[1:] else ""
    if finished:
        return f"{working}{ways(total)}."
    return working + say_count("{count:,} way so far.", "{count:,} ways so far.", total)


def multiplied(factors: Sequence[int], total: int) -> str:
    return f"{' × '.join(map(numeral, factors))} = {ways(total)}."


def duration(seconds: Fraction) -> str:
    """A length of time in the largest unit that it fills twice."""
    if seconds < 1:
        return say("less than a second")
    unit = next((unit for unit, size in SECONDS_IN.items() if seconds >= 2 * size), "second")
    amount = seconds / SECONDS_IN[unit]
    n = round(amount)
    if amount.denominator == 1:
        return {
            "year": say_count("{count:,} year", "{count:,} years", n),
            "day": say_count("{count:,} day", "{count:,} days", n),
            "hour": say_count("{count:,} hour", "{count:,} hours", n),
            "minute": say_count("{count:,} minute", "{count:,} minutes", n),
            "second": say_count("{count:,} second", "{count:,} seconds", n),
        }[unit]
    return {
        "year": say_count("about {count:,} year", "about {count:,} years", n),
        "day": say_count("about {count:,} day", "about {count:,} days", n),
        "hour": say_count("about {count:,} hour", "about {count:,} hours", n),
        "minute": say_count("about {count:,} minute", "about {count:,} minutes", n),
        "second": say_count("about {count:,} second", "about {count:,} seconds", n),
    }[unit]


def prediction_made(said: int) -> str:
    return say("You say {number}. Build them, and see.", number=said)


def prediction_checked(said: int, total: int) -> str:
    return say("Yes!") if said == total else say("You said {number}.", number=said)


def orders_so_far(count: int, finished: bool) -> str:
    if finished:
        return say("There are {count} orders.", count=count)
    return say_count("You have found {count} order.", "You have found {count} orders.", count)


def orders_listed(orders: Sequence[Sequence[str]]) -> str:
    return " ".join(f"{', '.join(map(colour_name, order))}." for order in orders)


def pairs_left(counts: Sequence[int]) -> str:
    """`counts` are the pairs left after 0, 1, 2... questions."""
    if len(counts) == 1:
        return f"It could be any of {counts[0]} pairs."
    return f"{counts[-1]} left after {counted(len(counts) - 1, 'question')}."


def picked(some: int, left: int) -> str:
    return f"You have picked {some} of the {left}. What would a yes leave? What would a no leave?"


def pair(red: int, blue: int) -> str:
    return f"Red {red}, blue {blue}"


def line(colour: str, number: int) -> str:
    return {"red": f"Every pair with red {number}", "blue": f"Every pair with blue {number}"}[colour]


def pair_found(red: int, blue: int, asked: int) -> str:
    return f"It is red {red} and blue {blue}. You asked {asked} questions. Could it be done in fewer?"
