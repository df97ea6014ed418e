"""What the map of placements says."""

from collections.abc import Sequence

from dcode.core.puzzle.card import Card
from dcode.words import colour_name, say, say_as, say_count, to_say

MAP = to_say("A map of every placement, with numbers across, and colours and signs down.")


def left(count: int, placements: int) -> str:
    if count == placements:
        return say("All {placements:,} placements are left.", placements=placements)
    if not count:
        return say("None of {placements:,} placements is left.", placements=placements)
    return say_count(
        "{count:,} of {placements:,} placements is left.",
        "{count:,} of {placements:,} placements are left.",
        count,
        placements=placements,
    )


def meanings() -> dict[str, str]:
    """For the key of a picture of placements."""
    return {
        "left": say_as("placements, in a key", "left"),
        "all": say_as("placements, in a key", "all left"),
        "some": say_as("placements, in a key", "some left"),
        "just out": say_as("placements, in a key", "just ruled out"),
        "out": say_as("placements, in a key", "ruled out"),
    }


def numbers_axis(squares: Sequence[str]) -> str:
    return say_count("Number on {squares}", "Numbers on {squares}", len(squares), squares=", ".join(squares))


def colours_axis(card: Card) -> str:
    count, squares = len(card.squares), ", ".join(card.squares)
    if not card.circles:
        return say_count("Colour on {squares}", "Colours on {squares}", count, squares=squares)
    return say_count(
        "Colour on {squares}, then signs", "Colours on {squares}, then signs", count, squares=squares
    )


def letter(colour: str) -> str:
    """As on the board's keys, which are the same in every language."""
    return colour[0].upper()


def letters(colours: Sequence[str]) -> str:
    """Explains each letter that does not begin its colour's name."""
    odd = [colour for colour in colours if letter(colour) != letter(colour_name(colour))]
    return ", ".join(f"{letter(colour)}\xa0=\xa0{colour_name(colour)}" for colour in odd) + "." * bool(odd)


def map_scale(patch: int, signs_unlabelled: bool) -> str:
    said = [say_count("Each speck is one placement.", "Each speck holds {count:,} placements.", patch)]
    if signs_unlabelled:
        said.append(say("Down each band of colours, the first sign is +, −, ×, then ÷."))
    return " ".join(said)


def left_out(card: Card, labelled: int, patch: int) -> str:
    """What the map of unusual dice cannot show, when so many squares have their numbers written."""
    said = [say("A speck cannot show its placements apart, and is lit while any is left.")] * (patch > 1)
    if len(card.squares) > labelled:
        outer, inner = card.squares[labelled - 1 : labelled + 1]
        names = {"outer": outer, "inner": inner, "sides": card.sides}
        said.append(say("Under each number on {outer}, {inner} runs from 1 to {sides}.", **names))
    return " ".join(said)
