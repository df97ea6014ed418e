"""Every control on the pictures of search, in real JupyterLab."""

from playwright.sync_api import expect

SETUP = "from dcode import search"
SMALL = "A1 ? B1 = 2; A1 is red; red = 5"
EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
EIGHT = "A1 ? B1 = 2; A2 ? B2 = 3; A1 ? A2 = 11; B1 ? B2 = 1; A2 is yellow; blue > 2; red - green = blue"
LOSE_ONE = """
hear = tree._handle_custom_msg
tree._handle_custom_msg = lambda *_: setattr(tree, "_handle_custom_msg", hear)
"""


class Figure:
    def __init__(self, page, label, index=0):
        self.root = page.get_by_role("group", name=label, exact=True).nth(index)
        self.main = self.root.locator("[data-pane=main]")
        self.caption = self.root.locator(".dc-caption")
        self.slider = self.root.get_by_role("slider")
        expect(self.main).to_be_visible()
        self.settle()

    def settle(self):
        expect(self.root).not_to_have_attribute("data-waiting", "")

    def button(self, name):
        return self.root.get_by_role("button", name=name).first

    def press(self, name, shows=None):
        self.button(name).click()
        self.settle()
        if shows:
            expect(self.root).to_contain_text(shows)

    def at(self, across, down, pane="main"):
        box = self.root.locator(f"[data-pane={pane}]").bounding_box()
        return {"x": box["width"] * across, "y": box["height"] * down}


def test_the_space_of_two_dice_and_of_eight(open_cells, axe):
    page = open_cells(SETUP, f"search.space({SMALL!r}, on=[])", f"search.space({EIGHT!r}, on=[])")
    small, big = Figure(page, "Every placement"), Figure(page, "Every placement", 1)
    small.press("red = 5", "48 of 288 placements are left.")
    expect(small.button("red = 5")).to_have_attribute("aria-pressed", "true")
    expect(small.button("red = 5")).to_be_focused()
    expect(small.root.get_by_role("status")).to_contain_text("48 of 288")
    small.main.hover(position=small.at(0.96, 0.94))
    expect(small.caption).to_contain_text("Blue 6 ÷ red 6 is ruled out by statement 3")
    small.caption.hover()
    expect(small.caption).to_contain_text("Red 1 + blue 1")
    small.main.press("ArrowRight")
    small.main.press("Shift+ArrowDown")
    small.main.press("2")
    expect(small.caption).to_contain_text("Blue 1 + red 2")
    small.press("Next survivor", "is still in.")
    small.press("All on", "Red 5 − blue 3 is a solution.")
    small.press("All off", "All 288 placements are left.")

    big.press("A1 ◯ B1 = 2", "552,960 of 7,962,624")
    big.press("All on", "1 of 7,962,624 placements is left.")
    expect(big.caption).to_contain_text("is a solution.")
    big.root.locator("[data-pane=detail] button").first.click()
    expect(big.caption).to_contain_text("is ruled out by")
    big.main.click(position=big.at(0.97, 0.86))
    expect(big.root.get_by_role("status")).to_contain_text("A1 yellow 6, B1 green 6")
    big.main.locator("circle[r='10']").click(force=True)
    expect(big.caption).to_contain_text("is a solution.")
    axe(page, ".dcode-figure")


def test_the_funnel_and_what_a_clue_is_worth(open_cells, axe):
    page = open_cells(SETUP, f"search.funnel({EXAMPLE!r})", f"search.worth({EXAMPLE!r})")
    funnel, worth = Figure(page, "The funnel"), Figure(page, "What each statement is worth")
    news = funnel.root.get_by_role("status")
    funnel.button("Move use 3 up").press("Enter")
    expect(news).to_contain_text("The order is 1, 2, 4, 3.")
    page.keyboard.press("Enter")  # the focus follows the statement
    expect(news).to_contain_text("The order is 1, 4, 2, 3.")
    funnel.press("Move use 3 down", "The order is 1, 2, 4, 3.")
    rows = funnel.root.locator(".dc-handle")
    rows.first.drag_to(rows.last)
    expect(news).to_contain_text("The order is 2, 4, 3, 1. From 5,184 placements to 1")
    funnel.press("Best order", "to 1, in 5,266 checks")
    funnel.press("Worst order", "to 1, in 7,744 checks")
    funnel.press("Card's order", "to 1, in 5,270 checks")
    funnel.press("Outline both", "Worst order: 7,744 checks")
    worth.press("use 3", "removes 3,000 of 5,184. After all the others, it removes 1 of 2.")
    worth.press("Bits", "removes 1 of 2 (1 bit).")
    worth.press("Shares", "50%")
    for key in ("Tab", "Tab", "ArrowUp", "Enter"):  # the picture is one stop, and remembers where it was
        page.keyboard.press(key)
    expect(worth.button("blue > green > red")).to_have_attribute("aria-pressed", "true")
    expect(worth.button("blue > green > red")).to_be_focused()
    axe(page, ".dcode-figure")


