"""The dice board and the walkthrough, in real JupyterLab."""

import json

from playwright.sync_api import expect

import dcode
from dcode.dice.draw.case_rows import case_rows_alt

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
EIGHT = (
    "A1 ? B1 = 24; A2 ? B2 = 1; A1 ? A2 = 3; B1 ? B2 = 5; yellow > red > green > blue; no 5; all operations"
)
PLAY = f"import dcode\nboard = dcode.play({EXAMPLE!r})\nboard"


def spot(board, name):
    return board.locator(f'[data-spot="{name}"]')


def button(board, name):
    return board.get_by_role("button", name=name, exact=True)


def lies(board, name, picture):
    expect(spot(board, name)).to_have_attribute("data-picture", picture)


def expect_solved(board):
    expect(board).to_have_attribute("data-solved", "")
    expect(board.get_by_role("status")).to_contain_text("You decoded it!")


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_card_is_solved_by_mouse_and_is_still_there_after_the_kernel_dies(open_cells, axe, harness):
    page = open_cells(PLAY)
    board = page.locator(".dcode-board")
    for colour, name, number in (("red", "A1", 3), ("green", "B1", 5), ("blue", "B2", 6)):
        button(board, f"{colour} 1, in the tray").drag_to(spot(board, name))
        button(board, f"Turn to {colour} {number}").click()
    expect(board.locator(".dc-speech")).to_contain_text("5 − 6")
    axe(page, ".dcode-board")

    spot(board, "B1").drag_to(board.locator(".dc-tray"))
    expect(spot(board, "B1")).to_have_accessible_name("Square in the corner: empty")
    button(board, "Undo").click()
    lies(board, "B1", "green 5")
    spot(board, "A1").drag_to(spot(board, "B2"))
    lies(board, "A1", "blue 6")
    for _ in range(3):  # puts down +, then turns it to − and ×
        spot(board, "0").click()
    expect_solved(board)
    expect(board.locator('.dc-mark[data-picture="tick"]')).to_have_count(4)

    expect(board).not_to_have_attribute("data-waiting", "")
    page.evaluate(f"{harness.NOTEBOOK}.sessionContext.restartKernel()")
    harness.wait_for_kernel(page)
    harness.run_all(page)
    expect(board).to_have_attribute("data-solved", "")
    button(board, "Start again").click()
    expect(board.locator(".dc-spot[data-die], .dc-mark[data-picture]")).to_have_count(0)


def test_ways_are_collected_and_a_board_turns_into_a_proof_within_one_screen(open_cells, axe):
    code = "import dcode\ndcode.play('A1 + B1 = 3', marking='check')", "dcode.play(91, marking='check')"
    page = open_cells(*code, width=1024, height=768, reduced_motion=True)
    ways, big = page.locator(".dcode-board").all()
    for left, right, cheer, speech in (("2", "1", None, "Not yet"), ("1", "2", "big", "all 2 ways")):
        spot(ways, "A1").press(left)
        spot(ways, "B1").press(right)
        button(ways, "Check").press("Enter")
        expect(ways).to_have_attribute("data-cheer", "small")
        button(ways, "Yes").press("Enter")
        expect(ways.get_by_role("status")).to_contain_text(speech)
        assert ways.get_attribute("data-cheer") == cheer
    expect(ways.get_by_role("list", name="The ways you have found")).to_be_focused()
    expect(ways.locator(".dc-found li")).to_have_count(2)
    button(ways, "Labels").press("Enter")
    expect(spot(ways, "A1")).to_have_accessible_name("Square A1: red 1")

    for name, key in (("A1", "h"), ("A1", "1"), ("B2", "1"), ("0", "+"), *[("A1", "h")] * 3):
        spot(big, name).press(key)
    expect(big.locator(".dc-earlier li").first).to_be_attached()
    axe(page, ".dcode-board")
    assert big.bounding_box()["height"] <= 520
    button(big, "Prove it").press("Enter")
    expect(big.locator(".dcode-proof button").first).to_be_visible()
    expect(button(big, "← Back to the dice")).to_be_focused()
    assert big.bounding_box()["height"] <= 520
    page.keyboard.press("Enter")
    expect(button(big, "Prove it")).to_be_focused()


def test_a_card_is_solved_by_touch_on_a_dark_phone(open_cells, axe):
    page = open_cells(PLAY, width=360, height=1000, touch=True, dark=True, reduced_motion=True)
    board = page.locator(".dcode-board")
    for colour, name, number in (("red", "A1", 3), ("blue", "B2", 6)):
        button(board, f"{colour} 1, in the tray").tap()
        spot(board, name).tap()
        button(board, f"Turn to {colour} {number}").tap()
    button(board, "Move").tap()
    spot(board, "A1").tap()
    lies(board, "B2", "red 3")
    spot(board, "0").tap()
    button(board, "Take back").tap()
    button(board, "Hint").tap()
    expect(board.locator(".dc-hint")).to_have_count(1)
    axe(page, ".dcode-board")
    assert board.evaluate("root => root.scrollWidth <= root.clientWidth")

    finger = page.context.new_cdp_session(page)
    spot(board, "B1").scroll_into_view_if_needed()
    start, end = middle(button(board, "green 1, in the tray")), middle(spot(board, "B1"))
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(300)  # or it is a flick, and the next tap only stops it
    lies(board, "B1", "green 1")
    button(board, "Turn to green 5").tap()
    for _ in range(3):
        spot(board, "0").tap()
    expect_solved(board)
    assert board.evaluate("root => root.getAnimations({ subtree: true }).length") == 0


