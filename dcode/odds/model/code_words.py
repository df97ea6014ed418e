"""What the coins, the times table and the race say: a headline, then a sentence or two."""

from collections.abc import Sequence

from dcode.island.model.codes import Pair
from dcode.language.events import hand_words
from dcode.odds.model.toy_words import Said
from dcode.words import all_of, say, say_count, to_say

FOLDS = (to_say("1. All the facts"), to_say("2. Hide the turn-arounds"), to_say("3. Hide the repeats"))


def times(fact: Pair) -> str:
    return f"{fact[0]}\u00a0×\u00a0{fact[1]}"


def left_over(coins: int) -> str:
    return say_count("{count} left over", "{count} left over", coins)


def coins(code: int, rows: int, each: int, found: Sequence[Pair], finished: bool) -> Said:
    if not rows:
        task = say_count(
            "Put {count} coins in equal rows, with none left over. Tap a number.",
            "Put {count} coins in equal rows, with none left over. Tap a number.",
            code,
        )
        return say("Can you open {code}?", code=code), task
    if not finished:
        more = say("Can you find a different pair?") if found else say("Try another number.")
    elif found:
        more = say("You have every pair: {pairs}.", pairs=all_of(map(times, found)))
    else:
        more = say("No two cards make {code}.", code=code)
    if rows * each == code:
        return say("{rows} × {each} = {code}. It opens!", rows=rows, each=each, code=code), more
    if code % rows == 0:
        title = say_count(
            "{count} row of {each}: too long", "{count} rows of {each}: too long", rows, each=code // rows
        )
        why = say("The cards stop at 10.")
    elif not each:
        title = say("Too many rows")
        why = say_count("There are only {count} coin.", "There are only {count} coins.", code)
    else:
        title = left_over(code - rows * each)
        why = say("{rows} × {each} is only {laid}.", rows=rows, each=each, laid=rows * each)
    return title, f"{why} {more}"


def twins(code: int, facts: Sequence[Pair]) -> Said:
    if not code:
        return say("Tap any number"), say("Is it anywhere else in the table?")
    titles = {1: to_say("{code} is here only once"), 2: to_say("{code} is here twice")}
    title = titles.get(len(facts), to_say("{code} is here {count} times"))
    return say(title, code=code, count=len(facts)), f"{all_of(map(times, facts))}."


def fold(stage: int, counts: Sequence[int]) -> Said:
    facts, pairs, codes = counts
    if stage == 0:
        turned = say("3 × 8 and 8 × 3 use the same two cards. One is the other, turned around.")
        return say("{facts} facts", facts=facts), turned
    if stage == 1:
        went = say("{gone} turn-arounds went. Each dark code is still here twice.", gone=facts - pairs)
        return say("{pairs} pairs of cards", pairs=pairs), went
    went = say("{gone} repeats went. Now every code is here just once.", gone=pairs - codes)
    return say("{codes} codes", codes=codes), went


def grow(size: int, codes: int) -> Said:
    title = say("{facts} facts, {codes} codes", facts=size * size, codes=codes)
    return title, say("Each code is dark just once. The pale squares are repeats.")


def race(hands: int, hand: Sequence[int], opens: Sequence[int]) -> Said:
    if not hands:
        return say("Which chest opens most?"), say(
            "Deal three cards. A chest scores if two of them make its code."
        )
    if opens:
        result = say_count("It opens {codes}!", "It opens {codes}!", len(opens), codes=all_of(opens))
    else:
        result = say("It has no pair for these chests.")
    last = say("The last hand was {cards}.", cards=hand_words(hand))
    return say_count("{count:,} hand dealt", "{count:,} hands dealt", hands), f"{last} {result}"
