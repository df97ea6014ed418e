"""Stray keys, second taps, reloads and changes of pupil, in JupyterLab."""

import time

import pytest
from playwright.sync_api import expect

import dcode
from dcode import island
from dcode.files import last_pupil
from dcode.files.folders import read_folder
from dcode.files.records import Progress, Work, file_name

CARD = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
KEYPAD = """
from fractions import Fraction
from dcode.classroom.lessons.exercises import Exercise
from dcode.classroom.lessons.asking import ExerciseBox
five = Exercise("00-keypad", "Skill", "What is it?", Fraction(5), ("Look.",), "So it is.", ())
ExerciseBox(five, keypad=True)
"""
# However slow this computer is, the second tap comes before any timer of a few hundred milliseconds.
HOLD_TIME = """() => {
    const [real, held] = [setTimeout, []];
    window.setTimeout = (then, ms, ...more) =>
        ms > 300 && ms < 700 ? -held.push(then) : real(then, ms, ...more);
    window.letTimeRun = () => {
        window.setTimeout = real;
        held.forEach((then) => then());
    };
}"""


def settled(page):
    expect(page.locator(".dcode[data-waiting], .dc-shield")).to_have_count(0)


def tap_twice(page, control, touch=False):
    """Once, and again as soon as the answer is on the screen."""
    control.scroll_into_view_if_needed()
    settled(page)
    box = control.bounding_box()
    tap = page.touchscreen.tap if touch else page.mouse.click
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate(HOLD_TIME)
    tap(*middle)
    expect(page.locator(".dcode[data-waiting]")).to_have_count(0)
    tap(*middle)
    page.evaluate("letTimeRun()")
    settled(page)


def test_a_click_anywhere_on_a_widget_keeps_keys_from_the_notebook(new_page, harness, tmp_path):
    """In a JupyterLab that has none of our settings, so that the widgets alone must do it."""
    notebook = harness.cells(
        f"import dcode; dcode.play({CARD!r})", "from dcode import island; island.table()"
    )
    with harness.Lab(tmp_path, plain=True) as lab:
        page = lab.open(new_page(height=1600), notebook)
        cells = f"{harness.NOTEBOOK}.model.toJSON().cells.map(cell => [cell.cell_type, cell.source])"
        before = page.evaluate(cells)
        for place in (".dc-card", ".dcode-board", ".dc-alien", ".dcode-table", ".tt-prompt", ".tt-sea"):
            page.locator(place).click(position={"x": 8, "y": 12})
            assert page.evaluate("document.activeElement.closest('.dcode') !== null"), place
            for key in "xmrb1":
                page.keyboard.press(key)
        page.locator(".dcode-table").click(position={"x": 8, "y": 12})
        page.keyboard.press("p")
        expect(page.locator(".dcode-table")).to_have_attribute("data-phase", "choosing")
        assert page.evaluate(cells) == before


def test_the_board_takes_keys_from_other_layouts(open_cells):
    page = open_cells(f"import dcode; dcode.play({CARD!r})")
    for spot, key, code, shown in [
        ("A1", "к", "KeyR", "red 1"),
        ("A1", "é", "Digit2", "red 2"),
        ("A1", "۴", "Digit4", "red 4"),
        ("A1", "٣", "", "red 3"),
        ("A1", "-", "Digit6", "red 6"),
        ("0", "-", "Digit6", "white -"),
        ("0", "ч", "KeyX", "white *"),
        ("B1", "g", "KeyU", "green 1"),  # Dvorak: the letter counts, not the place
    ]:
        place = page.locator(f'[data-spot="{spot}"]')
        place.dispatch_event("keydown", {"key": key, "code": code})
        expect(place).to_have_attribute("data-picture", shown)


@pytest.mark.parametrize("touch", [False, True])
def test_a_second_tap_skips_no_card_and_places_no_die(open_cells, touch):
    page = open_cells("import dcode; dcode.room()", touch=touch)
    board = page.locator(".dcode-board")
    tap_twice(page, page.get_by_role("button", name="Play card 1"), touch)
    expect(board).to_contain_text("dcode's own card 1")
    tap_twice(page, page.get_by_role("button", name="Next card"), touch)
    expect(board).to_contain_text("dcode's own card 2")
    page.wait_for_timeout(500)  # a press by keyboard any sooner would count as part of that tap
    page.get_by_role("button", name="Next card").evaluate("next => { next.click(); next.click(); }")
    settled(page)
    expect(board).to_contain_text("dcode's own card 3")
    expect(board.locator("[data-spot][data-die]")).to_have_count(0)


def test_a_second_tap_leaves_the_winner_on_show(open_cells):
    rehearsal, moves = island.table(0, computers=["sharp"] * 2, target=1, seed=1), 0
    while not rehearsal.match.game.winners:
        rehearsal.go_on(rehearsal.match.moment)
        moves += 1
    page = open_cells("from dcode import island; island.table(0, computers=['sharp'] * 2, target=1, seed=1)")
    table = page.locator(".dcode-table")
    for _ in range(moves - 1):
        table.locator('[data-key="next"]').click()
        settled(page)
    tap_twice(page, table.locator('[data-key="next"]'))
    expect(table).to_contain_text("Winner!")


def test_a_second_tap_leaves_the_packs_error_on_show(open_cells):
    page = open_cells("from dcode import teacher; teacher.packs()")
    page.get_by_label("Paste your class list").fill("name,level\nTeam Comet,9")
    for _ in range(2):
        tap_twice(page, page.get_by_role("button", name="Make the pack"))
        expect(page.locator(".dc-problem")).to_contain_text("row 2")


