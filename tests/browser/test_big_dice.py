"""Twelve-sided dice by finger and by keyboard, in real JupyterLab."""

from playwright.sync_api import expect

CARD = "A1 ? B1 = 132; sides 12; red > blue; A1 is red"


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def test_each_number_can_be_tapped_and_typed_on_a_phone(open_cells, axe):
    code = f"import dcode\ndcode.play({CARD!r})", f"dcode.prove({CARD!r})", f"dcode.workshop({CARD!r})"
    page = open_cells(*code, width=360, height=1000, touch=True, dark=True, reduced_motion=True)
    board, proof, shop = (page.locator(f".dcode-{name}") for name in ("board", "proof", "workshop"))
    left, right, sign = (board.locator(f'[data-spot="{spot}"]') for spot in ("A1", "B1", "0"))
    for typed, shown in (("10", 10), ("13", 3), ("11", 11), ("2", 2)):
        left.press_sequentially(typed)
        expect(left).to_have_attribute("data-picture", f"red {shown}")
    right.press("1")
    left.press("2")  # on another die, a second digit stands alone
    expect(left).to_have_attribute("data-picture", "red 2")
    face = button(board, "Turn to red 12")
    assert face.bounding_box()["width"] >= 40
    face.tap()
    right.press_sequentially("11")
    sign.press("x")
    expect(board).to_have_attribute("data-solved", "")
    axe(page, ".dcode-board")

    proof.locator('[data-place="A1"]').press_sequentially("1112")
    expect(proof.locator('.pf-candidate[aria-pressed="true"]')).to_have_text(["11", "12"])

    for name in ("Add a clue", "Use or no", "use 12", "sides 12", "11 sides"):
        button(shop, name).tap()
    expect(shop.get_by_label("Or type it")).to_have_value(CARD.replace("12", "11"))
    expect(shop.get_by_role("status").last).to_contain_text("“use 12” had to go")
    axe(page, ".dcode-workshop")
