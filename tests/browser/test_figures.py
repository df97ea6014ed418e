"""The figures of odds, in JupyterLab."""

import pytest
from playwright.sync_api import expect


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def assert_fits(page):
    too_wide = "[...document.querySelectorAll('.dcode')].filter(w => w.scrollWidth > w.clientWidth + 1)"
    assert page.evaluate(f"{too_wide}.map(w => w.ariaLabel)") == []


def test_coins_and_tables_by_touch_and_by_keyboard(open_cells, axe):
    figures = ["odds.coins([24, 12, 49])", "odds.times_table()", "odds.code_map()"]
    page = open_cells("from dcode import odds", *figures, width=360, touch=True)
    coins = page.get_by_role("group", name="Coins in rows")
    coins.get_by_role("button", name="3", exact=True).tap()
    expect(coins.get_by_role("status")).to_contain_text("3 × 8 = 24. It opens!")
    coins.get_by_role("button", name="Down to row 5").tap()
    expect(coins.get_by_role("status")).to_contain_text("4 left over")

    table = page.locator(".dcode-figure[aria-label='The times table']")
    table.get_by_role("button", name="2 times 8 is 16").tap()
    expect(table.locator(".dc-title")).to_have_text("16 is here 3 times")
    table.locator("[tabindex='0']").focus()
    for key in ("ArrowDown", "3", "Enter"):
        page.keyboard.press(key)
    expect(table.locator(".dc-title")).to_have_text("24 is here 4 times")
    expect(table.get_by_role("button", name="3 times 8 is 24")).to_be_focused()
    expect(table.locator("[tabindex='0']")).to_have_count(1)
    expect(page.get_by_role("img", name="The code map. 1:")).to_have_attribute("width", "360")
    axe(page, ".dcode-figure")
    assert_fits(page)


@pytest.mark.parametrize("number", ["12", "16"])
def test_the_chests_and_the_tree(open_lesson, axe, number):
    page = open_lesson(number, dark=number == "16")
    chests = page.get_by_role("group", name="Chests to open").first
    press(chests, "Chest 7: shut")
    expect(chests.get_by_role("status")).to_contain_text("in 1 chest")
    chests.get_by_role("button", name="Chest 8: shut").hover()
    page.mouse.down()  # while this tap is under way, the answer to another redraws the picture
    chests.get_by_role("button", name="Chest 9: shut").dispatch_event("click")
    expect(chests.get_by_role("status")).to_contain_text("in 2 chests")
    page.mouse.up()
    expect(chests.get_by_role("status")).to_contain_text("in 3 chests")
    tree = page.locator(".dcode-figure[aria-label='A tree for two chests']")
    leaf = tree.get_by_role("button", name="stone, then stone: 30 in 50, then 29 in 49", exact=True)
    leaf.dblclick()  # the second tap must not take the path away again
    expect(tree).not_to_have_attribute("data-waiting", "")
    expect(tree.get_by_role("status")).to_contain_text("870/2450")
    expect(leaf).to_have_attribute("aria-pressed", "true")
    axe(page, ".dcode-figure")
    if number == "12":
        blank = page.get_by_role("group", name="A tree to fill in")
        blank.get_by_role("textbox").fill("1/2")
        press(blank, "Check")
        expect(blank.get_by_role("status")).to_contain_text("not equally likely")
        page.keyboard.type("2/3\n")  # the slip is still selected, so this replaces it
        expect(blank.get_by_role("status")).to_contain_text("Yes: 4/6")
        expect(blank.get_by_role("textbox")).to_have_value("")
        axe(page, ".dcode-tree")
