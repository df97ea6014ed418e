// "Restore this lesson". It goes through Jupyter's own file service, which is all that the site has.

import { eachNotebook, onLoadError } from "../../../../ui/shims/app.js";
import { isOurs, nameOf, openDocuments, original, settings } from "./lessons.js";
import { isLocked } from "./lock.js";
import { ask, hideNotice, showNotice } from "./notices.js";

const RESTORE = "dcode:restore";
const LABEL = "Restore this lesson";
const WHAT_HAPPENS = "You get a fresh copy, and your answers stay saved. Any code you typed stays in the old copy:";

/** What must match ours: all but the empty cells, and whatever was typed where we asked for it. */
function outline(cells) {
  const words = (cell) => (cell.metadata.tags?.includes("type-here") ? "typed" : [cell.source].flat().join("").trim());
  return JSON.stringify(cells.filter(words).map((cell) => [cell.cell_type, words(cell)]));
}

async function freeName(contents, path) {
  const folder = await contents.get(path.slice(0, -nameOf(path).length).replace(/\/$/, ""), { content: true });
  const taken = new Set(folder.content.map((file) => file.name.toLowerCase()));
  for (let number = 1; ; number++) {
    const aside = path.replace(/\.ipynb$/, `-damaged-${number}.ipynb`);
    if (!taken.has(nameOf(aside).toLowerCase())) return aside;
  }
}

async function replace(app, path, aside) {
  const { contents } = app.serviceManager;
  const content = await original(app, path);
  const views = openDocuments(app).filter((view) => view.context.path === path);
  for (const { context } of views) {
    if (context.isReady && context.model.dirty) await context.save();
  }
  await Promise.all(views.map((view) => view.context.sessionContext.shutdown().catch(() => null)));
  for (const view of views) view.dispose();
  try {
    await contents.rename(path, aside);
    await contents.save(path, { type: "notebook", format: "json", content }).catch(async (error) => {
      await contents.rename(aside, path);
      throw error;
    });
  } finally {
    await app.commands.execute("docmanager:open", { path });
  }
}

export function addRestore(app) {
  let busy = false;
  async function restore(path, title = `${LABEL}?`) {
    if (busy) return;
    busy = true;
    try {
      const aside = await freeName(app.serviceManager.contents, path);
      const words = `${WHAT_HAPPENS}\n${nameOf(aside)}`;
      if (await ask(title, words, { yes: "Restore", no: "Cancel" })) await replace(app, path, aside);
    } catch (error) {
      await ask("The lesson was not restored", `Nothing has been lost. ${error.message}`, { no: "OK" });
    } finally {
      busy = false;
    }
  }

  const canRestore = (path) => Boolean(settings.originals && path && isOurs(path));
  const currentPath = () => app.shell.currentWidget?.context?.path;
  app.commands.addCommand(RESTORE, {
    label: `${LABEL}…`,
    isEnabled: () => canRestore(currentPath()),
    execute: () => restore(currentPath()),
  });

  eachNotebook(app, async (panel) => {
    const { path } = panel.context;
    if (!canRestore(path)) return;
    onLoadError(panel, () => {
      if (busy) return false;
      restore(path, "This lesson will not open. Restore it?");
      return true;
    });
    await panel.context.ready;
    const ours = await original(app, path).catch(() => null);
    if (!ours || panel.isDisposed) return;
    // An investigation invites cells of one's own.
    const mayGrow = settings.investigations.includes(nameOf(path));
    const counts = (cell) => !mayGrow || ours.cells.some(({ id }) => id === cell.id);
    const ourOutline = outline(ours.cells);
    let differed = false;
    const compare = () => {
      const now = panel.model.toJSON().cells.filter(counts);
      const differs = panel.context.path === path && outline(now) !== ourOutline;
      if (!differs) hideNotice(panel, "changed");
      else if (!differed && isLocked(panel)) {
        showNotice(panel, "changed", "This lesson has been changed.", LABEL, () => restore(path));
      }
      differed = differs;
    };
    compare();
    let timer;
    panel.model.contentChanged.connect(() => {
      clearTimeout(timer);
      timer = setTimeout(() => panel.isDisposed || compare(), 500);
    });
  });
}