def test_the_keypad_starts_afresh_after_every_check_and_each_go_counts(open_cells, lab):
    page = open_cells(KEYPAD, touch=True)
    for key in ("3", "Check", "3", "Check", "5", "Check"):
        page.get_by_role("button", name=key, exact=True).tap()
    expect(page.locator(".dcode-exercise")).to_have_attribute("data-verdict", "right")
    [saved] = read_folder(lab.home)[0].values()
    assert (saved.exercises["00-keypad"].answer, saved.exercises["00-keypad"].tries) == ("5", 3)


def test_a_busy_python_is_called_busy(open_cells, harness, tmp_path):
    page = open_cells(f"import dcode; dcode.play({CARD!r})")
    done = tmp_path / "done"
    code = f"import os, time\nwhile not os.path.exists({str(done)!r}): time.sleep(0.1)"
    page.evaluate(
        f"code => void {harness.NOTEBOOK}.sessionContext.session.kernel.requestExecute({{code}})", code
    )
    board = page.locator(".dcode-board")
    board.locator('[data-spot="A1"]').click()
    expect(board).to_contain_text("Python is busy")
    page.wait_for_timeout(9000)  # past the point at which silence would mean a fault
    assert "Python is busy" in board.inner_text() and "reload" not in board.inner_text()
    done.touch()
    expect(board).not_to_contain_text("Python is busy")


def test_a_game_and_a_move_made_with_no_kernel_outlive_it(open_cells, harness):
    page = open_cells(
        f"import dcode; dcode.play({CARD!r})", "from dcode import island; island.table(master=False)"
    )
    table, board = page.locator(".dcode-table"), page.locator(".dcode-board")
    table.get_by_role("button", name="Turn a card").click()
    table.get_by_role("button", name="Peek: Team Parrot").click()
    expect(table.locator(".tt-hand").first.get_by_label("Face-down")).to_have_count(0)
    codes = table.locator(".tt-code").all_inner_texts()

    page.evaluate(f"{harness.NOTEBOOK}.sessionContext.restartKernel().then(() => null)")
    harness.wait_for_kernel(page)
    board.locator('[data-spot="A1"]').press_sequentially("b6")
    expect(board).to_contain_text("Python has stopped")
    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()
    harness.wait_for_kernel(page)
    harness.run_all(page)
    expect(board.locator('[data-spot="A1"]')).to_have_attribute("data-picture", "blue 6")
    expect(table).to_have_attribute("data-phase", "paused")
    table.get_by_role("button", name="Go", exact=True).click()
    expect(table.locator(".tt-code")).to_have_text(codes)
    expect(table.get_by_label("Digit", exact=False).and_(page.locator(".tt-card"))).to_have_count(0)


def test_the_name_is_asked_once_stays_in_sight_and_takes_its_answers_with_it(open_lesson, axe, harness):
    page = open_lesson("00", width=768, height=1024)
    harness.turn_to(page.get_by_label("Your name or team name")).fill("Sample Pupil 1")
    page.get_by_role("button", name="That’s me").click()
    expect(page.get_by_text("Playing as Sample Pupil 1").first).to_be_attached()
    settled(page)

    page = open_lesson("01", width=768, height=1024)
    expect(page.locator(".nm-who").first).to_have_text("Playing as Sample Pupil 1")
    page.locator('[data-jp-item-name="screens"]').click()
    exercise = page.locator(".dcode-exercise").first
    exercise.get_by_role("button", name="Give me a hint").click()
    exercise.evaluate("box => box.scrollIntoView()")
    expect(exercise.locator(".dc-unseen")).not_to_be_empty()
    chip = page.locator(".nm-chip")
    expect(chip.get_by_text("Playing as Sample Pupil 1")).to_be_in_viewport(ratio=1)
    axe(page, ".nm-chip")
    page.get_by_role("button", name="Not you?").click()
    axe(page, ".nm-dialog")
    page.locator(".nm-dialog").get_by_label("Your name or team name").press_sequentially("Sample Pupil 2\n")
    expect(chip).to_contain_text("Playing as Sample Pupil 2")
    expect(page.locator(".nm-dialog")).to_have_count(0)
    expect(exercise).to_be_in_viewport()
    assert "".join(exercise.locator(".dc-unseen").all_text_contents()) == ""


@pytest.mark.parametrize("same", [True, False])
def test_after_a_long_gap_it_asks_again(open_cells, lab, same):
    answer = dcode.solve(CARD).solutions()[0].to_json()
    work = Progress("Sample Pupil 1", {str(dcode.Card.parse(CARD)): Work(True, board=answer)})
    (lab.home / file_name(work.name)).write_text(work.to_json())
    last_pupil.remember(lab.home, last_pupil.LastPupil(work.name, int(time.time()) - last_pupil.LONG_GAP - 1))
    page = open_cells("import dcode; from dcode import lesson; lesson.who()", f"dcode.play({CARD!r})")
    dialog = page.locator(".nm-dialog")
    expect(dialog).to_contain_text("Are you still Sample Pupil 1?")
    expect(page.locator(".dcode-board[data-solved]")).to_have_count(0)
    dialog.get_by_role("button", name="Yes" if same else "No").click()
    if not same:
        dialog.get_by_label("Your name or team name").press_sequentially("Sample Pupil 2\n")
    expect(page.locator(".nm-who").first).to_have_text(f"Playing as Sample Pupil {2 - same}")
    expect(dialog).to_have_count(0)
    expect(page.locator(".dcode-board[data-solved]")).to_have_count(int(same))
