"""Reading typed answers: a right one passes in any form, and no word changes a value unseen."""

import json
import random
import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from dcode import lesson
from dcode.classroom.lessons import course
from dcode.classroom.lessons.exercises import Exercise, LikelySlip, written

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE / "answers.jsonl").read_text(encoding="utf-8").splitlines()]
REAL = [exercise for each in course.lessons() for exercise in each.exercises if not exercise.is_open]


def asking(answer, **more):
    answer = tuple(answer) if isinstance(answer, list | tuple) else Fraction(answer)
    return replace(Exercise("00-x", "Skill", "Question?", answer, ("Hint.",), "Worked.", ()), **more)


def others(exercise, answers, *verdicts):
    """Those of the answers, parted by bars, that get some other verdict."""
    marks = {typed: exercise.mark(typed).verdict for typed in answers.split("|")}
    return {typed: verdict for typed, verdict in marks.items() if verdict not in verdicts}


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["typed"]))
def test_reported_answers(case):
    built = asking(case["answer"], places=case["places"])
    verdicts = ["right"] if case["verdict"] == "right" else ["wrong", "unread"]
    for exercise in (built, *(real for real in REAL if real.answer == built.answer)):
        assert exercise.mark(case["typed"]).verdict in verdicts, exercise.id


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        (
            5,
            "x=5|n: 5|? = 5|☐ = 5|A1 = 5|B2 is 5|answer: 5|It's 5.|it’s a five!|5 ways|5ways|5 times",
        ),
        (5, "5.0|5,0|5.000|5?|5, I think|5 (ways)|5 in total|Red must be 5|5 is the answer|५|۵|５|\u200f5"),
        (5, "3 + 2 = 5|5 = 7 - 2|5 squares|5 points|a total of 5|x is equal to 5|5...|+5|10/2|5 cm|5 apples"),
        (-5, "minus 5|negative five|x = -5|it is −5|- 5"),
        (24, "twenty-four|Twenty four|the answer is twenty-four|4×3×2×1 = 24"),
        (144, "a hundred and forty-four|one hundred forty four ways"),
        (6400, "six thousand, four hundred|sixty-four hundred|6,400|6.400|6 400|6\u202f400|٦٬٤٠٠"),
        (5000, "5,000|5.000|5 000|five thousand"),
        ("1/2", "a half|half|one half|0,5|.5|point 5|point five|nought point five|fifty per cent|%50|¹⁄₂"),
        ("1/6", "one in six|a sixth|a 1 in 6 chance|1 chance in 6|1 over 6|1/6th|P(six) = 1/6|16⅔%"),
        ("2/9", "two ninths|two-ninths|2 ninths|0.(2)|0,(2)|0.2̇|0.2̅|0.2˙|0.2…|0.22..|.2r|0.22 repeating"),
        (
            "2/9",
            "22.2% recurring|22.2 recurring %|22.22...%|zero point two recurring|0.222 222...|20/90 = 2/9",
        ),
        ("5/6", "0.83 recurring|0.83r|0.8(3)|0.83̇|0.833...|0.8333 (recurring)|83 1/3 %|five sixths"),
        ("83/99", "0.83 recurring|0.(83)|0.8̇3̇|0.8̅3̅|0.8383..."),
        ("31/7", "4 3/7|4 and 3/7|four and three sevenths|4.4̇28571̇|4.428571...|4.428571 recurring"),
        ("3/25", "three twenty-fifths|twelve hundredths|3/25 (12%)|6/50 or 0.12|6 out of the 50"),
        ("11/2", "5 and a half|five and a half|5½|5 point five"),
        ((2, 3, 4, 6), "two, three, four and six|{2, 3, 4, 6}|A1 could be 2, 3, 4 or 6|٢،٣،٤،٦|2，3，4，6"),
        ((2, 3, 6, 9), "2 × 9 = 18 and 3 × 6 = 18|18 = 2x9 = 3x6|2 times 9, 3 times 6|the cards are 2 9 3 6"),
        ((16, 25, 36), "4x4=16, 5x5=25, 6x6=36|sixteen twenty-five thirty six"),
    ],
    ids=ascii,
)
def test_right_forms(answer, typed):
    assert not others(asking(answer), typed, "right")


