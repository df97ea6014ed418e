// Taking a class list, for a pack or for a class on the link.

import { button, h } from "../../ui/base.js";
import { base64, LARGEST_UPLOAD } from "../../ui/controls/upload.js";
import { field } from "./desk.js";
import { roll } from "./roll.js";

/** Three ways to give a class list, and the list as Python read it. */
export function classList(ui, words) {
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
  const { how, list } = roll(ui, words);
  return { element: [h(".desk-halves", {}, give, how), list], flush };
}
