// Running a lesson counts to Jupyter as changing it. Only typing is worth saving first, or a "Leave site?" alarm.

import { eachNotebook } from "../../../../ui/shims/app.js";
import { isLesson, openDocuments } from "./lessons.js";

const lastSaved = new WeakMap();

function typed({ model }) {
  return JSON.stringify([...model.cells].map((cell) => [cell.type, cell.sharedModel.getSource()]));
}

function hasEdits({ context }) {
  return context.model.dirty && (!lastSaved.has(context) || lastSaved.get(context) !== typed(context));
}

/** Rejects if something could not be saved, which Jupyter has then explained. */
export function saveEdits(documents) {
  return Promise.all(documents.filter(hasEdits).map((view) => view.context.save()));
}

export function saveOnLeaving(app) {
  eachNotebook(app, async (panel) => {
    const { context } = panel;
    await context.ready;
    if (!isLesson(panel)) return;
    let saving = typed(context);
    lastSaved.set(context, saving);
    context.saveState.connect((_, state) => {
      if (state === "started") saving = typed(context);
      if (state === "completed") lastSaved.set(context, saving);
    });
  });
  // This listener is added before Jupyter's, which raises the alarm.
  window.addEventListener("beforeunload", (event) => {
    if (!openDocuments(app).some(hasEdits)) event.stopImmediatePropagation();
  });
}
