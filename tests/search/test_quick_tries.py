"""Tries are looked up, and counted in sets. Here the checker makes them one by one."""

from itertools import combinations, product
from math import prod
from random import Random

import pytest

import dcode
from dcode import Board, Card, search
from dcode.core.puzzle.card import Die
from dcode.core.puzzle.checker import holds, judge
from dcode.core.puzzle.statements import Unknown
from dcode.search.model import propagation, recording
from dcode.search.model.funnel import Funnel
from dcode.search.model.places import backtrack, every_choice
from dcode.search.model.referee import Referee

ODD = [
    "A1 ? B1 ? C1 = 2; signs + -; no 3; use 5; red = 2 < 3",
    "A1 ? B1 ? 2 = 3; A1 * A2 = 4; A1 - B2 = 1; all operations; B2 is red; blue > green > 2",
    "5 ? A1 = B1; 3 > 4",
    "A1 + B1 = 7; all operations",
    "A1 ? 2 = 3; use 6; A1 is yellow; yellow > 1; yellow > 1",
    "B1 ? C1 = 1; A1 ? 2 ? B1 = 4; yellow - red != green / (red - 2) > 1 - red < 9; no 6; signs - /",
    "A1 ? B1 ? 3 ? 2 = 97",
    "A1 ? B1 = 6; B1 ? B2 = 2; yellow is odd; red is even; yellow > red",
]
CARDS = [*map(Card.parse, ODD), *map(dcode.challenge, range(1, 97, 8))]


class OneByOne(propagation.Reasoning):
    def __init__(self, card):
        self.card, self.choices, self.looks = card, every_choice(card), set()
        parts, settled = list(propagation._parts(card)), {}
        while all(self.choices.values()):
            now = [[self._values(fact) for fact in facts] for _, facts in parts]
            waiting = [(prod(map(len, some)), i) for i, some in enumerate(now) if settled.get(i) != some]
            if not waiting:
                return
            _, index = min(waiting)
            settled[index] = self.revise(index, *parts[index], now[index])
            self._one_die_of_each_colour()
        self.choices = {place: [] for place in self.choices}

    def revise(self, index, statement, facts, values):
        good, useful = [], [set() for _ in facts]
        for case in product(*values):
            if not good or any(value not in seen for value, seen in zip(case, useful, strict=True)):
                self.looks.add((index, case))
                if holds(self.card, statement, self.board(dict(zip(facts, case, strict=True)))) is not False:
                    good.append(case)
                    useful = [set(seen) for seen in zip(*good, strict=True)]
        for place, choices in self.choices.items():
            kept = list(zip(facts, useful, strict=True))
            self.choices[place] = [
                c
                for c in choices
                if good and all(self._read(fact, place, c) in (None, *seen) for fact, seen in kept)
            ]
        return [sorted(seen) for seen in useful]

    def board(self, known):
        dice = {
            fact.name: Die(value, 0) if fact.kind == "colour" else Die(fact.name, value)
            for fact, value in known.items()
            if fact.kind != "sign"
        }
        return Board(dice, tuple(known.get(Unknown("sign", circle)) for circle in range(self.card.circles)))


@pytest.mark.parametrize("card", CARDS, ids=str)
def test_reasoning_pays_for_every_look_at_the_card(card):
    quick, slow = propagation.Reasoning(card), OneByOne(card)
    assert (quick.tries, quick.choices) == (len(slow.looks), slow.choices)


def test_a_line_that_nothing_fits_takes_a_try_for_every_way_to_fill_it():
    assert search.tries("A1 ? B1 ? C1 ? D1 ? 7 = 997", method="propagate") == 6**4 * 4**4


@pytest.mark.parametrize("card", CARDS, ids=str)
def test_the_referee_blames_the_statement_that_the_checker_does(card):
    random = Random(str(card))
    for _ in range(3):  # in another order, other statements come first
        card = Card(tuple(random.sample(card.statements, len(card.statements))))
        referee = Referee(card)
        for _ in range(100):
            colours = zip(card.squares, random.sample(card.colours, len(card.colours)), strict=True)
            dice = {square: Die(c, random.randint(1, 6)) for square, c in colours if random.random() < 0.7}
            board = Board(dice, tuple(random.choices([*"+-*/", None], k=card.circles)))
            marks = judge(card, board)
            assert referee.first_broken(board) == (marks.index(False) if False in marks else None), board


@pytest.mark.parametrize("card", CARDS, ids=str)
def test_our_own_recording_is_that_of_the_same_search_when_watched(card, monkeypatch):
    monkeypatch.setattr(recording, "MOST_RECORDED", 500)
    ours, watched = recording.Recording(card), recording.Recording(card, mine=backtrack)
    assert repr(ours.tries) == repr(watched.tries)
    assert (ours.stopped, ours.solutions) == (watched.stopped, watched.solutions)
    assert ours.board(ours.length) == watched.board(watched.length)


@pytest.mark.parametrize("card", CARDS, ids=str)
def test_every_subset_of_the_statements_is_counted_at_once(card):
    funnel = Funnel(card)
    for size in range(len(card.statements) + 1):
        for subset in combinations(funnel.written, size):
            assert funnel._subsets[sum(1 << index for index in subset)] == funnel.count(subset)
