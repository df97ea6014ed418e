"""How lists, counts, shares and signs are written, everywhere."""

from collections.abc import Iterable
from fractions import Fraction

SIGN = {"+": "+", "-": "−", "*": "×", "/": "÷", "?": "◯", "!=": "≠", "<=": "≤", ">=": "≥"}


def listed(items: Iterable[object], last: str = "and") -> str:
    """`5`, `5 and 6`, `4, 5 and 6`."""
    *most, final = [*map(str, items)] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def school(text: object) -> str:
    """Typed signs as a school book prints them."""
    printed = str(text)
    for typed, sign in SIGN.items():
        printed = printed.replace(typed, sign)
    return printed


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def percent(share: Fraction | float, decimals: int = 0) -> str:
    """A share, never rounded to 0% or 100% unless it is exactly that."""
    for places in range(decimals, 8):
        if share in (0, 1) or 0 < round(100 * share, places) < 100:
            break
    return f"{float(100 * share):.{places}f}".removesuffix(".0") + "%"


def printable(text: str) -> str:
    """With a space for each character that cannot be shown, such as a line break or a terminal's escape."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
