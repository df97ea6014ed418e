import { widget, h, fill, set, button } from "../../ui/base.js";
import { base64, LARGEST_UPLOAD } from "../../ui/controls/upload.js";
import { field, tick, select, paper, downloads } from "./desk.js";
import { roll } from "./roll.js";

/** Three ways to give a class list, and the list as Python read it. */
function classList(ui) {
  let timer; // set while Python has yet to see what was typed
  const send = (gesture, args) => {
    clearTimeout(timer);
    timer = null;
    return ui.send(gesture, args);
  };
  const flush = () => timer && send("paste", { text: text.value });
  const text = h("textarea.dc-input", {
    rows: 5,
    maxlength: 200000,
    spellcheck: "false",
    placeholder: "One name a line, or columns copied from a spreadsheet with their headings",
    oninput: () => {
      clearTimeout(timer);
      timer = setTimeout(flush, 400);
    },
  });
  const replace = (gesture, args) => {
    text.value = "";
    send(gesture, args);
  };
  const upload = async () => {
    const [file] = picker.files;
    if (!file) return;
    picker.value = ""; // so that the same file, once mended, can be chosen again
    replace("upload", { name: file.name, data: file.size > LARGEST_UPLOAD ? null : await base64(file) });
  };
  const picker = h("input", { type: "file", hidden: true, accept: ".csv,.tsv,.txt,.xlsx,.xls,.ods", onchange: upload });
  ui.signal.addEventListener("abort", () => clearTimeout(timer));
  const ways = [
    button("Upload a file", () => picker.click()),
    button("Try a sample", () => replace("sample")),
    button("Clear", () => replace("paste", { text: "" })),
  ];
  const give = h(".dc-stack", {}, field("Paste your class list", text), h(".dc-row", {}, ways, picker));
  const { how, list } = roll(ui);
  return { element: [h(".desk-halves", {}, give, how), list], flush };
}

export default widget("dcode-packs", (ui) => {
  const { skills, most } = ui.model.get("state");
  const upTo = (last) => Array.from({ length: last }, (_, n) => [n + 1, String(n + 1)]);
  const [skill, cards, level] = [select(skills), select(upTo(most)), select(upTo(4))];
  const seed = h("input.dc-input", { size: 7, inputmode: "numeric", placeholder: "new" });
  const same = h("input", { type: "checkbox" });
  const { fields, chosen } = paper();
  const { line, ask } = downloads(ui);
  const list = classList(ui);
  cards.value = 6;

  let making = false; // a second run of the loop below would wipe the first one's error
  const make = async () => {
    if (making) return;
    making = true;
    await list.flush();
    const order = { skill: skill.value, cards: +cards.value, level: +level.value, seed: seed.value, same: same.checked };
    await ask("start", { ...order, ...chosen() });
    while (ui.model.get("state").done !== null && !ui.signal.aborted) await ask("more");
    making = false;
  };
  const go = button("Make the pack", make, { primary: true });
  const stop = button("Stop", () => ui.send("stop"));
  const bar = h("progress", { "aria-label": "Sheets made" });
  const made = h("p.dc-soft");
  const choices = [field("Skill", skill), field("Cards each", cards), field("Level", level), fields, field("Seed", seed)];
  fill(
    ui.body,
    list.element,
    h(".dc-row.desk-fields", {}, choices),
    h(".dc-row", {}, go, tick("The same cards for everyone on a level", same), bar, stop),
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
