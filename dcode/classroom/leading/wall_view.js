// The wall, and the tray of what has been picked from it.

import { button, fill, h, set } from "../../ui/base.js";
import { whenChanged } from "../desk/desk.js";
import { drawPool } from "./pool.js";
import { drawWork } from "./work.js";

const STEADY_MS = 700; // after the pointer last moved over the wall, nothing shifts under it
const LONGEST_HOLD_MS = 900;

const pickedIds = ({ picks }) => picks.map(([id]) => id);

/** Keeps an element for each key, and draws it again only when what it shows has changed. */
function keeper() {
  let [old, now] = [new Map(), new Map()];
  return {
    get(key, shows, draw) {
      const mark = JSON.stringify(shows);
      const kept = old.get(key)?.mark === mark ? old.get(key) : { mark, element: draw() };
      now.set(key, kept);
      return kept.element;
    },
    sweep() {
      [old, now] = [now, new Map()];
    },
  };
}

/** Moves nothing that is already in its place, which would lose a press or the focus. */
function arrange(parent, children) {
  const wanted = children.filter(Boolean);
  if (wanted.length !== parent.childElementCount || wanted.some((child, n) => parent.children[n] !== child)) {
    for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
    for (const [n, child] of wanted.entries())
      if (parent.children[n] !== child) parent.insertBefore(child, parent.children[n] ?? null);
  }
  return parent;
}

export function wallView(ui) {
  const element = h(".dc-stack.lead-wall", { role: "group", "aria-label": "The wall" });
  const kept = keeper();
  const picked = (id) => ui.model.get("state").picks.some(([one]) => one === id);

  function tile(key, tone, { place, id, name, note, work }, works) {
    const inside = () => [h("bdi", {}, name), drawWork(works[work]), note ? h("span.dc-soft", {}, note) : null];
    if (tone === "idle") return kept.get(`${key} ${place}`, [name], () => h("bdi.wall-idle", {}, name));
    const onclick = () => ui.send("pick", { id, on: !picked(id) });
    const made = kept.get(`${key} ${place}`, [id, name, note], () => h("button.wall-tile", { onclick }, inside()));
    set(made, "aria-pressed", picked(id));
    return made;
  }

  function pile(key, { tone, heading, tiles }, works) {
    const at = `${key} ${tone} ${heading}`;
    const count = () => h("p.wall-heading", {}, h("b", {}, String(tiles.length)), h("span", { dir: "auto" }, heading));
    const row = kept.get(`${at} tiles`, 0, () => h(".wall-tiles"));
    arrange(
      row,
      tiles.map((one) => tile(key, tone, one, works)),
    );
    const whole = kept.get(at, 0, () => h(`section.wall-pile.wall-${tone}`));
    return arrange(whole, [kept.get(`${at} count`, tiles.length, count), row]);
  }

  function pooled(key, pool) {
    const { projector, shared } = ui.model.get("state");
    const [shown, seen] = [projector.show === "pool" && projector.key === key, shared.includes(key)];
    const buttons = () =>
      h(
        ".dc-row",
        {},
        button("On the projector", () => ui.send("project", { show: shown ? "blank" : "pool", key }), {
          "aria-pressed": shown,
        }),
        button("On pupils' screens", () => ui.send("share", { key, on: !seen }), { "aria-pressed": seen }),
      );
    return arrange(
      kept.get(`${key} data`, 0, () => h(".dc-panel.dc-stack.wall-data")),
      [
        kept.get(`${key} eyebrow`, 0, () => h("p.desk-eyebrow", {}, "Our class")),
        kept.get(`${key} buttons`, [shown, seen], buttons),
        kept.get(`${key} pool`, pool, () => drawPool(pool)),
      ],
    );
  }

  function part({ key: item, title, piles, suggestion, pool }, n, works) {
    const key = `${n} ${item}`;
    const latest = () => drawnWall.parts[n].suggestion.ids;
    const suggest = () =>
      h(
        ".dc-row",
        {},
        h("span", {}, h("b", {}, "Worth comparing. "), suggestion.why),
        button("Pick these two", () => ui.send("pick_only", { ids: latest() })),
      );
    const stack = arrange(
      kept.get(`${key} piles`, 0, () => h(".wall-piles")),
      piles.map((one) => pile(key, one, works)),
    );
    const both = arrange(
      kept.get(`${key} both`, 0, () => h(".wall-both")),
      [stack, pool && pooled(item, pool)],
    );
    const top = arrange(
      kept.get(`${key} top`, 0, () => h(".dc-row.wall-top")),
      [
        kept.get(`${key} title`, title, () => h("p.wall-title", { dir: "auto" }, title)),
        suggestion && kept.get(`${key} suggestion`, suggestion.why, suggest),
      ],
    );
    return arrange(
      kept.get(key, 0, () => h(".dc-stack")),
      [top, both],
    );
  }

  let [drawnWall, moved, due, timer, pressed] = [null, 0, null, null, false];
  function draw() {
    clearTimeout(timer);
    due = null;
    drawnWall = ui.model.get("wall");
    const { parts, works } = drawnWall;
    const anyone = ui.model.get("state").count[0] > 0;
    const words = parts.length ? "Nobody has joined yet." : "This screen has no board or question to watch.";
    const nothing = (!parts.length || !anyone) && kept.get("nothing", words, () => h("p.dc-soft", {}, words));
    arrange(element, [nothing, ...parts.map((one, n) => part(one, n, works))]);
    kept.sweep();
  }

  function drawSoon() {
    due ??= Date.now() + LONGEST_HOLD_MS;
    clearTimeout(timer);
    if (pressed || (Date.now() - moved < STEADY_MS && Date.now() < due)) timer = setTimeout(drawSoon, 100);
    else draw();
  }

  const options = { signal: ui.signal, passive: true, capture: true };
  element.addEventListener(
    "pointermove",
    () => {
      moved = Date.now();
    },
    options,
  );
  element.addEventListener(
    "pointerdown",
    () => {
      pressed = true;
    },
    options,
  );
  for (const end of ["pointerup", "pointercancel", "blur"]) {
    addEventListener(
      end,
      (event) => {
        if (end !== "blur" || event.target === window) pressed = false;
      },
      options,
    );
  }
  ui.signal.addEventListener("abort", () => clearTimeout(timer));
  ui.watch("wall", drawSoon);
  const chosen = (state) => [pickedIds(state), state.projector, state.shared, state.screen, state.hide];
  whenChanged(ui, chosen, () => draw()); // the teacher's own doing shows at once
  return element;
}

export function picksTray(ui) {
  const element = h(".dc-panel.dc-row.wall-tray", { role: "group", "aria-label": "Picked work" });
  whenChanged(ui, pickedIds, (_, { picks }) => {
    const one = ([id, work], n) => {
      const about = { onclick: () => ui.send("pick", { id, on: false }), title: "Put it back" };
      return h("button.wall-tile", about, h("b", {}, String.fromCharCode(65 + n)), drawWork(work));
    };
    element.hidden = picks.length === 0;
    fill(
      element,
      picks.map(one),
      button("Show on the projector", () => ui.send("project", { show: "work" }), { primary: true }),
      button("Clear", () => ui.send("pick_only", { ids: [] })),
    );
  });
  return element;
}
