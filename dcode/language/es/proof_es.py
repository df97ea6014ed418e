"""A proof's claims in Spanish: the verb, and any colour, agree with the dice."""

from collections.abc import Sequence
from typing import Any

from dcode.core.puzzle.statements import COLOURS
from dcode.language.phrasebook import Listing, shown


def clause(who: Sequence[str], values: Sequence[Any], *, negated: bool, everyone: bool) -> str:
    many, last = len(who) > 1, "nor" if negated else "or"
    if isinstance(values[0], int):
        verb = "marcan" if many else "marca"
    else:
        verb, values = "son" if many else "es", [_agreeing(value, many) for value in values]
    what = Listing(values, last)
    if everyone:
        return f"{'ningún' if negated else 'cada'} dado marca {what}"
    return f"{Listing(who)} {'no ' * negated}{verb} {what}"


def _agreeing(value: Any, many: bool) -> str:
    """`el 6 azul`, `rojos`, `azules`, `+`."""
    word = shown(value)
    if isinstance(value, tuple):
        return f"el {word}"
    return word + ("s" if word[-1] in "oe" else "es") * (many and value in COLOURS)
