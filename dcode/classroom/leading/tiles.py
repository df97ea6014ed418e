"""One pupil's work on one item, as the wall shows it."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from dcode.classroom.leading.orders import TOGETHER
from dcode.classroom.leading.pooling import OTHER_WORDS, has_several_ways, plainly, ways_of
from dcode.classroom.leading.together import SOLVES
from dcode.classroom.lessons.answers import lists
from dcode.classroom.lessons.exercises import Exercise, as_worded_today, written
from dcode.classroom.lessons.outline import Item
from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.proof.proofs import Proof
from dcode.dice.board.board_scene import needs_labels, way_svg
from dcode.dice.draw.card_picture import card_svg
from dcode.dice.proof.proof_picture import pencilled_card
from dcode.errors import BadInput
from dcode.files.records import Progress, Work
from dcode.language import proof_words
from dcode.language.slips import KINDS, check
from dcode.odds.draw.class_picture import tally_words
from dcode.odds.widgets.class_trials import pool_trials
from dcode.phrases import capital, counted

# In the wall's order. A slip is `mended` once the pupil has moved on from it.
TONES = SLIP, SAID, RIGHT, MENDED, BUSY, IDLE = "slip", "said", "right", "mended", "busy", "idle"
MOST_WAYS = 12


class Tile(NamedTuple):
    """Only its `work` may go to the projector, where nothing says who is right."""

    tone: str
    group: str
    note: str = ""
    words: str = ""
    picture: str = ""
    lines: tuple[str, ...] = ()
    ways: tuple[str, ...] = ()
    slip: str = ""  # its kind, on a card

    @property
    def work(self) -> dict[str, Any]:
        return {"words": self.words, "picture": self.picture, "lines": [*self.lines], "ways": [*self.ways]}


NOT_BEGUN = Tile(IDLE, "Not begun")


def tile(item: Item, saved: Progress) -> Tile:
    with suppress(BadInput):  # a file that was edited by hand
        if item.kind in ("card", "proof"):
            return _card(item.key, saved.cards.get(item.key, Work()), proving=item.kind == "proof")
        if item.kind == "room":
            return _room(item, saved)
        if item.kind == "chart":
            return _chart(item, saved)
        return _answer(item, saved.exercises.get(item.key, Work()))
    return NOT_BEGUN


def earlier_slips(item: Item, saved: Progress) -> list[Tile]:
    """The known slips that a pupil has made on an exercise. Of a card, only the last dice are saved."""
    made = saved.exercises.get(item.key, Work()).slips if item.kind == "exercise" else {}
    return [Tile(SLIP, f"Answered: {answer}", words=answer) for answer in made]


def _card(text: str, work: Work, *, proving: bool = False) -> Tile:
    if work.proof and (proving or work.proved or not work.board):
        return _proof(text, tuple(map(json.dumps, work.proof)))
    if proving or not work.board:
        return NOT_BEGUN
    laid = _board(text, json.dumps(work.board))
    help = f"Took {counted(work.hints, 'hint')}." if work.hints else ""
    if has_several_ways(text) and (ways := ways_of(text, work)):
        found = tuple(way_svg(_parsed(text), way) for way in ways[:MOST_WAYS])
        return Tile(RIGHT, f"Found {counted(len(ways), 'way')}", help, picture=laid.picture, ways=found)
    if work.solved and laid.tone == RIGHT:
        return laid._replace(group="Solved", note=help)
    if work.solved:
        return laid._replace(tone=BUSY, group="Solved, and has moved the dice since", note="")
    return laid._replace(note=laid.note or help)


@lru_cache(maxsize=1024)
def _board(text: str, dice: str) -> Tile:
    card = _parsed(text)
    board = Board.from_json(card, json.loads(dice))
    verdict, picture = check(card, board), card_svg(card, board, light=True, labels=needs_labels(card))
    if verdict.slips:
        slip = verdict.slips[0]
        return Tile(SLIP, capital(KINDS[slip.kind]), slip.text, picture=picture, slip=slip.kind)
    if verdict.solved:
        return Tile(RIGHT, "Right, but not yet checked", picture=picture)
    return Tile(BUSY, "Under way", picture=picture)


@lru_cache(maxsize=256)
def _proof(text: str, moves: tuple[str, ...]) -> Tile:
    proof = _replayed(text, moves)
    lines = tuple(f"{line[0]} {line[1]}" for line in proof_words.lines(proof))
    steps, picture = counted(len(lines), "step"), pencilled_card(_parsed(text), proof.notes)
    if proof.whole:
        return Tile(RIGHT, f"Proved in {steps}", picture=picture, lines=lines)
    return Tile(BUSY, "Proving it", f"{steps} so far.", picture=picture, lines=lines)


@lru_cache(maxsize=512)
def _replayed(text: str, moves: tuple[str, ...]) -> Proof:
    """A move at a time, so that only a pupil's newest is judged."""
    if not moves:
        return Proof.begin(_parsed(text))
    return _replayed(text, moves[:-1]).replay([json.loads(moves[-1])])


@lru_cache(maxsize=256)
def _parsed(text: str) -> Card:
    return Card.parse(text)


def _room(item: Item, saved: Progress) -> Tile:
    """The card that was last touched. A room that lists no cards has our 96."""
    if item.key == TOGETHER:  # the card that was dealt, which may be untouched
        dealt = SOLVES.read(saved)
        shown = _card(text := str(dealt.get("card")), saved.cards.get(text, Work()))
        called = f"Card {dealt['number']}" if dealt.get("number") else "A new card"
        return shown._replace(note=f"{called}. {shown.note}".strip())
    cards = item.about["cards"]
    for text, work in reversed(saved.cards.items()):
        if text in cards or (work.number and not cards):
            shown = _card(text, work)
            number = cards.index(text) + 1 if cards else work.number
            return shown._replace(note=f"Card {number}. {shown.note}".strip())
    return NOT_BEGUN


def _chart(item: Item, saved: Progress) -> Tile:
    names = tuple(item.about["names"])
    pooled = pool_trials(item.key, names, [saved])
    if lines := tally_words(pooled, names):
        return Tile(SAID, "Has results" if pooled.pupils else "Has guessed", lines=lines)
    return NOT_BEGUN


def _answer(item: Item, work: Work) -> Tile:
    asked = item.asked
    if not (typed := as_worded_today(asked, (work.answer or "").strip())):
        return Tile(BUSY, "Reading the hints") if work.hints else NOT_BEGUN
    if isinstance(asked, Exercise) and asked.is_open:
        return Tile(SAID, "In their own words", words=typed)
    plain = plainly(asked, typed)[0]
    if not isinstance(asked, Exercise):
        return Tile(SAID, plain if plain == OTHER_WORDS else f"Guessed: {plain}", words=typed)
    mark = asked.mark(typed)
    if mark.verdict == "right":
        return Tile(RIGHT, "Right", f"Took {work.tries} tries." if work.tries > 1 else "", typed)
    if isinstance(asked.answer, tuple) and (numbers := lists(typed, asked.question, ordered=asked.ordered)):
        plain = written(numbers[0] if asked.ordered else tuple(sorted(numbers[0])))
    seen = "Has seen the answer." if work.revealed else ""
    return Tile(SLIP, f"Answered: {mark.slip or (typed if plain == OTHER_WORDS else plain)}", seen, typed)
