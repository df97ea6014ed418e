"""Lesson 03's numbers, worked out without the library."""

from itertools import product

import dcode
from dcode.classroom.lessons import course
from dcode.phrases import SIGN

PAIRS = list(product(range(1, 7), repeat=2))


def adding_to(total):
    return [(a, b) for a, b in PAIRS if a + b == total]


def test_the_exercises():
    assert adding_to(9) and max(a - b for a, b in PAIRS) == 5
    assert course.exercise("03-missing-sign").answer == "+"
    assert [red for blue, red in adding_to(3) if red < blue] == [course.exercise("03-which-red").answer]
    take_aways = [(a, b) for a, b in PAIRS if a - b == 4]
    assert take_aways == [(5, 1), (6, 2)]
    assert [red for red, blue in take_aways if 6 not in (red, blue)] == [
        course.exercise("03-cross-out").answer
    ]


def test_the_last_question_and_the_worksheet():
    assert [total for total in range(2, 13) if len(adding_to(total)) == 1] == [2, 12]
    assert [total for total in range(2, 13) if len(adding_to(total)) == 2] == [3, 11]
    assert len(adding_to(7)) == 6
    listed = (
        f"{total}: " + ", ".join(f"{a} + {b}" for a, b in adding_to(total)) + "." for total in (2, 4, 7, 11)
    )
    assert course.lesson("03").worksheet[1].answer == " ".join(listed)


def test_the_cards_in_the_guide_and_the_key():
    def dice(card):
        [board] = dcode.solve(card).solutions()
        first, second = (f"{die.colour} {die.number}" for die in board.squares.values())
        return f"{first} {SIGN[board.circles[0]]} {second}"

    lesson = course.lesson("03")
    task = lesson.worksheet[0]
    assert task.answer == " ".join(f"{dice(dcode.challenge(n)).capitalize()}." for n in task.cards)
    assert dice(course.exercise("03-how-do-you-know").card) in lesson.guide.answers[1]


def test_where_times_and_the_third_and_fourth_dice_come_in():
    assert [n for n in range(1, 13) if dcode.challenge(n).faces == ("+", "-")] == list(range(1, 12))
    assert [len(dcode.challenge(number).squares) for number in (24, 25, 48, 49)] == [2, 3, 3, 4]


def test_the_booklet_is_in_the_teachers_copy_only(harness):
    for teacher in (True, False):
        assert ("booklet" in str(harness.read_lesson("03", teacher=teacher)[1])) == teacher
