"""The desk's eye on a class: the wall for one screen, and the work that the teacher has picked from it."""

import hashlib
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any, NamedTuple

from dcode.classroom.desk.open_answers import without_names
from dcode.classroom.leading import pooling, wall
from dcode.classroom.leading.tiles import IDLE, MENDED, SLIP, Tile, earlier_slips, tile
from dcode.classroom.lessons.exercises import Exercise, Guess
from dcode.classroom.lessons.outline import Item, LessonScreen
from dcode.dice.draw.card_picture import card_svg
from dcode.errors import BadInput
from dcode.files.challenges import as_card
from dcode.files.records import Progress, Work

MOST_PICKS, MOST_REMEMBERED = 4, 2000


class Sighting(NamedTuple):
    asked: Exercise | Guess | None
    tile: Tile


class Watcher:
    """A pick is the work as the teacher saw it, so what a pupil writes next never reaches the projector."""

    def __init__(self) -> None:
        self.picks: dict[str, Sighting] = {}  # by the id that the wall gave it
        self._seen: OrderedDict[str, Sighting] = OrderedDict()
        self._slips: dict[tuple[str, str], Tile] = {}  # the last counted slip, by card and pupil

    def wall(
        self, screen: LessonScreen, pupils: Mapping[str, Progress], called: Mapping[str, str]
    ) -> dict[str, Any]:
        """`called` is how each name is shown. Each piece of work is sent once, however many have done it."""
        works: dict[str, Any] = {}
        items = {(item.kind, item.key): item for item in screen.items if wall.is_shown(item)}
        return {"parts": [self._part(item, pupils, called, works) for item in items.values()], "works": works}

    def pick(self, ids: list[str]) -> None:
        if len(ids) > MOST_PICKS:
            raise BadInput(f"The projector has room for {MOST_PICKS}. Put one back first.")
        if any(id not in self.picks and id not in self._seen for id in ids):
            raise BadInput("That work has changed since. Pick it again.")
        self.picks = {id: self.picks.get(id) or self._seen[id] for id in ids}

    def for_projector(self, names: list[str]) -> dict[str, Any]:
        """The picks with no verdict, and without these names even in what was written."""
        if not self.picks:
            raise BadInput("Tap some work on the wall first.")
        questions = {seen.asked for seen in self.picks.values()}
        asked = questions.pop() if len(questions) == 1 else None
        card = "" if asked is None or asked.card is None else card_svg(as_card(asked.card), light=True)
        works = [
            seen.tile.work | {"words": without_names(seen.tile.words, names)} for seen in self.picks.values()
        ]
        return {"show": "work", "title": asked.question if asked else "", "card": card, "works": works}

    def _part(
        self, item: Item, pupils: Mapping[str, Progress], called: Mapping[str, str], works: dict[str, Any]
    ) -> dict[str, Any]:
        tiles = self._tiles(item, pupils)
        asks = item.asked if item.kind in ("exercise", "guess") else None
        ids = {place: self._note(item, place, Sighting(asks, one)) for place, one in tiles.items()}

        def shown(place: str) -> dict[str, Any]:
            one, work = tiles[place], _digest(tiles[place].work)
            works[work] = one.work
            name = called[place.partition("\n")[0]]
            return {"place": _digest(place), "id": ids[place], "name": name, "note": one.note, "work": work}

        pair = wall.suggest(item, tiles)
        return {
            "key": item.key,
            "title": wall.title(item),
            "piles": [
                {"tone": pile.tone, "heading": pile.heading, "tiles": [*map(shown, pile.names)]}
                for pile in wall.piles(tiles)
            ],
            # In no telling order, or the class would learn that B is always right.
            "suggestion": pair and {"ids": sorted(ids[place] for place in pair.names), "why": pair.why},
            "pool": pooling.pool(item, [*pupils.values()]) if pooling.can_pool(item) else None,
        }

    def _tiles(self, item: Item, pupils: Mapping[str, Progress]) -> dict[str, Tile]:
        """By the pupil's name; and, on a line below the name, one of each slip that has since been mended."""
        tiles = {name: tile(item, saved) for name, saved in pupils.items()}
        for name, saved in pupils.items():
            now, key = tiles[name], (item.key, name)
            if item.kind == "card" and now.slip in saved.cards.get(item.key, Work()).slips:
                self._slips[key] = now
            for slip in [*earlier_slips(item, saved), *filter(None, [self._slips.get(key)])]:
                if (now.tone, now.group) != (SLIP, slip.group) and now.tone != IDLE:
                    tiles[f"{name}\n{slip.group}"] = slip._replace(
                        tone=MENDED, group=f"Earlier. {slip.group}"
                    )
        return tiles

    def _note(self, item: Item, place: str, seen: Sighting) -> str:
        id = _digest((item.key, place, seen.tile.work))
        self._seen[id] = seen
        self._seen.move_to_end(id)
        while len(self._seen) > MOST_REMEMBERED:
            self._seen.popitem(last=False)
        return id


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]
