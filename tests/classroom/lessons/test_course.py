"""What must hold of every lesson's file."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

from dcode import lesson as face
from dcode.classroom.lessons import course
from dcode.classroom.lessons.exercises import Exercise, mark, written
from dcode.classroom.lessons.lesson_file import TOPICS, read_lesson
from dcode.classroom.printing import guides
from dcode.classroom.printing.paper import Paper
from dcode.classroom.printing.printables import worksheets_pdf
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.bundled import bundled

SAMPLE = Path(__file__).parents[2] / "samples" / "lesson-1.toml"
RELEASED = json.loads(SAMPLE.with_name("questions-1.json").read_bytes())
NUMBERS = sorted(path.stem for path in (bundled("data") / "lessons").glob("*.toml"))
CODE = r"([1-8]\.[A-Z]+|HS[A-Z]-[A-Z]+)\.[A-D]\.\d+(\.?[a-e])?(–\d+)?|MP\.?[1-8]"


@pytest.fixture(params=NUMBERS)
def lesson(request):
    return course.lesson(request.param)


def marked(lesson):
    return [one for one in lesson.questions if isinstance(one, Exercise) and not one.is_open]


def test_each_exercise_accepts_its_answer_and_names_each_slip(lesson):
    most = 8 if lesson.number == "14" else 4  # six of them are the steps of one derivation
    assert len(lesson.exercises) >= 3 and sum(not one.is_open for one in lesson.exercises) <= most
    for exercise in marked(lesson):
        assert mark(exercise, written(exercise.answer))[:2] == ("right", exercise.worked), exercise.id
        assert exercise.slips and 1 <= len(exercise.hints) <= 3, exercise.id
        for slip in exercise.slips:
            assert mark(exercise, written(slip.answer))[:2] == ("slip", slip.feedback), exercise.id
        for choice in exercise.choices:
            assert mark(exercise, choice).verdict != "wrong", f"{exercise.id}: {choice} needs feedback"


def test_a_number_is_accepted_in_other_forms_and_as_rounded(lesson):
    for exercise in marked(lesson):
        if isinstance(answer := exercise.answer, Fraction):
            forms = [f"{2 * answer.numerator}/{2 * answer.denominator}"]
            if exercise.places is not None:
                decimal = f"{float(answer):.{exercise.places}f}"
                forms += [decimal, decimal.replace(".", ","), f"{float(answer):.{exercise.places}%}"]
            assert {mark(exercise, form).verdict for form in forms} == {"right"}, exercise.id


def test_the_pupils_notebook_asks_each_question_once(lesson):
    cells = json.loads((bundled("notebooks") / lesson.notebook).read_text(encoding="utf-8"))["cells"]
    text = "\n".join("".join(c["source"]) for c in cells if "teacher" not in c["metadata"].get("tags", ()))
    assert text.startswith(f"# {lesson.title}\n") and lesson.byline in text
    assert re.findall(r'lesson\.exercise\("(.*?)"', text) == [one.id for one in lesson.exercises]
    assert sorted(re.findall(r'lesson\.guess\("(.*?)"', text)) == sorted(one.id for one in lesson.guesses)
    assert "lesson.who()" in text or "dcode.room(" in text
    assert lesson.typing or not any("type-here" in c["metadata"].get("tags", ()) for c in cells)


def test_each_id_is_used_once_and_starts_with_the_lesson_that_first_had_it():
    homes = [(one.id, lesson.number) for lesson in course.lessons() for one in lesson.questions]
    assert len(dict(homes)) == len(homes)
    released = RELEASED["exercises"] | RELEASED["guesses"]
    assert [id for id, number in homes if not id.startswith(f"{number}-") and id not in released] == []


@pytest.mark.parametrize("id", RELEASED["exercises"])
def test_a_released_exercise_loads_with_the_same_right_answer(id):
    """One that leaves its lesson moves, or has `retired = true`. A reworded choice needs `was`."""
    released, box = RELEASED["exercises"][id], face.exercise(id)
    assert box.mark(released["answer"]).verdict == "right"
    others = [choice for choice in released["choices"] if choice != released["answer"]]
    assert [choice for choice in others if box.mark(choice).verdict != "slip"] == []


@pytest.mark.parametrize("id", RELEASED["guesses"])
def test_a_released_guess_loads_and_each_saved_choice_is_still_a_choice(id):
    """Reword a choice with `was = { "old words" = "new words" }`. For other choices, retire the guess."""
    for choice in RELEASED["guesses"][id]:
        progress.save_exercise(id, answer=choice)
        state = face.guess(id).state
        assert state["typed"] in state["choices"]


def test_no_question_shows_its_answer(lesson):
    for one in marked(lesson):
        box = face.exercise(one.id)
        shown = json.dumps([box.state, box.still()], ensure_ascii=False)
        assert not any(secret in shown for secret in (one.worked, *one.hints)), one.id
    for one in lesson.guesses:
        assert face.guess(one.id).state["reveal"] == ""


def test_squares_are_labelled_except_for_the_youngest_whose_questions_name_none(lesson):
    for one in (one for one in lesson.questions if one.card is not None):
        box = (face.exercise if isinstance(one, Exercise) else face.guess)(one.id)
        labelled = ">A1" in box.state["picture"]
        assert labelled == (lesson.ages >= 9), one.id
        assert labelled or not re.search(r"\b[AB][12]\b", repr(vars(one) | {"card": "", "was": ""})), one.id


def test_the_guide_is_complete(lesson):
    guide = lesson.guide
    assert lesson.topic in TOPICS
    assert [name for name, value in vars(guide).items() if not value] == []
    assert sum(minutes for minutes, _ in guide.plan) == lesson.minutes
    assert [code for code in guide.curriculum if not re.fullmatch(CODE, code)] == []
    assert guides.guide_markdown(lesson).count("\n## ") == 11


@pytest.mark.slow
def test_the_guide_fits_one_page(lesson, pages):
    (page,) = pages(guides.guides_pdf(Paper("letter"), [lesson]))
    assert lesson.guide.closing.replace(" ", "") in page.replace(" ", "")


@pytest.mark.slow
def test_young_pupils_have_a_worksheet(lesson, pages):
    assert lesson.worksheet or lesson.ages > 11
    if lesson.worksheet:
        assert all(task.code_map in ("", "blank", "full") for task in lesson.worksheet)
        assert all(len(set(map(len, task.table))) <= 1 for task in lesson.worksheet)
        assert len(pages(worksheets_pdf(Paper("letter"), [lesson]))) == 1


def test_every_notebook_has_a_file_and_a_place_in_some_sequence():
    assert sorted(path.name[:2] for path in bundled("notebooks").glob("[0-9]*.ipynb")) == NUMBERS
    listed = {f"{n:02}" for group in guides.SEQUENCES.values() for numbers in group.values() for n in numbers}
    assert sorted(listed) == NUMBERS
    assert all(f"]({number}.md)" in guides.index_markdown() for number in NUMBERS)


def test_the_first_format_still_opens():
    sample = read_lesson(SAMPLE)
    assert [one.answer for one in sample.exercises] == [Fraction(3, 5), "Just the same", (3, 4, 6, 8)]
    assert (sample.byline, sample.worksheet[1].table[1]) == ("Ages 11 and up · 45 minutes", ("12", ""))


def test_a_question_is_found_when_it_is_open_moved_or_retired(sample_lesson):
    assert [(one.id, one.is_open) for one in sample_lesson.exercises] == [
        ("11-moved", False),
        ("12-why", True),
    ]
    assert not sample_lesson.guesses and face.guess("12-first-chest").state["choices"] == ["A few", "Most"]
    assert face.exercise("11-moved").mark("More likely").verdict == "slip"
    assert face.exercise("12-one-stone").mark("0.6").verdict == "right"
    assert face.exercise("12-why").state["starters"] == ["I know because", "It cannot be"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "version = 2", "version = 1"),
        ("skill =", "skil =", "exercise 12-one-stone has an unknown key, `skil`"),
        ("support =", "# support =", "guide needs `support`"),
        ('"3/5"', '"three"', "three"),
        ('answer = "3/5"', "", "12-one-stone needs `answer`"),
        ('answer = "3/5"', 'answer = "3/5"\nstarters = ["So"]', "cannot have `starters`"),
        ("reveal =", 'was = { Few = "About 3" }\nreveal =', "`About 3`, which is not one of its choices"),
        ("reveal =", 'was = "Few"\nreveal =', "wrong kind of value for `was`"),
        ("[guide]", "[guide", "line"),
        ("ages = 11", 'ages = "11"', "wrong kind of value for `ages`"),
        ("[5, ", "[", "wrong kind of value for `plan`"),
        ('"treasure"', '"gold"', "topic is one of"),
        ('"3/5"', '"1e999999999"', "not a number"),
    ],
)
def test_a_mistake_in_a_file_is_named(tmp_path, old, new, message):
    path = tmp_path / "12.toml"
    path.write_text(SAMPLE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput, match=f"12.toml.*{message}"):
        read_lesson(path)


def test_a_mistyped_id_gets_a_suggestion():
    real = course.lessons()[0].exercises[0].id
    with pytest.raises(BadInput, match=f"Did you mean {real}"):
        face.exercise(real + "s")
    with pytest.raises(BadInput, match="no lesson 99"):
        face.exercise("99-nothing")
