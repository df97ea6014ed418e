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
