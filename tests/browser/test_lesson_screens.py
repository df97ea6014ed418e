"""A lesson one screen at a time, in JupyterLab and on the class link."""

import pytest
from playwright.sync_api import expect

from dcode.classroom.lessons import course
from dcode.classroom.routes.lab_page import SCREENS_UP_TO_AGE
from dcode.files import progress
from tools.misuse import tool

TABLET = {"width": 1024, "height": 768}
FIRST, SECOND = "Sample Pupil 1", "Sample Pupil 2"


def expect_screen(page, name):
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_in_viewport()
    assert page.locator(".dc-dots [aria-current]:visible").get_attribute("aria-label").endswith(name)


def wait_until_kept(harness, home, name, index):
    def place():
        files = progress.read_folder(home, with_tries=True)[0]  # some of these play in the teacher's copy
        saved = [work for work in files.values() if work.name == name]
        return [work.screens.get("place 01-first-dice.ipynb", {}).get("index") for work in saved]

    harness.wait_until(lambda: place() == [index], "the place to be saved")


@pytest.fixture(scope="module")
def server(chromium, harness, tmp_path_factory):
    top = tmp_path_factory.mktemp("screens")
    with harness.dcode_server("lab", top / "lessons", "--teacher", env={"DCODE_HOME": str(top)}) as server:
        server.folder, server.home = top / "lessons", top
        yield server


def visit(page, server, number):
    page.goto(f"{server.url}/doc/tree/{course.lesson(number).notebook}?token={server.token}&reset")
    return page


def test_each_lesson_for_the_young_starts_by_itself_and_no_screen_scrolls(server, new_page, harness):
    page = visit(new_page(**TABLET, reduced_motion=True), server, "00")
    harness.wait_until_started(page)
    for lesson in (one for one in course.lessons() if one.ages <= SCREENS_UP_TO_AGE):
        harness.show_only(page, lesson.notebook)
        expect_screen(page, lesson.title)
        harness.wait_until_started(page)
        scrolling = {name: past for name in harness.each_screen(page) if (past := harness.overflow(page))}
        assert not scrolling, lesson.number
        page.evaluate(f"{harness.NOTEBOOK}.sessionContext.shutdown()")


def test_screens_in_jupyterlab_keep_each_pupils_place(server, new_page, harness, axe):
    page = visit(new_page(**TABLET), server, "01")
    harness.wait_until_started(page)
    expect(page.locator("p", has_text="to bring the pictures to life")).to_be_hidden()
    page.get_by_label("Your name or team name").fill(FIRST)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Next").dblclick()
    expect_screen(page, "Make 7")
    axe(page, ".dc-screens")

    answer = page.locator("p", has_text="There are six ways")
    expect(answer).to_be_hidden()
    page.get_by_role("button", name="Notes").click()
    expect(answer).to_be_in_viewport()
    page.keyboard.press("PageUp")
    page.keyboard.press("PageDown")
    expect_screen(page, "Make 7")
    expect(answer).to_be_hidden()
    for _ in range(3):
        page.keyboard.press("Shift+Enter")
    expect(page.locator(".jp-Cell.jp-mod-active")).to_be_visible()

    page.get_by_role("button", name="Screen 5 of").click()
    wait_until_kept(harness, server.home, FIRST, 4)
    page.reload()
    expect_screen(page, "Use it")
    harness.wait_until_started(page)
    for name, screen in ((SECOND, "First dice"), (FIRST, "Use it")):
        page.get_by_role("button", name="Not you?").click()
        page.get_by_label("Your name or team name").fill(name)
        page.keyboard.press("Enter")
        expect_screen(page, screen)

    tool(page, "screens").click()
    expect(page.locator(".dc-screens, [data-off-screen]")).to_have_count(0)
    expect(page.get_by_role("heading", name="Use it")).to_be_in_viewport()
    page.get_by_role("heading", name="Two clues").evaluate("heading => heading.scrollIntoView()")
    tool(page, "screens").click()
    expect_screen(page, "Two clues")


def test_a_lesson_with_changed_code_waits_to_be_started(server, new_page, harness):
    path = server.folder / course.lesson("12").notebook
    path.write_bytes(path.read_bytes().replace(b"lesson.who()", b"print(6 * 7)"))
    page = visit(new_page(), server, "12")
    expect(page.get_by_text("This lesson has been changed.")).to_be_visible()
    harness.wait_for_kernel(page)
    expect(page.locator("[data-started], .dcode, .dc-screens")).to_have_count(0)
    expect(tool(page, "screens")).to_have_text("One screen")


def test_on_the_link_a_pupils_place_follows_them_to_another_tablet(new_page, harness, tmp_path):
    with harness.dcode_server("serve", "--lesson", "01", "--progress", tmp_path) as served:

        def join(page, name):
            page.goto(f"{served.url}/name?token={served.token}")
            page.get_by_label("Who is playing?").fill(name)
            page.get_by_role("button", name="Go").click()
            page.goto(f"{served.url}/lessons/01-first-dice.ipynb")
            expect(page.locator("body")).to_have_attribute("data-alive", "")
            return page

        page = join(new_page(**TABLET, touch=True), FIRST)
        assert not [name for name in harness.each_screen(page) if harness.overflow(page)]
        page.get_by_role("button", name="Back").tap()
        wait_until_kept(harness, tmp_path, FIRST, page.locator(".dc-dots button").count() - 2)
        expect_screen(join(new_page(), FIRST), "How do you know?")
        expect_screen(join(page, SECOND), "First dice")
