"""What can be claimed of a card's dice: `A1 is 3`, `A1 is not red`, `red is 2 or 4`, `sign 1 is +`."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from dcode.core.puzzle.card import Card, circle_places
from dcode.core.puzzle.notation.faces import SIGN_SPELLINGS
from dcode.core.puzzle.statements import SIGNS, Unknown
from dcode.errors import BadInput
from dcode.words import colour_name, say, to_say, typed_colours

A_CLAIM = to_say("A claim reads like `A1 is 3`, `A1 is not 3`, `A1 is red`, `red is 2` or `sign 1 is +`.")
FORM = re.compile(r"(?P<place>[a-z]+ ?[0-9]*) is(?P<negated> not)?(?![a-z]) ?(?P<values>.+?)\.?")


class Claim(NamedTuple):
    """An unknown has one of these values or, if `negated`, none of them."""

    unknown: Unknown
    values: tuple[Any, ...]
    negated: bool = False

    @property
    def opposite(self) -> "Claim":
        return self._replace(negated=not self.negated)

    def allows(self, value: object) -> bool:
        return (value in self.values) != self.negated

    def __str__(self) -> str:
        return f"{place_of(self.unknown)} is {'not ' * self.negated}{' or '.join(map(str, self.values))}"


def place_of(unknown: Unknown) -> str:
    """`A1`, `red` or `sign 1`. As on a flat board, signs are numbered from 1."""
    return f"sign {unknown.name + 1}" if unknown.kind == "sign" else str(unknown.name)


def places(card: Card) -> dict[str, dict[Unknown, tuple[Any, ...]]]:
    """Each thing that a claim can be about, with its unknowns and all their values."""
    found: dict[str, dict[Unknown, tuple[Any, ...]]] = {}
    for square in card.squares:
        found[square] = {Unknown("number", square): card.numbers, Unknown("colour", square): card.colours}
    for colour in card.colours:
        found[colour] = {Unknown("shows", colour): card.numbers}
    for circle, name in enumerate(circle_places(card)):
        found[name] = {Unknown("sign", circle): SIGNS}
    return found


def claims_on(card: Card, place: str, values: Sequence[object], *, negated: bool) -> list[Claim]:
    """The claims that pick out these values. A square's numbers make one, and its colours another."""
    unknowns = places(card).get(place)
    if unknowns is None:
        raise BadInput(
            say(
                "This card has no {place}. A claim can be about {places}.",
                place=colour_name(place),
                places=_named(places(card)),
            )
        )
    possible = [value for options in unknowns.values() for value in options]
    for value in values:
        if value not in possible:
            wrong = repr(colour_name(value) if isinstance(value, str) else value)
            raise BadInput(
                say(
                    "{place} cannot be {value}. It is one of {values}.",
                    place=colour_name(place),
                    value=wrong,
                    values=_named(possible),
                )
            )
    picked = {u: tuple(value for value in options if value in values) for u, options in unknowns.items()}
    return [Claim(unknown, some, negated) for unknown, some in picked.items() if some]


def _named(things: Iterable[object]) -> str:
    return ", ".join(colour_name(str(thing)) for thing in things)


def read_claim(card: Card, text: object) -> Claim:
    """A claim in any letter case, with signs as they are typed or as they are printed.

    Its colours may be in the pupil's language.
    """
    colours, plain = typed_colours(), " ".join(text.lower().split()) if isinstance(text, str) else ""
    form = FORM.fullmatch(re.sub("[a-z]+", lambda word: colours.get(word[0], word[0]), plain))
    if not form:
        raise BadInput(say("{text} is not a claim. {advice}", text=repr(text), advice=say(A_CLAIM)))
    spelt = {place.lower().replace(" ", ""): place for place in places(card)}
    typed = form["place"].replace(" ", "")
    place = spelt.get(typed, typed.upper() if re.fullmatch("[a-z][0-9]+", typed) else form["place"])
    meanings: dict[str, object] = {**SIGN_SPELLINGS, **{str(number): number for number in card.numbers}}
    values = [meanings.get(word, word) for word in re.split(",? or |, ?", form["values"])]
    claim, *others = claims_on(card, place, values, negated=bool(form["negated"]))
    if others:
        raise BadInput(say("{text} mixes numbers with colours. Make a claim for each.", text=repr(text)))
    return claim
