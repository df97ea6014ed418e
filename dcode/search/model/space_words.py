"""What the space of a card's placements says, and its funnel, in the pupil's language."""

from collections.abc import Sequence

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.statements import Sides
from dcode.language.naming import pretty
from dcode.phrases import SIGN, capital
from dcode.words import colour_name, numeral, say, say_as, to_say

BOARDS = to_say("Every placement as a tiny board, in a table for each sign and each order of the colours.")
TABLES = to_say("Every placement as a light, in a table for each sign and each order of the colours.")
LENS = to_say("Close up: what ruled each out")
ENLARGE = to_say("Tap a small table to see it large.")
KEYS = to_say("The placements. Arrow keys move to the next one; with Shift they jump.")
# By whether they are proved to be the best and the worst.
EXTREMES = {
    True: (to_say("Best order"), to_say("Worst order")),
    False: (to_say("Strongest next"), to_say("Weakest next")),
}
LOG_SCALE = to_say("Each grid line is 10 times the last. A check is one placement meeting one statement.")


def table_name(colours: Sequence[str], sign: str) -> str:
    return capital(f" {SIGN[sign]} ".join(map(colour_name, colours)))


def tiny_board(board: Board) -> str:
    """Two dice and a sign, as the tiny boards show them."""
    dice = (
        say_as("a die and its number", "{colour} {number}", colour=colour_name(colour), number=number)
        for colour, number in board.squares.values()
    )
    return capital(f" {SIGN[str(board.circles[0])]} ".join(dice))


def fate(card: Card, tiny: Board | None, cause: int | None, all_on: bool) -> str:
    """What became of one placement. It is named if it is a `tiny` board, which has no card beside it."""
    board = tiny_board(tiny) if tiny else ""
    if cause is None and all_on:
        return say("{board} is a solution.", board=board) if tiny else say("This placement is a solution.")
    if cause is None:
        return say("{board} is still in.", board=board) if tiny else say("This placement is still in.")
    why = {"number": cause + 1, "statement": pretty(card.statements[cause])}
    if tiny:
        return say("{board} is ruled out by statement {number}, “{statement}”.", board=board, **why)
    return say("This placement is ruled out by statement {number}, “{statement}”.", **why)


def tables_axes(card: Card) -> str:
    first, second = card.squares
    return say(
        "In each table, the number on {first} goes down and the number on {second} goes across.",
        first=first,
        second=second,
    )


def sides_note(card: Card) -> str:
    """Why one statement seems to do nothing, if the card has it."""
    if Sides(card.sides) not in card.statements:
        return ""
    return say(
        "“{statement}” removes nothing: it says which dice there are from the start.",
        statement=pretty(Sides(card.sides)),
    )


def narrowed(counts: Sequence[int], checks: int) -> str:
    return say(
        "From {first:,} placements to {last:,}, in {checks:,} checks.",
        first=counts[0],
        last=counts[-1],
        checks=checks,
    )


def stages(counts: Sequence[int]) -> str:
    return say("Placements left: {counts}.", counts=", ".join(map(numeral, counts)))


def cost(order: str, checks: int) -> str:
    """`order` is one of the `EXTREMES`."""
    return say("{order}: {checks:,} checks", order=say(order), checks=checks)
