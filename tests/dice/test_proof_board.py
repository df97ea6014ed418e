"""The proof board, through its own gestures."""

import json
import re
import shutil
from pathlib import Path
from random import Random
from statistics import median

import pytest

import dcode
from dcode.core.puzzle.proof.claims import Claim, place_of
from dcode.core.puzzle.proof.proofs import Proof, citable, leaves, openings
from dcode.core.puzzle.reasoning.grounds import Given
from dcode.core.puzzle.reasoning.telling import whole_telling
from dcode.core.puzzle.statements import Unknown
from dcode.dice.proof.counterexample import counterexample
from dcode.dice.proof.proof_board import ProofBoard
from dcode.files import progress, records

ROOT = Path(__file__).parents[2]
EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
NEEDS_A_GUESS = "A1 ? B1 = 5; A2 ? B2 = 3; A1 ? A2 = 0; B1 ? B2 = 0; A2 is blue; B1 is red; blue = yellow"


def pick(place, *values, out=False):
    return {"place": place, "values": list(values), "out": out}


MOVES = [
    ([pick("A1", 5, 6), pick("B1", 5, 6), pick("sign 1", "*")], [0]),
    ([pick("B2", 3)], [3]),
    ([pick("B1", 6, out=True)], [1]),
    ([pick("A1", 6)], [0]),
    ([pick("A1", "blue"), pick("B1", "green")], [2]),
]


def played(moves, board=None):
    board = board or dcode.prove(EXAMPLE)
    for move in moves:
        board.ask(*move)
    return board


def said(board):
    return [" ".join(filter(None, line)) for line in board.state["lines"]]


def saved():
    return progress.current().cards[EXAMPLE]


def keeping(candidates):
    return [pick(place_of(unknown), *values) for unknown, values in candidates.items()]


def test_a_proof_is_told_in_a_childs_words_and_earns_a_star():
    solved = []
    board = played(MOVES, ProofBoard(EXAMPLE, on_solved=solved.append))
    assert said(board) == [
        "For the top row, only 5 × 6 or 6 × 5 makes 30. "
        "So the left-hand die and the corner die are each 5 or 6, and the top sign is ×.",
        "A 3 must be used. So the bottom die is 3.",
        "For the right-hand column, only 5 − 3 makes 2. So the corner die is not 6. "
        "That means the corner die is 5.",
        "For the top row, only 6 × 5 makes 30. So the left-hand die is 6.",
        "The card says blue > green > red. So the left-hand die is blue and the corner die is green. "
        "That means the bottom die is red.",
    ]
    assert board.solved and board.state["solved"] and solved == [board.card]
    assert saved().how == "proof" and dcode.check(EXAMPLE, saved().board).solved


@pytest.mark.slow
def test_any_card_is_drawn_with_labels_if_its_proof_needs_them(random_cards):
    made = ["A1 + B1 = C1; A1 is red; B1 is blue; red = 1; blue = 2", "A1 ? 2 = 12; A1 is red"]
    seen = set()
    for card in [*made, *(card for card in random_cards(300, seed=3) if dcode.solve(card).count == 1)]:
        board = ProofBoard(card, save=False)
        play_out(board, lambda offered: offered[0])
        words = " ".join([*said(board), board.state["given"], board.state["page"]["ending"]])
        labelled = ">A1<" in board.state["svg"]
        assert labelled or not re.search("[A-D][1-4]", words), card
        seen.add(labelled)
    assert seen == {True, False}


def test_a_step_tells_no_more_than_the_pupil_claimed():
    assert said(played([([pick("A1", 1, out=True)], [0])])) == [
        "The top row must make 30. So the left-hand die is not 1."
    ]


def test_coloured_squares_and_signs_are_given_and_every_die_is_one_pick():
    board = dcode.prove("A1 ? A2 = 3; signs + -; A1 is blue; no 1; red < 3")
    assert board.state["given"] == "The card shows that the top die is blue."
    assert [clue["index"] for clue in board.scene["clues"]] == [0, 3, 4]
    assert board.state["left"]["A2"][-1:] == ["red"] and board.state["left"]["sign 1"] == ["+", "-"]
    board.ask([pick("every", 1, out=True)], [3])
    assert said(board) == ["The card crosses out the 1. So no die is 1."]


@pytest.mark.parametrize(
    ("picks", "using", "words"),
    [
        ([], [0], "First tap a square"),
        ([pick("A1", 6)], [], "How do you know?"),
        ([pick("A1", 1, 2, 3, 4, 5, 6)], [0], "You know that already"),
        ([pick("B2", 3, 4)], [0, 1], "One clue at a time"),
        ([pick("A1", 6), pick("B1", 5), pick("B2", 3)], [0, 1, 2, 3], "One clue at a time"),
        ([pick("sign 1", "*"), pick("A1", 6)], [0], "the left-hand die could be 5"),
        ([pick("A1", 6)], [3], "the left-hand die could be"),  # true, but that clue does not show it
        ([pick("A1", 1, 2, 3, 4, 5, 6, out=True)], [0], "the left-hand die could be"),
    ],
)
def test_a_move_that_is_refused_changes_nothing(picks, using, words):
    board = dcode.prove(EXAMPLE)
    before = board.state["left"]
    board.ask(picks, using)
    assert words in board.state["words"] and bool(board.state["dice"]) == ("could be" in words)
    assert (board.state["left"], said(board)) == (before, [])


