// The form that starts a class. While one runs, its leader takes the form's place.

import { button, fill, h, set, widget } from "../../ui/base.js";
import { field, select, tick } from "../desk/desk.js";
import { classList } from "../desk/list_taker.js";
import { keepLooking } from "./polling.js";

const LIST_WORDS = { none: "Pupils will tap their first name and initial.", keep: "Keep on the list" };

/** New options, and the same choice if it is still among them. */
function offer(box, options, fallback) {
  const chosen = box.value || fallback;
  fill(box, [...select(options).children]);
  box.value = options.some(([value]) => value === chosen) ? chosen : options[0][0];
}

export default widget("dcode-lead", (ui) => {
  ui.root.classList.add("dcode-desk");
  const [lesson, list] = [select([]), select([], { onchange: () => draw() })];
  const language = select([]);
  const [keep, network] = [h("input", { type: "checkbox", onchange: () => draw() }), h("input", { type: "checkbox" })];
  const title = h("input.dc-input", { maxlength: 60, placeholder: "My class" });
  const names = classList(ui, LIST_WORDS);
  const titled = field("The class's name", title);
  const keeping = h(".dc-row.desk-fields", {}, tick("Keep this list on this computer for next time", keep), titled);
  const fresh = h(".dc-stack", {}, names.element, keeping);
  const forget = button("Forget this list", () => {
    if (confirm("Forget this class list? Pupils' work is kept.")) ui.send("forget", { list: list.value });
  });

  async function start() {
    await names.flush();
    const keep_as = keep.checked ? title.value : null;
    const chosen = { lesson: lesson.value, list: list.value, language: language.value };
    ui.send("start", { ...chosen, keep_as, network: network.checked });
  }

  const reach = h(
    ".dc-panel.lead-reach",
    {},
    tick("Open it to the network, so that pupils' devices can join", network),
    h("p.dc-soft", {}, "Anyone on this network who has the code can then join. Left unticked, only this computer can."),
  );
  const failure = h("p.dc-panel.dc-bad.lead-failure", { role: "alert" });
  const form = h(
    ".dc-stack.lead-form",
    {},
    h(
      ".dc-row.desk-fields",
      {},
      field("Lesson", lesson),
      field("Default language", language),
      field("Pupils' names", list),
      forget,
    ),
    fresh,
    reach,
    h(".dc-row", {}, button("Start class", start, { primary: true })),
  );
  const starting = h(
    ".dc-row",
    {},
    h("p.dc-title", {}, "Starting the class…"),
    h("progress", { "aria-label": "Starting" }),
  );
  starting.append(button("Cancel", () => ui.send("cancel")));
  fill(ui.body, form, starting, failure, ui.slot("leader"));

  let last = {};
  function draw() {
    const state = ui.model.get("state");
    const changed = (part) => JSON.stringify(state[part]) !== JSON.stringify(last[part]);
    if (changed("lessons")) offer(lesson, state.lessons, state.last.lesson);
    if (changed("languages")) offer(language, state.languages, state.last.language);
    if (changed("lists") || changed("last")) {
      const kept = state.lists.map(([value, name, count]) => [value, `${name} (${count})`]);
      if (changed("last") && state.last.list !== "none") list.value = "";
      offer(list, [["none", "Pupils type their own"], ...kept, ["new", "From a new class list…"]], state.last.list);
    }
    form.hidden = state.phase !== "choosing";
    starting.hidden = state.phase !== "starting";
    fresh.hidden = list.value !== "new";
    forget.hidden = !list.value.startsWith("kept ");
    titled.hidden = !keep.checked;
    failure.hidden = !state.failure;
    if (changed("failure")) failure.textContent = state.failure;
    if (state.phase === "leading") network.checked = false; // it is chosen afresh for each class
    set(ui.root, "data-phase", state.phase);
    last = state;
  }
  ui.watch("state", draw);
  keepLooking(ui, 700, () => ["choosing", "starting"].includes(ui.model.get("state").phase) && !document.hidden);
});
