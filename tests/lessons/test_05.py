"""Lesson 05's proofs, done again by brute force without the library."""

from itertools import permutations, product
from operator import add, mul, sub, truediv

from dcode.classroom.lessons import course

SIGNS = {"+": add, "−": sub, "×": mul, "÷": truediv}
FACES = range(1, 7)


def ways(result):
    return [(a, sign, b) for sign, a, b in product(SIGNS, FACES, FACES) if SIGNS[sign](a, b) == result]


def exhaust(column_signs):
    """The number of placements, and the solutions as (numbers, colours) on A1, B1 and B2."""
    every = list(
        product(product(FACES, repeat=3), permutations(("red", "blue", "green")), SIGNS, column_signs)
    )
    found = []
    for (a, b, c), colours, top, down in every:
        shows = dict(zip(colours, (a, b, c), strict=True))
        sums = SIGNS[top](a, b) == 30 and SIGNS[down](b, c) == 2
        if sums and shows["blue"] > shows["green"] > shows["red"] and 3 in (a, b, c):
            found.append(((a, b, c), colours))
    return len(every), found


def test_the_lists_of_cases():
    exercise = course.exercise("05-survivor")
    cases = {f"{red} {sign} {blue}": red > blue and 2 not in (red, blue) for red, sign, blue in ways(12)}
    assert cases == {choice: choice == exercise.answer for choice in exercise.choices}
    assert ways(30) == [(5, "×", 6), (6, "×", 5)]
    assert [way for way in ways(2) if way[0] > 4] == [(5, "−", 3), (6, "−", 4), (6, "÷", 3)]


def test_the_counts(harness):
    assert "5,184 ways" in str(harness.read_lesson("05")[1])
    assert exhaust("−") == (5184, [((6, 5, 3), ("blue", "green", "red"))])
    assert len(exhaust(SIGNS)[1]) == 2


def test_the_exercises():
    assert len(ways(8)) == course.exercise("05-every-case").answer
    _, (second, first) = exhaust(SIGNS)
    assert second == (course.exercise("05-second").answer, ("green", "blue", "red"))
    assert sorted(zip(*first, strict=True)) == sorted(
        zip(*second, strict=True)
    )  # so no use or no can mend it
    assert first[1][2] == second[1][2] == "red"
    assert course.exercise("05-mend").answer == f"A1 is {first[1][0]}"


def test_the_lesson_does_not_blame_the_published_card(harness):
    assert "does not show that the published card is wrong" in str(harness.read_lesson("05")[1])
