"""What the times table says while a pupil finds facts in it, or crosses its repeats out."""

from collections.abc import Collection

from dcode.island.model.codes import Pair
from dcode.odds.model.code_words import times
from dcode.odds.model.toy_words import Said
from dcode.words import say, say_count


def square(fact: Pair, *, showing: bool) -> str:
    """For someone who cannot see the table. A hidden answer stays hidden."""
    a, b = fact
    return say("{a} times {b} is {code}", a=a, b=b, code=a * b) if showing else say("{a} times {b}", a=a, b=b)


def finding(code: int, found: Collection[Pair], miss: Pair | None) -> Said:
    if miss:
        really = say("{fact} is {code}. Try another square.", fact=times(miss), code=miss[0] * miss[1])
        return say("Not {code}", code=code), really
    if found:
        title = say_count("{count} found", "{count} found", len(found))
        return title, say("Does {code} hide anywhere else?", code=code)
    return say("Find {code}", code=code), say("Tap every square that makes {code}.", code=code)


def found_all(code: int, count: int) -> Said:
    title = say_count("Yes! Only one fact makes {code}", "Yes! {count} facts make {code}", count, code=code)
    return title, say("Pick another chest. First say how many squares it will have.")


def more_to_find(code: int, unturned: Pair | None) -> Said:
    if unturned:
        return say("Not yet"), say(
            "You have {fact}. Where else do the same two cards meet?", fact=times(unturned)
        )
    return say("Not yet"), say(
        "Go down the rows in order. Which times tables have {code} in them?", code=code
    )


def crossing(left: int) -> Said:
    title = say_count("{count} number left", "{count} numbers left", left)
    return title, say("Tap a number to cross it out. Leave each code just once. Then press Check.")


def lost(code: int) -> Said:
    return say("Where is {code}?", code=code), say(
        "You crossed out every {code}. Tap one to put it back.", code=code
    )


def repeated(code: int) -> Said:
    return say("Not yet"), say("{code} is still here more than once. Are there any others?", code=code)


def tidied(facts: int, codes: int) -> Said:
    began = say("You began with {facts} facts, and crossed out {gone}.", facts=facts, gone=facts - codes)
    return say("Yes! {codes} different codes", codes=codes), began
