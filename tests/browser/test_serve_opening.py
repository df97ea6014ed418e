"""A served lesson opens on a tablet that is slow or old, and tries again when it does not."""

import re

import pytest
from playwright.sync_api import expect

from dcode.classroom.routes import pages
from tools.class_link import CARD, LESSON

# What came after Safari 16.4, Chrome 111 or Firefox 121.
FORGET_NEW_THINGS = """
const forget = (owner, names) => names.split(" ").forEach(name => delete owner[name]);
forget(AbortSignal, "any");
forget(Promise, "withResolvers try");
forget(URL, "canParse parse");
forget(Object, "groupBy");
forget(Map, "groupBy");
forget(Array, "fromAsync");
forget(RegExp, "escape");
forget(Set.prototype, "union intersection difference symmetricDifference");
forget(Set.prototype, "isSubsetOf isSupersetOf isDisjointFrom");
forget(Iterator.prototype, "map filter take drop flatMap reduce toArray forEach some every find");
forget(Element.prototype, "checkVisibility");
forget(HTMLElement.prototype, "showPopover hidePopover togglePopover");
forget(window, "Iterator requestIdleCallback cancelIdleCallback");
"""
# The kernel hears nothing for a while, and the manager's short pauses last until it has all its models.
BUSY_TABLET = """
const [later, send] = [setTimeout, WebSocket.prototype.send];
const until = (ready, then) => ready() ? then() : later(() => until(ready, then), 20);
const heard = new Promise(done => until(() => window.jupyterapp, () => later(done, %d)));
WebSocket.prototype.send = function (message) { heard.then(() => send.call(this, message)); };
window.setTimeout = (work, ms, ...rest) => ms === 100
  ? later(() => until(() => window.jupyterapp?.widgetManager.restoredStatus, work), ms)
  : later(work, ms, ...rest);
"""


@pytest.fixture(scope="module")
def served(chromium, harness, tmp_path_factory):
    with harness.dcode_server("serve", "--progress", tmp_path_factory.mktemp("class")) as server:
        yield server


@pytest.fixture
def page(served, new_page, request):
    """A pupil at the front page. `.loads` lists the lessons that they fetch."""
    page = new_page()
    page.goto(f"{served.url}/?token={served.token}")
    page.get_by_label("Who is playing?").fill(f"Sample {request.node.name[-40:]}")
    page.get_by_role("button", name="Go").click()
    page.get_by_text("Playing as").wait_for()
    page.loads = []
    page.on("request", lambda asked: asked.url.endswith(".ipynb") and page.loads.append(asked.url))
    return page


def start(page):
    page.get_by_role("link", name="Start here", exact=True).click()


def play(page, harness):
    page.locator("body[data-alive]").wait_for(state="attached")
    harness.solve_by_keyboard(page.locator(".dcode-board").first, CARD)


@pytest.mark.parametrize("delay", [2200, 4500], ids=["past the wait for a model", "past the wait for all"])
def test_models_that_come_late_are_drawn_at_the_first_try(page, harness, delay):
    page.add_init_script(BUSY_TABLET % delay)
    start(page)
    page.locator("body[data-alive]").or_(page.get_by_text("model not found")).first.wait_for(state="attached")
    assert not page.get_by_text("model not found").count()
    play(page, harness)
    assert len(page.loads) == 1


def test_a_widget_that_is_on_its_way_shows_no_english_of_jupyters(page):
    page.add_init_script("WebSocket.prototype.send = () => {}")
    start(page)
    expect(page.get_by_text("Loading widget...").first).to_have_css("visibility", "hidden")
    assert not page.locator("body[data-alive]").count()


def test_a_lesson_plays_without_what_is_newer_than_safari_16_4(page, harness):
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.add_init_script(FORGET_NEW_THINGS)
    start(page)
    play(page, harness)
    assert "native code" not in page.evaluate("String(AbortSignal.any)") and not errors


