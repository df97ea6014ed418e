from pathlib import Path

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
        box = shop.bounding_box()
        assert box["width"] < 900 or box["height"] <= 520, name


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


def test_even_and_odd_by_pointing_on_a_phone(open_cells, axe):
    page = open_cells("import dcode; dcode.workshop('A1 ? B1 = 20; A1 is red')", width=360, touch=True)
    shop = page.locator(".dcode-workshop")
    press(shop, "Add a clue", "Even or odd", how="tap")
    axe(page, ".dcode-workshop")
    assert shop.evaluate("shop => shop.scrollWidth <= shop.clientWidth")
    press(shop, "red is even", how="tap")
    expect(shop.locator(".ws-headline")).to_contain_text("Exactly 1 solution")
    press(shop, "red is even", "blue is even", how="tap")  # a clue opens at its own tab
    expect(shop.get_by_label("Or type it")).to_have_value("A1 ? B1 = 20; A1 is red; blue is even")


def test_what_is_typed_survives_a_new_kernel_and_leaves_with_its_pupil(open_cells, lab, harness):
    page = open_cells(
        "import dcode; from dcode.files import progress; progress.choose('Sample Pupil 1')",
        "dcode.workshop('A1 ? B1 = 20')",
        "dcode.card_box('A1 ? B1 = 12')",
    )
    shop, box = page.locator(".dcode-workshop"), page.get_by_role("textbox", name="Type a card")
    text, name = shop.get_by_label("Or type it"), shop.get_by_label("Name for your card")
    press(shop, "Add a clue", "green", "is more than", "yellow", "Add it", "Save or open")
    name.press_sequentially("Comet", delay=300)  # slowly, so that Python answers between the letters
    text.fill("A1 ? B1 = 20; green > yellow; us")
    box.fill("A1 ? B1 = 3")
    harness.wait_until(lambda: any('= 3"' in file.read_text() for file in lab.home.glob("*.json")), "a save")

    for session in lab.api("sessions"):
        lab.api(f"sessions/{session['id']}", "DELETE")
    page.reload()
    harness.wait_for_kernel(page)
    harness.run_all(page)
    expect(text).to_have_value("A1 ? B1 = 20; green > yellow; us")
    expect(shop.get_by_role("button", name="green is more than yellow")).to_be_visible()
    expect(box).to_have_value("A1 ? B1 = 3")
    press(shop, "Save or open")
    expect(name).to_have_value("Comet")

    text.focus()
    harness.evaluate(page, "progress.choose('Sample Pupil 2')")
    expect(text).to_have_value("A1 ? B1 = 20")
    expect(box).to_have_value("A1 ? B1 = 12")
    expect(shop).not_to_contain_text("Comet")
    harness.evaluate(page, "progress.choose('Sample Pupil 1')")
    press(shop, "Start again")
    expect(text).to_have_value("A1 ? B1 = 20")


def test_the_shelf_with_every_button_tapped_twice(open_cells, axe, lab):
    page = open_cells("import dcode; dcode.workshop()")
    shop, file = page.locator(".dcode-workshop"), lab.folder / "my-cards.csv"
    text, rows = shop.get_by_label("Or type it"), shop.get_by_role("listitem")
    file.write_text(f'name,card\nGood,"{EXAMPLE}"\n')
    try:
        press(shop, "Two across", "1", how="dblclick")
        expect(shop.get_by_label("Result of A1 and B1")).to_have_value("11")
        press(shop, "Rub out", "1", "9", "Done", "Save or open")
        shop.get_by_label("Name for your card").fill("Hard")
        press(shop, "Save this card", how="dblclick")
        expect(shop).to_contain_text("Saved in my-cards.csv")
        expect(rows.first).to_contain_text("no solution")
        axe(page, ".dcode-workshop")
        press(shop, "See Hard", how="dblclick")
        shop.get_by_label("New name").fill("Harder")
        press(shop, "Rename", "Play Harder", how="dblclick")
        expect(shop.locator(".ws-warning")).to_contain_text("This card has no solution")
        press(shop, "Build", "Save or open", "See Harder", "Delete", how="dblclick")
        expect(shop).to_contain_text("Delete “Harder” for good?")
        axe(page, ".dcode-workshop")
        press(shop, "Yes, delete it", how="dblclick")
        expect(rows).to_have_count(1)
        assert [card.name for card in dcode.read_cards(file)] == ["Good"]
    finally:
        file.unlink()
    for name in ("Roll a new answer", "New card"):
        press(shop, name, how="dblclick")
        expect(text).not_to_have_value("A1 ? B1 = 119")
        press(shop, "Undo")
        expect(text).to_have_value("A1 ? B1 = 119")


def test_the_card_is_read_aloud_and_a_half_made_clue_outlives_a_change_of_language(lab, chromium, harness):
    cell = """import dcode, ipywidgets
shop, french = dcode.workshop("A1 ? B1 = 20; red > blue"), ipywidgets.Button(description="French")
french.on_click(lambda _: (dcode.words.use("fr"), shop._follow_language()))
display(ipywidgets.HBox([french]), shop)"""
    page = chromium.page()
    page.add_init_script(path=Path(__file__).with_name("stand_in_voices.js"))
    shop = lab.open(page, harness.cells(cell)).locator(".dcode-workshop")
    press(shop, "Add a clue", "red", "equals", "5")
    page.get_by_role("button", name="French").click()
    press(shop, "L’ajouter")
    expect(shop.get_by_label("Ou écris-la")).to_have_value("A1 ? B1 = 20; rouge > bleu; rouge = 5")
    shop.locator(".ws-bench .dc-speaker").click()
    page.wait_for_function("window.heard.length === 3")
    heard = [one["text"] for one in page.evaluate("window.heard")]
    assert heard[1:] == ["Rouge est plus grand que bleu.", "Rouge égale cinq."]
