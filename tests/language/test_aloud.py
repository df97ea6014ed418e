"""The words that are sent to be spoken. No real voice is heard here."""

import re

import pytest

import dcode
from dcode import words
from tests.support.english import english_in
from tests.support.speech import as_spoken
from tools import catalogues

SYMBOLS = re.compile("[+−×÷=≠<>≤≥≈◯☐%/#⟨⟩✓✗*]")


@pytest.mark.parametrize(
    ("code", "written", "said"),
    [
        ("en", "6 − 2", "six take away two"),
        ("en", "red > blue", "red is more than blue"),
        ("en", "Red ≠ yellow.", "Red is not equal to yellow."),
        ("en", "green ÷ blue = red − 1", "green divided by blue equals red take away one"),
        ("en", "5 > 3 > 1", "five is more than three, and three is more than one"),
        ("en", "(2 + 3) × 4", "open bracket, two plus three, close bracket, times four"),
        ("en", "2 − 5 is −3 (not 3).", "two take away five is minus three (not 3)."),
        ("en", "☐ − 2 = 3", "something take away two equals three"),
        ("en", "The wide end of > faces it.", "The wide end of the more than sign faces it."),
        ("en", "7,962,624, or 25%", "7962624, or 25 per cent"),
        ("en", "0.5 × 4 is 60/30", "0.5 times four is 60 over 30"),
        ("en", "What is 5*6 - 2?", "What is five times six take away two?"),
        ("en", "Make 7\nTap a square.", "Make 7. Tap a square."),
        ("es", "6 − 2 = 4", "seis menos dos es igual a cuatro"),
        ("es", "rojo > azul", "rojo es mayor que azul"),
        ("es", "6 ÷ 3 y 2 × 1", "seis entre tres y dos por uno"),
        ("es", "Queda 1 manera de 7\xa0962\xa0624.", "Queda 1 manera de 7962624."),
        ("fr", "6 − 2 = 4", "six moins deux égale quatre"),
        ("fr", "rouge < bleu", "rouge est plus petit que bleu"),
        ("fr", "0,25 × 4\xa0!", "0,25 fois quatre !"),
    ],
)
def test_maths_is_said_as_a_teacher_says_it(code, written, said):
    with words.speaking(code):
        assert as_spoken(written) == said


@pytest.mark.parametrize("code", words.codes())
def test_no_symbol_is_left_in_a_lesson_or_an_explanation(code):
    lessons = [one for one in catalogues.read("es" if code == "en" else code, words.LESSONS) if one.id]
    markup = re.compile(r"\]\(.*?\.ipynb|[*#]")  # which is not on the screen
    texts = [markup.sub("", one.id if code == "en" else one.string) for one in lessons]
    with words.speaking(code):
        texts += [step.text for number in range(1, 97, 5) for step in dcode.explain(number)]
        said = as_spoken("\n".join(texts))
    assert len(texts) > 600 and not re.findall(f".{{0,30}}{SYMBOLS.pattern}.{{0,30}}", said)
    assert code == "en" or not set(english_in(said)) - {"all"}  # from Jupyter's "Run All Cells"
