// The form's boxes. Each tells Python what is typed in it, and is never redrawn under the typist's fingers.

import { button, h, set } from "../../ui/base.js";
import { typist } from "../../ui/controls/typist.js";
import { field, select } from "../desk/desk.js";

/** Redraws `element` only when `value` has changed, so that a button is not replaced in the middle of a tap. */
export function whenChanged(element, value, draw) {
  const now = JSON.stringify(value ?? null);
  if (element.drawn === now) return;
  element.drawn = now;
  draw(element);
}

/** A row of buttons of which one is pressed. `show(value)` presses it. */
export function oneOf(label, options, choose) {
  const buttons = options.map(([value, words]) => button(words, () => choose(value)));
  const row = h(".dc-row.lb-one-of", { role: "group", "aria-label": label, "data-repeats": true }, buttons);
  row.show = (chosen) => {
    for (const [index, [value]] of options.entries()) set(buttons[index], "aria-pressed", value === chosen);
  };
  return row;
}

/** The boxes of one screen. `values` is what they hold now, and `changed` is called when that changes. */
export class Boxes {
  #life = new AbortController();
  #boxes = [];
  #heard;
  changed = () => {};

  constructor(ui, file, screen, fields) {
    this.values = { ...fields };
    this.#heard = fields;
    this.longest = ui.model.get("menus").most.letters;
    this.send = (name, text) => ui.send("edit", { file, screen, field: name, text }, { keep: true });
    ui.signal.addEventListener("abort", () => this.close(), { signal: this.#life.signal });
  }

  /** A box of one line, or of several `rows`. */
  text(name, label, attributes = {}) {
    const tag = attributes.rows ? "textarea.dc-input" : "input.dc-input";
    const box = h(tag, { maxlength: this.longest, autocomplete: "off", "data-box": name, ...attributes });
    const sender = { signal: this.#life.signal, send: (_, { text }) => this.send(name, text) };
    const typing = typist(sender, box, "edit");
    box.addEventListener("input", () => this.#note(name, box.value));
    this.#add(name, (value) => Object.assign(box, { value }), typing);
    return label ? field(label, box) : box;
  }

  menu(name, label, options) {
    const box = select(options, { onchange: () => this.put(name, box.value) });
    this.#add(name, (value) => Object.assign(box, { value }));
    return field(label, box);
  }

  buttons(name, label, options) {
    const row = oneOf(label, options, (value) => this.put(name, value));
    this.#add(name, row.show);
    return row;
  }

  /** One of several ticks that share a name. Unlike a radio button, it can be taken off again. */
  tick(name, value, label) {
    const onchange = () => this.put(name, box.checked ? value : "");
    const box = h("input", { type: "checkbox", "aria-label": label, onchange });
    this.#add(name, (now) => Object.assign(box, { checked: now === value }));
    return box;
  }

  put(name, value) {
    for (const box of this.#boxes) if (box.name === name) box.show(value);
    this.#note(name, value);
    this.send(name, value);
  }

  /** Shows what has changed in the file, such as words that were sent late after a reload. */
  hear(fields, settled) {
    if (!settled) return;
    for (const { name, show, typing } of this.#boxes) {
      const isNews = fields[name] !== this.#heard[name] && !typing?.busy();
      if (!isNews) continue;
      if (typing && fields[name] === this.values[name]) continue;
      show(fields[name]);
      this.#note(name, fields[name]);
    }
    this.#heard = fields;
  }

  flush() {
    for (const { typing } of this.#boxes) typing?.flush();
  }

  close() {
    this.flush();
    this.#life.abort();
  }

  #add(name, show, typing) {
    show(this.values[name]);
    this.#boxes.push({ name, show, typing });
  }

  #note(name, value) {
    this.values[name] = value;
    this.changed();
  }
}