def test_the_tree_and_the_race(open_cells, axe, harness):
    race = f"search.race([{SMALL!r}, {EXAMPLE!r}, {EIGHT!r}])"
    page = open_cells(SETUP, f"tree = search.tree({EXAMPLE!r}); tree", race)
    tree, race = Figure(page, "The search tree"), Figure(page, "The race")
    expect(tree.caption).to_have_text("Try 595: red 3 on B2. A solution!")
    tree.press("One try back", "Try 594: red 2 on B2. That breaks statement 2")
    tree.press("One try on", "Try 595")
    tree.press("Go to try 1", "Try 1: red 1 on A1.")
    tree.press("Next solution", "Try 595")
    tree.root.locator("[data-pane=top]").click(position=tree.at(0.02, 0.5, "top"))
    expect(tree.caption).to_have_text("The board is empty.")
    tree.slider.press("ArrowRight")
    expect(tree.caption).to_contain_text("Try 1:")
    tree.press("Quick")
    tree.button("Play").click()
    expect(tree.slider).not_to_have_value("1")
    tree.press("Pause")
    assert 1 < int(tree.slider.input_value()) < 810
    tree.slider.fill("700")
    expect(tree.caption).to_contain_text("Try 700:")
    tree.press("Fast")
    tree.button("Play").click()
    expect(tree.caption).to_contain_text("Try 810:")
    expect(tree.button("Play")).to_be_visible()
    tree.press("Slow")
    expect(tree.button("Slow")).to_have_attribute("aria-pressed", "true")

    # Python drops one request to play on. Play must ask again, and not stall.
    harness.evaluate(page, LOSE_ONE)
    tree.button("Play").click()
    expect(tree.caption).not_to_contain_text("Try 810:")
    tree.press("Pause")

    expect(race.main).to_contain_text("7,962,624 tries")
    race.press("Card 2", "810 tries")
    race.slider.press("Home")
    expect(race.main).to_contain_text("288 tries")
    race.press("True scale", "Tries (true scale)")
    race.press("Log scale", "Tries (log scale): shorter")
    lane = race.main.locator(".dc-lane").first.element_handle()
    race.press("Race again")
    assert not lane.evaluate("lane => lane.isConnected")
    axe(page, ".dcode-figure")


def test_counting_and_the_atlas_by_touch_on_a_dark_phone(open_cells, axe):
    page = open_cells(
        SETUP,
        *("search.build()", "search.ways()", "search.results()", "search.atlas(search.census(most=2))"),
        f"search.plot(lambda c: c.placements, search.tries, cards=[{SMALL!r}, {EXAMPLE!r}])",
        f"search.space({SMALL!r})",
        width=360,
        touch=True,
        dark=True,
    )
    build = Figure(page, "Build every board")
    stages = {"Turn the blue die": 5, "Turn the red die": 5, "Change the sign": 3, "Swap the colours": 1}
    for name, presses in stages.items():
        for _ in range(presses):
            build.button(name).tap()
            build.settle()
    expect(build.main).to_contain_text("6 × 6 × 4 × 2 = 288 ways.")
    build.press("Undo", "6 × 6 × 4 = 144 ways so far.")
    build.press("Start again", "1 way so far.")

    ways = Figure(page, "How many ways")
    for dice in ("Coloured dice", "White dice"):
        ways.root.get_by_role("group", name=dice).get_by_role("button", name="4").tap()
    expect(ways.main.get_by_role("img", name="7,962,624 ways")).to_be_visible()
    expect(ways.main.get_by_role("img", name="about 92 days")).to_be_visible()
    ways.press("A class", "about 3 days")
    ways.press("A computer", "about 8 seconds")
    Figure(page, "What two dice can make").press("Result 25", "25 has 1 way: 5 × 5.")
    Figure(page, "The fewest clues").press("= 30", "Leaving just one takes 2 clues")
    plot = Figure(page, "A plot of cards")
    plot.press("Card 1", "Your measure: 288. Tries: 42.")
    plot.slider.press("End")
    expect(plot.caption).to_contain_text("Tries: 810.")
    space = Figure(page, "Every placement")
    space.main.tap(position=space.at(0.07, 0.15))
    expect(space.caption).to_contain_text("is ruled out by")
    assert page.locator(".dcode-figure").evaluate_all("all => all.every(w => w.scrollWidth <= w.clientWidth)")
    axe(page, ".dcode-figure")
