import json

import pytest
from playwright.sync_api import expect

FORM = "from dcode.classroom.building.builder import LessonBuilder\nLessonBuilder()"
NASTY = r"<b>Hi</b> $x$ \(y\) *z* www.a.example a@b.example @@0@@ [a](b)"


class Hands:
    """Counts what a teacher does."""

    def __init__(self, form):
        self.form, self.taps, self.keys = form, 0, 0

    def tap(self, name, role="button"):
        self.taps += 1
        self.form.get_by_role(role, name=name, exact=not name.startswith("dcode's")).click()
        expect(self.form).not_to_have_attribute("data-waiting", "")

    def type(self, *boxes):
        """Tab goes from each box to the next."""
        keyboard = self.form.page.keyboard
        for number, words in enumerate(boxes):
            if number:
                keyboard.press("Tab")
            keyboard.type(words)
        self.keys += len("\t".join(boxes))


@pytest.fixture
def path(lab):
    """Where the lesson will be saved. Other tests share the folder, where the form notes its place."""

    def tidy():
        for left in (*lab.folder.glob(".builder-*"), *lab.folder.glob("my-sevens*")):
            left.unlink()

    tidy()
    yield lab.folder / "my-sevens.ipynb"
    tidy()


def test_five_cards_and_three_questions(open_cells, lab, path, harness, axe):
    page = open_cells(FORM, height=1000)
    form = page.locator(".dcode-builder")
    hands, screens = Hands(form), form.get_by_role("list", name="Screens").get_by_role("button")

    hands.tap("Title of a new lesson", "textbox")
    hands.type("Sevens\n")
    hands.tap("Cards")
    for number in range(1, 6):
        hands.tap(f"dcode's own card {number}.")
    axe(page, ".dcode-builder")
    hands.tap("Question")
    hands.type("What is 6 x 7?", "42")
    hands.tap("Question")
    hands.type("Which two dice make 11?", "5, 6")
    hands.tap("Several numbers")
    hands.tap("Question")
    hands.type("How do you know?")
    hands.tap("Open")
    assert (hands.taps, hands.keys) == (12, 68)  # as docs/builder.md says
    expect(screens).to_have_count(9)
    expect(form).not_to_contain_text("Not finished")

    hands.tap("Move up")
    hands.tap("Remove")
    hands.tap("Undo")
    expect(screens.nth(7)).to_contain_text("How do you know?")
    axe(page, ".dcode-builder")

    # The page goes before the last words have been sent.
    hands.tap("Words")
    hands.type("Look", NASTY)
    page.once("dialog", lambda dialog: dialog.accept())
    page.reload()
    harness.wait_for_kernel(page)
    harness.run_all(page)
    expect(form.get_by_role("textbox", name="Words")).to_have_value(NASTY)

    hands.tap("All my lessons")
    hands.tap("Sevens my-sevens.ipynb")
    screens.nth(6).click()
    expect(form.get_by_label("Answer", exact=True)).to_have_value("42")
    hands.tap("Preview")
    form.locator(".lb-page input").fill("42")
    form.locator(".lb-page input").press("Enter")
    expect(form.locator(".lb-page .dc-good")).to_be_visible()
    assert not list(lab.home.rglob("*.json"))
    hands.tap("Back to the form")

    notebook = json.loads(path.read_bytes())
    code = ["".join(cell["source"]) for cell in notebook["cells"]]
    calls = [
        text.splitlines()[1].split(", ")[0] for text in code if text.startswith(("# A card", "# Your turn"))
    ]
    assert calls == [
        *(f"dcode.play({number})" for number in range(1, 6)),
        *(
            f'lesson.ask("{words}?"'
            for words in ("What is 6 x 7", "How do you know", "Which two dice make 11")
        ),
    ]

    # A real formula further down tells when JupyterLab has finished looking for them.
    notebook["cells"].append({"cell_type": "markdown", "id": "formula", "metadata": {}, "source": "$x$"})
    path.write_text(json.dumps(notebook), encoding="utf-8")
    form.get_by_role("button", name="Open it").click()
    page.locator("mjx-container").first.wait_for(state="attached")
    words = page.locator(".jp-RenderedMarkdown", has_text="Look").locator("p")
    expect(words).to_have_text(NASTY)
    expect(words.locator(":not(span)")).to_have_count(0)
