// The ways back: to the list of lessons, to the teacher's desk, and the browser's own Back.

import { showScreenOf } from "./lab_screens.js";
import { wordsOf } from "./language.js";
import { saveEdits } from "./leaving.js";
import { openDocuments, settings } from "./lessons.js";

export function addWaysBack(app) {
  async function open(path) {
    await saveEdits(openDocuments(app).filter((view) => view === app.shell.currentWidget));
    return app.commands.execute("docmanager:open", { path });
  }

  async function showMap() {
    const panel = await open(settings.notebooks[0]);
    await panel.context.ready;
    await panel.revealed;
    if (showScreenOf(panel, settings.mapCell)) return;
    const heading = panel.content.widgets.find((cell) => cell.model.id === settings.mapCell);
    // The cells above take their full height only as their words and pictures are drawn.
    const show = () => heading?.node.scrollIntoView();
    const growing = new ResizeObserver(show);
    growing.observe(panel.content.viewportNode);
    const stop = () => growing.disconnect();
    for (const type of ["pointerdown", "wheel", "keydown"]) panel.node.addEventListener(type, stop, { once: true });
    setTimeout(stop, 5000);
  }

  async function showFrontPage() {
    await saveEdits(openDocuments(app));
    location.assign(settings.site);
  }

  // JupyterLab writes each page into the browser's history, but Back changes only the address.
  window.addEventListener("popstate", () => {
    const path = /\/tree\/(.+\.(?:ipynb|md))$/.exec(location.pathname)?.[1];
    if (path && !settings.site) open(decodeURIComponent(path));
  });

  // A widget's link to a notebook. To follow it would load the whole page again, and restart the desk.
  const followLink = (event) => {
    const name = event.target.closest?.("a[data-opens]")?.dataset.opens;
    if (!name || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    open(app.shell.currentWidget.context.path.replace(/[^/]*$/, "") + name);
  };
  document.addEventListener("click", followLink, true);

  app.commands.addCommand("dcode:lessons", {
    label: () => wordsOf(app.shell.currentWidget).lessons,
    caption: () => wordsOf(app.shell.currentWidget).aboutLessons,
    execute: settings.site ? showFrontPage : showMap,
  });
  app.commands.addCommand("dcode:desk", {
    isVisible: () => Boolean(settings.desk),
    execute: () => open(settings.desk),
  });
}
