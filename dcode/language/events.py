"""The treasure game's cards and its log. Each other language builds the log in its own `log` module."""

from collections.abc import Sequence
from typing import Any

from dcode.core.treasure.decks import KEY
from dcode.core.treasure.refusals import card_name
from dcode.errors import FORGOT_RETURN
from dcode.language.grammar import in_each_language
from dcode.phrases import counted, listed
from dcode.words import all_of, say, say_as, to_say

# For each thing in a chest: its title, how an English sentence names it, and what it does.
CARDS = {
    "stone": (to_say("Magic stone"), "a magic stone", to_say("Collect enough of these to win.")),
    "tomatoes": (to_say("Rotten tomatoes"), "rotten tomatoes", to_say("Nothing happens.")),
    "eggs": (to_say("Spoiled eggs"), "spoiled eggs", to_say("Nothing happens.")),
    "lobster": (to_say("Lobster"), "a lobster", to_say("Nothing happens.")),
    "potatoes": (to_say("Mashed potatoes"), "mashed potatoes", to_say("Nothing happens.")),
    "ghost": (to_say("Ghost"), "a ghost", to_say("No new cards until your next code.")),
    "pirate": (to_say("Pirate"), "a pirate", to_say("Give a stone to another player.")),
    "rum": (to_say("Rum"), "a bottle of rum", to_say("Sends one pirate away.")),
    "pearl": (to_say("Pearl"), "a pearl", to_say("Claims a shell. The two make a stone.")),
    "shell": (to_say("Angry shell"), "an angry shell", to_say("Goes to a pearl. The two make a stone.")),
}

_ENDINGS = {"target": "", "chests": "The chests have run out. ", "stalled": "Nobody can open a chest. "}


def card_words(thing: str) -> tuple[str, str]:
    """The title of the key's card or a find's, and what it does."""
    if thing == "key":
        return say_as("a playing card", "Key"), say("Opens any chest.")
    title, _, effect = CARDS[thing]
    return say(title), say(effect)


def card_aloud(thing: str) -> str:
    title, effect = card_words(thing)
    return say("{card}: {effect}", card=title, effect=effect)


def hand_words(cards: Sequence[int]) -> str:
    return all_of(say("a key") if card == KEY else card for card in cards)


def never_moved(name: str) -> str:
    return f"{name} has not made one move, though it had chances: its strategy gave None. {FORGOT_RETURN}"


def fact(a: int, b: int) -> str:
    return f"{a} × {b} = {a * b}"


@in_each_language("log")
def subject(name: str) -> str:
    """A player's name as it starts a sentence, where a language may give it an article."""
    return name


@in_each_language("log")
def together(names: Sequence[str]) -> str:
    """Some players, in the middle of a sentence."""
    return listed(names)


@in_each_language("log")
def tell(event: tuple[Any, ...], names: Sequence[str]) -> str:
    """One event of the log, in plain words. No event names a card that was drawn in secret."""
    kind, seat, *details = event
    who = names[seat]
    match kind, *details:
        case "turned", card:
            if card == KEY:
                return f"{who} turns over a key, and keeps it."
            return f"{who} turns over {'an' if card in (8, 11) else 'a'} {card}."
        case "opened", (a, b), _, thing, _:
            return f"{fact(a, b)}. {who} finds {CARDS[thing][1]}!"
        case "opened", _, code, thing, _:
            return f"A key opens {code}. {who} finds {CARDS[thing][1]}!"
        case "wrong", (a, b), code:
            return f"{fact(a, b)}, not {code}. {who} loses both cards."
        case "blocked", paid, taken:
            return f"{who} takes the {taken} and opens nothing. That costs a card: {card_name(paid)}."
        case ("empty",):
            return f"{who} has no cards left, so draws one."
        case ("warded",):
            return f"{who} gives the pirate some rum, and he sails away."
        case "gave" | "paid", None:
            return f"The pirate takes a stone from {who}."
        case "gave", receiver:
            return f"{who} gives a stone to {names[receiver]}."
        case "paid", receiver:
            return f"{who} owed a stone, so this one goes to {names[receiver]}."
        case "owes", receiver:
            return (
                f"{who} has no stone, so owes one to {'the pirate' if receiver is None else names[receiver]}."
            )
        case "paired", holder:
            if holder == seat:
                return f"{who} has a pearl and a shell. They make a stone!"
            return f"{who} has a pearl, so takes the shell from {names[holder]}. They make a stone!"
        case ("shuffled",):
            return "The discards are shuffled into a new pile."
        case ("swapped",):
            return "A whole pile went by with no chest opened. Everyone gets new cards."
        case "won", winners, stones, why:
            wins = "wins" if len(winners) == 1 else "share the win"
            who = listed([names[winner] for winner in winners])
            return f"{_ENDINGS[why]}{who} {wins} with {counted(stones, 'stone')}!"
    raise ValueError(f"unknown event {event!r}")


@in_each_language("log")
def recall(event: tuple[Any, ...] | None, names: Sequence[str]) -> str:
    """The event that turned a game, as its story looks back on it."""
    match event:
        case "gave", int(seat), int(receiver):
            return f"A pirate made {names[seat]} give a stone to {names[receiver]}."
        case "paid", int(seat), int(receiver):
            return f"{names[seat]} owed a stone, and paid it to {names[receiver]}."
        case "paired", int(seat), _:
            return f"{names[seat]} made a stone from a pearl and a shell."
        case "opened", int(seat), *_:
            return f"{names[seat]} found a magic stone."
    return ""


@in_each_language("log")
def sequel(winners: Sequence[str], *, at_once: bool) -> str:
    """What came of that event, which may have ended the game `at_once`."""
    who, alone = listed(winners), len(winners) == 1
    if at_once:
        return f"That won it for {who}!" if alone else f"That made it a tie for {who}!"
    return f"After that, {who} was always ahead." if alone else f"After that, {who} stayed level at the top."
