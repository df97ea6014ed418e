import random
from dataclasses import replace
from fractions import Fraction

import pytest

from dcode.classroom.lessons.exercises import Exercise, LikelySlip, mark


def asking(answer, **more):
    blank = Exercise("00-x", "Skill", "Question?", answer, ("Hint.",), "Worked.", ())
    return replace(blank, **more)


def verdict(exercise, typed):
    return mark(exercise, typed).verdict


@pytest.mark.parametrize(
    "typed",
    ["1/4", "2/8", "0.25", "0,25", ".25", "0.250", "25%", "25 %", "25,0%", "25 per cent", "¼", "1 in 4"]
    + ["1 out of 4", " 1 / 4 ", "1÷4", "= 1/4.", "１/４", "250/1,000", "\u00a00.25"],
)
def test_every_right_form_of_a_quarter(typed):
    assert mark(asking(Fraction(1, 4)), typed) == ("right", "Worked.", "")


@pytest.mark.parametrize("typed", ["4/1", "0.2", "0.3", "25", "0.25%", "-1/4", "0.2500001", "1 1/4"])
def test_wrong_forms_of_a_quarter(typed):
    assert verdict(asking(Fraction(1, 4)), typed) == "wrong"


@pytest.mark.parametrize("typed", ["", " ", "lots", "1/0", "1:4", "1e9", "2²", "2 million", "%", "-", "1..2"])
def test_mistyping_is_not_a_wrong_answer(typed):
    assert verdict(asking(Fraction(2)), typed) == "unread"


def test_mistyping_never_puts_a_pupil_off_typing_a_fraction():
    assert "fraction" in mark(asking(Fraction(1, 4)), "a small part").feedback


@pytest.mark.parametrize(
    ("answer", "typed"),
    [(7962624, t) for t in ("7962624", "7,962,624", "7.962.624", "7 962 624", "7’962’624", "7962624 ways")]
    + [(1296, "1,296"), ("1.296", "1,296"), (-2, "−2"), ("3/2", "1½"), ("3/2", "1 1/2"), (3, "٣")]
    + [("1234.5", "1.234,5"), ("1234.5", "1,234.5"), (0, "0")],
)
def test_numbers_as_people_write_them(answer, typed):
    assert verdict(asking(Fraction(answer)), typed) == "right"


def test_a_stated_rounding():
    sixth = asking(Fraction(1, 6), places=2)
    assert "2 decimal places" in sixth.how
    for typed in ("1/6", "0.17", "0,167", "17%", "16.67%", "about 0.17"):
        assert verdict(sixth, typed) == "right", typed
    for typed in ("0.2", "0.16", "0.170", "17/100", "16%"):
        assert verdict(sixth, typed) == "wrong", typed
    assert mark(sixth, "0.16").feedback.startswith("Close!")
    assert "per cent" in mark(sixth, "17").feedback
    assert verdict(asking(Fraction(499, 1000), places=2), "0.5") == "right"


def test_no_rounding_unless_stated():
    assert mark(asking(Fraction(1, 3)), "0.333").feedback.startswith("Close! Give it exactly")


def test_a_slip_is_known_in_any_form():
    exercise = asking(Fraction(1, 4), slips=(LikelySlip(Fraction(1, 2), "That is half."),))
    assert {mark(exercise, typed)[:2] for typed in ("1/2", "0,5", "50%")} == {("slip", "That is half.")}


def test_several_numbers():
    factors = asking((3, 4, 6, 8))
    for typed in ("3 4 6 8", "8,6,4,3", "3 × 8 and 4 × 6", "(3, 8); (4, 6)"):
        assert verdict(factors, typed) == "right", typed
    assert "more to find" in mark(factors, "3 8").feedback
    assert verdict(factors, "3 3 4 6 8") == "wrong"
    assert verdict(factors, "lots") == "unread"
    assert "more to find" in mark(factors, "three").feedback
    assert mark(factors, "3468")[:2] == ("unread", "Put a space between your numbers.")
    assert "order" in mark(replace(factors, ordered=True), "8 6 4 3").feedback


def test_a_choice():
    choice = asking("Yes", choices=("Yes", "No"), slips=(LikelySlip("No", "Look again."),))
    assert [verdict(choice, typed) for typed in ("Yes", "No", "Maybe")] == ["right", "slip", "unread"]


@pytest.mark.slow
def test_any_typing_gets_a_verdict():
    rng = random.Random(0)
    exercises = [asking(Fraction(1, 3), places=2), asking((1, 2))]
    for _ in range(3000):
        typed = "".join(rng.choices("0011239 ,./%-½²x=٣", k=rng.randrange(9)))
        assert all(mark(exercise, typed).feedback for exercise in exercises)
    assert verdict(exercises[0], "9" * 100_000) == "wrong"
