// The class list as Python read it, with a control for every guess.

import { fill, h, set } from "../../ui/base.js";
import { field, select, tick } from "./desk.js";

const PARTS = { name: "Name, or first name", surname: "Surname", level: "Card level", language: "Language" };
const LEVELS = ["1", "2", "3", "4"];

/** Python puts its users' words between backticks. */
const words = (text) => text.split("`").map((part, n) => (n % 2 ? h("b", {}, part) : part));

function choices(ui, { asks, columns, used, sheets, encodings, encoding }) {
  const picker = (what, label, options, value) => {
    const box = select(value ? options : [["", "Choose…"], ...options], {
      "data-key": what,
      "aria-invalid": !value,
      onchange: () => ui.send("choose", { what, value: box.value }),
    });
    box.value = value;
    return field(label, box);
  };
  const boxes = sheets.map(([title, read]) =>
    h("input", { type: "checkbox", checked: read, value: title, "data-key": `sheet ${title}`, onchange: pick }),
  );
  function pick({ target }) {
    const value = boxes.filter((box) => box.checked).map((box) => box.value);
    target.checked ||= !value.length; // Python will say why
    ui.send("choose", { what: "sheets", value });
  }
  const column = ([part, label]) => picker(part, label, [...columns, ["none", "None"]], used[part]);
  return [
    encodings.length > 1 && picker("encoding", "Spelling", encodings, encoding),
    boxes.length > 0 &&
      h(
        ".dc-row.roll-sheets",
        { role: "group", "aria-label": "Sheets to read" },
        h("span.dc-soft", {}, "Sheets"),
        boxes.map((box) => tick(box.value, box)),
      ),
    (columns.length > 1 || asks === "columns") && h(".roll-columns", {}, Object.entries(PARTS).map(column)),
  ];
}

/** One row's controls. They are made once, so that an answer from Python never takes the cursor away. */
function row(ui, key, keep) {
  const mend = (change) => ui.send("mend", { key, ...change });
  const kept = h("input", { type: "checkbox", onchange: () => mend({ keep: kept.checked }) });
  const name = h("input.dc-input", { spellcheck: "false", onchange: () => mend({ name: name.value }) });
  const level = h("select.dc-input", { onchange: () => mend({ level: level.value }) });
  const [place, note] = [h("span.dc-soft"), h("span.roll-note")];
  const element = h("li", {}, h("label.roll-place", {}, kept, place), name, level, note);
  let last = {};
  const show = (now) => {
    if (JSON.stringify(now) === JSON.stringify(last)) return;
    if (now.name !== last.name) name.value = now.name;
    last = now;
    kept.checked = now.kept;
    place.textContent = now.place;
    const levels = [...new Set(["", ...LEVELS, now.level])];
    const label = (one) => (LEVELS.includes(one) ? `Level ${one}` : one || "No level");
    fill(
      level,
      levels.map((value) => h("option", { value }, label(value))),
    ).value = now.level;
    fill(note, words(now.note));
    element.classList.toggle("roll-out", !now.kept);
    element.classList.toggle("roll-bad", now.bad);
    set(kept, "aria-label", `${keep} ${now.where}`);
    set(name, "aria-label", `Name in ${now.where}`);
    set(level, "aria-label", `Level in ${now.where}`);
  };
  return { element, show };
}

/** `none` says what happens with no list, and `keep` what a ticked row is for. */
export function roll(ui, { none, keep }) {
  const how = h(".dc-stack.roll-how");
  const rows = h("ul.roll-rows", { "aria-label": "The class" });
  const list = h(".roll-list", {}, h("p.dc-soft", {}, "Untick a row to leave it out, or type over a name."), rows);
  let made = new Map();
  let told;
  ui.watch("state", (state) => {
    const { rows: all = [], ...about } = state.roll ?? {};
    if (told !== JSON.stringify(about)) {
      told = JSON.stringify(about);
      const summary = about.summary ?? none;
      fill(how, h(state.roll ? "p" : "p.dc-soft", {}, words(summary)), state.roll && choices(ui, about));
      if (state.roll) ui.say(how.firstChild.textContent);
    }
    const before = [...made.keys()].join();
    made = new Map(all.map(({ key }) => [key, made.get(key) ?? row(ui, key, keep)]));
    for (const one of all) made.get(one.key).show(one);
    list.hidden = !all.length;
    if (before === [...made.keys()].join()) return;
    fill(
      rows,
      [...made.values()].map(({ element }) => element),
    );
    rows.scrollTop = rows.querySelector(".roll-bad")?.offsetTop ?? 0;
  });
  return { how, list };
}
