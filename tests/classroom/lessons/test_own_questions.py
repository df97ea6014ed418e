import json
import math
import re
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import dcode
from dcode import lesson
from dcode.classroom.lessons import own_questions
from dcode.classroom.lessons.outline import Item
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.records import read_progress

SECRET = {"answer": 987654, "hints": ["A hint."], "worked": "The working.", "slips": {424242: "Old news."}}


def key(*arguments, **options):
    return lesson.ask(*arguments, **options).item()["key"]


def asked(box):
    about = json.loads(json.dumps(box.item()))
    return Item(about["kind"], about["key"], "", about).asked


@pytest.mark.parametrize(
    ("answer", "right", "wrong", "shown"),
    [
        (0, "zero", "1", "0"),
        (-30, "−30", "30", "-30"),
        (2.5, "2 1/2", "2", "2.5"),
        (0.1 + 0.2, "0.3", "0.31", "0.3"),
        (1 / 3, "2/6", "0.33", "1/3"),
        (1e-7, "0.0000001", "0", "0.0000001"),
        (Fraction(1, 4), "25%", "4", "1/4"),
        ("1/4", "0.25", "1/5", "1/4"),
        ("1,000", "1000", "1", "1000"),
        (Decimal("1.50"), "3/2", "150", "1.5"),
        (np.int64(7), "7", "8", "7"),
        (np.float32(0.1), "1/10", "0.11", "0.1"),
        ([1, 2, 2], "2 1 2", "1 2", "1, 2, 2"),
        ({6, 3}, "6 and 3", "3 7", "3, 6"),
        (np.array([4, 9]), "9, 4", "4", "4, 9"),
        ("2, 3, 6", "6 3 2", "2 3", "2, 3, 6"),
        ((0.5, "3/4"), "0.75 1/2", "0.5 0.7", "0.5, 3/4"),
    ],
)
def test_any_kind_of_number_is_marked_and_shown_as_it_was_given(answer, right, wrong, shown):
    box = lesson.ask("What is it?", answer=answer)
    assert [box.mark(typed).verdict for typed in (right, shown, wrong)] == ["right", "right", "wrong"]
    box.answer(wrong)
    box.reveal()
    assert (box.state["typed"], box.state["feedback"]) == (shown, f"The answer is {shown}.")


def test_places_choices_and_slips():
    rounded = lesson.ask("Pi?", answer=math.pi, places=2, slips={"22/7": "Nearly."})
    assert [rounded.mark(typed).verdict for typed in ("3.14", "3.1", "22/7")] == ["right", "wrong", "slip"]
    choice = lesson.ask("Which is prime?", answer=7, choices=[6, 7, 9], slips={9: "3 × 3 is 9."})
    assert [choice.mark(typed).verdict for typed in (7, "6", "9", "8")] == [
        "right",
        "wrong",
        "slip",
        "unread",
    ]
    several = lesson.ask("Factors of 4?", answer=[1, 2, 4], slips={(4, 2): "And 1?", 2: "More."})
    assert [several.mark(typed).feedback for typed in ("2 4", "2")] == ["And 1?", "More."]


def test_with_no_hints_or_working_nothing_is_promised():
    box = lesson.ask("What is 5 × 6?", answer=30)
    assert (box.mark(30).feedback, box.mark(31).feedback) == ("That is right.", "Not yet. Have another go.")


