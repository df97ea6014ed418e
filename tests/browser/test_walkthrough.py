"""The walkthrough on a projector."""

from playwright.sync_api import expect

# Each stop at which the walkthrough is too tall, or something in it is cut off or has to be scrolled to.
CUT_OFF = """(root, room) => {
    const slider = root.querySelector("input[type=range]");
    return Array.from({length: Number(slider.max) + 1}, (_, stop) => stop).filter(stop => {
        slider.value = stop;
        slider.dispatchEvent(new Event("input"));
        const scrolls = part => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth;
        return root.offsetHeight > room || [...root.querySelectorAll(".dc-reason, .dc-stage")].some(scrolls);
    });
}"""


def test_big_type_shows_all_of_every_step_of_all_96(open_cells, harness):
    page = open_cells("import dcode; walk = dcode.walk(1, projector=True); walk", width=1280, height=720)
    walk = page.locator(".dcode-walk")
    room = page.evaluate(f"{harness.NOTEBOOK}.content.outerNode.clientHeight")
    expect(walk.locator(".dc-sentence")).to_have_css("font-size", "29px")
    cut_off = {}
    for number in range(1, 97):
        harness.evaluate(page, f"walk.show({number})")
        expect(walk.locator(".dc-card")).to_contain_text(f"own card {number}")
        if stops := walk.evaluate(CUT_OFF, room):
            cut_off[number] = stops
    walk.evaluate("root => root.style.width = '900px'")
    for number in (8, 45, 90, 93):
        harness.evaluate(page, f"walk.show({number})")
        expect(walk.locator(".dc-card")).to_contain_text(f"own card {number}")
        if stops := walk.evaluate(CUT_OFF, 520):
            cut_off[number, "tablet"] = stops
    assert cut_off == {}


def test_a_clicker_steps_on_after_a_click_anywhere(open_cells):
    page = open_cells("import dcode; dcode.walk(93)", "dcode.walk(8)")
    walk, easy = page.locator(".dcode-walk").first, page.locator(".dcode-walk").nth(1)
    easy.get_by_role("slider").fill("2")
    expect(easy.locator(".dc-count")).to_be_hidden()
    expect(easy).not_to_contain_text("A1")
    easy.get_by_role("button", name="Labels").click()
    expect(easy.locator(".dc-count")).to_be_visible()
    expect(easy.locator(".dc-card")).to_contain_text("A1")
    expect(easy.get_by_role("slider")).to_have_value("2")

    slider = walk.get_by_role("slider")
    stop = 0
    for part in (".dc-sentence", ".dc-card", ".dc-reason", ".dc-options"):
        walk.locator(part).first.click()
        for key, move in (("PageDown", 1), ("PageDown", 1), ("PageUp", -1), ("PageDown", 1)):
            page.keyboard.press(key)
            expect(slider).to_have_value(str(stop := stop + move))

    walk.get_by_role("button", name="Next step").dblclick()
    expect(slider).to_have_value(str(stop + 2))
    walk.get_by_role("button", name="What comes next?").click()
    walk.get_by_role("button", name="Next step").dblclick()
    expect(walk.locator(".dc-sentence")).to_contain_text("What can you work out?")
    expect(walk.locator(".dc-case-rows")).to_have_count(0)
