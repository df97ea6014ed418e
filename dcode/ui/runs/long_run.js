// A bar, a button and the results of a long run. It asks Python to play only while someone can see it.

import { button, fill, h, PHONE, set, widget } from "../base.js";
import { jupyterCommands, kernelOf } from "../shims/host.js";
import { pause, tick } from "./ticks.js";

const LOOK_MS = 150;
const STUCK_MS = 4000;
const STUCK =
  "Stop waits for a game to end. If your code is in an endless loop, press ■ at the top, or on the site reload the page.";

/** In screens, anywhere on the one that is showing will do. In a whole notebook it must be scrolled to. */
function inSight(root) {
  if (document.hidden || !root.offsetParent) return false;
  if (root.closest("[data-screens]")) return !root.closest("[data-off-screen]");
  const { top, bottom } = root.getBoundingClientRect();
  return bottom > 0 && top < window.innerHeight;
}

// A chart by matplotlib comes with no words. With Jupyter's class, it is named as any other is.
function part({ text, picture, narrow, alt }) {
  if (!picture) return h("pre", {}, text);
  const onAPhone = narrow && h("source", { media: PHONE, srcset: narrow });
  return h(alt ? "picture" : ".jp-RenderedImage", {}, onAPhone, h("img", { src: picture, alt }));
}

export default widget("dcode-run", (ui) => {
  const state = () => ui.model.get("state");
  const toggle = button("Stop", () => (state().stopped ? ui.send("go_on") : stop()));
  const stuck = h(".dc-panel.dc-tip", { role: "status", hidden: true }, STUCK);
  const bar = h("progress", { "aria-label": "Games played" });
  const words = h("p");
  const controls = h(".dc-row", {}, toggle, bar);
  const results = h(".dc-stack");
  const error = h("pre.dc-panel.dc-bad");
  fill(ui.body, controls, words, results, error, stuck);

  async function stop() {
    const canInterrupt = () => jupyterCommands() && kernelOf(ui.model)?.status === "busy";
    const timer = setTimeout(() => set(stuck, "hidden", !canInterrupt()), STUCK_MS);
    await ui.send("stop");
    clearTimeout(timer);
    stuck.hidden = true;
  }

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
