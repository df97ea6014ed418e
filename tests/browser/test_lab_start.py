"""Start runs every cell, whatever goes wrong in one of them."""

from playwright.sync_api import expect

from dcode.classroom import notebooks
from tools.misuse import tool

UNTIL_TOLD = "import os, time\nwhile not os.path.exists({!r}): time.sleep(0.05)\n"


def test_a_mistake_in_lesson_15_leaves_the_rest_alive(lab, new_page, harness):
    name, lesson = harness.read_lesson("15")
    mine = next(cell for cell in lesson.cells if not notebooks.is_fixed(cell))
    mine.source, mine.metadata["tags"] = "def mine(view) return 1", ["type-here"]
    lesson.cells = [cell for cell in lesson.cells if "games=" not in cell.source]  # the slow ones
    page = lab.open(new_page(), lesson, name=name, run=False)
    tool(page, "start").click()
    expect(page.locator(".jp-CodeCell").last.locator(".dcode").first).to_be_visible()
    expect(page.get_by_text("SyntaxError")).to_have_count(1)


def test_a_cell_that_lacks_a_broken_cells_name_points_up(open_cells):
    page = open_cells("a, b = 1 / 0, 2", "c = b + 1", "c", "slip", "6 * 7", run=False)
    tool(page, "start").click()
    shown = ["ZeroDivisionError", "↑ This needs b,", "↑ This needs c,", "NameError", "42"]
    expect(page.locator(".jp-OutputArea-output")).to_contain_text(shown)
    expect(page.get_by_text("Traceback")).to_have_count(2)


def test_start_waits_for_a_busy_kernel_and_a_second_press_runs_nothing_twice(open_cells, harness, tmp_path):
    page = open_cells("runs = globals().get('runs', 0) + 1\nruns", "'last'")
    go = tmp_path / "go"
    kernel = f"{harness.NOTEBOOK}.sessionContext.session.kernel"
    page.evaluate(f"code => void {kernel}.requestExecute({{code}})", UNTIL_TOLD.format(str(go)) + "1 / 0")
    page.wait_for_function(f"{kernel}.status === 'busy'")
    tool(page, "start").dblclick()
    expect(page.locator("body")).to_have_attribute("data-starting", "")
    expect(page.locator(".jp-OutputArea-output")).to_have_text(["1", "'last'"])
    go.touch()
    expect(page.locator("body")).not_to_have_attribute("data-starting", "")
    expect(page.locator(".jp-OutputArea-output")).to_have_text(["2", "'last'"])


def test_stopping_an_endless_cell_lets_start_go_on(open_cells):
    page = open_cells("print('looping', flush=True)\nwhile True: pass", "6 * 7", run=False)
    tool(page, "start").click()
    expect(page.locator(".jp-OutputArea-output")).to_have_text("looping")
    tool(page, "interrupt").click()
    expect(page.locator(".jp-OutputArea-output").last).to_have_text("42")
