"""What the map of placements says."""

from collections.abc import Sequence

from dcode.core.puzzle.card import Card

MAP = "A map of every placement, with numbers across, and colours and signs down."


def left(count: int, placements: int) -> str:
    if count == placements:
        return f"All {placements:,} placements are left."
    some = f"{count:,}" if count else "None"
    return f"{some} of {placements:,} placements {'are' if count > 1 else 'is'} left."


def numbers_axis(squares: Sequence[str]) -> str:
    return f"Number{'s' * (len(squares) > 1)} on {', '.join(squares)}"


def colours_axis(card: Card) -> str:
    squares = card.squares
    return f"Colour{'s' * (len(squares) > 1)} on {', '.join(squares)}" + ", then signs" * bool(card.circles)


def map_scale(patch: int, signs_unlabelled: bool) -> str:
    each = "Each speck is one placement." if patch == 1 else f"Each speck holds {patch:,} placements."
    return each + " Down each band of colours, the first sign is +, −, ×, then ÷." * signs_unlabelled


def left_out(card: Card, labelled: int, patch: int) -> str:
    """What the map of unusual dice cannot show, when so many squares have their numbers written."""
    said = ["A speck cannot show its placements apart, and is lit while any is left."] * (patch > 1)
    if len(card.squares) > labelled:
        outer, inner = card.squares[labelled - 1 : labelled + 1]
        said.append(f"Under each number on {outer}, {inner} runs from 1 to {card.sides}.")
    return " ".join(said)
