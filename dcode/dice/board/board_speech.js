// The alien's bubble: what it says now, the hint that fits the dice, and the hints that came before.

import { art, fill, filled, h } from "../../ui/base.js";

const TONES = { happy: "dc-good", puzzled: "dc-bad", thinking: "dc-tip" };
const CASE_SCALE = 0.72;

function rowsOfDice(cases = []) {
  const pictures = cases.map(art);
  for (const picture of pictures) picture.style.width = `${CASE_SCALE * picture.getAttribute("width")}px`;
  return pictures.length > 0 && h(".dc-rows", {}, pictures);
}

/** A hint's reason comes with its cases. If it takes several steps, they are numbered. */
function hintPart(ui, [title, sentence], steps) {
  const heading = h("b", {}, filled(ui.words.titled, { label: title, value: "" }));
  if (steps.length > 1) {
    const item = ([text, cases], index) => h("li", {}, aloud(ui, h("p", {}, text), `step ${index}`), rowsOfDice(cases));
    return h(".dc-hint", {}, heading, h("ol", {}, steps.map(item)));
  }
  return h(".dc-hint", {}, aloud(ui, h("p", {}, heading, sentence), title), rowsOfDice(steps[0]?.[1]));
}

function aloud(ui, element, key) {
  element.prepend(ui.speaker(element, { key: `read ${key}` }));
  return element;
}

export function drawSpeech(bubble, { mood, praise, speech, message, hint, earlier }, ui) {
  const { words } = ui;
  const parts = (hint?.parts ?? []).map((part, depth) => hintPart(ui, part, depth === 1 ? hint.steps : []));
  const before = earlier.map((sentences, index) => aloud(ui, h("li", {}, sentences.join(" ")), `earlier ${index}`));
  const said = [
    praise && h("p.dc-praise", {}, praise),
    speech && h("p", {}, speech),
    message && h("p.dc-message", {}, filled(words.quoted, { words: message })),
  ].filter(Boolean);
  said[0]?.prepend(ui.speaker(said, { onArrival: true, key: "read the alien" }));
  bubble.className = `dc-speech dc-panel ${TONES[mood] ?? ""}`;
  fill(bubble, said, parts, before.length > 0 && h(".dc-earlier", {}, h("b", {}, words.earlier), h("ul", {}, before)));
  // Scroll no further than it takes to show the newest part, so that as much as can be stays in view.
  const newest = speech ? null : parts.at(-1);
  const [top, bottom] = newest ? [newest.offsetTop - 8, newest.offsetTop + newest.offsetHeight + 8] : [0, 0];
  bubble.scrollTop = Math.min(top, bottom - bubble.clientHeight);
}
