"""Working copies and the site, in another language."""

import json
import re
import zipfile
from urllib.parse import urljoin, urlsplit

import nbformat
import pytest

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons import copies, course, overlay, own_lessons, stills
from dcode.classroom.routes import pyodide, site, site_pages
from dcode.cli import main
from dcode.ui import LIVE_VIEW

FIRST, SECOND, OLDER = "01-first-dice.ipynb", "02-step-by-step.ipynb", course.lesson(12).notebook


@pytest.fixture
def no_pictures(monkeypatch):
    monkeypatch.setattr(stills, "draw", lambda *_: None)


def prose(notebook):
    return [notebooks.source(cell) for cell in notebook["cells"] if cell["cell_type"] == "markdown"]


def is_in(language, path):
    with words.speaking(language):
        told = overlay.told_notebook(notebooks.for_pupils(notebooks.bundled_notebook(path.name)))
    return prose(nbformat.read(path, 4)) == prose(told)


@pytest.mark.slow
def test_a_teachers_copy_has_spanish_words_and_pictures_but_english_notes_and_guides(tmp_path):
    assert main(["lessons", str(tmp_path), "--teacher", "--language", "español"]) == 0
    english = copies.teachers_files()
    translated = {one.notebook for one in course.our_lessons() if overlay.is_translated(one)}
    assert {name for name, data in english.items() if (tmp_path / name).read_bytes() != data} == translated
    for name in translated:
        nbformat.validate(nbformat.read(tmp_path / name, 4))
        cells = json.loads((tmp_path / name).read_bytes())["cells"]
        for cell, was in zip(cells, json.loads(english[name])["cells"], strict=True):
            if "teacher" in notebooks.tags(was):
                assert cell == was
            elif cell["cell_type"] == "code":
                assert cell["source"] == was["source"] and len(cell["outputs"]) == len(was["outputs"])
    first = (tmp_path / FIRST).read_text(encoding="utf-8")
    assert "¿Quién juega?" in first and LIVE_VIEW not in first


def test_a_copy_keeps_its_language_until_told_otherwise_and_never_loses_an_edit(tmp_path, no_pictures):
    copies.write_copy(tmp_path)
    edited = (tmp_path / SECOND).read_bytes().replace(b"dcode.walk(alone)", b"mine")
    (tmp_path / SECOND).write_bytes(edited)
    assert copies.write_copy(tmp_path, language="fr").kept == [SECOND]
    assert (
        is_in("fr", tmp_path / FIRST) and not is_in("en", tmp_path / FIRST) and is_in("en", tmp_path / OLDER)
    )
    assert copies.write_copy(tmp_path).updated == [] and copies.language_of(tmp_path) == "fr"
    assert (tmp_path / SECOND).read_bytes() == edited

    (tmp_path / SECOND).write_bytes(copies.originals(tmp_path)[SECOND])  # as "Restore this lesson" does
    assert is_in("fr", tmp_path / SECOND)
    assert copies.write_copy(tmp_path, language="en").kept == []
    assert all((tmp_path / name).read_bytes() == data for name, data in copies.pupils_files().items())


def test_the_desk_takes_no_translated_lesson_for_the_teachers_own_until_it_is_edited(tmp_path, no_pictures):
    copies.write_copy(tmp_path, teacher=True, language="es")
    assert own_lessons.in_folder(tmp_path) == []
    path = tmp_path / SECOND
    path.write_bytes(path.read_bytes().replace(b"dcode.walk(alone)", b"mine"))
    assert [found for found, _ in own_lessons.in_folder(tmp_path)] == [path]
    edited = json.loads(path.read_bytes())
    assert "Empezar" in prose(edited)[0] and "Empezar" not in prose(notebooks.without_start_line(edited))[0]


def test_the_flag_beats_the_variable_which_beats_the_copy(tmp_path, monkeypatch, no_pictures):
    main(["--language", "fr", "lessons", str(tmp_path)])
    assert copies.language_of(tmp_path) == "fr"
    monkeypatch.setenv("DCODE_LANGUAGE", "es_MX.UTF-8")
    main(["lessons", str(tmp_path)])
    assert copies.language_of(tmp_path) == "es"
    main(["lessons", str(tmp_path), "--language=en"])
    assert copies.language_of(tmp_path) == "en"


def test_an_unknown_language_stops_only_the_commands_that_speak_one(tmp_path, monkeypatch, capsys):
    with pytest.raises(SystemExit):
        main(["--language", "klingon"])
    assert "dcode lab: error: argument --language: There is no language" in capsys.readouterr().err
    monkeypatch.setenv("DCODE_LANGUAGE", "klingon")
    assert main(["lessons", str(tmp_path)]) == 2 and not list(tmp_path.iterdir())
    assert capsys.readouterr().err.startswith("DCODE_LANGUAGE: There is no language")
    assert main(["solve", "1"]) == 0


def test_pictures_that_cannot_be_drawn_are_left_out(capsys):
    lesson = notebooks.new_notebook([notebooks.folded("1 / 0")])
    stills.draw({"broken": lesson}, "es")
    assert lesson["cells"][0]["outputs"] == [] and "could not be drawn" in capsys.readouterr().err


@pytest.mark.parametrize("usual", ["en", "fr"])
def test_every_link_on_the_site_leads_somewhere_in_its_own_language(
    tmp_path, monkeypatch, no_pictures, usual
):
    stand_ins = {
        name: thing._replace(make=lambda _: words.current().encode())
        for name, thing in site_pages.FOR_PUPILS.items()
    }
    monkeypatch.setattr(site_pages, "FOR_PUPILS", stand_ins)
    site.write_pages(tmp_path, "lessons-0", course.lesson(3), usual)
    site.write(tmp_path / "lite/lab/index.html", "")
    for path in [*tmp_path.glob("index.html"), *tmp_path.glob("??/index.html"), *tmp_path.glob("**/read/*")]:
        address, html = path.relative_to(tmp_path).as_posix(), path.read_text(encoding="utf-8")
        language = address[:2] if address[2] == "/" else usual
        older = path.name[:2].isdigit() and not overlay.is_translated(course.lesson(path.name[:2]))
        assert f'<html lang="{"en" if older else language}' in html
        for link in re.findall(r'<a [^>]*href="(?!https?:)([^"]+)"', html):
            target = tmp_path / urlsplit(urljoin(f"/top/{address}", link)).path.removeprefix("/top/")
            assert target.is_file(), (address, link)
            assert target.suffix != ".pdf" or target.read_text() == language


def test_the_browsers_wheel_has_the_default_and_the_catalogues_but_not_their_sources(tmp_path):
    pyodide.write_our_wheel(tmp_path, language="fr")
    wheel = zipfile.ZipFile(next(tmp_path.glob("*.whl")))
    assert {"dcode/language/es/lessons.mo", "dcode/language/fr/__init__.py"} <= set(wheel.namelist())
    assert not [name for name in wheel.namelist() if name.endswith((".po", "glossary.md"))]
    assert b'"DCODE_LANGUAGE", "fr"' in wheel.read("dcode/startup.py")
