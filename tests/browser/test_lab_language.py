"""A pupil's language is laid over a working copy that was written in another."""

import json

from playwright.sync_api import expect

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons import overlay
from tools.misuse import cells_now, tool

NAME = "00-start-here.ipynb"
KEPT = {"version": 1, "usual": "es", "last": "en", "chosen": "es"}


def title_in(language):
    with words.speaking(language):
        told = overlay.told_notebook(notebooks.bundled_notebook(NAME))
    return notebooks.source(told["cells"][0]).splitlines()[0].removeprefix("# ")


def test_a_spanish_copy_is_shown_in_french_and_stays_spanish(chromium, harness, new_page, tmp_path):
    folder, env = tmp_path / "lecciones", {"DCODE_HOME": str(tmp_path / "home")}
    assert len({title_in(code) for code in words.codes()}) == len(words.codes())
    with harness.dcode_server("lab", folder, "--language", "es", env=env) as server:
        page = new_page(width=1024, height=768)
        page.goto(f"{server.url}/doc/tree/{NAME}?token={server.token}")
        harness.wait_until_started(page)
        title = page.locator(".jp-NotebookPanel:visible h1")
        expect(title).to_contain_text(title_in("es"))
        expect(tool(page, "start")).to_have_text("Empezar")
        written = cells_now(page)
        page.evaluate(f"{harness.NOTEBOOK}.context.save()")

        page.locator(".nm-chip select").select_option("fr")
        expect(title).to_contain_text(title_in("fr"))
        expect(page.locator(".jp-MarkdownCell").first).to_have_attribute("lang", "fr")
        expect(tool(page, "start")).to_have_text("Démarrer")
        expect(page.locator(".dc-dots button").first).to_have_attribute(
            "title", f"Écran 1 sur {page.locator('.dc-dots button').count()}: {title_in('fr')}"
        )
        assert cells_now(page) == written and not page.evaluate(f"{harness.NOTEBOOK}.model.dirty")
        assert title_in("es") in notebooks.source(json.loads((folder / NAME).read_bytes())["cells"][0])

        # Whatever the browser remembers, the next lesson's Python has the last word.
        harness.turn_to(link := page.locator('.jp-MarkdownCell a[href*="01-first-dice"]').first)
        page.evaluate("kept => localStorage.setItem('dcode-language', kept)", json.dumps(KEPT))
        link.click()
        page.wait_for_url("**/01-first-dice.ipynb")
        harness.wait_until_started(page)
        expect(tool(page, "start")).to_have_text("Démarrer")
        assert json.loads(page.evaluate("localStorage.getItem('dcode-language')")) == KEPT | {"last": "fr"}
        expect(page.locator(".dc-lab-notice")).to_have_count(0)
