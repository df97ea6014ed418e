"""How soon the dice board answers a click, in real JupyterLab, beside a widget that only echoes.

Times run from the browser's own stamp on the click. The two widgets share a page and take turns.
"""

import tempfile
from statistics import median

from measure import report

from tools.harness import Chromium, Lab, cells

CLICKS, WARM_UP = 60, 5
FRAME_MS = 1000 / 60
BOARD = """
import dcode
card = "A1 ? B1 = 24; A2 ? B2 = 1; A1 ? A2 = 3; B1 ? B2 = 5; yellow > red > green > blue"
dice = {"A1": ["yellow", 1], "B1": ["red", 4], "A2": ["green", 2], "B2": ["blue", 3]}
dcode.play(card, start={"squares": dice, "circles": ["*", "-", "/", "+"]})
"""
BARE = """
import anywidget, traitlets
class Echo(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
      el.innerHTML = '<button id="echo">0</button>';
      el.firstChild.onclick = () => model.send({});
      model.on("change:count", () => (el.firstChild.textContent = model.get("count")));
    } }'''
    count = traitlets.Int().tag(sync=True)
echo = Echo()
echo.on_msg(lambda *_: setattr(echo, "count", echo.count + 1))
echo
"""
# Readies `window.timing`: the time from the next click until each of some elements changes.
WATCH = """selectors => {
  const clicked = new Promise(done => addEventListener("click", done, { capture: true, once: true }));
  const changed = selector => new Promise(done => {
    const observer = new MutationObserver(() => { done(performance.now()); observer.disconnect(); });
    observer.observe(document.querySelector(selector), { childList: true });
  });
  const changes = Promise.all(selectors.map(changed));
  window.timing = clicked.then(async click => (await changes).map(time => time - click.timeStamp));
}"""
DIE, VERDICT, ECHO = '[data-spot="A1"]', ".dc-speech", "#echo"


def click(page, target, *watched):
    page.locator(".dcode-board:not([data-waiting])").wait_for()
    page.locator(target).hover()
    page.wait_for_timeout(250)  # a quick child's pace, which lets the last click's work finish
    page.evaluate(WATCH, watched)
    page.mouse.down()
    page.mouse.up()
    return page.evaluate("window.timing")


def main():
    with tempfile.TemporaryDirectory() as scratch, Lab(scratch) as lab, Chromium() as chromium:
        page = lab.open(chromium.page(height=1400), cells(BARE, BOARD))
        rounds = [click(page, DIE, DIE, VERDICT) + click(page, ECHO, ECHO) for _ in range(WARM_UP + CLICKS)]
    die, verdict, echo = map(median, zip(*rounds[WARM_UP:], strict=True))
    report("click to the die turning, median", die, "ms", under=round(FRAME_MS, 1))
    report("click to a bare widget's answer, median", echo, "ms")
    report("click to the verdict on eight dice, median", verdict, "ms")
    report("the verdict, less the bare widget's answer", verdict - echo, "ms", under=20)


if __name__ == "__main__":
    main()
