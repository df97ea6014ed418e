"""Questions in Spanish and French: what is typed is read as it was meant, and saved as English has it."""

import random
import re
from dataclasses import replace
from fractions import Fraction

import pytest

from dcode import lesson, words
from dcode.classroom.lessons import course, overlay, pupils_words
from dcode.classroom.lessons.asking import ExerciseBox, GuessBox
from dcode.classroom.lessons.exercises import Exercise, Guess, LikelySlip, written
from dcode.errors import BadInput
from dcode.files import progress
from dcode.language.number_words import number_words
from tests.support.english import english_in

TRANSLATED = [one for one in course.lessons() if overlay.is_translated(one)]
NOT_WORDS = ("verdict", "ring")


def asking(answer, **more):
    answer = answer if isinstance(answer, tuple) else Fraction(answer)
    return replace(Exercise("00-x", "Skill", "Question?", answer, ("Hint.",), "Worked.", ()), **more)


def others(code, answer, typed, verdict):
    """Those of the answers, parted by bars, that get some other verdict."""
    with words.speaking(code):
        marks = {one: pupils_words.mark(asking(answer), one).verdict for one in typed.split("|")}
    return {one: given for one, given in marks.items() if given != verdict}


HALVES = (Fraction(1, 2), Fraction(3, 2))
RIGHT = [
    ("es", 24, "24|veinticuatro|VEINTICUATRO maneras|¡Son 24!|creo que 24, gracias|4 por 6 es 24|24,0|48/2"),
    (
        "es",
        5,
        "el rojo es 5|El dado azul marca un cinco.|A1 = 5|¿5?|5 (maneras)|5 veces más|５|más o menos 5",
    ),
    ("es", 1, "uno|una|una solución|un 1|solo una"),
    ("es", 16, "dieciséis|dieciseis|diecise\u0301is"),
    ("es", 31, "treinta y uno|treinta y una maneras|treintaiuno"),
    ("es", -5, "menos cinco|-5|es −5|x = -5"),
    ("es", 1296, "1296|1 296|1\u00a0296|mil doscientas noventa y seis|1.296,0"),
    ("es", 7962624, "7 962 624|7\u202f962\u2009624|7.962.624|7,962,624|7'962'624 colocaciones"),
    ("es", 7962624, "siete millones novecientos sesenta y dos mil seiscientos veinticuatro"),
    ("es", "1/4", "0,25|0.25|,25|25 %|un cuarto|cero coma veinticinco|cero coma dos cinco|1 de cada 4|0,250"),
    ("es", "1/4", "veinticinco por ciento|25 centésimas|uno entre cuatro|una cuarta parte|1/4 = 0,25"),
    ("es", "1/2", "un medio|medio|la mitad|0 coma 5|½"),
    (
        "es",
        "5/6",
        "5/6 de las cartas|cinco sextos|60 de 72|60 de las 72|0,8(3)|0,83̇|0,83 periódico|0,8333…|83 1/3 %",
    ),
    ("es", "11/2", "cinco y medio|5 y medio|5 1/2|5,5"),
    ("es", "1.296", "1,296|uno coma dos nueve seis"),
    (
        "es",
        (2, 3, 4, 6),
        "2 3 4 6|2,3,4,6|2, 3, 4 y 6|2;3;4;6|dos, tres, cuatro o seis|un 2, un 3, un 4 y un 6",
    ),
    ("es", (2, 3, 6, 9), "2 × 9 = 18 y 3 × 6 = 18|2 por 9 y 3·6|las cartas son 2 9 3 6"),
    ("es", (16, 25, 36), "dieciséis, veinticinco y treinta y seis"),
    ("es", (100, 200, 1000), "100 200 1000|100; 200; 1 000|cien, doscientos y mil"),
    ("es", HALVES, "0,5 1,5|0,5; 1,5|0,5, 1,5|0,5 y 1,5|1/2 3/2|un medio y tres medios"),
    ("fr", 24, "vingt-quatre|Vingt quatre façons|c’est 24|il y en a 24.|4 fois 6 font 24|vingt-quatre !"),
    ("fr", 5, "le dé rouge montre 5|c'est un cinq|5 dés|5 fois plus|je pense que c'est 5|« 5 »"),
    ("fr", 0, "zéro|zero"),
    ("fr", 71, "soixante et onze|soixante-et-onze|septante et un|septante-et-une"),
    ("fr", 80, "quatre-vingts|quatre vingt|huitante|octante"),
    ("fr", 90, "quatre-vingt-dix|nonante"),
    ("fr", 200, "deux cents|deux-cent"),
    ("fr", 7962624, "sept millions neuf cent soixante-deux mille six cent vingt-quatre|7 962 624"),
    ("fr", "1/4", "un quart|0,25|zéro virgule vingt-cinq|une chance sur quatre|25 pour cent|1 sur 4"),
    ("fr", "1/2", "un demi|la moitié|cinq dixièmes"),
    ("fr", "3/25", "trois vingt-cinquièmes|douze centièmes"),
    ("fr", "7/9", "sept neuvièmes|0,777 777…"),
    ("fr", (2, 3, 4, 6), "2, 3, 4 et 6|deux trois quatre six|2 ; 3 ; 4 ; 6"),
    ("fr", (1, 2, 18), "un, deux et dix-huit"),
]
UNREAD = [
    (
        "es",
        5,
        "no 5|más de 5|menos de cinco|5 decenas|5 docenas|5 al cuadrado|5 o 6|rojo - 5|5 de|5!|5º|quinto",
    ),
    ("es", 5, "5 pares|casi 5|five|5 y pico|5 más|el doble de 5|5 coma|maneras||5 millones de millones"),
    ("es", 1296, "1.296|1,296|1.29.6|12 96|mil mil|1 296 5"),
    ("es", "1.296", "1.296"),
    ("es", "4.6", "4·6"),
    ("es", "1/1296", "1/1,296|1/1.296"),
    ("es", 2100, "2 cien|dos cien"),
    ("es", (2, 6), "de 2 a 6|2 a 6|2 hasta 6|2.6|dos coma seis"),
    ("es", (2, 5, 3), "2,5 3|2,5 y 3"),
    ("es", (5, 1296), "5 1 296|5 1.296"),
    ("es", HALVES, "0,5,1,5"),
    ("fr", 5, "pas 5|plus de 5|moins de 5|5 dizaines|5 au carré|5e|cinquième|ce n'est pas 5|5 paires|fois 5"),
    ("fr", 4, "vingt-cinquième"),
    ("fr", "10/7", "dix-septième"),
    ("fr", 2100, "2 cent"),
    ("fr", (10, 8), "dix huit"),
    ("fr", (1, 2, 3), "un deux trois"),
]
WRONG = [
    ("es", 5, "5 mil|cinco millones|5,5|menos cinco|5 %|cinco sextos|cinco y medio|50"),
    ("es", "1/4", "25|0,025|cero coma cero veinticinco|cuatro"),
    ("fr", 80, "quatre-vingt-dix|quatre-vingt mille|quatre"),
    ("fr", (2, 3), "23, 4|deux, trois et quatre"),
]


