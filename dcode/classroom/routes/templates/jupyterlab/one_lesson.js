// On the site each open lesson holds a whole Python in the tablet's memory, so leaving a lesson closes it.

import { saveEdits } from "./leaving.js";
import { isOurs, openDocuments } from "./lessons.js";

export function keepOneLessonOpen(app) {
  const isLeft = (view) => isOurs(view.context.path) && view !== app.shell.currentWidget && !view.isDisposed;

  async function close(view) {
    await saveEdits([view]);
    await view.context.sessionContext.ready;
    if (!isLeft(view)) return;
    const { session } = view.context.sessionContext;
    view.dispose();
    if (session) await app.serviceManager.sessions.shutdown(session.id);
  }

  app.shell.currentPathChanged.connect((_, { newValue: path }) => {
    if (app.shell.mode === "single-document" && isOurs(path)) openDocuments(app).filter(isLeft).forEach(close);
  });
}
