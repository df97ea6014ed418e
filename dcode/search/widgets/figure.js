// Draws any picture of search. Python sends panes of SVG, and says which buttons and spots go with them.
import { widget, h, fill, set, art, button } from "../../ui/base.js";

const PATIENCE_MS = 1500; // one lost answer must not silence a control
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export default widget("dcode-search", (ui) => {
  const panes = Object.fromEntries(["top", "main", "side"].map((name) => [name, pane(ui, name)]));
  const controls = h(".dc-groups");
  const player = slider(ui);
  const card = h(".dc-card");
  const caption = h("p.dc-panel.dc-caption");
  const aside = h(".dc-aside", {}, card, panes.side.element);
  const split = h(".dc-split", {}, panes.main.element, aside);
  fill(ui.body, h(".dc-controls", {}, player.play, controls, player.element), panes.top.element, split, caption);

  let shown = {};
  ui.watch("state", (state) => {
    // Rebuilding a button between its press and its release would lose the click.
    if (JSON.stringify(state.controls) !== JSON.stringify(shown.controls)) {
      fill(controls, (state.controls ?? []).map((group) => buttons(ui, group)));
    }
    if (state.card !== shown.card) fill(card, state.card ? art(state.card) : null);
    for (const [name, one] of Object.entries(panes)) one.mark((state.marks ?? []).filter((m) => m.pane === name));
    player.show(state.slider);
    controls.parentElement.hidden = !state.controls && !state.slider;
    aside.hidden = !state.card;
    split.classList.toggle("dc-beside", Boolean(state.beside));
    const home = !state.beside ? split : state.caption_beside ? aside : ui.body;
    const before = state.caption_first ? panes.main.element : aside;
    if (caption.parentElement !== home) home.insertBefore(caption, home === split ? before : null);
    caption.hidden = !state.caption;
    caption.textContent = state.caption ?? "";
    const news = state.news ?? state.caption;
    if (shown.seen && news && news !== shown.news && !player.playing()) ui.say(news);
    shown = { ...state, news, seen: true };
  });

  const fit = newest(ui);
  let width = ui.model.get("room");
  const watcher = new ResizeObserver(() => {
    const now = ui.body.clientWidth;
    // A picture can stretch a little, which saves troubling Python when a notebook opens.
    if (now && Math.abs(now / width - 1) > 0.04) fit("fit", { width: (width = now) });
  });
  watcher.observe(ui.body);
  ui.signal.addEventListener("abort", () => watcher.disconnect());
});

/** Sends a gesture, and says whether the answer came before patience ran out. */
const patiently = (ui, gesture, args) => Promise.race([ui.send(gesture, args).then(() => true), pause(PATIENCE_MS)]);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Sends one gesture at a time. Of those that come while Python is busy, only the newest is sent. */
function newest(ui) {
  let busy = false;
  let next = null;
  const send = async (gesture, args) => {
    if (busy) return void (next = [gesture, args]);
    busy = true;
    await patiently(ui, gesture, args);
    busy = false;
    const waiting = next;
    next = null;
    if (waiting) send(...waiting);
  };
  return Object.assign(send, { forget: () => (next = null), busy: () => busy });
}

function control(ui, spec) {
  const badge = spec.badge && h("span.dc-badge", { style: `background:${spec.tint}` }, spec.badge);
  return button([badge, spec.label], () => ui.send(spec.gesture, spec.arguments), {
    primary: spec.primary,
    "data-minor": spec.minor,
    "data-repeats": spec.repeats,
    "data-key": spec.key ?? spec.gesture + JSON.stringify(spec.arguments),
    "aria-label": spec.name,
    "aria-pressed": spec.pressed,
    "aria-disabled": spec.disabled,
  });
}

function buttons(ui, group) {
  const label = group.named && h("span.dc-soft", { "aria-hidden": true }, group.label);
  return h(".dc-row", { role: "group", "aria-label": group.label }, label, group.buttons.map((b) => control(ui, b)));
}

