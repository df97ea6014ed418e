// Speaker buttons, and reading everything as it appears.

import { hush, isReading, read, watchVoice } from "./voices.js";

const ICON =
  '<svg viewBox="0 0 24 24" width="20" height="20" aria-hidden="true"><path d="M3 9h4l5-4v14l-5-4H3z" fill="currentColor"/>' +
  '<path d="M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12" fill="none" stroke="currentColor" stroke-width="2" ' +
  'stroke-linecap="round"/></svg>';
const ANCHORS = "[class*=anchor-link], .jp-InternalAnchorLink"; // the ¶ after a heading
const UNSPOKEN = `.dc-speaker, .dc-unseen, [aria-hidden=true], [hidden], svg, script, style, ${ANCHORS}`;
const BLOCKS = "p, li, h1, h2, h3, h4, div, td, th, button, br";
const DOUBLE_TAP_MS = 600;

export function speakerIcon() {
  const holder = document.createElement("template");
  holder.innerHTML = ICON;
  return holder.content.firstChild;
}

/** Whether the pupil, or the teacher for the class, has asked for everything here to be read. */
export const readsAll = (node) => Boolean(node.closest("[data-aloud], [data-aloud-for-class]"));

export const onScreen = (node) => node.getClientRects().length > 0 && !node.closest("[inert]");

function textOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches(UNSPOKEN)) return "";
  const text = [...node.childNodes].map(textOf).join("");
  return node.matches(BLOCKS) ? `${text}\n` : text;
}

/** What `read` takes, from an element, some text, a `{ text, nodes }`, or a list of any of these. */
export function piecesOf(source, words) {
  return [source]
    .flat(Number.POSITIVE_INFINITY)
    .filter(Boolean)
    .map((one) => {
      if (one instanceof Element) return { text: textOf(one), nodes: [one], words };
      return typeof one === "string" ? { text: one, words } : { ...one, words };
    });
}

/** A button that reads what `pieces()` gives. Pressed again, it stops. */
export function speakerButton(label, pieces) {
  const made = document.createElement("button");
  Object.assign(made, { type: "button", className: "dc-speaker", title: label, pieces });
  made.append(speakerIcon());
  made.setAttribute("aria-label", label);
  made.dataset.repeats = ""; // it looks after a second tap itself
  let pressed = Number.NEGATIVE_INFINITY;
  made.addEventListener("click", (event) => {
    event.stopPropagation();
    if (!isReading(made)) read(pieces(), made);
    else if (event.timeStamp - pressed > DOUBLE_TAP_MS) hush();
    pressed = event.timeStamp;
  });
  return made;
}

/**
 * A widget's `ui.speaker(source, options)`. The source is anything that `piecesOf` takes, or a function that gives it.
 * One that is `onArrival` is read with its screen. `key` keeps the focus on a button that is made again.
 */
export function speechFor(root, words, signal) {
  watchVoice(words.language, (there) => root.toggleAttribute("data-voice", there), signal);
  const speaker = (source, { card = false, onArrival = false, key } = {}) => {
    const pieces = () => piecesOf(typeof source === "function" ? source() : source, words);
    const made = speakerButton(card ? words.speech.card : words.speech.read, pieces);
    made.toggleAttribute("data-on-arrival", onArrival);
    if (key) made.dataset.key = key;
    return made;
  };
  const readOut = (text) => text && readsAll(root) && onScreen(root) && read(piecesOf(text, words), root);
  return { speaker, readOut };
}
