import { widget, h, fill, set, button } from "../../ui/base.js";
import { field, tick, select, upTo, sidesMenu, paper, downloads } from "./desk.js";
import { classList } from "./list_taker.js";

export default widget("dcode-packs", (ui) => {
  const { skills, most } = ui.model.get("state");
  const [skill, cards, level] = [select(skills), select(upTo(most)), select(upTo(4))];
  const sides = sidesMenu();
  const table = select([["", "Any"], ...upTo(12).slice(1)]);
  const seed = h("input.dc-input", { size: 7, inputmode: "numeric", placeholder: "new" });
  const same = h("input", { type: "checkbox" });
  const steps = h("input", { type: "checkbox" });
  const { fields, chosen } = paper(ui.model.get("state"));
  const { line, ask } = downloads(ui);
  const list = classList(ui, { none: "With no list, you get one sheet to copy for everyone.", keep: "Make a sheet for" });
  cards.value = 6;

  let making = false; // a second run of the loop below would wipe the first one's error
  const make = async () => {
    if (making) return;
    making = true;
    await list.flush();
    const order = { skill: skill.value, cards: +cards.value, level: +level.value, seed: seed.value, same: same.checked };
    await ask("start", { ...order, steps: steps.checked, sides: +sides.value, table: +table.value || null, ...chosen() });
    while (ui.model.get("state").done !== null && !ui.signal.aborted) await ask("more");
    making = false;
  };
  const go = button("Make the pack", make, { primary: true });
  const stop = button("Stop", () => ui.send("stop"));
  const bar = h("progress", { "aria-label": "Sheets made" });
  const made = h("p.dc-soft");
  const choices = [field("Skill", skill), field("Dice show", sides), field("Times table", table), field("Cards each", cards), field("Level", level), fields, field("Seed", seed)];
  fill(
    ui.body,
    list.element,
    h(".dc-row.desk-fields", {}, choices),
    h(".dc-row", {}, go, tick("The same cards for everyone on a level", same), tick("Add the worked steps (long)", steps), bar, stop),
    h(".dc-row", {}, line, made),
  );
  ui.watch("state", (state) => {
    bar.hidden = stop.hidden = state.done === null;
    set(go, "aria-disabled", !bar.hidden);
    bar.max = state.pupils.length || 1;
    bar.value = state.done ?? 0;
    made.textContent = state.made;
  });
});