@pytest.mark.parametrize(("verdict", "cases"), [("right", RIGHT), ("unread", UNREAD), ("wrong", WRONG)])
def test_typed_answers(verdict, cases):
    assert [(*case[:2], found) for case in cases if (found := others(*case, verdict))] == []


def test_every_number_below_a_thousand_has_a_name_that_is_read_back(language):
    names = number_words().counts
    assert set(names.values()) == set(range(1000))
    for name, number in random.Random(1).sample(sorted(names.items()), 400):
        assert pupils_words.in_english(asking(1), name) == str(number)


def test_a_decimal_is_never_taken_for_thousands_by_whoever_reads_the_file(language):
    exercise = asking("1/2", slips=(LikelySlip(Fraction(1296), "Too big."),))
    assert exercise.mark(pupils_words.in_english(exercise, "1,296")).verdict == "wrong"
    said = pupils_words.mark(asking(1296), "1.296").feedback
    assert "1.296" in said and "2\u00a0500" in said and "2,5" in said and not english_in(said)
    assert "década" in pupils_words.mark(asking(5), "5 Década").feedback


def test_any_jumble_is_marked_as_it_is_saved_and_comes_back_the_same(language):
    known, rng = number_words(), random.Random(2)
    bits = [
        *"0125,.;/%-= x(",
        "296",
        "000",
        "A1",
        *known.signs,
        *known.scales,
        *known.halves,
        *known.articles,
    ]
    bits += rng.sample(sorted(known.counts), 5) + rng.sample(sorted(known.parts), 3) + [*"1 2 5 "] * 6
    read = 0
    for _ in range(1500):
        typed = rng.choice(["", " "]).join(rng.choices(bits, k=rng.randint(1, 5)))
        exercise = asking(rng.choice([2, "1/2", (1, 2), HALVES]))
        if (verdict := pupils_words.mark(exercise, typed).verdict) != "unread":
            saved, read = pupils_words.in_english(exercise, typed), read + 1
            assert exercise.mark(saved).verdict == verdict, typed
            assert pupils_words.mark(exercise, pupils_words.shown(exercise, saved)).verdict == verdict, typed
    assert read > 150


