"""A proof's claims in French: the verb, and any colour, agree with the dice."""

from collections.abc import Sequence
from typing import Any

from dcode.core.puzzle.statements import COLOURS
from dcode.language.phrasebook import Listing, shown


def clause(who: Sequence[str], values: Sequence[Any], *, negated: bool, everyone: bool) -> str:
    many = len(who) > 1
    if everyone:
        return f"{'aucun dé ne' if negated else 'chaque dé'} montre {Listing(values, 'or')}"
    if isinstance(values[0], int):
        verb = "montrent" if many else "montre"
    else:
        verb, values = "sont" if many else "est", [_agreeing(value, many) for value in values]
    if negated:
        return f"{Listing(who)} {'n’' if verb == 'est' else 'ne '}{verb} {Listing(values, 'nor')}"
    return f"{Listing(who)} {verb} {Listing(values, 'or')}"


def _agreeing(value: Any, many: bool) -> str:
    """`le 6 bleu`, `rouges`, `+`."""
    return (
        f"le {shown(value)}" if isinstance(value, tuple) else shown(value) + "s" * (many and value in COLOURS)
    )