def test_the_stand_ins_do_what_the_real_things_do(new_page):
    probe = """async () => {
        const [one, two, late] = [new AbortController(), new AbortController(), Promise.withResolvers()];
        const either = AbortSignal.any([one.signal, two.signal]);
        const before = either.aborted;
        two.abort("second");
        one.abort("first");
        cancelIdleCallback(requestIdleCallback(() => late.resolve("cancelled")));
        requestIdleCallback(time => late.resolve(typeof time.timeRemaining()));
        return [before, either.reason, AbortSignal.any([one.signal]).reason, await late.promise,
            URL.canParse("a"), URL.canParse("a", location.origin.replace("null", "http://127.0.0.1")),
            document.body.checkVisibility(), document.head.checkVisibility()];
    }"""
    page = new_page()
    real = page.evaluate(probe)
    page.add_script_tag(content=FORGET_NEW_THINGS)
    page.add_script_tag(path=pages.TEMPLATES / "browsers.js")
    assert page.evaluate(probe) == real == [False, "second", "first", "number", False, True, True, False]


@pytest.mark.parametrize(
    "age",
    [
        "delete window.CSS; delete window.AbortSignal",
        "CSS.supports = (text) => !text.includes(':has')",
        "window.RegExp = new Proxy(RegExp, {construct: (R, [a]) => new R(a.replace('(?<=', '(?'))})",
    ],
    ids=["ancient", "Firefox 120", "Safari 16.3"],
)
def test_an_older_browser_is_told_so_before_it_joins(served, new_page, axe, age):
    page = new_page(width=360)
    page.goto(served.url)
    expect(page.get_by_role("alert")).to_have_count(0)
    page.add_init_script(age)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")
    page.get_by_role("button", name="Try anyway").click()
    page.get_by_label("Type the join code").click()


def test_an_ancient_browser_can_read_the_script_that_tells_it_so():
    script = (pages.TEMPLATES / "browsers.js").read_text(encoding="utf-8")
    code = re.sub(r"""//.*|"[^"\n]*"|'[^'\n]*'""", "0", script)
    assert not re.search(r"=>|`|\.\.\.|\?[.?]|\b(let|const|class|async|of)\b|catch \{|,\s*\)", code)


@pytest.mark.parametrize("lost", ["**/voila.js", "**/labextensions/anywidget/**", "the page's end"])
def test_a_page_that_fails_once_loads_again_by_itself(page, harness, lost):
    def cut_short(route):
        whole = route.fetch().text()
        route.fulfill(body=whole[: whole.index("cell-index")], content_type="text/html")

    if lost.startswith("**"):
        page.route(lost, lambda route: route.abort(), times=1)
    else:
        page.route(f"**/{LESSON}", cut_short, times=1)
    start(page)
    play(page, harness)
    assert len(page.loads) == 2


def test_a_widget_that_is_not_found_and_a_kernel_that_never_answers_are_tried_again(page, harness):
    def misname(route):
        route.fulfill(
            body=route.fetch().text().replace('"model_id": "', '"model_id": "x'), content_type="text/html"
        )

    page.route(f"**/{LESSON}", misname, times=1)
    page.add_init_script(
        """if (sessionStorage.getItem(`dcode-tried ${location.pathname}`) === "1") {
            WebSocket.prototype.send = () => {};
            const later = setTimeout;
            window.setTimeout = (work, ms, ...rest) => later(work, ms === 500 ? 20 : ms, ...rest);
        }"""
    )
    start(page)
    play(page, harness)
    assert len(page.loads) == 3


def test_a_page_that_keeps_failing_stops_and_offers_a_button(page, harness, axe):
    page.route("**/voila.js", lambda route: route.abort())
    start(page)
    page.get_by_text("This lesson did not open").wait_for()
    assert len(page.loads) == 4
    axe(page)
    page.unroute("**/voila.js")
    page.get_by_role("link", name="Try again").click()
    play(page, harness)


def test_a_widget_inside_another_is_drawn_though_its_script_is_late(served, page):
    page.add_init_script(
        """const later = setTimeout;
        window.setTimeout = (work, ms, ...rest) => {
            if (ms !== 10000 || !window.impatient) return later(work, ms, ...rest);
            window.impatient = false;
            work();
        };"""
    )
    page.goto(f"{served.url}/lessons/03-challenge-room.ipynb")
    page.locator("body[data-alive]").wait_for(state="attached")
    page.get_by_role("button", name="Next").click()
    page.evaluate("window.impatient = true")
    page.get_by_role("button", name="Play card 1").first.click()
    expect(page.locator(".dc-slot .dcode-board").first).to_be_visible()
    assert not page.evaluate("impatient")
