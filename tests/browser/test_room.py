from playwright.sync_api import expect

import dcode
from dcode.files.progress import read_folder


def place_the_answer(room, number):
    (answer,) = dcode.solve(number).solutions()
    for square, die in answer.squares.items():
        room.locator(f'[data-spot="{square}"]').press_sequentially(f"{die.colour[0]}{die.number}")
    for circle, sign in enumerate(answer.circles):
        room.locator(f'[data-spot="{circle}"]').press(sign)
    room.get_by_role("button", name="Check").click()
    expect(room.locator(".dcode-board[data-solved]")).to_be_visible()


def test_a_star_won_before_picking_a_name_outlives_the_kernel(open_lesson, axe, lab, harness):
    page = open_lesson("03")
    room = harness.turn_to(page.locator(".dcode-room"))
    expect(page.locator(".dcode-booklet")).to_have_count(0)
    room.get_by_role("button", name="Play card 1").click()
    place_the_answer(room, 1)
    expect(room.locator(".rm-won")).to_have_text("Hello,")
    room.get_by_role("button", name="Next card").click()
    expect(room.locator(".dcode-board")).to_contain_text("dcode's own card 2")
    room.get_by_role("button", name="Another like this").click()
    expect(room.locator(".dcode-board")).to_contain_text("A fresh card")
    room.get_by_role("button", name="Map").click()
    name = room.get_by_label("Your name or team name")
    expect(name).to_be_visible()  # keys do not wait for the map to come back
    name.press_sequentially("<i>Team</i> 1\n")
    expect(room).to_contain_text("Playing as <i>Team</i> 1")
    axe(page, ".dcode-room")
    assert [saved.name for saved in read_folder(lab.home)[0].values()] == ["<i>Team</i> 1"]

    page.evaluate(f"{harness.NOTEBOOK}.sessionContext.restartKernel().then(() => null)")
    harness.wait_for_kernel(page)
    harness.run_all(page)
    harness.turn_to(room)
    expect(room).to_contain_text("Playing as <i>Team</i> 1")
    expect(room.get_by_role("button", name="dcode's own card 1, solved")).to_have_text("1Hello,")


def test_the_map_by_keyboard_and_the_booklet_on_a_phone(open_cells, axe):
    page = open_cells("import dcode; dcode.room()", "dcode.booklet()", width=360, height=2400, dark=True)
    room, booklet = page.locator(".dcode-room"), page.locator(".dcode-booklet")
    room.get_by_role("button", name="dcode's own card 1", exact=True).focus()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(room.locator(".dcode-board")).to_contain_text("dcode's own card 8")
    expect(room.get_by_role("button", name="Map")).to_be_focused()
    page.keyboard.press("Enter")
    expect(room.get_by_role("button", name="dcode's own card 8", exact=True)).to_be_focused()

    booklet.get_by_label("Card number").press_sequentially("61\n")
    expect(booklet).to_contain_text("not card 61 of the box")
    for widget in (".dcode-room", ".dcode-booklet"):
        axe(page, widget)
        assert page.locator(widget).evaluate("root => root.scrollWidth <= root.clientWidth")
    booklet.get_by_role("button", name="Step by step").click()
    expect(booklet.get_by_role("slider")).to_be_visible()


def test_a_chosen_card_comes_wholly_into_view(open_lesson, harness):
    page = open_lesson("03")
    room = harness.turn_to(page.locator(".dcode-room"))
    room.evaluate("root => root.style.width = '900px'")
    room.get_by_role("button", name="Level 4").click()
    assert room.bounding_box()["height"] <= 520
    room.locator('[data-key="card 89"]').click()
    expect(room.locator(".dcode-board")).to_be_in_viewport(ratio=0.99)
    room.get_by_role("button", name="Hint").click()
    expect(room.locator(".dc-hint")).to_be_visible()
    assert room.bounding_box()["height"] <= 520
