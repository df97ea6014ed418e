"""Whole games at the table, in JupyterLab. The players here read only what is on the screen."""

import re
from itertools import combinations
from pathlib import Path

from playwright.sync_api import expect

READ = """table => ({
    phase: table.dataset.phase,
    fits: table.offsetWidth < 880 || table.offsetHeight <= 520,
    codes: [...table.querySelectorAll('.tt-chest')].map(chest => +chest.dataset.code || null),
    turned: +table.querySelector('.tt-flip [role=img]')
        ?.getAttribute('aria-label').match(/[0-9]+$/)?.[0] || null,
    hands: [...table.querySelectorAll('.tt-seat:has(.tt-call)')].map(seat =>
        [...seat.querySelectorAll('.tt-card')].map(card =>
            +card.getAttribute('aria-label').match(/[0-9]*$/)[0])),
})"""

LEAVE_THE_SCREEN = """(table, how) => {
    const cell = table.closest('.jp-Cell');
    cell.toggleAttribute(how, true);
    cell.parentNode.dispatchEvent(new Event('dcode-screen'));
    cell.toggleAttribute(how, false);
}"""


def open_table(open_cells, arguments, **view):
    page = open_cells(f"from dcode import island\ntable = island.table({arguments})\ntable", **view)
    return page, page.locator(".dcode-table")


def settled(table):
    expect(table).not_to_have_attribute("data-waiting", "")
    return table.evaluate(READ)


def named(table, name):
    return table.get_by_role("button", name=name, exact=True)


def a_move(screen):
    """A seat, the places of its cards and a pile. A key reads as 0."""
    for seat, hand in enumerate(screen["hands"]):
        tries = {(i, j): hand[i] * hand[j] for i, j in combinations(range(len(hand)), 2)}
        tries |= {
            (i,): card * (screen["turned"] or 0) if card else max(filter(None, screen["codes"]))
            for i, card in enumerate(hand)
        }
        for places, code in tries.items():
            if code in screen["codes"]:
                return seat, places, screen["codes"].index(code)
    return None


def play(table, press, seat, places, pile):
    press(table.locator(".tt-call").nth(seat))
    for place in places:
        settled(table)
        press(table.locator("button.tt-card").nth(place))
    settled(table)
    press(table.locator(".tt-chest").nth(pile))


def play_to_the_end(table, press):
    for _ in range(300):
        screen = settled(table)
        assert screen["fits"], screen
        if screen["phase"] == "over":
            return
        if screen["phase"] == "open" and (move := a_move(screen)):
            play(table, press, *move)
        else:
            press(table.locator(".tt-actions button").first)
    raise AssertionError("the game did not end")


def test_two_teams_play_a_whole_game(open_cells, axe):
    page, table = open_table(open_cells, "seed=1", reduced_motion=True)
    axe(page, ".dcode-table")
    table.locator(".tt-chest").first.click()
    expect(table.get_by_role("alert")).to_have_text("Press your Codes! button first.")
    for tool in ("Code map", "Whole map", "Log", "New game", "Code map"):
        named(table, tool).click()
        assert table.bounding_box()["height"] <= 520, tool

    table.locator(".tt-card").first.click()  # a tap on a card calls, while that costs nothing
    expect(table.locator("button.tt-card").first).to_have_attribute("aria-pressed", "true")
    named(table, "I can't").click()

    screen = settled(table)
    a, b, _ = screen["hands"][1]
    wrong = next(pile for pile, code in enumerate(screen["codes"]) if code != a * b)
    play(table, lambda control: control.click(), 1, (0, 1), wrong)
    expect(table.get_by_role("status")).to_contain_text(f"{a} × {b} = {a * b}, not {screen['codes'][wrong]}.")

    play_to_the_end(table, lambda control: control.click())
    expect(table.locator(".tt-prompt")).to_contain_text("wins with 8 stones!")
    expect(table.locator(".tt-practise li")).to_have_text([f"{min(a, b)} × {max(a, b)} = {a * b}"])
    story = table.get_by_role("img", name=re.compile("^The game turned at .* the model of stones alone"))
    expect(story.locator("svg:visible")).to_contain_text("Chance of winning")
    assert settled(table)["fits"]
    named(table, "Log").click()
    expect(table.locator(".tt-log li").last).to_contain_text("loses both cards")
    axe(page, ".dcode-table")
    named(table, "Play again").click()
    expect(table.get_by_role("img", name="0 of 8 stones")).to_have_count(2)
    expect(story).to_have_count(0)
    table.get_by_text("27 to draw").click()
    expect(table.locator(".tt-news")).to_contain_text("turns over")


def test_a_game_against_computers_by_touch_on_a_dark_phone(open_cells, axe):
    arguments = "1, computers=['gentle', 'sharp'], master=False, target=3, seed=2"
    page, table = open_table(open_cells, arguments, width=360, touch=True, dark=True, reduced_motion=True)
    expect(table.get_by_role("img", name=re.compile("^Face-down card"))).to_have_count(6)
    named(table, "Code map").tap()
    expect(table.locator(".tt-pairs").first).to_contain_text("×")
    assert table.evaluate("table => table.scrollWidth <= table.clientWidth")
    axe(page, ".dcode-table")
    play_to_the_end(table, lambda control: control.tap())
    expect(table.locator(".tt-prompt")).to_contain_text("wins with 3 stones!")
    expect(table.locator(".tt-story svg:visible")).to_contain_text("It turned here")
    assert table.evaluate("table => table.scrollWidth <= table.clientWidth")


