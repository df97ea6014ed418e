// Runs every cell of a notebook. Jupyter's Run All blanks them all at once, and gives up at the first mistake.

import { filled } from "../../../../ui/base.js";
import { wordsOf } from "./language.js";

const sourceOf = (cell) => cell.model.sharedModel.getSource();

/** While a cell is still running, the others keep what they show. */
function notBusy(kernel) {
  return new Promise((resolve) => {
    const check = () => (kernel.status !== "busy" || kernel.isDisposed) && resolve();
    kernel.statusChanged.connect(check);
    kernel.disposed.connect(resolve);
    check();
  });
}

/** A kernel drops whatever waits behind a cell that fails, and on the site it does not say so. */
async function execute(cell, sessionContext) {
  const { anyMessage, info } = sessionContext.session.kernel;
  // Elsewhere, news of an old failure can come late, and acting on it would run this cell twice.
  const dropsInSilence = (await info).implementation !== "ipython";
  let watch;
  return new Promise((resolve, reject) => {
    watch = (_, { msg: { header, content, parent_header: request } }) => {
      const failed = dropsInSilence && header.msg_type === "execute_reply" && content.status === "error";
      if (failed && request.msg_id !== cell.outputArea.future?.msg.header.msg_id) resolve({ status: "aborted" });
    };
    anyMessage.connect(watch);
    cell.constructor.execute(cell, sessionContext).then((reply) => resolve(reply?.content), reject);
  }).finally(() => anyMessage.disconnect(watch));
}

async function run(cell, sessionContext) {
  for (;;) {
    const reply = await execute(cell, sessionContext);
    if (!reply?.status.startsWith("abort")) return reply;
  }
}

/** The name that a cell missed, if a broken cell above would have given it. */
function missedName({ ename, evalue }, broken) {
  const name = /NameError/.test(ename) && /name '(\w+)' is not defined/.exec(evalue)?.[1];
  const gives = new RegExp(
    `^(?:(?:def|class) +${name}\\b|(?:from|import) .*\\b${name}\\b|[\\w, ]*\\b${name}\\b[\\w, ]*=)`,
    "m",
  );
  return name && broken.some((cell) => gives.test(sourceOf(cell))) && name;
}

function pointUp(cell, words) {
  cell.model.outputs.clear();
  cell.model.outputs.add({ output_type: "display_data", data: { "text/markdown": words }, metadata: {} });
}

export async function runEveryCell(panel) {
  const { content, sessionContext } = panel;
  const kernel = sessionContext.session?.kernel;
  if (!kernel) return;
  await notBusy(kernel);
  const broken = [];
  for (const cell of [...content.widgets]) {
    if (kernel.isDisposed || /restarting|dead/.test(kernel.status)) return;
    if (cell.isDisposed) continue;
    if (cell.model.type === "markdown") cell.rendered = true;
    if (cell.model.type !== "code") continue;
    const reply = await run(cell, sessionContext).catch(() => null); // it was run again by hand, or closed
    if (reply?.status !== "error" || cell.isDisposed) continue;
    const name = missedName(reply, broken);
    if (name) pointUp(cell, filled(wordsOf(panel).pointUp, { name }));
    broken.push(cell);
  }
}
