"""What the times table says while a pupil finds facts in it, or crosses its repeats out."""

from collections.abc import Collection

from dcode.island.model.codes import Pair
from dcode.odds.model.toy_words import Said

WHICH_CHEST, HAVE_ALL, CHECK, AGAIN = "Which chest?", "I have them all", "Check", "Start again"


def _times(fact: Pair) -> str:
    return f"{fact[0]}\u00a0×\u00a0{fact[1]}"


def square(fact: Pair, *, showing: bool) -> str:
    """For someone who cannot see the table. A hidden answer stays hidden."""
    a, b = fact
    return f"{a} times {b} is {a * b}" if showing else f"{a} times {b}"


def finding(code: int, found: Collection[Pair], miss: Pair | None) -> Said:
    if miss:
        return f"Not {code}", f"{_times(miss)} is {miss[0] * miss[1]}. Try another square."
    if found:
        return f"{len(found)} found", f"Does {code} hide anywhere else?"
    return f"Find {code}", f"Tap every square that makes {code}."


def found_all(code: int, count: int) -> Said:
    title = f"Yes! Only one fact makes {code}" if count == 1 else f"Yes! {count} facts make {code}"
    return title, "Pick another chest. First say how many squares it will have."


def more_to_find(code: int, unturned: Pair | None) -> Said:
    if unturned:
        return "Not yet", f"You have {_times(unturned)}. Where else do the same two cards meet?"
    return "Not yet", f"Go down the rows in order. Which times tables have {code} in them?"


def crossing(left: int) -> Said:
    title = "1 number left" if left == 1 else f"{left} numbers left"
    return title, "Tap a number to cross it out. Leave each code just once. Then press Check."


def lost(code: int) -> Said:
    return f"Where is {code}?", f"You crossed out every {code}. Tap one to put it back."


def repeated(code: int) -> Said:
    return "Not yet", f"{code} is still here more than once. Are there any others?"


def tidied(facts: int, codes: int) -> Said:
    return f"Yes! {codes} different codes", f"You began with {facts} facts, and crossed out {facts - codes}."