def test_the_keyboard_plays_a_game_and_no_key_reaches_the_notebook(open_cells):
    page, table = open_table(open_cells, "target=2, seed=1", zoom=2)
    table.locator(".tt-call").first.focus()
    page.keyboard.press("p")
    expect(table.locator("[data-calling]")).to_contain_text("Team Dolphin")
    named(table, "I can't").press("Enter")
    expect(table).to_have_attribute("data-phase", "open")
    for key in "m1aa":  # the button that had the focus has gone
        page.keyboard.press(key)
    play_to_the_end(table, lambda control: control.press("Enter"))
    expect(page.locator(".jp-Cell")).to_have_count(1)
    expect(page.locator(".jp-CodeCell")).to_have_count(1)


def test_a_new_game_with_secret_hands_and_the_clock(open_cells, axe, harness):
    page, table = open_table(open_cells, "seed=1")
    named(table, "New game").click()
    table.get_by_label("Name of player 1").fill("<b>Pam</b>")
    table.get_by_label("Hands").select_option("secret")
    table.get_by_label("Clock").select_option("on")
    axe(page, ".dcode-table")
    named(table, "Deal").click()
    expect(table.locator(".tt-who b").first).to_have_text("<b>Pam</b>")
    faces = table.locator(".tt-hand svg:not([aria-label*='face down'])")
    expect(faces).to_have_count(0)
    named(table, "Peek: Team Dolphin").click()
    expect(faces).to_have_count(3)

    harness.evaluate(
        page, "import dcode.island.model.match as m; m.SECONDS_TO_CALL = 1; m.SECONDS_TO_ANSWER = 600"
    )
    named(table, "Go").click()
    expect(table.locator(".tt-news")).to_contain_text("turns over")
    expect(faces).to_have_count(0)
    harness.evaluate(page, "m.SECONDS_TO_CALL = 600; table.pause(False)")
    named(table, "Pause").click()
    named(table, "Go").click()
    expect(table).to_have_attribute("data-phase", "open")
    for how in ("data-off-screen", "inert"):  # the second is under a teacher's pause
        table.evaluate(LEAVE_THE_SCREEN, how)
        expect(table).to_have_attribute("data-phase", "paused")
        named(table, "Go").click()
        expect(table).to_have_attribute("data-phase", "open")
    page.keyboard.press("q")
    page.keyboard.press("p")
    settled(table)
    expect(table.locator("[data-calling]")).to_contain_text("Pam")


def test_timed_computers_play_a_game_by_themselves(open_cells):
    quick = "[island.Player('Quick', seconds=0.05)] * 2"
    _, table = open_table(open_cells, f"0, computers={quick}, timed=True, target=2, seed=5")
    named(table, "Go").click()
    expect(table.locator(".tt-prompt")).to_contain_text("wins with 2 stones!")


def test_a_long_simulation_shows_its_progress_and_can_be_stopped(open_cells, lab, harness):
    start = "from dcode import island\nisland.table(seed=1)"
    page = open_cells(start, "many = island.simulate(games=1_000_000, later=True)\nmany", height=400)
    run = page.locator(".dcode-run")
    page.wait_for_timeout(400)
    assert harness.evaluate(page, "print(many._run.done)") == "0"  # it is below the foot of the window
    run.scroll_into_view_if_needed()
    expect(run).to_contain_text(re.compile("Played [1-9].* of 1,000,000"))
    named(run, "Stop").dblclick()
    expect(run.locator("img")).to_have_attribute("alt", re.compile("Seat 1"))
    done = int(harness.evaluate(page, "print(many._run.done)"))
    expect(run).to_contain_text(f"Stopped after {done:,} of")
    page.evaluate(f"{harness.NOTEBOOK}.context.save()")
    saved = (lab.folder / page.evaluate(f"{harness.NOTEBOOK}.context.path")).read_text(encoding="utf-8")
    assert f"Stopped after {done:,} of" in saved and "Seat 1" in saved and "A run of" not in saved
    named(run, "Go on").click()
    expect(run.locator("img")).to_have_count(0)

    # A cell that needs the figures plays the rest there and then, under a plain bar.
    page.evaluate(f"{harness.NOTEBOOK}.model.cells.get(0).sharedModel.setSource('many.games')")
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(page.get_by_text(re.compile("Playing game .* of 1,000,000"))).to_be_visible()
    page.evaluate("void jupyterapp.commands.execute('notebook:interrupt-kernel')")
    expect(page.locator(".jp-OutputArea label > progress")).to_have_count(0)


def test_reading_everything_skips_repeats_and_secrets_and_a_new_language_loses_nothing(
    lab, new_page, harness
):
    page = new_page()
    page.add_init_script(path=Path(__file__).with_name("stand_in_voices.js"))
    code = "from dcode import island\nfrom dcode.files import progress\nisland.table(master=False, seed=1)"
    table = lab.open(page, harness.cells(code)).locator(".dcode-table")
    table.evaluate("table => table.toggleAttribute('data-aloud')")
    for label in ("Turn a card", "Turn a card", "Peek: Team Parrot", "Help me"):
        named(table, label).click()
        settled(table)
    first, second, tip = (said["text"] for said in page.evaluate("heard"))
    assert first.endswith("Press Codes!") and re.fullmatch(r"Team Parrot turns over an? \d+\.", second)
    assert tip == "This help is secret, so it is not read aloud."

    named(table, "New game").click()
    table.get_by_label("Name of player 2").fill("Pam")
    harness.evaluate(page, "progress.prefer(language='fr')")
    expect(table.locator("input").first).to_have_value("Équipe Perroquet")
    expect(table.locator("input").nth(1)).to_have_value("Pam")
    named(table, "Journal").click()
    expect(table.locator(".tt-log li")).to_have_text([re.compile("^L’Équipe Perroquet retourne un")] * 2)
    assert len(page.evaluate("heard")) == 3
