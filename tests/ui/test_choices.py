"""The language and the reading aloud that a pupil chooses beside their name."""

import json
import re
import shutil
from pathlib import Path

import pytest

from dcode import lesson, words
from dcode.files import progress, records
from dcode.files.bundled import PACKAGE
from dcode.ui import scripts
from dcode.ui.base import Widget, gesture
from dcode.words import say

SAMPLE = Path(__file__).parent.parent / "samples" / "progress-2-preferences.json"
FIRST, SECOND = "Sample Pupil 1", "Sample Pupil 2"


@pytest.fixture
def who(tmp_path, monkeypatch):
    monkeypatch.setenv("DCODE_HOME", str(tmp_path))
    picker = lesson.who()
    yield picker
    picker.close()


def test_each_pupil_has_their_own_choices_and_they_are_remembered(who, monkeypatch):
    who.choose(FIRST)
    who.speak("es")
    who.read_aloud(True)
    assert (who._words["not_you"], who._label, who.state["aloud"]) == ("¿No eres tú?", "¿Quién juega?", True)
    who.choose(SECOND)
    assert (who._words["language"], who.state["aloud"]) == ("en", False)
    who.choose(FIRST)

    monkeypatch.setattr(progress, "_sessions", {})  # a new kernel
    monkeypatch.setenv("DCODE_LANGUAGE", "fr")
    words.use("")
    assert lesson.who()._words["language"] == "es"
    who.choose(SECOND)
    assert who._words["language"] == "fr"


def test_a_language_picked_before_the_name_goes_with_the_name_and_no_further(who):
    who.speak("fr")
    who.choose(FIRST)
    assert progress.preferences().language == "fr"
    who.leave()
    assert words.current() == "en"


def test_a_lesson_that_is_only_in_english_offers_no_language_and_keeps_the_pupils(who, monkeypatch):
    who.speak("es")
    assert who.state["languages"] == words.languages()
    monkeypatch.setenv("DCODE_LESSON_LANGUAGE", "en")
    older = lesson.who()
    assert (older._label, older.state["languages"]) == ("Who is playing?", None)
    assert progress.preferences().language == "es"


def test_an_unknown_language_is_refused_and_nothing_changes(who):
    who._receive({"gesture": "speak", "arguments": {"language": "xx"}})
    assert "no language called 'xx'" in who.problem and progress.preferences() == ("", False)


@pytest.mark.parametrize(("stored", "code"), [("fr", "fr"), ("de", "en"), (["es"], "en"), (None, "en")])
def test_saved_choices_open_even_for_a_language_that_is_not_here(who, tmp_path, stored, code):
    path = Path(shutil.copy(SAMPLE, tmp_path / records.file_name(FIRST)))
    saved = json.loads(path.read_bytes())
    assert saved["screens"]["preference language"]["value"] == "fr"
    saved["screens"]["preference language"]["value"] = stored
    path.write_text(json.dumps(saved))
    who.choose(FIRST)
    assert (words.current(), who.state["aloud"]) == (code, True)


def test_a_widget_that_is_not_translated_keeps_wholly_to_english(who):
    class Older(Widget):
        script, label = "ui/kit/figure.js", "Who is playing?"

        def __init__(self):
            self.said = [say(self.label)]
            super().__init__()
            progress.watch(self.speak)

        @gesture
        def speak(self):
            self.said.append(say(self.label))

    who.speak("es")
    older = Older()
    older._receive({"gesture": "speak"})
    who.choose(FIRST)
    assert older.said == ["Who is playing?"] * 3 and older._words["language"] == "en"
    assert words.current() == "es"


def modules_of(entry):
    needed = scripts._IMPORT.findall(entry.read_text(encoding="utf-8"))
    return {entry}.union(*(modules_of((entry.parent / name).resolve()) for _, name in needed))


def test_the_scripts_that_pupils_meet_hold_no_words():
    entries = ["ui/names/names.js", "ui/kit/figure.js", "ui/screens/screens.js", "island/widgets/table.js"]
    folders = ["dice", "classroom/lessons", "classroom/routes/templates"]
    paths = {path for folder in folders for path in (PACKAGE / folder).rglob("*.js")}
    paths = {path for path in paths if path.name != "projector.js"}  # the teacher's
    paths = paths.union(*(modules_of(PACKAGE / entry) for entry in entries))
    assert len(paths) > 50
    browsers_own = {
        "Enter",
        "Escape",
        "Delete",
        "Backspace",
        "Home",
        "End",
        "Tab",
        "Shift",
        "Control",
        "Files",
    }
    found = []
    for path in paths:
        code = re.sub(r"(?m)(?:^|\s)//.*|/\*[\s\S]*?\*/", "", path.read_text(encoding="utf-8"))
        for _, text in re.findall(r"""(["`'])((?:\\.|(?!\1).)*)\1""", code):
            if re.match(r"[A-Z][a-z]+(?:[ ,.!?’]|$)", text) and text not in browsers_own:
                found.append((path.name, text))
    assert not found
