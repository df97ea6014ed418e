// Sends gestures to Python, and says truly what is going on while one has no answer.

import { Outbox } from "./outbox.js";
import { kernelOf } from "./shims/host.js";

const BUSY_MS = 2500;
const PATIENCE_MS = 10000;

/** Why there has been no answer for so long, as far as the kernel tells. */
function reason(model, waited, closed) {
  const kernel = kernelOf(model);
  const { stopped, offline, busy, silent } = model.get("_words").waiting;
  if (closed || kernel === null || kernel?.isDisposed || kernel?.status === "dead") return stopped;
  if (kernel && kernel.connectionStatus !== "connected") return offline;
  if (kernel?.status === "busy") return busy;
  return waited >= PATIENCE_MS ? silent : "";
}

/**
 * send(gesture, arguments, { keep }) resolves once Python has answered. Until then the root has data-waiting.
 * A kept gesture outlives the page until it is saved; data-unsent says whether there is one, and where.
 */
export function sender({ model, root, listen, complain, explain, signal }) {
  const view = Math.random().toString(36).slice(2);
  const waiting = new Map();
  const outbox = new Outbox(model);
  let sent = 0;
  let since;
  let timer;
  let closed = false;

  function show() {
    root.toggleAttribute("data-waiting", waiting.size > 0);
    root.toggleAttribute("data-unsaved", model.get("_unsaved"));
    if (outbox.places.size) root.dataset.unsent = outbox.full ? "in the page" : "in the browser";
    else delete root.dataset.unsent;
  }

  function wonder() {
    explain(reason(model, performance.now() - since, closed));
    timer = setTimeout(wonder, 1000);
  }

  function beginWait() {
    clearTimeout(timer);
    since = performance.now();
    if (waiting.size) timer = setTimeout(wonder, BUSY_MS);
  }

  function post(gesture, keep) {
    const message = { ...gesture, ticket: `${view}-${sent++}` };
    return new Promise((resolve) => {
      waiting.set(message.ticket, resolve);
      if (waiting.size === 1) beginWait();
      if (keep) outbox.add(message);
      show();
      model.send(message);
    });
  }

  listen("change:_answered", () => {
    const ticket = model.get("_answered");
    if (!waiting.has(ticket)) return;
    for (const [earlier, resolve] of waiting) {
      waiting.delete(earlier);
      resolve();
      if (earlier === ticket) break;
    }
    if (!model.get("_unsaved")) outbox.saved(waiting);
    closed = false;
    beginWait();
    explain("");
    complain(model.get("problem"));
    show();
    root.dispatchEvent(new Event("dcode-answered", { bubbles: true }));
  });

  const catchUp = () => {
    for (const message of outbox.takeLeftovers()) post({ ...message, late: true }, true);
  };
  listen("change:keep_as change:_pupil", () => queueMicrotask(catchUp));
  queueMicrotask(catchUp); // once the widget is drawn
  listen("comm:close comm_live_update", () => {
    closed = true;
  });
  signal.addEventListener("abort", () => clearTimeout(timer));

  return (gesture, args = {}, { keep = false } = {}) => post({ gesture, arguments: args }, keep);
}
