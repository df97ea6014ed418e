// The parts of the class view that act on people: who is stuck, who is left out, and what was handed in.
import { button, fill, h } from "../../ui/base.js";
import { field, select, tick, whenChanged } from "./desk.js";
import { handIn, takeDrops } from "./hand_ins.js";

const chip = (name, action) => h("span.view-chip", {}, h("bdi", {}, name), action);

export function whoIsStuck(ui) {
  const list = h("ul.view-findings.view-stuck-list");
  const panel = h(".dc-panel.dc-stack");
  const thing = ([what, pupils]) => {
    const clear = ([id, name]) =>
      button("Clear", () => ui.send("clear", { id }), { "data-key": id, "aria-label": `Clear ${name}: ${what}` });
    const chips = pupils.map((pupil) => chip(pupil[1], clear(pupil)));
    return h("li", {}, h(".dc-stack", {}, h("p.dc-soft", {}, what), h(".dc-row", {}, chips)));
  };
  whenChanged(
    ui,
    (state) => state.stuck,
    ({ heading, nothing, things }) => {
      if (!panel.firstChild) fill(panel, h("p.desk-eyebrow", {}, heading), list);
      fill(list, things.length ? things.map(thing) : h("li", {}, nothing));
    },
  );
  return panel;
}

export function leavingOut(ui) {
  const summary = h("summary");
  const everything = h("input", {
    type: "checkbox",
    onchange: () => ui.send("show_everything", { on: everything.checked }),
  });
  const showing = tick("Show the work that is left out", everything);
  const name = select([]);
  const leave = button("Leave out", () => name.value && ui.send("leave_out", { name: name.value }));
  const choosing = h(".dc-row.desk-fields", {}, field("A name that is not a pupil's", name), leave);
  const gone = h(".dc-row");
  const hint = h("p.dc-soft", {}, "Show the names to choose one.");
  const whole = h("details", {}, summary, h(".dc-stack", {}, choosing, hint, gone, showing));
  const back = (who) =>
    button("Put back", () => ui.send("put_back", { name: who }), { "data-key": who, "aria-label": `Put back ${who}` });
  whenChanged(
    ui,
    (state) => state.leaving,
    (leaving) => {
      const chosen = name.value;
      summary.textContent = leaving.words || "Leave out a name";
      everything.checked = leaving.everything;
      fill(
        name,
        h("option", { value: "" }, "Choose…"),
        leaving.names.map((who) => h("option", { value: who }, who)),
      );
      name.value = leaving.names.includes(chosen) ? chosen : "";
      fill(
        gone,
        leaving.left_out.map((who) => chip(who, back(who))),
      ).hidden = leaving.left_out.length === 0;
      showing.hidden = !leaving.words;
      choosing.hidden = leaving.names.length === 0;
      hint.hidden = !leaving.hidden;
      whole.hidden = showing.hidden && choosing.hidden;
    },
  );
  return whole;
}

/** A button, and a panel that says what became of the files. */
export function handIns(ui) {
  const onchange = () => {
    if (picker.files.length) handIn(ui, [...picker.files]);
    picker.value = "";
  };
  const picker = h("input", { type: "file", multiple: true, hidden: true, onchange });
  const add = button("Add hand-ins", () => picker.click(), { title: "Or drop pupils' files here" });
  const receipt = h(".dc-panel.view-receipt");
  takeDrops(ui);
  whenChanged(
    ui,
    (state) => state.handed_in,
    ({ words, refused }) => {
      const lines =
        refused.length > 0 &&
        h(
          "ul",
          {},
          refused.map((line) => h("li", {}, line)),
        );
      fill(
        receipt,
        h("div", {}, h("strong", {}, words), lines),
        button("OK", () => ui.send("dismiss")),
      );
      receipt.hidden = !words;
      receipt.classList.toggle("dc-tip", refused.length > 0);
      receipt.classList.toggle("dc-good", refused.length === 0);
      if (!words) return;
      receipt.scrollIntoView({ block: "nearest" });
      ui.say(words);
    },
  );
  return { add: [add, picker], receipt };
}
