import json
from dataclasses import replace
from fractions import Fraction

import pytest

from dcode.classroom.lessons.asking import ExerciseBox, GuessBox, OpenBox
from dcode.classroom.lessons.exercises import Exercise, Guess, LikelySlip
from dcode.errors import BadInput
from dcode.files import last_pupil, progress, saving

EXERCISE = Exercise(
    "00-sample",
    "Adding",
    "What is the secret?",
    Fraction(987654),
    ("First hint.", "Second hint."),
    "The worked answer.",
    (LikelySlip(Fraction(424242), "That is the old secret."),),
)
GUESS = Guess("00-guess", "Which?", ("This", "That"), "It was neither.")
OPEN = Exercise("00-why", "", "How do you know?", starters=("I know because…",))


def sent(box):
    """All that the browser and a saved notebook get."""
    return json.dumps([box.get_state(), box.still()])


def test_nothing_reaches_the_browser_before_it_is_earned():
    box = ExerciseBox(EXERCISE)
    assert not any(secret in sent(box) for secret in ("987654", "424242", "worked answer", "First hint"))
    box.hint()
    assert "First hint" in sent(box) and "Second hint" not in sent(box)
    box.hint()
    with pytest.raises(BadInput, match="Have a go"):
        box.reveal()
    box.answer("5")
    assert "987654" not in sent(box)
    box.reveal()
    assert (box.state["typed"], box.state["feedback"]) == ("987654", "The worked answer.")
    assert box.still() == ExerciseBox(EXERCISE).still() and "987654" not in json.dumps(box.still())
    work = progress.current().exercises["00-sample"]
    assert work.revealed and not work.solved


def test_work_is_saved_and_comes_back():
    box = ExerciseBox(EXERCISE)
    for typed in ("oops", "424242", "424242", "987,654"):
        box.answer(typed)
    work = progress.current().exercises["00-sample"]
    assert (work.solved, work.tries, work.slips) == (True, 2, {"424242": 1})
    reopened = ExerciseBox(EXERCISE)
    assert (reopened.state["typed"], reopened.state["verdict"]) == ("987,654", "right")
    reopened.again()
    assert reopened.state["verdict"] == "" and progress.current().exercises["00-sample"].solved


def test_the_next_pupil_starts_afresh():
    progress.choose("Sample Pupil 1")
    box, guess = ExerciseBox(EXERCISE), GuessBox(GUESS)
    box.answer("987654")
    guess.commit("That")
    progress.choose("Sample Pupil 2")
    assert box.state["typed"] == guess.state["typed"] == guess.state["reveal"] == ""
    progress.choose("Sample Pupil 1")
    assert (box.state["verdict"], guess.state["typed"]) == ("right", "That")


def test_a_guess_is_made_once_and_only_then_answered():
    box = GuessBox(GUESS)
    with pytest.raises(BadInput):
        box.commit("")
    assert "neither" not in sent(box)
    box.commit("This")
    box.commit("That")
    assert (GuessBox(GUESS).state["typed"], box.state["reveal"]) == ("This", "It was neither.")


def test_the_same_wrong_answer_given_afresh_counts_towards_stuck_unless_it_is_only_sent_again():
    box = ExerciseBox(EXERCISE)
    for late in (False, False, False, True):
        box._receive({"gesture": "answer", "arguments": {"typed": "3", "afresh": True}, "late": late})
    assert progress.current().exercises["00-sample"].tries == 3


def test_an_unread_answer_is_no_try_and_earns_no_worked_answer():
    box = ExerciseBox(EXERCISE)
    box.hint()
    box.hint()
    for typed in ("987654 tens", "not 987654", "987654" + " " * 200 + "tens"):
        box.answer(typed, afresh=True)
        assert box.state["verdict"] == "unread" and not box.state["may_reveal"]
    work = progress.current().exercises["00-sample"]
    assert (work.tries, work.solved) == (0, False) and not work.answer


