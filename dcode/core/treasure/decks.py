"""What is in the box: the digit cards, the codes on the chests, and what the chests hold."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import combinations_with_replacement
from typing import Any, TypeVar

from dcode.arguments import how_many, plain_arguments
from dcode.errors import BadInput
from dcode.words import to_say

KEY = 0  # a key travels among the digits, as a card that is no digit
HAND = 3
BIGGEST_DIGIT = 12
MOST_CARDS = 1000
USELESS = ("tomatoes", "eggs", "lobster", "potatoes")
THINGS = ("stone", *USELESS, "ghost", "pirate", "rum", "pearl", "shell")

T = TypeVar("T")


@plain_arguments
@dataclass(frozen=True, kw_only=True, repr=False)
class Decks:
    """The cards of one box, one entry a card. Decks that cannot be played are refused with the reason."""

    digits: tuple[int, ...]
    keys: int = 0
    codes: tuple[int, ...]
    contents: tuple[str, ...]
    _from_ours: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        digits, codes = _cards(self.digits, "digits"), _cards(self.codes, "codes")
        contents = [known_thing(thing) for thing in _cards(self.contents, "contents")]
        for digit in digits:
            whole(digit, "A digit", 1, BIGGEST_DIGIT)
        for code in codes:
            whole(code, "A code", 1, BIGGEST_DIGIT**2)
        whole(self.keys, "The number of keys", 0, MOST_CARDS)
        # Sorted, so that the same cards in any order are the same decks and deal the same games.
        object.__setattr__(self, "digits", tuple(sorted(digits)))
        object.__setattr__(self, "codes", tuple(sorted(codes)))
        object.__setattr__(self, "contents", tuple(sorted(contents, key=THINGS.index)))
        self.check_players(1)
        self._check_chests()

    @property
    def cards(self) -> tuple[int, ...]:
        """The whole digit deck, keys included."""
        return self.digits + (KEY,) * self.keys

    @property
    def assumed(self) -> bool:
        """Whether this is exactly our assumed mix."""
        return self == ASSUMED

    @property
    def note(self) -> str:
        """The sentence that goes beside any figure worked out from these decks, in English."""
        if self.assumed:
            return to_say("This uses our assumed mix of cards. Your box may differ.")
        if self._from_ours:
            return to_say("This uses a changed copy of our assumed mix of cards.")
        return to_say("This uses your own mix of cards.")

    @plain_arguments
    def change(
        self,
        *,
        digits: Iterable[int] | Mapping[int, int] | None = None,
        keys: int | None = None,
        codes: Iterable[int] | Mapping[int, int] | None = None,
        contents: Iterable[str] | Mapping[str, int] | None = None,
    ) -> "Decks":
        """A changed copy. A list replaces a whole deck; `{7: 5}` makes it five 7s and keeps the rest."""
        changes: dict[str, Any] = {} if keys is None else {"keys": keys}
        for name, new in (("digits", digits), ("codes", codes), ("contents", contents)):
            if isinstance(new, Mapping):
                counts = {known_thing(card) if name == "contents" else card: n for card, n in new.items()}
                changes[name] = {**Counter(getattr(self, name)), **counts}
            elif new is not None:
                changes[name] = new
        return replace(self, **changes, _from_ours=self._from_ours or self.assumed)

    @plain_arguments
    def swap(self, old: str, new: str, *, count: int | None = None) -> "Decks":
        """A copy in which `count` chests that held `old` hold `new` instead. Without a count, all do."""
        old, new = known_thing(old), known_thing(new)
        have = self.contents.count(old)
        count = have if count is None else whole(count, f"The number of {old} chests to swap", 0, have)
        counts = Counter(self.contents)
        counts[old] -= count
        counts[new] += count
        return self.change(contents=counts)

    def check_players(self, players: int) -> None:
        """Refuse a digit deck that could run dry with this many players."""
        players = how_many(players, "The number of players")
        needed = cards_needed(self, players)
        if len(self.cards) < needed:
            who = "1 player needs" if players == 1 else f"{players} players need"
            raise BadInput(
                f"The digit deck is too small. It has {len(self.cards)} cards, keys included, and {who} "
                f"{needed}: {HAND} each, the keys, and one to turn over."
            )

    def _check_chests(self) -> None:
        if not self.codes:
            raise BadInput("There are no codes, so there are no chests to open.")
        if len(self.codes) != len(self.contents):
            raise BadInput(
                f"There are {len(self.codes)} codes but {len(self.contents)} contents. "
                "Each chest needs one code and one thing inside."
            )
        have = Counter(self.digits)
        products = {a * b for a, b in combinations_with_replacement(have, 2) if a != b or have[a] > 1}
        if locked := sorted(set(self.codes) - products):
            raise BadInput(
                f"No two digit cards multiply to make {', '.join(map(str, locked))}. "
                "Add the digits, or change the codes."
            )
        if "stone" not in self.contents and not {"pearl", "shell"} <= set(self.contents):
            raise BadInput("No chest holds a stone, so nobody could win.")

    def __repr__(self) -> str:
        contents = ", ".join(f"{n} {thing}" for thing, n in Counter(self.contents).items())
        return (
            f"Digit deck: {len(self.digits)} digits and {self.keys} keys.\n"
            f"{len(self.codes)} chests: {contents}.\n{self.note}"
        )


def cards_needed(decks: Decks, players: int) -> int:
    return HAND * players + decks.keys + 1


def whole(value: object, what: str, least: int, most: int) -> int:
    """`value`, once it is known to be a whole number in range."""
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise BadInput(f"{what} must be a whole number from {least} to {most:,}, not {value!r}.")
    return value


def as_seed(seed: int | None) -> int | None:
    if seed is not None and not isinstance(seed, int):
        raise BadInput(f"The seed must be a whole number, not {seed!r}.")
    return seed


def _cards(deck: Iterable[T] | Mapping[T, int], name: str) -> list[T]:
    """One entry a card, from a list of cards or from a count of each."""
    if isinstance(deck, str) or not isinstance(deck, Iterable):
        raise BadInput(f"The {name} must be a list of cards, not {deck!r}.")
    if isinstance(deck, Mapping):
        counts = [(card, whole(n, f"The count of {card}", 0, MOST_CARDS)) for card, n in deck.items()]
        deck = (card for card, n in counts for _ in range(n))
    cards = [card for card, _ in zip(deck, range(MOST_CARDS + 1), strict=False)]
    if len(cards) > MOST_CARDS:
        raise BadInput(f"There are too many {name}: a deck holds at most {MOST_CARDS:,} cards.")
    return cards


def known_thing(name: object) -> str:
    """`name`, once it is known to be something that a chest can hold."""
    if isinstance(name, str) and name in THINGS:
        return name
    close = get_close_matches(str(name).lower(), THINGS, n=1)
    advice = f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(THINGS)}."
    raise BadInput(f"A chest cannot hold {name!r}. {advice}")


_PRODUCTS = {a * b for a in range(1, 11) for b in range(1, 11)}

# Only the totals are published: 33 digit cards and 50 chests. Games are dealt from data/decks.csv;
# this copy is how we can tell whether a teacher has replaced it.
ASSUMED = Decks(
    digits=tuple(range(1, 11)) * 3,
    keys=3,
    codes=(*_PRODUCTS, 6, 8, 12, 18, 20, 24, 30, 40),
    contents=("stone",) * 30 + USELESS * 2 + ("ghost", "pirate") * 3 + ("rum", "pearl", "shell") * 2,
)
