"""Every widget, on one page: by touch and by keyboard, narrow and zoomed, dark and light, without motion."""

from playwright.sync_api import expect

SET_UP = """
import dcode
from dcode import island, lesson, odds, search, teacher
small = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
census = search.census(most=1)
import contextlib, os
from dcode.classroom.building.builder import LessonBuilder
with contextlib.chdir(os.environ["DCODE_HOME"]):  # which is emptied after each test
    builder = LessonBuilder()
builder.start("Sums"), builder.add("question")

# A class of one, led with no link behind it. The desk's own Start finds an empty list, and starts nothing.
from types import SimpleNamespace
from dcode.classroom.leading.class_leader import ClassLeader
from dcode.classroom.leading.orders import ClassNotes
from dcode.classroom.leading.together_board import TogetherBoard
from dcode.files import own, progress
own.write(progress.home(), "leading", {"list": "new"})
notes, name = ClassNotes(progress.home(), 1, "1234"), "Sample Pupil"
present = {"joined": [name], "devices": {"seat": [name, 0, "01-first-dice.ipynb", 2, True]}}
notes.write("presence", present | {"address": "127.0.0.1:1", "today": "01-first-dice.ipynb"})
notes.order(pace=[1, 2])
link = SimpleNamespace(pid=os.getpid(), port=1, code="1234", desk_key="", for_class=False, scratch="")
"""
WIDGETS = """
dcode.play(96)
dcode.walk(73, predict=True)
dcode.prove(90)
dcode.card_box(small)
dcode.room()
dcode.workshop("A1 ? B1 = 20")
dcode.workshop(stuck=True)
dcode.booklet()
lesson.who()
lesson.guess("02-where-to-start")
lesson.exercise("02-candidates")
search.build()
search.ways()
search.orders()
search.questions()
search.results()
search.space(small)
search.funnel(small)
search.worth(small)
search.tree("A1 ? B1 = 2; A1 is red; red = 5")
search.race(small)
census
search.atlas(census)
search.plot(lambda card: card.placements, lambda card: len(card.statements), cards=[1, 30, 60])
island.table()
island.simulate(games=20, later=True)
island.scene(hand=[3, 4, 10], turned=5, codes=[15])
odds.coins()
odds.times_table()
odds.times_table(show="fold")
odds.times_table(show="grow")
odds.times_table(show="find")
odds.times_table(show="cross-small")
odds.code_map()
odds.code_race(seed=1)
odds.chests(chances=True, seed=1)
odds.tree()
odds.tree(fill=True)
odds.pair_list(decks=island.decks().change(codes=[1, 2, 3, 4], contents=["stone", "ghost"] * 2))
odds.gaps(seed=1)
odds.chart("Heads?", lambda rng: rng.random() < 0.5, exact=0.5)
lesson.exercise("08-last")
teacher.guides()
teacher.packs()
teacher.printables()
teacher.class_view()
teacher.desk()
builder
ClassLeader(progress.home(), link, notes, print)
TogetherBoard()
lesson.ask("Which do you like?", choices=["Dice", "Chests"])
""".strip().splitlines()

# A tablet, a 1280 px window at 200% zoom, and a phone.
SCREENS = [(768, 1024), (640, 400), (360, 740)]
ROOTS = ".dcode:not(.dcode .dcode)"
CONTROLS = ':is(button, input, select, textarea, summary, a[href], [role="button"], [tabindex="0"])'

LEFT_OUT = """
import contextlib, importlib, pkgutil, dcode
from ipywidgets.widgets.widget import _instances
from dcode.ui.base import Widget
for module in pkgutil.walk_packages(dcode.__path__, "dcode."):
    if module.name != "dcode.__main__":
        with contextlib.suppress(ImportError):  # one module is for Pyodide alone
            importlib.import_module(module.name)
def kinds(parent):
    return [kind for child in parent.__subclasses__() for kind in kinds(child)] or [parent.__name__]
print(*{*kinds(Widget)} - {type(widget).__name__ for widget in _instances.values()})
"""
NOTE_MOTION = """() => {
  window.moved = [];
  const note = element => element.closest(".dcode") && moved.push(element.outerHTML.slice(0, 120));
  for (const kind of ["animationstart", "transitionrun"]) addEventListener(kind, e => note(e.target), true);
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) { note(this); return animate.apply(this, how); };
}"""
TOO_WIDE = """roots => roots
  .filter(root => root.scrollWidth > root.clientWidth + 1 || root.getBoundingClientRect().right > innerWidth)
  .map(root => `${root.ariaLabel}: ${root.scrollWidth} px in ${root.clientWidth}`)"""
START_TABBING = """(root, controls) => {
  window.usable = [...root.querySelectorAll(controls)].filter(one => one.checkVisibility() && !one.disabled);
  window.reached = new Set();
  root.addEventListener("focusin", event => reached.add(event.target));
  document.activeElement.blur();
  const stops = usable.filter(one => one.tabIndex >= 0);
  stops[0]?.focus();
  return stops.length;
}"""
# A control may be left out on purpose, if Tab reaches a slider or another of its kind to use in its place.
MISSED = """() => usable
  .filter(one => !reached.has(one))
  .filter(one => one.tabIndex >= 0
    || ![...reached].some(other => other.tagName === one.tagName || other.type === "range"))
  .map(one => one.outerHTML.slice(0, 120))"""


def tap_something(widget):
    """Tap the widget's main control, so that what is checked next is a widget in use."""
    for kind in (".dc-spot", ".dc-primary", '[role="button"]', "button"):
        controls = widget.locator(f'{kind}:visible:not(:disabled, [aria-disabled="true"], .dcode-names *)')
        if controls.count():
            controls.first.tap()
            break
    expect(widget).not_to_have_attribute("data-waiting", "")
    expect(widget).not_to_contain_text("Something went wrong")


def missed_by_tab(widget):
    for _ in range(widget.evaluate(START_TABBING, CONTROLS) - 1):
        widget.page.keyboard.press("Tab")
    return widget.evaluate(MISSED)


def too_wide(page):
    found = []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            "width => Math.abs(document.querySelector('#jp-main-content-panel').offsetWidth - width) < 2",
            arg=width,
        )
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        expect(page.locator("[data-waiting]")).to_have_count(0)
        found += [f"At {width} px, {fault}" for fault in page.locator(ROOTS).evaluate_all(TOO_WIDE)]
    return found


def test_everyone_can_use_every_widget(open_cells, harness, axe):
    page = open_cells(SET_UP, *WIDGETS, width=768, height=1024, touch=True, reduced_motion=True)
    expect(page.locator(ROOTS)).to_have_count(len(WIDGETS))
    assert harness.evaluate(page, LEFT_OUT) == "", "Add the new widget to WIDGETS."
    widgets = page.locator(ROOTS).all()
    page.evaluate(NOTE_MOTION)

    axe(page, ".dcode")
    faults = [f"Tab misses {control}" for widget in widgets for control in missed_by_tab(widget)]
    faults += too_wide(page)

    page.emulate_media(color_scheme="dark")
    page.locator("body[data-jp-theme-light=false]").wait_for(state="attached")
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    for widget in widgets:
        tap_something(widget)
    faults += too_wide(page)
    faults += [f"Reduced motion, yet this moved: {element}" for element in page.evaluate("moved")]
    assert not faults, "\n".join(faults)
    axe(page, ".dcode")
