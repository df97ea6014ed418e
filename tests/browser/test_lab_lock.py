"""No stray key or drag changes a lesson, and someone who means to edit still can."""

import pytest
from playwright.sync_api import expect

from dcode.classroom import notebooks
from tools.misuse import cells_now, expect_stray_keys_to_do_nothing, menu

MARGIN = {"position": {"x": 2, "y": 2}}


def type_here(harness):
    cells = harness.read_lesson("15")[1].cells
    return next(index for index, cell in enumerate(cells) if not notebooks.is_fixed(cell))


@pytest.mark.parametrize("teacher", [False, True])
def test_no_key_changes_a_lesson_wherever_the_last_click_was(open_lesson, teacher):
    page = open_lesson("15", run=False, teacher=teacher)
    picture = page.locator(".jp-OutputArea-output img").first
    expect_stray_keys_to_do_nothing(page, picture)
    expect_stray_keys_to_do_nothing(page, page.locator(".jp-CodeCell").first, **MARGIN)
    expect_stray_keys_to_do_nothing(
        page, page.get_by_role("heading", name="What a player sees"), click_count=2
    )
    expect_stray_keys_to_do_nothing(page, page.locator(".jp-InputPlaceholder .jp-Placeholder-content").first)
    expect_stray_keys_to_do_nothing(page, page.locator(".cm-content", has_text="def hoarder"))
    title = page.locator("#jp-title-panel-title input")
    expect_stray_keys_to_do_nothing(page, title)
    expect(title).to_have_value("15-strategy-and-design.ipynb")

    before, editor = cells_now(page), page.locator(".cm-content", has_text="def mine")
    for dragged in (page.locator(".jp-OutputArea-output img:near(.cm-content)").first, editor):
        page.locator(".jp-MarkdownCell", has_text="Write your own").drag_to(
            dragged, source_position=MARGIN["position"]
        )
    picture.drag_to(page.locator(".jp-MarkdownCell").first)
    assert cells_now(page) == before


def test_someone_who_means_to_edit_still_can(open_lesson, harness):
    page = open_lesson("15", run=False)
    page.locator(".cm-content", has_text="def mine").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("x = 6")
    page.keyboard.press("Enter")
    page.keyboard.type("x * 7 ")
    page.keyboard.press("Shift+Enter")
    typed = page.locator(".jp-Notebook .jp-Cell").nth(type_here(harness))
    expect(typed.locator(".jp-OutputArea-output")).to_have_text("42")

    count = len(cells_now(page))
    page.get_by_role("heading", name="Write your own").click()
    menu(page, "Edit", "Delete Cell")
    assert len(cells_now(page)) == count - 1

    locked = page.locator(".cm-content", has_text="def hoarder")
    locked.press_sequentially("#")
    page.get_by_role("button", name="Allow editing").click()
    page.keyboard.type("# mine ")
    expect(locked).to_contain_text("# mine")
    page.keyboard.press("Escape")
    page.keyboard.press("b")
    assert len(cells_now(page)) == count

    menu(page, "Edit", "Allow editing")
    expect_stray_keys_to_do_nothing(page, page.get_by_role("heading", name="What a player sees"))


def test_a_notebook_of_ones_own_keeps_jupyters_keys(open_cells):
    page = open_cells("6 * 7", run=False)
    page.locator(".cm-content").click()
    page.keyboard.press("Escape")
    page.locator(".jp-mod-commandMode .jp-Cell:focus").press("m")
    assert [cell[0] for cell in cells_now(page)] == ["markdown"]


def test_a_plain_jupyter_neither_cuts_nor_changes_a_pupils_cells(new_page, harness, tmp_path):
    with harness.Lab(tmp_path, plain=True) as lab:
        page = lab.open(new_page(), harness.read_lesson("00")[1], run=False)
        before = cells_now(page)
        for keys in ("x", "dd", "M", "m", "r"):
            page.locator(".jp-OutputArea-output img").first.click()
            for key in keys:
                page.keyboard.press("Shift+M" if key == "M" else key)
            if keys in ("m", "r"):
                page.locator(".jp-Dialog-footer button").click()  # Jupyter says that the cell is read-only
            assert cells_now(page) == before, keys
