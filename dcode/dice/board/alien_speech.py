"""Which of its words the alien says at the dice board, and in what mood."""

from typing import NamedTuple

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.statements import Sides
from dcode.dice.board import board_words as says
from dcode.dice.board.card_record import Reaction
from dcode.dice.board.ways import FoundWays
from dcode.language.slips import Verdict
from dcode.words import say


class Speech(NamedTuple):
    mood: str
    words: str
    decoded: bool = False  # the message from space follows


def react(reaction: Reaction, ways: FoundWays, *, solved: bool) -> Speech | None:
    """What there is to say about the ways of a card that has several."""
    if reaction.remark:
        words = say(reaction.remark, **reaction.numbers)
        return Speech("happy" if reaction.cheer else "calm", words, reaction.cheer == "big")
    if solved and ways.told_all:
        return Speech("happy", say(says.HAS_ALL, count=ways.total), decoded=True)
    return Speech("calm", say(says.A_WAY)) if solved and ways.found else None


def comment(board: Board, verdict: Verdict | None, ways: FoundWays, *, live: bool, given: bool) -> Speech:
    """About the dice as they lie. There is no verdict while the marks wait for Check."""
    if verdict and verdict.solved:
        return Speech("happy", say(says.SHOWN if given else says.SOLVED), decoded=not given)
    if verdict and verdict.slips:
        return Speech("puzzled", verdict.slips[0].text)
    if verdict and _has_tick(ways.card, verdict) and board != Board.empty(ways.card):
        return Speech("calm", say(says.SO_FAR if live else says.SO_FAR_UNFINISHED))
    if verdict and not live:
        return Speech("calm", say(says.NOTHING_TO_CHECK))
    if board == Board.empty(ways.card):
        return Speech("calm", say(says.ANOTHER if ways.sought else says.START))
    return Speech("calm", say(says.READY if board.fills(ways.card) else says.GO_ON))


def _has_tick(card: Card, verdict: Verdict) -> bool:
    marked = zip(card.statements, verdict.marks, strict=True)
    return any(mark and not isinstance(statement, Sides) for statement, mark in marked)
