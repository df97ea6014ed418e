"""What the figures say in which a pupil predicts, lists or asks."""

from collections.abc import Sequence

from dcode.phrases import counted

PREDICT = "How many ways?"
# By the stage of building: its question, and why its total is what it is.
PREDICTIONS = {
    1: ("How many ways will there be when every red number has a row?", "Six rows of 6 make 36."),
    2: ("How many ways will there be when + − × and ÷ each have a table?", "Four tables of 36 make 144."),
    3: ("How many ways will there be if blue can come first too?", "Two lots of 144 make 288."),
}

ORDERS = "Colours in order"
TRAY, FOUND = "Tap the dice in any order", "Your orders"
UNDO, AGAIN, FINISHED = "Undo", "Start again", "I have them all"
FIRST_ORDER = "Which colour will you put first?"
NEXT_COLOUR = "Which colour comes next?"
NEW_ORDER = "That is a new one. Is there another?"
OLD_ORDER = "You have that one already. Look for the gold ring."
ALL_ORDERS = "Yes, that is all of them! Here they are, sorted. What do you notice?"
MISSING_ORDER = {
    "red": "Not yet. Have you got every order that starts with red?",
    "blue": "Not yet. Have you got every order that starts with blue?",
    "green": "Not yet. Have you got every order that starts with green?",
}

QUESTIONS = "Yes or no"
PAIRS = "Every pair of numbers, with a row for each red number and a column for each blue."
ALL = "All"
ASK = "Is it one of these?"
PICK = "Tap some pairs, or a die at the edge for its whole line. Then ask."
ALL_PICKED = "That is all of them, so you know the answer already. Leave some out."
ANSWERS = {True: "The alien says yes. Pick some more.", False: "The alien says no. Pick some more."}


def prediction_made(said: int) -> str:
    return f"You say {said}. Build them, and see."


def prediction_checked(said: int, total: int) -> str:
    return "Yes!" if said == total else f"You said {said}."


def orders_so_far(count: int, finished: bool) -> str:
    return f"There are {count} orders." if finished else f"You have found {counted(count, 'order')}."


def orders_listed(orders: Sequence[Sequence[str]]) -> str:
    return " ".join(f"{', '.join(order)}." for order in orders)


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