def test_an_open_question_and_a_poll_are_saved_and_never_marked():
    opened, poll = lesson.ask("Why?", id="why"), lesson.ask("Which?", choices=["Red", "Blue"], id="which")
    assert opened.mark("Because").verdict == poll.mark("Red").verdict == "unread"
    opened.write("Because", "")
    poll.commit("Red")
    saved = progress.current().exercises
    assert [(work.answer, work.solved) for work in saved.values()] == [("Because", False), ("Red", False)]
    assert own_questions.from_pupils_file("why", saved["why"].asked).is_open
    assert own_questions.from_pupils_file("which", saved["which"].asked).choices == ("Red", "Blue")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"question": " "}, "The question must be some words"),
        ({"question": 5}, "The question must be some words"),
        ({"answer": "Paris"}, "give `choices`"),
        ({"answer": ""}, "is not a number"),
        ({"answer": True}, "is not a number"),
        ({"answer": math.nan}, "is not a number"),
        ({"answer": "1/0"}, "is not a number"),
        ({"answer": {1: 2}}, "is not a number"),
        ({"answer": [[1, 2]]}, "is not a number"),
        ({"answer": []}, "no numbers in it"),
        ({"answer": range(10**12)}, "too long"),
        ({"answer": 10**5000}, "too many digits"),
        ({"answer": math.pi}, "give `places`"),
        ({"answer": 1, "places": -1}, "`places` is a whole number"),
        ({"answer": [1, 2], "places": 1}, "one number"),
        ({"answer": 3, "choices": [1, 2]}, "one of the choices: 1, 2"),
        ({"choices": "abc"}, "must be a list"),
        ({"choices": ["a"]}, "two or more"),
        ({"choices": ["a", "a "]}, "twice"),
        ({"choices": ["a", "b"], "hints": ["c"]}, "needs an `answer`"),
        ({"slips": {1: "No."}}, "needs an `answer`"),
        ({"answer": 1, "hints": [2]}, "A hint must be"),
        ({"answer": 1, "slips": [2]}, "each wrong answer its feedback"),
        ({"answer": 0.5, "slips": {"1/2": "No."}}, "is the right answer"),
        ({"answer": 1, "slips": {2: ""}}, "The feedback for 2"),
        ({"card": 97}, "no challenge 97"),
        ({"id": ""}, "`id` is a short name"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_argument_is_named(options, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        lesson.ask(**{"question": "What?"} | options)


def test_a_key_follows_the_question_and_not_its_help():
    assert key("What?", answer=0.5) == key(" What? ", answer="1/2", hints="Halve it.") == "own-b66ecab6678b"
    assert key("What?", card=3) == key("What?", card=dcode.challenge(3))
    differences = [{}, {"card": 3}, {"card": 4}, {"choices": [1, 2]}, {"choices": [1, 3]}, {"answer": 1}]
    assert len({key("What?", **options) for options in differences}) == len(differences)
    assert key("What?", id="total") == key("Reworded?", id="total")
    assert own_questions.is_own(key("What?", id="03-missing-sign"))


def test_a_pupil_gets_only_what_they_have_earned():
    progress.choose("Sample Pupil 1")
    box = lesson.ask("What is the secret?", **SECRET)
    sent = json.dumps([box.get_state(), box._repr_mimebundle_()])
    assert not any(secret in sent for secret in ("987654", "424242", "A hint", "The working", "Old news"))
    assert asked(box).question == "What is the secret?" and not asked(box).is_open
    box.answer("5")
    assert "What is the secret?" in progress.download()[1] and "Old news" not in progress.download()[1]
    box.answer("424242")
    box.answer("6")
    assert "Old news" in progress.download()[1] and "987654" not in progress.download()[1]
    assert lesson.ask("What is the secret?", **SECRET).state["typed"] == "6"


@pytest.mark.parametrize(
    "options",
    [
        SECRET | {"card": "A1 + B1 = 3", "id": "12"},
        {"answer": math.pi, "places": 2},
        {"answer": [0.5, 2], "slips": {(1, 2): "No.", 3: "No."}},
        {"choices": ["a", "b"], "worked": "Either."},
        {"hints": ["Look."], "card": 3},
    ],
)
def test_a_trial_run_tells_the_whole_question(monkeypatch, options):
    monkeypatch.setenv(own_questions.REHEARSING, "1")
    assert asked(lesson.ask("What?", **options)) == own_questions.own_question("What?", **options)


def test_the_sample_of_saved_work_is_read():
    saved = read_progress(Path(__file__).parents[2] / "samples" / "progress-2-own-questions.json").exercises
    marked, opened, poll = (own_questions.from_pupils_file(id, work.asked) for id, work in saved.items())
    assert (marked.question, marked.slips, marked.card) == ("What is 5 × 6?", (("11", "That is 5 + 6."),), 3)
    assert opened.is_open and not marked.is_open and poll.choices == ("Red", "Blue")


@pytest.mark.parametrize("data", [{}, {"question": 1}, {"question": "Q", "kind": "marked", "slips": [1]}])
def test_an_edited_file_tells_of_no_question(data):
    assert own_questions.from_pupils_file("id", data) is None
