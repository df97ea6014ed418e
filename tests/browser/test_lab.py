"""`dcode lab`, and what a lesson looks like before it is run."""

import json
import urllib.error

import pytest
from playwright.sync_api import expect

from dcode.classroom.lessons import copies
from dcode.files import progress
from dcode.ui import LIVE_VIEW
from tools.misuse import expect_stray_keys_to_do_nothing, tool

START = '[data-jp-item-name="start"]'


def expect_still_pictures(page):
    picture = page.locator(".jp-OutputArea-output img[alt]").first
    expect(picture).to_be_visible()
    page.wait_for_function("picture => picture.naturalWidth > 0", arg=picture.element_handle())
    expect(page.locator("p", has_text="to bring the pictures to life")).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)
    expect(page.locator(".dcode")).to_have_count(0)


@pytest.mark.parametrize("trusted", [False, True])
def test_a_saved_lesson_shows_still_pictures_and_says_how_to_start(open_lesson, trusted):
    page = open_lesson("02", run=False, trusted=trusted)
    page.locator("p", has_text="to bring the pictures to life").dblclick()  # must not open the editor
    expect_still_pictures(page)


def test_a_lesson_starts_by_itself_and_is_saved_with_its_pictures(new_page, harness, tmp_path, home):
    folder, card = tmp_path / "Mes leçons", harness.first_card("00")
    with harness.dcode_server("lab", folder, env={"JUPYTER_TOKEN": ""}) as server:
        with pytest.raises(urllib.error.HTTPError, match="403"):
            harness.DIRECT.open(f"{server.url}/api/contents")

        page = new_page()
        page.add_init_script("delete AbortSignal.any")  # as in Safari before 17.4
        page.goto(f"{server.url}/?token={server.token}")
        harness.wait_until_started(page)
        board = page.locator(".dcode-board").first
        expect(board).to_be_in_viewport()
        expect(page.locator(".jp-OutputArea-output img[alt]:not(.dcode *)")).to_have_count(0)
        expect(page.get_by_role("heading", name="Start here")).to_be_in_viewport()
        harness.solve_by_keyboard(board, card)
        assert progress.current().cards[str(card)].solved

        path = folder / "00-start-here.ipynb"
        before = path.stat().st_mtime_ns
        with page.expect_response(lambda reply: reply.request.method == "PUT" and path.name in reply.url):
            page.locator('[data-jp-item-name="save"]').click()
        assert path.stat().st_mtime_ns > before
        assert LIVE_VIEW not in json.dumps(json.loads(path.read_bytes()))
        page.route("**/dcode/originals/*", lambda route: route.abort())  # so that it cannot start by itself
        page.reload()
        expect_still_pictures(page)
        page.locator(START).click()  # at once, as a child would, whether or not the kernel is ready
        expect(board).to_have_attribute("data-solved", "")

        harness.turn_to(page.locator("a", has_text="Next: First dice")).click()
        expect(page.get_by_role("heading", name="First dice", level=1)).to_be_visible()

    newer = copies.pupils_files()
    newer[path.name] = newer[path.name].replace(b"# Start here", b"# Begin here")
    assert copies.update(folder, newer, "pupils").updated == [path.name]


def test_a_teacher_arrives_at_the_desk_and_goes_to_a_lesson_and_back(new_page, harness, tmp_path):
    with harness.dcode_server("lab", tmp_path / "Mes leçons", "--teacher") as server:
        page, alarms = new_page(width=768), []
        page.on("dialog", lambda dialog: (alarms.append(dialog.type), dialog.accept()))
        page.goto(f"{server.url}/?token={server.token}")
        page.get_by_role("tab", name="Guides").click()  # it has started by itself
        expect(page.locator("p", has_text="to bring the pictures to life")).to_be_hidden()
        desk, guide = (
            page.get_by_role("button", name="Lesson 01"),
            page.get_by_role("link", name="Guide and answers"),
        )
        expect(desk).to_be_in_viewport()
        expect_stray_keys_to_do_nothing(page, page.get_by_role("heading", name="The teacher's desk"))
        for _ in range(2):
            page.get_by_role("link", name="Open 01").click()
            expect(guide).to_be_visible()
            tool(page, "desk").dblclick()
            expect(desk).to_be_visible()
        page.go_back()
        guide.click()
        page.locator(".jp-MarkdownViewer").get_by_role("link", name="Your desk").click()
        expect(desk).to_be_visible()
        tool(page, "lessons").click()
        expect(page.get_by_role("heading", name="A map of the lessons")).to_be_in_viewport()
        opened = page.evaluate("[...jupyterapp.shell.widgets('main')].map(view => view.title.label)")
        assert sorted(opened) == ["00-start-here.ipynb", "01-first-dice.ipynb", "01.md", copies.DESK]

        last = tool(page, "screens").bounding_box()
        assert last["x"] + last["width"] < 768 - 300, "the right end is for the pupil's name"
        page.reload()
        expect(page.get_by_role("heading", name="A map of the lessons")).to_be_in_viewport()
        assert not alarms


def test_leaving_raises_an_alarm_only_for_unsaved_typing(open_lesson):
    page, alarms = open_lesson("15", run=False), []
    page.on("dialog", lambda dialog: (alarms.append(dialog.type), dialog.accept()))
    expect(tool(page, "desk")).to_have_count(0)
    page.locator(".cm-content", has_text="def mine").click()
    page.keyboard.press("Shift+Enter")
    expect(page.get_by_text("NameError").first).to_be_visible()
    page.reload()
    assert not alarms
    page.locator(".cm-content", has_text="def mine").press_sequentially("# my idea ")
    page.reload()
    assert alarms == ["beforeunload"]


def test_an_idle_kernel_is_closed_and_start_brings_it_back(new_page, harness, tmp_path):
    settings = json.loads((harness.lab.SETTINGS / "jupyter_server_config.json").read_bytes())
    assert 0 < settings["MappingKernelManager"]["cull_idle_timeout"] <= 3600
    sooner = ["--MappingKernelManager.cull_idle_timeout=15", "--MappingKernelManager.cull_interval=1"]
    with harness.Lab(tmp_path, options=sooner) as lab:
        page = lab.open(new_page(), harness.cells("6 * 7"), run=False)
        harness.wait_until(lambda: not lab.api("kernels"), "the idle kernel to close")
        page.evaluate("jupyterapp.serviceManager.sessions.refreshRunning()")
        page.wait_for_function(f"!{harness.NOTEBOOK}.sessionContext.session")
        page.locator(START).click()
        expect(page.locator(".jp-OutputArea-output")).to_have_text("42")
