// What every widget's script shares. A script draws and reports gestures; the rules are in Python.

import { meanings } from "./controls/keys.js";
import { hearing, heldWidget } from "./shims/late.js";
import { shieldTaps } from "./controls/second_tap.js";
import { sender } from "./sender.js";
import { speechFor } from "./speech/speakers.js";

/** h("button.dc-button", { onclick, "aria-label": "Undo" }, child, ...). Strings become text, never markup. */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag || "div");
  if (tag === "button") element.type = "button";
  if (classes.length) element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else set(element, key, value);
  }
  return fill(element, ...children);
}

/** Sets an attribute, or removes it for null and false. ARIA attributes spell out true and false. */
export function set(element, key, value) {
  const spelt = key.startsWith("aria-");
  if (value == null || (value === false && !spelt)) element.removeAttribute(key);
  else element.setAttribute(key, value === true && !spelt ? "" : value);
}

/** Replaces an element's children. Focus returns to the new control with the same data-key, or else to the widget. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  const key = focused && focused.dataset.key;
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  if (focused && !element.contains(document.activeElement)) element.closest(".dcode")?.focus({ preventScroll: true });
  return element;
}

/** An element from SVG that Python wrote, where users' text is already escaped. */
export function art(svg) {
  const template = document.createElement("template");
  template.innerHTML = svg;
  return template.content.firstElementChild;
}

/** A button. With aria-disabled it does nothing, yet keeps the focus, which `disabled` would drop. */
export function button(label, action, attributes = {}) {
  const { primary, ...rest } = attributes;
  const onclick = (event) => event.currentTarget.getAttribute("aria-disabled") !== "true" && action(event);
  const key = typeof label === "string" ? label : null;
  return h(primary ? "button.dc-button.dc-primary" : "button.dc-button", { onclick, "data-key": key, ...rest }, label);
}

/** A table of strings. */
export function plainTable(header, rows) {
  const head = h("thead", {}, h("tr", {}, header.map((cell) => h(cell ? "th" : "td", {}, cell))));
  const body = h("tbody", {}, rows.map((row) => h("tr", {}, row.map((cell) => h("td", {}, cell)))));
  return h("table.dc-table", {}, head, body);
}

/** The same, which scrolls by itself when it is too big. */
export function table(header, rows, label) {
  return h(".dc-scroll", { tabindex: 0, role: "group", "aria-label": label }, plainTable(header, rows));
}

export const PHONE = "(max-width: 480px)";

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** One of Python's sentences as a list of children, with its {placeholders} filled by text or by elements. */
export const filledWith = (sentence, values) => sentence.split(/\{(\w+)\}/).map((part, i) => (i % 2 ? values[part] : part));

/** The same, as text. */
export const filled = (sentence, values) => filledWith(sentence, values).join("");

/** A widget's default export. `draw(ui)` runs once for each view, and again when the language changes. */
export function widget(rootClass, draw) {
  return {
    async render({ model, el, host, signal }) {
      await hearing(model);
      if (signal?.aborted) return;
      const life = new AbortController();
      // With a tabindex, a click anywhere on the widget gives it the keys.
      const root = h(`.dcode.${rootClass}`, { role: "group", "aria-label": model.get("_label"), tabindex: -1 });
      const delay = h(".dc-delay", { "aria-live": "polite" });
      const alert = h(".dc-problem", { role: "alert" });
      const voice = h(".dc-unseen", { role: "status" });
      const body = h(".dc-body");
      el.append(fill(root, body, alert, delay, voice));
      shieldTaps(root, life.signal);

      // Jupyter reads a digit as "make this cell a heading". Only Save may leave the widget.
      root.addEventListener("keydown", (event) => {
        if (!((event.ctrlKey || event.metaKey) && meanings(event).includes("s"))) event.stopPropagation();
      });

      const { listen, watch } = listeners(model, life.signal);
      const complain = (words) => (alert.textContent = words);
      const explain = (words) => delay.textContent !== words && (delay.textContent = words);
      watch("problem", complain);
      listen("change:_pupil", () => fill(voice));

      const send = sender({ model, root, listen, complain, explain, signal: life.signal });

      let drawing;
      function drawAfresh() {
        drawing?.abort();
        const { signal } = (drawing = new AbortController());
        const words = model.get("_words");
        // New state comes just before a new drawing, and must not be shown or said among the old words.
        const current = () => !signal.aborted && model.get("_words").language === words.language;
        const watch = (name, handler) => listeners(model, signal).watch(name, (value) => current() && handler(value));
        const { speaker, readOut } = speechFor(root, words, signal);
        root.lang = words.language;
        set(root, "aria-label", model.get("_label"));
        fill(body);
        fill(voice);
        fill(root, body, alert, delay, voice);
        watch("problem", readOut);
        draw({
          root,
          body,
          model,
          signal,
          words,
          watch,
          speaker,
          send,
          say: (said, { aloud = true } = {}) => {
            if (!current()) return;
            fill(voice, h("span", {}, said));
            if (aloud) readOut(said);
          },
          slot: (name) => slot(name, host, watch, signal),
        });
      }
      drawAfresh();
      listen("change:_words", () => queueMicrotask(() => life.signal.aborted || drawAfresh()));
      return () => {
        life.abort();
        drawing.abort();
        root.remove(); // Jupyter may keep `el` long after the cell has been run again
      };
    },
  };
}

/** Ways to hear a model until the signal is aborted. `watch` also calls its handler at once. */
function listeners(model, signal) {
  const listen = (event, handler) => {
    model.on(event, handler);
    signal.addEventListener("abort", () => model.off(event, handler));
  };
  const watch = (name, handler) => {
    listen(`change:${name}`, () => handler(model.get(name)));
    handler(model.get(name));
  };
  return { listen, watch };
}

/** An element that shows whichever widget Python holds under this name. */
function slot(name, host, watch, signal) {
  const place = h(".dc-slot");
  let shown;
  let life;
  signal.addEventListener("abort", () => life?.abort());
  watch("_held", async (held) => {
    if (held[name] === shown) return;
    shown = held[name];
    life?.abort();
    const mine = (life = new AbortController());
    const child = shown && (await heldWidget(host, shown));
    if (mine.signal.aborted) return;
    fill(place, child ? h("div") : null);
    await child?.render({ el: place.firstChild, signal: mine.signal });
  });
  return place;
}
