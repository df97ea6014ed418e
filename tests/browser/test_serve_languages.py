"""A pupil's language on the class link, and reading aloud for the class."""

from pathlib import Path

from playwright.sync_api import expect

from dcode.classroom.leading import launching
from tests.support.english import english_in
from tools.class_link import LESSON

VOICES = Path(__file__).with_name("stand_in_voices.js")


def test_a_pupil_changes_language_mid_lesson_hears_it_and_takes_it_away(new_page, harness, axe, tmp_path):
    with harness.dcode_server("serve", "--lesson", 0, "--language", "es", "--progress", tmp_path) as server:
        page = new_page(width=360)
        page.add_init_script(path=VOICES)
        page.goto(f"{server.url}/?token={server.token}")
        page.get_by_label("¿Quién juega?").fill("Sample 1")
        page.get_by_role("button", name="¡Vamos!").click()
        page.get_by_role("button", name="Siguiente", exact=True).click()
        page.get_by_role("combobox", name="Idioma").select_option(label="Français")
        expect(page.locator("html[lang=fr] body[data-alive]")).to_be_attached()
        expect(page.locator(".dc-dots [aria-current]")).to_have_text("2")
        expect(page.locator(".dcode-names")).to_have_attribute("lang", "fr")
        assert page.url.endswith(LESSON) and not english_in(page.locator("body").inner_text())
        axe(page)

        [(_, notes)] = launching.running(tmp_path)
        notes.order(aloud=True)
        expect(page.locator("body")).to_have_attribute("data-aloud-for-class", "")
        page.wait_for_function("window.heard.length > 0")
        notes.order(aloud=False, paused=True)
        expect(page.get_by_role("heading", name="Lève les yeux")).to_be_visible()
        expect(page.locator("body[data-aloud-for-class]")).to_have_count(0)

        page.goto(f"{server.url}/name")
        expect(page.get_by_role("link", name="Español")).to_have_attribute("aria-current", "true")
