// What to do with a finished lesson.

import { button, h } from "../../ui/base.js";
import { jupyterCommands } from "../../ui/shims/host.js";
import { downloads } from "../desk/desk.js";

/** The lesson is beside the desk, whose own path is in the address. */
async function openInJupyter(file) {
  const folder = decodeURIComponent(/\/tree\/(.*\/)[^/]*$/.exec(location.pathname)?.[1] ?? "");
  const { context } = await jupyterCommands().execute("docmanager:open", { path: folder + file });
  // If it was open already, Jupyter still shows it as it was then.
  if (context.isReady && !context.model.dirty) await context.revert();
}

export function finishing(ui) {
  const { line } = downloads(ui);
  const open = () => openInJupyter(ui.model.get("state").file);
  return h(".dc-stack", {}, h(".dc-row.desk-fields", {}, jupyterCommands() && button("Open it", open)), line);
}
