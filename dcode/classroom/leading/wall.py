"""The wall: every pupil's work on an item, with like beside like, and two that are worth comparing."""

import re
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from dcode.classroom.leading.tiles import MENDED, RIGHT, SAID, SLIP, TONES, Tile
from dcode.classroom.lessons.outline import Item

FEWEST_WORDS = 4  # in a reason that is worth discussing


class Pile(NamedTuple):
    tone: str
    heading: str
    names: list[str]


class Suggestion(NamedTuple):
    names: tuple[str, str]
    why: str


def is_shown(item: Item) -> bool:
    """Dice that are given to be judged are not saved, so there is nothing to see."""
    return not item.about.get("given")


def title(item: Item) -> str:
    if item.kind in ("exercise", "guess"):
        return item.asked.question
    usual = {"card": "Their dice", "proof": "Their proofs", "room": "The card that each is on"}
    return usual.get(item.kind) or str(item.about["question"])


def piles(tiles: Mapping[str, Tile]) -> list[Pile]:
    """Slips first, the commonest of them first. Within a pile, the same work lies together."""
    found: dict[tuple[str, str], list[str]] = {}
    for name, tile in tiles.items():
        found.setdefault((tile.tone, tile.group), []).append(name)
    grouped = []
    for (tone, heading), names in found.items():
        works = [_work(tiles[name]) for name in names]
        order = sorted(range(len(names)), key=lambda n: (-works.count(works[n]), works.index(works[n])))
        grouped.append(Pile(tone, heading, [names[n] for n in order]))
    return sorted(grouped, key=lambda pile: (TONES.index(pile.tone), -len(pile.names), pile.heading))


def suggest(item: Item, tiles: Mapping[str, Tile]) -> Suggestion | None:
    if item.kind == "room":
        return _on_one_card(item, tiles)
    every = piles(tiles)
    slips, said, right = (
        [p for p in every if p.tone in tones] for tones in ((SLIP, MENDED), [SAID], [RIGHT])
    )
    if slips and right:
        return Suggestion((slips[0].names[0], right[0].names[0]), "The commonest slip, and a right answer.")
    if len(slips) > 1:
        return Suggestion((slips[0].names[0], slips[1].names[0]), "The two commonest slips.")
    if item.kind == "guess" and len(said) > 1:
        return Suggestion((said[0].names[0], said[1].names[0]), "The two commonest guesses.")
    if item.kind == "exercise" and said:
        return _least_alike({name: tiles[name].words for name in said[0].names})
    names = sorted((name for pile in right for name in pile.names), key=lambda name: _length(tiles[name]))
    if names and _length(tiles[names[0]]) < _length(tiles[names[-1]]):
        why = (
            "The shortest proof, and the longest." if tiles[names[-1]].lines else "A few ways, and the most."
        )
        return Suggestion((names[0], names[-1]), why)
    pairs = (pair for pair in combinations(names, 2) if _route(tiles[pair[0]]) != _route(tiles[pair[1]]))
    return next((Suggestion(pair, "Two routes to the same end.") for pair in pairs), None)


def _on_one_card(item: Item, tiles: Mapping[str, Tile]) -> Suggestion | None:
    """A room's notes begin with the card's number."""
    cards: dict[str, dict[str, Tile]] = {}
    for name, tile in tiles.items():
        cards.setdefault(tile.note.partition(".")[0], {})[name] = tile
    found = (suggest(item._replace(kind="card"), some) for some in sorted(cards.values(), key=len)[::-1])
    return next(filter(None, found), None)


def _least_alike(texts: Mapping[str, str]) -> Suggestion | None:
    words = {name: set(re.findall(r"\w+", text.casefold())) for name, text in texts.items()}
    reasons = [name for name in words if len(words[name]) >= FEWEST_WORDS]

    def overlap(pair: tuple[str, str]) -> float:
        first, second = (words[name] for name in pair)
        return len(first & second) / len(first | second)

    # Two that share no word at all are more likely off the point than worth comparing.
    pair = min((p for p in combinations(reasons, 2) if 0 < overlap(p) < 1), key=overlap, default=None)
    return Suggestion(pair, "The two reasons that are least alike. Read them first.") if pair else None


def _work(tile: Tile) -> tuple[object, ...]:
    return tile.words.casefold(), tile.picture, tile.lines


def _route(tile: Tile) -> tuple[str, ...]:
    return tile.lines or tile.ways


def _length(tile: Tile) -> int:
    return len(_route(tile))
