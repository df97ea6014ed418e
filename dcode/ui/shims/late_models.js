// The widget manager looks for a model every tenth of a second, for two seconds, and does not look again
// after its last pause. A slow tablet spends that pause building the models. The manager then reports
// "model not found" for a model that it has, and never draws it. So look once more.
// This leans on Voilà setting `window.jupyterapp` before it draws, and on its `widgetManager`.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
    const manager = app.widgetManager;
    if (!manager) return;
    const find = manager.get_model.bind(manager);
    manager.get_model = (id) => find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  },
});
