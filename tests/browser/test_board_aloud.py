"""The dice board, read aloud and changed to another language in the middle of a card."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_board import PLAY, button, lies, spot


def test_a_card_is_read_clue_by_clue_and_a_change_of_language_keeps_the_moves(lab, chromium, harness):
    page = chromium.page()
    page.add_init_script(path=Path(__file__).with_name("stand_in_voices.js"))
    page.add_init_script("window.slowVoice = true")
    lab.open(page, harness.cells(PLAY))
    board = page.locator(".dcode-board")

    button(board, "Read the card aloud").click()
    for ring in board.locator(".dc-ring").all():
        expect(ring).to_be_visible()
        expect(board.locator(".dc-ring:visible")).to_have_count(1)
        page.evaluate("finishUtterance()")
    assert [line["text"] for line in page.evaluate("heard")][1:] == [
        "The right-hand column: the corner die take away the bottom die, makes 2.",
        "Blue is more than green, and green is more than red.",
        "At least one die shows 3.",
    ]

    spot(board, "A1").click()
    button(board, "Turn to red 4").click()
    expect(board.locator(".dc-speech")).not_to_contain_text("Can you decode")
    harness.evaluate(page, "dcode.files.progress.prefer(language='es')")
    expect(spot(board, "A1")).to_contain_text("rojo")
    button(board, "Deshacer").click()
    lies(board, "A1", "red 1")
    spot(board, "A1").click()  # the first drawing's listeners have gone, so this turns it only once
    lies(board, "A1", "red 2")
    harness.evaluate(page, "dcode.files.progress.prefer(language='')")
