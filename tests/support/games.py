from random import Random

import pytest

from dcode.core.treasure.decks import ASSUMED
from dcode.core.treasure.game import Game, Rules


def stack(game, hands, chests, draw):
    """Put chosen cards in place. `chests` go on top of the first piles; `draw` is drawn left to right."""
    game.hands[: len(hands)] = map(tuple, hands)
    piles = [[(100, "eggs")] for _ in game.piles]
    for pile, chest in zip(piles, chests, strict=False):
        pile.append(chest)
    game.lay_out(piles)
    game.draw_pile += reversed(draw)
    return game


@pytest.fixture
def stacked():
    return stack


@pytest.fixture
def rigged():
    def rigged(*hands, chests=((24, "stone"),), draw=(), players=None, **rules):
        game = Game(ASSUMED, players or max(2, len(hands)), Rules(**rules), Random(0))
        return stack(game, hands, chests, draw)

    return rigged
