// The desk asks Python to look again and again, since Python may use no thread of its own.

/** A look is never sent while the last is unanswered, and leaves any complaint on the screen. */
export function keepLooking(ui, everyMs, wanted = () => true) {
  let asked = 0;
  const answered = ({ heard }) => {
    if (heard) asked = 0;
  };
  ui.model.on("msg:custom", answered);
  const timer = setInterval(() => {
    if (Date.now() - asked < 10000 || !wanted() || !ui.root.offsetParent) return;
    asked = Date.now();
    ui.model.send({ gesture: "look", quiet: true });
  }, everyMs);
  ui.signal.addEventListener("abort", () => {
    clearInterval(timer);
    ui.model.off("msg:custom", answered);
  });
}
