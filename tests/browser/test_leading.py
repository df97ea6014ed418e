"""A teacher leads three pupils through a lesson, from the desk."""

import re

import pytest
from playwright.sync_api import expect

import dcode
from dcode.classroom.leading import launching
from tools.class_link import start_at_the_desk
from tools.harness import wait_until

LIST = "name,level\nAda Sample,1\nBen Sample,2\nCleo Sample,2\nDev Sample,1\nEve Sample,1"
RUDE = "<img src=x onerror=document.title='ran'> Ben says red is 4 too"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).and_(page.locator(":not([inert] *)")).click()


def shown(page, selector):
    return page.locator(f"{selector}:not([inert] *)")


def is_on(pupil, screen):
    expect(pupil.locator(".dc-dots [aria-current]")).to_have_text(str(screen))


def alive(pupil):
    expect(pupil.locator("body")).to_have_attribute("data-alive", "")


def place(pupil, red, blue):
    board = shown(pupil, ".dcode-board")
    for spot, keys in (("A1", f"r{red}"), ("B1", f"b{blue}"), ("0", "-")):
        board.locator(f'[data-spot="{spot}"]').press_sequentially(keys)
    press(pupil, "Check")


@pytest.fixture(autouse=True)
def leave_no_class_running(lab):
    yield
    for _, notes in launching.running(lab.home):
        notes.order(stop=True)
    wait_until(lambda: not launching.running(lab.home), "the class to stop")


