"""The story of a finished game: everyone's chance after each chest, and the chest that turned it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from dcode.core.treasure.game import Game
from dcode.core.treasure.loot import Event
from dcode.errors import BadInput
from dcode.island.model.stones_alone import Score, StonesAlone

TOLD_FROM = ("opened", "paired", "gave", "paid")  # the events that a story is read from


class AfterChest(NamedTuple):
    chest: int  # 0 is the deal
    score: Score
    left: int  # stones still in the chests
    cause: Event | None  # the last thing in this chest to move a stone


@dataclass(frozen=True)
class Story:
    names: Sequence[str]
    winners: tuple[int, ...]
    moments: list[AfterChest]  # those that the model could count, in order
    chances: list[list[float]]  # at each moment, for each seat
    turn: AfterChest | None  # from here on the winners, and only they, had the most stones
    stalled: bool

    def columns(self) -> dict[str, list[Any]]:
        seats = range(len(self.names))
        return {
            "chest": [moment.chest for _ in seats for moment in self.moments],
            "player": [name for name in self.names for _ in self.moments],
            "stones": [moment.score[seat] for seat in seats for moment in self.moments],
            "chance": [chances[seat] for seat in seats for chances in self.chances],
        }


def story_of(game: Game, names: Sequence[str]) -> Story:
    """It reaches back as far as the log does, and as far as the model can count in a moment."""
    past, model = list(_backwards(game)), StonesAlone(game.rules.target)
    chances = []
    for moment in past:
        if max(moment.score) < model.target and not model.can_count(moment.score, moment.left):
            break
        chances.append([float(chance) for chance in model.chances(moment.score, moment.left)])
    if not chances:
        raise BadInput("This game was too long for the model to count, so it has no story.")
    turn = next((now for now, before in pairwise(past) if _leaders(before.score) != game.winners), None)
    stalled = max(game.loot.stones) < model.target and any(game.codes)
    return Story(names, game.winners, past[: len(chances)][::-1], chances[::-1], turn, stalled)


def _leaders(score: Score) -> tuple[int, ...]:
    return tuple(seat for seat, stones in enumerate(score) if stones == max(score))


def _backwards(game: Game) -> Iterator[AfterChest]:
    """Undo the log from its end, because a game saved by an earlier release may have lost its start."""
    score, chest = list(game.loot.stones), len(game.found)
    left = sum(thing == "stone" for pile in game.piles for _, thing in pile)
    after, cause = tuple(score), None
    for event in reversed(game.log):
        match event:
            case ("opened", seat, _, _, "stone", _) | ("paired", seat, _):
                score[seat] -= 1
                cause = cause or event
            case "gave" | "paid", seat, receiver:
                score[seat] += 1
                if receiver is not None:
                    score[receiver] -= 1
                cause = cause or event
        if event[0] == "opened":
            yield AfterChest(chest, after, left, cause)
            chest, after, left, cause = chest - 1, tuple(score), left + (event[4] == "stone"), None
    yield AfterChest(chest, after, left, None)
