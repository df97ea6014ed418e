// What a widget can learn of the page that it is in. anywidget tells a script nothing of that.

/** The kernel behind a widget: null if it has gone, and undefined if the host does not say. */
export const kernelOf = (model) => model.widget_manager?.kernel;

/** JupyterLab's commands, or undefined on a page that is not JupyterLab. */
export const jupyterCommands = () => window.jupyterapp?.commands;
