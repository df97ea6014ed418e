// A long run's results come after its cell has ended, so Jupyter would save only the notice that came first.

import { beforeSaving, eachNotebook } from "../../../../ui/shims/app.js";

const PNG = "data:image/png;base64,";
const ENDED = ".dcode-run:not([data-due])";
const RESULTS = ".dc-body :is(p.dc-tip, pre, img):not([hidden])"; // the tip says that it was stopped early

function asOutput({ src, alt, outerHTML, textContent }) {
  if (!src) return { output_type: "stream", name: "stdout", text: `${textContent.trimEnd()}\n` };
  const data = src.startsWith(PNG) ? { "image/png": src.slice(PNG.length) } : { "text/html": outerHTML };
  return { output_type: "display_data", data: { ...data, "text/plain": alt }, metadata: {} };
}

export function saveLongRuns(app) {
  eachNotebook(app, (panel) =>
    beforeSaving(panel, (notebook) => {
      for (const [place, cell] of notebook.cells.entries()) {
        const views = panel.content.widgets[place]?.outputArea?.widgets;
        if (!views || !cell.outputs) continue;
        cell.outputs = cell.outputs.flatMap((output, index) => {
          const results = [...(views[index]?.node.querySelector(ENDED)?.querySelectorAll(RESULTS) ?? [])];
          return results.length ? results.map(asOutput) : output;
        });
      }
      return notebook;
    }),
  );
}
