"""A match as plain data, so that it can be put away and taken up again."""

import json
from collections import Counter
from typing import Any

from dcode.core.treasure.decks import Decks
from dcode.core.treasure.game import PILES
from dcode.island.model.game_story import TOLD_FROM
from dcode.island.model.match import Match

GAME = ("draw_pile", "discards", "turned", "dealer", "flips", "pirate")
STALLING = {"opened": "opened_since_shuffle", "swaps": "swaps"}
LOOT = ("stones", "rum", "pearls", "shells", "debts")
FLOOR = ("caller", "picked", "committed", "paying")
MOST_EVENTS = 400  # of those before, only what the game's story needs is kept


def snapshot(match: Match) -> dict[str, Any]:
    """All that play depends on, but for who was peeking and what chance will bring."""
    game = match.game
    old = max(0, min(len(game.log) - MOST_EVENTS, match.news))
    log = [event for event in game.log[:old] if event[0] in TOLD_FROM] + game.log[old:]
    data = {
        **{name: getattr(game, name) for name in (*GAME, "piles", "hands", "found", "winners")},
        **{name: getattr(game, field) for name, field in STALLING.items()},
        **{name: getattr(game.loot, name) for name in LOOT},
        **{name: getattr(match, name) for name in FLOOR},
        "log": log,
        "news": match.news - (len(game.log) - len(log)),
        "practise": list(match.practise),
    }
    return dict(json.loads(json.dumps(data)))


def take_up(match: Match, data: dict[str, Any], decks: Decks) -> None:
    """Turn a newly dealt match into the one in `data`, paused. Raises an error if it is damaged."""
    game = match.game
    for name in GAME:
        setattr(game, name, _copy(data[name]))
    for name, field in STALLING.items():
        setattr(game, field, int(data[name]))
    for name in LOOT:
        setattr(game.loot, name, _copy(data[name]))
    game.lay_out([[(code, thing) for code, thing in pile] for pile in data["piles"]])
    game.hands = list(_frozen(data["hands"]))
    game.found, game.winners = _frozen(data["found"]), _frozen(data["winners"])
    game.log[:] = _frozen(data["log"])  # the loot writes to the same list
    match.news, match.practise = int(data["news"]), dict.fromkeys(_frozen(data["practise"]))
    _check(match, decks)
    match._race()
    if data["caller"] in match.people:  # or reloading would be a way out of paying for a card
        match.caller, match.picked, match.committed, match.paying = (_copy(data[name]) for name in FLOOR)
        if not set(match.picked) <= set(range(len(game.hands[data["caller"]]))):
            raise ValueError("No such card")
    match.paused = True


def _check(match: Match, decks: Decks) -> None:
    game, seats = match.game, range(len(match.names))
    cards = [*game.draw_pile, *game.discards, *(card for hand in game.hands for card in hand)]
    chests = [chest for pile in game.piles for chest in pile]
    sound = (
        Counter(cards) == Counter(decks.cards)
        and Counter([*game.found, *(thing for _, thing in chests)]) == Counter(decks.contents)
        and Counter(code for code, _ in chests) <= Counter(decks.codes)
        and len(game.piles) == PILES
        and all(len(each) == len(seats) for each in (game.hands, *(getattr(game.loot, n) for n in LOOT)))
        and all(type(stones) is int for stones in game.loot.stones)
        and all(seat in seats for seat in (game.dealer, *game.winners))
        and game.pirate in (None, *seats)
        and game.turned in (None, *decks.digits)
    )
    if not sound:
        raise ValueError("Not a game with these decks")


def _copy(value: Any) -> Any:
    return [_copy(item) for item in value] if isinstance(value, list) else value


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
