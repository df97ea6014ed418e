"""What the engine says when it refuses a move, or a score to start from."""

from collections.abc import Sequence

from dcode.core.treasure.decks import KEY
from dcode.errors import FORGOT_RETURN
from dcode.phrases import counted, listed
from dcode.words import to_say

GAME_OVER = to_say("The game is over.")
PIRATE_WAITS = "The pirate is waiting. Choose who gets the stone first."
NO_PIRATE = to_say("No pirate is asking for a stone.")
NOTHING_TURNED = "There is no turned card to take."
BAD_BLOCK = "To open no chest, take the turned card and pay with one card from the hand."
KEY_ALONE = "A key opens a chest by itself. Play it with no other card."
TWO_DIGITS = "A chest takes two digits: two from the hand, or one with the turned card."
TWO_STARTS = (
    "Give start or head_start, not both. The stones of start leave the chests; a head start is extra."
)
NO_CHESTS_LEFT = "The stones in start would empty every chest, so there is no game left to play."


def already_won(stones: int, target: int) -> str:
    return f"A player with {stones} has already won. Keep each score in start below the target, {target}."


def seats_differ(scores: int, players: int) -> str:
    return f"start has {counted(scores, 'score')} for {counted(players, 'player')}. Give one for each player."


def too_few_stones(held: int, stones: int) -> str:
    return f"start takes {counted(held, 'stone')} from the chests, but they hold only {stones}."


def cards_not_a_tuple(cards: object) -> str:
    mended = tuple(cards) if isinstance(cards, list | set) else (cards,) if type(cards) is int else (3, 8)
    comma = " One card needs its comma too." if len(mended) == 1 else ""
    return f"The cards of a Move go in round brackets: write {mended}, not {cards!r}.{comma}"


def not_a_move(move: object) -> str:
    what = "A list" if isinstance(move, list) else repr(move)
    return f"{what} is not a move. Return one item of view.moves, or None to wait."


def not_held(cards: Sequence[object], hand: Sequence[int]) -> str:
    return f"You cannot play {_cards(cards)}: your hand is {_cards(hand)}."


def not_on_show(code: object, codes: Sequence[int | None]) -> str:
    return f"No chest there shows {code!r}. The codes on show are {listed([str(c) for c in codes if c])}."


def bad_receiver(receiver: object, rivals: Sequence[int]) -> str:
    refusal = f"The pirate's stone cannot go to {receiver!r}. Choose one of view.rivals: {list(rivals)}."
    return f"{refusal} {FORGOT_RETURN}" if receiver is None else refusal


def card_name(card: object) -> str:
    return "a key" if card == KEY else repr(card)


def _cards(cards: Sequence[object]) -> str:
    return listed([card_name(card) for card in cards])
