// The desk, or one of our lessons, starts by itself when it is first seen, if each cell is just as we wrote it.
// Anyone can give a notebook a lesson's name, so its code is compared with the original, and not taken on trust.

import { eachNotebook } from "../../../../ui/shims/app.js";
import { ENGLISH } from "./language.js";
import { isOurs, original, settings } from "./lessons.js";
import { told } from "./prose.js";

function wording({ cells }) {
  const written = cells.map(({ cell_type: type, source }) => {
    const text = [source].flat().join("").trim();
    return [type, type === "markdown" ? told(text, ENGLISH) : text];
  });
  return JSON.stringify(written.filter(([, source]) => source));
}

function whenCurrent(app, panel) {
  return new Promise((resolve) => {
    const check = () => app.shell.currentWidget === panel && resolve();
    app.shell.currentChanged.connect(check, panel);
    check();
  });
}

export function startByItself(app) {
  const seen = new WeakSet(); // a second view of a notebook shares its Python
  eachNotebook(app, async (panel) => {
    const { context } = panel;
    panel.node.toggleAttribute("data-desk", context.path === settings.desk);
    if (!settings.originals || !isOurs(context.path) || seen.has(context)) return;
    seen.add(context);
    const ours = await original(app, context.path).then(wording, () => null);
    await context.ready;
    await app.restored;
    await whenCurrent(app, panel);
    if (panel.isDisposed || panel.node.hasAttribute("data-started")) return;
    if (wording(context.model.toJSON()) === ours) app.commands.execute("dcode:start");
  });
}
