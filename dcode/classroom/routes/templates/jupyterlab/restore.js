// "Restore this lesson". It goes through Jupyter's own file service, which is all that the site has.

import { eachNotebook, onLoadError } from "../../../../ui/shims/app.js";
import { ENGLISH, languageOf, wordsOf } from "./language.js";
import { isOurs, nameOf, openDocuments, original, settings } from "./lessons.js";
import { isLocked } from "./lock.js";
import { ask, hideNotice, showNotice } from "./notices.js";
import { told } from "./prose.js";

const RESTORE = "dcode:restore";

/** What must match ours: all but the empty cells, and whatever was typed where we asked for it. */
function outline(cells) {
  const source = (cell) => told([cell.source].flat().join("").trim(), ENGLISH);
  const words = (cell) => (cell.metadata.tags?.includes("type-here") ? "typed" : source(cell));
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

async function replace(app, path, aside, words) {
  const { contents } = app.serviceManager;
  const content = await original(app, path).catch(() => Promise.reject(new Error(words.noOriginal)));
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
  async function restore(path, title = "askToRestore") {
    if (busy) return;
    const [words, lang] = [wordsOf(app.shell.currentWidget), languageOf(app.shell.currentWidget)];
    busy = true;
    try {
      const aside = await freeName(app.serviceManager.contents, path);
      const what = `${words.whatHappens}\n${nameOf(aside)}`;
      const wanted = await ask(words[title], what, { yes: words.restore, no: words.cancel, lang });
      if (wanted) await replace(app, path, aside, words);
    } catch (error) {
      await ask(words.notRestored, `${words.nothingLost} ${error.message}`, { no: words.ok, lang });
    } finally {
      busy = false;
    }
  }

  const canRestore = (path) => Boolean(settings.originals && path && isOurs(path));
  const currentPath = () => app.shell.currentWidget?.context?.path;
  app.commands.addCommand(RESTORE, {
    label: () => `${wordsOf(app.shell.currentWidget).restoreLesson}…`,
    isEnabled: () => canRestore(currentPath()),
    execute: () => restore(currentPath()),
  });

  eachNotebook(app, async (panel) => {
    const { path } = panel.context;
    if (!canRestore(path)) return;
    onLoadError(panel, () => {
      if (busy) return false;
      restore(path, "willNotOpen");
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
        showNotice(panel, "changed", "restoreLesson", () => restore(path));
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