@pytest.mark.parametrize("values, asked", [((1, 2, 3), True), ((1, 5), False), ((1,), False)])
def test_a_pupil_who_meant_to_cross_out_is_told_how(values, asked):
    board = played([([pick("A1", *values)], [0])])
    assert board.state["words"].endswith("To cross those out, tap “is not”.") == asked


def test_the_alien_shows_only_the_dice_that_the_clue_and_the_claim_concern():
    card = dcode.Card.parse(EXAMPLE)
    [answer] = dcode.solve(card).solutions()

    def shown(using, *claimed):
        found = counterexample(card, answer, using, Unknown(*claimed))
        dice = [[(g.colour, g.value) for g in part if g.kind in ("die", "sign")] for part in found.row.parts]
        return dice, found.culprit

    top_row = [(None, 6), (None, "*"), (None, 5)]
    assert shown([0], "number", "A1") == ([top_row], 6)
    assert shown([0], "number", "B2") == ([top_row, [(None, 3)]], 3)
    assert shown([0], "shows", "red") == ([top_row, [("red", 3)]], 3)
    assert shown([1], "sign", 0) == ([[(None, 5), (None, 3)], [(None, "*")]], "*")
    assert shown([1], "colour", "B2") == ([[(None, 5), ("red", 3)]], ("red", 3))
    assert shown([2], "colour", "A1") == ([[("blue", 6), ("green", 5), ("red", 3)]], ("blue", 6))
    assert shown([3], "shows", "red") == ([[(None, 6), (None, 5), ("red", 3)]], 3)


def test_two_cards_that_differ_only_in_an_uncited_clue_get_the_same_objection():
    boards = [dcode.prove(f"A1 + B1 = 7; A1 is red; red = {number}") for number in range(1, 7)]
    for board in boards:
        board.ask([pick("B1", 1)], [0])
    assert len({(board.state["words"], board.state["dice"]) for board in boards}) == 1


def test_a_clue_that_was_not_needed_is_left_out():
    card = dcode.Card.parse("A1 + B1 = 7; red = 4; A1 is red; no 1")
    proof = Proof.from_json(card, [{"version": 1, "claims": ["A1 is not 1"], "using": [0, 3]}])
    assert proof.to_json() == [{"version": 1, "claims": ["A1 is not 1"], "using": [3]}]


@pytest.mark.parametrize(
    "picks", [None, [3], [{"place": "A1"}], [pick("C1", 3)], [pick("A1", 9)], [pick([], 1)]]
)
def test_a_bad_pick_is_named(picks):
    with pytest.raises(dcode.BadInput):
        dcode.prove(EXAMPLE).ask(picks, [0])


@pytest.mark.parametrize(
    ("card", "words"),
    [("A1 + B1 = 7", "has 12 answers"), ("A1 + B1 = 13", "No dice fit"), (NEEDS_A_GUESS, "more than three")],
)
def test_a_card_that_cannot_be_proved_says_why_at_once(card, words):
    board = played([([pick("A1", 1)], [0])], dcode.prove(card))
    assert words in board.state["words"] and words in board.still()["text/plain"]
    assert not board.solved and not progress.current().cards


def test_undo_takes_back_a_step_and_even_start_again():
    board = played(MOVES[:3])
    board.undo()
    board.restart()
    assert not said(board) and not saved().proof
    board.undo()
    assert len(said(board)) == len(saved().proof) == 2


def test_a_part_proof_comes_back_for_its_own_pupil_but_never_in_the_still_picture():
    progress.choose("Sample Pupil 1")
    board = dcode.prove(EXAMPLE)
    still, first = board.still(), board.state
    played(MOVES[:2], board)
    assert len(said(dcode.prove(EXAMPLE))) == 2 and dcode.prove(EXAMPLE).still() == still
    progress.choose("Sample Pupil 2")
    board.ask(*MOVES[0], round=first["round"])  # it was made on the last pupil's screen
    assert said(board) == []
    progress.choose("Sample Pupil 1")
    assert played(MOVES[2:], board).state["page"]["heading"] == "A proof by Sample Pupil 1"


def test_a_second_go_is_kept_and_leaves_the_whole_proof_alone():
    board = played(MOVES)
    board.restart()
    assert dcode.prove(EXAMPLE).solved
    played(MOVES[:1], board)
    assert len(said(dcode.prove(EXAMPLE))) == 1 and len(saved().proof) == 5 and saved().proved
    played([([pick("B2", 3, 4)], [1]), *MOVES[1:]], board)
    assert len(said(dcode.prove(EXAMPLE))) == len(saved().proof) == 6


