"""A damaged lesson can be restored, and the damaged copy is kept."""

import json

import pytest
from playwright.sync_api import expect

from dcode.classroom import notebooks
from dcode.classroom.lessons import copies
from tools.misuse import cells_now, menu, restore, turn_to_text


@pytest.fixture(scope="module")
def server(chromium, harness, tmp_path_factory):
    folder = tmp_path_factory.mktemp("restore") / "Mes leçons"
    with harness.dcode_server("lab", folder, env={"DCODE_HOME": str(folder.parent / "home")}) as server:
        server.folder = folder
        yield server


def visit(page, server, name):
    page.goto(f"{server.url}/doc/tree/{name}?token={server.token}&reset")
    return page


def kinds(path):
    return [cell["cell_type"] for cell in json.loads(path.read_bytes())["cells"]]


def test_a_damaged_lesson_offers_to_be_restored_and_each_damaged_copy_is_kept(server, new_page, harness, axe):
    path = server.folder / "00-start-here.ipynb"
    whole, damaged = kinds(path), json.loads(path.read_bytes())
    del damaged["cells"][1]
    path.write_bytes(notebooks.to_bytes(damaged))
    page = visit(new_page(), server, path.name)

    page.get_by_role("button", name="Restore this lesson").click()
    axe(page, ".dc-lab-question")
    page.keyboard.press("Enter")
    expect(page.locator(".dc-lab-question")).to_have_count(0)
    assert not list(server.folder.glob("00*damaged*"))
    restore(page)
    assert kinds(path) == whole

    turn_to_text(page, 3)
    restore(page)
    first, second = sorted(server.folder.glob("00*damaged*"))
    assert (first.name, second.name) == ("00-start-here-damaged-1.ipynb", "00-start-here-damaged-2.ipynb")
    assert len(kinds(first)) == len(whole) - 1 and kinds(second)[3] == "raw" and kinds(path) == whole
    expect(harness.turn_to(page.locator(".dcode-board").first)).to_be_visible()

    newer = copies.pupils_files()
    newer[path.name] = newer[path.name].replace(b"# Start here", b"# Begin here")
    assert copies.update(server.folder, newer, "pupils").updated == [path.name]


def test_a_lesson_that_will_not_open_can_be_restored(server, new_page):
    name, data = "01-first-dice", b'{"cells": [{"cell_'
    (server.folder / f"{name}.ipynb").write_bytes(data)
    page = visit(new_page(), server, f"{name}.ipynb")
    page.get_by_role("button", name="Restore", exact=True).click()
    expect(page.get_by_role("heading", level=1, name="First dice")).to_be_visible()
    expect(page.locator(".jp-Dialog")).to_have_count(0)
    assert (server.folder / f"{name}-damaged-1.ipynb").read_bytes() == data
    expect(page.locator(".dcode-guess")).to_be_visible()


def test_typing_where_asked_is_not_damage_and_the_menu_keeps_even_unsaved_typing(server, new_page, harness):
    page = new_page()
    with page.expect_response("**/dcode/originals/15*"):
        visit(page, server, "15-strategy-and-design.ipynb")
    page.locator(".cm-content", has_text="def mine").press_sequentially("# my idea ")
    page.wait_for_timeout(1000)  # twice as long as the comparison waits
    expect(page.locator(".dc-lab-notice")).to_have_count(0)
    menu(page, "File", "Restore this lesson")
    page.get_by_role("button", name="Restore", exact=True).click()
    expect(page.get_by_text("# my idea")).to_have_count(0)
    page.wait_for_function(f"{harness.NOTEBOOK}?.context?.isReady")
    assert "my idea" not in str(cells_now(page))
    assert b"# my idea" in (server.folder / "15-strategy-and-design-damaged-1.ipynb").read_bytes()


def test_on_a_full_disk_the_damaged_lesson_stays_and_the_page_says_so(server, new_page):
    path = server.folder / "03-challenge-room.ipynb"
    path.write_bytes(damaged := path.read_bytes().replace(b"# The challenge room", b"# Oops"))
    page = visit(new_page(), server, path.name)
    page.route(
        f"**/api/contents/{path.name}?*",
        lambda route: route.fulfill(status=500) if route.request.method == "PUT" else route.continue_(),
    )
    page.get_by_role("button", name="Restore this lesson").click()
    page.get_by_role("button", name="Restore", exact=True).click()
    expect(page.get_by_role("heading", name="The lesson was not restored")).to_be_visible()
    assert path.read_bytes() == damaged and not list(server.folder.glob("03*damaged*"))


def test_the_originals_need_the_token_and_hold_nothing_of_the_teachers(server, new_page):
    def get(name, token):
        return new_page().request.get(f"{server.url}/dcode/originals/{name}?token={token}", max_redirects=0)

    assert get("00-start-here.ipynb", server.token).body() == copies.pupils_files()["00-start-here.ipynb"]
    assert get("00-start-here.ipynb", "").status == 302
    assert get(copies.DESK, server.token).status == 404
