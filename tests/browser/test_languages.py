"""Lessons in Spanish and French, and read aloud, as a pupil meets them in JupyterLab."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import dcode
from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons import course, overlay
from dcode.words import say
from tests.browser.test_table import play_to_the_end
from tests.support.english import english_in

TABLET = {"width": 1024, "height": 768}
VOICES = Path(__file__).with_name("stand_in_voices.js")
# All that can be seen or heard on this screen, but for Jupyter's own menus and the keys' names.
EVERY_WORD = """() => {
    const seen = node => node.checkVisibility({visibilityProperty: true});
    const within = (node, kinds) => [...node.querySelectorAll(kinds)];
    const parts = within(document, '.jp-NotebookPanel :is(.jp-Notebook, .dc-outpost)').filter(seen);
    const ours = parts.flatMap(part => within(part, ':is(.dcode, .dc-outpost, .jp-RenderedMarkdown) *'));
    const names = ours.filter(seen).flatMap(node =>
        ['aria-label', 'title', 'placeholder', 'alt'].map(name => node.getAttribute(name) ?? ''));
    const drawn = ours.filter(node => node.matches('text') && seen(node)).map(node => node.textContent);
    return [...parts.map(part => part.innerText), ...names, ...drawn].join(' ');
}"""


@pytest.fixture(scope="module")
def server(chromium, harness, tmp_path_factory):
    top = tmp_path_factory.mktemp("languages")
    with harness.dcode_server("lab", top / "lessons", env={"DCODE_HOME": str(top)}) as server:
        yield server


@pytest.fixture
def visit(server, new_page, harness):
    pages = []

    def visit(number, name, voices=""):
        page = new_page(**TABLET, reduced_motion=True)
        page.add_init_script(voices + VOICES.read_text(encoding="utf-8"))
        page.goto(f"{server.url}/doc/tree/{course.lesson(number).notebook}?token={server.token}&reset")
        harness.wait_until_started(page)
        page.locator(".dc-dots button").first.click()
        picker = page.locator(".jp-Notebook .dcode-names")
        if not picker.locator("input.dc-input").count():
            picker.locator("[data-key=toggle]").click()
        picker.locator("input.dc-input").fill(name)
        page.keyboard.press("Enter")
        expect(picker.locator(".nm-who")).to_contain_text(name)
        page.evaluate("heard.length = 0")  # the pupil before may have had everything read
        pages.append(page)
        return page

    yield visit
    for page in pages:
        page.evaluate(f"{harness.NOTEBOOK}.sessionContext.shutdown()")


def heard(page):
    return [one["text"] for one in page.evaluate("heard")]


def expect_no_english(page):
    shown, spoken = page.evaluate(EVERY_WORD), " ".join(heard(page))
    said = f"{shown} {spoken}"
    assert "¶" not in spoken
    assert not english_in(said), [
        re.findall(rf"(?i).{{0,30}}\b{w}\b.{{0,30}}", said) for w in english_in(said)
    ]


def settle(widget):
    expect(widget).not_to_have_attribute("data-waiting", "")


def play_the_card(page, board, card, harness):
    board.get_by_role("button", name=say("Hint"), exact=True).click()
    settle(board)
    expect_no_english(page)
    harness.solve_by_keyboard(board, card, check=say("Check"))


def answer(page, box):
    if (help := box.locator("[data-key=help]")).count():
        help.click()
    if (choices := box.locator(".ask-choices button")).count():
        choices.first.click()
    else:
        box.locator("input, textarea").first.fill("3")
        page.keyboard.press("Enter")
    settle(box)


@pytest.mark.parametrize("code", words.codes()[1:])
def test_lesson_01_and_a_treasure_game_hold_no_english(code, visit, harness, axe):
    words.use(code)
    page = visit("01", f"Sample {code}")
    page.locator(".dcode-names select").select_option(code)
    expect(page.get_by_role("heading", name=overlay.told("First dice"))).to_be_visible()
    page.get_by_role("button", name=say("Read to me")).click()
    harness.wait_until(lambda: heard(page), "the screen to be read")
    axe(page, ".dcode-names")
    cells = notebooks.bundled_notebook(course.lesson("01").notebook)["cells"]
    cards = [
        dcode.Card.parse(text)
        for c in cells
        for text in re.findall(r'\ndcode.play\("(.*?)"', notebooks.source(c))
    ]
    for name in harness.each_screen(page):
        assert not harness.overflow(page), name
        if (board := page.locator(".dcode-board:visible")).count():
            play_the_card(page, board, cards.pop(0), harness)
        for box in page.locator(".dcode:visible:not(.dcode-board, .dcode-names)").all():
            answer(page, box)
        expect_no_english(page)
    assert not cards
    assert {one["voice"] for one in page.evaluate("heard")} == {f"Local {code}-{code.upper()}"}
    page.evaluate(f"{harness.NOTEBOOK}.sessionContext.shutdown()")

    # The next lesson knows the pupil, and their language.
    for lesson in (one for one in course.lessons() if overlay.is_translated(one) and one.number != "01"):
        harness.show_only(page, lesson.notebook)
        expect(page.get_by_role("heading", name=overlay.told(lesson.title), exact=True)).to_be_visible()
        harness.wait_until_started(page)
        played = lesson.number != "10"
        for name in harness.each_screen(page):
            assert not harness.overflow(page), (lesson.number, name)
            expect_no_english(page)
            if not played and (table := page.locator(".dcode-table:visible")).count():
                play_to_the_end(table, lambda control: control.click())
                table.get_by_role("button", name=say("Log"), exact=True).click()
                assert table.locator(".tt-log li").count() > 10
                expect_no_english(page)
                played = True
        assert played
        page.evaluate(f"{harness.NOTEBOOK}.sessionContext.shutdown()")

    older = course.lesson("18")
    harness.show_only(page, older.notebook)
    expect(page.get_by_role("heading", name=older.title, exact=True)).to_be_visible()
    harness.wait_until_started(page)
    expect(page.locator(".dcode:visible").first).to_contain_text("Playing as")
    expect(page.locator(f".dcode[lang={code}]:visible")).to_have_count(0)


def test_a_screen_and_a_card_are_read_aloud_by_a_voice_on_the_device(visit):
    page = visit("01", "Sample listener")
    page.get_by_role("button", name="More or less").click()
    assert not heard(page)
    page.get_by_role("button", name="Read this screen aloud").click()
    page.wait_for_function("heard.length >= 5")
    assert heard(page)[:2] == ["More or less.", "six is more than three says that 6 is more than 3."]
    assert "red is less than blue" in " ".join(heard(page))

    page.get_by_role("button", name="Which die is more?").click()
    page.evaluate("heard.length = 0; window.slowVoice = true")
    page.locator(".dcode-board:visible").get_by_role("button", name="Read the card aloud").dblclick()
    lit = []
    while page.locator("[data-reading]").count():
        lit.append(page.locator("[data-being-read]").first.bounding_box())
        page.evaluate("finishUtterance()")
    assert (
        len({str(box) for box in lit}) == len(lit) >= 3
        and "red is more than blue" in heard(page)[-2:][0].lower() + heard(page)[-1].lower()
    )
    expect(page.locator("[data-being-read]")).to_have_count(0)
    assert {one["voice"] for one in page.evaluate("heard")} == {"Local en-GB"}


def test_with_only_a_voice_that_is_online_it_says_so_once_and_hides_the_buttons(visit, harness):
    page = visit(
        "01", "Sample reader", "window.voices = [{name: 'Online', lang: 'en-GB', localService: false}];"
    )
    expect(page.get_by_text("This device has no voice for English")).to_be_visible()
    expect(page.locator(".dc-speaker:visible, [data-key=aloud]")).to_have_count(0)
    page.reload()
    harness.wait_until_started(page)
    page.wait_for_timeout(1600)
    expect(page.get_by_text("This device has no voice for English")).to_be_hidden()
