"""The treasure game's table. `Match` decides everything; this takes gestures to it, and saves it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random
from typing import Any, ClassVar

import traitlets

from dcode.core.treasure.decks import Decks
from dcode.core.treasure.game import Rules
from dcode.core.treasure.players import COMPUTERS
from dcode.errors import BadInput
from dcode.files import progress
from dcode.island.draw.story_picture import PHONE, WIDE, StoryChart, story_chart
from dcode.island.draw.table_picture import table_svg
from dcode.island.model import story_words
from dcode.island.model.game_story import story_of
from dcode.island.model.match import Match, Seat, computer
from dcode.island.model.player_names import kept_name, lasting_names, shown_names
from dcode.island.model.snapshot import snapshot, take_up
from dcode.island.widgets.table_labels import LABELS
from dcode.island.widgets.table_state import fixed_parts, state_of
from dcode.language import events
from dcode.ui.base import Widget, gesture
from dcode.ui.kept import Kept
from dcode.ui.kit import svg
from dcode.words import all_of, say, speaking, to_say


class GameTable(Widget):
    """Two to five people and computers at one screen. The game is saved under the name in use."""

    script = "island/widgets/table.js"
    label = to_say("The treasure table")
    translated = True
    script_words: ClassVar = LABELS

    fixed: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)  # sent once for each language

    def __init__(
        self, seats: Sequence[Seat], decks: Decks, rules: Rules, *, timed: bool, seed: int | None
    ) -> None:
        self._decks, self._rng = decks, Random(seed)
        self._levels = COMPUTERS | {
            s.name: s for s in seats if not isinstance(s, str) and s not in COMPUTERS.values()
        }
        self._games = 0
        self._story: dict[str, Any] | None = None
        self._seats = list(seats)
        self.match = Match(seats, decks, rules, timed, self._rng)
        # Without a seed the live deal differs each time, but a saved picture must not.
        self._still = _picture(
            Match(seats, decks, rules, timed, Random(seed or 0)), say("Run the notebook to play.")
        )
        self._first = seats, rules, timed
        mix = decks.cards, decks.codes, decks.contents
        setting = self._setting(lasting_names(self.match.given))
        self._kept = Kept(progress.screen_key("table", setting, *mix, seed))
        self._saved: dict[str, Any] = {}  # the game on the table, if it has been played at all
        self._take_up()
        super().__init__(state=self._state(), fixed=fixed_parts(decks, self._levels))
        progress.watch(self._pupil_changed)

    def still(self) -> svg.Bundle:
        return self._still

    def retell(self) -> None:
        self._kept.retell()
        self._story = self._story and self._told_story()
        self.fixed, self.state = fixed_parts(self._decks, self._levels), self._state()

    def to_save(self) -> str:
        with speaking(self.fixed_language):
            return self.story().svg if self.match.game.winners else _picture(self.match)["image/svg+xml"]

    def story(self) -> StoryChart:
        """The chart of the game that has just ended, with its `.columns()` and `.save()`."""
        if not self.match.game.winners:
            raise BadInput("A game has a story once it is over. Play this one to its end first.")
        with speaking(self.fixed_language):
            return story_chart(story_of(self.match.game, self.match.names), self._decks.note)

    @gesture
    def tell_story(self) -> None:
        if self.match.game.winners and not self._story:
            self._story = self._told_story()
            self.state = self._state()

    def _told_story(self) -> dict[str, Any]:
        story = story_of(self.match.game, self.match.names)
        wide, narrow = (story_chart(story, self._decks.note, width) for width in (WIDE, PHONE))
        aloud = f"{story_words.title(story)}. {story_words.telling(story)}"
        return {"words": wide.alt, "aloud": aloud, "pictures": [wide.svg, narrow.svg]}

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
        seats = [seat | {"name": kept_name(str(seat.get("name", "")))} for seat in seats]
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

    def _state(self) -> dict[str, Any]:
        kinds = [self._kind(seat) for seat in range(len(self._seats))]
        return state_of(self.match, kinds, self._games) | {"story": self._story, "notice": self._kept.notice}


def _picture(match: Match, footnote: str = "") -> svg.Bundle:
    game, names = match.game, shown_names(match.names)
    alt = say(
        "The treasure table, dealt for {players}. The chests show {codes}.",
        players=events.together(names),
        codes=all_of(filter(None, game.codes)),
    )
    hands = [(name, game.hands[seat] if match.can_see(seat) else None) for seat, name in enumerate(names)]
    return svg.still(table_svg(game.codes, hands, alt, footnote), alt)
