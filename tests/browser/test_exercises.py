from pathlib import Path

from playwright.sync_api import expect

SET_UP = """
from fractions import Fraction
from dcode.classroom.lessons.exercises import Exercise, Guess, LikelySlip
from dcode.classroom.lessons.asking import ExerciseBox, GuessBox, OpenBox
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
    "OpenBox(Exercise('00-why', '', 'How do you know?', starters=('I know because', 'I tried'), card=96))",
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

    why = page.locator(".dcode-open")
    why.get_by_role("button", name="I tried").press("Enter")
    why.get_by_role("button", name="I know because").press("Enter")
    page.keyboard.type("<b>1</b> is odd\nmdd")
    page.keyboard.press("Shift+Enter")
    expect(why).to_contain_text("Saved.")
    expect(page.locator(".jp-CodeCell")).to_have_count(len(CELLS))

    harness.run_all(page)
    expect(why.get_by_role("textbox")).to_have_value("I know because <b>1</b> is odd\nmdd\n")
    expect(chance.get_by_label("Your answer")).to_have_value("25%")
    expect(chance).to_have_attribute("data-verdict", "right")


TALLEST = """
from dcode.files import progress
words = "These words are long enough to run on to a second line when they stand beside a card."
slips = (LikelySlip((1, 2), words),)
tall = Exercise("00-tall", "Skill", words, (3, 4), (words,) * 3, words, slips, card=96)
tall = ExerciseBox(tall, keypad=True)
tall.hint(), tall.hint(), tall.hint(), tall.answer("1 2")
progress.choose("Sample Pupil 1")
tall
"""


def test_a_question_fits_a_tablet_and_writing_stays_with_its_pupil(open_cells):
    page = open_cells(SET_UP + TALLEST, *CELLS[3:], "from dcode import lesson; lesson.who()", height=1800)
    page.add_style_tag(content=".dcode-asking { width: 900px !important }")
    expect(page.locator(".ask-hint")).to_have_count(3)
    assert max(page.locator(".dcode-asking").evaluate_all("all => all.map(e => e.offsetHeight)")) <= 520

    box = page.locator(".dcode-open").get_by_role("textbox")
    box.fill("Mine")
    for name, text in (("Sample Pupil 2", ""), ("Sample Pupil 1", "Mine")):
        page.get_by_role("button", name="Not you?").first.press("Enter")
        page.locator(".dcode-names").get_by_role("textbox").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".dcode-names")).to_contain_text(f"Playing as {name}")
        expect(box).to_have_value(text)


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


IN_ANY_LANGUAGE = (
    "from dcode import lesson; lesson.who()",
    "lesson.exercise('01-two-clues')",
    "lesson.guess('01-ways-to-seven')",
    "lesson.exercise('01-last')",
)


def test_a_change_of_language_keeps_what_is_half_done_and_speakers_follow_it(lab, chromium, harness):
    page = chromium.page(height=1800)
    page.add_init_script(path=Path(__file__).with_name("stand_in_voices.js"))
    lab.open(page, harness.cells(*IN_ANY_LANGUAGE))
    exercise, guess, why = (page.locator(f".dcode-{kind}") for kind in ("exercise", "guess", "open"))
    exercise.get_by_role("button", name="Give me a hint").click()
    exercise.get_by_role("textbox").fill("cin")
    guess.get_by_role("button", name="A few numbers").click()
    why.get_by_role("textbox").fill("Porque")
    page.locator(".dcode-names select").select_option("es")

    expect(exercise.get_by_label("Tu respuesta")).to_have_value("cin")
    expect(why.get_by_label("Tu respuesta")).to_have_value("Porque")
    expect(why).to_have_attribute("lang", "es")
    expect(guess.locator(".ask-choices button").nth(1)).to_have_attribute("aria-pressed", "true")

    def heard(speaker):
        page.evaluate("heard.length = 0")
        speaker.click()
        page.wait_for_function("heard.length && !document.querySelector('[data-reading]')")
        assert {one["lang"] for one in page.evaluate("heard")} == {"es-ES"}
        return " ".join(one["text"] for one in page.evaluate("heard"))

    assert guess.locator(".ask-choices button").first.inner_text() in heard(
        guess.locator("[data-on-arrival]")
    )
    assert heard(exercise.locator(".ask-hint .dc-speaker")).startswith("Ayuda")
    assert "Azul es mayor que rojo" in heard(exercise.locator(".ask-card .dc-speaker"))
    exercise.get_by_role("textbox").fill("cinco")
    exercise.get_by_role("button", name="Comprobar").click()
    expect(exercise).to_have_attribute("data-verdict", "right")
    assert heard(exercise.locator(".ask-verdict .dc-speaker")).startswith("¡Sí!")
