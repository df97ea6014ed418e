// A bar, a button and the results of a long run. It asks Python to play only while someone can see it.

import { button, fill, h, set, widget } from "../base.js";
import { pause, tick } from "./ticks.js";

const LOOK_MS = 150;

/** In screens, anywhere on the one that is showing will do. In a whole notebook it must be scrolled to. */
function inSight(root) {
  if (document.hidden || !root.offsetParent) return false;
  if (root.closest("[data-screens]")) return !root.closest("[data-off-screen]");
  const { top, bottom } = root.getBoundingClientRect();
  return bottom > 0 && top < window.innerHeight;
}

// A chart by matplotlib comes with no words. With Jupyter's class, it is named as any other is.
const part = ({ text, picture, alt }) =>
  picture ? h(alt ? "div" : ".jp-RenderedImage", {}, h("img", { src: picture, alt })) : h("pre", {}, text);

export default widget("dcode-run", (ui) => {
  const state = () => ui.model.get("state");
  const toggle = button("Stop", () => ui.send(state().stopped ? "go_on" : "stop"));
  const bar = h("progress", { "aria-label": "Games played" });
  const words = h("p");
  const controls = h(".dc-row", {}, toggle, bar);
  const results = h(".dc-stack");
  const error = h("pre.dc-panel.dc-bad");
  fill(ui.body, controls, words, results, error);

  let playing = false;
  async function play() {
    playing = true;
    while (state().due && !ui.signal.aborted) await (inSight(ui.root) ? tick(ui, "tick") : pause(LOOK_MS));
    playing = false;
  }

  ui.watch("state", (now) => {
    if (!now.unfinished && document.activeElement === toggle) ui.root.focus({ preventScroll: true });
    ui.root.toggleAttribute("data-due", now.due);
    controls.hidden = !now.unfinished;
    toggle.textContent = now.stopped ? "Go on" : "Stop";
    bar.max = now.total || 1;
    bar.value = now.done;
    words.textContent = now.words;
    set(words, "class", now.stopped ? "dc-panel dc-tip" : "dc-soft");
    error.textContent = now.error;
    fill(results, now.parts.map(part));
    for (const one of [words, results, error]) one.hidden = !one.hasChildNodes();
    if (playing) ui.say(now.due ? "" : [now.words, results.textContent, now.error].join(" "), { aloud: false });
    if (!playing) play();
  });
});
