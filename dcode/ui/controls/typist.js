// Tells Python what is being typed, each time that the typist pauses or leaves.

const PAUSE_MS = 250;

/** `flush` sends what is waiting at once, and `forget` drops it. The box is `busy` until Python has caught up. */
export function typist(ui, box, gesture) {
  let timer = null;
  let unanswered = 0;
  const forget = () => {
    clearTimeout(timer);
    timer = null;
  };
  const flush = async () => {
    if (timer === null) return;
    forget();
    unanswered += 1;
    await ui.send(gesture, { text: box.value }, { keep: true });
    unanswered -= 1;
  };
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(flush, PAUSE_MS);
  });
  box.addEventListener("blur", flush);
  window.addEventListener("pagehide", flush, { signal: ui.signal });
  return { flush, forget, busy: () => timer !== null || unanswered > 0 };
}