def test_a_card_is_solved_by_keyboard_alone_and_the_notebook_hears_no_key(open_cells, harness, lab):
    page = open_cells(PLAY, zoom=2)
    board = page.locator(".dcode-board")
    cells = f"{harness.NOTEBOOK}.model.toJSON().cells.map(cell => [cell.cell_type, cell.source])"
    before = page.evaluate(cells)
    page.evaluate(f"{harness.NOTEBOOK}.content.activeCell.node.focus()")
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.dataset.spot") == "A1":
            break
    keys = "r 6 ArrowRight x ArrowRight g 4 Enter ArrowDown b 3 a d d m"
    for key in keys.split():
        page.keyboard.press(key)
    expect(board.get_by_role("status")).to_contain_text("wrong colours")

    def slips():
        page.wait_for_timeout(50)
        return [
            json.loads(file.read_text())["cards"][EXAMPLE].get("slips") for file in lab.home.glob("*.json")
        ]

    harness.wait_until(lambda: any("colours" in (kinds or {}) for kinds in slips()), "the slip to be saved")
    for key in ["Delete", "u", "r", "3", "ArrowUp", "ArrowLeft", "ArrowLeft", "6"]:
        page.keyboard.press(key)
    expect_solved(board)
    assert page.evaluate(cells) == before


def test_eight_dice_fit_a_small_laptop_and_move_while_python_is_busy(open_cells, harness, axe):
    page = open_cells(f"import dcode\ndcode.play({EIGHT!r}, marking='check')", width=1366, height=660)
    board = page.locator(".dcode-board")
    for depth in (1, 2, 3, 1, 2, 3):  # the first hint only reads a clue
        board.locator('[data-key="Hint"]').click()
        expect(board.locator(".dc-hint")).to_have_count(depth)
    assert board.bounding_box()["height"] <= page.evaluate(
        f"{harness.NOTEBOOK}.content.outerNode.clientHeight"
    )
    expect(board.locator(".dc-hint .dc-rows svg").first).to_be_visible()
    axe(page, ".dcode-board")

    # With its messages held back, the board can only have moved the die by itself.
    page.evaluate("() => { window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; }")
    spot(board, "A1").click()
    lies(board, "A1", "red 1")
    expect(board).to_have_attribute("data-waiting", "")
    page.evaluate("() => { WebSocket.prototype.send = window.send; }")
    for name in ("B1", "0"):
        spot(board, name).click()
    expect(board).not_to_have_attribute("data-waiting", "")
    expect(board.locator(".dc-mark[data-picture]")).to_have_count(0)
    button(board, "Check").click()
    expect(board.locator(".dc-speech")).to_contain_text("1 + 1 is 2, not 24.")

    harness.evaluate(page, "import dcode.dice.board.dice_board as module; module.hints = None")
    board.locator('[data-key="Hint"]').click()
    expect(board.get_by_role("alert")).to_contain_text("Something went wrong")


def test_eight_dice_fit_a_phone_and_a_step_shows_all_its_cases(open_cells, harness):
    page = open_cells("import dcode\ndcode.play(96)", "dcode.walk(73)", width=360, height=740, touch=True)
    board, walk = page.locator(".dcode-board"), page.locator(".dcode-walk")
    spot(board, "A1").tap()
    expect(button(board, "Take back")).to_be_visible()
    room = page.evaluate(f"{harness.NOTEBOOK}.content.outerNode.clientHeight")
    assert board.bounding_box()["height"] <= room

    step, rows = next((n, s.cases) for n, s in enumerate(dcode.explain(73), 1) if s.cases)
    walk.get_by_role("slider").fill(str(step))
    cases = walk.locator(".dc-case-rows")
    expect(cases).to_have_accessible_name(case_rows_alt(rows))
    assert cases.evaluate("({ parentNode: box }) => box.scrollHeight <= box.clientHeight")


def test_widgets_work_on_a_computer_too_slow_for_anywidgets_time_limit(lab, new_page, harness):
    page, sent = new_page(), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(str(frame))))
    page.add_init_script(
        """const timeout = AbortSignal.timeout;
        AbortSignal.timeout = ms => {
          if (ms !== 2000) return timeout.call(AbortSignal, ms);
          const limit = new AbortController();
          queueMicrotask(() => limit.abort());
          return limit.signal;
        };"""
    )
    lab.open(page, harness.cells("import dcode\ndcode.room()"))
    button(page, "Play card 1 →").click()
    harness.solve_by_keyboard(page.locator(".dcode-board"), 1)
    assert any('"request_state"' in frame for frame in sent), "The time limit was never reached."