def test_a_teacher_leads_three_pupils_through_a_lesson(open_cells, new_page, lab, harness, axe):
    desk = open_cells("from dcode import teacher\nteacher.desk()", width=1366, height=900)
    desk.on("dialog", lambda dialog: dialog.accept())
    form = desk.locator(".lead-form")
    expect(form.get_by_label("Pupils' names")).to_have_value("none")
    form.get_by_label("Pupils' names").select_option("new")
    form.get_by_label("Paste your class list").fill(LIST)
    form.get_by_label("Keep this list").check()
    expect(form.get_by_label("Open it to the network")).not_to_be_checked()
    link = start_at_the_desk(desk, "01")
    with desk.expect_popup() as opened:
        press(desk, "Open the projector")
    projector, leader = opened.value, desk.locator(".dcode-leader")
    expect(projector.get_by_alt_text("QR code")).to_be_visible()
    assert "key" not in projector.url

    # One taps a name, two share a tablet, and one comes late.
    ada, pair, dev = (new_page(width=1024, height=768, touch=True) for _ in range(3))
    for pupil in (ada, pair, dev):
        pupil.goto(f"{link.url}/?token={link.token}")
    axe(ada)
    ada.get_by_role("button", name="Ada S").dblclick()
    pair.get_by_role("link", name="Two of us").tap()
    for name in ("Ben S", "Cleo S"):
        pair.get_by_label(name).check()
    press(pair, "Go")
    expect(leader.locator(".lead-class summary")).to_have_text(
        "3 of 5 joined. Waiting for Dev Sample, Eve Sample."
    )
    dev.get_by_role("button", name="Ada S").tap()
    expect(dev.get_by_role("alert")).to_contain_text("Ada S has already joined")

    # The guesses become a bar chart, which pupils see only when the teacher says so.
    press(desk, "Pace")
    for pupil, guess in ((ada, "Just one number"), (pair, "A few numbers")):
        alive(pupil)
        expect(pupil.get_by_role("button", name="Wait here")).to_be_disabled()
        press(pupil, guess)
        press(pupil, "Lock it in")
    expect(leader.locator(".dc-pool")).to_contain_text("2 guesses")
    expect(ada.locator(".our-class")).to_have_count(0)
    press(desk, "On pupils' screens")
    press(desk, "On the projector")
    for page in (ada, pair, projector):
        expect(page.locator(".dc-bars b")).to_have_text(["1", "1", "0"])
    axe(ada)

    # A pause covers those who are there, and one who comes late.
    leader.get_by_role("button", name="Screen 5").click()
    expect(leader).to_contain_text("Screen 5: Use it")
    press(desk, "Pace")
    press(desk, "Pause")
    dev.get_by_role("button", name="Dev S").tap()
    for pupil in (ada, pair, dev):
        expect(pupil.get_by_role("heading", name="Look up!")).to_be_visible()
        is_on(pupil, 5)
    alive(dev)
    dev.keyboard.press("Tab")
    assert dev.evaluate(
        "document.activeElement === document.body || document.activeElement.id === 'rendered_cells'"
    )
    press(desk, "Pause")

    # The wall knows why a board is wrong, and the projector shows two with no names.
    for pupil, dice in ((ada, (4, 6)), (pair, (6, 4)), (dev, (4, 6))):
        expect(pupil.get_by_role("heading", name="Look up!")).to_be_hidden()
        place(pupil, *dice)
    slips = leader.locator(".wall-slip", has_text="Reading a line backwards")
    expect(slips.locator(".wall-tile > bdi")).to_have_text(["Ada Sample", "Dev Sample"])
    expect(leader.locator(".wall-right", has_text="Solved")).to_contain_text("Ben S & Cleo S")
    press(desk, "Pick these two")
    press(desk, "Show on the projector")
    expect(projector.locator(".pj-work svg[role=img]")).to_have_count(2)
    assert not re.search("Sample|Ben S|backwards|Solved", projector.content())
    axe(desk, ".dcode-leader")
    axe(projector)

    # A reloaded desk carries on. A tablet that was cut off catches up, and is held to the range.
    desk.reload()
    harness.wait_for_kernel(desk)
    harness.run_all(desk)
    dev.context.set_offline(True)
    leader.get_by_role("button", name="Screen 11").click()
    expect(leader).to_contain_text("A place to pause")
    press(desk, "Pace")
    leader.get_by_label("How far pupils may go").select_option("12")
    is_on(ada, 11)
    is_on(dev, 5)
    dev.context.set_offline(False)
    is_on(dev, 11)
    press(ada, "Next")
    ada.keyboard.press("PageDown")
    expect(ada.get_by_role("button", name="Wait here")).to_be_disabled()
    is_on(ada, 12)

    # What a pupil writes stays text, and is projected only as it was when picked.
    shown(ada, "textarea").fill(RUDE)
    leader.get_by_role("button", name="Screen 12").click()
    leader.locator(".lead-wall .wall-tile", has_text=RUDE).click()
    shown(ada, "textarea").fill("Something else")
    expect(leader.locator(".lead-wall")).to_contain_text("Something else")
    press(desk, "Show on the projector")
    expect(projector.locator(".pj-work p")).to_have_text(RUDE.replace("Ben", "[name]"))
    assert "ran" not in (projector.title(), desk.title())

    # Each decodes at their own level, and the class has one score.
    leader.locator(".lead-secret summary").click()
    leader.get_by_label("Secret message").fill("Well done")
    leader.get_by_label("Cards each").select_option("1")
    press(desk, "Start decoding")
    for solved, (pupil, number) in enumerate(((ada, 1), (pair, 25), (dev, 1))):
        expect(projector.locator(".pj-score")).to_contain_text(f"solved {solved} of 3")
        board = pupil.locator(".dcode-together .dcode-board")
        answer = dcode.solve(number).solutions()[0]
        keys = {square: f"{die.colour[0]}{die.number}" for square, die in answer.squares.items()}
        for spot, typed in (keys | dict(enumerate(answer.circles))).items():
            board.locator(f'[data-spot="{spot}"]').press_sequentially(typed)
        press(pupil, "Check")
    expect(projector.locator(".pj-whole")).to_have_text("Well done")
    expect(ada.get_by_text("We decoded it!")).to_be_visible()

    leader.locator(".lead-class summary").click()
    for name, pupil in (("Dev Sample", dev), ("Ben S & Cleo S", pair)):
        press(desk, f"Let {name} go")
        expect(pupil.get_by_role("heading", name="Tap your name")).to_be_visible()
    press(desk, "Free")
    is_on(ada, 12)
    expect(ada.get_by_role("button", name="Next")).to_be_enabled()

    shown(ada, "textarea").press("End")
    for covered in (True, False):
        press(desk, "Pause")
        expect(ada.get_by_role("heading", name="Look up!")).to_be_visible(visible=covered)
    expect(shown(ada, "textarea")).to_be_focused()

    press(desk, "Pause")
    press(desk, "Stop class")
    expect(ada.get_by_role("heading", name="This class has ended")).to_be_visible()
    expect(ada.get_by_role("heading", name="Look up!")).to_be_hidden()
    expect(form.get_by_label("Pupils' names")).to_have_value("kept My class")
    expect(projector.get_by_text("This class has ended")).to_be_visible()
    assert not launching.running(lab.home)
