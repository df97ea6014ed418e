// Draws any figure. Python sends a scene: pictures, the buttons above and over them, and a few words.
import { art, button, fill, h, set, widget } from "../base.js";
import { withArrows } from "../controls/arrows.js";

const PATIENCE_MS = 1500; // one lost answer must not silence a control
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export default widget("dcode-figure", (ui) => {
  const panes = ["top", "main", "side", "detail"].map((name) => pane(ui, name));
  const [top, main, side, detail] = panes.map((one) => one.element);
  const player = slider(ui);
  const rows = h(".dc-groups");
  const controls = h(".dc-controls", {}, player.play, rows, player.element);
  const [title, caption, note] = [h("p.dc-title"), h("p.dc-caption"), h("p.dc-soft")];
  const words = h(".dc-panel.dc-words", {}, title, caption);
  words.prepend(ui.speaker(() => [title, caption, note], { onArrival: true }));
  const aside = h(".dc-aside", {}, side, detail);
  const split = h(".dc-split", {}, main, aside);
  fill(ui.body, controls, top, split, note);

  const showRows = ifChanged((specs) => {
    const made = specs.map((spec) => row(ui, spec));
    fill(rows, made);
  });
  const arrange = ifChanged((layout, captionFirst) => {
    split.dataset.layout = layout;
    if (layout === "rail") split.prepend(controls);
    else if (controls.parentNode === split) ui.body.prepend(controls);
    if (layout === "fixed") aside.append(words, controls, note);
    else if (layout === "beside" || layout === "rail") aside.append(words);
    else split.insertBefore(words, captionFirst ? main : aside);
  });
  let heard;
  ui.watch("state", (state) => {
    arrange(state.layout, state.caption_first);
    showRows(state.rows);
    player.show(state.slider);
    for (const one of panes) one.show();
    title.textContent = state.title;
    caption.textContent = state.caption;
    note.textContent = state.note;
    for (const part of [title, words, note]) part.hidden = !part.textContent;
    controls.hidden = !state.rows.length && !state.slider;
    aside.hidden = state.layout !== "fixed" && !state.panes.side;
    if (heard !== undefined && state.news !== heard && !player.playing()) ui.say(state.news);
    heard = state.news;
  });

  const fit = newest(ui);
  let width = ui.model.get("room");
  const watcher = new ResizeObserver(() => {
    const now = ui.body.clientWidth;
    // A picture can stretch a little, which saves troubling Python when a notebook opens.
    if (!now || Math.abs(now / width - 1) <= 0.04 || !ui.model.get("state").refits) return;
    width = now;
    fit("fit", { width });
  });
  watcher.observe(ui.body);
  ui.signal.addEventListener("abort", () => watcher.disconnect());
});

/** Draws only when it is given something new. Rebuilding a button between press and release would lose the click. */
function ifChanged(draw) {
  let last;
  return (...data) => {
    const now = JSON.stringify(data);
    if (now !== last) draw(...data);
    last = now;
  };
}

/** Brings the old buttons up to date, if they do what the new ones do, so that a tap under way is not lost. */
function updated(old, made) {
  if (old.length !== made.length || old.some((one, i) => one.dataset.key !== made[i].dataset.key)) return false;
  for (const [i, one] of old.entries()) {
    for (const name of ["style", "aria-label", "aria-pressed", "aria-disabled"])
      set(one, name, made[i].getAttribute(name));
  }
  return true;
}

/** Sends a gesture, and says whether the answer came before patience ran out. */
const patiently = (ui, gesture, args) => Promise.race([ui.send(gesture, args).then(() => true), pause(PATIENCE_MS)]);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Sends one gesture at a time. Of those that come while Python is busy, only the newest is sent. */
function newest(ui) {
  let busy = false;
  let next = null;
  const send = async (...gesture) => {
    next = gesture;
    while (next && !busy) {
      const sending = next;
      [busy, next] = [true, null];
      await patiently(ui, ...sending);
      busy = false;
    }
  };
  const forget = () => {
    next = null;
  };
  return Object.assign(send, { forget, busy: () => busy });
}

function control(ui, { label, key, box, shown, badge, look, repeats, pressed, disabled }) {
  const unseen = box && !shown;
  const mark = badge && h("span.dc-badge", { style: `background:${badge[1]}` }, String(badge[0]));
  const made = button(unseen ? [] : [mark, shown ?? label], () => ui.send("tap", { key }), {
    primary: look === "primary",
    "data-look": look,
    "data-repeats": repeats,
    "data-key": key,
    "aria-label": box || shown ? label : null,
    "aria-pressed": pressed,
    "aria-disabled": disabled || null,
  });
  if (unseen) made.className = "dc-spot";
  return made;
}

function row(ui, { label, named, buttons }) {
  const heading = named && h("span.dc-heading", { "aria-hidden": true }, label);
  const made = buttons.map((spec) => control(ui, spec));
  return h(".dc-row", { role: "group", "aria-label": label || null, "data-many": made.length > 8 }, heading, made);
}

