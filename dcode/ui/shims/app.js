// Our ways into JupyterLab. A real extension would need a build step, and another for the site.

/** JupyterLab puts itself on the window before it starts, which is in time to add commands. */
export function whenAppExists(use) {
  Object.defineProperty(window, "jupyterapp", {
    configurable: true,
    set(app) {
      Object.defineProperty(window, "jupyterapp", { value: app });
      use(app);
    },
  });
}

/** The text of the settings that this page started with. */
export function settingsInUse() {
  return document.getElementById("jupyter-config-data").textContent;
}

/** Calls `use(panel)` as each notebook is opened. Its cells arrive with `panel.context.ready`. */
export function eachNotebook(app, use) {
  app.docRegistry.addWidgetExtension("Notebook", { createNew: (panel) => void use(panel) });
}

/** Commands only report that they have run. This lets `change(args)` go first, and return other arguments. */
export function beforeCommand(app, pattern, change) {
  const execute = app.commands.execute.bind(app.commands);
  app.commands.execute = (id, args = {}) => execute(id, (pattern.test(id) && change(args)) || args);
}

/** Jupyter's Restart and Run All goes straight on to the cells. This lets `prepare()` come between. */
export function afterRestart({ sessionContext }, prepare) {
  const restart = sessionContext.restartKernel.bind(sessionContext);
  sessionContext.restartKernel = () => restart().then(prepare);
}

/** Jupyter saves what the model's toJSON gives. This lets `change(notebook)` alter that, and not the page. */
export function beforeSaving({ context: { model } }, change) {
  const toJSON = model.toJSON.bind(model);
  model.toJSON = () => change(toJSON());
}

/**
 * JupyterLite stores a saved file without its folder, which is then unlisted once the site no longer has it.
 * This stores each such folder that is `wanted`. No public call lists files whose folder has gone.
 */
export async function storeLostFolders(app, wanted) {
  const storage = await app.serviceManager.contents._defaultDrive?.storage;
  const stored = new Set((await storage?.keys()) ?? []);
  const now = new Date().toISOString();
  const folder = { type: "directory", format: "json", content: null, writable: true, created: now, last_modified: now };
  for (const names of [...stored].map((path) => path.split("/"))) {
    for (let depth = 1; depth < names.length && wanted(names[0]); depth++) {
      const path = names.slice(0, depth).join("/");
      if (!stored.has(path)) await storage.setItem(path, { ...folder, path, name: names[depth - 1] });
      stored.add(path);
    }
  }
}

/** Makes these commands available whenever `wanted()` is true, though Jupyter would grey them out. */
export function alsoEnable(app, pattern, wanted) {
  const isEnabled = app.commands.isEnabled.bind(app.commands);
  app.commands.isEnabled = (id, args) => (pattern.test(id) && wanted()) || isEnabled(id, args);
}

/** Jupyter reports a notebook that it cannot read only in a dialog. If `take()` is true, that is closed. */
export function onLoadError(panel, take) {
  const { context } = panel;
  const name = context.path.split("/").pop();
  // Or Jupyter would offer to save the blank that it shows in the notebook's place.
  const unmark = () => {
    if (!context.isReady && !context.isDisposed) context.model.dirty = false;
  };
  context.model.stateChanged.connect(() => queueMicrotask(unmark));
  unmark();
  const watcher = new MutationObserver(() => {
    const dialog = document.querySelector(".jp-Dialog");
    if (!dialog?.querySelector(".jp-Dialog-header")?.textContent.includes(name)) return;
    watcher.disconnect();
    if (take()) dialog.querySelector(".jp-Dialog-footer button").click();
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  context.ready.then(() => watcher.disconnect());
  panel.disposed.connect(() => watcher.disconnect());
}

/**
 * A markdown cell draws `change(source)` in place of its source, which stays as it is.
 * Returns a function that draws the cell again, if that would now show something else.
 */
export function drawMarkdownThrough(cell, rendermime, change) {
  const { renderer } = cell;
  const render = renderer.renderModel.bind(renderer);
  const source = () => cell.model.sharedModel.getSource();
  let shown = source();
  const draw = (text) => {
    shown = text;
    return render(rendermime.createModel({ data: { "text/markdown": text } }));
  };
  renderer.renderModel = ({ data }) => draw(change(data["text/markdown"]));
  return async () => {
    const text = change(source());
    if (text !== shown) await draw(text);
  };
}
