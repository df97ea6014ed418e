// The site's address names the open lesson, so reload, Back and bookmarks work. JupyterLite's own opener,
// which wipes the name from the address, is turned off.

import { beforeCommand, settingsInUse, storeLostFolders } from "../../../../ui/shims/app.js";
import { fetchAhead } from "../fetch_ahead.js";
import { isOurs, nameOf, pathOf, settings } from "./lessons.js";

const inAddress = () => new URLSearchParams(location.search).get("path");
const newest = (path) => (isOurs(path) ? pathOf(nameOf(path)) : path);

function addressOf(path) {
  const address = new URL(location.href);
  address.searchParams.set("path", path);
  return address.href.replaceAll("%2F", "/");
}

// These change with each build and keep their names. With an old list, Python cannot start and nothing can be saved.
const LISTS = [
  "../jupyter-lite.json",
  "../api/contents/all.json",
  "../static/pyodide/pyodide-lock.json",
  "../static/pyodide/site_python.mjs",
];

const renew = (address) => fetch(address, { cache: "no-cache" }).then((reply) => reply.text());
const isThisEdition = (text) => text.includes(`"${settings.folder}"`);

/** A browser may keep files from before the site was rebuilt. This renews the lists, and checks what is in use. */
async function isStale() {
  const [config] = await Promise.all(LISTS.map(renew));
  if (isThisEdition(config) && !isThisEdition(settingsInUse())) return true;
  if (performance.getEntriesByType("navigation")[0]?.type === "reload") return false;
  const reply = await fetch(location.href, { cache: "no-cache" });
  return reply.ok && !isThisEdition(await reply.text());
}

export function followAddress(app) {
  const exists = (path) => app.serviceManager.contents.get(path, { content: false }).then(Boolean, () => false);

  // A reload stays with the pupil's own copy. A bookmark, which has no state, leads to the newest edition.
  async function openAddress(state) {
    const asked = inAddress() ?? "";
    let path = pathOf(settings.notebooks[0]);
    for (const choice of [newest(asked), state?.visited && asked]) {
      if (choice && (await exists(choice))) path = choice;
    }
    history.replaceState({ visited: true }, "", addressOf(path));
    await app.commands.execute("docmanager:open", { path });
  }

  const arrival = history.state;
  const stale = isStale().catch(() => false);
  fetchAhead("../static/pyodide/");
  app.started
    .then(() => app.restored)
    .then(async () => {
      if (await stale) return location.reload();
      app.shell.collapseLeft(); // the file list leaves a tablet no room to play
      // Or what a pupil saved in an earlier edition could be neither found nor run.
      await storeLostFolders(app, (folder) => folder !== settings.folder).catch(console.error);
      await openAddress(arrival);
      app.commands.execute("filebrowser:go-to-path", { path: settings.folder, dontShowBrowser: true });
      window.addEventListener("popstate", (event) => openAddress(event.state));
      app.shell.currentPathChanged.connect((_, { newValue: path }) => {
        if (path && path !== inAddress()) history.pushState({ visited: true }, "", addressOf(path));
      });
    });

  // An earlier edition's folder holds only the lessons that this pupil saved.
  beforeCommand(app, /^rendermime:handle-local-link$/, (link) => ({ ...link, path: newest(link.path ?? "") }));
}