/** A picture, with a layer of spots to press and a layer of marks over it. */
function pane(ui, name) {
  const [picture, marks, spots] = [h("div"), h(".dc-layer"), h(".dc-layer")];
  const element = h(".dc-pane", { "data-pane": name }, picture, marks, spots);
  const hover = newest(ui);
  let drawn = {};

  const place = (target, [x, y, width, height]) => {
    const [across, down] = drawn.size.map((length) => length / 100);
    const box = { left: x / across, top: y / down, width: width / across, height: height / down };
    for (const [side, share] of Object.entries(box)) target.style[side] = `${share}%`;
    return target;
  };
  const where = (event) => {
    const box = element.getBoundingClientRect();
    const scale = drawn.size[0] / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  };
  const spot = (spec) => {
    const made = spec.drag ? handle(ui, spec) : control(ui, spec);
    if (!spec.label && !spec.drag) made.className = "dc-spot";
    if (spec.quiet) made.tabIndex = -1; // a slider or the arrow keys reach the same thing
    return place(made, spec.box);
  };

  element.addEventListener("click", (event) => {
    hover.forget();
    if (drawn.click) ui.send(drawn.click, where(event));
  });
  element.addEventListener("pointermove", (event) => {
    if (drawn.hover && event.pointerType === "mouse") hover(drawn.hover, where(event));
  });
  element.addEventListener("pointerleave", (event) => {
    if (drawn.hover && event.pointerType === "mouse") hover(drawn.hover, {});
  });
  element.addEventListener("keydown", (event) => {
    if (!drawn.keys || !ARROWS[event.key]) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    ui.send("nudge", { across, down, far: event.shiftKey });
  });

  ui.watch(name, (now) => {
    drawn = now;
    element.hidden = !now.svg;
    if (!now.svg) return;
    element.classList.toggle("dc-pointable", Boolean(now.click));
    set(element, "tabindex", now.keys ? 0 : null);
    set(element, "role", now.keys ? "application" : null);
    set(element, "aria-label", now.keys);
    fill(picture, art(now.svg));
    fill(spots, now.spots.map(spot));
  });
  // The panes and the state arrive together, so by now the model has this pane's newest size.
  const mark = (boxes) => {
    drawn = ui.model.get(name);
    fill(marks, boxes.map(({ kind, box }) => place(h(`.dc-${kind}`), box)));
  };
  return { element, mark };
}

/** A row that can be dragged up or down the list. The arrows beside it do the same. */
function handle(ui, { drag, gesture, arguments: args }) {
  const element = h(".dc-handle", { "aria-hidden": true }, h("span", {}, drag));
  let start = null;
  const drop = () => {
    start = null;
    element.classList.remove("dc-lifted");
    element.style.transform = "";
  };
  element.onpointerdown = (event) => {
    start = event.clientY;
    element.setPointerCapture(event.pointerId);
    element.classList.add("dc-lifted");
  };
  element.onpointermove = (event) => {
    if (start !== null) element.style.transform = `translateY(${event.clientY - start}px)`;
  };
  element.onpointerup = (event) => {
    const by = start === null ? 0 : Math.round((event.clientY - start) / element.offsetHeight);
    drop();
    if (by) ui.send(gesture, { ...args, by });
  };
  element.onpointercancel = drop;
  return element;
}

/** The slider stays in the page while the picture changes, and a Play button can drive it. */
function slider(ui) {
  const seek = newest(ui);
  const input = h("input", { type: "range" });
  const output = h("span.dc-soft", { "aria-hidden": true });
  const element = h(".dc-slider", {}, input, output);
  // Python is never idle during a replay, so a shield would cover Pause. The second of a double click is let go.
  const play = button("Play", (event) => event.detail < 2 && (run ? stop() : start()), { primary: true, "data-repeats": true });
  let state;
  let run = null;

  const stop = () => {
    if (run) ui.say(ui.model.get("state").caption);
    run = null;
    play.textContent = "Play";
  };
  const start = async () => {
    const mine = (run = {});
    play.textContent = "Pause";
    while (run === mine && !ui.signal.aborted) {
      const beat = pause(state.beat);
      // Naming the try makes it safe to ask again: a busy kernel will not rush through a queue.
      const answered = await patiently(ui, "advance", { after: state.value });
      if (answered && run === mine && (state.value >= state.max || ui.model.get("problem"))) stop();
      await beat;
    }
  };
  input.oninput = () => {
    stop();
    seek("seek", { value: Number(input.value) });
  };
  const show = (now) => {
    state = now;
    element.hidden = !now;
    play.hidden = !now?.beat;
    if (!now) return;
    Object.assign(input, { min: now.min, max: now.max });
    if (!seek.busy()) input.value = now.value;
    set(input, "aria-label", now.label);
    set(input, "aria-valuetext", now.text);
    output.textContent = now.text;
  };
  return { element, play, show, playing: () => run !== null };
}