@pytest.mark.parametrize(
    "typed",
    [
        "5 tens|5 hundred|5k|5 m|5 grand|5 lakh|5 millones|5 thousnd|5 dozen|5 score|5 pairs|5 sixes|5 5s",
        "5 squared|5 square|square of 5|5 cube|root 5|5²|5₂|5!|it is 5!|5 factorial|5e0|5x|2x = 5|-x = 5",
        "5 plus one|5 minus|5 doubled|5 twice|double 5|half of 5|5 times two|5 times red|5 more|5 point",
        "not 5|no 5|it isn't 5|5 is wrong|x != 5|red!= 5|x ≠ 5|x >= 5|more than 5|under 5|5 or more|5+",
        "at least 5|up to 5|5 at most|nearly 5|5 or 6|5 and 6|5 to 6|5-6|5 (6)|5 in|5 out of|5 and a bit",
        "5 5|5 0 0|5, 000|1,234'567|5,0000|½5|red - 5|x + 1 = 5|2 + 2 = 5|5 - 2 = 3|5 recurring|5th",
        "1e999999|9**9**9|1/0|5/0%|5 and 1/0|one in zero|nan|inf|5‰|0.5 dp|\0|\ud800|5" + " " * 300 + "tens",
    ],
    ids=lambda typed: ascii(typed[:9]),
)
def test_what_cannot_be_accounted_for_is_unread(typed):
    assert not others(asking(5, slips=(LikelySlip(Fraction(3), "Three."),)), typed, "unread")


def test_a_number_that_is_read_as_another_is_wrong():
    typed = "5,000|5 000|5%|minus 5|point 5|5 thirds|5 and a half|five hundred|5.0000000000000001"
    assert not others(asking(5), typed, "wrong")


@pytest.mark.parametrize(
    ("id", "verdict", "typed"),
    [
        ("00-missing-number", "right", "the red die shows 6|6 dots|6 on the red die|8 - 2 = 6"),
        ("05-second", "right", "A1 = 5, B1 = 6, B2 = 3|5 then 6 then 3|five six three"),
        ("05-second", "unread", "B1 = 5, A1 = 6, B2 = 3|563|5 6 not 3"),
        ("06-one-more", "right", "4x|×4|times 4|four times as many ways|4 times more|4x as many|4-fold"),
        ("06-one-more", "unread", "4 more|4 times fewer"),
        ("07-share", "right", "0.8333333|0.8333334|0.83 (2dp)|0.83 to 2 d.p.|5/6 of them|83% are removed"),
        ("07-share", "wrong", "0.84|0.8334|0.8333335|0.8 recurring|0.(83)"),
        ("08-best-order", "right", "370 tries|370 minimum"),
        ("08-one-cut", "right", "24 full placements|24 are ruled out"),
        ("09-pairs", "right", "1,891 different pairs|1891 pairs of clues"),
        ("11-open-18", "slip", "2x9=18"),
        ("11-open-18", "unread", "2x9=18 3x6=19|2 3 6 9 tens|2-9|2.3.6.9"),
        ("12-both", "right", "0.22222222222222224|2/9 ≈ 0.22|about a 22% chance|0.2..."),
        ("12-both", "wrong", "0.25 recurring|0.25..."),
        ("12-next", "wrong", "0.55 recurring|0.55...|0.6 recurring"),
        ("13-false-alarms", "right", "about 10 intervals|10 will miss|10 false alarms|10 or so"),
        ("14-backwards", "right", "0.592|0.5918...|0.5918367346938775"),
        ("14-wait", "right", "4.43 cards on average|4,429|4.428571428571429|4.4285714|4.42..."),
        ("15-all-stones", "right", "29 chests|at most 29|29 max"),
        ("15-pirates-met", "right", "0.48 pirates per game|an average of 0.48"),
        ("00-which-sign", "right", "−|-| - "),
        ("08-fair", "right", "no: its thinking is work too."),
        ("08-fair", "unread", "no||."),
    ],
    ids=ascii,
)
def test_the_phrases_of_real_exercises(id, verdict, typed):
    assert not others(course.exercise(id), typed, verdict)