def test_500_moves_and_50_runs_leave_nothing_behind(open_cells, harness):
    page = open_cells(PLAY)
    board, browser = page.locator(".dcode-board"), page.context.new_cdp_session(page)

    def census():
        expect(board).to_have_count(1)
        expect(board).not_to_have_attribute("data-waiting", "")
        count = (
            "import gc; gc.collect(); print(sum(type(o).__name__ == 'DiceBoard' for o in gc.get_objects()))"
        )
        boards = int(harness.evaluate(page, count))
        objects = int(harness.evaluate(page, "print(len(gc.get_objects()))"))
        browser.send("HeapProfiler.collectGarbage")
        return boards, objects, browser.send("Memory.getDOMCounters")["nodes"]

    def move(times):
        spot(board, "A1").evaluate("(die, times) => { while (times--) die.click(); }", times)

    def run(times):
        for _ in range(times):
            page.evaluate("jupyterapp.commands.execute('notebook:run-cell').then(() => null)")
            expect(spot(board, "A1")).to_be_visible()

    move(20)
    _, objects, nodes = census()
    move(500)
    _, objects_after, nodes_after = census()
    assert objects_after - objects < 500
    assert nodes_after - nodes < 500

    run(5)  # IPython itself keeps the last three results
    boards, _, nodes = census()
    run(50)
    boards_after, _, nodes_after = census()
    assert boards_after <= boards
    assert nodes_after - nodes < 50 * 20


def test_one_slider_moves_the_whole_walkthrough(open_cells, axe):
    page = open_cells(f"import dcode\ndcode.walk({EXAMPLE!r})")
    walk = page.locator(".dcode-walk")
    expect(walk.locator(".dc-count b")).to_have_text("5,184")
    button(walk, "Next step").click()
    expect(walk.locator(".dc-sentence")).to_contain_text("Only 5 × 6 makes 30, either way round.")
    expect(walk.locator(".dc-count b")).to_have_text("144")
    expect(walk.locator(".dc-struck")).to_have_count(2 * 3 * 4 + 3)
    expect(walk.locator("[data-lit]")).to_have_attribute("data-lit", "0")
    axe(page, ".dcode-walk")

    button(walk, "What comes next?").click()
    button(walk, "Big type").click()
    page.keyboard.press("PageDown")
    expect(walk.locator(".dc-sentence")).to_contain_text("What can you work out?")
    expect(walk.locator(".dc-count b")).to_have_text("144")
    assert walk.locator(".dc-sentence").evaluate("node => parseFloat(getComputedStyle(node).fontSize)") > 26
    button(walk, "Show").click()
    expect(walk.locator(".dc-count b")).to_have_text("24")
    button(walk, "Map").click()
    expect(walk.locator(".dc-candidates > svg")).to_contain_text("24 of 5,184")

    walk.get_by_role("slider").press("End")
    expect(walk.locator(".dc-checks li")).to_have_count(4)
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 800})
    page.locator("body[data-jp-theme-light=false]").wait_for(state="attached")
    button(walk, "Map").click()
    button(walk, "Step back").click()
    axe(page, ".dcode-walk")
    assert walk.evaluate("root => root.scrollWidth <= root.clientWidth")


def test_lesson_00_has_a_whole_board_and_no_code_on_its_first_screen(open_lesson):
    page = open_lesson("00", width=1366, height=768)
    expect(page.locator(".dcode-board").first).to_be_in_viewport(ratio=1)

    folded = page.locator(".jp-InputPlaceholder .jp-Placeholder-content").first
    expect(folded).to_be_hidden()
    page.get_by_role("button", name="Whole lesson").click()
    expect(folded).to_have_css("opacity", "0")
    folded.hover()
    expect(folded).to_have_css("opacity", "1")
    folded.click()
    expect(page.get_by_text("# Your first card").locator("visible=true")).to_have_count(1)


def test_a_typed_card_is_played_or_walked(open_cells, axe):
    page = open_cells("import dcode\ndcode.card_box()")
    box = page.locator(".dcode-card-box")
    box.get_by_label("Type a card").press_sequentially("a1 x b1 = 12; gren > 2")
    button(box, "Play it").click()
    expect(box.locator("pre")).to_contain_text("did you mean green?")
    axe(page, ".dcode-card-box")
    box.get_by_label("Type a card").fill("a1 x b1 = 12; green > 2")
    button(box, "Play it").click()
    spot(box, "A1").click()
    lies(box, "A1", "red 1")
    button(box, "See the steps").click()
    expect(box.locator(".dcode-walk")).to_be_visible()
    expect(box.locator(".dcode-board")).to_have_count(0)
