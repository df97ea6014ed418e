// A long run is played a slice at a time: the browser sends a tick, and sends the next when it is answered.

const PATIENCE_MS = 3000;

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves once Python has played a slice. The gesture must do no harm if it arrives twice. */
export async function tick(ui, gesture, args = {}) {
  const inTime = (answer) => Promise.race([answer.then(() => true), pause(PATIENCE_MS)]);
  let hear;
  const heard = new Promise((resolve) => {
    hear = resolve;
  });
  ui.model.on("msg:custom", hear);
  ui.model.send({ gesture, arguments: args, quiet: true }); // no work of the pupil's is waiting to be saved
  let answered = await inTime(heard);
  ui.model.off("msg:custom", hear);
  // It may have been lost with the network. Asked for aloud, the widget says why there is no answer.
  for (let wait = 1; !answered && !ui.signal.aborted; wait++) {
    const answer = ui.send(gesture, args);
    for (let n = 0; n < wait && !answered; n++) answered = await inTime(answer);
  }
}