def test_what_a_question_counts_is_a_unit():
    assert asking(5, question="How many tens make 50?").mark("5 tens").verdict == "right"
    assert asking(5, question="How many goats?").mark("five goats").verdict == "right"
    assert (
        asking(5).mark("5 goats").feedback == "I cannot read “goats” here. Type just one number, in digits."
    )


def test_the_manual_s_table():
    manual = (HERE.parents[2] / "docs" / "teaching.md").read_text(encoding="utf-8")
    rows = manual.split("| Pupils may type |")[1].split("\n\n")[0].splitlines()[2:]
    exercises = [*map(asking, (6, "1/4", 7962624, "1/6")), asking("1/6", places=2), asking((3, 4, 6, 8))]
    for exercise, row in zip(exercises, rows, strict=True):
        good, _, bad = row.partition("but not")
        assert {exercise.mark(typed).verdict for typed in re.findall("`(.+?)`", good)} == {"right"}, row
        assert all(exercise.mark(typed).verdict != "right" for typed in re.findall("`(.+?)`", bad)), row


def test_every_exercise_marks_its_answer_as_text_or_as_a_value():
    for exercise in REAL:
        box = lesson.exercise(exercise.id)
        for answer in (exercise.answer, written(exercise.answer)):
            assert box.mark(answer)[:2] == ("right", exercise.worked), exercise.id
        for silly in (None, True, b"5", float("nan"), 10**5000, "5 " * 500_000, print):
            assert box.mark(silly).verdict == "unread", exercise.id
        box.close()


def test_python_s_numbers():
    assert course.exercise("10-which-chest").mark(np.int64(30)).verdict == "right"
    assert course.exercise("07-share").mark(5 / 6).verdict == "right"
    assert course.exercise("11-open-18").mark(list(np.array([9, 2, 6, 3]))).verdict == "right"
    assert course.exercise("09-pairs").mark(1.891).verdict == "wrong"


def long_division(value):
    """The digits of a fraction between 0 and 1: those that come once, and those that recur."""
    digits, seen, rest = "", [], value.numerator
    while rest not in seen:
        seen.append(rest)
        digit, rest = divmod(rest * 10, value.denominator)
        digits += str(digit)
    return digits[: seen.index(rest)], digits[seen.index(rest) :]


def test_a_form_is_right_only_for_its_own_value_and_never_beside_an_unknown_word():
    rng = random.Random(12)
    for _ in range(400):
        whole, bottom = rng.randrange(1, 3000), rng.randrange(2, 30)
        part = Fraction(rng.randrange(1, bottom), bottom)
        once, block = long_division(part)
        value, form = rng.choice(
            [(whole, str(whole)), (whole, f"{whole:,}"), (part, str(part))]
            + [(whole + part, f"{whole}{gap}{part}") for gap in (" ", " and ")]
            + [(part, f"0.{once}{end}") for end in (f"({block})", f"{block} recurring", f"{block * 3}...")]
        )
        sentence = rng.choice(["{}", "x = {}", "I think it is {}", "{} ways", "there are {} cards left."])
        assert asking(value).mark(sentence.format(form)).verdict == "right", (sentence, form)
        assert asking(value + 1).mark(sentence.format(form)).verdict == "wrong", (sentence, form)
        word = rng.choice(["tens", "not", "squared", "twice", "".join(rng.choices("bcdfgjkqvwz", k=4))])
        changed = sentence.format(rng.choice([f"{form} {word}", f"{word} {form}"]))
        assert asking(value).mark(changed).verdict == "unread", changed


@pytest.mark.slow
def test_any_jumble_gets_a_verdict():
    rng = random.Random(12)
    pieces = "0 1 25 000 . , / ( ) % = - + x … ̇ ² ½ a and or in one twenty hundred ninths half point r is A1"
    exercises = [asking("1/3", places=2), asking((1, 2), ordered=True)]
    for _ in range(1500):
        typed = "".join(piece + rng.choice(["", " "]) for piece in rng.choices(pieces.split(), k=4))
        assert all(exercise.mark(typed).feedback for exercise in exercises)
