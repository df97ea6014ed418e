from playwright.sync_api import expect

SET_UP = """
from fractions import Fraction
from dcode.classroom.lessons.exercises import Exercise, Guess, LikelySlip
from dcode.classroom.lessons.asking import ExerciseBox, GuessBox
def box(id, answer, slip, keypad=False, **more):
    slips = (LikelySlip(slip, "That is the usual slip."),)
    exercise = Exercise(id, "Skill", "What is <b>it</b>?", answer, ("Look.",), "So it is.", slips, **more)
    return ExerciseBox(exercise, keypad=keypad)
"""
CELLS = (
    SET_UP + "box('00-chance', Fraction(1, 4), Fraction(1, 2))",
    "box('00-keypad', Fraction(12), Fraction(5), keypad=True, card=1)",
    "box('00-choice', 'Yes', 'No', choices=('Yes', 'No'))",
    "GuessBox(Guess('00-guess', 'How many?', ('Few', 'Many'), 'There are none.'))",
)


def test_by_keyboard_and_still_there_after_a_new_run(open_cells, harness, axe):
    page = open_cells(*CELLS, height=1400)
    chance = page.locator(".dcode-exercise").first
    expect(chance).to_contain_text("What is <b>it</b>?")
    chance.get_by_label("Your answer").focus()
    for typed, said in (
        ("lots", "one fraction or decimal"),
        ("0,5", "usual slip"),
        ("25%", "Yes! So it is."),
    ):
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(typed + "\n")
        expect(chance.get_by_role("status")).to_contain_text(said)
    expect(page.locator(".jp-MarkdownCell")).to_have_count(0)

    choice = page.locator(".dcode-exercise").nth(2)
    choice.get_by_role("button", name="No", exact=True).press("Enter")
    expect(choice).to_contain_text("usual slip")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(choice.get_by_role("button", name="Show me how")).to_be_focused()
    axe(page, ".dcode-asking")
    page.keyboard.press("Enter")
    expect(choice).to_contain_text("Here is how. So it is.")

    harness.run_all(page)
    expect(chance.get_by_label("Your answer")).to_have_value("25%")
    expect(chance).to_have_attribute("data-verdict", "right")


def test_by_tapping_on_a_dark_phone(open_cells, axe):
    page = open_cells(*CELLS, width=360, height=1800, touch=True, dark=True)
    keypad = page.locator(".dcode-exercise").nth(1)
    for keys, verdict in ((["5"], "slip"), (["1", "3", "Rub out", "2"], "right")):
        for key in (*keys, "Check"):
            keypad.get_by_role("button", name=key, exact=True).tap()
        expect(keypad).to_have_attribute("data-verdict", verdict)

    guess = page.locator(".dcode-guess")
    for name in ("Few", "Many"):
        guess.get_by_role("button", name=name).tap()
    expect(guess).not_to_contain_text("There are none.")
    guess.get_by_role("button", name="Lock it in").tap()
    expect(guess).to_contain_text("Your guess: ManyThere are none.")
    axe(page, ".dcode-asking")
    assert page.locator(".dcode-asking").evaluate_all("all => all.every(e => e.scrollWidth <= e.clientWidth)")