/** A picture, with a layer of marks and a layer of buttons over it. It is one stop for Tab. */
function pane(ui, name) {
  const [picture, marks, spots] = [h("div"), h(".dc-layer"), h(".dc-layer")];
  const element = h(".dc-pane", { "data-pane": name }, picture, marks, spots);
  const hover = newest(ui);
  let drawn;
  let size;
  let spec = {};
  let resting; // the key of the button that Tab comes back to

  const place = (target, [x, y, width, height]) => {
    const [across, down] = size.map((length) => length / 100);
    const box = { left: x / across, top: y / down, width: width / across, height: height / down };
    for (const [edge, share] of Object.entries(box)) target.style[edge] = `${share}%`;
    return target;
  };
  const showSpots = ifChanged((specs) => {
    const made = specs.map((one) => place(one.drags ? handle(ui, one) : control(ui, one), one.box));
    if (updated([...spots.querySelectorAll("[data-key]")], made)) return;
    const start = made[specs.findIndex((one) => one.key === resting)] ?? made[specs.findIndex((one) => one.pressed)];
    fill(spots, withArrows(h("div", {}, made), start));
  });
  const show = () => {
    const svg = ui.model.get(name);
    spec = ui.model.get("state").panes[name] ?? {};
    element.hidden = !svg;
    if (!svg) return;
    if (svg !== drawn) {
      drawn = svg;
      const { width, height } = fill(picture, art(svg)).firstChild.viewBox.baseVal;
      size = [width, height];
    }
    const marked = ["ring", "veil"].map((kind) => spec[kind] && place(h(`.dc-${kind}`), spec[kind]));
    fill(marks, marked);
    showSpots(spec.spots ?? [], size);
    element.classList.toggle("dc-pointable", Boolean(spec.click));
    set(element, "tabindex", spec.nudge && 0);
    set(element, "role", spec.nudge && "application");
    set(element, "aria-label", spec.keys);
  };
  ui.watch(name, show);

  const where = (event) => {
    const box = element.getBoundingClientRect();
    const scale = size[0] / box.width;
    return { pane: name, x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  };
  spots.addEventListener("click", (event) => event.target.focus({ preventScroll: true })); // Safari does not
  spots.addEventListener("focusin", (event) => {
    resting = event.target.dataset.key;
  });
  element.addEventListener("click", (event) => {
    hover.forget();
    if (spec.click) ui.send("click", where(event));
  });
  element.addEventListener("pointermove", (event) => {
    if (spec.hover && event.pointerType === "mouse") hover("hover", where(event));
  });
  element.addEventListener("pointerleave", (event) => {
    if (spec.hover && event.pointerType === "mouse") hover("hover", { pane: name });
  });
  element.addEventListener("keydown", (event) => {
    if (!spec.nudge || !ARROWS[event.key]) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    ui.send("nudge", { pane: name, across, down, far: event.shiftKey });
  });
  return { element, show };
}

/** A row that can be dragged up or down a list. Buttons beside it must do the same for the keyboard. */
function handle(ui, { label, key }) {
  const element = h(".dc-handle", { "aria-hidden": true, "data-key": key }, h("span", {}, label));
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
    if (by) ui.send("tap", { key, by });
  };
  element.onpointercancel = drop;
  return element;
}

/** The slider stays in the page while the picture changes, and a Play button can drive it. */
function slider(ui) {
  const seek = newest(ui);
  const input = h("input", { type: "range", min: 0 });
  const output = h("span.dc-soft", { "aria-hidden": true });
  const element = h(".dc-slider", {}, input, output);
  // Python is never idle during a replay, so a shield would cover Pause. The second of a double click is let go.
  const toggle = (event) => event.detail < 2 && (run ? stop() : start());
  const play = button(ui.words.play, toggle, { primary: true, "data-repeats": true });
  let state;
  let run = null;

  const stop = () => {
    if (run) ui.say(ui.model.get("state").news);
    run = null;
    play.textContent = ui.words.play;
  };
  const start = async () => {
    const mine = {};
    run = mine;
    play.textContent = ui.words.pause;
    while (run === mine && !ui.signal.aborted) {
      const beat = pause(state.beat);
      // Naming the value makes it safe to ask again: a busy kernel will not rush through a queue.
      const answered = await patiently(ui, "slide", { value: state.value, playing: true });
      if (answered && run === mine && (state.value >= state.most || ui.model.get("problem"))) stop();
      await beat;
    }
  };
  input.oninput = () => {
    stop();
    seek("slide", { value: Number(input.value) });
  };
  const show = (now) => {
    state = now;
    element.hidden = !now;
    play.hidden = !now?.play;
    if (!now) return;
    input.max = now.most;
    if (!seek.busy()) input.value = now.value;
    set(input, "aria-label", now.label);
    set(input, "aria-valuetext", now.text);
    output.textContent = now.text;
  };
  return { element, play, show, playing: () => run !== null };
}
