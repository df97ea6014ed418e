// On the site, work lives in the browser, which may clear it: Safari does after seven days unvisited.
// So we ask it not to, remind the pupil to download their file, and take that file back.

import { button, filled, h } from "../base.js";
import { download } from "../controls/download.js";
import { base64 } from "../controls/upload.js";

export function handIn(ui) {
  let asked = false;
  ui.watch("state", ({ in_browser, name, remind }) => {
    if (asked || !in_browser || !(name || remind)) return; // Firefox asks the pupil, so wait until it matters
    asked = true;
    navigator.storage?.persist?.().catch(() => false);
  });

  let loaded;
  async function load() {
    const [file] = chooser.files;
    if (!file) return;
    const data = await base64(file);
    chooser.value = ""; // so that the same file can be chosen again
    await ui.send("load", { name: file.name, data });
    if (ui.model.get("problem")) return;
    loaded();
    ui.say(filled(ui.words.loaded, { name: ui.model.get("state").name }));
  }
  const chooser = h("input", { type: "file", hidden: true, "aria-label": ui.words.file, onchange: load });
  ui.root.append(chooser);

  async function save() {
    await ui.send("download");
    const { file } = ui.model.get("state");
    if (file && !ui.model.get("problem")) download(file.name, file.text);
  }

  return {
    save,
    buttons(state, onLoaded) {
      loaded = onLoaded;
      return [
        button(ui.words.download, save, { primary: state.remind && Boolean(state.name) }),
        button(ui.words.load, () => chooser.click()),
      ];
    },
    reminder: () => h("p.dc-soft", {}, ui.words.remind),
  };
}
