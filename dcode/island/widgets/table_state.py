"""What the browser may draw of a match, and what it may read aloud, in the pupil's language."""

from collections.abc import Mapping, Sequence
from typing import Any

from dcode.core.treasure.decks import KEY, THINGS, Decks
from dcode.core.treasure.players import COMPUTERS, Player
from dcode.island.draw.code_map import code_map_svg, code_map_words
from dcode.island.draw.table_picture import card_back, digit_card, icon, thing_card
from dcode.island.model import table_talk as talk
from dcode.island.model.codes import factor_pairs
from dcode.island.model.match import Match
from dcode.island.model.player_names import TEAMS, our_names, shown_names
from dcode.language import events
from dcode.words import say, say_count

Data = dict[str, Any]

CALL_KEYS = "QPZMG"  # far apart, so that five hands fit round one keyboard
LOG_LINES = 400
TARGETS = {3, 5, 8}


def fixed_parts(decks: Decks, levels: Mapping[str, Player]) -> Data:
    """The pictures and lists that no move changes."""
    digits, codes, ours = sorted(set(decks.digits)), set(decks.codes), our_names()
    return {
        "digits": {str(card): digit_card(card) for card in (KEY, *digits)},
        "keyName": events.card_words("key")[0],
        "back": card_back(),
        "cards": {thing: thing_card(thing) for thing in THINGS},
        "icons": {name: icon(name) for name in (*THINGS, *COMPUTERS, "chest", "open chest", "palm")},
        "pairs": {str(code): [f"{a} × {b}" for a, b in factor_pairs(code, digits)] for code in codes},
        "map": code_map_svg(digits, codes=codes, columns=11),
        "mapWords": code_map_words(digits, codes=codes),
        "levels": {kind: ours.get(player.name, player.name) for kind, player in levels.items()},
        "teams": shown_names(TEAMS),
        "note": say(decks.note),
    }


def state_of(match: Match, kinds: Sequence[str], number: int) -> Data:
    """`kinds` says who sits in each seat, and `number` tells this game from the table's earlier ones."""
    game, names, phase = match.game, shown_names(match.names), _phase(match)
    news, seat = game.log[match.news :], game.pirate if game.pirate is not None else match.caller
    held = max((len(game.hands[person]) for person in match.people), default=0)
    asked = talk.prompt_kind(phase, game.turned, picked=len(match.picked), held=held, timed=match.timed)
    targets = sorted(TARGETS | {game.rules.target})
    state = {
        "game": number,
        "moment": match.moment,
        "phase": phase,
        "prompt": talk.prompt(asked, "" if seat is None else names[seat], game.turned),
        "tip": talk.advice(match.tip, names),
        "news": " ".join(events.tell(event, names) for event in news),
        "dealt": say("The cards are dealt. First to {target} wins.", target=game.rules.target),
        "shown": _shown(news[0], match.news) if news else None,
        "log": [events.tell(event, names) for event in game.log[-LOG_LINES:]],
        "piles": [
            {"code": code, "left": len(pile)} for code, pile in zip(game.codes, game.piles, strict=True)
        ],
        "turned": game.turned,
        "drawPile": len(game.draw_pile),
        "seats": [{"name": names[n], "kind": kind, **_seat(match, n)} for n, kind in enumerate(kinds)],
        "caller": match.caller,
        "picked": list(match.picked),
        "pirate": game.pirate,
        "limit": match.limit,
        "due": match.due,
        "practise": [events.fact(*pair) for pair in match.practise] if game.winners else [],
        "master": game.rules.master,
        "timed": match.timed,
        "target": game.rules.target,
        "targets": [[str(n), say_count("{count} stone", "{count} stones", n)] for n in targets],
    }
    return state | {"aloud": _aloud(match, state, asked)}


def _aloud(match: Match, state: Data, asked: str) -> list[Data]:
    """What the speaker reads, and the `part` of the screen that shows it.

    When everything is read as it appears, each `id` is read only once. So news is never repeated, a routine
    prompt or a card's effect is heard the first time, and a running clock leaves room for neither.
    """
    now, racing = f"{state['game']} {match.moment} {match.caller}", match.limit is not None
    pieces: list[tuple[str, str | None, str]] = []
    if match.tip:
        secret = _hands_are_secret(match) and talk.tells_of_a_hand(match.tip)
        tip = say("This help is secret, so it is not read aloud.") if secret else state["tip"]
        pieces.append(("news", "secret" if secret else f"{now} {match.tip}", tip))
    elif state["news"]:
        pieces.append(("news", f"{state['game']} {len(match.game.log)}", state["news"]))
        if (thing := (state["shown"] or {}).get("thing")) and not match.game.winners:
            pieces.append(("find", None if racing else thing, events.card_aloud(thing)))
    else:
        pieces.append(("news", None, state["dealt"]))
    if not match.game.winners:
        routine = state["phase"] in ("open", "choosing")
        pieces.append(("prompt", None if racing else asked if routine else now, state["prompt"]))
    return [{"part": part, "id": once, "text": text} for part, once, text in pieces]


def _hands_are_secret(match: Match) -> bool:
    """From somebody at this screen. Computers do not listen."""
    return len(match.people) > 1 and not match.game.rules.master


def _seat(match: Match, seat: int) -> Data:
    game, loot, person = match.game, match.game.loot, seat in match.people
    return {
        # A secret card never reaches the browser.
        "hand": [card if match.can_see(seat) else None for card in game.hands[seat]],
        "key": CALL_KEYS[match.people.index(seat)] if person else None,
        "mayCall": match.may_call(seat),
        "peek": match.peeking == seat if person and _hands_are_secret(match) else None,
        "stones": loot.stones[seat],
        "kept": ["rum"] * loot.rum[seat] + ["pearl"] * loot.pearls[seat] + ["shell"] * loot.shells[seat],
        "owes": len(loot.debts[seat]),
        "dealer": seat == game.dealer,
        "won": seat in game.winners,
    }


def _phase(match: Match) -> str:
    if match.game.winners:
        return "over"
    if match.game.pirate is not None:
        return "pirate"
    if match.paused:
        return "paused"
    if match.caller is None:
        return "open"
    return "computer" if match.caller in match.computers else "paying" if match.paying else "choosing"


def _shown(event: tuple[Any, ...], place: int) -> Data | None:
    """What to show large: the find, or the true product after a wrong answer."""
    match event:
        case "opened", _, _, _, thing, pile:
            return {"id": place, "thing": thing, "pile": pile}
        case "wrong", _, (a, b), code:
            return {"id": place, "fact": events.fact(a, b), "code": code}
    return None
