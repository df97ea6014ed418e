"""The treasure game's table. `Match` decides everything; this says what the browser may draw."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

import traitlets

from dcode.core.treasure.decks import KEY, THINGS, Decks
from dcode.core.treasure.game import Rules
from dcode.core.treasure.players import COMPUTERS
from dcode.errors import BadInput
from dcode.files import progress
from dcode.island.draw.code_map import code_map_svg, code_map_words
from dcode.island.draw.story_picture import PHONE, WIDE, StoryChart, story_chart
from dcode.island.draw.table_picture import card_back, digit_card, icon, table_svg, thing_card
from dcode.island.model.codes import factor_pairs
from dcode.island.model.game_story import story_of
from dcode.island.model.match import TEAMS, Match, Seat, computer, lasting_names
from dcode.island.model.snapshot import snapshot, take_up
from dcode.language import events
from dcode.phrases import listed
from dcode.ui.base import Widget, gesture
from dcode.ui.kept import Kept
from dcode.ui.kit import svg

CALL_KEYS = "QPZMG"  # far apart, so that five hands fit round one keyboard
LOG_LINES = 400
WELCOME_BACK = "Here is your game, just as you left it. Press Go to play on."


class GameTable(Widget):
    """Two to five people and computers at one screen. The game is saved under the name in use."""

    script = "island/widgets/table.js"
    label = "The treasure table"

    fixed: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)  # pictures and lists, sent once

    def __init__(
        self, seats: Sequence[Seat], decks: Decks, rules: Rules, *, timed: bool, seed: int | None
    ) -> None:
        self._decks, self._rng = decks, Random(seed)
        self._levels = COMPUTERS | {
            s.name: s for s in seats if not isinstance(s, str) and s not in COMPUTERS.values()
        }
        self._digits = sorted(set(decks.digits))
        self._games = 0
        self._story: dict[str, Any] | None = None
        self._seats = list(seats)
        self.match = Match(seats, decks, rules, timed, self._rng)
        # Without a seed the live deal differs each time, but a saved picture must not.
        self._still = _picture(
            Match(seats, decks, rules, timed, Random(seed or 0)), "Run the notebook to play."
        )
        self._first = seats, rules, timed
        mix = decks.cards, decks.codes, decks.contents
        setting = self._setting(lasting_names(self.match.given))
        self._kept = Kept(progress.screen_key("table", setting, *mix, seed))
        self._saved: dict[str, Any] = {}  # the game on the table, if it has been played at all
        self._take_up()
        super().__init__(state=self._state(), fixed=self._fixed())
        progress.watch(self._pupil_changed)

    def still(self) -> svg.Bundle:
        return self._still

    def to_save(self) -> str:
        return self.story().svg if self.match.game.winners else _picture(self.match)["image/svg+xml"]

    def story(self) -> StoryChart:
        """The chart of the game that has just ended, with its `.columns()` and `.save()`."""
        if not self.match.game.winners:
            raise BadInput("A game has a story once it is over. Play this one to its end first.")
        return story_chart(story_of(self.match.game, self.match.names), self._decks.note)

    @gesture
    def tell_story(self) -> None:
        if self.match.game.winners and not self._story:
            story = story_of(self.match.game, self.match.names)
            wide, narrow = (story_chart(story, self._decks.note, width) for width in (WIDE, PHONE))
            self._story = {"words": wide.alt, "pictures": [wide.svg, narrow.svg]}
            self.state = self._state()

    @gesture
    def call(self, seat: int, moment: int, seconds: float = 0) -> None:
        with self._redrawing():
            if moment == self.match.moment:
                self.match.call(seat, seconds)

    @gesture
    def tick(self, moment: int) -> None:
        with self._redrawing():
            if moment == self.match.moment:
                self.match.tick()

    @gesture
    def go_on(self, moment: int) -> None:
        with self._redrawing():
            if moment == self.match.moment:
                self.match.go_on()

    @gesture
    def pick(self, place: int) -> None:
        with self._redrawing():
            self.match.pick(place)

    @gesture
    def try_chest(self, pile: int) -> None:
        with self._redrawing():
            self.match.try_chest(pile)

    @gesture
    def give_up(self) -> None:
        with self._redrawing():
            self.match.give_up()

    @gesture
    def give(self, receiver: int) -> None:
        with self._redrawing():
            self.match.give(receiver)

    @gesture
    def peek(self, seat: int) -> None:
        with self._redrawing():
            self.match.peek(seat)

    @gesture
    def help(self) -> None:
        with self._redrawing():
            self.match.help()

    @gesture
    def pause(self, paused: bool) -> None:
        with self._redrawing():
            self.match.pause(paused)

    @gesture
    def deal(self, seats: list[dict[str, str]], master: bool, timed: bool, target: int) -> None:
        """Start a new game. If it is refused, the old one carries on."""
        chosen, match = self._new_game(seats, master, timed, target)
        with self._redrawing():
            self._begin(chosen, match)

    def _new_game(
        self, seats: list[dict[str, str]], master: bool, timed: bool, target: int
    ) -> tuple[list[Seat], Match]:
        chosen: list[Seat] = [
            str(seat["name"]) if seat["kind"] == "person" else computer(self._levels.get(seat["kind"]))
            for seat in seats
        ]
        return chosen, Match(chosen, self._decks, Rules(master=master, target=target), bool(timed), self._rng)

    def _begin(self, seats: Sequence[Seat], match: Match) -> None:
        match.moment += self.match.moment  # so that no tick from the old game lands in the new one
        self.match, self._seats = match, list(seats)
        self._games, self._story = self._games + 1, None

    @contextmanager
    def _redrawing(self) -> Iterator[None]:
        match, known = self.match, len(self.match.practise)
        try:
            yield
        finally:
            for pair in list(match.practise)[known:]:
                progress.save_fact(events.fact(*pair))
            self._keep()
            self.state = self._state()

    # Saving.

    def _setting(self, names: Sequence[str]) -> dict[str, Any]:
        match, rules = self.match, self.match.game.rules
        seats = [{"name": name, "kind": self._kind(seat)} for seat, name in enumerate(names)]
        return {"seats": seats, "master": rules.master, "timed": match.timed, "target": rules.target}

    def _keep(self) -> None:
        game = {"setting": self._setting(self.match.names), "game": snapshot(self.match)}
        if game != self._saved:
            self._saved = game
            self._kept.write(game)

    def _take_up(self) -> bool:
        """Whether the pupil has a game here. One that cannot be read stays as it is until they play."""
        with suppress(ValueError, LookupError, TypeError):
            if saved := self._kept.read():
                seats, match = self._new_game(**saved["setting"])
                take_up(match, saved["game"], self._decks)
                for event in match.game.log:
                    events.tell(event, match.names)
                self._begin(seats, match)
                self._saved = saved
                return True
        return False

    def _pupil_changed(self) -> None:
        if self._kept.read() == self._saved:
            return  # the game on the table is theirs: they began it as a guest, or nobody has begun
        self._saved = {}
        if not self._take_up():
            seats, rules, timed = self._first
            self._begin(seats, Match(seats, self._decks, rules, timed, self._rng))
        self.state = self._state()

    # What the browser is told.

    def _kind(self, seat: int) -> str:
        return next((kind for kind, player in self._levels.items() if player == self._seats[seat]), "person")

    def _fixed(self) -> dict[str, Any]:
        codes = set(self._decks.codes)
        return {
            "digits": {str(card): digit_card(card) for card in (KEY, *self._digits)},
            "back": card_back(),
            "cards": {thing: thing_card(thing) for thing in THINGS},
            "icons": {name: icon(name) for name in (*THINGS, *COMPUTERS, "chest", "open chest", "palm")},
            "pairs": {str(c): [f"{a} × {b}" for a, b in factor_pairs(c, self._digits)] for c in codes},
            "map": code_map_svg(self._digits, codes=codes, columns=11),
            "mapWords": code_map_words(self._digits, codes=codes),
            "levels": {kind: player.name for kind, player in self._levels.items()},
            "teams": TEAMS,
            "note": self._decks.note,
        }

    def _state(self) -> dict[str, Any]:
        match, game = self.match, self.match.game
        told = [events.tell(event, match.names) for event in game.log[-LOG_LINES:]]
        news = game.log[match.news :]
        return {
            "game": self._games,
            "moment": match.moment,
            "phase": _phase(match),
            "prompt": _prompt(match),
            "tip": match.tip,
            "news": " ".join(events.tell(event, match.names) for event in news),
            "shown": _shown(news[0], match.news) if news else None,
            "log": told,
            "piles": [
                {"code": code, "left": len(pile)} for code, pile in zip(game.codes, game.piles, strict=True)
            ],
            "turned": game.turned,
            "drawPile": len(game.draw_pile),
            "seats": [self._seat(seat) for seat in range(len(match.names))],
            "caller": match.caller,
            "picked": list(match.picked),
            "pirate": game.pirate,
            "limit": match.limit,
            "due": match.due,
            "practise": [events.fact(*pair) for pair in match.practise] if game.winners else [],
            "story": self._story,
            "master": game.rules.master,
            "timed": match.timed,
            "target": game.rules.target,
            "notice": self._kept.notice,
        }

    def _seat(self, seat: int) -> dict[str, Any]:
        match, game, loot = self.match, self.match.game, self.match.game.loot
        person = seat in match.people
        return {
            "name": match.names[seat],
            "kind": self._kind(seat),
            # A secret card never reaches the browser.
            "hand": [card if match.can_see(seat) else None for card in game.hands[seat]],
            "key": CALL_KEYS[match.people.index(seat)] if person else None,
            "mayCall": match.may_call(seat),
            "peek": match.peeking == seat
            if person and len(match.people) > 1 and not game.rules.master
            else None,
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


def _prompt(match: Match) -> str:
    game = match.game
    seat = game.pirate if game.pirate is not None else match.caller
    who = "" if seat is None else match.names[seat]
    held = max((len(game.hands[person]) for person in match.people), default=0)
    if _phase(match) == "paused" and not match.timed:
        return WELCOME_BACK
    return events.prompt(_phase(match), who, game.turned, picked=len(match.picked), held=held)


def _shown(event: tuple[Any, ...], place: int) -> dict[str, Any] | None:
    """What to show large: the find, or the true product after a wrong answer."""
    match event:
        case "opened", _, _, _, thing, pile:
            return {"id": place, "thing": thing, "pile": pile}
        case "wrong", _, (a, b), code:
            return {"id": place, "fact": events.fact(a, b), "code": code}
    return None


def _picture(match: Match, footnote: str = "") -> svg.Bundle:
    game = match.game
    codes = listed([str(code) for code in game.codes if code])
    alt = f"The treasure table, dealt for {listed(match.names)}. The chests show {codes}."
    hands = [
        (name, game.hands[seat] if match.can_see(seat) else None) for seat, name in enumerate(match.names)
    ]
    return svg.still(table_svg(game.codes, hands, alt, footnote), alt)
