"""What the table asks for, advises and refuses."""

from collections.abc import Sequence
from typing import Any

from dcode.core.treasure.refusals import GAME_OVER
from dcode.language.events import fact, subject
from dcode.words import say, to_say

Tip = tuple[Any, ...]  # its kind, and the details; or empty

CALL_FIRST = to_say("Press your Codes! button first.")
PAUSED = to_say("The clock is stopped. Press Go to play.")
PAY_FIRST = to_say("Tap the card that you will lose.")
EMPTY_PILE = to_say("That pile is empty. Tap a chest.")
PICK_FIRST = {  # by whether a card is turned
    False: to_say("First tap two of your cards, or a key. Then tap the chest."),
    True: to_say("First tap one of your cards to go with the turned card. Then tap the chest."),
}

PROMPTS = {
    "computers": to_say("The computers are looking at their cards."),
    "call with turned": to_say("Can you open a chest with the {turned}? Press Codes!"),
    "call with one": to_say("You need two numbers, or a key. Turn a card to go with yours."),
    "call": to_say("Do two of your cards multiply to make a code? Press Codes!"),
    "choose chest": to_say("{name}, tap a chest when your cards are ready."),
    "choose one": to_say("{name}, tap a card to go with the {turned}. Then tap a chest."),
    "choose two": to_say("{name}, tap two cards, or a key. Then tap a chest."),
    # Translators: {who} has its article and a capital, so it must start the sentence.
    "paying": to_say("{who} took the {turned} and opened nothing. Tap a card to lose."),
    # Translators: {who} must start the sentence.
    "computer": to_say("{who} calls Codes!"),
    "pirate": to_say("{name}, who gets your stone?"),
    "paused": to_say("The clock is stopped. Fingers on your keys!"),
    "back": to_say("Here is your game, just as you left it. Press Go to play on."),
    "over": GAME_OVER,
}


def prompt_kind(phase: str, turned: int | None, *, picked: int, held: int, timed: bool) -> str:
    """What the table asks for next, when no person holds more than `held` cards. It gives no move away."""
    match phase:
        case "open" if not held:
            return "computers"
        case "open":
            return "call with turned" if turned else "call with one" if held == 1 else "call"
        case "choosing":
            return "choose chest" if picked else "choose one" if turned else "choose two"
        case "paused" if not timed:
            return "back"
    return phase


def prompt(kind: str, name: str, turned: int | None) -> str:
    return say(PROMPTS[kind], name=name, who=subject(name), turned=turned)


def advice(tip: Tip, names: Sequence[str]) -> str:
    match tip:
        case "called too", seat:
            # Translators: {who} has its article and a capital, so it must start the sentence.
            return say(
                "{who} called too, and goes first: turns go round from the dealer.", who=subject(names[seat])
            )
        case "key", seat:
            return say("{who} has a key. It opens any chest.", who=subject(names[seat]))
        case "code", seat, code:
            who = subject(names[seat])
            return say("{who} can open {code}. Which two numbers multiply to make it?", who=who, code=code)
        case "fact", seat, (a, b):
            who = subject(names[seat])
            return say("{who} can open {code}, because {fact}.", who=who, code=a * b, fact=fact(a, b))
        case ("peek first",):
            return say("Peek at your cards first, then ask again.")
        case ("no move",):
            return say("Those cards open no chest just now.")
        case ("no move at all",):
            return say("Those cards open no chest. Turn a card.")
    return ""


def tells_of_a_hand(tip: Tip) -> bool:
    return bool(tip) and tip[0] not in ("called too", "peek first")
