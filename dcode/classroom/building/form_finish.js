// What to do with a finished lesson.

import { button, fill, h } from "../../ui/base.js";
import { jupyterCommands } from "../../ui/shims/host.js";
import { downloads, paper } from "../desk/desk.js";
import { whenChanged } from "./form_boxes.js";

/** The lesson is beside the desk, whose own path is in the address. */
async function openInJupyter(file) {
  const folder = decodeURIComponent(/\/tree\/(.*\/)[^/]*$/.exec(location.pathname)?.[1] ?? "");
  const { context } = await jupyterCommands().execute("docmanager:open", { path: folder + file });
  // If it was open already, Jupyter still shows it as it was then.
  if (context.isReady && !context.model.dirty) await context.revert();
}

export function finishing(ui) {
  const { line, ask } = downloads(ui);
  const { fields, chosen } = paper();
  const open = () => openInJupyter(ui.model.get("state").file);
  const get = (label, what) => button(label, () => ask("download", { what, ...chosen() }, "Making it…"));
  const verdict = h(".dc-panel", { hidden: true });
  const buttons = h(
    ".dc-row.desk-fields",
    {},
    button("Check it", () => ask("check", {}, "Running it as a pupil would…"), { primary: true }),
    jupyterCommands() && button("Open it", open),
    h("span.lb-gap"),
    h(".dc-row.desk-fields", {}, fields, get("Worksheet", "worksheet"), get("Key", "key")),
  );
  ui.watch("state", ({ checked }) =>
    whenChanged(verdict, checked, () => {
      verdict.hidden = !checked;
      if (!checked) return;
      const { words, notes } = checked;
      verdict.className = `dc-panel ${notes.length ? "dc-tip" : "dc-good"}`;
      fill(
        verdict,
        [words, ...notes].map((note) => h("p", {}, note)),
      );
      if (buttons.contains(document.activeElement)) verdict.scrollIntoView({ block: "nearest" });
      ui.say([words, ...notes].join(" "));
    }),
  );
  return h(".dc-stack.lb-finish", {}, buttons, line, verdict);
}
