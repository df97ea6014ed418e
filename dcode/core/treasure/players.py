"""Computer players: a strategy chooses the move, and three numbers say how well it is carried out."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random

from dcode.arguments import plain_arguments
from dcode.core.treasure.decks import KEY
from dcode.core.treasure.moves import Move, View
from dcode.errors import BadInput
from dcode.words import to_say

Strategy = Callable[[View], Move | None]


def eager(view: View) -> Move | None:
    """Open a chest whenever you can. Use a key only when no pair will do."""
    moves = view.moves
    return moves[0] if moves else None


def blocker(view: View) -> Move | None:
    """Like eager, but with no chest to open, take any turned card that a rival could use."""
    return eager(view) or _block(view, view.rivals)


def late_blocker(view: View) -> Move | None:
    """Like blocker, but block only a rival who is one stone from winning."""
    return eager(view) or _block(view, [s for s in view.rivals if view.stones[s] == view.target - 1])


def _block(view: View, rivals: list[int]) -> Move | None:
    if not view.turned or not any(view.could_take(seat) for seat in rivals):
        return None
    # Pay with the digit that goes into the fewest codes on show.
    return view.block(min(view.hand, key=lambda card: _uses(card, view)))


def _uses(card: int, view: View) -> int:
    return sum(card == KEY or code % card == 0 for code in view.codes if code)


def to_last(view: View) -> int:
    """Give the pirate's stone to the rival with the fewest stones."""
    return min(view.rivals, key=view.stones.__getitem__)


def to_leader(view: View) -> int:
    """Give the pirate's stone to the rival with the most stones."""
    return max(view.rivals, key=view.stones.__getitem__)


def to_left(view: View) -> int:
    """Give the pirate's stone to the player on your left."""
    return view.rivals[0]


@plain_arguments
@dataclass(frozen=True)
class Player:
    """A simulated player.

    `strategy(view)` returns a move, or None to wait. `give(view)` returns the seat for a pirate's stone.
    Each call takes from half to one and a half times `seconds`, at random. The player looks for a move
    with chance `attention`, and puts a pair on the right chest with chance `accuracy`.
    """

    name: str = "Player"
    _: KW_ONLY
    strategy: Strategy = eager
    give: Callable[[View], int] = to_last
    seconds: float = 4
    accuracy: float = 1
    attention: float = 1

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise BadInput('A player\'s name comes first, in quotes: Player("Mine", strategy=my_strategy).')
        for name in ("strategy", "give"):
            if not callable(getattr(self, name)):
                raise BadInput(f"{name} must be a function. Write its name, with no brackets or quotes.")
        for name, least, most in (("seconds", 0.01, 600), ("accuracy", 0, 1), ("attention", 0, 1)):
            value = getattr(self, name)
            if not isinstance(value, int | float) or not least <= value <= most:
                raise BadInput(f"{name} must be a number from {least} to {most}, not {value!r}.")


def reaction(player: Player, rng: Random) -> float:
    """How many seconds this player takes to call, this time."""
    return player.seconds * (0.5 + rng.random())


def decide(player: Player, view: View, rng: Random) -> Move | None:
    """What the player really does: their strategy's move, unless they miss it or slip."""
    if player.attention < 1 and rng.random() >= player.attention:
        return None
    move = player.strategy(view)
    if player.accuracy < 1 and isinstance(move, Move) and rng.random() >= player.accuracy:
        return _slip(move, view)
    return move


def _slip(move: Move, view: View) -> Move:
    """The same cards, on the nearest other code. A key cannot go wrong."""
    meant = move.code
    if meant is None or meant not in view.codes or move.key:
        return move
    others = [code for code in view.codes if code and code != meant]
    return Move(min(others, key=lambda code: abs(code - meant), default=meant), move.cards, move.take)


COMPUTERS = {
    "gentle": Player(to_say("Gentle Turtle"), give=to_left, seconds=10, accuracy=0.8, attention=0.35),
    "steady": Player(to_say("Steady Crab"), seconds=7, accuracy=0.9, attention=0.7),
    "sharp": Player(to_say("Sharp Shark"), strategy=late_blocker, seconds=4),
}


def told_apart(names: Sequence[str]) -> list[str]:
    """Players who share a name get their seat's number too."""
    if len(set(names)) == len(names):
        return list(names)
    return told_apart([f"{name} {n}" if names.count(name) > 1 else name for n, name in enumerate(names, 1)])
