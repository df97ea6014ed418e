"""A teacher's own notebook on the class link."""

from playwright.sync_api import expect

from dcode.classroom.desk import exports, report
from tests.support.own_notebooks import SECRETS, code, sample, save, words


def test_a_pupil_answers_and_sees_nothing_of_the_teachers(new_page, harness, axe, tmp_path):
    path, home = sample(tmp_path / "my lessons"), tmp_path / "work"
    with harness.dcode_server("serve", "--lesson", path, "--progress", home) as server:
        page = new_page(width=768, height=1024)
        page.goto(f"{server.url}/?token={server.token}")
        page.get_by_label("Who is playing?").fill("Sample Pupil 1")
        page.get_by_role("button", name="Go").click()
        question = page.locator(".dcode-exercise")
        question.get_by_label("Your answer").fill("11")
        assert not [secret for secret in (*SECRETS, "That is 5", "lesson.ask") if secret in page.content()]
        question.get_by_role("button", name="Check").click()
        expect(question).to_contain_text("That is 5 + 6.")
        harness.turn_to(page.locator(".dcode-board").first)
        expect(page.get_by_text("Unclosed")).to_be_visible()
        opened = harness.turn_to(page.locator(".dcode-open"))
        expect(opened).to_contain_text("Why is </script><b>red</b> 6?")
        opened.get_by_text("Hint 1").click()
        expect(opened.locator("details[open]")).to_contain_text("Read the clue.", use_inner_text=True)
        poll = page.locator(".dcode-guess")
        poll.get_by_role("button", name="Blue").click()
        poll.get_by_role("button", name="Lock it in").click()
        expect(poll).to_contain_text("Your choice: Blue")
        axe(page)
    text = exports.as_text(report.gather(home))
    assert "What is the #secret?" in text and "1 said Blue" in text


def test_a_lesson_with_other_widgets_than_ours_opens_and_they_can_be_seen(new_page, harness, tmp_path):
    path = save(
        tmp_path / "sevens.ipynb",
        words("# Sevens"),
        code("import anywidget, dcode, ipywidgets"),
        code("ipywidgets.interact(lambda n: n * 7, n=(1, 12));"),
        code("ipywidgets.Button()"),
        code("ipywidgets.Output()"),
        code("bar = ipywidgets.IntProgress()\nbar"),
        code("bar.close()"),
        code("ipywidgets.VBox([dcode.play(1)])"),
        code(
            "class Mine(anywidget.AnyWidget):\n"
            "    _esm = 'export default { render({ el }) { el.textContent = 7; } }'\n"
            "Mine()"
        ),
    )
    with harness.dcode_server("serve", "--lesson", path, "--progress", tmp_path / "work") as server:
        page = new_page()
        page.goto(f"{server.url}/?token={server.token}")
        page.get_by_label("Who is playing?").fill("Sample Pupil 1")
        page.get_by_role("button", name="Go").click()
        page.locator("body[data-alive]").wait_for(state="attached")  # or it would soon reload
        page.get_by_role("slider").press("ArrowRight")
        expect(page.locator(".widget-interact")).to_contain_text("49")
        expect(page.locator("main")).not_to_contain_text("<function")
        for control in (page.get_by_role("slider"), page.locator(".widget-button")):
            expect(control).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
