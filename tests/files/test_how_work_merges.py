"""How a card was solved, its proof and its solutions, when two pieces of work become one."""

import json
from pathlib import Path

import pytest

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.solver import solve
from dcode.files import progress
from dcode.files.records import Damaged, Progress, Work, read_progress
from dcode.files.text import Upload

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-2.json"
CARD = Card.parse("A1 + B1 = 7")
FIRST = Work(True, how="first-check", updated=5)
PROVED = Work(True, how="proof", proof=["a", "b"], updated=5)


def test_the_second_format_opens_and_is_written_the_same():
    saved = read_progress(SAMPLE)
    assert [work.how for work in saved.cards.values()] == ["first-check", "trial", "proof"]
    assert json.loads(saved.to_json()) == json.loads(SAMPLE.read_bytes())


@pytest.mark.parametrize("field", [{"how": "luck"}, {"how": 1}, {"found": [1]}, {"proof": {}}, {"marked": 1}])
def test_nonsense_is_damage(field):
    data = json.loads(SAMPLE.read_bytes()) | {"cards": {str(CARD): field}}
    with pytest.raises(Damaged):
        read_progress(Upload("a.json", json.dumps(data).encode()))


@pytest.mark.parametrize("merge", [Work.beside, Work.or_copy])
@pytest.mark.parametrize(
    ("other", "how"),
    [
        (Work(tries=3, updated=1), "first-check"),
        (Work(marked=True, updated=1), "trial"),
        (Work(slips={"sign": 1}, updated=1), "trial"),
        (Work(hints=1, updated=1), "hints"),
        (Work(hints=1, marked=True, updated=9), "first-check"),
        (Work(True, updated=1), ""),
        (Work(True, how="trial", updated=1), "trial"),
        (Work(True, how="trial", updated=9), "first-check"),
        (Work(True, how="proof", updated=1), "proof"),
        (Work(True, how="proof", updated=9), "proof"),
    ],
)
def test_the_first_solve_counts_whichever_file_is_read_first(merge, other, how):
    assert merge(FIRST, other).how == merge(other, FIRST).how == how


@pytest.mark.parametrize("merge", [Work.then, Work.beside, Work.or_copy])
def test_a_whole_proof_and_every_solution_outlast_a_merge(merge):
    assert merge(PROVED, Work(proof=["c"], updated=9)).proof == ["a", "b"]
    assert merge(Work(proof=["a"], updated=1), Work(proof=["c"], updated=9)).proof == ["c"]
    one, two = Work(found=[{"n": 2}, {"n": 1}], updated=1), Work(found=[{"n": 3}, {"n": 2}], updated=9)
    assert merge(one, two).found == [{"n": 2}, {"n": 1}, {"n": 3}]


@pytest.mark.parametrize(
    ("guest", "how", "proof"),
    [({"solved": True, "how": "first-check"}, "trial", ["own"]), ({"proved": True}, "proof", ["guest"])],
)
def test_a_guest_adds_to_a_solved_card_and_only_a_whole_proof_replaces_anything(guest, how, proof):
    first, second = solve(CARD).solutions(2)
    progress.choose("Team Comet")
    progress.save_card(CARD, board=first, solved=True, how="trial", proof=["own"], found=[first])
    progress.choose("")
    progress.save_card(CARD, board=second, proof=["guest"], found=[second], **guest)
    progress.choose("Team Comet")
    work = progress.current().cards[str(CARD)]
    assert (work.how, work.proof, work.board) == (how, proof, first.to_json())
    assert work.found == [first.to_json(), second.to_json()]


def test_loading_an_older_copy_takes_nothing_away():
    progress.choose("Team Comet")
    progress.save_card(CARD, proof=["a", "b"], proved=True)
    older = Progress("Team Comet", {str(CARD): Work(proof=["a"], hints=1, updated=1)})
    progress.load(Upload("mine.json", older.to_json().encode()))
    work = progress.current().cards[str(CARD)]
    assert (work.solved, work.how, work.proof) == (True, "proof", ["a", "b"])


def test_an_answer_keeps_a_thousand_characters():
    progress.save_exercise("why", answer="x" * 1001)
    assert progress.current().exercises["why"].answer == "x" * 1000