def test_a_teacher_marks_without_saving_or_showing():
    box = ExerciseBox(EXERCISE)
    before = sent(box)
    assert repr(box.mark(987654)) == "Mark(verdict='right', feedback='The worked answer.')"
    assert box.mark("424242").verdict == "slip"
    assert sent(box) == before and not progress.current().exercises
    box._receive({"gesture": "mark", "arguments": {"typed": "987654"}})
    assert "not something that can be done" in box.problem


def test_a_right_answer_that_was_saved_as_wrong_can_be_checked_again():
    progress.save_exercise(EXERCISE.id, answer="987654", solved=False)
    box = ExerciseBox(EXERCISE)
    assert (box.state["typed"], box.state["finished"]) == ("987654", False)
    box.answer("987654", afresh=True)
    assert progress.current().exercises["00-sample"].solved


def test_half_of_an_emoji_in_an_answer_does_not_stop_the_box_from_answering():
    box = ExerciseBox(EXERCISE)
    box._receive({"gesture": "answer", "arguments": {"typed": "5 \ud83d"}})
    assert "5 ?" in json.dumps(box.get_state(), ensure_ascii=False).encode().decode()


def test_an_open_answer_is_kept_as_typed_can_be_changed_and_is_never_marked():
    box, long = OpenBox(OPEN), "<b>é</b>\n " * 100
    assert (box.state["saved"], box.state["starters"]) == (False, ["I know because"])
    for typed, kept in (("Because", "Because"), (long + "more", long), ("\ud83d!", "?!"), ("", "")):
        box._receive({"gesture": "write", "arguments": {"text": typed, "pupil": ""}})
        assert box.state == OpenBox(OPEN).state
        assert (box.state["typed"], box.state["saved"]) == (kept, bool(kept))
    assert box.mark("Because")[:2] == ("unread", "This question is open, so it is not marked.")
    assert not progress.current().exercises[OPEN.id].solved


def test_writing_never_lands_under_another_name(monkeypatch):
    progress.choose("Sample Pupil 1")
    box = OpenBox(OPEN)
    box.write("Mine", "sample pupil 1")
    progress.choose("Sample Pupil 2")
    box.write("Mine, and more", "Sample Pupil 1")
    assert box.state["typed"] == "" and not progress.current().exercises
    progress.choose("Sample Pupil 1")
    assert box.state["typed"] == "Mine"

    later = progress.time.time() + 2 * last_pupil.LONG_GAP
    monkeypatch.setattr(progress.time, "time", lambda: later)
    box.write("Mine, and who knows whose", "Sample Pupil 1")
    assert (box.state["pupil"], box.state["typed"], progress.current().exercises) == ("", "", {})


def test_writing_is_called_saved_only_once_it_is_on_the_disk(monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    box = OpenBox(OPEN)
    with monkeypatch.context() as patch:
        patch.setattr(saving, "replace", full)
        box.write("Because", "")
        assert (box.state["typed"], box.state["saved"]) == ("Because", False)
        assert box.state["notice"] == progress.NOT_SAVED
    box.write("Because", "")
    assert box.state["saved"] and not box.state["notice"]


def test_saved_choices_outlive_new_words():
    old = Exercise("00-pick", "Skill", "Is it?", "Yes", choices=("Yes", "No"))
    new = replace(old, question="Really?", answer="It is", choices=("It is", "It is not"))
    ExerciseBox(old).answer("No")
    assert ExerciseBox(new).state["verdict"] == ""
    told = ExerciseBox(replace(new, was=(("No", "It is not"),))).state
    assert (told["typed"], told["verdict"]) == ("It is not", "wrong")
    ExerciseBox(old).answer("Yes")
    assert (ExerciseBox(new).state["typed"], ExerciseBox(new).state["verdict"]) == ("It is", "right")

    GuessBox(GUESS).commit("That")
    reworded = replace(GUESS, question="Which one?", choices=("This one", "That one"))
    assert GuessBox(reworded).state["typed"] == "That"
    assert GuessBox(replace(reworded, was=(("That", "That one"),))).state["typed"] == "That one"
