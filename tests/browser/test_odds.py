"""The one chart, in JupyterLab."""

import pytest
from playwright.sync_api import expect

SLOW = "lambda rng: sum(rng.random() for _ in range(20_000)) > 0"


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def assert_fits(page):
    too_wide = "[...document.querySelectorAll('.dcode')].filter(w => w.scrollWidth > w.clientWidth + 1)"
    assert page.evaluate(f"{too_wide}.map(w => w.ariaLabel)") == []


def test_the_chart_takes_a_guess_a_tally_and_trials(open_cells, axe, harness):
    page = open_cells(
        "from dcode import odds",
        "odds.chart('<i>Die</i>', lambda rng: rng.randint(1, 2), exact={1: 0.5, 2: 0.5}, seed=1)",
        f"odds.chart('Slow', {SLOW}, most=1_000_000)",
    )
    chart, slow = page.locator(".dcode-chart").nth(0), page.locator(".dcode-chart").nth(1)
    expect(chart.locator(".dc-title")).to_have_text("<i>Die</i>")
    chart.get_by_role("slider").press("End")
    expect(chart.locator(".oc-guess b")).to_have_text("2")

    press(chart, "Our class")
    for key in ("1", "x", "Tab", "3", "Enter"):
        page.keyboard.press(key)
    expect(chart.get_by_role("alert")).to_contain_text("whole number")
    chart.get_by_label("1", exact=True).fill("1")
    press(chart, "Plot it")
    expect(chart.locator(".oc-row.oc-ours b")).to_have_text("1.75")

    press(chart, "10,000 trials")
    expect(chart.get_by_role("status")).to_contain_text("10,000 trials: 1.")
    expect(chart.locator(".oc-line")).to_have_count(0)
    press(chart, "Exact answer")
    expect(chart.locator(".dc-tip")).to_contain_text("The exact mean is 3/2, which is 1.5.")
    bar, track = chart.locator(".oc-exact .oc-bar"), chart.locator(".oc-exact .oc-track")
    bar.evaluate("bar => bar.getAnimations().forEach(growth => growth.finish())")
    assert bar.bounding_box()["width"] == pytest.approx(0.75 * track.bounding_box()["width"], abs=1)
    axe(page, ".dcode-chart")

    press(slow, "1,000,000 trials")
    expect(slow.get_by_role("progressbar")).to_be_visible()
    press(slow, "Stop")
    expect(slow.get_by_role("status")).to_contain_text("1,000,000 trials: 100%")

    page.set_viewport_size({"width": 360, "height": 800})
    page.emulate_media(color_scheme="dark")
    page.locator("body[data-jp-theme-light=false]").wait_for(state="attached")
    axe(page, ".dcode-chart")
    assert_fits(page)

    harness.run_all(page)
    expect(chart.locator(".oc-line")).to_have_count(0)
    expect(chart.locator(".oc-row.oc-ours b")).to_have_text("1.75")
    expect(chart.locator(".oc-guess b")).to_have_text("2")


def test_a_mistyped_tally_and_quick_taps(open_cells):
    page = open_cells(
        "from dcode import odds; odds.chart('Q', lambda rng: rng.randint(20, 40), seed=1)",
        f"odds.chart('Slow', {SLOW}, most=1_000_000)",
    )
    chart, slow = page.locator(".dcode-chart").nth(0), page.locator(".dcode-chart").nth(1)
    box, ticks = chart.get_by_label("Each result"), chart.locator(".oc-ticks text").last
    press(chart, "Our class")
    box.fill("283130")
    press(chart, "Plot it")
    expect(chart.locator("form").get_by_role("alert")).to_contain_text("Is a space missing?")
    box.fill("28 31 70")
    box.press("Enter")
    expect(ticks).to_have_text("80")
    press(chart, "Undo")
    expect(ticks).to_have_text("40")
    expect(box).to_have_value("")

    chart.get_by_role("button", name="1 trial", exact=True).click(click_count=3)
    expect(chart.locator(".oc-earlier")).to_have_count(2)
    slow.get_by_role("button", name="1,000,000 trials").dblclick()
    expect(slow.get_by_role("progressbar")).to_be_visible()
    press(slow, "Stop")
    expect(slow.get_by_role("button", name="1,000,000 trials")).to_be_visible()


def test_a_pupils_mistake_shows_their_line_and_the_reason(open_cells):
    page = open_cells(
        "from dcode import island\n\ndef mine(view):\n    return view.moves[0]\n\nisland.simulate([mine])",
        run=False,
    )
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => null, () => null)")
    output = page.locator(".jp-OutputArea-output").last
    expect(output).to_contain_text("IndexError: list index out of range")
    lines = output.inner_text().strip().splitlines()
    assert lines[:2] == ["In mine, line 4:", "    return view.moves[0]"] and len(lines) == 5
