"""The treasure game's sentences, kept whole so that they can be translated."""

from collections.abc import Sequence
from typing import Any

from dcode.core.treasure.decks import KEY
from dcode.core.treasure.refusals import (
    GAME_OVER,
    card_name,
)
from dcode.errors import FORGOT_RETURN
from dcode.phrases import counted, listed

# For each thing in a chest: its title, how a sentence names it, and what it does.
CARDS = {
    "stone": ("Magic stone", "a magic stone", "Collect enough of these to win."),
    "tomatoes": ("Rotten tomatoes", "rotten tomatoes", "Nothing happens."),
    "eggs": ("Spoiled eggs", "spoiled eggs", "Nothing happens."),
    "lobster": ("Lobster", "a lobster", "Nothing happens."),
    "potatoes": ("Mashed potatoes", "mashed potatoes", "Nothing happens."),
    "ghost": ("Ghost", "a ghost", "No new cards until your next code."),
    "pirate": ("Pirate", "a pirate", "Give a stone to another player."),
    "rum": ("Rum", "a bottle of rum", "Sends one pirate away."),
    "pearl": ("Pearl", "a pearl", "Claims a shell. The two make a stone."),
    "shell": ("Angry shell", "an angry shell", "Goes to a pearl. The two make a stone."),
}
KEY_CARD = ("Key", "a key", "Opens any chest.")


CALL_FIRST = "Press your Codes! button first."
PAUSED = "The clock is stopped. Press Go to play."
PAY_FIRST = "Tap the card that you will lose."
EMPTY_PILE = "That pile is empty. Tap a chest."
PICK_FIRST = {  # by whether a card is turned
    False: "First tap two of your cards, or a key. Then tap the chest.",
    True: "First tap one of your cards to go with the turned card. Then tap the chest.",
}
PEEK_FIRST = "Peek at your cards first, then ask again."
NO_MOVE = "Those cards open no chest just now."
NO_MOVE_AT_ALL = "Those cards open no chest. Turn a card."

_ENDINGS = {"target": "", "chests": "The chests have run out. ", "stalled": "Nobody can open a chest. "}


def never_moved(name: str) -> str:
    return f"{name} has not made one move, though it had chances: its strategy gave None. {FORGOT_RETURN}"


def fact(a: int, b: int) -> str:
    return f"{a} × {b} = {a * b}"


def tip(who: str, code: int | None, pair: Sequence[int] | None, *, in_full: bool) -> str:
    if pair is None:
        return f"{who} has a key. It opens any chest."
    if in_full:
        return f"{who} can open {code}, because {fact(*pair)}."
    return f"{who} can open {code}. Which two numbers multiply to make it?"


def called_too(who: str) -> str:
    return f"{who} called too, and goes first: turns go round from the dealer."


def prompt(phase: str, who: str, turned: int | None, *, picked: int, held: int) -> str:
    """What the table asks for next, when no person holds more than `held` cards. It gives no move away."""
    match phase:
        case "open" if not held:
            return "The computers are looking at their cards."
        case "open" if turned:
            return f"Can you open a chest with the {turned}? Press Codes!"
        case "open" if held == 1:
            return "You need two numbers, or a key. Turn a card to go with yours."
        case "open":
            return "Do two of your cards multiply to make a code? Press Codes!"
        case "choosing" if picked:
            return f"{who}, tap a chest when your cards are ready."
        case "choosing" if turned:
            return f"{who}, tap a card to go with the {turned}. Then tap a chest."
        case "choosing":
            return f"{who}, tap two cards, or a key. Then tap a chest."
        case "paying":
            return f"{who} took the {turned} and opened nothing. Tap a card to lose."
        case "computer":
            return f"{who} calls Codes!"
        case "pirate":
            return f"{who}, who gets your stone?"
        case "paused":
            return "The clock is stopped. Fingers on your keys!"
    return GAME_OVER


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
