// A change of language draws a widget afresh. What only the browser knows, such as a slider's place, is carried over.

const left = new Map();

/** Gives what the widget's last drawing left. When this one ends, it leaves what `leave()` gives. */
export function carried(ui, leave) {
  const id = ui.model.get("_id");
  const taken = left.get(id) ?? {};
  left.delete(id);
  ui.signal.addEventListener("abort", () => left.set(id, leave()));
  return taken;
}

/** Whether a drawing has been replaced, or is about to be. It must not speak the new words in the old voice. */
export const outdated = (ui) => ui.signal.aborted || ui.model.get("_words").language !== ui.words.language;
