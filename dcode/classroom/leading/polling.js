// The desk asks Python to look again and again, since Python may use no thread of its own.

const SILENT_MS = 6000;
const AGAIN_MS = 10000;

/** A look waits for the last to be answered. While Python is silent, the root has data-silent. */
export function keepLooking(ui, everyMs, wanted = () => true) {
  let asked = 0;
  const answered = ({ heard }) => {
    if (!heard) return;
    asked = 0;
    ui.root.removeAttribute("data-silent");
  };
  ui.model.on("msg:custom", answered);
  const timer = setInterval(() => {
    if (asked && Date.now() - asked > SILENT_MS) ui.root.toggleAttribute("data-silent", true);
    if (Date.now() - asked < AGAIN_MS || !wanted() || !ui.root.offsetParent) return;
    asked = Date.now();
    ui.model.send({ gesture: "look", quiet: true });
  }, everyMs);
  ui.signal.addEventListener("abort", () => {
    clearInterval(timer);
    ui.model.off("msg:custom", answered);
  });
}
