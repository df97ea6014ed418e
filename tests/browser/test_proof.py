"""The proof board, in real JupyterLab."""

from playwright.sync_api import expect

CELL = """
import dcode
from dcode.files import progress
progress.choose("Sample <b>Pupil</b> 1")
dcode.prove("A1 ? A2 = 3; signs + -; no 1; red < 3")
"""


def test_a_proof_is_made_by_touch_and_keys_outlives_the_kernel_and_prints(open_cells, harness, axe, pages):
    page = open_cells(CELL, width=1024, height=768, touch=True)
    board = page.locator(".dcode-proof")
    speech, steps = board.get_by_role("group", name="What the alien says"), board.locator("li")

    def tap(*names):
        for name in names:
            board.get_by_role("button", name=name).first.tap()

    def candidate(name):
        return board.locator(".pf-candidates").get_by_role("button", name=name, exact=True)

    board.locator(".pf-free").tap()
    expect(speech).to_contain_text("I have used that clue for you")
    tap("Red: 1, 2")
    candidate("2").tap()
    tap("No die shows 1", "red is less than 3")
    expect(speech).to_contain_text("One clue at a time")
    tap("Does it follow?")
    expect(speech).to_contain_text("red could be 1")
    expect(speech.get_by_role("img")).to_have_accessible_name("Fits: red 1 is less than 3.")
    axe(page, ".dcode-proof")
    candidate("1").tap()
    tap("Does it follow?")
    expect(steps).to_have_text(["The card says red < 3. So red is 1 or 2."])

    # Python never hears this move, so the browser must keep it for the next kernel.
    page.evaluate(f"{harness.NOTEBOOK}.sessionContext.session.kernel.shutdown()")
    tap("Every die")
    expect(speech).to_contain_text("Tap what it cannot be")
    candidate("1").tap()
    tap("No die shows 1", "Does it follow?")
    expect(board).to_have_attribute("data-unsent", "in the browser")
    page.reload()
    harness.wait_for_kernel(page)
    harness.run_all(page)
    expect(steps).to_have_count(2)

    board.get_by_role("button", name="The top die").press("5")
    board.get_by_role("button", name="The sign").press_sequentially("n+")
    board.get_by_role("button", name="The bottom die").press_sequentially("n2")
    board.get_by_role("button", name="equals 3").press("Enter")
    page.keyboard.press("a")
    expect(board.get_by_role("img", name="Gold star")).to_be_visible()
    expect(speech).to_be_focused()
    assert board.bounding_box()["height"] <= 470

    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    tap("Print")
    page.wait_for_function("window.printed")
    [printed] = pages(page.pdf(format="A4"))
    assert printed.startswith("A proof by Sample <b>Pupil</b> 1") and "Start again" not in printed
    assert "2. The card crosses out the 1. So no die is 1. That means red is 2." in printed
    page.keyboard.press("Tab")
    expect(page.locator(".pf-page")).to_have_count(0)
