"""Finds English that has been left among Spanish or French."""

import html
import re

# Common in our English, and no word of Spanish or French.
WORDS = frozenset(
    """about above add after again all already always and another answer answers any are at back be because
    before beside bigger blue board both bottom but by can cannot card cards check chest chests choose circle
    clue clues colour colours column computer could cross did die divided do does done down each empty equals
    every find first fits for found from game get ghost give go goes got green guess guest hand have hello
    here hint hints how if in into is it its just keep key know last left less lesson lessons level look make
    makes many may minus more move must my name need new next not nothing now number numbers of off one only
    open other our out pick play player players playing press prove put read ready red remove right round row
    rule same save saved says screen see should show shows sign signs so solve solved square start step steps
    still stone stones take tap than that the their them then there these they think this three times to too
    top true try turn two undo until up use wait was way ways we what when where which white who why will with
    work wrong yellow yes yet you your""".split()  # noqa: SIM905
)
SEEN_IN_MARKUP = re.compile(r'aria-label="([^"]*)"|>([^<]+)')


def english_in(thing, *, but=()):
    """The English words in some text or SVG, or in any list or dict of them, `but` for those keys."""
    if isinstance(thing, dict):
        thing = [value for key, value in thing.items() if key not in but]
    if isinstance(thing, list | tuple):
        return sorted({word for part in thing for word in english_in(part, but=but)})
    if not isinstance(thing, str):
        return []
    if thing.startswith("<"):
        drawn = re.sub(r"(?s)<style.*?</style>", "", thing)
        thing = html.unescape(" ".join(map("".join, SEEN_IN_MARKUP.findall(drawn))))
    return sorted(WORDS.intersection(re.findall(r"[^\W\d_]+", re.sub(r"\{\w+\}", "", thing).lower())))