def test_gestures_that_come_twice_do_no_harm():
    board = played(MOVES[:2])
    at = board.state["at"]
    board.undo(at)
    board.late = True
    board.ask(*MOVES[0], round=99)
    board.undo(at)
    board.restart(at)
    assert len(said(board)) == 1 and board.state["mood"] == "calm"
    board.ask(*MOVES[1], round=99)
    assert len(said(board)) == 2


def test_a_board_that_does_not_save_reads_and_writes_nothing():
    played(MOVES[:1])
    assert said(ProofBoard(EXAMPLE, save=False)) == []
    assert played(MOVES, ProofBoard(EXAMPLE, save=False)).solved and len(saved().proof) == 1


@pytest.mark.parametrize(
    "forged",
    [
        {"version": 1, "claims": ["A1 is 6"], "using": [0]},
        {"version": 1, "claims": ["A1 is 6", "A1 is blue", "B1 is green"], "using": [0, 1, 2, 3]},
        {"version": 1, "claims": ["So B2 is 3."], "using": [3]},
        {"version": 1, "claims": ["B2 is 3"], "using": [9]},
        {"claims": 3},
        None,
    ],
)
def test_a_saved_proof_is_judged_again(forged):
    moves = played(MOVES, ProofBoard(EXAMPLE, save=False))._proof.to_json()
    progress.save_card(dcode.Card.parse(EXAMPLE), proof=[moves[0], forged, *moves[1:]], proved=True)
    board = dcode.prove(EXAMPLE)
    assert len(said(board)) == 1 and not board.solved


def test_a_later_releases_proof_is_left_alone():
    later = [{"version": 2, "supposing": "A1 is 5"}]
    progress.save_card(dcode.Card.parse(EXAMPLE), proof=later)
    assert played(MOVES[:1]).state["notice"] == progress.TOO_NEW and saved().proof == later


def test_the_stored_sample_opens_and_is_what_is_stored_today(home):
    sample = ROOT / "tests" / "samples" / "progress-2-proof.json"
    shutil.copy(sample, home / records.file_name("Sample Pupil 1"))
    progress.choose("Sample Pupil 1")
    assert dcode.prove(EXAMPLE).solved
    progress.choose("Sample Pupil 2")
    played(MOVES)
    assert saved().proof == json.loads(sample.read_text(encoding="utf-8"))["cards"][EXAMPLE]["proof"]


def moves_to_prove(card, choose):
    return play_out(ProofBoard(card, save=False), choose)


def play_out(board, choose):
    """Plays through the gestures. `choose` picks among all the moves that the allowance leaves."""
    card, moves = board.card, 0
    while not board.solved:
        proof, offered = board._proof, []
        for using, left in openings(proof.book, proof.notes):
            if len(using) > board.state["allowance"]:
                break
            offered.append((proof.book.learn(proof.notes, left).remaining, using, left))
        _, using, left = choose(offered)
        board.ask(keeping(left), list(using))
        moves += 1
        assert len(said(board)) == moves, (card, board.state["words"])
    assert board._proof.book.board(board._proof.notes) == dcode.solve(card).solutions()[0]
    board.close()
    return moves


@pytest.mark.slow
def test_all_96_are_proved_under_the_cap_in_the_moves_that_the_manual_gives():
    moves = [moves_to_prove(n, lambda offered: min(offered, key=lambda one: one[:2])) for n in range(1, 97)]
    levels = [moves[start : start + 24] for start in range(0, 96, 24)]
    assert max(levels[1]) <= 12
    manual = (ROOT / "docs" / "proofs.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (?:Median|Most) moves \| (.*) \|$", manual, re.MULTILINE)
    assert rows == [" | ".join(f"{figure(level):g}" for level in levels) for figure in (median, max)]


@pytest.mark.slow
def test_a_pupil_who_wanders_is_never_stuck():
    random = Random(14)
    assert all(moves_to_prove(number, random.choice) for number in range(40, 97, 14))


@pytest.mark.slow
def test_a_pupil_who_keeps_to_the_explanation_is_allowed_just_its_clues():
    allowances = set()
    for card in map(dcode.challenge, range(1, 97)):
        proof = Proof.begin(card)
        for step in whole_telling(card):
            cited, opening = (
                [index for index in step.uses if index in citable(card)],
                isinstance(step.ground, Given),
            )
            if step.before.values == proof.notes.values != step.after.values:
                assert proof.allowance == (1 if opening else len(step.uses)), card
                allowances.add(proof.allowance)
            for using in [(index,) for index in cited] if opening else [tuple(cited)]:
                found = leaves(proof.book, proof.notes, using) if opening else step.after.values
                longer = proof.then([Claim(*fact) for fact in found.items()], using)
                assert isinstance(longer, Proof) or longer.kind == "nothing-new", (card, step.uses)
                proof = longer if isinstance(longer, Proof) else proof
        assert proof.whole, card
    assert allowances == {1, 2, 3}
