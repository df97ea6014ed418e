"""Choosing a language, and what happens to sentences and numbers in it."""

import os
import shutil
import subprocess
import sys
from fractions import Fraction

import pytest

from dcode import BadInput, words
from dcode.files.bundled import PACKAGE
from dcode.words import numeral, say, share, speaking


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("es", "es"),
        (" ES ", "es"),
        ("es_MX.UTF-8", "es"),
        ("Espanol", "es"),
        ("French", "fr"),
        ("Inglés", "en"),
    ],
)
def test_a_language_goes_by_many_names(name, code):
    assert words.language_named(name) == code


@pytest.mark.parametrize("name", ["", "de", "Klingon", "../es", "-"])
def test_an_unknown_language_is_refused(name):
    with pytest.raises(BadInput, match="Choose en, es or fr"):
        words.language_named(name)


def test_a_block_comes_before_the_pupil_who_comes_before_the_default(monkeypatch):
    monkeypatch.setenv("DCODE_LANGUAGE", "es")
    assert words.current() == "es"
    words.use("fr")
    with speaking("en"):
        assert words.current() == "en"
    assert words.current() == "fr"
    words.use("de")
    assert words.current() == "es"


def test_an_unknown_default_warns_and_gives_english(monkeypatch):
    monkeypatch.setenv("DCODE_LANGUAGE", "Elvish")
    with pytest.warns(UserWarning, match="no language called 'Elvish'"):
        assert words.current() == "en"


def test_numbers_follow_the_language(language):
    assert [numeral(7962624), numeral(0.25), share(Fraction(1, 8), 1)] == [
        "7\xa0962\xa0624",
        "0,25",
        "12,5\xa0%",
    ]
    assert say("{ways:,}, {part:.2f}", ways=5184, part=0.25) == "5\xa0184, 0,25"


def test_a_gap_falls_back_to_english_and_a_name_stays_as_typed(language):
    assert say("No catalogue has {this}.", this="1,000.5 {x}") == "No catalogue has 1,000.5 {x}."
    assert say("") == ""


def test_english_loads_no_catalogue_and_no_other_language():
    code = "import dcode, sys; from dcode.words import catalogue; dcode.explain(8); "
    code += "print(catalogue.cache_info().currsize, *sys.modules)"
    size, *loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert size == "0" and not [name for name in loaded if name.startswith(("babel", "dcode.language.es"))]


BEGUN_PHRASEBOOK = """
from dcode.language.english.naming_en import FORMS
from dcode.language.phrasebook import Phrasebook
from dcode.phrases import listed

def phrasebook():
    return Phrasebook({"use only": "Nur {signs}."}, FORMS, listed, (20, 28))
"""


@pytest.mark.slow
def test_a_language_is_added_with_no_change_outside_its_folder(tmp_path):
    for folder in ("dcode", "data", "notebooks", "tools"):
        shutil.copytree(
            PACKAGE.parent / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__")
        )

    def run(*arguments):
        env = os.environ | {
            "PYTHONPATH": str(tmp_path),
            "DCODE_HOME": str(tmp_path / "home"),
            "PYTHONUTF8": "1",
        }
        done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, env=env, capture_output=True)
        return (done.stdout + done.stderr).decode()

    assert "de/lessons.po: Missing: 'First dice'" in run("tools/catalogues.py", "--new", "de")
    german = tmp_path / "dcode" / "language" / "de"
    catalogue = (german / "interface.po").read_text(encoding="utf-8")
    begun = catalogue.replace(
        'msgid "Who is playing?"\nmsgstr ""', 'msgid "Who is playing?"\nmsgstr "Wer spielt?"'
    )
    (german / "interface.po").write_text(begun, encoding="utf-8")
    (german / "reasons_de.py").write_text(BEGUN_PHRASEBOOK)
    run("tools/catalogues.py")

    explained = run("-m", "dcode", "explain", "8", "--language", "de")
    assert "Nur + or −. No die is 1." in explained  # what is not there yet falls back
    picker = "from dcode import lesson; who = lesson.who(); who.speak('de'); print(who._label)"
    assert run("-c", picker).strip() == "Wer spielt?"
