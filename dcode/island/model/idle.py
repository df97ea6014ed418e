"""Noticing a pupil's strategy that never moves. Waiting is legal, so this earns a word and no error."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from dcode.core.treasure.expert import expert
from dcode.core.treasure.moves import Move, View
from dcode.core.treasure.players import Player, Strategy, blocker, eager, late_blocker
from dcode.language import events

PATIENCE = 5  # chances let go at the table before anything is said


@dataclass(eq=False)
class Watched:
    """A strategy that counts the chances it lets go before its first move, and can `tell` of them."""

    name: str
    strategy: Strategy
    tell: Callable[[str], object] | None = None
    missed: int = 0
    moved: bool = False

    def __call__(self, view: View) -> Move | None:
        move = self.strategy(view)
        if move is not None:
            self.moved = True
        elif not self.moved and view.moves:
            self.missed += 1
            if self.tell and self.missed == PATIENCE:
                self.tell(self.advice)
        return move

    @property
    def advice(self) -> str:
        return events.never_moved(self.name) if self.missed and not self.moved else ""


def watched(player: Player, tell: Callable[[str], object] | None = None) -> Player:
    """The same player, with a watch on its strategy unless that is one of ours."""
    if any(player.strategy is ours for ours in (eager, blocker, late_blocker, expert)):
        return player
    return replace(player, strategy=Watched(player.name, player.strategy, tell))
