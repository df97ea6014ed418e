// The site has no server to drop each widget's live entry on saving (notebooks.keep_still_pictures).
// It would reopen as "model not found", so it is dropped on opening.

import { eachNotebook } from "../../../../ui/shims/app.js";
import { settings } from "./lessons.js";

export function showStillPictures(app) {
  eachNotebook(app, async ({ context }) => {
    await context.ready;
    const { dirty } = context.model;
    for (const { outputs } of context.model.cells) {
      const saved = outputs?.toJSON() ?? [];
      if (!saved.some((output) => output.data?.[settings.liveView])) continue;
      for (const output of saved) delete output.data?.[settings.liveView];
      outputs.fromJSON(saved);
    }
    context.model.dirty = dirty;
  });
}
