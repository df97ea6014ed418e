// The alien's bubble: what it says now, the hint that fits the dice, and the hints that came before.

import { art, fill, h } from "../../ui/base.js";

const TONES = { happy: "dc-good", puzzled: "dc-bad", thinking: "dc-tip" };
const CASE_SCALE = 0.72;

function rowsOfDice(cases = []) {
  const pictures = cases.map(art);
  for (const picture of pictures) picture.style.width = `${CASE_SCALE * picture.getAttribute("width")}px`;
  return pictures.length > 0 && h(".dc-rows", {}, pictures);
}

/** A hint's reason comes with its cases. If it takes several steps, they are numbered. */
function hintPart([title, sentence], steps) {
  const heading = h("b", {}, `${title}: `);
  if (steps.length > 1) {
    const items = steps.map(([text, cases]) => h("li", {}, h("p", {}, text), rowsOfDice(cases)));
    return h(".dc-hint", {}, heading, h("ol", {}, items));
  }
  return h(".dc-hint", {}, h("p", {}, heading, sentence), rowsOfDice(steps[0]?.[1]));
}

export function drawSpeech(bubble, { mood, praise, speech, message, hint, earlier }, words) {
  const parts = (hint?.parts ?? []).map((part, depth) => hintPart(part, depth === 1 ? hint.steps : []));
  const before = earlier.map((sentences) => h("li", {}, sentences.join(" ")));
  bubble.className = `dc-speech dc-panel ${TONES[mood] ?? ""}`;
  fill(
    bubble,
    praise ? h("p.dc-praise", {}, praise) : null,
    speech ? h("p", {}, speech) : null,
    message ? h("p.dc-message", {}, `“${message}”`) : null,
    parts,
    before.length > 0 && h(".dc-earlier", {}, h("b", {}, words.earlier), h("ul", {}, before)),
  );
  // Scroll no further than it takes to show the newest part, so that as much as can be stays in view.
  const newest = speech ? null : parts.at(-1);
  const [top, bottom] = newest ? [newest.offsetTop - 8, newest.offsetTop + newest.offsetHeight + 8] : [0, 0];
  bubble.scrollTop = Math.min(top, bottom - bubble.clientHeight);
}
