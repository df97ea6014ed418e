"""Every translation is there, up to date and compiled, and keeps its numbers and placeholders."""

import ast
import re
from functools import cache

import pytest
from babel.messages import Catalog, Message

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons import course, overlay
from dcode.files.bundled import PACKAGE
from tests.support.english import english_in
from tools import catalogues

OTHERS = words.codes()[1:]
EVERY = [(code, name) for code in OTHERS for name in words.CATALOGUES]
template, read = cache(catalogues.template), cache(catalogues.read)


def test_spanish_and_french_are_there():
    assert {"en": "English", "es": "Español", "fr": "Français"}.items() <= words.languages().items()


@pytest.mark.parametrize(("code", "name"), EVERY)
def test_nothing_is_missing_outdated_or_changed(code, name):
    assert len(template(name)) > 500
    assert not [*catalogues.problems(read(code, name), template(name))], "Run tools/catalogues.py"
    compiled = catalogues.path_of(code, name).with_suffix(".mo").read_bytes()
    assert compiled == catalogues.compiled(read(code, name)), "Run tools/catalogues.py"
    assert "not yet checked by a native speaker" in read(code, name).header_comment


@pytest.mark.parametrize(
    ("english", "said", "fault"),
    [
        ("{ways:,} ways", "{ways:,} façons", ""),
        ("{ways:,} ways", "{ways} façons", "placeholder"),
        ("Hello, {name}", "Hola, {nombre}", "placeholder"),
        ("Hello", "Hola }", "placeholder"),
        (("One way", "{count} ways"), ("{count} façon", "{count} façons"), ""),
        (("One way", "{count} ways"), ("Une façon", "Des façons"), "placeholder"),
        ("7,962,624 and 0.25", "7\xa0962\xa0624 y 0,25", ""),
        ("2, 5 and 6", "2, 5 y 7", "number"),
        ("5 and 5", "5", "number"),
        ("0.25", "25", "number"),
        ("6 − 2", "6 + 2", "sign"),
        ("6 > 2", "6 < 2", "sign"),
        ("A1 is red", "B1 es rojo", "square"),
        ("[Next](02-step.ipynb)", "[Siguiente](02-paso.ipynb)", "link"),
    ],
)
def test_a_changed_number_or_placeholder_is_caught(english, said, fault):
    found = catalogues.fault_in(Message(english, said))
    assert fault in found and bool(found) == bool(fault)


def test_changed_english_makes_a_translation_outdated_and_it_is_not_shown():
    spanish, english = Catalog("es", fuzzy=False), Catalog()
    spanish.add("Can you make 11?", "¿Puedes conseguir 11?")
    english.add("Can you make 12?")
    english.add("Press Check.")
    assert len([*catalogues.problems(spanish, english)]) == 3
    spanish.update(english)
    assert [*catalogues.problems(spanish, english)] == [
        "Outdated: 'Can you make 12?'",
        "Missing: 'Press Check.'",
    ]
    assert b"conseguir" not in catalogues.compiled(spanish)


def test_every_sentence_in_the_code_reaches_the_catalogue():
    """An f-string, or a call that Babel overlooks, would stay in English unseen."""
    known = {
        text for one in template(words.INTERFACE) for text in ([one.id] if not one.pluralizable else one.id)
    }
    seen = 0
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", ""))
            if name in catalogues.KEYWORDS and node.args:
                message = node.args[name == "say_as"]
                literals = [part for part in ast.walk(message) if isinstance(part, ast.JoinedStr)]
                assert not literals, f"{path}, line {node.lineno}"
                for part in (message.body, message.orelse) if isinstance(message, ast.IfExp) else [message]:
                    if isinstance(part, ast.Constant):
                        assert part.value in known, f"{path}, line {node.lineno}"
                        seen += 1
    assert seen > 500


def test_the_lessons_up_to_age_eleven_are_wholly_translated(language):
    translated = [lesson for lesson in course.our_lessons() if overlay.is_translated(lesson)]
    assert [int(lesson.number) for lesson in translated] == [0, 1, 2, 3, 4, 5, 6, 7, 10, 11]
    for lesson in translated:
        source = notebooks.bundled_notebook(lesson.notebook)
        for before, cell in zip(source["cells"], overlay.told_notebook(source)["cells"], strict=True):
            if cell["cell_type"] == "code" or "teacher" in notebooks.tags(cell):
                assert cell == before
            else:  # Jupyter's own menus are in English
                prose = re.sub(r"\]\([^ )]+|\*Run.*?\*", "", notebooks.source(cell))
                assert cell["id"] == before["id"] and not english_in(prose), prose
        told = overlay.told_lesson(lesson)
        for ours, asked in zip(lesson.exercises, told.exercises, strict=True):
            assert len(set(asked.choices)) == len(ours.choices)
            if ours.choices:
                assert asked.choices.index(asked.answer) == ours.choices.index(ours.answer)
            said = [asked.question, asked.choices, asked.hints, asked.worked, asked.starters]
            assert not english_in([said, [slip.feedback for slip in asked.slips]])


def test_a_cell_that_has_been_reworded_is_shown_as_it_stands(language):
    assert overlay.told_cell("## Two clues") != "## Two clues"
    assert overlay.told_cell("## Two good clues") == "## Two good clues"
