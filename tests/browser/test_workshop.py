from playwright.sync_api import expect

import dcode

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
COPYING = [
    *("Corner at top right", "3", "0", "Next →", "printed minus", "2", "Done"),
    *("Add a clue", "blue", "is more than", "green", "is more than", "red", "Add it"),
    *("Add a clue", "Use or no", "use 3"),
]


def press(shop, *names, how="click"):
    for name in names:
        button = shop.get_by_role("button", name=name, exact=True)
        button.press("Enter") if how == "keys" else getattr(button, how)()
        expect(shop).not_to_have_attribute("data-waiting", "")


def test_building_by_pointing_and_typing_then_saving_and_playing(open_cells, axe, lab):
    page = open_cells("import dcode; dcode.workshop()")
    shop = page.locator(".dcode-workshop")
    text, headline = shop.get_by_label("Or type it"), shop.locator(".ws-headline")
    press(shop, *COPYING[:11])
    axe(page, ".dcode-workshop")
    press(shop, *COPYING[11:])
    expect(text).to_have_value(EXAMPLE)
    expect(headline).to_contain_text("Exactly 1 solution")

    text.fill(EXAMPLE + "; gren")
    expect(shop.locator(".ws-typing")).to_contain_text("did you mean green?")
    text.fill(EXAMPLE.replace("-", "?"))
    expect(headline).to_contain_text("2 solutions")
    press(shop, "Suggest clues")
    axe(page, ".dcode-workshop")
    shop.locator(".ws-side .ws-chip").first.click()
    expect(headline).to_contain_text("Exactly 1 solution")

    press(
        shop, "Undo", "B1 white die B2 equals 2", "printed minus", "Square A1", "red"
    )  # no Done: it is kept
    expect(text).to_have_value(EXAMPLE + "; A1 is red")
    press(shop, "Square A1 is red (clash)", "Any colour", "Save or open")
    shop.get_by_label("Name for your card").fill("<b>Zoë</b>")
    press(shop, "Save this card")
    with page.expect_download() as download:
        press(shop, "Download my cards")
    for path in (download.value.path(), lab.folder / "my-cards.csv"):
        assert [(card.name, str(card)) for card in dcode.read_cards(path)] == [("<b>Zoë</b>", EXAMPLE)]
    (lab.folder / "my-cards.csv").unlink()

    press(shop, "Play <b>Zoë</b>")
    expect(shop.locator(".dcode-board")).to_be_visible()
    expect(headline).to_be_hidden()
    press(shop, "See the steps")
    expect(shop.get_by_role("slider")).to_be_visible()


def test_stuck_on_a_phone_by_touch_and_by_keyboard(open_cells, axe):
    page = open_cells("import dcode; dcode.workshop(stuck=True)", width=360, touch=True, dark=True)
    shop = page.locator(".dcode-workshop")
    press(shop, *COPYING[:4], how="tap")
    axe(page, ".dcode-workshop")
    assert shop.evaluate("shop => shop.scrollWidth <= shop.clientWidth")
    expect(shop.get_by_label("Result of B1 and B2")).to_be_focused()
    press(shop, "printed minus", how="keys")
    shop.get_by_label("Result of B1 and B2").press_sequentially("2\n")
    expect(shop.get_by_role("button", name="B1 minus B2 equals 2")).to_be_focused()
    press(shop, *COPYING[7:], how="keys")
    expect(shop.get_by_label("Or type it")).to_have_value(EXAMPLE)
    expect(shop.locator(".ws-solution")).to_have_count(0)
    press(shop, "Place my dice →", "Hint", how="tap")
    expect(shop.locator(".dcode-board")).to_contain_text("Where")
    expect(page.locator(".jp-CodeCell")).to_have_count(1)
