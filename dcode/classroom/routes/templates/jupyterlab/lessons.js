// Which notebooks and cells are ours. routes/lab_page.py writes the settings.

export const settings = JSON.parse(document.getElementById("dcode-settings").textContent);
const fixedCells = new Set(settings.fixedCells);

export const nameOf = (path) => path.split("/").pop();

/** Where one of our notebooks lives. */
export const pathOf = (name) => (settings.folder ? `${settings.folder}/${name}` : name);

/** One of our notebooks in its own place, which on the site may be an earlier edition's folder. */
export function isOurs(path) {
  const name = nameOf(path);
  return settings.notebooks.includes(name) && (settings.site ? /^lessons-\w+\/[^/]+$/.test(path) : path === name);
}

/** A cell that we wrote, and that nobody is asked to type in. */
export const isFixed = (cell) => fixedCells.has(cell.model.id);

/** Ours, or a copy of ours under another name. */
export const isLesson = (panel) => isOurs(panel.context.path) || panel.content.widgets.some(isFixed);

/** The notebook as we wrote it. */
export async function original(app, path) {
  const { token } = app.serviceManager.serverSettings; // a hub does not take a script's word on a cookie alone
  const headers = token ? { Authorization: `token ${token}` } : {};
  const reply = await fetch(settings.originals + nameOf(path), { headers });
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.json();
}

export function openDocuments(app) {
  return [...app.shell.widgets("main")].filter((widget) => widget.context);
}
