"""Pupils of one class, each in their own language."""

import html
import re
from contextlib import closing
from itertools import product

import pytest

from dcode.classroom.class_list import Pupil
from dcode.classroom.leading import launching
from dcode.classroom.leading.lead_desk import LeadDesk
from dcode.classroom.leading.pupil_languages import PupilLanguages
from dcode.classroom.leading.roster import Roster
from dcode.classroom.lessons import course, overlay
from dcode.files import progress
from dcode.files.records import file_name
from tests.classroom.leading.test_led_link import start
from tests.support.english import english_in
from tools.class_link import LESSON, arrive, connect, open_lesson, orders, say_who, widgets
from tools.harness import wait_until

ADA, BEN, CY, DI = "Ada Sample", "Ben Sample", "Cy Sample", "Di Sample"
CLASS = Roster([Pupil(ADA, 1, "es"), Pupil(BEN), Pupil(CY, 1, "en"), Pupil(DI, 1, "one that has gone")])


def test_a_choice_comes_before_the_list_and_the_list_before_the_default(home, monkeypatch):
    languages = PupilLanguages(home, "fr")
    names = [ADA, BEN, CY, DI, "Ada S & Ben S", "Ada S & Cy S", ""]
    assert [languages.of(name, CLASS) for name in names] == ["es", "fr", "en", "fr", "es", "fr", "fr"]
    assert not list(home.glob("*"))

    languages.choose(ADA, "en")
    monkeypatch.setenv("DCODE_PUPIL", ADA)
    assert languages.of(ADA, CLASS) == progress.preferences().language == "en"
    progress.prefer(language="fr")
    assert languages.of(ADA, CLASS) == "fr"


@pytest.mark.parametrize("text", ["{", '{"format": "dcode-progress", "version": 999}'])
def test_a_file_that_cannot_be_read_is_left_alone_and_a_choice_still_holds(home, text):
    (path := home / file_name(ADA)).write_text(text)
    languages = PupilLanguages(home, "")
    assert languages.of(ADA, CLASS) == "es" and path.read_text() == text
    languages.choose(ADA, "fr")
    assert languages.of(ADA, CLASS) == "fr"
    assert text in [file.read_text() for file in home.iterdir() if file.is_file()]


def seen(reply):
    """A page's language, and its words. Those that its scripts are given are left out."""
    page = re.sub(r"(?s)<(script|style|svg)\b.*?</\1>|<[^>]+>", " ", reply.text)
    return re.search(r'<html lang="(\w+)', reply.text)[1], html.unescape(page)


@pytest.mark.slow
def test_every_page_is_in_its_pupils_language_which_stays_with_them(home):
    desk = LeadDesk()
    desk.paste(f"name,language\n{ADA},Spanish\n{BEN},")
    led = start(desk, list="new", language="fr")
    try:
        tablet, other = arrive(led), arrive(led)

        def get(path, web=tablet):
            return seen(web.get(led.url + path, timeout=120))

        def pick(language, name):
            form = {"language": language, "name": name, "next": "/lessons/", "_xsrf": tablet.cookies["_xsrf"]}
            return seen(tablet.post(f"{led.url}/language", form, timeout=120))[0]

        for path, code in product(("/login?", "/name?", "/name?pair=1&"), ("es", "fr")):
            language, text = get(f"{path}language={code}", other)
            assert language == code and not english_in(text)
        assert get("/name?language=xx")[0] == get("/screen")[0] == "fr"
        assert "Rejoins ta classe" in get(led.link["projector"].removeprefix(led.url))[1]

        say_who(led, tablet, pupil="Ada S")
        for path in ("/lessons/", "/nowhere", f"/lessons/{LESSON}"):
            language, text = get(path)
            assert language == "es" and not english_in(text), path
        assert not (home / file_name(ADA)).exists()
        refusal = seen(say_who(led, other, pupil="Ada S"))[1]
        assert "Ada S a déjà rejoint" in refusal

        assert [pick("en", BEN), pick("xx", ADA), pick("en", ADA), pick("es", ADA)] == [
            "es",
            "es",
            "en",
            "es",
        ]
        older = next(one for one in course.lessons() if not overlay.is_translated(one))
        language, text = seen(page := open_lesson(led, tablet, older.notebook))
        assert language == "en" and older.title in text and "Not you?" in text
        with closing(connect(led, tablet, page.text)[0]) as link:
            assert {one["_words"]["language"] for one in widgets(link).values() if "_words" in one} == {"en"}
        assert get("/still")[0] == "es" and get("/name")[0] == "fr"

        get("/name?language=en")
        say_who(led, tablet, pupil="Ben S")
        assert get("/lessons/")[0] == "en" and get("/name")[0] == "fr"
        say_who(led, tablet, pupil="Ada S")
        assert get("/lessons/")[0] == "es"
        say_who(led, third := arrive(led), pupil="Ben S")
        assert get("/lessons/", third)[0] == "en"

        assert not orders(led, tablet)["aloud"]
        led.leader.read_aloud(True)
        wait_until(lambda: orders(led, tablet)["aloud"], "the order to read aloud")
    finally:
        led.leader._server.terminate()
        wait_until(lambda: not launching.running(home), "the link to end")