def test_every_translated_question_takes_its_answer_and_slips_and_has_no_english(language):
    for exercise in (one for each in TRANSLATED for one in each.exercises if not one.is_open):
        box, told = lesson.exercise(exercise.id), overlay.told_exercise(exercise)
        for english, slip in zip(exercise.slips, told.slips, strict=True):
            assert box.mark(written(slip.answer)) == ("slip", slip.feedback, written(english.answer))
        box.hint()
        assert not english_in([box.state, box.still()], but=NOT_WORDS), exercise.id
        box.answer(written(told.answer))
        assert (box.state["verdict"], box.state["feedback"]) == ("right", told.worked)
        assert progress.current().exercises[exercise.id].answer == written(exercise.answer)


def use_each(code):
    """One of each kind of box, used a little by a new pupil."""
    progress.choose(f"Sample Pupil {code}")
    progress.prefer(language=code)
    boxes = [lesson.exercise(id) for id in ("01-more-or-less", "07-share", "02-candidates", "01-last")]
    boxes += [lesson.guess("06-first"), lesson.ask("¿Cuál?", choices=["This", "That"])]
    choice, share, several, open_one, guess, poll = boxes
    choice.hint()
    choice.answer(choice.state["choices"][0])
    share.answer(words.figures("0.17"))
    several.answer("2 3")
    open_one.write("1.5 y 2,5", progress.pupil())
    guess.commit(guess.state["choices"][-1])
    poll.commit("That")
    return boxes


@pytest.mark.parametrize("code", ["es", "fr"])
def test_a_change_of_language_loses_nothing_and_saves_nothing(code):
    def seen(boxes):
        return [(box.state | {"pupil": ""}, box._words, box._label) for box in boxes]

    def work():
        return {id: replace(one, updated=0) for id, one in progress.current().exercises.items()}

    native, saved = seen(use_each(code)), work()
    boxes = use_each("en")
    english = seen(boxes)
    progress.prefer(language=code)
    assert seen(boxes) == native and work() == saved
    assert not english_in(
        [[state, said | {"speech": ""}, label] for state, said, label in native],
        but=(*NOT_WORDS, "typed", "choices"),
    )
    assert native[-1][0]["choices"] == ["This", "That"] and native[1][0]["typed"] == "0,17"
    progress.prefer(language="en")
    assert seen(boxes) == english


def test_an_answer_typed_in_english_comes_back_in_digits():
    cases = [(1296, "1,296", "1296"), (24, "twenty-four ways", "24"), ((2, 3), "two and three", "2, 3")]
    cases += [("1/4", "about 0.25", "0,25"), (HALVES, "0.5 and 1.5", "0,5; 1,5"), ("1.296", "1.296", "1,296")]
    for number, (answer, typed, shown) in enumerate(cases):
        progress.prefer(language="en")
        box = ExerciseBox(asking(answer, id=f"00-{number}"))
        box.answer(typed)
        progress.prefer(language="fr")
        assert (box.state["typed"], box.state["verdict"]) == (shown, "right")


def test_what_was_not_read_is_not_marked_by_a_change_of_language(language):
    box = ExerciseBox(asking(1296))
    box.answer("1,296")
    progress.prefer(language="en")
    assert (box.state["typed"], box.state["verdict"]) == ("1,296", "") and not progress.current().exercises


def test_a_late_answer_is_read_in_the_language_that_it_was_given_in():
    box = lesson.exercise("01-more-or-less")
    box.answer("rojo < azul", language="es")
    assert (box.state["typed"], box.state["verdict"]) == ("red < blue", "right")


def test_a_typed_guess_may_be_any_words_but_not_a_doubtful_number(language):
    box = GuessBox(Guess("00-guess", "How many?"))
    with pytest.raises(BadInput, match=re.escape("1.000")):
        box.commit("1.000")
    box.commit("bof")
    assert progress.current().exercises["00-guess"].answer == "bof"


def test_an_older_lesson_keeps_wholly_to_english(language):
    exercise = next(one for one in course.lesson(8).exercises if isinstance(one.answer, Fraction))
    box = lesson.exercise(exercise.id)
    progress.prefer(language=language)
    assert box.mark(f"{int(exercise.answer):,} ways").verdict == "right"
    assert box.mark("x y").feedback == "Type just one number, in digits."
    assert box._words["language"] == "en" and "Your turn" in box.still()["text/plain"]


def test_a_teachers_question_keeps_its_words_and_reads_the_pupils_numbers(language):
    box = lesson.ask("How many sheep are there?", answer=2.5)
    assert box.mark("2,5 sheep").verdict == box.mark(2.5).verdict == "right"
    box.answer("3")
    box.reveal()
    assert box.state["question"] == "How many sheep are there?" and box.state["typed"] == "2,5"
    assert "2,5" in box.state["feedback"] and not english_in([box.state["feedback"], box.state["how"]])
